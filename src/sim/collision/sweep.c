#include "collision/sweep.h"

#include "turn_order.h"

TerrainHit sweep_tiles(const Step *step, const Character *mover, Box box, Side side, Fixed distance)
{
    Planks planks = PLANKS_NONE;
    if (mover->body & BODY_LOOSE) {
        planks = mover->body & BODY_DROPPING ? PLANKS_BELOW_FEET : PLANKS_ALL;
    }
    return terrain_sweep(step->terrain, box, side, distance, planks);
}

/* Adds a body to the hit. The list keeps the first few in turn order, whatever order they are found
 * in. */
static void add_body(const Step *step, Hit *hit, int32_t slot)
{
    for (int32_t i = 0; i < hit->body_count; i++) {
        if (order_of(step, slot) < order_of(step, hit->bodies[i])) {
            int32_t displaced = hit->bodies[i];
            hit->bodies[i] = slot;
            slot = displaced;
        }
    }
    if (hit->body_count < MAX_HIT_BODIES) {
        hit->bodies[hit->body_count++] = slot;
    }
}

/* Of two bodies at the very same x, the earlier in the usual order counts as being on the left. */
static bool lies_toward(const Step *step, const Character *mover, Side side, const Character *other)
{
    Fixed offset = other->position.x - mover->position.x;
    if (offset == 0) {
        bool first =
            order_of(step, step_slot(step, other)) < order_of(step, step_slot(step, mover));
        offset = first ? -1 : 1;
    }
    return side == side_of_x(offset);
}

static void meet_body(const Step *step, Hit *hit, Fixed gap, int32_t slot)
{
    if (gap < hit->distance) {
        hit->distance = gap;
        hit->tile = false;
        hit->body_count = 0;
    }
    hit->blocked = true;
    hit->slope = false;
    add_body(step, hit, slot);
}

static bool path_is_clear(Step *step, int32_t slot, Box path)
{
    Workspace *workspace = step->workspace;
    if (!box_contains(workspace->open_boxes[slot], path)) {
        if (!terrain_is_open(step->stage, path)) {
            return false;
        }
        CellRange range = terrain_cells_within(path);
        workspace->open_boxes[slot] = box_around(cell_box(range.first), cell_box(range.last));
    }
    return near_index_path_is_clear(&workspace->near_bodies, workspace->boxes, slot, path,
                                    workspace->open_boxes[slot]);
}

bool sweep_is_surely_clear(Step *step, const Character *mover, Side side, Fixed distance)
{
    int32_t slot = step_slot(step, mover);
    Box path = box_stretched(step->workspace->boxes[slot], side, distance + 1);
    const Box *arena = terrain_arena(step->terrain);
    if (arena && (path.left < arena->left || path.right > arena->right)) {
        return false;
    }
    return box_contains(step->workspace->near_bodies.free_boxes[slot], path) ||
           path_is_clear(step, slot, path);
}

Hit sweep(Step *step, const Character *mover, Box box, Side side, Fixed distance)
{
    TerrainHit tiles = sweep_tiles(step, mover, box, side, distance);
    Hit hit = {.blocked = tiles.blocked,
               .distance = tiles.distance,
               .tile = tiles.blocked,
               .slope = tiles.slope,
               .overlapped = -1};
    if (!(mover->body & BODY_SOLID)) {
        return hit;
    }
    /* The path starts just inside the box, to find the bodies that it is already in. */
    Box path = box_beside(box_moved(box, side_vec(side, -1)), side, hit.distance + 2);
    const SlotList *near = workspace_bodies(step->workspace, path);
    for (int32_t i = 0; i < near->count; i++) {
        int32_t slot = near->slots[i];
        const Character *other = &step->world->characters[slot];
        if (other == mover) {
            continue;
        }
        Fixed gap = box_gap(box, side, step->workspace->boxes[slot]);
        if (gap >= 0 && gap <= hit.distance) {
            meet_body(step, &hit, gap, slot);
        } else if (gap < 0 && lies_toward(step, mover, side, other) &&
                   (hit.overlapped < 0 || order_of(step, slot) < order_of(step, hit.overlapped))) {
            hit.overlapped = slot;
        }
    }
    return hit;
}

Hit sweep_body(Step *step, const Character *mover, Side side, Fixed distance)
{
    return sweep(step, mover, character_box(mover), side, distance);
}
