#include "concentration/ui/reports.h"

#include "concentration/ui/score_words.h"
#include "concentration/ui/words.h"
#include "ui/line/tell.h"

#include <stdio.h>

enum { FEW_SKIPS = 3 };

static void say(FILE *stream, struct phrase sentence)
{
    text_make_showable(sentence.text);
    if (*sentence.text)
        fprintf(stream, "%s\n", sentence.text);
}

static void describe(FILE *stream, const struct reading *reading, int first, int most_skips)
{
    for (int sentence = first; sentence < READING_SENTENCES; sentence++)
        say(stream, words_reading(reading, sentence));
    for (int i = 0; i < reading->skip_count && i < most_skips; i++)
        say(stream, words_skip(reading->skips[i]));
}

void report_reading(const struct reading *reading, bool whole)
{
    describe(stderr, reading, !whole && reading->column_count <= reading->width,
             whole ? reading->skip_count : FEW_SKIPS);
}

void tell_reading(const struct reading *reading)
{
    struct phrase first = {""};
    for (int i = 0; i < reading->width; i++)
        phrase_add(&first, ", ", reading->preview[reading->has_header][reading->chosen[i]]);
    describe(stdout, reading, 0, FEW_SKIPS);
    tell(_("The first is: %s. To read the file another way, start again with --columns, --header "
           "or --separator."),
         first.text);
}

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
