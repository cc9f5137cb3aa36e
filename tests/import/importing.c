#include "importing.h"

#include <kodama/import/import.h>

#include <stdlib.h>

ImportTest import_test_start(void)
{
    ImportTest test = {.folder = temp_folder_make()};
    temp_write(&test.folder, "t.png", PNG);
    return test;
}

static void forget_result(ImportTest *test)
{
    stage_file_free(&test->file);
    free(test->text.data);
    free(test->problems);
    test->text = (Bytes){0};
}

void import_test_end(ImportTest *test)
{
    forget_result(test);
    temp_folder_remove(&test->folder);
}

bool import_files(ImportTest *test, const char *const *paths)
{
    int count = 0;
    while (paths[count]) {
        count++;
    }
    forget_result(test);
    const char *stage = temp_path(&test->folder, "stage.csv");
    Problems problems = {0};
    Import import;
    bool saved = import_read(&import, paths, count, stage, ASSETS, &problems) &&
                 import_save(&import, false, &problems);
    import_free(&import);
    test->problems = take_problems(&problems);
    if (saved) {
        assert_true(stage_file_load(&test->file, stage, ASSETS, &problems));
        assert_int_equal(file_read(stage, INT32_MAX, &test->text), 0);
        problems_free(&problems);
    }
    return saved;
}

void import_map(ImportTest *test, const char *map)
{
    if (!import_files(test, WORDS(temp_write(&test->folder, "map.tmx", map)))) {
        fail_msg("%s", test->problems);
    }
}

void assert_map_refused(const char *map, const char *expected)
{
    ImportTest test = import_test_start();
    assert_false(import_files(&test, WORDS(temp_write(&test.folder, "map.tmx", map))));
    assert_contains(test.problems, expected);
    assert_false(file_exists(temp_path(&test.folder, "stage.csv")));
    import_test_end(&test);
}

void assert_tiles(const ImportTest *test, const char *expected)
{
    const Stage *stage = &test->file.stage;
    char codes[256] = "";
    int length = 0;
    assert_between((stage->columns + 1) * stage->rows, 1, sizeof codes);
    for (Cell cell = {0, 0}; cell.y < stage->rows; cell.y++) {
        for (cell.x = 0; cell.x < stage->columns; cell.x++) {
            codes[length++] = tile_code(stage_tile(stage, cell))[0];
        }
        codes[length++] = cell.y + 1 < stage->rows ? ' ' : '\0';
    }
    assert_string_equal(codes, expected);
}

const Placement *placed_at(const ImportTest *test, Kind kind, int x, int y)
{
    const Stage *stage = &test->file.stage;
    for (int i = 0; i < stage->placement_count; i++) {
        const Placement *placement = &stage->placements[i];
        if (placement->kind == kind && placement->cell.x == x && placement->cell.y == y) {
            return placement;
        }
    }
    fail_msg("no %s at %d, %d in\n%s", kind_name(kind), x, y, test->text.data);
    return stage->placements;
}
