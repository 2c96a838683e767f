#include "support/deals.h"

#include "support/home.h"

#include "concentration/computer/computer.h"
#include "concentration/decks/library.h"
#include "store/save_format.h"

struct setup setup_for(int sets, int people)
{
    static const char *const names[MAX_SEATS] = {"Ann", "Bob", "Cy", "Di"};
    struct setup setup = {.rules = {.sets = sets, .set_size = 2, .deck = "cards"}};

    for (int seat = 0; seat < people; seat++)
        setup_add_seat(&setup, LEVEL_PERSON, names[seat]);
    return setup;
}

int way_named(const char *name)
{
    int way = 0;
    while (strcmp(ways[way]->name, name) != 0)
        way++;
    return way;
}

struct dealer *dealer_for(const struct setup *setup, uint64_t seed)
{
    static struct library library;
    struct deal deal;

    deck_deal(library_open(&library, setup->rules.deck, NULL, &(struct fault){0}), &setup->rules,
              seed, &deal);
    return dealer_open(setup, &deal, seed, NULL, 0);
}

static int find(const struct dealer *dealer, int place, bool matching)
{
    for (int other = 0; other < dealer->view.grid.cards; other++)
        if (other != place && dealer->view.game.places[other] == PLACE_DOWN &&
            (dealer->deal.cards[other].key == dealer->deal.cards[place].key) == matching)
            return other;
    return NO_PLACE;
}

int twin_of(const struct dealer *dealer, int place)
{
    return find(dealer, place, true);
}

int stranger_to(const struct dealer *dealer, int place)
{
    return find(dealer, place, false);
}

void pick(struct dealer *dealer, int place)
{
    assert_int_equal(dealer_pick(dealer, dealer->view.game.seat, place, dealer->last_move + 1000),
                     REFUSAL_NONE);
}

void computer_pick(struct dealer *dealer, millis now)
{
    static struct solver solver;
    const struct game *game = &dealer->view.game;
    dealer_pick(dealer, game->seat,
                computer_choose(dealer->view.setup.levels[game->seat], dealer->seed, game, &solver),
                now);
}

static const char *play_out(struct dealer *dealer)
{
    const struct game *game = &dealer->view.game;
    char places[3 * MAX_CARDS + 1] = "";

    for (int first = 0; !game->over;) {
        while (game->held == 0 && game->places[first] != PLACE_DOWN)
            first++;
        int place = game->held == 0 ? first : twin_of(dealer, game->hand[0]);
        pick(dealer, place);
        text_append(places, sizeof places, "%s ", grid_name(dealer->view.grid, place).text);
    }
    dealer_free(dealer);
    return format("%s", places);
}

const char *winning_places(int sets, int set_size, uint64_t seed)
{
    struct setup setup = setup_for(sets, 1);

    setup.rules.set_size = set_size;
    return play_out(dealer_for(&setup, seed));
}

const char *winning_places_of_save(void)
{
    return winning_places_of(home_find(SAVES ".game"));
}

const char *winning_places_of(const char *save)
{
    char *text = strdup(read_file(save));
    struct dealer *dealer = save_format_read(text, "save", 0, &(size_t){0}, &(struct fault){0});

    free(text);
    assert_non_null(dealer);
    return play_out(dealer);
}

const char *listed_place(const char *dialogue, const char *face)
{
    const char *place = NULL;
    for (const char *at = dialogue; (at = strstr(at, format(": %s", face))); at++)
        if (strchr("\r\n", at[2 + strlen(face)]) && at[-3] == '\n')
            place = at - 2;
    assert_non_null(place);
    return format("%.2s ", place);
}

void finish_game(struct dealer *dealer)
{
    for (int place = 0; !dealer->view.game.over; place++) {
        if (dealer->view.game.places[place] == PLACE_DOWN) {
            pick(dealer, place);
            pick(dealer, twin_of(dealer, place));
        }
    }
}

void miss_with_each_twin(struct dealer *dealer, int times)
{
    int twin = twin_of(dealer, 0);
    for (int i = 0; i < times; i++) {
        pick(dealer, i % 2 ? twin : 0);
        pick(dealer, stranger_to(dealer, 0));
    }
}
