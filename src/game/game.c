#include "concentration/game/game.h"

void game_start(struct game *game, const struct rules *rules, int seats, int opener)
{
    *game = (struct game){
        .cards = rules_cards(rules),
        .set_size = rules->set_size,
        .keys = rules_keys(rules),
        .seats = seats,
        .seat = opener,
        .sets_left = rules->sets,
    };
}

enum refusal game_check(const struct game *game, int seat, int place)
{
    if (game->over)
        return REFUSAL_OVER;
    if (seat != game->seat)
        return REFUSAL_OUT_OF_TURN;
    if (place < 0 || place >= game->cards)
        return REFUSAL_NO_PLACE;
    if (game->places[place] == PLACE_EMPTY)
        return REFUSAL_EMPTY;
    return game->places[place] == PLACE_HELD ? REFUSAL_HELD : REFUSAL_NONE;
}

void game_stop(struct game *game)
{
    game->over = true;
}

enum result game_result(const struct game *game, int seat)
{
    int best_other = -1;

    for (int other = 0; other < game->seats; other++)
        if (other != seat)
            best_other = larger(best_other, game->scores[other]);
    if (game->scores[seat] == best_other)
        return RESULT_DRAW;
    return game->scores[seat] > best_other ? RESULT_WIN : RESULT_LOSS;
}
