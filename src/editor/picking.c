/* Which character a cell stands for, where several lie over each other. */

#include "state.h"

/* How well a character answers to a cell. The best one is picked. */
typedef enum {
    MATCH_NONE,
    MATCH_AREA, /* anywhere in an unseen area */
    MATCH_BODY,
    MATCH_CONTENT, /* the rest are in their own cell */
    MATCH_UNSEEN,
    MATCH_SEEN,
} Match;

static Match match_of(const Editor *editor, const DesignPlacement *placement, Cell cell)
{
    int32_t roles = kind_info((Kind)placement->kind)->roles;
    if (placement->cell.x == cell.x && placement->cell.y == cell.y) {
        return placement_is_inside(editor_design(editor), placement) ? MATCH_CONTENT
               : roles & ROLE_UNSEEN                                 ? MATCH_UNSEEN
                                                                     : MATCH_SEEN;
    }
    if (roles & ROLE_AREA && area_contains(design_placement_area(placement), cell)) {
        return roles & ROLE_UNSEEN ? MATCH_AREA : MATCH_BODY;
    }
    return MATCH_NONE;
}

static int64_t cells_of(const DesignPlacement *placement)
{
    Area area = design_placement_area(placement);
    return (int64_t)area.columns * area.rows;
}

typedef struct {
    PickTest test;
    DesignPlacement *placement;
    Match match;
} Pick;

/* Of two that match as well, the smaller wins, and then the later. */
static void offer(const Editor *editor, Pick *best, DesignPlacement *placement, Match match)
{
    bool is_better = match > best->match ||
                     (match == best->match &&
                      (!best->placement || cells_of(placement) <= cells_of(best->placement)));
    if (is_better && (!best->test || best->test(editor, placement))) {
        best->placement = placement;
        best->match = match;
    }
}

static DesignPlacement *pick(Editor *editor, Cell cell, Pick best)
{
    const Design *design = editor_design(editor);
    editor_refresh(editor);
    const Stage *stage = &editor->preview.stage;
    for (int i = 0; i < design->head.placement_count; i++) {
        offer(editor, &best, &design->placements[i],
              match_of(editor, &design->placements[i], cell));
    }
    for (int slot = 0; stage_contains(stage, cell) && slot < stage->placement_count; slot++) {
        Box middle = box_grown(cell_box(cell), -CELL / 4, -CELL / 4);
        DesignPlacement *placement = design_placement(design, editor->preview_keys[slot]);
        if (placement && box_overlaps(middle, character_box(&stage->start[slot]))) {
            offer(editor, &best, placement, MATCH_BODY);
        }
    }
    return best.placement;
}

DesignPlacement *picking_character(Editor *editor, Cell cell)
{
    return pick(editor, cell, (Pick){.match = MATCH_BODY});
}

DesignPlacement *picking_character_or_area(Editor *editor, Cell cell, PickTest test)
{
    return pick(editor, cell, (Pick){.test = test, .match = MATCH_AREA});
}
