#include "support/unit.h"

#include <kodama/stage/stage_file.h>
#include <kodama/view/shown_tiles.h>

#include <stdlib.h>
#include <string.h>

/* Both are typed grids. The rules must go on seeing air where the characters are. */
static void assert_shown_as(const char *grid, const char *expected)
{
    Problems problems = {0};
    StageFile file;
    assert_true(stage_file_parse(&file, "a.csv", grid, strlen(grid), NULL, &problems));
    Stage shown = stage_as_shown(&file.stage);
    char *drawn = string_copy(grid);
    for (Cell cell = {0, 0}; cell.y < shown.rows; cell.y++) {
        for (cell.x = 0; cell.x < shown.columns; cell.x++) {
            drawn[cell.y * (shown.columns + 1) + cell.x] = tile_code(stage_tile(&shown, cell))[0];
        }
    }
    assert_string_equal(drawn, expected);
    for (int slot = 0; slot < file.stage.placement_count; slot++) {
        assert_int_equal(stage_tile(&file.stage, file.stage.placements[slot].cell), TILE_AIR);
    }
    free(drawn);
    free(shown.tiles);
    stage_file_free(&file);
    problems_free(&problems);
}

TEST(characters_in_a_pool_leave_no_hole)
{
    assert_shown_as("P......\nX~OO~UX\nXO~~O~X\nXOOOOOX\n", ".......\nX~~~~~X\nX~~~~~X\nX~~~~~X\n");
    assert_shown_as("P..\nX~X\nXOX\nXOX\n", "...\nX~X\nX~X\nX~X\n");
}

TEST(characters_between_thorns_leave_no_hole)
{
    assert_shown_as("P......\nX^W^OO^\nXXXXXXX\n", ".......\nX^^^^^^\nXXXXXXX\n");
}

TEST(thorns_never_hide_a_spring_or_a_switch)
{
    assert_shown_as("P......\nX^J^KW^\nXXXXXXX\n", ".......\nX^.^.^^\nXXXXXXX\n");
}

TEST(characters_over_a_pool_or_beside_thorns_stay_in_the_air)
{
    assert_shown_as("P.OO.\nXOOOX\nX~~~X\n", ".....\nX...X\nX~~~X\n");
    assert_shown_as("P.....\nX^^OXX\n.O^~O.\n", "......\nX^^.XX\n..^~..\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_in_a_pool_leave_no_hole),
        cmocka_unit_test(characters_between_thorns_leave_no_hole),
        cmocka_unit_test(thorns_never_hide_a_spring_or_a_switch),
        cmocka_unit_test(characters_over_a_pool_or_beside_thorns_stay_in_the_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
