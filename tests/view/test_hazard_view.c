/* What a player sees of the things that move and hurt. */
#include "screen.h"
#include "shipped_art.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

static Screen *field(void **state, const char *theme, const char *rows)
{
    Screen *screen = *state;
    char *sections = string_format("[stage]\ntheme,%s\n[characters]\n%s", theme, rows);
    sketch_init(&screen->sketch, 60, 10);
    sketch_put(&screen->sketch, 'P', 20, 8);
    screen_start(screen, sections);
    free(sections);
    return screen;
}

TEST(a_kind_wears_its_themes_picture_and_an_area_wears_it_in_each_cell)
{
    Screen *screen = field(state, "summit", "phantom_block,22,6,,width=3,height=2\n");
    assert_int_equal(screen_count(screen, "phantom_block.idle.summit"), 6);
    assert_null(screen_find(screen, "phantom_block.idle"));
}

TEST(a_track_shows_where_its_platform_will_go)
{
    Screen *screen =
        field(state, "forest", "platform,18,4,,path=a\nmarker,23,4,,id=a\nplatform,18,2\n");
    assert_int_equal(screen_count(screen, "track.stud"), 2);
    assert_int_equal(screen_count(screen, "track.bead"), 15);
}

TEST(a_chase_is_felt_before_its_wall_comes_into_view)
{
    Screen *screen = field(state, "forest", "chase,11,8,,of=snow\n");
    screen_step(screen, 0, 30);
    assert_non_null(screen_find(screen, "chase.snow.mote"));
    assert_null(screen_find(screen, "chase.snow.front"));
    screen_step_until(screen, 0, EVENT_HURT);
    assert_non_null(screen_find(screen, "chase.snow.front"));
}

TEST(a_flipped_sprite_is_clipped_where_it_shows)
{
    DrawList list = {0};
    Draw draw = draw_at(50, 50, 0);
    draw.flip_x = true;
    draw_list_add(&list, (Sprite){NO_IMAGE, {100, 0, 20, 20}, {0, 0}}, draw);
    draw_list_clip(&list, 0, (Rect){45, 0, 100, 100});
    Rect shown = draw_bounds(list.items[0].sprite, list.items[0].draw);
    assert_true(shown.x == 45 && shown.width == 5 && list.items[0].sprite.source.x == 100);
    draw_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_kind_wears_its_themes_picture_and_an_area_wears_it_in_each_cell),
        ON_SCREEN(a_track_shows_where_its_platform_will_go),
        ON_SCREEN(a_chase_is_felt_before_its_wall_comes_into_view),
        cmocka_unit_test(a_flipped_sprite_is_clipped_where_it_shows),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
