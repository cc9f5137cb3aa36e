/* `./run bench crowd`: what a tick costs with thousands awake, and on a long stage. Times are the
 * processor's, and each is the least of several rounds. Exits 1 if the oracle plays another game.
 */
#include "all_pairs.h"
#include "workspace.h"

#include <kodama/sim/game.h>
#include <kodama/sim/snapshot.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    FEW = 400,
    MANY = 4000,
    SETTLE_TICKS = 240,
    ROUNDS = 9,
    CROWD_TICKS = 24000, /* times the walkers, a round */
    ORACLE_TICKS = 2,
    SHORT_COLUMNS = 400,
    RUN_TICKS = 2400,
};

typedef enum { SPREAD_OUT, HEAPED_UP } Layout;

static void need(bool done)
{
    if (!done) {
        fputs("bench_crowd: the crowd is past a stage's limits\n", stderr);
        exit(2);
    }
}

static void lay_floor(Stage *stage, int32_t y)
{
    for (int32_t x = 0; x < stage->columns; x++) {
        stage_set_tile(stage, (Cell){x, y}, TILE_SOLID);
    }
}

/* Twenty rows of walkers under the hero's own floor: each on a floor with two cells between them,
 * or all in one pit with none. */
static void build_crowd(Stage *stage, Layout layout, int32_t walkers)
{
    const int32_t rows = 20;
    const int32_t pitch = layout == SPREAD_OUT ? 3 : 1;
    need(stage_init(stage, walkers / rows * pitch, 4 + rows * pitch));
    stage->wake_cells = WAKE_ALL;
    need(stage_place(stage, KIND_PLAYER, (Cell){0, 1}));
    lay_floor(stage, 2);
    lay_floor(stage, stage->rows - 1);
    for (int32_t i = 0; i < walkers; i++) {
        Cell cell = {i / rows * pitch, 2 + (i % rows + 1) * pitch};
        Placement *walker = stage_place(stage, KIND_WALKER, cell);
        need(walker);
        walker->facing = i * 7 % 11 < 5 ? -1 : 1;
        if (layout == SPREAD_OUT && i < rows) {
            lay_floor(stage, cell.y + 1);
        }
    }
    stage_finish(stage);
}

/* The same screen again and again: a coin, and under the hero's floor a walker in a pen. */
static void build_road(Stage *stage, int32_t columns)
{
    need(stage_init(stage, columns, 10));
    need(stage_place(stage, KIND_PLAYER, (Cell){1, 5}));
    lay_floor(stage, 6);
    lay_floor(stage, 9);
    for (int32_t x = 4; x < columns; x += 8) {
        stage_set_tile(stage, (Cell){x - 4, 8}, TILE_SOLID);
        need(stage_place(stage, KIND_COIN, (Cell){x, 5}));
        need(stage_place(stage, KIND_WALKER, (Cell){x, 8}));
    }
    stage_finish(stage);
}

/* The rules' own workspace_look_up_bodies, which this program is built to know by another name. A
 * crowd is too large for the near index, so every query for bodies comes to it. */
int32_t indexed_bodies(const Workspace *workspace, Box box, int32_t *slots);

/* While this is set, the oracle answers in its place. */
static const World *oracles_world;

int32_t workspace_look_up_bodies(const Workspace *workspace, Box box, int32_t *slots)
{
    return oracles_world ? all_pairs_query(oracles_world, box, BODY_SOLID, slots)
                         : indexed_bodies(workspace, box, slots);
}

typedef struct {
    double microseconds; /* a tick */
    uint64_t hash;       /* after the first ORACLE_TICKS */
} Timing;

static Timing time_ticks(Game *game, const uint8_t *start, Buttons held, int ticks, int rounds)
{
    Timing timing = {0};
    for (int round = 0; round < rounds; round++) {
        world_unpack(&game->world, game->stage, game->workspace, start);
        clock_t before = clock();
        for (int tick = 0; tick < ticks; tick++) {
            game_step(game, held);
        }
        double each = 1e6 * (double)(clock() - before) / CLOCKS_PER_SEC / ticks;
        timing.microseconds = round == 0 || each < timing.microseconds ? each : timing.microseconds;
    }
    world_unpack(&game->world, game->stage, game->workspace, start);
    for (int tick = 0; tick < ORACLE_TICKS; tick++) {
        game_step(game, held);
    }
    timing.hash = world_hash(&game->world, game->stage);
    return timing;
}

/* Frees the stage. With an `oracle` to fill in, that is timed too. */
static Timing time_stage(Stage *stage, Buttons held, int ticks, Timing *oracle)
{
    Game *game = game_create(stage, (Start){0});
    uint8_t *start = malloc(world_pack_bound(stage));
    for (int tick = 0; tick < SETTLE_TICKS; tick++) {
        game_step(game, 0);
    }
    world_pack(&game->world, stage, start);
    Timing timing = time_ticks(game, start, held, ticks, ROUNDS);
    if (oracle) {
        oracles_world = &game->world;
        *oracle = time_ticks(game, start, held, ORACLE_TICKS, 3);
        oracles_world = NULL;
    }
    free(start);
    game_destroy(game);
    stage_free(stage);
    return timing;
}

static void print_row(const char *what, double figure, double baseline, double ratio,
                      const char *reach, bool met)
{
    printf("%-40s %10.2f %10.2f %7.2fx  %-13s %s\n", what, figure, baseline, ratio, reach,
           met ? "met" : "NOT MET");
}

static bool measure_crowd(Layout layout)
{
    Stage stage;
    Timing oracle;
    build_crowd(&stage, layout, FEW);
    double few = time_stage(&stage, 0, 10 * CROWD_TICKS / FEW, NULL).microseconds;
    build_crowd(&stage, layout, MANY);
    Timing many = time_stage(&stage, 0, 10 * CROWD_TICKS / MANY, &oracle);
    double gain = oracle.microseconds / many.microseconds;
    print_row(layout == SPREAD_OUT ? "4,000 spread out, beside all pairs"
                                   : "4,000 heaped up, beside all pairs",
              many.microseconds, oracle.microseconds, gain, "100x faster", gain >= 100);
    double growth = many.microseconds / few;
    print_row("  and beside 400", many.microseconds, few, growth, "at most 13x", growth <= 13);
    if (many.hash != oracle.hash) {
        fputs("bench_crowd: the broad phase and the oracle played different games\n", stderr);
    }
    return many.hash == oracle.hash;
}

static void measure_road(void)
{
    Stage stage;
    build_road(&stage, SHORT_COLUMNS);
    double brief = time_stage(&stage, BUTTON_RIGHT, RUN_TICKS, NULL).microseconds;
    build_road(&stage, 10 * SHORT_COLUMNS);
    double lengthy = time_stage(&stage, BUTTON_RIGHT, RUN_TICKS, NULL).microseconds;
    print_row("4,000 columns, beside 400", lengthy, brief, lengthy / brief, "at most 1.2x",
              lengthy <= 1.2 * brief);
}

int main(void)
{
    printf("%-40s %10s %10s %8s  %s\n", "a tick, in microseconds", "figure", "baseline", "ratio",
           "reach");
    bool agree = measure_crowd(SPREAD_OUT);
    agree = measure_crowd(HEAPED_UP) && agree;
    measure_road();
    return agree ? 0 : 1;
}
