/* The monkey as a threat, as a thief, as a ride and under the reins. */
#include "scenario.h"
#include "stun.h"

#include <kodama/sim/signals.h>

static Character *monkey(Scenario *s)
{
    return the(s, KIND_MONKEY);
}

static bool is_won(Scenario *s)
{
    return count(s, KIND_MONKEY) == 1 && monkey(s)->tame_ticks > 0;
}

static bool stands_on(Scenario *s, Kind kind)
{
    const Character *support = world_find(&game(s)->world, monkey(s)->support);
    return support && support->kind == (int32_t)kind;
}

/* The perch is 4 cells up and 5 ahead, and is made of these codes. */
static void below_a_perch(Scenario *s, const char *perch)
{
    STAGE(s, 40, ".", ".", ".", ".", perch, ".", ".", ".....P.", "X");
    place(s, KIND_MONKEY, 10, 3);
}

static void on_a_flat_floor(Scenario *s)
{
    STAGE(s, 20, ".", ".", ".", ".", ".", ".....P.", "X");
    place(s, KIND_MONKEY, 10, 5);
}

static bool chestnut_is_within(Scenario *s, int px)
{
    return count(s, KIND_CHESTNUT) > 0 &&
           box_overlaps(box_grown(character_box(hero(s)), PX(px), PX(px)),
                        character_box(the(s, KIND_CHESTNUT)));
}

static void slash_the_chestnut_back(Scenario *s)
{
    HOLD_UNTIL(s, NOTHING, 250, chestnut_is_within(s, 30));
    HOLD_UNTIL(s, ATTACK, 60, is_won(s));
}

static void mount_it(Scenario *s)
{
    put(s, hero(s), x_of(won(s, monkey(s))), fixed_to_px(character_box(monkey(s)).top));
    HOLD_UNTIL(s, NOTHING, 15, rides(s, KIND_MONKEY));
}

SCENARIO(a_lob_is_announced_and_comes_down_on_a_hero_who_stays_put)
{
    below_a_perch(s, ".........XXX.");
    for (int lob = 1; lob <= 2; lob++) {
        HOLD_UNTIL(s, NOTHING, 150, s->seen[EVENT_ATTACK] == lob);
        assert_true(tick(s) - s->last_tick[EVENT_WARN] >= 20);
        HOLD_UNTIL(s, NOTHING, 70, hearts(s) == 3 - lob);
        hold(s, NOTHING, 30);
        put(s, hero(s), 6 * CELL_PX, 8 * CELL_PX);
    }
}

SCENARIO(a_step_aside_avoids_a_lob)
{
    below_a_perch(s, ".........XXX.");
    HOLD_UNTIL(s, NOTHING, 150, count(s, KIND_CHESTNUT) == 1);
    hold(s, RIGHT, 20);
    HOLD_UNTIL(s, NOTHING, 70, count(s, KIND_CHESTNUT) == 0);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_lob_leads_a_rider)
{
    STAGE(s, 40, ".", ".", ".", ".", "..........TTT.", ".", ".......P.", ".......W.", "X");
    place(s, KIND_MONKEY, 11, 3);
    HOLD_UNTIL(s, NOTHING, 100, hearts(s) == 2);
    assert_int_equal(s->seen[EVENT_ATTACK], 1);
}

SCENARIO(a_monkey_does_not_lob_at_a_wall)
{
    STAGE(s, 20, "X", ".....X.", ".....X.", "...P.X.", "X");
    place(s, KIND_MONKEY, 8, 3);
    HOLD_WHILE(s, NOTHING, 200, s->seen[EVENT_WARN] == 0);
}

SCENARIO(a_chestnut_that_is_slashed_back_knocks_it_from_rock_or_plank_to_the_heros_feet)
{
    const char *const perches[] = {".........XXX.", ".......TTTTTT."};
    for (int i = 0; i < COUNT_OF(perches); i++) {
        below_a_perch(s, perches[i]);
        slash_the_chestnut_back(s);
        assert_true(signal_holds(&game(s)->world, slot_of(s, KIND_MONKEY)));
        HOLD_UNTIL(s, NOTHING, 100, poses(s, monkey(s), "stunned"));
        assert_int_equal(y_of(monkey(s)), y_of(hero(s)));
        assert_between(x_of(monkey(s)) - x_of(hero(s)), 40, 100);
        assert_int_equal(hearts(s), 3);
    }
}

static void arrange(Scenario *s, bool perched)
{
    if (perched) {
        below_a_perch(s, ".........XXX.");
    } else {
        on_a_flat_floor(s);
    }
}

SCENARIO(the_slash_that_returns_a_chestnut_can_start_on_any_of_9_ticks)
{
    for (int perched = 0; perched <= 1; perched++) {
        int window = 0;
        for (int delay = 30; delay < 60; delay++) {
            arrange(s, perched);
            HOLD_UNTIL(s, NOTHING, 150, count(s, KIND_CHESTNUT) == 1);
            hold(s, NOTHING, delay);
            hold(s, ATTACK, 60);
            window += is_won(s) && hearts(s) == 3;
        }
        assert_between(window, 9, 20);
    }
}

SCENARIO(on_a_flat_floor_it_runs_from_the_hero_and_two_slashes_win_it)
{
    on_a_flat_floor(s);
    s->start.assists = ASSIST_NO_DAMAGE;
    HOLD_UNTIL(s, RIGHT, 200,
               poses(s, monkey(s), "scamper") || x_of(monkey(s)) - x_of(hero(s)) < 90);
    HOLD_UNTIL(s, NOTHING, 60, poses(s, monkey(s), "scamper"));
    assert_int_equal(monkey(s)->facing, 1);
    for (int slash = 0; slash < 2; slash++) {
        assert_false(is_won(s));
        HOLD_UNTIL(s, RIGHT, 200, x_of(monkey(s)) - x_of(hero(s)) < 66);
        hold(s, ATTACK, 18);
    }
    assert_true(is_won(s));
}

SCENARIO(it_never_runs_off_its_ledge)
{
    STAGE(s, 20, ".", ".", "...P.", "XXXXXXX.");
    place(s, KIND_MONKEY, 5, 2);
    s->start.assists = ASSIST_NO_DAMAGE;
    HOLD_WHILE(s, NOTHING, 30, y_of(monkey(s)) == 3 * CELL_PX);
    assert_true(x_of(monkey(s)) > 6 * CELL_PX);
}

SCENARIO(a_wild_one_hurts_from_above)
{
    on_a_flat_floor(s);
    put(s, hero(s), x_of(monkey(s)), y_of(monkey(s)) - 60);
    HOLD_UNTIL(s, NOTHING, 15, hearts(s) == 2);
}

SCENARIO(one_that_is_knocked_into_a_pit_is_back_on_its_perch)
{
    STAGE(s, 20, ".", ".", ".", ".", ".........XXX.", ".", ".", ".....P.", "XXXXXX.");
    place(s, KIND_MONKEY, 10, 3);
    Vec perch = monkey(s)->position;
    slash_the_chestnut_back(s);
    HOLD_UNTIL(s, NOTHING, 120, !is_won(s));
    assert_memory_equal(&monkey(s)->position, &perch, sizeof perch);
}

/* The mount is on an island, and the hero watches from another. */
static void beside_a_free_mount(Scenario *s, Kind kind, const char *floor)
{
    STAGE(s, 30, ".", ".", ".", ".", "............TTT.", "........P.", "XXXXXXXXX.", ".", floor);
    s->start.assists = ASSIST_NO_DAMAGE;
    set_option(place(s, KIND_MONKEY, 13, 3), "every", 3600);
    place(s, kind, 16, 7);
}

SCENARIO(it_announces_its_leap_steals_a_free_mount_and_gallops_away)
{
    beside_a_free_mount(s, KIND_WALKER, "X");
    HOLD_UNTIL(s, NOTHING, 100, s->seen[EVENT_ATTACK] == 1);
    assert_true(tick(s) - s->last_tick[EVENT_WARN] >= 20);
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_STEAL] == 1);
    hold(s, NOTHING, 10);
    assert_true(stands_on(s, KIND_WALKER) && the(s, KIND_WALKER)->velocity.x == PX(7));
}

SCENARIO(it_leaves_a_mount_that_the_hero_rides)
{
    STAGE(s, 30, ".", ".", ".", ".", "............TTT.", ".", "...........P.", "...........W.",
          "X");
    s->start.assists = ASSIST_NO_DAMAGE;
    place(s, KIND_MONKEY, 13, 3);
    HOLD_UNTIL(s, NOTHING, 40, count(s, KIND_CHESTNUT) == 1);
    assert_int_equal(s->seen[EVENT_STEAL], 0);
}

SCENARIO(after_a_theft_every_mount_is_still_there_and_the_monkey_is_back_on_its_perch)
{
    const char *const floors[] = {"..........XXXXXXXX.", "..........IIIIIIII."};
    int thefts = 0;
    for (int i = 0; i < COUNT_OF(floors) * KIND_COUNT; i++) {
        Kind kind = (Kind)(i / COUNT_OF(floors));
        if (kind == KIND_NONE ||
            (kind_info(kind)->roles & (ROLE_MOUNT | ROLE_WILD | ROLE_STATIONARY)) != ROLE_MOUNT) {
            continue;
        }
        beside_a_free_mount(s, kind, floors[i % COUNT_OF(floors)]);
        Vec perch = monkey(s)->position;
        HOLD_UNTIL(s, NOTHING, 200, s->seen[EVENT_STEAL] == 1 || tick(s) == 150);
        if (s->seen[EVENT_STEAL] == 0) {
            continue;
        }
        thefts++;
        Vec place = the(s, kind)->position;
        HOLD_UNTIL(s, NOTHING, 4 * TICKS_PER_SECOND, !stands_on(s, kind));
        assert_true(int_abs(the(s, kind)->position.y - place.y) <= PX(12));
        assert_true(int_abs(the(s, kind)->position.x - place.x) <= 5 * CELL);
        HOLD_UNTIL(s, NOTHING, 90, monkey(s)->footing == FOOTING_GROUND);
        assert_true(vec_longer_side(vec_sub(monkey(s)->position, perch)) <= CELL);
    }
    assert_true(thefts >= 10);
}

SCENARIO(slashing_the_thief_spares_the_mount_and_frees_it)
{
    beside_a_free_mount(s, KIND_WALKER, "X");
    HOLD_UNTIL(s, NOTHING, 150, s->seen[EVENT_STEAL] == 1);
    hold(s, NOTHING, 60);
    for (int i = 0; i < 40 && !is_won(s); i++) {
        put(s, hero(s), x_of(monkey(s)) - 60, 8 * CELL_PX);
        hold(s, i % 2 ? NOTHING : ATTACK, 1);
    }
    assert_true(is_won(s));
    HOLD_UNTIL(s, NOTHING, 60, monkey(s)->footing == FOOTING_GROUND);
    assert_int_equal(count(s, KIND_WALKER), 1);
}

SCENARIO(a_stolen_mount_waits_while_its_thief_is_stunned)
{
    beside_a_free_mount(s, KIND_WALKER, "..........XXXXXXXX.");
    HOLD_UNTIL(s, NOTHING, 150, s->seen[EVENT_STEAL] == 1);
    Step step = step_make(&game(s)->world, &s->stage, game(s)->workspace, &game(s)->events);
    stun_by_hero(&step, monkey(s), vec(0, 0));
    int x = x_of(the(s, KIND_WALKER));
    HOLD_WHILE(s, NOTHING, STUN_TICKS, x_of(the(s, KIND_WALKER)) == x);
}

SCENARIO(ridden_it_ambles_between_ledges)
{
    STAGE(s, 20, ".", ".", ".", "P.", "X..XXXXX.");
    place(s, KIND_MONKEY, 5, 3);
    mount_it(s);
    HOLD_WHILE(s, NOTHING, 500, rides(s, KIND_MONKEY) && y_of(monkey(s)) == 4 * CELL_PX);
    assert_int_equal(int_abs(monkey(s)->velocity.x), PX(2));
}

/* The wall is 10 cells high, and is made of the code. */
static void ride_to_a_wall(Scenario *s, const char *wall)
{
    STAGE(s, 20, ".", ".", ".", wall, wall, wall, wall, wall, wall, wall, wall, wall, wall, "X");
    place(s, KIND_PLAYER, 1, 12);
    place(s, KIND_MONKEY, 5, 12);
    mount_it(s);
}

SCENARIO(under_the_reins_it_climbs_a_wall_and_goes_over_the_top)
{
    ride_to_a_wall(s, "........X");
    HOLD_UNTIL(s, DOWN | RIGHT, 30, poses(s, monkey(s), "climb"));
    HOLD_WHILE(s, DOWN | RIGHT, 150, rides(s, KIND_MONKEY) && hearts(s) == 3);
    assert_true(y_of(monkey(s)) == 3 * CELL_PX && x_of(monkey(s)) > 9 * CELL_PX);
}

SCENARIO(it_climbs_neither_ice_nor_the_stages_edge)
{
    ride_to_a_wall(s, "........I");
    HOLD_WHILE(s, DOWN | RIGHT, 60, y_of(monkey(s)) == 13 * CELL_PX);
    HOLD_WHILE(s, DOWN | LEFT, 120, y_of(monkey(s)) == 13 * CELL_PX);
}

SCENARIO(on_a_wall_it_slides_slowly_with_no_reins_and_waits_under_a_jump)
{
    ride_to_a_wall(s, "........X");
    hold(s, DOWN | RIGHT, 80);
    hold(s, NOTHING, 10);
    int y = y_of(monkey(s));
    hold(s, NOTHING, 20);
    assert_int_equal(y_of(monkey(s)) - y, 20);
    leap(s, JUMP);
    assert_true(rides(s, KIND_MONKEY) && poses(s, monkey(s), "cling"));
}

SCENARIO(steered_away_it_kicks_across_a_shaft_of_4_cells_and_loses_no_height)
{
    ride_to_a_wall(s, "...X....X");
    hold(s, DOWN | RIGHT, 50);
    int y = y_of(monkey(s));
    hold(s, DOWN | LEFT, 2);
    HOLD_UNTIL(s, DOWN | LEFT, 40, poses(s, monkey(s), "climb"));
    assert_true(rides(s, KIND_MONKEY) && y_of(monkey(s)) < y);
}

SCENARIO(under_the_reins_its_chestnut_beats_an_enemy_out_of_the_blades_reach)
{
    STAGE(s, 40, ".", ".", ".", "P.............W.", "X");
    place(s, KIND_MONKEY, 6, 3);
    mount_it(s);
    hold(s, DOWN | RIGHT, 2);
    hold(s, DOWN | RIGHT | ATTACK, 2);
    assert_true(poses(s, monkey(s), "pelt"));
    HOLD_UNTIL(s, NOTHING, 40, count(s, KIND_WALKER) == 0);
    assert_true(rides(s, KIND_MONKEY) && hearts(s) == 3);
}

SCENARIO(one_from_a_burrow_on_a_perch_is_knocked_down_and_stays_to_be_ridden)
{
    STAGE(s, 40, ".", ".", ".", ".", "........XXX.", ".", ".", ".....P.", "X");
    set_option(place(s, KIND_BURROW, 9, 3), "mount", KIND_MONKEY);
    slash_the_chestnut_back(s);
    HOLD_WHILE(s, NOTHING, 240, is_won(s));
    assert_int_equal(y_of(monkey(s)), y_of(hero(s)));
}

SCENARIO(in_an_ambush_it_appears_fights_on_the_floor_and_opens_the_gates)
{
    STAGE(s, 30, "X", ".", ".", ".", "....P.", "X");
    set_option(place(s, KIND_ZONE, 5, 4), "width", 8);
    place(s, KIND_MONKEY, 10, 4)->on = LINKS(s, slot_of(s, KIND_ZONE));
    place(s, KIND_GATE, 15, 4)->on = LINKS(s, slot_of(s, KIND_MONKEY));
    HOLD_WHILE(s, NOTHING, 30, count(s, KIND_MONKEY) == 0);
    HOLD_UNTIL(s, RIGHT, 30, count(s, KIND_MONKEY) == 1);
    slash_the_chestnut_back(s);
    HOLD_UNTIL(s, NOTHING, 90, the(s, KIND_GATE)->size.y < CELL);
    assert_int_equal(hearts(s), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lob_is_announced_and_comes_down_on_a_hero_who_stays_put),
        cmocka_unit_test(a_step_aside_avoids_a_lob),
        cmocka_unit_test(a_lob_leads_a_rider),
        cmocka_unit_test(a_monkey_does_not_lob_at_a_wall),
        cmocka_unit_test(
            a_chestnut_that_is_slashed_back_knocks_it_from_rock_or_plank_to_the_heros_feet),
        cmocka_unit_test(the_slash_that_returns_a_chestnut_can_start_on_any_of_9_ticks),
        cmocka_unit_test(on_a_flat_floor_it_runs_from_the_hero_and_two_slashes_win_it),
        cmocka_unit_test(it_never_runs_off_its_ledge),
        cmocka_unit_test(a_wild_one_hurts_from_above),
        cmocka_unit_test(one_that_is_knocked_into_a_pit_is_back_on_its_perch),
        cmocka_unit_test(it_announces_its_leap_steals_a_free_mount_and_gallops_away),
        cmocka_unit_test(it_leaves_a_mount_that_the_hero_rides),
        cmocka_unit_test(
            after_a_theft_every_mount_is_still_there_and_the_monkey_is_back_on_its_perch),
        cmocka_unit_test(slashing_the_thief_spares_the_mount_and_frees_it),
        cmocka_unit_test(a_stolen_mount_waits_while_its_thief_is_stunned),
        cmocka_unit_test(ridden_it_ambles_between_ledges),
        cmocka_unit_test(under_the_reins_it_climbs_a_wall_and_goes_over_the_top),
        cmocka_unit_test(it_climbs_neither_ice_nor_the_stages_edge),
        cmocka_unit_test(on_a_wall_it_slides_slowly_with_no_reins_and_waits_under_a_jump),
        cmocka_unit_test(steered_away_it_kicks_across_a_shaft_of_4_cells_and_loses_no_height),
        cmocka_unit_test(under_the_reins_its_chestnut_beats_an_enemy_out_of_the_blades_reach),
        cmocka_unit_test(one_from_a_burrow_on_a_perch_is_knocked_down_and_stays_to_be_ridden),
        cmocka_unit_test(in_an_ambush_it_appears_fights_on_the_floor_and_opens_the_gates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
