/* A design's placed characters. */

#include "design_private.h"

#include <kodama/stage/design_links.h>

#include <string.h>

DesignPlacement design_placement_make(Kind kind, Cell cell)
{
    DesignPlacement placement = {.kind = (int32_t)kind, .cell = cell};
    placement.facing = kind == KIND_NONE ? 0 : placement_make(kind, cell).facing;
    for (int i = option_count(kind) - 1; i >= 0; i--) {
        placement.options[i] = option_spec(kind, i).fallback;
    }
    return placement;
}

bool design_fits_a_cell(const Design *design, const DesignPlacement *placement)
{
    DesignPlacement usual = design_placement_make((Kind)placement->kind, placement->cell);
    usual.key = placement->key;
    return memcmp(placement, &usual, sizeof usual) == 0 &&
           area_contains(design_area(design), placement->cell) &&
           design_cell(design, PLANE_TILES, placement->cell) == TILE_AIR;
}

/* Keys rise along the list. */
DesignPlacement *design_placement(const Design *design, int32_t key)
{
    int low = 0;
    int high = design->head.placement_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (design->placements[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < design->head.placement_count && design->placements[low].key == key;
    return found ? &design->placements[low] : NULL;
}

DesignPlacement *design_placement_at(const Design *design, Cell cell)
{
    for (int i = design->head.placement_count - 1; i >= 0; i--) {
        if (design->placements[i].cell.x == cell.x && design->placements[i].cell.y == cell.y) {
            return &design->placements[i];
        }
    }
    return NULL;
}

DesignPlacement *design_find_id(const Design *design, const char *id)
{
    for (int i = 0; i < design->head.placement_count; i++) {
        TextId own = design->placements[i].id;
        if (own && word_equals(design_text(design, own), id)) {
            return &design->placements[i];
        }
    }
    return NULL;
}

DesignPlacement *design_player(const Design *design)
{
    for (int i = 0; i < design->head.placement_count; i++) {
        if (design->placements[i].kind == KIND_PLAYER) {
            return &design->placements[i];
        }
    }
    return NULL;
}

DesignPlacement *design_append_placement(Design *design, DesignPlacement placement)
{
    int count = design->head.placement_count++;
    design->placements = memory_resize(design->placements, (size_t)count + 1, sizeof placement);
    placement.key = count > 0 ? design->placements[count - 1].key + 1 : 1;
    design->placements[count] = placement;
    return &design->placements[count];
}

DesignPlacement *design_add_placement(Design *design, Kind kind, Cell cell)
{
    return design_append_placement(design, design_placement_make(kind, cell));
}

void design_remove_placement(Design *design, int32_t key)
{
    DesignPlacement *removed = design_placement(design, key);
    if (removed) {
        design_rename(design, removed, 0);
    }
    int kept = 0;
    for (int i = 0; i < design->head.placement_count; i++) {
        DesignPlacement placement = design->placements[i];
        placement.parent = placement.parent == key ? 0 : placement.parent;
        if (placement.key != key) {
            design->placements[kept++] = placement;
        }
    }
    design->head.placement_count = kept;
}

TextId design_unused_id(Design *design, const DesignPlacement *placement)
{
    for (int number = placement->key;; number++) {
        char id[WORD_SIZE];
        snprintf(id, sizeof id, "%s_%d", kind_name((Kind)placement->kind), number);
        if (!design_find_id(design, id)) {
            return design_intern(design, id);
        }
    }
}

bool design_set_parent(Design *design, int32_t child, int32_t parent)
{
    DesignPlacement *placement = design_placement(design, child);
    DesignPlacement *chosen = design_placement(design, parent);
    for (const DesignPlacement *above = chosen; above;
         above = design_placement(design, above->parent)) {
        if (above == placement) {
            return false;
        }
    }
    if (!placement || (chosen && placement->kind == KIND_PLAYER)) {
        return false;
    }
    placement->parent = chosen ? parent : 0;
    if (chosen && !chosen->id) {
        chosen->id = design_unused_id(design, chosen);
    }
    return true;
}
