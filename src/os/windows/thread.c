#include <kodama/os/thread.h>

#include "system.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

static unsigned __stdcall enter(void *argument)
{
    const Thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

Thread *thread_start(void (*run)(void *context), void *context)
{
    Thread *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    *thread = (Thread){.run = run, .context = context};
    thread->handle = (HANDLE)_beginthreadex(NULL, THREAD_STACK_BYTES, enter, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
        free(thread);
    }
}

int32_t thread_core_count(void)
{
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 0 ? (int32_t)count : 1;
}

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE signals[SIGNAL_COUNT];
};

Monitor *monitor_create(void)
{
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        InitializeSRWLock(&monitor->lock);
        for (int i = 0; i < SIGNAL_COUNT; i++) {
            InitializeConditionVariable(&monitor->signals[i]);
        }
    }
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor, Signal signal)
{
    SleepConditionVariableSRW(&monitor->signals[signal], &monitor->lock, INFINITE, 0);
}

void monitor_wake_all(Monitor *monitor, Signal signal)
{
    WakeAllConditionVariable(&monitor->signals[signal]);
}
