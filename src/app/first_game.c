#include "app/first_game.h"

#include "concentration/base/scan.h"
#include "concentration/game/schedule.h"
#include "concentration/net/address.h"

#include <string.h>
#include <unistd.h>

static bool choose_sets(const struct options *options, const struct deck *deck, struct rules *rules,
                        struct fault *fault)
{
    const char *given = options->given[OPTION_PAIRS];
    const char *rest = given;
    int most = deck_capacity(deck, rules->set_size);

    int least = ways[options->way]->face_up ? 2 : 1;
    if (!given || (scan_int(&rest, least, most, &rules->sets) && !*rest))
        return true;

    struct phrase takes = phrase_format(_("%d to %d"), least, most);
    if (most < MAX_CARDS / rules->set_size)
        takes = phrase_format(_("%d to %d with the deck %s"), least, most,
                              rules_deck_title(deck->name).text);
    else if (rules->set_size > MIN_SET_SIZE)
        takes = phrase_format(_("%d to %d with sets of %d"), least, most, rules->set_size);
    return options_refuse(OPTION_PAIRS, takes.text, given, fault);
}

static bool choose_rules(const struct options *options, const struct deck *deck,
                         struct rules *rules, struct fault *fault)
{
    struct phrase title = rules_deck_title(deck->name);

    *rules = (struct rules){.sets = ways[options->way]->default_sets,
                            .set_size = options->set_size,
                            .match = options->match};
    deck_fit(deck, rules);
    if (ways[options->way]->face_up && !schedule_can_teach(deck))
        return fault_set(fault,
                         _("--learn takes a deck of two or more sets whose cards differ, such as "
                           "letters, sums or a word list, not %s"),
                         title.text);
    if (rules->match != options->match)
        return options_refuse(OPTION_MATCH,
                              phrase_format(_("only card with the deck %s"), title.text).text,
                              options->given[OPTION_MATCH], fault);
    if (options->given[OPTION_SET_SIZE] && rules->set_size != options->set_size)
        return options_refuse(
            OPTION_SET_SIZE,
            phrase_format(_("only %d with the deck %s"), rules->set_size, title.text).text,
            options->given[OPTION_SET_SIZE], fault);
    return choose_sets(options, deck, rules, fault);
}

void first_game_own_name(const struct options *options, char name[NAME_SIZE])
{
    if (options->name_count > 0)
        text_copy(name, NAME_SIZE, options->names[0]);
    else
        text_clean(name, MAX_NAME_LENGTH + 1, address_user_name(geteuid()).text);
}

static void choose_seats(const struct options *options, struct setup *setup)
{
    char own_name[NAME_SIZE];

    if (options->mode == MODE_HOST) {
        first_game_own_name(options, own_name);
        setup_add_seat(setup, LEVEL_PERSON, own_name);
    }
    while (options->mode != MODE_STUDY && setup->seats < options->people)
        setup_add_seat(setup, LEVEL_PERSON, options->names[setup->seats]);
    for (int i = 0; i < options->computer_count; i++)
        setup_add_seat(setup, options->computers[i], "");
    if (setup->seats == 0)
        setup_add_seat(setup, LEVEL_PERFECT, "");
}

enum status first_game_plan(const struct options *options, struct deck_source *decks,
                            const struct deck **deck, struct setup *setup, struct fault *fault)
{
    const char *name = options->given[OPTION_DECK] ? options->given[OPTION_DECK] : library_names[0];

    if (!library_is_built_in(name) && access(name, F_OK) != 0) {
        options_refuse(OPTION_DECK, _(option_specs[OPTION_DECK].takes), name, fault);
        text_append(fault->text, sizeof fault->text, ": %s", _("there is no such file"));
        return STATUS_WRONG_CALL;
    }
    for (enum option_id id = OPTION_COLUMNS; id <= OPTION_SEPARATOR; id++) {
        if (options->given[id] && (library_is_built_in(name) || library_is_folder(name))) {
            fault_set(fault, _("--%s goes only with a deck file"), option_specs[id].name);
            return STATUS_WRONG_CALL;
        }
    }
    *deck = deck_source_open(decks, name, &options->settings, fault);
    if (!*deck)
        return decks->library.bad_settings ? STATUS_WRONG_CALL : STATUS_FAILED;
    *setup = (struct setup){.way = options->way};
    if (!choose_rules(options, *deck, &setup->rules, fault))
        return STATUS_WRONG_CALL;
    choose_seats(options, setup);
    memcpy(setup->nudges, options->nudges, sizeof setup->nudges);
    return STATUS_OK;
}
