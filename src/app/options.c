#include "app/options.h"

#include "concentration/base/scan.h"
#include "concentration/net/address.h"

#include <getopt.h>
#include <string.h>
#include <unistd.h>

enum { LONG_ONLY = 256, MAX_DELAY = 60000, MAX_GAMES = 2000000000, DEFAULT_GAMES = 100000 };

static bool read_int(const char *text, int least, int most, int *value)
{
    return scan_int(&text, least, most, value) && !*text;
}

static bool read_table(const char *text, char table[MAX_TABLE_NAME_LENGTH + 1])
{
    text_copy(table, MAX_TABLE_NAME_LENGTH + 1, text);
    return table_is_name(text);
}

static bool read_destination(const char *text, struct destination *destination)
{
    const char *slash = strchr(text, '/');
    char user[256] = "";

    destination->owner = geteuid();
    if (!slash)
        return read_table(text, destination->table);
    text_append(user, sizeof user, "%.*s", (int)(slash - text), text);
    return read_table(slash + 1, destination->table) &&
           address_find_user(user, &destination->owner);
}

static int count_columns(const char *text)
{
    int count = 1;
    while ((text = strchr(text, ',')) && *++text && *text != ',')
        count++;
    return text ? 0 : count;
}

static bool read_line_of_text(const char *text, char *out, size_t size)
{
    text_copy(out, size, text);
    return *text && strlen(text) < size && !strpbrk(text, "\r\n");
}

static bool read_argument(struct options *options, enum option_id id, const char *text)
{
    int number = 0;

    switch (id) {
    case OPTION_PLAYERS:
        return read_int(text, 0, MAX_SEATS, &options->people);
    case OPTION_SET_SIZE:
        return read_int(text, MIN_SET_SIZE, MAX_SET_SIZE, &options->set_size);
    case OPTION_MATCH:
        number = text_find(strcmp(text, "colour") == 0 ? "color" : text, match_names, MATCH_COUNT);
        options->match = (enum match)number;
        return number >= 0;
    case OPTION_COMPUTER:
        number = text_find(text, level_names, LEVEL_COUNT);
        options->computers[options->computer_count++] = (enum level)number;
        return number > LEVEL_PERSON;
    case OPTION_COLUMNS:
        return read_line_of_text(text, options->settings.columns,
                                 sizeof options->settings.columns) &&
               *text != ',' && count_columns(text) >= 1 && count_columns(text) <= MAX_SET_SIZE;
    case OPTION_HEADER:
        options->settings.header = strcmp(text, "yes") == 0 ? HEADER_YES : HEADER_NO;
        return strcmp(text, "yes") == 0 || strcmp(text, "no") == 0;
    case OPTION_SEPARATOR:
        return read_line_of_text(text, options->settings.separator,
                                 sizeof options->settings.separator);
    case OPTION_SEED:
        return scan_u64(&text, &options->seed) && !*text;
    case OPTION_NAME:
        number = text_clean(options->names[options->name_count++], NAME_SIZE, text);
        return number >= 1 && number <= MAX_NAME_LENGTH;
    case OPTION_NUDGES:
        return read_int(text, 0, MAX_NUDGES, &options->nudges[larger(options->name_count - 1, 0)]);
    case OPTION_DELAY:
        return read_int(text, 0, MAX_DELAY, &options->delay);
    case OPTION_GAMES:
        return read_int(text, 1, MAX_GAMES, &options->games);
    case OPTION_HOST:
        return read_table(text, options->table.name);
    case OPTION_ALLOW:
        return address_find_user(text, &options->table.allowed[options->table.allowed_count++]);
    case OPTION_JOIN:
        return read_destination(text, &options->destination);
    default:
        /* Flags; and --deck and --pairs, which are judged when the deck has been read. */
        return true;
    }
}

static bool take_option(struct options *options, enum option_id id, const char *text,
                        struct fault *fault)
{
    const struct option_spec *spec = &option_specs[id];

    if ((id == OPTION_COMPUTER && options->computer_count == MAX_SEATS) ||
        (id == OPTION_NAME && options->name_count == MAX_SEATS))
        return fault_set(fault, _("--%s takes one of %d seats, and none is left for %s"),
                         spec->name, MAX_SEATS, text);
    if (id == OPTION_ALLOW && options->table.allowed_count == MAX_ALLOWED)
        return fault_set(fault, _("--allow takes at most %d users, and %s is one more"),
                         MAX_ALLOWED, text);
    options->given[id] = text;
    for (int way = 0; way < WAY_COUNT; way++)
        if (strcmp(ways[way]->name, spec->name) == 0)
            options->way = way;
    if (spec->starts > options->mode)
        options->mode = spec->starts;
    return read_argument(options, id, text) || options_refuse(id, _(spec->takes), text, fault);
}

bool options_refuse(enum option_id id, const char *takes, const char *got, struct fault *fault)
{
    if (!*got)
        return fault_set(fault, _("--%s takes %s, but got nothing"), option_specs[id].name, takes);
    return fault_set(fault, _("--%s takes %s, not %.200s"), option_specs[id].name, takes, got);
}

static enum option_id find_option(int code)
{
    enum option_id id = 0;

    while (id < OPTION_COUNT &&
           (code == 0 || (code != option_specs[id].letter && code != LONG_ONLY + (int)id)))
        id++;
    return id;
}

static bool explain_misuse(int code, const char *word, struct fault *fault)
{
    enum option_id id = find_option(optopt);

    if (code == ':')
        return options_refuse(id, _(option_specs[id].takes), "", fault);
    if (id < OPTION_COUNT)
        return options_refuse(id, _("no value"), strchr(word, '=') + 1, fault);
    if (optopt != 0)
        return fault_set(fault, _("there is no option -%c; try --help"), optopt);

    struct phrase candidates = {""};
    int length = (int)strcspn(word, "=");
    for (id = 0; id < OPTION_COUNT; id++)
        if (length > 2 && strncmp(option_specs[id].name, word + 2, (size_t)length - 2) == 0)
            phrase_add(&candidates, ", ", phrase_format("--%s", option_specs[id].name).text);
    if (*candidates.text)
        return fault_set(fault, _("%.*s is ambiguous; it could be %s"), length, word,
                         candidates.text);
    return fault_set(fault, _("there is no option %.200s; try --help"), word);
}

static bool read_words(struct options *options, int argc, char *argv[], struct fault *fault)
{
    struct option longs[OPTION_COUNT + 1] = {0};
    char letters[2 * OPTION_COUNT + 2] = ":";

    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        longs[id] = (struct option){spec->name, spec->argument ? required_argument : no_argument,
                                    NULL, LONG_ONLY + id};
        if (spec->letter)
            text_append(letters, sizeof letters, "%c%s", spec->letter, spec->argument ? ":" : "");
    }
    for (int code = 0; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
        enum option_id id = find_option(code);
        if (id == OPTION_COUNT)
            return explain_misuse(code, argv[optind - 1], fault);
        if (!take_option(options, id, option_specs[id].argument ? optarg : "", fault))
            return false;
    }
    return optind == argc ||
           fault_set(fault, _("%.200s is not an option; try --help"), argv[optind]);
}

static const char *name_of_mode(unsigned modes)
{
    enum option_id id = 0;

    while (option_specs[id].starts == MODE_PLAY || !(modes >> option_specs[id].starts & 1))
        id++;
    return option_specs[id].name;
}

static bool check_mode(const struct options *options, struct fault *fault)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_spec *spec = &option_specs[id];
        if (!options->given[id] || spec->goes_with >> options->mode & 1)
            continue;
        if (options->mode == MODE_PLAY)
            return fault_set(fault, _("--%s goes only with --%s"), spec->name,
                             name_of_mode(spec->goes_with));
        return fault_set(fault, _("--%s does not go with --%s"), spec->name,
                         name_of_mode(1U << options->mode));
    }
    return true;
}

static bool check_seats(struct options *options, struct fault *fault)
{
    int computers = options->computer_count;

    if (!options->given[OPTION_PLAYERS])
        options->people = options->mode == MODE_HOST ? 2 : options->mode != MODE_STUDY;

    int people = options->people;
    if (options->mode == MODE_STUDY)
        return people + computers <= 1 || people == 0 ||
               fault_set(
                   fault,
                   _("--players takes 0 with --study, not %d; seat the players with --computer"),
                   people);
    if (!(ways[options->way]->settings & SETTING_SEATS) && (people != 1 || options->name_count > 1))
        return fault_set(fault, _("--%s is for one person"), name_of_mode(1U << options->mode));
    if (options->mode == MODE_HOST && people < 2)
        return fault_set(fault, _("--players takes 2 to 4 with --host, not %d"), people);
    if (people + computers == 0)
        return fault_set(fault,
                         _("--players takes 1 to 4, not 0, unless there is a --computer to watch"));
    if (people == 0 && options->given[OPTION_NUDGES])
        return fault_set(fault, _("--nudges are for people, and --players is 0"));
    if (people + computers > MAX_SEATS)
        return fault_set(fault, _("--players and --computer take %d seats in all, not %d and %d"),
                         MAX_SEATS, people, computers);
    if (options->name_count > 1 && options->mode != MODE_PLAY)
        return fault_set(fault, _("--name takes one name at a shared table, not %d"),
                         options->name_count);
    return options->name_count <= people ||
           fault_set(fault, _("--name takes one name a person, not %d for %d; add --players %d"),
                     options->name_count, people, options->name_count);
}

static bool check_columns(struct options *options, struct fault *fault)
{
    int columns = options->given[OPTION_COLUMNS] ? count_columns(options->settings.columns) : 1;
    if (columns > 1 && options->given[OPTION_SET_SIZE] && options->set_size != columns)
        return fault_set(fault, _("--columns takes %d columns with --set-size %d, not %d"),
                         options->set_size, options->set_size, columns);
    options->set_size = columns > 1 ? columns : options->set_size;
    options->settings.set_size = options->set_size;
    return true;
}

bool options_parse(struct options *options, int argc, char *argv[], struct fault *fault)
{
    *options =
        (struct options){.set_size = MIN_SET_SIZE, .delay = DEFAULT_DELAY, .games = DEFAULT_GAMES};
    if (!read_words(options, argc, argv, fault))
        return false;
    return options->mode >= MODE_HELP ||
           (check_mode(options, fault) && check_seats(options, fault) &&
            check_columns(options, fault));
}
