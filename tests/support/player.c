#include "support/player.h"

const char *type_places(struct term *term, const char *places, int count)
{
    char keys[2 * MAX_CARDS + 1] = "";

    for (; *places && count > 0; places += 3, count--)
        text_append(keys, sizeof keys, "%.2s", places);
    term_send(term, keys);
    return places;
}

void steer_to_places(struct term *term, const char *places)
{
    char at[] = "1a";

    for (; *places; places += 3) {
        /* Along the top row, since the bottom one may be short. */
        for (; at[0] > '1'; at[0]--)
            term_send(term, UP);
        for (; at[1] != places[1]; at[1] = (char)(at[1] + (at[1] < places[1] ? 1 : -1)))
            term_send(term, at[1] < places[1] ? RIGHT : LEFT);
        for (; at[0] < places[0]; at[0]++)
            term_send(term, DOWN);
        term_send(term, " ");
    }
}

void click_places(struct term *term, const char *places)
{
    struct point cards[MAX_CARDS];
    int count = 0;

    for (; *places; places += 3)
        cards[count++] = term_card(term, format("%.2s", places));
    for (int i = 0; i < count; i++)
        term_click(term, cards[i]);
}

void await_saved_picks(struct term *term, int picks)
{
    for (int tries = 0; home_count(SAVES ".game") == 0 ||
                        count_of(read_file(home_find(SAVES ".game")), "\npick ") < picks;
         tries++) {
        assert_in_range(tries, 0, 4000);
        term_let_pass(term, 1);
    }
}

void read_result(struct term *term)
{
    term_expect(term, "Enter choose");
    term_let_pass(term, 700);
}

struct term *play_file(const struct launch *launch)
{
    struct term *term = term_launch(launch);
    term_expect(term, "Enter play");
    term_send(term, "\r");
    term_expect(term, "? help");
    return term;
}
