#include "boss_test.h"

#include "random_stage.h"
#include "stages/shipped.h"
#include "support/unit.h"

#include <kodama/os/memory.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>

enum { RANDOM_RUNS = 50, MOST_RUNS = 4 * RANDOM_RUNS, RANDOM_TICKS = 15 * TICKS_PER_SECOND };

typedef struct {
    Kind boss; /* KIND_NONE for any */
    void (*check)(BossTest *test);
    int runs;
} BossCheck;

static void note_phase(BossTest *test)
{
    const Game *game = test->game;
    int phase = game->world.run.fight.state == FIGHT_ON ? boss_phase(boss_test_boss(test)) : -1;
    if (phase >= 0 && !test->phases[phase]) {
        test->phases[phase] = memory_alloc(world_pack_bound(game->stage));
        world_pack(&game->world, game->stage, test->phases[phase]);
    }
}

static void check_and_close(BossTest *test, void (*check)(BossTest *test))
{
    check(test);
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        free(test->phases[phase]);
    }
    game_destroy(test->game);
    input_free(&test->route);
}

static void run_job(const Shipped *shipped, void *context)
{
    BossCheck *job = context;
    if (job->boss != KIND_NONE && job->boss != stage_boss_kind(&shipped->file.stage)) {
        return;
    }
    BossTest test = {.name = shipped->name,
                     .route = shipped_route(shipped->name),
                     .game = game_create(&shipped->file.stage, (Start){0})};
    for (int32_t tick = 0; tick < input_ticks(&test.route); tick++) {
        boss_test_step(&test, input_held(&test.route, tick));
        note_phase(&test);
    }
    if (test.game->world.run.fight.state != FIGHT_DEFEAT) {
        fail_msg("The route of %s does not beat its boss. `./run routes` remakes it.", test.name);
    }
    check_and_close(&test, job->check);
    job->runs++;
}

void boss_test_each_of(Kind boss, void (*check)(BossTest *test))
{
    BossCheck job = {boss, check, 0};
    shipped_for_each(shipped_has_boss, run_job, &job);
    assert_true(job.runs > 0);
}

void boss_test_each(void (*check)(BossTest *test))
{
    boss_test_each_of(KIND_NONE, check);
}

void boss_test_own_stage(const char *name, void (*check)(BossTest *test))
{
    char *path = string_format(PROJECT_DIR "/tests/sim/stages/%s.csv", name);
    StageFile file;
    Problems problems = {0};
    assert_true(stage_file_load(&file, path, NULL, &problems));
    BossTest test = {.name = name, .game = game_create(&file.stage, (Start){0})};
    World *world = &test.game->world;
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        game_restart(test.game, (Start){0});
        while (world->run.fight.state == FIGHT_NONE) {
            assert_true(world->run.tick < TRY_TICKS);
            game_step(test.game, 0);
        }
        Character *boss = &world->characters[world->run.fight.boss];
        boss->hit_points -= phase * boss_full_health(boss) / FIGHT_PHASES;
        while (world->run.fight.state == FIGHT_ENTRANCE) {
            game_step(test.game, 0);
        }
        note_phase(&test);
    }
    check_and_close(&test, check);
    problems_free(&problems);
    stage_file_free(&file);
    free(path);
}

void boss_test_enter_phase(BossTest *test, int phase)
{
    Game *game = test->game;
    assert_non_null(test->phases[phase]);
    world_unpack(&game->world, game->stage, game->workspace, test->phases[phase]);
    game->world.run.assists = ASSIST_NO_DAMAGE;
    game->world.run.held = 0; /* or what the route was holding could not be pressed */
    game->events.count = 0;
}

const Character *boss_test_boss(const BossTest *test)
{
    const World *world = &test->game->world;
    return &world->characters[world->run.fight.boss];
}

void boss_test_step(BossTest *test, Buttons held)
{
    game_step(test->game, held);
    const char *fault = world_validate(&test->game->world, test->game->stage);
    if (fault) {
        fail_msg("%s, tick %d: %s", test->name, test->game->world.run.tick, fault);
    }
}

static bool goes_on(const BossTest *test)
{
    const Run *run = &test->game->world.run;
    return run->state == STATE_PLAYING && run->fight.state == FIGHT_ON;
}

/* Where the hero can fall out of the stage, a run goes back to before the fall. */
static void play_randomly(BossTest *test, Random *random)
{
    Game *game = test->game;
    uint8_t *footing = memory_alloc(world_pack_bound(game->stage));
    world_pack(&game->world, game->stage, footing);
    Buttons held = 0;
    for (int tick = 0; tick < RANDOM_TICKS; tick++) {
        held = random_buttons(random, held) & (Buttons)~BUTTON_RETRY;
        boss_test_step(test, held);
        if (!goes_on(test)) {
            world_unpack(&game->world, game->stage, game->workspace, footing);
        } else if (events_include(&game->events, EVENT_LAND) ||
                   events_include(&game->events, EVENT_MOUNT)) {
            world_pack(&game->world, game->stage, footing);
        }
    }
    free(footing);
}

void boss_test_random_runs(BossTest *test, bool (*has_needs)(const BossTest *test),
                           int patience_ticks)
{
    int judged = 0;
    for (int run = 0; judged < RANDOM_RUNS; run++) {
        assert_true(run < MOST_RUNS);
        Random random = {(uint64_t)run + 1};
        boss_test_enter_phase(test, run % FIGHT_PHASES);
        play_randomly(test, &random);
        for (int waited = 0; goes_on(test) && !has_needs(test); waited++) {
            if (waited == patience_ticks) {
                fail_msg("%s, run %d: what the hero needs has not come back", test->name, run);
            }
            boss_test_step(test, 0);
        }
        judged += goes_on(test);
    }
}

bool boss_test_is_playing(const BossTest *test)
{
    return test->game->world.run.state == STATE_PLAYING;
}

bool is_sent_out(const Character *character)
{
    return character->kind != KIND_NONE && character->kind != KIND_STUMP &&
           (kind_info((Kind)character->kind)->roles & ROLE_SPAWNED_ONLY);
}
