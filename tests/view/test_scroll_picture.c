/* Scrolling as it is drawn, between ticks too. */
#include "screen.h"
#include "shipped_art.h"

enum { FRAMES_PER_TICK = 7 };

/* Follows one coordinate from frame to frame, and fails if it ever turns back. */
typedef struct {
    int last, way, samples;
} Drift;

static void assert_one_way(Drift *drift, int value)
{
    int way = drift->samples++ > 0 ? int_sign(value - drift->last) : 0;
    assert_true(way * drift->way >= 0);
    drift->way = way != 0 ? way : drift->way;
    drift->last = value;
}

static void draw_between(Screen *screen, int frame)
{
    screen_draw(screen, (float)(frame + 1) / FRAMES_PER_TICK);
}

TEST(a_running_hero_never_shivers_against_the_view_or_the_stage)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 80, 10);
    sketch_put(&screen->sketch, 'P', 20, 8);
    screen_start(screen, "[characters]\nsign,25,8\n");
    Drift hero = {0};
    Drift sign = {0};
    for (int tick = 0; tick < 150; tick++) {
        /* The jumps leave it at a fraction of a pixel, at a speed that is not whole. */
        screen_step(screen, BUTTON_RIGHT | (tick % 60 > 1 ? BUTTON_JUMP : 0), 1);
        for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
            draw_between(screen, frame);
            assert_one_way(&hero, screen_hero(screen)->draw.at.x);
            const DrawItem *post = screen_find(screen, "sign.idle");
            if (post) {
                assert_one_way(&sign, post->draw.at.x);
            }
        }
    }
    assert_int_equal(hero.way, -1);
    assert_int_equal(sign.way, -1);
}

TEST(a_rider_holds_still_on_its_mount_and_in_the_view)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 80, 60);
    sketch_put(&screen->sketch, 'P', 10, 48);
    screen_start(screen, "[characters]\nplatform,10,50,,to_x=70,to_y=13,speed=3\n");
    screen_step(screen, BUTTON_RIGHT, 3);
    screen_step(screen, 0, 240);
    assert_int_equal(sketch_hero(&screen->sketch)->footing, FOOTING_CHARACTER);
    Point hero = screen_hero(screen)->draw.at;
    Point mount = screen_find(screen, "platform.idle.first")->draw.at;
    for (int tick = 0; tick < 100; tick++) {
        screen_step(screen, 0, 1);
        for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
            draw_between(screen, frame);
            assert_memory_equal(&screen_hero(screen)->draw.at, &hero, sizeof hero);
            assert_memory_equal(&screen_find(screen, "platform.idle.first")->draw.at, &mount,
                                sizeof mount);
        }
    }
}

TEST(a_hero_at_rest_stays_put_on_the_ground_while_the_view_catches_up)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 20, 40);
    sketch_put(&screen->sketch, 'X', 10, 20);
    sketch_put(&screen->sketch, 'T', 10, 17);
    sketch_put(&screen->sketch, 'P', 10, 19);
    screen_start(screen, "[characters]\nsign,11,16\n");
    screen_step(screen, 0, 2);
    screen_step(screen, BUTTON_JUMP, 40);
    Drift hero = {0};
    for (int tick = 0; tick < 60; tick++) {
        screen_step(screen, 0, 1);
        for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
            draw_between(screen, frame);
            assert_one_way(&hero, screen_hero(screen)->draw.at.y);
            assert_int_equal(hero.last, screen_find(screen, "sign.idle")->draw.at.y);
        }
    }
    assert_int_equal(hero.way, 1);
}

TEST(a_frame_between_ticks_is_between_their_places)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 13, 10);
    sketch_put(&screen->sketch, 'P', 1, 8);
    screen_start(screen, "");
    screen_step(screen, BUTTON_RIGHT, 20);
    int before = screen_hero(screen)->draw.at.x;
    screen_step(screen, BUTTON_RIGHT, 1);
    for (int third = 0; third <= 3; third++) {
        screen_draw(screen, (float)third / 3);
        assert_int_equal(screen_hero(screen)->draw.at.x, before + third);
    }
}

TEST(a_shake_never_shows_what_is_outside_the_stage)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 40, 10);
    sketch_put(&screen->sketch, 'P', 1, 8);
    sketch_put(&screen->sketch, 'S', 3, 8);
    screen_start(screen, "[characters]\nsign,5,8\n");
    Point still = screen_find(screen, "sign.idle")->draw.at;
    bool shook = false;
    for (int tick = 0; tick < 80; tick++) {
        screen_step(screen, 0, 1);
        Point at = screen_find(screen, "sign.idle")->draw.at;
        assert_true(at.x <= still.x);
        assert_int_equal(at.y, still.y);
        shook = shook || at.x < still.x;
    }
    assert_true(shook);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_running_hero_never_shivers_against_the_view_or_the_stage),
        ON_SCREEN(a_rider_holds_still_on_its_mount_and_in_the_view),
        ON_SCREEN(a_hero_at_rest_stays_put_on_the_ground_while_the_view_catches_up),
        ON_SCREEN(a_frame_between_ticks_is_between_their_places),
        ON_SCREEN(a_shake_never_shows_what_is_outside_the_stage),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
