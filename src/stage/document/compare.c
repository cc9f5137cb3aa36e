#include "parts.h"

#include <stdlib.h>
#include <string.h>

/* A character without what depends on its place in a list. */
typedef struct {
    Actor own;
    int32_t parent_kind;
    Cell parent_cell;
} Likeness;

static int compare_likenesses(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Likeness));
}

static Likeness *sorted_likenesses(const Design *design)
{
    size_t count = (size_t)design->head.actor_count;
    Likeness *all = calloc(count + 1, sizeof *all);
    for (size_t i = 0; all && i < count; i++) {
        const Actor *parent = design_actor(design, design->actors[i].parent);
        all[i].own = design->actors[i];
        all[i].own.key = all[i].own.parent = all[i].own.listed = 0;
        all[i].parent_kind = parent ? parent->kind : KIND_NONE;
        all[i].parent_cell = parent ? parent->cell : (Cell){0, 0};
    }
    if (all) {
        qsort(all, count, sizeof *all, compare_likenesses);
    }
    return all;
}

/* Without what only says where it came from. */
static DesignHead essence(DesignHead head)
{
    head.source = head.proof = 0;
    for (int i = 0; i < STAGE_MAX_LAYERS; i++) {
        DesignLayer *layer = &head.layers[i];
        layer->number = layer->image = layer->tile_width = layer->tile_height = 0;
    }
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        head.planes[plane].x = head.planes[plane].y = 0;
    }
    return head;
}

bool design_says_the_same(const Design *a, const Design *b, bool *no_memory)
{
    DesignHead ours = essence(a->head);
    DesignHead theirs = essence(b->head);
    bool same = memcmp(&ours, &theirs, sizeof ours) == 0;
    for (int plane = 0; same && plane < PLANE_COUNT; plane++) {
        size_t count = (size_t)ours.planes[plane].columns * (size_t)ours.planes[plane].rows;
        same = count == 0 || memcmp(a->cells[plane], b->cells[plane], count * sizeof(int32_t)) == 0;
    }
    Likeness *our_actors = sorted_likenesses(a);
    Likeness *their_actors = sorted_likenesses(b);
    *no_memory |= !our_actors || !their_actors;
    same = same && our_actors && their_actors &&
           memcmp(our_actors, their_actors, (size_t)ours.actor_count * sizeof(Likeness)) == 0;
    free(our_actors);
    free(their_actors);
    return same;
}
