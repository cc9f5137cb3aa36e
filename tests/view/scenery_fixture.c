#include "scenery_fixture.h"

#include "support/unit.h"

#include <kodama/os/memory.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>
#include <string.h>

const char *const THEMES[THEME_COUNT] = {THEME_NAMES};

SceneryFixture *fixture_open_at(const char *stage_path, const char *stage_text, const char *assets)
{
    SceneryFixture *fixture = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    if (!stage_file_parse(&fixture->file, stage_path, stage_text, strlen(stage_text), GAME_ASSETS,
                          &fixture->problems)) {
        problems_print(&fixture->problems, stderr);
        fail();
    }
    problems_free(&fixture->problems);
    fixture->world = calloc(1, sizeof *fixture->world);
    world_init(fixture->world, &fixture->file.stage, (Start){0});
    fixture->images = images_create(image_file_decode);
    fixture->renderer = renderer_create(NULL, false, &fixture->problems);
    assert_non_null(fixture->renderer);
    fixture->scenery = scenery_create(fixture->images, assets, &fixture->file, &fixture->problems);
    return fixture;
}

SceneryFixture *fixture_open(const char *stage_text)
{
    return fixture_open_at("stage.csv", stage_text, GAME_ASSETS);
}

SceneryFixture *fixture_open_in(const char *theme, const char *sections)
{
    char *text = string_format("[stage]\ntheme,%s\n%s", theme, sections);
    SceneryFixture *fixture = fixture_open(text);
    free(text);
    problems_print(&fixture->problems, stderr);
    assert_int_equal(fixture->problems.count, 0);
    return fixture;
}

void fixture_reload(SceneryFixture *fixture)
{
    scenery_destroy(fixture->scenery);
    fixture->scenery =
        scenery_create(fixture->images, GAME_ASSETS, &fixture->file, &fixture->problems);
    assert_non_null(fixture->scenery);
}

void fixture_close(SceneryFixture *fixture)
{
    free(fixture->frame.pixels);
    draw_list_free(&fixture->list);
    renderer_destroy(fixture->renderer);
    scenery_destroy(fixture->scenery);
    images_destroy(fixture->images);
    free(fixture->world);
    stage_file_free(&fixture->file);
    problems_free(&fixture->problems);
    free(fixture);
}

void fixture_draw(SceneryFixture *fixture, int camera_x, int camera_y)
{
    assert_non_null(fixture->scenery);
    draw_list_clear(&fixture->list);
    scenery_draw(fixture->scenery, fixture->world, (Point){camera_x, camera_y}, &fixture->list);
}

void fixture_render(SceneryFixture *fixture, int camera_x, int camera_y)
{
    fixture_draw(fixture, camera_x, camera_y);
    renderer_draw(fixture->renderer, fixture->images, &fixture->list);
    free(fixture->frame.pixels);
    fixture->frame = renderer_read(fixture->renderer);
}

uint32_t fixture_pixel(const SceneryFixture *fixture, int x, int y)
{
    Color color = fixture->frame.pixels[y * TARGET_WIDTH + x];
    return (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

char *flat_stage_text(const char *before, int columns, int rows, const char *after)
{
    char *grid = calloc((size_t)columns * (size_t)rows + 1, 2);
    assert_non_null(grid);
    char *end = grid;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            *end++ = y == rows - 1 ? 'X' : '.';
            *end++ = x == columns - 1 ? '\n' : ',';
        }
    }
    char *text = string_format("%s[tiles]\n%s%s", before, grid, after);
    free(grid);
    return text;
}
