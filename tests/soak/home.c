#include "home.h"

#include <kodama/os/path.h>
#include <kodama/store/campaign_file.h>
#include <kodama/store/caves_file.h>
#include <kodama/store/save_file.h>

#include <stdlib.h>
#include <string.h>

static const char *const OWN_NAMES[] = {"own/a.csv", "own/b.csv", "own/c.csv", "own/d.csv"};
static const char THORNY_STAGE[] = "[stage]\ntheme,caves\n[tiles]\n.,.,.,.,.,.,.,.\n"
                                   "P,.,L,.,^,.,walker,G\nX,X,X,X,X,X,X,X\n";
static const char *const OWN_TEXTS[] = {(EASY_STAGE("Easy")), DEADLY_STAGE, BROKEN_STAGE,
                                        THORNY_STAGE};

typedef void Visit(Home *home, const char *path, const char *name);

static void for_each_table(Home *home, const char *root, Visit *visit)
{
    PathList folders;
    folder_list_tree(root, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files;
        folder_list(folders.paths[i], ".csv", &files);
        for (int j = 0; j < files.count; j++) {
            visit(home, files.paths[j], files.paths[j] + strlen(root) + 1);
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
}

/* Not by file_write, which waits for the disk. */
static void put(const char *path, const char *bytes, size_t size)
{
    char *folder = path_folder(path);
    assert_int_equal(folder_make(folder), 0);
    free(folder);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fwrite(bytes, 1, size, file);
    fclose(file);
}

static void put_text(Home *home, const char *name, const char *text)
{
    put(temp_path(&home->rig->folder, name), text, strlen(text));
}

static void copy_stage(Home *home, const char *path, const char *name)
{
    Bytes bytes;
    char *copy = string_format("%s/game/%s", home->rig->folder.path, name);
    assert_int_equal(file_read(path, SIZE_MAX, &bytes), 0);
    put(copy, bytes.data, bytes.size);
    free(bytes.data);
    free(copy);
}

static void list_stage(Home *home, const char *path, const char *name)
{
    (void)name;
    PathList *list = &home->stages;
    list->paths = array_reserve(list->paths, &list->capacity, list->count + 1, sizeof *list->paths);
    list->paths[list->count++] = string_copy(path);
}

static void remove_file(Home *home, const char *path, const char *name)
{
    (void)home, (void)name;
    assert_int_equal(file_remove(path), 0);
}

static void load_route(Home *home, const char *path, const char *name)
{
    (void)name;
    Problems problems = {0};
    home->routes = array_reserve(home->routes, &home->route_capacity, home->route_count + 1,
                                 sizeof *home->routes);
    assert_true(replay_file_load(&home->routes[home->route_count++], path, &problems));
    problems_free(&problems);
}

static void put_stages(Home *home)
{
    for_each_table(home, PROJECT_DIR "/stages", copy_stage);
    for (int i = 0; i < COUNT_OF(OWN_NAMES); i++) {
        put_text(home, OWN_NAMES[i], OWN_TEXTS[i]);
    }
}

void home_open(Home *home, Rig *rig)
{
    *home = (Home){.rig = rig};
    put_stages(home);
    for_each_table(home, rig->folder.path, list_stage);
    for_each_table(home, PROJECT_DIR "/tests/replays", load_route);
}

void home_close(Home *home)
{
    path_list_free(&home->stages);
    for (int i = 0; i < home->route_count; i++) {
        replay_free(&home->routes[i]);
    }
    free(home->routes);
}

/* Cleared up to some place, or to the end, and standing at one of those places. */
static void deal_save(Home *home, const char *name, bool is_finished, Dice *dice)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/assets/map/mountain.csv", &problems);
    assert_non_null(campaign);
    int last =
        is_finished ? campaign->place_count - 1 : dice_roll(dice, 1, campaign->place_count - 1);
    Save save = {.seen = SEEN_OPENING, .equipment = dice_roll(dice, 0, 1)};
    for (int i = 0; i <= last; i++) {
        if (campaign->places[i].is_stage) {
            save_edit_record(&save, campaign->places[i].id)->cleared = is_finished || i < last;
        }
    }
    memcpy(save.place, campaign->places[dice_roll(dice, 0, last)].id, sizeof save.place);
    assert_true(save_file_write(&save, temp_path(&home->rig->folder, name), &problems));
    save_free(&save);
    campaign_destroy(campaign);
    problems_free(&problems);
}

void home_tidy(Home *home, Saves saves, Dice *dice)
{
    for_each_table(home, home->rig->folder.path, remove_file);
    put_stages(home);
    CaveRecords on_last_try = {.run = {.at = {1, dice_roll(dice, 1, 30)}, .tries = 1}};
    assert_int_equal(folder_make(temp_path(&home->rig->folder, "saves")), 0);
    assert_true(caves_file_write(&on_last_try, &(CaveRecords){0},
                                 temp_path(&home->rig->folder, "saves/caves.csv"), &(Problems){0}));
    if (saves == SAVES_DAMAGED) {
        put_text(home, "saves/slot-2.csv", "[save]\nformat,1\nplace,");
    } else if (saves != SAVES_NONE) {
        deal_save(home, "saves/slot-3.csv", saves == SAVES_FINISHED, dice);
    }
}

const char *home_pick_stage(const Home *home, Dice *dice)
{
    return one_in(dice, 3) ? temp_path(&home->rig->folder, PICK(dice, OWN_NAMES))
                           : home->stages.paths[dice_roll(dice, 0, home->stages.count - 1)];
}

const Replay *home_route(const Home *home, const Stage *stage)
{
    for (int i = 0; i < home->route_count; i++) {
        if (home->routes[i].stage_hash == stage->hash) {
            return &home->routes[i];
        }
    }
    return NULL;
}

void home_meddle(Home *home, Dice *dice)
{
    const char *name = PICK(dice, OWN_NAMES);
    put_text(home, name, one_in(dice, 8) ? "" : PICK(dice, OWN_TEXTS));
    if (one_in(dice, 8)) {
        file_remove(temp_path(&home->rig->folder, name));
    }
}
