/* The 16:9 view, and the view without flashes. */
#include "screen.h"
#include "shipped_art.h"

#include <kodama/platform/renderer.h>

#include <stdlib.h>
#include <string.h>

enum { FLANK = (WIDE_TARGET_WIDTH - TARGET_WIDTH) / 2, ROWS = 10, FLOOR_Y = ROWS - 2 };

static void start(Screen *screen, int columns, int hero_x, const char *sections)
{
    sketch_init(&screen->sketch, columns, ROWS);
    sketch_put(&screen->sketch, 'P', hero_x, FLOOR_Y);
    sketch_put(&screen->sketch, 'G', columns - 1, 2);
    screen_start(screen, sections);
}

static int hero_x(Screen *screen, bool wide)
{
    screen->list.wide = wide;
    screen_draw(screen, 1);
    return screen_hero(screen)->draw.at.x;
}

TEST(the_wide_view_has_the_same_middle_and_shows_nothing_outside_the_stage)
{
    enum { COLUMNS = 40 };
    Screen *screen = *state;
    start(screen, COLUMNS, 1, "");
    int shifts[2 * FLANK + 1] = {0};
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        screen_step(screen, BUTTON_RIGHT, 1);
        int narrow = hero_x(screen, false);
        int wide = hero_x(screen, true);
        int left =
            fixed_to_px(sketch_hero(&screen->sketch)->position.x) / STAGE_PX_PER_ART_PX - wide;
        assert_between(left + 1, 0, COLUMNS * CELL_ART_PX - WIDE_TARGET_WIDTH + 1);
        assert_between(wide - narrow, 0, 2 * FLANK);
        shifts[wide - narrow]++;
    }
    assert_true(shifts[0] > 0 && shifts[2 * FLANK] > 0 && shifts[FLANK] > 2 * TICKS_PER_SECOND);
}

TEST(a_character_beyond_the_narrow_view_shows_in_the_wide_one_without_a_tick)
{
    Screen *screen = *state;
    start(screen, 40, 1, "[characters]\nkind,x,y\ncoin,17,8\n");
    screen_step(screen, 0, 1);
    assert_null(screen_find(screen, "coin.idle"));
    hero_x(screen, true);
    assert_non_null(screen_find(screen, "coin.idle"));
}

static void assert_no_hole(Screen *screen)
{
    Problems problems = {0};
    Renderer *renderer = renderer_create(NULL, false, &problems);
    hero_x(screen, true);
    renderer_draw(renderer, art_images(screen->art), &screen->list);
    Image picture = renderer_read(renderer);
    assert_int_equal(picture.width, WIDE_TARGET_WIDTH);
    for (int i = 0; i < picture.width * picture.height; i++) {
        assert_true(picture.pixels[i].r + picture.pixels[i].g + picture.pixels[i].b > 0);
    }
    free(picture.pixels);
    renderer_destroy(renderer);
}

TEST(the_forest_fills_the_wide_view_round_a_narrow_stage)
{
    start(*state, 15, 1, "[stage]\ntheme,forest\n");
    assert_no_hole(*state);
}

TEST(the_caves_fill_the_wide_view)
{
    start(*state, 60, 30, "[stage]\ntheme,caves\n");
    assert_no_hole(*state);
}

TEST(the_summit_fills_the_wide_view)
{
    start(*state, 60, 58, "[stage]\ntheme,summit\n");
    assert_no_hole(*state);
}

static int count_blinks(Screen *screen)
{
    const Character *hero = sketch_hero(&screen->sketch);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND && hero->hurt_ticks == 0; tick++) {
        screen_step(screen, BUTTON_RIGHT, 1);
    }
    assert_true(hero->hurt_ticks > 0);
    int changes = 0;
    while (hero->hurt_ticks > 0) {
        uint8_t before = screen_hero(screen)->draw.tint.a;
        screen_step(screen, 0, 1);
        changes += screen_hero(screen)->draw.tint.a != before;
    }
    return changes;
}

TEST(without_flashes_a_hurt_hero_is_faint_until_it_is_over)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 20, ROWS);
    sketch_put(&screen->sketch, 'P', 1, FLOOR_Y);
    sketch_put(&screen->sketch, '^', 4, FLOOR_Y);
    sketch_put(&screen->sketch, 'G', 19, FLOOR_Y);
    screen_start(screen, "");
    assert_true(count_blinks(screen) > 4);
    view_options(screen->view)->flashes = false;
    assert_int_equal(count_blinks(screen), 1);
}

TEST(without_flashes_the_swords_arc_and_a_shields_spark_are_dim)
{
    static const char *const BRIGHT[] = {"fx.slash", "fx.block"};
    Screen *screen = *state;
    start(screen, 20, 1, "[characters]\nkind,x,y\nguard,3,8\n");
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND && !screen_find(screen, "fx.block"); tick++) {
        screen_step(screen, tick % 2 ? BUTTON_ATTACK : 0, 1);
    }
    for (int flashes = 0; flashes <= 1; flashes++) {
        view_options(screen->view)->flashes = flashes;
        screen_draw(screen, 1);
        for (int i = 0; i < COUNT_OF(BRIGHT); i++) {
            const DrawItem *item = screen_find(screen, BRIGHT[i]);
            assert_non_null(item);
            assert_int_equal(item->draw.tint.a > UINT8_MAX / 2, flashes);
        }
    }
}

TEST(without_flashes_a_bolt_is_dim_and_does_not_light_the_sky)
{
    Screen *screen = *state;
    start(screen, 20, 1, "[characters]\nkind,x,y\nlightning,4,8\n");
    screen_step_until(screen, 0, EVENT_CRASH);
    for (int flashes = 0; flashes <= 1; flashes++) {
        view_options(screen->view)->flashes = flashes;
        screen_draw(screen, 1);
        const DrawItem *bolt = screen_find(screen, "lightning.bolt");
        assert_non_null(bolt);
        assert_int_equal(bolt->draw.tint.a > UINT8_MAX / 2, flashes);
        int sheets_of_light = 0;
        for (int i = 0; i < screen->list.count; i++) {
            const DrawItem *item = &screen->list.items[i];
            sheets_of_light += item->sprite.image == NO_IMAGE && item->draw.z == Z_PROPS + 1 &&
                               item->sprite.source.width == TARGET_WIDTH;
        }
        assert_int_equal(sheets_of_light, flashes);
    }
}

TEST(without_flashes_the_tengu_has_no_rays)
{
    Screen *screen = *state;
    start(screen, 20, 1, "[characters]\nkind,x,y\ntengu_lord,7,5\n");
    screen_step(screen, 0, 1);
    screen->sketch.game->world.run.fight.state = FIGHT_DEFEAT;
    screen_step(screen, 0, 1);
    assert_non_null(screen_find(screen, "tengu_lord.defeat")); /* its first layer is the rays */
    view_options(screen->view)->flashes = false;
    screen_draw(screen, 1);
    assert_null(screen_find(screen, "tengu_lord.defeat"));
}

TEST(a_bell_of_an_earlier_run_is_pale_and_is_lit_in_its_place_in_the_hud)
{
    Screen *screen = *state;
    start(screen, 20, 1, "[characters]\nkind,x,y\nbell,18,3\nbell,4,8\n");
    screen_step(screen, 0, 1);
    assert_int_equal(screen_count(screen, "hud.bell"), 0);
    int first_x = screen_find(screen, "hud.bell_empty")->draw.at.x;

    view_options(screen->view)->known_bells = 2;
    screen_draw(screen, 1);
    assert_true(screen_find(screen, "hud.bell")->draw.at.x > first_x);
    assert_int_equal(screen_find(screen, "bell.idle")->draw.tint.a, UINT8_MAX);

    view_options(screen->view)->known_bells = 1;
    screen_draw(screen, 1);
    assert_int_equal(screen_find(screen, "hud.bell")->draw.at.x, first_x);
    assert_true(screen_find(screen, "bell.idle")->draw.tint.a < UINT8_MAX);
    screen_step(screen, BUTTON_RIGHT, TICKS_PER_SECOND);
    assert_int_equal(screen->sketch.game->world.run.hero.has.bells, 1);
    assert_int_equal(screen_count(screen, "hud.bell"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_wide_view_has_the_same_middle_and_shows_nothing_outside_the_stage),
        ON_SCREEN(a_character_beyond_the_narrow_view_shows_in_the_wide_one_without_a_tick),
        ON_SCREEN(the_forest_fills_the_wide_view_round_a_narrow_stage),
        ON_SCREEN(the_caves_fill_the_wide_view),
        ON_SCREEN(the_summit_fills_the_wide_view),
        ON_SCREEN(without_flashes_a_hurt_hero_is_faint_until_it_is_over),
        ON_SCREEN(without_flashes_the_swords_arc_and_a_shields_spark_are_dim),
        ON_SCREEN(without_flashes_a_bolt_is_dim_and_does_not_light_the_sky),
        ON_SCREEN(without_flashes_the_tengu_has_no_rays),
        ON_SCREEN(a_bell_of_an_earlier_run_is_pale_and_is_lit_in_its_place_in_the_hud),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
