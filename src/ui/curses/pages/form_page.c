/* The new-game form. */
#include "concentration/ui/words.h"
#include "ui/curses/pages/form.h"
#include "ui/curses/pages/page.h"
#include "ui/curses/widgets/sheet.h"

#include <string.h>

enum { WIDTH = 36, LABEL_WIDTH = 11, USUAL_HEIGHT = 22 };

/* The buttons come after the fields, in this order. */
enum { BUTTON_DEAL, BUTTON_CANCEL, BUTTONS };

struct form_page {
    struct page page;
    struct form form;
    int focus;
    struct setup setup; /* what a command points to */
    uint64_t seed;
};

static void open_deck(struct form_page *self, struct ui *ui)
{
    ui->command = (struct command){.kind = COMMAND_OPEN_DECK,
                                   .name = self->form.rules.deck,
                                   .count = self->form.rules.set_size};
}

static void open_form(struct page *page, struct ui *ui)
{
    form_start(&((struct form_page *)page)->form, ui->scene);
    /* On the deck, below the way to play where there is a choice of that. */
    ((struct form_page *)page)->focus =
        ui->scene->role == ROLE_LOCAL && way_of(&ui->scene->view->setup)->settings & SETTING_DECK;
    open_deck((struct form_page *)page, ui);
}

void page_push_form(struct ui *ui, int way)
{
    page_push(ui, &form_page);
    struct form_page *self = (struct form_page *)ui->top;
    if (way != self->form.way)
        form_step(&self->form, (struct field){FIELD_WAY, 0}, way - self->form.way);
    self->focus = 0;
}

static void take_reply(struct page *page, const struct reply *reply)
{
    struct form *form = &((struct form_page *)page)->form;
    if (reply->kind == COMMAND_OPEN_DECK) {
        form_take_deck(form, reply);
    } else {
        text_copy(form->typed, DECK_NAME_SIZE, reply->completion);
        text_copy(form->rules.deck, DECK_NAME_SIZE, reply->completion);
    }
}

static void put_text_field(const struct form_page *self, struct sheet *sheet, struct field field,
                           int row)
{
    bool focused = row == self->focus;
    struct phrase value = form_value(&self->form, field);
    struct ink ink = focused ? INK_CHOSEN : INK_PLAIN;

    if (!*value.text && !focused) {
        value = phrase_format("%s", field.kind == FIELD_SEED ? _("random")
                                                             : words_person("", field.index).text);
        ink = INK_QUIET;
    }
    value = phrase_clean(value.text);
    const char *shown = value.text;
    /* What is being typed is at the end. */
    while (focused && *shown && text_width(shown) >= sheet->width - sheet->x - SHEET_ARROW_WIDTH)
        text_next(&shown);
    sheet_put(sheet, focused ? ink : INK_PLAIN, SHEET_ARROW_WIDTH, "");

    struct span *span = sheet_put(sheet, ink, WIDTH, shown);
    span->intent = (struct intent){ACTION_FOCUS, row};
    span->has_cursor = focused;
    span->cursor = text_width(shown);
    span->typed = true;
}

static void draw(struct page *page, struct ui *ui)
{
    struct form_page *self = (struct form_page *)page;
    static const struct hint hints[] = {
        {N_("Up, Down"), N_("move"), ACTION_NONE, true},
        {N_("Left, Right"), N_("change"), ACTION_NONE, true},
        {N_("Enter"), N_("deal"), ACTION_ACCEPT, false},
        {N_("Esc"), N_("cancel"), ACTION_CANCEL, false},
    };
    struct field fields[MAX_FIELDS];
    int count = form_fields(&self->form, fields);
    struct sheet sheet;

    int label_width = LABEL_WIDTH;
    for (int row = 0; row < count; row++)
        label_width =
            larger(label_width, text_width(form_label(&self->form, fields[row]).text) + 1);
    sheet_start(&sheet, ui, _("New game"), WIDTH);
    /* Not centred, or the rows would move under the mouse as others come and go. */
    sheet.top = larger(ui->window.rows - USUAL_HEIGHT, 0) / 2;
    sheet.footer = self->focus < count ? form_about(&self->form, fields[self->focus]) : "";
    for (int row = 0; row < count; row++) {
        if (fields[row].kind == FIELD_PEOPLE || fields[row].kind == FIELD_SEED)
            sheet_line(&sheet, ALIGN_LEFT);
        sheet_line(&sheet, ALIGN_LEFT);
        sheet_put(&sheet, row == self->focus ? INK_STRONG : INK_PLAIN, label_width,
                  form_label(&self->form, fields[row]).text)
            ->intent = (struct intent){ACTION_FOCUS, row};
        if (form_is_text(&self->form, fields[row]))
            put_text_field(self, &sheet, fields[row], row);
        else
            sheet_choice(&sheet, form_value(&self->form, fields[row]).text, WIDTH, row,
                         row == self->focus);
    }
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_line(&sheet, ALIGN_CENTRE);
    sheet_button(&sheet, _("Deal"), self->focus == count + BUTTON_DEAL,
                 (struct intent){ACTION_ACCEPT, count + BUTTON_DEAL});
    sheet_button(&sheet, _("Cancel"), self->focus == count + BUTTON_CANCEL,
                 (struct intent){ACTION_CANCEL, NO_TARGET});
    sheet_draw(&sheet, ui, &page->scroll);
    ui_draw_foot(ui, ui->note, hints, LENGTH(hints));
}

static void change(struct form_page *self, struct ui *ui, struct field field, int step)
{
    struct phrase before = form_value(&self->form, field);
    form_step(&self->form, field, step);
    if (field.kind == FIELD_DECK || field.kind == FIELD_SET_SIZE)
        open_deck(self, ui);
    else if (!form_is_text(&self->form, field) &&
             strcmp(before.text, form_value(&self->form, field).text) == 0)
        ui_answer(ui, _("This deck has no other choice."));
}

static bool type(struct page *page, struct ui *ui, int code)
{
    struct form_page *self = (struct form_page *)page;
    struct field fields[MAX_FIELDS];
    bool is_text = code == INPUT_BACKSPACE || (code >= ' ' && code < INPUT_UP);

    if (self->focus >= form_fields(&self->form, fields) || !is_text)
        return false;
    struct field field = fields[self->focus];
    if (code == '?' && field.kind != FIELD_NAME)
        return false;
    if (form_type(&self->form, field, (char)(code == INPUT_BACKSPACE ? '\b' : code))) {
        if (field.kind == FIELD_SET_SIZE)
            open_deck(self, ui);
        return true;
    }
    /* Space steps through a field's choices; only Enter deals. */
    if (code == ' ')
        change(self, ui, field, 1);
    return code == ' ';
}

static void deal(struct form_page *self, struct ui *ui)
{
    struct fault fault;
    bool seeded = false;

    if (form_finish(&self->form, &self->setup, &self->seed, &seeded, &fault))
        ui->command = (struct command){
            .kind = COMMAND_DEAL, .setup = &self->setup, .seed = seeded ? &self->seed : NULL};
    else
        ui_answer(ui, fault.text);
}

static void act(struct page *page, struct ui *ui, struct intent intent)
{
    struct form_page *self = (struct form_page *)page;
    struct field fields[MAX_FIELDS];
    int count = form_fields(&self->form, fields);
    bool sideways = intent.action == ACTION_LEFT || intent.action == ACTION_RIGHT;

    if (self->form.typing_deck && intent.action == ACTION_NEXT) {
        ui->command = (struct command){.kind = COMMAND_COMPLETE, .name = self->form.typed};
        return;
    }
    /* A path that turns out to be wrong stays in the field, to be corrected. */
    if (intent.action != ACTION_ACCEPT) {
        if (self->form.typing_deck && sideways && intent.target == NO_TARGET)
            intent = (struct intent){ACTION_FOCUS, self->focus};
        if (self->form.typing_deck)
            open_deck(self, ui);
        memset(self->form.typed, 0, sizeof self->form.typed);
        self->form.typing_deck = false;
    }
    if (intent.target != NO_TARGET)
        self->focus = intent.target;
    if (intent.action == ACTION_ACCEPT && self->focus == count + BUTTON_CANCEL)
        page_pop(ui);
    else if (intent.action == ACTION_ACCEPT)
        deal(self, ui);
    else if (sideways && intent.action == ACTION_FOCUS)
        return;
    else if (sideways && self->focus < count)
        change(self, ui, fields[self->focus], intent_step(intent));
    else if (sideways)
        self->focus = count + cycle(self->focus - count, 1, BUTTONS);
    else
        self->focus = cycle(self->focus, intent_step(intent), count + BUTTONS);
}

const struct page_type form_page = {.size = sizeof(struct form_page),
                                    .open = open_form,
                                    .reply = take_reply,
                                    .draw = draw,
                                    .type = type,
                                    .act = act};
