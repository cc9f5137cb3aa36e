/* `sprites`, and a maker's art on its way through the other commands. */
#include "kodama.h"

#include "support/temp_folder.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

#define STAGE "[stage]\ntheme,mine\n[tiles]\n.,.,.,.,.,.\nP,.,O,.,.,G\nX,X,X,X,X,X\n"

static bool are_alike(const char *path, const char *other)
{
    Bytes a;
    Bytes b;
    assert_int_equal(file_read(path, 1 << 24, &a), 0);
    assert_int_equal(file_read(other, 1 << 24, &b), 0);
    bool alike = bytes_equal(a, b);
    free(a.data);
    free(b.data);
    return alike;
}

TEST(saved_sprites_replace_the_games_with_no_change_to_the_picture)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "a.csv", STAGE);
    const char *before = temp_path(&folder, "before.png");
    const char *after = temp_path(&folder, "after.png");
    temp_write(&folder, "themes/mine/theme.csv", "base,summit\n");
    assert_says(RUN(0, "shot", stage, "--ticks", "60", "-o", before), "", "");
    assert_says(RUN(0, "sprites", "coin", "-o", temp_path(&folder, "sprites")), "coin.", "");
    assert_says(RUN(0, "sprites", "backdrop.sky", "--theme", "summit", "-o",
                    temp_path(&folder, "themes/mine/sprites")),
                "backdrop.sky 320x", "");
    assert_says(RUN(0, "check", stage), "3 characters\n", "");
    assert_says(RUN(0, "shot", stage, "--ticks", "60", "-o", after), "", "");
    assert_true(are_alike(before, after));
    temp_folder_remove(&folder);
}

TEST(no_command_replaces_a_makers_picture_unasked)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "a.csv", STAGE);
    const char *sprites = temp_path(&folder, "themes/mine/sprites");
    const char *turf = temp_path(&folder, "themes/mine/sprites/turf.png");
    temp_write(&folder, "themes/mine/theme.csv", "base,summit\n");
    assert_says(RUN(0, "sprites", "turf", "--theme", "caves", "-o", sprites), "turf", "");
    assert_says(RUN(2, "sprites", "turf", "--theme", "forest", "-o", sprites), "", "--force");
    assert_says(RUN(0, "sprites", "turf", "--theme", "forest", "-o", sprites, "--force"), "turf",
                "");
    assert_says(RUN(2, "shot", stage, "--ticks", "1", "-o", turf, "--force"), "", "turf.png");
    assert_says(RUN(1, "sprites", "turf"), "", "add --theme");
    temp_folder_remove(&folder);
}

TEST(a_packed_theme_and_its_base_are_found_in_the_zip)
{
    TempFolder folder = temp_folder_make();
    const char *zip = temp_path(&folder, "a.kodama");
    temp_write(&folder, "pack/a.csv", STAGE);
    temp_write(&folder, "pack/themes/mine/theme.csv", "base,under\n");
    temp_write(&folder, "pack/themes/under/theme.csv", "base,caves\ncolors,rock,#102030\n");
    assert_says(RUN(0, "sprites", "turf", "--theme", "summit", "-o",
                    temp_path(&folder, "pack/themes/under/sprites")),
                "turf", "");
    assert_says(RUN(0, "sprites", "coin", "-o", temp_path(&folder, "pack/sprites")), "coin", "");
    assert_says(RUN(0, "pack", temp_path(&folder, "pack"), "-o", zip), "", "");
    assert_says(RUN(0, "check", zip), "3 characters\n", "");
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_sprites_replace_the_games_with_no_change_to_the_picture),
        cmocka_unit_test(no_command_replaces_a_makers_picture_unasked),
        cmocka_unit_test(a_packed_theme_and_its_base_are_found_in_the_zip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
