/* A stage's hour, weather and back walls, as the scenery shows them. */
#include "scenery_fixture.h"

#include "support/unit.h"

#include <kodama/stage/look.h>

#include <stdlib.h>
#include <string.h>

enum { PIXELS = TARGET_WIDTH * TARGET_HEIGHT, DANGER_PINK = 0xFF4FA7, CELL_SIDE = CELL_ART_PX };

/* Thorns in the open, and a hill with a tunnel that has water, thorns and the hero in it. */
#define HILL                        \
    "[tiles]\n"                     \
    ".,.,.,.,.,.,.,.,.,.,.,.,.,.\n" \
    ".,.,.,.,.,.,X,X,X,X,X,X,X,.\n" \
    ".,.,.,.,.,.,X,X,X,X,X,X,X,.\n" \
    ".,X,.,.,.,.,X,X,X,X,X,X,X,.\n" \
    ".,.,.,.,.,.,X,X,X,X,X,X,X,.\n" \
    ".,.,.,.,.,.,.,.,.,.,.,.,.,.\n" \
    ".,.,.,.,.,.,.,.,.,.,.,.,.,.\n" \
    ".,.,.,^,^,.,.,^,P,.,.,.,.,.\n" \
    "X,X,X,X,X,X,X,X,X,~,~,X,X,X\n" \
    "X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"

static const Rect TUNNEL = {7 * CELL_SIDE, 5 * CELL_SIDE, 5 * CELL_SIDE, 4 * CELL_SIDE};
static const Rect OPEN_AIR = {0, 0, 5 * CELL_SIDE, 7 * CELL_SIDE};
static const Rect WHOLE = {0, 0, TARGET_WIDTH, TARGET_HEIGHT};

static SceneryFixture *hill_with(const char *theme, const char *key, const char *value,
                                 const char *after)
{
    char *sections = string_format("%s,%s\n" HILL "%s", key, value, after);
    SceneryFixture *fixture = fixture_open_in(theme, sections);
    free(sections);
    fixture_render(fixture, 0, 0);
    return fixture;
}

static int color_distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        sum += abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
    }
    return sum;
}

static int count_unlike(const SceneryFixture *a, const SceneryFixture *b, Rect rect, int least)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            count += color_distance(fixture_pixel(a, x, y), fixture_pixel(b, x, y)) >= least;
        }
    }
    return count;
}

static int count_near(const SceneryFixture *fixture, Rect rect, uint32_t color, int within)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            count += color_distance(fixture_pixel(fixture, x, y), color) <= within;
        }
    }
    return count;
}

TEST(every_hour_is_unlike_every_other_and_leaves_danger_its_pink)
{
    const Rect sky = {0, 0, TARGET_WIDTH, 7 * CELL_SIDE};
    for (int theme = 0; theme < COUNT_OF(THEMES); theme++) {
        SceneryFixture *hours[HOUR_COUNT];
        for (int hour = 0; hour < HOUR_COUNT; hour++) {
            hours[hour] = hill_with(THEMES[theme], "hour", STAGE_HOURS[hour], "");
            int pink = count_near(hours[hour], WHOLE, DANGER_PINK, 0);
            assert_true(pink > 0);
            assert_int_equal(pink, count_near(hours[0], WHOLE, DANGER_PINK, 0));
            assert_int_equal(count_near(hours[hour], sky, DANGER_PINK, 90), 0);
            for (int other = 0; other < hour; other++) {
                if (count_unlike(hours[hour], hours[other], WHOLE, 24) < PIXELS / 3) {
                    fail_msg("in the %s, %s is like %s", THEMES[theme], STAGE_HOURS[hour],
                             STAGE_HOURS[other]);
                }
            }
        }
        for (int hour = 0; hour < HOUR_COUNT; hour++) {
            fixture_close(hours[hour]);
        }
    }
}

TEST(no_look_changes_the_hash)
{
    SceneryFixture *plain = fixture_open(HILL);
    SceneryFixture *dressed =
        fixture_open("[stage]\nhour,fire\nweather,storm\ndarkness,pitch\n"
                     "back_walls,room\nmusic,boss\n" HILL "[layer]\nrock_wall\n");
    assert_int_equal(stage_look(&dressed->file).darkness, DARK_PITCH);
    assert_true(plain->file.stage.hash == dressed->file.stage.hash);
    fixture_close(plain);
    fixture_close(dressed);
}

static bool is_particle(const DrawItem *item)
{
    bool small = item->sprite.source.width < CELL_SIDE && item->sprite.source.height < CELL_SIDE;
    return item->draw.z == Z_WEATHER && small;
}

TEST(what_falls_shows_in_the_open_and_never_under_a_roof)
{
    static const char *const FALLING[] = {"rain",   "storm",  "snow",  "blizzard",
                                          "leaves", "petals", "scraps"};
    for (int i = 0; i < COUNT_OF(FALLING); i++) {
        SceneryFixture *fixture = hill_with("forest", "weather", FALLING[i], "");
        int in_the_open = 0;
        for (int tick = 0; tick < 300; tick++) {
            scenery_tick(fixture->scenery);
            fixture_draw(fixture, 0, 0);
            for (int n = 0; n < fixture->list.count; n++) {
                const DrawItem *item = &fixture->list.items[n];
                assert_false(is_particle(item) && rect_contains(TUNNEL, item->draw.at));
                in_the_open += is_particle(item) && rect_contains(OPEN_AIR, item->draw.at);
            }
        }
        assert_true(in_the_open > 100);
        fixture_close(fixture);
    }
}

TEST(bubbles_rise_in_water_even_under_a_roof_and_nowhere_else)
{
    const Rect pool = {9 * CELL_SIDE, 8 * CELL_SIDE, 2 * CELL_SIDE, CELL_SIDE};
    SceneryFixture *fixture = hill_with("forest", "weather", "bubbles", "");
    int bubbles = 0;
    for (int tick = 0; tick < 1000; tick++) {
        scenery_tick(fixture->scenery);
        fixture_draw(fixture, 0, 0);
        for (int n = 0; n < fixture->list.count; n++) {
            const DrawItem *item = &fixture->list.items[n];
            assert_true(!is_particle(item) || rect_contains(pool, item->draw.at));
            bubbles += is_particle(item);
        }
    }
    assert_true(bubbles > 0);
    fixture_close(fixture);
}

TEST(a_ledge_keeps_only_the_rows_just_under_it_dry)
{
    char *text = flat_stage_text("[stage]\nweather,snow\n", 9, 30, "");
    SceneryFixture *fixture = fixture_open(text);
    for (int x = 3; x <= 5; x++) {
        stage_set_tile(&fixture->file.stage, (Cell){x, 2}, TILE_SOLID);
    }
    fixture_reload(fixture);
    assert_true(scenery_shelters(fixture->scenery, (Cell){3, 8}));
    assert_false(scenery_shelters(fixture->scenery, (Cell){2, 8}));
    assert_false(scenery_shelters(fixture->scenery, (Cell){4, 20}));
    fixture_close(fixture);
    free(text);
}

/* How often the sky changes sharply in eighteen seconds, and how often it thunders. */
static Point watch_storm(bool flashes)
{
    SceneryFixture *fixture = hill_with("summit", "weather", "storm", "");
    scenery_allow_flashes(fixture->scenery, flashes);
    Point counts = {0, 0};
    for (int tick = 0, before = 0; tick < 18 * TICKS_PER_SECOND; tick++) {
        scenery_tick(fixture->scenery);
        counts.y += scenery_thunders(fixture->scenery);
        if (tick % 6 == 0) {
            fixture_render(fixture, 0, 0);
            int brightness = 0;
            for (int x = 0; x < OPEN_AIR.width; x++) {
                brightness += color_distance(fixture_pixel(fixture, x, CELL_SIDE * 3 / 2), 0);
            }
            counts.x += tick > 0 && brightness > before + 50 * OPEN_AIR.width;
            before = brightness;
        }
    }
    fixture_close(fixture);
    return counts;
}

TEST(lightning_is_rare_and_without_flashes_only_thunder_is_left)
{
    Point with = watch_storm(true);
    Point without = watch_storm(false);
    assert_int_equal(with.x, 2);
    assert_int_equal(without.x, 0);
    assert_int_equal(with.y, 2);
    assert_int_equal(without.y, 2);
}

/* Paints the frame with the backdrop in one colour, and counts that colour. */
static int backdrop_showing(SceneryFixture *fixture, Rect rect)
{
    fixture_draw(fixture, 0, 0);
    draw_list_fill(&fixture->list, WHOLE, (Color){0, 255, 0, 255}, -Z_HUD + 1);
    renderer_draw(fixture->renderer, fixture->images, &fixture->list);
    free(fixture->frame.pixels);
    fixture->frame = renderer_read(fixture->renderer);
    return count_near(fixture, rect, 0x00FF00, 150);
}

TEST(a_back_wall_hides_the_sky_in_a_tunnel_and_nowhere_else)
{
    const Rect under_stone = {CELL_SIDE, 5 * CELL_SIDE, CELL_SIDE, CELL_SIDE};
    for (int theme = 0; theme < COUNT_OF(THEMES); theme++) {
        for (WallType wall = WALL_NONE; wall < WALL_COUNT; wall++) {
            SceneryFixture *fixture = hill_with(THEMES[theme], "back_walls", STAGE_WALLS[wall], "");
            assert_int_equal(backdrop_showing(fixture, TUNNEL) > 0, wall == WALL_NONE);
            assert_true(backdrop_showing(fixture, under_stone) > CELL_SIDE * CELL_SIDE / 2);
            assert_true(count_near(fixture, TUNNEL, DANGER_PINK, 0) > 0);
            fixture_close(fixture);
        }
    }
}

TEST(a_layers_cells_put_a_wall_anywhere_and_take_one_away)
{
    SceneryFixture *fixture = hill_with(
        "forest", "back_walls", "rock",
        "[layer]\n.\n.,.,rock_wall,.,room_wall\n.\n.\n.\n.\n.,.,.,.,.,.,.,.,.,no_wall,no_wall\n");
    assert_int_equal(
        backdrop_showing(fixture, (Rect){2 * CELL_SIDE, CELL_SIDE, CELL_SIDE, CELL_SIDE}), 0);
    assert_int_equal(
        backdrop_showing(fixture, (Rect){4 * CELL_SIDE, CELL_SIDE, CELL_SIDE, CELL_SIDE}), 0);
    assert_true(backdrop_showing(fixture, TUNNEL) > 0);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hour_is_unlike_every_other_and_leaves_danger_its_pink),
        cmocka_unit_test(no_look_changes_the_hash),
        cmocka_unit_test(what_falls_shows_in_the_open_and_never_under_a_roof),
        cmocka_unit_test(bubbles_rise_in_water_even_under_a_roof_and_nowhere_else),
        cmocka_unit_test(a_ledge_keeps_only_the_rows_just_under_it_dry),
        cmocka_unit_test(lightning_is_rare_and_without_flashes_only_thunder_is_left),
        cmocka_unit_test(a_back_wall_hides_the_sky_in_a_tunnel_and_nowhere_else),
        cmocka_unit_test(a_layers_cells_put_a_wall_anywhere_and_take_one_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
