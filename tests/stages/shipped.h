/* The stages that ship with the game, and the stored route of each: stages/NAME.csv is cleared
 * by the replay tests/replays/NAME.csv, which `./run routes` remakes. A stage with a secret exit
 * also has NAME.secret.csv, which leaves by that.
 *
 * A test finds a stage here by what is in it, and not by its name, so that stages can come and go.
 * Any problem in a file, even a warning, fails the test. */
#pragma once

#include <kodama/stage/stage_file.h>
#include <kodama/store/replay_file.h>

#define STAGES PROJECT_DIR "/stages"
#define REPLAYS PROJECT_DIR "/tests/replays"

typedef struct {
    char *name; /* its path under stages/ without the ending, such as "examples/walker" */
    StageFile file;
} Shipped;

/* The names of the .csv files in the folder and in those under it, as in Shipped. */
PathList shipped_names(const char *folder);

Shipped shipped_open(const char *name);
void shipped_close(Shipped *shipped);

bool shipped_has_exit(const Shipped *shipped, Exit exit);

char *shipped_route_path(const char *name, Exit exit); /* from malloc */
Input shipped_route_to(const char *name, Exit exit);
Input shipped_route(const char *name); /* to the main exit */

/* How the replay fails to be a full and true record of clearing the stage, in a text from malloc
 * that goes on from "it". NULL if it is one. */
char *shipped_replay_fault(const Replay *replay, const Stage *stage);

/* Calls `visit` with each stage that `filter` accepts, or with all if it is NULL. Fails the test
 * if there is none. */
void shipped_for_each(bool (*filter)(const Shipped *shipped),
                      void (*visit)(const Shipped *shipped, void *context), void *context);

/* Whether it is named W-N, with a world's digit and any number or letter. It need not be on the
 * map. */
bool shipped_is_campaign(const Shipped *shipped);
bool shipped_is_example(const Shipped *shipped);
bool shipped_has_boss(const Shipped *shipped);

/* The first stage that `filter` accepts. Fails the test if there is none. */
Shipped shipped_find(bool (*filter)(const Shipped *shipped));

/* The kind of the stage's first boss, or KIND_NONE. */
Kind stage_boss_kind(const Stage *stage);
