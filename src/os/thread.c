#include <kodama/os/thread.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* Some systems give a thread far less than the main one has. */
enum { STACK_BYTES = 4 << 20 };

struct Thread {
    pthread_t id;
    void (*run)(void *context);
    void *context;
};

static void *enter(void *argument)
{
    const Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context)
{
    pthread_attr_t attributes;
    Thread *thread = malloc(sizeof *thread);
    if (!thread || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    *thread = (Thread){.run = run, .context = context};
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread->id, &attributes, enter, thread) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void thread_join(Thread *thread)
{
    if (thread) {
        pthread_join(thread->id, NULL);
        free(thread);
    }
}

int32_t thread_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int32_t)count : 1;
}

typedef struct {
    Team *team;
    Thread *thread;
    int32_t number;
} Member;

struct Team {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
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
    pthread_mutex_lock(&team->lock);
    while (!team->closing) {
        if (team->next >= team->count) {
            pthread_cond_wait(&team->posted, &team->lock);
            continue;
        }
        team->busy++;
        pthread_mutex_unlock(&team->lock);
        take_jobs(team, member->number);
        pthread_mutex_lock(&team->lock);
        team->busy--;
        pthread_cond_signal(&team->finished);
    }
    pthread_mutex_unlock(&team->lock);
}

Team *team_create(int32_t members)
{
    Team *team = calloc(1, sizeof *team + (size_t)members * sizeof(Member));
    if (!team) {
        return NULL;
    }
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->posted, NULL);
    pthread_cond_init(&team->finished, NULL);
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
    pthread_mutex_lock(&team->lock);
    team->closing = true;
    pthread_cond_broadcast(&team->posted);
    pthread_mutex_unlock(&team->lock);
    for (int32_t i = 1; i < team->member_count; i++) {
        thread_join(team->members[i].thread);
    }
    pthread_cond_destroy(&team->finished);
    pthread_cond_destroy(&team->posted);
    pthread_mutex_destroy(&team->lock);
    free(team);
}

void team_run(Team *team, TeamJob *job, void *context, int32_t count)
{
    pthread_mutex_lock(&team->lock);
    team->job = job;
    team->context = context;
    team->count = count;
    team->next = 0;
    pthread_cond_broadcast(&team->posted);
    pthread_mutex_unlock(&team->lock);

    take_jobs(team, 0);

    pthread_mutex_lock(&team->lock);
    while (team->busy > 0) {
        pthread_cond_wait(&team->finished, &team->lock);
    }
    pthread_mutex_unlock(&team->lock);
}
