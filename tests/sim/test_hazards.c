/* Falling stones, pendulums, crushers, phantom blocks, and thorns on walls and ceilings. */
#include "scenario.h"

enum { WARNING_TICKS = 20 };

static void allow_all(Scenario *s)
{
    s->stage.abilities = ABILITY_SLASH | ABILITY_THROW | ABILITY_DASH | ABILITY_PLANT;
}

static void wire_to_switch(Scenario *s, Placement *placement)
{
    placement->on = LINKS(s, slot_of(s, KIND_SWITCH));
}

static void stand_on_switch(Scenario *s)
{
    put(s, hero(s), x_of(the(s, KIND_SWITCH)), y_of(the(s, KIND_SWITCH)));
}

static void plant_at(Scenario *s, int x_px, int y_px)
{
    hold(s, PLANT, 1);
    put(s, the(s, KIND_STUMP), x_px, y_px);
}

/* ---- Falling stones ---- */

static Placement *stone_over(Scenario *s, const char *row)
{
    STAGE(s, 24, "X", ".", ".", ".", ".", row, "X");
    allow_all(s);
    return place(s, KIND_FALLING_STONE, 10, 1);
}

SCENARIO(a_stone_warns_and_then_falls_on_a_hero_who_stands_under_it)
{
    stone_over(s, "..........P.");
    HOLD_UNTIL(s, NOTHING, 80, hearts(s) == 2);
    assert_true(s->seen[EVENT_CRACK] == 1 && tick(s) - s->last_tick[EVENT_CRACK] >= WARNING_TICKS);
}

SCENARIO(a_runner_is_past_before_a_stone_lands_and_it_grows_again)
{
    stone_over(s, "P.");
    HOLD_WHILE(s, NOTHING, 60, poses(s, the(s, KIND_FALLING_STONE), "idle"));
    int hung_at = y_of(the(s, KIND_FALLING_STONE));
    HOLD_UNTIL(s, RIGHT, 150, s->seen[EVENT_CRASH]);
    HOLD_UNTIL(s, NOTHING, 181, poses(s, the(s, KIND_FALLING_STONE), "idle"));
    assert_int_equal(y_of(the(s, KIND_FALLING_STONE)), hung_at);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_stone_does_not_see_through_a_floor)
{
    stone_over(s, "..........P.");
    stage_set_tile(&s->stage, (Cell){10, 3}, TILE_PLANK);
    HOLD_WHILE(s, NOTHING, 100, s->seen[EVENT_CRACK] == 0);
}

SCENARIO(a_stone_does_not_fall_from_above_the_view)
{
    STAGE(s, 12, "X", ".", ".", ".", ".", ".", ".", ".", "...P.", "X");
    place(s, KIND_FALLING_STONE, 3, 1);
    HOLD_WHILE(s, NOTHING, 100, s->seen[EVENT_CRACK] == 0);
    HOLD_UNTIL(s, JUMP, 20, s->seen[EVENT_CRACK]);
}

SCENARIO(a_stone_that_a_switch_drops_beats_an_enemy)
{
    Placement *stone = stone_over(s, "P.K......XSX.");
    set_option(stone, "range", 0);
    wire_to_switch(s, stone);
    HOLD_WHILE(s, NOTHING, 100, s->seen[EVENT_CRACK] == 0);
    stand_on_switch(s);
    HOLD_UNTIL(s, NOTHING, 80, count(s, KIND_SPIKY) == 0);
}

SCENARIO(the_stump_is_a_shelter_from_a_stone)
{
    stone_over(s, "..........P.");
    plant_at(s, 504, 190);
    hold(s, NOTHING, 100);
    assert_true(hearts(s) == 3 && count(s, KIND_STUMP) == 1);
}

SCENARIO(a_charm_shakes_a_stone_loose_and_a_slash_breaks_one)
{
    STAGE(s, 24, ".", ".", "P.", "XXX.", ".", ".", ".", "X");
    allow_all(s);
    place(s, KIND_FALLING_STONE, 8, 2);
    hold(s, THROW, 1);
    HOLD_UNTIL(s, NOTHING, 100, poses(s, the(s, KIND_FALLING_STONE), "fall"));

    stone_over(s, "..........P.");
    HOLD_UNTIL(s, NOTHING, 80, y_of(the(s, KIND_FALLING_STONE)) > 140);
    hold(s, UP | ATTACK, 40);
    assert_true(s->seen[EVENT_CRASH] == 1 && hearts(s) == 3);
}

/* ---- Pendulums ---- */

/* At the bottom of its swing it sweeps the floor. */
static Placement *pendulum_over(Scenario *s, const char *row)
{
    STAGE(s, 80, ".", ".", ".", ".", ".", ".", row, "X");
    allow_all(s);
    return place(s, KIND_PENDULUM, 10, 3);
}

SCENARIO(a_pendulum_keeps_its_length_and_its_period)
{
    for (int mode = 0; mode < 2; mode++) {
        set_option(pendulum_over(s, "P."), "mode", mode);
        Vec start = the(s, KIND_PENDULUM)->position;
        int highest = 1000;
        for (int i = 0; i < 180; i++) {
            hold(s, NOTHING, 1);
            int x = x_of(the(s, KIND_PENDULUM)) - 504;
            int y = y_of(the(s, KIND_PENDULUM)) - 192;
            assert_between(x * x + y * y, 142 * 142, 146 * 146);
            highest = int_min(highest, y);
        }
        assert_int_equal(vec_both_sides(vec_sub(the(s, KIND_PENDULUM)->position, start)), 0);
        assert_between(highest + 200, mode ? 55 : 271, mode ? 57 : 273);
    }
}

SCENARIO(a_pendulum_hurts_the_hero_and_beats_an_enemy)
{
    pendulum_over(s, "..........P.");
    HOLD_UNTIL(s, NOTHING, 60, hearts(s) == 2);
    pendulum_over(s, "P........XSX.");
    HOLD_UNTIL(s, NOTHING, 60, count(s, KIND_SPIKY) == 0);
}

SCENARIO(a_pendulum_spares_the_mount_that_the_hero_rides)
{
    STAGE(s, 24, ".", ".", ".", ".", ".", "..........P.", ".........XWX.", "X");
    place(s, KIND_PENDULUM, 10, 3);
    hero(s)->hurt_ticks = HERO_SAFE_TICKS;
    HOLD_UNTIL(s, NOTHING, 20, rides(s, KIND_WALKER));
    HOLD_WHILE(s, NOTHING, 65, rides(s, KIND_WALKER));
    assert_true(x_of(the(s, KIND_PENDULUM)) > 552);
}

SCENARIO(a_pogo_bounces_off_a_pendulum_unhurt)
{
    set_option(pendulum_over(s, "P."), "angle", 0);
    put(s, hero(s), 504, 200);
    HOLD_UNTIL(s, NOTHING, 40, y_of(hero(s)) > 245);
    HOLD_UNTIL(s, DOWN | ATTACK, 10, s->seen[EVENT_POGO]);
    hold(s, NOTHING, 15);
    assert_true(hearts(s) == 3 && y_of(hero(s)) < 230 && count(s, KIND_PENDULUM) == 1);
}

static bool pendulums_agree(Scenario *s, int cells_apart)
{
    return nth(s, KIND_PENDULUM, 1)->position.x - nth(s, KIND_PENDULUM, 0)->position.x ==
           cells_apart * CELL;
}

SCENARIO(a_stump_holds_a_pendulum_which_then_catches_up_with_the_beat)
{
    pendulum_over(s, "P.");
    place(s, KIND_PENDULUM, 18, 3);
    plant_at(s, 552, 336);
    hold(s, NOTHING, 60);
    HOLD_WHILE(s, NOTHING, 200,
               x_of(the(s, KIND_PENDULUM)) <= 504 && the(s, KIND_PENDULUM)->velocity.x == 0);
    hold(s, PLANT, 1);
    HOLD_UNTIL(s, NOTHING, 400, the(s, KIND_PENDULUM)->as.pendulum.lag_ticks == 0);
    HOLD_WHILE(s, NOTHING, 180, pendulums_agree(s, 8));
}

SCENARIO(a_pendulum_is_wound_in_while_off_and_warns_before_it_comes_down)
{
    Placement *pendulum = pendulum_over(s, "P.K.");
    wire_to_switch(s, pendulum);
    HOLD_WHILE(s, NOTHING, 50, y_of(the(s, KIND_PENDULUM)) == 192);
    stand_on_switch(s);
    HOLD_UNTIL(s, NOTHING, 40, y_of(the(s, KIND_PENDULUM)) != 192);
    assert_true(s->seen[EVENT_WARN] == 1 && tick(s) - s->last_tick[EVENT_WARN] >= WARNING_TICKS);
    hold(s, NOTHING, 60);
    HOLD_UNTIL(s, LEFT, 80, y_of(the(s, KIND_PENDULUM)) == 192);
}

SCENARIO(a_pendulums_hub_travels_with_its_parent)
{
    pendulum_over(s, "P.");
    place(s, KIND_PLATFORM, 10, 2);
    set_option(placed(s, KIND_PENDULUM), "angle", 0);
    set_parent(s, placed(s, KIND_PENDULUM), placed(s, KIND_PLATFORM));
    hold(s, NOTHING, 110);
    assert_int_equal(x_of(the(s, KIND_PENDULUM)), 504 + 4 * CELL_PX);
}

/* ---- Crushers ---- */

/* It covers columns 10 and 11, and rows 3 and 4. */
static Placement *crusher_over(Scenario *s, const char *row)
{
    STAGE(s, 24, ".", ".", ".", ".", ".", ".", ".", ".", row, "X");
    allow_all(s);
    return place(s, KIND_CRUSHER, 10, 4);
}

SCENARIO(a_crusher_warns_and_then_crushes_a_hero_who_stays_in_its_lane)
{
    crusher_over(s, "..........P.");
    HOLD_UNTIL(s, NOTHING, 80, outcome(s) == STATE_DEAD);
    assert_true(s->last_tick[EVENT_ATTACK] - s->last_tick[EVENT_WARN] >= WARNING_TICKS);
}

SCENARIO(a_crusher_crushes_an_enemy_when_a_signal_lets_it)
{
    Placement *crusher = crusher_over(s, "P.K......XS.X.");
    set_option(crusher, "every", 150);
    wire_to_switch(s, crusher);
    HOLD_WHILE(s, NOTHING, 200, s->seen[EVENT_WARN] == 0);
    stand_on_switch(s);
    HOLD_UNTIL(s, NOTHING, 200, count(s, KIND_SPIKY) == 0);
}

SCENARIO(a_stump_props_a_crusher_and_saves_a_hero_beside_it)
{
    crusher_over(s, "..........P.");
    hold(s, PLANT, 1);
    HOLD_WHILE(s, NOTHING, 200, hearts(s) == 3);
    hold(s, LEFT, 12);
    HOLD_UNTIL(s, NOTHING, 200, y_of(the(s, KIND_CRUSHER)) == 8 * CELL_PX);
    HOLD_WHILE(s, NOTHING, 300, y_of(the(s, KIND_CRUSHER)) == 8 * CELL_PX);
}

SCENARIO(a_crushers_rider_sets_it_off_and_stands_on_every_tick_there_and_back)
{
    for (int toward = 0; toward < 4; toward++) {
        Placement *crusher = crusher_over(s, "P.");
        set_option(crusher, "toward", toward);
        set_option(crusher, "range", 3);
        placed(s, KIND_PLAYER)->cell = (Cell){10, 2};
        hold(s, DOWN, 1);
        HOLD_WHILE(s, NOTHING, 160,
                   rides(s, KIND_CRUSHER) && x_of(the(s, KIND_CRUSHER)) - x_of(hero(s)) == 24);
        assert_true(s->seen[EVENT_CRASH] == 1 && hearts(s) == 3);
    }
}

SCENARIO(a_crusher_that_draws_back_neither_crushes_its_rider_nor_pins_it_for_good)
{
    STAGE(s, 8, "X", ".", ".", ".", ".", ".", ".", "..P.", "X");
    place(s, KIND_CRUSHER, 4, 2);
    put(s, hero(s), 160, 384);
    HOLD_UNTIL(s, NOTHING, 80, s->seen[EVENT_CRASH]);
    put(s, hero(s), 240, 288);
    HOLD_UNTIL(s, NOTHING, 200, y_of(hero(s)) == CELL_PX + 84);
    HOLD_UNTIL(s, NOTHING, 120, y_of(hero(s)) == 288);
    assert_int_equal(hearts(s), 3);
}

/* ---- Phantom blocks ---- */

static bool is_solid(Scenario *s, int index)
{
    return nth(s, KIND_PHANTOM_BLOCK, index)->body & BODY_SOLID;
}

static void expect_warning_before_it_goes(Scenario *s)
{
    HOLD_UNTIL(s, NOTHING, 200, poses(s, the(s, KIND_PHANTOM_BLOCK), "going"));
    HOLD_WHILE(s, NOTHING, WARNING_TICKS, is_solid(s, 0));
    HOLD_UNTIL(s, NOTHING, 20, !is_solid(s, 0));
}

SCENARIO(a_block_on_a_beat_warns_drops_its_rider_and_comes_back)
{
    STAGE(s, 8, ".", "...P.", ".", ".", ".", "X");
    place(s, KIND_PHANTOM_BLOCK, 3, 2);
    expect_warning_before_it_goes(s);
    assert_int_equal(tick(s), 126);
    HOLD_UNTIL(s, NOTHING, 40, grounded(s));
    HOLD_UNTIL(s, NOTHING, 60, is_solid(s, 0));
    assert_int_equal(tick(s), 180);
}

SCENARIO(two_blocks_half_a_cycle_apart_are_never_both_gone)
{
    STAGE(s, 8, ".", ".", "P.", "X");
    place(s, KIND_PHANTOM_BLOCK, 3, 1);
    set_option(place(s, KIND_PHANTOM_BLOCK, 5, 1), "phase", 50);
    HOLD_WHILE(s, NOTHING, 600, is_solid(s, 0) || is_solid(s, 1));
    assert_true(s->seen[EVENT_POP] >= 6);
}

SCENARIO(a_block_on_a_signal_waits_until_its_whole_area_is_clear_and_warns_before_it_goes)
{
    STAGE(s, 12, ".", ".", ".", "P...K.", "X");
    set_option(placed(s, KIND_SWITCH), "stay", 60);
    Placement *block = place(s, KIND_PHANTOM_BLOCK, 4, 2);
    set_option(block, "width", 3);
    set_option(block, "height", 2);
    wire_to_switch(s, block);
    assert_false(is_solid(s, 0));
    stand_on_switch(s);
    HOLD_WHILE(s, NOTHING, 100, !is_solid(s, 0));
    HOLD_UNTIL(s, LEFT, 20, is_solid(s, 0));
    expect_warning_before_it_goes(s);
}

SCENARIO(a_retry_never_puts_an_enemy_back_inside_a_block_that_has_come_since)
{
    STAGE(s, 30, ".", ".", ".", "P.L......W.", "X");
    Placement *block = place(s, KIND_PHANTOM_BLOCK, 9, 3);
    block->on = LINKS(s, slot_of(s, KIND_LANTERN));
    HOLD_UNTIL(s, RIGHT, 60, is_solid(s, 0));
    hold(s, RETRY, 1);
    assert_false(is_solid(s, 0));
    HOLD_UNTIL(s, NOTHING, 40, is_solid(s, 0));
}

SCENARIO(things_on_a_beat_are_in_step_however_long_they_have_slept)
{
    pendulum_over(s, "P.");
    place(s, KIND_PENDULUM, 40, 3);
    place(s, KIND_PHANTOM_BLOCK, 12, 0);
    place(s, KIND_PHANTOM_BLOCK, 40, 0);
    set_option(place(s, KIND_CRUSHER, 15, 2), "every", 200);
    set_option(place(s, KIND_CRUSHER, 35, 2), "every", 200);
    hold(s, NOTHING, 333);
    assert_false(pendulums_agree(s, 30));
    put(s, hero(s), 25 * CELL_PX, 336);
    hold(s, NOTHING, 70);
    HOLD_WHILE(s, NOTHING, 400,
               pendulums_agree(s, 30) && is_solid(s, 0) == is_solid(s, 1) &&
                   y_of(nth(s, KIND_CRUSHER, 0)) == y_of(nth(s, KIND_CRUSHER, 1)));
}

SCENARIO(the_beat_starts_again_at_a_retry_and_stands_still_in_a_stage_with_no_use_for_it)
{
    pendulum_over(s, "P.");
    hold(s, NOTHING, 37);
    int x = x_of(the(s, KIND_PENDULUM));
    hold(s, RETRY, 1);
    hold(s, NOTHING, 37);
    assert_int_equal(x_of(the(s, KIND_PENDULUM)), x);

    STAGE(s, 8, ".", "P.", "X");
    hold(s, NOTHING, 10);
    assert_int_equal(game(s)->world.run.beat_ticks, 0);
}

/* ---- Thorns ---- */

SCENARIO(thorns_on_a_wall_hurt_in_the_half_by_the_wall_and_put_the_hero_back_clear_of_them)
{
    for (int way = -1; way <= 1; way += 2) {
        STAGE(s, 9, "X}.....{X", "X}..P..{X", "X");
        HOLD_UNTIL(s, way < 0 ? LEFT : RIGHT, 60, hearts(s) == 2);
        assert_int_equal(outcome(s), STATE_PLAYING);
        assert_int_equal(x_of(hero(s)), 216 + way * 2 * CELL_PX);
        put(s, hero(s), 216 + way * (3 * CELL_PX - 16), 96);
        HOLD_WHILE(s, NOTHING, 100, s->seen[EVENT_RETURN] == 1);
    }
}

SCENARIO(thorns_on_a_ceiling_hurt_a_jump_and_not_a_walk)
{
    STAGE(s, 9, "X", "_", ".", "P.", "X");
    HOLD_WHILE(s, RIGHT, 30, hearts(s) == 3);
    HOLD_UNTIL(s, JUMP, 20, hearts(s) == 2);
}

TEST(a_mirror_turns_only_the_thorns_of_walls)
{
    assert_int_equal(tile_mirrored(TILE_THORNS_LEFT), TILE_THORNS_RIGHT);
    assert_int_equal(tile_mirrored(TILE_THORNS_RIGHT), TILE_THORNS_LEFT);
    assert_int_equal(tile_mirrored(TILE_THORNS_DOWN), TILE_THORNS_DOWN);
    assert_int_equal(tile_mirrored(TILE_THORNS), TILE_THORNS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stone_warns_and_then_falls_on_a_hero_who_stands_under_it),
        cmocka_unit_test(a_runner_is_past_before_a_stone_lands_and_it_grows_again),
        cmocka_unit_test(a_stone_does_not_see_through_a_floor),
        cmocka_unit_test(a_stone_does_not_fall_from_above_the_view),
        cmocka_unit_test(a_stone_that_a_switch_drops_beats_an_enemy),
        cmocka_unit_test(the_stump_is_a_shelter_from_a_stone),
        cmocka_unit_test(a_charm_shakes_a_stone_loose_and_a_slash_breaks_one),
        cmocka_unit_test(a_pendulum_keeps_its_length_and_its_period),
        cmocka_unit_test(a_pendulum_hurts_the_hero_and_beats_an_enemy),
        cmocka_unit_test(a_pendulum_spares_the_mount_that_the_hero_rides),
        cmocka_unit_test(a_pogo_bounces_off_a_pendulum_unhurt),
        cmocka_unit_test(a_stump_holds_a_pendulum_which_then_catches_up_with_the_beat),
        cmocka_unit_test(a_pendulum_is_wound_in_while_off_and_warns_before_it_comes_down),
        cmocka_unit_test(a_pendulums_hub_travels_with_its_parent),
        cmocka_unit_test(a_crusher_warns_and_then_crushes_a_hero_who_stays_in_its_lane),
        cmocka_unit_test(a_crusher_crushes_an_enemy_when_a_signal_lets_it),
        cmocka_unit_test(a_stump_props_a_crusher_and_saves_a_hero_beside_it),
        cmocka_unit_test(a_crushers_rider_sets_it_off_and_stands_on_every_tick_there_and_back),
        cmocka_unit_test(a_crusher_that_draws_back_neither_crushes_its_rider_nor_pins_it_for_good),
        cmocka_unit_test(a_block_on_a_beat_warns_drops_its_rider_and_comes_back),
        cmocka_unit_test(two_blocks_half_a_cycle_apart_are_never_both_gone),
        cmocka_unit_test(
            a_block_on_a_signal_waits_until_its_whole_area_is_clear_and_warns_before_it_goes),
        cmocka_unit_test(a_retry_never_puts_an_enemy_back_inside_a_block_that_has_come_since),
        cmocka_unit_test(things_on_a_beat_are_in_step_however_long_they_have_slept),
        cmocka_unit_test(
            the_beat_starts_again_at_a_retry_and_stands_still_in_a_stage_with_no_use_for_it),
        cmocka_unit_test(
            thorns_on_a_wall_hurt_in_the_half_by_the_wall_and_put_the_hero_back_clear_of_them),
        cmocka_unit_test(thorns_on_a_ceiling_hurt_a_jump_and_not_a_walk),
        cmocka_unit_test(a_mirror_turns_only_the_thorns_of_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
