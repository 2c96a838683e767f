#include "concentration/table/sharing.h"

#include <string.h>

bool sharing_is_table_name(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");

    return length >= 1 && length <= MAX_TABLE_NAME_LENGTH && !name[length] && name[0] != '-';
}

bool sharing_is_guest_seat(const struct sharing *sharing, const struct setup *setup, int seat)
{
    return sharing->table[0] && seat != HOST_SEAT && setup->levels[seat] == LEVEL_PERSON;
}
