#include "support/unit.h"

#include <kodama/platform/renderer.h>
#include <kodama/view/image_file.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

/* Pictures are checked as rows of letters. */
static const char LETTERS[] = ".RGBWY";
static const Color INKS[] = {{0, 0, 0, 255},   {255, 0, 0, 255},     {0, 255, 0, 255},
                             {0, 0, 255, 255}, {255, 255, 255, 255}, {255, 255, 0, 255}};

/* The top left corner of what assert_picture looks at, and a place two pixels in from there. */
enum { CORNER = 10, SPOT = CORNER + 2, BLEND_TOLERANCE = 3 };

typedef struct {
    Renderer *renderer;
    Images *images;
    Sprite square; /* RG over BW, with its origin at the top left */
    DrawList list;
    Image shown;
} Bench;

static Color color_of(char letter)
{
    return INKS[strchr(LETTERS, letter) - LETTERS];
}

static char letter_of(Color color)
{
    for (size_t i = 0; i < strlen(LETTERS); i++) {
        if (abs(color.r - INKS[i].r) + abs(color.g - INKS[i].g) + abs(color.b - INKS[i].b) <=
            3 * BLEND_TOLERANCE) {
            return LETTERS[i];
        }
    }
    return '?';
}

static int set_up(void **state)
{
    Problems problems = {0};
    Bench *bench = calloc(1, sizeof *bench);
    assert_non_null(bench);
    bench->renderer = renderer_create(NULL, false, &problems);
    bench->images = images_create(image_file_decode);
    bench->square = (Sprite){images_add_blank(bench->images, 2, 2), {0, 0, 2, 2}, {0, 0}};
    for (int i = 0; i < 4; i++) {
        images_edit(bench->images, bench->square.image)->pixels[i] = color_of("RGBW"[i]);
    }
    *state = bench;
    return bench->renderer ? 0 : -1;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    renderer_destroy(bench->renderer);
    images_destroy(bench->images);
    draw_list_free(&bench->list);
    free(bench->shown.pixels);
    free(bench);
    return 0;
}

static Color render(Bench *bench)
{
    free(bench->shown.pixels);
    renderer_draw(bench->renderer, bench->images, &bench->list);
    draw_list_clear(&bench->list);
    bench->shown = renderer_read(bench->renderer);
    return bench->shown.pixels[SPOT * TARGET_WIDTH + SPOT];
}

/* Four rows of four letters, with a space after each. */
static void assert_picture(Bench *bench, const char *expected)
{
    char seen[] = "???? ???? ???? ????";
    render(bench);
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            seen[y * 5 + x] =
                letter_of(bench->shown.pixels[(CORNER + y) * TARGET_WIDTH + CORNER + x]);
        }
    }
    assert_string_equal(seen, expected);
}

static void assert_square(Bench *bench, Draw draw, const char *expected)
{
    draw_list_add(&bench->list, bench->square, draw);
    assert_picture(bench, expected);
}

TEST(a_sprite_is_drawn_from_its_origin)
{
    Bench *bench = *state;
    assert_square(bench, draw_at(SPOT, SPOT, 0), ".... .... ..RG ..BW");
    bench->square.origin = (Point){1, 2};
    assert_square(bench, draw_at(SPOT, SPOT, 0), ".RG. .BW. .... ....");
}

TEST(higher_z_is_in_front_and_equal_z_keeps_its_order)
{
    Bench *bench = *state;
    draw_list_fill(&bench->list, (Rect){CORNER, CORNER, 1, 1}, color_of('R'), 5);
    draw_list_fill(&bench->list, (Rect){CORNER, CORNER, 3, 1}, color_of('B'), 0);
    draw_list_fill(&bench->list, (Rect){CORNER, CORNER, 2, 1}, color_of('G'), 0);
    draw_list_fill(&bench->list, (Rect){CORNER, CORNER, 4, 1}, color_of('W'), -5);
    assert_picture(bench, "RGBW .... .... ....");
}

TEST(flips_mirror_about_the_origin)
{
    Draw draw = draw_at(SPOT, SPOT, 0);
    draw.flip_x = true;
    assert_square(*state, draw, ".... .... GR.. WB..");
    draw.flip_y = true;
    assert_square(*state, draw, "WB.. GR.. .... ....");
}

TEST(scale_grows_hard_pixels_from_the_origin)
{
    Bench *bench = *state;
    bench->square.origin = (Point){1, 1};
    Draw draw = draw_at(SPOT, SPOT, 0);
    draw.scale_x = 2;
    assert_square(bench, draw, ".... RRGG BBWW ....");
    draw.scale_y = 2;
    draw.flip_x = true;
    assert_square(bench, draw, "GGRR GGRR WWBB WWBB");
}

TEST(rotation_is_clockwise_about_the_origin)
{
    Draw draw = draw_at(SPOT, SPOT, 0);
    draw.rotation = 90;
    assert_square(*state, draw, ".... .... BR.. WG..");
    draw.rotation = 180;
    assert_square(*state, draw, "WB.. GR.. .... ....");
}

TEST(a_tint_multiplies_and_does_not_outlast_its_sprite)
{
    Bench *bench = *state;
    Draw draw = draw_at(SPOT, SPOT, 0);
    draw.tint = color_of('Y');
    draw_list_add(&bench->list, bench->square, draw);
    assert_square(bench, draw_at(CORNER, CORNER, 1), "RG.. BW.. ..RG ...Y");

    draw.tint = (Color){255, 255, 255, 128};
    draw_list_add(&bench->list, bench->square, draw);
    assert_between(render(bench).r, 128 - BLEND_TOLERANCE, 128 + BLEND_TOLERANCE);
}

TEST(an_additive_sprite_adds_its_light)
{
    Bench *bench = *state;
    draw_list_fill(&bench->list, (Rect){SPOT, SPOT, 2, 1}, color_of('G'), 0);
    Draw draw = draw_at(SPOT, SPOT, 1);
    draw.additive = true;
    assert_square(bench, draw, ".... .... ..YG ..BW");
}

TEST(a_clipped_sprite_keeps_its_place)
{
    Bench *bench = *state;
    draw_list_add(&bench->list, bench->square, draw_at(CORNER, CORNER, 0));
    draw_list_add(&bench->list, bench->square, draw_at(SPOT, SPOT, 0));
    draw_list_clip(&bench->list, 0, (Rect){CORNER + 1, CORNER + 1, 2, 3});
    assert_picture(bench, ".... .W.. ..R. ..B.");
}

TEST(a_painted_image_shows_its_new_pixels)
{
    Bench *bench = *state;
    assert_square(bench, draw_at(SPOT, SPOT, 0), ".... .... ..RG ..BW");
    images_edit(bench->images, bench->square.image)->pixels[0] = color_of('Y');
    assert_square(bench, draw_at(SPOT, SPOT, 0), ".... .... ..YG ..BW");
}

TEST(an_id_given_out_again_does_not_show_the_old_image)
{
    Bench *bench = *state;
    assert_square(bench, draw_at(SPOT, SPOT, 0), ".... .... ..RG ..BW");
    images_remove(bench->images, bench->square.image);
    assert_int_equal(images_add_blank(bench->images, 2, 2), bench->square.image);
    assert_square(bench, draw_at(SPOT, SPOT, 0), ".... .... .... ....");
}

TEST(lost_textures_are_made_again)
{
    Bench *bench = *state;
    assert_square(bench, draw_at(SPOT, SPOT, 0), ".... .... ..RG ..BW");
    renderer_recover(bench->renderer);
    renderer_present(bench->renderer, false);
    assert_square(bench, draw_at(CORNER, CORNER, 0), "RG.. BW.. .... ....");
}

static SDL_Window *open_window(int width, int height)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    return SDL_CreateWindow("", 0, 0, width, height, 0);
}

TEST(the_target_is_scaled_by_a_whole_number_between_black_bars)
{
    enum { WIDTH = 700, HEIGHT = 719, LEFT = 30, TOP = 119 };
    Bench *bench = *state;
    Problems problems = {0};
    SDL_Window *window = open_window(WIDTH, HEIGHT);
    Renderer *renderer = renderer_create(window, false, &problems);
    assert_non_null(renderer);
    draw_list_fill(&bench->list, (Rect){0, 0, TARGET_WIDTH, TARGET_HEIGHT}, color_of('B'), 0);
    draw_list_fill(&bench->list, (Rect){0, 0, 1, 1}, color_of('R'), 0);
    renderer_draw(renderer, bench->images, &bench->list);
    renderer_present(renderer, false);

    static Color shown[HEIGHT][WIDTH];
    assert_int_equal(SDL_RenderReadPixels(SDL_GetRenderer(window), NULL, SDL_PIXELFORMAT_RGBA32,
                                          shown, sizeof shown[0]),
                     0);
    for (int y = -TOP; y < HEIGHT - TOP; y++) {
        for (int x = -LEFT; x < WIDTH - LEFT; x++) {
            bool inside = x >= 0 && x < 640 && y >= 0 && y < 480;
            int picture = x < 2 && y < 2 ? 'R' : 'B';
            assert_int_equal(letter_of(shown[y + TOP][x + LEFT]), inside ? picture : '.');
        }
    }
    renderer_destroy(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

TEST(a_picture_that_the_window_already_shows_is_not_sent_again)
{
    Bench *bench = *state;
    Problems problems = {0};
    SDL_Window *window = open_window(640, 480);
    Renderer *renderer = renderer_create(window, false, &problems);
    draw_list_add(&bench->list, bench->square, draw_at(SPOT, SPOT, 0));
    for (int change = 0; change < 6; change++) {
        bench->list.items[0].draw.at.x += change == 1;
        bench->list.items[0].draw.tint.a -= change == 2;
        if (change == 3) {
            images_edit(bench->images, bench->square.image);
        } else if (change == 4) {
            SDL_SetWindowSize(window, 700, 500);
        } else if (change == 5) {
            renderer_recover(renderer);
        }
        for (int again = 0; again <= 1; again++) {
            renderer_draw(renderer, bench->images, &bench->list);
            assert_int_equal(renderer_present(renderer, false), !again);
        }
    }
    renderer_destroy(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

TEST(the_letterbox_fits_dense_and_tiny_outputs)
{
    Rect dense = renderer_letterbox(TARGET_WIDTH, 3840, 2160);
    assert_memory_equal(&dense, (&(Rect){480, 0, 2880, 2160}), sizeof dense);
    Rect tiny = renderer_letterbox(TARGET_WIDTH, 300, 200);
    assert_memory_equal(&tiny, (&(Rect){-10, -20, 320, 240}), sizeof tiny);
}

TEST(a_stretched_wide_picture_fills_a_screen_of_its_shape)
{
    enum { WIDTH = 960, HEIGHT = 540 };
    Bench *bench = *state;
    Problems problems = {0};
    SDL_Window *window = open_window(WIDTH, HEIGHT);
    Renderer *renderer = renderer_create(window, false, &problems);
    bench->list.wide = true;
    draw_list_fill(&bench->list, (Rect){0, 0, WIDE_TARGET_WIDTH, TARGET_HEIGHT}, color_of('B'), 0);
    for (int stretch = 0; stretch <= 1; stretch++) {
        renderer_draw(renderer, bench->images, &bench->list);
        renderer_present(renderer, stretch);
        Color corner;
        SDL_RenderReadPixels(SDL_GetRenderer(window), &(SDL_Rect){WIDTH - 2, HEIGHT - 1, 1, 1},
                             SDL_PIXELFORMAT_RGBA32, &corner, sizeof corner);
        assert_int_equal(letter_of(corner), stretch ? 'B' : '.');
    }
    renderer_destroy(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_sprite_is_drawn_from_its_origin),
        ON_BENCH(higher_z_is_in_front_and_equal_z_keeps_its_order),
        ON_BENCH(flips_mirror_about_the_origin),
        ON_BENCH(scale_grows_hard_pixels_from_the_origin),
        ON_BENCH(rotation_is_clockwise_about_the_origin),
        ON_BENCH(a_tint_multiplies_and_does_not_outlast_its_sprite),
        ON_BENCH(an_additive_sprite_adds_its_light),
        ON_BENCH(a_clipped_sprite_keeps_its_place),
        ON_BENCH(a_painted_image_shows_its_new_pixels),
        ON_BENCH(an_id_given_out_again_does_not_show_the_old_image),
        ON_BENCH(lost_textures_are_made_again),
        ON_BENCH(the_target_is_scaled_by_a_whole_number_between_black_bars),
        ON_BENCH(a_picture_that_the_window_already_shows_is_not_sent_again),
        ON_BENCH(the_letterbox_fits_dense_and_tiny_outputs),
        ON_BENCH(a_stretched_wide_picture_fills_a_screen_of_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
