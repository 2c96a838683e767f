#include "concentration/front/words.h"

#include <stdarg.h>
#include <stdio.h>

struct phrase words_format(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase words_time(millis time)
{
    long long seconds = time / 1000;

    if (seconds < 3600)
        return words_format("%lld:%02lld", seconds / 60, seconds % 60);
    return words_format("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

struct phrase words_sets(const struct view *view, int count)
{
    return words_format("%d %s%s", count, rules_set_noun(view->game.set_size), text_plural(count));
}

struct phrase words_goal(const struct rules *rules)
{
    static const char *const counts[] = {"two", "three", "four"};
    static const char *const likenesses[MATCH_COUNT] = {"that are the same", "of the same rank",
                                                        "of the same rank and colour"};

    return words_format("%s cards %s", counts[rules->set_size - MIN_SET_SIZE],
                        rules->kind == DECK_TEXT ? "that belong together"
                                                 : likenesses[rules->match]);
}

struct phrase words_refusal(const struct view *view, enum refusal refusal, int place)
{
    switch (refusal) {
    case REFUSAL_OVER:
        return words_format("This game has ended.");
    case REFUSAL_NOT_STARTED:
        return words_format("The game starts when everyone has joined.");
    case REFUSAL_OUT_OF_TURN:
        return words_format("Not your turn: wait for %s.", view->setup.names[view->game.seat]);
    case REFUSAL_EMPTY:
        return words_format("There is no card left at %s.", grid_name(view->grid, place).text);
    case REFUSAL_HELD:
        return words_format("The card at %s is already face up.",
                            grid_name(view->grid, place).text);
    default:
        return words_format("There is no such place.");
    }
}

struct phrase words_no_such_place(const struct view *view, const char *typed)
{
    return words_format("There is no place %s; they run from 1a to %s.", typed,
                        grid_name(view->grid, view->grid.cards - 1).text);
}

struct phrase words_result(const struct view *view)
{
    const struct game *game = &view->game;
    int first = 0;
    int second = 0;

    if (game->seats == 1)
        return words_format("Game over: %d turn%s in %s", game->turns, text_plural(game->turns),
                            words_time(view_time(view, 0)).text);
    while (game_result(game, first) == RESULT_LOSS)
        first++;
    if (game_result(game, first) == RESULT_DRAW)
        return words_format("Game over: a tie at %s", words_sets(view, game->scores[first]).text);
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != first)
            second = larger(second, game->scores[seat]);
    return words_format("Game over: %s wins, %d to %d", view->setup.names[first],
                        game->scores[first], second);
}

struct phrase words_par(const struct view *view)
{
    int tenths = (int)(10 * view->par + 0.5);
    int over = 10 * view->game.turns - tenths;
    int size = over < 0 ? -over : over;

    if (over == 0)
        return words_format("Level with par of %d.%d", tenths / 10, tenths % 10);
    return words_format("%d.%d %s par of %d.%d", size / 10, size % 10, over < 0 ? "under" : "over",
                        tenths / 10, tenths % 10);
}

struct phrase words_standing(const struct view *view, const struct standing *standing)
{
    if (!standing->counted)
        return words_format("A known deal sets no record.");
    if (view->game.seats > 1 || standing->rank == NO_RANK)
        return (struct phrase){""};
    if (standing->rank == 0)
        return words_format("A new record!");
    return words_format("Number %d among the best games.", standing->rank + 1);
}

struct phrase words_best(const struct record *record, int rank)
{
    const struct best_game *game = &record->best[rank];

    return words_format("%d. %3d turn%-1s %5s  %s  %s", rank + 1, game->turns,
                        text_plural(game->turns), words_time(game->time).text, game->date,
                        game->name);
}

struct phrase words_versus(const struct record *record, enum level level)
{
    const int *results = record->versus[level];

    return words_format("Against %s: %d won, %d drawn, %d lost", level_names[level],
                        results[RESULT_WIN], results[RESULT_DRAW], results[RESULT_LOSS]);
}
