/* What is named when no route is found, and the proofs that rest on shut gates and on one enemy. */
#include "solving.h"

static Obstacle obstacle_of(Scenario *s)
{
    Solution solution =
        solver_solve(game(s)->stage, (Start){0}, &(SolverOptions){.max_ticks = SMALL_BUDGET});
    assert_int_not_equal(solution.verdict, VERDICT_SOLVED);
    Obstacle obstacle = solution.obstacle;
    solution_free(&solution);
    return obstacle;
}

static void assert_proof(Scenario *s, Reason expected)
{
    assert_int_equal(proof_from(game(s), TARGET_CLEAR), expected);
}

/* A corridor with a gate in column 12. Returns the gate's sender. */
static Placement *draw_gate(Scenario *s, Kind sender, int x, int y)
{
    STAGE(s, 24, "X", ".", ".", ".", ".", ".", ".", ".P....................G.", "X");
    s->stage.abilities = ABILITY_SLASH;
    place(s, KIND_GATE, 12, 7);
    place(s, sender, x, y);
    placed(s, KIND_GATE)->on = LINKS(s, slot_of(s, sender));
    return placed(s, sender);
}

SCENARIO(a_gate_is_a_wall_until_its_sender_is_within_reach)
{
    const Kind senders[] = {KIND_KEY, KIND_ZONE, KIND_SWITCH, KIND_LANTERN};
    for (int i = 0; i < COUNT_OF(senders); i++) {
        draw_gate(s, senders[i], 18, 7);
        assert_proof(s, REASON_SEALED_OFF);
        Obstacle obstacle = obstacle_of(s);
        assert_int_equal(obstacle.cause, OBSTACLE_GATE);
        assert_int_equal(obstacle.trouble, GATE_SENDER_BEHIND);
        assert_int_equal(obstacle.sender, slot_of(s, senders[i]));
        draw_gate(s, senders[i], 8, 7);
        assert_proof(s, REASON_NONE);
    }
}

SCENARIO(a_key_that_is_too_high_is_said_not_to_be_reached)
{
    draw_gate(s, KIND_KEY, 6, 1);
    assert_proof(s, REASON_OUT_OF_REACH);
    assert_int_equal(obstacle_of(s).trouble, GATE_SENDER_NOT_REACHED);
}

SCENARIO(an_enemy_behind_a_gate_may_press_its_switch_or_be_its_sender)
{
    draw_gate(s, KIND_SWITCH, 18, 7);
    place(s, KIND_WALKER, 20, 7);
    assert_proof(s, REASON_NONE);
    draw_gate(s, KIND_WALKER, 18, 7);
    assert_proof(s, REASON_NONE);
}

SCENARIO(each_key_opens_the_way_to_the_next)
{
    for (int last_key = 15; last_key <= 21; last_key += 6) {
        draw_gate(s, KIND_KEY, 8, 7);
        place(s, KIND_COIN, last_key, 7);
        Placement *gate = place(s, KIND_GATE, 18, 7);
        set_parent(s, gate, placed(s, KIND_COIN));
        assert_proof(s, last_key < 18 ? REASON_NONE : REASON_SEALED_OFF);
    }
}

SCENARIO(a_locked_door_is_named_with_its_key)
{
    STAGE(s, 30, "X", "............X.", "............X.", ".P..........X...............G.", "X");
    place(s, KIND_KEY, 20, 3);
    place(s, KIND_DOOR, 15, 3);
    Placement *door = place(s, KIND_DOOR, 9, 3);
    set_option(door, "to", LINKS(s, slot_of(s, KIND_DOOR)));
    door->on = LINKS(s, slot_of(s, KIND_KEY));
    Obstacle obstacle = obstacle_of(s);
    assert_int_equal(obstacle.cell.x, 9);
    assert_int_equal(obstacle.trouble, GATE_SENDER_BEHIND);
}

static void draw_wall(Scenario *s, int height, int walkers, int32_t abilities)
{
    STAGE(s, 24, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".P.", "X");
    s->stage.abilities = abilities;
    place(s, KIND_GOAL, 22, 12 - height);
    for (int y = 13 - height; y <= 12; y++) {
        for (int x = 16; x < 24; x++) {
            stage_set_tile(&s->stage, (Cell){x, y}, TILE_SOLID);
        }
    }
    for (int i = 0; i < walkers; i++) {
        place(s, KIND_WALKER, 8 + 2 * i, 12);
    }
}

SCENARIO(one_walker_lifts_the_hero_only_so_high)
{
    draw_wall(s, 10, 1, ABILITY_SLASH | ABILITY_DASH);
    assert_proof(s, REASON_OUT_OF_REACH);
    Obstacle obstacle = obstacle_of(s);
    assert_int_equal(obstacle.cause, OBSTACLE_WALL);
    assert_int_equal(obstacle.cell.x, 16);
    assert_int_equal(obstacle.size, 10);
    assert_between(obstacle.reach, 3, 6);
    draw_wall(s, 7, 1, ABILITY_SLASH);
    assert_proof(s, REASON_NONE);
}

SCENARIO(a_second_walker_or_the_stump_ends_that_proof)
{
    draw_wall(s, 11, 2, ABILITY_SLASH);
    assert_proof(s, REASON_NONE);
    draw_wall(s, 11, 1, ABILITY_PLANT);
    assert_proof(s, REASON_NONE);
}

SCENARIO(an_opening_that_is_too_low_is_named_before_a_long_way_over_the_top)
{
    STAGE(s, 30, ".", ".", "......XXXXXXXXXXXXXXXXXX.", "..................XXX.",
          "..................XXX.", "..................XXX.", "..................XXX.",
          ".P..........................G.", "X");
    s->stage.abilities = 0;
    Obstacle obstacle = obstacle_of(s);
    assert_int_equal(obstacle.cause, OBSTACLE_LOW_ROOF);
    assert_int_equal(obstacle.cell.x, 18);
}

SCENARIO(a_bed_of_thorns_is_a_gap)
{
    STAGE(s, 30, ".", ".", ".", ".", ".P....^^^^^^^^^^^^^^........G.", "X");
    s->stage.abilities = 0;
    Obstacle obstacle = obstacle_of(s);
    assert_int_equal(obstacle.cause, OBSTACLE_GAP);
    assert_int_equal(obstacle.cell.x, 6);
    assert_int_equal(obstacle.size, 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_is_a_wall_until_its_sender_is_within_reach),
        cmocka_unit_test(a_key_that_is_too_high_is_said_not_to_be_reached),
        cmocka_unit_test(an_enemy_behind_a_gate_may_press_its_switch_or_be_its_sender),
        cmocka_unit_test(each_key_opens_the_way_to_the_next),
        cmocka_unit_test(a_locked_door_is_named_with_its_key),
        cmocka_unit_test(one_walker_lifts_the_hero_only_so_high),
        cmocka_unit_test(a_second_walker_or_the_stump_ends_that_proof),
        cmocka_unit_test(an_opening_that_is_too_low_is_named_before_a_long_way_over_the_top),
        cmocka_unit_test(a_bed_of_thorns_is_a_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
