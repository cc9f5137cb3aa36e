/* Themes that a maker brings: where they are found, and what they take from a base. */
#include "own_files.h"
#include "scenery_fixture.h"

#include <kodama/os/path.h>
#include <kodama/stage/stage_files.h>
#include <kodama/view/thumbnail.h>

#include <unistd.h>

#define GRID                                                                                      \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.,.,.\n.,P,.,.,.,.,.,.,.,.,.,.,G,.\nX,X,X,X,X,~,~,X,X,X,X,X," \
    "X,X\nX,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
#define IN(theme) "[stage]\ntheme," theme "\n" GRID
#define DECORATIONS "decoration,variants,grows,chance,light\n"

static const Color TEAL = {1, 200, 190, 255};
enum { TEAL_RGB = 0x01C8BE };

static void copy_folder(const char *from, const char *to)
{
    PathList files;
    assert_int_equal(folder_list_deep(from, 1000, &files), 0);
    for (int i = 0; i < files.count; i++) {
        char *path = path_join(to, files.paths[i] + strlen(from) + 1);
        char *parent = path_folder(path);
        Bytes bytes;
        assert_int_equal(file_read(files.paths[i], SIZE_MAX / 2, &bytes), 0);
        assert_int_equal(folder_make(parent), 0);
        FILE *copy = fopen(path, "wb");
        assert_int_equal(fwrite(bytes.data, 1, bytes.size, copy), bytes.size);
        assert_int_equal(fclose(copy), 0);
        free(bytes.data);
        free(parent);
        free(path);
    }
    path_list_free(&files);
}

static StageFile parse(const char *path, const char *text, const char *assets)
{
    StageFile file;
    Problems problems = {0};
    stage_file_parse(&file, path, text, strlen(text), assets, &problems);
    problems_print(&problems, stderr);
    assert_int_equal(problems.count, 0);
    return file;
}

static SceneryFixture *show(const char *path, const char *text)
{
    SceneryFixture *fixture = fixture_open_at(path, text, GAME_ASSETS);
    problems_print(&fixture->problems, stderr);
    fixture_render(fixture, 0, 4 * CELL_ART_PX - TARGET_HEIGHT);
    return fixture;
}

static bool look_alike(const SceneryFixture *a, const SceneryFixture *b)
{
    return memcmp(a->frame.pixels, b->frame.pixels, sizeof(Color) * TARGET_WIDTH * TARGET_HEIGHT) ==
           0;
}

static int count_color(const SceneryFixture *fixture, uint32_t rgb)
{
    int count = 0;
    for (int i = 0; i < TARGET_WIDTH * TARGET_HEIGHT; i++) {
        count += fixture_pixel(fixture, i % TARGET_WIDTH, i / TARGET_WIDTH) == rgb;
    }
    return count;
}

static int count_teal(TempFolder *folder, const char *text)
{
    SceneryFixture *fixture = show(temp_path(folder, "a.csv"), text);
    int count = count_color(fixture, TEAL_RGB);
    fixture_close(fixture);
    return count;
}

/* What `kodama check` says. */
static void expect_error(TempFolder *folder, const char *text, const char *file, int line,
                         const char *words)
{
    char *path = path_join(folder->path, "a.csv");
    StageFile stage;
    Problems problems = {0};
    if (stage_file_parse(&stage, path, text, strlen(text), GAME_ASSETS, &problems)) {
        scenery_check_images(&stage, &problems);
    }
    expect_problem(&problems, SEVERITY_ERROR, file, line, words);
    stage_file_free(&stage);
    free(path);
}

static void assert_is_like_caves(const StageFile *file, const SceneryFixture *caves)
{
    assert_string_equal(file->theme, "Grotto");
    assert_string_equal(file->music, "caves");
    assert_string_equal(theme_style(&file->theme_file), "caves");
    assert_string_equal(theme_footsteps(&file->theme_file), "caves");
    assert_true(file->stage.hash == caves->file.stage.hash);
}

TEST(a_theme_copied_to_a_new_name_looks_and_sounds_the_same_beside_a_stage_or_among_the_assets)
{
    TempFolder folder = temp_folder_make();
    copy_folder(GAME_ASSETS "/themes/caves", temp_path(&folder, "themes/Grotto"));
    SceneryFixture *caves = show("stage.csv", IN("caves"));
    SceneryFixture *copy = show(temp_path(&folder, "a.csv"), IN("grotto"));
    assert_true(look_alike(copy, caves));
    assert_is_like_caves(&copy->file, caves);

    temp_write(&folder, "music/caves.ogg", "");
    copy_folder(GAME_ASSETS "/sprites", temp_path(&folder, "sprites"));
    StageFile file = parse("elsewhere.csv", IN("grotto"), folder.path);
    assert_is_like_caves(&file, caves);
    assert_false(file.theme_file.levels[0].is_own);
    PathList lacking = {0};
    stage_list_files(&file, folder.path, &lacking);
    assert_true(lacking.count > 20);
    path_list_free(&lacking);
    scenery_destroy(copy->scenery);
    copy->scenery = scenery_create(copy->images, folder.path, &file, &copy->problems);
    fixture_render(copy, 0, 4 * CELL_ART_PX - TARGET_HEIGHT);
    assert_true(look_alike(copy, caves));
    fixture_close(copy);
    fixture_close(caves);
    stage_file_free(&file);
    temp_folder_remove(&folder);
}

static void assert_music(const char *path, const char *text, const char *piece)
{
    StageFile file = parse(path, text, GAME_ASSETS);
    assert_string_equal(file.music, piece);
    stage_file_free(&file);
}

TEST(a_theme_is_found_beside_the_stage_then_in_the_pack_then_in_the_game)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "first/a.csv", "");
    temp_write(&folder, "pack.csv", "");
    temp_write(&folder, "themes/forest/notes.txt", "This is no theme.");
    assert_music(stage, IN("forest"), "forest");
    temp_write(&folder, "themes/forest/theme.csv", "base,forest\nmusic,caves");
    assert_music(stage, IN("forest"), "caves");
    assert_music(stage, GRID, "caves");
    temp_write(&folder, "first/themes/forest/theme.csv", "base,forest\nmusic,summit");
    assert_music(stage, IN("forest"), "summit");
    temp_folder_remove(&folder);
}

TEST(an_unknown_name_lists_the_known_ones_and_no_name_is_a_path)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "themes/dunes/theme.csv", "base,forest\n");
    temp_write(&folder, "themes/empty/sky.png", "");
    expect_error(&folder, IN("moon"), "a.csv", 2, "dunes, ");
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        expect_error(&folder, IN("moon"), "a.csv", 2, THEMES[i]);
    }
    expect_error(&folder, IN("empty"), "a.csv", 2, "has no theme.csv");
    expect_error(&folder, IN("../themes/dunes"), "a.csv", 2, "unknown theme");
    expect_error(&folder, IN(GAME_ASSETS "/themes/caves"), "a.csv", 2, "unknown theme");
    expect_error(&folder, IN(".."), "a.csv", 2, "unknown theme");
    temp_folder_remove(&folder);
}

TEST(each_level_of_a_chain_changes_what_those_below_it_give)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "themes/a/theme.csv",
               "base,summit\nfootsteps,caves\ncolors,rock,#102030\n");
    temp_write(&folder, "themes/b/theme.csv", "recolor,#102030,#01C8BE\nbase,a\nmusic,tune.ogg\n");
    const char *tune = temp_write(&folder, "tune.ogg", "");
    assert_int_equal(count_teal(&folder, IN("a")), 0);
    assert_true(count_teal(&folder, IN("b")) > 2000);
    StageFile file = parse(temp_path(&folder, "a.csv"), IN("b"), GAME_ASSETS);
    assert_string_equal(file.music, tune);
    assert_string_equal(theme_style(&file.theme_file), "summit");
    assert_string_equal(theme_footsteps(&file.theme_file), "caves");
    Color rock = thumbnail_make(&file).rock;
    assert_memory_equal(&rock, &TEAL, sizeof rock);
    stage_file_free(&file);
    temp_folder_remove(&folder);
}

TEST(a_few_colours_are_stretched_over_a_ramp)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "themes/a/theme.csv", "base,forest\ncolors,water,#000000,#FE8040\n");
    StageFile file = parse(temp_path(&folder, "a.csv"), IN("a"), GAME_ASSETS);
    const Rgb expected[] = {0, 0x7F4020, 0xFE8040};
    assert_memory_equal(theme_ramp(&file.theme_file, "water")->colors, expected, sizeof expected);
    stage_file_free(&file);
    temp_folder_remove(&folder);
}

static bool has_color(const char *folder, Rgb rgb)
{
    PathList pictures;
    bool found = false;
    assert_int_equal(folder_list(folder, ".png", &pictures), 0);
    for (int i = pictures.count - 1; i >= 0 && !found; i--) {
        Bytes file;
        const char bytes[] = {(char)(rgb >> 16), (char)(rgb >> 8), (char)rgb};
        assert_int_equal(file_read(pictures.paths[i], SIZE_MAX / 2, &file), 0);
        /* A palette is stored as it is, near the start of its file. */
        for (size_t at = 0; at + sizeof bytes < file.size && at < 1024; at++) {
            found |= memcmp(file.data + at, bytes, sizeof bytes) == 0;
        }
        free(file.data);
    }
    path_list_free(&pictures);
    return found;
}

TEST(each_colour_that_a_theme_of_the_game_names_is_in_its_pictures)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        ThemeFile theme;
        assert_true(
            theme_file_load(&theme, THEMES[i], (ThemeSearch){NULL, GAME_ASSETS}, &(Problems){0}));
        assert_true(theme_is_shipped(&theme) && theme.ramp_count >= 6);
        char *sprites = path_join(theme.levels[0].folder, "sprites");
        for (const ColorRamp *ramp = theme.ramps; ramp < theme.ramps + theme.ramp_count; ramp++) {
            for (int j = 0; j < ramp->count; j++) {
                if (!has_color(sprites, ramp->colors[j])) {
                    fail_msg("the %s has no #%06x for its %s", THEMES[i], ramp->colors[j],
                             ramp->name);
                }
            }
        }
        free(sprites);
        theme_file_free(&theme);
    }
}

TEST(an_hour_still_changes_a_recoloured_theme)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "themes/a/theme.csv", "base,forest\ncolors,land,#01C8BE\n");
    assert_true(count_teal(&folder, IN("a")) > 20000);
    assert_int_equal(count_teal(&folder, "[stage]\nhour,night\ntheme,a\n" GRID), 0);
    temp_folder_remove(&folder);
}

TEST(a_picture_or_a_table_replaces_the_bases)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "themes/a/theme.csv", "base,forest\n");
    write_picture(&folder, "themes/a/sprites/turf.png", 24, 8, TEAL);
    int turf = count_teal(&folder, IN("a"));
    assert_between(turf, 1000, 4000);
    write_picture(&folder, "themes/a/sprites/plain.png", 64, 240, TEAL);
    assert_int_equal(count_teal(&folder, IN("a")), turf);
    temp_write(&folder, "themes/a/backdrop.csv",
               "sprite,depth,repeat,parallax_x,parallax_y,sink,drift\nplain,far,across,0,0,0,0");
    assert_true(count_teal(&folder, IN("a")) > 40000);
    temp_folder_remove(&folder);
}

TEST(a_sky_with_a_palette_keeps_its_first_colour_and_stands_in_the_views_corner)
{
    const char *stage = PROJECT_DIR "/stages/examples/lantern-road/a.csv";
    SceneryFixture *fixture = show(stage, IN("dunes"));
    Image sky = {0};
    assert_true(image_file_decode(PROJECT_DIR
                                  "/stages/examples/lantern-road/themes/dunes/sprites/sky.png",
                                  &sky, &fixture->problems));
    int same = 0;
    for (int i = 0; i < TARGET_WIDTH * 80; i++) {
        Color color = image_pixel(&sky, i % TARGET_WIDTH, i / TARGET_WIDTH);
        same += memcmp(&color, &fixture->frame.pixels[i], 3) == 0;
    }
    assert_int_equal(image_pixel(&sky, 0, 0).a, 0); /* as a layer's image would have it */
    assert_between(same, TARGET_WIDTH * 74, TARGET_WIDTH * 80);
    image_free(&sky);
    fixture_close(fixture);
}

TEST(a_theme_adds_a_decoration_of_one_picture_and_keeps_its_bases)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "themes/a/theme.csv", "base,forest\n");
    temp_write(&folder, "themes/a/decorations.csv", DECORATIONS "obelisk,1,nowhere,0,0\n");
    write_picture(&folder, "themes/a/sprites/obelisk.png", 10, 10, TEAL);
    assert_int_equal(count_teal(&folder, IN("a") "[layer]\n.,.,.,.,obelisk,.,.,.,.,.,cedar\n"),
                     100);
    expect_error(&folder, IN("forest") "[layer]\nobelisk\n", "a.csv", 9, "unknown decoration");
    write_picture(&folder, "themes/a/sprites/cedar.png", 5, 5, TEAL);
    assert_int_equal(count_teal(&folder, IN("a") "[layer]\n.,.,.,.,cedar\n"), 25);
    temp_folder_remove(&folder);
}

TEST(a_broken_theme_is_reported_at_its_file_and_line)
{
    static const struct {
        const char *file, *text;
        int line;
        const char *words;
    } FAULTS[] = {
        {"theme.csv", "# Mine\nbase,forrest\n", 2, "did you mean \"forest\"?"},
        {"theme.csv", "base,a\n", 1, "circle"},
        {"theme.csv", "base,../../../forest\n", 1, "unknown theme"},
        {"theme.csv", "music,caves\n", 1, "neither a base"},
        {"theme.csv", "base,forest\nbase,caves\n", 2, "a second"},
        {"theme.csv", "base,forest\nmuzic,caves\n", 2, "did you mean \"music\"?"},
        {"theme.csv", "base,forest\nstyle,../x\n", 2, "one short word"},
        {"theme.csv", "base,forest\nrecolor,red,#000000\n", 2, "no colour"},
        {"theme.csv", "base,forest\ncolors,sand,#000000\n", 2, "no colours named"},
        {"air.csv", "animation,spacing,parallax,speed_x,speed_y,sway\nnone,64,1,0,0,0\n", 2,
         "no animation"},
        {"air.csv", "animation,spacing,parallax,speed_x,speed_y,sway\ncedar.0.near,16,1,0,0,0\n", 2,
         "too large"},
        {"decorations.csv", DECORATIONS "obelisk,1,nowhere,0,0\n", 2, "sprites/obelisk.png"},
        {"sprites/mine.csv", "", 0, "no picture"},
        {"animations/mine.csv", "animation,play,duration,layers\na,loop,1,nothing\n", 2,
         "no atlas"},
        {"stones.png", "junk", 0, "not a PNG"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        TempFolder folder = temp_folder_make();
        char *name = path_join("themes/a", FAULTS[i].file);
        temp_write(&folder, "themes/a/theme.csv", "base,forest\n");
        temp_write(&folder, name, FAULTS[i].text);
        expect_error(&folder, IN("a"), name, FAULTS[i].line, FAULTS[i].words);
        free(name);
        temp_folder_remove(&folder);
    }
}

TEST(bases_may_neither_run_in_a_circle_nor_go_on_without_end)
{
    TempFolder folder = temp_folder_make();
    for (int i = 0; i <= THEME_MAX_LEVELS; i++) {
        char *name = string_format("themes/t%d/theme.csv", i);
        char *text = string_format("base,t%d\n", i + 1);
        temp_write(&folder, name, text);
        free(text);
        free(name);
    }
    expect_error(&folder, IN("t0"), "t7/theme.csv", 1, "7 bases");
    temp_write(&folder, "themes/t2/theme.csv", "\nbase,t0\n");
    expect_error(&folder, IN("t0"), "t2/theme.csv", 2, "circle");
    temp_folder_remove(&folder);
}

#ifndef _WIN32
TEST(no_link_in_a_theme_leads_out_of_the_pack)
{
    static const char *const NAMES[] = {
        "", "air.csv", "decorations.csv", "stones.png", "sprites", "animations", "hours"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        TempFolder folder = temp_folder_make();
        char *name = path_join("themes/a", NAMES[i]);
        char *target = path_join(GAME_ASSETS "/themes/caves", NAMES[i]);
        temp_write(&folder, i == 0 ? "themes/notes" : "themes/a/theme.csv", "base,forest\n");
        assert_int_equal(symlink(target, temp_path(&folder, name)), 0);
        expect_error(&folder, "[stage]\nhour,night\ntheme,a\n" GRID, name, 0, "outside the pack");
        assert_int_equal(unlink(temp_path(&folder, name)), 0);
        free(target);
        free(name);
        temp_folder_remove(&folder);
    }
}
#endif

TEST(layers_past_the_limit_are_refused_by_their_headers)
{
    TempFolder folder = temp_folder_make();
    write_huge_header(&folder, "sky.png");
    temp_write(&folder, "pack.csv", "");
    expect_error(&folder, GRID "[layer],image=sky.png\n[layer],image=sky.png\n", "a.csv", 7,
                 "more than 67108864 pixels");
    temp_folder_remove(&folder);
}

TEST(a_stage_lists_its_own_files_once_each_and_none_of_the_games)
{
    TempFolder folder = temp_folder_make();
    const char *needed[] = {
        temp_write(&folder, "art/tiles.png", ""),
        temp_write(&folder, "own.ogg", ""),
        temp_write(&folder, "own.ride.ogg", ""),
        temp_write(&folder, "themes/a/theme.csv", "base,forest\nmusic,tune.ogg\n"),
        temp_write(&folder, "themes/a/tune.ogg", ""),
        temp_write(&folder, "themes/a/hours/night.png", ""),
        temp_write(&folder, "themes/b/theme.csv", "base,a\n"),
        temp_write(&folder, "themes/b/sprites/turf.png", ""),
    };
    temp_write(&folder, "themes/b/sprites/turf.aseprite", "");
    temp_write(&folder, "themes/unused/theme.csv", "base,caves\n");
    StageFile file = parse(temp_path(&folder, "a.csv"),
                           "[stage]\ntheme,b\nmusic,own.ogg\n" GRID
                           "[layer],image=art/tiles.png\n[layer],image=stones.png\n",
                           GAME_ASSETS);
    PathList list = {0};
    stage_list_files(&file, GAME_ASSETS, &list);
    stage_list_files(&file, GAME_ASSETS, &list);
    assert_int_equal(list.count, COUNT_OF(needed));
    for (int i = 0; i < COUNT_OF(needed); i++) {
        int count = 0;
        for (int j = 0; j < list.count; j++) {
            count += strcmp(list.paths[j], needed[i]) == 0;
        }
        assert_int_equal(count, 1);
    }
    path_list_free(&list);
    stage_file_free(&file);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_theme_copied_to_a_new_name_looks_and_sounds_the_same_beside_a_stage_or_among_the_assets),
        cmocka_unit_test(a_theme_is_found_beside_the_stage_then_in_the_pack_then_in_the_game),
        cmocka_unit_test(an_unknown_name_lists_the_known_ones_and_no_name_is_a_path),
        cmocka_unit_test(each_level_of_a_chain_changes_what_those_below_it_give),
        cmocka_unit_test(a_few_colours_are_stretched_over_a_ramp),
        cmocka_unit_test(each_colour_that_a_theme_of_the_game_names_is_in_its_pictures),
        cmocka_unit_test(an_hour_still_changes_a_recoloured_theme),
        cmocka_unit_test(a_picture_or_a_table_replaces_the_bases),
        cmocka_unit_test(
            a_sky_with_a_palette_keeps_its_first_colour_and_stands_in_the_views_corner),
        cmocka_unit_test(a_theme_adds_a_decoration_of_one_picture_and_keeps_its_bases),
        cmocka_unit_test(a_broken_theme_is_reported_at_its_file_and_line),
        cmocka_unit_test(bases_may_neither_run_in_a_circle_nor_go_on_without_end),
#ifndef _WIN32
        cmocka_unit_test(no_link_in_a_theme_leads_out_of_the_pack),
#endif
        cmocka_unit_test(layers_past_the_limit_are_refused_by_their_headers),
        cmocka_unit_test(a_stage_lists_its_own_files_once_each_and_none_of_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
