#include "manoeuvre.h"

#include "route.h"

/* The take-off's own buttons are held at least this long, however early the next change is. */
enum { PRESS_TICKS = 3 };

static bool is_within(int32_t tick, int32_t first, int32_t length)
{
    return first > 0 && tick >= first && tick < first + length;
}

static bool times_jump(const Manoeuvre *manoeuvre)
{
    return manoeuvre->jump < FULL_JUMP_TICKS || manoeuvre->plant > 0;
}

static Buttons buttons_at(const Manoeuvre *manoeuvre, int32_t tick)
{
    /* A full jump is held past its top, so its end needs no timing. */
    bool holds_full_jump = !times_jump(manoeuvre) && tick < FULL_JUMP_TICKS;
    tick = tick < PRESS_TICKS ? tick : int_max(tick - manoeuvre->lateness, PRESS_TICKS - 1);
    if (manoeuvre->recorded.ticks > 0) {
        return manoeuvre->recorded.held[int_min(tick, manoeuvre->recorded.ticks - 1)];
    }
    bool steers = manoeuvre->let_go == 0 || tick < manoeuvre->let_go;
    /* Jump is pressed with plant, and counts as the hero lands on the stump. */
    bool jumps = holds_full_jump || tick < manoeuvre->jump ||
                 is_within(tick, manoeuvre->plant, FULL_JUMP_TICKS);
    return (Buttons)((steers ? buttons_toward(manoeuvre->way) : 0) | (jumps ? BUTTON_JUMP : 0) |
                     (tick < CHANGE_TICKS ? manoeuvre->extra : 0) |
                     (is_within(tick, manoeuvre->dash, CHANGE_TICKS) ? BUTTON_DASH : 0) |
                     (is_within(tick, manoeuvre->plant, CHANGE_TICKS) ? BUTTON_PLANT : 0));
}

bool manoeuvre_is_humane(const Manoeuvre *manoeuvre)
{
    const int32_t changes[] = {0, times_jump(manoeuvre) ? manoeuvre->jump : 0, manoeuvre->let_go,
                               manoeuvre->dash, manoeuvre->plant};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        for (int j = 0; j < i; j++) {
            int32_t gap = int_abs(changes[i] - changes[j]);
            if (changes[i] < 0 || (gap > 0 && gap < CHANGE_TICKS)) {
                return false;
            }
        }
    }
    return manoeuvre->plant == 0 || manoeuvre->jump < manoeuvre->plant;
}

static bool is_past_mark(const Aim *aim, Vec feet)
{
    return (feet.x - aim->mark.x) * aim->way >= 0 &&
           (aim->target_count > 0 || int_abs(feet.y - aim->mark.y) <= 2 * CELL);
}

/* True if the trial ends on this support. */
static bool judge_landing(Trial *trial, const Aim *aim, Vec feet, bool has_flown)
{
    bool is_home = support_equals(trial->support, aim->from) && support_is_firm(aim->from);
    for (int i = aim->target_count - 1; i >= 0; i--) {
        if (support_equals(trial->support, aim->targets[i]) && (i == 0 || !is_home)) {
            bool arrived =
                !is_home || (aim->from.type == SUPPORT_FLOOR ? is_past_mark(aim, feet) : has_flown);
            trial->outcome = arrived ? OUTCOME_ARRIVED : OUTCOME_ELSEWHERE;
            trial->target = i;
            return arrived;
        }
    }
    return !is_home || has_flown;
}

Trial manoeuvre_try(Reviewer *reviewer, const Manoeuvre *manoeuvre, const Aim *aim)
{
    Game *game = reviewer->game;
    const Character *hero = world_hero(&game->world);
    Trial trial = {.outcome = OUTCOME_ELSEWHERE};
    bool has_flown = false;
    while (trial.ticks < aim->most_ticks) {
        reviewer_step(reviewer, game, buttons_at(manoeuvre, trial.ticks++));
        if (game_harmed_hero(game)) {
            trial.outcome = OUTCOME_HURT;
            return trial;
        }
        if (game->world.run.state == STATE_CLEARED ||
            (aim->target_count == 0 && is_past_mark(aim, hero->position))) {
            trial.outcome = OUTCOME_ARRIVED;
            trial.target = int_max(aim->target_count - 1, 0);
            return trial;
        }
        trial.support = floors_support(&reviewer->floors, &game->world, &game->events);
        has_flown |= trial.support.type == SUPPORT_NONE;
        if (aim->target_count > 0 && trial.support.type != SUPPORT_NONE &&
            judge_landing(&trial, aim, hero->position, has_flown)) {
            return trial;
        }
    }
    trial.support = (Support){0};
    return trial;
}

void manoeuvre_append(Route *route, const Manoeuvre *manoeuvre, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        route_append(route, &(Buttons){buttons_at(manoeuvre, tick)}, 1);
    }
}
