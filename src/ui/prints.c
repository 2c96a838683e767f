#include "concentration/ui/prints.h"

#include <stdlib.h>
#include <string.h>

bool prints_same_order(const struct print_order *one, const struct print_order *other)
{
    return one->medium == other->medium && one->colours == other->colours &&
           one->room.columns == other->room.columns && one->room.rows == other->room.rows &&
           one->cell.columns == other->cell.columns && one->cell.rows == other->cell.rows;
}

const struct print *prints_find(const struct prints *prints, const struct print_order *order,
                                const char *image)
{
    for (int i = 0; i < prints->count && prints_same_order(&prints->order, order); i++)
        if (prints->list[i].size.rows > 0 && strcmp(prints->list[i].image, image) == 0)
            return &prints->list[i];
    return NULL;
}

/* Reads `first`, a number, `second` and a number. */
static struct window read_size(const char *text, const char *first, const char *second)
{
    char *rest = NULL;
    if (!(text = strstr(text, first)))
        return (struct window){0};
    unsigned long width = strtoul(text + strlen(first), &rest, 10);
    unsigned long height =
        strncmp(rest, second, strlen(second)) == 0 ? strtoul(rest + strlen(second), NULL, 10) : 0;
    return width > INT16_MAX || height > INT16_MAX ? (struct window){0}
                                                   : (struct window){(int)width, (int)height};
}

static struct window measure_pixels(struct buffer *bytes, const struct print_order *order)
{
    const char *start = strstr(bytes->bytes, order->medium == MEDIUM_KITTY ? "\033_G" : "\033P");
    const char *end = strrchr(bytes->bytes, '\\');
    if (!start || !end || end < start || end[-1] != '\033')
        return (struct window){0};
    bytes->bytes[bytes->length = (size_t)(end + 1 - bytes->bytes)] = '\0';
    buffer_drop(bytes, (size_t)(start - bytes->bytes));
    /* Kitty's size in cells goes, so that the image is shown pixel for pixel. */
    char *cells = strstr(bytes->bytes, ",c=");
    const char *rest = cells ? strstr(cells, ",m=") : NULL;
    if (rest) {
        memmove(cells, rest, strlen(rest) + 1);
        bytes->length -= (size_t)(rest - cells);
    }
    struct window pixels = order->medium == MEDIUM_KITTY ? read_size(bytes->bytes, ",s=", ",v=")
                                                         : read_size(bytes->bytes, "\"1;1;", ";");
    return (struct window){divide_up(pixels.columns, order->cell.columns),
                           divide_up(pixels.rows, order->cell.rows)};
}

/* They are narrow characters, with only changes of colour between them. */
static struct window measure_blocks(const char *text)
{
    struct window size = {0};
    for (int columns = 0; *text;) {
        wchar_t character = text_next(&text);
        if (character == '\033') {
            text += strspn(text, "[0123456789;:");
            if (*text++ != 'm')
                return (struct window){0};
        } else if (character == '\n') {
            columns = 0;
        } else {
            size.rows += columns++ == 0;
            size.columns = larger(size.columns, columns);
        }
    }
    return size;
}

void prints_finish(struct print *print, const struct print_order *order)
{
    buffer_add(&print->bytes, "", 0);
    struct window size = order->medium >= MEDIUM_SIXEL ? measure_pixels(&print->bytes, order)
                                                       : measure_blocks(print->bytes.bytes);
    if (size.columns > 0 && size.columns <= order->room.columns && size.rows <= order->room.rows)
        print->size = size;
}
