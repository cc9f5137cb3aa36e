/* What the editor's tools do to a design. */
#pragma once

#include <kodama/stage/design.h>

/* With both corners in it. */
static inline Area area_between(Cell a, Cell b)
{
    return (Area){int_min(a.x, b.x), int_min(a.y, b.y), int_abs(a.x - b.x) + 1,
                  int_abs(a.y - b.y) + 1};
}

/* As design_set_cell, but a block takes the place of the characters in its cell, except those
 * that lie anywhere. */
void design_paint(Design *design, int plane, Cell cell, int32_t value);
void design_paint_area(Design *design, int plane, Area area, int32_t value);

/* Sets the cell and all like it that it joins edge to edge, inside `limit`. */
void design_fill(Design *design, int plane, Cell cell, int32_t value, Area limit);

typedef struct {
    int32_t left, top, right, bottom;
} Margins;

/* Adds so many columns or rows on each side; less than 0 cuts. Characters and the places in their
 * options move with the tiles. Those that are cut off go, but for the player, who steps inside.
 * False, with nothing changed, if the size would be past a limit. */
bool design_resize(Design *design, Margins margins);

/* Whether it only marks cells out, and so may be inside a wall or share its cell. */
static inline bool kind_lies_anywhere(Kind kind)
{
    int32_t roles = kind_info(kind)->roles;
    return (roles & ROLE_MARKER) || ((roles & ROLE_AREA) && (roles & ROLE_UNSEEN));
}

bool design_has_room_for(const Design *design, Kind kind);

/* In place of any other kind in the cell, unless either lies anywhere; the player is moved there.
 * NULL in a block, outside the stage, and when the stage is full. */
DesignPlacement *design_place(Design *design, Kind kind, Cell cell);

/* With the places in its options, as far as the stage allows. */
void design_move_placement(Design *design, DesignPlacement *placement, Cell by);

/* The cells that it covers: just its own, unless it has ROLE_AREA. */
Area design_placement_area(const DesignPlacement *placement);

/* For one with ROLE_AREA. Past the kind's largest size, it is cut at the right and the top. */
void design_set_placement_area(DesignPlacement *placement, Area area);

/* A copy of a part of one plane; with the tiles come the characters. A zeroed Clip is empty. */
typedef struct {
    Area area; /* where it was taken from */
    bool of_tiles;
    int32_t *cells;
    DesignPlacement *placements;
    int placement_count;
} Clip;

Clip design_copy(const Design *design, int plane, Area area);
void clip_free(Clip *clip);

/* Empty cells leave what is under them. Parents and links that were copied too are the copies' own.
 */
void design_paste(Design *design, int plane, const Clip *clip, Cell corner);
void design_clear(Design *design, int plane, Area area);
void design_move(Design *design, int plane, Area area, Cell by);

/* Turns the area over from left to right, with its characters and the ways that they go. */
void design_mirror(Design *design, int plane, Area area);
