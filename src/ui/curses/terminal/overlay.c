#include "ui/curses/terminal/overlay.h"

#include "ui/curses/terminal/canvas.h"
#include "ui/curses/terminal/questions.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_CELL = 128 };

struct layer {
    const struct rendering *rendering; /* NULL if the slot is free */
    struct box box;
    bool wanted, sent;
};

static struct {
    enum medium medium;
    struct window cell; /* as the terminal has answered; zero until then */
    struct layer layers[2 * MAX_CARDS];
    int count; /* of slots that have ever been used */
} images;

void overlay_ask(void)
{
    if (images.medium != MEDIUM_NONE || strncmp(tigetstr("cup"), "\033[", 2) != 0)
        return;
    images.medium = MEDIUM_BLOCKS;
    /* Shifting a row's text would leave its images behind. */
    idcok(stdscr, FALSE);
    /* These terminals would take the kitty question for a title, or show it. */
    if (getenv("TMUX") || strncmp(termname(), "tmux", 4) == 0 ||
        strncmp(termname(), "screen", 6) == 0 || strncmp(termname(), "linux", 5) == 0)
        return;
    /* Kitty graphics, the size of a cell, and the device's attributes, of which sixel is one. */
    questions_ask("\033_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\033\\\033[16t\033[c", true);
}

void overlay_measure_again(void)
{
    if (overlay_has_pixels() && images.cell.columns > 0)
        questions_ask("\033[16t\033[c", true);
}

bool overlay_has_pixels(void)
{
    return images.medium >= MEDIUM_SIXEL;
}

bool overlay_hear(struct input answer)
{
    enum medium medium = answer.code == INPUT_HAS_KITTY ? MEDIUM_KITTY : MEDIUM_SIXEL;
    if (answer.code == INPUT_CELL_SIZE && answer.x > 0 && answer.y > 0) {
        bool changed = answer.x != images.cell.columns || answer.y != images.cell.rows;
        images.cell = (struct window){answer.x, answer.y};
        return changed && overlay_has_pixels();
    }
    if (answer.code != INPUT_HAS_KITTY && answer.code != INPUT_HAS_SIXEL)
        return false;
    if (images.medium == MEDIUM_NONE || medium <= images.medium)
        return false;
    overlay_clear();
    images.medium = medium;
    return true;
}

struct rendering_order overlay_order(struct window room)
{
    struct rendering_order order = {
        images.medium, palette_has_colour() ? COLORS : 0, room, {8, 16}, {0}};
    if (order.medium == MEDIUM_BLOCKS && glyphs_repertoire() != REPERTOIRE_UNICODE)
        order.medium = MEDIUM_ASCII;
    /* The terminal's own answer comes first, since the ssh of Windows always claims 640 by 480. */
    if (overlay_has_pixels() && images.cell.columns > 0)
        order.cell = images.cell;
    else if (overlay_has_pixels())
        system_cell_size(STDOUT_FILENO, &order.cell);

    order.cell = (struct window){clamp(order.cell.columns, 1, LARGEST_CELL),
                                 clamp(order.cell.rows, 1, LARGEST_CELL)};
    return order;
}

void overlay_put(struct box box, enum colour paper, const struct rendering *rendering)
{
    struct layer *layer = images.layers;
    struct layer *end = images.layers + images.count;
    box = (struct box){box.x + (box.width - rendering->size.columns) / 2,
                       box.y + (box.height - rendering->size.rows) / 2, rendering->size.columns,
                       rendering->size.rows};
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            canvas_put(x, y, &(struct cell){L" ", INK(COLOUR_BLACK, paper), true});

    while (layer < end &&
           !(layer->rendering == rendering && layer->box.x == box.x && layer->box.y == box.y))
        layer++;
    if (layer == end) {
        for (layer = images.layers; layer < end && layer->rendering;)
            layer++;
        if (layer == images.layers + LENGTH(images.layers))
            return;
        images.count += layer == end;
        *layer = (struct layer){.rendering = rendering, .box = box};
    }
    layer->wanted = true;
}

/* Kitty's images stay until they are deleted. The others go when curses writes over them. */
static void remove_layer(struct layer *layer)
{
    if (layer->sent && images.medium == MEDIUM_KITTY)
        printf("\033_Ga=d,d=I,i=%d,q=2\033\\", (int)(layer - images.layers) + 1);
    *layer = (struct layer){0};
}

void overlay_take_off(void)
{
    for (struct layer *layer = images.layers; layer < images.layers + images.count; layer++) {
        if (!layer->wanted || !canvas_is_covered(layer->box))
            remove_layer(layer);
        else if (images.medium != MEDIUM_KITTY && canvas_disturbs(layer->box))
            layer->sent = false;
    }
    fflush(stdout);
}

static void send_layer(const struct layer *layer)
{
    const char *bytes = layer->rendering->bytes.bytes;
    fputs("\0337\033[m", stdout);
    for (int y = layer->box.y; *bytes && y < layer->box.y + layer->box.height; y++) {
        printf("\033[%d;%dH", y + 1, layer->box.x + 1);
        if (images.medium == MEDIUM_KITTY) {
            printf("\033_Gi=%d,q=2,C=1,", (int)(layer - images.layers) + 1);
            bytes += strlen("\033_G");
        }
        size_t length = images.medium == MEDIUM_BLOCKS ? strcspn(bytes, "\n") : strlen(bytes);
        fwrite(bytes, 1, length, stdout);
        bytes += length + (bytes[length] == '\n');
    }
    fputs("\033[m\0338", stdout);
}

void overlay_send(void)
{
    for (struct layer *layer = images.layers; layer < images.layers + images.count; layer++) {
        if (layer->wanted && !layer->sent)
            send_layer(layer);
        layer->sent = layer->wanted;
        layer->wanted = false;
    }
    fflush(stdout);
}

void overlay_clear(void)
{
    bool any = false;
    for (struct layer *layer = images.layers; layer < images.layers + images.count; layer++) {
        any |= layer->sent;
        remove_layer(layer);
    }
    if (any)
        fputs("\033[2J", stdout);
    fflush(stdout);
}
