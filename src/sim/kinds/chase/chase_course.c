#include "chase_course.h"

static const Fixed WIDTH_ROUND_CORNERS = 12 * CELL;
/* One that is as wide as the stage also covers this much of the sky above it. */
static const Fixed SKY = 32 * CELL;

typedef struct {
    Box line; /* of its front, as the leg begins */
    Side heading;
    Fixed start, length;
    bool is_first, is_last;
} Leg;

static Side heading_of(const Path *path, int32_t index)
{
    Vec way = vec(0, 0);
    /* A marker that is named twice makes no turn. */
    for (; index >= 0 && vec_both_sides(way) == 0; index--) {
        way = vec_sub(path_point(path, index + 1), path_point(path, index));
    }
    if (int_abs(way.x) >= int_abs(way.y)) {
        return side_of_x(way.x);
    }
    return way.y < 0 ? SIDE_TOP : SIDE_BOTTOM;
}

static bool turns_at(const Path *path, int32_t point)
{
    return point > 0 && point < path_leg_count(path) &&
           heading_of(path, point - 1) != heading_of(path, point);
}

Course course_make(const Stage *stage, const Placement *placement, int path_option, Fixed width)
{
    Path path = path_through(stage, placement, path_option);
    path.end.x = placement->facing < 0 ? 0 : stage->columns * CELL;
    for (int32_t point = 1; point < path_leg_count(&path) && width == 0; point++) {
        width = turns_at(&path, point) ? WIDTH_ROUND_CORNERS : 0;
    }
    return (Course){path,
                    width > 0 ? width / 2 : int_max(stage->columns, stage->rows) * CELL + SKY};
}

/* `before` is the last leg, or NULL for the first. */
static Leg leg_at(const Course *course, int32_t index, const Leg *before)
{
    const Path *path = &course->path;
    Side heading = heading_of(path, index);
    Vec from = path_point(path, index);
    Vec to = path_point(path, index + 1);
    from = vec_sub(from, side_vec(heading, turns_at(path, index) * course->half_width));
    to = vec_sub(to, side_vec(heading, turns_at(path, index + 1) * course->half_width));
    Box first = {from.x, from.y, from.x, from.y};
    Box last = {to.x, to.y, to.x, to.y};
    Box across = box_grown(box_around(first, last), course->half_width, course->half_width);
    return (Leg){
        .line = side_is_level(heading) ? (Box){from.x, across.top, from.x, across.bottom}
                                       : (Box){across.left, from.y, across.right, from.y},
        .heading = heading,
        .start = before ? int_min(before->start + before->length, LONGEST_PATH) : 0,
        .length = int_max(box_gap(first, heading, last), 0),
        .is_first = index == 0,
        .is_last = index == path_leg_count(path) - 1,
    };
}

static Box front_of(const Leg *leg, Fixed distance)
{
    return box_moved(leg->line, side_vec(leg->heading, distance - leg->start));
}

/* The first leg also covers what is behind the start. */
static Box covered_of(const Course *course, const Leg *leg, Fixed distance)
{
    Fixed rear = leg->is_first ? int_min(-course->half_width, distance) : leg->start;
    return box_around(front_of(leg, rear), front_of(leg, distance));
}

/* The leg that the front is on at this distance. */
static Leg leg_holding(const Course *course, Fixed distance)
{
    Leg leg = leg_at(course, 0, NULL);
    for (int32_t index = 1; !leg.is_last && distance > leg.start + leg.length; index++) {
        leg = leg_at(course, index, &leg);
    }
    return leg;
}

Fixed course_length(const Course *course)
{
    Leg last = leg_holding(course, INT32_MAX);
    return last.start + last.length;
}

bool course_distance_to(const Course *course, Box box, Fixed *distance)
{
    Leg leg = leg_at(course, 0, NULL);
    for (int32_t index = 1;; index++) {
        Fixed end = leg.start + leg.length + (leg.is_last ? course->half_width : 0);
        if ((leg.is_first || end > leg.start) && box_overlaps(covered_of(course, &leg, end), box)) {
            Fixed gap = box_gap(leg.line, leg.heading, box);
            *distance = leg.start + (leg.is_first ? gap : int_max(gap, 0));
            return true;
        }
        if (leg.is_last) {
            return false;
        }
        leg = leg_at(course, index, &leg);
    }
}

Front course_front(const Course *course, Fixed distance)
{
    Leg leg = leg_holding(course, distance);
    return (Front){front_of(&leg, distance), leg.heading};
}

void course_visit_covered(const Course *course, Fixed distance,
                          void (*visit)(void *context, ChaseLeg leg), void *context)
{
    Leg leg = leg_at(course, 0, NULL);
    for (int32_t index = 1;; index++) {
        Fixed end = leg.start + leg.length;
        visit(context, (ChaseLeg){covered_of(course, &leg, int_min(distance, end)),
                                  step_toward(leg.heading)});
        if (leg.is_last || distance <= end) {
            return;
        }
        leg = leg_at(course, index, &leg);
    }
}
