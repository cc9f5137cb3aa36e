/* The steps before the solver, which are quick enough to try on many seeds. */

#include "inspecting.h"

#include <support/unit.h>

#include <caves/corridor.h>
#include <caves/drafting.h>
#include <caves/stock.h>
#include <caves/survey.h>
#include <caves/themes.h>
#include <caves/writing.h>

enum { SEEDS = 12 };

static Cavern cavern, spare;

static void draft(int32_t seed, int32_t floor)
{
    int32_t number = 0;
    while (!drafting_make(&cavern, &spare, &(CaveOrder){.seed = seed, .floor = floor}, number)) {
        assert_true(++number < 10);
    }
}

static int count_things(Kind kind)
{
    int count = 0;
    for (int32_t i = 0; i < cavern.thing_count; i++) {
        count += cavern.things[i].kind == kind;
    }
    return count;
}

TEST(a_room_has_all_its_core_and_a_fringe_that_touches_it_within_eight_by_eight)
{
    int corners[2] = {0, 0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        Growth growth;
        growth_make(&growth, &(Chance){seed}, CORE_UNITS, CORE_UNITS, seed % 2);
        assert_true(growth.columns == 8 && growth.rows == 8);
        int size = 0;
        for (int32_t y = 0; y < 8; y++) {
            for (int32_t x = 0; x < 8; x++) {
                bool in_core = x >= 2 && x < 6 && y >= 2 && y < 6;
                bool leans_inward = growth_has(&growth, x + (x < 4 ? 1 : -1), y) ||
                                    growth_has(&growth, x, y + (y < 4 ? 1 : -1));
                assert_true(growth_has(&growth, x, y) ? leans_inward : !in_core);
                size += growth_has(&growth, x, y);
            }
        }
        assert_between(size, 17, 63);
        corners[seed % 2] += growth_has(&growth, 0, 0) + growth_has(&growth, 7, 6);
    }
    assert_true(corners[0] > 0);
    assert_int_equal(corners[1], 0);
}

TEST(a_corridors_cells_meet_edge_to_edge_and_keep_to_the_line)
{
    for (int32_t x = -9; x <= 9; x++) {
        for (int32_t y = -9; y <= 9; y++) {
            Cell at = {0, 0};
            for (int32_t steps = int_abs(x) + int_abs(y); steps > 0; steps--) {
                Cell next = corridor_step((Cell){0, 0}, (Cell){x, y}, at);
                assert_int_equal(int_abs(next.x - at.x) + int_abs(next.y - at.y), 1);
                assert_true(2 * int_abs(next.x * y - next.y * x) <= int_abs(x) + int_abs(y));
                at = next;
            }
            assert_true(at.x == x && at.y == y);
        }
    }
}

static void assert_rooms_keep_apart(void)
{
    for (int32_t y = 0; y < CAVERN_ROWS; y++) {
        for (int32_t x = 0; x < CAVERN_COLUMNS; x++) {
            int32_t own = cavern.owners[y][x];
            for (int32_t i = 0; cavern.pieces[own].theme && i < 49; i++) {
                int32_t other = cavern_owner(&cavern, (Cell){x + i % 7 - 3, y + i / 7 - 3});
                assert_true(other == own || !cavern.pieces[other].theme);
            }
        }
    }
}

TEST(every_draft_is_a_different_connected_stage_of_rooms_that_keep_apart)
{
    uint64_t hashes[SEEDS];
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        CsvWriter text = {0};
        StageFile file;
        draft(seed, 1 + seed);
        assert_rooms_keep_apart();
        writing_write(&cavern, &text);
        assert_true(inspect_load(&file, &text));
        assert_true(inspect_is_connected(&file.stage));
        hashes[seed] = file.stage.hash;
        for (int32_t other = 0; other < seed; other++) {
            assert_int_not_equal(hashes[other], hashes[seed]);
        }
        assert_true(count_things(KIND_LANTERN) > 0);
        assert_int_equal(count_things(KIND_STRAW_CAPE) + count_things(KIND_LONG_BLADE) +
                             count_things(KIND_PIERCING_CHARM),
                         1);
        stage_file_free(&file);
        csv_writer_free(&text);
    }
}

TEST(deeper_floors_hold_more_danger_and_none_more_than_its_budget)
{
    int32_t above = 0;
    for (int32_t floor = 1; floor <= 13; floor += 3) {
        int32_t danger = 0;
        for (int32_t seed = 0; seed < 4; seed++) {
            draft(seed, floor);
            assert_true(cavern.danger <= stock_budget(&cavern));
            danger += cavern.danger;
        }
        assert_true(danger > above);
        above = danger;
    }
}

static void dig(int32_t left, int32_t top, int32_t right, int32_t bottom, Tile tile)
{
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            cavern_set(&cavern, (Cell){x, y}, tile);
        }
    }
}

/* The hero stands in row 20. */
static void dig_hall(void)
{
    cavern_init(&cavern, &(CaveOrder){.floor = 1});
    cavern_begin_piece(&cavern, NULL, (Cell){10, 20}, 1);
    dig(10, 8, 70, 20, TILE_AIR);
    cavern_put(&cavern, KIND_PLAYER, (Cell){11, 20}, 0);
    cavern_put(&cavern, KIND_GOAL, (Cell){69, 20}, 0);
}

TEST(the_survey_refuses_a_pit_that_is_too_deep_to_leave)
{
    dig_hall();
    dig(30, 21, 32, 25, TILE_AIR);
    assert_int_equal(survey_cave(&cavern), SURVEY_SOUND);
    dig(30, 26, 32, 27, TILE_AIR);
    assert_int_equal(survey_cave(&cavern), SURVEY_TRAP);
    dig(30, 24, 31, 24, TILE_PLANK);
    assert_int_equal(survey_cave(&cavern), SURVEY_SOUND);
}

TEST(the_survey_refuses_an_island_in_thorns_that_has_no_ride)
{
    dig_hall();
    dig(15, 20, 65, 20, TILE_THORNS);
    cavern_mark(&cavern, MARK_RIDE, (Cell){13, 20}, (Cell){67, 20});
    assert_int_equal(survey_cave(&cavern), SURVEY_SOUND);
    dig(40, 20, 41, 20, TILE_AIR);
    assert_int_equal(survey_cave(&cavern), SURVEY_TRAP);
}

TEST(the_survey_refuses_a_prize_out_of_reach)
{
    dig_hall();
    dig(40, 12, 42, 12, TILE_PLANK);
    cavern_put(&cavern, KIND_BELL, (Cell){41, 11}, 0);
    assert_int_equal(survey_cave(&cavern), SURVEY_LOST_PRIZE);
    dig(40, 16, 42, 16, TILE_PLANK);
    assert_int_equal(survey_cave(&cavern), SURVEY_SOUND);
}

/* Even numbers are the themes on their first floors, and odd ones on a deep floor, mirrored. */
static const Theme *build_alone(int32_t number)
{
    const Theme *theme = &THEMES[number / 2];
    cavern_init(&cavern, &(CaveOrder){.floor = number % 2 ? 20 : theme->first_floor});
    assert_true(room_build(&cavern, &(Chance){(uint64_t)number}, theme, (Cell){140, 100},
                           number % 2 ? -1 : 1, KIND_NONE));
    cavern_put(&cavern, KIND_PLAYER, cavern.pieces[1].entry, 0);
    cavern_put(&cavern, KIND_GOAL, cavern.pieces[1].exit, 0);
    return theme;
}

/* Otherwise the survey would quietly keep a theme out of every cave. */
TEST(every_theme_passes_the_survey_on_its_first_floor_and_on_a_deep_one)
{
    for (int32_t i = 0; i < 2 * THEME_COUNT; i++) {
        const Theme *theme = build_alone(i);
        if (survey_cave(&cavern) != SURVEY_SOUND) {
            fail_msg("%s on floor %d", theme->name, cavern.order.floor);
        }
    }
}

/* The survey takes a theme's word for its ride, and a cave's own proof may leap past it. */
TEST(every_ride_takes_a_slow_hand_across_unhurt_with_no_dash_and_no_stump)
{
    for (int32_t i = 0; i < 2 * THEME_COUNT; i++) {
        if (!THEMES[i / 2].is_ride) {
            continue;
        }
        const Theme *theme = build_alone(i);
        CsvWriter text = {0};
        StageFile file;
        writing_write(&cavern, &text);
        assert_true(inspect_load(&file, &text));
        file.stage.abilities = ABILITY_SLASH;
        SolverOptions options = {.hold = 12, .no_damage = true, .max_ticks = 2000000};
        Solution solution = solver_solve(&file.stage, (Start){0}, &options);
        if (solution.verdict != VERDICT_SOLVED) {
            fail_msg("%s on floor %d", theme->name, cavern.order.floor);
        }
        solution_free(&solution);
        stage_file_free(&file);
        csv_writer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_room_has_all_its_core_and_a_fringe_that_touches_it_within_eight_by_eight),
        cmocka_unit_test(a_corridors_cells_meet_edge_to_edge_and_keep_to_the_line),
        cmocka_unit_test(every_draft_is_a_different_connected_stage_of_rooms_that_keep_apart),
        cmocka_unit_test(deeper_floors_hold_more_danger_and_none_more_than_its_budget),
        cmocka_unit_test(the_survey_refuses_a_pit_that_is_too_deep_to_leave),
        cmocka_unit_test(the_survey_refuses_an_island_in_thorns_that_has_no_ride),
        cmocka_unit_test(the_survey_refuses_a_prize_out_of_reach),
        cmocka_unit_test(every_theme_passes_the_survey_on_its_first_floor_and_on_a_deep_one),
        cmocka_unit_test(every_ride_takes_a_slow_hand_across_unhurt_with_no_dash_and_no_stump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
