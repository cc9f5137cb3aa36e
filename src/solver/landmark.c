#include "landmark.h"

enum { MAX_MAP_CELLS = 8 << 20 };

Landmark landmark_make(const NavGrid *grid, int32_t slot, GateSet shut)
{
    const Stage *stage = grid->stage;
    Box box = stage_place_box(stage, slot);
    Vec middle = vec(box_centre(box).x, box.bottom);
    Landmark landmark = {.slot = slot,
                         .feet = nav_grid_is_open(stage, cell_of_feet(middle))
                                     ? middle
                                     : stage->start[slot].position};
    distance_map_init(&landmark.map, grid, &box, 1, (MapCosts){.gravity = true, .shut = shut});
    return landmark;
}

bool landmark_is_affordable(const NavGrid *grid, int32_t maps_made)
{
    return (maps_made + 1) * (int64_t)nav_grid_size(grid) <= MAX_MAP_CELLS;
}
