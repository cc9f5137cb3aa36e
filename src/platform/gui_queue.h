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
} GuiQueue;

/* While `typing`, Ctrl+V pastes text. */
void gui_queue_take(GuiQueue *queue, const SDL_Event *event, bool typing);
