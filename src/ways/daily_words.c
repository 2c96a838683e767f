#include "ways/ways.h"

static struct phrase title(const struct view *view)
{
    return text_of_day(view->setup.numbers[DAILY_DAY]);
}

static struct phrase deal(const struct view *view)
{
    return phrase_format(_("The daily deal of %s."), title(view).text);
}

const struct way_words daily_words = {
    .choice = N_("the daily deal"),
    .about = N_("One deal a day, the same for everyone."),
    .saved_game = N_("%s, the daily deal of %s, turn %d"),
    .rules = N_("Play for the fewest turns."),
    .result = ordinary_result,
    .deal = deal,
    .next = N_("Today's deal"),
    .next_prompt = N_("Type review, new for today's deal, or quit."),
    .title = title,
};
