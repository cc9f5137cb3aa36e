#include <kodama/solver/without.h>

#include <kodama/sim/hints.h>

#include <stdlib.h>

static bool brings_kind(const Placement *placement, Kind kind)
{
    for (int i = 0; i < MAX_OPTIONS; i++) {
        if (kind_info(placement->kind)->options[i].type == OPTION_MOUNT &&
            placement->options[i] == (int32_t)kind) {
            return true;
        }
    }
    return placement->kind == kind;
}

static bool remove_placements(Stage *stage, Kind kind, int32_t ability)
{
    int32_t moved_to[STAGE_MAX_PLACED + 1];
    int32_t placed = stage->placement_count;
    int32_t kept = 0;
    for (int32_t slot = 0; slot < placed; slot++) {
        bool goes = slot != HERO_SLOT && (brings_kind(&stage->placements[slot], kind) ||
                                          (stage_aid(stage, slot).teaches & ability));
        moved_to[slot] = goes ? NO_PARENT : kept++;
    }
    for (int32_t slot = 0; slot < placed; slot++) {
        Placement placement = stage->placements[slot];
        if (moved_to[slot] == NO_PARENT) {
            free(placement.text);
        } else {
            placement.parent =
                placement.parent == NO_PARENT ? NO_PARENT : moved_to[placement.parent];
            stage->placements[moved_to[slot]] = placement;
        }
    }
    stage->placement_count = kept;
    return stage_finish(stage);
}

bool stage_remove_ability(Stage *stage, int32_t ability)
{
    stage->abilities &= ~ability;
    return remove_placements(stage, KIND_NONE, ability);
}

bool stage_remove_kind(Stage *stage, Kind kind)
{
    return remove_placements(stage, kind, 0);
}
