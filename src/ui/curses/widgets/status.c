#include "ui/curses/widgets/status.h"

#include "concentration/ui/words.h"
#include "ui/curses/widgets/face.h"

enum { TEXT_ROOM = 12288, SHORTEST_FACE = 5, LONGEST_NAME = 12 };

/* Faces other than the latest are cut to `width`. */
static void write_cards(char *out, const struct view *view, struct turn turn, int width)
{
    enum face_kind kind = view->setup.rules.kind;

    for (int i = turn.first; i < turn.end; i++) {
        int place = view->picks[i].place;

        const struct face *face = &view->faces[place];
        struct phrase shown = paint_shorten(face_is_nameless(face) ? "" : face_write(face).text,
                                            i + 1 == view->pick_count ? FACE_SIZE : width);
        text_append(out, TEXT_ROOM, "%s %s%s%s", i > turn.first && kind != FACE_CARD ? "," : "",
                    grid_name(view->grid, place).text, *shown.text ? " " : "", shown.text);
    }
}

static struct phrase lead_in(const struct view *view, const struct pick *last)
{
    bool alone = view->setup.seats == 1;
    struct phrase name = paint_shorten(words_name(&view->setup, last->seat).text, LONGEST_NAME);

    if (*words_remark(view, last).text)
        return words_remark(view, last);
    if (last->outcome == OUTCOME_TURNED)
        return phrase_format(way_of(&view->setup)->face_up ? _("Picked")
                             : alone                       ? _("Turned")
                                                           : _("%s turned"),
                             name.text);
    if (last->outcome == OUTCOME_MATCHED)
        return phrase_format(alone ? _("Match:") : _("Match for %s:"), name.text);
    return phrase_format(alone ? _("No match:") : _("No match for %s:"), name.text);
}

static void write_turn(char *out, const struct view *view, struct turn turn, int width)
{
    text_copy(out, TEXT_ROOM,
              turn.first < turn.end ? lead_in(view, &view->picks[turn.end - 1]).text : "");
    write_cards(out, view, turn, width);
}

/* Returns the row after the last. */
static int draw_wrapped(struct box box, int y, struct ink ink, const char *text)
{
    for (; *text; y++) {
        paint_fill((struct box){box.x, y, box.width, 1}, INK_PLAIN, " ");
        paint_centred(box.x, y, box.width, ink, text_wrap_line(&text, box.width).text);
    }
    return y;
}

void status_draw_note(struct box box, const char *note)
{
    int overflow = larger(text_count_lines(note, box.width) - box.height, 0);

    draw_wrapped(box, larger(box.y - overflow, 0), INK_STRONG, note);
}

void status_draw(struct box box, const struct view *view, const char *opening, const char *note)
{
    struct turn last = view_turn_before(view, view->pick_count);
    char before[TEXT_ROOM];
    char current[TEXT_ROOM];
    char joined[TEXT_ROOM];

    for (int width = FACE_SIZE;; width = larger(width * 2 / 3, SHORTEST_FACE)) {
        write_turn(before, view, last, width);
        if (view->pick_count == 0)
            text_copy(before, sizeof before, opening);
        write_turn(current, view, (struct turn){last.end, view->pick_count}, width);
        text_append(current, sizeof current, "%s%s", *current && *note ? "   " : "", note);
        if (text_count_lines(before, box.width) + text_count_lines(current, box.width) <=
            box.height) {
            draw_wrapped(box, draw_wrapped(box, box.y, INK_PLAIN, before), INK_STRONG, current);
            return;
        }
        text_copy(joined, sizeof joined, before);
        text_append(joined, sizeof joined, "%s%s", *before && *current ? "  |  " : "", current);
        if (width == SHORTEST_FACE || text_count_lines(joined, box.width) <= box.height)
            break;
    }
    status_draw_note(box, joined);
}
