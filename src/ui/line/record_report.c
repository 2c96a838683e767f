#include "concentration/ui/reports.h"
#include "concentration/ui/score_words.h"
#include "concentration/ui/words.h"
#include "ui/line/tell.h"

#include <stdio.h>

static void print_and_free(struct buffer *text)
{
    text_make_showable(text->bytes);
    fputs(text->bytes, stdout);
    buffer_free(text);
}

void report_scores(const struct scores *scores, enum charts charts)
{
    struct buffer text = {0};
    words_scores(scores, charts, &text);
    print_and_free(&text);
}

void report_lesson(const struct lesson *lesson)
{
    struct buffer text = {0};
    words_learning(lesson, &text);
    print_and_free(&text);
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
