/* Exporting a run, and racing one that is dropped on the window. */
#include "small_campaign.h"
#include "virtual_user.h"

#include <support/sdl_events.h>
#include <view/screen.h>

#include <kodama/store/shared_run.h>
#include <kodama/store/zip.h>

#include <stdlib.h>
#include <string.h>

#define OTHER_STAGE(name) "[stage]\nname," name "\n[tiles]\n.,.,.,.,.,.\n.,P,.,.,.,G\nX,X,X,X,X,X\n"

enum { LATE_START = 30 };

static bool says(const Harness *harness, const char *text)
{
    return screen_says(&(Screen){.art = harness->art, .list = harness->list}, text);
}

/* A wait, and then a run to the right. */
static Replay make_run(const char *stage_text, Start start, const char *player)
{
    Problems problems = {0};
    StageFile file;
    assert_true(stage_file_parse(&file, "a.csv", stage_text, strlen(stage_text), NULL, &problems));
    Input input = {0};
    input_append(&input, 0, LATE_START);
    input_append(&input, BUTTON_RIGHT, 10 * TICKS_PER_SECOND);
    Replay run;
    replay_make(&run, &file.stage, start, &input);
    run.player = plain_name(player, PLAYER_NAME_LETTERS);
    run.stage_name = plain_name(file.name, STAGE_NAME_LETTERS);
    input_free(&input);
    stage_file_free(&file);
    problems_free(&problems);
    return run;
}

static void drop_file(Harness *harness, const char *path)
{
    app_notice(harness->app, (Notices){.dropped_file = path});
    harness_tap(harness, 0);
}

static const char *save_run(Harness *harness, Replay run)
{
    Problems problems = {0};
    const char *path = temp_path(&harness->folder, "run.csv");
    assert_true(replay_file_save(&run, path, &problems));
    replay_free(&run);
    return path;
}

static void drop_run_of(Harness *harness, const char *stage_text)
{
    drop_file(harness, save_run(harness, make_run(stage_text, (Start){0}, "Aki")));
}

static void assert_refused(Harness *harness, const char *words)
{
    assert_scene(harness, "message");
    assert_true(says(harness, words));
}

static void finish(Harness *harness)
{
    run_to_goal(harness);
    harness_hold(harness, 0, 2 * TICKS_PER_SECOND);
}

static PathList exported(Harness *harness)
{
    PathList runs = {0};
    folder_list(temp_path(&harness->folder, "runs"), ".csv", &runs);
    return runs;
}

static void type(VirtualUser *user, const char *text, SDL_Scancode key, SDL_Keycode code)
{
    send_event((SDL_Event){.key = {.type = SDL_KEYDOWN,
                                   .state = SDL_PRESSED,
                                   .keysym = {.scancode = key, .sym = code}}});
    if (text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        SDL_strlcpy(event.text.text, text, sizeof event.text.text);
        send_event(event);
    }
    user_tick(user, 2);
    user_set_key(user, key, false);
}

/* From a stage on its own, whose clear card starts at "Play again" and ends with "Quit". */
static void clear_and_choose_export(VirtualUser *user, Harness *harness, Device device)
{
    user_start(user, harness, device);
    harness_write(harness, "easy.csv", EASY_STAGE("Easy"));
    harness_start(harness, "easy.csv");
    finish(harness);
    user_press(user, UP, 2);
    user_press(user, CHOOSE, 1);
    assert_scene(harness, "text");
}

APP_TEST(a_name_is_typed_once_and_the_run_that_carries_it_can_be_raced)
{
    VirtualUser user;
    clear_and_choose_export(&user, harness, DEVICE_KEYBOARD);
    type(&user, NULL, KEY(RETURN), SDLK_RETURN);
    type(&user, "Z", KEY(Z), SDLK_z);
    type(&user, " ", KEY(SPACE), SDLK_SPACE);
    type(&user, "xy", KEY(X), SDLK_x);
    type(&user, NULL, KEY(BACKSPACE), SDLK_BACKSPACE);
    assert_scene(harness, "text");
    type(&user, NULL, KEY(RETURN), SDLK_RETURN);
    harness_hold(harness, 0, 1);
    assert_true(says(harness, "Easy - Z x - 0m"));
    user_press(&user, CHOOSE, 1);
    assert_true(harness_logged(harness, "a test has no desktop"));
    user_press(&user, CHOOSE, 1);
    assert_scene(harness, "stage clear");
    user_press(&user, CHOOSE, 1);
    assert_scene(harness, "message");
    PathList runs = exported(harness);
    assert_int_equal(runs.count, 2);

    harness_start(harness, "easy.csv");
    assert_string_equal(harness->settings.player.text, "Z x");
    drop_file(harness, runs.paths[0]);
    assert_true(says(harness, "Racing Z x"));
    path_list_free(&runs);
}

APP_TEST(a_pad_picks_a_name_and_going_back_exports_nothing)
{
    VirtualUser user;
    clear_and_choose_export(&user, harness, DEVICE_PAD);
    user_press(&user, BACK, 1);
    assert_scene(harness, "stage clear");
    assert_false(folder_exists(temp_path(&harness->folder, "runs")));
    user_press(&user, CHOOSE, 3);
    user_press(&user, BACK, 1);
    user_press(&user, DOWN, 2);
    user_press(&user, LEFT, 3);
    user_press(&user, CHOOSE, 1);
    user_press(&user, UP, 3);
    user_press(&user, CHOOSE, 1);
    assert_scene(harness, "message");
    assert_string_equal(harness->settings.player.text, "Ak");
    user_unplug(&user);
}

APP_TEST(a_race_waits_for_a_press_says_who_won_and_can_be_run_again)
{
    harness_write(harness, "own/deep/easy.csv", EASY_STAGE("Easy"));
    harness_start(harness, NULL);
    drop_run_of(harness, EASY_STAGE("Easy"));
    assert_stage(harness, "Easy");
    harness_hold(harness, 0, 2 * LATE_START);
    assert_int_equal(harness_status(harness).time, 0);
    finish(harness);
    assert_true(says(harness, "You win!") && says(harness, "Run by Aki"));
    harness_hold(harness, ACTION_CONFIRM, 1);
    harness_hold(harness, 0, LATE_START);
    finish(harness);
    assert_true(says(harness, "A dead heat"));
    harness_hold(harness, ACTION_CONFIRM, 1);
    harness_hold(harness, 0, 2 * LATE_START);
    finish(harness);
    assert_true(says(harness, "Your rival wins") && says(harness, "0:00.50"));
}

APP_TEST(the_rivals_ghost_shows_even_with_ghosts_turned_off_until_the_stage_is_edited)
{
    harness_write(harness, "settings.csv", "settings,1\nghost,off\n");
    harness_write(harness, "easy.csv", EASY_STAGE("Easy"));
    harness_start(harness, "easy.csv");
    drop_run_of(harness, EASY_STAGE("Easy"));
    int ghostly = 0;
    for (int i = 0; i < harness->list.count; i++) {
        Draw draw = harness->list.items[i].draw;
        ghostly += draw.z == Z_CHARACTERS - 2 && draw.additive;
    }
    assert_true(ghostly > 0);
    harness_write(harness, "easy.csv", OTHER_STAGE("Easy"));
    harness_hold(harness, BUTTON_UP, TICKS_PER_SECOND);
    assert_true(says(harness, "the race is off") && !says(harness, "Racing"));
    finish(harness);
    assert_true(says(harness, "Stage clear"));
}

APP_TEST(both_runners_start_with_the_same_equipment_amulets_and_hearts)
{
    harness_write(harness, "own/easy.csv", EASY_STAGE("Easy"));
    Replay run = make_run(
        EASY_STAGE("Easy"),
        (Start){.equipment = EQUIPMENT_CAPE, .amulets = AMULET_LEAF, .extra_hearts = 1}, "Aki");
    harness_launch(harness, (Launch){.run_path = save_run(harness, run)});
    harness_tap(harness, 0);
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_CAPE);
    assert_true(run_of(harness)->amulets == AMULET_LEAF && run_of(harness)->extra_hearts == 1);
}

APP_TEST(amulets_and_hearts_last_through_an_edit_of_the_stage_and_a_retry)
{
    harness_write(harness, "easy.csv", EASY_STAGE("Easy"));
    harness_start(harness, "easy.csv");
    Start start = {.amulets = AMULET_LEAF, .extra_hearts = 1};
    drop_file(harness, save_run(harness, make_run(EASY_STAGE("Easy"), start, "Aki")));
    harness_hold(harness, BUTTON_LEFT, 5);
    harness_write(harness, "easy.csv", OTHER_STAGE("Easy"));
    harness_hold(harness, BUTTON_UP, TICKS_PER_SECOND);
    assert_true(says(harness, "the race is off"));
    harness_tap(harness, BUTTON_RETRY);
    assert_true(run_of(harness)->amulets == AMULET_LEAF && run_of(harness)->extra_hearts == 1);
}

APP_TEST(a_rivals_name_stays_text)
{
    static const char *const NAMES[] = {"{jump}{2}", "menu:quit", "%s%n"};
    harness_write(harness, "own/easy.csv", EASY_STAGE("Easy"));
    harness_start(harness, NULL);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        drop_file(harness, save_run(harness, make_run(EASY_STAGE("Easy"), (Start){0}, NAMES[i])));
        assert_true(says(harness, NAMES[i]));
        finish(harness);
        assert_true(says(harness, NAMES[i]));
    }
}

APP_TEST(a_run_opens_a_stage_of_the_campaign_only_once_it_has_been_reached)
{
    open_campaign(harness);
    harness_start(harness, NULL);
    drop_run_of(harness, EASY_STAGE("B"));
    assert_refused(harness, "Reach");
    enter_first(harness);
    finish(harness);
    assert_true(says(harness, "Export run"));
    drop_run_of(harness, EASY_STAGE("B"));
    assert_stage(harness, "B");
    finish(harness);
    Save save = driver_load_save(harness);
    assert_false(save_record(&save, "b.csv").cleared);
    save_free(&save);
}

APP_TEST(a_run_finds_its_stage_in_a_zipped_pack_which_stays_open_for_the_race)
{
    char stage[] = OTHER_STAGE("Far");
    ZipWriter *writer = zip_writer_create();
    zip_writer_add(writer, "far.csv", (Bytes){stage, sizeof stage - 1});
    Bytes zip = zip_writer_finish(writer);
    temp_write_bytes(&harness->folder, "packs/far.kodama", zip.data, zip.size);
    free(zip.data);
    harness_start(harness, NULL);
    for (int race = 0; race < 2; race++) {
        drop_run_of(harness, stage);
        finish(harness);
        assert_true(says(harness, "You win!"));
        assert_false(harness_status(harness).stage_has_errors);
    }
}

APP_TEST(a_run_that_cannot_be_raced_gets_its_reason_and_play_goes_on)
{
    harness_write(harness, "easy.csv", EASY_STAGE("Easy"));
    harness_start(harness, "easy.csv");
    drop_run_of(harness, OTHER_STAGE("Far"));
    assert_refused(harness, "Ask for");
    drop_run_of(harness, OTHER_STAGE("Easy"));
    assert_refused(harness, "another version");
    Replay run = make_run(EASY_STAGE("Easy"), (Start){0}, "Aki");
    run.result.time--;
    drop_file(harness, save_run(harness, run));
    assert_refused(harness, "does not clear");
    drop_file(harness, temp_write(&harness->folder, "cut.csv", "[replay]\nformat,1\n"));
    assert_refused(harness, "cannot be read");
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "play");
}

APP_TEST(an_export_that_fails_says_so)
{
    harness_write(harness, "runs", "a file is in the folder's way");
    harness_write(harness, "settings.csv", "settings,2\nplayer,Aki\n");
    harness_write(harness, "easy.csv", EASY_STAGE("Easy"));
    harness_start(harness, "easy.csv");
    finish(harness);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_true(says(harness, "Not exported"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_typed_once_and_the_run_that_carries_it_can_be_raced),
        cmocka_unit_test(a_pad_picks_a_name_and_going_back_exports_nothing),
        cmocka_unit_test(a_race_waits_for_a_press_says_who_won_and_can_be_run_again),
        cmocka_unit_test(
            the_rivals_ghost_shows_even_with_ghosts_turned_off_until_the_stage_is_edited),
        cmocka_unit_test(both_runners_start_with_the_same_equipment_amulets_and_hearts),
        cmocka_unit_test(amulets_and_hearts_last_through_an_edit_of_the_stage_and_a_retry),
        cmocka_unit_test(a_rivals_name_stays_text),
        cmocka_unit_test(a_run_opens_a_stage_of_the_campaign_only_once_it_has_been_reached),
        cmocka_unit_test(a_run_finds_its_stage_in_a_zipped_pack_which_stays_open_for_the_race),
        cmocka_unit_test(a_run_that_cannot_be_raced_gets_its_reason_and_play_goes_on),
        cmocka_unit_test(an_export_that_fails_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
