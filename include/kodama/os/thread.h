/* Threads: one that runs a function to its end, and a team that shares out numbered jobs. */
#pragma once

#include <stdint.h>

typedef struct Thread Thread;

Thread *thread_start(void (*run)(void *context), void *context);
void thread_join(Thread *thread); /* waits for it, and frees it */

int32_t thread_core_count(void);

/* The thread that calls team_run is member 0, so a team of one starts no thread. */
typedef struct Team Team;

typedef void TeamJob(void *context, int32_t member, int32_t index);

/* It has fewer members if the system refuses some threads. */
Team *team_create(int32_t members);
void team_destroy(Team *team);

/* Calls the job once for each index below `count`, on any members, and returns when all are done.
 */
void team_run(Team *team, TeamJob *job, void *context, int32_t count);
