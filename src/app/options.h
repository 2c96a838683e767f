/* The command line. One table drives parsing and --help, and tests hold the manual and the shell
 * completions to it. */
#ifndef CONCENTRATION_APP_OPTIONS_H
#define CONCENTRATION_APP_OPTIONS_H

#include "concentration/base/fault.h"
#include "concentration/decks/word_list.h"
#include "concentration/game/table.h"
#include "concentration/net/guest.h"

/* What a run does. */
enum mode {
    MODE_PLAY,
    MODE_LEARN,
    MODE_LADDER,
    MODE_DAILY,
    MODE_RESUME,
    MODE_HOST,
    MODE_JOIN,
    MODE_STUDY,
    MODE_SCORES,
    MODE_LIST,
    MODE_HELP,
    MODE_VERSION
};

/* In the order of --help. */
enum option_id {
    OPTION_PLAYERS,
    OPTION_PAIRS,
    OPTION_COMPUTER,
    OPTION_NAME,
    OPTION_NUDGES,
    OPTION_RESUME,
    OPTION_SET_SIZE,
    OPTION_MATCH,
    OPTION_SEED,
    OPTION_DECK,
    OPTION_COLUMNS,
    OPTION_HEADER,
    OPTION_SEPARATOR,
    OPTION_LIST,
    OPTION_LEARN,
    OPTION_LADDER,
    OPTION_DAILY,
    OPTION_SCORES,
    OPTION_HOST,
    OPTION_ALLOW,
    OPTION_JOIN,
    OPTION_LINE,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_MOUSE,
    OPTION_NO_ANIMATION,
    OPTION_CLOCK,
    OPTION_DELAY,
    OPTION_STUDY,
    OPTION_GAMES,
    OPTION_CSV,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

struct option_spec {
    char letter; /* 0 if it has none */
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *takes;    /* the arguments it takes, in words */
    const char *help;
    enum mode starts;   /* the mode that it selects, or MODE_PLAY */
    unsigned goes_with; /* a bit for each mode in which it makes sense */
};

extern const struct option_spec option_specs[OPTION_COUNT];

struct options {
    enum mode mode;
    int way;                         /* its index in `ways` */
    const char *given[OPTION_COUNT]; /* the last argument of each; "" for a flag; NULL if absent */
    int people;
    int set_size;
    enum match match;
    struct deck_settings settings;
    enum level computers[MAX_SEATS];
    int computer_count;
    char names[MAX_SEATS][NAME_SIZE];
    int name_count;
    int nudges[MAX_SEATS];
    uint64_t seed;
    int delay;
    int games;
    struct table table;
    struct destination destination;
};

/* A failure here is a wrong call. */
bool options_parse(struct options *options, int argc, char *argv[], struct fault *fault);

/* Words the wrong call "--option takes ..., not ...". Returns false. */
bool options_refuse(enum option_id id, const char *takes, const char *got, struct fault *fault);

void options_print_help(void);

#endif
