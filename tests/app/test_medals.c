/* Medals and the best route, through the campaign's scenes. */
#include "small_campaign.h"

#include <kodama/stage/stage_file.h>
#include <kodama/store/stage_routes.h>

#include <stdlib.h>

/* The secret exit is the nearer, on the left. */
#define TRACK(cells)                                                                       \
    "[stage]\nname,A\n[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,P,.,.,.,.,.," cells "\n" \
    "X,X,X,X,X,X,X,X,X,X,X,X,X,X\n[characters]\nkind,x,y,parent,options\ngoal,0,1,,exit=secret\n"

static const char SHORT_TRACK[] = TRACK("G,.,.,.,.");
static const char LONG_TRACK[] = TRACK(".,.,.,.,G");
static const char LONG_TRACK_WITH_A_COIN[] = TRACK(".,O,.,.,G");

enum { GOLD_WAIT_TICKS = 4 * TICKS_PER_SECOND, CARD_TICKS = 2 * TICKS_PER_SECOND };
enum { MENU_ROUTE = 2, MENU_GHOST = 3, PAUSE_GHOST = 3 };

typedef struct {
    int32_t run; /* the time of running straight to the goal */
    MedalTimes medals;
} Times;

/* Its best route runs right, and its gold route waits first. */
static Times write_stage(Harness *harness, const char *path, const char *text)
{
    Problems problems = {0};
    StageFile file;
    int32_t times[ROUTE_KIND_COUNT];
    path = temp_write(&harness->folder, path, text);
    assert_true(stage_file_load(&file, path, NULL, &problems));
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++) {
        Replay route = {0};
        char *route_path = stage_route_path(path, kind);
        input_append(&route.input, 0, kind == ROUTE_GOLD ? GOLD_WAIT_TICKS : 0);
        input_append(&route.input, BUTTON_RIGHT, GOLD_WAIT_TICKS);
        assert_true(stage_route_save(&file.stage, &route.input, route_path, &problems));
        replay_free(&route);
        assert_true(replay_file_load(&route, route_path, &problems));
        times[kind] = route.result.time;
        replay_free(&route);
        free(route_path);
    }
    stage_file_free(&file);
    problems_free(&problems);
    return (Times){times[ROUTE_BEST], medal_times_from(times[ROUTE_GOLD])};
}

static void enter(Harness *harness)
{
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
}

static Times enter_track(Harness *harness, const char *text)
{
    open_campaign(harness);
    Times times = write_stage(harness, "game/a.csv", text);
    enter(harness);
    return times;
}

/* How many times the last frame shows the animation. */
static int count_shown(const Harness *harness, const char *name)
{
    const Animation *animation = art_animation(harness->art, name);
    int count = 0;
    for (int i = 0; i < harness->list.count; i++) {
        Sprite drawn = harness->list.items[i].sprite;
        bool matches = false;
        for (int frame = 0; frame < animation->frame_count; frame++) {
            Sprite own = animation->frames[frame].layers[0].sprite;
            matches |= drawn.image == own.image && drawn.source.x == own.source.x &&
                       drawn.source.y == own.source.y;
        }
        count += matches;
    }
    return count;
}

/* The medal that the card awards, which is both heard and seen. */
static Medal awarded(Harness *harness)
{
    static const int SOUNDS[] = {0, SOUND_MEDAL_BRONZE, SOUND_MEDAL_SILVER, SOUND_MEDAL_GOLD};
    memset(harness->heard, 0, sizeof harness->heard);
    harness_hold(harness, 0, CARD_TICKS);
    Medal found = MEDAL_NONE;
    for (int medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        char *name = string_format("medal.%s.large", medal_name((Medal)medal));
        assert_int_equal(count_shown(harness, name), harness->heard[SOUNDS[medal]]);
        found = harness->heard[SOUNDS[medal]] ? (Medal)medal : found;
        free(name);
    }
    return found;
}

static Medal clear_in(Harness *harness, Times times, int32_t time)
{
    harness_hold(harness, 0, time - times.run - harness_status(harness).time);
    assert_int_equal(run_to_goal(harness), time);
    return awarded(harness);
}

static void return_to_sign(Harness *harness)
{
    harness_tap(harness, ACTION_CONFIRM);
    harness_hold(harness, 0, 4 * TICKS_PER_SECOND);
    assert_scene(harness, "map");
}

static void open_sign(Harness *harness)
{
    driver_open_map(harness);
    harness_hold(harness, 0, TICKS_PER_SECOND);
}

static void choose_in_menu(Harness *harness, int item)
{
    harness_tap(harness, ACTION_PAUSE);
    for (int i = 0; i < item; i++) {
        harness_tap(harness, BUTTON_DOWN);
    }
    harness_tap(harness, ACTION_CONFIRM);
}

/* Whether the slots show a 1 just after the gold medal. */
static bool slots_count_gold(Harness *harness)
{
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "slots");
    assert_int_equal(count_shown(harness, "medal.gold"), 1);
    const Sprite *one = art_sprite(harness->art, "font.49");
    Point medal = {0};
    Sprite gold = art_animation(harness->art, "medal.gold")->frames[0].layers[0].sprite;
    for (int i = 0; i < harness->list.count; i++) {
        const DrawItem *item = &harness->list.items[i];
        medal = item->sprite.image == gold.image && medal.x == 0 ? item->draw.at : medal;
    }
    bool found = false;
    for (int i = 0; i < harness->list.count; i++) {
        const DrawItem *item = &harness->list.items[i];
        found |= item->sprite.image == one->image && item->sprite.source.x == one->source.x &&
                 item->sprite.source.y == one->source.y &&
                 rect_contains((Rect){medal.x, medal.y - 6, 16, 14}, item->draw.at);
    }
    return found;
}

APP_TEST(each_medal_is_awarded_once_at_its_time_and_stays_on_the_sign_and_the_slot)
{
    Times times = enter_track(harness, LONG_TRACK);
    const int32_t *limits = times.medals.ticks;
    assert_int_equal(clear_in(harness, times, limits[MEDAL_BRONZE] + 1), MEDAL_NONE);
    play_again(harness);
    assert_int_equal(clear_in(harness, times, limits[MEDAL_BRONZE]), MEDAL_BRONZE);
    play_again(harness);
    assert_int_equal(clear_in(harness, times, limits[MEDAL_SILVER] + 1), MEDAL_NONE);
    return_to_sign(harness);
    assert_int_equal(count_shown(harness, "medal.bronze"), 1);
    assert_false(slots_count_gold(harness));
    enter(harness);
    assert_int_equal(clear_in(harness, times, limits[MEDAL_GOLD]), MEDAL_GOLD);
    play_again(harness);
    assert_int_equal(clear_in(harness, times, limits[MEDAL_SILVER]), MEDAL_NONE);
    open_sign(harness);
    assert_int_equal(count_shown(harness, "medal.gold"), 1);
    assert_true(slots_count_gold(harness));
}

APP_TEST(an_assisted_time_and_a_secret_exits_time_win_no_medal)
{
    enter_track(harness, LONG_TRACK);
    harness_hold_until(harness, BUTTON_LEFT, "stage clear");
    assert_int_equal(awarded(harness), MEDAL_NONE);
    harness->settings.values[SETTING_NO_DAMAGE] = true;
    play_again(harness);
    run_to_goal(harness);
    assert_int_equal(awarded(harness), MEDAL_NONE);
    return_to_sign(harness);
    assert_int_equal(count_shown(harness, "medal.none"), 1);
}

APP_TEST(a_time_from_before_the_stage_was_rebuilt_wins_no_medal_and_the_next_clear_does)
{
    enter_track(harness, SHORT_TRACK);
    run_to_goal(harness);
    Times times = write_stage(harness, "game/a.csv", LONG_TRACK);
    assert_false(slots_count_gold(harness));
    open_sign(harness);
    assert_int_equal(count_shown(harness, "medal.none"), 1);
    enter(harness);
    assert_int_equal(clear_in(harness, times, times.medals.ticks[MEDAL_SILVER]), MEDAL_SILVER);
    return_to_sign(harness);
    assert_int_equal(count_shown(harness, "medal.silver"), 1);
}

APP_TEST(a_medal_outlasts_an_edit_that_leaves_its_run_as_it_was)
{
    enter_track(harness, LONG_TRACK);
    run_to_goal(harness);
    write_stage(harness, "game/a.csv", LONG_TRACK_WITH_A_COIN);
    open_sign(harness);
    assert_int_equal(count_shown(harness, "medal.gold"), 1);
}

APP_TEST(a_stale_route_gives_no_ghost_and_no_medal)
{
    enter_track(harness, LONG_TRACK);
    run_to_goal(harness);
    harness_write(harness, "game/a.csv", LONG_TRACK_WITH_A_COIN);
    open_sign(harness);
    assert_int_equal(count_shown(harness, "medal.gold") + count_shown(harness, "medal.none"), 0);
    harness->settings.values[SETTING_ROUTE_GHOST] = true;
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
    assert_int_equal(count_shown(harness, "medal.route"), 0);
}

APP_TEST(the_best_route_opens_with_the_first_clear_and_can_then_be_watched)
{
    Times times = enter_track(harness, LONG_TRACK);
    harness->settings.values[SETTING_ROUTE_GHOST] = true;
    harness_hold(harness, 0, 1);
    assert_int_equal(count_shown(harness, "medal.route"), 0);
    clear_in(harness, times, times.medals.ticks[MEDAL_BRONZE]);
    return_to_sign(harness);
    choose_in_menu(harness, MENU_ROUTE);
    assert_scene(harness, "replay");
    harness_hold_until_state(harness, 0, STATE_CLEARED);
    assert_int_equal(harness_status(harness).time, times.run);
}

APP_TEST(the_ghost_is_chosen_on_the_map_or_in_the_pause_and_the_choice_is_kept)
{
    enter_track(harness, LONG_TRACK);
    run_to_goal(harness);
    return_to_sign(harness);
    choose_in_menu(harness, MENU_GHOST);
    assert_scene(harness, "question");
    harness_tap(harness, ACTION_BACK);
    enter(harness);
    assert_int_equal(count_shown(harness, "medal.route"), 1);
    choose_in_menu(harness, PAUSE_GHOST);
    assert_int_equal(count_shown(harness, "medal.route"), 0);
    assert_false(harness->settings.values[SETTING_GHOST]);
    harness_tap(harness, ACTION_CONFIRM);
    assert_int_equal(count_shown(harness, "medal.route"), 0);
    assert_true(harness->settings.values[SETTING_GHOST]);
    harness_tap(harness, ACTION_CONFIRM);
    assert_int_equal(count_shown(harness, "medal.route"), 1);
}

APP_TEST(a_packs_list_shows_the_medal_in_its_row_and_in_its_note)
{
    write_stage(harness, "hills/low/1.csv", LONG_TRACK);
    harness_start(harness, "hills");
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);
    assert_int_equal(awarded(harness), MEDAL_GOLD);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "stage select");
    assert_int_equal(count_shown(harness, "medal.gold"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_medal_is_awarded_once_at_its_time_and_stays_on_the_sign_and_the_slot),
        cmocka_unit_test(an_assisted_time_and_a_secret_exits_time_win_no_medal),
        cmocka_unit_test(
            a_time_from_before_the_stage_was_rebuilt_wins_no_medal_and_the_next_clear_does),
        cmocka_unit_test(a_medal_outlasts_an_edit_that_leaves_its_run_as_it_was),
        cmocka_unit_test(a_stale_route_gives_no_ghost_and_no_medal),
        cmocka_unit_test(the_best_route_opens_with_the_first_clear_and_can_then_be_watched),
        cmocka_unit_test(the_ghost_is_chosen_on_the_map_or_in_the_pause_and_the_choice_is_kept),
        cmocka_unit_test(a_packs_list_shows_the_medal_in_its_row_and_in_its_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
