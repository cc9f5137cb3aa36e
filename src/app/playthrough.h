/* A stage that the player is in, kept in step with its file. */
#pragma once

#include "live_stage.h"
#include "watch.h"

#include <kodama/app/cues.h>

typedef struct {
    Art *art;
    LiveStage live; /* the last version of the file that had no errors */
    Watch watch;
    Problems errors; /* of the file as last saved */
    int32_t ticks;   /* played so far, through deaths and reloads */
    /* Where the hero was before a reload that had no room for it there. That version may have been
     * only half written, so for a while the next one is offered the same place. */
    Vec lost_place;
    int lost_place_ticks;
} Playthrough;

/* After false there is nothing to close. */
bool playthrough_open(Playthrough *playthrough, Art *art, const char *path, Problems *problems);
void playthrough_close(Playthrough *playthrough);

void playthrough_step(Playthrough *playthrough, Buttons held, Cues *cues);

/* Once a tick, paused or not. True if a new version of the stage is now in play. The new version's
 * problems go to `log`. */
bool playthrough_follow_file(Playthrough *playthrough, FILE *log);

PlayState playthrough_state(const Playthrough *playthrough);
