#include "finish.h"

#include "room.h"

#include <kodama/os/memory.h>
#include <kodama/stage/design_edit.h>

#include <stdlib.h>

static void describe(Design *design, const CaveRequest *request)
{
    char *rooms = request->rooms ? string_format(" --rooms %d", request->rooms) : string_copy("");
    design_add_comment(design, &design->head.comment_above,
                       "From version %d of: kodama generate --seed %d --floor %d%s%s%s",
                       CAVES_VERSION, request->seed, request->floor, rooms,
                       request->shape ? " --shape " : "",
                       request->shape ? cave_shape_name(request->shape) : "");
    char *name = string_format("Cave %d, floor %d", request->seed, request->floor);
    design_set_setting(design, STAGE_SETTING_NAME, name, NULL);
    design_set_setting(design, STAGE_SETTING_THEME, "caves", NULL);
    design_layer(design, PLANE_DECORATIONS)->name = design_intern(design, "wayside");
    free(name);
    free(rooms);
}

/* A line of coins may cross a plank or another line. Only water keeps every coin put in it. */
static bool is_stray_coin(const Generator *generator, const DesignPlacement *placement)
{
    Tile tile = generator_tile(generator, placement->cell);
    if (placement->kind != KIND_COIN || tile_has(tile, TRAIT_LIQUID)) {
        return false;
    }
    return tile != TILE_AIR ||
           generator_find_near(generator, KIND_COIN, placement->cell, 0) != placement;
}

/* Adds a copy of each of the first `count` characters that is in the region. `new_keys` gives a
 * copy's key for an original's. */
static void list_region(Generator *generator, int32_t region, int count, int32_t *new_keys)
{
    Design *design = &generator->design;
    const RoomType *type = generator->regions[region].type;
    TextId heading = type ? design_intern(design, type->name) : 0;
    for (int i = 0; i < count; i++) {
        DesignPlacement placement = design->placements[i];
        if (generator_owner(generator, placement.cell) != region ||
            is_stray_coin(generator, &design->placements[i])) {
            continue;
        }
        /* Coins go in the grid, where they are easier to see and to move. */
        if (placement.kind != KIND_COIN || generator_tile(generator, placement.cell) != TILE_AIR) {
            placement.listed = LISTED_NEW;
            placement.comment = heading;
            heading = 0;
        }
        DesignPlacement *copy = design_add_placement(design, (Kind)placement.kind, placement.cell);
        new_keys[placement.key] = copy->key;
        placement.key = copy->key;
        placement.parent = new_keys[placement.parent];
        *copy = placement;
    }
}

static void list_room_by_room(Generator *generator)
{
    int count = generator->design.head.placement_count;
    int32_t *new_keys = memory_array((size_t)count + 1, sizeof *new_keys);
    for (int32_t region = 1; region <= generator->newest; region++) {
        list_region(generator, region, count, new_keys);
    }
    for (int32_t key = 1; key <= count; key++) {
        design_remove_placement(&generator->design, key);
    }
    free(new_keys);
}

/* A wider layer would be written with a row of dots to show its width. */
static void trim_decorations(Design *design)
{
    Area stage = design_area(design);
    int32_t columns = 1;
    for (int32_t y = 0; y < stage.rows; y++) {
        for (int32_t x = columns; x < stage.columns; x++) {
            columns = design_cell(design, PLANE_DECORATIONS, (Cell){x, y}) ? x + 1 : columns;
        }
    }
    design_size_plane(design, PLANE_DECORATIONS, columns, stage.rows);
}

void finish_design(Generator *generator)
{
    describe(&generator->design, &generator->request);
    list_room_by_room(generator);
    Bounds dug = generator_dug_bounds(generator);
    design_resize(&generator->design, (Margins){-dug.left, -dug.top, dug.right + 1 - GRID_COLUMNS,
                                                dug.bottom + 1 - GRID_ROWS});
    trim_decorations(&generator->design);
}
