/* The dark, and what gives light in it. */
#include "screen.h"
#include "shipped_art.h"

#include <kodama/view/painter.h>

#include <stdlib.h>

#define PITCH "[stage]\nhour,noon\ndarkness,pitch\n"

enum { FLOOR = 9, DARK = 90, LIT = 2 * DARK };

static void start(Screen *screen, const char *sections)
{
    sketch_init(&screen->sketch, 13, FLOOR + 1);
    sketch_put(&screen->sketch, 'P', 1, FLOOR - 1);
    sketch_put(&screen->sketch, '^', 12, FLOOR - 1);
    screen_start(screen, sections);
    view_options(screen->view)->hud = false;
}

/* The sum of red, green and blue in the cell's brightest pixel. */
static int brightest(Screen *screen, Cell cell)
{
    Pixel *pixels = memory_array((size_t)TARGET_WIDTH * TARGET_HEIGHT, sizeof *pixels);
    screen_draw(screen, 1);
    draw_list_sort(&screen->list);
    painter_paint(pixels, art_images(screen->art), &screen->list);
    Point corner = view_locate(screen->view, vec(cell.x * CELL, cell.y * CELL));
    int most = 0;
    for (int i = 0; i < CELL_ART_PX * CELL_ART_PX; i++) {
        Color color = pixel_to_color(
            pixels[(corner.y + i / CELL_ART_PX) * TARGET_WIDTH + corner.x + i % CELL_ART_PX]);
        most = int_max(most, color.r + color.g + color.b);
    }
    free(pixels);
    return most;
}

TEST(the_flame_lights_what_is_near_and_the_flare_lights_more)
{
    Screen *screen = *state;
    start(screen, PITCH);
    assert_true(brightest(screen, (Cell){3, FLOOR}) > LIT);
    assert_true(brightest(screen, (Cell){5, FLOOR}) < DARK);
    screen->sketch.game->world.run.hero.flare_ticks = FLARE_TICKS;
    screen_step(screen, 0, 30);
    assert_true(brightest(screen, (Cell){5, FLOOR}) > LIT);
}

TEST(a_lantern_lights_its_place_once_it_is_lit)
{
    Screen *screen = *state;
    start(screen, PITCH "[characters]\nlantern,7,8\n");
    assert_true(brightest(screen, (Cell){10, FLOOR}) < DARK);
    screen_step_until(screen, BUTTON_RIGHT, EVENT_LANTERN);
    screen_step(screen, BUTTON_LEFT, 80);
    assert_true(brightest(screen, (Cell){10, FLOOR}) > LIT);
}

TEST(thorns_and_every_enemy_show_far_from_any_light)
{
    Screen *screen = *state;
    start(screen, PITCH);
    assert_true(brightest(screen, (Cell){12, FLOOR - 1}) > 2 * LIT);
    assert_true(brightest(screen, (Cell){9, FLOOR - 1}) < DARK);
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        int32_t roles = kind_info(kind)->roles;
        if ((roles & ROLE_ENEMY) && !(roles & (ROLE_BOSS | ROLE_SPAWNED_ONLY | ROLE_UNSEEN))) {
            char *sections = string_format(PITCH "[characters]\n%s,9,8\n", kind_name(kind));
            view_destroy(screen->view);
            sketch_free(&screen->sketch);
            start(screen, sections);
            free(sections);
            if (brightest(screen, (Cell){9, FLOOR - 1}) < LIT) {
                fail_msg("a %s is lost in the dark", kind_name(kind));
            }
        }
    }
}

TEST(the_front_of_a_chase_shows_far_from_any_light)
{
    Screen *screen = *state;
    start(screen, PITCH "[characters]\nchase,12,8,,facing=left,speed=2,lead=500,of=water\n");
    screen_step(screen, 0, TICKS_PER_SECOND);
    assert_true(brightest(screen, (Cell){8, 0}) > 3 * LIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_flame_lights_what_is_near_and_the_flare_lights_more),
        ON_SCREEN(a_lantern_lights_its_place_once_it_is_lit),
        ON_SCREEN(thorns_and_every_enemy_show_far_from_any_light),
        ON_SCREEN(the_front_of_a_chase_shows_far_from_any_light),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
