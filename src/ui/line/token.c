#include "ui/line/token.h"

#include "concentration/base/scan.h"
#include "concentration/base/text.h"

#include <ctype.h>
#include <string.h>

static const char *const token_words[TOKEN_WORDS] = {
    "board",  "games",    "resume", "discard", "score", "last", "new",      "even", "same",
    "review", "progress", "yes",    "no",      "undo",  "more", "computer", "help", "quit"};

static bool read_place(const char *word, struct token *token)
{
    size_t before = strspn(word, "0123456789");
    const char *digits = before > 0 ? word : word + 1;
    size_t count = strspn(digits, "0123456789");
    char letter = word[before];

    if (count == 0 || strlen(word) != count + 1 || letter < 'a' || letter > 'z')
        return false;
    token->row = count == 1 ? *digits - '1' : -1;
    token->column = letter - 'a';
    return true;
}

static enum token_kind classify(struct token *token)
{
    static const char *const letters[] = {"q", "?", "y", "n", "u"};
    static const enum token_kind meanings[] = {TOKEN_QUIT, TOKEN_HELP, TOKEN_YES, TOKEN_NO,
                                               TOKEN_UNDO};
    char word[TOKEN_SIZE] = "";

    for (size_t i = 0; token->text[i]; i++)
        word[i] = (char)tolower((unsigned char)token->text[i]);
    if (read_place(word, token))
        return TOKEN_PLACE;
    int letter = text_find(word, letters, LENGTH(letters));
    int index = letter >= 0 ? (int)meanings[letter] : text_find(word, token_words, TOKEN_WORDS);
    return index >= 0 ? (enum token_kind)index : TOKEN_UNKNOWN;
}

static bool is_half_a_place(const struct token *token)
{
    return token->kind == TOKEN_UNKNOWN && !token->text[1] &&
           isalnum((unsigned char)token->text[0]);
}

/* "1 c" is a place, and "board 2" is one command. */
static bool join(struct token *first, const struct token *second)
{
    struct token place = *first;
    if (first->kind <= TOKEN_DISCARD)
        return scan_int(&(const char *){second->text}, 0, INT16_MAX, &first->number);
    text_append(place.text, sizeof place.text, "%s", second->text);
    place.kind = second->kind == TOKEN_UNKNOWN ? classify(&place) : TOKEN_UNKNOWN;
    if (place.kind == TOKEN_PLACE)
        *first = place;
    return place.kind == TOKEN_PLACE;
}

void token_feed(struct tokenizer *tokenizer, char byte)
{
    struct token token = {.number = NO_NUMBER};
    if (!byte || !strchr(" \t\r\n,;", byte)) {
        if (tokenizer->length < sizeof tokenizer->bytes - 1)
            tokenizer->bytes[tokenizer->length++] = (char)(byte ? byte : '?');
        return;
    }
    tokenizer->bytes[tokenizer->length] = '\0';
    tokenizer->length = 0;
    if (text_clean(token.text, sizeof token.text, tokenizer->bytes) > 0) {
        token.kind = classify(&token);
        tokenizer->line_has_words = true;
        bool joined = tokenizer->waiting && join(&tokenizer->tokens[0], &token);
        if (!joined)
            tokenizer->tokens[tokenizer->count++] = token;
        tokenizer->waiting = !joined && (token.kind <= TOKEN_DISCARD || is_half_a_place(&token));
    }
    if (byte == '\n' && !tokenizer->line_has_words)
        tokenizer->tokens[tokenizer->count++] =
            (struct token){.kind = TOKEN_ENTER, .number = NO_NUMBER};
    tokenizer->line_has_words &= byte != '\n';
    tokenizer->waiting &= byte != '\n' && byte != '\r';
}

bool token_next(struct tokenizer *tokenizer, struct token *token)
{
    if (tokenizer->count <= tokenizer->waiting)
        return false;
    *token = tokenizer->tokens[0];
    tokenizer->tokens[0] = tokenizer->tokens[1];
    tokenizer->count--;
    return true;
}
