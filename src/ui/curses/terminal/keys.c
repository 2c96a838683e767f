#include "ui/curses/terminal/keys.h"

#include "concentration/base/language.h"

#include <string.h>

enum { CONTROL_L = 12 };

const struct binding bindings[] = {
    {ACTION_UP, {INPUT_UP, 'k'}, N_("Arrows, hjkl"), N_("move the selection")},
    {ACTION_DOWN, {INPUT_DOWN, 'j'}, NULL, NULL},
    {ACTION_LEFT, {INPUT_LEFT, 'h'}, NULL, NULL},
    {ACTION_RIGHT, {INPUT_RIGHT, 'l'}, NULL, NULL},
    {ACTION_ACCEPT, {' ', INPUT_ENTER}, N_("Space, Enter"), N_("turn it; or click")},
    {ACTION_NONE, {0}, "3b", N_("turn row 3, column b")},
    {ACTION_NEXT, {'\t'}, N_("Tab"), N_("next face-down card")},
    {ACTION_PREVIOUS, {INPUT_BACK_TAB}, NULL, NULL},
    {ACTION_FIRST, {INPUT_HOME}, NULL, NULL},
    {ACTION_LAST, {INPUT_END}, NULL, NULL},
    {ACTION_NEW, {'n'}, "n", N_("new game")},
    {ACTION_GAMES, {'r'}, "r", N_("unfinished games")},
    {ACTION_PROGRESS, {'p'}, "p", N_("records and progress")},
    {ACTION_DISCARD, {'d'}, NULL, NULL},
    {ACTION_REVIEW, {'v'}, "v", N_("review a finished game")},
    {ACTION_SAME_DEAL, {'s'}, "s", N_("play that deal again")},
    {ACTION_UNDO, {'u'}, "u", N_("take the last answer back")},
    {ACTION_REPLACE, {'c'}, "c", N_("hand that seat to a computer")},
    {ACTION_HELP, {'?'}, NULL, NULL},
    {ACTION_CANCEL, {INPUT_ESCAPE}, N_("Esc"), N_("close or cancel")},
    {ACTION_REDRAW, {CONTROL_L}, N_("Ctrl-L"), N_("redraw")},
    {ACTION_QUIT, {'q'}, "q", N_("quit")},
};
const int binding_count = LENGTH(bindings);

enum action keys_action(int code)
{
    if (code >= 'A' && code <= 'Z')
        code += 'a' - 'A';
    for (int i = 0; i < binding_count; i++)
        if (bindings[i].codes[0] == code || bindings[i].codes[1] == code)
            return bindings[i].action;
    return ACTION_NONE;
}

bool keys_is_from_other_layout(int code)
{
    /* Without Shift, the digit keys of French and Belgian AZERTY give these, or accented letters.
     */
    static const char azerty[] = "&\"'(-_!";
    return code < INPUT_UP && (code >= 0x80 || (code > 0 && strchr(azerty, code)));
}
