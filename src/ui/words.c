#include "concentration/ui/words.h"

#include "concentration/cards/pack.h"
#include "concentration/game/nudge.h"
#include "concentration/game/series.h"

#include <string.h>

struct phrase words_time(millis time)
{
    long long seconds = time / 1000;
    if (seconds < 3600)
        return phrase_format("%lld:%02lld", seconds / 60, seconds % 60);
    return phrase_format("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

struct phrase words_sets(int set_size, int count)
{
    if (set_size == 2)
        return phrase_format(plural("%d pair", "%d pairs", count), count);
    return phrase_format(set_size == 3 ? plural("%d triple", "%d triples", count)
                                       : plural("%d four", "%d fours", count),
                         count);
}

struct phrase words_turns(int count)
{
    return phrase_format(plural("%d turn", "%d turns", count), count);
}

struct phrase words_slips(int count)
{
    return phrase_format(plural("%d slip", "%d slips", count), count);
}

struct phrase words_deck(const char *deck)
{
    static const char *const built_in[] = {N_("cards"), N_("pictures"), N_("letters"), N_("sums")};

    return rules_deck_title(text_find(deck, built_in, LENGTH(built_in)) >= 0 ? _(deck) : deck);
}

struct phrase words_person(const char *name, int seat)
{
    bool named = *name && strcmp(name, setup_default_name(LEVEL_PERSON, seat).text) != 0;
    return named ? phrase_format("%s", name) : phrase_format(_("Player %d"), seat + 1);
}

struct phrase words_name(const struct setup *setup, int seat)
{
    const char *name = setup->names[seat];
    if (setup->levels[seat] == LEVEL_PERSON)
        return words_person(name, seat);
    /* A number may follow. */
    struct phrase level = setup_default_name(setup->levels[seat], seat);
    size_t length = strlen(level.text);
    return strncmp(name, level.text, length) == 0
               ? phrase_format("%s%s", _(level.text), name + length)
               : phrase_format("%s", name);
}

struct phrase words_rules(const struct rules *rules)
{
    struct phrase sets = words_sets(rules->set_size, rules->sets);
    if (rules->match == MATCH_VALUE)
        return phrase_format(_("%s of cards by value"), sets.text);
    if (rules->match == MATCH_COLOR)
        return phrase_format(_("%s of cards by color"), sets.text);
    return phrase_format(_("%s of %s"), sets.text, words_deck(rules->deck).text);
}

struct phrase words_face(const struct face *face)
{
    static const char *const ranks[RANKS] = {
        N_("ace"),   N_("two"),  N_("three"), N_("four"), N_("five"),  N_("six"), N_("seven"),
        N_("eight"), N_("nine"), N_("ten"),   N_("jack"), N_("queen"), N_("king")};
    static const char *const suits[SUITS] = {N_("%s of spades"), N_("%s of clubs"),
                                             N_("%s of hearts"), N_("%s of diamonds")};
    if (face->kind == FACE_CARD)
        return phrase_format(_(suits[face->number % SUITS]), _(ranks[face->number / SUITS]));
    return phrase_format("%s", face->kind == FACE_TEXT ? face->text : _(face->text));
}

struct phrase words_player(const char *name, enum presence presence)
{
    return phrase_format(presence == PRESENCE_AWAY ? _("%s (away)") : "%s", name);
}

struct phrase words_saved_players(const struct summary *summary)
{
    struct phrase players = {""};
    if (summary->state == SUMMARY_UNREADABLE)
        return phrase_format("%s", summary->file);
    for (int seat = 0; seat < summary->setup.seats; seat++)
        phrase_add(
            &players, ", ",
            phrase_format("%s: %d", words_name(&summary->setup, seat).text, summary->scores[seat])
                .text);
    return *summary->table.name
               ? phrase_format(_("%s at table %s"), players.text, summary->table.name)
               : players;
}

struct phrase words_saved_state(const struct summary *summary, bool brief)
{
    const char *name = strstr(summary->fault.text, summary->file);
    char date[32] = "";
    if (summary->state == SUMMARY_UNREADABLE)
        return phrase_format("%s", name ? name : summary->fault.text);
    if (summary->state == SUMMARY_IN_PLAY)
        return phrase_format(_("Being played elsewhere"));
    struct tm parts = {0};
    localtime_r(&summary->modified, &parts);
    strftime(date, sizeof date, brief ? "%m-%d" : "%Y-%m-%d %H:%M", &parts);
    return phrase_format(_(way_of(&summary->setup)->words->saved_game), date,
                         words_rules(&summary->setup.rules).text, summary->turns + 1);
}

struct phrase words_goal(const struct rules *rules)
{
    static const char *const goals[][MAX_SET_SIZE - MIN_SET_SIZE + 1] = {
        [MATCH_CARD] = {N_("Find two cards that are the same."),
                        N_("Find three cards that are the same."),
                        N_("Find four cards that are the same.")},
        [MATCH_VALUE] = {N_("Find two cards of the same rank."),
                         N_("Find three cards of the same rank."),
                         N_("Find four cards of the same rank.")},
        [MATCH_COLOR] = {N_("Find two cards of the same rank and colour."),
                         N_("Find three cards of the same rank and colour."),
                         N_("Find four cards of the same rank and colour.")},
        [MATCH_COUNT] = {N_("Find two cards that belong together."),
                         N_("Find three cards that belong together."),
                         N_("Find four cards that belong together.")},
    };
    return phrase_format("%s", _(goals[rules->kind == FACE_TEXT ? MATCH_COUNT : rules->match]
                                      [rules->set_size - MIN_SET_SIZE]));
}

struct phrase words_how_to_play(const struct setup *setup)
{
    const char *turns = _("If you do, you take them and play again. A card that does not match "
                          "ends the turn, and the missed cards stay up until the next pick.");
    const char *own = setup->seats > 1 ? _("Whoever takes the most is the winner.")
                                       : _(way_of(setup)->words->rules);
    if (way_of(setup)->face_up)
        return phrase_format("%s %s", words_goal(&setup->rules).text, own);
    return phrase_format("%s %s %s", words_goal(&setup->rules).text, turns, own);
}

struct phrase words_nudge(const struct view *view)
{
    struct phrase places = {""};
    for (int place = 0; place < view->grid.cards; place++)
        if (nudge_points_at(view, place))
            phrase_add(&places, " ", grid_name(view->grid, place).text);
    return *places.text ? phrase_format(_("A nudge for %s: turn %s."),
                                        words_name(&view->setup, view->game.seat).text, places.text)
                        : places;
}

struct phrase words_nudges_left(const struct view *view, int seat)
{
    int left = nudge_left(view, seat);
    if (view->setup.nudges[seat] == 0)
        return (struct phrase){""};
    return phrase_format(plural("%s has %d nudge.", "%s has %d nudges.", left),
                         words_name(&view->setup, seat).text, left);
}

struct phrase words_nudged_turns(const struct view *view, int seat)
{
    struct phrase turns = {""};
    int count = 0;
    for (int i = 0; i < view->nudge_count; i++)
        if (view->picks[view->nudges[i] - 1].seat == seat)
            text_append(turns.text, sizeof turns.text, "%s%d", count++ ? ", " : "",
                        view_turn_number(view, view->nudges[i]));
    return count == 0 ? turns
                      : phrase_format(plural("%s was nudged in turn %s.",
                                             "%s was nudged in turns %s.", count),
                                      words_name(&view->setup, seat).text, turns.text);
}

struct phrase words_even_rematch(const struct view *view)
{
    struct setup next = {0};
    struct phrase list = {""};
    nudge_even_out(view, &next);
    for (int seat = 0; seat < view->setup.seats; seat++) {
        bool is_most = next.nudges[seat] >= nudge_most_to_even(&view->setup.rules);
        if (next.nudges[seat] > 0)
            phrase_add(&list, ", ",
                       phrase_format(is_most ? _("%s %d (the most for this board)") : "%s %d",
                                     words_name(&view->setup, seat).text, next.nudges[seat])
                           .text);
    }
    return *list.text ? phrase_format(_("Nudges against slips: %s."), list.text)
                      : phrase_format(_("Nobody needs a nudge now."));
}

struct phrase words_refusal(const struct view *view, enum refusal refusal, int place)
{
    switch (refusal) {
    case REFUSAL_OVER:
        return phrase_format(_("This game has ended."));
    case REFUSAL_NOT_STARTED:
        return phrase_format(_("The game starts when everyone has joined."));
    case REFUSAL_OUT_OF_TURN:
        return phrase_format(_("Not your turn: wait for %s."),
                             words_name(&view->setup, view->game.seat).text);
    case REFUSAL_EMPTY:
        return phrase_format(_("There is no card left at %s."), grid_name(view->grid, place).text);
    case REFUSAL_NUDGED:
        return words_nudge(view);
    case REFUSAL_HELD:
        return phrase_format(_("The card at %s is already face up."),
                             grid_name(view->grid, place).text);
    default:
        return phrase_format(_("There is no such place."));
    }
}

struct phrase words_no_such_place(const struct view *view, const char *typed)
{
    return phrase_format(_("There is no place %s; they run from 1a to %s."), typed,
                         grid_name(view->grid, view->grid.cards - 1).text);
}

struct phrase words_cost_of_slip(const struct view *view, int pick)
{
    bool costs = pick >= 0 && view->picks[pick].remark == REMARK_SLIP && words_of(view)->slip;
    return costs ? words_of(view)->slip(view) : (struct phrase){""};
}

struct phrase words_remark(const struct view *view, const struct pick *pick)
{
    struct phrase name = words_name(&view->setup, pick->seat);
    if (pick->remark == REMARK_PASS)
        return phrase_format(_("%s passes on purpose."), name.text);
    return pick->remark == REMARK_SAFE ? phrase_format(_("%s misses on purpose."), name.text)
                                       : (struct phrase){""};
}

struct phrase words_presence(const char *name, enum presence before, enum presence after)
{
    switch (after) {
    case PRESENCE_VACANT:
        return phrase_format(_("A seat is free again."));
    case PRESENCE_AWAY:
        return phrase_format(_("%s is away; the seat is kept."), name);
    case PRESENCE_READY:
        return phrase_format(_("%s is ready for another game."), name);
    default:
        if (before == PRESENCE_READY)
            return phrase_format(_("%s is not ready after all."), name);
        return phrase_format(before == PRESENCE_VACANT ? _("%s has joined.") : _("%s is back."),
                             name);
    }
}

struct phrase words_course(const struct view *view, double par)
{
    const struct game *game = &view->game;
    int tenths = (int)(10 * par + 0.5);
    int over = 10 * game->turns - tenths;
    if (!way_of(&view->setup)->coached)
        return (struct phrase){""};
    if (game->sets_left > 0)
        return phrase_format(_("Every player passed, so the scores stand."));
    if (game->seats > 1)
        return phrase_format(
            plural("It took %d turn in %s.", "It took %d turns in %s.", game->turns), game->turns,
            words_time(view_time(view, 0)).text);
    if (over == 0)
        return phrase_decimals(_("Level with par of %.1f."), tenths / 10.0);
    return phrase_decimals(over < 0 ? _("%.1f under par of %.1f.") : _("%.1f over par of %.1f."),
                           (over < 0 ? -over : over) / 10.0, tenths / 10.0);
}

struct phrase words_series(const struct view *view, const char *dash)
{
    struct series series = series_with(view);
    struct phrase score = {""};
    int leader = 0;
    int level = 0;
    if (view->setup.series.games == 0)
        return score;
    for (int seat = 0; seat < view->setup.seats; seat++)
        leader = series.wins[seat] > series.wins[leader] ? seat : leader;
    for (int wins = series.wins[leader]; wins >= 0; wins--) {
        for (int seat = 0; seat < view->setup.seats; seat++) {
            if (series.wins[seat] == wins)
                phrase_add(&score, dash, phrase_format("%d", wins).text);
            level += series.wins[seat] == wins && wins == series.wins[leader];
        }
    }
    if (level > 1)
        return phrase_format(_("Series level at %s"), score.text);
    return phrase_format(_("%s leads %s"), words_name(&view->setup, leader).text, score.text);
}

struct phrase words_lesson(const struct lesson *lesson)
{
    return phrase_format(_("%d of %d known, %d due"), lesson->known, lesson->sets,
                         lesson->to_ask + lesson->to_match);
}

struct phrase words_return(const struct lesson *lesson)
{
    int days = lesson->unmet > 0 ? 1 : lesson->days_to_wait;
    if (days <= 1)
        return phrase_format(_("Today is done. Come back tomorrow."));
    return phrase_format(
        plural("Today is done. Come back in %d day.", "Today is done. Come back in %d days.", days),
        days);
}

void words_set(const char *const faces[], int count, char text[SET_TEXT_SIZE])
{
    *text = '\0';
    for (int side = 0; side < count; side++)
        text_append(text, SET_TEXT_SIZE, "%s%s", side > 0 ? " = " : "", faces[side]);
}

void words_learning(const struct lesson *lesson, struct buffer *out)
{
    const struct deck *deck = lesson->deck;
    buffer_format(out, "%s: %s\n", words_deck(deck->name).text, words_lesson(lesson).text);
    if (lesson->days_to_wait > 0 && (lesson->unmet == 0 || lesson->met_today >= NEW_SETS_A_DAY))
        buffer_format(out, "  %s\n", words_return(lesson).text);
    if (lesson->worst_count > 0)
        buffer_format(out, "  %s\n", _("Missed most:"));
    for (int i = 0; i < lesson->worst_count; i++) {
        char set[SET_TEXT_SIZE];
        int misses = lesson->worst[i].misses;
        words_set(&deck->faces[(ptrdiff_t)lesson->worst[i].entry * deck->width], deck->width, set);
        buffer_format(out, "  ");
        buffer_format(out, plural("%s, missed %d time.", "%s, missed %d times.", misses), set,
                      misses);
        buffer_format(out, "\n");
    }
}

struct phrase words_streak(int days)
{
    return days > 0 ? phrase_format(plural("Daily streak: %d day.", "Daily streak: %d days.", days),
                                    days)
                    : (struct phrase){""};
}
