/* The choices of the new-game form, which always add up to a game that can be dealt. */
#ifndef CONCENTRATION_UI_CURSES_PAGES_FORM_H
#define CONCENTRATION_UI_CURSES_PAGES_FORM_H

#include "concentration/ui/scene.h"
#include "concentration/ui/words.h"

enum field_kind {
    FIELD_WAY,
    FIELD_DECK,
    FIELD_SET_SIZE,
    FIELD_SETS,
    FIELD_MATCH,
    FIELD_PEOPLE,
    FIELD_NAME,
    FIELD_NUDGES,
    FIELD_COMPUTER,
    FIELD_SEED,
    FIELD_KINDS,
};

enum { MAX_FIELDS = FIELD_KINDS + 2 * MAX_SEATS, SEED_SIZE = sizeof "18446744073709551615" };

struct field {
    enum field_kind kind;
    int index; /* of a person or a computer */
};

struct form {
    struct reply offer; /* the deck that was last opened, and the others to choose from */
    int way;
    struct rules rules;
    bool typing_deck;
    bool shared;       /* so guests bring their own names */
    bool served;       /* at a server, where more people than one make a table */
    int fewest_people; /* at a shared table, those who are there */
    int people;
    char names[MAX_SEATS][NAME_SIZE];
    int nudges[MAX_SEATS];
    enum level computers[MAX_SEATS]; /* LEVEL_PERSON for none */
    char seed[SEED_SIZE];
    char typed[DECK_NAME_SIZE]; /* the start of a number or a choice, or a deck's path */
};

/* Starts from the game in the scene. */
void form_start(struct form *form, const struct scene *scene);

/* Takes the reply to opening the deck that the rules name. */
void form_take_deck(struct form *form, const struct reply *reply);
/* Returns how many there are. */
int form_fields(const struct form *form, struct field fields[MAX_FIELDS]);

struct phrase form_label(const struct form *form, struct field field);
/* A line that explains the field, or its present choice. */
const char *form_about(const struct form *form, struct field field);
struct phrase form_value(const struct form *form, struct field field);

/* Whether it is typed, and not stepped through. */
bool form_is_text(const struct form *form, struct field field);
void form_step(struct form *form, struct field field, int step);

/* False if the field has no use for this byte; '\b' deletes. */
bool form_type(struct form *form, struct field field, char byte);

/* `*seeded` says whether a seed was given. */
bool form_finish(const struct form *form, struct setup *setup, uint64_t *seed, bool *seeded,
                 struct fault *fault);

#endif
