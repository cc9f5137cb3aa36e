#include "scenery_rig.h"
#include "support/temp_folder.h"
#include "support/unit.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

static const char *const THEMES[] = {"forest", "caves", "summit"};
static const char *const THEME_FILES[] = {
    "air.csv",
    "backdrop.csv",
    "decorations.csv",
    "stones.png",
    "animations/things.csv",
    "sprites/backdrop.csv",
    "sprites/backdrop.png",
    "sprites/things.csv",
    "sprites/things.png",
};

static Rig *open_theme(const char *theme, int columns, int rows)
{
    char *heading = string_format("[stage]\ntheme,%s\n", theme);
    char *text = flat_stage_text(heading, columns, rows, "");
    Rig *rig = rig_open(text);
    free(text);
    free(heading);
    problems_print(&rig->problems, stderr);
    assert_int_equal(rig->problems.count, 0);
    return rig;
}

/* The target is cleared to black, which no theme uses. */
static void assert_no_gap(Rig *rig, int camera_x, int camera_y)
{
    rig_render(rig, camera_x, camera_y);
    for (int i = 0; i < TARGET_WIDTH * TARGET_HEIGHT; i++) {
        assert_int_not_equal(rig_pixel(rig, i % TARGET_WIDTH, i / TARGET_WIDTH), 0);
    }
}

TEST(the_backdrop_has_no_gap_wherever_the_camera_is)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        Rig *rig = open_theme(THEMES[i], 8, STAGE_MAX_SIDE);
        int lowest = STAGE_MAX_SIDE * 24 - TARGET_HEIGHT;
        for (int climb = 1; climb < 2 * lowest; climb *= 3) {
            assert_no_gap(rig, climb - 100, lowest + 8 - climb);
            for (int tick = 0; tick < 1000; tick++) {
                scenery_tick(rig->scenery);
            }
        }
        rig_close(rig);
    }
}

TEST(every_theme_has_the_same_decorations)
{
    Rig *rigs[COUNT_OF(THEMES)];
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        char *text =
            string_format("[stage]\ntheme,%s\n[tiles]\nP,.\nX,X\n[layer]\ncedar", THEMES[i]);
        rigs[i] = rig_open(text);
        free(text);
        const StageFile *file = &rigs[i]->file;
        assert_int_equal(file->decoration_count, rigs[0]->file.decoration_count);
        for (int j = 0; j < file->decoration_count; j++) {
            assert_string_equal(file->decorations[j], rigs[0]->file.decorations[j]);
        }
    }
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        rig_close(rigs[i]);
    }
}

/* Returns the copy's path. */
static const char *copy_theme_file(TempFolder *assets, const char *name)
{
    char *in_assets = path_join("themes/forest", name);
    char *original = path_join(GAME_ASSETS, in_assets);
    Bytes bytes = {0};
    assert_int_equal(file_read(original, SIZE_MAX / 2, &bytes), 0);
    const char *copy = temp_write_bytes(assets, in_assets, bytes.data, bytes.size);
    free(bytes.data);
    free(original);
    free(in_assets);
    return copy;
}

/* With NULL for `contents`, the file is missing. */
static void assert_refused(const char *name, const char *contents, int line, const char *cause)
{
    TempFolder assets = temp_folder_make();
    for (int i = 0; i < COUNT_OF(THEME_FILES); i++) {
        copy_theme_file(&assets, THEME_FILES[i]);
    }
    const char *path = copy_theme_file(&assets, name);
    assert_int_equal(contents ? file_write(path, contents, strlen(contents)) : remove(path), 0);
    Rig *rig = rig_open_at("stage.csv", "P,.\nX,X\n", assets.path);
    assert_null(rig->scenery);
    assert_true(rig->problems.error_count > 0);
    const Problem *problem = &rig->problems.items[0];
    assert_string_equal(problem->file, path);
    if (cause) {
        assert_int_equal(problem->line, line);
        assert_non_null(strstr(problem->message, cause));
    }
    assert_null(images_get(rig->images, 0));
    rig_close(rig);
    temp_folder_remove(&assets);
}

TEST(a_theme_file_that_is_missing_or_garbage_is_named)
{
    for (int i = 0; i < COUNT_OF(THEME_FILES); i++) {
        assert_refused(THEME_FILES[i], NULL, 0, NULL);
        assert_refused(THEME_FILES[i], "one,two\n3,4\n", 0, NULL);
    }
}

TEST(a_bad_row_of_a_theme_table_is_named_with_its_cause)
{
    assert_refused("backdrop.csv",
                   "sprite,depth,repeat,parallax_x,parallax_y,sink,drift\nskye,far,across,0,0,0,0",
                   2, "skye");
    assert_refused("air.csv", "animation,spacing,parallax,speed_x,speed_y,sway\nair.leaf,0,1,0,0,0",
                   2, "16");
    assert_refused("decorations.csv", "decoration,variants,grows,chance\noak,1,ground,5", 2,
                   "oak.0.near");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_backdrop_has_no_gap_wherever_the_camera_is),
        cmocka_unit_test(every_theme_has_the_same_decorations),
        cmocka_unit_test(a_theme_file_that_is_missing_or_garbage_is_named),
        cmocka_unit_test(a_bad_row_of_a_theme_table_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
