/* Each text field shows what an input method is composing, and tells it where the text is. */

#include "gui_driver.h"

#include <support/sdl_events.h>

#include <string.h>

static Rect told;

/* The game calls this in place of SDL's, which cannot be asked what it was told. */
#if SDL_VERSION_ATLEAST(2, 24, 0)
void SDL_SetTextInputRect(const SDL_Rect *rect)
#else
void SDL_SetTextInputRect(SDL_Rect *rect)
#endif
{
    told = (Rect){rect->x, rect->y, rect->w, rect->h};
}

/* Returns the underline, which is empty if there is none. */
static Rect compose(Harness *harness, const char *text)
{
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .start = -1}};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    send_event(event);
    app_notice(harness->app, controls_poll(harness->controls));
    harness_hold(harness, 0, 1);
    for (const DrawItem *item = harness->list.items;
         item < harness->list.items + harness->list.count; item++) {
        Color frost = COLOR_FROST;
        if (item->sprite.image == NO_IMAGE && item->sprite.source.height == 1 &&
            item->sprite.source.width > 1 && memcmp(&item->draw.tint, &frost, sizeof frost) == 0) {
            return draw_bounds(item->sprite, item->draw);
        }
    }
    return (Rect){0};
}

/* `scale` is how many of the window's pixels one of the picture's takes. */
static void assert_shows_compositions(Harness *harness, int scale)
{
    Rect shorter = compose(harness, "ya");
    int items = harness->list.count;
    Rect longer = compose(harness, "yama");
    assert_true(shorter.width > 0 && longer.width > shorter.width);
    assert_true(harness->list.count > items);
    assert_true(rect_contains(told, (Point){longer.x * scale, longer.y * scale}));
    assert_int_equal(compose(harness, "").width, 0);
}

APP_TEST(an_editors_field_shows_a_composition_without_taking_it_for_text)
{
    harness_write(harness, "mine.csv", EASY_STAGE("Mt"));
    gui_open(harness, "mine.csv");
    gui_key(harness, '4', 0);
    gui_press(harness, VERB_TYPE_FIELD, (int)setting_field(STAGE_SETTING_NAME), 1);
    assert_shows_compositions(harness, 1);
    gui_type(harness, "");
    assert_false(harness_status(harness).unsaved);
}

APP_TEST(the_seed_card_shows_a_composition)
{
    harness_start(harness, NULL);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "seed");
    assert_shows_compositions(harness, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_editors_field_shows_a_composition_without_taking_it_for_text),
        cmocka_unit_test(the_seed_card_shows_a_composition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
