/* Whole caves, proved. `./run bench caves` does the same for many more seeds. */

#include "cave_checks.h"

#include <support/unit.h>

#include <kodama/caves/caves.h>

/* Of each one's name and cell, which the stage's own hash leaves out. */
static uint32_t hash_decorations(const StageFile *file)
{
    uint32_t hash = 0;
    for (int y = 0; y < file->stage.rows; y++) {
        for (int x = 0; x < file->stage.columns; x++) {
            uint32_t cell = stage_layer_cell(&file->layers[0], x, y);
            for (const char *at = cell == LAYER_EMPTY ? "." : file->decorations[cell]; *at; at++) {
                hash = hash * 31 + (unsigned char)*at;
            }
        }
    }
    return hash;
}

/* Players share seeds. If a change moves these, raise CAVES_VERSION and pin the new ones. */
TEST(a_seed_gives_the_same_stage_in_every_build_of_this_version)
{
    static const struct {
        CaveRequest request;
        uint64_t stage_hash;
        uint32_t decorations;
    } PINS[] = {
        {{.seed = 1, .floor = 1}, 0x5a5ee093388f1edf, 0x18c5ca3a},
        {{.seed = 2, .floor = 4, .rooms = 4, .shape = CAVE_ROUND}, 0x68921d7797406386, 0x757e6605},
        {{.seed = CAVE_MAX_SEED, .floor = CAVE_MAX_FLOOR, .rooms = 4},
         0xd847db75431bede0,
         0x6df877aa},
    };
    assert_int_equal(CAVES_VERSION, 1);
    for (size_t i = 0; i < sizeof PINS / sizeof *PINS; i++) {
        Cave cave;
        StageFile file;
        assert_int_equal(cave_generate(&cave, &PINS[i].request), CAVE_MADE);
        assert_true(cave_loads_cleanly(&file, cave.file));
        assert_true(cave_is_connected(&file.stage));
        assert_true(cave.route_ticks > 0);
        assert_int_equal(file.stage.hash, PINS[i].stage_hash);
        assert_int_equal(hash_decorations(&file), PINS[i].decorations);
        stage_file_free(&file);
        cave_free(&cave);
    }
}

TEST(a_cave_is_cleared_from_its_start_and_from_wherever_the_hero_is_dropped)
{
    Cave cave;
    StageFile file;
    assert_int_equal(cave_generate(&cave, &(CaveRequest){.seed = 3, .floor = 2, .rooms = 4}),
                     CAVE_MADE);
    assert_int_equal(cave.rooms, 4);
    assert_true(cave_loads_cleanly(&file, cave.file));
    assert_true(cave_is_solved(&file.stage));
    for (uint32_t pick = 0; pick < 3; pick++) {
        Cell place;
        assert_true(cave_is_solved_from_drop(&file.stage, pick, &place));
    }
    stage_file_free(&file);
    cave_free(&cave);
}

TEST(a_cancelled_request_gives_no_file)
{
    atomic_bool cancel = true;
    Cave cave;
    assert_int_equal(cave_generate(&cave, &(CaveRequest){.floor = 1, .cancel = &cancel}),
                     CAVE_CANCELLED);
    assert_null(cave.file.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_stage_in_every_build_of_this_version),
        cmocka_unit_test(a_cave_is_cleared_from_its_start_and_from_wherever_the_hero_is_dropped),
        cmocka_unit_test(a_cancelled_request_gives_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
