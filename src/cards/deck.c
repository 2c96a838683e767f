#include "concentration/cards/deck.h"

#include "concentration/cards/pack.h"

#include <stdlib.h>
#include <string.h>

enum { TRIES_PER_SET = 256 };

int deck_capacity(const struct deck *deck, int set_size)
{
    return smaller(deck->apart_count, MAX_CARDS / set_size);
}

void deck_fit(const struct deck *deck, struct rules *rules)
{
    text_copy(rules->deck, sizeof rules->deck, deck->name);
    rules->kind = deck->kind;
    if (deck->kind != FACE_CARD)
        rules->match = MATCH_CARD;
    if (deck->width > 1)
        rules->set_size = deck->width;
    rules->sets = smaller(rules->sets, deck_capacity(deck, rules->set_size));
}

bool deck_sets_clash(const struct deck *deck, int one, int other)
{
    for (int i = 0; i < deck->width; i++)
        for (int j = 0; j < deck->width; j++)
            if (deck->face_ids[one * deck->width + i] == deck->face_ids[other * deck->width + j])
                return true;
    return false;
}

/* Puts a random set in `chosen[slot]`, if it soon finds one that shares no face with the others. */
static bool draw_set(const struct deck *deck, struct rng *rng, int chosen[], int count, int slot)
{
    for (int tries = 0; tries < TRIES_PER_SET; tries++) {
        int set = rng_below(rng, deck->sets);
        int other = 0;
        while (other < count && (other == slot || !deck_sets_clash(deck, set, chosen[other])))
            other++;
        if (other == count) {
            chosen[slot] = set;
            return true;
        }
    }
    return false;
}

static void choose_sets(const struct deck *deck, struct rng *rng, int chosen[MAX_SETS], int count)
{
    int drawn = 0;

    while (drawn < count && draw_set(deck, rng, chosen, drawn + 1, drawn))
        drawn++;
    if (drawn == count)
        return;

    /* Shared faces led to a dead end: start from sets known to fit, and vary those. */
    memcpy(chosen, deck->apart, sizeof deck->apart);
    for (int slot = 0; slot < count; slot++)
        rng_draw(rng, chosen, slot, deck->apart_count);
    for (int slot = 0; slot < count; slot++)
        draw_set(deck, rng, chosen, count, slot);
}

static void deal_sets(const struct deck *deck, const struct rules *rules, const int entries[],
                      struct rng rng, struct deal *deal)
{
    int dealt = 0;
    for (int key = 0; key < rules->sets; key++)
        for (int i = 0; i < rules->set_size; i++)
            deal_add(deal->cards, dealt++, &rng, (struct card){key, entries[key], i % deck->width});
}

static void add_faces(const struct deck *deck, const struct rules *rules, struct deal *deal)
{
    for (int place = 0; place < rules_cards(rules); place++) {
        struct card card = deal->cards[place];
        const char *text = deck->faces[card.entry * deck->width + card.side];
        deal->faces[place] = (struct face){deck->kind, card.entry, text,
                                           deck->has_images ? text + strlen(text) + 1 : ""};
    }
}

void deck_deal(const struct deck *deck, const struct rules *rules, uint64_t seed, struct deal *deal)
{
    struct rng rng = rng_open(seed, STREAM_DEAL);
    int chosen[MAX_SETS] = {0};
    if (rules->kind == FACE_CARD) {
        pack_deal(rules, rng, deal->cards);
    } else {
        choose_sets(deck, &rng, chosen, rules->sets);
        deal_sets(deck, rules, chosen, rng, deal);
    }
    add_faces(deck, rules, deal);
}

void deck_deal_these(const struct deck *deck, const struct rules *rules, const int entries[],
                     uint64_t seed, struct deal *deal)
{
    deal_sets(deck, rules, entries, rng_open(seed, STREAM_DEAL), deal);
    add_faces(deck, rules, deal);
}

void deck_free(struct deck *deck)
{
    free(deck->faces);
    free(deck->face_ids);
    free(deck->storage);
    *deck = (struct deck){0};
}
