#include "app/lookups.h"

#include "concentration/store/history.h"
#include "concentration/store/save.h"

static bool offer_decks(struct recent *recent, const struct deck *deck, struct reply *reply)
{
    recent_load(recent);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        reply->recent_names[seat] = recent->names[seat];
    for (; reply->offered_count < BUILT_IN_DECKS; reply->offered_count++)
        reply->offered_decks[reply->offered_count] = library_names[reply->offered_count];
    for (int i = 0; i < RECENT_DECKS; i++)
        if (library_is_there(recent->decks[i]))
            reply->offered_decks[reply->offered_count++] = recent->decks[i];
    if (!deck)
        return false;
    reply->deck = (struct deck){.kind = deck->kind,
                                .sets = deck->sets,
                                .width = deck->width,
                                .apart_count = deck->apart_count};
    text_copy(reply->deck.name, DECK_NAME_SIZE, deck->name);
    return true;
}

static bool list_games(struct save_list *games, struct command command, struct reply *reply,
                       struct fault *fault)
{
    bool done = true;
    if (command.kind == COMMAND_DISCARD) {
        struct path path = save_list_path(games, command.game);
        done = save_discard(&path, fault);
    }
    save_list_free(games);
    save_list_read(games);
    for (int i = 0; i < games->count; i++)
        save_list_summary(games, i);
    reply->games = games->summaries;
    reply->game_count = games->count;
    return done;
}

bool lookups_answer(struct lookups *lookups, struct deck_source *decks, const char *deck,
                    struct command command, struct reply *reply, struct fault *fault)
{
    *reply = (struct reply){.kind = command.kind};
    switch (command.kind) {
    case COMMAND_OPEN_DECK:
        return offer_decks(&lookups->recent,
                           deck_source_reopen(decks, command.name, command.count, fault), reply);
    case COMMAND_COMPLETE:
        text_copy(reply->completion, DECK_NAME_SIZE, command.name);
        deck_source_complete(decks, reply->completion, fault);
        return !*fault->text;
    case COMMAND_TRY_READING:
        if (library_open(&lookups->trial, deck, command.settings, fault))
            reply->reading = &lookups->trial.reading;
        return reply->reading != NULL;
    case COMMAND_READ_SCORES:
        scores_free(&lookups->scores);
        reply->scores = &lookups->scores;
        return history_load_scores(&lookups->scores, NULL, fault);
    default:
        return list_games(&lookups->games, command, reply, fault);
    }
}

void lookups_free(struct lookups *lookups)
{
    library_free(&lookups->trial);
    scores_free(&lookups->scores);
    save_list_free(&lookups->games);
}
