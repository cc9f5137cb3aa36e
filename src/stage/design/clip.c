/* The editor's tools that copy, paste, move and mirror an area with the characters in it. */

#include "design_private.h"
#include "id_list.h"

#include <kodama/stage/design_edit.h>

#include <stdlib.h>

Clip design_copy(const Design *design, int plane, Area area)
{
    Clip clip = {
        .area = area,
        .of_tiles = plane == PLANE_TILES,
        .cells = memory_array(area_cell_count(area), sizeof *clip.cells),
        .placements = memory_array((size_t)design->head.placement_count, sizeof *clip.placements),
    };
    for (int32_t i = 0; i < area.columns * area.rows; i++) {
        Cell cell = {area.x + i % area.columns, area.y + i / area.columns};
        int32_t value = design_cell(design, plane, cell);
        clip.cells[i] = value == CELL_UNREAD ? 0 : value;
    }
    for (int i = 0; clip.of_tiles && i < design->head.placement_count; i++) {
        if (area_contains(area, design->placements[i].cell)) {
            clip.placements[clip.placement_count++] = design->placements[i];
        }
    }
    return clip;
}

void clip_free(Clip *clip)
{
    free(clip->cells);
    free(clip->placements);
    *clip = (Clip){0};
}

static void paste_cells(Design *design, int plane, const Clip *clip, Cell corner)
{
    for (int32_t i = clip->area.columns * clip->area.rows - 1; i >= 0; i--) {
        Cell cell = {corner.x + i % clip->area.columns, corner.y + i / clip->area.columns};
        if (clip->cells[i] != 0) {
            design_set_cell(design, plane, cell, clip->cells[i]);
        }
    }
}

/* The copy's key, or 0 if there is no place for it. */
static int32_t paste_placement(Design *design, DesignPlacement placement, Cell by)
{
    Cell cell = {placement.cell.x + by.x, placement.cell.y + by.y};
    if (!design_has_room_for(design, (Kind)placement.kind) ||
        !area_contains(design_area(design), cell)) {
        return 0;
    }
    placement.parent = placement.listed = 0;
    placement.id = design_find_id(design, design_text(design, placement.id)) ? 0 : placement.id;
    design_move_placement(design, &placement, by);
    return design_append_placement(design, placement)->key;
}

/* What a paste has made. */
typedef struct {
    Design *design;
    const Design *copied;
    const int32_t *keys; /* of the copies, in the order of what was copied */
    WordMap copied_ids, ids;
} Paste;

/* Where a copy's list names something that was copied too, it comes to name that copy. */
static void relink(const Paste *paste, DesignPlacement *copy, int option)
{
    KeyList keys = {0};
    bool names_a_copy = false;
    for (IdList list = {.ids = &paste->copied_ids,
                       .rest = design_text(paste->design, copy->options[option])};
         id_list_next(&list);) {
        const DesignPlacement *named = design_placement(paste->copied, list.key);
        const int *other = word_map_find(&paste->ids, list.id);
        names_a_copy |= named != NULL;
        key_list_add(&keys, named   ? paste->keys[named - paste->copied->placements]
                            : other ? *other
                                    : 0);
    }
    if (names_a_copy) {
        design_set_links(paste->design, copy, option, &keys);
    }
    key_list_free(&keys);
}

static void relink_all(Design *design, const Design *copied, const int32_t *keys)
{
    Paste paste = {design, copied, keys, id_map_of(copied), id_map_of(design)};
    for (int i = 0; i < copied->head.placement_count; i++) {
        DesignPlacement *copy = design_placement(design, keys[i]);
        for (int option = copy ? option_count((Kind)copy->kind) - 1 : -1; option >= 0; option--) {
            if (option_spec((Kind)copy->kind, option).type == VALUE_IDS) {
                relink(&paste, copy, option);
            }
        }
    }
    word_map_free(&paste.copied_ids);
    word_map_free(&paste.ids);
}

void design_paste(Design *design, int plane, const Clip *clip, Cell corner)
{
    if (clip->of_tiles != (plane == PLANE_TILES)) {
        return;
    }
    paste_cells(design, plane, clip, corner);
    int32_t *keys = memory_array((size_t)clip->placement_count, sizeof *keys);
    Cell by = {corner.x - clip->area.x, corner.y - clip->area.y};
    for (int i = 0; i < clip->placement_count; i++) {
        keys[i] = paste_placement(design, clip->placements[i], by);
    }
    const Design copied = {.head.placement_count = clip->placement_count,
                           .placements = clip->placements,
                           .texts = design->texts};
    for (int i = 0; i < clip->placement_count; i++) {
        const DesignPlacement *parent = design_placement(&copied, clip->placements[i].parent);
        design_set_parent(design, keys[i], parent ? keys[parent - clip->placements] : 0);
    }
    relink_all(design, &copied, keys);
    free(keys);
}

void design_clear(Design *design, int plane, Area area)
{
    design_paint_area(design, plane, area, 0);
    for (int i = plane == PLANE_TILES ? design->head.placement_count - 1 : -1; i >= 0; i--) {
        if (area_contains(area, design->placements[i].cell)) {
            design_remove_placement(design, design->placements[i].key);
        }
    }
}

void design_move(Design *design, int plane, Area area, Cell by)
{
    if (by.x == 0 && by.y == 0) {
        return;
    }
    Clip clip = design_copy(design, plane, area);
    design_paint_area(design, plane, area, 0);
    paste_cells(design, plane, &clip, (Cell){area.x + by.x, area.y + by.y});
    for (int i = 0; i < clip.placement_count; i++) {
        design_move_placement(design, design_placement(design, clip.placements[i].key), by);
    }
    clip_free(&clip);
}

/* The choice that says `right` for `left` and `left` for `right`. Any other stays. */
static int32_t mirrored_choice(const ValueSpec *spec, int32_t choice)
{
    int left = word_find("left", spec->choices, value_choice_count(spec));
    int right = word_find("right", spec->choices, value_choice_count(spec));
    bool turns = left >= 0 && right >= 0 && (choice == left || choice == right);
    return turns ? left + right - choice : choice;
}

static void mirror_placement(const Design *design, DesignPlacement *placement, Area area)
{
    int32_t ends = 2 * area.x + area.columns - 1;
    int32_t last = design_area(design).columns - 1;
    int32_t right = placement->cell.x + design_placement_area(placement).columns - 1;
    placement->cell.x = int_clamp(ends - right, 0, last);
    placement->facing = -placement->facing;
    for (int i = option_count((Kind)placement->kind) - 1; i >= 0; i--) {
        ValueSpec spec = option_spec((Kind)placement->kind, i);
        int32_t *option = &placement->options[i];
        if (spec.type == VALUE_COLUMN && *option != OPTION_UNSET) {
            *option = int_clamp(ends - int_clamp(*option, 0, last), 0, last);
        } else if (spec.type == VALUE_CHOICE) {
            *option = mirrored_choice(&spec, *option);
        }
    }
}

void design_mirror(Design *design, int plane, Area area)
{
    Clip clip = design_copy(design, plane, area);
    for (int32_t i = area.columns * area.rows - 1; i >= 0; i--) {
        Cell cell = {area.x + area.columns - 1 - i % area.columns, area.y + i / area.columns};
        design_set_cell(design, plane, cell,
                        clip.of_tiles ? (int32_t)tile_mirrored((Tile)clip.cells[i])
                                      : clip.cells[i]);
    }
    for (int i = 0; i < clip.placement_count; i++) {
        mirror_placement(design, design_placement(design, clip.placements[i].key), area);
    }
    clip_free(&clip);
}
