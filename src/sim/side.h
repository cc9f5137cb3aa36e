/* The four sides of a box, which are also the four directions of a sweep. */
#pragma once

#include <kodama/sim/character.h>

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM } Side;

static inline Side side_opposite(Side side)
{
    return (Side)(side ^ 1U);
}

static inline bool side_is_level(Side side)
{
    return side == SIDE_LEFT || side == SIDE_RIGHT;
}

/* -1 toward smaller coordinates, 1 toward larger. */
static inline int32_t side_sign(Side side)
{
    return side == SIDE_LEFT || side == SIDE_TOP ? -1 : 1;
}

static inline Side side_of_x(int32_t x)
{
    return x < 0 ? SIDE_LEFT : SIDE_RIGHT;
}

static inline Side side_ahead(const Character *character)
{
    return side_of_x(character->facing);
}

static inline Vec side_vec(Side side, Fixed distance)
{
    Fixed along = side_sign(side) * distance;
    return side_is_level(side) ? vec(along, 0) : vec(0, along);
}

/* The strip of this depth that lies against one side of the box. */
static inline Box box_beside(Box box, Side side, Fixed depth)
{
    switch (side) {
    case SIDE_LEFT:
        return (Box){box.left - depth, box.top, box.left, box.bottom};
    case SIDE_RIGHT:
        return (Box){box.right, box.top, box.right + depth, box.bottom};
    case SIDE_TOP:
        return (Box){box.left, box.top - depth, box.right, box.top};
    default:
        return (Box){box.left, box.bottom, box.right, box.bottom + depth};
    }
}

/* The box, with one side moved out by this much. */
static inline Box box_stretched(Box box, Side side, Fixed depth)
{
    return (Box){box.left - (side == SIDE_LEFT ? depth : 0),
                 box.top - (side == SIDE_TOP ? depth : 0),
                 box.right + (side == SIDE_RIGHT ? depth : 0),
                 box.bottom + (side == SIDE_BOTTOM ? depth : 0)};
}

/* How far the box can move toward `side` before it meets `other`. Negative if it is already past
 * that point. */
static inline Fixed box_gap(Box box, Side side, Box other)
{
    switch (side) {
    case SIDE_LEFT:
        return box.left - other.right;
    case SIDE_RIGHT:
        return other.left - box.right;
    case SIDE_TOP:
        return box.top - other.bottom;
    default:
        return other.top - box.bottom;
    }
}
