/* Turns SDL's events into DeskEvents. */
#pragma once

#include <kodama/platform/desk.h>

#include <SDL.h>

/* A zeroed DeskQueue is empty. */
typedef struct {
    DeskEvent *events;
    int count, capacity;
    Point mouse;
    int with;
    bool typing;
} DeskQueue;

void desk_queue_take(DeskQueue *queue, const SDL_Event *event);
void desk_queue_set_typing(DeskQueue *queue, bool typing);
