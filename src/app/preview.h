/* The start of a stage, as a backdrop: its scenery moves, but its rules do not run. A zeroed
 * Preview shows nothing. */
#pragma once

#include <kodama/view/live_stage.h>

#include <kodama/os/file.h>

typedef struct {
    LiveStage live;   /* the last stage that could be loaded */
    FileStamp wanted; /* the file that is being asked for */
    int wanted_ticks;
    FileStamp tried; /* the file that was read last */
    bool loaded;     /* and whether it is the one in `live` */
    int dimness;     /* in ticks */
} Preview;

/* Turns to this file once it has been asked for a moment, so that running down a list loads none.
 * For NULL it dims the last. */
void preview_tick(Preview *preview, Art *art, const char *path);

void preview_draw(const Preview *preview, DrawList *list);
void preview_close(Preview *preview);
