/* A menu that is longer than the picture has rows for. */
#include "harness.h"

#include <menu.h>

enum { ITEMS = 20 };

TEST(the_cursor_is_always_among_the_rows_on_show)
{
    for (int total = 1; total <= ITEMS; total++) {
        for (int cursor = 0; cursor < total; cursor++) {
            MenuScroll scroll = menu_scroll(total, cursor);
            assert_int_equal(scroll.count, int_min(total, MENU_VISIBLE_ROWS));
            assert_between(scroll.first, 0, total - scroll.count);
            assert_between(cursor, scroll.first, scroll.first + scroll.count - 1);
        }
    }
}

APP_TEST(each_item_of_a_long_menu_can_be_chosen_and_the_menu_stays_in_the_picture)
{
    harness_start(harness, NULL);
    Menu menu = {0};
    for (int i = 0; i < ITEMS; i++) {
        menu.labels[i] = "menu:back";
    }
    int top = (TARGET_HEIGHT - menu_height(&menu)) / 2;
    for (int i = 0; i < ITEMS; i++) {
        assert_int_equal(menu_tick(harness->app, &menu, (Intent){.pressed = ACTION_CONFIRM}), i);
        draw_list_clear(&harness->list);
        menu_draw(harness->app, &menu, top, 0, &harness->list);
        assert_true(harness->list.count > 0);
        for (int item = 0; item < harness->list.count; item++) {
            assert_between(harness->list.items[item].draw.at.y, MENU_ROW_HEIGHT,
                           TARGET_HEIGHT - MENU_ROW_HEIGHT);
        }
        menu_tick(harness->app, &menu, (Intent){.pressed = BUTTON_DOWN});
    }
    assert_int_equal(menu.cursor, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_is_always_among_the_rows_on_show),
        cmocka_unit_test(each_item_of_a_long_menu_can_be_chosen_and_the_menu_stays_in_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
