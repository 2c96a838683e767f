#include "ui/curses/widgets/pile.h"

#include "ui/curses/widgets/face.h"

enum { ROOMY = 11 };

struct box pile_draw(struct box box, const struct view *view, const struct motion *motion, int seat)
{
    const struct face *won[MAX_SETS];
    int count = 0;
    if (box.width == 0)
        return box;
    for (const struct pick *pick = view->picks; pick < view->picks + view->pick_count; pick++)
        if (pick->outcome == OUTCOME_MATCHED && pick->seat == seat &&
            !motion->matches[pick->place].frame)
            won[count++] = &view->faces[pick->place];

    /* Each card covers all but the top row of the one before. */
    int height =
        box.height < 12 || box.width < 14 ? (box.height >= 8 && box.width >= ROOMY ? 4 : 1) : 7;
    int width = smaller(box.width, view->setup.rules.kind == FACE_TEXT ? box.width
                                   : height == 7                       ? 16
                                                                       : 12);
    struct box card = {box.x + (box.width - width) / 2, box.y, width, 1};
    for (int i = larger(count - (box.height - height + 1), 0); i < count; i++, card.y++) {
        card.height = i + 1 == count ? height : 1;
        face_draw_among(card, won[i], view->widest, (count - i) % 2 ? COLOUR_PAPER : COLOUR_SHADE);
    }
    card.height = 1;
    return card;
}
