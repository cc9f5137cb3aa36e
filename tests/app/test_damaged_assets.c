/* Each sort of asset, damaged in each way, in a copy of the assets folder. The file must be named
 * in what the game says. With KODAMA_EVERY_ASSET=1 it tries every file that the game loads. */
#include <support/packs.h>

#include <kodama/view/live_stage.h>

#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/app/cues.h>
#include <kodama/app/music_table.h>
#include <kodama/os/path.h>
#include <kodama/platform/window.h>
#include <kodama/view/image_file.h>
#include <kodama/view/scenery.h>
#include <kodama/view/story.h>
#include <kodama/view/world_map.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

#define ASSETS PROJECT_DIR "/assets"

typedef enum { REMOVED, EMPTIED, CUT_SHORT, GARBLED, DAMAGE_COUNT } Damage;

static const char *const DAMAGE_NAMES[] = {"removed", "emptied", "cut short", "garbled"};

typedef struct {
    TempFolder copy;
    Art *art; /* whole, and of the copy */
} Fixture;

/* Loads whatever reads the file, whose name is from the assets folder. */
typedef void Reader(Fixture *fixture, const char *name, Problems *problems);

/* Every file under the folder, as its name from the assets folder. */
static void for_each_file(const char *folder, void (*visit)(void *context, const char *name),
                          void *context)
{
    PathList folders;
    folder_list_tree(folder, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files = {0};
        if (!strstr(folders.paths[i] + strlen(ASSETS), "/source")) {
            assert_int_equal(folder_list(folders.paths[i], "", &files), 0);
        }
        for (int j = 0; j < files.count; j++) {
            visit(context, files.paths[j] + strlen(ASSETS "/"));
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
}

static Bytes read_asset(const char *name)
{
    char *path = path_join(ASSETS, name);
    Bytes bytes;
    assert_int_equal(file_read(path, SIZE_MAX, &bytes), 0);
    free(path);
    return bytes;
}

/* Not by file_write, which waits for the disk. */
static void put(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
}

static void copy_asset(void *fixture, const char *name)
{
    char *path = path_join(((Fixture *)fixture)->copy.path, name);
    char *folder = path_folder(path);
    Bytes bytes = read_asset(name);
    assert_int_equal(folder_make(folder), 0);
    put(path, bytes);
    free(bytes.data);
    free(folder);
    free(path);
}

static int set_up(void **state)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Fixture *fixture = *state = malloc(sizeof *fixture);
    fixture->copy = temp_folder_make();
    for_each_file(ASSETS, copy_asset, fixture);
    fixture->art = art_load(fixture->copy.path, image_file_decode, &(Problems){0});
    return !fixture->art;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    art_destroy(fixture->art);
    temp_folder_remove(&fixture->copy);
    free(fixture);
    SDL_Quit();
    return 0;
}

static void damage(const char *path, const char *name, Damage how)
{
    Bytes bytes = read_asset(name);
    size_t middle = bytes.size / 2;
    for (size_t i = middle; how == GARBLED && i < middle + 32 && i < bytes.size; i++) {
        bytes.data[i] = (char)((i - middle) * 167); /* from a zero, as a bad sector has many */
    }
    /* A table that is cut just after a row cannot be told from a shorter one. */
    while (bytes.data[middle - 1] == '\n') {
        middle--;
    }
    bytes.size = how == EMPTIED ? 0 : how == CUT_SHORT ? middle : bytes.size;
    put(path, bytes);
    assert_true(how != REMOVED || file_remove(path) == 0);
    free(bytes.data);
}

/* Further languages, takes and sources' own sounds are found by looking in their folders. */
static bool is_optional(const char *name)
{
    char *stem = path_stem(name);
    bool optional = strchr(stem, '.') || (strstr(name, "text/") && strcmp(stem, "en") != 0);
    free(stem);
    return optional;
}

typedef struct {
    Fixture *fixture;
    Reader *read;
    int tried, unnamed;
} Attempts;

static void try_file(void *context, const char *name)
{
    Attempts *attempts = context;
    char *path = path_join(attempts->fixture->copy.path, name);
    for (Damage how = is_optional(name) ? EMPTIED : REMOVED; how < DAMAGE_COUNT; how++) {
        Problems problems = {0};
        damage(path, name, how);
        attempts->read(attempts->fixture, name, &problems);
        /* The first is the one that a player is shown. */
        if (problems.count == 0 || strcmp(problems.items[0].file, path) != 0) {
            print_error("%s, %s: %s\n", name, DAMAGE_NAMES[how],
                        problems.count > 0 ? problems.items[0].message : "nothing is said");
            attempts->unnamed++;
        }
        attempts->tried++;
        problems_free(&problems);
    }
    copy_asset(attempts->fixture, name);
    free(path);
}

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static void assert_named(Fixture *fixture, Reader *read, const char *const *samples,
                         const char *const *folders)
{
    Attempts attempts = {.fixture = fixture, .read = read};
    Problems problems = {0};
    read(fixture, samples[0], &problems);
    assert_int_equal(problems.count, 0);
    for (; *samples; samples++) {
        try_file(&attempts, *samples);
    }
    for (; folders && *folders && getenv("KODAMA_EVERY_ASSET"); folders++) {
        char *folder = path_join(ASSETS, *folders);
        for_each_file(folder, try_file, &attempts);
        free(folder);
    }
    print_message("%d damaged files\n", attempts.tried);
    assert_int_equal(attempts.unnamed, 0);
}

static void read_art(Fixture *fixture, const char *name, Problems *problems)
{
    (void)name;
    art_destroy(art_load(fixture->copy.path, image_file_decode, problems));
}

TEST(a_damaged_atlas_animation_or_language_is_named)
{
    assert_named(*state, read_art,
                 LIST("sprites/effects.csv", "sprites/effects.png", "sprites/font.csv",
                      "animations/effects.csv", "text/en.csv", "text/ja.csv"),
                 LIST("sprites", "animations"));
}

static void read_theme(Fixture *fixture, const char *name, Problems *problems)
{
    const char *theme = name + strlen("themes/");
    char *text = string_format("[stage]\ntheme,%.*s\n[tiles]\n.,.\nP,G\nX,X\n[layer]\n.\n",
                               (int)strcspn(theme, "/"), theme);
    StageFile file;
    if (stage_file_parse(&file, "stage.csv", text, strlen(text), fixture->copy.path, problems)) {
        scenery_destroy(
            scenery_create(art_images(fixture->art), fixture->copy.path, &file, problems));
    }
    stage_file_free(&file);
    free(text);
}

TEST(a_damaged_part_of_a_theme_is_named)
{
    assert_named(*state, read_theme,
                 LIST("themes/summit/air.csv", "themes/summit/backdrop.csv",
                      "themes/summit/decorations.csv", "themes/summit/stones.png",
                      "themes/summit/animations/things.csv", "themes/summit/sprites/things.csv",
                      "themes/summit/sprites/things.png", "themes/summit/sprites/backdrop_day.csv"),
                 LIST("themes"));
}

static void read_map(Fixture *fixture, const char *name, Problems *problems)
{
    (void)name;
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", problems);
    if (campaign) {
        world_map_destroy(world_map_create(fixture->art, campaign, problems));
    }
    campaign_destroy(campaign);
}

TEST(a_damaged_part_of_the_map_is_named)
{
    assert_named(*state, read_map,
                 LIST("map/charset.png", "map/sprites/places.csv", "map/animations/places.csv"),
                 LIST("map"));
}

static void read_story(Fixture *fixture, const char *name, Problems *problems)
{
    (void)name;
    bool chosen[PACK_MAX_PAGES];
    Pack *pack = open_games_pages(PROJECT_DIR "/stages", TOLD_AT_START, chosen);
    story_close(story_open(fixture->art, pack, chosen, problems));
    pack_close(pack);
}

TEST(a_damaged_part_of_a_story_is_named)
{
    assert_named(*state, read_story, LIST("story/sprites/dusk.png", "story/animations/dusk.csv"),
                 LIST("story"));
}

static void read_stage(Fixture *fixture, const char *name, Problems *problems)
{
    LiveStage live = {0};
    live_stage_open_backdrop(&live, fixture->art, name, problems);
    live_stage_close(&live);
}

TEST(a_damaged_stage_behind_a_menu_is_named)
{
    assert_named(*state, read_stage, LIST("title.csv", "cave_mouth.csv"), NULL);
}

static void read_icon(Fixture *fixture, const char *name, Problems *problems)
{
    GameWindow *window = window_open((WindowShape){0}, problems);
    assert_non_null(window);
    window_show(window, temp_path(&fixture->copy, name), problems);
    window_close(window);
}

TEST(a_damaged_icon_is_named)
{
    assert_named(*state, read_icon, LIST("icon.png"), NULL);
}

static void read_sound(Fixture *fixture, const char *name, Problems *problems)
{
    MusicTable table = music_table_load(fixture->copy.path, problems);
    music_table_free(&table);
    char *stem = path_stem(name);
    bool is_jingle = strstr(name, "jingles/");
    bool is_piece = !is_jingle && strstr(name, "music/") && path_has_suffix(name, ".ogg");
    Soundtrack wanted = {
        .piece = is_piece ? stem : NULL, .volume = 1, .jingle = is_jingle ? stem : NULL};
    Audio *audio = audio_open(fixture->copy.path, SOUND_NAMES, SOUND_COUNT, problems);
    assert_non_null(audio);
    audio_play(audio, (Cue){.sound = SOUND_MENU_ERROR, .volume = 1});
    do {
        audio_update_music(audio, wanted, 1, problems);
    } while (audio_cache(audio).decoding);
    audio_update_music(audio, wanted, 1, problems);
    audio_close(audio);
    free(stem);
}

TEST(a_damaged_effect_jingle_or_piece_is_named)
{
    assert_named(
        *state, read_sound,
        LIST("sounds/menu_error.ogg", "music/jingles/clear.ogg", "music/map.ogg", "music/uses.csv"),
        LIST("music"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_atlas_animation_or_language_is_named),
        cmocka_unit_test(a_damaged_part_of_a_theme_is_named),
        cmocka_unit_test(a_damaged_part_of_the_map_is_named),
        cmocka_unit_test(a_damaged_part_of_a_story_is_named),
        cmocka_unit_test(a_damaged_stage_behind_a_menu_is_named),
        cmocka_unit_test(a_damaged_icon_is_named),
        cmocka_unit_test(a_damaged_effect_jingle_or_piece_is_named),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
