/* What is the bone giant's own. test_boss_*.c have what he shares with the other bosses. */
#include "boss_test.h"
#include "kinds/bone_giant/giant.h"
#include "scenario.h"

enum {
    FLOOR_PX = 26 * CELL_PX,
    MIDDLE_PX = 13 * CELL_PX / 2,
    LEDGE_PX = CELL_PX,
    A_ROUND = 12 * TICKS_PER_SECOND,
};

static Character *giant(Scenario *s)
{
    return the(s, KIND_BONE_GIANT);
}

static const Fight *fight(Scenario *s)
{
    return &game(s)->world.run.fight;
}

static int wounds(Scenario *s)
{
    return boss_full_health(giant(s)) - giant(s)->hit_points;
}

static void await(Scenario *s, GiantState state)
{
    HOLD_UNTIL(s, NOTHING, A_ROUND, giant(s)->state == (int32_t)state);
}

/* His default arena, with the hero on the left ledge. */
static Placement *build_hall(Scenario *s)
{
    STAGE(s, 13, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".",
          ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.", "XX.........XX", "XX.........XX");
    s->start = (Start){.abilities = ABILITY_SLASH | ABILITY_THROW | ABILITY_PLANT,
                       .assists = ASSIST_NO_DAMAGE};
    return place(s, KIND_BONE_GIANT, 6, 25);
}

/* Goes to the start of the round that follows this many wounds. */
static void begin_after(Scenario *s, int wound_count)
{
    build_hall(s);
    HOLD_UNTIL(s, NOTHING, FIGHT_ENTRANCE_TICKS + 2, fight(s)->state == FIGHT_ON);
    giant(s)->hit_points -= wound_count;
    hold(s, NOTHING, 1);
    await(s, GIANT_GLARING);
}

static void strike_ember(Scenario *s, int buttons)
{
    const Character *ember = the(s, KIND_GIANT_EMBER);
    put(s, hero(s), x_of(ember) - 60, y_of(ember) - 10);
    hero(s)->facing = 1;
    hero(s)->velocity = vec(0, 0);
    hero_state(s)->stun_ticks = 0;
    hold(s, buttons, 8);
}

static const Character *support(Scenario *s)
{
    return world_find(&game(s)->world, hero(s)->support);
}

static bool stands_on(Scenario *s, Kind kind)
{
    return support(s) && support(s)->kind == (int32_t)kind;
}

static const Character *find_posed(Scenario *s, Kind kind, const char *pose)
{
    for (int i = 0; i < count(s, kind); i++) {
        if (poses(s, nth(s, kind, i), pose)) {
            return nth(s, kind, i);
        }
    }
    return NULL;
}

static void drop_onto(Scenario *s, const Character *part)
{
    put(s, hero(s), x_of(part), fixed_to_px(character_box(part).top) - 8);
    hero(s)->velocity = vec(0, 0);
    HOLD_UNTIL(s, NOTHING, 20, support(s) == part);
}

SCENARIO(the_hero_runs_across_his_floor_unhurt_during_the_entrance)
{
    build_hall(s);
    hold(s, NOTHING, 3);
    HOLD_WHILE(s, RIGHT, FIGHT_ENTRANCE_TICKS, y_of(hero(s)) == FLOOR_PX);
    assert_true(x_of(hero(s)) > 2 * MIDDLE_PX - LEDGE_PX);
    assert_int_equal(s->seen[EVENT_HURT], 0);
}

SCENARIO(his_brow_opens_only_once_his_hand_has_lifted_the_hero)
{
    begin_after(s, 0);
    await(s, GIANT_OFFERING);
    strike_ember(s, ATTACK);
    assert_int_equal(s->seen[EVENT_BLOCK], 1);
    hold(s, NOTHING, 10);
    drop_onto(s, find_posed(s, KIND_GIANT_HAND, "offer"));
    HOLD_UNTIL(s, NOTHING, 60, poses(s, the(s, KIND_GIANT_EMBER), "crack_open"));
    assert_true(stands_on(s, KIND_GIANT_HAND));
    assert_true(y_of(hero(s)) < FLOOR_PX - 3 * CELL_PX);
    strike_ember(s, ATTACK);
    assert_int_equal(wounds(s), 1);
}

SCENARIO(a_slam_can_be_left_once_its_aim_is_fixed_even_from_a_corner)
{
    for (int flees = 0; flees <= 1; flees++) {
        begin_after(s, 0);
        HOLD_UNTIL(s, LEFT, A_ROUND,
                   giant(s)->state == GIANT_WARNING && giant(s)->timer <= GIANT_AIMED_TICKS - 10);
        HOLD_UNTIL(s, flees ? RIGHT : NOTHING, 60, giant(s)->state == GIANT_OFFERING);
        assert_int_equal(s->seen[EVENT_HURT], !flees);
    }
}

SCENARIO(a_sweep_can_be_jumped)
{
    begin_after(s, 1);
    put(s, hero(s), MIDDLE_PX - 1, FLOOR_PX);
    await(s, GIANT_STRIKING);
    hold(s, NOTHING, 4);
    HOLD_UNTIL(s, JUMP, 90, giant(s)->state != GIANT_STRIKING);
    assert_int_equal(s->seen[EVENT_HURT], 0);
}

SCENARIO(the_stump_jams_a_sweep_and_ends_the_round)
{
    begin_after(s, 1);
    hold(s, RIGHT, 10);
    hold(s, PLANT, 2);
    await(s, GIANT_OFFERING);
    assert_int_equal(s->seen[EVENT_ATTACK], 1);
    assert_int_equal(s->seen[EVENT_HURT], 0);
    assert_int_equal(count(s, KIND_STUMP), 0);
}

static bool is_at_inner_end(Scenario *s)
{
    return int_abs(x_of(support(s)) - MIDDLE_PX) - int_abs(x_of(hero(s)) - MIDDLE_PX) > 60;
}

SCENARIO(plain_jumps_climb_every_rib_at_any_moment_of_his_breath)
{
    for (int delay = 0; delay < 200; delay += 25) {
        begin_after(s, 3);
        enemy_set_state(giant(s), GIANT_GLARING, 2 * A_ROUND);
        hold(s, NOTHING, delay + 1);
        for (int i = 0; i < GIANT_RIBS; i++) {
            const Character *rib = nth(s, KIND_GIANT_RIB, i);
            int toward = x_of(rib) < x_of(hero(s)) ? LEFT : RIGHT;
            hold(s, NOTHING, 1);
            HOLD_UNTIL(s, toward, 60, i == 0 || is_at_inner_end(s));
            for (int ticks = 0; support(s) != rib; ticks++) {
                assert_true(ticks < 60);
                int way = x_of(rib) - x_of(hero(s));
                hold(s, JUMP | (int_abs(way) < 70 ? NOTHING : way < 0 ? LEFT : RIGHT), 1);
            }
        }
    }
}

SCENARIO(frost_grows_on_the_ribs_of_the_heros_side_alone)
{
    for (int refuge = 0; refuge <= 1; refuge++) {
        begin_after(s, 3);
        await(s, GIANT_WARNING);
        drop_onto(s, nth(s, KIND_GIANT_RIB, refuge));
        HOLD_WHILE(s, NOTHING, 40, s->seen[EVENT_HURT] == 0);
        await(s, GIANT_GLARING);
        assert_int_equal(s->seen[EVENT_HURT], !refuge);
    }
}

SCENARIO(the_ember_takes_one_blow_or_charm_for_each_opening_and_then_flees_upward)
{
    begin_after(s, 3);
    strike_ember(s, ATTACK);
    assert_int_equal(wounds(s), 3);
    await(s, GIANT_OPEN);
    int before = y_of(the(s, KIND_GIANT_EMBER));
    strike_ember(s, THROW);
    hold(s, NOTHING, 10);
    strike_ember(s, ATTACK);
    assert_int_equal(wounds(s), 4);
    await(s, GIANT_WARNING);
    assert_true(y_of(the(s, KIND_GIANT_EMBER)) < before - 6 * CELL_PX);
}

SCENARIO(between_his_teeth_only_a_slash_reaches_the_ember)
{
    begin_after(s, 6);
    await(s, GIANT_OPEN);
    hold(s, NOTHING, 90);
    strike_ember(s, THROW);
    assert_int_equal(s->seen[EVENT_BLOCK], 1);
    strike_ember(s, ATTACK);
    assert_int_equal(wounds(s), 7);
}

SCENARIO(the_floor_shakes_before_it_falls_and_a_fall_ends_on_a_ledge)
{
    begin_after(s, 5);
    giant(s)->hit_points--;
    put(s, hero(s), MIDDLE_PX, FLOOR_PX);
    HOLD_UNTIL(s, NOTHING, A_ROUND, find_posed(s, KIND_GIANT_BONE, "shake"));
    HOLD_WHILE(s, NOTHING, 90, y_of(hero(s)) == FLOOR_PX);
    HOLD_UNTIL(s, NOTHING, 40, s->seen[EVENT_RETURN] == 1);
    assert_true(grounded(s));
}

SCENARIO(a_whirling_bone_carries_the_hero_and_warns_before_it_drops_it)
{
    for (int round = 0; round < GIANT_ROUNDS; round++) {
        begin_after(s, 6 + round);
        enemy_set_state(giant(s), GIANT_GLARING, 2 * A_ROUND);
        const Character *bone = nth(s, KIND_GIANT_BONE, count(s, KIND_GIANT_BONE) - 1);
        HOLD_UNTIL(s, NOTHING, A_ROUND,
                   poses(s, bone, "front") && int_abs(x_of(bone) - MIDDLE_PX) < 10);
        drop_onto(s, bone);
        HOLD_UNTIL(s, NOTHING, A_ROUND, poses(s, bone, "leave"));
        assert_true(int_abs(x_of(hero(s)) - MIDDLE_PX) > 3 * CELL_PX);
        HOLD_WHILE(s, NOTHING, MIN_WARNING_TICKS, support(s) == bone);
        HOLD_UNTIL(s, NOTHING, 30, support(s) != bone);
    }
}

SCENARIO(once_he_is_beaten_the_floor_is_back_and_the_ember_comes_to_the_hero)
{
    begin_after(s, 8);
    await(s, GIANT_OPEN);
    hold(s, NOTHING, 100);
    strike_ember(s, ATTACK);
    assert_int_equal(fight(s)->state, FIGHT_DEFEAT);
    hold(s, NOTHING, 180);
    assert_true(stands_on(s, KIND_GIANT_BONE));
    Vec way = vec_sub(the(s, KIND_GIANT_EMBER)->position, hero(s)->position);
    assert_true(vec_longer_side(way) < 3 * CELL);
}

SCENARIO(when_he_opens_the_way_all_his_bones_go_with_him)
{
    Placement *placement = build_hall(s);
    set_option(placement, "then", THEN_CONTINUE);
    set_option(placement, "hits", 1);
    HOLD_UNTIL(s, NOTHING, A_ROUND, find_posed(s, KIND_GIANT_HAND, "offer"));
    drop_onto(s, find_posed(s, KIND_GIANT_HAND, "offer"));
    await(s, GIANT_OPEN);
    strike_ember(s, ATTACK);
    HOLD_UNTIL(s, NOTHING, A_ROUND, fight(s)->state == FIGHT_NONE);
    hold(s, NOTHING, 30);
    assert_int_equal(
        count(s, KIND_GIANT_BONE) + count(s, KIND_GIANT_HAND) + count(s, KIND_GIANT_EMBER), 0);
    assert_true(grounded(s));
}

SCENARIO(in_a_cramped_room_he_breaks_no_rule)
{
    const int moves[] = {RIGHT | ATTACK, JUMP | THROW, DOWN | ATTACK, LEFT | PLANT, NOTHING};
    STAGE(s, 6, "X", "X....X", "XP...X", "X");
    place(s, KIND_BONE_GIANT, 3, 2);
    s->start = (Start){.abilities = ABILITY_SLASH | ABILITY_THROW | ABILITY_PLANT,
                       .assists = ASSIST_NO_DAMAGE};
    for (int i = 0; i < 600; i++) {
        hold(s, moves[i % COUNT_OF(moves)], 7);
        giant(s)->hit_points = int_min(giant(s)->hit_points, 9 - i / 200 * GIANT_ROUNDS);
    }
    assert_true(s->seen[EVENT_ATTACK] > 10);
}

static bool has_opening(const BossTest *test)
{
    int32_t state = boss_test_boss(test)->state;
    return state == GIANT_OFFERING || state == GIANT_OPEN;
}

static void expect_an_opening(BossTest *test)
{
    boss_test_random_runs(test, has_opening, A_ROUND);
}

TEST(after_random_buttons_an_opening_comes)
{
    boss_test_each_of(KIND_BONE_GIANT, expect_an_opening);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_runs_across_his_floor_unhurt_during_the_entrance),
        cmocka_unit_test(his_brow_opens_only_once_his_hand_has_lifted_the_hero),
        cmocka_unit_test(a_slam_can_be_left_once_its_aim_is_fixed_even_from_a_corner),
        cmocka_unit_test(a_sweep_can_be_jumped),
        cmocka_unit_test(the_stump_jams_a_sweep_and_ends_the_round),
        cmocka_unit_test(plain_jumps_climb_every_rib_at_any_moment_of_his_breath),
        cmocka_unit_test(frost_grows_on_the_ribs_of_the_heros_side_alone),
        cmocka_unit_test(the_ember_takes_one_blow_or_charm_for_each_opening_and_then_flees_upward),
        cmocka_unit_test(between_his_teeth_only_a_slash_reaches_the_ember),
        cmocka_unit_test(the_floor_shakes_before_it_falls_and_a_fall_ends_on_a_ledge),
        cmocka_unit_test(a_whirling_bone_carries_the_hero_and_warns_before_it_drops_it),
        cmocka_unit_test(once_he_is_beaten_the_floor_is_back_and_the_ember_comes_to_the_hero),
        cmocka_unit_test(when_he_opens_the_way_all_his_bones_go_with_him),
        cmocka_unit_test(in_a_cramped_room_he_breaks_no_rule),
        cmocka_unit_test(after_random_buttons_an_opening_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
