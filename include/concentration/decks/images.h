/* Image files as faces. */
#ifndef CONCENTRATION_DECKS_IMAGES_H
#define CONCENTRATION_DECKS_IMAGES_H

#include "concentration/base/files.h"
#include "concentration/cards/deck.h"

/* Whether it could be a face's image: by its ending, and by a path from the deck's folder. */
bool images_is_name(const char *name);

/* Where a deck's images are: an absolute path that ends in a slash, or empty if there is none. */
struct path images_folder(const char *deck);
struct path images_path(const struct path *folder, const char *image);
bool images_exists(const struct path *folder, const char *image);

/* Fills an empty deck, all but its name, with a set for each image in a folder. */
bool images_read_folder(struct deck *deck, const char *path, struct fault *fault);

#endif
