#include <kodama/platform/window.h>

#include <kodama/os/interruptible.h>
#include <kodama/sim/geometry.h>
#include <kodama/view/draw_list.h>
#include <kodama/view/image_file.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

static const char NAME[] = "Kodama";
static const Place NOWHERE = {.file = "kodama"};

/* An automatic size leaves this much of the desktop's height free, for the title bar. */
enum { TITLE_BAR_HEIGHT = 64 };

struct GameWindow {
    SDL_Window *handle;
    WindowShape shape;
    bool size_is_due;    /* the shape changed in full screen */
    bool was_fullscreen; /* as window_follow_desktop last saw it */
};

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* With no display SDL still starts, on a driver that draws to nowhere. */
static bool start_video(void)
{
    /* A pad does not keep the screen saver away, and SDL would otherwise turn off the desktop's
     * compositor. */
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* Without these, Windows hides an input method's candidates, and SDL cuts what is being
     * composed to ten Japanese letters. An SDL that is too old for a hint ignores it. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    return SDL_Init(SDL_INIT_VIDEO) == 0 && !driver_is("offscreen") && !driver_is("evdev");
}

static int largest_scale(int display, bool wide, int spare_height)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(display, &desktop) != 0) {
        return 2;
    }
    int fits = int_min(desktop.w / target_width(wide), (desktop.h - spare_height) / TARGET_HEIGHT);
    return int_clamp(fits, 1, LARGEST_SCALE);
}

static Point size_of(WindowShape shape, int display)
{
    int largest = largest_scale(display, shape.wide, shape.scale > 0 ? 0 : TITLE_BAR_HEIGHT);
    int scale = shape.scale > 0 ? int_min(shape.scale, largest) : largest;
    return (Point){target_width(shape.wide) * scale, TARGET_HEIGHT * scale};
}

/* The game goes on without an icon, so what is wrong with the file is only a warning. */
static void set_icon(GameWindow *window, const char *path, Problems *problems)
{
    Image icon = {0};
    Problems errors = {0};
    if (!image_file_decode(path, &icon, &errors)) {
        problems_warn(problems, (Place){.file = path}, "cannot load the icon: %s",
                      errors.items[0].message);
        problems_free(&errors);
        return;
    }
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, icon.width, icon.height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!surface) {
        memory_exhausted();
    }
    Color *pixels = surface->pixels;
    for (int i = 0; i < icon.width * icon.height; i++) {
        pixels[i] = image_pixel(&icon, i % icon.width, i / icon.width);
    }
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
    image_free(&icon);
}

Point window_display_size(void)
{
    SDL_Rect bounds;
    bool is_known = start_video() && SDL_GetDisplayBounds(0, &bounds) == 0;
    return is_known ? (Point){bounds.w, bounds.h} : (Point){TARGET_WIDTH, TARGET_HEIGHT};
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
    SDL_Window *handle = SDL_CreateWindow(NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, flags);
    if (!handle) {
        problems_error(problems, NOWHERE, "cannot open a window: %s", SDL_GetError());
        SDL_Quit();
        return NULL;
    }
    GameWindow *window = memory_alloc(sizeof *window);
    *window = (GameWindow){.handle = handle, .shape = shape};
    SDL_SetWindowMinimumSize(window->handle, target_width(shape.wide), TARGET_HEIGHT);
    return window;
}

void window_show(GameWindow *window, const char *icon_path, Problems *problems)
{
    set_icon(window, icon_path, problems);
    SDL_ShowWindow(window->handle);
    window->was_fullscreen = window_is_fullscreen(window);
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

static void set_fullscreen(GameWindow *window, bool fullscreen)
{
    /* After the desktop's own switch SDL's flag may be stale, and SDL would see nothing to do. */
    if (has_flag(window, SDL_WINDOW_FULLSCREEN) == fullscreen) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        window->size_is_due = true;
    }
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_shape(GameWindow *window, WindowShape shape)
{
    WindowShape before = window->shape;
    window->shape = shape;
    window->size_is_due |= shape.scale != before.scale || shape.wide != before.wide;
    if (shape.fullscreen != before.fullscreen) {
        set_fullscreen(window, shape.fullscreen);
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

bool window_is_closing(void)
{
    return SDL_QuitRequested();
}

static bool covers_display(const GameWindow *window)
{
    SDL_Rect display;
    Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return SDL_GetDisplayBounds(display_of(window), &display) == 0 && size.x == display.w &&
           size.y == display.h;
}

/* On X11 and macOS, SDL's flag says only what the game asked for, so the size has to tell. */
bool window_is_fullscreen(const GameWindow *window)
{
    if (has_flag(window, SDL_WINDOW_FULLSCREEN)) {
        return !driver_is("x11") || covers_display(window);
    }
    return covers_display(window) && !has_flag(window, SDL_WINDOW_MAXIMIZED);
}

bool window_follow_desktop(GameWindow *window, bool *fullscreen)
{
    *fullscreen = window_is_fullscreen(window);
    if (*fullscreen == window->was_fullscreen || window_is_minimised(window)) {
        return false;
    }
    window->was_fullscreen = window->shape.fullscreen = *fullscreen;
    return true;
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

static void show_message_box(const char *message)
{
    /* SDL would turn a signal into an event, which nothing reads while the box is open. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* A box that nobody can see would wait for ever. */
    if (start_video() && !driver_is("dummy")) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, NAME, message, NULL);
    }
    SDL_Quit();
}

void window_alert(const char *message)
{
    interruptible_call(show_message_box, message);
}
