/* The faces of playing cards, at any size. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_PLAYING_CARD_H
#define CONCENTRATION_UI_CURSES_WIDGETS_PLAYING_CARD_H

#include "concentration/base/text.h"
#include "ui/curses/terminal/paint.h"

void playing_card_draw(struct box box, int number, enum colour paper);
/* "Q♥ ": a blank follows the suit, which some fonts draw too wide. */
struct phrase playing_card_index(int number);

#endif
