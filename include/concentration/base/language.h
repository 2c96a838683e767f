/* What people read is translated. The words of files and of the protocol never are. */
#ifndef CONCENTRATION_BASE_LANGUAGE_H
#define CONCENTRATION_BASE_LANGUAGE_H

#include "concentration/base/common.h"

#define _(text) language_translate(text)
/* For a table; pass its entries through _ when they are used. */
#define N_(text) text

/* Takes up the user's locale. Call it first, with the name that the program was started by. */
void language_init(const char *program);
/* Stops translating for the rest of the run. */
void language_use_english(void);
/* Where it has found the catalogues. */
const char *language_folder(void);

const char *language_translate(const char *text) __attribute__((format_arg(1)));
const char *plural(const char *one, const char *many, int count)
    __attribute__((format_arg(1), format_arg(2)));

#endif
