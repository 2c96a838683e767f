#include "concentration/game/table.h"

#include <string.h>

bool table_is_name(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");

    return length >= 1 && length <= MAX_TABLE_NAME_LENGTH && !name[length] && name[0] != '-';
}

int table_seat_of(const struct table *table, const struct claim *claim)
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (table->claims[seat].user == claim->user &&
            strcmp(table->claims[seat].name, claim->name) == 0)
            return seat;
    return NO_SEAT;
}

bool table_is_guest_seat(const struct table *table, const struct setup *setup, int seat)
{
    return table->name[0] && (seat != HOST_SEAT || table->hostless) &&
           setup->levels[seat] == LEVEL_PERSON;
}
