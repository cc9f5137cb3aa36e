/* The game's own campaign, from a new save to the credits, by buttons alone. */
#include "traveller.h"

#include <stages/shipped.h>

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_PAGES = 200 };

typedef struct {
    Rig *rig;
    Campaign *campaign;
    int place;
    bool stowed, resumed;
} Player;

static Input route_of(const MapPlace *place)
{
    char *stem = path_stem(place->file);
    Input input = shipped_route(stem);
    free(stem);
    return input;
}

/* The routes were found with no equipment, and a longer blade can cut down a ride. */
static void stow_equipment(Player *player)
{
    Save save = travel_saved(player->rig);
    if (save.equipment && !player->stowed) {
        rig_tap(player->rig, ACTION_PAUSE);
        rig_tap(player->rig, BUTTON_DOWN);
        rig_tap(player->rig, ACTION_CONFIRM);
        player->stowed = true;
    }
    save_free(&save);
}

static void choose_play(Rig *rig)
{
    rig_hold(rig, ACTION_CONFIRM, 1);
    rig_hold_until(rig, 0, "play");
}

/* Plays up to the first lantern, closes the window, comes back to that lantern, and leaves. */
static void quit_and_resume(Rig *rig, const Input *route)
{
    choose_play(rig);
    for (int32_t tick = 0; !rig_status(rig).game->world.run.lantern; tick++) {
        assert_true(tick < input_ticks(route));
        travel_play(rig, route, tick, tick + 1);
    }
    Run before = rig_status(rig).game->world.run;
    int32_t time = rig_status(rig).time;
    app_notice(rig->app, (Notices){.quit = true});

    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    choose_play(rig);
    const Run *after = &rig_status(rig).game->world.run;
    assert_int_equal(after->lantern, before.lantern);
    assert_memory_equal(&after->hero.has, &before.kept, sizeof before.kept);
    assert_between(rig_status(rig).time, time, time + 1);
    rig_tap(rig, ACTION_PAUSE);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "map");
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, BUTTON_DOWN); /* a route starts at the start */
}

static void clear_stage(Player *player, int place)
{
    Rig *rig = player->rig;
    Input route = route_of(&player->campaign->places[place]);
    print_message("%s\n", player->campaign->places[place].id);
    travel_between(rig, player->campaign, player->place, place);
    player->place = place;
    stow_equipment(player);
    if (!player->resumed && place > player->campaign->place_count / 3) {
        quit_and_resume(rig, &route);
        player->resumed = true;
    }
    choose_play(rig);
    travel_play(rig, &route, 0, input_ticks(&route));
    assert_int_equal(rig_status(rig).game->world.run.state, STATE_CLEARED);
    rig_hold_until(rig, 0, "stage clear");
    rig_tap(rig, ACTION_CONFIRM);
    input_free(&route);
}

static void read_story(Rig *rig, const char *scene)
{
    assert_scene(rig, scene);
    for (int page = 0; page < MOST_PAGES && strcmp(rig_status(rig).scene, scene) == 0; page++) {
        rig_tap(rig, ACTION_CONFIRM);
    }
    assert_scene(rig, "map");
}

RIG_TEST(the_game_is_played_from_a_new_save_to_the_credits_with_a_quit_and_a_resume)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/assets/map/mountain.csv", &problems);
    Player player = {rig, campaign, .place = 0};
    while (!campaign->places[player.place].is_stage) {
        player.place++;
    }
    rig->stage_folder = PROJECT_DIR "/stages";
    rig_start(rig, NULL);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, ACTION_CONFIRM);
    read_story(rig, "opening");
    for (int place = 0; place < campaign->place_count; place++) {
        if (campaign->places[place].is_stage) {
            assert_scene(rig, "map");
            clear_stage(&player, place);
        }
    }
    read_story(rig, "ending");
    assert_true(player.resumed);

    /* The short way home is now the wind road, round the map's edge. */
    travel_between(rig, campaign, player.place, campaign_find(campaign, "wind"));
    app_notice(rig->app, (Notices){.quit = true});
    Save save = travel_saved(rig);
    assert_string_equal(save.place, "wind");
    assert_int_equal(save.seen, SEEN_OPENING | SEEN_ENDING);
    for (int place = 0; place < campaign->place_count; place++) {
        StageRecord record = save_record(&save, campaign->places[place].id);
        assert_int_equal(record.cleared && record.best > 0, campaign->places[place].is_stage);
    }
    assert_false(rig_logged(rig, "error") || rig_logged(rig, "warning"));
    save_free(&save);
    campaign_destroy(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_game_is_played_from_a_new_save_to_the_credits_with_a_quit_and_a_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
