#include "concentration/store/recent.h"

#include "concentration/base/files.h"
#include "concentration/base/scan.h"

#include <string.h>

static const char kind[] = "concentration-recent";

void recent_load(struct recent *recent)
{
    struct buffer text = {0};
    struct fault unused;
    int decks = 0;
    int seat = 0;

    *recent = (struct recent){0};
    char *rest = files_load_state("recent", 1, &text, &unused) ? text.bytes : NULL;
    if (rest && files_check_version(&rest, kind, 1, "", &unused)) {
        for (const char *line = NULL; (line = scan_line(&rest));) {
            if (scan_word(&line, "name") && scan_int(&line, 1, MAX_SEATS, &seat))
                scan_text(&line, MAX_NAME_LENGTH, recent->names[seat - 1]);
            else if (decks < RECENT_DECKS && scan_word(&line, "deck") && *line == '/')
                text_copy(recent->decks[decks++], DECK_NAME_SIZE, line);
        }
    }
    buffer_free(&text);
}

static void write_recent(const struct recent *recent, const char *deck, struct buffer *out)
{
    buffer_format(out, "%s 1\n", kind);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (recent->names[seat][0])
            buffer_format(out, "name %d %s\n", seat + 1, recent->names[seat]);
    if (*deck == '/')
        buffer_format(out, "deck %s\n", deck);
    for (int i = 0; i < RECENT_DECKS && recent->decks[i][0]; i++)
        if (strcmp(recent->decks[i], deck) != 0)
            buffer_format(out, "deck %s\n", recent->decks[i]);
}

void recent_note(const struct setup *setup, int people, bool chosen)
{
    struct recent recent;
    struct buffer before = {0};
    struct buffer after = {0};

    recent_load(&recent);
    write_recent(&recent, "", &before);
    for (int seat = 0; seat < people; seat++) {
        bool is_default = !setup_is_named(setup, seat);
        if (chosen || !is_default)
            text_copy(recent.names[seat], NAME_SIZE, is_default ? "" : setup->names[seat]);
    }
    write_recent(&recent, setup->rules.deck, &after);
    if (strcmp(before.bytes, after.bytes) != 0)
        files_replace_state("recent", &after, false, &(struct fault){0});
    buffer_free(&before);
    buffer_free(&after);
}
