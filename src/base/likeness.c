#include "concentration/base/likeness.h"

#include "concentration/base/index.h"
#include "concentration/base/text.h"

#include <string.h>
#include <utf8proc.h>
#include <wctype.h>

enum { MOST_LETTERS = 320, FEWEST_LETTERS = 3, MOST_PARTS = 8 /* of one letter */ };

struct letters {
    int count;
    utf8proc_int32_t at[MOST_LETTERS + MOST_PARTS];
};

static void spell(struct letters *letters, const char *text)
{
    for (letters->count = 0; *text && *text != '\t' && letters->count < MOST_LETTERS;)
        letters->count += (int)utf8proc_decompose_char(
            text_next(&text), letters->at + letters->count, MOST_PARTS,
            UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK, NULL);
    /* Korean syllables have come apart too. */
    letters->count = (int)utf8proc_normalize_utf32(
        letters->at, smaller(letters->count, MOST_LETTERS), UTF8PROC_COMPOSE);
}

uint64_t likeness_hash(const char *text)
{
    struct letters letters;
    spell(&letters, text);
    return index_hash((const char *)letters.at, (size_t)letters.count * sizeof *letters.at);
}

/* Chinese and Japanese have no blanks, so there any letter may end a word. */
static bool is_inside_word(const struct letters *letters, int index)
{
    return index >= 0 && index < letters->count && letters->at[index] < L'　' &&
           iswalnum((wint_t)letters->at[index]);
}

static bool has_as_words(const struct letters *whole, const struct letters *part)
{
    bool is_telling = part->count >= FEWEST_LETTERS || (part->count > 0 && part->at[0] >= L'　');
    for (int start = 0; is_telling && start + part->count <= whole->count; start++)
        if (memcmp(whole->at + start, part->at, (size_t)part->count * sizeof *part->at) == 0 &&
            !is_inside_word(whole, start - 1) && !is_inside_word(whole, start + part->count))
            return true;
    return false;
}

/* The fewest letters to add, drop or change, where swapping two neighbours counts as one. */
static int distance(const struct letters *one, const struct letters *other)
{
    int rows[3][MOST_LETTERS + 1];
    for (int i = 0; i <= one->count; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        for (int j = 0; j <= other->count; j++) {
            row[j] = i == 0 || j == 0
                         ? i + j
                         : smaller(smaller(row[j - 1], above[j]) + 1,
                                   above[j - 1] + (one->at[i - 1] != other->at[j - 1]));
            if (i > 1 && j > 1 && one->at[i - 1] == other->at[j - 2] &&
                one->at[i - 2] == other->at[j - 1])
                row[j] = smaller(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[one->count % 3][other->count];
}

bool likeness_is_correction(const char *one, const char *other, bool typos)
{
    struct letters first;
    struct letters second;
    spell(&first, one);
    spell(&second, other);
    return has_as_words(&first, &second) || has_as_words(&second, &first) ||
           4 * distance(&first, &second) <= (typos ? larger(first.count, second.count) : 0);
}
