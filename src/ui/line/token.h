/* The words of line mode. */
#ifndef CONCENTRATION_UI_LINE_TOKEN_H
#define CONCENTRATION_UI_LINE_TOKEN_H

#include "concentration/base/common.h"

enum token_kind {
    TOKEN_BOARD,
    TOKEN_SCORE,
    TOKEN_LAST,
    TOKEN_NEW,
    TOKEN_SAME,
    TOKEN_HELP,
    TOKEN_QUIT,
    TOKEN_PLACE, /* anything that looks like one, on the board or not */
    TOKEN_UNKNOWN,
};

enum { TOKEN_WORDS = TOKEN_PLACE, TOKEN_SIZE = 32 };
extern const char *const token_words[TOKEN_WORDS];

struct token {
    enum token_kind kind;
    int row, column;       /* of a place, from 0 */
    char text[TOKEN_SIZE]; /* its start, safe to print */
};

/* Starts as zeros. */
struct tokenizer {
    char bytes[TOKEN_SIZE];
    size_t length;
};

/* Takes one byte. True if it ends a token. */
bool token_feed(struct tokenizer *tokenizer, char byte, struct token *token);

#endif
