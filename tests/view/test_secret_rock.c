/* Secret rock in play: it cannot be told from rock, until the hero is behind it. */
#include "scenery_fixture.h"
#include "support/unit.h"

#include <stdlib.h>

#define HILL(a, b, c)                                                            \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.,.,.\n.\n.\n.\n.,.,.,X,X,X,X,X,X,X,X,X,X\n" \
    ".,.,.,X,X,X,X,X,X,X,X,X,X\n.,.,." a "X,X,X," c "\n.,P,." b "X,X,X," c "\n"  \
    "X,X,X,X,X,X,X,X,X,X,X,X,X,X\nX,X,X,X,X,X,X,X,X,X,X,X,X,X\n"

/* A room with a ladder and a plank in it, and a second patch at the far side of the hill. */
static const char WITH_SECRETS[] = HILL(",Z,Z,$,Z,", ",Z,Z,$,T,", "Z,Z,Z");
static const char ALL_ROCK[] = HILL(",X,X,X,X,", ",X,X,X,X,", "X,X,X");

/* Those of the two rows that the patches are in. */
static int pixels_that_differ(const SceneryFixture *a, const SceneryFixture *b, int first_column,
                              int last_column)
{
    int count = 0;
    for (int y = 6 * CELL_ART_PX; y < 8 * CELL_ART_PX; y++) {
        for (int x = first_column * CELL_ART_PX; x < (last_column + 1) * CELL_ART_PX; x++) {
            count += fixture_pixel(a, x, y) != fixture_pixel(b, x, y);
        }
    }
    return count;
}

static void show_hero_in(SceneryFixture *fixture, int column, int ticks)
{
    fixture->world->characters[HERO_SLOT].position = cell_feet((Cell){column, 7});
    for (int tick = 0; tick < ticks; tick++) {
        scenery_follow(fixture->scenery, fixture->world, false);
    }
    fixture_render(fixture, 0, 0);
}

TEST(a_patch_is_rock_to_the_pixel_but_for_its_crack_and_only_the_entered_one_fades)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *secret = fixture_open_in(THEMES[i], WITH_SECRETS);
        SceneryFixture *rock = fixture_open_in(THEMES[i], ALL_ROCK);
        show_hero_in(rock, 1, 1);
        show_hero_in(secret, 1, 1);
        assert_int_equal(pixels_that_differ(secret, rock, 4, 11), 0);
        assert_between(pixels_that_differ(secret, rock, 3, 3), 10, 3 * CELL_ART_PX);

        show_hero_in(secret, 3, TICKS_PER_SECOND / 4);
        assert_true(pixels_that_differ(secret, rock, 6, 6) > CELL_ART_PX * CELL_ART_PX);
        assert_int_equal(pixels_that_differ(secret, rock, 10, 11), 0);

        show_hero_in(secret, 1, TICKS_PER_SECOND / 4);
        assert_int_equal(pixels_that_differ(secret, rock, 4, 11), 0);
        fixture_close(secret);
        fixture_close(rock);
    }
}

TEST(a_sprite_in_a_patch_is_behind_the_rock_until_the_patch_is_open)
{
    (void)state;
    SceneryFixture *fixture = fixture_open_in("forest", WITH_SECRETS);
    for (int column = 1; column <= 3; column += 2) {
        show_hero_in(fixture, column, TICKS_PER_SECOND / 4);
        DrawList *list = &fixture->list;
        int first = list->count;
        draw_list_fill(list, (Rect){4 * CELL_ART_PX, 7 * CELL_ART_PX, 16, 16},
                       (Color){9, 9, 9, 255}, Z_CHARACTERS);
        scenery_hide_secrets(fixture->scenery, (Point){0, 0}, list, first);
        assert_int_equal(list->items[first].draw.z < Z_TERRAIN, column == 1);
    }
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_patch_is_rock_to_the_pixel_but_for_its_crack_and_only_the_entered_one_fades),
        cmocka_unit_test(a_sprite_in_a_patch_is_behind_the_rock_until_the_patch_is_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
