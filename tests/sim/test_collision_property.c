/* Random buttons on random stages. `test_collision_property TICKS [SEED]` makes a longer run. */
#include "all_pairs.h"
#include "random_stage.h"
#include "support/unit.h"

#include <kodama/sim/game.h>
#include <kodama/sim/snapshot.h>
#include <kodama/view/camera.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_A_STAGE = 600, QUICK_TICKS = 90000 };

typedef struct {
    long ticks;
    uint64_t first_seed;
} Plan;

typedef struct {
    uint64_t seed;
    Random random;
    Stage stage;
    Game *game;
    Game *twin; /* the same run, packed and unpacked on the way */
    Camera camera;
    uint8_t *snapshot, *detour;
} Trial;

#define CHECK(trial, condition)                                               \
    if (!(condition)) {                                                       \
        fail_msg("seed %llu, tick %d: %s", (unsigned long long)(trial)->seed, \
                 (trial)->game->world.run.tick, #condition);                  \
    }

#define FOR_EACH_LIVE(slot, world) \
    for (int32_t slot = 0; (slot) >= 0; (slot) = world_next_live(world, (slot) + 1))

static void check_bodies(Trial *trial)
{
    const World *world = &trial->game->world;
    static int32_t expected[MAX_CHARACTERS];
    static int32_t found[MAX_CHARACTERS];
    FOR_EACH_LIVE(slot, world)
    {
        const Character *self = &world->characters[slot];
        Box box = box_grown(character_box(self), random_range(&trial->random, 0, CELL), PX(1));
        int32_t count = all_pairs_query(world, box, 0, expected);
        CHECK(trial, workspace_query(trial->game->workspace, box, found) == count);
        CHECK(trial, memcmp(found, expected, (size_t)count * sizeof *found) == 0);
        for (int32_t i = 0; i < count; i++) {
            const Character *other = &world->characters[found[i]];
            bool inside = found[i] > slot && (self->body & other->body & BODY_SOLID) &&
                          box_overlaps(character_box(self), character_box(other));
            /* The hero sits inside a wheel, and leaves it through its rim. */
            CHECK(trial, !inside || (slot == HERO_SLOT && other->kind == KIND_WHEEL));
        }
    }
}

static void check_camera(const Trial *trial)
{
    Point at = trial->camera.at;
    int width = trial->stage.columns * CELL_PX;
    int height = trial->stage.rows * CELL_PX;
    CHECK(trial, width < CAMERA_WIDTH ? at.x == (width - CAMERA_WIDTH) / 2
                                      : at.x >= 0 && at.x + CAMERA_WIDTH <= width);
    CHECK(trial, height < CAMERA_HEIGHT ? at.y == height - CAMERA_HEIGHT
                                        : at.y >= 0 && at.y + CAMERA_HEIGHT <= height);
}

/* Sends the twin down another path, or far back, and then restores it from a snapshot. */
static void repack_twin(Trial *trial)
{
    Game *twin = trial->twin;
    size_t size = world_pack(&twin->world, &trial->stage, trial->snapshot);
    CHECK(trial, size <= world_pack_bound(&trial->stage));
    if (random_range(&trial->random, 0, 1)) {
        world_unpack(&twin->world, &trial->stage, twin->workspace, trial->detour);
    }
    for (int i = 0; i < 8; i++) {
        game_step(twin, (Buttons)random_range(&trial->random, 0, BUTTON_RETRY));
    }
    world_unpack(&twin->world, &trial->stage, twin->workspace, trial->snapshot);
    CHECK(trial, memcmp(&twin->world.run, &trial->game->world.run, sizeof(Run)) == 0);
}

static long play(Trial *trial, long *events)
{
    const World *world = &trial->game->world;
    Buttons held = 0;
    while (world->run.tick < TICKS_A_STAGE && world->run.state != STATE_CLEARED) {
        held = world->run.state == STATE_DEAD && held != BUTTON_RETRY
                   ? BUTTON_RETRY
                   : random_buttons(&trial->random, held);
        game_step(trial->game, held);
        game_step(trial->twin, held);
        camera_step(&trial->camera, trial->game);
        const char *fault = world_validate(world, &trial->stage);
        if (fault) {
            fail_msg("seed %llu, tick %d: %s", (unsigned long long)trial->seed, world->run.tick,
                     fault);
        }
        check_bodies(trial);
        check_camera(trial);
        if (random_range(&trial->random, 1, 40) == 1) {
            repack_twin(trial);
        }
        CHECK(trial,
              world_hash(world, &trial->stage) == world_hash(&trial->twin->world, &trial->stage));
        for (int i = 0; i < trial->game->events.count; i++) {
            events[trial->game->events.items[i].type]++;
        }
    }
    return world->run.tick;
}

static long run_trial(uint64_t seed, long *events)
{
    Trial trial = {.seed = seed, .random = {seed * 7919}};
    random_stage(&trial.stage, &trial.random);
    if (seed % 4 == 1) {
        random_hazards(&trial.stage, &trial.random);
    }
    if (seed % 2) {
        random_wiring(&trial.stage, &trial.random);
    } else if (seed % 4 == 0) {
        random_hunt(&trial.stage, &trial.random);
    } else {
        random_ride(&trial.stage, &trial.random);
    }
    Start start = random_purchases(seed);
    start.assists = seed % 3 ? ASSIST_NO_DAMAGE : 0;
    trial.game = game_create(&trial.stage, start);
    trial.twin = game_create(&trial.stage, start);
    trial.snapshot = malloc(world_pack_bound(&trial.stage));
    trial.detour = malloc(world_pack_bound(&trial.stage));
    world_pack(&trial.game->world, &trial.stage, trial.detour);
    camera_reset(&trial.camera, trial.game);
    long ticks = play(&trial, events);
    free(trial.snapshot);
    free(trial.detour);
    game_destroy(trial.game);
    game_destroy(trial.twin);
    stage_free(&trial.stage);
    return ticks;
}

/* The name of an event that random play should lead to and has not, or NULL. */
static const char *missing_event(const long *events)
{
    for (int type = 0; type < EVENT_COUNT; type++) {
        bool takes_skill = type == EVENT_FLARE || type == EVENT_PHASE || type == EVENT_TRIUMPH;
        if (events[type] == 0 && !takes_skill) {
            return event_name(type);
        }
    }
    return NULL;
}

static void random_play_keeps_every_invariant(void **state)
{
    const Plan *plan = *state;
    long events[EVENT_COUNT] = {0};
    long ticks = 0;
    uint64_t seed = plan->first_seed;
    /* Each new kind changes the stages and makes the others rarer, so play goes on for a while if
     * an event has not happened yet. */
    bool needs_all = plan->ticks >= QUICK_TICKS;
    while (ticks < plan->ticks ||
           (needs_all && ticks < 4L * QUICK_TICKS && missing_event(events))) {
        ticks += run_trial(seed++, events);
    }
    printf("%ld ticks on %d stages\n", ticks, (int)(seed - plan->first_seed));
    if (needs_all && missing_event(events)) {
        fail_msg("the random play never led to \"%s\"", missing_event(events));
    }
}

static void reverse_slots(Stage *stage)
{
    int32_t count = stage->placement_count;
    for (int32_t i = 1; i < count - i; i++) {
        Placement swapped = stage->placements[i];
        stage->placements[i] = stage->placements[count - i];
        stage->placements[count - i] = swapped;
    }
    for (int32_t i = 1; i < count; i++) {
        int32_t *parent = &stage->placements[i].parent;
        *parent = *parent > 0 ? count - *parent : *parent;
    }
    for (int32_t at = 0; at < stage->link_count; at += stage->links[at] + 1) {
        for (int32_t i = at + 1; i <= at + stage->links[at]; i++) {
            stage->links[i] = stage->links[i] > 0 ? count - stage->links[i] : 0;
        }
    }
    stage_finish(stage);
}

/* A sum over the characters that does not depend on their slots. */
static uint64_t census(const World *world)
{
    uint64_t sum = 0;
    FOR_EACH_LIVE(slot, world)
    {
        const Character *c = &world->characters[slot];
        const int32_t parts[] = {c->kind,   c->position.x, c->position.y, c->velocity.x,
                                 c->facing, c->hit_points, c->state,      c->footing};
        uint64_t mix = 1;
        for (int i = 0; i < COUNT_OF(parts); i++) {
            mix = (mix ^ (mix >> 31) ^ (uint32_t)parts[i]) * UINT64_C(0x9e3779b97f4a7c15);
        }
        sum += mix;
    }
    return sum;
}

static void the_order_of_slots_changes_nothing(void **state)
{
    const Plan *plan = *state;
    long stages = plan->ticks / TICKS_A_STAGE;
    for (uint64_t seed = plan->first_seed; stages-- > 0; seed++) {
        Stage stage[2];
        Game *games[2];
        Random random;
        for (int i = 0; i < 2; i++) {
            random = (Random){seed * 7919};
            random_stage(&stage[i], &random);
            if (seed % 4 == 1) {
                random_hazards(&stage[i], &random);
            }
            if (seed % 2) {
                random_wiring(&stage[i], &random);
            } else if (seed % 4 == 0) {
                random_hunt(&stage[i], &random);
            } else {
                random_ride(&stage[i], &random);
            }
            if (i == 1) {
                reverse_slots(&stage[i]);
            }
            games[i] = game_create(&stage[i], (Start){.assists = ASSIST_NO_DAMAGE});
        }
        Buttons held = 0;
        for (int tick = 1; tick <= TICKS_A_STAGE; tick++) {
            held = random_buttons(&random, held);
            game_step(games[0], held);
            game_step(games[1], held);
            if (census(&games[0]->world) != census(&games[1]->world)) {
                fail_msg("seed %llu differs at tick %d", (unsigned long long)seed, tick);
            }
        }
        for (int i = 0; i < 2; i++) {
            game_destroy(games[i]);
            stage_free(&stage[i]);
        }
    }
}

int main(int argc, char **argv)
{
    Plan plan = {argc > 1 ? strtol(argv[1], NULL, 10) : QUICK_TICKS,
                 argc > 2 ? strtoull(argv[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_play_keeps_every_invariant, &plan),
        cmocka_unit_test_prestate(the_order_of_slots_changes_nothing, &plan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
