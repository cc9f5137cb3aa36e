/* How the hero looks as it stands, lands and fights. */
#include "screen.h"
#include "shipped_art.h"

/* The hero stands on a floor, in a stage that is larger than the view. */
static Screen *field(void **state)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 40, 30);
    sketch_fill(&screen->sketch, 'X', (Cell){0, 20}, (Cell){39, 29});
    sketch_put(&screen->sketch, 'P', 20, 19);
    return screen;
}

static Hero *hero_of(Screen *screen)
{
    return &screen->sketch.game->world.run.hero;
}

#define assert_shows(screen, name) assert_non_null(screen_find(screen, name))
#define assert_lacks(screen, name) assert_null(screen_find(screen, name))

TEST(the_hero_crouches_looks_up_skids_and_pushes)
{
    Screen *screen = field(state);
    sketch_fill(&screen->sketch, 'X', (Cell){26, 16}, (Cell){26, 19});
    screen_start(screen, "");
    screen_step(screen, BUTTON_DOWN, 2);
    assert_shows(screen, "player.crouch");
    screen_step(screen, BUTTON_UP, 2);
    assert_shows(screen, "player.look_up");
    screen_step(screen, BUTTON_RIGHT, 15);
    screen_step(screen, 0, 2);
    assert_shows(screen, "player.skid");
    screen_step(screen, BUTTON_RIGHT, 60);
    assert_shows(screen, "player.push");
}

TEST(the_hero_teeters_only_with_its_toes_or_heels_over_an_edge)
{
    Screen *screen = field(state);
    sketch_fill(&screen->sketch, '.', (Cell){21, 20}, (Cell){25, 25});
    screen_start(screen, "");
    screen_step(screen, 0, 5);
    assert_shows(screen, "player.idle");
    Character *hero = &screen->sketch.game->world.characters[HERO_SLOT];
    assert_true(game_move_hero(screen->sketch.game, vec(21 * CELL + PX(8), 20 * CELL)));
    screen_step(screen, 0, 20);
    assert_shows(screen, "player.teeter");
    assert_true(screen_hero(screen)->draw.at.x <
                view_locate(screen->view, vec(21 * CELL, 20 * CELL)).x);
    hero->facing = -1;
    screen_step(screen, 0, 1);
    assert_shows(screen, "player.teeter_back");
}

TEST(a_hero_left_alone_shows_every_habit_and_dozes_until_a_button_wakes_it)
{
    static const char *const HABITS[] = {"player.tip_hat", "player.hold_kodama",
                                         "player.study_blade", "player.stretch",
                                         "player.wear_kodama"};
    Screen *screen = field(state);
    screen_start(screen, "");
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        screen_step(screen, 0, 3 * TICKS_PER_SECOND);
        assert_shows(screen, HABITS[i]);
        screen_step(screen, 0, TICKS_PER_SECOND);
    }
    screen_step(screen, 0, 5 * TICKS_PER_SECOND);
    assert_shows(screen, "player.doze");
    screen_step(screen, BUTTON_RIGHT, 1);
    assert_shows(screen, "player.run");
}

TEST(only_a_fall_from_a_great_height_is_a_slam)
{
    Screen *screen = field(state);
    screen_start(screen, "");
    screen_step(screen, 0, 2);
    screen_step_until(screen, BUTTON_JUMP, EVENT_LAND);
    assert_shows(screen, "player.land");
    assert_false(view_hero_slammed(screen->view));
    assert_true(game_move_hero(screen->sketch.game, vec(20 * CELL, 12 * CELL)));
    screen_step_until(screen, 0, EVENT_LAND);
    assert_shows(screen, "player.land_hard");
    assert_shows(screen, "fx.slam_dust");
    assert_true(view_hero_slammed(screen->view));
}

TEST(a_mount_gives_under_a_landing_and_comes_back)
{
    Screen *screen = field(state);
    screen_start(screen, "[characters]\nwalker,10,19\n");
    Vec head = screen->sketch.game->world.characters[1].position;
    assert_true(game_move_hero(screen->sketch.game, vec(head.x, head.y - CELL - PX(8))));
    screen_step_until(screen, 0, EVENT_MOUNT);
    screen_step(screen, 0, 1);
    const Character *hero = sketch_hero(&screen->sketch);
    assert_true(screen_hero(screen)->draw.at.y > view_locate(screen->view, hero->position).y + 1);
    screen_step(screen, 0, 12);
    assert_int_equal(screen_hero(screen)->draw.at.y, view_locate(screen->view, hero->position).y);
}

TEST(a_blow_throws_sparks_and_shows_what_it_gave_back)
{
    Screen *screen = field(state);
    screen_start(screen, "[characters]\nwalker,21,19\n");
    screen_step(screen, BUTTON_ATTACK, 1);
    assert_true(game_move_hero(screen->sketch.game, vec(21 * CELL + CELL / 2, 18 * CELL)));
    screen_step(screen, 0, 1);
    *hero_of(screen) = (Hero){.has = hero_of(screen)->has, .dash_spent = 1, .plant_spent = 1};
    screen_step_until(screen, BUTTON_DOWN | BUTTON_ATTACK, EVENT_HIT);
    assert_shows(screen, "fx.spark");
    assert_shows(screen, "fx.recharge");
    assert_int_equal(screen_count(screen, "hud.leaf"), 2);
    assert_int_equal(screen_count(screen, "hud.dash"), 2);
    assert_shows(screen, "fx.flame.1");
    assert_int_equal(screen_count(screen, "hud.pip"), 1);
    assert_int_equal(screen_count(screen, "hud.pip_empty"), FLARE_HEADS - 1);
}

TEST(the_flame_shrinks_as_the_flare_runs_out)
{
    Screen *screen = field(state);
    screen_start(screen, "");
    hero_of(screen)->flare_ticks = VIEW_FLARE_LOW_TICKS + 10;
    screen_step(screen, 0, 1);
    assert_shows(screen, "hud.double");
    assert_lacks(screen, "fx.flame.2");
    screen_step(screen, 0, VIEW_FLARE_LOW_TICKS / 2);
    assert_shows(screen, "fx.flame.2");
    screen_step(screen, 0, VIEW_FLARE_LOW_TICKS / 2);
    assert_shows(screen, "fx.flame.1");
    screen_step(screen, 0, 10);
    assert_lacks(screen, "fx.flame.1");
    assert_lacks(screen, "hud.double");
}

TEST(a_refused_plant_shows_where_and_why)
{
    Screen *screen = field(state);
    sketch_fill(&screen->sketch, 'X', (Cell){19, 10}, (Cell){19, 19});
    sketch_fill(&screen->sketch, 'X', (Cell){21, 10}, (Cell){23, 19});
    screen_start(screen, "");
    screen_step(screen, 0, 2);
    screen_step_until(screen, BUTTON_PLANT, EVENT_REFUSE);
    assert_shows(screen, "fx.cross");
    assert_true(screen_find(screen, "fx.no_stump")->draw.at.x > screen_hero(screen)->draw.at.x);
    screen_step(screen, BUTTON_JUMP, 12);
    screen_step_until(screen, BUTTON_JUMP | BUTTON_PLANT, EVENT_PLANT);
    assert_lacks(screen, "fx.no_leaf");
    screen_step(screen, 0, 1);
    screen_step_until(screen, BUTTON_PLANT, EVENT_REFUSE);
    assert_shows(screen, "fx.no_leaf");
}

TEST(a_slam_jolts_the_picture_unless_shake_is_off)
{
    Screen *screen = field(state);
    screen_start(screen, "");
    assert_true(game_move_hero(screen->sketch.game, vec(20 * CELL, 12 * CELL)));
    screen_step_until(screen, 0, EVENT_LAND);
    screen_step(screen, 0, 1);
    int steady = view_locate(screen->view, sketch_hero(&screen->sketch)->position).y;
    assert_true(screen_hero(screen)->draw.at.y < steady);
    view_options(screen->view)->shake = false;
    screen_draw(screen, 1);
    assert_int_equal(screen_hero(screen)->draw.at.y, steady);
}

TEST(thorns_cover_no_part_of_what_wades_in_them)
{
    Screen *screen = field(state);
    sketch_fill(&screen->sketch, '^', (Cell){22, 19}, (Cell){26, 19});
    screen_start(screen, "[characters]\nwalker,24,19\n");
    screen_step(screen, 0, 2);
    const DrawItem *walker = screen_find(screen, "walker.walk");
    Point face = {walker->draw.at.x, walker->draw.at.y - 4};
    for (int i = 0; i < screen->list.count; i++) {
        const DrawItem *item = &screen->list.items[i];
        assert_false(item->draw.z > walker->draw.z && item->draw.z <= Z_FRONT_TILES &&
                     rect_contains(draw_bounds(item->sprite, item->draw), face));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_hero_crouches_looks_up_skids_and_pushes),
        ON_SCREEN(the_hero_teeters_only_with_its_toes_or_heels_over_an_edge),
        ON_SCREEN(a_hero_left_alone_shows_every_habit_and_dozes_until_a_button_wakes_it),
        ON_SCREEN(only_a_fall_from_a_great_height_is_a_slam),
        ON_SCREEN(a_mount_gives_under_a_landing_and_comes_back),
        ON_SCREEN(a_blow_throws_sparks_and_shows_what_it_gave_back),
        ON_SCREEN(the_flame_shrinks_as_the_flare_runs_out),
        ON_SCREEN(a_slam_jolts_the_picture_unless_shake_is_off),
        ON_SCREEN(thorns_cover_no_part_of_what_wades_in_them),
        ON_SCREEN(a_refused_plant_shows_where_and_why),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
