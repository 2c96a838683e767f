#include "concentration/ui/words.h"

#include <string.h>

static struct phrase name_separator(const char *separator)
{
    return phrase_clean(strcmp(separator, "\t") == 0 ? _("tabs")
                                                     : phrase_format("\"%s\"", separator).text);
}

static struct phrase name_columns(const struct reading *reading)
{
    struct phrase names = {""};
    for (int i = 0; i < reading->width; i++) {
        int column = reading->chosen[i];
        bool named = reading->has_header && reading->preview[0][column][0];
        text_append(names.text, sizeof names.text, named ? "%s%d (%s)" : "%s%d", i > 0 ? ", " : "",
                    column + 1, reading->preview[0][column]);
    }
    return names;
}

static struct phrase sets_sentence(const struct reading *reading)
{
    int sets = reading->sets;
    if (!*reading->separator)
        return phrase_format(plural("%d set, with one face on each line.",
                                    "%d sets, with one face on each line.", sets),
                             sets);
    return phrase_format(plural("%d set from columns %s of %d, separated by %s.",
                                "%d sets from columns %s of %d, separated by %s.", sets),
                         sets, name_columns(reading).text, reading->column_count,
                         name_separator(reading->separator).text);
}

struct phrase words_reading(const struct reading *reading, int sentence)
{
    int skipped = reading->skip_count;
    if (sentence == 0)
        return sets_sentence(reading);
    if (sentence == 1 && *reading->rival)
        return phrase_format(
            _("The rows split just as evenly at %s; if that is right, give it as --separator."),
            name_separator(reading->rival).text);
    if (sentence == 2 && reading->titles > 0)
        return phrase_format(plural("%d title line is passed over.",
                                    "%d title lines are passed over.", reading->titles),
                             reading->titles);
    if (sentence == 3 && reading->has_header)
        return phrase_format(_("The first row is a header, and is not dealt."));
    if (sentence == 4 && reading->joined > 0)
        return phrase_format(
            plural("%d line with no separator goes on from the one before: line %d.",
                   "%d lines with no separator go on from the one before; the first is line %d.",
                   reading->joined),
            reading->joined, reading->first_joined);
    if (sentence == 5 && skipped > 0)
        return phrase_format(plural("%d row is skipped.", "%d rows are skipped.", skipped),
                             skipped);
    return (struct phrase){""};
}

struct phrase words_skip(struct skip skip)
{
    return phrase_format(_("Skipped line %d: %s."), skip.line, word_list_flaw(skip.flaw));
}
