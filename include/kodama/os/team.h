/* A team of threads that share out numbered tasks. The thread that calls team_run is member 0, so
 * a team of one starts no thread. */
#pragma once

#include <stdint.h>

typedef struct Team Team;

typedef void TeamTask(void *context, int32_t member, int32_t index);

/* How many threads of this program the machine can run at once. */
int32_t team_core_count(void);

/* It has fewer members if the system refuses some threads. */
Team *team_create(int32_t members);
void team_destroy(Team *team); /* fine for NULL */

/* Calls the task for each index below `count`, on any members, and returns when all are done. */
void team_run(Team *team, TeamTask *task, void *context, int32_t count);
