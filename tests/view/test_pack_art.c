/* A pack's own sprites, animations and words. */
#include "own_files.h"

#include <kodama/os/path.h>
#include <kodama/view/kind_art.h>
#include <kodama/view/live_stage.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/phrases.h>

#include <unistd.h>

#define ASSETS PROJECT_DIR "/assets"
#define ATLAS_HEADER "sprite,x,y,width,height,origin_x,origin_y\n"
#define ANIMATION_HEADER "animation,play,duration,layers\n"

static const Color TEAL = {1, 200, 190, 255};

static int set_up(void **state)
{
    *state = art_load(ASSETS, image_file_decode, &(Problems){0});
    return !*state;
}

static int tear_down(void **state)
{
    art_destroy(*state);
    return 0;
}

static Art *open_cleanly(Art *game, const TempFolder *pack)
{
    Problems problems = {0};
    Art *art = art_open_pack(game, pack->path, &problems);
    problems_print(&problems, stderr);
    assert_int_equal(problems.count, 0);
    return art;
}

static FrameLayer first_layer(const Art *art, const char *animation)
{
    assert_non_null(art_animation(art, animation));
    return art_animation(art, animation)->frames[0].layers[0];
}

static bool is_teal(const Art *art, Sprite sprite)
{
    const Image *image = images_get(art_images(art), sprite.image);
    if (!image || sprite.source.width == 0) {
        return false;
    }
    Color color = image_pixel(image, sprite.source.x, sprite.source.y);
    return memcmp(&color, &TEAL, sizeof color) == 0;
}

static void expect_refusal(Art *game, TempFolder *pack, const char *file, int line,
                           const char *words)
{
    Problems problems = {0};
    assert_null(art_open_pack(game, pack->path, &problems));
    expect_problem(&problems, SEVERITY_ERROR, file, line, words);
    temp_folder_remove(pack);
}

TEST(a_picture_named_for_a_sprite_replaces_it_in_that_pack_alone_and_keeps_its_feet)
{
    TempFolder pack = temp_folder_make();
    Sprite old = *art_sprite(*state, "walker.walk.0");
    write_picture(&pack, "sprites/walker.walk.0.PNG", old.source.width + 10, old.source.height + 6,
                  TEAL);
    Art *art = open_cleanly(*state, &pack);
    Sprite shown = first_layer(art, "walker.walk").sprite;
    assert_true(is_teal(art, shown));
    assert_int_equal(shown.origin.x, old.origin.x + 5);
    assert_int_equal(shown.origin.y, old.origin.y + 6);
    assert_false(is_teal(art, art_animation(art, "walker.walk")->frames[1].layers[0].sprite));
    assert_false(is_teal(*state, first_layer(*state, "walker.walk").sprite));
    art_destroy(art);
    assert_null(images_get(art_images(*state), shown.image));
    temp_folder_remove(&pack);
}

TEST(a_sprite_that_is_loaded_only_with_its_kind_can_be_replaced_and_shown)
{
    ArtHold hold = {0};
    assert_true(art_hold_all(*state, &hold, &(Problems){0}));
    char *pose = string_format("catfish.%s", kind_info(KIND_CATFISH)->poses[0]);
    char *bat_pose = string_format("bat.%s", kind_info(KIND_BAT)->poses[0]);
    char *atlas = string_format(ATLAS_HEADER "%s,0,0,8,8,4,8\n", first_layer(*state, pose).name);
    char *frames =
        string_format(ANIMATION_HEADER "walker.walk,loop,4,%s", first_layer(*state, bat_pose).name);
    art_release(*state, &hold);
    TempFolder pack = temp_folder_make();
    write_picture(&pack, "sprites/mine.png", 8, 8, TEAL);
    temp_write(&pack, "sprites/mine.csv", atlas);
    temp_write(&pack, "animations/mine.csv", frames);
    Art *art = open_cleanly(*state, &pack);
    assert_true(is_teal(art, first_layer(art, pose).sprite));
    assert_string_equal(first_layer(art, "walker.walk").name, first_layer(art, bat_pose).name);
    art_destroy(art);
    assert_null(art_animation(*state, pose));
    temp_folder_remove(&pack);
    free(pose);
    free(bat_pose);
    free(atlas);
    free(frames);
}

TEST(a_picture_named_for_an_atlas_repaints_all_of_it_if_it_is_the_same_size)
{
    Image old = *images_get(art_images(*state), art_sprite(*state, "walker.walk.0")->image);
    TempFolder pack = temp_folder_make();
    write_picture(&pack, "sprites/enemies.png", old.width, old.height, TEAL);
    Art *art = open_cleanly(*state, &pack);
    assert_true(is_teal(art, first_layer(art, "walker.walk").sprite));
    assert_false(is_teal(art, first_layer(art, "player.idle").sprite));
    art_destroy(art);
    write_picture(&pack, "sprites/enemies.png", old.width, old.height - 1, TEAL);
    expect_refusal(*state, &pack, "enemies.png", 0, "the atlas that it replaces");
}

TEST(a_misnamed_picture_gets_a_warning_with_the_nearest_name)
{
    TempFolder pack = temp_folder_make();
    write_picture(&pack, "sprites/walker.wallk.0.png", 4, 4, TEAL);
    Problems problems = {0};
    art_destroy(art_open_pack(*state, pack.path, &problems));
    expect_problem(&problems, SEVERITY_WARNING, "wallk", 0, "\"walker.walk.0\"");
    temp_folder_remove(&pack);
}

TEST(a_pack_with_no_art_loads_nothing)
{
    TempFolder pack = temp_folder_make();
    Art *art = open_cleanly(*state, &pack);
    assert_ptr_equal(art_animation(art, "walker.walk"), art_animation(*state, "walker.walk"));
    assert_null(art_animationf(art, "catfish.%s", kind_info(KIND_CATFISH)->poses[0]));
    assert_string_equal(art_folder(art), ASSETS);
    art_destroy(art);
    temp_folder_remove(&pack);
}

static int japanese(const Art *art)
{
    int language = 0;
    while (strcmp(language_code(art, language), "ja") != 0) {
        language++;
    }
    return language;
}

TEST(a_packs_words_follow_the_players_language_and_never_reword_the_games)
{
    TempFolder pack = temp_folder_make();
    temp_write(&pack, "text/ja.csv", "key,text\nThe Dunes,砂丘\npause:title,消す\nPaused,消す");
    temp_write(&pack, "text/en.csv", "key,text\n井戸,The Well\ntale:one,Once\n");
    Problems problems = {0};
    Art *art = art_open_pack_words(*state, pack.path, &problems);
    expect_problem(&problems, SEVERITY_WARNING, "ja.csv", 3, "cannot reword");
    assert_string_equal(phrase_translate(art, "The Dunes"), "The Dunes");
    assert_string_equal(phrase_translate(art, "井戸"), "The Well");
    language_choose(*state, japanese(art));
    assert_string_equal(phrase_translate(art, "The Dunes"), "砂丘");
    assert_string_equal(phrase_translate(*state, "The Dunes"), "The Dunes");
    assert_string_equal(phrase(art, "pause:title"), phrase(*state, "pause:title"));
    assert_string_equal(phrase(art, "Paused"), "Paused");
    assert_string_equal(phrase(art, "tale:one"), "Once");
    language_choose(*state, 0);
    art_destroy(art);
    temp_folder_remove(&pack);
}

static bool frame_has_teal(const LiveStage *live)
{
    DrawList list = {0};
    view_draw(live->view, live->game, 1, &list);
    bool found = false;
    for (int i = 0; i < list.count; i++) {
        found |= is_teal(view_art(live->view), list.items[i].sprite);
    }
    draw_list_free(&list);
    return found;
}

TEST(a_stage_is_played_in_the_art_of_the_pack_above_it)
{
    TempFolder pack = temp_folder_make();
    temp_write(&pack, "pack.csv", "");
    write_picture(&pack, "sprites/player.idle.0.png", 8, 8, TEAL);
    const char *path = temp_write(&pack, "first/a.csv", "P,.,.,G\nX,X,X,X\n");
    LiveStage live;
    Problems problems = {0};
    assert_true(live_stage_open(&live, *state, path, &problems));
    bool is_shown = false;
    for (int tick = 0; tick < TICKS_PER_SECOND * 2; tick++) {
        live_stage_step(&live, 0);
        is_shown |= frame_has_teal(&live);
    }
    assert_true(is_shown);
    live_stage_close(&live);
    problems_free(&problems);
    temp_folder_remove(&pack);
}

TEST(other_files_under_those_names_stop_a_stage_only_in_a_folder_with_a_pack_file)
{
    TempFolder pack = temp_folder_make();
    temp_write(&pack, "text/shopping.csv", "eggs,12\n");
    const char *stage = temp_path(&pack, "a.csv");
    Problems problems = {0};
    Art *art = art_open_for_stage(*state, stage, &problems);
    assert_non_null(art);
    expect_problem(&problems, SEVERITY_WARNING, "shopping.csv", 1, "the game's own art");
    art_destroy(art);
    temp_write(&pack, "pack.csv", "");
    assert_null(art_open_for_stage(*state, stage, &problems));
    expect_problem(&problems, SEVERITY_ERROR, "shopping.csv", 1, "");
    temp_folder_remove(&pack);
}

#ifndef _WIN32
TEST(no_link_leads_out_of_the_pack)
{
    static const char *const LINKS[][2] = {{ASSETS "/sprites", "sprites"},
                                           {ASSETS "/animations", "animations"},
                                           {ASSETS "/text", "text"}};
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        TempFolder pack = temp_folder_make();
        assert_int_equal(symlink(LINKS[i][0], temp_path(&pack, LINKS[i][1])), 0);
        expect_refusal(*state, &pack, LINKS[i][1], 0, "outside the pack");
    }
}
#endif

static void write_rows(TempFolder *pack, const char *name, const char *header, const char *before,
                       const char *after, int count)
{
    size_t size = strlen(header) + (size_t)count * (strlen(before) + strlen(after) + 8);
    char *text = memory_alloc(size);
    size_t length = (size_t)snprintf(text, size, "%s", header);
    for (int i = 0; i < count; i++) {
        length += (size_t)snprintf(text + length, size - length, "%s%d%s", before, i + 1, after);
    }
    temp_write(pack, name, text);
    free(text);
}

TEST(tables_past_a_limit_are_refused)
{
    TempFolder pack = temp_folder_make();
    write_rows(&pack, "animations/a.csv", ANIMATION_HEADER, "a,loop,", ",walker.walk.0\n", 257);
    expect_refusal(*state, &pack, "a.csv", 258, "256 frames");
    pack = temp_folder_make();
    write_rows(&pack, "text/ja.csv", "key,text\n", "k", ",v\n", 40000);
    expect_refusal(*state, &pack, "ja.csv", 32770, "more than 32768");
    pack = temp_folder_make();
    write_rows(&pack, "text/ja.csv", "key,text\n", "# a comment that goes on ", "\n", 200000);
    expect_refusal(*state, &pack, "ja.csv", 0, "4 MB of tables");
}

TEST(pictures_past_the_limit_are_refused_by_their_headers)
{
    TempFolder pack = temp_folder_make();
    write_huge_header(&pack, "sprites/a.png");
    expect_refusal(*state, &pack, "a.png", 0, "more than 16777216 pixels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_picture_named_for_a_sprite_replaces_it_in_that_pack_alone_and_keeps_its_feet),
        cmocka_unit_test(a_sprite_that_is_loaded_only_with_its_kind_can_be_replaced_and_shown),
        cmocka_unit_test(a_picture_named_for_an_atlas_repaints_all_of_it_if_it_is_the_same_size),
        cmocka_unit_test(a_misnamed_picture_gets_a_warning_with_the_nearest_name),
        cmocka_unit_test(a_pack_with_no_art_loads_nothing),
        cmocka_unit_test(a_packs_words_follow_the_players_language_and_never_reword_the_games),
        cmocka_unit_test(a_stage_is_played_in_the_art_of_the_pack_above_it),
        cmocka_unit_test(
            other_files_under_those_names_stop_a_stage_only_in_a_folder_with_a_pack_file),
#ifndef _WIN32
        cmocka_unit_test(no_link_leads_out_of_the_pack),
#endif
        cmocka_unit_test(tables_past_a_limit_are_refused),
        cmocka_unit_test(pictures_past_the_limit_are_refused_by_their_headers),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
