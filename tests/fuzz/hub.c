#include "fuzz.h"

#include "concentration/base/scan.h"
#include "concentration/base/system.h"
#include "server/desk.h"
#include "server/door.h"

enum { CALLERS = 3 };

static int open_ends(int *other_end)
{
    int ends[2];
    REQUIRE(channel_open(ends) && system_set_nonblocking(ends[0]));
    close(*other_end);
    *other_end = ends[1];
    return ends[0];
}

static void check(const struct caller *caller)
{
    REQUIRE(caller->stage < CALLER_ADMITTED ||
            (members_is_name(caller->claim.name) && !*members_passphrase()));
    REQUIRE(!strchr(caller->order.folder, '.'));
    for (int i = 0; i < VARIABLES; i++)
        REQUIRE(!strchr(caller->order.values[i], '/'));
}

/* The hub, hearing anything at all from the processes of three visitors. A message runs to a '|',
 * and its first byte says whose it is. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    char *rest = NULL;
    struct hub *hub = calloc(1, sizeof *hub);
    int other_ends[CALLERS + 1] = {-1, -1, -1, -1};

    fuzz_write_state("members", data, 0);
    REQUIRE(hub && chdir(fuzz_folder()) == 0 && members_load(size % 2, &(struct fault){0}));
    hub->spawner = open_ends(&other_ends[CALLERS]);
    tables_load(&hub->tables);
    for (char *line = strtok_r(text, "|", &rest); line; line = strtok_r(NULL, "|", &rest)) {
        int index = (unsigned char)*line++ % CALLERS;
        struct caller *caller = &hub->callers[index];
        if (caller->stage == CALLER_NONE)
            *caller = (struct caller){
                .stage = CALLER_AT_DOOR, .connection = open_ends(&other_ends[index]), .game = -1};
        if (caller->stage != CALLER_PLAYING)
            door_obey(hub, caller, line);
        else if (!desk_obey(hub, caller, line))
            door_dismiss(hub, caller, NULL);
        for (int i = 0; i < hub->tables.end; i++)
            if (hub->tables.list[i].number)
                tables_serve(&hub->tables, &hub->tables.list[i]);
        desk_publish(hub);
        check(caller);
    }
    for (int i = 0; i <= CALLERS; i++) {
        if (hub->callers[i].stage != CALLER_NONE)
            door_dismiss(hub, &hub->callers[i], NULL);
        close(other_ends[i]);
    }
    close(hub->spawner);
    tables_close(&hub->tables);
    free(hub);
    free(text);
    return 0;
}
