#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/platform/renderer.h>
#include <kodama/view/image_file.h>
#include <kodama/view/world_map.h>

#include <stdlib.h>
#include <string.h>

enum { SIDE = 4, CLOCK = 1000, PIXELS = TARGET_WIDTH * TARGET_HEIGHT };

/* Smaller than the view, with a pond across its corners. */
static const char MAP[] =
    "[map]\ncolumns,4\nrows,4\nwrap,both\n"
    "[tiles]\ncode,shape,art,on,speed,when,night_tint\ng,ground,forest.ground,,,,#404080\n"
    "s,thing,sun,,,day\n"
    "w,ground,forest.water,g\np,path,forest.path,,4\nt,thing,cedar\n"
    "[places]\nplace,kind,x,y,art\na.csv,stage,1,2,dais\n"
    "[layer]\nw,g,g,w\ng,g,g,g\ng,g,g,g\nw,g,g,w\n[layer]\ns\n.,.,t\np,p,p,p\n";

typedef struct {
    Art *art;
    Campaign *campaign;
    WorldMap *world_map;
    Renderer *renderer;
} Fixture;

static int set_up(void **state)
{
    Problems problems = {0};
    TempFolder folder = temp_folder_make();
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->art = art_load(PROJECT_DIR "/assets", image_file_decode, &problems);
    fixture->campaign = campaign_load(temp_write(&folder, "map.csv", MAP), &problems);
    fixture->world_map = world_map_create(fixture->art, fixture->campaign, &problems);
    fixture->renderer = renderer_create(NULL, false, &problems);
    temp_folder_remove(&folder);
    return problems.count;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    renderer_destroy(fixture->renderer);
    world_map_destroy(fixture->world_map);
    campaign_destroy(fixture->campaign);
    art_destroy(fixture->art);
    free(fixture);
    return 0;
}

static Color *picture(const Fixture *fixture, Point focus, int opens_at)
{
    int times[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        times[i] = i / SIDE == 2 ? opens_at : NOT_ON_MAP;
    }
    WorldMapState moment = {
        .clock = CLOCK, .focus = focus, .opens_at = times, .cleared_at = (int[]){NOT_ON_MAP}};
    DrawList list = {0};
    world_map_draw(fixture->world_map, &moment, &list);
    renderer_draw(fixture->renderer, art_images(fixture->art), &list);
    Image image = renderer_read(fixture->renderer);
    draw_list_free(&list);
    return image.pixels;
}

/* Whether the second is the first moved left by `shift` pixels. It frees both. */
static bool match(Color *first, Color *second, int shift)
{
    bool same = true;
    for (int row = 0; row < PIXELS; row += TARGET_WIDTH) {
        size_t size = (size_t)(TARGET_WIDTH - shift) * sizeof(Color);
        same = same && memcmp(first + row + shift, second + row, size) == 0;
    }
    free(first);
    free(second);
    return same;
}

TEST(a_map_that_wraps_looks_the_same_each_time_round)
{
    Point far = {5 + 3 * SIDE * MAP_CELL_PX, 9 - 40 * SIDE * MAP_CELL_PX};
    assert_true(match(picture(*state, (Point){5, 9}, 0), picture(*state, far, 0), 0));
}

TEST(scrolling_moves_the_whole_picture_as_one)
{
    for (int shift = 1; shift <= MAP_CELL_PX + 1; shift += 4) {
        assert_true(
            match(picture(*state, (Point){0, 0}, 0), picture(*state, (Point){shift, 0}, 0), shift));
    }
}

TEST(a_path_shows_only_from_when_it_opens)
{
    Point focus = {0, 0};
    assert_true(match(picture(*state, focus, NOT_ON_MAP), picture(*state, focus, CLOCK + 1), 0));
    assert_false(match(picture(*state, focus, NOT_ON_MAP), picture(*state, focus, 0), 0));
}

/* The picture's light, in all, `ticks` after the map's one stage was cleared. */
static int light_after(const Fixture *fixture, int ticks)
{
    int opens_at[SIDE * SIDE] = {0};
    WorldMapState moment = {
        .clock = CLOCK, .opens_at = opens_at, .cleared_at = (int[]){CLOCK - ticks}};
    DrawList list = {0};
    world_map_draw(fixture->world_map, &moment, &list);
    renderer_draw(fixture->renderer, art_images(fixture->art), &list);
    Image image = renderer_read(fixture->renderer);
    int light = 0;
    for (int i = 0; i < PIXELS; i++) {
        light += image.pixels[i].r + image.pixels[i].g + image.pixels[i].b;
    }
    free(image.pixels);
    draw_list_free(&list);
    return light;
}

TEST(day_breaks_over_two_seconds_once_the_last_stage_is_cleared)
{
    int night = light_after(*state, -1);
    int day = light_after(*state, 2 * TICKS_PER_SECOND);
    assert_int_equal(light_after(*state, -TICKS_PER_SECOND), night);
    assert_between(light_after(*state, TICKS_PER_SECOND), night * 5 / 4, day * 19 / 20);
    assert_int_equal(light_after(*state, CLOCK), day);
}

TEST(a_charset_has_figures_of_three_frames_by_four_directions)
{
    assert_int_equal(charset_sprite(0, 0, HEADING_UP, 0).source.x, 24);
    assert_int_equal(charset_sprite(0, 0, HEADING_UP, 1).source.x, 0);
    assert_int_equal(charset_sprite(0, 1, HEADING_DOWN, 0).source.y, 64);
    Rect last = charset_sprite(0, CHARSET_FIGURES - 1, HEADING_LEFT, 3).source;
    assert_int_equal(last.x + last.width, 288);
    assert_int_equal(last.y + last.height, 256);

    Problems problems = {0};
    Images *images = art_images(((Fixture *)*state)->art);
    assert_int_equal(charset_load(images, PROJECT_DIR "/assets/icon.png", &problems), NO_IMAGE);
    assert_non_null(strstr(problems.items[0].message, "288x256"));
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_that_wraps_looks_the_same_each_time_round),
        cmocka_unit_test(scrolling_moves_the_whole_picture_as_one),
        cmocka_unit_test(a_path_shows_only_from_when_it_opens),
        cmocka_unit_test(day_breaks_over_two_seconds_once_the_last_stage_is_cleared),
        cmocka_unit_test(a_charset_has_figures_of_three_frames_by_four_directions),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
