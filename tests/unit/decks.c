#include "support/check.h"

#include "concentration/base/buffer.h"
#include "concentration/decks/art.h"
#include "concentration/decks/library.h"
#include "decks/deck_file.h"

static struct deck parse(const char *text)
{
    struct deck deck = {0};
    struct fault fault = {""};

    if (!deck_file_parse(&deck, text, strlen(text), "f", &fault))
        fail_msg("%s", fault.text);
    return deck;
}

/* The sets as "a|b/c|d/". */
static const char *sets_of(const char *text)
{
    struct deck deck = parse(text);
    char sets[1024] = "";

    for (int i = 0; i < deck.sets * deck.width; i++)
        text_append(sets, sizeof sets, "%s%c", deck.faces[i], (i + 1) % deck.width ? '|' : '/');
    deck_free(&deck);
    return format("%s", sets);
}

static const char *fault_of(const char *text, size_t length)
{
    struct fault fault = {""};

    assert_false(deck_file_parse(&(struct deck){0}, text, length, "f", &fault));
    return format("%s", fault.text);
}

#define FAULT(literal) fault_of(literal, sizeof(literal) - 1)

TEST(every_way_of_saving_a_deck_gives_the_same_sets)
{
    static const char *const forms[] = {
        "dog\tder Hund\ncat\t猫\n",
        "dog;der Hund\ncat;猫",
        "dog,der Hund\r\ncat,猫\r\n",
        "dog,der Hund\rcat,猫\r",
        "\xEF\xBB\xBF\"dog\",\"der Hund\"\r\n\"cat\",\"猫\"\r\n",
        "dog;der Hund;;\n;;;\ncat;猫;;\n\n",
        ",dog,,der Hund\n,cat,,猫\n",
        "  dog ,  \"der Hund\" \n \t\ncat\xC2\xA0,猫\t\n",
        "# words; week 1, \"new\n dog,der  Hund\n  # more\ncat,猫\n",
        "\"# words, week 1\",\ndog,der Hund\ncat,猫\n",
        "dog,\"der\nHund\"\ncat,\xE2\x80\x8B猫\n",
        "sep=;\r\ndog;der Hund\r\ncat;猫\r\n",
        ("#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
         "German\t<b>dog</b>\tder&nbsp;Hund[sound:a.mp3]\tpets\nGerman\tcat<br>\t猫\t\n"),
    };

    for (int i = 0; i < LENGTH(forms); i++)
        assert_string_equal(sets_of(forms[i]), "dog|der Hund/cat|猫/");
}

TEST(tabs_are_preferred_to_semicolons_and_those_to_commas)
{
    assert_string_equal(sets_of("a;b\tc,d\ne;f\tg,h\n"), "a;b|c,d/e;f|g,h/");
    assert_string_equal(sets_of("1,5;3/2\n0,5;1/2\n"), "1,5|3/2/0,5|1/2/");
    assert_string_equal(sets_of("big; large,gross\na,b\nc,d\n"), "big; large|gross/a|b/c|d/");
    assert_string_equal(sets_of("\"a;b\",c\n\"d;e\",f\n"), "a;b|c/d;e|f/");
    assert_string_equal(sets_of("a,\"b;c\"\nd,\"e;f\"\n"), "a|b;c/d|e;f/");
    assert_string_equal(sets_of("dog;;\ncat;;\n"), "dog/cat/");
}

TEST(quotes_and_markup_that_are_part_of_a_face_stay)
{
    assert_string_equal(sets_of("\"say \"\"hi\"\"\",5\" disk\n\"Go\" he said,a<b>c\n"),
                        "say \"hi\"|5\" disk/\"Go\" he said|a<b>c/");
    assert_string_equal(sets_of("\"#\",hash\n%s,\033[2J\n"), "#|hash/%s|?[2J/");
}

TEST(what_cannot_be_read_with_certainty_names_the_line_and_the_cause)
{
    assert_contains(FAULT("My words\na,b\nc,d\n"),
                    "f:1: this row has 1 face and line 2 has 2; if it is a title");
    assert_contains(FAULT("My words,\na,b\n"), "f:1: this row has 1 face");
    assert_contains(FAULT("a,b\n\n\"c\nd\",e\nf,g,h\n"), "f:5: this row has 3 faces");
    assert_contains(FAULT("a,b\nc,d\ne\n"), "f:3: this row has 1 face");
    assert_contains(FAULT("a,b\n\"c,d\ne,f\n"), "f:2: a quote opens");
    assert_contains(FAULT("a,b\n\"c,d\n\"e\",f\n"), "f:2: a quote opens");
    assert_contains(FAULT("a?,b\r\ncaf\xE9,d\r\n"), "f:2: the file is not UTF-8");
    assert_contains(FAULT("\xFF\xFEx\0,\0y\0"), "UTF-16");
    assert_contains(FAULT("a,b\nc\0"), "f:2: the file is not UTF-8 text: it has NUL");
    assert_contains(FAULT("a,b,c,d,e\n"), "f:1: this row has 5 faces");
    assert_contains(FAULT("# nothing\n,,\n"), "no sets");
}

TEST(the_limits_are_exact)
{
    struct buffer text = {0};

    for (int i = 0; i < MAX_FACE_LENGTH; i++)
        buffer_format(&text, "😀");
    assert_int_equal(strlen(sets_of(text.bytes)), text.length + 1);
    buffer_format(&text, "x");
    assert_contains(fault_of(text.bytes, text.length), "f:1: a face has 101 characters");

    text.length = 0;
    for (int i = 0; i < MAX_DECK_SETS; i++)
        buffer_format(&text, "%d\n", i);
    struct deck deck = parse(text.bytes);
    assert_int_equal(deck.sets, MAX_DECK_SETS);
    deck_free(&deck);
    buffer_format(&text, "one more\n");
    assert_contains(fault_of(text.bytes, text.length),
                    "f:200001: the deck has more sets than the limit");
    buffer_free(&text);
}

static int capacity_of(const char *text)
{
    struct deck deck = parse(text);
    int capacity = deck_capacity(&deck, 2);

    deck_free(&deck);
    return capacity;
}

TEST(a_deck_fills_as_many_sets_as_can_be_kept_apart)
{
    assert_int_equal(capacity_of("b,c\na,b\nc,d\n"), 2);
    assert_int_equal(capacity_of("Hund,der\nBaum,der\nKatze,die\n"), 2);
    assert_int_equal(capacity_of("hotel,hotel\nA,a\n"), 2);
    assert_int_equal(capacity_of("café\ncafe\xCC\x81\n"), 1);
    assert_int_equal(capacity_of("か\nか\xE3\x82\x99\n"), 2);
    assert_int_equal(capacity_of("a\n\xCC\x81"
                                 "a\n👍\n👍🏽\n"),
                     2);
    assert_int_equal(capacity_of("❤\n❤\xEF\xB8\x8F\n"), 1);
}

static int most_apart(const struct deck *deck, int from, int chosen[], int count)
{
    int most = count;

    for (int set = from; set < deck->sets; set++) {
        bool fits = true;
        for (int i = 0; i < count; i++)
            fits &= !deck_sets_clash(deck, set, chosen[i]);
        chosen[count] = set;
        if (fits)
            most = larger(most, most_apart(deck, set + 1, chosen, count + 1));
    }
    return most;
}

TEST(tangled_decks_deal_in_full_and_never_with_a_shared_face)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct rng rng = rng_open(seed, STREAM_STUDY);
        char text[256] = "";
        struct deal deal;

        /* Questions and answers; or pairs or triples whose faces recur in any column. */
        for (int i = 0; i < 12; i++) {
            int first = rng_below(&rng, 10);
            if (seed % 3 == 0)
                text_append(text, sizeof text, "q%d,a%d\n", first % 7, rng_below(&rng, 7));
            else
                text_append(text, sizeof text, "%d,%d%s\n", first,
                            cycle(first, 1 + rng_below(&rng, 9), 10),
                            seed % 3 == 1 ? "" : format(",x%d", rng_below(&rng, 6)));
        }
        struct deck deck = parse(text);
        struct rules rules = {.sets = MAX_SETS};
        deck_fit(&deck, &rules);
        assert_int_equal(rules.sets, most_apart(&deck, 0, (int[16]){0}, 0));
        deck_deal(&deck, &rules, seed, &deal);
        for (int one = 0; one < rules_cards(&rules); one++)
            for (int other = 0; other < one; other++)
                assert_string_not_equal(deal.faces[one].text, deal.faces[other].text);
        deck_free(&deck);
    }
}

TEST(each_game_draws_its_sets_evenly_from_the_whole_deck)
{
    struct library library = {0};
    const struct deck *letters = library_open(&library, "letters", &(struct fault){0});
    struct rules rules = {.sets = 13};
    int counts[26] = {0};

    deck_fit(letters, &rules);
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct deal deal;
        deck_deal(letters, &rules, seed, &deal);
        for (int place = 0; place < 26; place++)
            if (deal.faces[place].text[0] >= 'a')
                counts[deal.faces[place].text[0] - 'a']++;
    }
    for (int i = 0; i < 26; i++)
        assert_in_range(counts[i], 900, 1100);
    library_free(&library);
}

TEST(the_built_in_sums_are_right)
{
    struct library library = {0};
    const struct deck *sums = library_open(&library, "sums", &(struct fault){0});

    assert_int_equal(deck_capacity(sums, 2), 26);
    for (int face = 0; face < 2 * sums->sets; face += 2) {
        char *rest = NULL;
        long first = strtol(sums->faces[face], &rest, 10);
        assert_int_equal(first + strtol(rest, NULL, 10), strtol(sums->faces[face + 1], NULL, 10));
    }
    library_free(&library);
}

TEST(pictures_differ_without_colour_and_by_name_on_the_smallest_cards)
{
    assert_true(PICTURE_COUNT >= 26);
    for (int one = 0; one < PICTURE_COUNT; one++) {
        for (int other = 0; other < one; other++) {
            int different = 0;
            const struct sprite *a = pictures[one].lines;
            const struct sprite *b = pictures[other].lines;
            for (int y = 0; y < smaller(a->height, b->height); y++)
                for (int x = 0; x < smaller(a->width, b->width); x++)
                    different += a->rows[y][x] != b->rows[y][x];
            assert_true(different >= 10);
            assert_true(strncmp(pictures[one].name, pictures[other].name, 3) != 0);
        }
    }
}

TEST(every_picture_has_each_size_on_the_bare_card_and_an_emoji_of_two_columns)
{
    static const int sizes[ART_SIZES][2] = {{20, 20}, {14, 12}, {10, 8}};
    for (const struct picture *picture = pictures; picture < pictures + PICTURE_COUNT; picture++) {
        assert_int_equal(text_width(picture->emoji), 2);
        assert_true(picture->lines->width <= 10 && picture->lines->height <= 4);
        for (int size = 0; size < ART_SIZES; size++) {
            assert_int_equal(picture->dots[size]->width, sizes[size][0]);
            assert_int_equal(picture->dots[size]->height, sizes[size][1]);
            assert_non_null(strchr(picture->dots[size]->rows[0], '.'));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_a_deck_gives_the_same_sets),
        cmocka_unit_test(tabs_are_preferred_to_semicolons_and_those_to_commas),
        cmocka_unit_test(quotes_and_markup_that_are_part_of_a_face_stay),
        cmocka_unit_test(what_cannot_be_read_with_certainty_names_the_line_and_the_cause),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(a_deck_fills_as_many_sets_as_can_be_kept_apart),
        cmocka_unit_test(tangled_decks_deal_in_full_and_never_with_a_shared_face),
        cmocka_unit_test(each_game_draws_its_sets_evenly_from_the_whole_deck),
        cmocka_unit_test(the_built_in_sums_are_right),
        cmocka_unit_test(pictures_differ_without_colour_and_by_name_on_the_smallest_cards),
        cmocka_unit_test(every_picture_has_each_size_on_the_bare_card_and_an_emoji_of_two_columns),
    };

    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
