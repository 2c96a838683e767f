/* Showing, correcting and remembering how a deck file is read. */
#include "support/player.h"

static const char *write_rivers(void)
{
    return home_write("rivers.csv", "id,river,sea,land\n1,Nile,Med,Egypt\n2,Rhine,North,Holland\n3,"
                                    "Volga,,Russia\n4,Po,Adriatic,Italy\n");
}

#include <unistd.h>

TEST(the_list_has_the_sets_on_standard_output_and_the_rest_on_standard_error)
{
    struct output output = run(format("--list -d %s", write_rivers()), "");
    assert_string_equal(output.out, "Nile\tMed\nRhine\tNorth\nPo\tAdriatic\n");
    assert_contains(output.err, "3 sets from columns 2 (river), 3 (sea) of 4");
    assert_contains(
        output.err,
        "Skipped line 4: a card's text is missing, or the separator is not as in the other rows.");
}

TEST(a_script_is_asked_nothing_but_is_told_of_skipped_rows)
{
    struct output output = run(format("-d %s", write_rivers()), "");
    assert_ptr_equal(strstr(output.out, "6 cards in"), output.out);
    assert_contains(output.err, "Skipped line 4");
    assert_int_equal(home_count(".local"), 0);
}

TEST(the_first_game_shows_the_reading_and_a_correction_is_remembered)
{
    const char *call = format("-d %s", write_rivers());
    struct term *term = term_launch(&(struct launch){.arguments = call});
    term_expect(term, "Skipped line 4");
    term_send(term, DOWN RIGHT);
    term_expect(term, "4 sets from columns 2 (river), 4 (land)");
    term_send(term, "\r");
    term_expect(term, "0 of 4 pairs");
    term_quit(term);
    term_expect(term_play(call), "0 of 4 pairs");
    assert_contains(run(format("--list %s", call), "").out, "Nile\tEgypt\n");

    home_write("rivers.csv", "a,b\nc,d\n");
    term_expect(term_play(call), "2 sets from columns 1, 2 of 2");
}

TEST(the_mouse_corrects_the_columns_and_the_header_on_a_phone)
{
    struct term *term = term_launch(
        &(struct launch){.arguments = format("-d %s", write_rivers()), .columns = 40, .rows = 18});
    term_click_text(term, "Med");
    term_expect(term, "◂ column 3");
    term_click_text(term, "◂ yes");
    term_expect(term, "◂ no");
    term_click_text(term, "Enter play");
    term_expect(term, "0 of 4 pairs");
    assert_contains(run(format("--list -d %s", home_path("rivers.csv")), "").out, "sea\triver\n");
}

TEST(line_mode_says_the_same_once)
{
    const char *call = format("-l -d %s", write_rivers());
    for (int time = 0; time < 2; time++) {
        struct term *term = term_launch(&(struct launch){.arguments = call});
        term_expect(term, "6 cards in");
        assert_int_equal(count_of(term->raw.bytes, "Skipped line 4"), time == 0);
    }
}

TEST(the_form_opens_a_file_and_completes_its_path)
{
    write_rivers();
    home_write("rivals/x", "");
    struct term *term = term_play("");
    term_send(term, "n~/r\t");
    term_expect(term, "rivals");
    term_send(term, "\r");
    term_expect(term, "There is no deck ~/riv.");
    term_send(term, "e\t");
    term_expect(term, "~/rivers.csv");
    term_send(term, DOWN RIGHT);
    term_expect(term, "Triples");
    term_send(term, "\r");
    term_expect(term, "Card 3");
    term_send(term, "\r");
    term_expect(term, "0 of 3 triples");
}

TEST(the_longest_face_is_shown_whole_at_both_ends_of_a_table)
{
    char face[FACE_SIZE] = "START";
    for (int i = 0; i < 73; i++)
        text_append(face, sizeof face, " ééé");
    const char *deck = home_write("long.tsv", format("%sEND\t%sEN2\n", face, face));
    struct term *host = term_launch(&(struct launch){
        .arguments = format("-l --host long%d -d %s --header no", getpid(), deck)});
    term_expect(host, "Waiting");
    struct term *guest = term_play_launch(&(struct launch){
        .arguments = format("--join long%d --name Bob", getpid()), .columns = 40, .rows = 18});
    term_send(host, "1a\n");
    term_expect(guest, "START");
    term_expect(guest, "éEN");
}

TEST(the_reading_never_shows_another_file_under_its_title)
{
    home_write("pets.csv", "dog,Hund\ncat,Katze\n");
    struct term *term = term_launch(&(struct launch){.arguments = format("-d %s", write_rivers())});
    term_expect(term, "Skipped line 4");
    term_send(term, "?n~/pets.csv" DOWN);
    term_expect(term, "pets.csv");
    term_click_text(term, "Esc cancel");
    term_expect(term, "0 of 3 pairs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(the_list_has_the_sets_on_standard_output_and_the_rest_on_standard_error),
        E2E(a_script_is_asked_nothing_but_is_told_of_skipped_rows),
        E2E(the_first_game_shows_the_reading_and_a_correction_is_remembered),
        E2E(the_mouse_corrects_the_columns_and_the_header_on_a_phone),
        E2E(line_mode_says_the_same_once),
        E2E(the_form_opens_a_file_and_completes_its_path),
        E2E(the_longest_face_is_shown_whole_at_both_ends_of_a_table),
        E2E(the_reading_never_shows_another_file_under_its_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
