/* The game's own campaign, from a new save to both endings, by buttons alone. */
#include "campaign_driver.h"

#include <stages/shipped.h>

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_PAGES = 200, STAGE_COUNT = 48, BELL_COUNT = 108 };

typedef struct {
    Harness *harness;
    Campaign *campaign;
    int place, clears;
    bool stowed, resumed;
} Player;

static Input route_of(const MapPlace *place, Exit exit)
{
    char *stem = path_stem(place->file);
    Input input = shipped_route_to(stem, exit);
    free(stem);
    return input;
}

/* The routes were found with no equipment, and a longer blade can cut down a ride. */
static void stow_equipment(Player *player)
{
    Save save = driver_load_save(player->harness);
    if (save.equipment && !player->stowed) {
        harness_tap(player->harness, ACTION_PAUSE);
        harness_tap(player->harness, BUTTON_DOWN); /* past the village */
        harness_tap(player->harness, BUTTON_DOWN);
        harness_tap(player->harness, ACTION_CONFIRM);
        assert_scene(player->harness, "map");
        player->stowed = true;
    }
    save_free(&save);
}

/* Plays up to the first lantern, closes the window, comes back to that lantern, and leaves. */
static void quit_and_resume(Harness *harness, const Input *route)
{
    driver_enter_stage(harness);
    for (int32_t tick = 0; !harness_status(harness).game->world.run.lantern; tick++) {
        assert_true(tick < input_ticks(route));
        driver_play(harness, route, tick, tick + 1);
    }
    Run before = harness_status(harness).game->world.run;
    int32_t time = harness_status(harness).time;
    app_notice(harness->app, (Notices){.quit = true});

    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    driver_enter_stage(harness);
    const Run *after = &harness_status(harness).game->world.run;
    assert_int_equal(after->lantern, before.lantern);
    assert_memory_equal(&after->hero.has, &before.kept, sizeof before.kept);
    assert_between(harness_status(harness).time, time, time + 1);
    harness_tap(harness, ACTION_PAUSE);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "map");
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, BUTTON_DOWN); /* a route starts at the start */
}

static void clear_stage(Player *player, int place, Exit exit)
{
    Harness *harness = player->harness;
    Input route = route_of(&player->campaign->places[place], exit);
    print_message("%s\n", player->campaign->places[place].id);
    driver_walk(harness, player->campaign, player->place, place);
    player->place = place;
    stow_equipment(player);
    if (!player->resumed && place > player->campaign->place_count / 3) {
        quit_and_resume(harness, &route);
        player->resumed = true;
    }
    driver_enter_stage(harness);
    driver_play(harness, &route, 0, input_ticks(&route));
    assert_int_equal(harness_status(harness).game->world.run.state, STATE_CLEARED);
    harness_hold_until(harness, 0, "stage clear");
    harness_tap(harness, ACTION_CONFIRM);
    player->clears++;
    input_free(&route);
}

/* Another story of the same sort may follow it at once. */
static void read_story(Harness *harness, const char *scene)
{
    assert_scene(harness, scene);
    for (int page = 0; page < MOST_PAGES && strcmp(harness_status(harness).scene, scene) == 0;
         page++) {
        harness_tap(harness, ACTION_CONFIRM);
    }
    assert_scene(harness, "map");
}

APP_TEST(the_game_is_played_from_a_new_save_to_both_endings_with_a_quit_and_a_resume)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    Player player = {harness, campaign, .place = 0};
    while (campaign->places[player.place].kind != PLACE_STAGE) {
        player.place++;
    }
    harness->stage_folder = PROJECT_DIR "/stages";
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    read_story(harness, "opening");
    for (int place = 0; place < campaign->place_count; place++) {
        if (campaign->places[place].kind == PLACE_STAGE) {
            assert_scene(harness, "map");
            clear_stage(&player, place, EXIT_MAIN);
        }
        if (place == campaign->dawn) {
            read_story(harness, "story");
        } else if (place == campaign_last_stage(campaign)) {
            read_story(harness, "ending");
        }
    }
    assert_true(player.resumed);

    /* The short way home is now open. */
    driver_walk(harness, campaign, player.place, campaign_find(campaign, "home"));
    app_notice(harness->app, (Notices){.quit = true});
    Save save = driver_load_save(harness);
    assert_string_equal(save.place, "home");
    assert_int_equal(save.seen, SEEN_OPENING | SEEN_ENDING | SEEN_TRUE_ENDING);
    assert_int_equal(save_bell_count(&save), BELL_COUNT);
    assert_int_equal(player.clears, STAGE_COUNT);
    for (int place = 0; place < campaign->place_count; place++) {
        StageRecord record = save_record(&save, campaign->places[place].id);
        assert_int_equal(record.cleared && record.best > 0,
                         campaign->places[place].kind == PLACE_STAGE);
    }
    assert_false(harness_logged(harness, "error") || harness_logged(harness, "warning"));
    save_free(&save);
    campaign_destroy(campaign);
}

/* With all that is listed before the fork cleared, the secret exit leads to the boss. */
static void assert_short_cut(Harness *harness, const char *fork, const char *stage,
                             const char *skipped, const char *boss)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    Player player = {harness, campaign, campaign_find(campaign, fork), .resumed = true};
    char *rows = string_format("[save]\nformat,1\nplace,%s\nseen,opening\n[stages]\n"
                               "stage,cleared,bells,best,best_assisted\n",
                               fork);
    for (int place = 0; place <= player.place; place++) {
        if (campaign->places[place].kind == PLACE_STAGE) {
            char *more = string_format("%s%s,yes,,9000,0\n%s", rows, campaign->places[place].id,
                                       place == player.place ? "[end]\n" : "");
            free(rows);
            rows = more;
        }
    }
    harness_write(harness, "saves/slot-1.csv", rows);
    free(rows);
    harness->stage_folder = PROJECT_DIR "/stages";
    driver_open_map(harness);
    clear_stage(&player, campaign_find(campaign, stage), EXIT_SECRET);
    clear_stage(&player, campaign_find(campaign, boss), EXIT_MAIN);
    Save save = driver_load_save(harness);
    assert_true(save_record(&save, boss).cleared);
    assert_false(save_record(&save, skipped).cleared);
    save_free(&save);
    campaign_destroy(campaign);
}

APP_TEST(the_secret_exit_in_the_bamboo_is_a_short_cut_to_the_boar)
{
    assert_short_cut(harness, "1-3.csv", "1-5.csv", "1-7.csv", "1-4.csv");
}

APP_TEST(the_secret_exit_in_the_shrine_is_a_short_cut_to_the_catfish)
{
    assert_short_cut(harness, "2-3.csv", "2-6.csv", "2-7.csv", "2-4.csv");
}

APP_TEST(the_secret_exit_in_the_gale_is_a_short_cut_to_the_tengu_lord)
{
    assert_short_cut(harness, "3-3.csv", "3-5.csv", "3-7.csv", "3-4.csv");
}

APP_TEST(the_secret_exit_in_the_inn_is_a_short_cut_to_the_kettle_lord)
{
    assert_short_cut(harness, "4-3.csv", "4-5.csv", "4-7.csv", "4-4.csv");
}

APP_TEST(the_secret_exit_on_the_cape_is_a_short_cut_to_the_sea_monk)
{
    assert_short_cut(harness, "5-3.csv", "5-5.csv", "5-7.csv", "5-4.csv");
}

APP_TEST(the_secret_exit_in_the_folding_rooms_is_a_short_cut_to_the_bone_giant)
{
    assert_short_cut(harness, "6-3.csv", "6-5.csv", "6-7.csv", "6-4.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_game_is_played_from_a_new_save_to_both_endings_with_a_quit_and_a_resume),
        cmocka_unit_test(the_secret_exit_in_the_bamboo_is_a_short_cut_to_the_boar),
        cmocka_unit_test(the_secret_exit_in_the_shrine_is_a_short_cut_to_the_catfish),
        cmocka_unit_test(the_secret_exit_in_the_gale_is_a_short_cut_to_the_tengu_lord),
        cmocka_unit_test(the_secret_exit_in_the_inn_is_a_short_cut_to_the_kettle_lord),
        cmocka_unit_test(the_secret_exit_on_the_cape_is_a_short_cut_to_the_sea_monk),
        cmocka_unit_test(the_secret_exit_in_the_folding_rooms_is_a_short_cut_to_the_bone_giant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
