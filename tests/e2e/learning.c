#include "support/player.h"

#include "concentration/game/schedule.h"

#include <sys/stat.h>
#include <time.h>

static const char *const faces[] = {"dog",       "der Hund", "cat",  "die Katze", "yes, please",
                                    "ja, bitte", "coffee",   "café", "tree",      "木"};
#define LEARN "--learn -d tests/samples/words.csv -s 1"

/* The places of the faces with these numbers, as `call` deals them now. */
static const char *places_of(const char *call, const char *numbers)
{
    const char *dialogue = run(call, "").out;
    char places[128] = "";
    for (; *numbers; numbers++)
        text_append(places, sizeof places, "%s", listed_place(dialogue, faces[*numbers - '0']));
    return format("%s", places);
}

static struct term *meet(const char *arguments, int columns, int rows)
{
    struct term *term =
        term_launch(&(struct launch){.arguments = arguments, .columns = columns, .rows = rows});
    term_expect(term, "Enter play");
    term_send(term, "\r");
    return term;
}

static struct term *begin_round(void)
{
    struct term *term = meet(LEARN " -n 3", 0, 0);
    term_expect(term, "dog = der Hund");
    term_send(term, "\r");
    term_expect(term, "Space pick");
    return term;
}

/* Two words that were matched yesterday. */
static const char *make_due(void)
{
    int day = schedule_today() - 1;
    home_write(STATE "progress", format("concentration-progress 2\nm\t%d\t0\t%d\tdog\tder Hund\n"
                                        "m\t%d\t0\t%d\tcat\tdie Katze\n",
                                        day, day, day, day));
    return format("--learn -d %s", home_write("two.csv", "dog,der Hund\ncat,die Katze\n"));
}

TEST(a_round_on_the_screen_marks_its_misses_and_each_answer_is_saved)
{
    const char *places = places_of(LEARN " -n 3", "03450123");
    struct term *term = begin_round();
    term_expect(term, "0 of 5 known, 0 due");
    term_expect(term, "die Katze");
    places = type_places(term, places, 2);
    term_expect(term, "0 of 5 known, 2 due");
    term_expect(term, "No match");
    assert_contains(run("--scores", "").out, "Missed most:\n  dog = der Hund, missed 1 time.\n");
    click_places(term, places);
    term_expect(term, "Round over: 1 of 3");
    assert_int_equal(term_find(term, "X ").y, term_find(term, "dog = der Hund").y);
    term_let_pass(term, 700);
    term_send(term, "s");
    term_expect(term, "Turn 1");
    assert_lacks(term_text(term), "Katze");
    term_send(term, "1a");
    await_saved_picks(term, 1);
    type_places(term, winning_places_of_save(), MAX_CARDS);
    term_expect(term, "Learn on");
    term_let_pass(term, 700);
    term_send(term, "\r");
    term_expect(term, "coffee = café");
}

TEST(the_form_starts_learning_but_not_with_a_deck_of_copies)
{
    struct term *term = term_play("-p 2");
    term_send(term, "n" UP RIGHT "\r");
    term_expect(term, "Learning takes");
    term_send(term, DOWN "sums\r\r");
    term_expect(term, "0 of 75 known");
}

TEST(triples_can_be_learnt)
{
    const char *deck = home_write("verbs.csv", "go,went,gone\nsee,saw,seen\n");
    assert_contains(run(format("--learn -k 3 -d %s", deck), "").out, "Find three cards");
}

TEST(a_match_flies_to_the_pile_after_a_card_was_put_back)
{
    const char *places = places_of(LEARN " -n 3", "00000000000000000001");
    struct term *term = begin_round();
    type_places(term, places, MAX_CARDS);
    term_expect(term, "Match:");
    term_let_pass(term, 800);
    term_quit(term);
}

TEST(line_mode_shows_new_sets_lists_the_cards_and_makes_nothing_known)
{
    const char *out = run(LEARN " -n 3", format("%s new", places_of(LEARN " -n 3", "012345"))).out;
    assert_ptr_equal(
        strstr(out, "6 cards in 3 columns and 2 rows, from 1a to 2c.\nNew: dog = der Hund\n"), out);
    assert_contains(out, "0 of 5 known, 0 due.\nRound over: 3 of 3");
    assert_contains(strstr(out, "Round over"), ": coffee\n");
    assert_lacks(strstr(out, "Round over"), ": dog\n");
    assert_int_equal(home_count(".local"), 0);
    out = run(LEARN " -n 3", format("%s review progress", places_of(LEARN " -n 3", "03"))).out;
    assert_int_equal(count_of(out, "cat = die Katze, missed 1 time."), 2);
}

TEST(a_second_card_of_the_same_side_only_moves_the_selection)
{
    const char *out = run(LEARN " -n 3", places_of(LEARN " -n 3", "00023")).out;
    assert_int_equal(count_of(out, "Put back."), 2);
    assert_contains(out, ": die Katze\nMatch!");
    assert_lacks(out, "No match");
}

TEST(line_mode_asks_judges_and_takes_an_answer_back)
{
    const char *out = run(make_due(), "y\n\ny\n\nn\nundo\n\r\ny\nmore\n").out;
    assert_int_equal(count_of(out, "Press Enter for the answer."), 1);
    assert_contains(out, "Recall: dog\n");
    assert_contains(out, "Answer: die Katze\n");
    assert_contains(out, "1 of 2 known, 1 due.");
    assert_contains(out, "2 of 2 known, 0 due. Today is done. Come back tomorrow.\n");
    assert_contains(strstr(out, "Today is done"), "4 cards in");
}

TEST(the_screen_asks_by_keys_and_mouse_and_then_says_that_today_is_done)
{
    struct term *term = meet(make_due(), 40, 18);
    term_expect(term, "Think of the answer");
    assert_true(!strstr(term_text(term), "Hund") && !strstr(term_text(term), "Katze"));
    term_send(term, " n");
    term_expect(term, "u undo");
    assert_contains(run("--scores", "").out, "missed 1 time.");
    term_send(term, "u y ");
    term_expect(term, "1 of 2 known");
    term_click_text(term, "I knew it");
    term_expect(term, "Today is done");
    assert_contains(run("--scores", "").out, "two.csv: 2 of 2 known, 0 due");
    assert_lacks(run("--scores", "").out, "missed");
    term_send(term, "\r");
    term_expect(term, "0 of 2 pairs");
}

TEST(a_day_ends_after_twenty_new_sets_and_more_are_offered)
{
    char lines[2048] = "concentration-progress 2\n";
    for (int i = 0; i < 20; i++)
        text_append(lines, sizeof lines, "m\t%d\t0\t%d\t%c\t%c\n", schedule_today(),
                    schedule_today(), 'A' + i, 'a' + i);
    home_write(STATE "progress", lines);
    assert_lacks(run("--learn -d letters", "").out, "cards in");
    const char *out = run("--learn -d letters", "more").out;
    assert_contains(out, "Today is done");
    assert_contains(out, "New: capital U = small u\n");
    assert_contains(out, ": U\nThat is capital U.\n");
}

TEST(a_long_word_gets_a_layout_that_holds_it_whole)
{
    const char *word = "Geschwindigkeitsbegrenzungen";
    const char *deck = home_write("long.csv", format("limits,%s\na,b\nc,d\ne,f\ng,h\ni,j\n", word));
    struct term *term = meet(format("--learn -d %s", deck), 40, 18);
    term_expect(term, word);
    term_resize(term, 80, 24);
    term_send(term, "\r");
    term_expect(term, "Space pick");
    term_expect(term, word);
}

TEST(a_miss_in_another_terminal_wins_and_cannot_be_taken_back_from_here)
{
    const char *call = format("-l %s", make_due());
    struct term *terms[2];
    for (int i = 0; i < 2; i++) {
        terms[i] = term_launch(&(struct launch){.arguments = format("%s -s 1", call)});
        term_expect(terms[i], "Recall: ");
    }
    term_send(terms[0], "\ny\nprogress\n");
    term_expect(terms[0], "1 of 2 known");
    term_send(terms[1], "\nn\nprogress\n");
    term_expect(terms[1], "missed 1 time.");
    term_send(terms[0], "undo\n\ny\nquit\n");
    term_wait(terms[0]);
    assert_contains(run("--scores", "").out, "0 of 2 known");
}

TEST(a_set_whose_prompt_is_repeated_is_asked_from_the_other_side)
{
    const char *call = make_due();
    home_write("two.csv", "dog,der Hund\ndog,die Klaue\ncat,die Katze\ncat,die Katze\n");
    const char *out = run(call, "\ny\n\ny\n").out;
    assert_contains(out, "Recall: der Hund\nAnswer: dog\n");
    assert_contains(out, "Recall: cat\nAnswer: die Katze\n");
}

TEST(a_question_does_not_shrink_the_rounds)
{
    const char *call = make_due();
    home_write("two.csv", "dog,der Hund\ncat,die Katze\nbee,Biene\nant,Ameise\ncow,Kuh\n");
    struct term *term = meet(format("%s -n 4", call), 0, 0);
    term_expect(term, "Think of the answer");
    term_send(term, "n");
    term_expect(term, "Enter deal");
    const char *row = strstr(term_text(term), "Pairs");
    assert_int_equal(row[strcspn(row, "0123456789")], '4');
}

TEST(what_falls_due_while_today_is_shown_as_done_is_asked)
{
    /* A time zone in which it is four seconds to four. */
    int ahead = (int)((SECONDS_A_DAY + 4 * 3600 - 4 - time(NULL) % SECONDS_A_DAY) % SECONDS_A_DAY);
    const char *zone = format("TZ=ZZZ-%d:%d:%d", ahead / 3600, ahead / 60 % 60, ahead % 60);
    int day = (int)((time(NULL) + ahead) / SECONDS_A_DAY) - 1;
    char lines[1024] = "";
    struct term *terms[2];
    for (int i = 0; i < 26; i++)
        text_append(lines, sizeof lines, "m\t%d\t0\t%d\t%c\t%c\n", day, day, 'A' + i, 'a' + i);
    home_write(STATE "progress", lines);
    for (int i = 0; i < 2; i++)
        terms[i] = term_launch(&(struct launch){
            .arguments = i ? "--learn -d letters -l" : "--learn -d letters", .variables = zone});
    for (int i = 0; i < 2; i++)
        term_expect(terms[i], "Today is done");
    term_let_pass(terms[0], 4100);
    for (int i = 0; i < 2; i++) {
        term_send(terms[i], i ? "more\n" : "\r");
        term_expect(terms[i], "0 of 26 known, 26 due");
        term_expect(terms[i], "Think of the answer");
    }
}

TEST(the_scores_say_that_the_progress_of_a_moved_file_is_kept)
{
    term_expect(meet(make_due(), 0, 0), "Think of the answer");
    assert_int_equal(rename(home_path("two.csv"), home_path("moved.csv")), 0);
    const char *out = run("--scores", "").out;
    assert_contains(out, "Your progress in learning is kept.");
    assert_lacks(out, "No records");
}

TEST(quitting_asks_first_if_progress_could_not_be_saved)
{
    struct term *term = meet(make_due(), 0, 0);
    term_expect(term, "Think of the answer");
    assert_int_equal(mkdir(home_path(STATE "progress.lock"), S_IRWXU), 0);
    term_send(term, " y");
    term_expect(term, "Cannot save your progress");
    term_send(term, " y");
    term_expect(term, "2 of 2 known");
    term_send(term, "q");
    term_expect(term, "Do that again");
    term_quit(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_round_on_the_screen_marks_its_misses_and_each_answer_is_saved),
        E2E(the_form_starts_learning_but_not_with_a_deck_of_copies),
        E2E(triples_can_be_learnt),
        E2E(a_match_flies_to_the_pile_after_a_card_was_put_back),
        E2E(line_mode_shows_new_sets_lists_the_cards_and_makes_nothing_known),
        E2E(a_second_card_of_the_same_side_only_moves_the_selection),
        E2E(line_mode_asks_judges_and_takes_an_answer_back),
        E2E(the_screen_asks_by_keys_and_mouse_and_then_says_that_today_is_done),
        E2E(a_day_ends_after_twenty_new_sets_and_more_are_offered),
        E2E(a_long_word_gets_a_layout_that_holds_it_whole),
        E2E(a_miss_in_another_terminal_wins_and_cannot_be_taken_back_from_here),
        E2E(a_set_whose_prompt_is_repeated_is_asked_from_the_other_side),
        E2E(a_question_does_not_shrink_the_rounds),
        E2E(what_falls_due_while_today_is_shown_as_done_is_asked),
        E2E(the_scores_say_that_the_progress_of_a_moved_file_is_kept),
        E2E(quitting_asks_first_if_progress_could_not_be_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
