#include <kodama/store/reach.h>

#include <kodama/store/pack.h>
#include <kodama/store/slots.h>

#include <stdlib.h>

static void mark_reached(const Campaign *campaign, const Save *save, bool *reached)
{
    bool cleared[MAP_MAX_PLACES] = {0};
    bool left_secretly[MAP_MAX_PLACES] = {0};
    for (int i = 0; i < campaign->place_count; i++) {
        cleared[i] = save_record(save, campaign->places[i].id).cleared;
        left_secretly[i] = save_exit_record(save, campaign->places[i].id, EXIT_SECRET).cleared;
    }
    int *steps = campaign_open_ways(campaign, cleared, left_secretly);
    int bells = save_bell_count(save);
    for (int i = 0; i < campaign->place_count; i++) {
        const MapPlace *place = &campaign->places[i];
        reached[i] |= cleared[i] ||
                      (steps[campaign_cell(campaign, place->cell)] >= 0 && bells >= place->bells);
    }
    free(steps);
}

PathList stages_out_of_reach(const char *pack_folder, const char *save_folder)
{
    Problems told_on_starting = {0};
    Pack *pack = pack_open_trusted(pack_folder, &told_on_starting);
    PathList paths = {0};
    bool reached[MAP_MAX_PLACES] = {0};
    bool has_map = pack && campaign_has_map(pack->campaign);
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
    pack_close(pack);
    problems_free(&told_on_starting);
    return paths;
}
