/* What the workspace remembers from tick to tick never changes a result.
 * `test_short_cuts STAGES [SEED]` makes a longer run. */
#include "all_pairs.h"
#include "random_stage.h"
#include "support/unit.h"

#include "workspace.h"

#include <kodama/sim/game.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>
#include <string.h>

enum { QUICK_STAGES = 30, TICKS_A_STAGE = 400, TICKS_A_LEAP = 70 };

typedef struct {
    long stages;
    uint64_t first_seed;
} Plan;

/* How often each way of answering was in use, since a test of neither would pass too. */
typedef struct {
    long free_boxes, indexed_ticks, crowded_ticks;
} Seen;

/* With its near indexes too full to use, every body is looked up in the spatial hashes and has no
 * free box. */
static void forget_everything(Game *game)
{
    const Fixed far = 4 * WAKE_ALL * CELL;
    workspace_rebuild(game->workspace, &game->world);
    game->workspace->near_bodies.region = (Box){-far, -far, far, far};
    game->workspace->near_non_solids.region = (Box){-far, -far, far, far};
}

static bool query_agrees(const Game *game, Box box)
{
    static int32_t expected[MAX_CHARACTERS];
    static int32_t found[MAX_CHARACTERS];
    int32_t count = all_pairs_query(&game->world, box, 0, expected);
    return workspace_query(game->workspace, box, found) == count &&
           memcmp(found, expected, (size_t)count * sizeof *found) == 0;
}

static bool indexes_agree_with_the_oracle(const Game *game, Random *random, Seen *seen)
{
    static int32_t found[MAX_CHARACTERS];
    const Workspace *workspace = game->workspace;
    *(workspace->near_bodies.covered.right > 0 ? &seen->indexed_ticks : &seen->crowded_ticks) += 1;
    for (int32_t i = 0; i < workspace->awake.count; i++) {
        int32_t slot = workspace->awake.slots[i];
        Box free_box = workspace->near_bodies.free_boxes[slot];
        if (free_box.left < free_box.right && free_box.top < free_box.bottom) {
            int32_t inside = all_pairs_query(&game->world, free_box, BODY_SOLID, found);
            seen->free_boxes++;
            if (inside > 1 || (inside == 1 && found[0] != slot)) {
                return false;
            }
        }
    }
    Box box = character_box(world_hero(&game->world));
    box = box_moved(box, vec(random_range(random, -40 * CELL, 40 * CELL), 0));
    return query_agrees(game, box_grown(box, random_range(random, 0, 8 * CELL), 8 * CELL));
}

static bool games_agree(const Game *a, const Game *b)
{
    return world_hash(&a->world, a->stage) == world_hash(&b->world, b->stage) &&
           a->events.count == b->events.count &&
           memcmp(a->events.items, b->events.items, (size_t)a->events.count * sizeof(Event)) == 0;
}

static void play(uint64_t seed, Seen *seen)
{
    Random random = {seed * 7919};
    Stage stage;
    (seed % 3 == 0 ? random_stage : random_long_stage)(&stage, &random);
    Game *usual = game_create(&stage, (Start){.assists = ASSIST_NO_DAMAGE});
    Game *forgetful = game_create(&stage, (Start){.assists = ASSIST_NO_DAMAGE});
    Buttons held = 0;
    for (int tick = 1; tick <= TICKS_A_STAGE; tick++) {
        if (tick % TICKS_A_LEAP == 0) {
            int32_t x = random_range(&random, 0, stage.columns - 1);
            Vec feet = cell_feet((Cell){x, random_range(&random, 0, stage.rows - 2)});
            assert_int_equal(game_move_hero(usual, feet), game_move_hero(forgetful, feet));
        }
        bool retries = usual->world.run.state == STATE_DEAD && held != BUTTON_RETRY;
        held = retries ? BUTTON_RETRY : random_buttons(&random, held);
        forget_everything(forgetful);
        game_step(usual, held);
        game_step(forgetful, held);
        if (!games_agree(usual, forgetful) ||
            !indexes_agree_with_the_oracle(usual, &random, seen)) {
            fail_msg("seed %llu differs at tick %d", (unsigned long long)seed, tick);
        }
    }
    game_destroy(usual);
    game_destroy(forgetful);
    stage_free(&stage);
}

static void a_workspace_that_forgets_everything_plays_the_same_game(void **state)
{
    const Plan *plan = *state;
    Seen seen = {0};
    for (long i = 0; i < plan->stages; i++) {
        play(plan->first_seed + (uint64_t)i, &seen);
    }
    assert_true(plan->stages < QUICK_STAGES ||
                (seen.free_boxes > 0 && seen.indexed_ticks > 0 && seen.crowded_ticks > 0));
}

/* Moves and sizes that no kind makes today, across the edges of the regions. */
static void the_indexes_follow_every_creep_and_change_of_size(void **state)
{
    (void)state;
    Random random = {1};
    Stage stage;
    assert_true(stage_init(&stage, 80, 4));
    stage_place(&stage, KIND_PLAYER, (Cell){0, 2});
    for (int32_t x = 2; x < stage.columns; x += 2) {
        stage_place(&stage, x % 4 ? KIND_WALKER : KIND_COIN, (Cell){x, 2});
    }
    stage_finish(&stage);
    Game *game = game_create(&stage, (Start){0});
    for (int round = 0; round < 200; round++) {
        Box area = box_moved(cell_box((Cell){0, 2}), vec(random_range(&random, 0, 80 * CELL), 0));
        workspace_focus(game->workspace, area, area);
        for (int i = 0; i < 400; i++) {
            int32_t slot = random_range(&random, 1, stage.placement_count - 1);
            Character *self = &game->world.characters[slot];
            Vec by = vec(random_range(&random, -PX(20), PX(20)), 0);
            self->position = vec_add(self->position, by);
            if (i % 8 == 0) {
                Fixed growth = random_range(&random, PX(1), PX(200)) - self->size.y;
                self->size.y += growth;
                self->position.y += growth;
                workspace_index(game->workspace, &game->world, slot);
            } else {
                workspace_shift(game->workspace, slot, by);
            }
            Box box = character_box(self);
            assert_true(query_agrees(game, (Box){box.left, box.top, box.left + 1, box.top + 1}));
            assert_true(
                query_agrees(game, (Box){box.right - 1, box.bottom - 1, box.right, box.bottom}));
            const WakeCandidates *candidates = &game->workspace->wake_candidates;
            assert_true(self->kind == KIND_COIN || !box_overlaps(candidates->region, box) ||
                        bits_has(candidates->listed, slot));
        }
    }
    game_destroy(game);
    stage_free(&stage);
}

int main(int argc, char **argv)
{
    Plan plan = {argc > 1 ? strtol(argv[1], NULL, 10) : QUICK_STAGES,
                 argc > 2 ? strtoull(argv[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_workspace_that_forgets_everything_plays_the_same_game, &plan),
        cmocka_unit_test(the_indexes_follow_every_creep_and_change_of_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
