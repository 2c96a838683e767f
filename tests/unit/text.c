#include "support/check.h"

static const char *cleaned(const char *text, size_t size)
{
    char out[64];

    text_clean(out, size, text);
    return format("%s", out);
}

TEST(cleaning_leaves_nothing_that_a_terminal_would_obey)
{
    assert_string_equal(cleaned("\033[2Ja\a\177", 64), "?[2Ja??");
    assert_string_equal(cleaned("\xC2\x9Bm \x9Bm \xE2\x82", 64), "?m ?m ??");
    assert_string_equal(cleaned(format("a%lcb", 0x202E), 64), "ab");
    assert_string_equal(cleaned(" \ta \r\n b\xC2\xA0", 64), "a b");
}

TEST(text_is_cut_between_characters)
{
    assert_string_equal(cleaned("a猫b", 4), "a");
    assert_int_equal(text_fit("猫猫", 3), 3);
    assert_int_equal(text_fit("e\xCC\x81x", 1), 3);
}

TEST(width_counts_columns_as_they_are_drawn)
{
    assert_int_equal(text_width("e\xCC\x81猫😀"), 5);
    assert_int_equal(text_width("👍🏽❤\xEF\xB8\x8F"), 3);
}

TEST(wrapping_prefers_blanks_and_always_moves_on)
{
    const char *text = "one two three";

    assert_string_equal(text_wrap_line(&text, 8).text, "one two");
    assert_string_equal(text, "three");
    assert_int_equal(text_count_lines("abcdefg", 3), 3);
    assert_int_equal(text_count_lines("猫猫", 1), 2);
}

TEST(every_spelling_of_a_letter_comes_in_as_the_same_one)
{
    assert_string_equal(cleaned("cafe\xCC\x81", 64), "café");
    assert_string_equal(cleaned("か\xE3\x82\x99", 64), "が");
    assert_string_equal(cleaned("\xE1\x84\x92\xE1\x85\xA1\xE1\x86\xAB", 64), "한");
    assert_string_equal(cleaned("\xE2\x84\xAB", 64), "\xC3\x85");
    assert_string_equal(cleaned("e\xE2\x80\x8B\xCC\x81", 64), "é");
}

TEST(a_word_is_broken_only_when_it_must_be_and_then_with_a_hyphen)
{
    static const char *const cases[][2] = {
        {"abc defgh", "abc|defgh|"},
        {"abcdefghij", "abcde-|fghij|"},
        {"ab-cdefg", "ab-|cdefg|"},
        {"猫猫猫猫", "猫猫猫|猫|"},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        char lines[64] = "";
        for (const char *text = cases[i][0]; *text;)
            text_append(lines, sizeof lines, "%s|", text_hyphenate_line(&text, 6).text);
        assert_string_equal(lines, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaning_leaves_nothing_that_a_terminal_would_obey),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(width_counts_columns_as_they_are_drawn),
        cmocka_unit_test(wrapping_prefers_blanks_and_always_moves_on),
        cmocka_unit_test(every_spelling_of_a_letter_comes_in_as_the_same_one),
        cmocka_unit_test(a_word_is_broken_only_when_it_must_be_and_then_with_a_hyphen),
    };

    use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
