#include "support/deals.h"

#include "concentration/cards/pack.h"
#include "concentration/decks/library.h"

static struct deal deal_cards(int sets, int set_size, enum match match, uint64_t seed)
{
    struct rules rules = {.sets = sets, .set_size = set_size, .match = match};
    struct deal deal;

    static struct library library;
    deck_deal(library_open(&library, "cards", NULL, &(struct fault){0}), &rules, seed, &deal);
    return deal;
}

TEST(a_seed_gives_the_same_deal_on_every_machine)
{
    assert_string_equal(winning_places(4, 2, 0), "1a 2a 1b 2b 1c 2c 1d 2d ");
    assert_string_equal(winning_places(4, 2, UINT64_MAX), "1a 2d 1b 2b 1c 2c 1d 2a ");
    assert_string_equal(deal_cards(12, 2, MATCH_CARD, 1).faces[0].text, "four of diamonds");
    assert_string_equal(deal_cards(26, 2, MATCH_VALUE, 1).faces[0].text, "three of hearts");
}

/* Cards match when they agree after dividing their index by this. */
static const int widths[MATCH_COUNT] = {[MATCH_CARD] = 1, [MATCH_VALUE] = 4, [MATCH_COLOR] = 2};

static void check_deal(int sets, int set_size, enum match match)
{
    struct deal deal = deal_cards(sets, set_size, match, (uint64_t)sets);
    int copies[PACK_SIZE] = {0};
    int by_key[MAX_KEYS] = {0};
    int by_rank[RANKS] = {0};
    int width = widths[match];

    for (int place = 0; place < sets * set_size; place++) {
        int card = deal.faces[place].number;
        assert_int_equal(deal.cards[place].key, card / width);
        assert_string_equal(deal.faces[place].text, pack_faces[card]);
        copies[card]++;
        by_key[card / width]++;
        by_rank[card / SUITS]++;
    }
    for (int card = 0; card < PACK_SIZE; card++) {
        assert_int_equal(by_key[card / width] % set_size, 0);
        assert_in_range(by_key[card / width] / set_size, 0, divide_up(sets * width, PACK_SIZE));
        assert_in_range(copies[card], 0, divide_up(by_key[card / width], width));
        if (match != MATCH_CARD)
            assert_in_range(by_rank[card / SUITS] / set_size, sets / RANKS, divide_up(sets, RANKS));
    }
}

TEST(every_deal_is_whole_sets_spread_evenly_from_the_fewest_packs)
{
    for (enum match match = 0; match < MATCH_COUNT; match++)
        for (int set_size = MIN_SET_SIZE; set_size <= MAX_SET_SIZE; set_size++)
            for (int sets = 1; sets * set_size <= MAX_CARDS; sets++)
                check_deal(sets, set_size, match);
}

TEST(twenty_six_pairs_by_value_or_colour_are_exactly_one_pack)
{
    for (enum match match = MATCH_VALUE; match < MATCH_COUNT; match++) {
        struct deal deal = deal_cards(26, 2, match, 7);
        uint64_t seen = 0;
        for (int place = 0; place < PACK_SIZE; place++)
            seen |= UINT64_C(1) << deal.faces[place].number;
        assert_int_equal(seen, (UINT64_C(1) << PACK_SIZE) - 1);
    }
}

/* Chi-squared must lie within five standard deviations of its mean. */
static void assert_even(const int counts[], int cells, int draws)
{
    double expected = (double)draws / cells;
    double sum = 0;

    for (int i = 0; i < cells; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_true((sum - cells) * (sum - cells) < 25 * 2 * cells);
}

TEST(the_shuffle_is_even_even_over_neighbouring_seeds)
{
    enum { DEALS = 50000, CARDS = 24 };
    int faces[PACK_SIZE] = {0};
    int twins[CARDS - 1] = {0};
    int neighbours[PACK_SIZE * (PACK_SIZE - 1)] = {0};

    for (uint64_t seed = 0; seed < DEALS; seed++) {
        struct deal deal = deal_cards(CARDS / 2, 2, MATCH_CARD, seed);
        faces[deal.cards[CARDS - 1].key]++;
        for (int place = 1; place < CARDS; place++)
            twins[place - 1] += deal.cards[place].key == deal.cards[0].key;

        deal = deal_cards(26, 2, MATCH_VALUE, seed);
        int first = deal.faces[0].number;
        neighbours[first * (PACK_SIZE - 1) + cycle(deal.faces[1].number, -first - 1, PACK_SIZE)]++;
    }
    assert_even(faces, LENGTH(faces), DEALS);
    assert_even(twins, LENGTH(twins), DEALS);
    assert_even(neighbours, LENGTH(neighbours), DEALS);
}

TEST(a_draw_has_no_modulo_bias)
{
    /* Scaling 32 bits to this bound without redrawing would favour two values in three. */
    const int bound = 3 << 29;
    struct rng rng = rng_open(1, STREAM_DEAL);
    int counts[3] = {0};

    for (int i = 0; i < 30000; i++)
        counts[rng_below(&rng, bound) % 3]++;
    assert_even(counts, 3, 30000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_deal_on_every_machine),
        cmocka_unit_test(every_deal_is_whole_sets_spread_evenly_from_the_fewest_packs),
        cmocka_unit_test(twenty_six_pairs_by_value_or_colour_are_exactly_one_pack),
        cmocka_unit_test(the_shuffle_is_even_even_over_neighbouring_seeds),
        cmocka_unit_test(a_draw_has_no_modulo_bias),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
