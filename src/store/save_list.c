#include "concentration/store/save_list.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "concentration/store/save.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { TURNS_WORTH_FINISHING = 3, LATEST_GAMES = 8 };

static int latest_first(const void *a, const void *b)
{
    const struct saved_game *one = a;
    const struct saved_game *other = b;

    if (one->modified != other->modified)
        return one->modified > other->modified ? -1 : 1;
    return strcmp(other->name, one->name);
}

static void read_list(struct save_list *list, const char *suffix)
{

    *list = (struct save_list){0};
    DIR *folder = files_state_path(SAVE_FOLDER, &list->folder, &(struct fault){0})
                      ? opendir(list->folder.text)
                      : NULL;
    if (!folder)
        return;

    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        struct stat status;
        if (!dot || strcmp(dot, suffix) != 0 || strlen(entry->d_name) >= sizeof list->games->name ||
            fstatat(dirfd(folder), entry->d_name, &status, 0) != 0 || save_is_own(&status))
            continue;
        list->games = alloc_extend(list->games, list->count, sizeof *list->games);
        struct saved_game *game = &list->games[list->count++];
        text_copy(game->name, sizeof game->name, entry->d_name);
        game->modified = system_modified(&status);
    }
    closedir(folder);
    list->summaries = alloc_array((size_t)list->count, sizeof *list->summaries);
    if (list->count > 0)
        qsort(list->games, (size_t)list->count, sizeof *list->games, latest_first);
}

void save_list_read(struct save_list *list)
{
    read_list(list, SAVE_SUFFIX);
}

void save_list_read_finished(struct save_list *list)
{
    read_list(list, FINISHED_SUFFIX);
}

struct path save_list_path(const struct save_list *list, int index)
{
    struct path path = list->folder;

    text_append(path.text, sizeof path.text, "%s", list->games[index].name);
    return path;
}

const struct summary *save_list_summary(struct save_list *list, int index)
{
    struct summary *summary = &list->summaries[index];
    struct path path = save_list_path(list, index);
    bool in_play = false;
    if (summary->state != SUMMARY_UNREAD)
        return summary;

    struct dealer *dealer = save_glance(&path, &in_play, &summary->fault);
    text_clean(summary->file, sizeof summary->file, list->games[index].name);
    summary->modified = (time_t)(list->games[index].modified / 1000000000);
    summary->state = !dealer ? SUMMARY_UNREADABLE : in_play ? SUMMARY_IN_PLAY : SUMMARY_WAITING;
    if (dealer) {
        const struct view *view = &dealer->view;
        const struct way *way = way_of(&view->setup);
        summary->setup = view->setup;
        summary->table = dealer->table;
        summary->seed = dealer->seed;
        memcpy(summary->scores, view->game.scores, sizeof summary->scores);
        summary->turns = view->game.turns;
        summary->picks = view->pick_count;
        summary->has_cleared_board = way->size_cleared && way->size_cleared(view) > 0;
    }
    dealer_free(dealer);
    return summary;
}

void save_list_free(struct save_list *list)
{
    free(list->games);
    free(list->summaries);
    *list = (struct save_list){0};
}

bool save_list_any_waiting(void)
{
    struct save_list list;
    bool waiting = false;

    save_list_read(&list);
    for (int i = 0; !waiting && i < smaller(list.count, LATEST_GAMES); i++) {
        const struct summary *game = save_list_summary(&list, i);
        waiting = game->state == SUMMARY_WAITING &&
                  (game->turns >= TURNS_WORTH_FINISHING || game->has_cleared_board);
    }
    save_list_free(&list);
    return waiting;
}
