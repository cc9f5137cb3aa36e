#include "room_types.h"

#define WILD                                                 \
    {                                                        \
        DECOR_FUNGUS, DECOR_SPIRE, DECOR_GEODE, DECOR_FUNGUS \
    }
#define CRYSTAL                                            \
    {                                                      \
        DECOR_GEODE, DECOR_SPIRE, DECOR_GEODE, DECOR_CAIRN \
    }
#define RUINED                                          \
    {                                                   \
        DECOR_RUIN, DECOR_URNS, DECOR_JIZO, DECOR_STUPA \
    }
#define TENDED                                                  \
    {                                                           \
        DECOR_LAMPPOST, DECOR_TORO, DECOR_BANNER, DECOR_PLAQUES \
    }

const RoomType ENTRANCE = {"Entrance", build_entrance, 1, .decorations = TENDED};
const RoomType SHRINE = {"Shrine", build_shrine, 1, .decorations = TENDED};

/* Name, builder, first floor, danger, weight, whether it is about a ride, decorations. */
const RoomType ROOM_TYPES[] = {
    {"Grotto", build_grotto, 1, 0, 3, false, WILD},
    {"Pool", build_pool, 1, 0, 3, false, WILD},
    {"Stump terraces", build_terraces, 1, 1, 3, false, CRYSTAL},
    {"Gatehouse", build_gatehouse, 1, 1, 3, false, RUINED},
    {"Pillars", build_pillars, 2, 3, 4, false, CRYSTAL},
    {"Thorn field", build_thorn_field, 1, 3, 6, true, WILD},
    {"Falls", build_falls, 1, 1, 3, true, WILD},
    {"Frog well", build_frog_well, 1, 2, 4, true, WILD},
    {"Lantern lift", build_lantern_lift, 2, 2, 4, true, TENDED},
    {"Boar run", build_boar_run, 2, 3, 4, true, RUINED},
    {"Statue chasm", build_statue_chasm, 3, 4, 4, true, RUINED},
    {"Crow crossing", build_crow_crossing, 4, 4, 4, true, CRYSTAL},
    {"Guard's gallery", build_gallery, 5, 5, 4, true, TENDED},
};
const int32_t ROOM_TYPE_COUNT = COUNT_OF(ROOM_TYPES);
_Static_assert(COUNT_OF(ROOM_TYPES) <= MAX_ROOM_TYPES, "raise MAX_ROOM_TYPES");

const RoomType SIDE_ROOM_TYPES[] = {
    {"Side room: altar", build_altar, 1, .decorations = RUINED},
    {"Side room: loft", build_loft, 1, .decorations = CRYSTAL},
    {"Side room: cistern", build_cistern, 1, .decorations = RUINED},
};
const int32_t SIDE_ROOM_TYPE_COUNT = COUNT_OF(SIDE_ROOM_TYPES);
