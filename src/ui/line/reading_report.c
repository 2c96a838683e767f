#include "concentration/ui/reports.h"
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
