/* Every shipped stage can be cleared, and in the way that it was made to be. */
#include "playing.h"
#include "support/unit.h"

#include <kodama/os/path.h>

#include <stdlib.h>

enum { A_GOOD_RIDE = 2 * TICKS_PER_SECOND, A_GOOD_STEER = TICKS_PER_SECOND };

static Outcome play_file(const char *path, const char *input_name)
{
    StageFile file;
    load_stage(&file, path);
    Outcome outcome = play_stored(&file.stage, input_name);
    stage_file_free(&file);
    assert_true(outcome.cleared);
    return outcome;
}

static Outcome play_example(const char *name)
{
    char *path = string_format(EXAMPLES "/%s.csv", name);
    Outcome outcome = play_file(path, name);
    free(path);
    return outcome;
}

static void expect_cleared_unhurt(const StageFile *file, void *context)
{
    (void)context;
    char *name = path_stem(file->path);
    Outcome outcome = play_stored(&file->stage, name);
    free(name);
    if (!outcome.cleared || outcome.wounds > 0) {
        fail_msg("%s: %s after %d ticks, with %d wounds", file->path,
                 outcome.cleared ? "cleared" : "not cleared", outcome.ticks, outcome.wounds);
    }
}

TEST(every_stage_has_an_input_that_clears_it_unhurt)
{
    for_each_stage(STAGES, expect_cleared_unhurt, NULL);
}

TEST(every_mount_has_an_example_that_is_cleared_under_its_reins)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (!(kind_info(kind)->roles & ROLE_MOUNT)) {
            continue;
        }
        Outcome outcome = play_example(kind_name(kind));
        /* A statue goes nowhere: the ride is on its seeds. */
        Kind ride = kind == KIND_SPITTER ? KIND_SEED : kind;
        if (outcome.ridden_ticks[ride] < A_GOOD_RIDE || outcome.reined_ticks[ride] < A_GOOD_STEER ||
            outcome.reined_ticks[kind] == 0) {
            fail_msg("%s: ridden for %d ticks, %d of them under the reins", kind_name(kind),
                     outcome.ridden_ticks[ride], outcome.reined_ticks[ride]);
        }
    }
}

TEST(the_spiky_example_is_cleared_by_pogoing)
{
    assert_true(play_example("spiky").pogos >= 5);
}

TEST(the_moves_example_gives_all_the_equipment_and_the_flare)
{
    Outcome outcome = play_example("moves");
    assert_int_equal(outcome.equipment, EQUIPMENT_CAPE | EQUIPMENT_BLADE | EQUIPMENT_CHARM);
    assert_true(outcome.flares > 0);
}

TEST(the_first_stage_is_a_long_ride_on_walkers)
{
    Outcome outcome = play_file(STAGES "/1-1.csv", "1-1");
    assert_true(outcome.ticks >= 45 * TICKS_PER_SECOND);
    assert_true(outcome.ridden_ticks[KIND_WALKER] >= 15 * TICKS_PER_SECOND);
    assert_true(outcome.reined_ticks[KIND_WALKER] >= 10 * TICKS_PER_SECOND);
}

TEST(all_three_bells_of_the_first_stage_can_be_taken_in_one_run)
{
    Outcome outcome = play_file(STAGES "/1-1.csv", "1-1.bells");
    assert_int_equal(outcome.bells, 3);
    assert_int_equal(outcome.wounds, 0);
}

TEST(the_stump_alone_herds_a_walker_down_the_mill_to_its_switch)
{
    StageFile file;
    load_stage(&file, STAGES "/1-2.csv");
    Start start = {.lantern = stage_checkpoint_at(&file.stage, (Cell){303, 15}),
                   .abilities = ABILITY_PLANT};
    assert_int_not_equal(start.lantern, 0);
    Input input = load_stored("1-2.mill");
    Outcome outcome = play_from(&file.stage, start, &input);
    input_free(&input);
    stage_file_free(&file);
    assert_int_equal(outcome.switches, 1);
    assert_int_equal(outcome.ridden_ticks[KIND_WALKER], 0);
    assert_int_equal(outcome.wounds, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_has_an_input_that_clears_it_unhurt),
        cmocka_unit_test(every_mount_has_an_example_that_is_cleared_under_its_reins),
        cmocka_unit_test(the_spiky_example_is_cleared_by_pogoing),
        cmocka_unit_test(the_moves_example_gives_all_the_equipment_and_the_flare),
        cmocka_unit_test(the_first_stage_is_a_long_ride_on_walkers),
        cmocka_unit_test(all_three_bells_of_the_first_stage_can_be_taken_in_one_run),
        cmocka_unit_test(the_stump_alone_herds_a_walker_down_the_mill_to_its_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
