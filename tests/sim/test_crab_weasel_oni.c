/* The crab, the weasel and the oni, each as a threat, as a ride and under the reins. */
#include "scenario.h"

#include "wild.h"

#include <kodama/sim/hazards.h>

/* Wins the enemy and seats the hero on it. */
static Character *mount(Scenario *s, Kind kind)
{
    Character *enemy = won(s, the(s, kind));
    enemy->facing = 1;
    put(s, hero(s), x_of(enemy), fixed_to_px(character_box(enemy).top));
    HOLD_UNTIL(s, NOTHING, 20, rides(s, kind));
    return enemy;
}

static void pogo_on(Scenario *s, const Character *enemy)
{
    put(s, hero(s), x_of(enemy), fixed_to_px(character_box(enemy).top) - 30);
    hold(s, DOWN | ATTACK, 1);
}

#define RIDE_UNTIL(s, kind, buttons, limit, condition)                 \
    do {                                                               \
        HOLD_UNTIL(s, buttons, limit, !rides(s, kind) || (condition)); \
        assert_true(rides(s, kind) && hearts(s) == 3);                 \
    } while (0)

/* ---- The crab ---- */

SCENARIO(a_crab_blocks_slashes_and_charms_from_the_front_only)
{
    for (int i = 0; i < 4; i++) {
        bool from_front = i < 2;
        STAGE(s, 20, ".", "..P.", "X");
        place(s, KIND_CRAB, 4, 1)->facing = from_front ? -1 : 1;
        put(s, hero(s), 140, 96);
        hold(s, i % 2 ? THROW : ATTACK, 12);
        assert_int_equal(s->seen[EVENT_BLOCK], from_front);
        assert_int_equal(wild_is_tame(the(s, KIND_CRAB)), !from_front);
    }
}

SCENARIO(a_crab_soon_turns_on_a_hero_behind_it)
{
    STAGE(s, 20, ".", "..P.", "X");
    place(s, KIND_CRAB, 6, 1)->facing = 1;
    HOLD_WHILE(s, NOTHING, 15, the(s, KIND_CRAB)->facing == 1);
    HOLD_UNTIL(s, NOTHING, 2, the(s, KIND_CRAB)->facing == -1);
}

SCENARIO(a_pogo_flips_a_crab_and_the_hero_comes_down_on_it)
{
    STAGE(s, 20, ".", ".", ".", ".", "P.", "X");
    place(s, KIND_CRAB, 10, 4);
    pogo_on(s, the(s, KIND_CRAB));
    assert_int_equal(s->seen[EVENT_TAME], 1);
    HOLD_UNTIL(s, NOTHING, 60, rides(s, KIND_CRAB));
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_crab_snaps_the_mount_from_under_a_rider)
{
    STAGE(s, 20, ".", "..P.", "..W.", "X");
    placed(s, KIND_WALKER)->facing = 1;
    place(s, KIND_CRAB, 8, 2);
    HOLD_UNTIL(s, DOWN | RIGHT, 120, count(s, KIND_WALKER) == 0);
    assert_true(s->seen[EVENT_ATTACK] == 1 && hearts(s) == 3);
}

SCENARIO(a_flipped_crab_lies_still_on_a_slope_until_it_is_ridden)
{
    STAGE(s, 20, "P.", "X.", "X.", "XXX\\.", "XXXX\\.", "XXXXX\\.", "X");
    place(s, KIND_CRAB, 4, 2);
    const Character *crab = won(s, the(s, KIND_CRAB));
    int x = x_of(crab);
    HOLD_WHILE(s, NOTHING, 60, x_of(crab) == x);
    mount(s, KIND_CRAB);
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 60, x_of(crab) > x + 96);
}

/* A hill five cells high with a crab at its top, and this floor at its foot. */
static const Character *sled_down(Scenario *s, const char *level, const char *floor)
{
    STAGE(s, 90, ".", ".", "P.", "XXXX\\.", "XXXXX\\.", "XXXXXX\\.", "XXXXXXX\\.", level, floor);
    place(s, KIND_CRAB, 3, 2);
    const Character *crab = mount(s, KIND_CRAB);
    RIDE_UNTIL(s, KIND_CRAB, DOWN | RIGHT, 90, y_of(crab) == 8 * 48);
    return crab;
}

SCENARIO(a_sled_gains_speed_downhill_keeps_it_on_ice_and_loses_it_on_rock)
{
    const Character *crab = sled_down(s, "XXXXXXXX\\.", "I");
    HOLD_WHILE(s, NOTHING, 200, crab->velocity.x == PX(14) && rides(s, KIND_CRAB));
    crab = sled_down(s, "XXXXXXXX\\.", "X");
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 200, crab->velocity.x == 0);
    assert_between(x_of(crab), 28 * 48, 34 * 48);
}

SCENARIO(a_sled_flies_off_a_ramp_with_its_rider)
{
    const Character *crab = sled_down(s, "XXXXXXXX\\......./.", "I");
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 60, crab->footing == FOOTING_AIR);
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 60, crab->velocity.y >= 0);
    assert_true(y_of(crab) < 5 * 48);
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 60, crab->footing == FOOTING_GROUND);
    assert_between(x_of(crab), 27 * 48, 30 * 48);
}

SCENARIO(a_sled_bowls_enemies_over_and_rebounds_from_a_wall)
{
    const Character *crab = sled_down(s, "XXXXXXXX\\.....S.S.A......X", "I");
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 120, s->seen[EVENT_CRASH] == 1);
    assert_int_equal(count(s, KIND_SPIKY) + count(s, KIND_SPITTER), 0);
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 2, crab->velocity.x == -PX(7));
}

SCENARIO(a_rider_who_overhangs_a_fast_sled_is_not_hurt_by_what_it_bowls_over)
{
    const Character *crab = sled_down(s, "XXXXXXXX\\.....S.S.", "I");
    RIDE_UNTIL(s, KIND_CRAB, RIGHT, 12, x_of(hero(s)) > x_of(crab) + 20);
    RIDE_UNTIL(s, KIND_CRAB, NOTHING, 60, count(s, KIND_SPIKY) == 0);
}

SCENARIO(a_reined_sled_paddles_up_a_hill_and_keeps_under_a_leaping_rider)
{
    const Character *crab = sled_down(s, "XXXXXXXX\\.", "X");
    hold(s, DOWN | JUMP, 1);
    leap(s, JUMP);
    RIDE_UNTIL(s, KIND_CRAB, DOWN | LEFT, 600, y_of(crab) == 3 * 48);
}

SCENARIO(a_sleds_spin_hops_a_step_cuts_blocks_and_strikes_both_sides)
{
    STAGE(s, 30, ".", ".", ".", "P.", "............BX", "X");
    place(s, KIND_CRAB, 10, 4);
    place(s, KIND_HOPPER, 8, 4);
    const Character *crab = mount(s, KIND_CRAB);
    put(s, the(s, KIND_HOPPER), x_of(crab) - 60, y_of(crab));
    RIDE_UNTIL(s, KIND_CRAB, DOWN | RIGHT | ATTACK, 10, count(s, KIND_HOPPER) == 0);
    hold(s, DOWN | RIGHT, 60);
    hold(s, DOWN | RIGHT | ATTACK, 10);
    hold(s, DOWN | RIGHT, 50);
    RIDE_UNTIL(s, KIND_CRAB, DOWN | RIGHT | ATTACK, 60, x_of(crab) > 14 * 48);
    assert_int_equal(tile_at(s, 12, 4), TILE_AIR);
}

SCENARIO(a_slash_sends_an_empty_sled_through_the_enemies_ahead)
{
    STAGE(s, 30, ".", "..P.......S.", "X");
    place(s, KIND_CRAB, 4, 1);
    won(s, the(s, KIND_CRAB));
    hold(s, RIGHT, WILD_SPARED_TICKS);
    HOLD_UNTIL(s, ATTACK, 60, count(s, KIND_SPIKY) == 0);
    assert_int_equal(count(s, KIND_CRAB), 1);
}

/* ---- The weasel ---- */

SCENARIO(a_weasel_parries_until_it_has_whirled_past_and_is_won_in_its_pause)
{
    STAGE(s, 30, ".", ".", ".", ".", "..........P.", "X");
    place(s, KIND_WEASEL, 15, 4);
    const Character *weasel = the(s, KIND_WEASEL);
    HOLD_UNTIL(s, THROW, 60, s->seen[EVENT_ATTACK] == 1);
    assert_true(s->seen[EVENT_BLOCK] == 1 && !wild_is_tame(weasel));
    leap(s, JUMP);
    assert_true(poses(s, weasel, "pant") && x_of(weasel) < x_of(hero(s)));
    HOLD_UNTIL(s, LEFT, 40, x_of(hero(s)) - x_of(weasel) < 90);
    HOLD_UNTIL(s, ATTACK, 10, wild_is_tame(weasel));
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_weasel_outruns_a_spurred_boar_and_cuts_it)
{
    STAGE(s, 80, ".", "......P.", "......R.", "X");
    placed(s, KIND_CHARGER)->facing = 1;
    place(s, KIND_WEASEL, 2, 2);
    HOLD_UNTIL(s, DOWN | RIGHT, 150, the(s, KIND_CHARGER)->hit_points == 2);
    assert_true(poses(s, the(s, KIND_WEASEL), "pant"));
}

SCENARIO(a_whirl_ends_at_a_ledge_at_the_stump_and_at_a_crabs_claw)
{
    STAGE(s, 20, ".", "....P.", "XXXXX..X");
    place(s, KIND_WEASEL, 10, 1);
    HOLD_UNTIL(s, NOTHING, 60, poses(s, the(s, KIND_WEASEL), "pant"));
    HOLD_WHILE(s, NOTHING, 300, y_of(the(s, KIND_WEASEL)) == 96);

    STAGE(s, 20, ".", "....P.", "X");
    place(s, KIND_WEASEL, 10, 1);
    HOLD_UNTIL(s, PLANT, 60, poses(s, the(s, KIND_WEASEL), "pant"));
    assert_int_equal(hearts(s), 3);

    STAGE(s, 20, ".", "....P.", "X");
    place(s, KIND_WEASEL, 10, 1);
    place(s, KIND_CRAB, 8, 1);
    HOLD_UNTIL(s, NOTHING, 40, poses(s, the(s, KIND_WEASEL), "whirl"));
    the(s, KIND_CRAB)->facing = 1;
    the(s, KIND_CRAB)->state = 0;
    HOLD_UNTIL(s, NOTHING, 15, poses(s, the(s, KIND_WEASEL), "pant"));
    assert_true(s->seen[EVENT_BLOCK] == 1 && !wild_is_tame(the(s, KIND_CRAB)));
}

SCENARIO(a_weasel_whirls_across_water_at_a_hero_on_the_far_bank)
{
    STAGE(s, 20, ".", "....P.", "XXXXX~~~~X", "X");
    place(s, KIND_WEASEL, 10, 1);
    HOLD_UNTIL(s, NOTHING, 60, hearts(s) == 2);
}

SCENARIO(a_ridden_weasel_runs_at_6_or_at_12_and_water_does_not_slow_it)
{
    STAGE(s, 60, ".", ".", "P.", "XXXXXXXXXX~~~~~~~~~~~~~~~~~~~~X", "X");
    place(s, KIND_WEASEL, 3, 2);
    const Character *weasel = mount(s, KIND_WEASEL);
    hold(s, NOTHING, 20);
    assert_int_equal(weasel->velocity.x, PX(6));
    hold(s, DOWN, 10);
    HOLD_WHILE(s, DOWN, 120, weasel->velocity.x == PX(12) && y_of(weasel) == 144);
    assert_true(rides(s, KIND_WEASEL) && x_of(weasel) > 32 * 48 && s->seen[EVENT_SPLASH] == 1);
}

/* How many cells a weasel flies from a ramp, with attack pressed this often on the way. */
static int weasel_flight(Scenario *s, int cuts)
{
    STAGE(s, 60, ".", ".", ".", ".", ".", ".", "P........./.", "X");
    place(s, KIND_WEASEL, 3, 6);
    const Character *weasel = mount(s, KIND_WEASEL);
    RIDE_UNTIL(s, KIND_WEASEL, DOWN, 60, weasel->footing == FOOTING_AIR);
    int start = x_of(weasel);
    RIDE_UNTIL(s, KIND_WEASEL, DOWN, 60, weasel->velocity.y >= 0);
    while (weasel->footing == FOOTING_AIR) {
        bool cuts_now = weasel->attack_ticks == 0 && cuts-- > 0;
        hold(s, cuts_now ? DOWN | ATTACK : DOWN, 1);
    }
    assert_true(rides(s, KIND_WEASEL));
    return (x_of(weasel) - start) / 48;
}

SCENARIO(a_weasel_flies_off_a_ramp_and_darts_on_once_in_a_flight)
{
    assert_int_equal(weasel_flight(s, 0), 9);
    assert_int_equal(weasel_flight(s, 1), 13);
    assert_int_equal(weasel_flight(s, 2), 13);
}

/* Whether the ride lands beyond a gap after a ramp 2 cells high, level with the ramp's foot. */
static bool clears_gap(Scenario *s, Kind kind, int gap, int buttons_aloft)
{
    STAGE(s, 60, ".", ".", "P.", "XXXX\\.", "XXXXX\\.", "XXXXXX\\.", "XXXXXXX\\......../.",
          "XXXXXXXX\\....../X.", "IIIIIIIIIIIIIIIII.");
    for (int x = 17 + gap; x < 60; x++) {
        stage_set_tile(&s->stage, (Cell){x, 8}, TILE_SOLID);
    }
    place(s, kind, 2, 2);
    const Character *ride = mount(s, kind);
    RIDE_UNTIL(s, kind, DOWN, 200, x_of(ride) > 18 * 48 && ride->velocity.y >= 0);
    HOLD_UNTIL(s, DOWN | buttons_aloft, 90, ride->footing != FOOTING_AIR || y_of(ride) > 9 * 48);
    return ride->footing != FOOTING_AIR;
}

SCENARIO(the_gaps_that_the_manual_gives_for_a_ramp_are_the_widest)
{
    assert_true(clears_gap(s, KIND_CRAB, 10, NOTHING) && !clears_gap(s, KIND_CRAB, 11, NOTHING));
    assert_true(clears_gap(s, KIND_WEASEL, 10, NOTHING) &&
                !clears_gap(s, KIND_WEASEL, 11, NOTHING));
    assert_true(clears_gap(s, KIND_WEASEL, 14, ATTACK) && !clears_gap(s, KIND_WEASEL, 15, ATTACK));
}

SCENARIO(a_weasels_cut_goes_through_blocks_and_enemies)
{
    STAGE(s, 30, ".", "......B.", "......B.", "P.....B.S.", "X");
    place(s, KIND_WEASEL, 4, 3);
    mount(s, KIND_WEASEL);
    RIDE_UNTIL(s, KIND_WEASEL, DOWN | ATTACK, 30, count(s, KIND_SPIKY) == 0);
    assert_true(s->seen[EVENT_BREAK] == 3 && s->seen[EVENT_CRASH] == 0);
}

/* ---- The oni ---- */

static const Character *face_oni(Scenario *s)
{
    STAGE(s, 30, ".", ".", ".", ".", ".", ".", ".", "..............P.", "X");
    place(s, KIND_ONI, 19, 7);
    return the(s, KIND_ONI);
}

SCENARIO(an_onis_club_misses_a_hero_who_steps_back_and_smashes_the_stump)
{
    const Character *oni = face_oni(s);
    HOLD_UNTIL(s, NOTHING, 100, poses(s, oni, "raise"));
    hold(s, PLANT, 1);
    hold(s, LEFT, 6);
    HOLD_UNTIL(s, NOTHING, 60, poses(s, oni, "stuck"));
    assert_true(hearts(s) == 3 && s->seen[EVENT_PLANT] == 1 && count(s, KIND_STUMP) == 0);
}

SCENARIO(an_oni_shrugs_off_blows_while_it_attacks_so_a_flurry_loses)
{
    const Character *oni = face_oni(s);
    HOLD_UNTIL(s, NOTHING, 100, poses(s, oni, "raise"));
    hold(s, RIGHT, 10);
    HOLD_UNTIL(s, tick(s) % 2 ? ATTACK : NOTHING, 80, hearts(s) == 2);
    assert_true(oni->hit_points == 3 && s->seen[EVENT_BLOCK] > 0);
}

SCENARIO(an_oni_answers_a_blow_with_a_leap_whose_quake_hurts_only_on_the_ground)
{
    for (int jumps = 0; jumps <= 1; jumps++) {
        const Character *oni = face_oni(s);
        HOLD_UNTIL(s, THROW, 30, oni->hit_points == 2);
        HOLD_UNTIL(s, NOTHING, 40, poses(s, oni, "leap"));
        assert_true(tick(s) - s->last_tick[EVENT_WARN] >= MIN_WARNING_TICKS);
        hold(s, NOTHING, 15);
        HOLD_UNTIL(s, jumps ? JUMP : NOTHING, 30, poses(s, oni, "quake"));
        assert_int_equal(hearts(s), jumps ? 3 : 2);
    }
}

SCENARIO(a_hero_can_run_up_against_an_oni_whose_club_is_stuck_and_strike_it_unhurt)
{
    const Character *oni = face_oni(s);
    HOLD_UNTIL(s, NOTHING, 100, poses(s, oni, "raise"));
    hold(s, LEFT, 10);
    HOLD_UNTIL(s, NOTHING, 60, poses(s, oni, "stuck"));
    hold(s, RIGHT, 40);
    HOLD_UNTIL(s, RIGHT | ATTACK, 10, oni->hit_points == 2);
    HOLD_UNTIL(s, RIGHT, 40, poses(s, oni, "leap"));
    assert_int_equal(hearts(s), 3);
}

SCENARIO(an_oni_lands_where_it_has_shown_that_it_will)
{
    const Character *oni = face_oni(s);
    const World *world = &game(s)->world;
    int32_t slot = (int32_t)(oni - world->characters);
    Box crouching, leaping;
    assert_false(oni_landing(world, &s->stage, slot, &crouching));
    HOLD_UNTIL(s, THROW, 30, oni->hit_points == 2);
    assert_true(oni_landing(world, &s->stage, slot, &crouching));
    HOLD_UNTIL(s, NOTHING, 40, poses(s, oni, "leap"));
    hold(s, LEFT, 16);
    assert_true(oni_landing(world, &s->stage, slot, &leaping));
    HOLD_UNTIL(s, LEFT, 30, poses(s, oni, "quake"));
    assert_true(int_abs(box_centre(crouching).x - oni->position.x) <= PX(8));
    assert_true(int_abs(box_centre(leaping).x - oni->position.x) <= PX(8));
    assert_int_equal(leaping.bottom, oni->position.y);
}

SCENARIO(an_onis_quake_flips_a_crab_and_it_never_leaps_off_its_ledge)
{
    STAGE(s, 30, ".", ".", ".", ".", "..........P.", "XXXXXXXXXXXX..X");
    place(s, KIND_ONI, 16, 4);
    place(s, KIND_CRAB, 18, 4);
    const Character *oni = the(s, KIND_ONI);
    HOLD_UNTIL(s, NOTHING, 300, poses(s, oni, "quake"));
    assert_true(y_of(oni) <= 5 * 48 && x_of(oni) >= 14 * 48);
    assert_true(wild_is_tame(the(s, KIND_CRAB)));
}

SCENARIO(an_oni_stops_a_charging_boar_dead_and_then_strikes_it)
{
    STAGE(s, 30, ".", ".", ".", ".", "..P.", "..R.", "X");
    placed(s, KIND_CHARGER)->facing = 1;
    place(s, KIND_ONI, 12, 5)->facing = 1;
    const Character *oni = the(s, KIND_ONI);
    HOLD_UNTIL(s, DOWN | RIGHT, 120, poses(s, the(s, KIND_CHARGER), "stunned"));
    assert_true(!wild_is_tame(oni) && oni->hit_points >= 2);
    HOLD_UNTIL(s, NOTHING, 120, the(s, KIND_CHARGER)->hit_points == 2);
}

SCENARIO(three_blows_seat_an_oni_where_a_plain_jump_mounts_it_and_then_it_stands_up)
{
    const Character *oni = face_oni(s);
    s->game->world.run.assists = ASSIST_NO_DAMAGE;
    for (int blow = 1; blow <= 3; blow++) {
        HOLD_UNTIL(s, NOTHING, 200, poses(s, oni, "stand") || poses(s, oni, "walk"));
        assert_int_equal(character_resistance(oni), 4 - blow);
        hero_state(s)->stun_ticks = 0;
        pogo_on(s, oni);
        hold(s, NOTHING, 20);
        put(s, hero(s), x_of(oni) - 300, y_of(oni));
    }
    assert_true(wild_is_tame(oni));
    HOLD_UNTIL(s, RIGHT, 90, grounded(s) && x_of(oni) - x_of(hero(s)) < 60);
    hold(s, RIGHT | JUMP, 14);
    HOLD_UNTIL(s, NOTHING, 40, rides(s, KIND_ONI));
    RIDE_UNTIL(s, KIND_ONI, NOTHING, 10, y_of(oni) - y_of(hero(s)) == 144);
}

SCENARIO(a_ridden_oni_walks_through_blocks_slabs_and_enemies_and_stoops_under_a_roof)
{
    STAGE(s, 30, "......B.]......XXX.", "......B.]......XXX.", "......B.].", "......B.].",
          "......B.].", "P.....B.]...S.", "X");
    place(s, KIND_ONI, 3, 5);
    const Character *oni = mount(s, KIND_ONI);
    RIDE_UNTIL(s, KIND_ONI, DOWN | RIGHT, 200, x_of(oni) > 16 * 48);
    assert_true(poses(s, oni, "stoop") && count(s, KIND_SPIKY) == 0);
    RIDE_UNTIL(s, KIND_ONI, DOWN | RIGHT, 60, oni->size.y == 3 * CELL);
}

SCENARIO(a_stamp_goes_through_every_floor_that_breaks_and_strikes_what_is_below)
{
    for (int seat = -30; seat <= 30; seat += 30) {
        STAGE(s, 20, ".", ".", ".", ".", ".", ".", "P.", "XXXXX]]]X", "XXXXX...X", "XXXXXBBBX", ".",
              ".", ".", ".", ".", "X");
        place(s, KIND_ONI, 6, 6);
        place(s, KIND_SPITTER, 6, 14);
        const Character *oni = mount(s, KIND_ONI);
        put(s, hero(s), x_of(oni) + seat, y_of(hero(s)));
        hold(s, DOWN, 10);
        RIDE_UNTIL(s, KIND_ONI, DOWN | ATTACK, 90, s->seen[EVENT_CRASH] == 1);
        assert_true(s->seen[EVENT_BREAK] == 6 && y_of(oni) >= 14 * 48);
        assert_true(count(s, KIND_SPITTER) == 0 || the(s, KIND_SPITTER)->hit_points < 3);
    }
}

SCENARIO(an_onis_hop_takes_it_up_a_step)
{
    STAGE(s, 20, ".", ".", ".", ".", ".", ".", ".", "P.....X", "X");
    place(s, KIND_ONI, 3, 7);
    const Character *oni = mount(s, KIND_ONI);
    hold(s, DOWN | RIGHT, 40);
    RIDE_UNTIL(s, KIND_ONI, DOWN | RIGHT | ATTACK, 60, x_of(oni) > 7 * 48);
}

SCENARIO(a_slab_that_was_broken_before_a_lantern_stays_broken_after_a_retry)
{
    STAGE(s, 20, ".", ".", ".", ".", ".", "P.....]...L.", "X");
    place(s, KIND_ONI, 3, 5);
    const Character *oni = mount(s, KIND_ONI);
    RIDE_UNTIL(s, KIND_ONI, DOWN | RIGHT, 120, x_of(oni) > 11 * 48);
    hold(s, RETRY, 1);
    assert_true(s->seen[EVENT_LANTERN] == 1 && tile_at(s, 6, 5) == TILE_AIR);
}

SCENARIO(a_slab_stands_up_to_a_pogo_a_boar_and_a_wild_oni)
{
    STAGE(s, 20, ".", ".", ".", ".", "..P...].......R.", "]");
    place(s, KIND_ONI, 9, 4);
    hold(s, JUMP, 4);
    hold(s, DOWN | ATTACK, 10);
    put(s, hero(s), 7 * 48 + 20, 240);
    s->game->world.run.assists = ASSIST_NO_DAMAGE;
    HOLD_WHILE(s, NOTHING, 600, s->seen[EVENT_BREAK] == 0);
    assert_true(s->seen[EVENT_CRASH] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crab_blocks_slashes_and_charms_from_the_front_only),
        cmocka_unit_test(a_crab_soon_turns_on_a_hero_behind_it),
        cmocka_unit_test(a_pogo_flips_a_crab_and_the_hero_comes_down_on_it),
        cmocka_unit_test(a_crab_snaps_the_mount_from_under_a_rider),
        cmocka_unit_test(a_flipped_crab_lies_still_on_a_slope_until_it_is_ridden),
        cmocka_unit_test(a_sled_gains_speed_downhill_keeps_it_on_ice_and_loses_it_on_rock),
        cmocka_unit_test(a_sled_flies_off_a_ramp_with_its_rider),
        cmocka_unit_test(a_sled_bowls_enemies_over_and_rebounds_from_a_wall),
        cmocka_unit_test(a_rider_who_overhangs_a_fast_sled_is_not_hurt_by_what_it_bowls_over),
        cmocka_unit_test(a_reined_sled_paddles_up_a_hill_and_keeps_under_a_leaping_rider),
        cmocka_unit_test(a_sleds_spin_hops_a_step_cuts_blocks_and_strikes_both_sides),
        cmocka_unit_test(a_slash_sends_an_empty_sled_through_the_enemies_ahead),
        cmocka_unit_test(a_weasel_parries_until_it_has_whirled_past_and_is_won_in_its_pause),
        cmocka_unit_test(a_weasel_outruns_a_spurred_boar_and_cuts_it),
        cmocka_unit_test(a_whirl_ends_at_a_ledge_at_the_stump_and_at_a_crabs_claw),
        cmocka_unit_test(a_weasel_whirls_across_water_at_a_hero_on_the_far_bank),
        cmocka_unit_test(a_ridden_weasel_runs_at_6_or_at_12_and_water_does_not_slow_it),
        cmocka_unit_test(a_weasel_flies_off_a_ramp_and_darts_on_once_in_a_flight),
        cmocka_unit_test(the_gaps_that_the_manual_gives_for_a_ramp_are_the_widest),
        cmocka_unit_test(a_weasels_cut_goes_through_blocks_and_enemies),
        cmocka_unit_test(an_onis_club_misses_a_hero_who_steps_back_and_smashes_the_stump),
        cmocka_unit_test(an_oni_shrugs_off_blows_while_it_attacks_so_a_flurry_loses),
        cmocka_unit_test(an_oni_answers_a_blow_with_a_leap_whose_quake_hurts_only_on_the_ground),
        cmocka_unit_test(a_hero_can_run_up_against_an_oni_whose_club_is_stuck_and_strike_it_unhurt),
        cmocka_unit_test(an_oni_lands_where_it_has_shown_that_it_will),
        cmocka_unit_test(an_onis_quake_flips_a_crab_and_it_never_leaps_off_its_ledge),
        cmocka_unit_test(an_oni_stops_a_charging_boar_dead_and_then_strikes_it),
        cmocka_unit_test(
            three_blows_seat_an_oni_where_a_plain_jump_mounts_it_and_then_it_stands_up),
        cmocka_unit_test(
            a_ridden_oni_walks_through_blocks_slabs_and_enemies_and_stoops_under_a_roof),
        cmocka_unit_test(a_stamp_goes_through_every_floor_that_breaks_and_strikes_what_is_below),
        cmocka_unit_test(an_onis_hop_takes_it_up_a_step),
        cmocka_unit_test(a_slab_that_was_broken_before_a_lantern_stays_broken_after_a_retry),
        cmocka_unit_test(a_slab_stands_up_to_a_pogo_a_boar_and_a_wild_oni),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
