#include "shipped_art.h"
#include "support/program.h"
#include "support/unit.h"

#include <kodama/sim/kind.h>

#include <stdlib.h>

#define ATLAS_HEADER "sprite,x,y,width,height,origin_x,origin_y\n"
#define ANIMATION_HEADER "animation,play,duration,layers\n"
#define GOOD_ATLAS ATLAS_HEADER "a,0,0,4,4,2,4\nb,4,0,4,8,0,0\n"

static bool decode_blank(const char *path, Image *image, Problems *problems)
{
    (void)path;
    (void)problems;
    *image = (Image){8, 8, calloc(64, sizeof(Color)), 0, NULL};
    return image->pixels != NULL;
}

/* Loads the two files from a folder of their own. */
static Art *load(const char *atlas, const char *animations, ImageDecoder decode, Problems *problems)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "sprites/s.csv", atlas);
    temp_write(&folder, "animations/a.csv", animations);
    temp_write(&folder, "text/en.csv", "key,text\n");
    Art *art = art_load(folder.path, decode, problems);
    temp_folder_remove(&folder);
    return art;
}

static void assert_error(Problems *problems, Place place, const char *cause)
{
    assert_int_equal(problems->error_count, 1);
    const Problem *problem = &problems->items[0];
    assert_contains(problem->file, place.file);
    assert_int_equal(problem->line, place.line);
    assert_int_equal(problem->column, place.column);
    assert_contains(problem->message, cause);
    problems_free(problems);
}

static void assert_bad_atlas(const char *atlas, int line, int column, const char *cause)
{
    Problems problems = {0};
    assert_null(load(atlas, ANIMATION_HEADER, decode_blank, &problems));
    assert_error(&problems, (Place){"sprites/s.csv", line, column}, cause);
}

static void assert_bad_animations(const char *animations, int line, int column, const char *cause)
{
    Problems problems = {0};
    assert_null(load(GOOD_ATLAS, animations, decode_blank, &problems));
    assert_error(&problems, (Place){"animations/a.csv", line, column}, cause);
}

TEST(frames_have_their_own_durations_and_layers)
{
    Problems problems = {0};
    Art *art = load(GOOD_ATLAS, ANIMATION_HEADER "x,once,2,a\nx,once,0.5,cape:b,a,flare:b\n",
                    decode_blank, &problems);
    assert_non_null(art);
    const Animation *animation = art_animation(art, "x");
    assert_false(animation->loops);
    assert_int_equal(animation->frame_count, 2);
    const Frame *frame = &animation->frames[1];
    assert_float_equal(frame->duration, 0.5, 1e-6);
    assert_int_equal(frame->layer_count, 3);
    assert_int_equal(frame->layers[0].tag, EQUIPMENT_CAPE);
    assert_int_equal(frame->layers[1].sprite.origin.y, 4);
    assert_int_equal(frame->layers[2].tag, TAG_FLARE);
    assert_null(art_animation(art, "a"));
    art_destroy(art);
}

TEST(a_broken_atlas_names_file_line_and_column)
{
    assert_bad_atlas(GOOD_ATLAS "c,5,0,4,4,0,0\n", 4, 4, "past the picture's edge");
    assert_bad_atlas(GOOD_ATLAS "c,0,5,4,4,0,0\n", 4, 5, "past the picture's edge");
    assert_bad_atlas(GOOD_ATLAS "c,0,zero,4,4,0,0\n", 4, 3, "zero");
    assert_bad_atlas(GOOD_ATLAS "a,0,0,4,4,0,0\n", 4, 1, "already taken");
    assert_bad_atlas(GOOD_ATLAS ",0,0,4,4,0,0\n", 4, 1, "a name needs");
}

TEST(a_broken_animation_names_file_line_and_column)
{
    assert_bad_animations(ANIMATION_HEADER "x,loop,1,a,c\n", 2, 5, "no atlas has the sprite \"c\"");
    assert_bad_animations(ANIMATION_HEADER "x,loop,0,a\n", 2, 3, "0");
    assert_bad_animations(ANIMATION_HEADER "x,lop,1,a\n", 2, 2, "loop");
    assert_bad_animations(ANIMATION_HEADER "x,loop,1\n", 2, 4, "at least one sprite");
    assert_bad_animations(ANIMATION_HEADER "x,loop,1,capes:a\n", 2, 4, "did you mean \"cape\"");
    assert_bad_animations(ANIMATION_HEADER "x,loop,1,a\nx,once,1,a\n", 3, 2, "first frame");
    assert_bad_animations(ANIMATION_HEADER "x,loop,1,a\ny,loop,1,a\nx,loop,1,a\n", 4, 1,
                          "next to each other");
}

TEST(an_atlas_without_its_picture_names_the_picture)
{
    Problems problems = {0};
    assert_null(load(GOOD_ATLAS, ANIMATION_HEADER, image_file_decode, &problems));
    assert_error(&problems, (Place){"sprites/s.png", 0, 0}, "cannot open");
}

static void assert_drawable(const Art *art, const char *owner, const char *pose, const char *piece)
{
    const Animation *animation = art_animationf(art, "%s.%s%s", owner, pose, piece);
    if (!animation) {
        fail_msg("there is no animation %s.%s%s", owner, pose, piece);
        return;
    }
    for (int i = 0; i < animation->frame_count; i++) {
        for (int j = 0; j < animation->frames[i].layer_count; j++) {
            Sprite sprite = animation->frames[i].layers[j].sprite;
            const Image *atlas = images_get(art_images(art), sprite.image);
            assert_between(sprite.source.x + sprite.source.width, 1, atlas->width);
            assert_between(sprite.source.y + sprite.source.height, 1, atlas->height);
        }
    }
}

TEST(every_pose_of_every_kind_has_an_animation_inside_its_atlas)
{
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        const KindInfo *info = kind_info(kind);
        for (const char *const *pose = info->poses; !(info->roles & ROLE_UNSEEN) && *pose; pose++) {
            if (art_animationf(*state, "%s.%s.middle", kind_name(kind), *pose)) {
                assert_drawable(*state, kind_name(kind), *pose, ".first");
                assert_drawable(*state, kind_name(kind), *pose, ".middle");
                assert_drawable(*state, kind_name(kind), *pose, ".last");
            } else {
                assert_drawable(*state, kind_name(kind), *pose, "");
            }
        }
    }
}

TEST(every_animation_that_the_view_names_is_there)
{
    static const char *const NAMES[][24] = {
        {"player", "land", "hurt", "dead", "fall", "victory"},
        {"kodama", "idle", "fly", "spent", "cheer", "worried", "startled", "fierce", "asleep",
         "lodged", "burdened"},
        {"hud", "heart", "heart_empty", "leaf", "leaf_empty", "bell", "bell_empty", "coin",
         "flame"},
        {"fx",         "dust",       "jump_dust",     "land_dust",       "sparkle",
         "poof",       "hit",        "block",         "splash",          "leaf",
         "ember",      "debris",     "glow",          "slash",           "slash_up",
         "slash_down", "slash_long", "slash_up_long", "slash_down_long", "warn"},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        for (const char *const *name = &NAMES[i][1]; *name; name++) {
            assert_drawable(*state, NAMES[i][0], *name, "");
        }
    }
}

TEST(every_enemy_that_a_stage_can_place_winces_and_is_beaten)
{
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if ((kind_info(kind)->roles & (ROLE_ENEMY | ROLE_SPAWNED_ONLY)) == ROLE_ENEMY) {
            assert_drawable(*state, kind_name(kind), "hurt", "");
            assert_drawable(*state, kind_name(kind), "defeat", "");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_have_their_own_durations_and_layers),
        cmocka_unit_test(a_broken_atlas_names_file_line_and_column),
        cmocka_unit_test(a_broken_animation_names_file_line_and_column),
        cmocka_unit_test(an_atlas_without_its_picture_names_the_picture),
        cmocka_unit_test(every_pose_of_every_kind_has_an_animation_inside_its_atlas),
        cmocka_unit_test(every_enemy_that_a_stage_can_place_winces_and_is_beaten),
        cmocka_unit_test(every_animation_that_the_view_names_is_there),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
