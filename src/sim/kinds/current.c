/* A current in the water of its area. It runs the way that it faces, or up or down. */
#include "flow_source.h"

enum { SPEED = FIRST_OPTION_AFTER_FLOW, RUNS };
enum { LEVEL, UP, DOWN };

static Flow flow(const Placement *placement)
{
    Fixed speed = placement->options[SPEED] * FIXED_ONE;
    const Vec velocities[] = {
        [LEVEL] = {placement->facing * speed, 0}, [UP] = {0, -speed}, [DOWN] = {0, speed}};
    return (Flow){MEDIUM_WATER, velocities[placement->options[RUNS]]};
}

const CharacterClass current_class = {
    FLOW_SOURCE,
    .info.options =
        {FLOW_OPTIONS(8, 3), [SPEED] = {"speed", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 8},
         [RUNS] = {"runs", OPTION_CHOICE, .fallback = LEVEL,
                   .choices = WORDS("level", "up", "down")}},
    .flow = flow,
    .aid = area_aid,
};
