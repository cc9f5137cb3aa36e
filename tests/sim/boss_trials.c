#include "boss_trials.h"

#include "random_stage.h"
#include "support/unit.h"

#include <kodama/sim/snapshot.h>
#include <kodama/store/input_file.h>

#include <stdlib.h>

enum { RANDOM_RUNS = 50, MOST_RUNS = 4 * RANDOM_RUNS, RANDOM_TICKS = 15 * TICKS_PER_SECOND };

static void load(Trial *trial, const char *name)
{
    char *stage_path = string_format(PROJECT_DIR "/stages/%s.csv", name);
    char *input_path = string_format(PROJECT_DIR "/tests/stages/%s.input.csv", name);
    Problems problems = {0};
    bool loaded = stage_file_load(&trial->file, stage_path, PROJECT_DIR "/assets", &problems) &&
                  input_file_load(&trial->route, input_path, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    free(stage_path);
    free(input_path);
    assert_true(loaded);
}

void trial_open(Trial *trial, const char *name)
{
    *trial = (Trial){.name = string_format("%s", name)};
    load(trial, name);
    const Stage *stage = &trial->file.stage;
    trial->game = game_create(stage, (Start){0});
    assert_non_null(trial->game);
    const World *world = &trial->game->world;
    for (int32_t tick = 0; tick < input_ticks(&trial->route); tick++) {
        game_step(trial->game, input_held(&trial->route, tick));
        int phase = world->run.fight.state == FIGHT_ON ? boss_phase(trial_boss(trial)) : -1;
        if (phase >= 0 && !trial->phases[phase]) {
            trial->phases[phase] = malloc(world_pack_bound(stage));
            assert_non_null(trial->phases[phase]);
            world_pack(world, stage, trial->phases[phase]);
        }
    }
    assert_int_equal(world->run.state, STATE_CLEARED);
    assert_int_equal(world->run.fight.state, FIGHT_DEFEAT);
}

void trial_close(Trial *trial)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        free(trial->phases[phase]);
    }
    game_destroy(trial->game);
    input_free(&trial->route);
    stage_file_free(&trial->file);
    free(trial->name);
}

void trial_enter_phase(Trial *trial, int phase)
{
    Game *game = trial->game;
    assert_non_null(trial->phases[phase]);
    world_unpack(&game->world, game->stage, game->scratch, trial->phases[phase]);
    game->world.run.assists = ASSIST_NO_DAMAGE;
    game->events.count = 0;
}

const Character *trial_boss(const Trial *trial)
{
    const World *world = &trial->game->world;
    return &world->characters[world->run.fight.boss];
}

void trial_step(Trial *trial, Buttons held)
{
    game_step(trial->game, held);
    const char *fault = world_validate(&trial->game->world, trial->game->stage);
    if (fault) {
        fail_msg("%s, tick %d: %s", trial->name, trial->game->world.run.tick, fault);
    }
}

static bool goes_on(const Trial *trial)
{
    const Run *run = &trial->game->world.run;
    return run->state == STATE_PLAYING && run->fight.state == FIGHT_ON;
}

/* Where the hero can fall out of the stage, a run goes back to before the fall. */
static void play_randomly(Trial *trial, Dice *dice)
{
    Game *game = trial->game;
    uint8_t *footing = malloc(world_pack_bound(game->stage));
    assert_non_null(footing);
    world_pack(&game->world, game->stage, footing);
    Buttons held = 0;
    for (int tick = 0; tick < RANDOM_TICKS; tick++) {
        held = random_buttons(dice, held) & (Buttons)~BUTTON_RETRY;
        trial_step(trial, held);
        if (!goes_on(trial)) {
            world_unpack(&game->world, game->stage, game->scratch, footing);
        } else if (events_include(&game->events, EVENT_LAND) ||
                   events_include(&game->events, EVENT_MOUNT)) {
            world_pack(&game->world, game->stage, footing);
        }
    }
    free(footing);
}

void trial_random_runs(Trial *trial, bool (*has_needs)(const Trial *trial), int patience_ticks)
{
    int judged = 0;
    for (int run = 0; judged < RANDOM_RUNS; run++) {
        assert_true(run < MOST_RUNS);
        Dice dice = {(uint64_t)run + 1};
        trial_enter_phase(trial, run % FIGHT_PHASES);
        play_randomly(trial, &dice);
        for (int waited = 0; goes_on(trial) && !has_needs(trial); waited++) {
            if (waited == patience_ticks) {
                fail_msg("%s, run %d: what the hero needs has not come back", trial->name, run);
            }
            trial_step(trial, 0);
        }
        judged += goes_on(trial);
    }
}

void trial_each_boss(void (*try)(Trial *trial))
{
    for (int world = 1; world <= CAMPAIGN_BOSSES; world++) {
        const char name[] = {(char)('0' + world), '-', '4', '\0'};
        Trial trial;
        trial_open(&trial, name);
        try(&trial);
        trial_close(&trial);
    }
}

bool trial_is_playing(const Trial *trial)
{
    return trial->game->world.run.state == STATE_PLAYING;
}

bool is_sent_out(const Character *character)
{
    return character->kind != KIND_NONE && character->kind != KIND_STUMP &&
           (kind_info((Kind)character->kind)->roles & ROLE_SPAWNED_ONLY);
}
