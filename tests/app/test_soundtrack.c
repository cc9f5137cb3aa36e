#include "harness.h"

#include <kodama/app/music_table.h>
#include <kodama/os/path.h>
#include <kodama/stage/look.h>
#include <kodama/stage/theme_file.h>

#include <stdlib.h>

#define FIELD "[tiles]\n.,.,X,X,X,X,.,.\n.,.,.,.,.,.,.,.\nP,.,.,.,.,.,.,G\nX,X,X,X,X,X,X,X\n"
#define CAVE_STAGE "[stage]\ntheme,caves\n[tiles]\n.,.,.,.,.\n.,P,.,.,G\nX,X,X,X,X\n"

static bool has_file(const char *folder, const char *name, const char *kind)
{
    char *path = string_format("%s/assets/%s/%s%s%s.ogg", PROJECT_DIR, folder, name,
                               kind ? "." : "", kind ? kind : "");
    bool found = file_exists(path);
    if (!found) {
        print_error("%s is missing\n", path);
    }
    free(path);
    return found;
}

static void assert_music(const Harness *harness, const char *piece, const char *jingle)
{
    Soundtrack track = app_soundtrack(harness->app);
    assert_string_equal(track.piece, piece);
    assert_string_equal(track.jingle ? track.jingle : "", jingle);
}

static void start_in(Harness *harness, const char *stage)
{
    harness_write(harness, "stage.csv", stage);
    harness_start(harness, "stage.csv");
}

/* Holds until that sound is cued, and returns who made it. */
static const char *source_of_next(Harness *harness, Actions held, int sound)
{
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        harness_hold(harness, held, 1);
        const Cues *cues = app_cues(harness->app);
        for (int i = 0; i < cues->count; i++) {
            if (cues->items[i].sound == sound) {
                return cues->items[i].source;
            }
        }
    }
    return "nobody";
}

TEST(every_use_and_every_boss_has_its_music)
{
    Problems problems = {0};
    MusicTable table = music_table_load(PROJECT_DIR "/assets", &problems);
    assert_int_equal(problems.count, 0);
    for (MusicUse use = MUSIC_UNCHANGED + 1; use < MUSIC_USE_COUNT; use++) {
        bool is_jingle = use == MUSIC_CLEARED || use == MUSIC_GAME_OVER;
        assert_true(has_file(is_jingle ? "music/jingles" : "music", music_for(&table, use), NULL));
    }
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        assert_true(has_file("music", music_for_boss(&table, kind), NULL));
    }
    music_table_free(&table);
}

TEST(a_boss_has_its_own_row_or_the_common_one_and_a_wrong_row_is_only_a_warning)
{
    TempFolder assets = temp_folder_make();
    temp_write(&assets, "music/uses.csv", "use,piece\nboss,drums\ncatfish,deep\nwalker,march\n");
    Problems problems = {0};
    MusicTable table = music_table_load(assets.path, &problems);
    assert_string_equal(music_for_boss(&table, KIND_CATFISH), "deep");
    assert_string_equal(music_for_boss(&table, KIND_BOAR_LORD), "drums");
    assert_string_equal(music_for(&table, MUSIC_TITLE), "");
    assert_int_equal(problems.error_count, 0);
    assert_int_equal(problems.items[0].line, 4);
    music_table_free(&table);
    problems_free(&problems);
    temp_folder_remove(&assets);
}

TEST(every_theme_has_its_music)
{
    ThemeSearch search = {NULL, PROJECT_DIR "/assets"};
    PathList names = theme_names(search);
    assert_true(names.count >= 6);
    for (int i = 0; i < names.count; i++) {
        ThemeFile theme;
        assert_true(theme_file_load(&theme, names.paths[i], search, &(Problems){0}));
        assert_true(has_file("music", theme.values[THEME_MUSIC].text, NULL));
        theme_file_free(&theme);
    }
    path_list_free(&names);
}

TEST(every_amulet_is_heard_with_a_sound_of_its_own)
{
    for (int i = 0; i < AMULET_COUNT; i++) {
        Cues cues = {0};
        Event event = {.type = EVENT_AMULET, .kind = KIND_PLAYER, .value = 1 << i};
        cues_add_event(&cues, &event, (Point){0, 0});
        assert_string_equal(cues.items[0].source, amulet_name(i));
        assert_true(has_file("sounds", event_name(EVENT_AMULET), amulet_name(i)));
    }
}

TEST(every_enemy_that_a_stage_can_place_has_a_voice)
{
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        int32_t roles = kind_info(kind)->roles;
        if ((roles & ROLE_ENEMY) && !(roles & (ROLE_SPAWNED_ONLY | ROLE_BOSS))) {
            assert_true(has_file("sounds", event_name(EVENT_DEFEAT), kind_name(kind)));
        }
        if (roles & ROLE_MOUNT) {
            assert_true(has_file("sounds", event_name(EVENT_MOUNT), kind_name(kind)));
        }
    }
}

APP_TEST(the_music_follows_the_scene_and_the_stages_theme)
{
    harness_write(harness, "game/a.csv", CAVE_STAGE);
    harness_start(harness, NULL);
    assert_music(harness, "title", "");
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_music(harness, "map", "");
    harness_tap(harness, ACTION_CONFIRM);
    assert_music(harness, "caves", "");
    harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
    assert_music(harness, "caves", "clear");
}

APP_TEST(a_pause_ducks_the_music)
{
    start_in(harness, CAVE_STAGE);
    harness_tap(harness, ACTION_PAUSE);
    float ducked = app_soundtrack(harness->app).volume;
    assert_true(ducked > 0 && ducked < 0.5F && harness->heard[SOUND_MENU_PAUSE]);
    assert_music(harness, "caves", "");
    harness_tap(harness, ACTION_PAUSE);
    assert_true(app_soundtrack(harness->app).volume == 1);
}

APP_TEST(the_piece_plays_on_through_a_death_and_its_retry)
{
    start_in(harness, DEADLY_STAGE);
    harness_hold_until_state(harness, 0, STATE_DEAD);
    assert_music(harness, "forest", "");
    harness_hold_until_state(harness, 0, STATE_PLAYING);
    assert_music(harness, "forest", "");
}

APP_TEST(a_reload_never_interrupts_the_piece_but_may_change_it)
{
    start_in(harness, EASY_STAGE("old"));
    harness_write(harness, "stage.csv", EASY_STAGE("newer"));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        harness_hold(harness, 0, 1);
        assert_music(harness, "forest", "");
    }
    assert_stage(harness, "newer");
    harness_write(harness, "stage.csv", CAVE_STAGE);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    assert_music(harness, "caves", "");
}

APP_TEST(only_running_makes_footsteps_and_they_suit_the_theme)
{
    start_in(harness, CAVE_STAGE);
    assert_string_equal(source_of_next(harness, 0, SOUND_STEP), "nobody");
    assert_string_equal(source_of_next(harness, BUTTON_RIGHT, SOUND_STEP), "caves");
}

APP_TEST(a_chase_is_heard_as_its_element_before_it_is_seen)
{
    start_in(harness, "[stage]\ntheme,caves\n[tiles]\n"
                      ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.\n"
                      ".,.,.,.,.,.,.,.,.,P,.,.,.,.,.,.,.,.,.,G\n"
                      "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
                      "[characters]\nchase,0,1\n");
    assert_string_equal(source_of_next(harness, 0, EVENT_ROAR), "water");
    assert_true(has_file("sounds", event_name(EVENT_ROAR), "water"));
    assert_true(app_cues(harness->app)->rumble.heavy > 0);
}

APP_TEST(an_enemy_speaks_when_it_is_mounted_and_when_it_warns)
{
    start_in(harness, "[tiles]\n.,.,.,.\n.,P,.,.\n.,.,.,.\n.,spitter,.,G\nX,X,X,X\n");
    assert_string_equal(source_of_next(harness, 0, EVENT_MOUNT), "spitter");
    assert_string_equal(source_of_next(harness, 0, EVENT_WARN), "spitter");
}

APP_TEST(a_stage_can_choose_a_piece_bring_its_own_or_have_none)
{
    start_in(harness, "[stage]\nmusic,Ending\n" FIELD);
    assert_music(harness, "ending", "");
    start_in(harness, "[stage]\nmusic,own.ogg\n" FIELD);
    assert_music(harness, "forest", "");
    harness_write(harness, "own.ogg", "");
    start_in(harness, "[stage]\nmusic,own.ogg\n" FIELD);
    assert_music(harness, temp_path(&harness->folder, "own.ogg"), "");
    start_in(harness, "[stage]\nmusic,none\n" FIELD);
    assert_null(app_soundtrack(harness->app).piece);
}

#define ARENA                                                         \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.,.\n" \
    ".,.,.,.,.,P,.,.,.,boar_lord,.,.,.\nX,X,X,X,X,X,X,X,X,X,X,X,X\n"

APP_TEST(a_boss_brings_the_piece_of_its_kind_unless_the_stage_chooses_one)
{
    Problems problems = {0};
    MusicTable table = music_table_load(PROJECT_DIR "/assets", &problems);
    start_in(harness, ARENA);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    assert_music(harness, music_for_boss(&table, KIND_BOAR_LORD), "");
    start_in(harness, "[stage]\nboss_music,summit\n" ARENA);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    assert_music(harness, "summit", "");
    music_table_free(&table);
}

APP_TEST(a_stage_finds_its_music_from_the_root_of_its_pack)
{
    harness_write(harness, "pack/pack.csv", "[pack]\ntitle,Tunes\n");
    harness_write(harness, "pack/music/own.ogg", "");
    harness_write(harness, "pack/stages/a.csv", "[stage]\nmusic,music/own.ogg\n" FIELD);
    harness_start(harness, "pack/stages/a.csv");
    assert_music(harness, temp_path(&harness->folder, "pack/music/own.ogg"), "");
}

APP_TEST(a_stage_brings_its_packs_sounds_and_leaving_it_takes_them_away)
{
    harness_write(harness, "own/pack/pack.csv", "[pack]\ntitle,Tunes\n");
    harness_write(harness, "own/pack/stages/a.csv", FIELD);
    harness_start(harness, NULL);
    app_notice(harness->app,
               (Notices){.dropped_file = temp_path(&harness->folder, "own/pack/stages/a.csv")});
    harness_tap(harness, 0);
    harness_tap(harness, ACTION_PAUSE);
    assert_true(path_same_file(app_soundtrack(harness->app).pack_folder,
                               temp_path(&harness->folder, "own/pack")));
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "title");
    assert_null(app_soundtrack(harness->app).pack_folder);
}

APP_TEST(the_music_is_told_of_a_ride)
{
    start_in(harness, "[tiles]\n.,.,.,.\n.,P,.,.\n.,.,.,.\n.,spitter,.,G\nX,X,X,X\n");
    assert_false(app_soundtrack(harness->app).is_riding);
    source_of_next(harness, 0, EVENT_MOUNT);
    assert_true(app_soundtrack(harness->app).is_riding);
}

APP_TEST(a_stage_has_its_themes_ambience_unless_it_chooses)
{
    start_in(harness, CAVE_STAGE);
    assert_string_equal(app_soundtrack(harness->app).ambience, "caves");
    harness_write(harness, "wind.ogg", "");
    start_in(harness, "[stage]\nambience,wind.ogg\n" FIELD);
    assert_string_equal(app_soundtrack(harness->app).ambience,
                        temp_path(&harness->folder, "wind.ogg"));
    start_in(harness, "[stage]\nambience,none\n" FIELD);
    assert_null(app_soundtrack(harness->app).ambience);
}

APP_TEST(every_weather_is_heard_and_is_softer_under_a_roof)
{
    for (int weather = WEATHER_CLEAR + 1; weather < WEATHER_COUNT; weather++) {
        assert_true(has_file("weather/sounds", STAGE_WEATHERS[weather], NULL));
    }
    start_in(harness, "[stage]\nweather,rain\n" FIELD);
    Soundtrack outside = app_soundtrack(harness->app);
    assert_string_equal(outside.weather, "rain");
    harness_hold(harness, BUTTON_RIGHT, TICKS_PER_SECOND / 2);
    assert_true(app_soundtrack(harness->app).weather_volume < outside.weather_volume / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_use_and_every_boss_has_its_music),
        cmocka_unit_test(
            a_boss_has_its_own_row_or_the_common_one_and_a_wrong_row_is_only_a_warning),
        cmocka_unit_test(every_theme_has_its_music),
        cmocka_unit_test(every_amulet_is_heard_with_a_sound_of_its_own),
        cmocka_unit_test(every_enemy_that_a_stage_can_place_has_a_voice),
        cmocka_unit_test(the_music_follows_the_scene_and_the_stages_theme),
        cmocka_unit_test(a_pause_ducks_the_music),
        cmocka_unit_test(the_piece_plays_on_through_a_death_and_its_retry),
        cmocka_unit_test(a_reload_never_interrupts_the_piece_but_may_change_it),
        cmocka_unit_test(only_running_makes_footsteps_and_they_suit_the_theme),
        cmocka_unit_test(a_chase_is_heard_as_its_element_before_it_is_seen),
        cmocka_unit_test(an_enemy_speaks_when_it_is_mounted_and_when_it_warns),
        cmocka_unit_test(a_stage_can_choose_a_piece_bring_its_own_or_have_none),
        cmocka_unit_test(a_boss_brings_the_piece_of_its_kind_unless_the_stage_chooses_one),
        cmocka_unit_test(a_stage_finds_its_music_from_the_root_of_its_pack),
        cmocka_unit_test(a_stage_brings_its_packs_sounds_and_leaving_it_takes_them_away),
        cmocka_unit_test(the_music_is_told_of_a_ride),
        cmocka_unit_test(a_stage_has_its_themes_ambience_unless_it_chooses),
        cmocka_unit_test(every_weather_is_heard_and_is_softer_under_a_roof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
