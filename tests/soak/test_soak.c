/* Random play through the real scenes, with no window.
 *
 *     test_soak [HOURS [SEED]]
 *
 * It is a row of sittings, each from a launch to a quit. Short ones run errands until every scene
 * has been seen; then long ones, which start anywhere, fill the hours. */
#include "errands.h"
#include "searches.h"
#include "support/sdl_events.h"

#include <faults/faults.h>

#include <kodama/platform/renderer.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    SHORT_SITTING = MINUTE / 3,
    LINGER_TICKS = 5 * TICKS_PER_SECOND, /* once its errand is done */
    LONGEST_SITTING = 20 * MINUTE,
    PATIENCE_TICKS = 30 * MINUTE,
    /* A draw list costs several ticks, and its pixels a hundred. */
    TICKS_A_FRAME = 10,
    FRAMES_A_PAINTING = 100,
    /* What may be kept from one sitting to the next, and from one visit to the title to the next:
     * queues and lists that have grown to fit, and what is known of the listed stages. */
    KEPT_BLOCKS = 8,
    KEPT_BYTES = 256 << 10,
    KEPT_AT_TITLE_BYTES = 2 << 20,
};

// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizers' name
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

typedef struct {
    int64_t ticks; /* at the least */
    Dice dice;
    Rig rig;
    Home home;
    Hands hands;
    Renderer *renderer;
    Tally tally;
    int64_t frames, most_bytes, most_title_growth;
} Soak;

typedef struct {
    int64_t end_tick;
    bool is_long, machine_fails;
    uint64_t routed_hash; /* of the stage that was last in play */
    Input route;
    Actions followed;
    int32_t last_time;
    int64_t title_bytes;
} Sitting;

/* Of every library's too. Only AddressSanitizer knows. */
static int64_t heap_bytes(void)
{
    return __sanitizer_get_current_allocated_bytes
               ? (int64_t)__sanitizer_get_current_allocated_bytes()
               : 0;
}

/* The rig keeps each path that it is asked for. */
static long kept_blocks(const Soak *soak)
{
    return faults_live_blocks() - soak->rig.folder.given_count;
}

static void resize_window(Soak *soak)
{
    static const Point SIZES[] = {{640, 480}, {320, 240}, {1280, 720}, {853, 1000}, {1920, 1080}};
    soak->hands.window = PICK(&soak->dice, SIZES);
    app_set_window(soak->rig.app, soak->hands.window);
}

/* What the rest of the desktop does meanwhile. */
static void disturb(Soak *soak, AppStatus status)
{
    Dice *dice = &soak->dice;
    if (one_in(dice, 2500)) {
        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    } else if (one_in(dice, 5000)) {
        char *path = SDL_strdup(home_pick_stage(&soak->home, dice));
        send_event((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the event owns the path. */
        tally_note(&soak->tally, "a dropped file", true);
    } else if (one_in(dice, 600)) {
        home_meddle(&soak->home, dice);
    } else if (one_in(dice, soak->hands.pad ? 1500 : 4000)) {
        hands_swap_device(&soak->hands);
    } else if (status.editing && one_in(dice, 1500)) {
        resize_window(soak);
    }
}

/* Chance alone would never see the far end of a stage, or a boss. So some runs follow a route that
 * is known, all the way or for a while. A short sitting has no time for the campaign's. */
static void choose_route(Soak *soak, Sitting *sitting, const Stage *stage)
{
    Input *route = &sitting->route;
    const Replay *stored = sitting->is_long ? home_route(&soak->home, stage) : NULL;
    input_free(route);
    if (stored) {
        *route = input_copy(&stored->input);
    }
    searches_cave_route(stage, route);
    int32_t whole = input_ticks(route);
    input_cut(route, int_clamp(dice_roll(&soak->dice, -whole, 2 * whole), 0, whole));
}

/* False if it is chance's turn. */
static bool follow_route(Soak *soak, Sitting *sitting, AppStatus status, Intent *intent)
{
    bool plays = strcmp(status.scene, "play") == 0;
    if (plays && status.time == 0 && status.game->stage->hash != sitting->routed_hash) {
        choose_route(soak, sitting, status.game->stage);
    }
    sitting->routed_hash = status.game ? status.game->stage->hash : 0;
    if (!plays || status.time >= input_ticks(&sitting->route) ||
        status.game->world.run.state != STATE_PLAYING) {
        input_cut(&sitting->route, 0);
        sitting->followed = 0;
        return false;
    }
    Actions held = input_held(&sitting->route, status.time);
    *intent = (Intent){held, held & ~sitting->followed};
    sitting->followed = held;
    return true;
}

static void take_note(Soak *soak, Sitting *sitting, AppStatus status)
{
    Tally *tally = &soak->tally;
    const Run *run = status.game ? &status.game->world.run : NULL;
    tally->tick++;
    tally_note(tally, status.scene, true);
    tally_note(tally, "a rewind",
               status.playing && status.time > 0 && status.time < sitting->last_time);
    tally_note(tally, "a guided run", status.guided);
    tally_note(tally, "a boss fight", run && run->fight.state == FIGHT_ON);
    tally_note(tally, "a broken reload", status.stage_has_errors);
    tally_note(tally, "an unsaved edit", status.unsaved);
    tally_note(tally, "a pad", controls_device(soak->rig.controls) == DEVICE_PAD);
    tally_note(tally, "another language", *soak->rig.settings.language);
    sitting->last_time = status.playing ? status.time : 0;
}

/* At the title, nothing of what was played should be left. */
static void weigh(Soak *soak, Sitting *sitting, const char *scene_before, const char *scene)
{
    if (scene == scene_before) {
        return;
    }
    soak->most_bytes = SDL_max(soak->most_bytes, heap_bytes());
    if (strcmp(scene, "title") == 0) {
        /* The last painting may have been the editor's, on a canvas as large as the window. */
        renderer_draw(soak->renderer, art_images(soak->rig.art), &soak->rig.list);
        int64_t bytes = heap_bytes();
        sitting->title_bytes = sitting->title_bytes ? sitting->title_bytes : bytes;
        soak->most_title_growth = SDL_max(soak->most_title_growth, bytes - sitting->title_bytes);
        assert_between(bytes, 0, sitting->title_bytes + KEPT_AT_TITLE_BYTES);
    }
}

static void draw(Soak *soak)
{
    Rig *rig = &soak->rig;
    draw_list_clear(&rig->list);
    rig->list.wide = rig->settings.values[SETTING_WIDE];
    app_draw(rig->app, (float)dice_roll(&soak->dice, 0, 4) / 4, &rig->list);
    soak->frames++;
    if (soak->frames % FRAMES_A_PAINTING == 0) {
        renderer_draw(soak->renderer, art_images(rig->art), &rig->list);
    }
}

static void tick(Soak *soak, Sitting *sitting, AppStatus status)
{
    Rig *rig = &soak->rig;
    Intent routed;
    bool follows = follow_route(soak, sitting, status, &routed);
    if (!follows && !*soak->hands.script) {
        disturb(soak, status);
    }
    if (!follows) {
        hands_act(&soak->hands, status);
    }
    Bindings bindings = rig->settings.bindings;
    Notices notices = controls_poll(rig->controls);
    Intent intent = controls_take(rig->controls);
    searches_tick();
    /* As often one of the first calls as one deep in a load. */
    Faults faults = faults_once(dice_roll(&soak->dice, 0, 1 << dice_roll(&soak->dice, 0, 5)));
    if (sitting->machine_fails) {
        faults_arm(&faults);
    }
    app_notice(rig->app, notices);
    app_tick(rig->app, follows ? routed : intent);
    app_soundtrack(rig->app);
    if (rig_status(rig).scene != status.scene || one_in(&soak->dice, TICKS_A_FRAME)) {
        draw(soak);
    }
    if (sitting->machine_fails) {
        faults_disarm(&faults);
    }
    tally_note(&soak->tally, "a failed call", faults.struck);
    tally_note(&soak->tally, "a new binding",
               memcmp(&bindings, &rig->settings.bindings, sizeof bindings) != 0);
}

static Launch launch_anywhere(Soak *soak)
{
    Dice *dice = &soak->dice;
    Home *home = &soak->home;
    int roll = dice_roll(dice, 0, 9);
    Launch launch = {.stage_path = roll < 5 ? NULL : home_pick_stage(home, dice),
                     .edits = roll == 9};
    if (roll == 7) {
        launch.record_path = temp_path(&soak->rig.folder, "recording.csv");
    } else if (roll == 8) {
        launch.replay = &home->routes[dice_roll(dice, 0, home->route_count - 1)];
    }
    return launch;
}

static Launch launch_for(Soak *soak, const Errand *errand)
{
    return (Launch){.stage_path =
                        errand->stage ? temp_path(&soak->rig.folder, errand->stage) : NULL,
                    .replay = errand->watches ? &soak->home.routes[0] : NULL,
                    .edits = errand->edits};
}

static void trip(Game *game)
{
    game->world.characters[HERO_SLOT].position.y = (game->stage->rows + 2) * CELL;
    workspace_rebuild(game->workspace, &game->world);
}

/* With no errand, it is a long one. */
static void sit(Soak *soak, const Errand *errand)
{
    Rig *rig = &soak->rig;
    Dice *dice = &soak->dice;
    home_tidy(&soak->home, errand ? errand->saves : (Saves)dice_roll(dice, 0, SAVES_FINISHED),
              dice);
    Launch launch = errand ? launch_for(soak, errand) : launch_anywhere(soak);
    int32_t longest = launch.replay       ? MINUTE
                      : launch.stage_path ? LONGEST_SITTING / 2
                                          : LONGEST_SITTING;
    Sitting sitting = {.end_tick = soak->tally.tick +
                                   (errand ? SHORT_SITTING : dice_roll(dice, 1, longest)),
                       .is_long = !errand,
                       .machine_fails = one_in(dice, 6)};
    soak->hands.script = errand ? errand->script : "";
    soak->hands.scene = NULL;
    searches_run_at_once(errand || one_in(dice, 2));
    if (!rig_try_launch(rig, launch)) {
        return; /* its stage was a broken one */
    }
    resize_window(soak);
    for (AppStatus status = rig_status(rig); status.scene && soak->tally.tick < sitting.end_tick;) {
        const char *scene = status.scene;
        if (errand && errand->trips && status.playing && status.time == TICKS_PER_SECOND) {
            trip((Game *)status.game);
        }
        take_note(soak, &sitting, status);
        tick(soak, &sitting, status);
        status = rig_status(rig);
        if (errand && tally_has(&soak->tally, errand->sight)) {
            sitting.end_tick = SDL_min(sitting.end_tick, soak->tally.tick + LINGER_TICKS);
        }
        weigh(soak, &sitting, scene, status.scene ? status.scene : scene);
    }
    input_free(&sitting.route);
    hands_let_go(&soak->hands);
    if (soak->hands.pad) {
        hands_swap_device(&soak->hands);
    }
    controls_poll(rig->controls);
    controls_take(rig->controls);
    app_destroy(rig->app);
    rig->app = NULL;
    draw_list_free(&rig->list);
    rewind(rig->log);
}

TEST(random_play_reaches_every_scene_with_no_crash_leak_or_growth)
{
    Soak *soak = *state;
    Tally *tally = &soak->tally;
    int64_t most_growth = 0;
    int64_t first_bytes = 0;
    long first_blocks = 0;
    int sittings = 0;
    while (errands_next(tally) ? tally->tick < PATIENCE_TICKS : tally->tick < soak->ticks) {
        sit(soak, errands_next(tally));
        /* The renderer's canvas has the size of the last list, so it is given an empty one. */
        renderer_draw(soak->renderer, art_images(soak->rig.art), &soak->rig.list);
        first_bytes = sittings == 0 ? heap_bytes() : first_bytes;
        first_blocks = sittings++ == 0 ? kept_blocks(soak) : first_blocks;
        most_growth = SDL_max(most_growth, heap_bytes() - first_bytes);
        assert_between(kept_blocks(soak), 0, first_blocks + KEPT_BLOCKS);
        assert_between(most_growth, 0, KEPT_BYTES);
        if (soak->ticks > 0) {
            printf("tick %lld: %ld blocks and %lld KiB after sitting %d, at %.0f s\n",
                   (long long)tally->tick, kept_blocks(soak), (long long)heap_bytes() >> 10,
                   sittings, (double)clock() / CLOCKS_PER_SEC);
            fflush(stdout);
        }
    }
    tally_print(tally);
    printf("%lld ticks and %lld frames in %d sittings. The heap grew by at most %lld KiB between "
           "sittings and %lld "
           "between visits to the title, and reached %lld.\n",
           (long long)tally->tick, (long long)soak->frames, sittings, (long long)most_growth >> 10,
           (long long)soak->most_title_growth >> 10, (long long)soak->most_bytes >> 10);
    if (errands_next(tally)) {
        fail_msg("it never saw \"%s\"", errands_next(tally)->sight);
    }
}

static int set_up(void **state)
{
    Soak *soak = *state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* or Ctrl-C would only end a sitting */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0); /* for the keys' names */
    rig_open(&soak->rig);
    /* The bosses' pictures would otherwise come when they are first shown, and count as growth. */
    art_destroy(soak->rig.art);
    soak->rig.art = art_load(PROJECT_DIR "/assets", image_file_decode, &(Problems){0});
    assert_non_null(soak->rig.art);
    home_open(&soak->home, &soak->rig);
    soak->hands = (Hands){.dice = &soak->dice, .bindings = &soak->rig.settings.bindings};
    soak->renderer = renderer_create(NULL, false, &(Problems){0});
    return !soak->renderer;
}

static int tear_down(void **state)
{
    Soak *soak = *state;
    renderer_destroy(soak->renderer);
    home_close(&soak->home);
    rig_close(&soak->rig);
    return 0;
}

int main(int count, char **words)
{
    Soak soak = {.ticks = count > 1 ? (int64_t)(strtod(words[1], NULL) * 60 * MINUTE) : 0,
                 .dice = {count > 2 ? strtoull(words[2], NULL, 10) : 1}};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate_setup_teardown(
            random_play_reaches_every_scene_with_no_crash_leak_or_growth, set_up, tear_down, &soak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
