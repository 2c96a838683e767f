/* The daily deal, across midnights, terminals and pipes. */
#include "concentration/store/daily.h"

#include "support/player.h"

#include "concentration/base/system.h"

#include <signal.h>
#include <time.h>

TEST(the_daily_deal_is_resumed_counts_once_and_leaves_a_result_to_paste)
{
    struct term *term = term_play("--daily");
    term_send(term, "1a");
    term_quit(term);
    term = term_play("--daily");
    term_expect(term, "Turned 1a");
    const char *places = winning_places_of_save();
    type_places(term, places, MAX_CARDS);
    term_expect(term, "Daily streak: 1 day.");
    term_quit(term);
    assert_contains(term_text(term), "12 turns, 0 slips");
    assert_contains(term_text(term), "🟩🟩");
    assert_lacks(term_text(term), "1a");

    term = term_play("--daily");
    term_expect(term, "had today's attempt");
    type_places(term, format("%.3s%.3s1a %s", places + 3, places + 9, places), MAX_CARDS);
    term_expect(term, "13 turns");
    term_quit(term);
    assert_contains(term_text(term), "12 turns, 0 slips");
    assert_contains(run("--daily", format("1a %s", places)).out, "Game over: 12 turns");
    assert_contains(run("--scores", "").out, "Daily streak: 1 day.");
}

/* In a time zone where it is about noon: on one day, or on the next. */
static struct launch daily_on(int day)
{
    int hour = (int)(time(NULL) / 3600 % 24);
    return (struct launch){.arguments = "--daily",
                           .variables = format("TZ=ZZZ%d", (hour + 12) % 24 - 24 * day)};
}

static struct term *begin_daily(struct launch launch)
{
    struct term *term = term_play_launch(&launch);
    term_send(term, "1a");
    await_saved_picks(term, 1);
    return term;
}

static void finish(struct term *term)
{
    type_places(term, winning_places_of_save(), MAX_CARDS);
    term_expect(term, "Enter choose");
}

TEST(a_deal_left_before_midnight_comes_first_and_then_todays)
{
    struct launch next_day = daily_on(1);
    term_kill(begin_daily(daily_on(0)), SIGHUP);
    struct term *term = term_play_launch(&next_day);
    term_expect(term, "You left this deal unfinished");
    finish(term);
    term_expect(term, "Today's deal");
    read_result(term);
    term_send(term, "\r1a");
    await_saved_picks(term, 1);
    finish(term);
    term_expect(term, "Daily streak: 2 days.");
}

TEST(a_day_that_is_flown_back_to_still_counts)
{
    finish(begin_daily(daily_on(1)));
    struct term *term = begin_daily(daily_on(0));
    finish(term);
    term_expect(term, "Daily streak: 2 days.");
}

TEST(a_second_terminal_turns_no_card_of_an_attempt_that_is_under_way)
{
    struct term *second = term_play("--daily");
    struct term *first = begin_daily((struct launch){.arguments = "--daily"});
    term_send(second, "2a");
    term_expect(second, "being played in another");
    assert_lacks(term_text(second), "Turned");
    term_quit(first);
    term_send(second, "2a");
    term_expect(second, "Turned 1a");
    finish(second);
    term_expect(second, "Daily streak: 1 day.");
}

TEST(a_deal_that_a_pipe_has_shown_does_not_count)
{
    run("--daily", "board");
    struct term *term = begin_daily((struct launch){.arguments = "--daily"});
    assert_lacks(term_text(term), "does not count");
    run("--daily", "2a");
    finish(term);
    term_expect(term, "does not count");
    assert_lacks(run("--scores", "").out, "streak");
    term_expect(term_play("--daily"), "does not count");
}

TEST(a_deal_that_its_seed_has_shown_is_still_resumed_but_does_not_count)
{
    term_quit(begin_daily((struct launch){.arguments = "--daily"}));
    run(format("-s %d", (int)daily_seed(system_today())), "2a");
    struct term *term = term_play("--daily");
    term_expect(term, "does not count");
    term_expect(term, "Turned 1a");
}

TEST(a_kill_just_after_the_day_is_claimed_leaves_the_attempt_to_resume)
{
    term_kill(begin_daily((struct launch){.arguments = "--daily"}), SIGKILL);
    const char *path = home_find(SAVES ".game");
    const char *save = read_file(path);
    write_file(path, save, (size_t)(strstr(save, "pick ") - save));
    struct term *term = begin_daily((struct launch){.arguments = "--daily"});
    finish(term);
    term_expect(term, "Daily streak: 1 day.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(the_daily_deal_is_resumed_counts_once_and_leaves_a_result_to_paste),
        E2E(a_deal_left_before_midnight_comes_first_and_then_todays),
        E2E(a_day_that_is_flown_back_to_still_counts),
        E2E(a_second_terminal_turns_no_card_of_an_attempt_that_is_under_way),
        E2E(a_deal_that_a_pipe_has_shown_does_not_count),
        E2E(a_deal_that_its_seed_has_shown_is_still_resumed_but_does_not_count),
        E2E(a_kill_just_after_the_day_is_claimed_leaves_the_attempt_to_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
