/* The search's memory. */
#include "solver/archive.h"
#include "support/unit.h"

static void add_node(Archive *archive, int32_t rank)
{
    static const uint8_t SNAPSHOT[1000] = {0};
    Candidate candidate = {.key = splitmix(0, rank), .scores = {rank}};
    SavedState *saved =
        saved_state_create(&(RunStats){.cost = rank}, NO_SEGMENT, SNAPSHOT, sizeof SNAPSHOT);
    archive_store(archive, archive_add_node(archive, &candidate), &candidate,
                  archive_entries_won(archive, NO_NODE, &candidate), saved);
}

TEST(a_full_archive_keeps_its_most_promising_nodes)
{
    enum { NODES = 5000, BYTES = 1000000 };
    Archive archive = {0};
    for (int32_t rank = NODES - 1; rank >= 0; rank--) {
        add_node(&archive, rank);
    }
    archive_thin(&archive, BYTES);
    assert_between(archive.state_bytes, BYTES / 2, BYTES);
    for (int32_t rank = 0; rank < NODES; rank++) {
        int32_t node = archive_find(&archive, splitmix(0, rank));
        assert_int_equal(node != NO_NODE, rank < archive.node_count);
        assert_true(node == NO_NODE ||
                    archive_node(&archive, node)->entries[ENTRY_CHEAPEST].saved->stats.cost ==
                        rank);
    }
    archive_free(&archive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_archive_keeps_its_most_promising_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
