#include "concentration/cards/deal.h"

#include <string.h>

enum { FILE_NAME_WIDTH = 12, COUNTER_DIGITS = 3, DATE_DIGITS = 8 };

void face_name_image(const char *image, char text[FACE_SIZE])
{
    const char *name = strrchr(image, '/') ? strrchr(image, '/') + 1 : image;
    struct phrase stem = phrase_format("%.*s", (int)(strrchr(name, '.') - name), name);
    int length = text_clean(text, FACE_SIZE, stem.text);
    if (length == 0 || length > MAX_FACE_LENGTH)
        text_clean(text, MAX_FACE_LENGTH + 1, name);
}

bool face_has_caption(const struct face *face)
{
    char name[FACE_SIZE];
    if (!*face->image)
        return false;
    face_name_image(face->image, name);
    return strcmp(name, face->text) != 0;
}

int face_width(const struct face *face)
{
    return *face->image && !face_has_caption(face) ? FILE_NAME_WIDTH : text_width(face->text);
}

bool face_is_nameless(const struct face *face)
{
    int digits = 0;
    for (const char *letter = face->text; *letter; letter++)
        digits += *letter >= '0' && *letter <= '9';
    /* People write a year among words; devices write a counter or a whole date. */
    bool words = strchr(face->text, ' ') && !strchr(face->text, '_');
    return *face->image && !face_has_caption(face) &&
           digits >= (words ? DATE_DIGITS : COUNTER_DIGITS);
}

void deal_add(struct card cards[], int count, struct rng *rng, struct card card)
{
    assert(count < MAX_CARDS);
    int place = rng_below(rng, count + 1);
    cards[count] = cards[place];
    cards[place] = card;
}

void deal_shuffle(struct deal *deal, int cards, uint64_t seed)
{
    struct rng rng = rng_open(seed, STREAM_DEAL);
    for (int place = 1; place < cards; place++) {
        int other = rng_below(&rng, place + 1);
        struct card card = deal->cards[place];
        struct face face = deal->faces[place];
        deal->cards[place] = deal->cards[other];
        deal->faces[place] = deal->faces[other];
        deal->cards[other] = card;
        deal->faces[other] = face;
    }
}
