#include "ui/line/lesson.h"

#include "concentration/ui/reports.h"
#include "concentration/ui/words.h"
#include "ui/line/tell.h"

static void tell_set(const struct scene *scene, const char *sentence, int key)
{
    struct phrase spoken[MAX_SET_SIZE];
    const char *faces[MAX_SET_SIZE];
    char set[SET_TEXT_SIZE];
    for (int side = 0; side < scene->view->game.set_size; side++) {
        spoken[side] = tell_spoken(&scene->view->faces[scene->lesson->places[key][side]]);
        faces[side] = spoken[side].text;
    }
    words_set(faces, scene->view->game.set_size, set);
    tell(sentence, set);
}

void lesson_tell_round(const struct scene *scene)
{
    const struct view *view = scene->view;
    for (int key = 0; key < view->setup.rules.sets; key++)
        if (scene->lesson->is_new[key])
            tell_set(scene, _("New: %s"), key);
    for (int place = 0; place < view->grid.cards; place++)
        tell_face(grid_name(view->grid, place).text, &view->faces[place]);
    tell("%s.", words_lesson(scene->lesson).text);
    tell("%s %s", words_goal(&view->setup.rules).text, _("Type their places, or help."));
}

void lesson_tell_round_end(const struct scene *scene)
{
    const struct view *view = scene->view;
    for (int key = 0; key < view->setup.rules.sets; key++)
        tell_set(scene, schedule_was_missed(view, key) ? _("Missed: %s") : _("Matched: %s"), key);
    tell("%s.", words_lesson(scene->lesson).text);
    tell("%s %s", words_of(view)->result(view).text,
         _("Type new to go on, same to play these sets face down, or quit."));
}

void lesson_tell_review(const struct scene *scene)
{
    for (int key = 0; key < scene->view->setup.rules.sets; key++)
        if (schedule_was_missed(scene->view, key))
            tell_set(scene, _("Missed in this round: %s"), key);
    report_lesson(scene->lesson);
}

void lesson_tell_question(const struct scene *scene)
{
    if (!scene->lesson->can_undo)
        tell("%s. %s", words_lesson(scene->lesson).text,
             _("Think of the answer, then press Enter to hear it; or type help."));
    tell_face(_("Recall"), &scene->view->faces[scene->lesson->places[0][0]]);
}

void lesson_tell_answer(const struct scene *scene)
{
    for (int side = 1; side < scene->view->game.set_size; side++)
        tell_face(_("Answer"), &scene->view->faces[scene->lesson->places[0][side]]);
    tell(_("Did you know it? Type y or n."));
}

void lesson_tell_done(const struct lesson *lesson)
{
    tell("%s. %s", words_lesson(lesson).text, words_return(lesson).text);
    tell(lesson->unmet > 0 ? _("Type more for more new sets, or quit.")
                           : _("Type more to practise on, or quit."));
}
