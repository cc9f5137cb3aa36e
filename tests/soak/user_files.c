#include "user_files.h"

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

typedef void Visit(UserFiles *user_files, const char *path, const char *name);

static void for_each_table(UserFiles *user_files, const char *root, Visit *visit)
{
    PathList folders;
    folder_list_tree(root, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files;
        folder_list(folders.paths[i], ".csv", &files);
        for (int j = 0; j < files.count; j++) {
            visit(user_files, files.paths[j], files.paths[j] + strlen(root) + 1);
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

static void put_text(UserFiles *user_files, const char *name, const char *text)
{
    put(temp_path(&user_files->harness->folder, name), text, strlen(text));
}

static void copy_stage(UserFiles *user_files, const char *path, const char *name)
{
    Bytes bytes;
    char *copy = string_format("%s/game/%s", user_files->harness->folder.path, name);
    assert_int_equal(file_read(path, SIZE_MAX, &bytes), 0);
    put(copy, bytes.data, bytes.size);
    free(bytes.data);
    free(copy);
}

static void list_stage(UserFiles *user_files, const char *path, const char *name)
{
    (void)name;
    PathList *list = &user_files->stages;
    list->paths = array_reserve(list->paths, &list->capacity, list->count + 1, sizeof *list->paths);
    list->paths[list->count++] = string_copy(path);
}

static void remove_file(UserFiles *user_files, const char *path, const char *name)
{
    (void)user_files, (void)name;
    assert_int_equal(file_remove(path), 0);
}

static void load_route(UserFiles *user_files, const char *path, const char *name)
{
    (void)name;
    Problems problems = {0};
    user_files->routes = array_reserve(user_files->routes, &user_files->route_capacity,
                                       user_files->route_count + 1, sizeof *user_files->routes);
    assert_true(replay_file_load(&user_files->routes[user_files->route_count++], path, &problems));
    problems_free(&problems);
}

static void put_stages(UserFiles *user_files)
{
    for_each_table(user_files, PROJECT_DIR "/stages", copy_stage);
    for (int i = 0; i < COUNT_OF(OWN_NAMES); i++) {
        put_text(user_files, OWN_NAMES[i], OWN_TEXTS[i]);
    }
    /* Its name puts it first in the list, whatever packs chance has made. */
    put_text(user_files, "packs/0/pack.csv", "[story]\nwhen,place,text\nafter,a,Well done\n");
    put_text(user_files, "packs/0/a.csv", EASY_STAGE("A"));
    put_text(user_files, "packs/0/b.csv", EASY_STAGE("B"));
}

void user_files_open(UserFiles *user_files, Harness *harness)
{
    *user_files = (UserFiles){.harness = harness};
    put_stages(user_files);
    for_each_table(user_files, harness->folder.path, list_stage);
    for_each_table(user_files, PROJECT_DIR "/tests/replays", load_route);
}

void user_files_close(UserFiles *user_files)
{
    path_list_free(&user_files->stages);
    for (int i = 0; i < user_files->route_count; i++) {
        replay_free(&user_files->routes[i]);
    }
    free(user_files->routes);
}

/* Cleared up to some place, or to the end, and standing at one of those places. */
static void write_random_save(UserFiles *user_files, const char *name, bool is_finished,
                              Random *random)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_non_null(campaign);
    int last = is_finished ? campaign->place_count - 1
                           : random_range(random, 1, campaign->place_count - 1);
    Save save = {.seen = SEEN_OPENING, .equipment = random_range(random, 0, 1)};
    for (int i = 0; i <= last; i++) {
        if (campaign->places[i].kind == PLACE_STAGE) {
            save_edit_record(&save, campaign->places[i].id)->cleared = is_finished || i < last;
        }
    }
    memcpy(save.place, campaign->places[random_range(random, 0, last)].id, sizeof save.place);
    assert_true(save_file_write(&save, temp_path(&user_files->harness->folder, name), &problems));
    save_free(&save);
    campaign_destroy(campaign);
    problems_free(&problems);
}

void user_files_reset(UserFiles *user_files, Saves saves, Random *random)
{
    for_each_table(user_files, user_files->harness->folder.path, remove_file);
    put_stages(user_files);
    CaveRecords on_last_try = {.run = {.at = {1, random_range(random, 1, 30)}, .tries = 1}};
    assert_int_equal(folder_make(temp_path(&user_files->harness->folder, "saves")), 0);
    assert_true(caves_file_write(&on_last_try, &(CaveRecords){0},
                                 temp_path(&user_files->harness->folder, "saves/caves.csv"),
                                 &(Problems){0}));
    if (saves == SAVES_DAMAGED) {
        put_text(user_files, "saves/slot-2.csv", "[save]\nformat,1\nplace,");
    } else if (saves != SAVES_NONE) {
        write_random_save(user_files, "saves/slot-3.csv", saves == SAVES_FINISHED, random);
    }
}

const char *user_files_pick_stage(const UserFiles *user_files, Random *random)
{
    return one_in(random, 3)
               ? temp_path(&user_files->harness->folder, PICK(random, OWN_NAMES))
               : user_files->stages.paths[random_range(random, 0, user_files->stages.count - 1)];
}

const Replay *user_files_route(const UserFiles *user_files, const Stage *stage)
{
    for (int i = 0; i < user_files->route_count; i++) {
        if (user_files->routes[i].stage_hash == stage->hash) {
            return &user_files->routes[i];
        }
    }
    return NULL;
}

void user_files_change_one(UserFiles *user_files, Random *random)
{
    const char *name = PICK(random, OWN_NAMES);
    put_text(user_files, name, one_in(random, 8) ? "" : PICK(random, OWN_TEXTS));
    if (one_in(random, 8)) {
        file_remove(temp_path(&user_files->harness->folder, name));
    }
}
