/* Rising air. A gentle one lifts only what glides or floats, and a strong one the hero too. */
#include "flow_source.h"

enum { SPEED = FIRST_OPTION_AFTER_FLOW };

static Flow flow(const Placement *placement)
{
    return (Flow){MEDIUM_AIR, vec(0, -placement->options[SPEED] * FIXED_ONE)};
}

const CharacterClass updraft_class = {
    FLOW_SOURCE,
    .info.options = {FLOW_OPTIONS(2, 6), [SPEED] = {"speed", OPTION_NUMBER, .fallback = 12,
                                                    .min = 1, .max = 16}},
    .flow = flow,
    .aid = area_aid,
};
