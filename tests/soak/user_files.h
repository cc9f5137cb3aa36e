/* The files that a round of the soak finds, all in the harness's folder: a copy of the game's
 * stages, some of the player's own, and saves. */
#pragma once

#include "random_user.h"

#include <app/harness.h>

typedef struct {
    Harness *harness;
    PathList stages; /* the copies and the player's own */
    Replay *routes;
    int route_count, route_capacity;
} UserFiles;

void user_files_open(UserFiles *user_files, Harness *harness);
void user_files_close(UserFiles *user_files);

typedef enum { SAVES_NONE, SAVES_DAMAGED, SAVES_MIDWAY, SAVES_FINISHED } Saves;

/* Puts the stages back as they were, and writes random saves. */
void user_files_reset(UserFiles *user_files, Saves saves, Random *random);

const char *user_files_pick_stage(const UserFiles *user_files, Random *random);

/* The stored replay that clears the stage, or NULL. */
const Replay *user_files_route(const UserFiles *user_files, const Stage *stage);

/* As another program would: one of the player's stages is rewritten, broken or removed. */
void user_files_change_one(UserFiles *user_files, Random *random);
