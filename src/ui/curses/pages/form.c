#include "ui/curses/pages/form.h"

#include "concentration/base/scan.h"
#include "concentration/ui/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* What is NULL depends on the field's present value. */
static const struct {
    const char *label;
    enum setting needs;
    const char *about;
} field_kinds[FIELD_KINDS] = {
    {N_("Play"), 0, NULL},
    {N_("Deck"), SETTING_DECK, N_("What the cards show. Or type a path; Tab completes it.")},
    {N_("Set size"), SETTING_DECK, N_("How many matching cards make a set.")},
    {NULL, SETTING_SETS, N_("How many sets are dealt. Fewer are easier.")},
    {N_("Match by"), SETTING_MATCH, NULL},
    {N_("People"), SETTING_SEATS, N_("How many people take turns.")},
    {N_("Name"), SETTING_NAME, N_("Progress is kept under this name.")},
    {N_("Nudges"), SETTING_SEATS,
     N_("Each nudge stops one slip, and points out the card seen before.")},
    {N_("Computer"), SETTING_SEATS, NULL},
    {N_("Seed"), SETTING_SEATS, N_("The same number gives the same deal, but sets no record.")},
};

void form_start(struct form *form, const struct scene *scene)
{
    const struct setup *setup = &scene->view->setup;
    int computers = 0;

    *form = (struct form){.way = setup->way,
                          .rules = setup->rules,
                          .shared = scene->role != ROLE_LOCAL,
                          .served = scene->served,
                          .fewest_people = scene->served};
    if (way_of(setup)->face_up)
        form->rules.sets = scene->lesson->round_sets;

    for (int seat = 0; seat < setup->seats; seat++) {
        if (setup->levels[seat] != LEVEL_PERSON) {
            form->computers[computers++] = setup->levels[seat];
            continue;
        }
        /* A default name is left blank, so that typing replaces it. */
        if (setup_is_named(setup, seat))
            text_copy(form->names[form->people], NAME_SIZE, setup->names[seat]);
        form->nudges[form->people++] = setup->nudges[seat];
        form->fewest_people += form->shared && scene->view->presence[seat] != PRESENCE_AWAY &&
                               scene->view->presence[seat] != PRESENCE_VACANT;
    }
    if (form->shared)
        form->fewest_people = larger(form->fewest_people, 2);
}

void form_take_deck(struct form *form, const struct reply *reply)
{
    bool is_first = form->offer.offered_count == 0;
    for (int seat = 0; is_first && !form->shared && seat < MAX_SEATS; seat++)
        if (!form->names[seat][0])
            text_copy(form->names[seat], NAME_SIZE, reply->recent_names[seat]);
    struct deck before = form->offer.deck;
    form->offer = *reply;
    /* A name that leads to no deck gives way to the last one that did. */
    if (reply->deck.sets == 0)
        form->offer.deck = before;
    if (form->offer.deck.sets > 0)
        deck_fit(&form->offer.deck, &form->rules);
}

static void step_deck(struct form *form, int step)
{
    const struct reply *offer = &form->offer;
    int index = offer->offered_count - 1;
    while (index > 0 && strcmp(offer->offered_decks[index], form->rules.deck) != 0)
        index--;
    text_copy(form->rules.deck, sizeof form->rules.deck,
              offer->offered_decks[cycle(index, step, offer->offered_count)]);
}

static bool has_field(const struct form *form, enum field_kind kind)
{
    if (form->shared && (kind == FIELD_NAME || kind == FIELD_WAY))
        return false;
    if (form->served && (kind == FIELD_NAME || (kind == FIELD_SEED && form->people > 1)))
        return false;
    if (kind == FIELD_MATCH && form->rules.kind != FACE_CARD)
        return false;
    /* Where the cards of a set differ, only a file can have more of them to offer. */
    if (kind == FIELD_SET_SIZE && form->offer.deck.width > 1 && !strchr(form->offer.deck.name, '/'))
        return false;
    return kind == FIELD_WAY || ways[form->way]->settings & field_kinds[kind].needs;
}

static int count_rows(const struct form *form, enum field_kind kind)
{
    int people = has_field(form, FIELD_PEOPLE) ? form->people : 1;
    int computers = MAX_SEATS - people;
    if (!has_field(form, kind))
        return 0;
    /* One empty seat is enough to add a computer to. */
    while (computers > 1 && form->computers[computers - 1] == LEVEL_PERSON &&
           form->computers[computers - 2] == LEVEL_PERSON)
        computers--;
    if (kind == FIELD_COMPUTER)
        return computers;
    return kind == FIELD_NAME || kind == FIELD_NUDGES ? people : 1;
}

int form_fields(const struct form *form, struct field fields[MAX_FIELDS])
{
    int count = 0;
    for (enum field_kind kind = 0; kind < FIELD_KINDS; kind++)
        for (int index = 0; index < count_rows(form, kind); index++)
            fields[count++] = (struct field){kind, index};
    return count;
}

const char *form_about(const struct form *form, struct field field)
{
    static const char *const matches[MATCH_COUNT] = {
        [MATCH_CARD] = N_("Only the very same card matches."),
        [MATCH_VALUE] = N_("Cards of the same rank match."),
        [MATCH_COLOR] = N_("Cards of the same rank and colour match."),
    };
    static const char *const levels[LEVEL_COUNT] = {
        [LEVEL_PERSON] = N_("Seat a computer to play against."),
        [LEVEL_EASY] = N_("Forgets a card almost at once."),
        [LEVEL_MEDIUM] = N_("Remembers recent cards, and forgets older ones."),
        [LEVEL_HARD] = N_("Remembers well, but still forgets."),
        [LEVEL_PERFECT] = N_("Never forgets a card."),
        [LEVEL_MASTER] = N_("Never forgets, and may miss on purpose to show you nothing."),
    };
    if (field.kind == FIELD_WAY)
        return _(ways[form->way]->words->about);
    if (form->served && field.kind == FIELD_DECK)
        return _("What the cards show.");
    if (form->served && field.kind == FIELD_PEOPLE)
        return _("More than one opens a table that others can join.");
    if (field.kind == FIELD_MATCH)
        return _(matches[form->rules.match]);
    return _(field.kind == FIELD_COMPUTER ? levels[form->computers[field.index]]
                                          : field_kinds[field.kind].about);
}

struct phrase form_label(const struct form *form, struct field field)
{
    static const char *const sets[] = {N_("Pairs"), N_("Triples"), N_("Fours")};

    if (field.kind >= FIELD_NAME && field.kind <= FIELD_COMPUTER)
        return phrase_format("%s %d", _(field_kinds[field.kind].label), field.index + 1);
    return phrase_format("%s", field.kind == FIELD_SETS
                                   ? _(sets[form->rules.set_size - MIN_SET_SIZE])
                                   : _(field_kinds[field.kind].label));
}

struct phrase form_value(const struct form *form, struct field field)
{
    enum level level = form->computers[field.index];

    switch (field.kind) {
    case FIELD_WAY:
        return phrase_format("%s", _(ways[form->way]->words->choice));
    case FIELD_DECK:
        return phrase_format("%s", form->typing_deck
                                       ? form->typed + larger((int)strlen(form->typed) - 400, 0)
                                       : words_deck(form->rules.deck).text);
    case FIELD_SET_SIZE:
        return phrase_format("%d", form->rules.set_size);
    case FIELD_SETS:
        return phrase_format("%d", form->rules.sets);
    case FIELD_MATCH:
        return phrase_format("%s", _(match_names[form->rules.match]));
    case FIELD_PEOPLE:
        return phrase_format("%d", form->people);
    case FIELD_NAME:
        return phrase_format("%s", form->names[field.index]);
    case FIELD_NUDGES:
        return phrase_format("%d", form->nudges[field.index]);
    case FIELD_COMPUTER:
        return phrase_format("%s", level == LEVEL_PERSON ? _("none") : _(level_names[level]));
    default:
        return phrase_format("%s", form->seed);
    }
}

bool form_is_text(const struct form *form, struct field field)
{
    return field.kind == FIELD_NAME || field.kind == FIELD_SEED ||
           (field.kind == FIELD_DECK && form->typing_deck);
}

/* A field that holds a number. */
struct number {
    int *value; /* NULL for any other field */
    int least, most;
};

static struct number number_of(struct form *form, struct field field)
{
    int capacity = deck_capacity(&form->offer.deck, form->rules.set_size);
    const struct number numbers[FIELD_KINDS] = {
        [FIELD_SET_SIZE] = {&form->rules.set_size, MIN_SET_SIZE, MAX_SET_SIZE},
        [FIELD_SETS] = {&form->rules.sets, 1, larger(capacity, 1)},
        [FIELD_PEOPLE] = {&form->people, form->fewest_people, MAX_SEATS},
        [FIELD_NUDGES] = {&form->nudges[field.index], 0, MAX_NUDGES},
    };
    return numbers[field.kind];
}

void form_step(struct form *form, struct field field, int step)
{
    struct rules *rules = &form->rules;
    enum level *level = &form->computers[field.index];
    struct number number = number_of(form, field);

    if (number.value) {
        *number.value = number.least +
                        cycle(*number.value - number.least, step, number.most + 1 - number.least);
    } else if (field.kind == FIELD_WAY) {
        form->way = cycle(form->way, step, WAY_COUNT);
        rules->sets = ways[form->way]->default_sets;
    } else if (field.kind == FIELD_DECK) {
        step_deck(form, step);
    } else if (field.kind == FIELD_MATCH) {
        rules->match = (enum match)cycle((int)rules->match, step, MATCH_COUNT);
    } else if (field.kind == FIELD_COMPUTER) {
        *level = (enum level)cycle((int)*level, step, LEVEL_COUNT);
    }
    /* Another set size may take other columns of a file, so that has to be opened again first. */
    if (field.kind != FIELD_SET_SIZE && strcmp(form->offer.deck.name, rules->deck) == 0)
        deck_fit(&form->offer.deck, rules);
}

static void edit(char *text, size_t size, char byte)
{
    size_t length = strlen(text);

    if (byte != '\b') {
        text_append(text, size, "%c", byte);
        return;
    }
    while (length > 0 && (text[--length] & 0xC0) == 0x80)
        continue;
    text[length] = '\0';
}

static void type_number(struct form *form, struct number number, char byte)
{
    if (number.most < 10)
        form->typed[0] = '\0';
    edit(form->typed, sizeof "999", byte);
    *number.value = clamp((int)strtol(form->typed, NULL, 10), number.least, number.most);
}

/* Steps to the choice that starts with what has been typed, if there is one. */
static void type_choice(struct form *form, struct field field, char byte)
{
    struct form trial = *form;
    edit(form->typed, sizeof form->typed, byte);
    for (int i = 0; i < LEVEL_COUNT; i++, form_step(&trial, field, 1)) {
        if (strncasecmp(form_value(&trial, field).text, form->typed, strlen(form->typed)) == 0) {
            form_step(form, field, i);
            return;
        }
    }
}

/* The start of a name on offer stands for it; anything else is a path. */
static void type_deck(struct form *form, char byte)
{
    edit(form->typed, sizeof form->typed, byte);
    form->typing_deck = form->typed[0] != '\0';
    text_copy(form->rules.deck, sizeof form->rules.deck,
              form->typing_deck ? form->typed : form->offer.deck.name);
    for (int i = form->offer.offered_count - 1;
         i >= 0 && form->typing_deck && !strpbrk(form->typed, "./"); i--)
        if (strncasecmp(words_deck(form->offer.offered_decks[i]).text, form->typed,
                        strlen(form->typed)) == 0)
            text_copy(form->rules.deck, sizeof form->rules.deck, form->offer.offered_decks[i]);
}

/* The first letter replaces a name that was filled in. */
static void type_name(struct form *form, char name[NAME_SIZE], char byte)
{
    if (!form->typed[0] && byte != '\b')
        name[0] = '\0';
    form->typed[0] = byte;
    edit(name, NAME_SIZE, byte);
}

bool form_type(struct form *form, struct field field, char byte)
{
    bool digit = byte >= '0' && byte <= '9';
    bool worded = field.kind == FIELD_MATCH || field.kind == FIELD_COMPUTER;
    if (field.kind == FIELD_NAME)
        type_name(form, form->names[field.index], byte);
    else if (field.kind == FIELD_SEED && (digit || byte == '\b'))
        edit(form->seed, sizeof form->seed, byte);
    else if (field.kind == FIELD_DECK && (byte != ' ' || form->typed[0]))
        type_deck(form, byte);
    else if (worded && byte != ' ')
        type_choice(form, field, byte);
    else if ((digit || byte == '\b') && number_of(form, field).value)
        type_number(form, number_of(form, field), byte);
    else
        return false;
    return true;
}

bool form_finish(const struct form *form, struct setup *setup, uint64_t *seed, bool *seeded,
                 struct fault *fault)
{
    *setup = (struct setup){.way = form->way, .rules = form->rules};
    bool game = has_field(form, FIELD_PEOPLE);
    for (int person = 0; person < (game ? form->people : 1); person++) {
        char name[NAME_SIZE];
        if (text_clean(name, sizeof name, form->names[person]) > MAX_NAME_LENGTH)
            return fault_set(fault, _("A name has at most %d characters."), MAX_NAME_LENGTH);
        setup_add_seat(setup, LEVEL_PERSON, name);
        setup->nudges[person] = game ? form->nudges[person] : 0;
    }
    for (int i = 0; game && i < MAX_SEATS - form->people; i++)
        if (form->computers[i] != LEVEL_PERSON)
            setup_add_seat(setup, form->computers[i], "");
    if (setup->seats == 0)
        return fault_set(fault, _("Seat a person or a computer."));
    *seeded = game && form->seed[0] != '\0';
    return !*seeded || scan_u64(&(const char *){form->seed}, seed) ||
           fault_set(fault, _("A seed is at most %s."), phrase_format("%" PRIu64, UINT64_MAX).text);
}
