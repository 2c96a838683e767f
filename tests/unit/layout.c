#include "ui/curses/widgets/layout.h"

#include "support/deals.h"

static struct view view;

static void start(int sets, int set_size, enum face_kind kind, int widest)
{
    struct setup setup = setup_for(sets, 2);

    setup.rules.set_size = set_size;
    setup.rules.kind = kind;
    view_start(&view, &setup, widest, 0);
}

static void assert_fits(struct window window)
{
    struct layout layout;

    assert_true(layout_plan(&layout, &view, window));
    struct box first = layout_card(&layout, 0);
    struct box right = layout_card(&layout, view.grid.columns - 1);
    struct box last = layout_card(&layout, view.grid.cards - 1);
    int margin = window.columns - right.x - right.width;

    assert_true(layout.header.y >= 0 && first.y > layout.header.y + layout.header.height);
    assert_true(first.x >= 2 && margin >= 1 && abs(first.x - margin) <= 1);
    assert_true(first.width >= 4 && first.height >= 1);
    assert_true(layout.step_x > first.width && layout.step_y >= first.height);
    assert_true(last.y + last.height <= layout.status.y);
    assert_true(
        layout.piles[0].width == 0 ||
        (layout.piles[0].x >= 0 && layout.piles[0].x + layout.piles[0].width < layout.digits_x));
    assert_true(layout.piles[1].width == 0 ||
                (layout.piles[1].x > right.x + right.width &&
                 layout.piles[1].x + layout.piles[1].width <= window.columns));
    assert_true(layout.status.height >= 1 && layout.status.y + layout.status.height < window.rows);
}

TEST(every_board_is_centred_and_whole_at_80_by_24_and_in_the_size_it_asks_for)
{
    for (int set_size = MIN_SET_SIZE; set_size <= MAX_SET_SIZE; set_size++) {
        for (int sets = 1; sets * set_size <= MAX_CARDS; sets++) {
            for (int variety = 0; variety < 5; variety++) {
                start(sets, set_size, (enum face_kind)smaller(variety, FACE_TEXT),
                      (int[]){0, 0, 1, 12, 200}[variety]);
                struct window needed = layout_needs(&view);
                assert_fits((struct window){80, 24});
                for (int more = 0; more < 200; more += 7)
                    assert_fits((struct window){needed.columns + more, needed.rows + more % 61});
                assert_false(layout_plan(&(struct layout){0}, &view,
                                         (struct window){needed.columns - 1, 100}));
            }
        }
    }
}

static struct box card_in(int columns, int rows)
{
    struct layout layout;

    assert_true(layout_plan(&layout, &view, (struct window){columns, rows}));
    return layout.first_card;
}

TEST(cards_step_down_with_the_window_and_widen_for_long_faces)
{
    start(12, 2, FACE_CARD, 0);
    assert_int_equal(card_in(200, 55).height, 11);
    assert_int_equal(card_in(80, 24).height, 4);
    assert_int_equal(card_in(40, 18).height, 3);
    assert_int_equal(card_in(40, 12).height, 1);
    start(12, 2, FACE_TEXT, 20);
    assert_int_equal(card_in(200, 55).width, 22);
    assert_int_equal(card_in(80, 24).width, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_is_centred_and_whole_at_80_by_24_and_in_the_size_it_asks_for),
        cmocka_unit_test(cards_step_down_with_the_window_and_widen_for_long_faces),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
