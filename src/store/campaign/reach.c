#include <kodama/store/reach.h>

#include <kodama/store/slots.h>

#include <stdlib.h>

int *ways_open_to(const Campaign *campaign, const Save *save)
{
    bool cleared[MAP_MAX_PLACES] = {0};
    bool left_secretly[MAP_MAX_PLACES] = {0};
    for (int i = 0; i < campaign->place_count; i++) {
        const MapPlace *place = &campaign->places[i];
        cleared[i] = place->kind == PLACE_STAGE && save_record(save, place->id).cleared;
        left_secretly[i] = save_exit_record(save, place->id, EXIT_SECRET).cleared;
    }
    return campaign_open_ways(campaign, cleared, left_secretly);
}

static void mark_reached(const Campaign *campaign, const Save *save, bool *reached)
{
    int *steps = ways_open_to(campaign, save);
    int bells = save_bell_count(save);
    for (int i = 0; i < campaign->place_count; i++) {
        const MapPlace *place = &campaign->places[i];
        reached[i] |= save_record(save, place->id).cleared ||
                      (steps[campaign_cell(campaign, place->cell)] >= 0 && bells >= place->bells);
    }
    free(steps);
}

PathList pack_stages_out_of_reach(const Pack *pack, const char *save_folder)
{
    Problems told_on_starting = {0};
    PathList paths = {0};
    bool reached[MAP_MAX_PLACES] = {0};
    bool has_map = campaign_has_map(pack->campaign);
    for (int slot = 0; has_map && slot < SLOT_COUNT; slot++) {
        Save save;
        slot_load(&save, save_folder, slot, &told_on_starting);
        mark_reached(pack->campaign, &save, reached);
        save_free(&save);
    }
    for (int i = 0; has_map && i < pack->campaign->place_count; i++) {
        if (pack->places[i].path && !reached[i]) {
            path_list_add(&paths, pack->places[i].path);
        }
    }
    problems_free(&told_on_starting);
    return paths;
}

PathList stages_out_of_reach(const char *stage_folder, const char *save_folder)
{
    Problems told_on_starting = {0};
    Pack *pack = pack_open_trusted(stage_folder, &told_on_starting);
    PathList paths = pack ? pack_stages_out_of_reach(pack, save_folder) : (PathList){0};
    pack_close(pack);
    problems_free(&told_on_starting);
    return paths;
}
