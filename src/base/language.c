#include "concentration/base/language.h"

#include "concentration/base/text.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool translating;

#ifdef LOCALEDIR
#include <libintl.h>

/* Before it is installed, the catalogues are where make left them. */
static void find_catalogues(const char *program)
{
    const char *slash = strrchr(program, '/');
    struct phrase built =
        phrase_format("%.*s/build/locale", slash ? (int)(slash - program) : 0, program);
    bindtextdomain(textdomain("concentration"),
                   slash && access(built.text, F_OK) == 0 ? built.text : LOCALEDIR);
}

const char *language_folder(void)
{
    return bindtextdomain("concentration", NULL);
}
#else
const char *language_folder(void)
{
    return "";
}

#define find_catalogues(program) ((void)(program))
#define gettext(text) (text)
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif

/* The locale that the environment asks for, or "". */
static const char *wanted(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < LENGTH(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "";
}

/* SSH forwards the name of a locale whether or not this host has it. macOS may lack C.UTF-8. */
static bool set_stand_in_for_characters(void)
{
    return setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8");
}

/* Since 2.39, glibc ignores LANGUAGE in a locale whose name starts with "C.". Asked for C with a
 * made-up country, it loads the same C.UTF-8 but keeps the longer name. */
static bool set_stand_in_for_messages(void)
{
    return setlocale(LC_MESSAGES, "C_ZZ.UTF-8") || setlocale(LC_MESSAGES, "en_US.UTF-8") ||
           setlocale(LC_MESSAGES, "C.UTF-8");
}

void language_init(const char *program)
{
    const char *name = wanted("LC_CTYPE");
    const char *codeset = strchr(name, '.') ? strchr(name, '.') + 1 : name;
    if (!setlocale(LC_CTYPE, "") &&
        (strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0))
        set_stand_in_for_characters();
    translating = text_is_utf8();
    if (translating && !setlocale(LC_MESSAGES, "") && set_stand_in_for_messages())
        setenv("LANGUAGE", wanted("LC_MESSAGES"), false);
    find_catalogues(program);
}

void language_use_english(void)
{
    translating = false;
    setlocale(LC_MESSAGES, "C");
}

const char *language_translate(const char *text)
{
    /* A catalogue keeps its own header under the empty text. */
    return translating && *text ? gettext(text) : text;
}

const char *plural(const char *one, const char *many, int count)
{
    if (translating)
        return ngettext(one, many, (unsigned long)count);
    return count == 1 ? one : many;
}
