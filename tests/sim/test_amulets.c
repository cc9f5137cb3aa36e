/* What each amulet does, that the plain move is still there, and the extra hearts. */
#include "random_stage.h"
#include "scenario.h"

#define SKY ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "."

static void wear(Scenario *s, int32_t amulets)
{
    s->start = (Start){.amulets = amulets};
}

static Character *take_reins(Scenario *s, Kind kind)
{
    placed(s, kind)->facing = 1;
    Character *mount = won(s, the(s, kind));
    put(s, hero(s), x_of(mount), fixed_to_px(character_box(mount).top) - 1);
    HOLD_UNTIL(s, DOWN, 40, hero_state(s)->holds_reins);
    return mount;
}

static void jump_and_plant(Scenario *s)
{
    hold(s, JUMP, 18);
    hold(s, PLANT, 1);
    hold(s, NOTHING, 3);
}

/* Jumps, and slashes down when the feet have fallen to this height above the floor. */
static void pogo_at(Scenario *s, int height, int buttons)
{
    int floor = y_of(hero(s));
    hold(s, JUMP, 24);
    HOLD_UNTIL(s, buttons, 60, y_of(hero(s)) >= floor - height);
    hold(s, buttons | DOWN | ATTACK, 1);
}

SCENARIO(extra_hearts_are_there_at_the_start_and_after_a_heart_a_lantern_and_a_retry)
{
    STAGE(s, 20, ".", ".", "P.*.L.", "X");
    s->start = (Start){.extra_hearts = 2, .amulets = AMULET_LEAF};
    assert_int_equal(hearts(s), 5);
    hero(s)->hit_points = 3;
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_HEART] == 1);
    assert_int_equal(hearts(s), 4);
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_LANTERN] == 1);
    assert_int_equal(hearts(s), 5);
    hero(s)->hit_points = 1;
    hold(s, RETRY, 1);
    assert_int_equal(hearts(s), 5);
    assert_true(world_wears(&game(s)->world, AMULET_LEAF));
}

SCENARIO(the_twin_gives_one_more_plant_in_the_air_until_the_next_landing)
{
    for (int worn = 0; worn < 2; worn++) {
        STAGE(s, 30, SKY, "..P.", "X");
        wear(s, worn ? AMULET_TWIN : 0);
        for (int round = 1; round <= 2; round++) {
            jump_and_plant(s);
            hold(s, PLANT, 1); /* standing on the stump, this would only take it away */
            jump_and_plant(s);
            jump_and_plant(s);
            assert_int_equal(s->seen[EVENT_PLANT], round * (1 + worn));
            assert_int_equal(count(s, KIND_STUMP), 1);
            HOLD_UNTIL(s, RIGHT, 200, grounded(s));
        }
    }
}

SCENARIO(the_spring_throws_two_cells_higher_only_from_the_stump_and_with_up_held)
{
    STAGE(s, 10, SKY, "..P.", "X");
    wear(s, AMULET_SPRING);
    int plain = leap(s, JUMP | UP);
    hold(s, NOTHING, 1);
    jump_and_plant(s);
    assert_int_equal(leap(s, JUMP), plain);
    assert_int_equal(s->seen[EVENT_AMULET], 0);
    hold(s, NOTHING, 1);
    assert_between(leap(s, JUMP | UP) - plain, 2 * CELL_PX, 3 * CELL_PX);
    assert_int_equal(s->seen[EVENT_AMULET], 1);
}

SCENARIO(the_sickle_cuts_through_a_weak_enemy_and_vaults_off_a_strong_one_unhurt)
{
    STAGE(s, 20, SKY, "P..W...S.", "X");
    wear(s, AMULET_SICKLE);
    HOLD_UNTIL(s, RIGHT | DASH, 12, count(s, KIND_WALKER) == 0);
    assert_true(hero_state(s)->dash_ticks > 0);
    HOLD_UNTIL(s, NOTHING, 200, x_of(the(s, KIND_SPIKY)) - x_of(hero(s)) < 3 * CELL_PX);
    HOLD_UNTIL(s, DASH, 12, s->seen[EVENT_HIT] == 2);
    assert_true(hero(s)->velocity.y < 0 && hero(s)->velocity.x < 0);
    assert_int_equal(s->seen[EVENT_HURT], 0);
}

SCENARIO(the_sickle_spares_a_wild_enemy_that_has_been_won)
{
    STAGE(s, 20, SKY, "P.", "X");
    place(s, KIND_CRAB, 3, 12);
    wear(s, AMULET_SICKLE);
    won(s, the(s, KIND_CRAB))->tame_ticks -= TICKS_PER_SECOND;
    hold(s, RIGHT | DASH, 12);
    assert_int_equal(s->seen[EVENT_HIT] + s->seen[EVENT_BLOCK] + s->seen[EVENT_HURT], 0);
}

SCENARIO(a_swallow_strikes_on_its_way_back_unless_it_was_thrown_with_up_held)
{
    for (int up = 0; up < 2; up++) {
        STAGE(s, 20, SKY, "P.......X..W.X", "X");
        wear(s, AMULET_SWALLOW);
        hold(s, THROW | (up ? UP : 0), 1);
        HOLD_UNTIL(s, NOTHING, 30, x_of(the(s, KIND_CHARM)) > 6 * CELL_PX);
        put(s, the(s, KIND_WALKER), 4 * CELL_PX, y_of(hero(s)));
        HOLD_UNTIL(s, NOTHING, 50, count(s, KIND_CHARM) == 0);
        assert_int_equal(count(s, KIND_WALKER), up);
    }
}

SCENARIO(to_catch_a_swallow_gives_back_the_dash_once_in_a_flight)
{
    STAGE(s, 4, SKY, SKY, SKY, SKY, "G.P.", "X");
    wear(s, AMULET_SWALLOW);
    put(s, hero(s), 3 * CELL_PX, 3 * CELL_PX);
    hold(s, NOTHING, 2);
    for (int round = 0; round < 2; round++) {
        hold(s, DASH | THROW, 1);
        assert_true(hero_state(s)->dash_spent);
        HOLD_UNTIL(s, NOTHING, 40, count(s, KIND_CHARM) == 0 && hero_state(s)->dash_ticks == 0);
        assert_int_equal(hero_state(s)->dash_spent, round);
    }
}

SCENARIO(the_leaf_glides_on_a_second_press_and_leaves_a_held_jump_as_it_is)
{
    STAGE(s, 10, SKY, "..P.", "X");
    wear(s, AMULET_LEAF);
    leap(s, JUMP);
    assert_int_equal(s->seen[EVENT_AMULET], 0);
    hold(s, NOTHING, 1);
    hold(s, JUMP, 20);
    hold(s, NOTHING, 1);
    HOLD_WHILE(s, JUMP, 50, hero(s)->velocity.y <= PX(2) && !grounded(s));
    hold(s, NOTHING, 4);
    assert_true(hero(s)->velocity.y > PX(4));
    assert_int_equal(s->seen[EVENT_AMULET], 1);
}

SCENARIO(the_leaf_never_costs_a_jump_that_is_pressed_early)
{
    for (int wait = 1; wait < 24; wait++) {
        int jumps[2];
        for (int worn = 0; worn < 2; worn++) {
            STAGE(s, 10, SKY, "..P.", "X");
            wear(s, worn ? AMULET_LEAF : 0);
            hold(s, JUMP, 24);
            hold(s, NOTHING, wait);
            hold(s, JUMP, 12);
            jumps[worn] = s->seen[EVENT_JUMP];
        }
        assert_int_equal(jumps[1], jumps[0]);
    }
}

SCENARIO(a_quakes_shock_stuns_along_the_ground_and_stops_at_a_wall)
{
    STAGE(s, 20, SKY, "..S.X.P...S.", "X");
    wear(s, AMULET_QUAKE);
    pogo_at(s, 90, NOTHING);
    HOLD_UNTIL(s, NOTHING, 20, grounded(s));
    hold(s, NOTHING, 24);
    assert_int_equal(s->seen[EVENT_POGO], 0);
    assert_int_equal(s->seen[EVENT_AMULET], 1);
    assert_true(nth(s, KIND_SPIKY, 0)->stun_ticks == 0 && nth(s, KIND_SPIKY, 1)->stun_ticks > 0);
}

SCENARIO(with_jump_held_a_quake_bounces_off_bare_ground_higher_than_a_jump)
{
    STAGE(s, 10, SKY, "..P.", "X");
    wear(s, AMULET_QUAKE);
    int jump = leap(s, JUMP);
    hold(s, NOTHING, 1);
    pogo_at(s, 40, JUMP);
    assert_int_equal(s->seen[EVENT_POGO], 1);
    assert_true(leap(s, NOTHING) > jump);
}

SCENARIO(a_guardian_takes_one_hit_and_keeps_its_rider_and_the_next_mount_takes_another)
{
    STAGE(s, 30, SKY, "P.W...SX........W...SX", "X");
    wear(s, AMULET_GUARDIAN);
    take_reins(s, KIND_WALKER);
    hero(s)->position.x += PX(12); /* so that it overhangs the spines */
    put(s, hero(s), x_of(hero(s)), y_of(hero(s)));
    HOLD_UNTIL(s, DOWN | RIGHT, 60, s->seen[EVENT_AMULET] == 1);
    HOLD_WHILE(s, DOWN | RIGHT, 60, rides(s, KIND_WALKER) && hearts(s) == HERO_HEARTS);
    HOLD_UNTIL(s, DOWN | RIGHT, 200, hearts(s) < HERO_HEARTS);
    Character *fresh = nth(s, KIND_WALKER, 1);
    put(s, hero(s), x_of(fresh), fixed_to_px(character_box(fresh).top) - 1);
    hero(s)->velocity = vec(0, 0);
    HOLD_UNTIL(s, NOTHING, 10, world_guardian(&game(s)->world) == fresh);
}

SCENARIO(every_mount_that_can_move_gallops_with_its_rider_and_then_slows)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        int32_t roles = kind_info(kind)->roles;
        if (!(roles & (ROLE_MOUNT | ROLE_WILD)) || (roles & ROLE_STATIONARY)) {
            continue;
        }
        STAGE(s, 60, SKY, "P.", "X");
        place(s, kind, 5, 12);
        wear(s, AMULET_GALLOP);
        const Character *mount = take_reins(s, kind);
        int from = x_of(mount);
        HOLD_WHILE(s, DOWN | RIGHT | DASH, 14, rides(s, kind));
        assert_between(x_of(mount) - from, 7 * CELL_PX / 2, 9 * CELL_PX / 2);
        hold(s, DOWN, 2);
        assert_true(rides(s, kind) && mount->velocity.x < PX(14));
        assert_int_equal(s->seen[EVENT_DASH], 0);
    }
}

SCENARIO(a_gallop_crosses_a_gap_and_bowls_over_an_enemy_and_without_reins_the_dash_is_plain)
{
    STAGE(s, 20, SKY, "P.W...SX.", "XXX..X");
    wear(s, AMULET_GALLOP);
    const Character *mount = take_reins(s, KIND_WALKER);
    hold(s, DOWN | RIGHT | DASH, 14);
    assert_true(x_of(mount) > 5 * CELL_PX && y_of(mount) <= 13 * CELL_PX);
    assert_int_equal(count(s, KIND_SPIKY), 0);
    hold(s, DOWN, 1);
    hold(s, DOWN | DASH, 1);
    assert_int_equal(s->seen[EVENT_AMULET] + s->seen[EVENT_DASH], 1);
    hold(s, NOTHING, 1);
    hold(s, DASH, 1);
    assert_int_equal(s->seen[EVENT_DASH], 1);
}

SCENARIO(with_the_ember_two_heads_light_the_flare_and_it_burns_down_only_off_a_mount)
{
    STAGE(s, 30, SKY, "P.W...X...W..X.", "X");
    wear(s, AMULET_EMBER);
    take_reins(s, KIND_WALKER);
    assert_int_equal(s->seen[EVENT_FLARE], 0);
    Character *second = nth(s, KIND_WALKER, 1);
    put(s, hero(s), x_of(second), fixed_to_px(character_box(second).top) - 1);
    HOLD_UNTIL(s, NOTHING, 10, s->seen[EVENT_FLARE] == 1);
    hold(s, NOTHING, FLARE_TICKS + 1);
    assert_int_equal(hero_state(s)->flare_ticks, FLARE_TICKS);
    put(s, hero(s), 20 * CELL_PX, 13 * CELL_PX);
    hold(s, NOTHING, FLARE_TICKS + 1);
    assert_int_equal(hero_state(s)->flare_ticks, 0);
}

SCENARIO(the_lucky_cat_draws_coins_in_plain_sight_but_none_that_is_walled_off_or_wired)
{
    STAGE(s, 20, SKY, ".....O..", "....X...", "...OXPOO.", "X");
    Placement *gate = place(s, KIND_GATE, 15, 14);
    for (int32_t slot = 0; slot < s->stage.placement_count; slot++) {
        if (s->stage.placements[slot].cell.x == 7) {
            gate->on = LINKS(s, slot);
        }
    }
    wear(s, AMULET_FORTUNE);
    hold(s, NOTHING, 2);
    assert_int_equal(hero_state(s)->has.coins, 2);
    assert_int_equal(hero_state(s)->has.bonus_coins, 0);
    assert_int_equal(x_of(nth(s, KIND_COIN, 0)) / CELL_PX, 3);
    assert_int_equal(x_of(nth(s, KIND_COIN, 1)) / CELL_PX, 7);
}

static int chimes_in_four_seconds(Scenario *s, int column)
{
    put(s, hero(s), column * CELL_PX + CELL_PX / 2, y_of(hero(s)));
    int before = s->seen[EVENT_AMULET];
    hold(s, NOTHING, 4 * TICKS_PER_SECOND);
    return s->seen[EVENT_AMULET] - before;
}

SCENARIO(the_lucky_cat_chimes_faster_nearer_a_bell_or_a_secret_until_it_is_found)
{
    for (int bell = 0; bell < 2; bell++) {
        STAGE(s, 30, SKY, bell ? "P...........E." : "P...........Z.", "X");
        wear(s, AMULET_FORTUNE);
        assert_int_equal(chimes_in_four_seconds(s, 0), 0);
        int far = chimes_in_four_seconds(s, 5);
        assert_true(far > 0 && chimes_in_four_seconds(s, 11) > far);
        assert_int_equal(chimes_in_four_seconds(s, 12), 0);
    }
}

SCENARIO(twin_and_spring_together_climb_fourteen_cells)
{
    STAGE(s, 10, SKY, SKY, "..P.", "X");
    wear(s, AMULET_TWIN | AMULET_SPRING);
    int floor = y_of(hero(s));
    for (int step = 0; step < 3; step++) {
        hold(s, JUMP | UP, 1);
        HOLD_UNTIL(s, JUMP | UP, 40, hero(s)->velocity.y >= 0);
        hold(s, PLANT, 1);
        hold(s, NOTHING, 2);
    }
    assert_true(floor - y_of(hero(s)) > 14 * CELL_PX);
}

/* Plays until an amulet is seen to act, and returns its bit, or 0. */
static int32_t first_to_act(Game *plain, Game *worn, Random *random)
{
    Buttons held = 0;
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
        held = random_buttons(random, held);
        game_step(plain, held);
        game_step(worn, held);
        for (int e = 0; e < worn->events.count; e++) {
            if (worn->events.items[e].type == EVENT_AMULET) {
                return worn->events.items[e].value;
            }
        }
        const Character *one = world_hero(&plain->world);
        const Character *other = world_hero(&worn->world);
        assert_memory_equal(&one->position, &other->position, sizeof(Vec));
        assert_int_equal(one->hit_points, other->hit_points);
    }
    return 0;
}

TEST(until_an_amulet_is_seen_to_act_the_hero_goes_just_as_it_would_without_it)
{
    int32_t acted = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Random random = {seed};
        Stage stage;
        random_stage(&stage, &random);
        random_ride(&stage, &random);
        int32_t amulets = random_range(&random, 0, AMULETS_ALL);
        Game *plain = game_create(&stage, (Start){0});
        Game *worn = game_create(&stage, (Start){.amulets = amulets});
        int32_t first = first_to_act(plain, worn, &random);
        assert_int_equal(first & ~amulets, 0);
        acted |= first;
        game_destroy(plain);
        game_destroy(worn);
        stage_free(&stage);
    }
    assert_true(__builtin_popcount((unsigned)acted) > AMULET_COUNT / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            extra_hearts_are_there_at_the_start_and_after_a_heart_a_lantern_and_a_retry),
        cmocka_unit_test(the_twin_gives_one_more_plant_in_the_air_until_the_next_landing),
        cmocka_unit_test(the_spring_throws_two_cells_higher_only_from_the_stump_and_with_up_held),
        cmocka_unit_test(the_sickle_cuts_through_a_weak_enemy_and_vaults_off_a_strong_one_unhurt),
        cmocka_unit_test(the_sickle_spares_a_wild_enemy_that_has_been_won),
        cmocka_unit_test(a_swallow_strikes_on_its_way_back_unless_it_was_thrown_with_up_held),
        cmocka_unit_test(to_catch_a_swallow_gives_back_the_dash_once_in_a_flight),
        cmocka_unit_test(the_leaf_glides_on_a_second_press_and_leaves_a_held_jump_as_it_is),
        cmocka_unit_test(the_leaf_never_costs_a_jump_that_is_pressed_early),
        cmocka_unit_test(a_quakes_shock_stuns_along_the_ground_and_stops_at_a_wall),
        cmocka_unit_test(with_jump_held_a_quake_bounces_off_bare_ground_higher_than_a_jump),
        cmocka_unit_test(
            a_guardian_takes_one_hit_and_keeps_its_rider_and_the_next_mount_takes_another),
        cmocka_unit_test(every_mount_that_can_move_gallops_with_its_rider_and_then_slows),
        cmocka_unit_test(
            a_gallop_crosses_a_gap_and_bowls_over_an_enemy_and_without_reins_the_dash_is_plain),
        cmocka_unit_test(
            with_the_ember_two_heads_light_the_flare_and_it_burns_down_only_off_a_mount),
        cmocka_unit_test(
            the_lucky_cat_draws_coins_in_plain_sight_but_none_that_is_walled_off_or_wired),
        cmocka_unit_test(the_lucky_cat_chimes_faster_nearer_a_bell_or_a_secret_until_it_is_found),
        cmocka_unit_test(twin_and_spring_together_climb_fourteen_cells),
        cmocka_unit_test(until_an_amulet_is_seen_to_act_the_hero_goes_just_as_it_would_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
