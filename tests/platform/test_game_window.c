#include <support/unit.h>

#include <kodama/platform/window.h>
#include <kodama/view/draw_list.h>

#include <SDL.h>

static const char ICON[] = PROJECT_DIR "/assets/icon.png";

/* On SDL's make-believe desktop of 1024x768. */
static GameWindow *open_window(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Problems problems = {0};
    GameWindow *window = window_open((WindowShape){0}, &problems);
    assert_non_null(window);
    window_show(window, ICON, &problems);
    assert_int_equal(problems.count, 0);
    return window;
}

static void assert_scale(const GameWindow *window, int scale)
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_handle(window), &width, &height);
    assert_int_equal(width, scale * TARGET_WIDTH);
    assert_int_equal(height, scale * TARGET_HEIGHT);
}

TEST(with_no_display_it_says_so_and_waits_on_no_message_box)
{
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    Problems problems = {0};
    assert_null(window_open((WindowShape){0}, &problems));
    assert_int_equal(problems.error_count, 1);
    assert_non_null(strstr(problems.items[0].message, "no display"));
    assert_non_null(strstr(problems.items[0].message, "map, solve, import, generate and replay"));
    window_alert("Nobody can answer this.");
    problems_free(&problems);
}

TEST(the_scales_go_round_those_that_fit_the_desktop)
{
    GameWindow *window = open_window();
    assert_scale(window, 2);
    window_set_shape(window, (WindowShape){.scale = window_next_scale(window)});
    assert_scale(window, 3);
    window_set_shape(window, (WindowShape){.scale = window_next_scale(window)});
    assert_scale(window, 1);
    window_close(window);
}

TEST(a_window_that_cannot_be_seen_says_so)
{
    GameWindow *window = open_window();
    assert_false(window_is_minimised(window));
    SDL_HideWindow(window_handle(window));
    assert_true(window_is_minimised(window));
    window_close(window);
}

TEST(a_wide_window_is_cut_down_to_the_desktop_and_a_size_waits_out_full_screen)
{
    GameWindow *window = open_window();
    window_set_shape(window, (WindowShape){.scale = 3, .wide = true});
    int width = 0;
    SDL_GetWindowSize(window_handle(window), &width, NULL);
    assert_int_equal(width, 2 * WIDE_TARGET_WIDTH);
    assert_int_equal(window_largest_scale(window), 2);
    window_set_shape(window, (WindowShape){.scale = 1, .fullscreen = true});
    assert_true(SDL_GetWindowFlags(window_handle(window)) & SDL_WINDOW_FULLSCREEN);
    window_set_shape(window, (WindowShape){.scale = 1});
    assert_scale(window, 1);
    window_close(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_display_it_says_so_and_waits_on_no_message_box),
        cmocka_unit_test(the_scales_go_round_those_that_fit_the_desktop),
        cmocka_unit_test(a_window_that_cannot_be_seen_says_so),
        cmocka_unit_test(a_wide_window_is_cut_down_to_the_desktop_and_a_size_waits_out_full_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
