#include <kodama/platform/window.h>

#include <kodama/sim/geometry.h>
#include <kodama/view/draw_list.h>

#include <SDL.h>
#include <SDL_image.h>

#include <stdlib.h>
#include <string.h>

static const char NAME[] = "Kodama";
static const Place NOWHERE = {.file = "kodama"};

/* What the first window leaves free of the desktop's height, for its frame. */
enum { FRAME_ROOM = 64 };

struct GameWindow {
    SDL_Window *handle;
    WindowShape shape;
    bool size_is_due; /* the shape changed in full screen */
};

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* With no display SDL still starts, on a driver that draws to nowhere. */
static bool start_video(void)
{
    /* A player with a pad touches no key for hours; a desktop's effects are not ours to stop. */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    return SDL_Init(SDL_INIT_VIDEO) == 0 && !driver_is("offscreen") && !driver_is("evdev");
}

static int largest_scale(int display, bool wide, int spare_height)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(display, &desktop) != 0) {
        return 2;
    }
    int fits = int_min(desktop.w / target_width(wide), (desktop.h - spare_height) / TARGET_HEIGHT);
    return int_clamp(fits, 1, WINDOW_MAX_SCALE);
}

static Point size_of(WindowShape shape, int display)
{
    int largest = largest_scale(display, shape.wide, shape.scale > 0 ? 0 : FRAME_ROOM);
    int scale = shape.scale > 0 ? int_min(shape.scale, largest) : largest;
    return (Point){target_width(shape.wide) * scale, TARGET_HEIGHT * scale};
}

static void set_icon(GameWindow *window, const char *path, Problems *problems)
{
    SDL_Surface *icon = IMG_Load(path);
    if (!icon) {
        problems_warn(problems, (Place){.file = path}, "cannot load the icon: %s", IMG_GetError());
        return;
    }
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

GameWindow *window_open(WindowShape shape, Problems *problems)
{
    if (!start_video()) {
        problems_error(problems, NOWHERE,
                       "there is no display to play on. Start the game from a desktop; the "
                       "commands check, sim, shot, map, solve, import, generate and replay "
                       "(without --watch) need none");
        SDL_Quit();
        return NULL;
    }
    Point size = size_of(shape, 0);
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (shape.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    GameWindow *window = calloc(1, sizeof *window);
    if (window) {
        window->handle = SDL_CreateWindow(NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, flags);
        window->shape = shape;
    }
    if (!window || !window->handle) {
        problems_error(problems, NOWHERE, "cannot open a window: %s",
                       window ? SDL_GetError() : "out of memory");
        free(window);
        SDL_Quit();
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, target_width(shape.wide), TARGET_HEIGHT);
    return window;
}

void window_show(GameWindow *window, const char *icon_path, Problems *problems)
{
    set_icon(window, icon_path, problems);
    SDL_ShowWindow(window->handle);
}

void window_close(GameWindow *window)
{
    if (window) {
        SDL_DestroyWindow(window->handle);
        free(window);
        SDL_Quit();
    }
}

SDL_Window *window_handle(const GameWindow *window)
{
    return window->handle;
}

void window_raise(GameWindow *window)
{
    if (window_is_minimised(window)) {
        SDL_RestoreWindow(window_handle(window));
    }
    SDL_RaiseWindow(window_handle(window));
}

void window_set_title(GameWindow *window, const char *title)
{
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

static bool has_flag(const GameWindow *window, Uint32 flags)
{
    return (SDL_GetWindowFlags(window->handle) & flags) != 0;
}

void window_show_cursor(bool shown)
{
    SDL_ShowCursor(shown);
}

static int display_of(const GameWindow *window)
{
    return int_max(0, SDL_GetWindowDisplayIndex(window->handle));
}

static void resize(GameWindow *window)
{
    if (has_flag(window, SDL_WINDOW_MAXIMIZED)) {
        SDL_RestoreWindow(window->handle);
    }
    int display = display_of(window);
    int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)display);
    Point size = size_of(window->shape, display);
    SDL_SetWindowMinimumSize(window->handle, target_width(window->shape.wide), TARGET_HEIGHT);
    SDL_SetWindowSize(window->handle, size.x, size.y);
    SDL_SetWindowPosition(window->handle, centred, centred);
}

void window_set_shape(GameWindow *window, WindowShape shape)
{
    WindowShape before = window->shape;
    window->shape = shape;
    window->size_is_due |= shape.scale != before.scale || shape.wide != before.wide;
    if (shape.fullscreen != before.fullscreen) {
        SDL_SetWindowFullscreen(window->handle,
                                shape.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (window->size_is_due && !shape.fullscreen) {
        window->size_is_due = false;
        resize(window);
    }
}

int window_largest_scale(const GameWindow *window)
{
    return largest_scale(display_of(window), window->shape.wide, 0);
}

int window_next_scale(const GameWindow *window)
{
    Point size = size_of(window->shape, display_of(window));
    return size.y / TARGET_HEIGHT % window_largest_scale(window) + 1;
}

bool window_is_fullscreen(const GameWindow *window)
{
    return has_flag(window, SDL_WINDOW_FULLSCREEN);
}

bool window_is_minimised(const GameWindow *window)
{
    return has_flag(window, SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

int window_refresh_hz(const GameWindow *window)
{
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(window->handle);
    return SDL_GetCurrentDisplayMode(display, &mode) == 0 ? mode.refresh_rate : 0;
}

void window_alert(const char *message)
{
    /* A box that nobody can see would wait for ever. */
    if (start_video() && !driver_is("dummy")) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, NAME, message, NULL);
    }
    SDL_Quit();
}
