#include "search.h"

#include "agenda.h"
#include "sortie.h"

#include <kodama/os/team.h>

#include <kodama/os/memory.h>

#include <stdlib.h>

enum {
    BATCH_SIZE = 32,
    STUCK_TICKS = 12000,  /* with no new best, after which it looks more widely */
    RETRY_TICKS = 600000, /* with no new best, after which a run under way may be given up */
    /* These leave room for arrays to double, and for the guide. */
    MAX_BYTES = 160 << 20,
    MAX_TRAILS = 2000000,
    DOOMED_TICKS = 10000,
    MUCH_CHEAPER = 400,
};

static const double REPORT_SECONDS = 0.1;

typedef struct {
    const Task *task;
    Solution *solution;
    Guide *guide;
    Team *team;
    Cockpit cockpits[SOLVER_MAX_THREADS];
    Sortie sorties[BATCH_SIZE];
    Archive archive;
    Agenda agenda;
    Dice dice;
    Moment *origin;
    int32_t least_left;
    int64_t advanced_at; /* ticks simulated when `least_left` last fell */
    bool has_retried;
    int32_t nearest; /* the distance of the farthest cell from the target */
    Trail best;      /* the way there; of no ticks once it is in the solution */
    double reported_at;
} Search;

static Bearing first_bearing(const Search *search)
{
    return (Bearing){search->guide->first_leg, NEVER_PRESSED};
}

/* Plays the trails again, to learn the buttons that their pilots pressed. */
static void trace_route(Search *search)
{
    const Trail *trails = search->archive.trails;
    int32_t count = 1;
    int32_t ticks = search->best.ticks;
    for (int32_t i = search->best.previous; i != NO_TRAIL; i = trails[i].previous) {
        count++;
        ticks += trails[i].ticks;
    }
    Trail *way = memory_array((size_t)count, sizeof *way);
    Route route = {memory_array((size_t)ticks, sizeof(Buttons)), 0};
    Game *game = task_new_game(search->task);
    for (int32_t i = count - 1; i >= 0; i--) {
        way[i] = i == count - 1 ? search->best : trails[way[i + 1].previous];
    }
    Bearing bearing = first_bearing(search);
    for (int32_t i = 0; i < count; i++) {
        if (way[i].ticks > 0) {
            Pilot pilot = pilot_make(search->guide, &game->world, bearing, way[i].seed);
            for (int32_t tick = 0; tick < way[i].ticks; tick++) {
                route.held[route.ticks] = pilot_press(&pilot, &game->world);
                game_step(game, route.held[route.ticks++]);
            }
            bearing = pilot.bearing;
        }
    }
    free(way);
    game_destroy(game);
    free(search->solution->route.held);
    search->solution->route = route;
    search->best.ticks = 0;
}

static void note_cell(Search *search, Cell cell, Trail way)
{
    const Stage *stage = search->task->stage;
    if (stage_contains(stage, cell)) {
        search->solution->reached[cell.y * stage->columns + cell.x] = true;
    }
    int32_t distance = search->guide->direct.distances[chart_index(&search->guide->chart, cell)];
    if (distance < search->nearest && cell.y < stage->rows) {
        search->nearest = distance;
        search->solution->progress.farthest = (Cell){cell.x, int_max(cell.y, 0)};
        search->best = way;
    }
}

static void seat_claim(Search *search, int32_t place, const Claim *claim, uint32_t seats,
                       Moment *moment)
{
    Archive *archive = &search->archive;
    Place *held = archive_place(archive, place);
    if (claim->merits[SEAT_CHEAPEST] + MUCH_CHEAPER < held->merits[SEAT_CHEAPEST]) {
        /* What failed there with fewer hearts or much later may work now. */
        for (int i = 0; i < MAX_QUEUES; i++) {
            held->tries[i] /= 2;
        }
    }
    archive_seat(archive, place, claim, seats, moment);
    if (seats >> SEAT_CHEAPEST & 1) {
        agenda_enter(&search->agenda, archive, place);
    }
}

static void add_find(Search *search, const Sortie *sortie, const Find *find)
{
    Archive *archive = &search->archive;
    Moment *moment = NULL;
    for (int32_t i = 0; i < find->claim_count; i++) {
        const Claim *claim = &find->claims[i];
        int32_t place = archive_find(archive, claim->key);
        uint32_t seats = archive_seats_won(archive, place, claim);
        if (seats == 0) {
            continue;
        }
        place = place == NO_PLACE ? archive_add_place(archive, claim) : place;
        if (!moment) {
            int32_t trail =
                archive_add_trail(archive, (Trail){sortie->seed, sortie->trail, find->ticks});
            moment =
                moment_create(&find->record, trail, sortie->snapshots + find->offset, find->size);
        }
        seat_claim(search, place, claim, seats, moment);
        if (claim->type != PLACE_AIR &&
            find->record.left[GUIDED] + TICKS_A_CELL <= search->least_left) {
            search->least_left = find->record.left[GUIDED];
            search->advanced_at = search->solution->progress.simulated;
        }
    }
}

static void merge_sortie(Search *search, const Sortie *sortie)
{
    search->solution->progress.simulated += sortie->ticks;
    for (int32_t i = 0; i < sortie->cell_count; i++) {
        note_cell(search, sortie->cells[i], (Trail){sortie->seed, sortie->trail, i + 1});
    }
    for (int32_t i = 0; i < sortie->find_count; i++) {
        add_find(search, sortie, &sortie->finds[i]);
    }
}

static void fly(void *context, int32_t member, int32_t index)
{
    Search *search = context;
    sortie_fly(&search->sorties[index], &search->cockpits[member], search->guide, &search->archive);
}

static void order_retry(Search *search, Sortie *sortie)
{
    sortie->from = search->origin;
    sortie->trail = NO_TRAIL;
    sortie->seed = RETRY_SEED;
    search->has_retried = true;
}

static void give_orders(Search *search)
{
    int64_t stalled = search->solution->progress.simulated - search->advanced_at;
    for (int i = 0; i < BATCH_SIZE; i++) {
        Sortie *sortie = &search->sorties[i];
        sortie->from =
            agenda_next(&search->agenda, &search->archive, &search->dice, stalled > STUCK_TICKS);
        sortie->trail = sortie->from->trail;
        sortie->seed = mix(search->dice.state, i) | 1;
    }
    /* With no foothold found, the hero is falling to its death. */
    bool doomed = search->least_left == INT32_MAX && stalled > DOOMED_TICKS;
    if (!search->has_retried && search->task->origin->run.tick > 0 &&
        (doomed || stalled > RETRY_TICKS)) {
        order_retry(search, &search->sorties[0]);
    }
}

/* Forgets all but the farthest route, and starts from the origin with the dice as they now are. */
static void start_afresh(Search *search)
{
    if (search->best.ticks > 0) {
        trace_route(search);
    }
    archive_free(&search->archive);
    agenda_free(&search->agenda);
    search->least_left = INT32_MAX;
    search->has_retried = false;
    Sortie *sortie = &search->sorties[0];
    Cockpit *cockpit = &search->cockpits[0];
    if (search->task->origin->run.state == STATE_DEAD) {
        order_retry(search, sortie);
        sortie_fly(sortie, cockpit, search->guide, &search->archive);
    } else {
        sortie->trail = NO_TRAIL;
        sortie_stay(sortie, cockpit, &search->archive, search->origin);
    }
    merge_sortie(search, sortie);
}

/* Of the sorties that arrived, the one whose whole route is the cheapest; or NULL. */
static const Sortie *winner_of(const Search *search)
{
    const Sortie *winner = NULL;
    for (const Sortie *sortie = search->sorties; sortie < search->sorties + BATCH_SIZE; sortie++) {
        if (sortie->arrived && (!winner || sortie->cost < winner->cost)) {
            winner = sortie;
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
    if (archive_bytes(&search->archive) + agenda_bytes(&search->agenda) <= MAX_BYTES) {
        return;
    }
    agenda_free(&search->agenda);
    archive_thin(&search->archive, MAX_BYTES / 3);
    for (int32_t i = 0; i < search->archive.place_count; i++) {
        agenda_enter(&search->agenda, &search->archive, i);
    }
}

static void run_batch(Search *search)
{
    if (search->archive.trail_count > MAX_TRAILS) {
        start_afresh(search);
        return;
    }
    keep_to_memory_cap(search);
    give_orders(search);
    team_run(search->team, fly, search, BATCH_SIZE);
    for (int i = 0; i < BATCH_SIZE; i++) {
        merge_sortie(search, &search->sorties[i]);
    }
    report(search);
}

static Reason explore(Search *search, int64_t max_ticks)
{
    SolverProgress *progress = &search->solution->progress;
    for (start_afresh(search);; run_batch(search)) {
        const Sortie *winner = winner_of(search);
        if (winner) {
            search->best = (Trail){winner->seed, winner->trail, winner->ticks};
            return REASON_NONE;
        }
        Reason interruption = task_interruption(search->task);
        if (interruption != REASON_NONE) {
            return interruption;
        }
        if (max_ticks > 0 && progress->simulated >= max_ticks) {
            return REASON_OUT_OF_TICKS;
        }
        if (search->archive.place_count == 0) {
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
    search->guide = guide_create(task);
    search->team = team_create(task->options.threads);
    for (int32_t i = 0; i < task->options.threads; i++) {
        cockpit_init(&search->cockpits[i], task);
    }
    search->origin = cockpit_moment(&search->cockpits[0], search->guide, first_bearing(search));
    return search;
}

static void search_destroy(Search *search)
{
    team_destroy(search->team);
    for (int i = 0; i < search->task->options.threads; i++) {
        cockpit_free(&search->cockpits[i]);
    }
    for (int i = 0; i < BATCH_SIZE; i++) {
        free(search->sorties[i].snapshots);
    }
    archive_free(&search->archive);
    agenda_free(&search->agenda);
    guide_destroy(search->guide);
    free(search->origin);
    free(search);
}

Reason search_run(const Task *task, int64_t max_ticks, Solution *solution)
{
    Search *search = search_create(task, solution);
    note_cell(search, cell_of_feet(world_hero(task->origin)->position),
              (Trail){.previous = NO_TRAIL});
    Reason reason = explore(search, max_ticks);
    if (search->best.ticks > 0) {
        trace_route(search);
    }
    search_destroy(search);
    return reason;
}
