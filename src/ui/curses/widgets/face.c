#include "ui/curses/widgets/face.h"

#include "concentration/ui/words.h"
#include "ui/curses/widgets/dots.h"
#include "ui/curses/widgets/playing_card.h"

#include <stdlib.h>
#include <string.h>

enum { EMOJI_WIDTH = 2, NARROW_PICTURE = 8 };

struct phrase face_write(const struct face *face)
{
    return face->kind == FACE_CARD ? playing_card_index(face->number) : words_face(face);
}

/* `x` and `y` are half cells from the middle, so the pattern is centred on a card of any size. */
static bool has_ornament(struct box box, int x, int y)
{
    int step = box.height <= 4 ? 2 : 4;
    if (box.width % 2 == 0)
        return box.width < 8 || (box.width < 16 ? x % 6 == 3 : x % 10 == 5 && y / 2 % 2 == 0);
    return (x / 2 + y / 2 * step / 2) % step == 0;
}

void face_draw_back(struct box box)
{
    bool solid = palette_has_colour() && box.height > 1;
    struct ink ink = solid ? INK(COLOUR_ICE, COLOUR_BACK) : INK_LINE;
    bool shaded = !solid && box.height < 6;

    paint_fill(box, ink, shaded ? glyph(GLYPH_SHADE) : " ");
    for (int y = 1; !shaded && y < box.height - 1; y++)
        for (int x = 2; x < box.width - 2; x++)
            if (has_ornament(box, abs(2 * x + 1 - box.width), abs(2 * y + 1 - box.height)))
                paint_fill((struct box){box.x + x, box.y + y, 1, 1}, ink, glyph(GLYPH_ORNAMENT));
    if (box.height > 1) {
        paint_frame(box, ink, GLYPH_TOP_LEFT);
    } else {
        paint_text(box.x, box.y, 1, ink, "[");
        paint_text(box.x + box.width - 1, box.y, 1, ink, "]");
    }
}

bool face_fits_picture(struct box box)
{
    return box.width >= (palette_has_colour() && dots_per_row() == 2
                             ? NARROW_PICTURE
                             : pictures[0].dots[ART_SMALL]->width) &&
           box.height >= pictures[0].dots[ART_SMALL]->height / 2;
}

/* Returns the rows that the largest drawing to fit has taken, or 0 if none fits. */
static int draw_dots(struct box box, const struct picture *picture, enum colour paper)
{
    struct dots dots;
    int per_row = dots_per_row();
    dots_start(&dots, box, paper);
    dots.scale_x = 2 / per_row;
    /* Only the large ones have the outlines that they need without colour. */
    for (int size = 0; size < (palette_has_colour() ? ART_SIZES : 1); size++) {
        const struct sprite *sprite = picture->dots[size];
        int spare = dots.height - sprite->height;
        int width = sprite->width * dots.scale_x;
        bool narrow = size == ART_SMALL && per_row == 2 && width > dots.width;
        if (spare < 0 || (width > dots.width && !narrow))
            continue;
        int top = spare < per_row ? 0 : (spare - per_row + 1) / 2;
        if (narrow)
            dots_narrow_sprite(&dots, top, sprite);
        else
            dots_sprite(&dots, (dots.width - width) / 2, top, sprite, paper);
        dots_paint(&dots);
        return divide_up(top + sprite->height, per_row);
    }
    return 0;
}

static int draw_lines(struct box box, const struct sprite *lines, struct ink ink)
{
    int top = (box.height - lines->height) / 2;
    for (int y = 0; y < lines->height; y++)
        paint_centred(box.x, box.y + top + y, box.width, ink, sprite_row(lines, y));
    return top + lines->height;
}

/* The name too, since a font may lack the emoji. */
static void draw_emoji(struct box box, const char *emoji, const char *name, struct ink ink)
{
    bool beside = box.height == 1 || EMOJI_WIDTH + text_width(name) <= box.width;
    int room = box.width - (beside && *emoji ? EMOJI_WIDTH : 0);
    int y = box.y + (box.height - 2 + beside) / 2;
    if (!beside)
        paint_centred(box.x, y++, box.width, ink, emoji);
    paint_centred(box.x, y, box.width, ink,
                  phrase_format("%s%s%s", beside ? emoji : "",
                                beside && *emoji && text_width(name) < room ? " " : "", name)
                      .text);
}

static void draw_picture(struct box box, const struct face *face, enum colour paper)
{
    const struct picture *picture = &pictures[face->number];
    struct ink ink = INK_BOLD(COLOUR_BLACK, paper);
    paint_fill(box, ink, " ");
    if (!face_fits_picture(box)) {
        draw_emoji(box, glyphs_repertoire() == REPERTOIRE_UNICODE ? picture->emoji : "",
                   words_face(face).text, ink);
        return;
    }
    int rows = draw_dots(box, picture, paper);
    if (rows == 0)
        rows = draw_lines(box, picture->lines, ink);
    if (rows < box.height)
        paint_centred(box.x, box.y + rows, box.width, ink, words_face(face).text);
}

/* Returns the rows that the text needs, and draws as many as there are if `ink` is given. */
static int set_words(struct box box, const char *text, const struct ink *ink)
{
    int rows = 0;
    for (; *text; rows++) {
        /* The last row gets all the rest, so that it ends in an ellipsis if that is too much. */
        struct phrase line =
            text_hyphenate_line(&text, ink && rows + 1 == box.height ? FACE_SIZE : box.width);
        if (ink)
            paint_centred(box.x, box.y + rows, box.width, *ink, line.text);
    }
    return rows;
}

bool face_is_cut(struct box box, const struct face *face)
{
    return face->kind == FACE_TEXT && set_words(box, face->text, NULL) > box.height;
}

static void draw_words(struct box box, const char *text, enum colour paper)
{
    struct ink ink = INK_BOLD(COLOUR_BLACK, paper);
    struct box inner = {box.x + 1, box.y, box.width - 2, box.height};
    paint_fill(box, ink, " ");
    /* A margin is kept if it costs nothing. */
    if (text_longest_word(text) <= inner.width && set_words(inner, text, NULL) <= box.height)
        box = inner;
    int rows = smaller(set_words(box, text, NULL), box.height);
    set_words((struct box){box.x, box.y + (box.height - rows) / 2, box.width, rows}, text, &ink);
}

/* A letter or a sum, as against a short word, which would look odd among longer ones. */
static bool draw_headline(struct box box, const char *text, int widest, enum colour paper)
{
    struct dots dots;
    if (text[1] && text[strspn(text, "0123456789+-=")])
        return false;
    dots_start(&dots, box, paper);
    if (!dots_headline(&dots, text, widest, COLOUR_BLACK))
        return false;
    dots_paint(&dots);
    return true;
}

void face_draw(struct box box, const struct face *face, int widest, enum colour paper)
{
    if (face->kind == FACE_CARD)
        playing_card_draw(box, face->number, paper);
    else if (face->kind == FACE_PICTURE)
        draw_picture(box, face, paper);
    else if (!draw_headline(box, face->text, widest, paper))
        draw_words(box, face->text, paper);
}
