#include "route.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

Route route_head(const Route *route, int32_t ticks)
{
    Route head = {0};
    route_append(&head, route->held, ticks);
    return head;
}

void route_append(Route *route, const Buttons *held, int32_t ticks)
{
    if (ticks > 0) {
        route->held =
            memory_resize(route->held, (size_t)route->ticks + (size_t)ticks, sizeof *held);
        memcpy(route->held + route->ticks, held, (size_t)ticks * sizeof *held);
        route->ticks += ticks;
    }
}

void route_free(Route *route)
{
    free(route->held);
    *route = (Route){0};
}
