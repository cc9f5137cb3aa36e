/* No lazy ploy beats a boss, and no place shelters the hero from one. */
#include "boss_trials.h"
#include "collision/terrain.h"
#include "enemy.h"
#include "hero/hero.h"
#include "support/unit.h"

enum { MAX_SPOTS = 256, RHYTHM_TICKS = 4 };

/* Wherever the hero could stand or float in the arena, as the world is now. */
static int find_spots(const Trial *trial, Vec spots[MAX_SPOTS])
{
    const World *world = &trial->game->world;
    Terrain terrain = world_terrain(world, trial->game->stage);
    CellRange range = terrain_cells(terrain, world->run.fight.arena);
    Vec size = world_hero(world)->size;
    int count = 0;
    for (int32_t x = range.first.x; x <= range.last.x; x++) {
        for (int32_t y = range.first.y; y <= range.last.y; y++) {
            Vec feet = cell_feet((Cell){x, y});
            if (x == range.first.x || x == range.last.x) {
                feet.x += (x == range.first.x ? -1 : 1) * (CELL - size.x) / 2; /* hard against it */
            }
            Box box = box_on_feet(feet, size);
            if (terrain_holds(terrain, box) && !terrain_overlaps(terrain, box) &&
                !terrain_thorns_touch(terrain, box)) {
                assert_true(count < MAX_SPOTS);
                spots[count++] = feet;
            }
        }
    }
    return count;
}

/* From each spot in each phase, and from where the route itself stood. */
static void for_each_spot(Trial *trial, void (*try)(Trial *trial))
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        Vec spots[MAX_SPOTS];
        trial_enter_phase(trial, phase);
        int count = find_spots(trial, spots);
        try(trial);
        for (int i = 0; i < count; i++) {
            trial_enter_phase(trial, phase);
            if (game_move_hero(trial->game, spots[i])) {
                try(trial);
            }
        }
    }
}

static Buttons toward_boss(const Trial *trial)
{
    Fixed way = trial_boss(trial)->position.x - world_hero(&trial->game->world)->position.x;
    return way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static Buttons in_rhythm(const Trial *trial, Buttons button)
{
    return trial->game->world.run.tick % RHYTHM_TICKS == 0 ? button : 0;
}

/* Plays one way for a while, with all the equipment and a flare that never ends, and fails if that
 * gets the hero through a phase. */
static void expect_to_outlast(Trial *trial, const char *ploy, Buttons (*hand)(Trial *trial))
{
    Cell from = cell_of_feet(world_hero(&trial->game->world)->position);
    int32_t phase = boss_phase(trial_boss(trial));
    Hero *hero = &trial->game->world.run.hero;
    hero->has.abilities |= ABILITY_THROW;
    hero->has.equipment |= EQUIPMENT_CHARM | EQUIPMENT_BLADE | EQUIPMENT_CAPE;
    for (int tick = 0; tick < TRY_TICKS && trial_is_playing(trial); tick++) {
        hero->flare_ticks = FLARE_TICKS;
        game_step(trial->game, hand(trial));
        if (boss_phase(trial_boss(trial)) != phase || trial_boss(trial)->hit_points == 0) {
            fail_msg("%s: phase %d falls to %s from %d,%d", trial->name, phase + 1, ploy, from.x,
                     from.y);
        }
    }
}

/* It turns on the spot to face the boss, and is otherwise still. */
static Buttons facing_boss(const Trial *trial)
{
    Buttons toward = toward_boss(trial);
    bool faces = (world_hero(&trial->game->world)->facing < 0) == (toward == BUTTON_LEFT);
    return faces ? 0 : toward;
}

static Buttons slashing(Trial *trial)
{
    const Character *hero = world_hero(&trial->game->world);
    bool overhead = trial_boss(trial)->position.y < character_box(hero).top;
    return facing_boss(trial) | (overhead ? BUTTON_UP : 0) | in_rhythm(trial, BUTTON_ATTACK);
}

static Buttons throwing(Trial *trial)
{
    return facing_boss(trial) | in_rhythm(trial, BUTTON_THROW);
}

/* Better than any player: whenever it comes down, it is put back over the boss's head. */
static Buttons pogoing(Trial *trial)
{
    const Character *hero = world_hero(&trial->game->world);
    Box boss = character_box(trial_boss(trial));
    if (hero->footing != FOOTING_AIR || hero->position.y > boss.bottom) {
        game_move_hero(trial->game, vec(trial_boss(trial)->position.x, boss.top - CELL));
    }
    return toward_boss(trial) | BUTTON_DOWN | in_rhythm(trial, BUTTON_ATTACK);
}

static void slash_from_here(Trial *trial)
{
    expect_to_outlast(trial, "standing and slashing", slashing);
}

static void slash_from_everywhere(Trial *trial)
{
    for_each_spot(trial, slash_from_here);
}

TEST(no_boss_falls_to_standing_still_and_slashing)
{
    trial_each_boss(slash_from_everywhere);
}

static void throw_from_here(Trial *trial)
{
    expect_to_outlast(trial, "throwing", throwing);
}

static void throw_from_everywhere(Trial *trial)
{
    for_each_spot(trial, throw_from_here);
}

TEST(no_boss_falls_to_throwing_from_a_corner_or_any_other_spot)
{
    trial_each_boss(throw_from_everywhere);
}

static void pogo_in_each_phase(Trial *trial)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        trial_enter_phase(trial, phase);
        expect_to_outlast(trial, "pogoing", pogoing);
    }
}

TEST(no_boss_falls_to_pogoing_on_its_head)
{
    trial_each_boss(pogo_in_each_phase);
}

static void expect_harm(Trial *trial)
{
    Cell from = cell_of_feet(world_hero(&trial->game->world)->position);
    for (int tick = 0; trial_is_playing(trial); tick++) {
        if (tick == TRY_TICKS) {
            fail_msg("%s: %d,%d is safe in phase %d", trial->name, from.x, from.y,
                     boss_phase(trial_boss(trial)) + 1);
        }
        game_step(trial->game, 0);
        if (events_include(&trial->game->events, EVENT_HURT)) {
            return;
        }
    }
}

static void wait_everywhere(Trial *trial)
{
    for_each_spot(trial, expect_harm);
}

TEST(no_spot_in_an_arena_is_safe_for_a_phase)
{
    trial_each_boss(wait_everywhere);
}

/* On a stump hung at each height, and behind one on the floor or in the water. */
static void wait_by_every_stump(Trial *trial)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        trial_enter_phase(trial, phase);
        Box arena = trial->game->world.run.fight.arena;
        int planted = 0;
        for (Fixed x = arena.left + CELL / 2; x < arena.right; x += CELL) {
            for (Fixed y = arena.bottom - CELL / 4; y > arena.top - 2 * CELL; y -= 3 * CELL / 4) {
                trial_enter_phase(trial, phase);
                Hero *hero = &trial->game->world.run.hero;
                hero->plant_spent = false;
                hero->stun_ticks = 0;
                if (game_move_hero(trial->game, vec(x, y))) {
                    game_step(trial->game, BUTTON_PLANT);
                    while (trial->game->world.run.pressed) {
                        game_step(trial->game, 0); /* the phase began with a blow's pause */
                    }
                    planted += hero->plant_spent;
                    expect_harm(trial);
                }
            }
        }
        assert_true(planted > 0);
    }
}

TEST(no_stump_is_a_shelter_for_a_phase)
{
    trial_each_boss(wait_by_every_stump);
}

/* Whenever it can, it is put back on something that the boss has sent out, and sits there. */
static void sit_on_each_ride(Trial *trial)
{
    const World *world = &trial->game->world;
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        trial_enter_phase(trial, phase);
        int32_t health = trial_boss(trial)->hit_points;
        for (int tick = 0; !events_include(&trial->game->events, EVENT_HURT); tick++) {
            if (tick == TRY_TICKS) {
                fail_msg("%s: a ride is safe in phase %d", trial->name, phase + 1);
            }
            for (int32_t slot = 0; slot < NEAR_SLOTS && !hero_mount(world); slot++) {
                const Character *ride = &world->characters[slot];
                Box box = character_box(ride);
                if (is_sent_out(ride) && (ride->body & BODY_RIDEABLE) &&
                    box_overlaps(box, world->run.fight.arena) &&
                    game_move_hero(trial->game, vec(ride->position.x, box.top))) {
                    break;
                }
            }
            game_step(trial->game, 0);
        }
        assert_int_equal(trial_boss(trial)->hit_points, health);
    }
}

TEST(no_ride_is_safe_for_a_phase)
{
    trial_each_boss(sit_on_each_ride);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_boss_falls_to_standing_still_and_slashing),
        cmocka_unit_test(no_boss_falls_to_throwing_from_a_corner_or_any_other_spot),
        cmocka_unit_test(no_boss_falls_to_pogoing_on_its_head),
        cmocka_unit_test(no_spot_in_an_arena_is_safe_for_a_phase),
        cmocka_unit_test(no_stump_is_a_shelter_for_a_phase),
        cmocka_unit_test(no_ride_is_safe_for_a_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
