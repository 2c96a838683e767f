#include "net/feed.h"

#include "concentration/game/notation.h"
#include "net/link.h"

#include <inttypes.h>

static void write_header(const struct view *view, int seat, struct buffer *out)
{
    struct setup setup = view->setup;
    struct phrase title = rules_deck_title(setup.rules.deck);

    /* Where the host keeps its files is no guest's business. */
    text_copy(setup.rules.deck, sizeof setup.rules.deck, *title.text ? title.text : "?");
    buffer_format(out, "game %d %d\n", seat + 1, view->widest);
    notation_write_setup(out, &setup);
}

void feed_update(struct feed *feed, const struct view *view, int seat, millis now,
                 struct buffer *out)
{
    /* When a computer has taken a seat, the game is told anew. */
    if (feed->people != setup_count(&view->setup, LEVEL_PERSON))
        *feed = (struct feed){.people = setup_count(&view->setup, LEVEL_PERSON)};
    if (!feed->begun)
        write_header(view, seat, out);
    if (feed->series_games != view->setup.series.games)
        notation_write_series(out, &view->setup);
    feed->series_games = view->setup.series.games;
    for (int other = 0; other < view->setup.seats; other++) {
        if (feed->presence[other] != view->presence[other])
            buffer_format(out, "player %d %s %s\n", other + 1,
                          presence_words[view->presence[other]], view->setup.names[other]);
        feed->presence[other] = view->presence[other];
    }
    for (;; feed->picks++) {
        for (; view_has_nudge_before(view, feed->picks, feed->nudges); feed->nudges++)
            buffer_format(out, "nudge\n");
        if (feed->picks == view->pick_count)
            break;
        const struct pick *pick = &view->picks[feed->picks];
        buffer_format(out, "turned %" PRId64 " ", pick->time);
        notation_write_card(out, view->grid, pick->place, pick->key, &view->faces[pick->place]);
    }
    if (feed->unsaved != view->unsaved)
        buffer_format(out, view->unsaved ? "unsaved\n" : "saved\n");
    feed->unsaved = view->unsaved;
    if (view->seed_shown && !feed->ended)
        buffer_format(out, "over %" PRIu64 "\n", view->seed);
    if (!feed->begun)
        buffer_format(out, "ready %" PRId64 "\n", view_time(view, now));
    feed->begun = true;
    feed->ended = view->seed_shown;
}
