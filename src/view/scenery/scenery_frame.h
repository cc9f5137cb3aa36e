/* What every part of the scenery needs to draw one frame. Lengths are in art pixels. */
#pragma once

#include "lights.h"

#include <kodama/sim/world.h>
#include <kodama/view/draw_list.h>

typedef struct {
    const Stage *stage;
    const World *world;
    Point camera;
    double time; /* in ticks */
    DrawList *list;
    Lights *lights; /* gets those of the decorations; may be NULL */
    float
        daylight; /* from -1, the dead of night, through 0, the theme's own hour, to 1, full day */
} SceneryFrame;

/* How far a picture may stick out of its cell. */
typedef struct {
    int sideways, up, down;
} Extent;

/* The cells of a grid, seen from `corner`, whose pictures may show in the view. */
static inline CellRange cells_in_view(const SceneryFrame *frame, Point corner, Extent reach)
{
    return (CellRange){
        {floor_div(corner.x - reach.sideways, CELL_ART_PX),
         floor_div(corner.y - reach.down, CELL_ART_PX)},
        {floor_div(corner.x + draw_list_width(frame->list) - 1 + reach.sideways, CELL_ART_PX),
         floor_div(corner.y + draw_list_height(frame->list) - 1 + reach.up, CELL_ART_PX)}};
}

/* At the cell's top left corner. */
static inline Draw frame_draw_at(const SceneryFrame *frame, Cell cell, int z)
{
    return draw_at(cell.x * CELL_ART_PX - frame->camera.x, cell.y * CELL_ART_PX - frame->camera.y,
                   z);
}

/* The camera's y when the view rests on the stage's bottom. */
static inline int resting_camera_y(const Stage *stage)
{
    return stage->rows * CELL_ART_PX - TARGET_HEIGHT;
}

/* Returns the border cell that is drawn in place of a cell outside the stage. Above a stage that is
 * lower than the view, there is open sky. */
static inline Cell continued_cell(const Stage *stage, Cell cell)
{
    int top = resting_camera_y(stage) < 0 ? -1 : 0;
    return (Cell){int_clamp(cell.x, 0, stage->columns - 1),
                  int_clamp(cell.y, top, stage->rows - 1)};
}

static inline Tile continued_tile(const Stage *stage, int x, int y)
{
    return stage_tile(stage, continued_cell(stage, (Cell){x, y}));
}

/* From 0 to `divisor` - 1, below zero too. */
static inline int floor_mod(int value, int divisor)
{
    return value - floor_div(value, divisor) * divisor;
}

/* Returns a number from 0 to `count` - 1 that is always the same for one place and seed. So the
 * scenery looks random, yet keeps no state and can be drawn in any order. */
static inline int hash_place(int x, int y, int seed, int count)
{
    uint32_t n =
        (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + (uint32_t)seed * 0xC2B2AE3DU;
    n = (n ^ n >> 16) * 0x7FEB352DU;
    n = (n ^ n >> 15) * 0x846CA68BU;
    return (int)((n ^ n >> 16) % (uint32_t)count);
}
