#include "ways/ways.h"

#include <inttypes.h>

struct phrase ordinary_result(const struct view *view)
{
    const struct game *game = &view->game;
    int first = 0;
    int second = 0;
    if (game->seats == 1)
        return phrase_format(
            plural("Game over: %d turn in %s.", "Game over: %d turns in %s.", game->turns),
            game->turns, words_time(view_time(view, 0)).text);
    while (game_result(game, first) == RESULT_LOSS)
        first++;
    if (game_result(game, first) == RESULT_DRAW)
        return phrase_format(_("Game over: a tie at %s."),
                             words_sets(game->set_size, game->scores[first]).text);
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != first)
            second = larger(second, game->scores[seat]);
    return phrase_format(_("Game over: %s wins, %d to %d."), words_name(&view->setup, first).text,
                         game->scores[first], second);
}

static struct phrase deal(const struct view *view)
{
    return phrase_format(_("%s, seed %s."), words_rules(&view->setup.rules).text,
                         phrase_format("%" PRIu64, view->seed).text);
}

const struct way_words ordinary_words = {
    .choice = N_("a game"),
    .about = N_("Alone, with friends or against the computer."),
    .saved_game = N_("%s, %s, turn %d"),
    .rules = N_("Play for the fewest turns."),
    .result = ordinary_result,
    .deal = deal,
};
