#include "concentration/decks/art.h"

#include "art.inc"

const char *sprite_row(const struct sprite *sprite, int row)
{
    return &sprite->rows[(size_t)row * (size_t)(sprite->width + 1)];
}

#define SIZES(name) {&name##_large, &name##_medium, &name##_small}, &name##_lines

/* Seeded deals depend on this order. */
const struct picture pictures[PICTURE_COUNT] = {
    {N_("house"), "🏠", SIZES(house)},    {N_("fish"), "🐟", SIZES(fish)},
    {N_("boat"), "⛵", SIZES(boat)},      {N_("tree"), "🌳", SIZES(tree)},
    {N_("sun"), "🌞", SIZES(sun)},        {N_("moon"), "🌙", SIZES(moon)},
    {N_("star"), "⭐", SIZES(star)},      {N_("heart"), "💖", SIZES(heart)},
    {N_("apple"), "🍎", SIZES(apple)},    {N_("car"), "🚗", SIZES(car)},
    {N_("cat"), "🐱", SIZES(cat)},        {N_("duck"), "🦆", SIZES(duck)},
    {N_("key"), "🔑", SIZES(key)},        {N_("cup"), "☕", SIZES(cup)},
    {N_("tulip"), "🌷", SIZES(tulip)},    {N_("kite"), "🪁", SIZES(kite)},
    {N_("train"), "🚂", SIZES(train)},    {N_("snail"), "🐌", SIZES(snail)},
    {N_("crown"), "👑", SIZES(crown)},    {N_("cake"), "🎂", SIZES(cake)},
    {N_("bee"), "🐝", SIZES(bee)},        {N_("frog"), "🐸", SIZES(frog)},
    {N_("bell"), "🔔", SIZES(bell)},      {N_("ghost"), "👻", SIZES(ghost)},
    {N_("robot"), "🤖", SIZES(robot)}, {N_("pig"), "🐷", SIZES(pig)},
    {N_("whale"), "🐳", SIZES(whale)},    {N_("rain"), "☔", SIZES(rain)},
};

const struct sprite *const art_suits[SUITS][2] = {
    {&spades_large, &spades_medium},
    {&clubs_large, &clubs_medium},
    {&hearts_large, &hearts_medium},
    {&diamonds_large, &diamonds_medium},
};

const struct sprite *const art_round_club = &clubs_round;
const struct sprite *const art_narrow_ten = &ten;

const struct sprite *const art_courts[RANKS - JACK][ART_SIZES] = {
    {&jack_large, &jack_medium, &jack_small},
    {&queen_large, &queen_medium, &queen_small},
    {&king_large, &king_medium, &king_small},
};

const struct sprite *const art_emblems[EMBLEM_COUNT][2] = {
    {&trophy_large, &trophy_small},
    {&machine_large, &machine_small},
    {&scales_large, &scales_small},
};

const struct font art_fonts[2] = {
    {5,
     7,
     "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-=",
     {&capitals_a, &capitals_n, &letters_a, &letters_n, &digits}},
    {3, 5, "0123456789+-=", {&digits_small}},
};
