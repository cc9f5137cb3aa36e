#include "water.h"

static const Fixed RISE_SPEED = PX(2);
/* This is faster than any flood rises, so that what is under one catches up with its surface. */
static const Fixed FLOOD_RISE_SPEED = PX(4);

Fixed flood_level_in(const World *world, const Stage *stage, Cell cell)
{
    Fixed level = NO_WATER;
    if (!stage_contains(stage, cell) ||
        tile_is_block(terrain_tile((Terrain){stage, world}, cell))) {
        return level;
    }
    Box box = cell_box(cell);
    for (int32_t slot = stage->first_flood; slot != 0; slot = stage->lists[slot].next_flood) {
        const Character *flood = world ? world_find(world, (Handle){slot, 1}) : &stage->start[slot];
        Box water = placement_area(&stage->placements[slot]);
        water.top = water.bottom - (flood ? flood->as.flow.depth : 0);
        if (water.top < water.bottom && box_overlaps(water, box)) {
            level = int_min(level, int_max(water.top, box.top));
        }
    }
    return level;
}

/* The surface between a point in the water and a dry one less than a cell above it. */
static Fixed surface_between(const Step *step, Vec wet, Fixed dry_y)
{
    return int_min(water_level_at(step->terrain, wet),
                   water_level_at(step->terrain, vec(wet.x, dry_y)));
}

static Fixed rise_speed_at(const Step *step, Vec point)
{
    Cell cell = {fixed_to_cell(point.x), fixed_to_cell(point.y)};
    bool in_flood =
        stage_has_floods(step->stage) && flood_level_in(step->world, step->stage, cell) != NO_WATER;
    return in_flood ? FLOOD_RISE_SPEED : RISE_SPEED;
}

bool water_float(const Step *step, Character *self, Fixed depth)
{
    Vec line = vec(self->position.x, self->position.y - depth);
    Fixed rise = rise_speed_at(step, line);
    if (self->velocity.y < -rise) {
        return false;
    }
    /* What floats on a flood follows it down. */
    Fixed below_line = int_max(self->velocity.y, stage_has_floods(step->stage) ? RISE_SPEED : 0);
    if (water_at(step, line)) {
        bool deep = water_at(step, vec(line.x, line.y - rise));
        self->velocity.y = deep ? -rise : surface_between(step, line, line.y - rise) - line.y;
        return true;
    }
    if (water_at(step, vec(line.x, line.y + below_line))) {
        self->velocity.y = surface_between(step, vec(line.x, line.y + below_line), line.y) - line.y;
        return true;
    }
    return false;
}

void water_splash(Step *step, const Character *self, Vec point)
{
    Fixed surface = fixed_to_cell(point.y + CELL / 2) * CELL;
    Fixed level = water_level_at(step->terrain, point);
    surface = level != NO_WATER && level % CELL != 0 ? level : surface;
    step_emit_at(step, EVENT_SPLASH, self, vec(point.x, surface), 0);
}

void water_stop_at_surface(const Step *step, Character *self, Fixed depth)
{
    Vec line = vec(self->position.x, self->position.y - depth);
    Fixed next_y = line.y + self->velocity.y;
    if (next_y < line.y && water_at(step, line) && !water_at(step, vec(line.x, next_y))) {
        self->velocity.y = surface_between(step, line, next_y) - line.y;
    }
}

void water_note_crossing(Step *step, const Character *self, int32_t *wet)
{
    Vec middle = box_centre(character_box(self));
    bool is_wet = water_at(step, middle);
    if (is_wet != (*wet != 0) && int_abs(self->velocity.y) > FLOOD_RISE_SPEED) {
        water_splash(step, self, middle);
    }
    *wet = is_wet;
}

Fixed water_surface_below(Terrain terrain, Vec point, Fixed most)
{
    Fixed end = point.y + most;
    for (int32_t row = fixed_to_cell(point.y); row * CELL < end; row++) {
        Fixed level = water_level_at(terrain, vec(point.x, row * CELL));
        if (level != NO_WATER) {
            return int_clamp(level, point.y, end);
        }
    }
    return end;
}
