/* Each side's chance of winning over a game: the first seat's rises from the bottom. */
#ifndef CONCENTRATION_UI_CURSES_WIDGETS_CHANCES_H
#define CONCENTRATION_UI_CURSES_WIDGETS_CHANCES_H

#include "concentration/computer/coach.h"
#include "ui/curses/widgets/ui.h"

/* The last row marks `step`, and a click on a column asks for the step that it shows. */
void chances_draw(struct ui *ui, struct box box, int step);

#endif
