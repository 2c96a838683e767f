#include "app/first_game.h"
#include "app/launch.h"
#include "app/reporting.h"
#include "concentration/base/files.h"
#include "concentration/ui/reports.h"

#include <stdio.h>
#include <unistd.h>

static enum status run(const struct options *options, struct deck_source *decks,
                       struct fault *fault)
{
    const struct deck *deck = NULL;
    struct setup setup;
    /* What scripts read is the same in every locale. */
    if (options->mode <= MODE_JOIN && !isatty(STDIN_FILENO))
        language_use_english();
    enum status status = first_game_plan(options, decks, &deck, &setup, fault);
    bool done = true;
    bool learnt = false;

    if (status != STATUS_OK)
        return status;
    /* A player at a terminal is shown this by the game. */
    if (deck == &decks->library.file && decks->library.reading.sets > 0 &&
        (options->mode == MODE_LIST || (options->mode <= MODE_HOST && !isatty(STDIN_FILENO))))
        report_reading(&decks->library.reading, options->mode == MODE_LIST);
    if (options->mode == MODE_LIST)
        reporting_deck(deck);
    else if (options->mode == MODE_STUDY)
        reporting_study(options, &setup);
    else if (options->mode == MODE_SCORES)
        done = reporting_lessons(options, deck, &learnt, fault) &&
               reporting_scores(options, &setup.rules, learnt, fault);
    else
        done = launch(options, decks, deck, &setup, fault);
    return done ? STATUS_OK : STATUS_FAILED;
}

int main(int argc, char *argv[])
{
    language_init(argc > 0 ? argv[0] : "");
    enum status status = STATUS_OK;
    struct options options;
    static struct deck_source decks;
    struct fault fault;

    if (!options_parse(&options, argc, argv, &fault))
        status = STATUS_WRONG_CALL;
    else if (options.mode == MODE_HELP)
        options_print_help();
    else if (options.mode == MODE_VERSION)
        puts("concentration " VERSION);
    else
        status = run(&options, &decks, &fault);
    library_free(&decks.library);

    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        files_fail(_("standard output"), &fault);
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK)
        fprintf(stderr, "concentration: %s\n", fault.text);
    return (int)status;
}
