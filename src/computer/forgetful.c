#include "computer/forgetful.h"

/* The picks after which half of a level's memories have begun to blur. */
static const int spans[LEVEL_COUNT] = {[LEVEL_EASY] = 1, [LEVEL_MEDIUM] = 4, [LEVEL_HARD] = 18};

enum certainty { CERTAINTY_SURE, CERTAINTY_SHAKY, CERTAINTY_NONE };

struct mind {
    int span;
    uint64_t seed;
    struct rng whim;
    const struct game *game;
};

/* Each sighting gets a lifetime of its own, mostly short and now and then very long. The memory is
 * sure for that long, shaky for half as long again, and then gone. */
static enum certainty recall(const struct mind *mind, int place)
{
    int seen_at = mind->game->memory.seen_at[place];

    if (seen_at == 0)
        return CERTAINTY_NONE;

    struct rng sighting = rng_open(mind->seed, 2 * (uint64_t)seen_at);
    int grip = 1 + rng_below(&sighting, 999);
    int lifetime = (mind->game->set_size - 1) * (1 + mind->span * grip / (1000 - grip));
    int age = mind->game->memory.picks - seen_at;
    if (age <= lifetime)
        return CERTAINTY_SURE;
    return age <= lifetime + lifetime / 2 ? CERTAINTY_SHAKY : CERTAINTY_NONE;
}

/* "It was somewhere about here": the place itself or a face-down card next to it. */
static int near(struct mind *mind, int place)
{
    static const int steps[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    struct grid grid = grid_for(mind->game->cards);
    int places[1 + LENGTH(steps)] = {place};
    int count = 1;

    for (int i = 0; i < LENGTH(steps); i++) {
        int next = grid_place(grid, place / grid.columns + steps[i][0],
                              place % grid.columns + steps[i][1]);
        if (next != NO_PLACE && mind->game->places[next] == PLACE_DOWN)
            places[count++] = next;
    }
    return places[rng_below(&mind->whim, count)];
}

/* Where the player thinks a card with this key lies, if it recalls at least `needed` of them. */
static int look_for(struct mind *mind, int key, int needed)
{
    int places[MAX_CARDS];
    int count = game_find_all(mind->game, key, places);
    int best = NO_PLACE;
    enum certainty best_certainty = CERTAINTY_NONE;

    for (int i = 0; i < count; i++) {
        int place = places[i];
        enum certainty strength = recall(mind, place);
        needed -= strength != CERTAINTY_NONE;
        if (strength < best_certainty) {
            best = place;
            best_certainty = strength;
        }
    }
    if (needed > 0)
        return NO_PLACE;
    return best_certainty == CERTAINTY_SHAKY ? near(mind, best) : best;
}

/* A face-down card at random: one that the player does not recall, if there is one. */
static int guess(struct mind *mind)
{
    int places[MAX_CARDS];
    int count = 0;
    int place = NO_PLACE;

    for (int i = 0; i < mind->game->cards; i++) {
        places[count] = i;
        count += mind->game->places[i] == PLACE_DOWN;
    }
    for (int i = 0; i < count; i++) {
        place = rng_draw(&mind->whim, places, i, count);
        if (recall(mind, place) == CERTAINTY_NONE)
            break;
    }
    return place;
}

/* When nothing new is left to see, turning part of a set again and again keeps it in mind until the
 * rest turns up. Without that, a poor memory would hardly ever finish a game of fours. */
static int work_on_a_set(struct mind *mind)
{
    int place = NO_PLACE;

    for (int key = 0; key < MAX_KEYS && place == NO_PLACE; key++)
        if (mind->game->memory.known[key] > 0)
            place = look_for(mind, key, 2);
    return place;
}

int forgetful_choose(enum level level, uint64_t seed, const struct game *game)
{
    const struct memory *memory = &game->memory;
    uint64_t own_seed = rng_open(seed, STREAM_COMPUTERS + (uint64_t)game->seat).state;
    struct mind mind = {spans[level], own_seed, rng_open(own_seed, 2 * (uint64_t)memory->picks + 1),
                        game};
    int place = NO_PLACE;

    if (game->held > 0) {
        place = look_for(&mind, game->held_key, 1);
    } else {
        for (int key = 0; key < MAX_KEYS && memory->whole && place == NO_PLACE; key++)
            if (memory->known[key] >= game->set_size)
                place = look_for(&mind, key, game->set_size);
        if (place == NO_PLACE && game->set_size > 2 && game_first_unseen(game) == NO_PLACE)
            place = work_on_a_set(&mind);
    }
    return place == NO_PLACE ? guess(&mind) : place;
}
