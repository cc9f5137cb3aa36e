/* A stage file with a game running on it, and the picture of that game. */
#pragma once

#include <kodama/view/view.h>

typedef struct {
    StageFile *file; /* on the heap, since the game and the view point into it */
    Game *game;
    View *view;
    char *pack_folder; /* NULL for a generated stage */
} LiveStage;

/* After false there is nothing to close. */
bool live_stage_open(LiveStage *live, Art *art, const char *path, Problems *problems);
/* The same from text in memory. The path names it in problems, and leads to its images. */
bool live_stage_open_text(LiveStage *live, Art *art, const char *path, Bytes text,
                          Problems *problems);
/* The same for one of the assets that lie behind a menu. */
bool live_stage_open_backdrop(LiveStage *live, Art *art, const char *name, Problems *problems);
/* The same for a `live->file` that the caller has read, or failed to. */
bool live_stage_start(LiveStage *live, Art *art, bool is_read, Problems *problems);
void live_stage_close(LiveStage *live);

void live_stage_restart(LiveStage *live, Start start);
void live_stage_step(LiveStage *live, Buttons held);
