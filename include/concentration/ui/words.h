/* What both front ends say, worded once. */
#ifndef CONCENTRATION_UI_WORDS_H
#define CONCENTRATION_UI_WORDS_H

#include "concentration/base/buffer.h"
#include "concentration/computer/coach.h"
#include "concentration/decks/word_list.h"
#include "concentration/game/schedule.h"
#include "concentration/store/summary.h"

/* The wording of one way to play. The last five are NULL where it has nothing special to say. */
struct way_words {
    const char *choice;     /* in the new-game form */
    const char *about;      /* a line that says what it is */
    const char *saved_game; /* a format for the date, the rules and the turn */
    const char *rules;      /* for one player; they follow the goal */
    struct phrase (*result)(const struct view *view); /* "Game over: ...", which scripts read */
    struct phrase (*deal)(const struct view *view);   /* what was played */

    const char *next;        /* the button for the game that it deals next */
    const char *next_prompt; /* how to ask for that in line mode */
    struct phrase (*title)(const struct view *view); /* in place of whose turn it is */
    /* In place of the count of turns. */
    struct phrase (*standing)(const struct view *view, const struct lesson *lesson, bool unicode);
    struct phrase (*slip)(const struct view *view); /* what the latest pick has cost */
};

static inline const struct way_words *words_of(const struct view *view)
{
    return way_of(&view->setup)->words;
}

/* Names and amounts, for use in a sentence or a table. */

/* "1:05", or "2:01:05". */
struct phrase words_time(millis time);
/* "3 pairs". */
struct phrase words_sets(int set_size, int count);
struct phrase words_turns(int count);
struct phrase words_slips(int count);
/* "7 pairs, 2 slips, 1 lucky match". */
struct phrase words_tally(const struct view *view, int seat);
/* A built-in deck's name, or a file's without its folder. */
struct phrase words_deck(const char *deck);
/* A seat's name. Games keep the default ones in English, and each player reads them translated. */
struct phrase words_name(const struct setup *setup, int seat);
/* A person's name as it is shown; the default one if `name` is empty. */
struct phrase words_person(const char *name, int seat);
/* "26 pairs of cards by value". */
struct phrase words_rules(const struct rules *rules);
/* "queen of hearts". */
struct phrase words_face(const struct face *face);
/* "Ann", or "Ann (away)". */
struct phrase words_player(const char *name, enum presence presence);

/* The two lines that describe an unfinished game. */
struct phrase words_saved_players(const struct summary *summary);
struct phrase words_saved_state(const struct summary *summary, bool brief);

/* Sentences. Each is empty where there is nothing to say. */

/* "Find two cards of the same rank." */
struct phrase words_goal(const struct rules *rules);
struct phrase words_how_to_play(const struct setup *setup);
/* What the nudge of the turn under way points out. */
struct phrase words_nudge(const struct view *view);
struct phrase words_nudges_left(const struct view *view, int seat);
/* In which turns a seat was nudged. */
struct phrase words_nudged_turns(const struct view *view, int seat);
/* The nudges that an even rematch would give. */
struct phrase words_even_rematch(const struct view *view);
struct phrase words_refusal(const struct view *view, enum refusal refusal, int place);
struct phrase words_no_such_place(const struct view *view, const char *typed);
/* What a pick has cost in this way to play, if it was a slip. */
struct phrase words_cost_of_slip(const struct view *view, int pick);
/* Why a computer missed on purpose. */
struct phrase words_remark(const struct view *view, const struct pick *pick);
struct phrase words_presence(const char *name, enum presence before, enum presence after);
/* A solo game's turns against par; or how long another took, and whether it ended in passes. */
struct phrase words_course(const struct view *view, double par);
/* "Ann leads 2–1", with this game if it is over. */
struct phrase words_series(const struct view *view, const char *dash);
struct phrase words_streak(int days);

/* The coach's, all empty where the game is not solved. */

/* The turn that decided a game; alone, how the turns over par came about. */
struct phrase words_decided(const struct view *view, const struct coach *coach);
/* "memory -12, choice -6, luck +10". */
struct phrase words_parts(const struct view *view, const struct coach *coach, int seat);
/* What each of those words means. */
struct phrase words_cause(const struct view *view, const struct coach *coach, enum cause cause);
/* The rule of thumb, whole and as it applies to one turn. */
struct phrase words_rule(const struct view *view);
struct phrase words_tip(struct tip tip);
/* If a pick cost anything: what would have been better and by how much, and why. */
struct phrase words_cost(const struct view *view, const struct coach *coach, int pick);
struct phrase words_advice(const struct view *view, const struct coach *coach, int pick);
/* The cards that would have made the set of a slip, which is the view's last pick. */
struct phrase words_slip(const struct view *view, int places[MAX_CARDS], int *count);

/* "34 of 60 known, 5 due". */
struct phrase words_lesson(const struct lesson *lesson);
/* When to come back, once the day is done. */
struct phrase words_return(const struct lesson *lesson);
/* "dog = der Hund". */
enum { SET_TEXT_SIZE = MAX_SET_SIZE * (FACE_SIZE + 3) };
void words_set(const char *const faces[], int count, char text[SET_TEXT_SIZE]);
/* A heading with the deck and its counts, then indented lines for the sets missed most. */
void words_learning(const struct lesson *lesson, struct buffer *out);

/* How a file was read: first what became cards, and last the rows that were skipped. */
enum { READING_SENTENCES = 6 };
struct phrase words_reading(const struct reading *reading, int sentence);
struct phrase words_skip(struct skip skip);

#endif
