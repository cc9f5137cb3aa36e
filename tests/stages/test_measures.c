/* The measures of the campaign's stages that need no search; `./run bench` has the rest. */
#include "measures.h"
#include "shipped.h"
#include "support/unit.h"

#include <kodama/sim/hints.h>

#include <stdlib.h>

enum { RHYTHM_STEP = 22 };

typedef void (*Check)(const Stage *stage, const Standard *standard, int32_t taught_before);

static Standards load_standards(void)
{
    Standards standards;
    Problems problems = {0};
    bool loaded = standards_load(&standards, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    assert_true(loaded && standards.count > 0);
    return standards;
}

static void expect_row(const Shipped *shipped, void *standards)
{
    if (!shipped_has_boss(shipped) && !standards_find(standards, shipped->name)) {
        fail_msg("%s has no row in tests/stages/measures.csv", shipped->name);
    }
}

TEST(each_stage_of_the_campaign_has_a_boss_or_is_measured)
{
    Standards standards = load_standards();
    shipped_for_each(shipped_is_campaign, expect_row, &standards);
}

static void for_each_standard(Check check)
{
    Standards standards = load_standards();
    int32_t taught = ABILITY_SLASH;
    for (int i = 0; i < standards.count; i++) {
        Shipped shipped = shipped_open(standards.rows[i].name);
        check(&shipped.file.stage, &standards.rows[i], taught);
        shipped_close(&shipped);
        taught |= standards.rows[i].teaches;
    }
}

static void expect_no_repeat(const Stage *stage, const Standard *standard, int32_t taught_before)
{
    (void)taught_before;
    Repeat repeat = stage_find_repeat(stage);
    if (repeat.found) {
        fail_msg("%s: the stretch at %d is there again at %d", standard->name, repeat.first,
                 repeat.second);
    }
}

TEST(no_stage_has_a_stretch_twice)
{
    for_each_standard(expect_no_repeat);
}

static int count_kind(const Stage *stage, Kind kind)
{
    int count = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        count += stage->placements[slot].kind == kind;
    }
    return count;
}

static void expect_bells(const Stage *stage, const Standard *standard, int32_t taught_before)
{
    (void)taught_before;
    int bells = count_kind(stage, KIND_BELL);
    int lanterns = count_kind(stage, KIND_LANTERN);
    if (standard->type == STAGE_CHALLENGE ? bells != 0
                                          : bells != BELLS_IN_A_STAGE || lanterns < 2) {
        fail_msg("%s has %d bells and %d lanterns", standard->name, bells, lanterns);
    }
}

TEST(a_challenge_has_no_bells_and_any_other_stage_three_and_some_lanterns)
{
    for_each_standard(expect_bells);
}

static void expect_no_rhythm(const Stage *stage, const Standard *standard, int32_t taught_before)
{
    (void)taught_before;
    Rhythm rhythm = stage_find_clearing_rhythm(stage, RHYTHM_STEP);
    if (rhythm.found) {
        fail_msg("%s is cleared with jump down for %d ticks and up for %d", standard->name,
                 rhythm.jump_ticks, rhythm.rest_ticks);
    }
}

TEST(holding_right_and_jumping_clears_no_stage)
{
    for_each_standard(expect_no_rhythm);
}

static void expect_abilities(const Stage *stage, const Standard *standard, int32_t taught_before)
{
    int32_t teaches = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        teaches |= stage_aid(stage, slot).teaches;
    }
    if (stage->abilities != taught_before || teaches != standard->teaches) {
        fail_msg("%s starts with the abilities %#x and teaches %#x, not %#x and %#x",
                 standard->name, (unsigned)stage->abilities, (unsigned)teaches,
                 (unsigned)taught_before, (unsigned)standard->teaches);
    }
}

TEST(each_stage_starts_with_what_those_before_it_taught)
{
    for_each_standard(expect_abilities);
}

/* A floor, and along one edge blocks in a pattern that never comes again. */
static void build_uneven(Stage *stage, bool vertical)
{
    enum { LENGTH = 60, BREADTH = 6 };
    assert_true(stage_init(stage, vertical ? BREADTH : LENGTH, vertical ? LENGTH : BREADTH));
    assert_non_null(stage_place(stage, KIND_PLAYER, (Cell){1, 2}));
    for (int along = 0; along < LENGTH; along++) {
        bool filled = UINT64_C(0x9E3779B97F4A7C15) >> along & 1;
        stage_set_tile(stage, vertical ? (Cell){0, along} : (Cell){along, 0},
                       filled ? TILE_SOLID : TILE_AIR);
    }
    for (int x = 0; x < stage->columns; x++) {
        stage_set_tile(stage, (Cell){x, stage->rows - 1}, TILE_SOLID);
    }
}

TEST(a_copied_stretch_is_found_in_columns_and_in_rows_whatever_its_coins)
{
    enum { FROM = 3, TO = 40 };
    for (int vertical = 0; vertical <= 1; vertical++) {
        Stage stage;
        build_uneven(&stage, vertical);
        assert_false(stage_find_repeat(&stage).found);
        for (int i = 0; i < STRETCH_CELLS; i++) {
            Tile tile = stage_tile(&stage, vertical ? (Cell){0, FROM + i} : (Cell){FROM + i, 0});
            stage_set_tile(&stage, vertical ? (Cell){0, TO + i} : (Cell){TO + i, 0}, tile);
        }
        assert_non_null(stage_place(&stage, KIND_COIN, vertical ? (Cell){2, TO} : (Cell){TO, 2}));
        Repeat repeat = stage_find_repeat(&stage);
        assert_true(repeat.found);
        assert_int_equal(repeat.second - repeat.first, TO - FROM);
        stage_free(&stage);
    }
}

TEST(a_rhythm_is_found_for_a_low_wall_and_none_for_a_high_one)
{
    for (int height = 2; height <= 4; height += 2) {
        Stage stage;
        build_uneven(&stage, false);
        for (int y = 1; y <= height; y++) {
            stage_set_tile(&stage, (Cell){31, stage.rows - 1 - y}, TILE_SOLID);
        }
        stage_finish(&stage);
        assert_int_equal(stage_find_clearing_rhythm(&stage, RHYTHM_STEP).found, height == 2);
        stage_free(&stage);
    }
}

TEST(the_shortest_hold_leaves_out_the_last_buttons)
{
    Input input = {0};
    assert_true(input_append(&input, BUTTON_RIGHT, 12) && input_append(&input, BUTTON_JUMP, 9) &&
                input_append(&input, BUTTON_LEFT, 1));
    assert_int_equal(input_shortest_hold(&input), 9);
    input_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_of_the_campaign_has_a_boss_or_is_measured),
        cmocka_unit_test(no_stage_has_a_stretch_twice),
        cmocka_unit_test(a_challenge_has_no_bells_and_any_other_stage_three_and_some_lanterns),
        cmocka_unit_test(holding_right_and_jumping_clears_no_stage),
        cmocka_unit_test(each_stage_starts_with_what_those_before_it_taught),
        cmocka_unit_test(a_copied_stretch_is_found_in_columns_and_in_rows_whatever_its_coins),
        cmocka_unit_test(a_rhythm_is_found_for_a_low_wall_and_none_for_a_high_one),
        cmocka_unit_test(the_shortest_hold_leaves_out_the_last_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
