/* A stage's scenery with the game's own renderer, for tests that look at sprites or pixels. */
#pragma once

#include <kodama/platform/renderer.h>
#include <kodama/view/scenery.h>

#define GAME_ASSETS PROJECT_DIR "/assets"

extern const char *const THEMES[3];

typedef struct {
    StageFile file;
    World *world;
    Images *images;
    Scenery *scenery; /* NULL if it did not load */
    Renderer *renderer;
    DrawList list;
    Image frame;
    Problems problems;
} Rig;

/* The path locates the stage's images; `assets` is where the scenery looks for its theme. */
Rig *rig_open_at(const char *stage_path, const char *stage_text, const char *assets);
Rig *rig_open(const char *stage_text);
Rig *rig_open_in(const char *theme, const char *sections); /* which must load with no problem */
void rig_close(Rig *rig);

/* The scenery keeps its own copy of the tiles, so call this after changing them. */
void rig_reload(Rig *rig);

/* Each fills `list`; the second also fills `frame`. */
void rig_draw(Rig *rig, int camera_x, int camera_y);
void rig_render(Rig *rig, int camera_x, int camera_y);

/* As 0xRRGGBB. */
uint32_t rig_pixel(const Rig *rig, int x, int y);

/* A stage's text, from malloc: `before`, a grid of air over one solid row, and `after`. */
char *flat_stage_text(const char *before, int columns, int rows, const char *after);
