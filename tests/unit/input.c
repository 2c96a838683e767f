#include "ui/curses/terminal/input.h"

#include "support/check.h"

/* What the bytes decode to, as words. In the bytes, '\1' is a pause of 200 ms and '\2' one of 3 s.
 */
static const char *decode_with(const char *bytes, bool awaits_answer)
{
    static const char *const names[] = {
        "up",  "down",  "right",   "left", "home",   "end",   "backtab",  "enter", "backspace",
        "esc", "click", "release", "wide", "narrow", "sixel", "no sixel", "kitty", "cell"};
    struct decoder decoder = {0};
    char words[256] = "";
    millis now = 0;

    for (; *bytes; bytes++) {
        struct input inputs[MAX_INPUTS_A_BYTE] = {{.code = INPUT_ESCAPE}};
        bool pause = *bytes == '\1' || *bytes == '\2';
        now += *bytes == '\1' ? 200 : *bytes == '\2' ? 3000 : 0;

        decoder.awaits_answer = awaits_answer;
        int count = pause ? input_escape_is_due(&decoder, now)
                          : input_feed(&decoder, (unsigned char)*bytes, now, inputs);
        for (const struct input *input = inputs; input < inputs + count; input++) {
            text_append(words, sizeof words, "<%s",
                        input->code < INPUT_UP ? format("%c", input->code)
                                               : names[input->code - INPUT_UP]);
            text_append(words, sizeof words, "%s>",
                        input->code == INPUT_CLICK ? format(" %d,%d", input->x, input->y) : "");
        }
    }
    return format("%s", words);
}

static const char *decode(const char *bytes)
{
    return decode_with(bytes, false);
}

TEST(keys_are_known_in_each_of_their_encodings)
{
    assert_string_equal(decode("\033[A\033OB\033[1;5C\033OD"), "<up><down><right><left>");
    assert_string_equal(decode("\rx\nx\r\nx\033OM"), "<enter><x><enter><x><enter><x><enter>");
    assert_string_equal(decode("\033[H\033[1~\033OF\033[4~\033[Z\b\177"),
                        "<home><home><end><end><backtab><backspace><backspace>");
}

TEST(clicks_are_read_in_any_column_and_in_the_old_encoding)
{
    assert_string_equal(decode("\033[<0;300;55M\033[<0;300;55m"), "<click 299,54><release>");
    assert_string_equal(decode("\033[M \x80%\033[M#\x80%"), "<click 95,4><release>");
}

TEST(other_reports_are_nothing)
{
    assert_string_equal(
        decode("\033[<64;3;3M\033[<2;3;3M\033[<32;3;3M\033[<0;3M\033[<0;-3;3M\033[<0;1;2;3M"), "");
    assert_string_equal(decode("\033[I\033[O\033_Gi=1;ENOTSUPPORTED\033\\\033[?1;4$"
                               "y\033[15~\033OP\033[[A\033[12;40R\033[113;5u"),
                        "");
    assert_string_equal(decode("\033]11;rgb:1a/2b/3c\a\033P>|q 1a\033\\x"), "<x>");
}

TEST(a_key_split_anywhere_by_200_ms_is_one_key)
{
    assert_string_equal(decode("\033\1[\1C"), "<right>");
    assert_string_equal(decode("\033\1[<0;1\1"
                               "2;4\1M"),
                        "<click 11,3>");
}

TEST(escape_alone_is_the_key_but_a_late_sequence_still_leaks_no_letter)
{
    assert_string_equal(decode("\033\1"), "");
    assert_string_equal(decode("\033\2\2q"), "<esc><q>");
    assert_string_equal(decode("\033\033[A\033\1x"), "<esc><up><esc><x>");
    assert_string_equal(decode("\033\2[<0;3;4M"), "<esc><click 2,3>");
}

TEST(a_cut_off_sequence_does_not_swallow_the_keys_after_it)
{
    assert_string_equal(decode("\033[<0;1\033[A"), "<up>");
    assert_string_equal(decode("\033[<0;1q"), "<q>");
    assert_string_equal(decode("\033[1; "), "< >");
    assert_string_equal(decode("\033[<0;1\2"
                               "3b"),
                        "<3><b>");
    assert_string_equal(decode("\033[M \033[A\033]11;\033[B"), "<up><down>");
}

TEST(pasted_text_is_dropped_even_if_its_end_is_lost)
{
    assert_string_equal(decode("\033[200~q n\r\033[A\1\033\033[201~x"), "<x>");
    assert_string_equal(decode("\033[200~q\2x"), "<x>");
}

TEST(alt_with_a_key_does_nothing_and_swallows_nothing)
{
    assert_string_equal(decode("\033qx"), "<x>");
    assert_string_equal(decode("\033]1a\033Pl\033_\033[A"), "<1><a><l><up>");
}

TEST(the_keypad_rxvt_and_the_linux_console_give_one_key_each)
{
    assert_string_equal(decode("\033Or\033Op\033Oy"), "<2><0><9>");
    assert_string_equal(decode("\033[3$x\033[7$\033[a\033\t"), "<x><home><up><backtab>");
}

TEST(an_awaited_answer_may_be_split_anywhere_for_seconds)
{
    static const char *const answers[][2] = {
        {"\033_Gi=1;OK\033\\", "<kitty>"}, {"\033[6;20;10t", "<cell>"}, {"\033[?62;4c", "<sixel>"},
        {"\033[?4;42c", "<no sixel>"},     {"\033[2;3R", "<wide>"},     {"\033[2;2R", "<narrow>"}};
    for (int i = 0; i < LENGTH(answers); i++) {
        const char *answer = answers[i][0];
        /* An ESC that stays alone for so long is also the Esc key. */
        for (int cut = 1; answer[cut]; cut++)
            assert_string_equal(decode_with(format("%.*s\2%sx", cut, answer, answer + cut), true),
                                format("%s%s<x>", cut == 1 ? "<esc>" : "", answers[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_known_in_each_of_their_encodings),
        cmocka_unit_test(clicks_are_read_in_any_column_and_in_the_old_encoding),
        cmocka_unit_test(other_reports_are_nothing),
        cmocka_unit_test(a_key_split_anywhere_by_200_ms_is_one_key),
        cmocka_unit_test(escape_alone_is_the_key_but_a_late_sequence_still_leaks_no_letter),
        cmocka_unit_test(a_cut_off_sequence_does_not_swallow_the_keys_after_it),
        cmocka_unit_test(pasted_text_is_dropped_even_if_its_end_is_lost),
        cmocka_unit_test(alt_with_a_key_does_nothing_and_swallows_nothing),
        cmocka_unit_test(the_keypad_rxvt_and_the_linux_console_give_one_key_each),
        cmocka_unit_test(an_awaited_answer_may_be_split_anywhere_for_seconds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
