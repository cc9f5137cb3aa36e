#include <kodama/os/thread.h>

#include "system.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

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
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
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

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t signals[SIGNAL_COUNT];
};

Monitor *monitor_create(void)
{
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        pthread_mutex_init(&monitor->lock, NULL);
        for (int i = 0; i < SIGNAL_COUNT; i++) {
            pthread_cond_init(&monitor->signals[i], NULL);
        }
    }
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        pthread_cond_destroy(&monitor->signals[i]);
    }
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void monitor_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(Monitor *monitor, Signal signal)
{
    pthread_cond_wait(&monitor->signals[signal], &monitor->lock);
}

void monitor_wake_all(Monitor *monitor, Signal signal)
{
    pthread_cond_broadcast(&monitor->signals[signal]);
}
