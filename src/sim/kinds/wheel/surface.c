#include "surface.h"

#include "collision/sweep.h"

#include <kodama/sim/hazards.h>

/* The two ends of all that it can hold on one side, along that side. */
typedef struct {
    Fixed low, high;
} Span;

static const Span NO_SPAN = {INT32_MAX, INT32_MIN};

Side surface_heading(Side side, int32_t spin)
{
    static const Side CLOCKWISE[] = {[SIDE_BOTTOM] = SIDE_RIGHT,
                                     [SIDE_RIGHT] = SIDE_TOP,
                                     [SIDE_TOP] = SIDE_LEFT,
                                     [SIDE_LEFT] = SIDE_BOTTOM};
    return spin > 0 ? CLOCKWISE[side] : side_opposite(CLOCKWISE[side]);
}

static bool span_exists(Span span)
{
    return span.low < span.high;
}

static Span span_with(Span span, Side side, Box box)
{
    bool upright = side_is_level(side);
    return (Span){int_min(span.low, upright ? box.top : box.left),
                  int_max(span.high, upright ? box.bottom : box.right)};
}

static bool tile_gives_hold(const Character *self, Side side, Tile tile, Box cell)
{
    if (side == SIDE_BOTTOM) {
        return tile_is_floor(tile) && (self->position.y == cell.top ||
                                       (tile_is_slope(tile) && self->footing != FOOTING_AIR));
    }
    Traits backs = side == SIDE_TOP     ? TRAITS_SLOPE
                   : side == SIDE_RIGHT ? TRAIT_SLOPE_DOWN
                                        : TRAIT_SLOPE_UP;
    return tile_has(tile, TRAIT_BLOCK | backs) && !tile_has(tile, TRAIT_SLIPPERY) &&
           box_gap(character_box(self), side, cell) == 0;
}

/* It can stand on any body, but climbs neither a creature nor a gate. */
static bool body_gives_hold(const Character *self, Side side, const Character *body)
{
    bool climbable = !(class_of(body)->info.roles & (ROLE_ENEMY | ROLE_MOUNT | ROLE_BOSS)) &&
                     !(body->body & (BODY_STRETCHES | BODY_SHEDS_RIDERS));
    return (climbable || side == SIDE_BOTTOM) &&
           box_gap(character_box(self), side, character_box(body)) == 0;
}

/* With a `margin` of 1 this also finds what it touches by a corner alone. */
static Span span_at(Step *step, const Character *self, Side side, Fixed margin)
{
    bool upright = side_is_level(side);
    Box strip = box_grown(box_beside(character_box(self), side, 1), upright ? 0 : margin,
                          upright ? margin : 0);
    Span span = NO_SPAN;
    CellRange range = terrain_cells(step->terrain, strip);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            Tile tile = terrain_tile_within(step->terrain, (Cell){x, y});
            Box cell = cell_box((Cell){x, y});
            if (!tile_gives_hold(self, side, tile, cell)) {
                continue;
            }
            /* A slope's foot is no corner: a body that stands follows the ground on from there. */
            if (side == SIDE_BOTTOM && tile_is_slope(tile)) {
                cell = box_stretched(cell, tile_has(tile, TRAIT_SLOPE_UP) ? SIDE_LEFT : SIDE_RIGHT,
                                     self->size.x);
            }
            span = span_with(span, side, cell);
        }
    }
    const SlotList *near = workspace_bodies(step->workspace, strip);
    for (int32_t i = 0; i < near->count; i++) {
        const Character *body = &step->world->characters[near->slots[i]];
        if (body_gives_hold(self, side, body)) {
            span = span_with(span, side, character_box(body));
        }
    }
    return span;
}

/* How far it can go until its trailing edge leaves the span. */
static Fixed way_to_corner(const Character *self, Span span, Side heading)
{
    Box box = character_box(self);
    const Fixed ways[] = {[SIDE_LEFT] = box.right - span.low,
                          [SIDE_RIGHT] = span.high - box.left,
                          [SIDE_TOP] = box.bottom - span.low,
                          [SIDE_BOTTOM] = span.high - box.top};
    return ways[heading];
}

bool surface_grip(Step *step, Character *self, Side side)
{
    bool touches = side == SIDE_BOTTOM ? sweep_body(step, self, side, 0).blocked
                                       : span_exists(span_at(step, self, side, 0));
    if (touches) {
        self->as.wheel.grips = true;
        self->as.wheel.side = (int32_t)side;
    }
    return touches;
}

void surface_let_go(Character *self)
{
    self->as.wheel.grips = false;
    self->as.wheel.roll = self->velocity.x;
}

/* The bottom of the stage stops it too, so that to hold on is never to fall. */
static Fixed clear_way(Step *step, const Character *self, Side heading, Fixed distance)
{
    if (heading == SIDE_BOTTOM) {
        distance = int_clamp(step->stage->rows * CELL - self->position.y, 0, distance);
    }
    Hit hit = sweep_body(step, self, heading, 0);
    return hit.blocked && !hit.slope ? 0 : distance;
}

bool surface_roll(Step *step, Character *self)
{
    int32_t spin = int_sign(self->as.wheel.roll);
    Fixed speed = int_abs(self->as.wheel.roll);
    Side heading = surface_heading((Side)self->as.wheel.side, spin);
    if (speed > 0 && surface_grip(step, self, heading)) {
        heading = surface_heading(heading, spin);
    }
    Side side = (Side)self->as.wheel.side;
    Span span = span_at(step, self, side, 1);
    if (speed > 0 && span_exists(span) && way_to_corner(self, span, heading) == 0) {
        side = side_opposite(heading);
        span = span_at(step, self, side, 1);
        heading = span_exists(span) ? surface_heading(side, spin) : heading;
    }
    if (!span_exists(span)) {
        self->velocity = side_vec(heading, speed);
        surface_let_go(self);
        return true;
    }
    self->as.wheel.side = (int32_t)side;
    self->as.wheel.low_end = span.low;
    self->as.wheel.high_end = span.high;
    Fixed way = clear_way(step, self, heading, int_min(speed, way_to_corner(self, span, heading)));
    self->velocity = side_vec(heading, way);
    return way > 0 || speed == 0;
}

bool wheel_rim_offset(const Character *self, Vec *offset)
{
    if (self->kind != KIND_WHEEL) {
        return false;
    }
    *offset = vec(0, 0);
    Side side = (Side)self->as.wheel.side;
    Fixed radius = self->size.x / 2;
    Vec hub = box_centre(character_box(self));
    Fixed along = side_is_level(side) ? hub.y : hub.x;
    if (self->as.wheel.grips && self->as.wheel.low_end < self->as.wheel.high_end) {
        Fixed back = int_clamp(along, self->as.wheel.low_end, self->as.wheel.high_end) - along;
        Vec corner = side_vec(side, radius);
        corner = vec_add(corner, side_is_level(side) ? vec(0, back) : vec(back, 0));
        int64_t length = vec_length(corner);
        int64_t gap = int_abs(back) <= radius ? length - radius : 0;
        *offset = vec((Fixed)(corner.x * gap / length), (Fixed)(corner.y * gap / length));
    }
    return true;
}
