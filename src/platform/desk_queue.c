#include "desk_queue.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/memory.h>

enum { MOST_PASTED = 1024 };

static const struct {
    SDL_Keycode code;
    int key;
} NAMED_KEYS[] = {
    {SDLK_RETURN, DESK_ENTER},   {SDLK_KP_ENTER, DESK_ENTER},
    {SDLK_ESCAPE, DESK_ESCAPE},  {SDLK_TAB, DESK_TAB},
    {SDLK_DELETE, DESK_DELETE},  {SDLK_BACKSPACE, DESK_BACKSPACE},
    {SDLK_LEFT, DESK_LEFT},      {SDLK_RIGHT, DESK_RIGHT},
    {SDLK_UP, DESK_UP},          {SDLK_DOWN, DESK_DOWN},
    {SDLK_HOME, DESK_HOME},      {SDLK_END, DESK_END},
    {SDLK_PAGEUP, DESK_PAGE_UP}, {SDLK_PAGEDOWN, DESK_PAGE_DOWN},
    {SDLK_F1, DESK_F1},          {SDLK_KP_PLUS, '+'},
    {SDLK_KP_MINUS, '-'},        {SDLK_KP_0, '0'},
};

static void add(DeskQueue *queue, DeskEvent event)
{
    DeskEvent *events =
        array_reserve(queue->events, &queue->capacity, queue->count + 1, sizeof *events);
    if (events) {
        event.with = queue->with;
        event.at = queue->mouse;
        queue->events = events;
        events[queue->count++] = event;
    }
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

static void add_text(DeskQueue *queue, const char *text)
{
    for (int count = 0; text && *text && count < MOST_PASTED; count++) {
        add(queue, (DeskEvent){.type = DESK_TEXT, .letter = utf8_next(&text)});
    }
}

static void take_key(DeskQueue *queue, const SDL_KeyboardEvent *event)
{
    Uint16 mod = event->keysym.mod;
    queue->with = (mod & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : 0) |
                  (mod & KMOD_SHIFT ? WITH_SHIFT : 0) | (mod & KMOD_LALT ? WITH_ALT : 0);
    int key = key_of(event->keysym);
    bool down = event->state == SDL_PRESSED;
    if (down && queue->typing && key == 'v' && queue->with == WITH_CTRL) {
        char *pasted = SDL_GetClipboardText();
        add_text(queue, pasted);
        SDL_free(pasted);
    } else if (key) {
        add(queue,
            (DeskEvent){down ? DESK_KEY : DESK_KEY_UP, .key = key, .repeated = event->repeat});
    }
}

/* On a dense screen a window has more pixels than its size says. */
static void place_mouse(DeskQueue *queue, Uint32 window_id, int x, int y)
{
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    SDL_Renderer *renderer = window ? SDL_GetRenderer(window) : NULL;
    Point size = {0, 0};
    Point pixels = {0, 0};
    if (renderer) {
        SDL_GetWindowSize(window, &size.x, &size.y);
        SDL_GetRendererOutputSize(renderer, &pixels.x, &pixels.y);
    }
    bool known = size.x > 0 && size.y > 0 && pixels.x > 0;
    queue->mouse = known ? (Point){x * pixels.x / size.x, y * pixels.y / size.y} : (Point){x, y};
}

void desk_queue_take(DeskQueue *queue, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(queue, &event->key);
        break;
    case SDL_TEXTINPUT:
        add_text(queue, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        place_mouse(queue, event->motion.windowID, event->motion.x, event->motion.y);
        add(queue, (DeskEvent){.type = DESK_MOVE});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        place_mouse(queue, event->button.windowID, event->button.x, event->button.y);
        if (event->button.button <= SDL_BUTTON_RIGHT) {
            add(queue,
                (DeskEvent){event->type == SDL_MOUSEBUTTONDOWN ? DESK_PRESS : DESK_RELEASE,
                            .button = (MouseButton)(event->button.button - SDL_BUTTON_LEFT)});
        }
        break;
    case SDL_WINDOWEVENT:
        /* Its last place was at the edge, where it would seem to rest on something. */
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL)) {
            queue->mouse = (Point){-1, -1};
            add(queue, (DeskEvent){.type = DESK_MOVE});
        }
        break;
    case SDL_MOUSEWHEEL:
        add(queue, (DeskEvent){DESK_WHEEL, .wheel = {event->wheel.x, event->wheel.y}});
        break;
    default:
        break;
    }
}

void desk_queue_set_typing(DeskQueue *queue, bool typing)
{
    if (typing && !queue->typing) {
        SDL_StartTextInput();
    } else if (!typing && queue->typing) {
        SDL_StopTextInput();
    }
    queue->typing = typing;
}
