#include "app/options.h"

#include <stdio.h>

#define IN(mode) (1U << MODE_##mode)
#define DEALING (IN(PLAY) | IN(HOST) | IN(STUDY))
#define SIZED (DEALING | IN(SCORES) | IN(LIST) | IN(LEARN))
#define RULES (SIZED | IN(LADDER))
#define ALONE (IN(LEARN) | IN(LADDER) | IN(DAILY))
#define ANY (~0U)

enum { HELP_WIDTH = 79, HELP_INDENT = 27 };

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPTION_PLAYERS] = {'p', "players", "N", N_("0 to 4"),
                        N_("people playing, 1 to 4 (default 1); 0 to watch"), MODE_PLAY,
                        DEALING | ALONE},
    [OPTION_PAIRS] = {'n', "pairs", "N", N_("1 to 52"),
                      N_("sets to deal, up to 104 cards (default 12)"), MODE_PLAY, SIZED},
    [OPTION_COMPUTER] = {'c', "computer", "LEVEL", N_("easy, medium, hard, perfect or master"),
                         N_("add easy, medium, hard, perfect or master"), MODE_PLAY, DEALING},
    [OPTION_NAME] = {0, "name", "NAME", N_("1 to 32 characters"),
                     N_("name the next person; may repeat"), MODE_PLAY,
                     IN(PLAY) | IN(HOST) | IN(JOIN) | ALONE},
    [OPTION_NUDGES] = {0, "nudges", "N", N_("0 to 26"),
                       N_("give the person last named N hints against slips"), MODE_PLAY,
                       IN(PLAY) | IN(HOST)},
    [OPTION_RESUME] = {'r', "resume", NULL, NULL, N_("go on with the latest unfinished game"),
                       MODE_RESUME, IN(RESUME)},
    [OPTION_SET_SIZE] = {'k', "set-size", "N", N_("2, 3 or 4"),
                         N_("cards in a set: 2 (default), 3 or 4"), MODE_PLAY, RULES},
    [OPTION_MATCH] = {'m', "match", "RULE", N_("card, value or color"),
                      N_("match by card (default), value or color"), MODE_PLAY, RULES},
    [OPTION_SEED] = {'s', "seed", "N", N_("0 to 18446744073709551615"),
                     N_("this deal again, the same on every machine"), MODE_PLAY,
                     DEALING | IN(LEARN) | IN(LADDER)},
    [OPTION_DECK] =
        {'d', "deck", "DECK", N_("cards, pictures, letters, sums, a file or a folder"),
         N_("cards (default), pictures, letters, sums, a word list, or a folder of images"),
         MODE_PLAY, RULES},
    [OPTION_COLUMNS] = {0, "columns", "LIST", N_("1 to 4 numbers or header names, as in 2,3"),
                        N_("the file's columns that become cards, as in 2,3"), MODE_PLAY, RULES},
    [OPTION_HEADER] = {0, "header", "yes|no", N_("yes or no"),
                       N_("whether the file's first row names its columns"), MODE_PLAY, RULES},
    [OPTION_SEPARATOR] = {0, "separator", "TEXT", N_("1 to 15 bytes on one line"),
                          N_("what stands between the file's columns"), MODE_PLAY, RULES},
    [OPTION_LIST] = {0, "list", NULL, NULL, N_("print the deck's sets as they were read"),
                     MODE_LIST, IN(LIST)},
    [OPTION_LEARN] = {0, "learn", NULL, NULL, N_("learn the deck, in rounds that are face up"),
                      MODE_LEARN, IN(LEARN)},
    [OPTION_LADDER] = {0, "ladder", NULL, NULL, N_("climb from 2 pairs to 52, with three lives"),
                       MODE_LADDER, IN(LADDER)},
    [OPTION_DAILY] = {0, "daily", NULL, NULL, N_("today's deal, the same for everyone"), MODE_DAILY,
                      IN(DAILY)},
    [OPTION_SCORES] = {0, "scores", NULL, NULL, N_("print your records and progress"), MODE_SCORES,
                       IN(SCORES)},
    [OPTION_HOST] = {0, "host", "TABLE", N_("a name of up to 32 letters, digits, - and _"),
                     N_("open a table for other logins on this machine"), MODE_HOST, IN(HOST)},
    [OPTION_ALLOW] = {0, "allow", "USER", N_("a user of this machine"),
                      N_("let this user join the table; may repeat"), MODE_PLAY, IN(HOST)},
    [OPTION_JOIN] = {0, "join", "[USER/]TABLE",
                     N_("TABLE or USER/TABLE, with a user of this machine and a name of up to 32 "
                        "letters, digits, - and _"),
                     N_("take a seat at a table, or return to it"), MODE_JOIN, IN(JOIN)},
    [OPTION_LINE] = {'l', "line", NULL, NULL, N_("plain lines, for screen readers and scripts"),
                     MODE_PLAY, ANY},
    [OPTION_ASCII] = {0, "ascii", NULL, NULL, N_("draw with ASCII only"), MODE_PLAY, ANY},
    [OPTION_NO_COLOR] = {0, "no-color", NULL, NULL, N_("use no colour"), MODE_PLAY, ANY},
    [OPTION_NO_MOUSE] = {0, "no-mouse", NULL, NULL, N_("leave the mouse to the terminal"),
                         MODE_PLAY, ANY},
    [OPTION_NO_ANIMATION] = {0, "no-animation", NULL, NULL,
                             N_("draw no frames in between, as over SSH"), MODE_PLAY, ANY},
    [OPTION_CLOCK] = {0, "clock", NULL, NULL, N_("show a running clock"), MODE_PLAY, ANY},
    [OPTION_DELAY] = {0, "delay", "MS", N_("0 to 60000 milliseconds"),
                      N_("time between a computer's cards (default 800)"), MODE_PLAY, ANY},
    [OPTION_STUDY] = {0, "study", NULL, NULL, N_("print statistics of the game described"),
                      MODE_STUDY, IN(STUDY)},
    [OPTION_GAMES] = {0, "games", "N", N_("1 to 2000000000"), N_("games to study (default 100000)"),
                      MODE_PLAY, IN(STUDY)},
    [OPTION_CSV] = {0, "csv", NULL, NULL, N_("print the study as CSV"), MODE_PLAY, IN(STUDY)},
    [OPTION_HELP] = {'h', "help", NULL, NULL, N_("print this help"), MODE_HELP, ANY},
    [OPTION_VERSION] = {'V', "version", NULL, NULL, N_("print the version"), MODE_VERSION, ANY},
};

static void print_entry(const char *call, int indent, const char *meaning)
{
    for (; *meaning; call = "")
        printf("  %-*s%s\n", indent - 2, call, text_wrap_line(&meaning, HELP_WIDTH - indent).text);
}

void options_print_help(void)
{
    static const char *const headings[OPTION_COUNT] = {
        [OPTION_PLAYERS] = N_("Play:"),
        [OPTION_SET_SIZE] = N_("Change the rules:"),
        [OPTION_DECK] = N_("Use other cards, or your own:"),
        [OPTION_LEARN] = N_("Get better:"),
        [OPTION_HOST] = N_("Play from several terminals:"),
        [OPTION_LINE] = N_("Suit your terminal:"),
        [OPTION_STUDY] = N_("Study the game:"),
        [OPTION_HELP] = N_("About the program:"),
    };
    static const char *const examples[][2] = {
        {"concentration -p 2 -n 12", N_("two people, twelve pairs")},
        {"concentration -d pictures -n 10", N_("a picture game for a child")},
        {"concentration -c master", N_("against the best computer")},
    };
    printf("%s\n%s\n\n", _("Usage: concentration [OPTION]..."),
           _("The memory card game: turn cards two at a time and find the pairs."));
    for (int i = 0; i < LENGTH(examples); i++)
        print_entry(examples[i][0], HELP_INDENT + 8, _(examples[i][1]));
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        struct phrase letter =
            spec->letter ? phrase_format("-%c,", spec->letter) : (struct phrase){""};
        if (headings[id])
            printf("\n%s\n", _(headings[id]));
        print_entry(phrase_format("%3s --%s %s", letter.text, spec->name,
                                  spec->argument ? spec->argument : "")
                        .text,
                    HELP_INDENT, _(spec->help));
    }
    printf("\n%s\n", _("Press ? in the game for its keys. The manual is concentration(6)."));
}
