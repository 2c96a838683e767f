#include "concentration/screen/form_page.h"

#include "concentration/screen/form.h"
#include "concentration/screen/sheet.h"

#include <string.h>

enum { WIDTH = 36, LABEL_WIDTH = 11, ARROW_WIDTH = 3 };

/* The buttons come after the fields, in this order. */
enum { BUTTON_DEAL, BUTTON_CANCEL, BUTTONS };

static struct {
    struct form form;
    int focus;
    int scroll;
    struct setup setup; /* what a command points to */
    uint64_t seed;
} page;

static void open_page(struct ui *ui)
{
    form_start(&page.form, ui->scene);
    page.focus = 0;
    page.scroll = 0;
}

static void put_text_field(struct sheet *sheet, struct field field, int row)
{
    bool focused = row == page.focus;
    struct phrase value = form_value(&page.form, field);
    struct ink ink = focused ? INK_CHOSEN : INK_PLAIN;
    char shown[NAME_SIZE];

    if (!*value.text && !focused) {
        value = words_format("%s", field.kind == FIELD_SEED
                                       ? "random"
                                       : setup_default_name(LEVEL_PERSON, field.index).text);
        ink = INK_QUIET;
    }
    text_clean(shown, sizeof shown, value.text);
    sheet_put(sheet, focused ? ink : INK_PLAIN, ARROW_WIDTH, "");

    struct span *span = sheet_put(sheet, ink, WIDTH, shown);
    span->intent = (struct intent){ACTION_FOCUS, row};
    span->has_cursor = focused;
    span->cursor = text_width(shown);
}

static void put_choice(struct sheet *sheet, struct field field, int row)
{
    struct ink ink = row == page.focus ? INK_CHOSEN : INK_PLAIN;
    struct ink arrows = row == page.focus ? INK_CHOSEN : INK_LINE;

    sheet_put(sheet, arrows, ARROW_WIDTH, words_format(" %s", glyph(GLYPH_LESS)).text)->intent =
        (struct intent){ACTION_LEFT, row};

    struct span *span = sheet_put(sheet, ink, larger(sheet->width - sheet->x - ARROW_WIDTH, 1),
                                  form_value(&page.form, field).text);
    span->intent = (struct intent){ACTION_RIGHT, row};
    span->has_cursor = row == page.focus;
    span->cursor = text_width(span->text);
    sheet_put(sheet, arrows, ARROW_WIDTH, words_format(" %s", glyph(GLYPH_MORE)).text)->intent =
        (struct intent){ACTION_RIGHT, row};
}

static void draw(struct ui *ui)
{
    static const struct hint hints[] = {
        {"Up, Down", "move", ACTION_NONE, true},
        {"Left, Right", "change", ACTION_NONE, true},
        {"Enter", "deal", ACTION_ACCEPT, false},
        {"Esc", "cancel", ACTION_CANCEL, false},
    };
    struct field fields[MAX_FIELDS];
    int count = form_fields(&page.form, fields);
    struct sheet sheet;

    sheet_start(&sheet, ui, "New game", WIDTH);
    for (int row = 0; row < count; row++) {
        if (fields[row].kind == FIELD_PEOPLE || fields[row].kind == FIELD_SEED)
            sheet_line(&sheet, ALIGN_LEFT);
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_put(&sheet, row == page.focus ? INK_STRONG : INK_PLAIN, LABEL_WIDTH,
                  form_label(&page.form, fields[row]).text)
            ->intent = (struct intent){ACTION_FOCUS, row};
        if (form_is_text(fields[row]))
            put_text_field(&sheet, fields[row], row);
        else
            put_choice(&sheet, fields[row], row);
    }
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_button(&sheet, "Deal", page.focus == count + BUTTON_DEAL,
                 (struct intent){ACTION_ACCEPT, count + BUTTON_DEAL});
    sheet_button(&sheet, "Cancel", page.focus == count + BUTTON_CANCEL,
                 (struct intent){ACTION_CANCEL, NO_TARGET});
    sheet_draw(&sheet, ui, &page.scroll);
    page_draw_note(ui);
    page_draw_hints(ui, hints, LENGTH(hints));
}

static void change(struct ui *ui, struct field field, int step)
{
    struct phrase before = form_value(&page.form, field);

    form_step(&page.form, field, step);
    if (!form_is_text(field) && strcmp(before.text, form_value(&page.form, field).text) == 0)
        page_answer(ui, "This deck has no other choice.");
}

static bool type(struct ui *ui, int code)
{
    struct field fields[MAX_FIELDS];
    bool is_text = code == INPUT_BACKSPACE || (code >= ' ' && code < INPUT_UP);

    if (page.focus >= form_fields(&page.form, fields) || !is_text ||
        (code == '?' && fields[page.focus].kind != FIELD_NAME))
        return false;
    if (form_type(&page.form, fields[page.focus], (char)(code == INPUT_BACKSPACE ? '\b' : code)))
        return true;
    /* Space steps through a field's choices; only Enter deals. */
    if (code == ' ')
        change(ui, fields[page.focus], 1);
    return code == ' ';
}

static void deal(struct ui *ui)
{
    struct fault fault;
    bool seeded = false;

    if (form_finish(&page.form, &page.setup, &page.seed, &seeded, &fault))
        ui->command = (struct command){
            .kind = COMMAND_DEAL, .setup = &page.setup, .seed = seeded ? &page.seed : NULL};
    else
        page_answer(ui, fault.text);
}

static void act(struct ui *ui, struct intent intent)
{
    struct field fields[MAX_FIELDS];
    int count = form_fields(&page.form, fields);
    bool sideways = intent.action == ACTION_LEFT || intent.action == ACTION_RIGHT;

    memset(page.form.typed, 0, sizeof page.form.typed);
    if (intent.target != NO_TARGET)
        page.focus = intent.target;
    if (intent.action == ACTION_ACCEPT && page.focus == count + BUTTON_CANCEL)
        ui->page = PAGE_PLAY;
    else if (intent.action == ACTION_ACCEPT)
        deal(ui);
    else if (sideways && page.focus < count)
        change(ui, fields[page.focus], intent_step(intent));
    else if (sideways)
        page.focus = count + cycle(page.focus - count, 1, BUTTONS);
    else
        page.focus = cycle(page.focus, intent_step(intent), count + BUTTONS);
}

const struct page form_page = {open_page, draw, type, act};
