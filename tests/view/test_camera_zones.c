/* Camera zones, and the glance at what opens out of view. */
#include "screen.h"
#include "shipped_art.h"

#include <kodama/view/camera.h>

#include <stdlib.h>

enum { COLUMNS = 70, ROWS = 30, FLOOR = 20 };

/* In art pixels a tick. The fastest pan is one whole view and a dash; a turn passes through rest.
 */
enum { FASTEST_PAN = 24, FASTEST_TURN = 5 };

static void start(Screen *screen, int hero_x, const char *rows)
{
    sketch_init(&screen->sketch, COLUMNS, ROWS);
    sketch_fill(&screen->sketch, 'X', (Cell){0, FLOOR}, (Cell){COLUMNS - 1, FLOOR});
    sketch_put(&screen->sketch, 'P', hero_x, FLOOR - 1);
    char *sections = string_format("[characters]\ngoal,69,2\n%s", rows);
    screen_start(screen, sections);
    free(sections);
}

/* The view's corner in the stage, in art pixels. */
static Point corner(const Screen *screen)
{
    Point origin = view_locate(screen->view, vec(0, 0));
    return (Point){-origin.x, -origin.y};
}

static bool shows(const Screen *screen, Box box)
{
    Point first = view_locate(screen->view, vec(box.left, box.top));
    Point last = view_locate(screen->view, vec(box.right, box.bottom));
    return first.x >= 0 && first.y >= 0 && last.x <= view_width(screen->view) &&
           last.y <= TARGET_HEIGHT;
}

static Box cells(int left, int top, int columns, int rows)
{
    return (Box){left * CELL, top * CELL, (left + columns) * CELL, (top + rows) * CELL};
}

TEST(a_room_is_held_whole_and_still_from_wall_to_wall)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, COLUMNS, ROWS);
    sketch_fill(&screen->sketch, 'X', (Cell){19, 10}, (Cell){33, FLOOR});
    sketch_fill(&screen->sketch, '.', (Cell){20, 11}, (Cell){32, FLOOR - 1});
    sketch_put(&screen->sketch, 'P', 21, FLOOR - 1);
    screen_start(screen, "[characters]\ncamera,20,19,,width=13,height=9\n");
    for (int wide = 0; wide <= 1; wide++) {
        screen->list.wide = wide;
        screen_draw(screen, 1);
        Point held = corner(screen);
        assert_true(shows(screen, cells(20, 11, 13, 9)));
        for (int tick = 0; tick < 300; tick++) {
            screen_step(
                screen,
                (tick < 150 ? BUTTON_RIGHT : BUTTON_LEFT) | (tick / 30 % 2 ? BUTTON_JUMP : 0), 1);
            assert_true(corner(screen).x == held.x && corner(screen).y == held.y);
        }
    }
}

TEST(the_view_scrolls_in_a_long_hall_and_stops_a_cell_past_its_end)
{
    Screen *screen = *state;
    start(screen, 21, "camera,20,19,,width=30,height=6,mode=scroll\n");
    for (int wide = 0; wide <= 1; wide++) {
        screen->list.wide = wide;
        screen_draw(screen, 1);
        assert_int_equal(corner(screen).x, 19 * CELL_ART_PX);
    }
    screen_step(screen, BUTTON_RIGHT, 120);
    assert_true(corner(screen).x > 24 * CELL_ART_PX);
}

TEST(a_path_leads_the_view_ahead_of_the_hero)
{
    Screen *screen = *state;
    start(screen, 30,
          "camera,10,19,,width=40,height=9,path=far near\n"
          "marker,50,16,,id=far\nmarker,10,16,,id=near\n");
    Point hero = view_locate(screen->view, sketch_hero(&screen->sketch)->position);
    assert_between(hero.x, TARGET_WIDTH / 2 + 2 * CELL_ART_PX - 2,
                   TARGET_WIDTH / 2 + 2 * CELL_ART_PX + 2);
    assert_true(shows(screen, cells(30, 12, 1, 8)));
}

TEST(a_zone_waits_for_its_signal)
{
    Screen *screen = *state;
    start(screen, 21, "camera,20,19,,on=gift\ncoin,21,16,,id=gift\n");
    assert_false(shows(screen, cells(20, 11, 13, 9)));
    screen_step(screen, BUTTON_JUMP, 90);
    assert_true(shows(screen, cells(20, 11, 13, 9)));
}

TEST(among_any_zones_the_view_never_jumps_loses_the_hero_or_leaves_the_stage)
{
    static const Buttons MOVES[] = {
        BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_JUMP, BUTTON_LEFT,  BUTTON_RIGHT | BUTTON_DASH,
        BUTTON_JUMP,  BUTTON_LEFT | BUTTON_JUMP,  BUTTON_RIGHT, BUTTON_PLANT};
    Screen *screen = *state;
    start(screen, 2,
          "camera,0,19,,width=6,height=4\ncamera,6,19\ncamera,19,19,,width=2,height=2\n"
          "camera,21,19,,width=30,height=20,mode=scroll\ncamera,25,19,,width=3,height=3\n"
          "camera,40,19,,width=20,height=9,path=a b\nmarker,0,0,,id=a\nmarker,69,29,,id=b\n"
          "camera,62,19,,width=4096,height=4096,mode=scroll\n");
    for (uint32_t run = 0; run < 6; run++) {
        screen->list.wide = run % 2;
        game_restart(screen->sketch.game, (Start){0});
        view_reset(screen->view, screen->sketch.game);
        screen_draw(screen, 1);
        int last_pan = 0;
        for (uint32_t tick = 0; tick < 2000; tick++) {
            Point before = corner(screen);
            game_step(screen->sketch.game,
                      MOVES[(tick / 25 + run * 99) * UINT32_C(2654435761) >> 29]);
            view_tick(screen->view, screen->sketch.game);
            Point now = corner(screen);
            int pan = now.x - before.x;
            assert_between(abs(pan), 0, FASTEST_PAN);
            assert_true(pan * last_pan >= -FASTEST_TURN * FASTEST_TURN);
            last_pan = pan;
            assert_between(abs(now.y - before.y), 0, FASTEST_PAN);
            assert_true(shows(screen, character_box(sketch_hero(&screen->sketch))));
            assert_between(now.x, 0, COLUMNS * CELL_ART_PX - view_width(screen->view));
            assert_between(now.y, 0, ROWS * CELL_ART_PX - TARGET_HEIGHT);
        }
        assert_true(sketch_hero(&screen->sketch)->position.x > 45 * CELL);
    }
}

/* The window is the only picture at its z that is larger than a cell. */
static const DrawItem *find_glance(const Screen *screen)
{
    for (int i = 0; i < screen->list.count; i++) {
        const DrawItem *item = &screen->list.items[i];
        if (item->draw.z == Z_HUD - 1 && item->sprite.image != NO_IMAGE &&
            item->sprite.source.width > 2 * CELL_ART_PX) {
            return item;
        }
    }
    return NULL;
}

static uint32_t sum_of_glance(const Screen *screen)
{
    const Image *image = images_get(art_images(screen->art), find_glance(screen)->sprite.image);
    uint32_t sum = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        sum += image->pixels[i].r;
    }
    return sum;
}

TEST(a_far_gate_is_seen_to_open_while_the_hero_stays_in_sight_and_in_play)
{
    Screen *screen = *state;
    start(screen, 10, "switch,12,19,,id=a,mode=latch\ngate,60,19,,on=a\n");
    screen_step_until(screen, BUTTON_RIGHT, EVENT_SIGNAL);
    screen_step(screen, 0, 10);
    assert_non_null(find_glance(screen));
    uint32_t shut = sum_of_glance(screen);
    for (int tick = 0; tick < 80; tick++) {
        screen_step(screen, BUTTON_RIGHT | BUTTON_JUMP, 1);
        const DrawItem *window = find_glance(screen);
        Point feet = view_locate(screen->view, sketch_hero(&screen->sketch)->position);
        assert_true(shows(screen, character_box(sketch_hero(&screen->sketch))));
        assert_false(rects_meet(draw_bounds(window->sprite, window->draw),
                                (Rect){feet.x - 10, feet.y - 44, 20, 44}));
    }
    assert_int_not_equal(sum_of_glance(screen), shut);
    screen_step(screen, 0, 60);
    assert_null(find_glance(screen));
}

TEST(a_gate_in_view_and_an_enemy_out_of_it_get_no_glance)
{
    Screen *screen = *state;
    start(screen, 10, "switch,12,19,,id=a\ngate,15,19,,on=a\nwalker,60,19,,on=a\n");
    screen_step_until(screen, BUTTON_RIGHT, EVENT_SIGNAL);
    for (int tick = 0; tick < 60; tick++) {
        screen_step(screen, 0, 1);
        assert_null(find_glance(screen));
    }
}

TEST(a_glance_closes_once_its_subject_is_in_view)
{
    Screen *screen = *state;
    start(screen, 10, "switch,12,19,,id=a,mode=latch\ngate,23,19,,on=a\n");
    screen_step_until(screen, BUTTON_RIGHT, EVENT_SIGNAL);
    screen_step(screen, BUTTON_RIGHT, 6);
    assert_non_null(find_glance(screen));
    screen_step(screen, BUTTON_RIGHT, 60);
    assert_true(shows(screen, (Box){23 * CELL, 19 * CELL, 24 * CELL, 20 * CELL}));
    assert_null(find_glance(screen));
}

TEST(a_glance_closes_when_the_hero_enters_a_door)
{
    Screen *screen = *state;
    start(screen, 10, "switch,10,19,,id=a\ngate,60,19,,on=a\ndoor,10,19,,to=b\ndoor,30,19,,id=b\n");
    screen_step(screen, 0, 10);
    assert_non_null(find_glance(screen));
    screen_step(screen, BUTTON_UP, 2);
    assert_null(find_glance(screen));
}

TEST(a_glance_does_not_open_over_an_enemy)
{
    Screen *screen = *state;
    start(screen, 10, "switch,10,19,,id=a\ngate,60,19,,on=a\nspitter,14,19,,facing=right\n");
    screen_step(screen, 0, 10);
    const DrawItem *window = find_glance(screen);
    assert_non_null(window);
    assert_true(window->draw.at.x < TARGET_WIDTH / 4);
}

TEST(a_far_gate_gets_no_glance_while_a_near_one_opens_with_it)
{
    Screen *screen = *state;
    start(screen, 10, "switch,10,19,,id=a\ngate,60,19,,on=a\ngate,14,19,,on=a\n");
    screen_step(screen, 0, 10);
    assert_null(find_glance(screen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_room_is_held_whole_and_still_from_wall_to_wall),
        ON_SCREEN(the_view_scrolls_in_a_long_hall_and_stops_a_cell_past_its_end),
        ON_SCREEN(a_path_leads_the_view_ahead_of_the_hero),
        ON_SCREEN(a_zone_waits_for_its_signal),
        ON_SCREEN(among_any_zones_the_view_never_jumps_loses_the_hero_or_leaves_the_stage),
        ON_SCREEN(a_far_gate_is_seen_to_open_while_the_hero_stays_in_sight_and_in_play),
        ON_SCREEN(a_gate_in_view_and_an_enemy_out_of_it_get_no_glance),
        ON_SCREEN(a_glance_closes_once_its_subject_is_in_view),
        ON_SCREEN(a_glance_closes_when_the_hero_enters_a_door),
        ON_SCREEN(a_glance_does_not_open_over_an_enemy),
        ON_SCREEN(a_far_gate_gets_no_glance_while_a_near_one_opens_with_it),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
