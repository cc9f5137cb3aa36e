/* Whole caves, proved. `./run bench caves` does the same for many more seeds. */

#include "inspecting.h"

#include <support/unit.h>

#include <kodama/caves/caves.h>

static uint32_t text_hash(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    }
    return hash;
}

/* Players share seeds. If a change moves these, raise CAVES_VERSION and pin the new ones. */
TEST(a_seed_gives_the_same_sound_file_in_every_build_of_this_version)
{
    static const struct {
        CaveOrder order;
        uint32_t hash;
    } PINS[] = {
        {{.seed = 1, .floor = 1}, 0xa8b2196e},
        {{.seed = 2, .floor = 4, .rooms = 4, .shape = CAVE_ROUND}, 0x4bfd6e6f},
        {{.seed = CAVE_MAX_SEED, .floor = CAVE_MAX_FLOOR, .rooms = 4}, 0xce43272f},
    };
    assert_int_equal(CAVES_VERSION, 1);
    for (size_t i = 0; i < sizeof PINS / sizeof *PINS; i++) {
        Cave cave;
        StageFile file;
        assert_int_equal(cave_generate(&cave, &PINS[i].order), CAVE_MADE);
        assert_true(inspect_load(&file, &cave.file));
        assert_true(inspect_is_connected(&file.stage));
        assert_true(cave.route_ticks > 0);
        assert_int_equal(text_hash(cave.file.text), PINS[i].hash);
        stage_file_free(&file);
        cave_free(&cave);
    }
}

TEST(a_cave_is_cleared_from_its_start_and_from_wherever_the_hero_is_dropped)
{
    Cave cave;
    StageFile file;
    assert_int_equal(cave_generate(&cave, &(CaveOrder){.seed = 3, .floor = 2, .rooms = 4}),
                     CAVE_MADE);
    assert_int_equal(cave.rooms, 4);
    assert_true(inspect_load(&file, &cave.file));
    assert_true(inspect_is_solved(&file.stage));
    for (uint32_t pick = 0; pick < 3; pick++) {
        Cell place;
        assert_true(inspect_drop(&file.stage, pick, &place));
    }
    stage_file_free(&file);
    cave_free(&cave);
}

TEST(a_cancelled_order_gives_no_file)
{
    atomic_bool cancel = true;
    Cave cave;
    assert_int_equal(cave_generate(&cave, &(CaveOrder){.floor = 1, .cancel = &cancel}),
                     CAVE_CANCELLED);
    assert_null(cave.file.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_sound_file_in_every_build_of_this_version),
        cmocka_unit_test(a_cave_is_cleared_from_its_start_and_from_wherever_the_hero_is_dropped),
        cmocka_unit_test(a_cancelled_order_gives_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
