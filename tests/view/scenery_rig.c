#include "scenery_rig.h"

#include "support/unit.h"

#include <kodama/os/memory.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>
#include <string.h>

const char *const THEMES[3] = {"forest", "caves", "summit"};

Rig *rig_open_at(const char *stage_path, const char *stage_text, const char *assets)
{
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    if (!stage_file_parse(&rig->file, stage_path, stage_text, strlen(stage_text), GAME_ASSETS,
                          &rig->problems)) {
        problems_print(&rig->problems, stderr);
        fail();
    }
    problems_free(&rig->problems);
    rig->world = calloc(1, sizeof *rig->world);
    world_init(rig->world, &rig->file.stage, (Start){0});
    rig->images = images_create(image_file_decode);
    rig->renderer = renderer_create(NULL, false, &rig->problems);
    assert_non_null(rig->renderer);
    rig->scenery = scenery_create(rig->images, assets, &rig->file, &rig->problems);
    return rig;
}

Rig *rig_open(const char *stage_text)
{
    return rig_open_at("stage.csv", stage_text, GAME_ASSETS);
}

Rig *rig_open_in(const char *theme, const char *sections)
{
    char *text = string_format("[stage]\ntheme,%s\n%s", theme, sections);
    Rig *rig = rig_open(text);
    free(text);
    problems_print(&rig->problems, stderr);
    assert_int_equal(rig->problems.count, 0);
    return rig;
}

void rig_reload(Rig *rig)
{
    scenery_destroy(rig->scenery);
    rig->scenery = scenery_create(rig->images, GAME_ASSETS, &rig->file, &rig->problems);
    assert_non_null(rig->scenery);
}

void rig_close(Rig *rig)
{
    free(rig->frame.pixels);
    draw_list_free(&rig->list);
    renderer_destroy(rig->renderer);
    scenery_destroy(rig->scenery);
    images_destroy(rig->images);
    free(rig->world);
    stage_file_free(&rig->file);
    problems_free(&rig->problems);
    free(rig);
}

void rig_draw(Rig *rig, int camera_x, int camera_y)
{
    assert_non_null(rig->scenery);
    draw_list_clear(&rig->list);
    scenery_draw(rig->scenery, rig->world, (Point){camera_x, camera_y}, &rig->list);
}

void rig_render(Rig *rig, int camera_x, int camera_y)
{
    rig_draw(rig, camera_x, camera_y);
    renderer_draw(rig->renderer, rig->images, &rig->list);
    free(rig->frame.pixels);
    rig->frame = renderer_read(rig->renderer);
}

uint32_t rig_pixel(const Rig *rig, int x, int y)
{
    Color color = rig->frame.pixels[y * TARGET_WIDTH + x];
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
