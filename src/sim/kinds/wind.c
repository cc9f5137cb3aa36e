/* A wind, which blows the way that it faces. */
#include "flow_source.h"

enum { SPEED = FIRST_OPTION_AFTER_FLOW };

static Flow flow(const Placement *placement)
{
    return (Flow){MEDIUM_AIR, vec(placement->facing * placement->options[SPEED] * FIXED_ONE, 0)};
}

const CharacterClass wind_class = {
    FLOW_SOURCE,
    .info.options = {FLOW_OPTIONS(8, 5), [SPEED] = {"speed", OPTION_NUMBER, .fallback = 3, .min = 1,
                                                    .max = 8}},
    .flow = flow,
    .aid = area_aid,
};
