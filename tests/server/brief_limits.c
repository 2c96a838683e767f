/* Linked in place of the server's own limits, so that a test reaches each in a moment. */
#include "server/limits.h"

const struct limits limits = {
    .visitors = 4,
    .visitors_an_address = 3,
    .members = 5,
    .names_a_key = 2,
    .wrong_guesses = 2,
    .columns = 400,
    .rows = 150,
    .saves = 2,
    .picks = 6,
    .file_mebibytes = 2,
    .input_burst = 1 << 12,
    .input_a_second = 1 << 10,
    .login = 3000,
    .idle = 4000,
    .guess_time = 1500,
    .patience = 500,
    .table_kept = 60000,
};
