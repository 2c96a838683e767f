#include "concentration/ui/lobby.h"

#include "concentration/ui/words.h"

struct phrase lobby_list_names(const struct lobby *lobby)
{
    struct phrase names = {""};
    for (int i = 0; i < smaller(lobby->visitors, LOBBY_NAMES); i++)
        phrase_add(&names, ", ", lobby->names[i]);
    return names;
}

struct phrase lobby_describe_table(const struct lobby_table *table)
{
    struct rules rules = {.sets = table->sets, .set_size = table->set_size, .match = table->match};
    struct phrase names = {""};
    text_copy(rules.deck, sizeof rules.deck, table->deck);
    for (int seat = 0; seat < table->seats; seat++)
        if (*table->names[seat])
            phrase_add(&names, ", ", table->names[seat]);
    struct phrase line = phrase_format("%s: %s", names.text, words_rules(&rules).text);
    if (table->has_nudges)
        line = phrase_format(_("%s, with nudges"), line.text);
    if (table->free_seats > 0 && table->seats > 2)
        line = phrase_format(_("%s, %d seats"), line.text, table->seats);
    return line;
}

struct phrase lobby_describe_play(const struct lobby *lobby)
{
    if (lobby->is_waiting)
        return phrase_format(_("Waiting for someone. A bell will ring."));
    if (*lobby->waiting)
        return phrase_format(_("Play %s, who is waiting"), lobby->waiting);
    if (lobby->table_count > 0 && lobby->tables[0].free_seats > 0)
        return phrase_format(_("Join %s"), lobby_describe_table(&lobby->tables[0]).text);
    return phrase_format(_("Play whoever comes next"));
}
