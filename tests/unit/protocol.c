#include "support/deals.h"
#include "support/home.h"

#include "concentration/base/scan.h"
#include "net/feed.h"
#include "net/mirror.h"

/* Returns the last news that the lines gave, or the first fault. */
static enum news read_lines(struct mirror *mirror, const char *lines, struct fault *fault)
{
    char *text = strdup(lines);
    char *rest = text;
    enum news news = NEWS_NONE;

    for (const char *line = NULL; news != NEWS_FAULT && (line = scan_line(&rest));)
        news = mirror_read(mirror, line, 0, fault);
    free(text);
    return news;
}

TEST(a_guest_builds_the_same_view_and_is_sent_nothing_hidden)
{
    static struct mirror mirror = {.stage = MIRROR_NO_GAME};
    struct setup setup = setup_for(12, 0);
    struct feed feed = {0};
    struct buffer sent = {0};

    setup_add_seat(&setup, LEVEL_EASY, "");
    setup_add_seat(&setup, LEVEL_MASTER, "");
    struct dealer *dealer = dealer_for(&setup, 987654321);
    const struct view *view = &dealer->view;
    for (size_t read = 0; !feed.ended; read = sent.length) {
        computer_pick(dealer, 0);
        feed_update(&feed, view, 1, 0, &sent);
        assert_int_not_equal(read_lines(&mirror, sent.bytes + read, &(struct fault){0}),
                             NEWS_FAULT);
        assert_memory_equal(mirror.state.view->game.places, view->game.places, MAX_CARDS);
        assert_memory_equal(mirror.state.view->remarks, view->remarks, sizeof view->remarks);
        assert_int_equal(count_of(sent.bytes, " of "), view->pick_count);
        assert_int_equal(count_of(sent.bytes, "987654321"), view->game.over);
    }
    assert_int_equal(mirror.state.view->seed, 987654321);
    mirror_free(&mirror);
    buffer_free(&sent);
    dealer_free(dealer);
}

TEST(the_sample_of_protocol_2_plays_to_its_end)
{
    static struct mirror mirror;

    assert_int_equal(read_lines(&mirror, read_file("tests/samples/host-2.txt"), &(struct fault){0}),
                     NEWS_CHANGE);
    assert_int_equal(mirror.state.view->game.scores[1], 2);
    assert_int_equal(mirror.state.view->presence[0], PRESENCE_AWAY);
    mirror_free(&mirror);
}

TEST(a_guest_believes_nothing_that_breaks_the_rules_or_is_not_text)
{
    static const char *const lies[] = {
        "turned 1 1a 7 again",
        "turned 1 3a 7 x",
        "turned 1 1b 52 x",
        "turned 1 1b 7 \033]0;x\a",
        "turned 1 1b 8 x\nturned 1 1a 9 x",
        "player 3 here Cy",
        "player 1 here \033c",
        "over 1",
        "no \033 1a",
        "ready 1",
        "game 6 0",
        "game 1 0\nopener 1",
        "",
        "refused \033[2J",
    };
    const char *sample = read_file("tests/samples/host-2.txt");

    for (int i = 0; i < LENGTH(lies); i++) {
        static struct mirror mirror;
        struct fault fault;
        mirror = (struct mirror){0};
        assert_int_equal(read_lines(&mirror,
                                    format("%.*s%s\n", (int)(strstr(sample, "no turn") - sample),
                                           sample, lies[i]),
                                    &fault),
                         NEWS_FAULT);
        assert_lacks(fault.text, "\033");
        mirror_free(&mirror);
    }
}

TEST(that_one_game_was_unsaved_says_nothing_of_the_next)
{
    static struct mirror mirror = {.stage = MIRROR_NO_GAME};
    struct setup setup = setup_for(2, 2);
    struct dealer *dealer = dealer_for(&setup, 1);
    for (int game = 0; game < 6; game++) {
        struct buffer sent = {0};
        dealer->view.unsaved = game % 4 == 0;
        feed_update(&(struct feed){0}, &dealer->view, 1, 0, &sent);
        assert_int_equal(read_lines(&mirror, sent.bytes, &(struct fault){0}), NEWS_GAME);
        assert_int_equal(mirror.views[mirror.newest].unsaved, dealer->view.unsaved);
        buffer_free(&sent);
    }
    mirror_free(&mirror);
    dealer_free(dealer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_builds_the_same_view_and_is_sent_nothing_hidden),
        cmocka_unit_test(the_sample_of_protocol_2_plays_to_its_end),
        cmocka_unit_test(a_guest_believes_nothing_that_breaks_the_rules_or_is_not_text),
        cmocka_unit_test(that_one_game_was_unsaved_says_nothing_of_the_next),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
