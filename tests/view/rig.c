#include "rig.h"

#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

void rig_init(Rig *rig, int columns, int rows)
{
    *rig = (Rig){.columns = columns, .rows = rows};
    memset(rig->codes, '.', sizeof rig->codes);
    rig_fill(rig, 'X', (Cell){0, rows - 1}, (Cell){columns - 1, rows - 1});
}

void rig_put(Rig *rig, char code, int x, int y)
{
    assert_in_range(x, 0, rig->columns - 1);
    assert_in_range(y, 0, rig->rows - 1);
    rig->codes[y][x] = code;
}

void rig_fill(Rig *rig, char code, Cell from, Cell to)
{
    for (int y = from.y; y <= to.y; y++) {
        for (int x = from.x; x <= to.x; x++) {
            rig_put(rig, code, x, y);
        }
    }
}

void rig_start(Rig *rig, const char *sections)
{
    char grid[sizeof rig->codes * 2 + 1] = {0};
    char *end = grid;
    for (int y = 0; y < rig->rows; y++) {
        for (int x = 0; x < rig->columns; x++) {
            *end++ = rig->codes[y][x];
            *end++ = x + 1 < rig->columns ? ',' : '\n';
        }
    }
    Problems problems = {0};
    char *text = string_format("%s%s", grid, sections);
    assert_non_null(text);
    bool loaded = stage_file_parse(&rig->file, "rig.csv", text, strlen(text), NULL, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    free(text);
    assert_true(loaded);
    rig->game = game_create(&rig->file.stage, (Start){0});
    assert_non_null(rig->game);
}

void rig_free(Rig *rig)
{
    game_destroy(rig->game);
    stage_file_free(&rig->file);
}
