/* What each section of a clean file means. */

#include "reading.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GROUND ".,.,.,.,.,.\n.,P,.,.,.,G\nX,X,X,X,X,X\n"

/* `expected` is the tiles' codes, with a line end after each row. */
static void assert_tiles(const char *text, const char *expected)
{
    StageFile file = read_stage(text);
    assert_int_equal((file.stage.columns + 1) * file.stage.rows, strlen(expected));
    for (int y = 0; y < file.stage.rows; y++) {
        for (int x = 0; x < file.stage.columns; x++) {
            assert_int_equal(tile_code(stage_tile(&file.stage, (Cell){x, y}))[0], *expected++);
        }
        assert_int_equal(*expected++, '\n');
    }
    stage_file_free(&file);
}

static void assert_placed(const Stage *stage, int slot, Kind kind, Cell cell, int parent)
{
    assert_int_equal(stage->placements[slot].kind, kind);
    assert_memory_equal(&stage->placements[slot].cell, &cell, sizeof cell);
    assert_int_equal(stage->placements[slot].parent, parent);
}

TEST(a_file_of_format_1_keeps_its_meaning)
{
    Problems problems = {0};
    StageFile file;
    assert_true(
        stage_file_load(&file, PROJECT_DIR "/tests/stage/format1/stage.csv", ASSETS, &problems));
    assert_int_equal(problems.count, 0);
    assert_string_equal(file.name, "Old Road, Rebuilt");
    assert_string_equal(file.author, "Kodama");
    const Stage *stage = &file.stage;
    assert_int_equal(stage->abilities, ABILITY_SLASH | ABILITY_DASH);
    assert_int_equal(stage->wake_cells, WAKE_ALL);
    assert_int_equal(stage_tile(stage, (Cell){7, 3}), TILE_THORNS);
    assert_int_equal(stage->placement_count, 9);
    assert_placed(stage, 0, KIND_PLAYER, (Cell){1, 3}, NO_PARENT);
    assert_placed(stage, 1, KIND_COIN, (Cell){3, 1}, NO_PARENT);
    assert_placed(stage, 2, KIND_WALKER, (Cell){5, 3}, NO_PARENT);
    assert_placed(stage, 4, KIND_COIN, (Cell){6, 0}, 5);
    assert_placed(stage, 8, KIND_COIN, (Cell){4, 2}, 7);
    assert_string_equal(stage->placements[6].text, "Ride it, don't fight it");
    assert_int_equal(stage->placements[7].facing, 1);
    const StageLayer *layer = &file.layers[0];
    assert_true(layer->z == -10 && layer->parallax_y == 0.5 && layer->repeat_x && !layer->repeat_y);
    assert_string_equal(file.decorations[stage_layer_cell(layer, 3, 0)], "pine");
    assert_int_equal(stage_layer_cell(layer, 2, 0), LAYER_EMPTY);
    assert_int_equal(input_ticks(&file.proof), 52);
    stage_file_free(&file);
}

TEST(a_bare_grid_takes_the_defaults)
{
    StageFile file = read_stage(GROUND);
    assert_string_equal(file.name, "test");
    assert_string_equal(file.author, "");
    assert_string_equal(file.theme, "forest");
    assert_int_equal(file.stage.abilities, ABILITIES_DEFAULT);
    assert_int_equal(file.stage.wake_cells, WAKE_DEFAULT);
    stage_file_free(&file);
}

TEST(every_kind_that_can_be_placed_is_read_by_name_and_by_code)
{
    for (int kind = KIND_PLAYER + 1; kind < KIND_COUNT; kind++) {
        const KindInfo *info = kind_info((Kind)kind);
        const char *words[] = {kind_name((Kind)kind), info->code};
        for (int i = 0; i < 2 && words[i]; i++) {
            char *listed = string_format("0,0,8\n%s,20,8\n", words[i]);
            if (info->roles & ROLE_SPAWNED_ONLY) {
                assert_only_problem(listed, "cannot be placed");
            } else {
                StageFile file = read_stage(listed);
                assert_placed(&file.stage, 1, (Kind)kind, (Cell){20, 8}, NO_PARENT);
                stage_file_free(&file);
            }
            free(listed);
        }
    }
}

TEST(short_rows_end_in_air_and_padding_adds_no_column)
{
    assert_tiles(".\nT,.,.,,,\nX,X\n", "...\nT..\nXX.\n");
}

TEST(empty_rows_are_air_only_where_air_is_written_as_nothing)
{
    assert_tiles("\n,T\n,,\n# not a row\nX,X\n\n\n", "..\n.T\n..\nXX\n");
    assert_tiles("\n.,T\n,,\nX,X\n\n", ".T\nXX\n");
    assert_tiles("\nTitle\n\n,T\nX,X\n", "..\n.T\nXX\n");
    assert_tiles("Try this:\n\n```csv\n,T\nX,X\n```\n", ".T\nXX\n");
}

TEST(numbers_are_another_editors_tile_ids)
{
    assert_tiles("[tiles]\n-1,0,7\n", ".XX\n");
    assert_tiles("[tiles]\n0,1,7\n", ".XX\n");
    assert_tiles("[tiles]\n-1,-2147483648,4294967295\n", ".X.\n");
    assert_tiles("17,2147483665,-1073741807,0,-1\n[legend]\n17.0,thorns\n0,air\n-1,T\n", "^^^.T\n");
}

TEST(the_legend_wins_over_built_in_codes)
{
    assert_tiles("X,T,苔\n[legend]\ncode,name\nx,plank\nT,X\n苔,thorns\n", "TX^\n");
}

TEST(a_bare_list_plays_on_a_flat_stage_as_wide_as_it_needs)
{
    StageFile file = read_stage("1,10,8,-1\n0,3,5,-1\ncoin,10,7,1\n");
    assert_true(file.stage.columns == 134 && file.stage.rows == 10);
    assert_int_equal(stage_tile(&file.stage, (Cell){133, 9}), TILE_SOLID);
    assert_int_equal(stage_tile(&file.stage, (Cell){133, 8}), TILE_AIR);
    assert_placed(&file.stage, 0, KIND_PLAYER, (Cell){3, 5}, NO_PARENT);
    assert_placed(&file.stage, 2, KIND_COIN, (Cell){10, 7}, 1);
    stage_file_free(&file);
    file = read_stage("0,3,5\nwalker,200,8\nplatform,5,5,,to_x=300,id=far\n");
    assert_int_equal(file.stage.columns, 301);
    stage_file_free(&file);
}

TEST(with_no_player_the_hero_starts_where_it_can_stand)
{
    StageFile file = read_stage(".,.,.\n.,.,.\n.,X,X\n");
    assert_placed(&file.stage, 0, KIND_PLAYER, (Cell){1, 1}, NO_PARENT);
    stage_file_free(&file);
}

static bool load_with_image(TempFolder *folder, const char *rest, StageFile *file)
{
    char *text = string_format(GROUND "[layer],image,%s", rest);
    Problems problems = {0};
    bool loaded = stage_file_load(file, temp_write(folder, "stages/a.csv", text),
                                  temp_path(folder, "assets"), &problems);
    problems_free(&problems);
    free(text);
    return loaded;
}

TEST(an_image_is_a_picture_or_with_a_grid_a_tileset)
{
    TempFolder folder = temp_folder_make();
    const char *own = temp_write(&folder, "stages/art/own.png", "");
    const char *themed = temp_write(&folder, "assets/themes/forest/sky.png", "");
    StageFile file;
    assert_true(load_with_image(&folder, "sky.png,parallax_y=0,repeat,parallax,2\n", &file));
    const StageLayer *layer = &file.layers[0];
    assert_true(layer->type == LAYER_PICTURE && layer->repeat_x);
    assert_true(layer->parallax_x == 2 && layer->parallax_y == 0);
    assert_string_equal(layer->image, themed);
    stage_file_free(&file);

    assert_true(load_with_image(&folder, "art\\own.png,tile_size,16\n0,-1,-2147483645\n", &file));
    assert_true(layer->type == LAYER_TILESET && layer->tile_height == 16);
    assert_string_equal(layer->image, own);
    assert_int_equal(stage_layer_cell(layer, 0, 0), 0);
    assert_int_equal(stage_layer_cell(layer, 1, 0), LAYER_EMPTY);
    assert_int_equal(stage_layer_cell(layer, 2, 0), LAYER_FLIP_X | 3);
    stage_file_free(&file);
    temp_folder_remove(&folder);
}

TEST(an_image_cannot_come_from_outside_the_stages_folder)
{
    TempFolder folder = temp_folder_make();
    const char *outside = temp_write(&folder, "outside.png", "");
    StageFile file;
    assert_false(load_with_image(&folder, "../outside.png", &file));
    assert_false(load_with_image(&folder, outside, &file));
    assert_int_equal(symlink(outside, temp_path(&folder, "stages/link.png")), 0);
    assert_false(load_with_image(&folder, "link.png", &file));
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_format_1_keeps_its_meaning),
        cmocka_unit_test(a_bare_grid_takes_the_defaults),
        cmocka_unit_test(every_kind_that_can_be_placed_is_read_by_name_and_by_code),
        cmocka_unit_test(short_rows_end_in_air_and_padding_adds_no_column),
        cmocka_unit_test(empty_rows_are_air_only_where_air_is_written_as_nothing),
        cmocka_unit_test(numbers_are_another_editors_tile_ids),
        cmocka_unit_test(the_legend_wins_over_built_in_codes),
        cmocka_unit_test(a_bare_list_plays_on_a_flat_stage_as_wide_as_it_needs),
        cmocka_unit_test(with_no_player_the_hero_starts_where_it_can_stand),
        cmocka_unit_test(an_image_is_a_picture_or_with_a_grid_a_tileset),
        cmocka_unit_test(an_image_cannot_come_from_outside_the_stages_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
