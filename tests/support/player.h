/* Playing on the screen as a person does. `places` is as winning_places gives it. */
#ifndef TESTS_SUPPORT_PLAYER_H
#define TESTS_SUPPORT_PLAYER_H

#include "support/deals.h"
#include "support/terminal.h"

/* With seed 1, 1a and 1e are fours of diamonds, 1b and 3b sevens of spades, and 1c a nine. */
#define TWO "-p 2 -n 12 -s 1 --name Ann --name Bob"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

/* Types the names of the first `count` places, or of all if there are fewer. Returns the rest. */
const char *type_places(struct term *term, const char *places, int count);

/* From 1a, by arrows and Space alone. */
void steer_to_places(struct term *term, const char *places);
void click_places(struct term *term, const char *places);

/* Waits until the saved game holds this many picks. */
void await_saved_picks(struct term *term, int picks);

/* Waits for the result, and for as long as it takes to read. */
void read_result(struct term *term);

/* Starts a game from a file that has not been played before, and accepts how it is read. */
struct term *play_file(const struct launch *launch);

#endif
