#include "concentration/game/game.h"

void game_start(struct game *game, const struct setup *setup)
{
    *game = (struct game){
        .cards = rules_cards(&setup->rules),
        .set_size = setup->rules.set_size,
        .keys = rules_keys(&setup->rules),
        .seats = setup->seats,
        .ends_on_passes = setup_count(setup, LEVEL_MASTER) == setup->seats,
        .seat = setup->opener,
        .sets_left = setup->rules.sets,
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

static void end_turn(struct game *game, enum place_state state)
{
    while (game->held > 0)
        game->places[game->hand[--game->held]] = (uint8_t)state;
    game->turns++;
}

enum outcome game_pick(struct game *game, int place, int key)
{
    assert(!game->over && game->places[place] == PLACE_DOWN);
    if (game->memory.seen_at[place] == 0)
        game->last_gain = game->turns + 1;
    memory_note_card(&game->memory, place, key, game->set_size);

    if (game->held > 0 && key != game->held_key) {
        end_turn(game, PLACE_DOWN);
        game->seat = game->seat + 1 < game->seats ? game->seat + 1 : 0;
        game->over = game->ends_on_passes && game_passes(game) >= game->seats;
        return OUTCOME_MISSED;
    }
    game->held_key = key;
    game->hand[game->held++] = place;
    game->places[place] = PLACE_HELD;
    if (game->held < game->set_size)
        return OUTCOME_TURNED;

    end_turn(game, PLACE_EMPTY);
    memory_note_taken(&game->memory, key, game->set_size);
    game->last_gain = game->turns;
    game->scores[game->seat]++;
    game->over = --game->sets_left == 0;
    return OUTCOME_MATCHED;
}

enum result game_compare_scores(int own, int other)
{
    if (own == other)
        return RESULT_DRAW;
    return own > other ? RESULT_WIN : RESULT_LOSS;
}

enum result game_result(const struct game *game, int seat)
{
    int best_other = -1;

    for (int other = 0; other < game->seats; other++)
        if (other != seat)
            best_other = larger(best_other, game->scores[other]);
    return game_compare_scores(game->scores[seat], best_other);
}

int game_passes(const struct game *game)
{
    return game->turns - game->last_gain;
}

bool game_is_possible(const struct game *game)
{
    int sets = game->cards / game->set_size;
    int even_share = sets / game->keys * game->set_size;
    int spare_sets = sets % game->keys;
    for (int key = 0; key < MAX_KEYS; key++) {
        if (game->memory.shown[key] > (key < game->keys ? even_share + game->set_size : 0))
            return false;
        spare_sets -= game->memory.shown[key] > even_share;
    }
    return spare_sets >= 0;
}

int game_first_unseen(const struct game *game)
{
    const uint64_t *seen = game->memory.seen;
    int place = ~seen[0] ? __builtin_ctzll(~seen[0]) : 64 + __builtin_ctzll(~seen[1]);
    return place < game->cards ? place : NO_PLACE;
}

int game_find(const struct game *game, int key)
{
    int link = game->memory.newest[key];
    while (link > 0 && game->places[link - 1] != PLACE_DOWN)
        link = game->memory.older[link - 1];
    assert(link > 0);
    return link - 1;
}

int game_find_all(const struct game *game, int key, int places[MAX_CARDS])
{
    int count = 0;
    for (int link = game->memory.newest[key]; link > 0; link = game->memory.older[link - 1])
        if (game->places[link - 1] == PLACE_DOWN)
            places[count++] = link - 1;
    return count;
}
