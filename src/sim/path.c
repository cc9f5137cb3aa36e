#include <kodama/sim/path.h>

enum { QUARTER_TURN = ANGLE_TURN / 4, SINE_ONE = 1 << 16 };

/* The floating-point functions are not used, because they differ from system to system. */
static Fixed square_root(int64_t square)
{
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit > 0; bit /= 2) {
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return (Fixed)root;
}

static int64_t dot(Vec a, Vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

Fixed vec_length(Vec way)
{
    return way.x == 0 || way.y == 0 ? vec_both_sides(way) : square_root(dot(way, way));
}

/* An odd polynomial that is exact at each quarter turn, and within 1 in 5,000 between them. */
static int64_t sine(int32_t angle)
{
    int32_t turned = (int32_t)((uint32_t)angle % ANGLE_TURN);
    int32_t in_half = turned % (2 * QUARTER_TURN);
    int64_t x = (int64_t)int_min(in_half, 2 * QUARTER_TURN - in_half) * SINE_ONE / QUARTER_TURN;
    int64_t square = x * x / SINE_ONE;
    int64_t value =
        x * (102907 - square * (42055 - square * 4684 / SINE_ONE) / SINE_ONE) / SINE_ONE;
    return turned == in_half ? value : -value;
}

Vec vec_at_angle(int32_t angle, Fixed length)
{
    return vec((Fixed)(length * sine(angle) / SINE_ONE),
               (Fixed)(-length * sine(angle + QUARTER_TURN) / SINE_ONE));
}

Path path_through(const Stage *stage, const Placement *placement, int option)
{
    Vec start = cell_feet(placement->cell);
    return (Path){stage, start, stage_links(stage, placement->options[option]), .end = start};
}

static int32_t point_count(const Path *path)
{
    return 1 + int_max(path->markers.count, 1);
}

int32_t path_leg_count(const Path *path)
{
    return path->radius > 0 ? 0 : point_count(path) - !path->loops;
}

Vec path_point(const Path *path, int32_t index)
{
    if (index == 0 || index == point_count(path)) {
        return path->start;
    }
    return path->markers.count == 0
               ? path->end
               : cell_feet(path->stage->placements[path->markers.slots[index - 1]].cell);
}

static Vec way_of_leg(const Path *path, int32_t leg)
{
    return vec_sub(path_point(path, leg + 1), path_point(path, leg));
}

static Vec place_on_leg(const Path *path, int32_t leg, Fixed along, Fixed length)
{
    Vec way = way_of_leg(path, leg);
    return vec_add(path_point(path, leg), vec((Fixed)((int64_t)way.x * along / length),
                                              (Fixed)((int64_t)way.y * along / length)));
}

Fixed path_length(const Path *path)
{
    /* 710/113 is two pi. */
    Fixed length = (Fixed)((int64_t)path->radius * 710 / 113);
    for (int32_t leg = 0; leg < path_leg_count(path); leg++) {
        length = int_min(length + vec_length(way_of_leg(path, leg)), LONGEST_PATH);
    }
    return length;
}

Vec path_place(const Path *path, Fixed distance)
{
    if (path->loops || path->radius > 0) {
        Fixed lap = int_max(path_length(path), 1);
        distance -= floor_div(distance, lap) * lap;
        if (path->radius > 0) {
            int32_t angle = (int32_t)((int64_t)distance * ANGLE_TURN / lap);
            return vec_add(path->start, vec_at_angle(angle, path->radius));
        }
    }
    distance = int_max(distance, 0);
    for (int32_t leg = 0; leg < path_leg_count(path); leg++) {
        Fixed length = vec_length(way_of_leg(path, leg));
        if (distance < length) {
            return place_on_leg(path, leg, distance, length);
        }
        distance -= length;
    }
    return path_point(path, path_leg_count(path));
}

Fixed path_nearest(const Path *path, Vec point)
{
    Fixed nearest = 0;
    Fixed passed = 0;
    int64_t least = INT64_MAX;
    for (int32_t leg = 0; leg < path_leg_count(path); leg++) {
        Vec way = way_of_leg(path, leg);
        Fixed length = int_max(vec_length(way), 1);
        Fixed along = (Fixed)(dot(vec_sub(point, path_point(path, leg)), way) / length);
        along = int_clamp(along, 0, length);
        Vec miss = vec_sub(point, place_on_leg(path, leg, along, length));
        if (dot(miss, miss) < least) {
            least = dot(miss, miss);
            nearest = int_min(passed + along, LONGEST_PATH);
        }
        passed = int_min(passed + length, LONGEST_PATH);
    }
    return nearest;
}

static Box box_of_point(Vec point)
{
    return (Box){point.x, point.y, point.x, point.y};
}

Box path_bounds(const Path *path)
{
    Box bounds = box_grown(box_of_point(path->start), path->radius, path->radius);
    for (int32_t index = 1; index <= path_leg_count(path); index++) {
        bounds = box_around(bounds, box_of_point(path_point(path, index)));
    }
    return bounds;
}
