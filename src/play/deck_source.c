#include "concentration/play/deck_source.h"

#include "concentration/store/deck_settings.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const struct deck *deck_source_open(struct deck_source *source, const char *name,
                                    const struct deck_settings *asked, struct fault *fault)
{
    struct library *library = &source->library;
    struct deck_settings kept = {.set_size = asked->set_size};
    char full_name[DECK_NAME_SIZE];
    if (library_is_built_in(name))
        return library_open(library, name, asked, fault);

    library_name_of(name, full_name);
    int columns = deck_settings_find(full_name, &kept);
    bool known = columns > 0;
    bool changed = asked->header || *asked->separator || *asked->columns;
    kept.header = asked->header ? asked->header : kept.header;
    if (*asked->separator)
        memcpy(kept.separator, asked->separator, sizeof kept.separator);
    if (*asked->separator || *asked->columns)
        memcpy(kept.columns, asked->columns, sizeof kept.columns);

    const struct deck *deck = library_open(library, name, &kept, fault);
    /* What was chosen for a file of another shape no longer holds. */
    if (known && (!deck || (library->reading.column_count != columns && !*asked->separator))) {
        known = false;
        kept = *asked;
        deck = library_open(library, name, &kept, fault);
    }
    if (deck) {
        source->settings = kept;
        source->known = known || !library_is_there(name) || library_is_folder(name);
        source->changed = changed;
    }
    return deck;
}

static struct path expand(const char *name)
{
    const char *home = getenv("HOME");
    bool at_home = home && strncmp(name, "~/", 2) == 0;
    struct path path = {""};
    text_append(path.text, sizeof path.text, "%s%s", at_home ? home : "", name + at_home);
    return path;
}

const struct deck *deck_source_reopen(struct deck_source *source, const char *name, int set_size,
                                      struct fault *fault)
{
    struct path path = expand(name);
    if (library_holds(&source->library, name, set_size))
        return &source->library.file;
    if (library_is_built_in(name) || (!source->built_in_only && library_is_there(path.text)))
        return deck_source_open(source, path.text, &(struct deck_settings){.set_size = set_size},
                                fault);
    fault_set(fault, _("There is no deck %s."), name);
    return NULL;
}

void deck_source_keep(struct deck_source *source)
{
    if (library_is_there(source->library.file.name))
        deck_settings_keep(source->library.file.name, &source->settings,
                           source->library.reading.column_count);
    source->known = true;
    source->changed = false;
}

struct completion {
    const char *start;
    char common[DECK_NAME_SIZE];
    int count;
    struct phrase list;
};

static void consider(struct completion *completion, const char *name)
{
    size_t same = 0;
    if (strncmp(name, completion->start, strlen(completion->start)) != 0 ||
        (*name == '.' && *completion->start != '.'))
        return;
    if (completion->count++ == 0)
        text_copy(completion->common, sizeof completion->common, name);
    while (name[same] && name[same] == completion->common[same])
        same++;
    while ((name[same] & 0xC0) == 0x80 && same > 0)
        same--;
    completion->common[same] = '\0';
    if (strlen(completion->list.text) < 100)
        text_append(completion->list.text, sizeof completion->list.text, "%.60s  ", name);
}

void deck_source_complete(const struct deck_source *source, char name[DECK_NAME_SIZE],
                          struct fault *candidates)
{
    char *start = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    struct completion completion = {.start = start};
    struct path folder = expand(name);
    struct stat status;

    folder.text[strlen(folder.text) - strlen(start)] = '\0';
    for (int i = 0; start == name && i < BUILT_IN_DECKS; i++)
        consider(&completion, library_names[i]);
    DIR *entries = source->built_in_only ? NULL : opendir(*folder.text ? folder.text : ".");
    for (const struct dirent *entry = NULL; entries && (entry = readdir(entries));)
        consider(&completion, entry->d_name);
    if (entries)
        closedir(entries);

    if (completion.count > 0)
        text_copy(start, DECK_NAME_SIZE - (size_t)(start - name), completion.common);
    if (!source->built_in_only && completion.count == 1 && stat(expand(name).text, &status) == 0 &&
        S_ISDIR(status.st_mode))
        text_append(name, DECK_NAME_SIZE, "/");
    fault_set(candidates, "%s",
              completion.count == 0  ? _("No file starts like that.")
              : completion.count > 1 ? completion.list.text
                                     : "");
}

static bool can_show(const char *face, struct fault *fault)
{
    if (text_is_showable(face))
        return true;
    if (text_is_utf8())
        return fault_set(
            fault,
            _("this system's locale cannot show the deck: it does not know a character in \"%s\""),
            face);
    return fault_set(fault,
                     _("this locale cannot show the deck, which needs UTF-8; try LC_ALL=C.UTF-8"));
}

bool deck_source_can_show_faces(const struct face faces[], int count, struct fault *fault)
{
    for (int place = 0; place < count; place++)
        if (!can_show(faces[place].text, fault))
            return false;
    return true;
}

bool deck_source_can_show(const struct deck *deck, struct fault *fault)
{
    for (int face = 0; face < deck->sets * deck->width; face++)
        if (!can_show(deck->faces[face], fault))
            return false;
    return true;
}
