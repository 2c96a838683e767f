#include "concentration/decks/library.h"

#include "concentration/base/alloc.h"
#include "concentration/base/files.h"
#include "concentration/cards/deck.h"
#include "concentration/cards/pack.h"
#include "concentration/decks/art.h"
#include "concentration/decks/images.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const library_names[BUILT_IN_DECKS] = {"cards", "pictures", "letters", "sums"};

/* The Makefile turns each deck file into a list of its bytes. */
static const char letters_deck[] = {
#include "letters.inc"
    0};
static const char sums_deck[] = {
#include "sums.inc"
    0};

static const struct {
    enum face_kind kind;
    const char *text;
} sources[BUILT_IN_DECKS] = {
    {FACE_CARD, NULL}, {FACE_PICTURE, NULL}, {FACE_TEXT, letters_deck}, {FACE_TEXT, sums_deck}};

bool library_is_built_in(const char *name)
{
    return text_find(name, library_names, BUILT_IN_DECKS) >= 0;
}

bool library_is_folder(const char *name)
{
    struct stat status;
    return !library_is_built_in(name) && stat(name, &status) == 0 && S_ISDIR(status.st_mode);
}

bool library_is_there(const char *name)
{
    struct stat status;
    return library_is_built_in(name) ||
           (stat(name, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)));
}

static bool load_built_in(struct deck *deck, int index, struct fault *fault)
{
    const char *text = sources[index].text;

    text_copy(deck->name, sizeof deck->name, library_names[index]);
    if (text) {
        struct reading reading;
        bool read =
            word_list_read(deck, &reading, text, strlen(text), deck->name,
                           &(struct deck_settings){.header = HEADER_NO, .separator = ","}, fault);
        word_list_free(&reading);
        return read;
    }

    deck->kind = sources[index].kind;
    deck->width = 1;
    deck->sets = deck->kind == FACE_CARD ? PACK_SIZE : PICTURE_COUNT;
    deck->faces = alloc_array((size_t)deck->sets, sizeof *deck->faces);
    for (int i = 0; i < deck->sets; i++)
        deck->faces[i] = deck->kind == FACE_CARD ? pack_faces[i] : pictures[i].name;
    deck_index(deck);
    return true;
}

/* The name must find the file from any folder, and fit on one line of a save. */
void library_name_of(const char *path, char name[DECK_NAME_SIZE])
{
    char *absolute = realpath(path, NULL);
    text_copy(name, DECK_NAME_SIZE, absolute ? absolute : path);
    free(absolute);
    for (char *end = name; (end = strpbrk(end, "\r\n"));)
        *end = '?';
}

static bool read_file(struct deck *deck, struct reading *reading, const char *path,
                      const struct deck_settings *settings, struct fault *fault)
{
    struct buffer text = {0};
    int fd = open(path, O_RDONLY);

    if (fd < 0)
        return files_fail(path, fault);
    bool done = files_read(fd, path, MAX_DECK_MEBIBYTES, &text, fault) &&
                word_list_read(deck, reading, text.bytes, text.length, path, settings, fault);
    close(fd);
    buffer_free(&text);
    return done;
}

const struct deck *library_open(struct library *library, const char *name,
                                const struct deck_settings *settings, struct fault *fault)
{
    int index = text_find(name, library_names, BUILT_IN_DECKS);
    struct deck deck = {0};
    struct reading reading = {0};
    if (index >= 0) {
        struct deck *built_in = &library->built_in[index];
        return built_in->sets > 0 || load_built_in(built_in, index, fault) ? built_in : NULL;
    }

    bool read = library_is_folder(name) ? images_read_folder(&deck, name, fault)
                                        : read_file(&deck, &reading, name, settings, fault);
    library_name_of(name, deck.name);
    library->bad_settings = reading.bad_settings;
    word_list_free(read ? &library->reading : &reading);
    if (!read)
        return NULL;
    deck_free(&library->file);
    library->file = deck;
    library->reading = reading;
    return &library->file;
}

bool library_holds(const struct library *library, const char *name, int set_size)
{
    const struct deck *file = &library->file;
    return file->sets > 0 && strcmp(file->name, name) == 0 &&
           (file->width == 1 ||
            file->width == clamp(set_size, MIN_SET_SIZE, library->reading.widest) ||
            !library_is_there(name));
}

struct deck library_take(struct library *library, const struct deck *deck)
{
    struct deck *place =
        deck == &library->file ? &library->file : &library->built_in[deck - library->built_in];
    struct deck taken = *place;
    *place = (struct deck){0};
    text_copy(place->name, sizeof place->name, taken.name);
    return taken;
}

void library_free(struct library *library)
{
    for (int i = 0; i < BUILT_IN_DECKS; i++)
        deck_free(&library->built_in[i]);
    deck_free(&library->file);
    word_list_free(&library->reading);
}
