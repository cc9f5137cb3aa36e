#include "gui_queue.h"

#include "window_units.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/memory.h>

enum { MOST_PASTED = 1024 };

static const struct {
    SDL_Keycode code;
    int key;
} NAMED_KEYS[] = {
    {SDLK_RETURN, GUI_ENTER},   {SDLK_KP_ENTER, GUI_ENTER},     {SDLK_ESCAPE, GUI_ESCAPE},
    {SDLK_TAB, GUI_TAB},        {SDLK_DELETE, GUI_DELETE},      {SDLK_BACKSPACE, GUI_BACKSPACE},
    {SDLK_LEFT, GUI_LEFT},      {SDLK_RIGHT, GUI_RIGHT},        {SDLK_UP, GUI_UP},
    {SDLK_DOWN, GUI_DOWN},      {SDLK_HOME, GUI_HOME},          {SDLK_END, GUI_END},
    {SDLK_PAGEUP, GUI_PAGE_UP}, {SDLK_PAGEDOWN, GUI_PAGE_DOWN}, {SDLK_F1, GUI_F1},
    {SDLK_KP_PLUS, '+'},        {SDLK_KP_MINUS, '-'},           {SDLK_KP_0, '0'},
};

static void add(GuiQueue *queue, GuiEvent event)
{
    event.with = queue->with;
    event.at = queue->mouse;
    queue->events = array_reserve(queue->events, &queue->capacity, queue->count + 1, sizeof event);
    queue->events[queue->count++] = event;
}

/* On a layout with no Latin letters, a key goes by its place. */
static int key_of(SDL_Keysym key)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == key.sym) {
            return NAMED_KEYS[i].key;
        }
    }
    if (key.sym >= ' ' && key.sym <= '~') {
        return key.sym;
    }
    bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_letter ? 'a' + (int)key.scancode - SDL_SCANCODE_A : 0;
}

static void add_text(GuiQueue *queue, const char *text)
{
    for (int count = 0; text && *text && count < MOST_PASTED; count++) {
        add(queue, (GuiEvent){.type = GUI_TEXT, .letter = utf8_next(&text)});
    }
}

static void take_key(GuiQueue *queue, const SDL_KeyboardEvent *event, bool typing)
{
    Uint16 mod = event->keysym.mod;
    queue->with = (mod & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : 0) |
                  (mod & KMOD_SHIFT ? WITH_SHIFT : 0) | (mod & KMOD_LALT ? WITH_ALT : 0);
    int key = key_of(event->keysym);
    bool down = event->state == SDL_PRESSED;
    if (down && typing && key == 'v' && queue->with == WITH_CTRL) {
        char *pasted = SDL_GetClipboardText();
        add_text(queue, pasted);
        SDL_free(pasted);
    } else if (key) {
        add(queue, (GuiEvent){down ? GUI_KEY : GUI_KEY_UP, .key = key, .repeated = event->repeat});
    }
}

static void place_mouse(GuiQueue *queue, Uint32 window_id, int x, int y)
{
    queue->mouse = window_pixels_of_units(SDL_GetWindowFromID(window_id), (Point){x, y});
}

void gui_queue_take(GuiQueue *queue, const SDL_Event *event, bool typing)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(queue, &event->key, typing);
        break;
    case SDL_TEXTINPUT:
        add_text(queue, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        place_mouse(queue, event->motion.windowID, event->motion.x, event->motion.y);
        add(queue, (GuiEvent){.type = GUI_MOVE});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        place_mouse(queue, event->button.windowID, event->button.x, event->button.y);
        if (event->button.button <= SDL_BUTTON_RIGHT) {
            add(queue, (GuiEvent){event->type == SDL_MOUSEBUTTONDOWN ? GUI_PRESS : GUI_RELEASE,
                                  .button = (MouseButton)(event->button.button - SDL_BUTTON_LEFT)});
        }
        break;
    case SDL_WINDOWEVENT:
        /* Otherwise the mouse would seem to hover over whatever is at the window's edge. */
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL)) {
            queue->mouse = (Point){-1, -1};
            add(queue, (GuiEvent){.type = GUI_MOVE});
        }
        break;
    case SDL_MOUSEWHEEL:
        add(queue, (GuiEvent){GUI_WHEEL, .wheel = {event->wheel.x, event->wheel.y}});
        break;
    default:
        break;
    }
}
