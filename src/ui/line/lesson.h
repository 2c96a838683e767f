/* What line mode says while a deck is being learnt. */
#ifndef CONCENTRATION_UI_LINE_LESSON_H
#define CONCENTRATION_UI_LINE_LESSON_H

#include "concentration/ui/scene.h"

/* The new sets, and every card with its place. */
void lesson_tell_round(const struct scene *scene);
void lesson_tell_round_end(const struct scene *scene);
void lesson_tell_review(const struct scene *scene);
void lesson_tell_question(const struct scene *scene);
void lesson_tell_answer(const struct scene *scene);
void lesson_tell_done(const struct lesson *lesson);

#endif
