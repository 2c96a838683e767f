#include "server/limits.h"

#define MINUTES(count) ((millis)(count)*60 * 1000)

const struct limits limits = {
    .visitors = MOST_VISITORS,
    .visitors_an_address = 32,
    .members = 10000,
    .names_a_key = 4,
    .wrong_guesses = 6,
    .columns = 400,
    .rows = 150,
    .saves = 20,
    .picks = 20000,
    .file_mebibytes = 2,
    .input_burst = 1 << 16,
    .input_a_second = 1 << 13,
    .login = MINUTES(1),
    .idle = MINUTES(30),
    .guess_time = MINUTES(1),
    .patience = MINUTES(1),
    .table_kept = MINUTES(7 * 24 * 60),
};
