/* What a player sees of signals, keys and doors. */
#include "screen.h"
#include "shipped_art.h"

#include <kodama/os/memory.h>
#include <kodama/view/colors.h>

#include <stdlib.h>
#include <string.h>

static Screen *room(void **state, const char *rows)
{
    Screen *screen = *state;
    char *list = string_format("[characters]\n%s", rows);
    sketch_init(&screen->sketch, 60, 10);
    sketch_put(&screen->sketch, 'P', 2, 8);
    screen_start(screen, list);
    free(list);
    return screen;
}

/* A lit lamp has a heart of paper white, whose middle row is the only such fill 5 pixels wide. */
static int count_lit_lamps(const Screen *screen)
{
    int count = 0;
    for (const DrawItem *item = screen->list.items; item < screen->list.items + screen->list.count;
         item++) {
        count += item->sprite.image == NO_IMAGE && item->draw.z < Z_HUD &&
                 draw_bounds(item->sprite, item->draw).width == 5 &&
                 memcmp(&item->draw.tint, &COLOR_PAPER, sizeof(Color)) == 0;
    }
    return count;
}

TEST(a_gate_lights_a_lamp_for_each_signal_that_holds)
{
    Screen *screen =
        room(state, "coin,4,8,,id=a\ncoin,6,8,,id=b\ncoin,8,2,,id=c\ngate,9,8,,on=a b c\n");
    for (int taken = 0; taken < 2; taken++) {
        assert_int_equal(count_lit_lamps(screen), taken);
        screen_step_until(screen, BUTTON_RIGHT, EVENT_COIN);
        assert_non_null(screen_find(screen, "signal.flame"));
    }
    assert_int_equal(count_lit_lamps(screen), 2);
}

TEST(a_gate_that_needs_many_signals_counts_them)
{
    Screen *screen = room(state, "coin,4,8,,id=a\ncoin,4,2,,id=b\ngate,9,8,,on=a b b b b b b\n");
    assert_true(screen_says(screen, "0/7"));
    screen_step_until(screen, BUTTON_RIGHT, EVENT_COIN);
    assert_true(screen_says(screen, "1/7"));
}

TEST(a_key_follows_the_hero_until_it_has_opened_its_door)
{
    Screen *screen =
        room(state, "key,4,8,,id=k\nlantern,6,8\ndoor,14,8,,on=k,to=far\ndoor,50,8,,id=far\n");
    assert_null(screen_find(screen, "key.carried"));
    screen_step_until(screen, BUTTON_RIGHT, EVENT_LANTERN);
    screen_step(screen, BUTTON_RETRY, 1);
    screen_step(screen, BUTTON_RIGHT, 20);
    assert_true(screen_find(screen, "key.carried")->draw.at.x < screen_hero(screen)->draw.at.x);
    screen_step_until(screen, BUTTON_RIGHT, EVENT_UNLOCK);
    screen_step(screen, 0, 30);
    assert_null(screen_find(screen, "key.carried"));
}

TEST(an_open_door_offers_its_button_and_the_camera_cuts_to_the_other)
{
    Screen *screen = room(state, "door,2,8,,to=far\ndoor,50,8,,id=far\n");
    screen_step(screen, 0, 10);
    assert_true(screen_says(screen, "Enter"));
    screen_step_until(screen, BUTTON_UP, EVENT_DOOR);
    Point arrived = screen_hero(screen)->draw.at;
    assert_true(int_abs(arrived.x - TARGET_WIDTH / 2) < CELL_ART_PX);
    screen_step(screen, 0, 30);
    assert_int_equal(screen_hero(screen)->draw.at.x, arrived.x);
    assert_false(screen_says(screen, "Enter"));
}

TEST(an_enemy_shows_in_foxfire_for_as_long_as_it_is_arriving)
{
    Screen *screen = room(state, "zone,3,8,,id=z\nwalker,8,8,,on=z\n");
    assert_null(screen_find(screen, "walker.walk"));
    screen_step_until(screen, BUTTON_RIGHT, EVENT_APPEAR);
    for (int tick = 0; tick < 20; tick++) {
        assert_non_null(screen_find(screen, "signal.foxfire"));
        screen_step(screen, 0, 1);
    }
    screen_step_until(screen, 0, EVENT_ARRIVE);
    assert_null(screen_find(screen, "signal.foxfire"));
    assert_non_null(screen_find(screen, "walker.walk"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_gate_lights_a_lamp_for_each_signal_that_holds),
        ON_SCREEN(a_gate_that_needs_many_signals_counts_them),
        ON_SCREEN(a_key_follows_the_hero_until_it_has_opened_its_door),
        ON_SCREEN(an_open_door_offers_its_button_and_the_camera_cuts_to_the_other),
        ON_SCREEN(an_enemy_shows_in_foxfire_for_as_long_as_it_is_arriving),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
