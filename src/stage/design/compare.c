#include "design_private.h"

#include <stdlib.h>
#include <string.h>

/* A placement without what depends on its place in a list. */
typedef struct {
    DesignPlacement own;
    int32_t parent_kind;
    Cell parent_cell;
} Unnumbered;

static int compare_unnumbered(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Unnumbered));
}

static Unnumbered *sorted_placements(const Design *design)
{
    size_t count = (size_t)design->head.placement_count;
    Unnumbered *all = memory_array(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        const DesignPlacement *parent = design_placement(design, design->placements[i].parent);
        all[i].own = design->placements[i];
        all[i].own.key = all[i].own.parent = all[i].own.listed = all[i].own.comment = 0;
        all[i].parent_kind = parent ? parent->kind : KIND_NONE;
        all[i].parent_cell = parent ? parent->cell : (Cell){0, 0};
    }
    qsort(all, count, sizeof *all, compare_unnumbered);
    return all;
}

/* Without what only says where it came from, or how to write it. */
static DesignHead bare_head(DesignHead head)
{
    head.source = head.stated_settings = head.comment_above = head.comment_below = 0;
    for (int i = 0; i < STAGE_MAX_LAYERS; i++) {
        head.layers[i].number = head.layers[i].image_path = 0;
    }
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        head.planes[plane].x = head.planes[plane].y = 0;
    }
    return head;
}

static bool same_items(const void *a, const void *b, size_t count, size_t item_size)
{
    return count == 0 || memcmp(a, b, count * item_size) == 0;
}

bool design_equals(const Design *a, const Design *b)
{
    DesignHead head = bare_head(a->head);
    DesignHead other_head = bare_head(b->head);
    bool same = memcmp(&head, &other_head, sizeof head) == 0 &&
                same_items(a->proof, b->proof, (size_t)head.proof_count, 2 * sizeof(int32_t));
    for (int plane = 0; same && plane < PLANE_COUNT; plane++) {
        same = same_items(a->cells[plane], b->cells[plane], area_cell_count(head.planes[plane]),
                          sizeof(int32_t));
    }
    Unnumbered *ours = sorted_placements(a);
    Unnumbered *theirs = sorted_placements(b);
    same = same && same_items(ours, theirs, (size_t)head.placement_count, sizeof *ours);
    free(ours);
    free(theirs);
    return same;
}
