#include "concentration/play/storage.h"

#include "concentration/base/system.h"
#include "concentration/computer/study.h"
#include "concentration/store/history.h"
#include "concentration/store/record_file.h"
#include "concentration/store/save_list.h"

/* Every file is tried, even after one has failed. */
static bool enter_result(struct house *house, struct play *play, int day, struct fault *fault)
{
    const struct view *view = &play->dealer->view;
    const struct way *way = way_of(&view->setup);
    bool tried_before = play->record == RECORD_FAILED || view->replayed > 0;
    bool has_par = view->setup.seats == 1 && way->in_history;
    struct finished_game game = {view, play->save.id, day,
                                 play->dealer->fresh && !setup_has_nudges(&view->setup),
                                 has_par ? study_par(&view->setup.rules, &house->solver) : 0};
    struct fault of_history;
    bool listed = !way->in_history || history_add(&game, tried_before, &of_history);
    bool ranked = !way->at_end || way->at_end(house, play, fault);

    if (ranked && record_is_kept_for(&view->setup))
        ranked = play->has_standing = record_file_enter(&game, &play->standing, fault);
    return ranked && (listed || fault_set(fault, "%s", of_history.text));
}

static void record(struct house *house, struct play *play, int day)
{
    struct fault fault = {""};
    bool saved = save_update(&play->save, play->dealer, house->now, &(struct fault){0});
    if (saved)
        save_mark_finished(&play->save);

    bool entered = enter_result(house, play, day, &fault);
    play->record = entered ? RECORD_DONE : RECORD_FAILED;
    play->at_risk = !entered && !saved;
    if (entered)
        save_remove(&play->save);
    if (*fault.text)
        fault_set(&play->notice, entered ? "%s" : _("Cannot keep the record: %s"), fault.text);
}

static void save(struct house *house, struct play *play)
{
    bool was_at_risk = play->at_risk;
    struct fault fault;

    save_sync(&play->save, house->now);
    play->at_risk = !save_update(&play->save, play->dealer, house->now, &fault);
    if (play->at_risk && !was_at_risk)
        fault_set(&play->notice, _("Cannot save this game: %s"), fault.text);
    else if (was_at_risk && !play->at_risk)
        fault_set(&play->notice, _("The game is saved again."));
}

/* A script saves no pick, but a saved deal that it has looked into can set no record. */
static void follow_script(struct house *house, struct play *play)
{
    struct dealer *dealer = play->dealer;
    const struct way *way = way_of(&dealer->view.setup);
    if (play->save.fd >= 0 && dealer->fresh && dealer->view.pick_count > play->save.picks)
        dealer->fresh = !save_mark_known(&play->save);
    if (dealer->view.game.over && way->at_end)
        way->at_end(house, play, &(struct fault){0});
}

/* The last pick is written first, so that a save that cannot be deleted cannot be played on. */
static void remove_finished(const struct house *house, struct play *play)
{
    if (play->save.fd >= 0)
        save_update(&play->save, play->dealer, house->now, &(struct fault){0});
    save_remove(&play->save);
}

void storage_update(struct house *house, struct play *play)
{
    const struct view *view = &play->dealer->view;
    if (play->record != RECORD_NOT_DUE || !way_of(&view->setup)->saved)
        return;
    if (!house->keeps_files)
        follow_script(house, play);
    else if (view->game.over && !view_goes_on(view) && !house->only_deals)
        record(house, play, system_today());
    else if (view->game.over && house->only_deals)
        remove_finished(house, play);
    else if (view_is_waiting(view))
        save_remove(&play->save);
    /* A full table, or a series, is worth keeping even before the first pick. */
    else if (view_has_progress(view) || play->dealer->table.name[0] || view->setup.series.games > 0)
        save(house, play);
}

static enum fate store_for_good(struct house *house, struct play *play)
{
    storage_update(house, play);
    if (play->record == RECORD_FAILED)
        record(house, play, system_today());
    bool has_file = house->keeps_files && play->save.fd >= 0;
    if ((has_file && !save_close(&play->save, &play->dealer->view, house->now)) || play->at_risk)
        return FATE_LOST;
    if (!has_file)
        return FATE_NOTHING_TO_KEEP;
    return play->record == RECORD_FAILED ? FATE_RESULT_WAITS : FATE_SAVED;
}

enum fate storage_put_away(struct house *house, struct play *play, struct play *next)
{
    enum fate fate = FATE_NOTHING_TO_KEEP;
    if (next && next->save.fd < 0 && view_has_progress(&next->dealer->view)) {
        /* The next board of a run takes over the file, so that the run is never without one. */
        next->save = play->save;
        next->save.outdated = true;
        play->save = NO_SAVE;
    } else if (next && house->keeps_files && !view_has_progress(&play->dealer->view)) {
        save_remove(&play->save);
    } else {
        fate = store_for_good(house, play);
    }
    play_free(house, play);
    return fate;
}

void storage_catch_up(void)
{
    struct house house = {.keeps_files = true};
    struct save_list list;
    struct path state;
    if (!files_state_path("", &state, &(struct fault){0}))
        return;
    save_list_read_finished(&list);
    files_sweep_drafts(&state);
    files_sweep_drafts(&list.folder);
    for (int i = list.count - 1; i >= 0; i--) {
        struct path path = save_list_path(&list, i);
        struct play *play = play_load(&house, &path, &(struct fault){0});
        if (play && play->dealer->view.game.over)
            record(&house, play, system_day_of(list.games[i].modified / 1000000000));
        play_free(&house, play);
    }
    save_list_free(&list);
    solver_free(&house.solver);
}
