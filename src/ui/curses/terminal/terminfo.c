/* curses decides in newterm what it will send, and from a copy of the description that a program
 * cannot reach. So it is handed an edited one in TERMINFO, in the format of term(5). A curses older
 * than 6.1 passes over that, and reads its own. */
#include "ui/curses/terminal/terminfo.h"

#include "concentration/base/alloc.h"
#include "concentration/base/buffer.h"
#include "concentration/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { MAGIC = 01036, ABSENT = -1 };

/* Rows of identical card backs fool curses into scrolling the board and painting it again. And many
 * terminals that call themselves xterm, like mosh, cannot repeat a character. With sgr, each change
 * of attribute would send the colours again. */
static const char *const harmful[] = {"csr", "ri", "rin", "indn", "il",
                                      "il1", "dl", "dl1", "rep",  "sgr"};

/* A direct-colour terminal has the usual 256 too, and they take half the bytes. */
static bool is_direct(void)
{
    return tigetnum("colors") > 256;
}

static int number_to_keep(const char *name)
{
    return is_direct() && strcmp(name, "colors") == 0 ? 256 : tigetnum(name);
}

static const char *string_to_keep(const char *name)
{
    if (text_find(name, harmful, LENGTH(harmful)) >= 0)
        return NULL;
    if (is_direct() && strcmp(name, "setaf") == 0)
        return "\033[38;5;%p1%dm";
    if (is_direct() && strcmp(name, "setab") == 0)
        return "\033[48;5;%p1%dm";
    /* Standout is used as a reverse video that can be turned off alone; screen's is italic. */
    if (strcmp(name, "smso") == 0 && tigetstr("rev"))
        return tigetstr("rev");
    if (strcmp(name, "rmso") == 0 && tigetnum("colors") >= 8)
        return "\033[27m";
    return tigetstr(name);
}

static void put_number(struct buffer *out, int value, int bytes)
{
    static const char digits[] = "0123456789abcdef";
    for (unsigned rest = (unsigned)value; bytes > 0; bytes--, rest >>= 8)
        buffer_add(out, (char[]){digits[rest >> 4 & 15], digits[rest & 15]}, 2);
}

static void put_string(struct buffer *out, const char *text)
{
    do
        put_number(out, *text, 1);
    while (*text++);
}

static void describe(struct buffer *out, const char *type)
{
    struct buffer strings = {0};
    struct buffer body = {0};
    int counts[3] = {0};
    put_string(&body, type);
    for (; boolnames[counts[0]]; counts[0]++)
        put_number(&body, tigetflag(boolnames[counts[0]]) > 0, 1);
    put_number(&body, 0, (int)(body.length / 2 % 2));
    for (; numnames[counts[1]]; counts[1]++)
        put_number(&body, number_to_keep(numnames[counts[1]]), 4);
    for (; strnames[counts[2]]; counts[2]++) {
        const char *value = string_to_keep(strnames[counts[2]]);
        put_number(&body, value ? (int)(strings.length / 2) : ABSENT, 2);
        if (value)
            put_string(&strings, value);
    }
    int header[] = {MAGIC,     (int)strlen(type) + 1,    counts[0], counts[1],
                    counts[2], (int)(strings.length / 2)};
    buffer_format(out, "hex:");
    for (int i = 0; i < LENGTH(header); i++)
        put_number(out, header[i], 2);
    buffer_format(out, "%s%s", body.bytes, strings.bytes ? strings.bytes : "");
    buffer_free(&body);
    buffer_free(&strings);
}

SCREEN *terminfo_start(const char *type)
{
    struct buffer description = {0};
    if (setupterm(type, STDOUT_FILENO, &(int){0}) != OK)
        return NULL;
    describe(&description, type);
    del_curterm(cur_term);

    const char *users = getenv("TERMINFO");
    char *kept = alloc_check(strdup(users ? users : ""));
    setenv("TERMINFO", description.bytes, true);
    SCREEN *screen = newterm(type, stdout, stdin);
    setenv("TERMINFO", kept, true);
    free(kept);
    buffer_free(&description);
    return screen ? screen : newterm(type, stdout, stdin);
}
