/* The session and the ways to play, behind a front end that only takes notes. */
#include "support/deals.h"
#include "support/home.h"

#include "app/commands.h"
#include "concentration/ui/words.h"
#include "ways/ways.h"

static struct session session;
static struct deck_source decks;
static struct {
    int games;
    struct phrase said;
    struct reply reply;
} notes;

static void note_game(millis now)
{
    (void)now;
    notes.games++;
}

static void ignore(millis now)
{
    (void)now;
}

static void note_reply(const struct reply *reply)
{
    notes.reply = *reply;
}

static void note_saying(enum tone tone, const char *text, millis now)
{
    (void)tone;
    (void)now;
    notes.said = phrase_format("%s", text);
}

static struct setup setup_of(int way)
{
    struct setup setup = setup_for(4, 1);
    setup.way = way;
    text_copy(setup.rules.deck, DECK_NAME_SIZE, "letters");
    return setup;
}

static void open_session(int way, bool keeps_files)
{
    static const struct front_end front_end = {
        .begin = note_game, .update = ignore, .reply = note_reply, .say = note_saying};
    struct request request = {.setup = setup_of(way)};
    struct fault fault;
    memset(&notes, 0, sizeof notes);
    session = (struct session){0};
    session_init(&session, &decks, keeps_files);
    session.front_end = &front_end;
    assert_true(session_take_up(&session, play_start(&session.house, &request, &fault), &fault));
}

static void obey(enum command_kind kind, int place)
{
    command_obey(&session, (struct command){.kind = kind, .place = place});
    session_store(&session);
}

static void clear_board(void)
{
    finish_game(session.play->dealer);
    session_show(&session);
}

TEST(each_way_is_saved_recorded_and_coached_as_its_traits_say)
{
    for (int index = 0; index < WAY_COUNT; index++) {
        const struct way *way = ways[index];
        open_session(index, true);
        assert_int_equal(view_face(session.scene.view, 0) != NULL, way->face_up);
        obey(COMMAND_PICK, 0);
        obey(COMMAND_PICK, twin_of(session.play->dealer, 0));
        assert_int_equal(home_count(SAVES), way->saved);
        clear_board();
        assert_int_equal(home_count(STATE "history"), way->in_history);
        assert_int_equal(session.scene.coach.verdicts != NULL, way->coached);
        assert_int_equal(session.scene.standing != NULL, way->ranking == RANKED_BY_RESULT);
        assert_true(*way->words->result(session.scene.view).text);
        obey(COMMAND_REMATCH, 0);
        assert_true(notes.games == 2 && !session.scene.view->game.over);
        session_close(&session);
        home_remove();
        home_make();
    }
}

TEST(a_game_that_cannot_be_dealt_changes_nothing_in_any_way_to_play)
{
    for (int pair = 0; pair < WAY_COUNT * WAY_COUNT; pair++) {
        struct setup setup = setup_of(pair % WAY_COUNT);
        if (!(way_of(&setup)->settings & SETTING_DECK))
            continue;
        open_session(pair / WAY_COUNT, false);
        obey(COMMAND_PICK, 0);
        struct play before = *session.play;
        text_copy(setup.rules.deck, DECK_NAME_SIZE, "/no/such/deck");
        command_obey(&session, (struct command){.kind = COMMAND_DEAL, .setup = &setup});
        assert_contains(notes.said.text, "There is no deck");
        assert_true(session.play->dealer == before.dealer && session.play->course == before.course);
        assert_true(notes.games == 1 && session.scene.view->pick_count == 1);
        assert_int_equal(session_close(&session), FATE_NOTHING_TO_KEEP);
    }
}

TEST(a_game_that_is_replaced_is_kept_and_comes_back_in_a_reply)
{
    open_session(ORDINARY_WAY, true);
    obey(COMMAND_PICK, 2);
    obey(COMMAND_REMATCH, 0);
    obey(COMMAND_LIST_GAMES, 0);
    assert_int_equal(notes.reply.game_count, 1);
    obey(COMMAND_RESUME, 0);
    assert_int_equal(session.scene.view->picks[0].place, 2);
    obey(COMMAND_LIST_GAMES, 0);
    assert_int_equal(notes.reply.game_count, 0);
    assert_int_equal(session_close(&session), FATE_SAVED);
}

TEST(on_the_ladder_only_a_slip_costs_a_life_and_a_clean_board_gives_one_back)
{
    static const int cases[][4] = {
        {3, 1, 3, 4}, {2, 1, 3, 4}, {3, 2, 2, 4}, {3, 4, 0, 3}, {1, 2, 0, 3}};
    for (int i = 0; i < LENGTH(cases); i++) {
        struct setup setup = setup_for(4, 1);
        setup.way = way_named("ladder");
        memcpy(setup.numbers, (int[]){cases[i][0], 3, 52}, sizeof setup.numbers);
        struct dealer *dealer = dealer_for(&setup, 1);
        miss_with_each_twin(dealer, cases[i][1]);
        finish_game(dealer);
        assert_int_equal(ladder_lives(&dealer->view), cases[i][2]);
        assert_int_equal(ladder_way.size_cleared(&dealer->view), cases[i][3]);
        assert_int_equal(view_goes_on(&dealer->view), cases[i][2] > 0);
        dealer_free(dealer);
    }
}

TEST(the_ladder_climbs_as_far_as_the_deck_goes_in_one_save)
{
    char sizes[128] = "";
    open_session(way_named("ladder"), true);
    for (clear_board(); view_goes_on(session.scene.view); clear_board()) {
        obey(COMMAND_REMATCH, 0);
        assert_int_equal(home_count(SAVES), 1);
        text_append(sizes, sizeof sizes, " %d", session.scene.view->setup.rules.sets);
    }
    assert_string_equal(sizes, " 3 4 5 6 8 10 12 14 16 18 20 22 24 26");
    assert_int_equal(session.scene.standing->record.ladder.turns, 26);
    assert_int_equal(session_close(&session), FATE_NOTHING_TO_KEEP);
}

TEST(learning_goes_on_after_its_sets_are_played_face_down)
{
    open_session(way_named("learn"), false);
    clear_board();
    obey(COMMAND_SAME_DEAL, 0);
    assert_null(view_face(session.scene.view, 0));
    obey(COMMAND_REMATCH, 0);
    assert_non_null(view_face(session.scene.view, 0));
    session_close(&session);
    assert_int_equal(home_count(".local"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(each_way_is_saved_recorded_and_coached_as_its_traits_say),
        UNIT(a_game_that_cannot_be_dealt_changes_nothing_in_any_way_to_play),
        UNIT(a_game_that_is_replaced_is_kept_and_comes_back_in_a_reply),
        UNIT(on_the_ladder_only_a_slip_costs_a_life_and_a_clean_board_gives_one_back),
        UNIT(the_ladder_climbs_as_far_as_the_deck_goes_in_one_save),
        UNIT(learning_goes_on_after_its_sets_are_played_face_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
