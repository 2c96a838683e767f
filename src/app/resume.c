#include "app/resume.h"

#include <string.h>

static bool has_picks(const struct path *path)
{
    struct dealer *dealer = save_glance(path, &(bool){0}, &(struct fault){0});
    /* One that cannot be read keeps its place, to be named when it is passed over. */
    bool picked = !dealer || view_has_progress(&dealer->view);
    dealer_free(dealer);
    return picked;
}

bool resume_latest(struct session *session, struct fault *fault)
{
    struct save_list list;
    struct fault later;
    int failures = 0;

    fault_set(fault, _("there is no unfinished game to resume"));
    save_list_read(&list);
    for (int i = 0; i < 2 * list.count && !session->play; i++) {
        struct path path = save_list_path(&list, i % list.count);
        struct fault *cause = failures == 0 ? fault : &later;
        if (has_picks(&path) == (i < list.count))
            failures += !session_take_up(session, play_load(&session->house, &path, cause), cause);
    }
    if (session->play && failures > 0)
        fault_set(&session->play->notice, _("Passed over the latest game: %s."), fault->text);
    save_list_free(&list);
    return session->play != NULL;
}

static bool asks_for_no_change(const struct options *options, const struct setup *asked,
                               const struct dealer *dealer)
{
    const struct setup *saved = &dealer->view.setup;
    int people = setup_count(saved, LEVEL_PERSON);
    const bool differs[OPTION_COUNT] = {
        [OPTION_PLAYERS] = options->people != people,
        [OPTION_PAIRS] = asked->rules.sets != saved->rules.sets,
        [OPTION_SET_SIZE] = asked->rules.set_size != saved->rules.set_size,
        [OPTION_MATCH] = asked->rules.match != saved->rules.match,
        [OPTION_COMPUTER] = options->computer_count != saved->seats - people ||
                            memcmp(options->computers, saved->levels + people,
                                   (size_t)options->computer_count * sizeof *saved->levels) != 0,
        [OPTION_DECK] = strcmp(asked->rules.deck, saved->rules.deck) != 0,
        [OPTION_NUDGES] = asked->nudges[HOST_SEAT] != saved->nudges[HOST_SEAT],
        [OPTION_SEED] = options->seed != dealer->seed,
        [OPTION_NAME] = strcmp(asked->names[HOST_SEAT], saved->names[HOST_SEAT]) != 0,
        [OPTION_ALLOW] = memcmp(options->table.allowed, dealer->table.allowed,
                                sizeof dealer->table.allowed) != 0,
    };
    for (int id = 0; id < OPTION_COUNT; id++)
        if (options->given[id] && differs[id])
            return false;
    return true;
}

struct play *resume_hosted(struct house *house, const struct options *options,
                           const struct request *request, struct fault *fault)
{
    struct path path;
    struct save_list list;
    int picks = -1; /* of the game found */
    bool passed_over = false;

    save_list_read(&list);
    for (int i = 0; i < list.count && picks <= 0; i++) {
        struct path candidate = save_list_path(&list, i);
        bool in_play = false;
        struct dealer *dealer = save_glance(&candidate, &in_play, &(struct fault){0});
        if (dealer && !in_play && strcmp(dealer->table.name, options->table.name) == 0) {
            if (!asks_for_no_change(options, &request->setup, dealer)) {
                passed_over |= dealer->view.pick_count > 0;
            } else if (dealer->view.pick_count > picks) {
                picks = dealer->view.pick_count;
                path = candidate;
            }
        }
        dealer_free(dealer);
    }
    save_list_free(&list);
    struct play *play =
        picks >= 0 ? play_load(house, &path, fault) : play_start(house, request, fault);
    if (play && passed_over && picks <= 0)
        fault_set(&play->notice, _("This table's unfinished game is kept for --resume."));
    return play;
}
