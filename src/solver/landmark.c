#include "landmark.h"

enum { MAX_MAP_CELLS = 8 << 20 };

Landmark landmark_make(const NavGrid *grid, int32_t slot, GateSet shut)
{
    const Stage *stage = grid->stage;
    Landmark landmark = {.slot = slot, .feet = stage->start[slot].position};
    Box box = character_box(&stage->start[slot]);
    if (kind_info(stage->placements[slot].kind)->roles & ROLE_AREA) {
        box = placement_area(&stage->placements[slot]);
        Vec middle = vec(box_centre(box).x, box.bottom);
        landmark.feet = nav_grid_is_open(stage, cell_of_feet(middle)) ? middle : landmark.feet;
    }
    distance_map_init(&landmark.map, grid, &box, 1, (MapCosts){true, shut});
    return landmark;
}

bool landmark_is_affordable(const NavGrid *grid, int32_t maps_made)
{
    return (maps_made + 1) * (int64_t)nav_grid_size(grid) <= MAX_MAP_CELLS;
}
