#include "concentration/ui/scene.h"

#include "concentration/game/nudge.h"

int scene_seat(const struct scene *scene)
{
    const struct view *view = scene->view;

    if (scene->role != ROLE_LOCAL)
        return scene->seat;
    return view->setup.levels[view->game.seat] == LEVEL_PERSON ? view->game.seat : NO_SEAT;
}

millis scene_patience_ends(const struct scene *scene, millis now)
{
    const struct view *view = scene->view;
    bool waits = scene->served && scene->seat != NO_SEAT && scene->seat != view->game.seat &&
                 !view->game.over && !view_is_waiting(view) && !view_awaits_computer(view);
    return waits ? now + scene->patience - view_wait(view, now) : NEVER;
}

const char *scene_describe_server(const struct scene *scene)
{
    if (scene->lobby)
        return _("In the lobby, Enter plays whoever is waiting, or waits for someone. You can also "
                 "join a table, watch a game, or play alone.");
    if (!scene->served || scene->role != ROLE_GUEST)
        return "";
    return scene->seat == NO_SEAT
               ? _("You are watching.")
               : _("If you leave, your seat is kept. Whoever is kept waiting for a minute may hand "
                   "that seat to a computer.");
}

bool scene_offers_even(const struct scene *scene)
{
    bool deals = scene->role != ROLE_GUEST || (scene->served && scene->seat != NO_SEAT);
    return deals && nudge_even_out(scene->view, &(struct setup){0});
}
