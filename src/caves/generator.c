#include "generator.h"

#include <kodama/os/memory.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Generator *generator_create(const CaveRequest *request)
{
    Generator *generator = memory_alloc(sizeof *generator);
    generator->request = *request;
    generator->difficulty = int_min(request->floor - 1, MAX_DIFFICULTY);
    Design *design = &generator->design;
    *design = design_make(GRID_COLUMNS, GRID_ROWS);
    for (int32_t i = 0; i < GRID_COLUMNS * GRID_ROWS; i++) {
        design->cells[PLANE_TILES][i] = TILE_SOLID;
    }
    design_size_plane(design, design_add_layer(design), GRID_COLUMNS, GRID_ROWS);
    return generator;
}

void generator_destroy(Generator *generator)
{
    design_free(&generator->design);
    free(generator);
}

void generator_save(const Generator *generator, Checkpoint *checkpoint)
{
    checkpoint->generator = *generator;
    for (int plane = 0; plane < COUNT_OF(checkpoint->cells); plane++) {
        memcpy(checkpoint->cells[plane], generator->design.cells[plane], sizeof *checkpoint->cells);
    }
}

/* Characters are only ever added, so cutting their list short is enough. */
void generator_roll_back(Generator *generator, const Checkpoint *checkpoint)
{
    DesignPlacement *placements = generator->design.placements;
    *generator = checkpoint->generator;
    generator->design.placements = placements;
    for (int plane = 0; plane < COUNT_OF(checkpoint->cells); plane++) {
        memcpy(generator->design.cells[plane], checkpoint->cells[plane], sizeof *checkpoint->cells);
    }
}

Region *generator_begin_region(Generator *generator, const RoomType *type, Cell entry,
                               int32_t heading)
{
    generator->overflowed |= generator->newest == MAX_REGIONS - 1;
    generator->newest = int_min(generator->newest + 1, MAX_REGIONS - 1);
    Region *region = &generator->regions[generator->newest];
    *region = (Region){.type = type,
                       .bounds = {entry.x, entry.y, entry.x, entry.y},
                       .entry = entry,
                       .exit = entry,
                       .heading = heading};
    return region;
}

static bool is_inside(Cell cell, int32_t margin)
{
    return cell.x >= margin && cell.x < GRID_COLUMNS - margin && cell.y >= margin &&
           cell.y < GRID_ROWS - margin;
}

Tile generator_tile(const Generator *generator, Cell cell)
{
    return is_inside(cell, 0) ? (Tile)design_cell(&generator->design, PLANE_TILES, cell)
                              : TILE_SOLID;
}

int32_t generator_owner(const Generator *generator, Cell cell)
{
    return is_inside(cell, 0) ? generator->owners[cell.y][cell.x] : NO_REGION;
}

static Bounds bounds_around(Bounds a, Bounds b)
{
    return (Bounds){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                    int_max(a.bottom, b.bottom)};
}

void generator_set_tile(Generator *generator, Cell cell, Tile tile)
{
    int32_t owner = generator_owner(generator, cell);
    if (!is_inside(cell, ROCK_MARGIN)) {
        generator->overflowed |= tile != TILE_SOLID;
    } else if (owner == NO_REGION || owner == generator->newest) {
        design_set_cell(&generator->design, PLANE_TILES, cell, (int32_t)tile);
        generator->owners[cell.y][cell.x] =
            (uint8_t)(tile == TILE_SOLID ? NO_REGION : generator->newest);
        Bounds *bounds = &generator->regions[generator->newest].bounds;
        *bounds = bounds_around(*bounds, (Bounds){cell.x, cell.y, cell.x, cell.y});
    }
}

bool generator_is_near_other(const Generator *generator, Cell cell, int32_t distance,
                             int32_t except)
{
    for (int32_t y = -distance; y <= distance; y++) {
        for (int32_t x = -distance; x <= distance; x++) {
            int32_t owner = generator_owner(generator, cell_moved(cell, x, y));
            if (owner != NO_REGION && owner != generator->newest && owner != except) {
                return true;
            }
        }
    }
    return false;
}

DesignPlacement *generator_place(Generator *generator, Kind kind, Cell cell, int32_t facing)
{
    generator->overflowed |= generator->design.head.placement_count >= MAX_PLACED;
    DesignPlacement *placement = design_add_placement(&generator->design, kind, cell);
    placement->facing = facing ? facing : placement->facing;
    return placement;
}

void placement_set_option(DesignPlacement *placement, const char *key, int32_t value)
{
    int index = option_find((Kind)placement->kind, key);
    assert(index >= 0); /* or a room type has misspelt it */
    placement->options[index] = value;
}

/* `generate` knows an unedited cave by making it again, so even these ids must not change. */
void generator_link(Generator *generator, int32_t child_key, int32_t parent_key)
{
    Design *design = &generator->design;
    char *id = string_format("key%d", parent_key - 1);
    design_placement(design, parent_key)->id = design_intern(design, id);
    design_set_parent(design, child_key, parent_key);
    free(id);
}

void generator_add_spot(Generator *generator, SpotType type, Cell cell, Cell to)
{
    generator->overflowed |= generator->spot_count == MAX_SPOTS;
    if (!generator->overflowed) {
        generator->spots[generator->spot_count++] = (CaveSpot){type, cell, to, generator->newest};
    }
}

const DesignPlacement *generator_find_near(const Generator *generator, Kind kind, Cell cell,
                                           int32_t distance)
{
    for (int32_t i = 0; i < generator->design.head.placement_count; i++) {
        const DesignPlacement *placement = &generator->design.placements[i];
        if (placement->kind == (int32_t)kind && cell_distance(placement->cell, cell) <= distance) {
            return placement;
        }
    }
    return NULL;
}

Bounds generator_dug_bounds(const Generator *generator)
{
    Bounds bounds = {GRID_COLUMNS, GRID_ROWS, 0, 0};
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        for (int32_t x = 0; x < GRID_COLUMNS; x++) {
            if (generator->owners[y][x] != NO_REGION) {
                bounds = bounds_around(bounds, (Bounds){x - ROCK_MARGIN, y - ROCK_MARGIN,
                                                        x + ROCK_MARGIN, y + ROCK_MARGIN});
            }
        }
    }
    return bounds;
}
