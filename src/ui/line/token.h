/* The words of line mode. */
#ifndef CONCENTRATION_UI_LINE_TOKEN_H
#define CONCENTRATION_UI_LINE_TOKEN_H

#include "concentration/base/common.h"

enum token_kind {
    TOKEN_BOARD, /* this and the next three may have a number after them */
    TOKEN_GAMES,
    TOKEN_RESUME,
    TOKEN_DISCARD,
    TOKEN_SCORE,
    TOKEN_LAST,
    TOKEN_NEW,
    TOKEN_EVEN,
    TOKEN_SAME,
    TOKEN_REVIEW,
    TOKEN_PROGRESS,
    TOKEN_YES,
    TOKEN_NO,
    TOKEN_UNDO,
    TOKEN_MORE,
    TOKEN_COMPUTER,
    TOKEN_HELP,
    TOKEN_QUIT,
    TOKEN_PLACE, /* anything that looks like one, on the board or not */
    TOKEN_UNKNOWN,
    TOKEN_ENTER, /* an empty line */
};

enum { TOKEN_WORDS = TOKEN_PLACE, TOKEN_SIZE = 32, NO_NUMBER = -1 };

struct token {
    enum token_kind kind;
    int row, column;       /* of a place, from 0 */
    int number;            /* after a word, or NO_NUMBER */
    char text[TOKEN_SIZE]; /* its start, safe to print */
};

/* Starts as zeros. */
struct tokenizer {
    char bytes[TOKEN_SIZE];
    size_t length;
    struct token tokens[2]; /* the last may be waiting for what follows it on its line */
    int count;
    bool waiting;
    bool line_has_words;
};

/* Takes one byte. Call it only when token_next has nothing. */
void token_feed(struct tokenizer *tokenizer, char byte);
bool token_next(struct tokenizer *tokenizer, struct token *token);

#endif
