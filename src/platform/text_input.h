/* SDL's text input, and the text that an input method is still composing. */
#pragma once

#include <kodama/platform/controls.h>

#include <SDL.h>

/* A zeroed TextInput is off. */
typedef struct {
    bool is_on;
    Composition composition;
    Rect area; /* as last told to SDL */
} TextInput;

void text_input_switch(TextInput *input, bool on);
void text_input_place(TextInput *input, Rect pixels);

/* Returns true if the event belongs to the input method, so that nothing else may act on it. */
bool text_input_take(TextInput *input, const SDL_Event *event);
