#include "concentration/decks/images.h"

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

static int is_listed(const struct dirent *entry)
{
    return *entry->d_name != '.' && images_is_name(entry->d_name);
}

bool images_read_folder(struct deck *deck, const char *path, struct fault *fault)
{
    struct path folder = images_folder(path);
    struct buffer faces = {0};
    struct dirent **entries = NULL;
    /* The game never sets LC_COLLATE, so the order and a seed's deal are the same everywhere. */
    int count = scandir(path, &entries, is_listed, alphasort);

    for (int i = 0; i < count; free(entries[i++])) {
        const char *name = entries[i]->d_name;
        char face[FACE_SIZE];
        if (count > MAX_DECK_SETS ||
            (entries[i]->d_type != DT_REG && !images_exists(&folder, name)))
            continue;
        face_name_image(name, face);
        buffer_add(&faces, face, strlen(face) + 1);
        buffer_add(&faces, name, strlen(name) + 1);
        deck->sets++;
    }
    if (count < 0)
        return files_fail(path, fault);
    free(entries);
    if (count > MAX_DECK_SETS)
        return fault_set(fault, _("%s: the folder has more images than the limit of %d"), path,
                         MAX_DECK_SETS);
    if (deck->sets == 0)
        return fault_set(
            fault,
            _("%s: the folder has no images, such as .jpg or .png; those in its subfolders "
              "do not count"),
            path);
    deck->width = 1;
    deck_adopt(deck, faces.bytes);
    return true;
}
