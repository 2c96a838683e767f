#include "ui/curses/terminal/input.h"

#include <ctype.h>
#include <string.h>

enum {
    ESC = 0x1B,
    ESCAPE_WAIT = 300,   /* a slow link can split one key by 200 ms */
    ALT_WAIT = 20,       /* nobody presses two keys within this */
    SEQUENCE_WAIT = 500, /* after which the rest is not coming */
    PASTE_WAIT = 2000,
    PASTE_START = 200,
    CELL_SIZE_REPORT = 6,
    SIXEL_ATTRIBUTE = 4,
    MODIFIER_BITS = 4 | 8 | 16,
    OLD_MOUSE_OFFSET = 32,
    OLD_MOUSE_RELEASE = 3,
    LARGEST_NUMBER = 99999,
};

static int emit(struct input *input, int code)
{
    *input = (struct input){.code = code};
    return code != 0;
}

static int plain(struct decoder *decoder, unsigned char byte, struct input *input)
{
    decoder->state = byte == ESC ? DECODER_ESCAPE : DECODER_PLAIN;
    if (byte == ESC || (byte == '\n' && decoder->last_byte == '\r'))
        return 0;
    if (byte == '\r' || byte == '\n')
        return emit(input, INPUT_ENTER);
    return emit(input, byte == '\b' || byte == 0x7F ? INPUT_BACKSPACE : byte);
}

static int after_escape(struct decoder *decoder, unsigned char byte, millis now,
                        struct input inputs[])
{
    bool prompt = decoder->state == DECODER_ESCAPE;
    bool at_once = prompt && now - decoder->last_time <= ALT_WAIT;
    if (byte == '[' || byte == 'O') {
        *decoder = (struct decoder){.state = DECODER_SEQUENCE};
        return 0;
    }
    if ((prompt && byte && strchr("]P_^", byte)) || (decoder->awaits_answer && byte == '_')) {
        *decoder = (struct decoder){.state = DECODER_INTRODUCER};
        return 0;
    }
    decoder->state = DECODER_PLAIN;
    if (at_once && byte == '\t') /* the Linux console's Shift-Tab */
        return emit(inputs, INPUT_BACK_TAB);
    /* Alt with a letter means nothing. Alt with a digit is far rarer than Esc and then a place. */
    if (at_once && byte > ' ' && !isdigit(byte))
        return 0;
    int count = prompt ? emit(inputs, INPUT_ESCAPE) : 0;
    int more = plain(decoder, byte, inputs + count);
    inputs[count].doubtful = prompt;
    return count + more;
}

/* Replies begin as "11;", "1$r", ">|" or "G" do. One digit is held back, since "1a" is a place. */
static int after_introducer(struct decoder *decoder, unsigned char byte, struct input inputs[])
{
    int held = decoder->numbers[0];
    if (!held && isdigit(byte)) {
        decoder->numbers[0] = byte;
        return 0;
    }
    if (byte && strchr(held ? "0123456789;$+" : ">!G", byte)) {
        *decoder = (struct decoder){.state = DECODER_STRING, .numbers = {byte}};
        return 0;
    }
    int count = emit(inputs, held);
    return count + plain(decoder, byte, inputs + count);
}

static int mouse_report(const int numbers[3], bool released, struct input *input)
{
    if ((numbers[0] & ~MODIFIER_BITS) != 0 && !released)
        return 0;
    *input = (struct input){
        .code = released ? INPUT_RELEASE : INPUT_CLICK, .x = numbers[1] - 1, .y = numbers[2] - 1};
    return 1;
}

static int end_sequence(struct decoder *decoder, unsigned char final, struct input *input)
{
    static const int by_letter[128] = {
        ['A'] = INPUT_UP,   ['B'] = INPUT_DOWN,  ['C'] = INPUT_RIGHT,    ['D'] = INPUT_LEFT,
        ['H'] = INPUT_HOME, ['F'] = INPUT_END,   ['Z'] = INPUT_BACK_TAB, ['a'] = INPUT_UP,
        ['b'] = INPUT_DOWN, ['c'] = INPUT_RIGHT, ['d'] = INPUT_LEFT,
    };
    static const int by_number[] = {
        [1] = INPUT_HOME, [4] = INPUT_END, [7] = INPUT_HOME, [8] = INPUT_END};
    int number = decoder->numbers[0];

    decoder->state = DECODER_PLAIN;
    if (decoder->unknown)
        return 0;
    if (decoder->mouse)
        return decoder->count == 3 ? mouse_report(decoder->numbers, final == 'm', input) : 0;
    /* The keypad, in application mode. */
    if (decoder->last_byte == 'O' && (final == 'M' || (final >= 'j' && final <= 'y')))
        return emit(input, final == 'M' ? INPUT_ENTER : final - 'p' + '0');
    if (final == 'R' && number == 2)
        return emit(input, decoder->numbers[1] == 3 ? INPUT_WIDE_LINES : INPUT_NARROW_LINES);
    if (final == 't' && number == CELL_SIZE_REPORT && decoder->count == 3) {
        *input = (struct input){
            .code = INPUT_CELL_SIZE, .x = decoder->numbers[2], .y = decoder->numbers[1]};
        return 1;
    }
    if (final == 'M' && decoder->count == 0)
        decoder->state = DECODER_OLD_MOUSE;
    else if (final == '[') /* the Linux console's function keys */
        decoder->state = DECODER_SKIP_ONE;
    else if (final == '~' && number == PASTE_START)
        *decoder = (struct decoder){.state = DECODER_PASTE};
    else if (strchr("~$^@", final)) /* rxvt's endings stand for Shift and Ctrl */
        return number < LENGTH(by_number) ? emit(input, by_number[number]) : 0;
    return emit(input, by_letter[final]);
}

static int in_sequence(struct decoder *decoder, unsigned char byte, struct input *input)
{
    bool digit = byte >= '0' && byte <= '9';

    if (digit || byte == ';') {
        decoder->count = smaller(larger(decoder->count, 1) + !digit, LENGTH(decoder->numbers) + 1);
        if (digit && decoder->count <= LENGTH(decoder->numbers)) {
            int *number = &decoder->numbers[decoder->count - 1];
            *number = smaller(*number * 10 + byte - '0', LARGEST_NUMBER);
        }
        return 0;
    }
    /* Whatever cannot be part of it shows that the sequence was cut off, and is a key of its own.
     */
    if (byte <= ' ' || byte > '~' || (decoder->mouse && byte != 'M' && byte != 'm' && byte != '-'))
        return plain(decoder, byte, input);
    if (byte >= '@' || (byte == '$' && decoder->count == 1 && !decoder->unknown))
        return end_sequence(decoder, byte, input);
    if (byte == '<' && decoder->last_byte == '[')
        decoder->mouse = true;
    else if (byte == '?' && decoder->last_byte == '[')
        decoder->state = DECODER_ATTRIBUTES;
    else
        decoder->unknown = true;
    return 0;
}

/* The first number is the kind of terminal, and the rest are its attributes. */
static int in_attributes(struct decoder *decoder, unsigned char byte, struct input *input)
{
    int *number = &decoder->numbers[0];
    int *has_sixel = &decoder->numbers[1];
    if (byte <= ' ' || byte > '~')
        return plain(decoder, byte, input);
    if (isdigit(byte)) {
        *number = smaller(*number * 10 + byte - '0', LARGEST_NUMBER);
        return 0;
    }
    *has_sixel |= decoder->count > 0 && *number == SIXEL_ATTRIBUTE;
    decoder->count = 1;
    *number = 0;
    if (byte >= '@')
        decoder->state = DECODER_PLAIN;
    return byte == 'c' ? emit(input, *has_sixel ? INPUT_HAS_SIXEL : INPUT_NO_SIXEL) : 0;
}

static int in_old_mouse(struct decoder *decoder, unsigned char byte, struct input *input)
{
    if (byte == ESC)
        return plain(decoder, byte, input);
    decoder->numbers[decoder->count++] = byte - OLD_MOUSE_OFFSET;
    if (decoder->count < 3)
        return 0;
    decoder->state = DECODER_PLAIN;
    return mouse_report(decoder->numbers, decoder->numbers[0] == OLD_MOUSE_RELEASE, input);
}

static void in_paste(struct decoder *decoder, unsigned char byte)
{
    static const unsigned char end[] = "\033[201~";

    decoder->count = byte == end[decoder->count] ? decoder->count + 1 : byte == ESC;
    if (!end[decoder->count])
        decoder->state = DECODER_PLAIN;
}

/* A reply from the terminal, which ends in BEL or in ESC and a backslash. */
static int in_string(struct decoder *decoder, unsigned char byte, millis now, struct input inputs[])
{
    if (decoder->last_byte == ESC && byte != '\\')
        return after_escape(decoder, byte, now, inputs);
    if (decoder->last_byte == ESC || byte == '\a')
        decoder->state = DECODER_PLAIN;
    return emit(inputs, decoder->numbers[0] == 'G' && decoder->last_byte == 'O' && byte == 'K'
                            ? INPUT_HAS_KITTY
                            : 0);
}

static int step(struct decoder *decoder, unsigned char byte, millis now, struct input inputs[])
{
    switch (decoder->state) {
    case DECODER_ESCAPE:
    case DECODER_LATE_ESCAPE:
        return after_escape(decoder, byte, now, inputs);
    case DECODER_SEQUENCE:
        return in_sequence(decoder, byte, inputs);
    case DECODER_ATTRIBUTES:
        return in_attributes(decoder, byte, inputs);
    case DECODER_OLD_MOUSE:
        return in_old_mouse(decoder, byte, inputs);
    case DECODER_INTRODUCER:
        return after_introducer(decoder, byte, inputs);
    case DECODER_STRING:
        return in_string(decoder, byte, now, inputs);
    case DECODER_PASTE:
        in_paste(decoder, byte);
        return 0;
    case DECODER_SKIP_ONE:
        return plain(decoder, byte == ESC ? byte : 0, inputs);
    default:
        return plain(decoder, byte, inputs);
    }
}

/* Whether the bytes so far could be the start of an answer to one of the game's questions. */
static bool may_be_answer(const struct decoder *decoder)
{
    switch (decoder->state) {
    case DECODER_SEQUENCE:
        return !decoder->mouse && !decoder->unknown && decoder->last_byte != 'O';
    case DECODER_ATTRIBUTES:
        return true;
    case DECODER_INTRODUCER:
        return decoder->last_byte == '_';
    case DECODER_STRING:
        return decoder->numbers[0] == 'G';
    default:
        return false;
    }
}

int input_feed(struct decoder *decoder, unsigned char byte, millis now,
               struct input inputs[MAX_INPUTS_A_BYTE])
{
    millis patience = decoder->state == DECODER_PASTE ? PASTE_WAIT : SEQUENCE_WAIT;

    if (decoder->state >= DECODER_SEQUENCE && now - decoder->last_time > patience &&
        !(decoder->awaits_answer && may_be_answer(decoder)))
        decoder->state = DECODER_PLAIN;

    int count = step(decoder, byte, now, inputs);
    decoder->last_time = now;
    decoder->last_byte = byte;
    return count;
}

millis input_deadline(const struct decoder *decoder)
{
    return decoder->state == DECODER_ESCAPE ? decoder->last_time + ESCAPE_WAIT : NEVER;
}

bool input_escape_is_due(struct decoder *decoder, millis now)
{
    if (now < input_deadline(decoder))
        return false;
    decoder->state = DECODER_LATE_ESCAPE;
    return true;
}
