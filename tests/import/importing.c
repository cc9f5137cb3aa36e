#include "importing.h"

#include <kodama/import/import.h>

#include <stdlib.h>

Trial trial_start(void)
{
    Trial trial = {.folder = temp_folder_make()};
    temp_write(&trial.folder, "t.png", PNG);
    return trial;
}

static void forget_result(Trial *trial)
{
    stage_file_free(&trial->file);
    free(trial->text.data);
    free(trial->problems);
    trial->text = (Bytes){0};
}

void trial_end(Trial *trial)
{
    forget_result(trial);
    temp_folder_remove(&trial->folder);
}

bool trial_import(Trial *trial, const char *const *paths)
{
    int count = 0;
    while (paths[count]) {
        count++;
    }
    forget_result(trial);
    const char *stage = temp_path(&trial->folder, "stage.csv");
    Problems problems = {0};
    Import import;
    bool saved = import_read(&import, paths, count, stage, ASSETS, &problems) &&
                 import_save(&import, false, &problems);
    import_free(&import);
    trial->problems = take_problems(&problems);
    if (saved) {
        assert_true(stage_file_load(&trial->file, stage, ASSETS, &problems));
        assert_int_equal(file_read(stage, INT32_MAX, &trial->text), 0);
        problems_free(&problems);
    }
    return saved;
}

void trial_import_map(Trial *trial, const char *map)
{
    if (!trial_import(trial, WORDS(temp_write(&trial->folder, "map.tmx", map)))) {
        fail_msg("%s", trial->problems);
    }
}

void assert_map_refused(const char *map, const char *expected)
{
    Trial trial = trial_start();
    assert_false(trial_import(&trial, WORDS(temp_write(&trial.folder, "map.tmx", map))));
    assert_contains(trial.problems, expected);
    assert_false(file_exists(temp_path(&trial.folder, "stage.csv")));
    trial_end(&trial);
}

void assert_tiles(const Trial *trial, const char *expected)
{
    const Stage *stage = &trial->file.stage;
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

const Placement *placed_at(const Trial *trial, Kind kind, int x, int y)
{
    const Stage *stage = &trial->file.stage;
    for (int i = 0; i < stage->placement_count; i++) {
        const Placement *placement = &stage->placements[i];
        if (placement->kind == kind && placement->cell.x == x && placement->cell.y == y) {
            return placement;
        }
    }
    fail_msg("no %s at %d, %d in\n%s", kind_name(kind), x, y, trial->text.data);
    return stage->placements;
}
