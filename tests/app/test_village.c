/* Coins, the village and its stalls, in a campaign of two small stages. */
#include "small_campaign.h"

#include <kodama/sim/amulets.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <stdlib.h>

#define VILLAGE_MAP                                                                   \
    "[map]\ncolumns,5\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n" \
    "[places]\nplace,kind,x,y,art\na.csv,stage,2,0,gate\nv.csv,village,0,0,dais\n"    \
    "b.csv,stage,4,0,gate\n[layer]\np,p,p,p,p\n"

/* The hero starts beside the stall. */
static void open_village_campaign(Harness *harness, const char *sells)
{
    open_campaign(harness);
    harness_write(harness, "game/map.csv", VILLAGE_MAP);
    char *village =
        string_format("[stage]\nname,V\n[tiles]\n.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.\n.,.,P,.,.,.,.,"
                      "G\nX,X,X,X,X,X,X,X\n"
                      "[characters]\nspeaker,2,2,,who=granny,text=Look.,sells=%s\n"
                      "speaker,0,2,,who=child,until=a.csv\nspeaker,5,2,,who=miller,after=a\n"
                      "speaker,6,2,,who=miner,after=b.csv\n",
                      sells);
    harness_write(harness, "game/v.csv", village);
    free(village);
}

static Inventory saved_inventory(Harness *harness)
{
    Save save = driver_load_save(harness);
    Inventory inventory = save.inventory;
    save_free(&save);
    return inventory;
}

static void give_coins(Harness *harness, int32_t coins)
{
    driver_open_map(harness);
    app_notice(harness->app, (Notices){.quit = true});
    Save save = driver_load_save(harness);
    save.inventory.coins = coins;
    assert_true(
        save_file_write(&save, temp_path(&harness->folder, "saves/slot-1.csv"), &(Problems){0}));
    save_free(&save);
    driver_open_map(harness);
}

/* `item` counts the lines of the map's menu, from 0. */
static void choose_on_the_map(Harness *harness, int item)
{
    harness_tap(harness, ACTION_PAUSE);
    for (int i = 0; i < item; i++) {
        harness_tap(harness, BUTTON_DOWN);
    }
    harness_tap(harness, ACTION_CONFIRM);
}

static void open_stall(Harness *harness)
{
    choose_on_the_map(harness, 1);
    assert_stage(harness, "V");
    harness_hold(harness, 0, 10);
    harness_hold(harness, BUTTON_UP, 2);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    harness_tap(harness, BUTTON_JUMP);
    assert_scene(harness, "shop");
    harness_hold(harness, 0, TICKS_PER_SECOND);
}

static void leave_village(Harness *harness)
{
    harness_tap(harness, ACTION_BACK);
    harness_hold_until(harness, BUTTON_RIGHT, "map");
    harness_hold(harness, 0, TICKS_PER_SECOND);
}

static bool has_speaker_at(const Harness *harness, int x)
{
    const Stage *stage = harness_status(harness).game->stage;
    bool found = false;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        found |=
            stage->placements[slot].kind == KIND_SPEAKER && stage->placements[slot].cell.x == x;
    }
    return found;
}

APP_TEST(a_runs_coins_are_saved_at_its_lantern_and_only_once)
{
    enter_first(harness);
    run_to_lantern(harness);
    assert_int_equal(saved_inventory(harness).coins, 1);
    resume(harness);
    run_to_goal(harness);
    assert_int_equal(saved_inventory(harness).coins, 1);
    play_again(harness);
    run_to_goal(harness);
    assert_int_equal(saved_inventory(harness).coins, 2);
}

APP_TEST(coins_past_the_last_lantern_are_saved_at_the_goal)
{
    enter_first(harness);
    run_to_goal(harness);
    go_on_to_second(harness);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);
    assert_int_equal(saved_inventory(harness).coins, 2);
}

APP_TEST(the_village_has_those_who_have_been_helped_and_is_never_cleared)
{
    open_village_campaign(harness, "hearts");
    driver_open_map(harness);
    choose_on_the_map(harness, 1);
    assert_stage(harness, "V");
    assert_true(has_speaker_at(harness, 0) && !has_speaker_at(harness, 5));
    harness_hold_until(harness, BUTTON_RIGHT, "map");
    harness_hold(harness, 0, TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);

    driver_open_map(harness);
    harness_hold(harness, BUTTON_LEFT, TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "V");
    assert_true(!has_speaker_at(harness, 0) && has_speaker_at(harness, 5));
    assert_false(has_speaker_at(harness, 6));
    Save save = driver_load_save(harness);
    assert_int_equal(save.record_count, 1);
    save_free(&save);
}

APP_TEST(a_villages_beasts_take_no_hearts)
{
    open_village_campaign(harness, "hearts\nwalker,4,2");
    driver_open_map(harness);
    choose_on_the_map(harness, 1);
    const World *world = &harness_status(harness).game->world;
    bool struck = false;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        harness_hold(harness, 0, 1);
        struck |= world_hero(world)->hurt_ticks > 0;
    }
    assert_true(struck);
    assert_int_equal(world_hero(world)->hit_points, HERO_HEARTS);
}

APP_TEST(the_kodama_comes_to_the_village_only_once_it_has_been_met)
{
    open_village_campaign(harness, "hearts");
    char *map = string_format("[map]\ncompanion,a.csv\n%s", &VILLAGE_MAP[sizeof "[map]"]);
    harness_write(harness, "game/map.csv", map);
    free(map);
    driver_open_map(harness);
    choose_on_the_map(harness, 1);
    assert_false(harness_status(harness).game->stage->abilities & ABILITY_PLANT);
    harness_hold_until(harness, BUTTON_RIGHT, "map");
    harness_hold(harness, 0, TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);

    driver_open_map(harness);
    harness_hold(harness, BUTTON_LEFT, TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "V");
    assert_true(harness_status(harness).game->stage->abilities & ABILITY_PLANT);
}

APP_TEST(a_heart_is_paid_for_and_is_had_at_once_and_in_every_stage)
{
    open_village_campaign(harness, "hearts");
    int32_t price = ware_price((Ware){WARE_HEART, 0});
    give_coins(harness, price + 5);
    open_stall(harness);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, BUTTON_RIGHT);
    harness_tap(harness, ACTION_CONFIRM);
    assert_true(harness->heard[SOUND_MENU_ERROR]);
    assert_int_equal(saved_inventory(harness).coins, 5);
    harness_tap(harness, ACTION_BACK);
    harness_hold(harness, 0, 2);
    assert_int_equal(world_hero(&harness_status(harness).game->world)->hit_points, HERO_HEARTS + 1);

    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
    assert_int_equal(world_hero(&harness_status(harness).game->world)->hit_points, HERO_HEARTS + 1);
    assert_best_replay(harness, run_to_goal(harness));
}

APP_TEST(two_amulets_are_worn_at_a_time_and_the_bag_changes_them)
{
    open_village_campaign(harness, "amulets");
    give_coins(harness, MAX_COINS);
    open_stall(harness);
    for (int i = 0; i < 3; i++) {
        harness_tap(harness, ACTION_CONFIRM);
        harness_tap(harness, BUTTON_RIGHT);
    }
    assert_int_equal(saved_inventory(harness).bought[WARE_AMULET], 1 | 2 | 4);
    assert_int_equal(saved_inventory(harness).worn_amulets, 1 | 2);
    leave_village(harness);

    driver_open_map(harness);
    choose_on_the_map(harness, 2);
    assert_scene(harness, "shop");
    harness_hold(harness, 0, TICKS_PER_SECOND);
    for (int i = 0; i < 4; i++) {
        /* The second is left on, and the fourth has not been bought. */
        harness_tap(harness, i == 1 ? 0 : ACTION_CONFIRM);
        harness_tap(harness, BUTTON_RIGHT);
    }
    harness_tap(harness, ACTION_BACK);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
    const World *world = &harness_status(harness).game->world;
    assert_true(!world_wears(world, 1) && world_wears(world, 2) && world_wears(world, 4));
    assert_int_equal(saved_inventory(harness).bought[WARE_AMULET], 1 | 2 | 4);
}

APP_TEST(a_heart_bought_since_a_lantern_is_taken_back_to_it_and_no_best_time_is_set)
{
    open_village_campaign(harness, "hearts");
    give_coins(harness, ware_price((Ware){WARE_HEART, 0}));
    harness_tap(harness, ACTION_CONFIRM);
    run_to_lantern(harness);
    driver_open_map(harness);
    open_stall(harness);
    harness_tap(harness, ACTION_CONFIRM);
    resume(harness);
    assert_true(run_of(harness)->lantern);
    assert_int_equal(world_hero(&harness_status(harness).game->world)->hit_points, HERO_HEARTS + 1);
    run_to_goal(harness);
    assert_true(saved_first(harness).cleared);
    assert_int_equal(saved_first(harness).best, 0);
    assert_int_equal(saved_inventory(harness).coins, 1);
}

APP_TEST(every_ware_has_words_that_fit_the_stall)
{
    static const char *const SECTIONS[WARE_TYPE_COUNT] = {"heart", "amulet", "hat", "scarf"};
    for (int language = 0; language < language_count(harness->art); language++) {
        language_choose(harness->art, language);
        for (Ware ware = {0}; ware.type < WARE_TYPE_COUNT; ware.type++) {
            for (ware.index = 0; ware.index < ware_count(ware.type); ware.index++) {
                char *key = string_format("%s:%s_about", SECTIONS[ware.type], ware_name(ware));
                const char *about = phrase(harness->art, key);
                assert_ptr_not_equal(about, key);
                TextStyle style = {.scale = 1, .max_width = 272};
                assert_true(text_measure(harness->art, about, style).lines <= 3);
                free(key);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runs_coins_are_saved_at_its_lantern_and_only_once),
        cmocka_unit_test(coins_past_the_last_lantern_are_saved_at_the_goal),
        cmocka_unit_test(the_village_has_those_who_have_been_helped_and_is_never_cleared),
        cmocka_unit_test(a_villages_beasts_take_no_hearts),
        cmocka_unit_test(the_kodama_comes_to_the_village_only_once_it_has_been_met),
        cmocka_unit_test(a_heart_is_paid_for_and_is_had_at_once_and_in_every_stage),
        cmocka_unit_test(two_amulets_are_worn_at_a_time_and_the_bag_changes_them),
        cmocka_unit_test(
            a_heart_bought_since_a_lantern_is_taken_back_to_it_and_no_best_time_is_set),
        cmocka_unit_test(every_ware_has_words_that_fit_the_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
