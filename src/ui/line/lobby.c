#include "ui/line/lobby.h"

#include "concentration/ui/words.h"
#include "ui/line/tell.h"

void lobby_tell(const struct lobby *lobby)
{
    struct phrase names = lobby_list_names(lobby);
    tell(_("This is the lobby. Here now: %d. %s."), lobby->visitors, names.text);
    for (const struct lobby_table *table = lobby->tables;
         table < lobby->tables + lobby->table_count; table++)
        tell(table->free_seats > 0 ? _("%s. Type join %d.") : _("%s. Type watch %d."),
             lobby_describe_table(table).text, table->number);
    for (int i = 0; i < lobby->result_count; i++)
        tell(_("At today's deal, %s took %s."), lobby->results[i].name,
             words_turns(lobby->results[i].turns).text);
    if (lobby->own_table)
        tell(_("Type the word return to go back to your game."));
    tell(lobby->is_waiting ? "%s" : _("Enter: %s."), lobby_describe_play(lobby).text);
    tell(_("Or type computer, daily, ladder, new with options such as -p 3 -n 8, who, games, "
           "progress or quit."));
}
