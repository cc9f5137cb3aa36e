/* The steps before the solver, which are quick enough to try on many seeds. */

#include "cave_checks.h"

#include <support/unit.h>

#include <caves/attempt.h>
#include <caves/corridor.h>
#include <caves/finish.h>
#include <caves/populate.h>
#include <caves/reachability.h>
#include <caves/room_types.h>

#include <stdlib.h>

enum { SEEDS = 12 };

static Generator *generator;

static void start_afresh(CaveRequest request)
{
    if (generator) {
        generator_destroy(generator);
    }
    generator = generator_create(&request);
}

static int destroy_generator(void **state)
{
    (void)state;
    generator_destroy(generator);
    return 0;
}

/* Makes the first attempt whose rooms fit. */
static void generate(int32_t seed, int32_t floor)
{
    bool fits = false;
    for (int32_t number = 0; !fits; number++) {
        assert_true(number < 10);
        start_afresh((CaveRequest){.seed = seed, .floor = floor});
        fits = attempt_generate(generator, number);
    }
}

static StageFile finish_and_load(void)
{
    finish_design(generator);
    Bytes text = design_write(&generator->design);
    StageFile file;
    assert_true(cave_loads_cleanly(&file, text));
    free(text.data);
    return file;
}

static int count_placed(Kind kind)
{
    int count = 0;
    for (int32_t i = 0; i < generator->design.head.placement_count; i++) {
        count += generator->design.placements[i].kind == (int32_t)kind;
    }
    return count;
}

TEST(a_room_has_all_its_core_and_a_fringe_that_touches_it_within_eight_by_eight)
{
    int corners[2] = {0, 0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        RoomOutline outline;
        room_outline_make(&outline, &(CaveRng){seed}, CORE_UNITS, CORE_UNITS, seed % 2);
        assert_true(outline.columns == 8 && outline.rows == 8);
        int size = 0;
        for (int32_t y = 0; y < 8; y++) {
            for (int32_t x = 0; x < 8; x++) {
                bool in_core = x >= 2 && x < 6 && y >= 2 && y < 6;
                bool leans_inward = room_outline_has(&outline, x + (x < 4 ? 1 : -1), y) ||
                                    room_outline_has(&outline, x, y + (y < 4 ? 1 : -1));
                assert_true(room_outline_has(&outline, x, y) ? leans_inward : !in_core);
                size += room_outline_has(&outline, x, y);
            }
        }
        assert_between(size, 17, 63);
        corners[seed % 2] += room_outline_has(&outline, 0, 0) + room_outline_has(&outline, 7, 6);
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
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        for (int32_t x = 0; x < GRID_COLUMNS; x++) {
            int32_t own = generator->owners[y][x];
            for (int32_t i = 0; generator->regions[own].type && i < 49; i++) {
                int32_t other = generator_owner(generator, (Cell){x + i % 7 - 3, y + i / 7 - 3});
                assert_true(other == own || !generator->regions[other].type);
            }
        }
    }
}

TEST(every_attempt_is_a_different_connected_stage_of_rooms_that_keep_apart)
{
    uint64_t hashes[SEEDS];
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        generate(seed, 1 + seed);
        assert_rooms_keep_apart();
        StageFile file = finish_and_load();
        assert_true(cave_is_connected(&file.stage));
        hashes[seed] = file.stage.hash;
        for (int32_t other = 0; other < seed; other++) {
            assert_int_not_equal(hashes[other], hashes[seed]);
        }
        assert_true(count_placed(KIND_LANTERN) > 0);
        assert_int_equal(count_placed(KIND_STRAW_CAPE) + count_placed(KIND_LONG_BLADE) +
                             count_placed(KIND_PIERCING_CHARM),
                         1);
        stage_file_free(&file);
    }
}

TEST(deeper_floors_hold_more_danger_and_none_more_than_its_budget)
{
    int32_t above = 0;
    for (int32_t floor = 1; floor <= 13; floor += 3) {
        int32_t danger = 0;
        for (int32_t seed = 0; seed < 4; seed++) {
            generate(seed, floor);
            assert_true(generator->danger <= danger_budget(generator));
            danger += generator->danger;
        }
        assert_true(danger > above);
        above = danger;
    }
}

static void dig(int32_t left, int32_t top, int32_t right, int32_t bottom, Tile tile)
{
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            generator_set_tile(generator, (Cell){x, y}, tile);
        }
    }
}

/* The hero stands in row 20. */
static void dig_hall(void)
{
    start_afresh((CaveRequest){.floor = 1});
    generator_begin_region(generator, NULL, (Cell){10, 20}, 1);
    dig(10, 8, 70, 20, TILE_AIR);
    generator_place(generator, KIND_PLAYER, (Cell){11, 20}, 0);
    generator_place(generator, KIND_GOAL, (Cell){69, 20}, 0);
}

TEST(reachability_refuses_a_pit_that_is_too_deep_to_leave)
{
    dig_hall();
    dig(30, 21, 32, 25, TILE_AIR);
    assert_int_equal(reachability_check(generator), REACHABILITY_OK);
    dig(30, 26, 32, 27, TILE_AIR);
    assert_int_equal(reachability_check(generator), REACHABILITY_TRAP);
    dig(30, 24, 31, 24, TILE_PLANK);
    assert_int_equal(reachability_check(generator), REACHABILITY_OK);
}

TEST(reachability_refuses_an_island_in_thorns_that_has_no_ride)
{
    dig_hall();
    dig(15, 20, 65, 20, TILE_THORNS);
    generator_add_spot(generator, SPOT_RIDE, (Cell){13, 20}, (Cell){67, 20});
    assert_int_equal(reachability_check(generator), REACHABILITY_OK);
    dig(40, 20, 41, 20, TILE_AIR);
    assert_int_equal(reachability_check(generator), REACHABILITY_TRAP);
}

TEST(reachability_refuses_a_prize_out_of_reach)
{
    dig_hall();
    dig(40, 12, 42, 12, TILE_PLANK);
    generator_place(generator, KIND_BELL, (Cell){41, 11}, 0);
    assert_int_equal(reachability_check(generator), REACHABILITY_LOST_PRIZE);
    dig(40, 16, 42, 16, TILE_PLANK);
    assert_int_equal(reachability_check(generator), REACHABILITY_OK);
}

/* Even numbers are the room types on their first floors, and odd ones on a deep floor, mirrored. */
static const RoomType *build_alone(int32_t number)
{
    const RoomType *type = &ROOM_TYPES[number / 2];
    start_afresh((CaveRequest){.floor = number % 2 ? 20 : type->first_floor});
    assert_true(room_build(generator, &(CaveRng){(uint64_t)number}, type, (Cell){140, 100},
                           number % 2 ? -1 : 1, KIND_NONE));
    generator_place(generator, KIND_PLAYER, generator->regions[1].entry, 0);
    generator_place(generator, KIND_GOAL, generator->regions[1].exit, 0);
    return type;
}

/* Otherwise the check would quietly keep a room type out of every cave. */
TEST(every_room_type_is_reachable_on_its_first_floor_and_on_a_deep_one)
{
    for (int32_t i = 0; i < 2 * ROOM_TYPE_COUNT; i++) {
        const RoomType *type = build_alone(i);
        if (reachability_check(generator) != REACHABILITY_OK) {
            fail_msg("%s on floor %d", type->name, generator->request.floor);
        }
    }
}

/* The check of reachability takes a room type's word for its ride, and a cave's own proof may leap
 * past it. */
TEST(every_ride_takes_a_slow_player_across_unhurt_with_no_dash_and_no_stump)
{
    for (int32_t i = 0; i < 2 * ROOM_TYPE_COUNT; i++) {
        if (!ROOM_TYPES[i / 2].is_ride) {
            continue;
        }
        const RoomType *type = build_alone(i);
        StageFile file = finish_and_load();
        file.stage.abilities = ABILITY_SLASH;
        SolverOptions options = {.hold = 12, .no_damage = true, .max_ticks = 2000000};
        Solution solution = solver_solve(&file.stage, (Start){0}, &options);
        if (solution.verdict != VERDICT_SOLVED) {
            fail_msg("%s on floor %d", type->name, generator->request.floor);
        }
        solution_free(&solution);
        stage_file_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_room_has_all_its_core_and_a_fringe_that_touches_it_within_eight_by_eight),
        cmocka_unit_test(a_corridors_cells_meet_edge_to_edge_and_keep_to_the_line),
        cmocka_unit_test(every_attempt_is_a_different_connected_stage_of_rooms_that_keep_apart),
        cmocka_unit_test(deeper_floors_hold_more_danger_and_none_more_than_its_budget),
        cmocka_unit_test(reachability_refuses_a_pit_that_is_too_deep_to_leave),
        cmocka_unit_test(reachability_refuses_an_island_in_thorns_that_has_no_ride),
        cmocka_unit_test(reachability_refuses_a_prize_out_of_reach),
        cmocka_unit_test(every_room_type_is_reachable_on_its_first_floor_and_on_a_deep_one),
        cmocka_unit_test(every_ride_takes_a_slow_player_across_unhurt_with_no_dash_and_no_stump),
    };
    return cmocka_run_group_tests(tests, NULL, destroy_generator);
}
