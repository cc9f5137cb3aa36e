#include "take_off.h"

#include "route.h"

enum {
    RUNNING_STRIDE = 3,
    WAITING_STRIDE = 6,
    RUN_UP_STRIDE = 16, /* between the waits that are tried before one */
    /* Long enough for most platforms to come round again. */
    LONGEST_WAIT_TICKS = 7 * TICKS_PER_SECOND,
    LONGEST_RIDE_TICKS = 3 * TICKS_PER_SECOND,
    BRAKING_TICKS = 12, /* before a take-off, from which the hero can still stop short of it */
};

int32_t move_origin_tick(const Move *move)
{
    return int_max(move->from_tick, move->take_off_tick - WIDEST_WINDOW);
}

static WindowSearch search_in(Reviewer *reviewer, TakeOff *take_off, const Approach *approach,
                              int32_t stride)
{
    return (WindowSearch){reviewer,         approach,         &take_off->aim,
                          &take_off->stops, take_off->window, stride};
}

/* Takes the approach, and keeps it if it has the widest window so far. */
static void keep_or_free(TakeOff *take_off, Approach *approach, Window window)
{
    if (window.ticks > take_off->window.ticks) {
        approach_free(&take_off->approach);
        take_off->approach = *approach;
        take_off->window = window;
    } else {
        approach_free(approach);
    }
}

static bool is_settled(const TakeOff *take_off)
{
    return take_off->window.ticks >= WIDEST_WINDOW;
}

static void try_moving(Reviewer *reviewer, TakeOff *take_off, Approach approach,
                       const Manoeuvre *recorded)
{
    WindowSearch search = search_in(reviewer, take_off, &approach, RUNNING_STRIDE);
    window_try_jumps(&search, take_off->aim.way, false);
    if (recorded) {
        window_try(&search, *recorded);
    }
    keep_or_free(take_off, &approach, search.best);
}

static bool is_over_floor(const Reviewer *reviewer, const Aim *aim)
{
    return floors_nearest_x(&reviewer->floors, aim->from.id, aim->mark.x) == aim->mark.x;
}

/* Whether the manoeuvre fails at some moments of the wait, so that there is something to wait for.
 */
static bool depends_on_time(Reviewer *reviewer, const Approach *wait, const Aim *aim,
                            const Manoeuvre *manoeuvre)
{
    for (int32_t moment = BRAKING_TICKS; moment < wait->count; moment += WIDEST_WINDOW / 2) {
        approach_restore(reviewer, wait, moment);
        if (manoeuvre_try(reviewer, manoeuvre, aim).outcome != OUTCOME_ARRIVED) {
            return true;
        }
    }
    return false;
}

/* To stand at the brink of a pit is as hard as to jump from it, so standing counts only where the
 * player waits for something, or jumps to what is overhead. */
static void try_waiting(Reviewer *reviewer, TakeOff *take_off, Approach wait,
                        const Manoeuvre *recorded)
{
    const Aim *aim = &take_off->aim;
    WindowSearch search = search_in(reviewer, take_off, &wait, WAITING_STRIDE);
    window_try_jumps(&search, aim->way,
                     aim->from.type == SUPPORT_FLOOR && aim->targets[0].type != SUPPORT_CHARACTER);
    if (aim->way != 0) {
        window_try(&search, (Manoeuvre){.jump = FULL_JUMP_TICKS});
    }
    if (recorded) {
        window_try(&search, *recorded);
    }
    bool counts = search.best.ticks > take_off->window.ticks &&
                  (aim->from.type != SUPPORT_FLOOR || is_over_floor(reviewer, aim) ||
                   depends_on_time(reviewer, &wait, aim, &search.best.manoeuvre));
    keep_or_free(take_off, &wait, counts ? search.best : (Window){0});
}

/* For a leap too long to make from standing, onto something that comes and goes. */
static void try_waiting_and_running(Reviewer *reviewer, TakeOff *take_off, const Origin *origin,
                                    Fixed x)
{
    int32_t way = take_off->aim.way;
    int32_t best_wait = 0;
    Window best = {0};
    for (int32_t wait = 0; wait < LONGEST_WAIT_TICKS && best.ticks < WIDEST_WINDOW;
         wait += RUN_UP_STRIDE) {
        Approach approach = approach_by_run_up(reviewer, origin, x, way, wait);
        WindowSearch search = search_in(reviewer, take_off, &approach, WAITING_STRIDE);
        search.best = best;
        best_wait = window_try_jumps(&search, way, true) ? wait : best_wait;
        best = search.best;
        approach_free(&approach);
    }
    for (int32_t quarter = -2; quarter <= 2 && best.ticks > 0; quarter++) {
        int32_t wait = int_max(best_wait + quarter * RUN_UP_STRIDE / 4, 0);
        try_moving(reviewer, take_off, approach_by_run_up(reviewer, origin, x, way, wait), NULL);
    }
}

/* The approaches that a person would choose, where the route's own was the solver's. */
static void try_own_approaches(Reviewer *reviewer, TakeOff *take_off, const Origin *origin, Fixed x,
                               const Manoeuvre *recorded)
{
    const Aim *aim = &take_off->aim;
    if (!is_settled(take_off) && aim->way != 0) {
        Approach approach =
            aim->from.type == SUPPORT_FLOOR
                ? approach_by_run_up(reviewer, origin, x, aim->way, 0)
                : approach_by_holding(reviewer, origin, BUTTON_DOWN | buttons_toward(aim->way),
                                      LONGEST_RIDE_TICKS);
        try_moving(reviewer, take_off, approach, recorded);
    }
    if (!is_settled(take_off)) {
        try_waiting(reviewer, take_off,
                    approach_by_holding(reviewer, origin, 0, LONGEST_WAIT_TICKS), recorded);
    }
    if (aim->from.type != SUPPORT_FLOOR || take_off->window.ticks >= HARD_WINDOW) {
        return;
    }
    bool lands_on_character = aim->targets[0].type == SUPPORT_CHARACTER;
    if (lands_on_character || is_over_floor(reviewer, aim)) {
        try_waiting(reviewer, take_off,
                    approach_by_standing(reviewer, origin, aim->mark.x, LONGEST_WAIT_TICKS), NULL);
    }
    if (lands_on_character && aim->way != 0 && take_off->window.ticks < HARD_WINDOW) {
        try_waiting_and_running(reviewer, take_off, origin, x);
    }
}

static void time_start(Reviewer *reviewer, TakeOff *take_off, const Origin *origin,
                       const Move *move, Manoeuvre recorded)
{
    Approach wait = approach_by_holding(reviewer, origin, 0,
                                        move->is_race ? WIDEST_WINDOW : LONGEST_WAIT_TICKS);
    WindowSearch search = search_in(reviewer, take_off, &wait, move->is_race ? 1 : WAITING_STRIDE);
    window_try_at(&search, recorded, move->take_off_tick - move_origin_tick(move));
    Manoeuvre run = {.way = take_off->aim.way};
    window_try(&search, run);
    if (reviewer->game->world.run.hero.has.abilities & ABILITY_DASH) {
        run.extra = BUTTON_DASH;
        window_try(&search, run);
    }
    /* If the run can start at once, the wait was the solver's own idleness. */
    if (!move->is_race && search.best.first == 0) {
        search.best = (Window){0};
    }
    keep_or_free(take_off, &wait, search.best);
}

static Origin origin_later(Reviewer *reviewer, const Approach *approach, int32_t moment)
{
    approach_restore(reviewer, approach, moment);
    return origin_take(reviewer, approach_route_to(approach, moment));
}

static void time_jump(Reviewer *reviewer, TakeOff *take_off, const Origin *origin, const Move *move,
                      Manoeuvre recorded)
{
    int32_t first = move_origin_tick(move);
    int32_t moment = move->take_off_tick - first;
    Approach approach = approach_by_route(
        reviewer, origin, (Route){move->route->held + first, moment}, WIDEST_WINDOW);
    bool stands = support_is_firm(move->from);
    WindowSearch search = search_in(reviewer, take_off, &approach, RUNNING_STRIDE);
    window_try_at(&search, recorded, moment);
    if (stands) {
        window_try_jumps(&search, take_off->aim.way, false);
    }
    Origin before =
        origin_later(reviewer, &approach, int_clamp(moment - BRAKING_TICKS, 0, approach.count - 1));
    Support support = floors_support(&reviewer->floors, &reviewer->game->world, NULL);
    keep_or_free(take_off, &approach, search.best);
    if (stands && support_equals(support, move->from)) {
        try_own_approaches(reviewer, take_off, &before, move->take_off.x, &recorded);
    }
    origin_free(&before);
}

TakeOff take_off_for_move(Reviewer *reviewer, const Origin *origin, const Move *move, Aim aim)
{
    TakeOff take_off = {.aim = aim};
    Manoeuvre recorded = {.way = aim.way,
                          .recorded = {move->route->held + move->take_off_tick,
                                       move->route->ticks - move->take_off_tick}};
    if (move->type == MOVE_START) {
        time_start(reviewer, &take_off, origin, move, recorded);
    } else {
        time_jump(reviewer, &take_off, origin, move, recorded);
    }
    return take_off;
}

TakeOff take_off_toward(Reviewer *reviewer, const Origin *origin, Aim aim)
{
    origin_restore(reviewer, origin);
    const World *world = &reviewer->game->world;
    aim.from = floors_support(&reviewer->floors, world, NULL);
    aim.way = int_sign(aim.mark.x - world_hero(world)->position.x);
    TakeOff take_off = {.aim = aim};
    if (support_is_firm(aim.from)) {
        Fixed x = floors_nearest_x(&reviewer->floors,
                                   aim.from.type == SUPPORT_FLOOR ? aim.from.id : 0, aim.mark.x);
        try_own_approaches(reviewer, &take_off, origin, x, NULL);
    }
    return take_off;
}

Origin take_off_play(Reviewer *reviewer, const TakeOff *take_off)
{
    int32_t moment = int_min(window_middle(&take_off->window), take_off->approach.count - 1);
    Route route = approach_route_to(&take_off->approach, moment);
    approach_restore(reviewer, &take_off->approach, moment);
    Trial trial = manoeuvre_try(reviewer, &take_off->window.manoeuvre, &take_off->aim);
    manoeuvre_append(&route, &take_off->window.manoeuvre, trial.ticks);
    return origin_take(reviewer, route);
}

void take_off_free(TakeOff *take_off)
{
    approach_free(&take_off->approach);
}
