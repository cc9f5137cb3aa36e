#include "search.h"

#include "obstacle.h"
#include "open_queues.h"
#include "rollout.h"

#include <kodama/os/memory.h>
#include <kodama/os/team.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>

enum {
    BATCH_SIZE = 32,
    STUCK_TICKS = 12000,  /* without progress, after which the search chooses more widely */
    RETRY_TICKS = 600000, /* without progress, after which a run under way is retried */
    /* The cap on the archive's memory. It leaves room for arrays to double, and for the
     * heuristic. */
    MAX_BYTES = 160 << 20,
    MAX_SEGMENTS = 2000000, /* segments are never thinned, so at this many the search restarts */
    DOOMED_TICKS = 10000,   /* without a foothold, after which a run under way is retried */
    MUCH_CHEAPER = 400,
};

static const double REPORT_SECONDS = 0.1;

typedef struct {
    const Task *task;
    Solution *solution;
    Heuristic *heuristic;
    Team *team;
    Worker workers[SOLVER_MAX_THREADS];
    Rollout rollouts[BATCH_SIZE];
    Archive archive;
    OpenQueues open;
    Rng rng;
    SavedState *origin;
    int32_t least_left;  /* the lowest estimate so far, of a hero who is not in the air */
    int64_t advanced_at; /* ticks simulated when `least_left` last fell */
    bool has_retried;
    int32_t nearest; /* the distance of the farthest cell from the target */
    Segment best;    /* the way there; it has no ticks once it is in the solution */
    double reported_at;
} Search;

static PolicyMemory first_memory(const Search *search)
{
    return (PolicyMemory){search->heuristic->first_leg, NEVER_PRESSED};
}

/* Plays the best way's segments again, to learn the buttons that their policies pressed. */
static void trace_route(Search *search)
{
    const Segment *segments = search->archive.segments;
    int32_t count = 1;
    int32_t ticks = search->best.ticks;
    for (int32_t i = search->best.previous; i != NO_SEGMENT; i = segments[i].previous) {
        count++;
        ticks += segments[i].ticks;
    }
    Segment *way = memory_array((size_t)count, sizeof *way);
    Route route = {memory_array((size_t)ticks, sizeof(Buttons)), 0};
    Game *game = task_new_game(search->task);
    for (int32_t i = count - 1; i >= 0; i--) {
        way[i] = i == count - 1 ? search->best : segments[way[i + 1].previous];
    }
    PolicyMemory memory = first_memory(search);
    for (int32_t i = 0; i < count; i++) {
        if (way[i].ticks > 0) {
            Policy policy = policy_make(search->heuristic, &game->world, memory, way[i].seed);
            for (int32_t tick = 0; tick < way[i].ticks; tick++) {
                route.held[route.ticks] = policy_press(&policy, game);
                game_step(game, route.held[route.ticks++]);
            }
            memory = policy.memory;
        }
    }
    free(way);
    game_destroy(game);
    free(search->solution->route.held);
    search->solution->route = route;
    search->best.ticks = 0;
}

static void note_cell(Search *search, Cell cell, Segment way)
{
    const Stage *stage = search->task->stage;
    if (stage_contains(stage, cell)) {
        search->solution->reached[cell.y * stage->columns + cell.x] = true;
    }
    int32_t distance =
        search->heuristic->direct.distances[nav_grid_index(&search->heuristic->grid, cell)];
    if (distance < search->nearest && cell.y < stage->rows) {
        search->nearest = distance;
        search->solution->progress.farthest = (Cell){cell.x, int_max(cell.y, 0)};
        search->best = way;
    }
}

static void store_candidate(Search *search, int32_t node, const Candidate *candidate,
                            uint32_t entries, SavedState *saved)
{
    Archive *archive = &search->archive;
    Node *held = archive_node(archive, node);
    if (candidate->scores[ENTRY_CHEAPEST] + MUCH_CHEAPER < held->scores[ENTRY_CHEAPEST]) {
        /* What failed from this node with fewer hearts, or much later, may work now. */
        for (int i = 0; i < MAX_QUEUES; i++) {
            held->tries[i] /= 2;
        }
    }
    archive_store(archive, node, candidate, entries, saved);
    if (entries >> ENTRY_CHEAPEST & 1) {
        open_queues_enter(&search->open, archive, node);
    }
}

static void add_discovery(Search *search, const Rollout *rollout, const Discovery *discovery)
{
    Archive *archive = &search->archive;
    SavedState *saved = NULL;
    for (int32_t i = 0; i < discovery->candidate_count; i++) {
        const Candidate *candidate = &discovery->candidates[i];
        int32_t node = archive_find(archive, candidate->key);
        uint32_t entries = archive_entries_won(archive, node, candidate);
        if (entries == 0) {
            continue;
        }
        node = node == NO_NODE ? archive_add_node(archive, candidate) : node;
        if (!saved) {
            int32_t segment = archive_add_segment(
                archive, (Segment){rollout->seed, rollout->segment, discovery->ticks});
            saved = saved_state_create(&discovery->stats, segment,
                                       rollout->snapshots + discovery->offset, discovery->size);
        }
        store_candidate(search, node, candidate, entries, saved);
        if (candidate->type != NODE_AIR &&
            discovery->stats.left[GUIDED] + TICKS_A_CELL <= search->least_left) {
            search->least_left = discovery->stats.left[GUIDED];
            search->advanced_at = search->solution->progress.simulated;
        }
    }
}

static void merge_rollout(Search *search, const Rollout *rollout)
{
    search->solution->progress.simulated += rollout->ticks;
    for (int32_t i = 0; i < rollout->cell_count; i++) {
        note_cell(search, rollout->cells[i], (Segment){rollout->seed, rollout->segment, i + 1});
    }
    for (int32_t i = 0; i < rollout->discovery_count; i++) {
        add_discovery(search, rollout, &rollout->discoveries[i]);
    }
}

static void play_rollout(void *context, int32_t member, int32_t index)
{
    Search *search = context;
    rollout_play(&search->rollouts[index], &search->workers[member], search->heuristic,
                 &search->archive);
}

static void plan_retry(Search *search, Rollout *rollout)
{
    rollout->from = search->origin;
    rollout->segment = NO_SEGMENT;
    rollout->seed = RETRY_SEED;
    search->has_retried = true;
}

static void plan_batch(Search *search)
{
    int64_t stalled = search->solution->progress.simulated - search->advanced_at;
    Breadth breadth = stalled > STUCK_TICKS ? BREADTH_STUCK : BREADTH_ADVANCING;
    breadth = search->task->explores ? BREADTH_EXPLORING : breadth;
    for (int i = 0; i < BATCH_SIZE; i++) {
        Rollout *rollout = &search->rollouts[i];
        rollout->from = open_queues_next(&search->open, &search->archive, &search->rng, breadth);
        rollout->segment = rollout->from->segment;
        rollout->seed = splitmix(search->rng.state, i) | 1;
    }
    /* With no foothold found, the hero is falling to its death. */
    bool doomed = search->least_left == INT32_MAX && stalled > DOOMED_TICKS;
    if (!search->has_retried && !search->task->options.no_retry &&
        search->task->origin->run.tick > 0 && (doomed || stalled > RETRY_TICKS)) {
        plan_retry(search, &search->rollouts[0]);
    }
}

/* Forgets all but the farthest route, and starts again from the origin with new random numbers. */
static void restart(Search *search)
{
    if (search->best.ticks > 0) {
        trace_route(search);
    }
    archive_free(&search->archive);
    open_queues_free(&search->open);
    search->least_left = INT32_MAX;
    search->has_retried = false;
    Rollout *rollout = &search->rollouts[0];
    Worker *worker = &search->workers[0];
    if (search->task->origin->run.state == STATE_DEAD) {
        plan_retry(search, rollout);
        rollout_play(rollout, worker, search->heuristic, &search->archive);
    } else {
        rollout->segment = NO_SEGMENT;
        rollout_offer_only(rollout, worker, &search->archive, search->origin);
    }
    merge_rollout(search, rollout);
}

/* Returns the rollout that arrived by the cheapest whole route, or NULL if none arrived. */
static const Rollout *winner_of(const Search *search)
{
    const Rollout *winner = NULL;
    for (const Rollout *rollout = search->rollouts; rollout < search->rollouts + BATCH_SIZE;
         rollout++) {
        if (rollout->arrived && (!winner || rollout->cost < winner->cost)) {
            winner = rollout;
        }
    }
    return winner;
}

static void report(Search *search)
{
    const SolverOptions *options = &search->task->options;
    SolverProgress *progress = &search->solution->progress;
    progress->seconds = task_seconds(search->task);
    if (options->on_progress && progress->seconds >= search->reported_at + REPORT_SECONDS) {
        search->reported_at = progress->seconds;
        options->on_progress(options->context, progress);
    }
}

static void keep_to_memory_cap(Search *search)
{
    if (archive_bytes(&search->archive) + open_queues_bytes(&search->open) <= MAX_BYTES) {
        return;
    }
    open_queues_free(&search->open);
    archive_thin(&search->archive, MAX_BYTES / 3);
    for (int32_t i = 0; i < search->archive.node_count; i++) {
        open_queues_enter(&search->open, &search->archive, i);
    }
}

static void run_batch(Search *search)
{
    if (search->archive.segment_count > MAX_SEGMENTS) {
        restart(search);
        return;
    }
    keep_to_memory_cap(search);
    plan_batch(search);
    team_run(search->team, play_rollout, search, BATCH_SIZE);
    for (int i = 0; i < BATCH_SIZE; i++) {
        merge_rollout(search, &search->rollouts[i]);
    }
    report(search);
}

static Reason run_batches(Search *search, int64_t max_ticks)
{
    SolverProgress *progress = &search->solution->progress;
    for (restart(search);; run_batch(search)) {
        const Rollout *winner = winner_of(search);
        if (winner) {
            search->best = (Segment){winner->seed, winner->segment, winner->ticks};
            return REASON_NONE;
        }
        Reason interruption = task_interruption(search->task);
        if (interruption != REASON_NONE) {
            return interruption;
        }
        if (max_ticks > 0 && progress->simulated >= max_ticks) {
            return REASON_OUT_OF_TICKS;
        }
        if (search->archive.node_count == 0) {
            return REASON_OUT_OF_IDEAS;
        }
    }
}

static Search *search_create(const Task *task, Solution *solution)
{
    Search *search = memory_alloc(sizeof *search);
    search->task = task;
    search->solution = solution;
    search->nearest = INT32_MAX;
    search->rng.state = task->options.seed;
    search->heuristic = heuristic_create(task);
    search->team = team_create(task->options.threads);
    for (int32_t i = 0; i < task->options.threads; i++) {
        worker_init(&search->workers[i], task);
    }
    search->origin =
        worker_save_state(&search->workers[0], search->heuristic, first_memory(search));
    return search;
}

static void search_destroy(Search *search)
{
    team_destroy(search->team);
    for (int i = 0; i < search->task->options.threads; i++) {
        worker_free(&search->workers[i]);
    }
    for (int i = 0; i < BATCH_SIZE; i++) {
        free(search->rollouts[i].snapshots);
    }
    archive_free(&search->archive);
    open_queues_free(&search->open);
    heuristic_destroy(search->heuristic);
    free(search->origin);
    free(search);
}

Reason search_run(const Task *task, int64_t max_ticks, Solution *solution)
{
    Search *search = search_create(task, solution);
    note_cell(search, cell_of_feet(world_hero(task->origin)->position),
              (Segment){.previous = NO_SEGMENT});
    Reason reason = run_batches(search, max_ticks);
    if (search->best.ticks > 0) {
        trace_route(search);
    }
    if (reason != REASON_NONE && reason != REASON_CANCELLED) {
        solution->obstacle = obstacle_find(search->heuristic, solution);
    }
    search_destroy(search);
    return reason;
}

static void offer_to_visitor(Search *search, const SavedState *saved, Visitor visitor)
{
    Game *game = search->workers[0].game;
    world_unpack(&game->world, game->stage, game->workspace, saved->snapshot);
    if (visitor.wants(visitor.context, &game->world)) {
        search->best = search->archive.segments[saved->segment];
        trace_route(search);
        search->solution->progress.simulated += search->solution->route.ticks;
        visitor.take(visitor.context, &game->world, &search->solution->route);
    }
}

int64_t search_explore(const Task *task, Visitor visitor)
{
    const Stage *stage = task->stage;
    Solution solution = {.reached = memory_array((size_t)stage->columns, (size_t)stage->rows)};
    Search *search = search_create(task, &solution);
    run_batches(search, task->options.max_ticks);
    for (int32_t i = 0; i < search->archive.node_count; i++) {
        const Node *node = archive_node(&search->archive, i);
        if (node->type == NODE_FOOT) {
            offer_to_visitor(search, node->entries[ENTRY_CHEAPEST].saved, visitor);
        }
    }
    search_destroy(search);
    int64_t simulated = solution.progress.simulated;
    solution_free(&solution);
    return simulated;
}
