/* The search follows signals and doors by itself. Each sender lies far from the straight way, so
 * that a search which was not led there would run out of ticks. */
#include "solving.h"

#include "solver/heuristic.h"

enum { FLOOR = 7, COLUMNS = 160, FEW_TICKS = 150000 };

/* A corridor too low to leap anything in, with the hero in its middle and the goal at its end. */
static void draw_corridor(Scenario *s)
{
    STAGE(s, COLUMNS, "X", "X", "X", "X", ".", ".", ".", ".", "X");
    placed(s, KIND_PLAYER)->cell = (Cell){80, FLOOR};
    place(s, KIND_GOAL, COLUMNS - 1, FLOOR);
}

static int32_t add(Scenario *s, Kind kind, int x)
{
    place(s, kind, x, FLOOR);
    return s->stage.placement_count - 1;
}

static Placement *at(Scenario *s, int32_t slot)
{
    return &s->stage.placements[slot];
}

static int32_t add_latch(Scenario *s, int x)
{
    int32_t slot = add(s, KIND_SWITCH, x);
    set_option(at(s, slot), "mode", 1);
    return slot;
}

static void add_wall(Scenario *s, int x)
{
    for (int y = 0; y <= FLOOR; y++) {
        stage_set_tile(&s->stage, (Cell){x, y}, TILE_SOLID);
    }
}

/* Returns the first of a pair of doors. */
static int32_t add_doors(Scenario *s, int x, int other_x)
{
    int32_t door = add(s, KIND_DOOR, x);
    int32_t other = add(s, KIND_DOOR, other_x);
    set_option(at(s, door), "to", LINKS(s, other));
    set_option(at(s, other), "to", LINKS(s, door));
    return door;
}

static int32_t first_place(Scenario *s)
{
    Task task = task_make(&s->stage, &game(s)->world, &(SolverOptions){0});
    Heuristic *heuristic = heuristic_create(&task);
    int32_t slot = heuristic_estimate(heuristic, task.origin, 0).next->slot;
    heuristic_destroy(heuristic);
    return slot;
}

static void assert_solved_by_way_of(Scenario *s, int32_t slot)
{
    assert_int_equal(first_place(s), slot);
    Solution solution = solve_and_check(&s->stage, (SolverOptions){.max_ticks = FEW_TICKS});
    solution_free(&solution);
}

SCENARIO(a_gate_that_needs_all_leads_to_each_sender)
{
    draw_corridor(s);
    int32_t near = add_latch(s, 40);
    int32_t far = add_latch(s, 2);
    int32_t gate = add(s, KIND_GATE, 90);
    at(s, gate)->on = LINKS(s, near, far);
    assert_solved_by_way_of(s, near);
}

SCENARIO(a_gate_that_needs_any_leads_to_the_sender_that_is_not_behind_it)
{
    draw_corridor(s);
    int32_t behind = add_latch(s, 150);
    int32_t before = add_latch(s, 30);
    int32_t gate = add(s, KIND_GATE, 90);
    at(s, gate)->on = LINKS(s, behind, before);
    at(s, gate)->needs = NEEDS_ANY;
    assert_solved_by_way_of(s, before);
}

SCENARIO(an_enemy_that_must_be_beaten_is_first_made_to_appear)
{
    draw_corridor(s);
    int32_t zone = add(s, KIND_ZONE, 20);
    int32_t enemy = add(s, KIND_GUARD, 60);
    int32_t gate = add(s, KIND_GATE, 90);
    at(s, enemy)->on = LINKS(s, zone);
    at(s, gate)->on = LINKS(s, enemy);
    assert_solved_by_way_of(s, zone);
}

SCENARIO(a_door_far_behind_is_the_way_past_a_wall)
{
    draw_corridor(s);
    add_wall(s, 90);
    add_doors(s, 10, 100);
    assert_solved_by_way_of(s, slot_of(s, KIND_GOAL));
}

SCENARIO(a_locked_door_leads_to_its_key_in_another_room)
{
    draw_corridor(s);
    add_wall(s, 50);
    add_wall(s, 90);
    int32_t key = add(s, KIND_KEY, 45);
    add_doors(s, 55, 2);
    int32_t locked = add_doors(s, 85, 100);
    at(s, locked)->on = LINKS(s, key);
    assert_solved_by_way_of(s, key);
}

SCENARIO(a_ferry_that_waits_for_a_signal_leads_to_its_switch)
{
    draw_corridor(s);
    s->stage.abilities = 0;
    for (int x = 90; x < 110; x++) {
        stage_set_tile(&s->stage, (Cell){x, FLOOR + 1}, TILE_AIR);
    }
    int32_t latch = add_latch(s, 20);
    Placement *ferry = place(s, KIND_PLATFORM, 91, FLOOR + 1);
    set_option(ferry, "to_x", 108);
    set_option(ferry, "speed", 4);
    ferry->on = LINKS(s, latch);
    assert_solved_by_way_of(s, latch);
}

SCENARIO(a_wall_is_a_proof_until_a_door_before_it_leads_beyond)
{
    for (int door_x = 80; door_x <= 95; door_x += 15) {
        draw_corridor(s);
        add_wall(s, 90);
        add_doors(s, door_x, 100);
        assert_int_equal(proof_from(game(s), TARGET_CLEAR),
                         door_x < 90 ? REASON_NONE : REASON_SEALED_OFF);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_that_needs_all_leads_to_each_sender),
        cmocka_unit_test(a_gate_that_needs_any_leads_to_the_sender_that_is_not_behind_it),
        cmocka_unit_test(an_enemy_that_must_be_beaten_is_first_made_to_appear),
        cmocka_unit_test(a_door_far_behind_is_the_way_past_a_wall),
        cmocka_unit_test(a_locked_door_leads_to_its_key_in_another_room),
        cmocka_unit_test(a_ferry_that_waits_for_a_signal_leads_to_its_switch),
        cmocka_unit_test(a_wall_is_a_proof_until_a_door_before_it_leads_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
