#include "ui/line/token.h"

#include "concentration/base/scan.h"
#include "concentration/base/text.h"

#include <ctype.h>
#include <string.h>

const char *const token_words[TOKEN_WORDS] = {"board", "score", "last", "new",
                                              "same",  "help",  "quit"};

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
    char word[TOKEN_SIZE] = "";
    const char *rest = word;
    int index = 0;

    for (size_t i = 0; token->text[i]; i++)
        word[i] = (char)tolower((unsigned char)token->text[i]);
    if (read_place(word, token))
        return TOKEN_PLACE;
    if (scan_choice(&rest, token_words, TOKEN_WORDS, &index))
        return (enum token_kind)index;
    if (scan_word(&rest, "q"))
        return TOKEN_QUIT;
    return scan_word(&rest, "?") ? TOKEN_HELP : TOKEN_UNKNOWN;
}

bool token_feed(struct tokenizer *tokenizer, char byte, struct token *token)
{
    if (!byte || !strchr(" \t\r\n,;", byte)) {
        if (tokenizer->length < sizeof tokenizer->bytes - 1)
            tokenizer->bytes[tokenizer->length++] = (char)(byte ? byte : '?');
        return false;
    }
    tokenizer->bytes[tokenizer->length] = '\0';
    tokenizer->length = 0;
    if (text_clean(token->text, sizeof token->text, tokenizer->bytes) == 0)
        return false;
    token->kind = classify(token);
    return true;
}
