/* What must hold of every boss, tried in the campaign stage that it ends. */
#include "boss_trials.h"
#include "collision/terrain.h"
#include "enemy.h"
#include "hero/hero.h"
#include "manager.h"
#include "support/unit.h"

#include <kodama/os/file.h>

#include <stdlib.h>

enum {
    WORLDS = 3,
    MAX_ATTACKS = 8,
    MAX_SPOTS = 256,
    NEAR_SLOTS = 128, /* a fight uses none beyond these */
    TRY_TICKS = 30 * TICKS_PER_SECOND,
    RHYTHM_TICKS = 4,
    PROBE_TICKS = 2 * TICKS_PER_SECOND,
};

static bool is_a_file(char *path)
{
    Bytes bytes = {0};
    bool found = file_read(path, 1 << 24, &bytes) == 0;
    free(bytes.data);
    free(path);
    return found;
}

static void for_each_boss(void (*try)(Trial *trial))
{
    for (int world = 1; world <= WORLDS; world++) {
        const char name[] = {(char)('0' + world), '-', '4', '\0'};
        Trial trial;
        trial_open(&trial, name);
        try(&trial);
        trial_close(&trial);
    }
}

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

static bool is_playing(const Trial *trial)
{
    return trial->game->world.run.state == STATE_PLAYING;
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
    for (int tick = 0; tick < TRY_TICKS && is_playing(trial); tick++) {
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
    for_each_boss(slash_from_everywhere);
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
    for_each_boss(throw_from_everywhere);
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
    for_each_boss(pogo_in_each_phase);
}

static void expect_harm(Trial *trial)
{
    Cell from = cell_of_feet(world_hero(&trial->game->world)->position);
    for (int tick = 0; is_playing(trial); tick++) {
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
    for_each_boss(wait_everywhere);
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
    for_each_boss(wait_by_every_stump);
}

static bool is_sent_out(const Character *character)
{
    return character->kind != KIND_NONE && character->kind != KIND_STUMP &&
           (kind_info((Kind)character->kind)->roles & ROLE_SPAWNED_ONLY);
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
    for_each_boss(sit_on_each_ride);
}

typedef struct {
    int32_t warned_at[MAX_ATTACKS]; /* 0 once the attack has come */
    int made[MAX_ATTACKS];
} Attacks;

static void watch_attacks(const Trial *trial, Attacks *attacks)
{
    const Game *game = trial->game;
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.items[i];
        bool is_attack = event->type == EVENT_ATTACK;
        if (event->slot != game->world.run.fight.boss ||
            (!is_attack && event->type != EVENT_WARN)) {
            continue;
        }
        assert_non_null(event_attack(event));
        int32_t *warned_at = &attacks->warned_at[event->value - 1];
        if (is_attack &&
            (*warned_at == 0 || game->world.run.tick - *warned_at < MIN_WARNING_TICKS)) {
            fail_msg("%s: %s came with too little warning", trial->name, event_attack(event));
        }
        *warned_at = is_attack ? 0 : game->world.run.tick;
        attacks->made[event->value - 1] += is_attack;
    }
}

static void count_warnings(Trial *trial)
{
    Attacks attacks = {0};
    game_restart(trial->game, (Start){0});
    for (int32_t tick = 0; tick < input_ticks(&trial->route); tick++) {
        game_step(trial->game, input_held(&trial->route, tick));
        watch_attacks(trial, &attacks);
    }
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        trial_enter_phase(trial, phase);
        for (int i = 0; i < MAX_ATTACKS; i++) {
            attacks.warned_at[i] = 1; /* the phase may begin in the middle of a warning */
        }
        for (int tick = 0; tick < 2 * TRY_TICKS && is_playing(trial); tick++) {
            trial_step(trial, 0);
            watch_attacks(trial, &attacks);
        }
    }
    const char *const *names = kind_info((Kind)trial_boss(trial)->kind)->attacks;
    int count = 0;
    for (; names[count]; count++) {
        if (attacks.made[count] == 0) {
            fail_msg("%s: %s was never seen", trial->name, names[count]);
        }
        assert_true(
            is_a_file(string_format(PROJECT_DIR "/assets/sounds/warn.%s.ogg", names[count])));
    }
    assert_true(count >= 3);
}

TEST(each_attack_is_announced_20_ticks_ahead_by_a_sound_of_its_own)
{
    for_each_boss(count_warnings);
}

/* With the hero held against it, and whatever else was sent out removed. -1 if it does no harm. */
static int ticks_until_harm(Game *game, int32_t slot)
{
    World *world = &game->world;
    Handle handle = {slot, world->characters[slot].generation};
    Step step = step_make(world, game->stage, game->scratch, &game->events);
    for (int32_t other = 0; other < NEAR_SLOTS; other++) {
        if (other != slot && is_sent_out(&world->characters[other])) {
            manager_remove(&step, step_edit(&step, other));
        }
    }
    for (int tick = 1; tick < PROBE_TICKS && world_find(world, handle); tick++) {
        const Character *thing = world_find(world, handle);
        if (thing->body & (BODY_HURTS_AT_SIDES | BODY_HURTS_ON_TOP)) {
            return tick - 1;
        }
        world->characters[HERO_SLOT].hurt_ticks = 0;
        /* A boulder is in the roof's shadow, so the hero's head is put in it. */
        bool touches = !(thing->body & BODY_SOLID) &&
                       (game_move_hero(game, thing->position) ||
                        game_move_hero(game, vec_add(thing->position, vec(0, CELL))));
        game_step(game, 0);
        if (touches && events_include(&game->events, EVENT_HURT)) {
            return tick;
        }
    }
    return -1;
}

/* Only what comes with an attack, whose warning was its own too, may harm at once. */
static void probe_newcomers(Trial *trial, int32_t generations[NEAR_SLOTS], int harms[KIND_COUNT])
{
    const World *world = &trial->game->world;
    for (int32_t slot = 0; slot < NEAR_SLOTS; slot++) {
        const Character *thing = &world->characters[slot];
        if (!is_sent_out(thing) || thing->generation == generations[slot]) {
            continue;
        }
        generations[slot] = thing->generation;
        if (!(kind_info((Kind)thing->kind)->roles & ROLE_ENEMY)) {
            assert_false(thing->body & (BODY_HURTS_AT_SIDES | BODY_HURTS_ON_TOP));
        }
        if (world->run.fight.state != FIGHT_ON ||
            events_include(&trial->game->events, EVENT_ATTACK)) {
            continue;
        }
        Game *probe = game_create(trial->game->stage, (Start){0});
        assert_non_null(probe);
        probe->world = *world;
        scratch_rebuild(probe->scratch, &probe->world);
        int ticks = ticks_until_harm(probe, slot);
        game_destroy(probe);
        if (ticks >= 0 && ticks < MIN_WARNING_TICKS) {
            fail_msg("%s: a %s harms after %d ticks", trial->name, kind_name((Kind)thing->kind),
                     ticks);
        }
        harms[thing->kind] += ticks >= 0;
    }
}

TEST(what_a_boss_sends_out_shows_itself_for_20_ticks_before_it_harms)
{
    static const char *const NAMES[] = {"1-4", "2-4", "3-4"};
    int harms[KIND_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Trial trial;
        int32_t generations[NEAR_SLOTS] = {0};
        trial_open(&trial, NAMES[i]);
        game_restart(trial.game, (Start){0});
        for (int32_t tick = 0; tick < input_ticks(&trial.route); tick++) {
            game_step(trial.game, input_held(&trial.route, tick));
            probe_newcomers(&trial, generations, harms);
        }
        trial_close(&trial);
    }
    assert_true(harms[KIND_BOULDER] && harms[KIND_PIGLET] && harms[KIND_CATFISH_SURGE] &&
                harms[KIND_FEATHER]);
    assert_int_equal(harms[KIND_CATFISH_FRY], 0);
}

static void retry_in_the_fight(Trial *trial)
{
    const Run *run = &trial->game->world.run;
    trial_enter_phase(trial, 1);
    Box arena = run->fight.arena;
    Vec inside = world_hero(&trial->game->world)->position;
    trial_step(trial, BUTTON_RETRY);
    assert_int_not_equal(run->lantern, 0);
    assert_int_equal(run->fight.state, FIGHT_NONE);

    inside.x = arena.left + 2 * CELL;
    for (inside.y = arena.bottom; !game_move_hero(trial->game, inside); inside.y -= CELL) {
        assert_true(inside.y > arena.top);
    }
    trial_step(trial, 0);
    assert_int_equal(run->fight.state, FIGHT_ON);
    assert_int_equal(trial_boss(trial)->hit_points, boss_full_health(trial_boss(trial)));
}

TEST(a_retry_restores_the_boss_and_skips_its_entrance)
{
    for_each_boss(retry_in_the_fight);
}

static void run_at_the_walls(Trial *trial)
{
    const World *world = &trial->game->world;
    const Buttons ways[] = {BUTTON_LEFT, BUTTON_RIGHT};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        trial_enter_phase(trial, 0);
        Box arena = world->run.fight.arena;
        for (int tick = 0; tick < TRY_TICKS / 3 && is_playing(trial); tick++) {
            trial_step(trial, ways[i] | (tick % 40 < 30 ? BUTTON_JUMP : 0));
            Box hero = character_box(world_hero(world));
            assert_true(hero.left >= arena.left && hero.right <= arena.right);
        }
    }
}

TEST(the_hero_cannot_leave_a_closed_arena)
{
    for_each_boss(run_at_the_walls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_boss_falls_to_standing_still_and_slashing),
        cmocka_unit_test(no_boss_falls_to_throwing_from_a_corner_or_any_other_spot),
        cmocka_unit_test(no_boss_falls_to_pogoing_on_its_head),
        cmocka_unit_test(no_spot_in_an_arena_is_safe_for_a_phase),
        cmocka_unit_test(each_attack_is_announced_20_ticks_ahead_by_a_sound_of_its_own),
        cmocka_unit_test(no_stump_is_a_shelter_for_a_phase),
        cmocka_unit_test(no_ride_is_safe_for_a_phase),
        cmocka_unit_test(what_a_boss_sends_out_shows_itself_for_20_ticks_before_it_harms),
        cmocka_unit_test(a_retry_restores_the_boss_and_skips_its_entrance),
        cmocka_unit_test(the_hero_cannot_leave_a_closed_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
