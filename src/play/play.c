#include "concentration/play/play.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "concentration/computer/computer.h"

#include <stdlib.h>

static struct play *wrap(struct dealer *dealer, struct save save)
{
    struct play *play = alloc_array(1, sizeof *play);
    play->dealer = dealer;
    play->leader = way_of(&dealer->view.setup);
    play->save = save;
    return play;
}

struct play *play_open(struct house *house, const struct request *request, const struct deal *deal,
                       uint64_t seed)
{
    return wrap(dealer_open(&request->setup, deal, seed, &request->table, house->now), NO_SAVE);
}

struct play *play_deal(struct house *house, const struct request *request, struct fault *fault)
{
    struct request fitted = *request;
    struct rules *rules = &fitted.setup.rules;
    const struct deck *deck = deck_source_reopen(house->decks, rules->deck, rules->set_size, fault);
    /* A guest could search a small range for the deal. */
    uint64_t seed = request->seed            ? *request->seed
                    : request->table.name[0] ? system_entropy()
                                             : system_entropy() % SHORT_SEEDS;
    struct deal deal;
    if (!deck)
        return NULL;

    /* A file may have changed since the game that this one follows was saved. */
    deck_fit(deck, rules);
    deck_deal(deck, rules, seed, &deal);
    struct play *play = play_open(house, &fitted, &deal, seed);
    play->dealer->fresh = !request->seed;
    return play;
}

struct play *play_load(struct house *house, const struct path *path, struct fault *fault)
{
    struct save save = NO_SAVE;
    struct dealer *dealer = save_load(path, &save, house->now, fault);
    return dealer ? wrap(dealer, save) : NULL;
}

struct play *play_start(struct house *house, const struct request *request, struct fault *fault)
{
    return way_of(&request->setup)->start(house, request, fault);
}

struct play *play_next(struct house *house, struct play *before, struct fault *fault)
{
    return before->leader->next(house, before, fault);
}

struct play *play_again(struct house *house, const struct play *before)
{
    const struct dealer *old = before->dealer;
    struct request request = {.setup = old->view.setup, .table = old->table};
    struct deal deal = old->deal;

    if (way_of(&request.setup)->face_up)
        deal_shuffle(&deal, old->view.grid.cards, system_entropy());
    request.setup.way = ORDINARY_WAY;
    struct play *play = play_open(house, &request, &deal, old->seed);
    if (before->course)
        play_join_course(play, before->leader, before->course);
    play->lesson = before->lesson;
    play->lesson.day_is_done = play->lesson.can_undo = false;
    return play;
}

void play_join_course(struct play *play, const struct way *leader, struct course *course)
{
    play->leader = leader;
    play->course = course;
    course->plays++;
}

bool play_let_computer_pick(struct house *house, struct play *play, millis delay)
{
    struct dealer *dealer = play->dealer;
    const struct game *game = &dealer->view.game;
    if (house->now < dealer_computer_due(dealer, delay))
        return false;
    int place =
        computer_choose(dealer->view.setup.levels[game->seat], dealer->seed, game, &house->solver);
    dealer_pick(dealer, game->seat, place, house->now);
    return true;
}

void play_free(struct house *house, struct play *play)
{
    if (!play)
        return;
    if (play->course && --play->course->plays == 0)
        play->leader->close_course(house, play->course);
    save_release(&play->save);
    dealer_free(play->dealer);
    free(play);
}
