#include "ways/ways.h"

static struct phrase result(const struct view *view)
{
    int right = 0;
    for (int key = 0; key < view->setup.rules.sets; key++)
        right += !schedule_was_missed(view, key);
    return phrase_format(_("Round over: %d of %d matched at the first try, in %s."), right,
                         view->setup.rules.sets, words_time(view_time(view, 0)).text);
}

static struct phrase title(const struct view *view)
{
    (void)view;
    return phrase_format(_("Learn"));
}

static struct phrase standing(const struct view *view, const struct lesson *lesson, bool unicode)
{
    (void)view;
    (void)unicode;
    return words_lesson(lesson);
}

/* A round is not saved, and has a page of its own for its end. */
const struct way_words learning_words = {
    .choice = N_("to learn the deck"),
    .about = N_("Match words to meanings until you know them."),
    .rules =
        N_("Pick a card again to put it back. From the next day on, each set is asked: think of "
           "the answer, turn its card, and say whether you knew it. Only that makes it known."),
    .result = result,
    .next = N_("Learn on"),
    .title = title,
    .standing = standing,
};
