/* Turns SDL's events into GuiEvents. */
#pragma once

#include <kodama/platform/gui_event.h>

#include <SDL.h>

/* A zeroed GuiQueue is empty. */
typedef struct {
    GuiEvent *events;
    int count, capacity;
    Point mouse;
    int with;
    bool typing;
} GuiQueue;

void gui_queue_take(GuiQueue *queue, const SDL_Event *event);
void gui_queue_set_typing(GuiQueue *queue, bool typing);
