/* Whatever a boss does, the player sees it coming. */
#include "boss_test.h"
#include "enemy.h"
#include "manager.h"
#include "support/unit.h"

#include <kodama/os/file.h>

#include <stdlib.h>

enum { MAX_ATTACKS = 8, PROBE_TICKS = 2 * TICKS_PER_SECOND };

static bool is_a_file(char *path)
{
    bool found = file_exists(path);
    free(path);
    return found;
}

typedef struct {
    int32_t warned_at[MAX_ATTACKS]; /* 0 once the attack has come */
    int made[MAX_ATTACKS];
} Attacks;

static void watch_attacks(const BossTest *test, Attacks *attacks)
{
    const Game *game = test->game;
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
            fail_msg("%s: %s came with too little warning", test->name, event_attack(event));
        }
        *warned_at = is_attack ? 0 : game->world.run.tick;
        attacks->made[event->value - 1] += is_attack;
    }
}

static void count_warnings(BossTest *test)
{
    Attacks attacks = {0};
    game_restart(test->game, (Start){0});
    for (int32_t tick = 0; tick < input_ticks(&test->route); tick++) {
        game_step(test->game, input_held(&test->route, tick));
        watch_attacks(test, &attacks);
    }
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        boss_test_enter_phase(test, phase);
        for (int i = 0; i < MAX_ATTACKS; i++) {
            attacks.warned_at[i] = 1; /* the phase may begin in the middle of a warning */
        }
        for (int tick = 0; tick < 2 * TRY_TICKS && boss_test_is_playing(test); tick++) {
            boss_test_step(test, 0);
            watch_attacks(test, &attacks);
        }
    }
    const char *const *names = kind_info((Kind)boss_test_boss(test)->kind)->attacks;
    int count = 0;
    for (; names[count]; count++) {
        if (attacks.made[count] == 0) {
            fail_msg("%s: %s was never seen", test->name, names[count]);
        }
        assert_true(
            is_a_file(string_format(PROJECT_DIR "/assets/sounds/warn.%s.ogg", names[count])));
    }
    assert_true(count >= 3);
}

TEST(each_attack_is_announced_20_ticks_ahead_by_a_sound_of_its_own)
{
    boss_test_each(count_warnings);
}

/* With the hero held against it, and whatever else was sent out removed. -1 if it does no harm. */
static int ticks_until_harm(Game *game, int32_t slot)
{
    World *world = &game->world;
    Handle handle = {slot, world->characters[slot].generation};
    Step step = step_make(world, game->stage, game->workspace, &game->events);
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
        /* It may come out of the boss's body, whose own harm is not in question. */
        step_edit(&step, world->run.fight.boss)->harmless_ticks = PROBE_TICKS;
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

/* For each kind, how many of those probed did harm. */
static int harms[KIND_COUNT];

/* Only what comes with an attack, whose warning was its own too, may harm at once. */
static void probe_newcomers(BossTest *test, int32_t generations[NEAR_SLOTS])
{
    const World *world = &test->game->world;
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
            events_include(&test->game->events, EVENT_ATTACK)) {
            continue;
        }
        Game *probe = game_create(test->game->stage, (Start){0});
        probe->world = *world;
        workspace_rebuild(probe->workspace, &probe->world);
        int ticks = ticks_until_harm(probe, slot);
        game_destroy(probe);
        if (ticks >= 0 && ticks < MIN_WARNING_TICKS) {
            fail_msg("%s: a %s harms after %d ticks", test->name, kind_name((Kind)thing->kind),
                     ticks);
        }
        harms[thing->kind] += ticks >= 0;
    }
}

/* Along the route, and then with an idle hero, who lets the boss go through all its attacks. */
static void probe_a_fight(BossTest *test)
{
    int32_t generations[NEAR_SLOTS] = {0};
    game_restart(test->game, (Start){0});
    for (int32_t tick = 0; tick < input_ticks(&test->route); tick++) {
        game_step(test->game, input_held(&test->route, tick));
        probe_newcomers(test, generations);
    }
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        boss_test_enter_phase(test, phase);
        for (int32_t slot = 0; slot < NEAR_SLOTS; slot++) {
            generations[slot] = test->game->world.characters[slot].generation;
        }
        for (int tick = 0; tick < TRY_TICKS && boss_test_is_playing(test); tick++) {
            game_step(test->game, 0);
            probe_newcomers(test, generations);
        }
    }
}

TEST(what_a_boss_sends_out_shows_itself_for_20_ticks_before_it_harms)
{
    boss_test_each(probe_a_fight);
    assert_true(harms[KIND_BOULDER] && harms[KIND_PIGLET] && harms[KIND_CATFISH_SURGE] &&
                harms[KIND_FEATHER] && harms[KIND_TEA_DROP] && harms[KIND_PLUME]);
    assert_int_equal(harms[KIND_CATFISH_FRY], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attack_is_announced_20_ticks_ahead_by_a_sound_of_its_own),
        cmocka_unit_test(what_a_boss_sends_out_shows_itself_for_20_ticks_before_it_harms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
