#include <kodama/os/team.h>

#include "system.h"

#include <kodama/os/memory.h>

#include <stdatomic.h>
#include <stdlib.h>

struct Team {
    uv_sem_t called, finished;
    TeamTask *task; /* NULL once the team is closing */
    void *context;
    int32_t count;
    atomic_int next_index, last_member;
    int32_t thread_count;
    uv_thread_t threads[];
};

static void take_tasks(Team *team, int32_t member)
{
    for (int32_t index = team->next_index++; index < team->count; index = team->next_index++) {
        team->task(team->context, member, index);
    }
}

static void serve(void *context)
{
    Team *team = context;
    int32_t member = ++team->last_member;
    for (uv_sem_wait(&team->called); team->task; uv_sem_wait(&team->called)) {
        take_tasks(team, member);
        uv_sem_post(&team->finished);
    }
}

Team *team_create(int32_t members)
{
    Team *team = memory_alloc(sizeof *team + (size_t)members * sizeof *team->threads);
    if (uv_sem_init(&team->called, 0) || uv_sem_init(&team->finished, 0)) {
        memory_exhausted();
    }
    while (team->thread_count < members - 1 &&
           uv_thread_create_ex(&team->threads[team->thread_count], &THREAD_OPTIONS, serve, team) ==
               0) {
        team->thread_count++;
    }
    return team;
}

static void call_threads(Team *team)
{
    for (int32_t i = 0; i < team->thread_count; i++) {
        uv_sem_post(&team->called);
    }
}

void team_run(Team *team, TeamTask *task, void *context, int32_t count)
{
    team->task = task;
    team->context = context;
    team->count = count;
    team->next_index = 0;
    call_threads(team);
    take_tasks(team, 0);
    /* A call that no thread has answered yet is taken back, so that a late one is not waited for.
     */
    int32_t answered = team->thread_count;
    while (uv_sem_trywait(&team->called) == 0) {
        answered--;
    }
    for (; answered > 0; answered--) {
        uv_sem_wait(&team->finished);
    }
}

void team_destroy(Team *team)
{
    if (!team) {
        return;
    }
    team->task = NULL;
    call_threads(team);
    for (int32_t i = 0; i < team->thread_count; i++) {
        uv_thread_join(&team->threads[i]);
    }
    uv_sem_destroy(&team->called);
    uv_sem_destroy(&team->finished);
    free(team);
}

int32_t team_core_count(void)
{
    return (int32_t)uv_available_parallelism();
}
