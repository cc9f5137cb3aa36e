/* The ground that a chase covers, as a box for each leg of its path.
 *
 * A leg heads left, right, up or down, whichever is nearest to its line, and reaches `half_width`
 * to each side of that line. Where the path turns, the square round the marker belongs to the new
 * leg: the old front stops at that square, and the new one starts from its far side. So nothing is
 * ever covered all at once. Distances count along the headings, from the chase's own cell. */
#pragma once

#include "side.h"

#include <kodama/sim/hazards.h>

typedef struct {
    Path path;
    Fixed half_width;
} Course;

/* With a `width` of 0 it is as wide as the stage, unless the path turns. With no markers it runs to
 * the stage's edge in the way that it faces. */
Course course_make(const Stage *stage, const Placement *placement, int path_option, Fixed width);

Fixed course_length(const Course *course);

/* The distance at which the front would first touch the box. False if it never would. A box that is
 * somewhat past the end counts too, with a distance past the length. */
bool course_distance_to(const Course *course, Box box, Fixed *distance);

typedef struct {
    Box line;
    Side heading;
} Front;

Front course_front(const Course *course, Fixed distance);

void course_visit_covered(const Course *course, Fixed distance,
                          void (*visit)(void *context, ChaseLeg leg), void *context);

static inline Cell step_toward(Side side)
{
    return (Cell){side_vec(side, 1).x, side_vec(side, 1).y};
}
