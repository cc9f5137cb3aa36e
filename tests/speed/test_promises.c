/* What docs/programmers/performance.md promises besides its figures. Nothing here is timed. */
#include <app/harness.h>
#include <stages/shipped.h>

#include <kodama/view/glyphs.h>
#include <kodama/view/painter.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

/* The linker sends the game's calls through these. */
static _Thread_local long allocations, opens;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define COUNTED(counter, type, name, parameters, arguments) \
    type __real_##name parameters;                          \
    type __wrap_##name parameters                           \
    {                                                       \
        (counter)++;                                        \
        return __real_##name arguments;                     \
    }
COUNTED(allocations, void *, malloc, (size_t size), (size))
COUNTED(allocations, void *, calloc, (size_t count, size_t size), (count, size))
COUNTED(allocations, void *, realloc, (void *old, size_t size), (old, size))
COUNTED(allocations, char *, strdup, (const char *text), (text))
COUNTED(opens, int, uv_fs_open,
        (void *loop, void *request, const char *path, int flags, int mode, void *done),
        (loop, request, path, flags, mode, done))
COUNTED(opens, FILE *, fopen, (const char *path, const char *mode), (path, mode))
COUNTED(opens, int, uv_fs_scandir,
        (void *loop, void *request, const char *path, int flags, void *done),
        (loop, request, path, flags, done))
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

enum { REWIND_TICKS = 3 * TICKS_PER_SECOND, PIXELS = TARGET_WIDTH * TARGET_HEIGHT };

/* One of the game's own, since those have no badge, which changes whenever the solver is done. */
static const char ROOM_FILE[] = "game/room.csv";
static const char ROOM[] = "[stage]\nabilities,slash\n[tiles]\n.,.,.,.,.,.,.,.,.\n"
                           ".,.,.,.,.,.,.,.,.\n.,.,.,P,.,.,.,.,G\nX,X,X,X,X,X,X,X,X\n";

static void draw(Harness *harness, float blend)
{
    draw_list_clear(&harness->list);
    app_draw(harness->app, blend, &harness->list);
}

/* A frame may grow its list, and nothing else; it is drawn now and then to paint the terrain. */
static void assert_frugal(Harness *harness, Actions held, int tick)
{
    allocations = opens = 0;
    app_tick(harness->app, (Intent){held, held & ~harness->held});
    harness->held = held;
    assert_int_equal(allocations, 0);
    int capacity = harness->list.capacity;
    if (tick % 20 == 0) {
        draw(harness, 1);
    }
    assert_true(allocations == 0 || harness->list.capacity > capacity);
    assert_int_equal(opens, 0);
}

static void play_frugally(const Shipped *shipped, void *context)
{
    Harness *harness = context;
    Input input = shipped_route(shipped->name);
    allocations = opens = 0;
    harness_launch(harness, (Launch){.stage_path = shipped->file.path});
    assert_true(allocations > 0 && opens > 0); /* so they are being counted */
    /* The tick that clears the stage writes the best run. */
    int last = input_ticks(&input) - 1;
    for (int tick = 0; tick < last; tick++) {
        assert_frugal(harness, input_held(&input, tick), tick);
    }
    int rewinds = int_min(REWIND_TICKS, last / 4);
    for (int tick = 0; tick < rewinds; tick++) {
        assert_frugal(harness, ACTION_REWIND, tick);
    }
    assert_between(harness_status(harness).time, 1, last - rewinds);
    harness->held = 0;
    for (int tick = harness_status(harness).game->world.run.tick; tick <= last; tick++) {
        harness_hold(harness, input_held(&input, tick), 1);
    }
    input_free(&input);
}

APP_TEST(a_tick_of_play_or_rewind_allocates_nothing_and_opens_no_file)
{
    /* Between them, these stages have every tile and every kind. */
    shipped_for_each(shipped_is_example, play_frugally, harness);
    shipped_for_each(shipped_has_boss, play_frugally, harness);
    Shipped again = shipped_find(shipped_is_example);
    play_frugally(&again, harness); /* now against the first run's ghost */
    assert_true(harness_status(harness).best_time > 0);
    shipped_close(&again);
}

static bool count_glyph(void *count, GlyphRequest request, GlyphPicture *picture)
{
    (void)request;
    (void)picture;
    ++*(int *)count;
    return false;
}

APP_TEST(the_system_fonts_are_asked_for_a_signs_letters_before_play_and_only_if_needed)
{
    int asked = 0;
    art_borrow_glyphs(harness->art, (GlyphSource){&asked, count_glyph, NULL});
    harness_write(harness, "plain.csv", ROOM);
    harness_start(harness, "plain.csv");
    harness_hold(harness, 0, 2);
    assert_int_equal(asked, 0);

    char text[sizeof ROOM + 64];
    snprintf(text, sizeof text, "%s[characters]\nsign,6,2,,text=鬱蒼\n", ROOM);
    harness_write(harness, "sign.csv", text);
    harness_start(harness, "sign.csv");
    assert_int_equal(asked, 2);
    harness_hold(harness, BUTTON_RIGHT, TICKS_PER_SECOND / 2);
    assert_int_equal(asked, 2);
}

/* The frame that follows a key's tick at once, before any time has passed to draw between. */
static void picture_after(Harness *harness, const char *stage, SDL_Scancode key, Pixel *picture)
{
    harness_start(harness, stage);
    harness_hold(harness, 0, REWIND_TICKS);
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = key}};
    SDL_PushEvent(&event);
    controls_poll(harness->controls);
    app_tick(harness->app, controls_take(harness->controls));
    assert_true(key == SDL_SCANCODE_UNKNOWN || harness_status(harness).ticks_a_frame == 0);
    draw(harness, 0);
    draw_list_sort(&harness->list);
    painter_paint(picture, art_images(harness->art), &harness->list);

    event.key.type = SDL_KEYUP;
    event.key.state = SDL_RELEASED;
    SDL_PushEvent(&event);
    controls_poll(harness->controls);
    controls_take(harness->controls);
}

static void assert_shows(Harness *harness, const char *stage, const SDL_Scancode *keys)
{
    static Pixel untouched[PIXELS];
    static Pixel pressed[PIXELS];
    picture_after(harness, stage, SDL_SCANCODE_UNKNOWN, untouched);
    picture_after(harness, stage, SDL_SCANCODE_UNKNOWN, pressed);
    assert_memory_equal(untouched, pressed, sizeof pressed);
    for (; *keys; keys++) {
        picture_after(harness, stage, *keys, pressed);
        if (memcmp(untouched, pressed, sizeof pressed) == 0) {
            fail_msg("%s does not show", SDL_GetScancodeName(*keys));
        }
    }
}

APP_TEST(a_key_press_shows_in_the_first_frame_after_the_next_tick)
{
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    harness_write(harness, ROOM_FILE, ROOM);
    assert_shows(harness, ROOM_FILE,
                 (SDL_Scancode[]){SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_Z,
                                  SDL_SCANCODE_X, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UNKNOWN});
    assert_shows(harness, NULL, (SDL_Scancode[]){SDL_SCANCODE_DOWN, SDL_SCANCODE_UNKNOWN});
}

APP_TEST(a_pause_or_a_menu_left_alone_is_drawn_less_often_until_a_key_and_play_never)
{
    enum { LONG_TICKS = 6 * TICKS_PER_SECOND };
    harness_write(harness, ROOM_FILE, ROOM);
    harness_start(harness, ROOM_FILE);
    harness_hold(harness, 0, LONG_TICKS);
    assert_int_equal(harness_status(harness).ticks_a_frame, 0);
    harness_tap(harness, ACTION_PAUSE);
    harness_hold(harness, 0, TICKS_PER_SECOND / 2);
    assert_between(harness_status(harness).ticks_a_frame, 5, 10);
    harness_hold(harness, BUTTON_DOWN, 1);
    assert_int_equal(harness_status(harness).ticks_a_frame, 0);

    harness_start(harness, NULL);
    harness_hold(harness, 0, LONG_TICKS);
    assert_between(harness_status(harness).ticks_a_frame, 2, 3);
    harness_hold(harness, BUTTON_DOWN, 1);
    assert_int_equal(harness_status(harness).ticks_a_frame, 0);
}

APP_TEST(a_paused_picture_changes_only_with_its_cursor)
{
    harness_write(harness, ROOM_FILE, ROOM);
    harness_start(harness, ROOM_FILE);
    harness_hold(harness, 0, REWIND_TICKS);
    harness_tap(harness, ACTION_PAUSE);
    int changes = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        uint64_t before = painter_fingerprint(art_images(harness->art), &harness->list);
        harness_hold(harness, 0, 1);
        changes += painter_fingerprint(art_images(harness->art), &harness->list) != before;
    }
    assert_between(changes, 1, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tick_of_play_or_rewind_allocates_nothing_and_opens_no_file),
        cmocka_unit_test(
            the_system_fonts_are_asked_for_a_signs_letters_before_play_and_only_if_needed),
        cmocka_unit_test(a_key_press_shows_in_the_first_frame_after_the_next_tick),
        cmocka_unit_test(
            a_pause_or_a_menu_left_alone_is_drawn_less_often_until_a_key_and_play_never),
        cmocka_unit_test(a_paused_picture_changes_only_with_its_cursor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
