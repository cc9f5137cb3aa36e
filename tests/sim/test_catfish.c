/* The catfish's own rules. What holds of every boss is in test_boss_*.c. */
#include "boss_test.h"
#include "hero/hero.h"
#include "kinds/catfish/catfish.h"
#include "scenario.h"

#include <string.h>

enum {
    REACTION_TICKS = 18,
    A_ROUND_TICKS = 50 * TICKS_PER_SECOND, /* every attack and its opening */
    SPOT_GAP_PX = 74, /* from hard against one side to hard against the other */
};

#define CATFISH_TEST(name)                           \
    static void name##_body(BossTest *test);         \
    TEST(name)                                       \
    {                                                \
        boss_test_own_stage("catfish", name##_body); \
    }                                                \
    static void name##_body(BossTest *test)

#define STEP_UNTIL(test, buttons, limit, condition) \
    for (int waited = 0; !(condition); waited++) {  \
        assert_true(waited < (limit));              \
        boss_test_step(test, (Buttons)(buttons));   \
    }

static World *world_of(const BossTest *test)
{
    return &test->game->world;
}

static const Character *hero_in(const BossTest *test)
{
    return world_hero(world_of(test));
}

static bool is_in_pose(const BossTest *test, const Character *character, const char *pose)
{
    return strcmp(character_pose(world_of(test), character), pose) == 0;
}

/* Those in the arena: the idols send out their own. */
static int gather(const BossTest *test, Kind kind, const Character *found[MAX_CHARACTERS])
{
    int32_t slots[MAX_CHARACTERS];
    int32_t near = workspace_query(test->game->workspace, world_of(test)->run.fight.arena, slots);
    int count = 0;
    for (int32_t i = 0; i < near; i++) {
        if (world_of(test)->characters[slots[i]].kind == (int32_t)kind) {
            found[count++] = &world_of(test)->characters[slots[i]];
        }
    }
    return count;
}

static int count_of(const BossTest *test, Kind kind)
{
    const Character *found[MAX_CHARACTERS];
    return gather(test, kind, found);
}

static Fixed waterline(const BossTest *test)
{
    return test->game->stage->start[world_of(test)->run.fight.boss].position.y;
}

static Buttons toward(const BossTest *test, Fixed x)
{
    Fixed way = x - hero_in(test)->position.x - 3 * hero_in(test)->velocity.x;
    return int_abs(way) < PX(6) ? 0 : way < 0 ? LEFT : RIGHT;
}

/* Runs the fight up to the swim before that attack, and lets the hero settle at `x` meanwhile. */
static void await_warning(BossTest *test, int phase, CatfishAttack attack, Fixed x)
{
    boss_test_enter_phase(test, phase);
    STEP_UNTIL(test, NOTHING, A_ROUND_TICKS,
               boss_test_boss(test)->state == CATFISH_SWIMMING &&
                   catfish_attack(boss_test_boss(test)) == attack);
    assert_true(game_move_hero(test->game, vec(x, waterline(test) - CELL / 2)));
    world_of(test)->characters[HERO_SLOT].hurt_ticks = 0;
    STEP_UNTIL(test, NOTHING, A_ROUND_TICKS, events_include(&test->game->events, EVENT_WARN));
}

/* `policy` answers each warning only after a person's delay. True if the hero is hurt. */
static bool is_hurt_by_attack(BossTest *test, Buttons (*policy)(BossTest *test))
{
    for (int since_warning = 0; boss_test_boss(test)->state != CATFISH_RETURNING; since_warning++) {
        assert_true(since_warning < A_ROUND_TICKS);
        boss_test_step(test, since_warning < REACTION_TICKS ? 0 : policy(test));
        if (events_include(&test->game->events, EVENT_HURT)) {
            return true;
        }
        since_warning = events_include(&test->game->events, EVENT_WARN) ? 0 : since_warning;
    }
    return false;
}

static void expect_everywhere(BossTest *test, CatfishAttack attack,
                              Buttons (*policy)(BossTest *test), bool hurt)
{
    boss_test_enter_phase(test, 0);
    Box bounds = box_grown(world_of(test)->run.fight.arena, -hero_in(test)->size.x / 2, 0);
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        for (Fixed x = bounds.left; x <= bounds.right; x += PX(SPOT_GAP_PX)) {
            await_warning(test, phase, attack, x);
            if (is_hurt_by_attack(test, policy) != hurt) {
                fail_msg("phase %d, %d px in", phase + 1, fixed_to_px(x - bounds.left));
            }
        }
    }
}

/* It leaves the corner where the wave swells, turns to it, and plants. */
static Buttons planting(BossTest *test)
{
    const Run *run = &world_of(test)->run;
    const Character *boss = boss_test_boss(test);
    if (boss->state != CATFISH_COILING || world_find(world_of(test), run->hero.stump)) {
        return 0;
    }
    Fixed side = boss->facing > 0 ? run->fight.arena.left : run->fight.arena.right;
    if (int_abs(hero_in(test)->position.x - side) < 3 * CELL / 2) {
        return boss->facing > 0 ? RIGHT : LEFT;
    }
    if (hero_in(test)->facing == boss->facing) {
        return boss->facing > 0 ? LEFT : RIGHT;
    }
    return run->tick % 2 ? PLANT : 0;
}

CATFISH_TEST(a_stump_planted_toward_the_wave_shelters_the_hero_anywhere)
{
    expect_everywhere(test, CATFISH_WAVE, planting, false);
}

static Buttons leaping_and_dashing(BossTest *test)
{
    int32_t beat = world_of(test)->run.tick % 50;
    return toward(test, boss_test_boss(test)->position.x) | (beat < 26 ? JUMP : 0) |
           (beat == 26 ? DASH : 0);
}

static Buttons keeping_still(BossTest *test)
{
    (void)test;
    return 0;
}

CATFISH_TEST(neither_leaping_nor_lying_on_the_bed_escapes_the_wave)
{
    expect_everywhere(test, CATFISH_WAVE, leaping_and_dashing, true);
    expect_everywhere(test, CATFISH_WAVE, keeping_still, true);
}

static Buttons leaving_the_boil(BossTest *test)
{
    const Character *spouts[MAX_CHARACTERS];
    Box arena = world_of(test)->run.fight.arena;
    Fixed here = hero_in(test)->position.x;
    for (int i = gather(test, KIND_CATFISH_SURGE, spouts) - 1; i >= 0; i--) {
        Fixed x = spouts[i]->position.x;
        if (int_abs(here - x) < LANE_WIDTH * 2 / 3) {
            bool leftward =
                x + LANE_WIDTH > arena.right || (here < x && x - LANE_WIDTH > arena.left);
            /* A raft's end is in a swimmer's way. */
            bool barred = hero_in(test)->velocity.x == 0 && world_of(test)->run.tick % 2;
            return (leftward ? LEFT : RIGHT) | (barred ? JUMP : 0);
        }
    }
    return 0;
}

CATFISH_TEST(the_quake_strikes_where_the_hero_is_and_a_step_aside_escapes_it)
{
    expect_everywhere(test, CATFISH_QUAKE, keeping_still, true);
    expect_everywhere(test, CATFISH_QUAKE, leaving_the_boil, false);
}

static Buttons fleeing(BossTest *test)
{
    const Character *boss = boss_test_boss(test);
    Fixed middle = box_centre(world_of(test)->run.fight.arena).x;
    Fixed refuge = boss->position.x + (boss->position.x < middle ? 3 : -3) * CELL;
    return boss->state == CATFISH_STALKING ? 0 : toward(test, refuge);
}

CATFISH_TEST(the_gulp_strikes_where_the_hero_is_and_fleeing_escapes_it)
{
    expect_everywhere(test, CATFISH_GULP, keeping_still, true);
    expect_everywhere(test, CATFISH_GULP, fleeing, false);
}

static void await_opening(BossTest *test)
{
    STEP_UNTIL(test, NOTHING, A_ROUND_TICKS, boss_test_boss(test)->state == CATFISH_PANTING);
}

CATFISH_TEST(each_phase_leaves_less_of_the_floor)
{
    const int rafts[FIGHT_PHASES] = {3, 2, 0};
    boss_test_enter_phase(test, 0);
    assert_int_equal(count_of(test, KIND_CATFISH_RAFT), 6);
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        Fixed middle = box_centre(world_of(test)->run.fight.arena).x;
        await_warning(test, phase, CATFISH_QUAKE, middle);
        await_opening(test);
        assert_int_equal(count_of(test, KIND_CATFISH_RAFT), rafts[phase]);
    }
}

static Fixed knot_x(const BossTest *test)
{
    return boss_test_boss(test)->position.x + boss_test_boss(test)->facing * PX(150);
}

CATFISH_TEST(lightning_turns_a_blow_at_the_knot_from_a_hero_that_no_fry_has_carried)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        boss_test_enter_phase(test, phase);
        await_opening(test);
        int32_t health = boss_test_boss(test)->hit_points;
        STEP_UNTIL(test, NOTHING, 60, world_of(test)->run.hero.stun_ticks == 0);
        assert_true(game_move_hero(test->game, vec(knot_x(test), waterline(test) - PX(240))));
        STEP_UNTIL(test, UP | ATTACK, 8, events_include(&test->game->events, EVENT_BLOCK));
        assert_int_equal(boss_test_boss(test)->hit_points, health);
    }
}

/* The highest one that a plain jump reaches. */
static const Character *next_fry(const BossTest *test, Fixed footing)
{
    const Character *fry[MAX_CHARACTERS];
    const Character *best = NULL;
    for (int i = gather(test, KIND_CATFISH_FRY, fry) - 1; i >= 0; i--) {
        Fixed rise = footing - character_box(fry[i]).top;
        if ((fry[i]->body & BODY_SOLID) && rise > 0 && rise < PX(125) &&
            (!best || fry[i]->position.y < best->position.y)) {
            best = fry[i];
        }
    }
    return best;
}

/* A full jump whenever there is something to jump from. */
static Buttons jumping(const BossTest *test)
{
    const Run *run = &world_of(test)->run;
    bool can = hero_in(test)->footing != FOOTING_AIR || run->hero.in_water;
    return run->hero.jumping || (can && !(run->held & JUMP)) ? JUMP : 0;
}

/* Runs, jumps, rides and slashes, and no more. `footing` is the height that it last left. */
static Buttons climbing(const BossTest *test, Fixed footing)
{
    const Character *hero = hero_in(test);
    const Character *mount = hero_mount(world_of(test));
    Buttons slash = world_of(test)->run.tick % 2 ? UP | ATTACK : UP;
    if (is_in_pose(test, boss_test_boss(test), "bare")) {
        return toward(test, knot_x(test)) | jumping(test) | slash;
    }
    if (mount && boss_phase(boss_test_boss(test)) == 1) {
        return DOWN | toward(test, knot_x(test));
    }
    const Character *fry = next_fry(test, footing);
    if (!fry) {
        return mount ? 0 : toward(test, 2 * boss_test_boss(test)->position.x - knot_x(test));
    }
    Fixed way = fry->position.x - hero->position.x;
    bool above = hero->position.y <= character_box(fry).top;
    Fixed beside = fry->position.x + (way > 0 ? -PX(64) : PX(64));
    bool near = int_abs(way) > PX(50) && int_abs(way) < PX(130);
    return toward(test, above ? fry->position.x : beside) |
           (near || world_of(test)->run.hero.jumping ? jumping(test) : 0);
}

static bool climbs_and_wounds(BossTest *test)
{
    int32_t health = boss_test_boss(test)->hit_points;
    Fixed footing = waterline(test);
    while (boss_test_boss(test)->state == CATFISH_PANTING) {
        if (world_of(test)->run.hero.in_water) {
            footing = waterline(test) + CELL;
        } else if (hero_in(test)->footing != FOOTING_AIR) {
            footing = hero_in(test)->position.y;
        }
        boss_test_step(test, climbing(test, footing));
    }
    return boss_test_boss(test)->hit_points < health;
}

CATFISH_TEST(plain_jumps_up_the_fry_reach_the_knot_in_every_phase)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        int wounds = 0;
        for (CatfishAttack attack = CATFISH_QUAKE; attack <= CATFISH_GULP; attack++) {
            boss_test_enter_phase(test, phase);
            await_warning(test, phase, attack, world_of(test)->run.fight.arena.left + 3 * CELL);
            await_opening(test);
            wounds += climbs_and_wounds(test);
        }
        assert_int_equal(wounds, 3);
    }
}

static bool has_fry_to_climb(const BossTest *test)
{
    const Character *fry[MAX_CHARACTERS];
    int count = gather(test, KIND_CATFISH_FRY, fry);
    int solid = 0;
    for (int i = 0; i < count; i++) {
        solid += (fry[i]->body & BODY_SOLID) != 0;
    }
    return boss_test_boss(test)->state == CATFISH_PANTING && solid >= 2;
}

CATFISH_TEST(the_fry_come_back_after_random_buttons)
{
    boss_test_random_runs(test, has_fry_to_climb, 25 * TICKS_PER_SECOND);
}

CATFISH_TEST(the_warning_of_a_wave_gives_back_a_spent_plant)
{
    boss_test_enter_phase(test, 2);
    STEP_UNTIL(test, NOTHING, A_ROUND_TICKS,
               boss_test_boss(test)->state == CATFISH_SWIMMING &&
                   boss_test_boss(test)->timer == 1 &&
                   catfish_attack(boss_test_boss(test)) == CATFISH_WAVE);
    assert_true(game_move_hero(test->game, vec(knot_x(test), waterline(test) - 2 * CELL)));
    world_of(test)->run.hero.plant_spent = true;
    boss_test_step(test, NOTHING);
    assert_false(world_of(test)->run.hero.plant_spent);
}

SCENARIO(in_a_dry_cramped_room_it_fights_on_and_lays_no_floor)
{
    STAGE(s, 10, "X", ".", ".", ".", "..P.", "X");
    s->start.assists = ASSIST_NO_DAMAGE;
    place(s, KIND_CATFISH, 6, 4);
    HOLD_UNTIL(s, NOTHING, A_ROUND_TICKS, s->seen[EVENT_ATTACK] == 3);
    assert_int_equal(count(s, KIND_CATFISH_RAFT), 0);
}

SCENARIO(a_wave_breaks_on_the_stump_and_takes_it)
{
    STAGE(s, 14, ".", ".", ".", "..P.", "X");
    place(s, KIND_CATFISH_IDOL, 8, 3)->facing = -1;
    hold(s, PLANT, 1);
    HOLD_UNTIL(s, NOTHING, 300, count(s, KIND_STUMP) == 0);
    assert_true(hearts(s) == 3 && s->seen[EVENT_CRASH] == 1);
    HOLD_UNTIL(s, NOTHING, 300, hearts(s) == 2);
}

SCENARIO(a_stump_behind_the_hero_is_no_shelter)
{
    STAGE(s, 14, ".", ".", ".", "....P.", "X");
    place(s, KIND_CATFISH_IDOL, 8, 3)->facing = -1;
    hold(s, LEFT, 1);
    hold(s, PLANT, 1);
    assert_int_equal(count(s, KIND_STUMP), 1);
    HOLD_UNTIL(s, NOTHING, 200, hearts(s) == 2);
}

SCENARIO(a_swimmer_with_no_room_underfoot_plants_in_front)
{
    STAGE(s, 8, ".", "..P.", "~", "~", "X");
    HOLD_UNTIL(s, NOTHING, 100, y_of(hero(s)) > 3 * CELL_PX + 10);
    assert_false(grounded(s));
    hold(s, PLANT, 1);
    assert_true(x_of(the(s, KIND_STUMP)) > x_of(hero(s)) + CELL_PX / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stump_planted_toward_the_wave_shelters_the_hero_anywhere),
        cmocka_unit_test(neither_leaping_nor_lying_on_the_bed_escapes_the_wave),
        cmocka_unit_test(the_quake_strikes_where_the_hero_is_and_a_step_aside_escapes_it),
        cmocka_unit_test(the_gulp_strikes_where_the_hero_is_and_fleeing_escapes_it),
        cmocka_unit_test(each_phase_leaves_less_of_the_floor),
        cmocka_unit_test(lightning_turns_a_blow_at_the_knot_from_a_hero_that_no_fry_has_carried),
        cmocka_unit_test(plain_jumps_up_the_fry_reach_the_knot_in_every_phase),
        cmocka_unit_test(the_fry_come_back_after_random_buttons),
        cmocka_unit_test(the_warning_of_a_wave_gives_back_a_spent_plant),
        cmocka_unit_test(in_a_dry_cramped_room_it_fights_on_and_lays_no_floor),
        cmocka_unit_test(a_wave_breaks_on_the_stump_and_takes_it),
        cmocka_unit_test(a_stump_behind_the_hero_is_no_shelter),
        cmocka_unit_test(a_swimmer_with_no_room_underfoot_plants_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
