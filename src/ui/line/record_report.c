#include "concentration/base/scan.h"
#include "concentration/ui/reports.h"
#include "concentration/ui/score_words.h"
#include "concentration/ui/words.h"
#include "ui/line/tell.h"

#include <stdio.h>

void report_scores(const struct scores *scores, enum charts charts)
{
    struct buffer text = {0};
    words_scores(scores, charts, &text);
    char *rest = text.bytes;
    for (const char *line = NULL; (line = scan_line(&rest));)
        if (*line)
            tell("%s", line);
        else
            putchar('\n');
    buffer_free(&text);
}

void report_lesson(const struct deck *deck, const struct lesson *lesson,
                   const struct recall recalls[])
{
    int entries[MOST_MISSED];
    int count = schedule_most_missed(recalls, deck->sets, entries);
    tell("%s: %s", words_deck(deck->name).text, words_lesson(lesson).text);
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

void report_daily(const struct daily *daily, bool ascii)
{
    enum { MARKS_A_LINE = 10 };
    tell("Concentration %s", text_of_day(daily->day).text);
    tell("%s, %s, %s", words_turns(daily->turns).text, words_slips(daily->slips).text,
         words_time(daily->time).text);
    for (int i = 0; daily->marks[i]; i++) {
        char mark = daily->marks[i];
        fputs(mark == '+'   ? ascii ? "+" : "🟩"
              : mark == 'x' ? ascii ? "x" : "🟥"
              : ascii       ? "-"
                            : "⬜",
              stdout);
        if ((i + 1) % MARKS_A_LINE == 0 || !daily->marks[i + 1])
            putchar('\n');
    }
    tell("%s", words_streak(daily->streak).text);
}
