#include "support/player.h"

#include "concentration/base/system.h"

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

TEST(line_mode_lists_the_cards_and_the_last_set_earns_nothing)
{
    const char *out = run(LEARN " -n 3", format("%s new", places_of(LEARN " -n 3", "00"))).out;
    assert_contains(out, "Put back.");
    out = run(LEARN " -n 3", format("%s new", places_of(LEARN " -n 3", "012345"))).out;
    assert_ptr_equal(strstr(out, "6 cards in 3 columns and 2 rows, from 1a to 2c.\n1a: "), out);
    assert_contains(out, "2 of 5 known, 0 due.\nRound over: 3 of 3");
    assert_contains(strstr(out, "Round over"), ": yes, please\n");
    assert_lacks(strstr(out, "Round over"), ": dog\n");
    assert_int_equal(home_count(".local"), 0);
}

TEST(a_round_on_the_screen_marks_its_misses_and_each_answer_is_saved)
{
    const char *places = places_of(LEARN " -n 3", "03450123");
    struct term *term = play_file(&(struct launch){.arguments = LEARN " -n 3"});
    term_expect(term, "0 of 5 known, 0 due");
    term_expect(term, "die Katze");
    places = type_places(term, places, 2);
    term_expect(term, "0 of 5 known, 2 due");
    term_expect(term, "No match");
    assert_contains(run("--scores -d tests/samples/words.csv", "").out,
                    "Missed most:\n     1  dog = der Hund\n");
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
    term_expect(term, "Next round");
    term_let_pass(term, 700);
    term_send(term, "\r");
    term_expect(term, "1 of 5 known, 2 due");
}

TEST(when_nothing_is_due_it_says_when_to_return_and_still_deals)
{
    const char *deck = home_write("two.csv", "dog,der Hund\ncat,die Katze\n");
    const char *lines = "concentration-progress 1\n3\t%d\t0\t0\tdog\tder Hund\n"
                        "3\t%d\t0\t0\tcat\tdie Katze\n";
    int today = system_today();
    home_write(STATE "progress", format(lines, today + 1100, today));
    assert_contains(run(format("--learn -d %s", deck), "").out, "2 of 2 known, 1 due");
    home_write(STATE "progress", format(lines, today, today));
    const char *out = run(format("--learn -d %s", deck), "").out;
    assert_contains(out, "4 cards in");
    assert_contains(out, "Nothing is due or new. Come back in ");
}

TEST(the_form_starts_learning_but_not_with_a_deck_of_copies)
{
    struct term *term = term_play("-p 2");
    term_send(term, "n" UP RIGHT "\r");
    term_expect(term, "Learning takes");
    term_send(term, DOWN "sums\r");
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
    struct term *term = play_file(&(struct launch){.arguments = LEARN " -n 3"});
    type_places(term, places, MAX_CARDS);
    term_expect(term, "Match:");
    term_let_pass(term, 800);
    term_quit(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(line_mode_lists_the_cards_and_the_last_set_earns_nothing),
        E2E(a_round_on_the_screen_marks_its_misses_and_each_answer_is_saved),
        E2E(when_nothing_is_due_it_says_when_to_return_and_still_deals),
        E2E(the_form_starts_learning_but_not_with_a_deck_of_copies),
        E2E(triples_can_be_learnt),
        E2E(a_match_flies_to_the_pile_after_a_card_was_put_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
