#include <kodama/packing/pack_check.h>

#include "pack_contents.h"

#include <kodama/os/path.h>
#include <kodama/platform/audio.h>
#include <kodama/sim/bells.h>
#include <kodama/sim/speaker.h>
#include <kodama/stage/proof.h>
#include <kodama/view/cover.h>
#include <kodama/view/fitted_image.h>
#include <kodama/view/image_file.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/scenery.h>
#include <kodama/view/story.h>
#include <kodama/view/world_map.h>

#include <stdlib.h>

enum { MAX_STORY_PIXELS = 16 * FITTED_MAX_PIXELS };

void stage_check_files(const StageFile *file, const char *assets, Problems *problems)
{
    scenery_check_images(file, problems);
    audio_check_music(file, assets, problems);
    proof_check(file, NULL, problems);
}

static void check_cover(const Pack *pack, Art *art, Problems *problems)
{
    const char *name = pack->manifest.fields[PACK_COVER];
    if (name && !path_has_suffix(name, ".csv")) {
        images_remove(art_images(art), cover_load(art, pack, problems));
    } else if (name && pack_find_place(pack, name) < 0) {
        problems_error(problems,
                       (Place){pack->manifest_path, pack->manifest.field_lines[PACK_COVER], 2},
                       "a cover is a PNG picture, or one of the pack's own stages");
    }
}

/* Every header is read before any picture is decoded, so that too many are refused at once. */
static void check_pictures(const Pack *pack, Art *art, Problems *problems)
{
    NameTable pictures = {0};
    int errors_before = problems->error_count;
    int64_t pixels = 0;
    for (int i = 0; i < pack->manifest.page_count && pixels <= MAX_STORY_PIXELS; i++) {
        const char *path = pack_find(pack, pack->manifest.pages[i].picture);
        if (path && !name_table_find(&pictures, path)) {
            name_table_add(&pictures, path, 1);
            pixels += image_measure_for_fit(path, problems);
        }
    }
    if (pixels > MAX_STORY_PIXELS) {
        problems_error(problems, (Place){.file = pack->manifest_path},
                       "a story's pictures can have %d pixels in all at most; each is shown at 428 "
                       "x 168 or less",
                       MAX_STORY_PIXELS);
    }
    for (const NameEntry *picture = name_table_first(&pictures);
         picture && problems->error_count == errors_before; picture = name_table_next(picture)) {
        images_remove(art_images(art), images_load(art_images(art), picture->name, problems));
    }
    name_table_free(&pictures, free);
}

static void check_map_and_story(const Pack *pack, Art *art, Problems *problems)
{
    if (campaign_has_map(pack->campaign)) {
        world_map_destroy(world_map_create(art, pack->campaign, problems));
    }
    bool every_page[PACK_MAX_PAGES];
    memset(every_page, true, sizeof every_page);
    if (pack->manifest.page_count > 0) {
        story_close(story_open(art, pack, every_page, problems));
    }
}

static int count_bells(const char *path, const char *assets)
{
    StageFile file;
    Problems told_with_the_stage = {0};
    int count = 0;
    if (stage_file_load(&file, path, assets, &told_with_the_stage)) {
        count = bells_of(&file.stage).count;
        stage_file_free(&file);
    }
    problems_free(&told_with_the_stage);
    return count;
}

static void check_bells(const Pack *pack, const char *assets, Problems *problems)
{
    const Campaign *campaign = pack->campaign;
    const MapPlace *dearest = NULL;
    for (int i = 0; i < campaign->place_count; i++) {
        dearest = campaign->places[i].bells > (dearest ? dearest->bells : 0) ? &campaign->places[i]
                                                                             : dearest;
    }
    int bells = 0;
    for (int i = 0; dearest && i < campaign->place_count; i++) {
        if (pack->places[i].path && campaign->places[i].bells < dearest->bells) {
            bells += count_bells(pack->places[i].path, assets);
        }
    }
    if (dearest && bells < dearest->bells) {
        problems_error(problems, (Place){campaign->path, dearest->line, 0},
                       "\"%s\" opens with %d bells, but the stages before it have only %d",
                       dearest->id, dearest->bells, bells);
    }
}

static void check_routes(const Pack *pack, const char *assets, Problems *problems)
{
    for (int i = 0; i < pack->campaign->place_count; i++) {
        StageFile file;
        Problems told_with_the_stage = {0};
        PathList sound = {0};
        if ((pack_find_route(pack, i, ROUTE_BEST) || pack_find_route(pack, i, ROUTE_GOLD)) &&
            stage_file_load(&file, pack->places[i].path, assets, &told_with_the_stage)) {
            pack_list_routes(pack, i, &file.stage, &sound, problems);
            stage_file_free(&file);
        }
        path_list_free(&sound);
        problems_free(&told_with_the_stage);
    }
}

static void check_villager(const Pack *pack, const Stage *stage, const Placement *speaker,
                           Problems *problems)
{
    for (int option = SPEAKER_AFTER; option <= SPEAKER_UNTIL; option++) {
        const char *name = stage_label(stage, speaker->options[option]);
        int place = name ? pack_find_place(pack, name) : NOT_ON_MAP;
        if (name && (place < 0 || !pack->places[place].path)) {
            problems_error(problems, (Place){.file = pack->village_path},
                           "the speaker at %d,%d waits for \"%s\", which is no stage of the map",
                           speaker->cell.x, speaker->cell.y, name);
        }
    }
}

static void check_village(const Pack *pack, const char *assets, Problems *problems)
{
    StageFile file;
    if (!pack->village_path || !stage_file_load(&file, pack->village_path, assets, problems)) {
        return;
    }
    stage_check_files(&file, assets, problems);
    for (int32_t slot = 0; slot < file.stage.placement_count; slot++) {
        if (file.stage.placements[slot].kind == KIND_SPEAKER) {
            check_villager(pack, &file.stage, &file.stage.placements[slot], problems);
        }
    }
    stage_file_free(&file);
}

static void warn_of_stages_left_out(const Pack *pack, Problems *problems)
{
    PathList all = pack_list_stage_files(pack);
    for (int i = 0; i < all.count; i++) {
        const char *name = pack_files_name(&pack->files, all.paths[i]);
        /* The game's own folder also holds the examples and the template. */
        bool is_beside_others = !strchr(name, '/') && !word_equals(name, "template.csv");
        bool is_village = pack->village_path && strcmp(all.paths[i], pack->village_path) == 0;
        if (is_beside_others && !is_village && pack_find_place(pack, name) < 0) {
            problems_warn(problems, (Place){.file = all.paths[i]},
                          "this stage is not %s, so it is no part of the pack",
                          campaign_has_map(pack->campaign) ? "on the map"
                                                           : "under [stages] in pack.csv");
        }
    }
    path_list_free(&all);
}

bool pack_check(const Pack *pack, const char *assets, Problems *problems)
{
    int errors_before = problems->error_count;
    Art *game = art_load(assets, image_file_decode, problems);
    Art *art = game ? art_open_pack(game, pack->path, problems) : NULL;
    if (art) {
        check_cover(pack, art, problems);
        check_pictures(pack, art, problems);
        check_map_and_story(pack, art, problems);
    }
    art_destroy(art);
    art_destroy(game);
    PathList music = {0};
    pack_list_music(pack, assets, &music, problems);
    for (int i = 0; i < music.count; i++) {
        audio_check_file(music.paths[i], (Place){.file = pack->manifest_path}, problems);
    }
    path_list_free(&music);
    audio_check_pack(pack->path, assets, problems);
    check_bells(pack, assets, problems);
    check_routes(pack, assets, problems);
    check_village(pack, assets, problems);
    warn_of_stages_left_out(pack, problems);
    return problems->error_count == errors_before;
}
