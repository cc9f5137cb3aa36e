/* The art, the sounds, the settings and the scenes that load and save, on a machine that fails.
 * The order matters for speed: a loader whose lines have all failed once is not tried again line by
 * line in each scene that uses it. */
#include "faults.h"

#include <app/campaign_driver.h>

#include <kodama/os/memory.h>
#include <kodama/view/image_file.h>
#include <kodama/view/phrases.h>
#include <kodama/view/scenery.h>
#include <kodama/view/story.h>
#include <kodama/view/world_map.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ASSETS PROJECT_DIR "/assets"

enum { FADE_TICKS = 25, RUN_TICKS = 130 };

/* Every picture is clear, and of the size that its file says: decoding is most of a load's cost. */
static bool decode_size(const char *path, Image *image, Problems *problems)
{
    (void)problems;
    enum { WIDTH_AT = 18, HEIGHT_AT = 22 };
    unsigned char head[24];
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(head, 1, sizeof head, file), sizeof head);
    fclose(file);
    image->width = head[WIDTH_AT] << 8 | head[WIDTH_AT + 1];
    image->height = head[HEIGHT_AT] << 8 | head[HEIGHT_AT + 1];
    image->pixels = memory_array((size_t)image->width * (size_t)image->height, sizeof(Color));
    return true;
}

static int open_rig(void **state)
{
    Harness *harness = *state = malloc(sizeof *harness);
    harness_open(harness);
    art_destroy(harness->art);
    harness->art = art_load(ASSETS, decode_size, &(Problems){0});
    return !harness->art;
}

static int close_rig(void **state)
{
    harness_close(*state);
    free(*state);
    return 0;
}

TEST(a_picture_is_loaded_and_saved_whole_or_not_at_all)
{
    Harness *harness = *state;
    const char *path = temp_write(&harness->folder, "copy.png", "old");
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        Image image = {0};
        faults_arm(&faults);
        bool saved = image_file_decode(ASSETS "/icon.png", &image, &problems) &&
                     image_file_save(&image, 1, path, &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, saved, &problems);
        EXPECT(&faults, saved == (file_stamp(path).size != (int64_t)strlen("old")));
        temp_write(&harness->folder, "copy.png", "old");
        free(image.pixels);
    }
}

TEST(the_art_is_whole_or_refused)
{
    const Harness *harness = *state;
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        faults_arm(&faults);
        Art *art = art_load(ASSETS, decode_size, &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, art, &problems);
        EXPECT(&faults, !art || language_count(art) == language_count(harness->art));
        art_destroy(art);
    }
}

static int image_count(const Art *art)
{
    int count = 0;
    for (ImageId id = 0; id < 1000; id++) {
        count += images_get(art_images(art), id) != NULL;
    }
    return count;
}

/* Makes a thing that has pictures in the art's store, and frees it. */
typedef bool Loading(Art *art, const void *context, Problems *problems);

static void load_whole_or_not_at_all(Art *art, Loading *load, const void *context)
{
    int images = image_count(art);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        faults_arm(&faults);
        bool loaded = load(art, context, &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, loaded, &problems);
        EXPECT(&faults, image_count(art) == images);
    }
}

static bool load_scenery(Art *art, const void *path, Problems *problems)
{
    StageFile file;
    Scenery *scenery = stage_file_load(&file, path, ASSETS, problems)
                           ? scenery_create(art_images(art), ASSETS, &file, problems)
                           : NULL;
    scenery_destroy(scenery);
    stage_file_free(&file);
    return scenery;
}

TEST(a_theme_is_whole_or_refused)
{
    Harness *harness = *state;
    load_whole_or_not_at_all(harness->art, load_scenery,
                             PROJECT_DIR "/tests/stage/format1/stage.csv");
}

static bool load_story(Art *art, const void *pack, Problems *problems)
{
    bool every_page[PACK_MAX_PAGES];
    memset(every_page, true, sizeof every_page);
    Story *story = story_open(art, pack, every_page, problems);
    story_close(story);
    return story;
}

TEST(a_story_is_whole_or_refused)
{
    Harness *harness = *state;
    Pack *pack = pack_open(PROJECT_DIR "/stages", &(Problems){0});
    assert_non_null(pack);
    load_whole_or_not_at_all(harness->art, load_story, pack);
    pack_close(pack);
}

static bool load_world_map(Art *art, const void *path, Problems *problems)
{
    Campaign *campaign = campaign_load(path, problems);
    WorldMap *world_map = campaign ? world_map_create(art, campaign, problems) : NULL;
    world_map_destroy(world_map);
    campaign_destroy(campaign);
    return world_map;
}

static void write_campaign(Harness *harness)
{
    temp_write(&harness->folder, "game/map.csv",
               "[map]\ncolumns,3\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n"
               "[places]\nplace,kind,x,y,art\na.csv,stage,0,0,gate\nb.csv,stage,2,0,gate\n"
               "[layer]\np,p,p\n");
    temp_write(&harness->folder, "game/a.csv", "[tiles]\n.,.,.,.,.\nP,.,L,E,G\nX,X,X,X,X\n");
    temp_write(&harness->folder, "game/b.csv", EASY_STAGE("B"));
}

TEST(the_maps_art_is_whole_or_refused)
{
    Harness *harness = *state;
    write_campaign(harness);
    load_whole_or_not_at_all(harness->art, load_world_map,
                             temp_path(&harness->folder, "game/map.csv"));
}

TEST(a_sound_that_is_left_out_is_reported)
{
    static const char *const NAMES[] = {"step"};
    Harness *harness = *state;
    Bytes sound;
    assert_int_equal(file_read(ASSETS "/sounds/step.ogg", SIZE_MAX, &sound), 0);
    temp_write_bytes(&harness->folder, "heard/sounds/step.ogg", sound.data, sound.size);
    temp_write_bytes(&harness->folder, "heard/music/piece.ogg", sound.data, sound.size);
    temp_write_bytes(&harness->folder, "heard/music/jingles/clear.ogg", sound.data, sound.size);
    free(sound.data);
    const char *assets = temp_path(&harness->folder, "heard");
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        faults_arm(&faults);
        Audio *audio = audio_open(assets, NAMES, 1, &problems);
        audio_update_music(audio, (Soundtrack){.piece = "piece", .volume = 1, .jingle = "clear"}, 1,
                           &problems);
        faults_disarm(&faults);
        EXPECT(&faults,
               faults.failed_call ? faults_explained(&faults, &problems) : problems.count == 0);
        audio_close(audio);
        problems_free(&problems);
    }
}

TEST(settings_are_never_lost_to_a_fault_in_loading_or_saving_them)
{
    Harness *harness = *state;
    const char *folder = temp_path(&harness->folder, "settings");
    Settings old = settings_default(&KEY_SCHEME);
    old.values[SETTING_MUSIC] = 10;
    Settings new = old;
    new.values[SETTING_WIDE] = true;
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        assert_true(settings_save(&old, &new, folder, &problems));
        faults_arm(&faults);
        Settings changed = settings_load(&KEY_SCHEME, folder, &problems);
        Settings loaded = changed;
        changed.values[SETTING_WIDE] = true;
        bool saved = settings_save(&changed, &loaded, folder, &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, saved, &problems);
        Settings kept = settings_load(&KEY_SCHEME, folder, &problems);
        EXPECT(&faults, settings_equal(&kept, saved ? &new : &old) && problems.count == 0);
        problems_free(&problems);
    }
}

/* Scenes. A round has a whole app of its own. */

static void pass(Harness *harness, Actions held, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        app_tick(harness->app, (Intent){held, tick == 0 ? held : 0});
    }
}

static void tap(Harness *harness, Actions action)
{
    pass(harness, action, 1);
    pass(harness, 0, FADE_TICKS);
}

static bool shows(const Harness *harness, const char *scene)
{
    return strcmp(harness_status(harness).scene, scene) == 0;
}

/* Draws what the fault left, quits, and tells whether the log gives the cause. */
static bool end_round(Harness *harness, const Faults *faults)
{
    harness_hold(harness, 0, 1);
    draw_list_free(&harness->list);
    app_destroy(harness->app);
    harness->app = NULL;
    char log[4096] = "";
    rewind(harness->log);
    log[fread(log, 1, sizeof log - 1, harness->log)] = '\0';
    rewind(harness->log);
    assert_int_equal(ftruncate(fileno(harness->log), 0), 0);
    return faults_explained_by(faults, log);
}

static void write_old_save(Harness *harness)
{
    write_campaign(harness);
    temp_write(&harness->folder, "saves/slot-1.csv",
               "[save]\nformat,1\nseen,opening\n[stages]\nstage,cleared,bells,best,best_assisted\n"
               "gone.csv,yes,,500,0\n[end]\n");
}

static StageRecord saved_record(Harness *harness, const char *stage)
{
    Save save = driver_load_save(harness);
    StageRecord record = save_record(&save, stage);
    save_free(&save);
    return record;
}

/* From the title, each press of confirm goes one scene deeper. */
static void enter_or_explain(Harness *harness, int presses_before, const char *scene)
{
    write_old_save(harness);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        harness_start(harness, NULL);
        for (int i = 0; i < presses_before; i++) {
            tap(harness, ACTION_CONFIRM);
        }
        faults_arm(&faults);
        pass(harness, ACTION_CONFIRM, 1);
        faults_disarm(&faults);
        pass(harness, 0, FADE_TICKS);
        bool entered = shows(harness, scene);
        EXPECT(&faults, entered || faults.keeps_failing || shows(harness, "broken stage"));
        EXPECT(&faults, end_round(harness, &faults) || entered);
        EXPECT(&faults, saved_record(harness, "gone.csv").cleared);
    }
}

TEST(the_slots_open_or_say_why_not)
{
    enter_or_explain(*state, 0, "slots");
}

TEST(the_map_opens_or_says_why_not_and_never_takes_a_save_for_an_empty_slot)
{
    enter_or_explain(*state, 1, "map");
}

TEST(a_stage_opens_or_says_why_not)
{
    enter_or_explain(*state, 2, "play");
}

TEST(the_caves_open_with_their_records_or_say_why_not)
{
    Harness *harness = *state;
    Bytes records;
    assert_int_equal(
        file_read(PROJECT_DIR "/tests/store/saves/caves-format-1.csv", SIZE_MAX, &records), 0);
    temp_write(&harness->folder, "saves/caves.csv", records.data);
    free(records.data);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        harness_start(harness, NULL);
        tap(harness, BUTTON_DOWN);
        faults_arm(&faults);
        pass(harness, ACTION_CONFIRM, 1);
        faults_disarm(&faults);
        pass(harness, 0, FADE_TICKS);
        bool entered = shows(harness, "caves");
        EXPECT(&faults, end_round(harness, &faults) != entered);
    }
}

TEST(a_clear_in_the_campaign_is_saved_in_the_end)
{
    Harness *harness = *state;
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        write_old_save(harness);
        harness_start(harness, NULL);
        for (int i = 0; i < 3; i++) {
            tap(harness, ACTION_CONFIRM);
        }
        faults_arm(&faults);
        pass(harness, BUTTON_RIGHT, RUN_TICKS / 2);
        faults_disarm(&faults);
        end_round(harness, &faults);
        EXPECT(&faults, saved_record(harness, "gone.csv").cleared);
        EXPECT(&faults,
               saved_record(harness, "a.csv").cleared && saved_record(harness, "a.csv").bells);
    }
}

TEST(a_save_is_erased_only_if_that_is_not_refused)
{
    Harness *harness = *state;
    static const Actions TO_THE_ANSWER[] = {ACTION_CONFIRM, BUTTON_UP, ACTION_CONFIRM,
                                            ACTION_CONFIRM, BUTTON_DOWN};
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        write_old_save(harness);
        harness_start(harness, NULL);
        for (int i = 0; i < COUNT_OF(TO_THE_ANSWER); i++) {
            tap(harness, TO_THE_ANSWER[i]);
        }
        faults_arm(&faults);
        pass(harness, ACTION_CONFIRM, 1);
        faults_disarm(&faults);
        bool erased = !file_exists(temp_path(&harness->folder, "saves/slot-1.csv"));
        EXPECT(&faults, end_round(harness, &faults) || erased);
        EXPECT(&faults, erased || saved_record(harness, "gone.csv").cleared);
        EXPECT(&faults, !file_exists(temp_path(&harness->folder, "saves/slot-1-kept-1.csv")));
    }
}

/* The time of the one best run that is kept; 0 unless there is just one. */
static int32_t kept_best(Harness *harness, bool removes)
{
    PathList files;
    Replay best = {0};
    Problems problems = {0};
    folder_list(temp_path(&harness->folder, "replays"), ".csv", &files);
    bool kept = files.count == 1 && replay_file_load(&best, files.paths[0], &problems);
    int32_t time = kept ? best.result.time : 0;
    for (int i = 0; removes && i < files.count; i++) {
        file_remove(files.paths[i]);
    }
    replay_free(&best);
    problems_free(&problems);
    path_list_free(&files);
    return time;
}

TEST(a_better_run_is_kept_or_reported_and_the_old_one_is_not_lost)
{
    Harness *harness = *state;
    write_campaign(harness);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        harness_start(harness, "game/b.csv");
        pass(harness, 0, FADE_TICKS);
        pass(harness, BUTTON_RIGHT, RUN_TICKS / 2);
        int32_t slow = kept_best(harness, false);
        assert_true(slow > 0);
        harness_start(harness, "game/b.csv");
        faults_arm(&faults);
        pass(harness, BUTTON_RIGHT, RUN_TICKS / 2);
        faults_disarm(&faults);
        bool told = end_round(harness, &faults);
        int32_t best = kept_best(harness, true);
        EXPECT(&faults, best > 0 && (best < slow || told));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_loaded_and_saved_whole_or_not_at_all),
        cmocka_unit_test(the_art_is_whole_or_refused),
        cmocka_unit_test(a_theme_is_whole_or_refused),
        cmocka_unit_test(a_story_is_whole_or_refused),
        cmocka_unit_test(the_maps_art_is_whole_or_refused),
        cmocka_unit_test(a_sound_that_is_left_out_is_reported),
        cmocka_unit_test(settings_are_never_lost_to_a_fault_in_loading_or_saving_them),
        cmocka_unit_test(the_slots_open_or_say_why_not),
        cmocka_unit_test(the_map_opens_or_says_why_not_and_never_takes_a_save_for_an_empty_slot),
        cmocka_unit_test(a_stage_opens_or_says_why_not),
        cmocka_unit_test(the_caves_open_with_their_records_or_say_why_not),
        cmocka_unit_test(a_clear_in_the_campaign_is_saved_in_the_end),
        cmocka_unit_test(a_save_is_erased_only_if_that_is_not_refused),
        cmocka_unit_test(a_better_run_is_kept_or_reported_and_the_old_one_is_not_lost),
    };
    return cmocka_run_group_tests(tests, open_rig, close_rig);
}
