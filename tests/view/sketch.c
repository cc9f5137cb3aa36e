#include "sketch.h"

#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

void sketch_init(Sketch *sketch, int columns, int rows)
{
    *sketch = (Sketch){.columns = columns, .rows = rows};
    memset(sketch->codes, '.', sizeof sketch->codes);
    sketch_fill(sketch, 'X', (Cell){0, rows - 1}, (Cell){columns - 1, rows - 1});
}

void sketch_put(Sketch *sketch, char code, int x, int y)
{
    assert_between(x, 0, sketch->columns - 1);
    assert_between(y, 0, sketch->rows - 1);
    sketch->codes[y][x] = code;
}

void sketch_fill(Sketch *sketch, char code, Cell from, Cell to)
{
    for (int y = from.y; y <= to.y; y++) {
        for (int x = from.x; x <= to.x; x++) {
            sketch_put(sketch, code, x, y);
        }
    }
}

void sketch_start(Sketch *sketch, const char *sections)
{
    char grid[sizeof sketch->codes * 2 + 1] = {0};
    char *end = grid;
    for (int y = 0; y < sketch->rows; y++) {
        for (int x = 0; x < sketch->columns; x++) {
            *end++ = sketch->codes[y][x];
            *end++ = x + 1 < sketch->columns ? ',' : '\n';
        }
    }
    Problems problems = {0};
    char *text = string_format("%s%s", grid, sections);
    assert_non_null(text);
    bool loaded =
        stage_file_parse(&sketch->file, "sketch.csv", text, strlen(text), NULL, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    free(text);
    assert_true(loaded);
    sketch->game = game_create(&sketch->file.stage, (Start){0});
    assert_non_null(sketch->game);
}

void sketch_free(Sketch *sketch)
{
    game_destroy(sketch->game);
    stage_file_free(&sketch->file);
}
