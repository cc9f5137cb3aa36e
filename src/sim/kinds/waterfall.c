/* Falling water. It cannot be swum in, and it presses down whatever passes through it. */
#include "flow_source.h"

enum { SPEED = FIRST_OPTION_AFTER_FLOW };

static Flow flow(const Placement *placement)
{
    return (Flow){MEDIUM_WATERFALL, vec(0, placement->options[SPEED] * FIXED_ONE)};
}

const CharacterClass waterfall_class = {
    FLOW_SOURCE,
    .info.options = {FLOW_OPTIONS(2, 6), [SPEED] = {"speed", OPTION_NUMBER, .fallback = 6, .min = 1,
                                                    .max = 12}},
    .flow = flow,
    .aid = no_aid,
};
