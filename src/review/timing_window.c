#include "timing_window.h"

enum { FULL = FULL_JUMP_TICKS, PLAIN_JUMPS = 4 };

/* The plainest first. */
static const Manoeuvre JUMPS[] = {
    {.jump = FULL},
    {.jump = 12},
    {.jump = FULL, .let_go = 28},
    {.jump = 0},
    {.jump = 8},
    {.jump = 18},
    {.jump = FULL, .let_go = 14},
    {.jump = FULL, .let_go = 21},
    {.jump = FULL, .let_go = 36},
    {.jump = 12, .let_go = 12},
    {.jump = 12, .let_go = 24},
    {.jump = 8, .let_go = 16},
    {.extra = BUTTON_ATTACK},
    {.jump = FULL, .dash = 24},
    {.jump = FULL, .dash = 38},
    {.jump = FULL, .dash = 24, .let_go = 40},
    {.jump = 16, .plant = 24},
    {.jump = 22, .plant = 30},
    {.jump = FULL, .plant = 42},
    {.jump = 22, .plant = 30, .let_go = 58},
    {.jump = FULL, .plant = 38, .dash = 66},
};

static void note_stop(Stops *stops, Support support, Vec place)
{
    for (int i = 0; i < stops->count; i++) {
        if (support_equals(stops->supports[i], support)) {
            return;
        }
    }
    if (stops->count < MAX_STOPS) {
        stops->supports[stops->count] = support;
        stops->places[stops->count++] = place;
    }
}

/* Lowers `target` to the one that it gets to, since a window promises the least of them. */
static bool works_at(const WindowSearch *search, Window *window, int32_t moment)
{
    if (moment < 0 || moment >= search->approach->count) {
        return false;
    }
    approach_restore(search->reviewer, search->approach, moment);
    Trial trial = manoeuvre_try(search->reviewer, &window->manoeuvre, search->aim);
    if (trial.outcome == OUTCOME_ELSEWHERE && support_is_firm(trial.support) &&
        !support_equals(trial.support, search->aim->from)) {
        note_stop(search->stops, trial.support,
                  world_hero(&search->reviewer->game->world)->position);
    }
    window->target =
        trial.outcome == OUTCOME_ARRIVED ? int_min(window->target, trial.target) : window->target;
    return trial.outcome == OUTCOME_ARRIVED;
}

static bool forgives_later_errors(const WindowSearch *search, Window window)
{
    window.manoeuvre.lateness = -LATER_ERROR;
    bool forgives = works_at(search, &window, window_middle(&window));
    window.manoeuvre.lateness = LATER_ERROR;
    return forgives && works_at(search, &window, window_middle(&window));
}

static Window window_around(const WindowSearch *search, Manoeuvre manoeuvre, int32_t moment)
{
    Window window = {manoeuvre, moment, 0, MAX_TARGETS};
    while (window.ticks < WIDEST_WINDOW && works_at(search, &window, moment + window.ticks)) {
        window.ticks++;
    }
    while (window.ticks > 0 && window.ticks < WIDEST_WINDOW &&
           works_at(search, &window, window.first - 1)) {
        window.first--;
        window.ticks++;
    }
    /* The widest window ends the search, so it is kept for a manoeuvre that cannot be missed. */
    window.ticks -= window.ticks == WIDEST_WINDOW && !forgives_later_errors(search, window);
    return window;
}

static bool keep_if_wider(WindowSearch *search, Window window)
{
    bool is_wider = window.ticks > search->best.ticks;
    search->best = is_wider ? window : search->best;
    return is_wider;
}

bool window_try_at(WindowSearch *search, Manoeuvre manoeuvre, int32_t moment)
{
    return keep_if_wider(search, window_around(search, manoeuvre, moment));
}

bool window_try(WindowSearch *search, Manoeuvre manoeuvre)
{
    bool has_widened = false;
    /* No window that is wider than the best fits between two of the moments that are tried. */
    int32_t moment = search->best.ticks;
    while (moment < search->approach->count && search->best.ticks < WIDEST_WINDOW) {
        Window window = window_around(search, manoeuvre, moment);
        has_widened |= keep_if_wider(search, window);
        moment = int_max(moment, window.first + window.ticks) +
                 int_max(search->best.ticks + 1, search->least_stride);
    }
    return has_widened;
}

/* Moves each change of the best manoeuvre a little, for as long as that widens its window. */
static void refine(WindowSearch *search)
{
    static const int32_t STEPS[] = {-3, 3, -1, 1};
    for (bool has_widened = true; has_widened && search->best.ticks < HARD_WINDOW;) {
        has_widened = false;
        for (int change = 0; change < 4; change++) {
            for (int i = 0; i < COUNT_OF(STEPS); i++) {
                Manoeuvre moved = search->best.manoeuvre;
                int32_t *ticks[] = {&moved.jump, &moved.let_go, &moved.dash, &moved.plant};
                bool is_used = *ticks[change] != 0;
                *ticks[change] += STEPS[i];
                has_widened |= is_used && moved.jump <= FULL && manoeuvre_is_humane(&moved) &&
                               window_try(search, moved);
            }
        }
    }
}

static bool can_make(const World *world, const Manoeuvre *jump)
{
    int32_t needed = (jump->dash ? ABILITY_DASH : 0) | (jump->plant ? ABILITY_PLANT : 0) |
                     (jump->extra & BUTTON_ATTACK ? ABILITY_SLASH : 0);
    return (world->run.hero.has.abilities & needed) == needed;
}

bool window_try_jumps(WindowSearch *search, int32_t way, bool few)
{
    if (search->approach->count <= search->best.ticks) {
        return false;
    }
    const Approach *approach = search->approach;
    const World *world = &search->reviewer->game->world;
    approach_restore(search->reviewer, approach, approach->count - 1);
    /* A jump from the reins keeps the mount's speed. */
    Buttons reins = world->run.hero.holds_reins && !world_steers_freely(world) ? BUTTON_DOWN : 0;
    bool has_widened = false;
    for (int i = 0; i < (few ? PLAIN_JUMPS : COUNT_OF(JUMPS)); i++) {
        Manoeuvre jump = JUMPS[i];
        jump.way = way;
        jump.extra |= reins;
        approach_restore(search->reviewer, approach, 0);
        has_widened |= can_make(world, &jump) && window_try(search, jump);
    }
    if (has_widened && !few) {
        refine(search);
    }
    return has_widened;
}
