#include <kodama/os/thread.h>

#include "system.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

struct Thread {
    uv_thread_t id;
};

Thread *thread_start(void (*run)(void *context), void *context)
{
    Thread *thread = memory_alloc(sizeof *thread);
    if (uv_thread_create_ex(&thread->id, &THREAD_OPTIONS, run, context) != 0) {
        memory_exhausted();
    }
    return thread;
}

void thread_join(Thread *thread)
{
    if (thread) {
        uv_thread_join(&thread->id);
        free(thread);
    }
}
