/* A set that is due: one card lies face up, and the learner turns the rest and judges. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/face.h"
#include "ui/curses/widgets/image_card.h"
#include "ui/curses/widgets/sheet.h"

enum { OTHER_ROWS = 7, WIDEST_CARD = 48, TALLEST_CARD = 15, NARROWEST_ABREAST = 24 };

struct question_page {
    struct page page;
    bool turned;
};

static const struct face *face_of(const struct scene *scene, int side)
{
    return &scene->view->faces[scene->lesson->places[0][side]];
}

/* The first card, and the step to each next one: side by side, unless that would break a word. */
static struct box plan_cards(const struct ui *ui, struct window *step)
{
    int count = ui->scene->view->game.set_size;
    int room = larger(ui_room(ui) + 1 - OTHER_ROWS, count);
    int needed = NARROWEST_ABREAST;
    for (int side = 0; side < count; side++)
        needed = larger(needed, text_longest_word(face_of(ui->scene, side)->text));
    int width = smaller(ui->window.columns / count - 3, larger(WIDEST_CARD, needed));
    int height = smaller(room, smaller(TALLEST_CARD, width / 3 + 1));
    *step = (struct window){width + 3, 0};
    if (width < needed) {
        width = larger(smaller(ui->window.columns - 2, larger(WIDEST_CARD, needed)), 1);
        height = clamp((room + 1) / count - 1, 1, TALLEST_CARD);
        *step = (struct window){0, height + 1};
    }
    return (struct box){(ui->window.columns - width - (count - 1) * step->columns) / 2,
                        2 + larger(room - height - (count - 1) * step->rows, 0) / 2, width, height};
}

static void draw(struct page *page, struct ui *ui)
{
    static const struct hint hints[][4] = {
        {{N_("Space"), N_("turn"), ACTION_ACCEPT, false},
         {"u", N_("undo"), ACTION_UNDO, false},
         {"?", N_("help"), ACTION_HELP, true},
         {"q", N_("quit"), ACTION_QUIT, false}},
        {{"y", N_("knew it"), ACTION_LEFT, false},
         {"n", N_("not yet"), ACTION_RIGHT, false},
         {"u", N_("undo"), ACTION_UNDO, true},
         {"q", N_("quit"), ACTION_QUIT, false}},
    };
    const struct scene *scene = ui->scene;
    bool turned = ((struct question_page *)page)->turned;
    const char *cut = "";
    struct window step;
    struct box card = plan_cards(ui, &step);
    struct sheet sheet;

    paint_text(0, 0, ui->window.columns, INK_CHOSEN, phrase_format(" %s ", _("Recall")).text);
    paint_text(larger(ui->window.columns - 1 - text_width(words_lesson(scene->lesson).text), 0), 0,
               ui->window.columns, INK_PLAIN, words_lesson(scene->lesson).text);
    image_card_order(ui, card);
    sheet_start(&sheet, ui, NULL, ui->window.columns);
    for (int side = 0; side < scene->view->game.set_size; side++) {
        const struct face *face = face_of(scene, side);
        if (side > 0 && !turned)
            face_draw_back(card);
        else
            image_card_draw(ui, card, face, 0, COLOUR_PAPER);
        if ((side > 0) == turned && face_is_cut(card, face))
            cut = face->text;
        ui_add_hotspot(ui, card, ACTION_ACCEPT, NO_TARGET);
        sheet.top = card.y + card.height;
        card = (struct box){card.x + step.columns, card.y + step.rows, card.width, card.height};
    }
    sheet_wrap(&sheet, ALIGN_CENTRE, INK_STRONG,
               turned ? _("Did you know it?") : _("Think of the answer, then turn its card."));
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_line(&sheet, ALIGN_CENTRE);
    if (turned) {
        sheet_button(&sheet, _("I knew it"), false, (struct intent){ACTION_LEFT, NO_TARGET});
        sheet_button(&sheet, _("Not yet"), false, (struct intent){ACTION_RIGHT, NO_TARGET});
    }
    sheet_draw(&sheet, ui, &(int){0});
    ui_draw_foot(ui, *ui->note ? ui->note : cut, hints[turned], LENGTH(hints[0]));
}

/* The arrows stand for the two buttons, in a layout without y and n too. */
static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct question_page *question = (struct question_page *)page;
    if (question->turned && (intent.action == ACTION_LEFT || intent.action == ACTION_RIGHT))
        ui->command = (struct command){.kind = COMMAND_JUDGE,
                                       .judgement = intent.action == ACTION_LEFT ? JUDGED_KNOWN
                                                                                 : JUDGED_MISSED};
    question->turned |= intent.action == ACTION_ACCEPT;
}

static bool type(struct page *page, struct ui *ui, int code)
{
    bool yes = code == 'y' || code == 'Y';
    bool judges =
        ((struct question_page *)page)->turned && (yes || keys_action(code) == ACTION_NEW);
    if (judges)
        act(page, ui, (struct intent){yes ? ACTION_LEFT : ACTION_RIGHT, NO_TARGET});
    /* Other letters must not judge, as h and l would. */
    return judges ||
           (code < INPUT_UP && intent_step((struct intent){keys_action(code), NO_TARGET}) != 0);
}

const struct page_type question_page = {
    .size = sizeof(struct question_page), .draw = draw, .type = type, .act = act};
