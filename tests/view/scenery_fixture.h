/* A stage's scenery with the game's own renderer, for tests that look at sprites or pixels. */
#pragma once

#include <kodama/platform/renderer.h>
#include <kodama/view/scenery.h>

#define GAME_ASSETS PROJECT_DIR "/assets"

extern const char *const THEMES[THEME_COUNT];

typedef struct {
    StageFile file;
    World *world;
    Images *images;
    Scenery *scenery; /* NULL if it did not load */
    Renderer *renderer;
    DrawList list;
    Image frame;
    Problems problems;
} SceneryFixture;

/* The path locates the stage's images; `assets` is where the scenery looks for its theme. */
SceneryFixture *fixture_open_at(const char *stage_path, const char *stage_text, const char *assets);
SceneryFixture *fixture_open(const char *stage_text);
SceneryFixture *fixture_open_in(const char *theme,
                                const char *sections); /* which must load with no problem */
void fixture_close(SceneryFixture *fixture);

/* The scenery keeps its own copy of the tiles, so call this after changing them. */
void fixture_reload(SceneryFixture *fixture);

/* Each fills `list`; the second also fills `frame`. */
void fixture_draw(SceneryFixture *fixture, int camera_x, int camera_y);
void fixture_render(SceneryFixture *fixture, int camera_x, int camera_y);

/* As 0xRRGGBB. */
uint32_t fixture_pixel(const SceneryFixture *fixture, int x, int y);

/* A stage's text, from malloc: `before`, a grid of air over one solid row, and `after`. */
char *flat_stage_text(const char *before, int columns, int rows, const char *after);
