#include "floors.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

int32_t floors_at(const Floors *floors, Cell cell)
{
    const Stage *stage = floors->stage;
    /* The top of the grid is a floor too. */
    Cell shifted = {cell.x, cell.y + 1};
    return stage_contains(stage, shifted) ||
                   (cell.y == stage->rows - 1 && stage_contains(stage, cell))
               ? floors->cells[shifted.y * stage->columns + cell.x]
               : 0;
}

static bool can_stand_in(const Stage *stage, Cell cell)
{
    Tile feet = stage_tile(stage, cell);
    return tile_is_slope(feet) ||
           (!tile_is_wall(feet) && !tile_has(feet, TRAIT_HURTS) &&
            tile_is_level_floor(stage_tile(stage, (Cell){cell.x, cell.y + 1})));
}

/* The number of the floor that leads into the cell from the left, or 0. */
static int32_t floor_from_left(const Floors *floors, Cell cell)
{
    const Stage *stage = floors->stage;
    Cell above = {cell.x - 1, cell.y - 1};
    Cell below = {cell.x - 1, cell.y + 1};
    if (tile_has(stage_tile(stage, cell), TRAIT_SLOPE_DOWN) && floors_at(floors, above) != 0) {
        return floors_at(floors, above);
    }
    return tile_has(stage_tile(stage, below), TRAIT_SLOPE_UP)
               ? floors_at(floors, below)
               : floors_at(floors, (Cell){cell.x - 1, cell.y});
}

Floors floors_find(const Stage *stage)
{
    Floors floors = {.stage = stage, .count = 1};
    floors.cells =
        memory_array((size_t)stage->columns * ((size_t)stage->rows + 1), sizeof(int32_t));
    floors.floors = array_reserve(NULL, &floors.capacity, 1, sizeof(Floor));
    for (int32_t x = 0; x < stage->columns; x++) {
        for (int32_t y = -1; y < stage->rows; y++) {
            if (!can_stand_in(stage, (Cell){x, y})) {
                continue;
            }
            int32_t number = floor_from_left(&floors, (Cell){x, y});
            if (number == 0) {
                number = floors.count++;
                floors.floors =
                    array_reserve(floors.floors, &floors.capacity, floors.count, sizeof(Floor));
                floors.floors[number].first_x = x;
            }
            floors.floors[number].last_x = x;
            floors.cells[(y + 1) * stage->columns + x] = number;
        }
    }
    return floors;
}

void floors_free(Floors *floors)
{
    free(floors->cells);
    free(floors->floors);
}

Fixed floors_nearest_x(const Floors *floors, int32_t number, Fixed x)
{
    Floor floor = floors->floors[number];
    return number == 0 ? x : int_clamp(x, floor.first_x * CELL, (floor.last_x + 1) * CELL);
}

Cell floors_standing_cell(const Floors *floors, const World *world)
{
    const Character *hero = world_hero(world);
    Box box = character_box(hero);
    const Fixed xs[] = {hero->position.x, box.left, box.right - 1};
    for (int i = 0; i < COUNT_OF(xs) && hero->footing == FOOTING_GROUND; i++) {
        Cell cell = cell_of_feet(vec(xs[i], hero->position.y));
        if (floors_at(floors, cell) != 0) {
            return cell;
        }
    }
    return cell_of_feet(hero->position);
}

static bool has_bounced(const World *world, const Events *events)
{
    const Hero *state = &world->run.hero;
    if (!events || world_hero(world)->velocity.y >= 0 || state->jumping) {
        return false;
    }
    return events_include(events, EVENT_POGO) || events_include(events, EVENT_SPRING) ||
           (events_include(events, EVENT_HIT) && state->slash_ticks > 0);
}

Support floors_support(const Floors *floors, const World *world, const Events *events)
{
    const Character *hero = world_hero(world);
    const Character *carrier = world_find(world, hero->support);
    if (hero_is_held(&world->run.hero)) {
        return (Support){SUPPORT_HOLD, 0};
    }
    if (hero->footing == FOOTING_GROUND) {
        return (Support){SUPPORT_FLOOR, floors_at(floors, floors_standing_cell(floors, world))};
    }
    if (carrier && carrier != world_find(world, world->run.hero.stump)) {
        bool is_placed = world_placement(world, floors->stage, hero->support.slot);
        return (Support){SUPPORT_CHARACTER, is_placed ? hero->support.slot : -carrier->kind};
    }
    return (Support){has_bounced(world, events) ? SUPPORT_BOUNCE : SUPPORT_NONE, 0};
}
