/* Turning a terminal's bytes into keys and clicks. curses' own decoder loses clicks that come in a
 * burst and blocks on cut-off reports, so it is not used. */
#ifndef CONCENTRATION_UI_CURSES_TERMINAL_INPUT_H
#define CONCENTRATION_UI_CURSES_TERMINAL_INPUT_H

#include "concentration/base/common.h"

/* Below these, an input is the byte that was typed. */
enum input_code {
    INPUT_UP = 256,
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_LEFT,
    INPUT_HOME,
    INPUT_END,
    INPUT_BACK_TAB,
    INPUT_ENTER,
    INPUT_BACKSPACE,
    INPUT_ESCAPE,
    INPUT_CLICK, /* the left button goes down */
    INPUT_RELEASE,
    INPUT_WIDE_LINES, /* from here on: the terminal's answers; see questions.h */
    INPUT_NARROW_LINES,
    INPUT_HAS_SIXEL,
    INPUT_NO_SIXEL,
    INPUT_HAS_KITTY,
    INPUT_CELL_SIZE,
};

struct input {
    int code;
    int x, y;      /* of a click, from 0; or a cell's pixels */
    bool doubtful; /* it came so soon after Esc that it may be Alt with a key, split on the way */
};

enum decoder_state {
    DECODER_PLAIN,
    DECODER_ESCAPE,
    DECODER_LATE_ESCAPE, /* it has been taken for the Esc key, but may yet begin a sequence */
    DECODER_SEQUENCE,
    DECODER_ATTRIBUTES, /* a list of what the terminal can do */
    DECODER_OLD_MOUSE,
    DECODER_SKIP_ONE,
    DECODER_INTRODUCER, /* of a reply from the terminal, or else Alt with a key */
    DECODER_STRING,
    DECODER_PASTE,
};

/* Starts as zeros. */
struct decoder {
    enum decoder_state state;
    bool awaits_answer; /* from the terminal; the caller sets this before each byte */
    millis last_time;
    unsigned char last_byte;
    bool mouse, unknown; /* what the sequence so far has turned out to be */
    int numbers[3];
    int count; /* numbers begun, or bytes of a paste's end matched */
};

enum { MAX_INPUTS_A_BYTE = 2 };

/* Takes one byte and returns how many inputs it completes. */
int input_feed(struct decoder *decoder, unsigned char byte, millis now,
               struct input inputs[MAX_INPUTS_A_BYTE]);

/* When a lone ESC becomes the Esc key, or NEVER. */
millis input_deadline(const struct decoder *decoder);

/* True, once, when that time has come. */
bool input_escape_is_due(struct decoder *decoder, millis now);

#endif
