#include "text_input.h"

#include "window_units.h"

#include <kodama/csv/utf8.h>

#include <string.h>

void text_input_switch(TextInput *input, bool on)
{
    if (on == input->is_on) {
        return;
    }
    *input = (TextInput){.is_on = on};
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void text_input_place(TextInput *input, Rect pixels)
{
    SDL_Window *window = SDL_GetKeyboardFocus();
    Point corner = window_units_of_pixels(window, (Point){pixels.x, pixels.y});
    Point size = window_units_of_pixels(window, (Point){pixels.width, pixels.height});
    Rect area = {corner.x, corner.y, size.x, size.y};
    /* Each call may be a message to another process, so it is not made on every frame. */
    if (input->is_on && memcmp(&area, &input->area, sizeof area) != 0) {
        input->area = area;
        SDL_SetTextInputRect(&(SDL_Rect){area.x, area.y, area.width, area.height});
    }
}

/* SDL counts the caret in letters, and gives -1 if the input method shows none. */
static void set_composition(TextInput *input, const char *text, int caret_letters)
{
    Composition *composition = &input->composition;
    SDL_utf8strlcpy(composition->text, input->is_on ? text : "", sizeof composition->text);
    const char *caret = composition->text;
    for (int letter = 0; *caret && letter != caret_letters; letter++) {
        utf8_next(&caret);
    }
    composition->caret = (int)(caret - composition->text);
}

bool text_input_take(TextInput *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_TEXTEDITING:
        set_composition(input, event->edit.text, event->edit.start);
        return true;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        set_composition(input, event->editExt.text, event->editExt.start);
        SDL_free(event->editExt.text);
        return true;
#endif
    case SDL_TEXTINPUT:
        input->composition = (Composition){0};
        return false;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input->composition = (Composition){0};
        }
        return false;
    case SDL_KEYDOWN:
        /* Some systems also pass on the Enter, Esc or Backspace that was for the composition. */
        return input->composition.text[0] != '\0';
    default:
        return false;
    }
}
