#include "app/options.h"

#include <stdio.h>

#define IN(mode) (1U << MODE_##mode)
#define DEALING (IN(PLAY) | IN(HOST) | IN(STUDY))
#define SIZED (DEALING | IN(SCORES) | IN(LIST) | IN(LEARN))
#define RULES (SIZED | IN(LADDER))
#define ALONE (IN(LEARN) | IN(LADDER) | IN(DAILY))
#define ANY (~0U)

#define TABLE_NAME "a name of up to 32 letters, digits, - and _"

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPTION_PLAYERS] = {'p', "players", "N", "0 to 4",
                        "people playing, 1 to 4 (default 1); 0 to watch", MODE_PLAY,
                        DEALING | ALONE},
    [OPTION_PAIRS] = {'n', "pairs", "N", "1 to 52", "sets to deal, up to 104 cards (default 12)",
                      MODE_PLAY, SIZED},
    [OPTION_SET_SIZE] = {'k', "set-size", "N", "2, 3 or 4", "cards in a set: 2 (default), 3 or 4",
                         MODE_PLAY, RULES},
    [OPTION_MATCH] = {'m', "match", "RULE", "card, value or color",
                      "match by card (default), value or color", MODE_PLAY, RULES},
    [OPTION_COMPUTER] = {'c', "computer", "LEVEL", "easy, medium, hard, perfect or master",
                         "add easy, medium, hard, perfect or master", MODE_PLAY, DEALING},
    [OPTION_DECK] = {'d', "deck", "NAME|FILE", "cards, pictures, letters, sums, a file or a folder",
                     "cards (default), pictures, letters, sums or a file", MODE_PLAY, RULES},
    [OPTION_COLUMNS] = {0, "columns", "LIST", "1 to 4 numbers or header names, as in 2,3",
                        "the file's columns that become cards, as in 2,3", MODE_PLAY, RULES},
    [OPTION_HEADER] = {0, "header", "yes|no", "yes or no",
                       "whether the file's first row names its columns", MODE_PLAY, RULES},
    [OPTION_SEPARATOR] = {0, "separator", "TEXT", "1 to 15 bytes on one line",
                          "what stands between the file's columns", MODE_PLAY, RULES},
    [OPTION_SEED] = {'s', "seed", "N", "0 to 18446744073709551615",
                     "this deal again, the same on every machine", MODE_PLAY,
                     DEALING | IN(LEARN) | IN(LADDER)},
    [OPTION_NAME] = {0, "name", "NAME", "1 to 32 characters", "name the next person; may repeat",
                     MODE_PLAY, IN(PLAY) | IN(HOST) | IN(JOIN) | ALONE},
    [OPTION_LEARN] = {0, "learn", NULL, NULL, "learn the deck, in rounds that are face up",
                      MODE_LEARN, IN(LEARN)},
    [OPTION_LADDER] = {0, "ladder", NULL, NULL, "climb from 2 pairs to 52, with three lives",
                       MODE_LADDER, IN(LADDER)},
    [OPTION_DAILY] = {0, "daily", NULL, NULL, "today's deal, the same for everyone", MODE_DAILY,
                      IN(DAILY)},
    [OPTION_RESUME] = {'r', "resume", NULL, NULL, "go on with the latest unfinished game",
                       MODE_RESUME, IN(RESUME)},
    [OPTION_LINE] = {'l', "line", NULL, NULL, "plain lines, for screen readers and scripts",
                     MODE_PLAY, ANY},
    [OPTION_ASCII] = {0, "ascii", NULL, NULL, "draw with ASCII only", MODE_PLAY, ANY},
    [OPTION_NO_COLOR] = {0, "no-color", NULL, NULL, "use no colour", MODE_PLAY, ANY},
    [OPTION_NO_MOUSE] = {0, "no-mouse", NULL, NULL, "leave the mouse to the terminal", MODE_PLAY,
                         ANY},
    [OPTION_NO_ANIMATION] = {0, "no-animation", NULL, NULL,
                             "draw no frames in between, as over SSH", MODE_PLAY, ANY},
    [OPTION_CLOCK] = {0, "clock", NULL, NULL, "show a running clock", MODE_PLAY, ANY},
    [OPTION_DELAY] = {0, "delay", "MS", "0 to 60000 milliseconds",
                      "time between a computer's cards (default 800)", MODE_PLAY, ANY},
    [OPTION_SCORES] = {0, "scores", NULL, NULL, "print your records and progress", MODE_SCORES,
                       IN(SCORES)},
    [OPTION_STUDY] = {0, "study", NULL, NULL, "print statistics of the game described", MODE_STUDY,
                      IN(STUDY)},
    [OPTION_GAMES] = {0, "games", "N", "1 to 2000000000", "games to study (default 100000)",
                      MODE_PLAY, IN(STUDY)},
    [OPTION_CSV] = {0, "csv", NULL, NULL, "print the study as CSV", MODE_PLAY, IN(STUDY)},
    [OPTION_LIST] = {0, "list", NULL, NULL, "print the deck's sets as they were read", MODE_LIST,
                     IN(LIST)},
    [OPTION_HOST] = {0, "host", "TABLE", TABLE_NAME,
                     "open a table for other logins on this machine", MODE_HOST, IN(HOST)},
    [OPTION_ALLOW] = {0, "allow", "USER", "a user of this machine",
                      "let this user join the table; may repeat", MODE_PLAY, IN(HOST)},
    [OPTION_JOIN] = {0, "join", "[USER/]TABLE",
                     "TABLE or USER/TABLE, with a user of this machine and " TABLE_NAME,
                     "take a seat at a table, or return to it", MODE_JOIN, IN(JOIN)},
    [OPTION_HELP] = {'h', "help", NULL, NULL, "print this help", MODE_HELP, ANY},
    [OPTION_VERSION] = {'V', "version", NULL, NULL, "print the version", MODE_VERSION, ANY},
};

void options_print_help(void)
{
    puts("Usage: concentration [OPTION]...\n"
         "The memory card game: turn cards two at a time and find the pairs.\n");
    for (const struct option_spec *spec = option_specs; spec < option_specs + OPTION_COUNT;
         spec++) {
        char call[64] = "";
        text_append(call, sizeof call, "--%s %s", spec->name, spec->argument ? spec->argument : "");
        if (spec->letter)
            printf("  -%c, %-21s%s\n", spec->letter, call, spec->help);
        else
            printf("      %-21s%s\n", call, spec->help);
    }
    puts("\nExamples:\n"
         "  concentration -p 2 -n 12         two people, twelve pairs\n"
         "  concentration -d pictures -n 10  a picture game for a child\n"
         "  concentration -c master          against the best computer\n"
         "\nPress ? in the game for its keys. The manual is concentration(6).");
}
