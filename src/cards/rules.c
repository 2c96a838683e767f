#include "concentration/cards/rules.h"

#include <string.h>

const char *const match_names[MATCH_COUNT] = {"card", "value", "color"};
const char *const deck_kind_names[DECK_KIND_COUNT] = {"cards", "pictures", "text"};

int rules_cards(const struct rules *rules)
{
    return rules->sets * rules->set_size;
}

int rules_keys(const struct rules *rules)
{
    static const int keys[MATCH_COUNT] = {
        [MATCH_CARD] = 52, [MATCH_VALUE] = 13, [MATCH_COLOR] = 26};

    return keys[rules->match];
}

bool rules_keys_are_unique(const struct rules *rules)
{
    return rules->sets <= rules_keys(rules);
}

struct deck_title rules_deck_title(const char *deck)
{
    const char *slash = strrchr(deck, '/');
    struct deck_title title;

    text_clean(title.text, sizeof title.text, slash ? slash + 1 : deck);
    return title;
}

const char *rules_set_noun(int set_size)
{
    static const char *const nouns[] = {"pair", "triple", "four"};

    return nouns[set_size - MIN_SET_SIZE];
}

void rules_describe(const struct rules *rules, char *out, size_t size)
{
    text_append(out, size, "%d %s%s of %s", rules->sets, rules_set_noun(rules->set_size),
                text_plural(rules->sets), rules_deck_title(rules->deck).text);
    if (rules->match != MATCH_CARD)
        text_append(out, size, " by %s", match_names[rules->match]);
}
