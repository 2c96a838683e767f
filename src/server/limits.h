/* The server's limits. Its manual states them. */
#ifndef CONCENTRATION_SERVER_LIMITS_H
#define CONCENTRATION_SERVER_LIMITS_H

#include "concentration/base/common.h"

enum { MOST_VISITORS = 600, MOST_TABLES = 1000 };

struct limits {
    int visitors, visitors_an_address;
    int members, names_a_key;
    int wrong_guesses; /* from one address, until it has made none for `guess_time` */
    int columns, rows;
    int saves;          /* unfinished games of one visitor */
    int picks;          /* at one table */
    int file_mebibytes; /* in any one of a visitor's files */
    int input_burst;    /* bytes that a visitor may send at once ... */
    int input_a_second; /* ... and for ever after */
    millis login, idle, guess_time;
    millis patience;   /* with a player who does not pick */
    millis table_kept; /* with nobody at it */
};

extern const struct limits limits;

#endif
