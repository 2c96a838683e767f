#include "concentration/ui/scene.h"

int scene_seat(const struct scene *scene)
{
    const struct view *view = scene->view;

    if (scene->role != ROLE_LOCAL)
        return scene->seat;
    return view->setup.levels[view->game.seat] == LEVEL_PERSON ? view->game.seat : NO_SEAT;
}
