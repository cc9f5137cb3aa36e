/* Whatever a boss does, the player sees it coming. */
#include "boss_trials.h"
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
        for (int tick = 0; tick < 2 * TRY_TICKS && trial_is_playing(trial); tick++) {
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
    trial_each_boss(count_warnings);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attack_is_announced_20_ticks_ahead_by_a_sound_of_its_own),
        cmocka_unit_test(what_a_boss_sends_out_shows_itself_for_20_ticks_before_it_harms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
