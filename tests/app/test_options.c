/* The options as a player meets them: by SDL's own key events and a virtual pad, through the real
 * controls and scenes. */
#include "small_campaign.h"

#include <kodama/view/glyphs.h>
#include <kodama/view/phrases.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

#define FIELD                                                     \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.\n" \
    ".,.,.,.,.,.,.,.,.,.,.,.\n.,.,P,.,^,.,.,.,.,.,.,G\nX,X,X,X,X,X,X,X,X,X,X,X\n"
#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

enum {
    ROW_CONTROLS,
    ROW_PICTURE,
    ROW_ASSIST,
    ROW_MUSIC,
    ROW_EFFECTS,
    ROW_RUMBLE,
    ROW_TIMER,
    ROW_GHOST,
    ROW_LANGUAGE
};

typedef enum { UP, DOWN, LEFT, RIGHT, CHOOSE, BACK, PAUSE } Gesture;

/* One device, and the keys on it that always work in menus. */
typedef struct {
    Rig *rig;
    SDL_Joystick *pad; /* NULL for the keyboard */
    int rumbles;
    bool looks; /* each step is drawn, which is slow */
} Hand;

static void tick(Hand *hand, int ticks)
{
    Rig *rig = hand->rig;
    for (int i = 0; i < ticks; i++) {
        app_notice(rig->app, controls_poll(rig->controls));
        app_tick(rig->app, controls_take(rig->controls));
    }
    if (hand->looks) {
        draw_list_clear(&rig->list);
        app_draw(rig->app, 1, &rig->list);
    }
}

static void set_key(Hand *hand, int key, bool down)
{
    if (hand->pad) {
        SDL_JoystickSetVirtualButton(hand->pad, key, down);
    } else {
        SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .state = down,
                                           .keysym.scancode = (SDL_Scancode)key}});
    }
    tick(hand, 2);
}

/* Returns what the rules were given meanwhile. */
static Buttons tap(Hand *hand, int key)
{
    set_key(hand, key, true);
    Buttons held = (Buttons)rig_status(hand->rig).game->world.run.held;
    set_key(hand, key, false);
    return held;
}

static void make(Hand *hand, Gesture gesture, int times)
{
    static const int KEYS[][2] = {
        {KEY(UP), PAD(DPAD_UP)},       {KEY(DOWN), PAD(DPAD_DOWN)}, {KEY(LEFT), PAD(DPAD_LEFT)},
        {KEY(RIGHT), PAD(DPAD_RIGHT)}, {KEY(RETURN), PAD(A)},       {KEY(ESCAPE), PAD(B)},
        {KEY(ESCAPE), PAD(START)},
    };
    for (int i = 0; i < times; i++) {
        tap(hand, KEYS[gesture][hand->pad != NULL]);
    }
}

static int count_rumble(void *hand, Uint16 heavy, Uint16 light)
{
    ((Hand *)hand)->rumbles += heavy > 0 || light > 0;
    return 0;
}

static void start(Hand *hand, Rig *rig, Device device)
{
    *hand = (Hand){.rig = rig};
    rig_write(rig, "stage.csv", FIELD);
    rig_start(rig, "stage.csv");
    if (device == DEVICE_PAD) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                       .userdata = hand,
                                       .Rumble = count_rumble};
        hand->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
        assert_non_null(hand->pad);
    }
    tick(hand, 2);
}

/* While the hand, which the pad reports to, is still there. */
static void put_down(Hand *hand)
{
    if (hand->pad) {
        SDL_JoystickClose(hand->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        tick(hand, 1);
    }
}

static void open_options(Hand *hand, int row)
{
    make(hand, PAUSE, 1);
    make(hand, UP, 2);
    make(hand, CHOOSE, 1);
    assert_scene(hand->rig, "options");
    make(hand, DOWN, row);
}

static void open_page(Hand *hand, int row)
{
    open_options(hand, row);
    make(hand, CHOOSE, 1);
}

static void leave_page(Hand *hand)
{
    make(hand, BACK, 3);
    assert_scene(hand->rig, "play");
}

/* From play, and back to it. */
static void rebind(Hand *hand, Control control, int choice, int key)
{
    open_page(hand, ROW_CONTROLS);
    make(hand, DOWN, (int)control);
    make(hand, RIGHT, choice);
    make(hand, CHOOSE, 1);
    tap(hand, key);
    assert_scene(hand->rig, "controls");
    leave_page(hand);
}

/* Left turns a switch over, a full amount down, and the automatic size to the largest. */
static void turn_rows(Hand *hand, int count)
{
    for (int i = 0; i < count; i++) {
        make(hand, LEFT, 1);
        make(hand, DOWN, 1);
    }
}

static void change_everything(Rig *rig, Device device)
{
    Hand hand;
    start(&hand, rig, device);
    hand.looks = true;
    open_page(&hand, ROW_PICTURE);
    assert_scene(rig, "picture");
    turn_rows(&hand, 7);
    make(&hand, BACK, 1);
    make(&hand, DOWN, 1);
    make(&hand, CHOOSE, 1);
    assert_scene(rig, "assist");
    turn_rows(&hand, 4);
    make(&hand, BACK, 1);
    make(&hand, DOWN, 1);
    turn_rows(&hand, ROW_LANGUAGE - ROW_MUSIC);
    make(&hand, BACK, 2);
    assert_scene(rig, "play");
    put_down(&hand);

    rig_start(rig, "stage.csv");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        assert_int_not_equal(rig->settings.values[setting], setting_info(setting)->usual);
    }
}

RIG_TEST(the_keyboard_alone_changes_every_setting_and_each_is_there_next_time)
{
    change_everything(rig, DEVICE_KEYBOARD);
}

RIG_TEST(a_pad_alone_changes_every_setting_and_each_is_there_next_time)
{
    change_everything(rig, DEVICE_PAD);
}

RIG_TEST(a_held_key_runs_a_volume_down_to_nothing_and_it_is_saved_on_letting_go)
{
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    open_options(&hand, ROW_MUSIC);
    assert_true(app_soundtrack(rig->app).volume == 1);
    set_key(&hand, KEY(LEFT), true);
    tick(&hand, 2 * TICKS_PER_SECOND);
    assert_int_equal(rig->settings.values[SETTING_MUSIC], 0);
    assert_false(file_exists(temp_path(&rig->folder, "settings.csv")));
    set_key(&hand, KEY(LEFT), false);
    assert_true(file_exists(temp_path(&rig->folder, "settings.csv")));
}

RIG_TEST(settings_that_cannot_be_saved_are_reported_and_hold_all_the_same)
{
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    assert_int_equal(folder_make(temp_path(&rig->folder, "settings.csv/in the way")), 0);
    rebind(&hand, CONTROL_JUMP, 0, KEY(V));
    assert_true(rig_logged(rig, "settings.csv"));
    assert_int_equal(tap(&hand, KEY(V)), BUTTON_JUMP);
}

RIG_TEST(the_presets_go_round_and_each_moves_the_hero)
{
    static const int LEFTS[] = {KEY(A), KEY(H), KEY(LEFT)};
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    for (int i = 0; i < COUNT_OF(LEFTS); i++) {
        open_page(&hand, ROW_CONTROLS);
        make(&hand, UP, 1);
        make(&hand, CHOOSE, 1);
        leave_page(&hand);
        assert_int_equal(tap(&hand, LEFTS[i]), BUTTON_LEFT);
    }
    assert_int_equal(tap(&hand, KEY(H)), 0);
}

RIG_TEST(a_key_that_is_taken_changes_places_and_the_same_key_again_is_taken_off)
{
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    rebind(&hand, CONTROL_JUMP, 0, KEY(C));
    rig_start(rig, "stage.csv");
    assert_int_equal(tap(&hand, KEY(C)), BUTTON_JUMP);
    assert_int_equal(tap(&hand, KEY(X)), BUTTON_PLANT);
    rebind(&hand, CONTROL_JUMP, 0, KEY(C));
    assert_int_equal(tap(&hand, KEY(C)), 0);
    char name[CONTROL_NAME_SIZE];
    controls_name(rig->controls, DEVICE_KEYBOARD, BUTTON_JUMP, 0, name);
    assert_string_equal(name, "Space");
}

RIG_TEST(no_control_gives_up_its_last_key_and_esc_only_cancels)
{
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    hand.looks = true;
    rebind(&hand, CONTROL_PLANT, 0, KEY(C));
    rebind(&hand, CONTROL_THROW, 1, KEY(C));
    rebind(&hand, CONTROL_JUMP, 0, KEY(ESCAPE));
    assert_int_equal(bindings_preset(&rig->settings.bindings, DEVICE_KEYBOARD), PRESET_ARROWS);
}

RIG_TEST(a_menus_key_does_in_play_only_what_it_is_bound_to)
{
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    rebind(&hand, CONTROL_UP, 0, KEY(W));
    rebind(&hand, CONTROL_JUMP, 0, KEY(UP));
    assert_int_equal(tap(&hand, KEY(UP)), BUTTON_JUMP);
    rebind(&hand, CONTROL_PAUSE, 1, KEY(RETURN));
    tap(&hand, KEY(RETURN));
    assert_scene(rig, "pause");
}

/* Each `rebind` walks the menus with the same keys, whatever those before have made of them. */
static void bind_at_random(Rig *rig, Device device, const int *keys, int count)
{
    Hand hand;
    start(&hand, rig, device);
    uint32_t dice = 8;
    for (int i = 0; i < 30; i++) {
        dice = dice * 1664525U + 1013904223U;
        Control control = (Control)((dice >> 8) % CONTROL_COUNT);
        int choice = control == CONTROL_PAUSE || (dice >> 30) == 0;
        rebind(&hand, control, choice, keys[(dice >> 16) % (uint32_t)count]);
        assert_int_equal(bindings_first_unsound(&rig->settings.bindings, device), CONTROL_COUNT);
    }
    assert_int_equal(bindings_preset(&rig->settings.bindings, device), PRESET_COUNT);
    open_page(&hand, ROW_CONTROLS);
    make(&hand, UP, 1);
    make(&hand, CHOOSE, 1);
    assert_int_equal(bindings_preset(&rig->settings.bindings, device), PRESET_ARROWS);
    put_down(&hand);
}

RIG_TEST(no_bindings_lock_the_keyboard_out_of_the_menus)
{
    const int keys[] = {KEY(UP),     KEY(DOWN),   KEY(LEFT), KEY(RIGHT),
                        KEY(RETURN), KEY(ESCAPE), KEY(Z),    KEY(X)};
    bind_at_random(rig, DEVICE_KEYBOARD, keys, COUNT_OF(keys));
}

RIG_TEST(no_bindings_lock_a_pad_out_of_the_menus)
{
    const int keys[] = {PAD(DPAD_UP), PAD(DPAD_DOWN), PAD(DPAD_LEFT), PAD(DPAD_RIGHT),
                        PAD(A),       PAD(B),         PAD(START)};
    bind_at_random(rig, DEVICE_PAD, keys, COUNT_OF(keys));
}

static Buttons pull_trigger(Hand *hand)
{
    SDL_JoystickSetVirtualAxis(hand->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    tick(hand, 2);
    Buttons held = (Buttons)rig_status(hand->rig).game->world.run.held;
    SDL_JoystickSetVirtualAxis(hand->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    tick(hand, 2);
    return held;
}

RIG_TEST(a_trigger_can_be_bound)
{
    Hand hand;
    start(&hand, rig, DEVICE_PAD);
    assert_int_equal(pull_trigger(&hand), 0);
    open_page(&hand, ROW_CONTROLS);
    make(&hand, DOWN, CONTROL_DASH);
    make(&hand, CHOOSE, 1);
    pull_trigger(&hand);
    leave_page(&hand);
    assert_int_equal(pull_trigger(&hand), BUTTON_DASH);
    put_down(&hand);
}

RIG_TEST(waiting_for_a_device_that_is_not_there_ends_by_itself_or_at_any_key)
{
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    for (int by_key = 0; by_key <= 1; by_key++) {
        open_page(&hand, ROW_CONTROLS);
        make(&hand, LEFT, 1);
        make(&hand, CHOOSE, 1);
        if (by_key) {
            tap(&hand, KEY(V));
        } else {
            tick(&hand, 6 * TICKS_PER_SECOND);
        }
        leave_page(&hand);
    }
    Settings usual = settings_default();
    assert_true(settings_equal(&rig->settings, &usual));
}

static void run_into_the_thorns(Hand *hand)
{
    const Character *hero = world_hero(&rig_status(hand->rig).game->world);
    int32_t hearts = hero->hit_points;
    set_key(hand, PAD(DPAD_RIGHT), true);
    for (int i = 0; i < 5 * TICKS_PER_SECOND && hero->hit_points == hearts; i++) {
        tick(hand, 1);
    }
    set_key(hand, PAD(DPAD_RIGHT), false);
    assert_int_equal(hero->hit_points, hearts - 1);
}

RIG_TEST(a_wound_rumbles_the_pad_unless_that_is_turned_off)
{
    Hand hand;
    start(&hand, rig, DEVICE_PAD);
    open_options(&hand, ROW_RUMBLE);
    make(&hand, CHOOSE, 1);
    make(&hand, BACK, 2);
    run_into_the_thorns(&hand);
    assert_int_equal(hand.rumbles, 0);
    rig->settings.values[SETTING_RUMBLE] = true;
    run_into_the_thorns(&hand);
    assert_int_equal(hand.rumbles, 1);
    put_down(&hand);
}

static bool paint_block(void *context, GlyphRequest request, GlyphPicture *picture)
{
    (void)context;
    (void)request;
    *picture = (GlyphPicture){{.width = 4, .height = 1, .pixels = calloc(4, sizeof(Color))}, 1};
    picture->image.pixels[0].a = UINT8_MAX;
    return true;
}

RIG_TEST(a_language_is_offered_only_with_a_font_and_is_remembered)
{
    Hand hand;
    start(&hand, rig, DEVICE_KEYBOARD);
    open_options(&hand, ROW_LANGUAGE);
    make(&hand, RIGHT, 1);
    assert_string_not_equal(language_code(rig->art, language_chosen(rig->art)), "ja");
    art_borrow_glyphs(rig->art, (GlyphSource){.paint = paint_block});
    for (int i = 0; i < language_count(rig->art) && strcmp(rig->settings.language, "ja") != 0;
         i++) {
        make(&hand, RIGHT, 1);
    }
    assert_string_equal(phrase(rig->art, "pause:title"), "ポーズ");
    language_choose(rig->art, 0);
    rig_start(rig, "stage.csv");
    assert_string_equal(phrase(rig->art, "pause:title"), "ポーズ");

    art_borrow_glyphs(rig->art, (GlyphSource){0});
    rig_start(rig, "stage.csv");
    assert_string_equal(phrase(rig->art, "pause:title"), "Paused");
}

static void press_until(Hand *hand, int key, const char *scene)
{
    enum { DOORS_AND_DEAFNESS_TICKS = 80 };
    set_key(hand, key, true);
    set_key(hand, key, false);
    tick(hand, DOORS_AND_DEAFNESS_TICKS);
    assert_scene(hand->rig, scene);
}

RIG_TEST(a_pad_alone_goes_from_the_title_through_a_stage_to_the_next)
{
    Hand hand;
    start(&hand, rig, DEVICE_PAD);
    open_campaign(rig);
    rig_start(rig, NULL);
    press_until(&hand, PAD(START), "slots");
    press_until(&hand, PAD(A), "opening");
    press_until(&hand, PAD(B), "map");
    press_until(&hand, PAD(A), "play");
    SDL_JoystickSetVirtualAxis(hand.pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    tick(&hand, 4 * TICKS_PER_SECOND);
    assert_scene(rig, "stage clear");
    press_until(&hand, PAD(A), "map");
    tick(&hand, TICKS_PER_SECOND);
    SDL_JoystickSetVirtualAxis(hand.pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    press_until(&hand, PAD(A), "play");
    assert_stage(rig, "B");
    press_until(&hand, PAD(START), "pause");
    press_until(&hand, PAD(DPAD_UP), "pause");
    press_until(&hand, PAD(A), "map");
    press_until(&hand, PAD(B), "question");
    press_until(&hand, PAD(DPAD_UP), "question");
    press_until(&hand, PAD(A), "title");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_alone_changes_every_setting_and_each_is_there_next_time),
        cmocka_unit_test(a_pad_alone_changes_every_setting_and_each_is_there_next_time),
        cmocka_unit_test(a_held_key_runs_a_volume_down_to_nothing_and_it_is_saved_on_letting_go),
        cmocka_unit_test(settings_that_cannot_be_saved_are_reported_and_hold_all_the_same),
        cmocka_unit_test(the_presets_go_round_and_each_moves_the_hero),
        cmocka_unit_test(a_key_that_is_taken_changes_places_and_the_same_key_again_is_taken_off),
        cmocka_unit_test(no_control_gives_up_its_last_key_and_esc_only_cancels),
        cmocka_unit_test(a_menus_key_does_in_play_only_what_it_is_bound_to),
        cmocka_unit_test(no_bindings_lock_the_keyboard_out_of_the_menus),
        cmocka_unit_test(no_bindings_lock_a_pad_out_of_the_menus),
        cmocka_unit_test(a_trigger_can_be_bound),
        cmocka_unit_test(waiting_for_a_device_that_is_not_there_ends_by_itself_or_at_any_key),
        cmocka_unit_test(a_wound_rumbles_the_pad_unless_that_is_turned_off),
        cmocka_unit_test(a_language_is_offered_only_with_a_font_and_is_remembered),
        cmocka_unit_test(a_pad_alone_goes_from_the_title_through_a_stage_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
