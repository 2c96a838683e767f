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

void report_lesson(const struct deck *deck, const struct lesson *lesson,
                   const struct recall recalls[])
{
    int entries[MOST_MISSED];
    int count = schedule_most_missed(recalls, deck->sets, entries);
    tell("%s: %s", rules_deck_title(deck->name).text, words_lesson(lesson).text);
    tell("%s", words_lesson_done(lesson).text);
    if (count > 0)
        tell("  %s", _("Missed most:"));
    for (int i = 0; i < count; i++) {
        char faces[MAX_SET_SIZE * (FACE_SIZE + 3)] = "";
        for (int side = 0; side < deck->width; side++)
            text_append(faces, sizeof faces, "%s%s", side > 0 ? " = " : "",
                        deck->faces[entries[i] * deck->width + side]);
        tell("  %4d  %s", recalls[entries[i]].misses, faces);
    }
}

void report_line(const char *text)
{
    tell("%s", text);
}
