#include "app/results.h"

#include "concentration/base/system.h"
#include "concentration/computer/study.h"
#include "concentration/store/daily.h"
#include "concentration/store/history.h"
#include "concentration/store/record_file.h"
#include "concentration/store/save_list.h"

bool results_enter(const struct finished_game *game, bool again, struct standing *standing,
                   struct fault *fault)
{
    const struct setup *setup = &game->view->setup;
    struct fault later;
    bool listed = setup->style == STYLE_LADDER || history_add(game, again, &later);
    bool ranked = true;

    fault->text[0] = '\0';
    if (setup->style == STYLE_DAILY && game->fresh) {
        struct daily result = daily_result(game->view);
        ranked = daily_keep(&result, fault);
    } else if (setup->style != STYLE_DAILY && record_is_kept_for(setup)) {
        ranked = record_file_enter(game, standing, fault);
    }
    return ranked && (listed || fault_set(fault, "%s", later.text));
}

static void record_file(const struct path *path, int day)
{
    struct save save = NO_SAVE;
    struct solver solver = {0};
    struct fault unused;
    struct dealer *dealer = save_load(path, &save, 0, &unused);
    if (dealer && dealer->view.game.over) {
        const struct setup *setup = &dealer->view.setup;
        struct finished_game game = {&dealer->view, save.id, day, dealer->fresh,
                                     setup->seats == 1 ? study_par(&setup->rules, &solver) : 0};
        if (results_enter(&game, true, &(struct standing){0}, &unused))
            save_remove(&save);
    }
    save_release(&save);
    solver_free(&solver);
    dealer_free(dealer);
}

void results_catch_up(void)
{
    struct save_list list;
    struct path state;
    if (!files_state_path("", &state, &(struct fault){0}))
        return;
    save_list_read_finished(&list);
    files_sweep_drafts(&state);
    files_sweep_drafts(&list.folder);
    for (int i = list.count - 1; i >= 0; i--) {
        struct path path = save_list_path(&list, i);
        record_file(&path, system_day_of(list.games[i].modified / 1000000000));
    }
    save_list_free(&list);
}
