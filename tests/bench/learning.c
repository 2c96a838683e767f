/* Learning a deck of 100,000 sets, with progress for all of them. */
#include "support/deals.h"
#include "support/measure.h"

#include "concentration/base/buffer.h"
#include "concentration/decks/library.h"
#include "concentration/store/progress.h"

enum { SETS = 100000, ANSWERS = 600, RUNS = 11, TODAY = 20820 };

int main(void)
{
    static struct samples firsts, laters, answers;
    static struct library library;
    struct buffer words = {0};
    struct buffer lines = {0};
    struct progress progress = {0};
    struct fault fault;
    struct lesson lesson;

    home_make();
    buffer_format(&lines, "concentration-progress 2\n");
    for (int i = 0; i < SETS; i++) {
        int set = (int)(i * INT64_C(7919) % SETS);
        buffer_format(&words, "the word %d,das Wörtchen %d\n", i, i);
        buffer_format(&lines, "%s\t3\t%d\t0\t1\tthe word %d\tdas Wörtchen %d\n",
                      home_path("words.csv"), TODAY - 7, set, set);
    }
    home_write(STATE "progress", lines.bytes);
    const struct deck *deck = library_open(&library, home_write("words.csv", words.bytes),
                                           &(struct deck_settings){0}, &fault);
    for (int i = 0; i < 2 * RUNS; i++) {
        double start = precise_now();
        if (i % 2 == 0) {
            progress_free(&progress);
            progress_open(&progress, deck);
        }
        assert_true(progress_refresh(&progress, &fault));
        schedule_sum_up(&lesson, deck, progress.recalls, TODAY);
        assert_in_range(schedule_question(deck, progress.recalls, TODAY, 1), 0, SETS - 1);
        assert_int_equal(lesson.to_ask, SETS);
        samples_add(i % 2 ? &laters : &firsts, precise_now() - start);
    }
    for (int i = 0; i < ANSWERS; i++) {
        double start = precise_now();
        assert_true(progress_answer(&progress, i, ANSWER_FORGOTTEN, TODAY, &fault));
        schedule_sum_up(&lesson, deck, progress.recalls, TODAY);
        assert_int_equal(lesson.to_match, i + 1);
        samples_add(&answers, precise_now() - start);
    }
    printf(
        "Learning 100,000 sets, once the deck is read\n  the first question: %.1f ms; a later one: "
        "%.1f ms\n  an answer, saved and counted: median %.2f ms, p99 %.2f ms\n",
        samples_rank(&firsts, 0.5), samples_rank(&laters, 0.5), samples_rank(&answers, 0.5),
        samples_rank(&answers, 0.99));
    buffer_free(&words);
    buffer_free(&lines);
    home_remove();
    return 0;
}
