#include "support/deals.h"

#include "concentration/store/save_format.h"
#include "concentration/store/shelf.h"
#include "support/home.h"

struct setup setup_for(int sets, int people)
{
    static const char *const names[MAX_SEATS] = {"Ann", "Bob", "Cy", "Di"};
    struct setup setup = {.rules = {.sets = sets, .set_size = 2, .deck = "cards"}};

    for (int seat = 0; seat < people; seat++)
        setup_add_seat(&setup, LEVEL_PERSON, names[seat]);
    return setup;
}

struct table *table_for(const struct setup *setup, uint64_t seed)
{
    static struct shelf shelf;
    struct deal deal;

    deck_deal(shelf_open(&shelf, setup->rules.deck, &(struct fault){0}), &setup->rules, seed,
              &deal);
    return table_open(setup, &deal, seed, NULL, 0);
}

static int find(const struct table *table, int place, bool matching)
{
    for (int other = 0; other < table->view.grid.cards; other++)
        if (other != place && table->view.game.places[other] == PLACE_DOWN &&
            (table->deal.cards[other].key == table->deal.cards[place].key) == matching)
            return other;
    return NO_PLACE;
}

int twin_of(const struct table *table, int place)
{
    return find(table, place, true);
}

int stranger_to(const struct table *table, int place)
{
    return find(table, place, false);
}

void pick(struct table *table, int place)
{
    assert_int_equal(table_pick(table, table->view.game.seat, place, table->last_move + 1000),
                     REFUSAL_NONE);
}

static const char *play_out(struct table *table)
{
    const struct game *game = &table->view.game;
    char places[3 * MAX_CARDS + 1] = "";

    for (int first = 0; !game->over;) {
        while (game->held == 0 && game->places[first] != PLACE_DOWN)
            first++;
        int place = game->held == 0 ? first : twin_of(table, game->hand[0]);
        pick(table, place);
        text_append(places, sizeof places, "%s ", grid_name(table->view.grid, place).text);
    }
    table_free(table);
    return format("%s", places);
}

const char *winning_places(int sets, int set_size, uint64_t seed)
{
    struct setup setup = setup_for(sets, 1);

    setup.rules.set_size = set_size;
    return play_out(table_for(&setup, seed));
}

const char *winning_places_of_save(void)
{
    char *text = strdup(read_file(home_find(SAVES ".game")));
    struct table *table = save_format_read(text, "save", 0, &(size_t){0}, &(struct fault){0});

    free(text);
    assert_non_null(table);
    return play_out(table);
}
