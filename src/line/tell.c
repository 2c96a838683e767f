#include "concentration/line/tell.h"

#include "concentration/front/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { LINE_SIZE = 4096 };

static bool can_print_utf8;

void tell_init(bool utf8)
{
    can_print_utf8 = utf8;
}

void tell(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (!can_print_utf8)
        text_to_ascii(line);
    puts(line);
}

void tell_start(const struct view *view)
{
    tell("%d cards in %d columns and %d row%s, from 1a to %s.", view->grid.cards,
         view->grid.columns, view->grid.rows, text_plural(view->grid.rows),
         grid_name(view->grid, view->grid.cards - 1).text);
    tell("Find %s. Type a place to turn its card, or help.", words_goal(&view->setup.rules).text);
}

void tell_turn(const struct view *view, int seat)
{
    if (view->setup.seats > 1)
        tell("%s's turn.", view->setup.names[seat]);
}

void tell_pick(const struct view *view, int index, int score)
{
    const struct pick *pick = &view->picks[index];
    const char *name = view->setup.seats > 1 ? view->setup.names[pick->seat] : "That";

    tell("%s: %s", grid_name(view->grid, pick->event.place).text, view->faces[pick->event.place]);
    if (pick->event.outcome == OUTCOME_MATCHED)
        tell("Match! %s %s %s.", name, view->setup.seats > 1 ? "has" : "makes",
             words_sets(view, score).text);
    else if (pick->remark == REMARK_PASS)
        tell("No match. %s passes on purpose, to show nothing new.", name);
    else if (pick->remark == REMARK_SAFE)
        tell("No match. %s misses on purpose, to show no more.", name);
    else if (pick->event.outcome == OUTCOME_MISSED)
        tell("No match.");
}

/* Left to right, with neighbouring face-down cards in one breath. */
static void tell_row(const struct view *view, int row)
{
    char cards[LINE_SIZE] = "";
    bool in_run = false;

    for (int column = 0; column < view->grid.columns; column++) {
        int place = grid_place(view->grid, row, column);
        if (place == NO_PLACE || view->game.places[place] == PLACE_EMPTY)
            continue;

        const char *face = view_face(view, place);
        text_append(cards, sizeof cards, "%s %s", face && in_run ? " face down." : "",
                    grid_name(view->grid, place).text);
        if (face)
            text_append(cards, sizeof cards, " face up, %s.", face);
        in_run = !face;
    }
    if (*cards)
        tell("Row %d:%s%s", row + 1, cards, in_run ? " face down." : "");
    else
        tell("Row %d is empty.", row + 1);
}

void tell_board(const struct view *view)
{
    tell("On the table: %d cards.", view->game.sets_left * view->game.set_size);
    for (int row = 0; row < view->grid.rows; row++)
        tell_row(view, row);
}

void tell_score(const struct view *view, millis now)
{
    const struct game *game = &view->game;
    char scores[LINE_SIZE] = "";

    for (int seat = 0; seat < game->seats; seat++)
        text_append(scores, sizeof scores, "%s %s%s %d", seat > 0 ? "," : "",
                    view->setup.names[seat], view->presence[seat] == PRESENCE_AWAY ? " (away)" : "",
                    game->scores[seat]);
    tell("Score:%s. %s left after %d turn%s and %s.", scores,
         words_sets(view, game->sets_left).text, game->turns, text_plural(game->turns),
         words_time(view_time(view, now)).text);
    if (!game->over && game->seats > 1)
        tell("Next to pick: %s.", view->setup.names[game->seat]);
}

static void tell_cards(const struct view *view, struct turn turn, const char *when,
                       const char *verb)
{
    char cards[LINE_SIZE] = "";

    for (int i = turn.first; i < turn.end; i++) {
        int place = view->picks[i].event.place;
        text_append(cards, sizeof cards, "%s %s at %s", i > turn.first ? "," : "",
                    view->faces[place], grid_name(view->grid, place).text);
    }
    tell("%s, %s %s%s.", when, view->setup.names[view->picks[turn.first].seat], verb, cards);
}

void tell_last(const struct view *view)
{
    struct turn last = view_turn_before(view, view->pick_count);

    if (last.end == 0)
        tell("No turn has ended yet.");
    else
        tell_cards(view, last, "Last turn",
                   view->picks[last.end - 1].event.outcome == OUTCOME_MATCHED ? "took"
                                                                              : "missed with");
    if (view->game.held > 0)
        tell_cards(view, view_open_turn(view), "This turn", "has turned");
}

void tell_help(const struct view *view)
{
    tell("Turn %s to take them and play again.", words_goal(&view->setup.rules).text);
    tell("The first card that does not fit ends the turn.");
    tell("%s", view->setup.seats > 1 ? "Whoever takes the most is the winner."
                                     : "Play for the fewest turns.");
    tell("Type a place, row then letter, such as 1a. Several can share a line.");
    tell("Type board for the places that still hold cards, score for the scores,");
    tell("last for the last turn's cards, new for a new deal, or quit to leave.");
}

void tell_end(const struct view *view)
{
    tell("%s.", words_result(view).text);
    if (view->setup.seats == 1)
        tell("%s, the mean for a perfect memory.", words_par(view).text);
    else if (view->game.sets_left > 0)
        tell("Every player passed, so the scores stand.");
    for (int seat = 0; seat < view->setup.seats; seat++) {
        int slips = view->review.slips[seat];
        int lucky = view->review.lucky[seat];
        tell("Review of %s: %s, %d slip%s, %d lucky match%s.", view->setup.names[seat],
             words_sets(view, view->game.scores[seat]).text, slips, text_plural(slips), lucky,
             lucky == 1 ? "" : "es");
    }
    if (view->setup.seats > 1)
        tell("It took %d turn%s and %s.", view->game.turns, text_plural(view->game.turns),
             words_time(view_time(view, 0)).text);
    tell("The deal was seed %" PRIu64 ". Type new for a rematch, or quit.", view->seed);
}

void tell_standing(const struct view *view, const struct standing *standing)
{
    const struct record *record = &standing->record;
    struct phrase verdict = words_standing(view, standing);

    if (*verdict.text)
        tell("%s", verdict.text);
    for (int rank = 0; view->setup.seats == 1 && rank < record->best_count; rank++)
        tell("Best %s", words_best(record, rank).text);
    for (enum level level = LEVEL_EASY; view->setup.seats > 1 && level < LEVEL_COUNT; level++)
        if (record_games_against(record, level) > 0)
            tell("%s.", words_versus(record, level).text);
}
