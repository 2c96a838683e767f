#include "fuzz.h"

#include "server/members.h"
#include "server/results.h"

/* Whatever the server's files hold, a private server has a passphrase and the lobby only names. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lobby lobby;
    fuzz_write_state("members", data, size);
    if (members_load(true, &(struct fault){0}))
        REQUIRE(!members_has_passed(""));
    fuzz_write_state("passphrase", data, size);
    if (members_load(false, &(struct fault){0}))
        REQUIRE(!members_is_passphrase(""));
    fuzz_write_state("results", data, size);
    results_load();
    results_add(&(struct lobby_result){"ann", 12, 1000}, 1);
    results_list(&lobby, 1);
    for (int i = 0; i < lobby.result_count; i++)
        REQUIRE(members_is_name(lobby.results[i].name));
    return 0;
}
