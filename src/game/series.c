#include "concentration/game/series.h"

#include <string.h>

struct series series_with(const struct view *view)
{
    struct series series = view->setup.series;
    if (!view->game.over || view->setup.seats == 1)
        return series;
    series.games++;
    for (int seat = 0; seat < view->setup.seats; seat++)
        series.wins[seat] += game_result(&view->game, seat) == RESULT_WIN;
    return series;
}

struct series series_for(const struct setup *next, const struct view *view)
{
    bool same = next->seats == view->setup.seats;
    for (int seat = 0; same && seat < next->seats; seat++)
        same = next->levels[seat] == view->setup.levels[seat] &&
               strcmp(next->names[seat], view->setup.names[seat]) == 0;
    return same ? series_with(view) : (struct series){0};
}
