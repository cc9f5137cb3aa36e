#include "support/unit.h"

#include <kodama/view/draw_list.h>

/* A 10 by 4 bar that sticks out to the right of its origin. */
static bool kept(Draw draw)
{
    DrawList list = {0};
    draw_list_add(&list, (Sprite){0, {0, 0, 10, 4}, {0, 0}}, draw);
    int count = list.count;
    draw_list_free(&list);
    return count == 1;
}

TEST(a_sprite_is_kept_if_one_pixel_is_on_the_target)
{
    assert_true(kept(draw_at(-9, -3, 0)));
    assert_true(kept(draw_at(TARGET_WIDTH - 1, TARGET_HEIGHT - 1, 0)));
    assert_false(kept(draw_at(-10, 0, 0)));
    assert_false(kept(draw_at(0, -4, 0)));
    assert_false(kept(draw_at(TARGET_WIDTH, 0, 0)));
    assert_false(kept(draw_at(0, TARGET_HEIGHT, 0)));
}

TEST(culling_allows_for_flip_scale_and_rotation)
{
    Draw flipped = draw_at(TARGET_WIDTH + 9, 0, 0);
    flipped.flip_x = true;
    assert_true(kept(flipped));

    Draw scaled = draw_at(-19, 0, 0);
    scaled.scale_x = 2;
    assert_true(kept(scaled));

    Draw turned = draw_at(50, -9, 0);
    turned.rotation = 90;
    assert_true(kept(turned));
    turned.at.y = -100;
    assert_false(kept(turned));
}

TEST(sorting_is_by_z_and_then_by_the_order_added)
{
    enum { COUNT = 500 };
    DrawList list = {0};
    for (int i = 0; i < COUNT; i++) {
        draw_list_add(&list, (Sprite){i, {0, 0, 1, 1}, {0, 0}}, draw_at(0, 0, i * 7 % 5 - 2));
    }
    draw_list_sort(&list);
    assert_int_equal(list.count, COUNT);
    for (int i = 1; i < COUNT; i++) {
        const DrawItem *a = &list.items[i - 1];
        const DrawItem *b = &list.items[i];
        assert_true(a->draw.z < b->draw.z ||
                    (a->draw.z == b->draw.z && a->sprite.image < b->sprite.image));
    }
    draw_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_is_kept_if_one_pixel_is_on_the_target),
        cmocka_unit_test(culling_allows_for_flip_scale_and_rotation),
        cmocka_unit_test(sorting_is_by_z_and_then_by_the_order_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
