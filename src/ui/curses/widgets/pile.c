#include "ui/curses/widgets/pile.h"

#include "concentration/ui/words.h"
#include "ui/curses/widgets/face.h"

enum { ROOMY = 11 };

/* Returns its height. */
static int draw_plate(struct box box, const struct view *view, int seat)
{
    struct ink ink = INK_SEAT(seat);
    struct phrase score = phrase_format("%d", view->game.scores[seat]);
    int roomy = box.width >= ROOMY && box.height >= ROOMY;
    int score_x = box.x + box.width - roomy - text_width(score.text);

    paint_fill((struct box){box.x, box.y, box.width, 1 + 2 * roomy}, ink, " ");
    struct phrase name = words_name(&view->setup, seat);
    /* A name that does not fit beside the score goes above it, or is left to the header. */
    bool beside = 2 + text_width(name.text) < score_x - box.x - roomy;
    int y = box.y + roomy + (roomy && !beside);
    if (roomy && !beside)
        paint_centred(box.x, box.y, box.width, ink, name.text);
    paint_text(box.x + roomy, y, box.width, ink,
               phrase_format("%s %s", glyph_of_seat(seat), beside ? name.text : "").text);
    paint_text(score_x, y, box.width, ink, score.text);
    return 1 + 2 * roomy + 1;
}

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
    int plate = draw_plate(box, view, seat);
    int height = box.height - plate < 12 || box.width < 14
                     ? (box.height - plate >= 8 && box.width >= ROOMY ? 4 : 1)
                     : 7;
    int width = smaller(box.width, view->setup.rules.kind == FACE_TEXT ? box.width
                                   : height == 7                       ? 16
                                                                       : 12);
    struct box card = {box.x + (box.width - width) / 2, box.y + plate, width, 1};
    for (int i = larger(count - (box.height - plate - height + 1), 0); i < count; i++, card.y++) {
        card.height = i + 1 == count ? height : 1;
        face_draw(card, won[i], (count - i) % 2 ? COLOUR_PAPER : COLOUR_SHADE);
    }
    card.height = 1;
    return card;
}
