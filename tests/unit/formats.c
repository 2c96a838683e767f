#include "support/deals.h"
#include "support/home.h"

#include "concentration/store/record_file.h"
#include "store/save_format.h"

static const char sample[] = "tests/samples/save-1.game";

static struct dealer *load(const char *text, struct fault *fault)
{
    char *copy = strdup(text);
    struct dealer *dealer = save_format_read(copy, "f", 0, &(size_t){0}, fault);

    free(copy);
    return dealer;
}

TEST(the_sample_of_save_format_1_opens_whole_and_is_written_back_the_same)
{
    struct dealer *dealer = load(read_file(sample), &(struct fault){0});
    struct buffer text = {0};

    assert_non_null(dealer);
    const struct view *view = &dealer->view;
    assert_string_equal(view->setup.names[0], "Zoë");
    assert_int_equal(view->setup.levels[2], LEVEL_HARD);
    assert_int_equal(view->game.scores[1], 1);
    assert_int_equal(view->game.seat, 2);
    assert_string_equal(view_face(view, 1)->text, "der Hund");
    assert_int_equal(view_time(view, 0), 21000);
    assert_int_equal(dealer->seed, UINT64_MAX);
    assert_string_equal(dealer->table.claims[1].name, "Bob");

    save_format_header(&text, dealer);
    save_format_picks(&text, view, 0, 0);
    save_format_leaving(&text, 21000);
    assert_string_equal(strchr(text.bytes, '\n'), strchr(read_file(sample), '\n'));
    buffer_free(&text);
    dealer_free(dealer);
}

TEST(a_save_cut_anywhere_after_its_header_keeps_every_whole_pick)
{
    const char *text = format("%s", read_file(sample));
    int header = (int)(strstr(text, "pick ") - text);

    for (int length = 0; text[length]; length++) {
        char cut[1024] = "";
        text_append(cut, sizeof cut, "%.*s", length, text);
        struct dealer *dealer = load(cut, &(struct fault){0});
        assert_int_equal(dealer != NULL, length >= header);
        if (dealer)
            assert_int_equal(dealer->view.pick_count, count_of(cut + header, "\n"));
        dealer_free(dealer);
    }
}

TEST(a_damaged_or_newer_save_is_refused_with_its_line)
{
    static const char *const damages[][3] = {
        {"save 1", "save 99", "f needs a newer"},    {"save 1", "sxve 1", "line 1"},
        {"rules 3 2", "rules 53 2", "line 2"},       {"seat hard", "seat wise", "line 5"},
        {"opener 2", "opener 4", "line 6"},          {"kitchen", "../x", "line 8"},
        {"person Bob", "person \033c", "line 4"},    {"card 1b 0", "card 1b 52", "line 12"},
        {"card 1b 0", "card 1b 1", "damaged"},       {"pick 2a 4100", "pick 1a 4100", "line 18"},
        {"pick 2a 4100", "pick 2a 1", "line 18"},    {"pick 2a 4100", "pick 2a 4100 x", "line 18"},
        {"pick 2a 4100", "pick 9z 4100", "line 18"},
    };

    for (int i = 0; i < LENGTH(damages); i++) {
        const char *text = read_file(sample);
        const char *at = strstr(text, damages[i][0]);
        struct fault fault;
        assert_non_null(at);
        assert_null(load(
            format("%.*s%s%s", (int)(at - text), text, damages[i][1], at + strlen(damages[i][0])),
            &fault));
        assert_contains(fault.text, damages[i][2]);
    }
}

TEST(a_save_with_decomposed_accents_opens_with_them_composed)
{
    const char *text = read_file(sample);
    const char *at = strstr(text, "der Hund");
    struct dealer *dealer =
        load(format("%.*scafe\xCC\x81%s", (int)(at - text), text, at + 8), &(struct fault){0});
    assert_string_equal(view_face(&dealer->view, 1)->text, "café");
    dealer_free(dealer);
}

static struct scores records_of(const char *text)
{
    struct scores records = {0};
    home_write(STATE "records", text);
    assert_true(record_file_load(&records, &(struct fault){0}));
    return records;
}

TEST(records_are_read_as_editors_leave_them_and_damage_costs_only_its_own_lines)
{
#define HEAD "concentration-records 1\nrules 2 2 card cards cards\n"
#define BEST "best 3 900 2027-01-02 Ann"
    static const struct {
        const char *text;
        int best, damaged_line;
    } cases[] = {
        {"", 0, 0},
        {HEAD BEST, 1, 0},
        {"\xEF\xBB\xBF" HEAD "\r\n \n" BEST " \r\n\n", 1, 0},
        {HEAD "best x\n" BEST, 1, 3},
        {HEAD BEST "\nrules 9\n" BEST, 1, 4},
        {"x" HEAD BEST, 1, 1},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        struct scores records = records_of(cases[i].text);
        assert_int_equal(records.count > 0 ? records.records[0].best_count : 0, cases[i].best);
        assert_int_equal(records.damaged_line, cases[i].damaged_line);
        scores_free(&records);
    }
}

TEST(the_sample_of_records_format_1_opens_whole_and_is_written_back_the_same)
{
    struct scores records = records_of(read_file("tests/samples/records-1"));
    struct view view = {.setup = setup_for(4, 1), .game = {.turns = 4}};
    const char *lines = format("%s", strchr(read_file("tests/samples/records-1"), '\n'));

    assert_int_equal(records.count, 2);
    assert_int_equal(records.records[0].best[1].time, 59000);
    assert_int_equal(records.records[0].versus[LEVEL_MASTER][RESULT_LOSS], 5);
    assert_true(record_file_enter(&(struct finished_game){.view = &view, .id = "x", .fresh = true},
                                  &(struct standing){0}, &(struct fault){0}));
    assert_contains(read_file(home_path(STATE "records")), lines);
    scores_free(&records);
}

static int enter(struct scores *scores, int turns, millis time)
{
    struct view view = {.setup = setup_for(4, 1),
                        .game = {.turns = turns, .over = true},
                        .picks = &(struct pick){.time = time},
                        .pick_count = 1};

    return scores_enter(scores, &(struct finished_game){.view = &view}, true).rank;
}

TEST(records_rank_by_turns_then_time_and_keep_five)
{
    struct scores scores = {0};

    assert_int_equal(enter(&scores, 20, 5000), 0);
    assert_int_equal(enter(&scores, 20, 5000), 1);
    assert_int_equal(enter(&scores, 20, 4000), 0);
    assert_int_equal(enter(&scores, 19, 9000), 0);
    assert_int_equal(enter(&scores, 30, 1000), 4);
    assert_int_equal(enter(&scores, 31, 1000), NO_RANK);
    assert_int_equal(enter(&scores, 25, 1000), 4);
    assert_int_equal(scores.records[0].best_count, BEST_GAMES);
    assert_int_equal(scores.records[0].best[1].time, 4000);
    scores_free(&scores);
}

TEST(records_count_the_result_against_each_computer)
{
    struct view view = {.setup = setup_for(12, 1), .game = {.scores = {3, 1, 3, 5}}};
    struct scores scores = {0};

    for (enum level level = LEVEL_EASY; level <= LEVEL_HARD; level++)
        setup_add_seat(&view.setup, level, "");
    struct record record =
        scores_enter(&scores, &(struct finished_game){.view = &view}, true).record;
    scores_free(&scores);
    assert_int_equal(record.versus[LEVEL_EASY][RESULT_WIN], 1);
    assert_int_equal(record.versus[LEVEL_MEDIUM][RESULT_DRAW], 1);
    assert_int_equal(record.versus[LEVEL_HARD][RESULT_LOSS], 1);
    assert_int_equal(record.best_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(the_sample_of_save_format_1_opens_whole_and_is_written_back_the_same),
        UNIT(a_save_cut_anywhere_after_its_header_keeps_every_whole_pick),
        UNIT(a_damaged_or_newer_save_is_refused_with_its_line),
        UNIT(a_save_with_decomposed_accents_opens_with_them_composed),
        UNIT(records_are_read_as_editors_leave_them_and_damage_costs_only_its_own_lines),
        UNIT(the_sample_of_records_format_1_opens_whole_and_is_written_back_the_same),
        UNIT(records_rank_by_turns_then_time_and_keep_five),
        UNIT(records_count_the_result_against_each_computer),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
