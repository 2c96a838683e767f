#include "app/reporting.h"

#include "concentration/base/scan.h"
#include "concentration/play/storage.h"
#include "concentration/store/deck_settings.h"
#include "concentration/store/history.h"
#include "concentration/store/progress.h"
#include "concentration/ui/reports.h"

#include <stdio.h>
#include <unistd.h>

enum { GAMES_A_BATCH = 256, PROGRESS_INTERVAL = 250 };

void reporting_deck(const struct deck *deck)
{
    for (int face = 0; face < deck->sets * deck->width; face++) {
        fputs(deck->faces[face], stdout);
        putchar((face + 1) % deck->width == 0 ? '\n' : '\t');
    }
}

static bool has_filter(const struct options *options)
{
    return options->given[OPTION_PAIRS] || options->given[OPTION_SET_SIZE] ||
           options->given[OPTION_MATCH] || options->given[OPTION_DECK];
}

bool reporting_scores(const struct options *options, const struct rules *rules, bool learnt,
                      struct fault *fault)
{
    struct scores scores = {0};
    struct rules only = *rules;
    storage_catch_up();
    only.sets = options->given[OPTION_PAIRS] ? only.sets : 0;
    only.set_size = options->given[OPTION_SET_SIZE] ? only.set_size : 0;
    only.match = options->given[OPTION_MATCH] ? only.match : MATCH_COUNT;
    text_copy(only.deck, sizeof only.deck, options->given[OPTION_DECK] ? rules->deck : "");
    bool loaded = history_load_scores(&scores, has_filter(options) ? &only : NULL, fault);
    if (loaded && (scores.count > 0 || !learnt))
        report_scores(&scores, options->given[OPTION_ASCII] || !text_is_utf8() ? CHARTS_ASCII
                                                                               : CHARTS_UNICODE);
    if (scores.damaged_line > 0)
        fprintf(stderr,
                _("concentration: the records are damaged at line %d; these are the rest\n"),
                scores.damaged_line);
    scores_free(&scores);
    return loaded;
}

/* Nothing, if the deck has never been learnt. */
static bool report_deck(const struct deck *deck, bool *printed, struct fault *fault)
{
    struct progress progress;
    struct lesson lesson;
    progress_open(&progress, deck);
    bool loaded = progress_refresh(&progress, fault);
    schedule_sum_up(&lesson, deck, progress.recalls, schedule_today());
    if (loaded && lesson.unmet < lesson.sets) {
        report_lesson(&lesson);
        putchar('\n');
        *printed = true;
    }
    progress_free(&progress);
    return loaded;
}

/* Progress is kept by faces, so every deck that has been played is looked up in it. */
static bool report_all_decks(bool *printed, struct fault *fault)
{
    struct deck_source decks = {0};
    struct buffer names = {0};
    bool loaded = true;
    for (int i = 0; i < BUILT_IN_DECKS; i++)
        buffer_format(&names, "%s\n", library_names[i]);
    deck_settings_list(&names);
    char *rest = names.bytes;
    for (const char *name = NULL; loaded && (name = scan_line(&rest));) {
        for (int size = MIN_SET_SIZE; loaded && size <= MAX_SET_SIZE; size++) {
            const struct deck *deck = deck_source_reopen(&decks, name, size, &(struct fault){0});
            if (deck && deck->width == size)
                loaded = report_deck(deck, printed, fault);
        }
    }
    if (loaded && !*printed)
        puts(_("Your progress in learning is kept. If its file has moved, name it with --deck."));
    *printed = true;
    buffer_free(&names);
    library_free(&decks.library);
    return loaded;
}

bool reporting_lessons(const struct options *options, const struct deck *deck, bool *printed,
                       struct fault *fault)
{
    if (options->given[OPTION_DECK])
        return report_deck(deck, printed, fault);
    return !has_filter(options) && progress_exists() ? report_all_decks(printed, fault) : true;
}

static void play_with_progress(struct study *study, int games)
{
    millis due = isatty(STDERR_FILENO) ? system_now() + PROGRESS_INTERVAL : NEVER;
    int width = 0;

    while (study->games < games) {
        study_play(study, smaller(GAMES_A_BATCH, games - (int)study->games));
        if (system_now() >= due) {
            width = fprintf(
                stderr, "\r%s",
                phrase_format(_("%d%% of %d games"), (int)(100 * study->games / games), games)
                    .text);
            due = system_now() + PROGRESS_INTERVAL;
        }
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
}

void reporting_study(const struct options *options, const struct setup *setup)
{
    uint64_t seed = options->given[OPTION_SEED] ? options->seed : system_entropy() % SHORT_SEEDS;
    struct window window = {80, 24};
    struct study study;

    study_start(&study, setup, seed);
    play_with_progress(&study, options->games);
    study_sum_up(&study);
    system_window(STDOUT_FILENO, &window);
    if (options->given[OPTION_CSV])
        report_study_csv(&study);
    else
        report_study(&study, window, !text_is_utf8() || options->given[OPTION_ASCII]);
    study_free(&study);
}
