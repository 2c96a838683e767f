#include "concentration/base/scan.h"
#include "concentration/ui/front_end.h"
#include "concentration/ui/reports.h"
#include "concentration/ui/words.h"
#include "ui/line/lesson.h"
#include "ui/line/lobby.h"
#include "ui/line/tell.h"
#include "ui/line/token.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_REQUEST = 200 };

enum stage {
    STAGE_DAY_DONE, /* this and the next two stand before a round of learning, or in its place */
    STAGE_ASKED,
    STAGE_ANSWERED,
    STAGE_NEW,
    STAGE_INVITING,
    STAGE_PLAYING,
    STAGE_ENDED,
    STAGE_LEFT
};

static struct {
    const struct scene *scene;
    struct tokenizer tokenizer;
    struct buffer request; /* the line that is being typed in a lobby */
    bool told_of_computer;
    int listed; /* the unfinished games, when they were last listed */
    int first_listed;
    enum stage stage; /* how much of this game has been told ... */
    int picks, nudges, put_backs;
    int scores[MAX_SEATS]; /* ... and its scores at that point */
} line;

static void start_telling(const struct view *view, millis now)
{
    tell_start(line.scene);
    if (way_of(&view->setup)->face_up)
        lesson_tell_round(line.scene);
    line.put_backs = view->put_backs;
    if (line.scene->seat != NO_SEAT)
        tell(_("You are %s."), words_name(&view->setup, line.scene->seat).text);
    if (view->replayed > 0) {
        tell(_("The game goes on where it stood."));
        tell_score(view, view_time(view, now));
        tell_last(view);
    }
    line.picks = view->pick_count;
    line.nudges = view->nudge_count;
    memcpy(line.scores, view->game.scores, sizeof line.scores);
    if (!view->game.over)
        tell_turn(view, view->game.seat);
    tell_last_chance(view);
}

static void tell_new_picks(const struct view *view)
{
    if (line.put_backs != view->put_backs) {
        tell(_("Put back."));
        line.put_backs = view->put_backs;
        line.picks = view->pick_count - view->game.held;
    }
    for (; line.picks < view->pick_count; line.picks++) {
        const struct pick *pick = &view->picks[line.picks];
        bool is_latest = line.picks + 1 == view->pick_count;

        line.scores[pick->seat] += pick->outcome == OUTCOME_MATCHED;
        tell_pick(view, line.picks, line.scores[pick->seat]);
        if (pick->outcome != OUTCOME_TURNED && !(is_latest && view->game.over))
            tell_turn(view, is_latest ? view->game.seat : pick[1].seat);
        if (is_latest)
            tell_last_chance(view);
    }
    /* Whoever is nudged hears of it in answer to their pick. */
    if (line.nudges < view->nudge_count && scene_seat(line.scene) != view->game.seat)
        tell("%s", words_nudge(view).text);
    line.nudges = view->nudge_count;
}

static void update(millis now)
{
    const struct scene *scene = line.scene;
    const struct view *view = scene->view;

    if (scene->lobby)
        return;
    if (line.stage != STAGE_INVITING && view_is_waiting(view)) {
        tell(scene->served ? _("Others can join from the lobby. A bell will ring.")
                           : _("Waiting for players. They join with:"));
        tell("%s",
             scene->served ? _("Type quit to go back to the lobby.") : scene->invitation.text);
        line.stage = STAGE_INVITING;
    }
    if ((line.stage == STAGE_NEW || line.stage == STAGE_INVITING) && !view_is_waiting(view)) {
        start_telling(view, now);
        line.stage = STAGE_PLAYING;
    }
    if (line.stage == STAGE_PLAYING)
        tell_new_picks(view);
    if (line.stage == STAGE_PLAYING && view->seed_shown) {
        (way_of(&view->setup)->face_up ? lesson_tell_round_end : tell_end)(scene);
        line.stage = STAGE_ENDED;
    }
}

static void reply(const struct reply *answer)
{
    if (answer->scores) {
        report_scores(answer->scores, CHARTS_NONE);
    } else {
        tell_games(answer->games, answer->game_count, line.first_listed);
        line.listed = answer->game_count;
    }
}

static void begin(millis now)
{
    const struct lesson *lesson = line.scene->lesson;
    line.stage = STAGE_NEW;
    if (line.scene->lobby)
        lobby_tell(line.scene->lobby);
    if (line.scene->reading)
        tell_reading(line.scene->reading);
    if (lesson && lesson->is_question) {
        lesson_tell_question(line.scene);
        line.stage = STAGE_ASKED;
    } else if (lesson && lesson->day_is_done) {
        lesson_tell_done(lesson);
        line.stage = STAGE_DAY_DONE;
    }
    update(now);
}

static void say(enum tone tone, const char *text, millis now)
{
    (void)now;
    tell("%s%s", text, tone == TONE_CALL ? "\a" : "");
}

static struct command pick(const struct token *token)
{
    int place = grid_place(line.scene->view->grid, token->row, token->column);

    if (place != NO_PLACE)
        return (struct command){.kind = COMMAND_PICK, .place = place};
    tell("%s", words_no_such_place(line.scene->view, token->text).text);
    return (struct command){0};
}

static struct command ask_about_files(const struct token *token)
{
    const struct scene *scene = line.scene;
    int game = larger(token->number, 1) - 1;
    if (token->kind == TOKEN_GAMES)
        line.first_listed = game;
    if (scene->role == ROLE_GUEST || (scene->role == ROLE_HOST && token->kind != TOKEN_PROGRESS))
        tell(_("That cannot be done at a shared table."));
    else if (token->kind == TOKEN_PROGRESS || token->kind == TOKEN_GAMES)
        return (struct command){.kind = token->kind == TOKEN_GAMES ? COMMAND_LIST_GAMES
                                                                   : COMMAND_READ_SCORES};
    else if (token->number < 1 || token->number > line.listed)
        tell(_("Type games for the list, and then give a number from it."));
    else
        return (struct command){
            .kind = token->kind == TOKEN_RESUME ? COMMAND_RESUME : COMMAND_DISCARD, .game = game};
    return (struct command){0};
}

/* Any word that a learner types, but those that work as they do in a game. */
static struct command answer(enum token_kind kind, millis now)
{
    const struct lesson *lesson = line.scene->lesson;
    if (kind == TOKEN_UNDO && lesson->can_undo)
        return (struct command){.kind = COMMAND_JUDGE, .judgement = JUDGED_BY_MISTAKE};
    if (line.stage == STAGE_ANSWERED && (kind == TOKEN_YES || kind == TOKEN_NO))
        return (struct command){.kind = COMMAND_JUDGE,
                                .judgement = kind == TOKEN_YES ? JUDGED_KNOWN : JUDGED_MISSED};
    if (line.stage == STAGE_DAY_DONE && lesson->day != schedule_today())
        return (struct command){.kind = COMMAND_REMATCH};
    if (kind == TOKEN_PROGRESS || kind == TOKEN_REVIEW) {
        lesson_tell_review(line.scene);
    } else if (kind == TOKEN_UNDO) {
        tell(_("There is no answer to take back."));
    } else if (line.stage == STAGE_DAY_DONE && (kind == TOKEN_MORE || kind == TOKEN_NEW)) {
        line.stage = STAGE_NEW;
        update(now);
    } else if (line.stage == STAGE_DAY_DONE) {
        lesson_tell_done(lesson);
    } else if (line.stage == STAGE_ANSWERED || kind == TOKEN_ENTER) {
        lesson_tell_answer(line.scene);
        line.stage = STAGE_ANSWERED;
    } else {
        tell_face(_("Recall"), &line.scene->view->faces[lesson->places[0][0]]);
        tell(_("Press Enter for the answer."));
    }
    return (struct command){0};
}

static bool is_for_lesson(enum token_kind kind)
{
    if (!way_of(&line.scene->view->setup)->face_up || kind == TOKEN_QUIT || kind == TOKEN_HELP)
        return false;
    return line.stage < STAGE_NEW || kind == TOKEN_UNDO || kind == TOKEN_PROGRESS ||
           kind == TOKEN_REVIEW;
}

static struct command obey(const struct token *token, millis now)
{
    const struct view *view = line.scene->view;

    if (is_for_lesson(token->kind))
        return answer(token->kind, now);
    switch (token->kind) {
    case TOKEN_ENTER:
        break;
    case TOKEN_PLACE:
        return pick(token);
    case TOKEN_NEW:
        return (struct command){.kind = COMMAND_REMATCH};
    case TOKEN_EVEN:
        return (struct command){.kind = COMMAND_EVEN_REMATCH};
    case TOKEN_GAMES:
    case TOKEN_RESUME:
    case TOKEN_DISCARD:
    case TOKEN_PROGRESS:
        return ask_about_files(token);
    case TOKEN_SAME:
    case TOKEN_REVIEW:
        if (!view->game.over)
            tell(_("That is for when the game is over."));
        else if (token->kind == TOKEN_SAME)
            return (struct command){.kind = COMMAND_SAME_DEAL};
        else
            tell_review(line.scene);
        break;
    case TOKEN_COMPUTER:
        if (scene_patience_ends(line.scene, now) <= now)
            return (struct command){.kind = COMMAND_REPLACE};
        tell(_("That works once someone at a server's table has kept you waiting for a minute."));
        break;
    case TOKEN_QUIT:
        return (struct command){.kind = COMMAND_QUIT};
    case TOKEN_BOARD:
        tell_board(view, token->number);
        break;
    case TOKEN_SCORE:
        tell_score(view, view_time(view, now));
        break;
    case TOKEN_LAST:
        tell_last(view);
        break;
    case TOKEN_HELP:
        tell_help(line.scene);
        break;
    default:
        tell(_("\"%s\" is not a place or a command. Type help for those."), token->text);
        break;
    }
    return (struct command){0};
}

/* A lobby reads whole lines, and passes on all but those that it shares with a game. */
static struct command take_in_lobby(char byte, millis now)
{
    static const char *const shared[] = {"games", "resume", "discard", "progress", "quit", "q"};
    static const char *const asking[] = {"who", "help", "?"};
    struct token token;
    if (byte != '\n') {
        buffer_add(&line.request, &byte, line.request.length < LONGEST_REQUEST && byte != '\r');
        return (struct command){0};
    }
    buffer_add(&line.request, "", 0);
    const char *text = line.request.bytes + strspn(line.request.bytes, " ");
    line.request.length = 0;
    if (scan_choice(&(const char *){text}, asking, LENGTH(asking), &(int){0})) {
        lobby_tell(line.scene->lobby);
        return (struct command){0};
    }
    if (!scan_choice(&(const char *){text}, shared, LENGTH(shared), &(int){0}))
        return (struct command){.kind = COMMAND_LOBBY, .name = *text ? text : "play"};
    for (; !token_next(&line.tokenizer, &token); text += *text != '\0')
        token_feed(&line.tokenizer, (char)(*text ? *text : '\n'));
    line.tokenizer = (struct tokenizer){0};
    return obey(&token, now);
}

static struct command take(struct buffer *input, bool ended, millis now)
{
    struct command command = {0};
    size_t used = 0;
    if (line.stage == STAGE_ENDED && view_goes_on(line.scene->view)) {
        line.stage = STAGE_LEFT;
        return (struct command){.kind = COMMAND_REMATCH};
    }
    if (ended && input->length == 0)
        buffer_add(input, "\r", 1); /* ends the last word, but is no empty line */
    for (struct token token; command.kind == COMMAND_NONE;) {
        if (token_next(&line.tokenizer, &token))
            command = obey(&token, now);
        else if (used < input->length && line.scene->lobby)
            command = take_in_lobby(input->bytes[used++], now);
        else if (used < input->length)
            token_feed(&line.tokenizer, input->bytes[used++]);
        else
            break;
    }
    buffer_drop(input, used);
    return command;
}

static void flush(void)
{
    fflush(stdout);
}

static millis draw(millis now)
{
    millis due = scene_patience_ends(line.scene, now);
    if (due <= now && !line.told_of_computer)
        tell(_("Type computer to hand that seat to a computer."));
    line.told_of_computer = due <= now;
    flush();
    return due > now ? due : NEVER;
}

static bool is_away(void)
{
    return false;
}

const struct front_end *line_open(const struct scene *scene)
{
    static const struct front_end front_end = {
        .begin = begin,
        .update = update,
        .reply = reply,
        .say = say,
        .take = take,
        .draw = draw,
        .is_away = is_away,
        .leave = flush,
        .enter = flush,
        .close = flush,
    };
    line.scene = scene;
    return &front_end;
}
