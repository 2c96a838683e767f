#include "concentration/cards/rules.h"

#include <string.h>

const char *const match_names[MATCH_COUNT] = {N_("card"), N_("value"), N_("color")};
const char *const face_kind_names[FACE_KINDS] = {"cards", "pictures", "text"};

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

struct phrase rules_deck_title(const char *deck)
{
    return phrase_clean(strrchr(deck, '/') ? strrchr(deck, '/') + 1 : deck);
}
