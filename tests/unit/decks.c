#include "support/check.h"

#include "concentration/base/buffer.h"
#include "concentration/decks/art.h"
#include "concentration/decks/library.h"

static struct reading reading;

static struct deck parse_with(const char *text, struct deck_settings settings)
{
    struct deck deck = {0};
    struct fault fault = {""};
    word_list_free(&reading);
    if (!word_list_read(&deck, &reading, text, strlen(text), "f", &settings, &fault))
        fail_msg("%s", fault.text);
    return deck;
}

static struct deck parse(const char *text)
{
    return parse_with(text, (struct deck_settings){0});
}

/* The sets as "a|b/c|d/". */
static const char *sets_with(const char *text, struct deck_settings settings)
{
    struct deck deck = parse_with(text, settings);
    char sets[2048] = "";

    for (int i = 0; i < deck.sets * deck.width; i++)
        text_append(sets, sizeof sets, "%s%c", deck.faces[i], (i + 1) % deck.width ? '|' : '/');
    deck_free(&deck);
    return format("%s", sets);
}

static const char *sets_of(const char *text)
{
    return sets_with(text, (struct deck_settings){0});
}

static const char *fault_of(const char *text, size_t length)
{
    struct fault fault = {""};

    word_list_free(&reading);
    assert_false(word_list_read(&(struct deck){0}, &reading, text, length, "f",
                                &(struct deck_settings){0}, &fault));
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
        "English;German\ndog;der Hund\ncat;猫\n",
        "My words\n\nFront,Back\ndog,der Hund\nFront,Back\ncat,猫\n",
        "Pets, week 1\n\nWord,Meaning\ndog,der Hund\ncat,猫\n",
        "#,animal,Tier\n1,dog,der Hund\n2,cat,猫\n",
        "A1,dog,der Hund,noun\nA2,cat,猫,noun\n",
        "# Pets\n- **dog** - der Hund\n- cat\xC2\xA0– 猫\n",
        "1. dog = der Hund\n2. cat = 猫\n",
        "dog: der Hund\ncat: 猫\n",
        "dog/////der Hund\ncat/////猫\n",
        "| a | b |\n|:--|--:|\n| dog | der Hund |\n\n| c | d |\n|---|---|\n| cat | 猫 |\n",
        "#separator:Pipe\ndog|der Hund\ncat|猫[ねこ]\n",
        "<div>dog</div>\tder<br>Hund\ncat<!-- x -->\t<ruby>猫<rt>ねこ</rt></ruby>\n",
        "sep=;\r\ndog;der Hund\r\ncat;猫\r\n",
        ("#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
         "German\t<b>dog</b>\tder&nbsp;Hund[sound:a.mp3]\tpets\nGerman\tcat<br>\t猫\t\n"),
    };

    for (int i = 0; i < LENGTH(forms); i++)
        assert_string_equal(sets_of(forms[i]), "dog|der Hund/cat|猫/");
}

TEST(the_separator_that_splits_most_evenly_wins_and_a_tie_is_said)
{
    assert_string_equal(sets_of("a;b\tc,d\ne;f\tg,h\n"), "a;b|c,d/e;f|g,h/");
    assert_string_equal(sets_of("1,5;3/2\n0,5;1/2\n"), "1,5|3/2/0,5|1/2/");
    assert_string_equal(reading.rival, ",");
    assert_string_equal(sets_of("big; large,gross\na,b\nc,d\n"), "big; large|gross/a|b/c|d/");
    assert_string_equal(reading.rival, "");
    assert_string_equal(sets_of("\"a;b\",c\n\"d;e\",f\n"), "a;b|c/d;e|f/");
    assert_string_equal(sets_of("a,\"b;c\"\nd,\"e;f\"\n"), "a|b;c/d|e;f/");
    assert_string_equal(sets_of("dog;;\ncat;;\n"), "dog/cat/");
    assert_string_equal(sets_of("a,b\nc,d\nbank,bench, bank\n"), "a|b/c|d/bank|bench, bank/");
    assert_string_equal(sets_of("a - b\nc - d\ne - f - g\n"), "a|b/c|d/e|f - g/");
    assert_string_equal(sets_with("a~b,c\nd~e,f\n", (struct deck_settings){.separator = "~"}),
                        "a|b,c/d|e,f/");
}

TEST(the_first_useful_columns_are_taken_unless_others_are_chosen)
{
    const char *wide = "No,Level,Kanji,Reading,Meaning,Strokes\n1,easy,山,やま,hill,3\n2,easy,川,"
                       "かわ,river,3\n3,easy,空,そら,sky,8\n";
    assert_string_equal(sets_of(wide), "山|hill/川|river/空|sky/");
    assert_contains(sets_with(wide, (struct deck_settings){.set_size = 3}), "山|やま|hill/");
    assert_contains(sets_with(wide, (struct deck_settings){.columns = "meaning,3"}), "hill|山/");
    assert_contains(sets_with(wide, (struct deck_settings){.columns = "5"}), "hill/river/");
    assert_contains(sets_of("Oslo,59.9,10.7,Norway\nLima,-12.0,-77.0,Peru\n"), "Oslo|Norway/");
    assert_string_equal(sets_of("1,one\n2,two\n3,three\n"), "1|one/2|two/3|three/");
}

TEST(a_first_row_that_only_sounds_like_a_header_is_dealt)
{
    assert_contains(sets_of("Dutch,Niederländisch\nGreek,Griechisch\n"), "Dutch|");
    assert_contains(sets_of("question,Frage\ntree,Baum\nhouse,Haus\n"), "question|");
    assert_contains(sets_with("Front,Back\nup,down\n", (struct deck_settings){.header = HEADER_NO}),
                    "Front|");
    assert_string_equal(
        sets_with("Beast,Noise\ncow,moo\n", (struct deck_settings){.header = HEADER_YES}),
        "cow|moo/");
}

TEST(anki_and_quizlet_exports_give_their_text)
{
    assert_string_equal(sets_of("#separator:tab\n#html:true\n#guid column:1\n"
                                "x\t{{c1::Oslo::city}} is in {{c2::Norway}}\t\n"
                                "y\t\"<span class=\"\"a\"\">cr&egrave;me</span>\"\t&#x41;&#66; "
                                "&lt;3 [sound:a [1].mp3]\n"
                                "z\t私[わたし]は 猫[ねこ]\t<style>p{}</style>I [sic]\n"),
                        "… is in Norway|Oslo/crème|AB <3/私は猫|I [sic]/");
    assert_string_equal(sets_of("a\t\"one\nb\ttwo\nmore\nc\t3\"\n"), "a|\"one/b|two more/c|3\"/");
    assert_int_equal(reading.first_joined, 3);
}

TEST(a_row_that_cannot_be_used_is_skipped_with_its_line_and_reason)
{
    static const struct skip skips[] = {{4, FLAW_MISSING},
                                        {5, FLAW_EXTRA_CELLS},
                                        {6, FLAW_TOO_LONG},
                                        {7, FLAW_COMMENT},
                                        {12, FLAW_OPEN_QUOTE}};
    assert_string_equal(
        sets_of(
            format("a,b\n\"c\nd\",e\nf\ng,h,i\nj,%0301d\n#k,l\n# m\nn,o\np,q\nr,s\n\"t,u\n", 0)),
        "a|b/c d|e/n|o/p|q/r|s/");
    assert_int_equal(reading.skip_count, LENGTH(skips));
    assert_memory_equal(reading.skips, skips, sizeof skips);
}

TEST(quotes_and_markup_that_are_part_of_a_face_stay)
{
    assert_string_equal(sets_of("\"say \"\"hi\"\"\",5\" disk\n\"Go\" he said,a<b>c\n"),
                        "say \"hi\"|5\" disk/\"Go\" he said|a<b>c/");
    assert_string_equal(sets_of("\"#\",hash\n%s,\033[2J\n"), "#|hash/%s|?[2J/");
}

TEST(what_cannot_be_read_names_the_line_and_the_cause)
{
    assert_contains(FAULT("a,b\nc,\nd,\n"), "f:2: a card's text is missing, or the separator is "
                                            "not as in the other rows (2 of the 3 rows");
    assert_contains(FAULT("#f00,red\n#0f0,green\n"), "f:1: it starts with #");
    assert_contains(FAULT("a?,b\r\ncaf\xE9,d\r\n"), "f:2: the file is not UTF-8");
    assert_contains(FAULT("\xFF\xFEx\0,\0y\0"), "UTF-16");
    assert_contains(FAULT("a,b\nc\0"), "f:2: the file is not UTF-8 text: it has NUL");
    assert_contains(FAULT("# nothing\n,,\n"), "no sets");
}

TEST(the_limits_are_exact)
{
    struct buffer text = {0};

    for (int i = 0; i < MAX_FACE_LENGTH; i++)
        buffer_format(&text, "😀");
    assert_int_equal(strlen(sets_of(text.bytes)), text.length + 1);
    buffer_format(&text, "x");
    assert_contains(fault_of(text.bytes, text.length),
                    "f:1: a face is longer than the limit of 300");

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
        struct deck deck =
            parse_with(text, (struct deck_settings){.set_size = seed % 3 == 2 ? 3 : 2});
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
    const struct deck *letters = library_open(&library, "letters", NULL, &(struct fault){0});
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
    const struct deck *sums = library_open(&library, "sums", NULL, &(struct fault){0});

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
                    different += sprite_row(a, y)[x] != sprite_row(b, y)[x];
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
            assert_non_null(strchr(sprite_row(picture->dots[size], 0), '.'));
        }
    }
}

TEST(too_many_columns_or_lines_are_refused_with_the_limit)
{
    struct buffer text = {0};
    for (int cell = 1; cell <= 3 * (MAX_LIST_COLUMNS + 1); cell++)
        buffer_format(&text, "w%d%c", cell, cell % (MAX_LIST_COLUMNS + 1) ? ',' : '\n');
    assert_contains(fault_of(text.bytes, text.length),
                    format("more columns than the limit of %d", MAX_LIST_COLUMNS));

    text.length = 0;
    for (int line = 1; line < MAX_DECK_LINES; line++)
        buffer_add(&text, "\n", 1);
    buffer_format(&text, "cat,Katze\n");
    assert_string_equal(sets_of(text.bytes), "cat|Katze/");
    buffer_add(&text, "\n", 1);
    assert_contains(fault_of(text.bytes, text.length), "more lines than the limit of 1000000");
    buffer_free(&text);
}

TEST(typed_lists_and_exports_of_many_shapes_give_their_sets)
{
    static const char *const forms[] = {
        "#flashcards\n\nowl:::el búho\n<!--SR:!2031-01-15,3,250-->\n\nfox :: el zorro <!--x-->\n",
        "Some notes.\n\nQ: owl\nA: el\nbúho\n\nQuestion: fox\n\nAnswer: el zorro\n",
        "Q: owl\nA: el búho\nTags: birds\n\nQ: fox\nA: el zorro\nTags: dogs\n",
        "owl        el búho\n  fox      el zorro\n",
        ("+-----+----------+\n| owl | el búho  |\n+-----+----------+\n| fox | el zorro "
         "|\n+-----+----------+\n"),
        ("┌─────┬──────────┐\n│ owl │ el búho  │\n├─────┼──────────┤\n│ fox │ el zorro "
         "│\n└─────┴──────────┘\n"),
        "owl,el búho;fox,el zorro;",
        "owl\tel búho;fox\tel zorro\n",
        "owl\t\"el\tbúho\"\nfox\tel zorro\n",
        "owl - el\n  búho\nLesson two\nfox - el zorro\n",
        ("A, b.\n\nC, d.\n\n| x | y |\n| - | - |\n| *owl* | [el](a.md) __búho__ |\n\n"
         "| # | Front | Back |\n|:-|-:|-|\n| 1 | `fox` | el<br>zorro |\n"),
        "#html:true\nowl\towl<hr id=answer>el búho\nfox\t\"fox\n<hr id=\"\"answer\"\">el zorro\"\n",
        "#separator:tab\n{{c1::owl::a bird}}\tel búho\n{{c1::fox}}\tel zorro\n",
        "**Q:** owl  \r\n**A:** el búho\r\n---\r\n- **Q**: fox\r\n  **A**: el zorro\r\n## End\r\n",
        "Front: owl\nBack: el búho\n \nFront: fox\nBack: el zorro\n",
        "---\ndate: today\ntags:\n  - a\n  - b\n---\nowl::el búho\nfox::el zorro\n",
        "[[birds|owl]]::<mark>el</mark> búho\n[[dogs|fox]]::el [[zorro]]\n",
        "╔═════╦═════╗\n║ owl ║ el búho ║\n║ fox ║ el zorro ║\n╚═════╩═════╝\n",
        "┌──┐\n│ Beast │ Meaning │\n├──┤\n│ owl │ el │\n│ │ búho │\n│ fox │ el zorro │\n",
        "owl / el búho\nfox / el zorro\n",
        "#separator:tab\nFront\tBack\nowl\tel búho\nfox\tel zorro\n",
        "word,plural,meaning\nowl,owls,el búho\nfox,foxes,el zorro\n",
    };
    for (int i = 0; i < LENGTH(forms); i++)
        assert_string_equal(sets_of(forms[i]), "owl|el búho/fox|el zorro/");
    assert_string_equal(
        sets_of("| a | b |\n|-|-|\n| x \\| y | 2**3 |\n| `a\\|*b*` | 2*3*4 &amp; a_b_c |\n"),
        "x | y|2**3/a|*b*|2*3*4 & a_b_c/");
    assert_string_equal(sets_of("#separator:tab\n{{c1::Owls {{c2::hunt}}}} at night\t\n"),
                        "… at night|Owls hunt/");
    assert_string_equal(sets_of("#separator:tab\nwar\t1914\tsee p. 3\npeace\t1648\tlook it up\n"),
                        "war|1914/peace|1648/");
    assert_string_equal(sets_of("owl,Eule, Kauz\nfox,Fuchs\nbee,Biene\n"),
                        "owl|Eule, Kauz/fox|Fuchs/bee|Biene/");
    assert_string_equal(
        sets_of("bay: a wide inlet where the coast\ncurves inwards\nreef: coral\nfen: a marsh\n"),
        "bay|a wide inlet where the coast curves inwards/reef|coral/fen|a marsh/");
}

TEST(what_only_looks_like_markup_or_a_wrapped_line_is_left_alone)
{
    assert_string_equal(sets_of("a*b*c = product\n__len__ = length\n"),
                        "a*b*c|product/__len__|length/");
    assert_string_equal(sets_of("io::Read - input\nio::Write - output\n"),
                        "io::Read|input/io::Write|output/");
    assert_string_equal(sets_of("owl - [aul] [Eule](a.md)\n"), "owl|[aul] Eule/");
    assert_string_equal(sets_of("La  Paz\nLima\nQuito\n"), "La Paz/Lima/Quito/");
    assert_string_equal(sets_of("Front: vorn\nBack: hinten\nTop: oben\n"),
                        "Front|vorn/Back|hinten/Top|oben/");
    assert_string_equal(sets_of("fen - low land that is often flooded\nCoasts\nbay - inlet\n"),
                        "fen|low land that is often flooded/bay|inlet/");
    assert_string_equal(sets_of("fen   low land that is often flooded\nreef coral\nbay   inlet\n"),
                        "fen|low land that is often flooded/bay|inlet/");
    assert_int_equal(reading.skips[0].line, 2);
}

TEST(what_is_no_table_is_refused_by_name_and_junk_by_what_was_seen)
{
    assert_contains(FAULT("[\n {\"a\": \"b\"}\n]"), "is JSON");
    assert_contains(FAULT("{\"a\": \"b\", \"c\": \"d\"}\n"), "is JSON");
    assert_contains(FAULT("- q: a\n  r: b\n- q: c\n  r: d\n"), "is YAML");
    assert_contains(FAULT("word: owl\nsense: Eule\n\nword: fox\nsense: Fuchs\n"), "is YAML");
    assert_contains(FAULT("let a = [\n{\nb: 1,\n},\n{\nc: 2,\n},\n]\n"), "is JSON");
    assert_contains(FAULT("owl\n?\nEule\n\nfox\n??\nFuchs\n"), "several lines each");
    assert_contains(FAULT("# Who?\nI, sir\n# When?\nnow, sir\n# Why?\nfun\n"),
                    "several lines each");
    assert_contains(FAULT("<?xml version=\"1.0\"?>\n<a/>"), "is XML");
    assert_contains(FAULT("- owl\n  - Eule\n- fox\n  - Fuchs\n"), "is an outline");
    assert_contains(FAULT("PK\3\4\0\0collection.anki21\0"), "Export, Notes in Plain Text");
    assert_contains(FAULT("PK\3\4\0\0xl/workbook.xml\0"), "save it as CSV UTF-8");
    assert_contains(FAULT("a,todo\nb,todo\nc,todo\nd,todo\ne,todo\n"),
                    "nearly all alike, or keys and markup, such as: todo");
    assert_contains(FAULT("a,<i>1</i>\nb,<i>2</i>\nc,<i>3</i>\nd,<i>4</i>\n"), "</i>");
    assert_string_equal(sets_of("<br>,break\n<p>,paragraph\n[a],link\n{b},brace\n"),
                        "<br>|break/<p>|paragraph/[a]|link/{b}|brace/");
}

TEST(a_first_question_is_no_header_and_a_few_clozes_are_clozes)
{
    assert_contains(
        sets_of("Q: English word\nA: German word\n\nQ: dog\nA: Hund\n\nQ: cat\nA: Katze\n"),
        "English word");
    assert_lacks(sets_of("{{c1::Lima}} is in Peru\n{{c1::Quito}} is in Ecuador\n"), "c1");
}

TEST(a_later_table_that_is_too_narrow_gives_no_sets)
{
    assert_string_equal(sets_with("| A | B | C |\n|---|---|---|\n| go | went | gone |\n"
                                  "| see | saw | seen |\n\n| A | B |\n|---|---|\n| one | eins |\n",
                                  (struct deck_settings){.set_size = 3}),
                        "go|went|gone/see|saw|seen/");
    assert_int_equal(reading.skip_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_a_deck_gives_the_same_sets),
        cmocka_unit_test(the_separator_that_splits_most_evenly_wins_and_a_tie_is_said),
        cmocka_unit_test(the_first_useful_columns_are_taken_unless_others_are_chosen),
        cmocka_unit_test(a_first_row_that_only_sounds_like_a_header_is_dealt),
        cmocka_unit_test(anki_and_quizlet_exports_give_their_text),
        cmocka_unit_test(a_row_that_cannot_be_used_is_skipped_with_its_line_and_reason),
        cmocka_unit_test(quotes_and_markup_that_are_part_of_a_face_stay),
        cmocka_unit_test(what_cannot_be_read_names_the_line_and_the_cause),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(a_deck_fills_as_many_sets_as_can_be_kept_apart),
        cmocka_unit_test(tangled_decks_deal_in_full_and_never_with_a_shared_face),
        cmocka_unit_test(each_game_draws_its_sets_evenly_from_the_whole_deck),
        cmocka_unit_test(the_built_in_sums_are_right),
        cmocka_unit_test(pictures_differ_without_colour_and_by_name_on_the_smallest_cards),
        cmocka_unit_test(every_picture_has_each_size_on_the_bare_card_and_an_emoji_of_two_columns),
        cmocka_unit_test(too_many_columns_or_lines_are_refused_with_the_limit),
        cmocka_unit_test(typed_lists_and_exports_of_many_shapes_give_their_sets),
        cmocka_unit_test(what_only_looks_like_markup_or_a_wrapped_line_is_left_alone),
        cmocka_unit_test(what_is_no_table_is_refused_by_name_and_junk_by_what_was_seen),
        cmocka_unit_test(a_first_question_is_no_header_and_a_few_clozes_are_clozes),
        cmocka_unit_test(a_later_table_that_is_too_narrow_gives_no_sets),
    };

    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
