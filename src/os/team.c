#include <kodama/os/thread.h>

#include "system.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    Team *team;
    Thread *thread;
    int32_t number;
} Member;

struct Team {
    Monitor *monitor;
    TeamJob *job;
    void *context;
    int32_t count;
    atomic_int next; /* the first index that nobody has taken */
    int32_t busy;    /* members that have joined the work and not yet left it */
    bool closing;
    int32_t member_count;
    Member members[];
};

static void take_jobs(Team *team, int32_t member)
{
    for (int32_t index = team->next++; index < team->count; index = team->next++) {
        team->job(team->context, member, index);
    }
}

/* A member that wakes too late to help is not waited for. */
static void serve(void *context)
{
    const Member *member = context;
    Team *team = member->team;
    monitor_enter(team->monitor);
    while (!team->closing) {
        if (team->next >= team->count) {
            monitor_wait(team->monitor, SIGNAL_POSTED);
            continue;
        }
        team->busy++;
        monitor_leave(team->monitor);
        take_jobs(team, member->number);
        monitor_enter(team->monitor);
        team->busy--;
        monitor_wake_all(team->monitor, SIGNAL_FINISHED);
    }
    monitor_leave(team->monitor);
}

Team *team_create(int32_t members)
{
    Team *team = calloc(1, sizeof *team + (size_t)members * sizeof(Member));
    Monitor *monitor = team ? monitor_create() : NULL;
    if (!monitor) {
        free(team);
        return NULL;
    }
    team->monitor = monitor;
    team->member_count = members;
    for (int32_t i = 1; i < members; i++) {
        team->members[i] = (Member){.team = team, .number = i};
        team->members[i].thread = thread_start(serve, &team->members[i]);
    }
    return team;
}

void team_destroy(Team *team)
{
    if (!team) {
        return;
    }
    monitor_enter(team->monitor);
    team->closing = true;
    monitor_wake_all(team->monitor, SIGNAL_POSTED);
    monitor_leave(team->monitor);
    for (int32_t i = 1; i < team->member_count; i++) {
        thread_join(team->members[i].thread);
    }
    monitor_destroy(team->monitor);
    free(team);
}

void team_run(Team *team, TeamJob *job, void *context, int32_t count)
{
    monitor_enter(team->monitor);
    team->job = job;
    team->context = context;
    team->count = count;
    team->next = 0;
    monitor_wake_all(team->monitor, SIGNAL_POSTED);
    monitor_leave(team->monitor);

    take_jobs(team, 0);

    monitor_enter(team->monitor);
    while (team->busy > 0) {
        monitor_wait(team->monitor, SIGNAL_FINISHED);
    }
    monitor_leave(team->monitor);
}
