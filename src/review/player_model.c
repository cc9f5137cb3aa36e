#include "player_model.h"

#include <math.h>

enum { LEAST_ERROR = 2, MOST_ERROR = 4 };

static const double LAPSE_SHARE = 0.03;
static const double HARMLESS_MISS = 0.25;
static const double WORST_MISS_CHANCE = 0.95;
/* The scale is logarithmic, from where a loss is first felt to where a player gives up. */
static const double FEW_LOST_TRIES = 0.02;
static const double MANY_LOST_TRIES = 200;

static double chance_of_error(int32_t ticks)
{
    const double ROOT_OF_TWO_PI = 2.5066282746310002;
    double normal = 0;
    for (int32_t spread = LEAST_ERROR; spread <= MOST_ERROR; spread++) {
        double deviations = (double)ticks / spread;
        normal += exp(-deviations * deviations / 2) / (spread * ROOT_OF_TWO_PI);
    }
    return (1 - LAPSE_SHARE) * normal / (MOST_ERROR - LEAST_ERROR + 1) +
           LAPSE_SHARE / WIDEST_WINDOW;
}

typedef struct {
    Reviewer *reviewer;
    const Approach *approach;
    const Aim *aim;
    int32_t moment;
} Attempt;

static double loss_of(const Attempt *attempt, Manoeuvre manoeuvre, int32_t lateness)
{
    static const double LOSSES[] = {
        [OUTCOME_ARRIVED] = 0, [OUTCOME_ELSEWHERE] = HARMLESS_MISS, [OUTCOME_HURT] = 1};
    manoeuvre.lateness = lateness;
    approach_restore(attempt->reviewer, attempt->approach, attempt->moment);
    return LOSSES[manoeuvre_try(attempt->reviewer, &manoeuvre, attempt->aim).outcome];
}

/* Returns `bound` as soon as the loss cannot be less. */
static double expected_loss(const Attempt *attempt, Manoeuvre manoeuvre, double bound)
{
    double loss = loss_of(attempt, manoeuvre, 0) / 2;
    for (int32_t sign = -1; sign <= 1 && loss < bound; sign += 2) {
        loss += loss_of(attempt, manoeuvre, sign * LATER_ERROR) / 4;
    }
    return fmin(loss, bound);
}

static bool comes_after_reaction(int32_t change)
{
    return change == 0 || change >= REACTION_TICKS;
}

/* The plan is changed only in what comes after the player has seen how it is going. */
static double least_loss(const Attempt *attempt, Manoeuvre plan, int32_t abilities)
{
    static const int32_t TICKS[] = {0, REACTION_TICKS, 25, 33, 41};
    double least = expected_loss(attempt, plan, 1);
    for (int change = 0; change < 3 && plan.recorded.ticks == 0; change++) {
        const int32_t needed[] = {0, ABILITY_DASH, ABILITY_PLANT};
        for (int i = 0; i < COUNT_OF(TICKS) && least > 0; i++) {
            Manoeuvre changed = plan;
            int32_t *ticks[] = {&changed.let_go, &changed.dash, &changed.plant};
            bool may_change = (abilities & needed[change]) == needed[change] &&
                              comes_after_reaction(*ticks[change]) && *ticks[change] != TICKS[i];
            *ticks[change] = TICKS[i];
            if (may_change && manoeuvre_is_humane(&changed)) {
                least = expected_loss(attempt, changed, least);
            }
        }
    }
    return least;
}

double player_miss_chance(Reviewer *reviewer, const Approach *approach, const Aim *aim,
                          const Window *window)
{
    if (window->ticks >= WIDEST_WINDOW) {
        return 0;
    }
    Attempt attempt = {reviewer, approach, aim, 0};
    approach_restore(reviewer, approach, 0);
    int32_t abilities = reviewer->game->world.run.hero.has.abilities;
    /* A player who is later than the whole approach has gone over the edge, or been hit. */
    Manoeuvre too_late = {.way = window->manoeuvre.way};
    double chance = 0;
    for (int32_t error = -REACTION_TICKS; error <= REACTION_TICKS; error++) {
        int32_t moment = window_middle(window) + error;
        attempt.moment = int_clamp(moment, 0, approach->count - 1);
        double loss = moment < approach->count
                          ? least_loss(&attempt, window->manoeuvre, abilities)
                          : fmax(loss_of(&attempt, too_late, 0), HARMLESS_MISS);
        chance += chance_of_error(error) * loss;
    }
    return fmin(chance, WORST_MISS_CHANCE);
}

double difficulty_of(double lost_tries)
{
    double share = log1p(lost_tries / FEW_LOST_TRIES) / log1p(MANY_LOST_TRIES / FEW_LOST_TRIES);
    return round(fmin(share, 1) * MAX_DIFFICULTY * 10) / 10;
}
