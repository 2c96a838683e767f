#include "concentration/ui/reports.h"
#include "concentration/ui/words.h"
#include "ui/line/tell.h"

#include <string.h>

void report_record(const struct record *record)
{
    char path[DECK_NAME_SIZE] = "";
    /* Two files may have the same name. */
    if (strchr(record->rules.deck, '/'))
        text_clean(path, sizeof path, record->rules.deck);
    tell(*path ? "%s (%s)" : "%s", words_rules(&record->rules).text, path);
    for (int rank = 0; rank < record->best_count; rank++)
        tell("  %s", words_best(record, rank).text);
    for (enum level level = LEVEL_EASY; level < LEVEL_COUNT; level++)
        if (record_games_against(record, level) > 0)
            tell("  %s", words_versus(record, level).text);
}

void report_line(const char *text)
{
    tell("%s", text);
}
