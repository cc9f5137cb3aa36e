#include "sketch.h"
#include "support/unit.h"

#include <kodama/sim/hints.h>
#include <kodama/view/camera.h>

#include <stdlib.h>

enum { FEET_AT_REST = CAMERA_HEIGHT * 2 / 3, ROUNDING = 4 };

typedef struct {
    Sketch sketch;
    Camera camera;
    Point moved; /* on the last step */
} Take;

static void start(Take *take, const char *sections)
{
    sketch_start(&take->sketch, sections);
    camera_reset(&take->camera, take->sketch.game);
}

static Point feet_in_view(const Take *take)
{
    Vec feet = sketch_hero(&take->sketch)->position;
    return (Point){fixed_to_px(feet.x) - take->camera.at.x,
                   fixed_to_px(feet.y) - take->camera.at.y};
}

/* On every step of every test, nothing outside a stage that fills the view may show. */
static void step(Take *take, Buttons held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        Point before = take->camera.at;
        game_step(take->sketch.game, held);
        camera_step(&take->camera, take->sketch.game);
        Point at = take->camera.at;
        take->moved = (Point){at.x - before.x, at.y - before.y};
        if (take->sketch.columns * CELL_PX >= CAMERA_WIDTH) {
            assert_between(at.x, 0, take->sketch.columns * CELL_PX - CAMERA_WIDTH);
        }
        if (take->sketch.rows * CELL_PX >= CAMERA_HEIGHT) {
            assert_between(at.y, 0, take->sketch.rows * CELL_PX - CAMERA_HEIGHT);
        }
    }
}

static void assert_framed(const Take *take)
{
    assert_between(feet_in_view(take).y, FEET_AT_REST - ROUNDING, FEET_AT_REST + ROUNDING);
}

/* The hero stands on a ledge in the middle of a large stage, far above its floor. */
static void on_a_ledge(Take *take)
{
    sketch_init(&take->sketch, 80, 60);
    sketch_fill(&take->sketch, 'X', (Cell){0, 20}, (Cell){30, 20});
    sketch_fill(&take->sketch, 'X', (Cell){0, 50}, (Cell){79, 50});
    sketch_put(&take->sketch, 'P', 20, 19);
}

/* A running hero's speed, and a little more while the camera takes up its lead. */
static int fastest_scroll(void)
{
    return fixed_to_px(hero_reach(0).speed) * 2;
}

TEST(running_right_scrolls_from_edge_to_edge_and_never_back)
{
    Take *take = *state;
    sketch_init(&take->sketch, 134, 10);
    sketch_put(&take->sketch, 'P', 3, 8);
    start(take, "");
    assert_int_equal(take->camera.at.x, 0);
    for (int i = 0; i < 1500; i++) {
        step(take, BUTTON_RIGHT, 1);
        assert_between(take->moved.x, 0, fastest_scroll());
        assert_int_equal(take->camera.at.y, 0);
    }
    assert_int_equal(take->camera.at.x, 5792);
}

TEST(it_leads_the_way_of_travel_by_at_most_64_pixels)
{
    Take *take = *state;
    sketch_init(&take->sketch, 134, 10);
    sketch_put(&take->sketch, 'P', 60, 8);
    start(take, "");
    for (int way = -1; way <= 1; way += 2) {
        for (int i = 0; i < 120; i++) {
            step(take, way < 0 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
            assert_true(abs(CAMERA_WIDTH / 2 - feet_in_view(take).x) <= CAMERA_MAX_LEAD);
            assert_true(abs(take->moved.x) <= fastest_scroll());
        }
        assert_true(way * (CAMERA_WIDTH / 2 - feet_in_view(take).x) > CAMERA_MAX_LEAD * 3 / 4);
    }
}

TEST(the_rider_of_an_oni_sees_more_than_a_cell_of_the_floor)
{
    Take *take = *state;
    sketch_init(&take->sketch, 30, 30);
    sketch_fill(&take->sketch, 'X', (Cell){0, 20}, (Cell){29, 20});
    sketch_put(&take->sketch, 'P', 10, 16);
    start(take, "[characters]\nkind,x,y\noni,10,19\n");
    Character *oni = &take->sketch.game->world.characters[1];
    oni->tame_ticks = TICKS_PER_SECOND;
    oni->body = BODY_SOLID | BODY_LOOSE | BODY_RIDEABLE;
    step(take, 0, 120);
    assert_int_equal(sketch_hero(&take->sketch)->position.y, 17 * CELL);
    assert_true(take->camera.at.y + CAMERA_HEIGHT > 21 * CELL_PX);
}

TEST(a_plain_jump_does_not_move_it)
{
    Take *take = *state;
    on_a_ledge(take);
    start(take, "");
    assert_framed(take);
    int highest = FEET_AT_REST;
    for (int i = 0; i < 120; i++) {
        step(take, i < 5 ? 0 : BUTTON_JUMP, 1);
        highest = int_min(highest, feet_in_view(take).y);
        assert_int_equal(take->moved.x, 0);
        assert_int_equal(take->moved.y, 0);
    }
    assert_true(highest < FEET_AT_REST - 150);
}

TEST(it_follows_a_landing_on_higher_ground_smoothly)
{
    Take *take = *state;
    on_a_ledge(take);
    sketch_put(&take->sketch, 'T', 20, 17);
    start(take, "");
    int start_y = take->camera.at.y;
    for (int i = 0; i < 140; i++) {
        step(take, i < 2 ? 0 : BUTTON_JUMP, 1);
        assert_between(-take->moved.y, 0, 12);
    }
    assert_true(take->camera.at.y < start_y - 2 * CELL_PX);
    assert_framed(take);
}

TEST(a_long_fall_shows_what_is_below_and_does_not_overshoot)
{
    Take *take = *state;
    on_a_ledge(take);
    start(take, "");
    step(take, BUTTON_RIGHT, 100);
    for (int i = 0; i < 240; i++) {
        step(take, 0, 1);
        assert_true(take->moved.y >= 0);
        Fixed y = sketch_hero(&take->sketch)->position.y;
        if (y > 30 * CELL && y < 40 * CELL) {
            assert_between(feet_in_view(take).y, 2 * CELL_PX, CAMERA_HEIGHT - 5 * CELL_PX);
        }
    }
    assert_int_equal(sketch_hero(&take->sketch)->position.y, 50 * CELL);
    assert_framed(take);
}

TEST(a_glide_shows_what_is_below)
{
    Take *take = *state;
    sketch_init(&take->sketch, 80, 60);
    sketch_put(&take->sketch, 'X', 60, 10);
    sketch_put(&take->sketch, 'W', 60, 9);
    sketch_put(&take->sketch, 'P', 60, 8);
    start(take, "");
    step(take, 0, 200);
    assert_int_equal(sketch_hero(&take->sketch)->footing, FOOTING_CHARACTER);
    assert_between(feet_in_view(take).y, 2 * CELL_PX, CAMERA_HEIGHT - 5 * CELL_PX);
}

TEST(it_follows_a_slope_down_without_turning_back)
{
    Take *take = *state;
    on_a_ledge(take);
    for (int i = 0; i < 30; i++) {
        sketch_put(&take->sketch, '\\', 31 + i, 20 + i);
        sketch_put(&take->sketch, 'X', 31 + i, 21 + i);
    }
    start(take, "");
    for (int i = 0; i < 420; i++) {
        step(take, BUTTON_RIGHT, 1);
        assert_true(take->moved.y >= 0);
        assert_between(feet_in_view(take).y, FEET_AT_REST - CELL_PX, FEET_AT_REST + CELL_PX);
    }
    assert_int_equal(sketch_hero(&take->sketch)->position.y, 50 * CELL);
}

TEST(it_follows_a_lift)
{
    Take *take = *state;
    sketch_init(&take->sketch, 20, 60);
    sketch_put(&take->sketch, 'P', 10, 49);
    start(take, "[characters]\nplatform,10,50,,to_y=5,speed=4\n");
    for (int i = 0; i < 400; i++) {
        step(take, 0, 1);
        assert_between(feet_in_view(take).y, FEET_AT_REST - CELL_PX, FEET_AT_REST + CELL_PX);
    }
    assert_true(sketch_hero(&take->sketch)->position.y < 25 * CELL);
}

TEST(holding_down_peeks_below_until_it_is_let_go)
{
    Take *take = *state;
    on_a_ledge(take);
    start(take, "");
    step(take, BUTTON_DOWN, 20);
    assert_framed(take);
    step(take, BUTTON_DOWN, 80);
    assert_true(feet_in_view(take).y < FEET_AT_REST - 2 * CELL_PX);
    step(take, 0, 80);
    assert_framed(take);
}

TEST(a_small_stage_stands_still_centred_and_on_its_bottom)
{
    Take *take = *state;
    sketch_init(&take->sketch, 6, 4);
    sketch_put(&take->sketch, 'P', 1, 2);
    start(take, "");
    for (int i = 0; i < 100; i++) {
        assert_int_equal(take->camera.at.x, -176);
        assert_int_equal(take->camera.at.y, -288);
        step(take, i < 2 ? 0 : BUTTON_JUMP | (i < 20 ? BUTTON_RIGHT : BUTTON_LEFT), 1);
    }
}

TEST(a_retry_snaps_it_back)
{
    Take *take = *state;
    on_a_ledge(take);
    start(take, "");
    Point first = take->camera.at;
    step(take, BUTTON_RIGHT, 200);
    step(take, BUTTON_RETRY, 1);
    assert_memory_equal(&take->camera.at, &first, sizeof first);
}

TEST(it_cuts_when_thorns_put_the_hero_back_out_of_view)
{
    Take *take = *state;
    on_a_ledge(take);
    sketch_fill(&take->sketch, '^', (Cell){31, 49}, (Cell){79, 49});
    start(take, "");
    for (int i = 0; i < 400 && !events_include(&take->sketch.game->events, EVENT_RETURN); i++) {
        step(take, BUTTON_RIGHT, 1);
    }
    assert_int_equal(sketch_hero(&take->sketch)->position.y, 20 * CELL);
    assert_true(take->camera.has_cut);
    assert_between(feet_in_view(take).x, CAMERA_WIDTH / 4, CAMERA_WIDTH * 3 / 4);
    assert_between(feet_in_view(take).y, 2 * CELL_PX, CAMERA_HEIGHT);
    step(take, 0, 60);
    assert_framed(take);
}

static int set_up(void **state)
{
    *state = calloc(1, sizeof(Take));
    return *state ? 0 : -1;
}

static int tear_down(void **state)
{
    sketch_free(&((Take *)*state)->sketch);
    free(*state);
    return 0;
}

#define FILMED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILMED(running_right_scrolls_from_edge_to_edge_and_never_back),
        FILMED(it_leads_the_way_of_travel_by_at_most_64_pixels),
        FILMED(the_rider_of_an_oni_sees_more_than_a_cell_of_the_floor),
        FILMED(a_plain_jump_does_not_move_it),
        FILMED(it_follows_a_landing_on_higher_ground_smoothly),
        FILMED(a_long_fall_shows_what_is_below_and_does_not_overshoot),
        FILMED(a_glide_shows_what_is_below),
        FILMED(it_follows_a_slope_down_without_turning_back),
        FILMED(it_follows_a_lift),
        FILMED(holding_down_peeks_below_until_it_is_let_go),
        FILMED(a_small_stage_stands_still_centred_and_on_its_bottom),
        FILMED(a_retry_snaps_it_back),
        FILMED(it_cuts_when_thorns_put_the_hero_back_out_of_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
