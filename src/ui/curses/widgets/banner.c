#include "ui/curses/widgets/banner.h"

#include "concentration/ui/words.h"
#include "ui/curses/widgets/dots.h"

enum { GAP = 3, BAND_HEIGHT = 3, CELLS_A_PIECE = 45 };

/* NO_SEAT for a tie. */
static int winner_of(const struct view *view)
{
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (game_result(&view->game, seat) == RESULT_WIN)
            return seat;
    return NO_SEAT;
}

bool banner_is_festive(const struct view *view)
{
    return winner_of(view) != NO_SEAT && view->setup.levels[winner_of(view)] == LEVEL_PERSON;
}

int banner_height(int room)
{
    for (int size = 0; size < 2; size++)
        if (art_emblems[0][size]->height / dots_per_row() <= room)
            return art_emblems[0][size]->height / dots_per_row();
    return room >= BAND_HEIGHT ? BAND_HEIGHT : 0;
}

static struct phrase headline_of(const struct view *view, int winner)
{
    const struct way *way = way_of(&view->setup);
    if (way->ranking == RANKED_BY_SIZE)
        return phrase_format("%d", way->size_cleared(view));
    /* Translators: Large type has only the letters from A to Z. */
    if (winner == NO_SEAT)
        return phrase_format(_("A tie"));
    bool nameless =
        view->setup.seats == 1 && banner_is_festive(view) && !setup_is_named(&view->setup, 0);
    /* Translators: Large type has only the letters from A to Z. */
    return nameless ? phrase_format(_("Bravo")) : words_name(&view->setup, winner);
}

/* For a name that large type cannot spell, or has no room for. */
static void draw_band(struct box box, const char *sign, const char *text, enum colour colour)
{
    box = (struct box){box.x, box.y + (box.height - BAND_HEIGHT) / 2, box.width, BAND_HEIGHT};
    paint_fill(box, INK(COLOUR_BLACK, colour), " ");
    paint_centred(box.x, box.y + 1, box.width, INK_BOLD(COLOUR_BLACK, colour),
                  phrase_format("%s  %s  %s", sign, text, sign).text);
}

void banner_draw(struct box box, const struct view *view)
{
    static const char *const signs[EMBLEM_COUNT] = {"\\o/", "[o_o]", "=="};
    int winner = winner_of(view);
    enum emblem emblem = winner == NO_SEAT         ? EMBLEM_SCALES
                         : banner_is_festive(view) ? EMBLEM_TROPHY
                                                   : EMBLEM_MACHINE;
    enum colour colour = winner == NO_SEAT ? COLOUR_GREY : (enum colour)(COLOUR_SEAT + winner);
    const struct sprite *sprite =
        art_emblems[emblem][box.height * dots_per_row() < art_emblems[emblem][0]->height];
    struct phrase headline = headline_of(view, winner);
    struct dots dots;

    int emblem_width = box.height > BAND_HEIGHT ? sprite->width * 2 / dots_per_row() + GAP : 0;
    int scale = sprite->height >= 18 || dots_per_row() == 1 ? 2 : 1;
    int type_width = dots_text_width(&art_fonts[0], headline.text) * scale + 2;
    int width =
        smaller(type_width > 2 && emblem_width ? type_width : text_width(headline.text) + 18,
                box.width - emblem_width);
    struct box words = {box.x + (box.width - emblem_width - width) / 2 + emblem_width, box.y, width,
                        box.height};

    if (emblem_width > 0) {
        dots_start(&dots, (struct box){words.x - emblem_width, box.y, emblem_width, box.height},
                   COLOUR_DEFAULT);
        dots.scale_x = 2 / dots_per_row();
        dots_sprite(&dots, 0, 0, sprite, colour);
        dots_paint(&dots);
    }
    dots_start(&dots, words, COLOUR_DEFAULT);
    if (emblem_width > 0 && dots_headline(&dots, headline.text, 0, colour))
        dots_paint(&dots);
    else if (box.height > 0)
        draw_band(words, emblem_width ? "" : signs[emblem], headline.text, colour);
}

void banner_draw_confetti(struct box box, const struct view *view, int frame)
{
    const int colours[] = {COLOUR_SEAT + winner_of(view),
                           COLOUR_SEAT + winner_of(view),
                           COLOUR_RED,
                           COLOUR_BLUE,
                           COLOUR_YELLOW,
                           COLOUR_PINK};
    struct rng rng = rng_open(view->seed, STREAM_STUDY);
    for (int piece = 0; piece < box.width * box.height / CELLS_A_PIECE; piece++) {
        int x = rng_below(&rng, box.width) + (frame + piece) / 4 % 2;
        int delay = rng_below(&rng, PARTY_FRAMES / 2);
        int fall = PARTY_FRAMES / 3 + rng_below(&rng, PARTY_FRAMES / 6);
        if (frame >= delay && frame - delay < fall)
            paint_fill((struct box){box.x + x, box.y + box.height * (frame - delay) / fall, 1, 1},
                       INK(colours[piece % LENGTH(colours)], COLOUR_DEFAULT),
                       piece % 3 ? glyph(GLYPH_ORNAMENT) : glyph(GLYPH_STAR));
    }
}
