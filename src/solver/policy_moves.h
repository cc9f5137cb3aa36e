/* What a policy presses on foot, in the air, in water and on a ride. Each function returns the
 * buttons, and may set how long the policy keeps them. They only have to be likely to help, because
 * the search keeps what works. */
#pragma once

#include "policy.h"
#include "sensors.h"

/* Chances, in percent. */
enum { RARELY = 15, SOMETIMES = 35, EVENLY = 50, OFTEN = 70, USUALLY = 85 };

Buttons moves_walk(Policy *policy, const Sensors *sensors);
Buttons moves_in_air(Policy *policy, const Sensors *sensors);
Buttons moves_swim(Policy *policy, const Sensors *sensors);
Buttons moves_climb(Policy *policy, const Sensors *sensors);
Buttons moves_ride(Policy *policy, const Sensors *sensors, const Character *carrier);
Buttons moves_leap_off(Policy *policy);

/* Steers to come down on the body, and bounces off it if it cannot be ridden. */
Buttons moves_chase(Policy *policy, const Sensors *sensors, const Character *chased);

/* Goes to within a slash of an enemy, throwing charms on the way. */
Buttons moves_close_in(Policy *policy, const Sensors *sensors, const Character *enemy);

/* Slashes at an enemy that is in reach. Returns 0 if none is. */
Buttons moves_strike(Policy *policy, const Sensors *sensors);

/* Slashes, throws and plants for no reason, which is how uses for them are found. */
Buttons moves_experiment(Policy *policy, const Sensors *sensors);

static inline bool policy_chance(Policy *policy, int32_t percent)
{
    return rng_chance(&policy->rng, percent);
}
