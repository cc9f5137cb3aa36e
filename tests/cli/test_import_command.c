/* `kodama import`, as people run it. */

#include "kodama.h"

#include <stdlib.h>
#include <string.h>

#define EXPORTS SAMPLES "/exports/"

static const char LAYER[] = "-1,-1\n-1,-1\n0,0\n";

static void assert_file_holds(const char *path, const char *text)
{
    Bytes bytes;
    assert_int_equal(file_read(path, INT32_MAX, &bytes), 0);
    assert_string_equal(bytes.data, text);
    free(bytes.data);
}

TEST(a_failed_import_leaves_the_old_stage_as_it_was)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "stage.csv", LAYER);
    Outcome broken = RUN(1, "import", temp_write(&folder, "a.tmx", "<map>\n<"), "-o", stage);
    assert_contains(broken.err, "a.tmx:2: error: ");
    Outcome missing = RUN(2, "import", temp_path(&folder, "gone.tmx"), "-o", stage);
    assert_contains(missing.err, "gone.tmx: error: cannot open it");
    Outcome nowhere = RUN(2, "import", stage, "-o", temp_path(&folder, "stage.csv/b.csv"));
    assert_contains(nowhere.err, "b.csv: error: cannot write it");
    assert_string_equal(nowhere.out, "");
    assert_file_holds(stage, LAYER);
    outcome_free(&broken);
    outcome_free(&missing);
    outcome_free(&nowhere);
    temp_folder_remove(&folder);
}

TEST(an_import_warns_of_a_picture_that_the_game_cannot_load)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "sky.png", "\x89PNG\r\n\x1A\nand no more");
    const char *map = temp_write(&folder, "a.tmx",
                                 "<map width='2' height='2' tilewidth='24' tileheight='24'>"
                                 "<imagelayer><image source='sky.png'/></imagelayer></map>");
    assert_says(RUN(0, "import", map, "-o", temp_path(&folder, "a.csv")), "written", "sky.png");
    temp_folder_remove(&folder);
}

TEST(three_exported_layers_join_into_one_stage)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_path(&folder, "hill.csv");
    Outcome import = RUN(0, "import", EXPORTS "hill_enemies.csv", EXPORTS "hill_player.csv",
                         EXPORTS "hill_terrain.csv", "-o", stage);
    assert_contains(import.out, "written, 16 x 8 cells, 4 characters");
    Outcome check = RUN(0, "check", "--json", stage);
    assert_json(check.out, "tiles", "{\"solid\":31}");
    assert_int_equal(json_number(check.out, "walker", 0), 2);
    assert_int_equal(json_number(check.out, "goal", 0), 1);
    outcome_free(&import);
    outcome_free(&check);
    temp_folder_remove(&folder);
}

TEST(a_map_made_for_another_game_becomes_a_stage_that_runs)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_path(&folder, "foreign.csv");
    const char *map = EXPORTS "foreign.tmx";
    Outcome import = RUN(0, "import", map, "-o", stage);
    assert_contains(import.out, "written, 16 x 8 cells");
    assert_contains(import.err, "its picture \"../pictures/rock.png\" is missing");
    assert_contains(import.err, "\"Windmill\" was left out");
    Outcome check = RUN(0, "check", "--json", stage);
    assert_int_equal(json_number(check.out, "coin", 0), 2);
    assert_int_equal(json_number(check.out, "sign", 0), 1);
    Outcome sim = RUN(0, "sim", stage, "--ticks", "600");
    assert_int_equal(json_number(sim.out, "tick", 0), 600);
    outcome_free(&import);
    outcome_free(&check);
    outcome_free(&sim);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_import_leaves_the_old_stage_as_it_was),
        cmocka_unit_test(an_import_warns_of_a_picture_that_the_game_cannot_load),
        cmocka_unit_test(three_exported_layers_join_into_one_stage),
        cmocka_unit_test(a_map_made_for_another_game_becomes_a_stage_that_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
