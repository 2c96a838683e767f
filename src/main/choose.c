#include "concentration/main/choose.h"

#include "concentration/base/scan.h"
#include "concentration/front/words.h"
#include "concentration/remote/address.h"
#include "concentration/store/save.h"
#include "concentration/store/save_list.h"

#include <string.h>
#include <unistd.h>

static bool choose_sets(const struct options *options, const struct deck *deck, struct rules *rules,
                        struct fault *fault)
{
    const char *given = options->given[OPTION_PAIRS];
    const char *rest = given;
    int most = deck_capacity(deck, rules->set_size);

    if (!given || (scan_int(&rest, 1, most, &rules->sets) && !*rest))
        return true;

    struct phrase takes = words_format("1 to %d", most);
    if (most < MAX_CARDS / rules->set_size)
        text_append(takes.text, sizeof takes.text, " with the deck %s",
                    rules_deck_title(deck->name).text);
    else if (rules->set_size > MIN_SET_SIZE)
        text_append(takes.text, sizeof takes.text, " with sets of %d", rules->set_size);
    return options_refuse(OPTION_PAIRS, takes.text, given, fault);
}

static bool choose_rules(const struct options *options, const struct deck *deck,
                         struct rules *rules, struct fault *fault)
{
    struct deck_title title = rules_deck_title(deck->name);

    *rules = (struct rules){
        .sets = DEFAULT_SETS, .set_size = options->set_size, .match = options->match};
    deck_fit(deck, rules);
    if (rules->match != options->match)
        return options_refuse(OPTION_MATCH,
                              words_format("only card with the deck %s", title.text).text,
                              options->given[OPTION_MATCH], fault);
    if (options->given[OPTION_SET_SIZE] && rules->set_size != options->set_size)
        return options_refuse(
            OPTION_SET_SIZE,
            words_format("only %d with the deck %s", rules->set_size, title.text).text,
            options->given[OPTION_SET_SIZE], fault);
    return choose_sets(options, deck, rules, fault);
}

void choose_own_name(const struct options *options, char name[NAME_SIZE])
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
        choose_own_name(options, own_name);
        setup_add_seat(setup, LEVEL_PERSON, own_name);
    }
    while (options->mode != MODE_STUDY && setup->seats < options->people)
        setup_add_seat(setup, LEVEL_PERSON, options->names[setup->seats]);
    for (int i = 0; i < options->computer_count; i++)
        setup_add_seat(setup, options->computers[i], "");
    if (setup->seats == 0)
        setup_add_seat(setup, LEVEL_PERFECT, "");
}

enum status choose_game(const struct options *options, struct shelf *shelf,
                        const struct deck **deck, struct setup *setup, struct fault *fault)
{
    const char *name = options->given[OPTION_DECK] ? options->given[OPTION_DECK] : shelf_names[0];

    if (!shelf_is_built_in(name) && access(name, F_OK) != 0) {
        options_refuse(OPTION_DECK, option_specs[OPTION_DECK].takes, name, fault);
        text_append(fault->text, sizeof fault->text, ": there is no such file");
        return STATUS_WRONG_CALL;
    }
    *deck = shelf_open(shelf, name, fault);
    if (!*deck)
        return STATUS_FAILED;
    *setup = (struct setup){0};
    if (!choose_rules(options, *deck, &setup->rules, fault))
        return STATUS_WRONG_CALL;
    choose_seats(options, setup);
    return STATUS_OK;
}

static bool asks_for_no_change(const struct options *options, const struct setup *asked,
                               const struct table *table)
{
    const struct setup *saved = &table->view.setup;
    const struct sharing *sharing = &options->sharing;
    int people = setup_people(saved);
    const bool same[OPTION_COUNT] = {
        [OPTION_PLAYERS] = options->people == people,
        [OPTION_PAIRS] = asked->rules.sets == saved->rules.sets,
        [OPTION_SET_SIZE] = asked->rules.set_size == saved->rules.set_size,
        [OPTION_MATCH] = asked->rules.match == saved->rules.match,
        [OPTION_COMPUTER] = options->computer_count == saved->seats - people &&
                            memcmp(options->computers, saved->levels + people,
                                   (size_t)options->computer_count * sizeof *saved->levels) == 0,
        [OPTION_DECK] = strcmp(asked->rules.deck, saved->rules.deck) == 0,
        [OPTION_SEED] = options->seed == table->seed,
        [OPTION_NAME] = strcmp(asked->names[HOST_SEAT], saved->names[HOST_SEAT]) == 0,
    };
    for (enum option_id id = OPTION_PLAYERS; id <= OPTION_NAME; id++)
        if (options->given[id] && !same[id])
            return false;
    return !options->given[OPTION_ALLOW] ||
           memcmp(sharing->allowed, table->sharing.allowed, sizeof sharing->allowed) == 0;
}

bool choose_hosted_game(const struct options *options, const struct setup *setup, struct path *path,
                        bool *passed_over)
{
    struct save_list list;
    int best = -1; /* the picks of the game found */
    save_list_read(&list, &(struct path){""});
    for (int i = 0; i < list.count && best <= 0; i++) {
        struct path candidate = save_list_path(&list, i);
        bool in_play = false;
        struct table *table = save_glance(&candidate, &in_play, &(struct fault){0});
        if (table && !in_play && strcmp(table->sharing.table, options->sharing.table) == 0) {
            if (!asks_for_no_change(options, setup, table)) {
                *passed_over |= table->view.pick_count > 0;
            } else if (table->view.pick_count > best) {
                best = table->view.pick_count;
                *path = candidate;
            }
        }
        table_free(table);
    }
    save_list_free(&list);
    return best >= 0;
}
