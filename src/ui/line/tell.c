#include "ui/line/tell.h"

#include "concentration/ui/score_words.h"
#include "concentration/ui/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <wctype.h>

enum { LINE_SIZE = 8192, GAMES_AT_ONCE = 8 };

void tell(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_showable(line);
    if (*line)
        puts(line);
}

static void tell_series(const struct view *view)
{
    struct phrase series = words_series(view, text_is_utf8() ? "–" : "-");
    if (*series.text)
        tell("%s.", series.text);
}

static void tell_nudges(const struct view *view)
{
    for (int seat = 0; seat < view->setup.seats; seat++)
        tell("%s", words_nudges_left(view, seat).text);
}

/* A screen reader says "A" and "a" alike. Returns a format that tells them apart, or NULL. */
static const char *case_of(const struct face *face)
{
    const char *rest = face->text;
    wint_t letter = (wint_t)text_next(&rest);
    return *rest                                            ? NULL
           : iswupper(letter)                               ? _("capital %s")
           : iswlower(letter) && towupper(letter) != letter ? _("small %s")
                                                            : NULL;
}

struct phrase tell_spoken(const struct face *face)
{
    return case_of(face) ? phrase_format(case_of(face), face->text) : words_face(face);
}

/* Scripts rely on the first line, so the case gets a line of its own. */
void tell_face(const char *label, const struct face *face)
{
    tell("%s: %s", label, words_face(face).text);
    if (case_of(face))
        tell(_("That is %s."), tell_spoken(face).text);
}

void tell_start(const struct scene *scene)
{
    const struct view *view = scene->view;
    struct grid grid = view->grid;
    tell(plural("%d cards in %d columns and %d row, from 1a to %s.",
                "%d cards in %d columns and %d rows, from 1a to %s.", grid.rows),
         grid.cards, grid.columns, grid.rows, grid_name(grid, grid.cards - 1).text);
    tell_series(view);
    tell_nudges(view);
    if (way_of(&view->setup)->face_up)
        return;
    if (words_of(view)->standing)
        tell(_("You have %s."), words_of(view)->standing(view, NULL, false).text);
    tell("%s %s", words_goal(&view->setup.rules).text,
         _("Type a place to turn its card, or help."));
}

void tell_turn(const struct view *view, int seat)
{
    if (view->setup.seats > 1)
        tell(_("%s's turn."), words_name(&view->setup, seat).text);
}

void tell_last_chance(const struct view *view)
{
    struct phrase places = {""};
    if (!view_is_last_chance(view) || view->game.held > 0)
        return;
    for (int place = 0; place < view->grid.cards; place++)
        if (view->game.memory.seen_at[place] == 0)
            phrase_add(&places, " ", grid_name(view->grid, place).text);
    tell(_("One more pass ends the game as it stands."));
    tell(_("Nobody has seen %s."), places.text);
}

void tell_pick(const struct view *view, int index, int score)
{
    const struct pick *pick = &view->picks[index];
    struct phrase sets = words_sets(view->game.set_size, score);
    struct phrase remark = words_remark(view, pick);
    tell_face(grid_name(view->grid, pick->place).text, &view->faces[pick->place]);
    if (pick->outcome == OUTCOME_MATCHED && view->setup.seats > 1)
        tell(_("Match! %s has %s."), words_name(&view->setup, pick->seat).text, sets.text);
    else if (pick->outcome == OUTCOME_MATCHED)
        tell(_("Match! That makes %s."), sets.text);
    else if (pick->outcome == OUTCOME_MISSED)
        tell(*remark.text ? "%s %s" : "%s", _("No match."), remark.text);
    tell("%s", words_cost_of_slip(view, index).text);
}

/* Left to right, with neighbouring face-down cards in one breath. */
static void tell_row(const struct view *view, int row)
{
    char cards[LINE_SIZE] = "";
    struct phrase run = {""};
    for (int column = 0; column <= view->grid.columns; column++) {
        int place = grid_place(view->grid, row, column);
        const struct face *face = place == NO_PLACE ? NULL : view_face(view, place);
        if ((face || place == NO_PLACE) && *run.text) {
            text_append(cards, sizeof cards, " %s",
                        phrase_format(_("%s face down."), run.text).text);
            run.text[0] = '\0';
        }
        if (face)
            text_append(cards, sizeof cards, " %s",
                        phrase_format(_("%s face up, %s."), grid_name(view->grid, place).text,
                                      tell_spoken(face).text)
                            .text);
        else if (place != NO_PLACE && view_is_face_down(view, place))
            phrase_add(&run, " ", grid_name(view->grid, place).text);
    }
    if (*cards)
        tell(_("Row %d: %s"), row + 1, cards + 1);
    else
        tell(_("Row %d is empty."), row + 1);
}

void tell_board(const struct view *view, int row)
{
    if (row == 0 || row > view->grid.rows) {
        tell(_("The rows run from 1 to %d."), view->grid.rows);
    } else if (row > 0) {
        tell_row(view, row - 1);
    } else {
        tell(_("On the table: %d cards."), view->game.sets_left * view->game.set_size);
        for (row = 0; row < view->grid.rows; row++)
            tell_row(view, row);
    }
}

static void tell_pick_in_review(const struct scene *scene, int pick)
{
    struct view past = {0};
    const struct view *view = scene->view;
    int places[MAX_CARDS];
    int count = 0;
    view_rewind(view, pick + 1, &past);
    struct phrase slip = words_slip(&past, places, &count);
    tell(_("Turn %d, %s picked %s. %s"), view_turn_number(view, pick),
         words_name(&view->setup, view->picks[pick].seat).text,
         grid_name(view->grid, view->picks[pick].place).text,
         count > 0 ? slip.text : words_advice(view, &scene->coach, pick).text);
    for (int i = 0; i < count; i++)
        tell(_("The card at %s was %s."), grid_name(view->grid, places[i]).text,
             tell_spoken(&view->faces[places[i]]).text);
    tell("%s", words_cost(view, &scene->coach, pick).text);
    view_free(&past);
}

void tell_review(const struct scene *scene)
{
    const struct view *view = scene->view;
    const struct coach *coach = &scene->coach;
    int told = 0;
    tell("%s", words_course(view, scene->par).text);
    tell("%s", words_decided(view, coach).text);
    for (int seat = 0; seat < view->setup.seats; seat++) {
        struct phrase name = words_name(&view->setup, seat);
        tell(_("Review of %s: %s."), name.text, words_tally(view, seat).text);
        if (*words_parts(view, coach, seat).text)
            tell("%s: %s", name.text, words_parts(view, coach, seat).text);
        tell("%s", words_nudged_turns(view, seat).text);
    }
    for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
        tell("%s", words_cause(view, coach, cause).text);
    tell("%s", words_rule(view).text);
    for (; told < coach->costly_count; told++)
        tell_pick_in_review(scene, coach->costly[told]);
    for (int pick = 0; !coach->verdicts && pick < view->pick_count && told < COSTLY_PICKS; pick++) {
        if (view->picks[pick].remark == REMARK_SLIP) {
            tell_pick_in_review(scene, pick);
            told++;
        }
    }
    if (told == 0)
        tell(_("No pick cost anything."));
}

void tell_games(const struct summary games[], int count, int first)
{
    int end = smaller(first + GAMES_AT_ONCE, count);
    for (int index = first < end ? first : larger(end - GAMES_AT_ONCE, 0); index < end; index++)
        tell("%d. %s; %s.", index + 1, words_saved_players(&games[index]).text,
             words_saved_state(&games[index], false).text);
    if (end < count)
        tell(_("There are %d in all. Type games %d for more."), count, end + 1);
    tell(count > 0 ? _("Type resume or discard, and a game's number.")
                   : _("No other game is waiting."));
}

void tell_score(const struct view *view, millis time)
{
    const struct game *game = &view->game;
    char scores[LINE_SIZE] = "";
    for (int seat = 0; seat < game->seats; seat++)
        text_append(scores, sizeof scores, "%s%s %d", seat > 0 ? ", " : "",
                    words_player(words_name(&view->setup, seat).text, view->presence[seat]).text,
                    game->scores[seat]);
    tell(plural("Score: %s. %s left after %d turn and %s.",
                "Score: %s. %s left after %d turns and %s.", game->turns),
         scores, words_sets(game->set_size, game->sets_left).text, game->turns,
         words_time(time).text);
    tell_series(view);
    tell_nudges(view);
    if (!game->over && game->seats > 1)
        tell(_("Next to pick: %s."), words_name(&view->setup, game->seat).text);
}

static void tell_cards(const struct view *view, struct turn turn)
{
    const struct pick *last = &view->picks[turn.end - 1];
    char cards[LINE_SIZE] = "";
    for (int i = turn.first; i < turn.end; i++) {
        int place = view->picks[i].place;
        text_append(cards, sizeof cards, "%s%s", i > turn.first ? ", " : "",
                    phrase_format(_("%s at %s"), tell_spoken(&view->faces[place]).text,
                                  grid_name(view->grid, place).text)
                        .text);
    }
    tell(last->outcome == OUTCOME_TURNED    ? _("This turn, %s has turned %s.")
         : last->outcome == OUTCOME_MATCHED ? _("Last turn, %s took %s.")
                                            : _("Last turn, %s missed with %s."),
         words_name(&view->setup, last->seat).text, cards);
}

void tell_last(const struct view *view)
{
    struct turn last = view_turn_before(view, view->pick_count);
    if (last.end == 0)
        tell(_("No turn has ended yet."));
    else
        tell_cards(view, last);
    if (view->game.held > 0)
        tell_cards(view, view_open_turn(view));
    tell("%s", words_nudge(view).text);
}

void tell_help(const struct scene *scene)
{
    const struct view *view = scene->view;
    tell("%s", scene_describe_server(scene));
    tell("%s", words_how_to_play(&view->setup).text);
    if (way_of(&view->setup)->face_up)
        tell(_("At a question, press Enter for the answer, then type y or n. Type undo to take "
               "that back."));
    tell(_("Type a place, row then letter, such as 1a. Several can share a line."));
    tell(_("Type board for the places that still hold cards, or board 2 for one row; score for the "
           "scores; last for the last turn's cards; new for a new deal; or quit to leave."));
    if (scene->role != ROLE_GUEST)
        tell(_("Type games for the unfinished games, and progress for your records. After a game, "
               "type "
               "review, or same for that deal again."));
}

static void tell_standing(const struct view *view, const struct standing *standing)
{
    const struct record *record = &standing->record;
    bool by_turns = view->setup.seats == 1 && way_of(&view->setup)->ranking == RANKED_BY_RESULT;
    tell("%s", words_standing(view, standing).text);
    for (int rank = 0; by_turns && rank < record->best_count; rank++)
        tell(_("Best %s"), words_best(record, rank).text);
    for (enum level level = LEVEL_EASY; view->setup.seats > 1 && level < LEVEL_COUNT; level++)
        tell("%s", words_versus(record, level).text);
}

void tell_end(const struct scene *scene)
{
    const struct view *view = scene->view;
    tell("%s", words_of(view)->result(view).text);
    if (view_goes_on(view))
        return;
    if (view->game.sets_left > 0)
        tell("%s", words_course(view, scene->par).text);
    tell_series(view);
    tell("%s %s", words_of(view)->deal(view).text,
         scene->leader->words->next_prompt ? _(scene->leader->words->next_prompt)
                                           : _("Type review, new for another game, or quit."));
    if (scene_offers_even(scene))
        tell("%s %s", _("Type even for an even rematch."), words_even_rematch(view).text);
    if (scene->standing)
        tell_standing(view, scene->standing);
}
