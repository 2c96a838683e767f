/* Decks of images, drawn by the real chafa. */
#include "support/photograph.h"
#include "support/player.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define KITTY "\033_Gi=1;OK\033\\\033[6;20;10t\033[?62;c"
#define SIXEL "\033[6;20;10t\033[?63;1;2;4;6;9;15;22c"

enum { RED = 196, GREEN = 46 };

/* Both are stored twice as wide as high, but a green one was taken on its side. */
static void write_image(const char *leaf, int colour)
{
    photograph_write(
        leaf,
        (struct photograph){
            60, 30, {colour == RED ? 255 : 0, colour == GREEN ? 255 : 0, 0}, 0, colour == GREEN});
}

/* With seed 1, 1a and 2a hold one image and 1b and 2b the other. */
static struct term *launch_album(const char *more, struct launch launch)
{
    write_image("album/--help.jpg", RED);
    write_image("album/$(grün); b.JPEG", GREEN);
    launch.arguments = format("-d %s -s 1 --no-animation %s", home_path("album"), more);
    return term_play_launch(&launch);
}

static struct term *play_album(const char *more, const char *variables)
{
    return launch_album(more, (struct launch){.variables = variables});
}

static struct term *play_album_unanswered(void)
{
    return launch_album("", (struct launch){.silent = true});
}

static int cells_of(struct term *term, int colour)
{
    int count = 0;
    for (int i = 0; i < term->columns * term->rows; i++) {
        VTermScreenCell cell =
            term_cell(term, (struct point){i % term->columns, i / term->columns});
        VTermColor shown = cell.chars[0] == L'█' || cell.attrs.reverse ? cell.fg : cell.bg;
        count += VTERM_COLOR_IS_INDEXED(&shown) && shown.indexed.idx == colour;
    }
    return count;
}

#define AWAIT(term, condition)                                                                     \
    for (double end = precise_now() + 10000; !(condition); term_let_pass(term, 5))                 \
    assert_true(precise_now() < end)

/* Those that have been sent and not deleted: one for each open card, and the close-up. */
static int kitty_images(const struct term *term)
{
    return count_of(term->raw.bytes, "C=1,a=T") - count_of(term->raw.bytes, "\033_Ga=d,d=I");
}

static void use_chafa(const char *script)
{
    assert_int_equal(chmod(home_write("bin/chafa", format("#!/bin/sh\n%s\n", script)), 0755), 0);
}

static const char *own_path(void)
{
    return format("PATH=%s:/usr/bin:/bin:/usr/local/bin", home_path("bin"));
}

TEST(a_folder_is_a_deck_of_its_images_and_nothing_else)
{
    home_write("album/notes.txt", "x");
    struct output empty = run(format("-d %s", home_path("album")), "");
    assert_int_equal(empty.status, 1);
    assert_contains(empty.err, "has no images");

    home_write("album/._zebra.png", "x");
    home_write("album/folder.png/inner.png", "x");
    home_write("album/zebra.PNG", "x");
    home_write("album/Aunt May, 2019.07.jpeg", "x");
    home_write("album/\033[2J.gif", "x");
    assert_int_equal(mkfifo(home_path("album/pipe.jpg"), 0600), 0);
    assert_string_equal(run(format("-d %s/ --list", home_path("album")), "").out,
                        "?[2J\nAunt May, 2019.07\nzebra\n");
    assert_int_equal(run(format("-d %s --header no", home_path("album")), "").status, 2);
    assert_contains(run(format("-d %s", home_path("album")), "1a 1b 1c 2a 2b 2c").out, ": zebra\n");
}

TEST(cells_name_images_beside_the_file)
{
    home_write("d/peru.png", "x");
    home_write("d/flags/a & b.jpg", "x");
    const char *list =
        home_write("d/list.csv", "peru.png , Peru\nflags/a & b.jpg, Both\nlogo.png, a file\n");
    assert_string_equal(run(format("-d %s --list", list), "").out,
                        "peru\tPeru\na & b\tBoth\nlogo\ta file\n");
    list = home_write("d/words.csv", "logo.png, a file\nlogo.gif, another\n");
    assert_contains(run(format("-d %s --list", list), "").out, "logo.png\ta file\n");

    list = home_write("d/anki.txt",
                      "#separator:tab\n#html:true\n\"<img src=\"\"peru.png\"\">\"\tPeru\n"
                      "<div><img alt=x src='flags/a%20&amp; b.jpg' /></div>\tBoth\n"
                      "Lima<br><img src=peru.png>\tcapital\n<img src=\"gone.png\">\tGone\n");
    struct output anki = run(format("-d %s --list", list), "");
    assert_string_equal(anki.out, "peru\tPeru\na & b\tBoth\nLima\tcapital\n");
    assert_contains(anki.err, "collection.media");
}

TEST(blocks_show_only_while_their_card_is_face_up_and_come_back_on_resuming)
{
    struct term *term = play_album("", NULL);
    term_send(term, "1a1b");
    AWAIT(term, cells_of(term, RED) > 20 && cells_of(term, GREEN) > 20);
    term_send(term, "?");
    term_expect(term, "Esc");
    assert_int_equal(cells_of(term, RED) + cells_of(term, GREEN), 0);
    term_quit(term);

    term = term_play("--resume --no-animation");
    AWAIT(term, cells_of(term, RED) > 20 && cells_of(term, GREEN) > 20);
    term_send(term, "2a");
    term_sync(term);
    assert_true((cells_of(term, RED) == 0) != (cells_of(term, GREEN) == 0));
    term_resize(term, 40, 18);
    AWAIT(term, cells_of(term, RED) + cells_of(term, GREEN) > 20);
}

TEST(no_kitty_image_outlives_its_card)
{
    struct term *term = play_album_unanswered();
    term_send(term, KITTY "1a1b");
    AWAIT(term, kitty_images(term) == 3);
    term_send(term, "2a");
    AWAIT(term, kitty_images(term) == 2 && count_of(term->raw.bytes, "a=T") > 3);
    term_send(term, "?");
    AWAIT(term, kitty_images(term) == 0);
    term_send(term, "?");
    AWAIT(term, kitty_images(term) == 2);
    term_resize(term, 10, 3);
    AWAIT(term, kitty_images(term) == 0);
    term_resize(term, 80, 24);
    AWAIT(term, kitty_images(term) == 2);
    size_t before = term->raw.length;
    kill(term->pid, SIGTSTP);
    AWAIT(term, strstr(term->raw.bytes + before, "\033[?1049l"));
    assert_true(strstr(term->raw.bytes + before, "a=d") <
                strstr(term->raw.bytes + before, "\033[?1049l"));
    kill(term->pid, SIGCONT);
    AWAIT(term, strstr(term->raw.bytes + before, "a=T"));
    term_kill(term, SIGTERM);
    assert_int_equal(kitty_images(term), 0);
}

TEST(sixels_keep_their_shape_and_stand_upright)
{
    struct term *term = play_album_unanswered();
    int shapes = 0;
    term_send(term, SIXEL "1a1b");
    AWAIT(term, count_of(term->raw.bytes, "q\"1;1;") == 3);
    term_sync(term);
    for (char *at = term->raw.bytes; (at = strstr(at, "q\"1;1;"));) {
        double width = strtod(at + strlen("q\"1;1;"), &at);
        double shape = width / strtod(at + 1, NULL);
        assert_near(shape > 1 ? shape : 1 / shape, 2, 0.15);
        shapes += shape > 1;
    }
    assert_in_range(shapes, 1, 2);
}

TEST(nothing_is_sent_or_started_for_a_face_down_card)
{
    use_chafa("echo run >>\"$HOME/runs\"; PATH=${PATH#*:} exec chafa \"$@\"");
    for (int i = 0; i < 40; i++)
        write_image(format("album/%d.jpg", i), RED);
    struct term *term = play_album("-n 2", own_path());
    AWAIT(term, home_count("runs") && count_of(read_file(home_path("runs")), "run") == 4);
    term_sync(term);
    size_t before = term->raw.length;
    term_let_pass(term, 300);
    assert_int_equal(term->raw.length, before);
    term_send(term, "1a");
    AWAIT(term, cells_of(term, RED) + cells_of(term, GREEN) > 20);
    assert_int_equal(count_of(read_file(home_path("runs")), "run"), 4);
}

TEST(the_terminal_is_asked_only_for_images_and_not_inside_tmux)
{
    assert_contains(play_album("", NULL)->raw.bytes, "\033_G");
    assert_lacks(play_album("", "TERM=tmux-256color")->raw.bytes, "\033_G");
    assert_lacks(term_play("-d pictures")->raw.bytes, "\033_G");
}

TEST(names_stand_in_when_chafa_is_missing_slow_or_fails)
{
    struct term *term = play_album("", "PATH=/nowhere");
    term_expect(term, "Install chafa");
    const char *const scripts[] = {"exec sleep 60", "case $* in *--version) ;; *) exit 2 ;; esac",
                                   "printf '\\033]0;title\\007'"};
    for (int i = 0; i < LENGTH(scripts); i++) {
        use_chafa(scripts[i]);
        term = play_album("", own_path());
        term_let_pass(term, 100);
        if (i > 0)
            term_expect(term, "This chafa cannot read the format of");
        term_send(term, "1a1b");
        term_expect(term, "No match");
        AWAIT(term,
              count_of(term_text(term), "--help") - count_of(term_text(term), "--help.jpg") == 2);
        term_quit(term);
        assert_lacks(term->raw.bytes, "title");
    }
}

TEST(coarse_blocks_with_no_close_up_come_with_advice_and_ascii_stays_ascii)
{
    for (int i = 0; i < 12; i++)
        write_image(format("many/Screenshot of the day %dpic.jpg", i), RED);
    struct term *term =
        term_play_launch(&(struct launch){.arguments = format("-d %s", home_path("many")),
                                          .variables = "LANG=C",
                                          .columns = 64,
                                          .rows = 8});
    term_expect(term, "fewer pairs or a larger window");
    term_send(term, "1a");
    AWAIT(term, strstr(term->raw.bytes, "\0337\033[m"));
    term_sync(term);
    assert_int_equal(count_of(term_text(term), "pic"), 1);
    for (const char *byte = term->raw.bytes; *byte; byte++)
        assert_false(*byte & 0x80);
}

TEST(learning_shows_the_images_and_guests_see_names)
{
    write_image("d/peru.jpg", RED);
    write_image("d/libya.jpg", GREEN);
    const char *list = home_write("d/flags.csv", "peru.jpg, Peru\nlibya.jpg, Libya\n");
    struct term *term = play_file(&(struct launch){.arguments = format("--learn -d %s", list)});
    AWAIT(term, cells_of(term, RED) > 20 && cells_of(term, GREEN) > 20);

    term = play_album(format("--host i%ld --name Ann", (long)getpid()), NULL);
    term_expect(term, "Guests see the names");
    struct term *guest = term_play(format("--join i%ld --name Bob", (long)getpid()));
    term_expect(term, "Your turn");
    term_send(term, "1a1b");
    term_expect(guest, "No match");
    AWAIT(guest, count_of(term_text(guest), "--help") == 2);
    assert_lacks(guest->raw.bytes, "\033_G");
}

TEST(an_old_chafa_is_told_from_a_format_that_chafa_lacks)
{
    home_write("odd/photo.heic", "no loader knows this");
    term_expect(term_play(format("-d %s", home_path("odd"))),
                "This chafa cannot read the format of photo.heic");

    use_chafa("case $* in *--scale*) echo 'chafa: Unknown option --scale' >&2; exit 2 ;; esac");
    term_expect(play_album("", own_path()), "Images need chafa 1.12 or later");
}

TEST(blocks_in_eight_colours_come_with_a_hint_that_stays_on_its_page)
{
    struct term *term = play_album("", "TERM=xterm");
    term_expect(term, "try TERM=xterm-256color");
    term_send(term, "n");
    term_expect(term, "Esc");
    assert_lacks(term_text(term), "TERM=");
}

TEST(kitty_gets_data_in_the_first_chunk_and_padding_only_in_the_last)
{
    struct term *term = play_album_unanswered();
    term_send(term, KITTY "1a");
    AWAIT(term, strstr(term->raw.bytes, "m=0;"));
    const char *first = strstr(term->raw.bytes, "a=T");
    const char *last = strstr(first, "m=0;");
    assert_int_equal(strcspn(strchr(first, ';') + 1, "\033"), 4096);
    assert_true(strstr(first, "=\033") == NULL || strstr(first, "=\033") > last);
}

/* Turns a card, and returns the width in pixels of its close-up in sixels. */
static long sixel_width(struct term *term, const char *answers)
{
    size_t before = term->raw.length;
    term_send(term, format("%s1a", answers));
    AWAIT(term, count_of(term->raw.bytes + before, "q\"1;1;") >= 2);
    term_sync(term);
    int widest = 0;
    for (char *at = term->raw.bytes + before; (at = strstr(at, "q\"1;1;"));)
        widest = larger(widest, (int)strtol(at + strlen("q\"1;1;"), &at, 10));
    return widest;
}

static void claim_640_by_480(void)
{
    ioctl(STDOUT_FILENO, TIOCSWINSZ, &(struct winsize){24, 80, 640, 480});
}

TEST(the_terminals_own_cell_size_beats_the_one_that_ssh_claims)
{
    const char *answers = "\033[6;40;20t\033[?62;4c";
    long width = sixel_width(play_album_unanswered(), answers);
    struct term *term =
        launch_album("", (struct launch){.prepare = claim_640_by_480, .silent = true});
    assert_int_equal(sixel_width(term, answers), width);
    /* The font may change with the window. */
    term_resize(term, 100, 30);
    AWAIT(term, count_of(term->raw.bytes, "\033[16t") == 2);
}

TEST(a_split_answer_turns_no_card_and_still_counts)
{
    struct term *term = play_album_unanswered();
    term_send(term, "\033[?62;4;");
    term_let_pass(term, 700);
    assert_true(sixel_width(term, "2c") > 0);
    assert_contains(term_text(term), "Turned 1a");
}

static void quit_before_answering(struct term *term, const char *answers)
{
    int shell = open(ptsname(term->fd), O_RDWR | O_NOCTTY | O_NONBLOCK);
    char line[64] = "";
    term_send(term, "q");
    term_let_pass(term, 200);
    term_send(term, answers);
    assert_int_equal(term_wait(term), 0);
    term_send(term, "ls\n");
    AWAIT(term, read(shell, line, sizeof line - 1) > 0);
    close(shell);
    assert_string_equal(line, "ls\n");
}

TEST(an_answer_that_comes_after_q_is_not_left_for_the_shell)
{
    quit_before_answering(play_album_unanswered(), "\033[2;2R" SIXEL);
    quit_before_answering(
        term_play_launch(&(struct launch){.variables = "SSH_CONNECTION=x", .silent = true}),
        "\033[2;2R");
}

TEST(the_photograph_just_turned_is_shown_large_and_covers_no_card)
{
    for (int i = 0; i < 26; i++)
        photograph_write(format("camera/PXL_20260814_1041%02d.jpg", i),
                         (struct photograph){60, 40, {255, 0, 0}, 0, false});
    for (int pairs = 12; pairs <= 26; pairs += 14) {
        struct term *term =
            term_play(format("-d %s -n %d -s 1 --no-animation", home_path("camera"), pairs));
        struct point last = term_card(term, pairs == 12 ? "4f" : "4m");
        term_send(term, "1a");
        AWAIT(term, cells_of(term, RED) > 12 * 36);
        assert_lacks(term_text(term), "PXL");
        assert_int_not_equal(term_cell(term, last).bg.indexed.idx, RED);
        term_click(term, last);
        term_expect(term, pairs == 12 ? "1a, 4f" : "1a, 4m");
    }
}

TEST(the_names_of_files_do_not_size_the_cards)
{
    struct point cards[2];
    for (int i = 0; i < 2; i++) {
        for (int image = 0; image < 6; image++)
            write_image(
                format(i ? "1/A long day at the seaside with Aunt May %d.jpg" : "0/%d.jpg", image),
                RED);
        cards[i] = term_card(term_play_launch(&(struct launch){
                                 .arguments = format("-d %s", home_path(format("%d", i))),
                                 .columns = 160,
                                 .rows = 20}),
                             "3d");
    }
    assert_memory_equal(&cards[0], &cards[1], sizeof *cards);
}

TEST(the_status_gives_names_whole_where_there_is_room)
{
    write_image("a/Grandma at the seaside 1.jpg", RED);
    write_image("a/Grandma at the seaside 2.jpg", RED);
    struct term *term = term_play(format("-d %s -s 1", home_path("a")));
    term_send(term, "1a1b");
    term_expect(term, "1b Grandma at the seaside");
    term_expect(term, "1a Grandma at the seaside");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        E2E(a_folder_is_a_deck_of_its_images_and_nothing_else),
        E2E(cells_name_images_beside_the_file),
        E2E(blocks_show_only_while_their_card_is_face_up_and_come_back_on_resuming),
        E2E(no_kitty_image_outlives_its_card),
        E2E(sixels_keep_their_shape_and_stand_upright),
        E2E(nothing_is_sent_or_started_for_a_face_down_card),
        E2E(the_terminal_is_asked_only_for_images_and_not_inside_tmux),
        E2E(names_stand_in_when_chafa_is_missing_slow_or_fails),
        E2E(coarse_blocks_with_no_close_up_come_with_advice_and_ascii_stays_ascii),
        E2E(learning_shows_the_images_and_guests_see_names),
        E2E(an_old_chafa_is_told_from_a_format_that_chafa_lacks),
        E2E(blocks_in_eight_colours_come_with_a_hint_that_stays_on_its_page),
        E2E(kitty_gets_data_in_the_first_chunk_and_padding_only_in_the_last),
        E2E(the_terminals_own_cell_size_beats_the_one_that_ssh_claims),
        E2E(a_split_answer_turns_no_card_and_still_counts),
        E2E(an_answer_that_comes_after_q_is_not_left_for_the_shell),
        E2E(the_photograph_just_turned_is_shown_large_and_covers_no_card),
        E2E(the_names_of_files_do_not_size_the_cards),
        E2E(the_status_gives_names_whole_where_there_is_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
