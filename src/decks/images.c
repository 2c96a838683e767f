#include "concentration/decks/images.h"

#include "concentration/base/alloc.h"
#include "concentration/decks/word_list.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool images_is_name(const char *name)
{
    static const char *const endings[] = {".jpg", ".jpeg", ".png",  ".gif",  ".webp",
                                          ".svg", ".tif",  ".tiff", ".avif", ".heic",
                                          ".jxl", ".bmp",  ".qoi"};
    const char *ending = strrchr(name, '.');
    if (!ending || !ending[1] || ending == name || ending[-1] == '/')
        return false;
    for (int i = 0; i < LENGTH(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return *name != '/' && strlen(name) < IMAGE_NAME_SIZE && !strpbrk(name, "\r\n");
    return false;
}

struct path images_folder(const char *deck)
{
    struct path folder = {""};
    struct stat status;
    char *absolute = realpath(deck, NULL);
    if (absolute && stat(absolute, &status) == 0) {
        if (!S_ISDIR(status.st_mode))
            *strrchr(absolute, '/') = '\0';
        snprintf(folder.text, sizeof folder.text, "%s/", absolute);
    }
    free(absolute);
    return folder;
}

struct path images_path(const struct path *folder, const char *image)
{
    struct path path = *folder;

    text_append(path.text, sizeof path.text, "%s", image);
    return path;
}

bool images_exists(const struct path *folder, const char *image)
{
    struct stat status;

    return *folder->text && stat(images_path(folder, image).text, &status) == 0 &&
           S_ISREG(status.st_mode);
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* Adds each name with its NUL, and stops one past the limit. */
static int list_images(DIR *entries, const struct path *folder, struct buffer *names)
{
    int count = 0;
    for (const struct dirent *entry = NULL; count <= MAX_DECK_SETS && (entry = readdir(entries));) {
        if (*entry->d_name != '.' && images_is_name(entry->d_name) &&
            (entry->d_type == DT_REG || images_exists(folder, entry->d_name))) {
            buffer_add(names, entry->d_name, strlen(entry->d_name) + 1);
            count++;
        }
    }
    return count;
}

/* The names are sorted, so that a seed gives the same deal on every machine. */
static void fill_deck(struct deck *deck, const char *names, int count)
{
    const char **sorted = alloc_array((size_t)count, sizeof *sorted);
    struct buffer storage = {0};
    for (int i = 0; i < count; i++, names += strlen(names) + 1)
        sorted[i] = names;
    qsort(sorted, (size_t)count, sizeof *sorted, compare_names);
    for (int i = 0; i < count; i++) {
        char face[FACE_SIZE];
        face_name_image(sorted[i], face);
        buffer_add(&storage, face, strlen(face) + 1);
        buffer_add(&storage, sorted[i], strlen(sorted[i]) + 1);
    }
    free(sorted);
    deck->sets = count;
    deck->width = 1;
    deck_adopt(deck, storage.bytes);
}

bool images_read_folder(struct deck *deck, const char *path, struct fault *fault)
{
    struct path folder = images_folder(path);
    struct buffer names = {0};
    DIR *entries = opendir(path);
    if (!entries)
        return files_fail(path, fault);
    int count = list_images(entries, &folder, &names);
    closedir(entries);
    if (count == 0)
        fault_set(fault,
                  _("%s: the folder has no images, such as .jpg or .png; those in its subfolders "
                    "do not count"),
                  path);
    else if (count > MAX_DECK_SETS)
        fault_set(fault, _("%s: the folder has more images than the limit of %d"), path,
                  MAX_DECK_SETS);
    else
        fill_deck(deck, names.bytes, count);
    buffer_free(&names);
    return deck->sets > 0;
}
