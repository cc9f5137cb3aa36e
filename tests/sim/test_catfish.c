/* The catfish, in its own stage. What holds of every boss is in test_boss_*.c. */
#include "boss_trials.h"
#include "hero/hero.h"
#include "kinds/catfish/catfish.h"
#include "scenario.h"

#include <string.h>

enum {
    REACTION_TICKS = 18,
    A_ROUND_TICKS = 50 * TICKS_PER_SECOND, /* every attack and its opening */
    SPOT_GAP_PX = 74, /* from hard against one side to hard against the other */
};

#define TRIAL(name)                        \
    static void name##_body(Trial *trial); \
    TEST(name)                             \
    {                                      \
        Trial trial;                       \
        trial_open(&trial, "2-4");         \
        name##_body(&trial);               \
        trial_close(&trial);               \
    }                                      \
    static void name##_body(Trial *trial)

#define STEP_UNTIL(trial, buttons, limit, condition) \
    for (int waited = 0; !(condition); waited++) {   \
        assert_true(waited < (limit));               \
        trial_step(trial, (Buttons)(buttons));       \
    }

static World *world_of(const Trial *trial)
{
    return &trial->game->world;
}

static const Character *hero_in(const Trial *trial)
{
    return world_hero(world_of(trial));
}

static bool is_in_pose(const Trial *trial, const Character *character, const char *pose)
{
    return strcmp(character_pose(world_of(trial), character), pose) == 0;
}

/* Those in the arena: the idols send out their own. */
static int gather(const Trial *trial, Kind kind, const Character *found[MAX_CHARACTERS])
{
    int32_t slots[MAX_CHARACTERS];
    int32_t near = scratch_query(trial->game->scratch, world_of(trial)->run.fight.arena, slots);
    int count = 0;
    for (int32_t i = 0; i < near; i++) {
        if (world_of(trial)->characters[slots[i]].kind == (int32_t)kind) {
            found[count++] = &world_of(trial)->characters[slots[i]];
        }
    }
    return count;
}

static int count_of(const Trial *trial, Kind kind)
{
    const Character *found[MAX_CHARACTERS];
    return gather(trial, kind, found);
}

static Fixed waterline(const Trial *trial)
{
    return trial->game->stage->start[world_of(trial)->run.fight.boss].position.y;
}

static Buttons toward(const Trial *trial, Fixed x)
{
    Fixed way = x - hero_in(trial)->position.x - 3 * hero_in(trial)->velocity.x;
    return int_abs(way) < PX(6) ? 0 : way < 0 ? LEFT : RIGHT;
}

/* Runs the fight up to the swim before that attack, and lets the hero settle at `x` meanwhile. */
static void await_warning(Trial *trial, int phase, CatfishAttack attack, Fixed x)
{
    trial_enter_phase(trial, phase);
    STEP_UNTIL(trial, NOTHING, A_ROUND_TICKS,
               trial_boss(trial)->state == CATFISH_SWIMMING &&
                   catfish_attack(trial_boss(trial)) == attack);
    assert_true(game_move_hero(trial->game, vec(x, waterline(trial) - CELL / 2)));
    world_of(trial)->characters[HERO_SLOT].hurt_ticks = 0;
    STEP_UNTIL(trial, NOTHING, A_ROUND_TICKS, events_include(&trial->game->events, EVENT_WARN));
}

/* `hand` answers each warning only after a person's delay. True if the hero is hurt. */
static bool is_hurt_by_attack(Trial *trial, Buttons (*hand)(Trial *trial))
{
    for (int since_warning = 0; trial_boss(trial)->state != CATFISH_RETURNING; since_warning++) {
        assert_true(since_warning < A_ROUND_TICKS);
        trial_step(trial, since_warning < REACTION_TICKS ? 0 : hand(trial));
        if (events_include(&trial->game->events, EVENT_HURT)) {
            return true;
        }
        since_warning = events_include(&trial->game->events, EVENT_WARN) ? 0 : since_warning;
    }
    return false;
}

static void expect_everywhere(Trial *trial, CatfishAttack attack, Buttons (*hand)(Trial *trial),
                              bool hurt)
{
    trial_enter_phase(trial, 0);
    Box room = box_grown(world_of(trial)->run.fight.arena, -hero_in(trial)->size.x / 2, 0);
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        for (Fixed x = room.left; x <= room.right; x += PX(SPOT_GAP_PX)) {
            await_warning(trial, phase, attack, x);
            if (is_hurt_by_attack(trial, hand) != hurt) {
                fail_msg("phase %d, %d px in", phase + 1, fixed_to_px(x - room.left));
            }
        }
    }
}

/* It leaves the corner where the wave swells, turns to it, and plants. */
static Buttons planting(Trial *trial)
{
    const Run *run = &world_of(trial)->run;
    const Character *boss = trial_boss(trial);
    if (boss->state != CATFISH_COILING || world_find(world_of(trial), run->hero.stump)) {
        return 0;
    }
    Fixed side = boss->facing > 0 ? run->fight.arena.left : run->fight.arena.right;
    if (int_abs(hero_in(trial)->position.x - side) < 3 * CELL / 2) {
        return boss->facing > 0 ? RIGHT : LEFT;
    }
    if (hero_in(trial)->facing == boss->facing) {
        return boss->facing > 0 ? LEFT : RIGHT;
    }
    return run->tick % 2 ? PLANT : 0;
}

TRIAL(a_stump_planted_toward_the_wave_shelters_the_hero_anywhere)
{
    expect_everywhere(trial, CATFISH_WAVE, planting, false);
}

static Buttons leaping_and_dashing(Trial *trial)
{
    int32_t beat = world_of(trial)->run.tick % 50;
    return toward(trial, trial_boss(trial)->position.x) | (beat < 26 ? JUMP : 0) |
           (beat == 26 ? DASH : 0);
}

static Buttons keeping_still(Trial *trial)
{
    (void)trial;
    return 0;
}

TRIAL(neither_leaping_nor_lying_on_the_bed_escapes_the_wave)
{
    expect_everywhere(trial, CATFISH_WAVE, leaping_and_dashing, true);
    expect_everywhere(trial, CATFISH_WAVE, keeping_still, true);
}

static Buttons leaving_the_boil(Trial *trial)
{
    const Character *spouts[MAX_CHARACTERS];
    Box arena = world_of(trial)->run.fight.arena;
    Fixed here = hero_in(trial)->position.x;
    for (int i = gather(trial, KIND_CATFISH_SURGE, spouts) - 1; i >= 0; i--) {
        Fixed x = spouts[i]->position.x;
        if (int_abs(here - x) < LANE_WIDTH * 2 / 3) {
            bool leftward =
                x + LANE_WIDTH > arena.right || (here < x && x - LANE_WIDTH > arena.left);
            /* A raft's end is in a swimmer's way. */
            bool barred = hero_in(trial)->velocity.x == 0 && world_of(trial)->run.tick % 2;
            return (leftward ? LEFT : RIGHT) | (barred ? JUMP : 0);
        }
    }
    return 0;
}

TRIAL(the_quake_strikes_where_the_hero_is_and_a_step_aside_escapes_it)
{
    expect_everywhere(trial, CATFISH_QUAKE, keeping_still, true);
    expect_everywhere(trial, CATFISH_QUAKE, leaving_the_boil, false);
}

static Buttons fleeing(Trial *trial)
{
    const Character *boss = trial_boss(trial);
    Fixed middle = box_centre(world_of(trial)->run.fight.arena).x;
    Fixed refuge = boss->position.x + (boss->position.x < middle ? 3 : -3) * CELL;
    return boss->state == CATFISH_STALKING ? 0 : toward(trial, refuge);
}

TRIAL(the_gulp_strikes_where_the_hero_is_and_fleeing_escapes_it)
{
    expect_everywhere(trial, CATFISH_GULP, keeping_still, true);
    expect_everywhere(trial, CATFISH_GULP, fleeing, false);
}

static void await_opening(Trial *trial)
{
    STEP_UNTIL(trial, NOTHING, A_ROUND_TICKS, trial_boss(trial)->state == CATFISH_PANTING);
}

TRIAL(each_phase_leaves_less_of_the_floor)
{
    const int rafts[FIGHT_PHASES] = {3, 2, 0};
    trial_enter_phase(trial, 0);
    assert_int_equal(count_of(trial, KIND_CATFISH_RAFT), 6);
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        Fixed middle = box_centre(world_of(trial)->run.fight.arena).x;
        await_warning(trial, phase, CATFISH_QUAKE, middle);
        await_opening(trial);
        assert_int_equal(count_of(trial, KIND_CATFISH_RAFT), rafts[phase]);
    }
}

static Fixed knot_x(const Trial *trial)
{
    return trial_boss(trial)->position.x + trial_boss(trial)->facing * PX(150);
}

TRIAL(lightning_turns_a_blow_at_the_knot_from_a_hero_that_no_fry_has_carried)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        trial_enter_phase(trial, phase);
        await_opening(trial);
        int32_t health = trial_boss(trial)->hit_points;
        STEP_UNTIL(trial, NOTHING, 60, world_of(trial)->run.hero.stun_ticks == 0);
        assert_true(game_move_hero(trial->game, vec(knot_x(trial), waterline(trial) - PX(240))));
        STEP_UNTIL(trial, UP | ATTACK, 8, events_include(&trial->game->events, EVENT_BLOCK));
        assert_int_equal(trial_boss(trial)->hit_points, health);
    }
}

/* The highest one that a plain jump reaches. */
static const Character *next_fry(const Trial *trial, Fixed footing)
{
    const Character *fry[MAX_CHARACTERS];
    const Character *best = NULL;
    for (int i = gather(trial, KIND_CATFISH_FRY, fry) - 1; i >= 0; i--) {
        Fixed rise = footing - character_box(fry[i]).top;
        if ((fry[i]->body & BODY_SOLID) && rise > 0 && rise < PX(125) &&
            (!best || fry[i]->position.y < best->position.y)) {
            best = fry[i];
        }
    }
    return best;
}

/* A full jump whenever there is something to jump from. */
static Buttons jumping(const Trial *trial)
{
    const Run *run = &world_of(trial)->run;
    bool can = hero_in(trial)->footing != FOOTING_AIR || run->hero.in_water;
    return run->hero.jumping || (can && !(run->held & JUMP)) ? JUMP : 0;
}

/* Runs, jumps, rides and slashes, and no more. `footing` is the height that it last left. */
static Buttons climbing(const Trial *trial, Fixed footing)
{
    const Character *hero = hero_in(trial);
    const Character *mount = hero_mount(world_of(trial));
    Buttons slash = world_of(trial)->run.tick % 2 ? UP | ATTACK : UP;
    if (is_in_pose(trial, trial_boss(trial), "bare")) {
        return toward(trial, knot_x(trial)) | jumping(trial) | slash;
    }
    if (mount && boss_phase(trial_boss(trial)) == 1) {
        return DOWN | toward(trial, knot_x(trial));
    }
    const Character *fry = next_fry(trial, footing);
    if (!fry) {
        return mount ? 0 : toward(trial, 2 * trial_boss(trial)->position.x - knot_x(trial));
    }
    Fixed way = fry->position.x - hero->position.x;
    bool above = hero->position.y <= character_box(fry).top;
    Fixed beside = fry->position.x + (way > 0 ? -PX(64) : PX(64));
    bool near = int_abs(way) > PX(50) && int_abs(way) < PX(130);
    return toward(trial, above ? fry->position.x : beside) |
           (near || world_of(trial)->run.hero.jumping ? jumping(trial) : 0);
}

static bool climbs_and_wounds(Trial *trial)
{
    int32_t health = trial_boss(trial)->hit_points;
    Fixed footing = waterline(trial);
    while (trial_boss(trial)->state == CATFISH_PANTING) {
        if (world_of(trial)->run.hero.in_water) {
            footing = waterline(trial) + CELL;
        } else if (hero_in(trial)->footing != FOOTING_AIR) {
            footing = hero_in(trial)->position.y;
        }
        trial_step(trial, climbing(trial, footing));
    }
    return trial_boss(trial)->hit_points < health;
}

TRIAL(plain_jumps_up_the_fry_reach_the_knot_in_every_phase)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        int wounds = 0;
        for (CatfishAttack attack = CATFISH_QUAKE; attack <= CATFISH_GULP; attack++) {
            trial_enter_phase(trial, phase);
            await_warning(trial, phase, attack, world_of(trial)->run.fight.arena.left + 3 * CELL);
            await_opening(trial);
            wounds += climbs_and_wounds(trial);
        }
        assert_int_equal(wounds, 3);
    }
}

static bool has_fry_to_climb(const Trial *trial)
{
    const Character *fry[MAX_CHARACTERS];
    int count = gather(trial, KIND_CATFISH_FRY, fry);
    int solid = 0;
    for (int i = 0; i < count; i++) {
        solid += (fry[i]->body & BODY_SOLID) != 0;
    }
    return trial_boss(trial)->state == CATFISH_PANTING && solid >= 2;
}

TRIAL(the_fry_come_back_after_random_buttons)
{
    trial_random_runs(trial, has_fry_to_climb, 25 * TICKS_PER_SECOND);
}

TRIAL(the_warning_of_a_wave_gives_back_a_spent_plant)
{
    trial_enter_phase(trial, 2);
    STEP_UNTIL(trial, NOTHING, A_ROUND_TICKS,
               trial_boss(trial)->state == CATFISH_SWIMMING && trial_boss(trial)->timer == 1 &&
                   catfish_attack(trial_boss(trial)) == CATFISH_WAVE);
    assert_true(game_move_hero(trial->game, vec(knot_x(trial), waterline(trial) - 2 * CELL)));
    world_of(trial)->run.hero.plant_spent = true;
    trial_step(trial, NOTHING);
    assert_false(world_of(trial)->run.hero.plant_spent);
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
