#include "concentration/cards/pack.h"

#define RANK(name) name " of spades", name " of clubs", name " of hearts", name " of diamonds"

const char *const pack_faces[PACK_SIZE] = {
    RANK("ace"),  RANK("two"),   RANK("three"), RANK("four"), RANK("five"),
    RANK("six"),  RANK("seven"), RANK("eight"), RANK("nine"), RANK("ten"),
    RANK("jack"), RANK("queen"), RANK("king"),
};

static void count_up(int items[], int count)
{
    for (int i = 0; i < count; i++)
        items[i] = i;
}

static void deal_copies(int sets, int set_size, struct rng rng, struct card cards[MAX_CARDS])
{
    int pack[PACK_SIZE];
    int dealt = 0;

    count_up(pack, PACK_SIZE);
    for (int set = 0; set < sets; set++) {
        int key = rng_draw(&rng, pack, set, PACK_SIZE);
        for (int copy = 0; copy < set_size; copy++)
            deal_add(cards, dealt++, &rng, (struct card){.key = key, .entry = key});
    }
}

/* A rank's suits form `groups` that match within themselves: one, or one for each colour. Groups
 * and suits are taken in rotation, so that as few packs as possible are used. */
static void deal_ranks(const struct rules *rules, struct rng rng, struct card cards[MAX_CARDS])
{
    int groups = rules->match == MATCH_COLOR ? 2 : 1;
    int width = SUITS / groups;
    int ranks[RANKS];
    int suits[SUITS];
    int dealt = 0;

    count_up(ranks, RANKS);
    count_up(suits, SUITS);
    for (int drawn = 0; drawn < RANKS; drawn++) {
        int rank = rng_draw(&rng, ranks, drawn, RANKS);
        int sets = rules->sets / RANKS + (drawn < rules->sets % RANKS);
        int first_group = rng_below(&rng, groups);

        for (int i = 0; i < SUITS; i++)
            rng_draw(&rng, suits, i, (i / width + 1) * width);
        for (int set = 0; set < sets; set++) {
            int group = (first_group + set) % groups;
            for (int i = 0; i < rules->set_size; i++) {
                int suit = suits[group * width + (set / groups * rules->set_size + i) % width];
                struct card card = {.key = rank * groups + group, .entry = rank * SUITS + suit};
                deal_add(cards, dealt++, &rng, card);
            }
        }
    }
}

void pack_deal(const struct rules *rules, struct rng rng, struct card cards[MAX_CARDS])
{
    if (rules->match == MATCH_CARD)
        deal_copies(rules->sets, rules->set_size, rng, cards);
    else
        deal_ranks(rules, rng, cards);
}
