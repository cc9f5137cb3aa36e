#include "collision/near_index.h"

static void flip_strips(uint64_t *strips, Fixed from, Fixed to, uint64_t bit)
{
    for (Fixed at = from; at < to; at += 1 << NEAR_INDEX_SHIFT) {
        strips[near_index_strip(at)] ^= bit;
    }
}

/* Sets an entry's bit in every strip of its extent, or clears it again. */
static void flip(NearIndex *index, int entry)
{
    Box extent = index->extents[entry];
    flip_strips(index->columns, extent.left, extent.right, UINT64_C(1) << entry);
    flip_strips(index->rows, extent.top, extent.bottom, UINT64_C(1) << entry);
}

void near_index_remove(NearIndex *index, int32_t slot)
{
    int entry = index->entries[slot];
    if (entry != NO_ENTRY) {
        flip(index, entry);
        index->taken &= ~(UINT64_C(1) << entry);
        index->entries[slot] = NO_ENTRY;
        index->free_boxes[slot] = (Box){0};
    }
}

void near_index_reset(NearIndex *index, Box region)
{
    while (index->taken != 0) {
        near_index_remove(index, index->slots[__builtin_ctzll(index->taken)]);
    }
    index->region = index->covered = region;
}

static void cancel_free_boxes_in(NearIndex *index, Box extent)
{
    for (uint64_t near = near_index_candidates(index, extent); near != 0; near &= near - 1) {
        Box *free_box = &index->free_boxes[index->slots[__builtin_ctzll(near)]];
        if (box_overlaps(*free_box, extent)) {
            *free_box = (Box){0};
        }
    }
}

void near_index_follow(NearIndex *index, int32_t slot, Box extent)
{
    near_index_remove(index, slot);
    if (!box_overlaps(index->covered, extent)) {
        return;
    }
    uint64_t vacant = ~index->taken & ~(UINT64_C(1) << NO_ENTRY);
    if (vacant == 0) {
        near_index_reset(index, index->region);
        index->covered = (Box){0};
        return;
    }
    cancel_free_boxes_in(index, extent);
    int entry = __builtin_ctzll(vacant);
    index->taken |= UINT64_C(1) << entry;
    index->entries[slot] = (uint8_t)entry;
    index->slots[entry] = slot;
    index->extents[entry] = extent;
    flip(index, entry);
}

/* The part of the free box that is on the path's side of another box. It is empty if the path
 * overlaps that box. */
static Box part_beside(Box free_box, Box path, Box other)
{
    if (other.right <= path.left) {
        free_box.left = int_max(free_box.left, other.right);
    } else if (other.left >= path.right) {
        free_box.right = int_min(free_box.right, other.left);
    } else if (other.bottom <= path.top) {
        free_box.top = int_max(free_box.top, other.bottom);
    } else if (other.top >= path.bottom) {
        free_box.bottom = int_min(free_box.bottom, other.top);
    } else {
        return (Box){0};
    }
    return free_box;
}

bool near_index_path_is_clear(NearIndex *index, const Box *boxes, int32_t slot, Box path, Box open)
{
    if (!box_contains(index->covered, open)) {
        return false;
    }
    int own = index->entries[slot];
    Box free_box = box_common(open, index->extents[own]);
    uint64_t others = near_index_candidates(index, open) & ~(UINT64_C(1) << own);
    for (; others != 0; others &= others - 1) {
        int entry = __builtin_ctzll(others);
        if (box_overlaps(path, boxes[index->slots[entry]])) {
            return false;
        }
        free_box = part_beside(free_box, path, index->extents[entry]);
    }
    index->free_boxes[slot] = free_box;
    return true;
}
