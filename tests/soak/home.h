/* The files that a sitting of the soak finds, all in the rig's folder: a copy of the game's stages,
 * some of the player's own, and saves. */
#pragma once

#include "hands.h"

#include <app/rig.h>

typedef struct {
    Rig *rig;
    PathList stages; /* the copies and the player's own */
    Replay *routes;
    int route_count, route_capacity;
} Home;

void home_open(Home *home, Rig *rig);
void home_close(Home *home);

typedef enum { SAVES_NONE, SAVES_DAMAGED, SAVES_MIDWAY, SAVES_FINISHED } Saves;

/* Puts the stages back as they were, and deals new saves. */
void home_tidy(Home *home, Saves saves, Dice *dice);

const char *home_pick_stage(const Home *home, Dice *dice);

/* The stored replay that clears the stage, or NULL. */
const Replay *home_route(const Home *home, const Stage *stage);

/* As another program would: one of the player's stages is rewritten, broken or removed. */
void home_meddle(Home *home, Dice *dice);
