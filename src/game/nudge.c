#include "concentration/game/nudge.h"

#include <string.h>

int nudge_left(const struct view *view, int seat)
{
    int left = view->setup.nudges[seat];
    for (int i = 0; i < view->nudge_count; i++)
        left -= view->picks[view->nudges[i] - 1].seat == seat;
    return left;
}

bool nudge_is_showing(const struct view *view)
{
    return view->nudge_count > 0 && view->game.held > 0 &&
           view->nudges[view->nudge_count - 1] > view->pick_count - view->game.held;
}

static bool is_known_match(const struct view *view, int place)
{
    int seen_at = view->game.memory.seen_at[place];
    return seen_at > 0 && view->game.places[place] == PLACE_DOWN &&
           view->picks[seen_at - 1].key == view->game.held_key;
}

bool nudge_points_at(const struct view *view, int place)
{
    return nudge_is_showing(view) && is_known_match(view, place);
}

static bool can_spend(const struct view *view)
{
    const struct game *game = &view->game;
    return game->held > 0 && game->memory.known[game->held_key] >= game->set_size &&
           nudge_left(view, game->seat) > 0 && !nudge_is_showing(view);
}

/* Where several sets share a key, an unseen card might match as well. It is held back all the same,
 * since to let only the right ones through would betray the others. */
bool nudge_holds_back(const struct view *view, int place)
{
    return view->setup.levels[view->game.seat] == LEVEL_PERSON &&
           (can_spend(view) || nudge_is_showing(view)) && !is_known_match(view, place);
}

bool nudge_spend(struct view *view)
{
    if (!can_spend(view))
        return false;
    view->nudges[view->nudge_count++] = view->pick_count;
    return true;
}

/* Each seat gains half of what it was behind. What all would then have is taken from each. */
bool nudge_even_out(const struct view *view, struct setup *next)
{
    const struct setup *setup = &view->setup;
    const int *scores = view->game.scores;
    int most = nudge_most_to_even(&setup->rules);
    int wanted[MAX_SEATS];
    int top = 0;
    int margin = 0;
    int shared = MAX_NUDGES;

    for (int seat = 0; seat < setup->seats; seat++)
        top = larger(top, scores[seat]);
    for (int seat = 0; seat < setup->seats; seat++) {
        wanted[seat] = setup->nudges[seat] + (top - scores[seat]) / 2;
        margin = larger(margin, top - scores[seat]);
        shared = smaller(shared, wanted[seat]);
    }
    for (int seat = 0; seat < setup->seats; seat++)
        next->nudges[seat] = setup->levels[seat] == LEVEL_PERSON
                                 ? smaller(wanted[seat] - shared, larger(most, setup->nudges[seat]))
                                 : 0;
    next->evened = true;
    bool lopsided = 3 * margin >= setup->rules.sets &&
                    memcmp(next->nudges, setup->nudges, sizeof next->nudges) != 0;
    return view->game.over && setup->seats > 1 && (lopsided || setup->evened);
}
