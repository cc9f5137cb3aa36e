/* The kappa and the koi, and the reins that steer them up and down. */
#include "scenario.h"

#include "wild.h"

enum { SURFACE = 10 * CELL_PX };

#define SKY ".", ".", ".", ".", ".", ".", ".", ".", "."

static void draw_sea(Scenario *s)
{
    STAGE(s, 80, SKY, "P.", "X~", "X~", "X~", "X~", "X~", "X~", "X~", "X");
}

/* The hero holds the reins of the stage's one enemy of the kind. */
static Character *take_reins(Scenario *s, Kind kind)
{
    Character *mount = won(s, the(s, kind));
    hold(s, NOTHING, 20);
    put(s, hero(s), x_of(mount), fixed_to_px(character_box(mount).top) - 1);
    HOLD_UNTIL(s, DOWN, 20, hero_state(s)->holds_reins);
    hold(s, NOTHING, 30);
    return mount;
}

static Character *ride_at_sea(Scenario *s, Kind kind, int row)
{
    draw_sea(s);
    place(s, kind, 10, row);
    return take_reins(s, kind);
}

/* How far the mount goes, with the hero seated all the way. */
static Vec ride(Scenario *s, const Character *mount, int buttons, int ticks)
{
    Vec from = vec(x_of(mount), y_of(mount));
    HOLD_WHILE(s, buttons, ticks, rides(s, (Kind)mount->kind) && hero_state(s)->holds_reins);
    return vec(x_of(mount) - from.x, y_of(mount) - from.y);
}

/* The least y that its feet reach. */
static int ride_highest(Scenario *s, const Character *mount, int buttons, int ticks)
{
    int highest = y_of(mount);
    for (int i = 0; i < ticks; i++) {
        ride(s, mount, buttons, 1);
        highest = int_min(highest, y_of(mount));
    }
    return highest;
}

static Placement *cover(Scenario *s, Kind kind, Cell corner, Cell size)
{
    Placement *area = place(s, kind, corner.x, corner.y);
    set_option(area, "width", size.x);
    set_option(area, "height", size.y);
    return area;
}

static void be_seized(Scenario *s)
{
    draw_sea(s);
    place(s, KIND_KAPPA, 10, 12);
    put(s, hero(s), 8 * CELL_PX, SURFACE + 100);
    HOLD_UNTIL(s, NOTHING, 120, s->seen[EVENT_GRAB] == 1);
    assert_true(tick(s) - s->last_tick[EVENT_WARN] >= MIN_WARNING_TICKS);
}

SCENARIO(a_kappa_drags_a_swimmer_down_then_bites_once_and_lets_go)
{
    be_seized(s);
    int from = y_of(hero(s));
    for (int i = 0; i < 10; i++) {
        hold(s, i % 2 ? JUMP : NOTHING, 3);
    }
    assert_true(y_of(hero(s)) > from && hearts(s) == 3);
    HOLD_UNTIL(s, NOTHING, 45, hearts(s) == 2);
    HOLD_WHILE(s, NOTHING, 60, !poses(s, the(s, KIND_KAPPA), "grip"));
}

SCENARIO(a_slash_in_any_direction_frees_the_hero_and_wins_the_kappa)
{
    const int aims[] = {NOTHING, LEFT, RIGHT, UP, DOWN};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        be_seized(s);
        hold(s, NOTHING, 20);
        HOLD_UNTIL(s, aims[i] | ATTACK, 6, wild_is_tame(the(s, KIND_KAPPA)));
        assert_int_equal(hearts(s), 3);
    }
}

SCENARIO(a_kappa_goes_at_7_across_and_5_and_a_half_up_or_down_and_holds_its_depth)
{
    const Character *kappa = ride_at_sea(s, KIND_KAPPA, 12);
    assert_int_equal(ride(s, kappa, NOTHING, 60).y, 0);
    ride(s, kappa, RIGHT, 12);
    Vec way = ride(s, kappa, RIGHT, 10);
    assert_true(way.x == 70 && way.y == 0);
    ride(s, kappa, DOWN, 10);
    assert_int_equal(ride(s, kappa, DOWN, 10).y, 55);
    ride(s, kappa, UP, 16);
    assert_int_equal(ride(s, kappa, UP, 10).y, -55);
    assert_int_equal(ride_highest(s, kappa, UP, 120), SURFACE + 28);
}

SCENARIO(a_kappa_makes_headway_against_the_strongest_current)
{
    draw_sea(s);
    place(s, KIND_KAPPA, 20, 13);
    Placement *current = cover(s, KIND_CURRENT, (Cell){1, 16}, (Cell){70, 7});
    current->facing = -1;
    set_option(current, "speed", 8);
    const Character *kappa = take_reins(s, KIND_KAPPA);
    ride(s, kappa, RIGHT, 20);
    assert_int_equal(ride(s, kappa, RIGHT, 20).x, 60);
}

SCENARIO(no_wall_scrapes_a_kappas_rider_off_and_a_tunnel_3_cells_high_lets_both_through)
{
    STAGE(s, 30, ".", "P.", "X~~~~~~~X", "X~~~~~~~X", "X~~~~~~~X", "X~", "X~", "X~", "X~~~~~~~X",
          "X");
    place(s, KIND_KAPPA, 4, 5);
    const Character *kappa = take_reins(s, KIND_KAPPA);
    ride(s, kappa, RIGHT, 60);
    assert_true(x_of(kappa) < 8 * CELL_PX);
    assert_true(ride(s, kappa, RIGHT | DOWN, 90).x > 5 * CELL_PX);
}

SCENARIO(a_kappa_clambers_onto_a_bank_one_cell_high_and_no_higher)
{
    for (int high = 0; high <= 1; high++) {
        STAGE(s, 30, ".", ".", ".", ".", high ? "........X" : ".", "P.......X", "X~~~~~~~X",
              "X~~~~~~~X", "X");
        place(s, KIND_KAPPA, 4, 6);
        const Character *kappa = take_reins(s, KIND_KAPPA);
        ride(s, kappa, UP, 20);
        ride(s, kappa, RIGHT, 120);
        assert_int_equal(x_of(kappa) > 9 * CELL_PX, !high);
    }
}

SCENARIO(a_kappas_dart_breaks_blocks_and_upward_it_leaps_2_cells_from_the_water)
{
    STAGE(s, 30, SKY, "P.", "X~~~~~B~", "X~~~~~B~", "X~~~~~B~", "X");
    place(s, KIND_KAPPA, 3, 12);
    const Character *kappa = take_reins(s, KIND_KAPPA);
    ride(s, kappa, RIGHT | ATTACK, 50);
    assert_true(x_of(kappa) > 7 * CELL_PX && s->seen[EVENT_BREAK] == 3);
    ride(s, kappa, UP, 40);
    assert_between(SURFACE - ride_highest(s, kappa, UP | ATTACK, 70), 2 * CELL_PX - 16,
                   3 * CELL_PX);
}

SCENARIO(up_on_such_reins_takes_no_rope_and_a_jump_lets_go_of_them)
{
    STAGE(s, 30, ".", "P.", "X~~~:~", "X~~~:~", "X~~~:~", "X~~~:~", "X~", "X~", "X");
    place(s, KIND_KAPPA, 4, 7);
    const Character *kappa = take_reins(s, KIND_KAPPA);
    assert_true(ride(s, kappa, UP, 20).y < -CELL_PX);
    hold(s, JUMP, 1);
    HOLD_UNTIL(s, NOTHING, 120, rides(s, KIND_KAPPA));
    HOLD_WHILE(s, NOTHING, 10, !hero_state(s)->holds_reins);
}

SCENARIO(a_koi_warns_and_then_leaps_as_high_as_the_stage_says)
{
    for (int cells = 1; cells <= 6; cells++) {
        draw_sea(s);
        s->start.assists = ASSIST_NO_DAMAGE;
        set_option(place(s, KIND_KOI, 5, 10), "leap", cells);
        const Character *koi = the(s, KIND_KOI);
        HOLD_UNTIL(s, NOTHING, 200, s->seen[EVENT_ATTACK] == 1);
        assert_true(tick(s) - s->last_tick[EVENT_WARN] >= MIN_WARNING_TICKS);
        HOLD_UNTIL(s, NOTHING, 60, koi->velocity.y >= 0);
        assert_between(SURFACE + 20 - y_of(koi), cells * CELL_PX, cells * CELL_PX + 20);
    }
}

SCENARIO(a_stranded_koi_flops_back_to_its_pool)
{
    STAGE(s, 30, ".", "....................P.", "X~~~~~X", "X~~~~~X", "X");
    place(s, KIND_KOI, 3, 2);
    hold(s, NOTHING, 5);
    put(s, the(s, KIND_KOI), 9 * CELL_PX, 2 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 200, poses(s, the(s, KIND_KOI), "swim") && tick(s) > 10);
}

SCENARIO(a_koi_porpoises_low_and_leaps_3_cells_after_a_dive_or_a_first_leap)
{
    const Character *koi = ride_at_sea(s, KIND_KOI, 10);
    int from = x_of(koi);
    assert_between(SURFACE - ride_highest(s, koi, RIGHT, 120), 8, CELL_PX);
    assert_between(x_of(koi) - from, 120 * 13 / 2, 120 * 8);
    ride(s, koi, NOTHING, 90);
    assert_between(SURFACE - ride_highest(s, koi, UP, 30), CELL_PX, 2 * CELL_PX);
    assert_between(SURFACE - ride_highest(s, koi, UP, 70), 3 * CELL_PX, 4 * CELL_PX);
    ride(s, koi, NOTHING, 120);
    ride(s, koi, DOWN, 15);
    assert_between(SURFACE - ride_highest(s, koi, UP, 50), 3 * CELL_PX, 4 * CELL_PX);
}

SCENARIO(a_koi_cannot_stay_under)
{
    const Character *koi = ride_at_sea(s, KIND_KOI, 10);
    assert_between(ride(s, koi, DOWN, 26).y, 2 * CELL_PX, 3 * CELL_PX);
    ride(s, koi, DOWN, 60);
    assert_int_equal(y_of(koi), SURFACE + 20);
}

SCENARIO(a_koi_climbs_any_waterfall_at_7_and_leaps_4_cells_from_its_lip)
{
    for (int speed = 1; speed <= 12; speed += 11) {
        STAGE(s, 30, SKY, SKY, "P.", "X~", "X~", "X");
        place(s, KIND_KOI, 6, 19);
        set_option(cover(s, KIND_WATERFALL, (Cell){10, 18}, (Cell){2, 10}), "speed", speed);
        const Character *koi = take_reins(s, KIND_KOI);
        HOLD_UNTIL(s, UP | RIGHT, 120, poses(s, koi, "climb"));
        ride(s, koi, UP | RIGHT, 14);
        assert_int_equal(ride(s, koi, UP | RIGHT, 10).y, -70);
        assert_between(9 * CELL_PX - ride_highest(s, koi, UP | RIGHT, 100), 3 * CELL_PX,
                       5 * CELL_PX);
    }
}

SCENARIO(a_kois_whirl_lifts_it_once_in_a_flight)
{
    STAGE(s, 30, SKY, SKY, SKY, "P.", "X~", "X");
    place(s, KIND_KOI, 6, 28);
    Character *koi = take_reins(s, KIND_KOI);
    put(s, koi, x_of(koi), 5 * CELL_PX);
    put(s, hero(s), x_of(koi), 5 * CELL_PX - 32);
    HOLD_UNTIL(s, UP, 20, rides(s, KIND_KOI) && hero_state(s)->holds_reins);
    ride(s, koi, UP, 3);
    assert_true(ride(s, koi, ATTACK, 12).y < -CELL_PX);
    ride(s, koi, NOTHING, 12);
    assert_true(ride(s, koi, ATTACK, 12).y > CELL_PX && s->seen[EVENT_MOUNT_ATTACK] == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kappa_drags_a_swimmer_down_then_bites_once_and_lets_go),
        cmocka_unit_test(a_slash_in_any_direction_frees_the_hero_and_wins_the_kappa),
        cmocka_unit_test(a_kappa_goes_at_7_across_and_5_and_a_half_up_or_down_and_holds_its_depth),
        cmocka_unit_test(a_kappa_makes_headway_against_the_strongest_current),
        cmocka_unit_test(
            no_wall_scrapes_a_kappas_rider_off_and_a_tunnel_3_cells_high_lets_both_through),
        cmocka_unit_test(a_kappa_clambers_onto_a_bank_one_cell_high_and_no_higher),
        cmocka_unit_test(a_kappas_dart_breaks_blocks_and_upward_it_leaps_2_cells_from_the_water),
        cmocka_unit_test(up_on_such_reins_takes_no_rope_and_a_jump_lets_go_of_them),
        cmocka_unit_test(a_koi_warns_and_then_leaps_as_high_as_the_stage_says),
        cmocka_unit_test(a_stranded_koi_flops_back_to_its_pool),
        cmocka_unit_test(a_koi_porpoises_low_and_leaps_3_cells_after_a_dive_or_a_first_leap),
        cmocka_unit_test(a_koi_cannot_stay_under),
        cmocka_unit_test(a_koi_climbs_any_waterfall_at_7_and_leaps_4_cells_from_its_lip),
        cmocka_unit_test(a_kois_whirl_lifts_it_once_in_a_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
