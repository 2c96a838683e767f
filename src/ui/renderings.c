#include "concentration/ui/renderings.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_A_PIXEL = 4, BYTES_A_CHUNK = 3072 /* kitty's limit of 4096, once encoded */ };

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool renderings_same_order(const struct rendering_order *one, const struct rendering_order *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

const struct rendering *renderings_find(const struct renderings *renderings,
                                        const struct rendering_order *order, const char *image,
                                        bool large)
{
    const struct rendering *list = renderings->list + (large ? renderings->count : 0);
    for (int i = 0; i < renderings->count && renderings_same_order(&renderings->order, order); i++)
        if (list[i].size.rows > 0 && strcmp(list[i].image, image) == 0)
            return &list[i];
    return NULL;
}

/* Reads `first`, a width, `second` and a height, as in ",s=80,v=60". */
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

/* Joins the data of kitty's chunks, each of which may end in padding. */
static void decode_chunks(const char *text, struct buffer *data)
{
    while ((text = strchr(text, ';'))) {
        unsigned bits = 0;
        int count = 0;
        for (const char *digit = NULL; *++text && (digit = strchr(base64, *text));) {
            bits = bits << 6 | (unsigned)(digit - base64);
            count += 6;
            if (count >= 8) {
                count -= 8;
                buffer_add(data, &(char){(char)(bits >> count)}, 1);
            }
        }
    }
}

static void encode_base64(const char *data, size_t length, struct buffer *text)
{
    for (size_t at = 0; at < length; at += 3) {
        char digits[] = "====";
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < length ? (unsigned char)data[i] : 0U);
        for (size_t i = 0; i < 4 && i <= length - at; i++)
            digits[i] = base64[bits >> (18 - 6 * i) & 63];
        buffer_add(text, digits, 4);
    }
}

/* chafa leaves its first chunk empty, which xterm.js refuses, and pads every chunk, which iTerm2
 * refuses. So the chunks are cut afresh. The size in cells is left out, so that the image is shown
 * pixel for pixel. False if pixels are missing. */
static bool rewrite_chunks(struct buffer *bytes, struct window pixels)
{
    struct buffer data = {0};
    decode_chunks(bytes->bytes, &data);
    bool whole = data.length == (uint64_t)pixels.columns * (uint64_t)pixels.rows * BYTES_A_PIXEL;

    bytes->length = 0;
    buffer_format(bytes, "\033_Ga=T,f=32,s=%d,v=%d,", pixels.columns, pixels.rows);
    for (size_t at = 0; at < data.length; at += BYTES_A_CHUNK) {
        bool more = data.length - at > BYTES_A_CHUNK;
        buffer_format(bytes, "%sm=%d;", at > 0 ? "\033_G" : "", more);
        encode_base64(data.bytes + at, more ? BYTES_A_CHUNK : data.length - at, bytes);
        buffer_format(bytes, "\033\\");
    }
    buffer_free(&data);
    return whole;
}

static struct window measure_pixels(struct buffer *bytes, const struct rendering_order *order)
{
    const char *start = strstr(bytes->bytes, order->medium == MEDIUM_KITTY ? "\033_G" : "\033P");
    const char *end = strrchr(bytes->bytes, '\\');
    if (!start || !end || end < start || end[-1] != '\033')
        return (struct window){0};
    bytes->bytes[bytes->length = (size_t)(end + 1 - bytes->bytes)] = '\0';
    buffer_drop(bytes, (size_t)(start - bytes->bytes));
    struct window pixels = order->medium == MEDIUM_KITTY ? read_size(bytes->bytes, ",s=", ",v=")
                                                         : read_size(bytes->bytes, "\"1;1;", ";");
    if (order->medium == MEDIUM_KITTY && !rewrite_chunks(bytes, pixels))
        return (struct window){0};
    return (struct window){divide_up(pixels.columns, order->cell.columns),
                           divide_up(pixels.rows, order->cell.rows)};
}

/* Blocks are narrow characters, with only changes of colour between them. */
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

void renderings_finish(struct rendering *rendering, const struct rendering_order *order)
{
    buffer_add(&rendering->bytes, "", 0);
    struct window size = order->medium >= MEDIUM_SIXEL ? measure_pixels(&rendering->bytes, order)
                                                       : measure_blocks(rendering->bytes.bytes);
    if (size.columns > 0 && size.columns <= order->room.columns && size.rows <= order->room.rows)
        rendering->size = size;
}
