#include "concentration/store/save_list.h"

#include "concentration/base/alloc.h"
#include "concentration/base/system.h"
#include "concentration/store/save.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { TURNS_WORTH_FINISHING = 3 };

static DIR *open_folder(struct path *path)
{
    struct fault unused;

    return files_state_path(SAVE_FOLDER, path, &unused) ? opendir(path->text) : NULL;
}

static const char *next_save(DIR *folder, const char *suffix)
{
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (dot && strcmp(dot, suffix) == 0 &&
            strlen(entry->d_name) < sizeof((struct saved_game){0}.name))
            return entry->d_name;
    }
    return NULL;
}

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
    size_t room = 0;

    *list = (struct save_list){0};
    DIR *folder = open_folder(&list->folder);
    if (!folder)
        return;
    for (const char *name = NULL; (name = next_save(folder, suffix));) {
        struct stat status;
        if (fstatat(dirfd(folder), name, &status, 0) != 0 || save_is_own(&status))
            continue;
        list->games = alloc_grow(list->games, &room, (size_t)list->count + 1, sizeof *list->games);
        struct saved_game *game = &list->games[list->count++];
        text_copy(game->name, sizeof game->name, name);
        game->modified = system_modified(&status);
    }
    closedir(folder);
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

static void summarise(const struct save_list *list, int index, struct summary *summary)
{
    struct path path = save_list_path(list, index);
    bool in_play = false;
    struct dealer *dealer = save_glance(&path, &in_play, &summary->fault);
    text_clean(summary->file, sizeof summary->file, list->games[index].name);
    summary->modified = (time_t)(list->games[index].modified / 1000000000);
    summary->state = !dealer ? SUMMARY_UNREADABLE : in_play ? SUMMARY_IN_PLAY : SUMMARY_WAITING;
    if (dealer) {
        summary->setup = dealer->view.setup;
        summary->turns = dealer->view.game.turns;
        memcpy(summary->scores, dealer->view.game.scores, sizeof summary->scores);
        text_copy(summary->table, sizeof summary->table, dealer->table.name);
    }
    dealer_free(dealer);
}

void save_list_summarise(struct save_list *list, int index)
{
    struct summaries *summaries = &list->summaries;
    if (!summaries->items)
        *summaries = (struct summaries){alloc_array((size_t)list->count, sizeof *summaries->items),
                                        list->count};
    for (int i = larger(index - SUMMARIES_NEARBY, 0);
         i < smaller(index + SUMMARIES_NEARBY + 1, list->count); i++)
        if (summaries->items[i].state == SUMMARY_UNREAD)
            summarise(list, i, &summaries->items[i]);
}

void save_list_free(struct save_list *list)
{
    free(list->games);
    free(list->summaries.items);
    *list = (struct save_list){0};
}

static bool is_worth_finishing(const struct view *view)
{
    const struct way *way = way_of(&view->setup);
    return view->game.turns >= TURNS_WORTH_FINISHING ||
           (way->size_cleared && way->size_cleared(view) > 0);
}

bool save_list_any_waiting(void)
{
    struct save_list list;
    bool waiting = false;

    save_list_read(&list);
    for (int i = 0; !waiting && i < smaller(list.count, SUMMARIES_NEARBY); i++) {
        struct path path = save_list_path(&list, i);
        bool in_play = false;
        struct dealer *dealer = save_glance(&path, &in_play, &(struct fault){0});
        waiting = dealer && !in_play && is_worth_finishing(&dealer->view);
        dealer_free(dealer);
    }
    save_list_free(&list);
    return waiting;
}
