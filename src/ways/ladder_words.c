#include "ways/ways.h"

static struct phrase lives(const struct view *view)
{
    return phrase_format(plural("%d life", "%d lives", ladder_lives(view)), ladder_lives(view));
}

static struct phrase result(const struct view *view)
{
    struct phrase cleared = words_sets(view->game.set_size, ladder_way.size_cleared(view));
    if (view_goes_on(view))
        return phrase_format(_("Board cleared: %s, with %s left."), cleared.text, lives(view).text);
    return phrase_format(view->game.sets_left == 0
                             ? _("Game over: you have cleared the whole ladder, up to %s.")
                             : _("Game over: the largest board that you cleared had %s."),
                         cleared.text);
}

static struct phrase deal(const struct view *view)
{
    return phrase_format(_("The ladder, at %s."), words_rules(&view->setup.rules).text);
}

static struct phrase title(const struct view *view)
{
    (void)view;
    return phrase_format(_("Ladder"));
}

static struct phrase standing(const struct view *view, const struct lesson *lesson, bool unicode)
{
    struct phrase hearts = {""};
    (void)lesson;
    for (int life = 0; unicode && life < ladder_lives(view); life++)
        text_append(hearts.text, sizeof hearts.text, "♥ ");
    return phrase_format("%s%s", hearts.text, lives(view).text);
}

static struct phrase slip(const struct view *view)
{
    return phrase_format(_("That was a slip, and costs a life. You have %s."), lives(view).text);
}

const struct way_words ladder_words = {
    .choice = N_("the ladder"),
    .about = N_("Clear ever larger boards on three lives."),
    .saved_game = N_("%s, the ladder at %s, turn %d"),
    .rules =
        N_("Each board is larger. A slip costs a life, and a board without one gives a life back."),
    .result = result,
    .deal = deal,
    .title = title,
    .standing = standing,
    .slip = slip,
};
