/* Random play through the real scenes, with no window.
 *
 *     test_soak [HOURS [SEED]]
 *
 * It is a row of rounds, each from a launch to a quit. Short ones pursue objectives until every
 * scene has been seen; then long ones, which start anywhere, fill the hours. */
#include "objectives.h"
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
    SHORT_ROUND = MINUTE / 3,
    LINGER_TICKS = 5 * TICKS_PER_SECOND, /* once its objective is done */
    LONGEST_ROUND = 20 * MINUTE,
    PATIENCE_TICKS = 30 * MINUTE,
    /* A draw list costs several ticks, and its pixels a hundred. */
    TICKS_A_FRAME = 10,
    FRAMES_A_PAINTING = 100,
    /* What may be kept from one round to the next, and from one visit to the title to the next:
     * queues and lists that have grown to fit, and what is known of the listed stages. */
    KEPT_BLOCKS = 8,
    KEPT_BYTES = 256 << 10,
    KEPT_AT_TITLE_BYTES = 2 << 20,
};

// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizers' name
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

typedef struct {
    int64_t ticks; /* at the least */
    Random random;
    Harness harness;
    UserFiles user_files;
    RandomUser user;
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
} Round;

/* Of every library's too. Only AddressSanitizer knows. */
static int64_t heap_bytes(void)
{
    return __sanitizer_get_current_allocated_bytes
               ? (int64_t)__sanitizer_get_current_allocated_bytes()
               : 0;
}

/* The harness keeps each path that it is asked for. */
static long kept_blocks(const Soak *soak)
{
    return faults_live_blocks() - soak->harness.folder.given_count;
}

static void resize_window(Soak *soak)
{
    static const Point SIZES[] = {{640, 480}, {320, 240}, {1280, 720}, {853, 1000}, {1920, 1080}};
    soak->user.window = PICK(&soak->random, SIZES);
    app_set_window(soak->harness.app, soak->user.window);
}

/* What the rest of the desktop does meanwhile. */
static void disturb(Soak *soak, AppStatus status)
{
    Random *random = &soak->random;
    if (one_in(random, 2500)) {
        SDL_PushEvent(
            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    } else if (one_in(random, 5000)) {
        char *path = SDL_strdup(user_files_pick_stage(&soak->user_files, random));
        send_event((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the event owns the path. */
        tally_note(&soak->tally, "a dropped file", true);
    } else if (one_in(random, 600)) {
        user_files_change_one(&soak->user_files, random);
    } else if (one_in(random, soak->user.pad ? 1500 : 4000)) {
        user_swap_device(&soak->user);
    } else if (status.editing && one_in(random, 1500)) {
        resize_window(soak);
    }
}

/* Chance alone would never see the far end of a stage, or a boss. So some runs follow a route that
 * is known, all the way or for a while. A short round has no time for the campaign's. */
static void choose_route(Soak *soak, Round *round, const Stage *stage)
{
    Input *route = &round->route;
    const Replay *stored = round->is_long ? user_files_route(&soak->user_files, stage) : NULL;
    input_free(route);
    if (stored) {
        *route = input_copy(&stored->input);
    }
    searches_cave_route(stage, route);
    int32_t whole = input_ticks(route);
    input_cut(route, int_clamp(random_range(&soak->random, -whole, 2 * whole), 0, whole));
}

/* False if it is chance's turn. */
static bool follow_route(Soak *soak, Round *round, AppStatus status, Intent *intent)
{
    bool plays = strcmp(status.scene, "play") == 0;
    if (plays && status.time == 0 && status.game->stage->hash != round->routed_hash) {
        choose_route(soak, round, status.game->stage);
    }
    round->routed_hash = status.game ? status.game->stage->hash : 0;
    if (!plays || status.time >= input_ticks(&round->route) ||
        status.game->world.run.state != STATE_PLAYING) {
        input_cut(&round->route, 0);
        round->followed = 0;
        return false;
    }
    Actions held = input_held(&round->route, status.time);
    *intent = (Intent){held, held & ~round->followed};
    round->followed = held;
    return true;
}

static void take_note(Soak *soak, Round *round, AppStatus status)
{
    Tally *tally = &soak->tally;
    const Run *run = status.game ? &status.game->world.run : NULL;
    tally->tick++;
    tally_note(tally, status.scene, true);
    tally_note(tally, "a rewind",
               status.playing && status.time > 0 && status.time < round->last_time);
    tally_note(tally, "a death", run && run->state == STATE_DEAD);
    tally_note(tally, "a guided run", status.is_autoplaying);
    tally_note(tally, "a boss fight", run && run->fight.state == FIGHT_ON);
    tally_note(tally, "a broken reload", status.stage_has_errors);
    tally_note(tally, "an unsaved edit", status.unsaved);
    tally_note(tally, "a pad", controls_device(soak->harness.controls) == DEVICE_PAD);
    tally_note(tally, "another language", *soak->harness.settings.language);
    round->last_time = status.playing ? status.time : 0;
}

/* At the title, nothing of what was played should be left. */
static void check_heap(Soak *soak, Round *round, const char *scene_before, const char *scene)
{
    if (scene == scene_before) {
        return;
    }
    soak->most_bytes = SDL_max(soak->most_bytes, heap_bytes());
    if (strcmp(scene, "title") == 0) {
        /* The last painting may have been the editor's, on a canvas as large as the window. */
        renderer_draw(soak->renderer, art_images(soak->harness.art), &soak->harness.list);
        int64_t bytes = heap_bytes();
        round->title_bytes = round->title_bytes ? round->title_bytes : bytes;
        soak->most_title_growth = SDL_max(soak->most_title_growth, bytes - round->title_bytes);
        assert_between(bytes, 0, round->title_bytes + KEPT_AT_TITLE_BYTES);
    }
}

static void draw(Soak *soak)
{
    Harness *harness = &soak->harness;
    draw_list_clear(&harness->list);
    harness->list.wide = harness->settings.values[SETTING_WIDE];
    app_draw(harness->app, (float)random_range(&soak->random, 0, 4) / 4, &harness->list);
    soak->frames++;
    if (soak->frames % FRAMES_A_PAINTING == 0) {
        renderer_draw(soak->renderer, art_images(harness->art), &harness->list);
    }
}

static void tick(Soak *soak, Round *round, AppStatus status)
{
    Harness *harness = &soak->harness;
    Intent routed;
    bool follows = follow_route(soak, round, status, &routed);
    if (!follows && !*soak->user.script) {
        disturb(soak, status);
    }
    if (!follows) {
        user_act(&soak->user, status);
    }
    Bindings bindings = harness->settings.bindings;
    Notices notices = controls_poll(harness->controls);
    Intent intent = controls_take(harness->controls);
    searches_tick();
    /* As often one of the first calls as one deep in a load. */
    Faults faults =
        faults_once(random_range(&soak->random, 0, 1 << random_range(&soak->random, 0, 5)));
    if (round->machine_fails) {
        faults_arm(&faults);
    }
    app_notice(harness->app, notices);
    app_tick(harness->app, follows ? routed : intent);
    app_soundtrack(harness->app);
    if (harness_status(harness).scene != status.scene || one_in(&soak->random, TICKS_A_FRAME)) {
        draw(soak);
    }
    if (round->machine_fails) {
        faults_disarm(&faults);
    }
    tally_note(&soak->tally, "a failed call", faults.failed_call);
    tally_note(&soak->tally, "a new binding",
               memcmp(&bindings, &harness->settings.bindings, sizeof bindings) != 0);
}

static Launch launch_anywhere(Soak *soak)
{
    Random *random = &soak->random;
    UserFiles *user_files = &soak->user_files;
    int roll = random_range(random, 0, 9);
    Launch launch = {.stage_path = roll < 5 ? NULL : user_files_pick_stage(user_files, random),
                     .edits = roll == 9};
    if (roll == 7) {
        launch.record_path = temp_path(&soak->harness.folder, "recording.csv");
    } else if (roll == 8) {
        launch.replay = &user_files->routes[random_range(random, 0, user_files->route_count - 1)];
    }
    return launch;
}

static Launch launch_for(Soak *soak, const Objective *objective)
{
    return (Launch){
        .stage_path = objective->stage ? temp_path(&soak->harness.folder, objective->stage) : NULL,
        .replay = objective->watches ? &soak->user_files.routes[0] : NULL,
        .edits = objective->edits};
}

static void drop_hero(Game *game)
{
    game->world.characters[HERO_SLOT].position.y = (game->stage->rows + 2) * CELL;
    workspace_rebuild(game->workspace, &game->world);
}

/* With no objective, it is a long one. */
static void play_round(Soak *soak, const Objective *objective)
{
    Harness *harness = &soak->harness;
    Random *random = &soak->random;
    user_files_reset(&soak->user_files,
                     objective ? objective->saves : (Saves)random_range(random, 0, SAVES_FINISHED),
                     random);
    Launch launch = objective ? launch_for(soak, objective) : launch_anywhere(soak);
    int32_t longest = launch.replay       ? MINUTE
                      : launch.stage_path ? LONGEST_ROUND / 2
                                          : LONGEST_ROUND;
    Round round = {.end_tick = soak->tally.tick +
                               (objective ? SHORT_ROUND : random_range(random, 1, longest)),
                   .is_long = !objective,
                   .machine_fails = one_in(random, 6)};
    soak->user.script = objective ? objective->script : "";
    soak->user.scene = NULL;
    searches_run_at_once(objective || one_in(random, 2));
    if (!harness_try_launch(harness, launch)) {
        return; /* its stage was a broken one */
    }
    resize_window(soak);
    for (AppStatus status = harness_status(harness);
         status.scene && soak->tally.tick < round.end_tick;) {
        const char *scene = status.scene;
        if (objective && objective->drops_hero && status.playing &&
            status.time == TICKS_PER_SECOND) {
            drop_hero((Game *)status.game);
        }
        take_note(soak, &round, status);
        tick(soak, &round, status);
        status = harness_status(harness);
        if (objective && tally_has(&soak->tally, objective->to_see)) {
            round.end_tick = SDL_min(round.end_tick, soak->tally.tick + LINGER_TICKS);
        }
        check_heap(soak, &round, scene, status.scene ? status.scene : scene);
    }
    input_free(&round.route);
    user_let_go(&soak->user);
    if (soak->user.pad) {
        user_swap_device(&soak->user);
    }
    controls_poll(harness->controls);
    controls_take(harness->controls);
    app_destroy(harness->app);
    harness->app = NULL;
    draw_list_free(&harness->list);
    rewind(harness->log);
}

TEST(random_play_reaches_every_scene_with_no_crash_leak_or_growth)
{
    Soak *soak = *state;
    Tally *tally = &soak->tally;
    int64_t most_growth = 0;
    int64_t first_bytes = 0;
    long first_blocks = 0;
    int rounds = 0;
    while (objectives_next(tally) ? tally->tick < PATIENCE_TICKS : tally->tick < soak->ticks) {
        play_round(soak, objectives_next(tally));
        /* The renderer's canvas has the size of the last list, so it is given an empty one. */
        renderer_draw(soak->renderer, art_images(soak->harness.art), &soak->harness.list);
        first_bytes = rounds == 0 ? heap_bytes() : first_bytes;
        first_blocks = rounds++ == 0 ? kept_blocks(soak) : first_blocks;
        most_growth = SDL_max(most_growth, heap_bytes() - first_bytes);
        assert_between(kept_blocks(soak), 0, first_blocks + KEPT_BLOCKS);
        assert_between(most_growth, 0, KEPT_BYTES);
        if (soak->ticks > 0) {
            printf("tick %lld: %ld blocks and %lld KiB after round %d, at %.0f s\n",
                   (long long)tally->tick, kept_blocks(soak), (long long)heap_bytes() >> 10, rounds,
                   (double)clock() / CLOCKS_PER_SEC);
            fflush(stdout);
        }
    }
    tally_print(tally);
    printf("%lld ticks and %lld frames in %d rounds. The heap grew by at most %lld KiB between "
           "rounds and %lld "
           "between visits to the title, and reached %lld.\n",
           (long long)tally->tick, (long long)soak->frames, rounds, (long long)most_growth >> 10,
           (long long)soak->most_title_growth >> 10, (long long)soak->most_bytes >> 10);
    if (objectives_next(tally)) {
        fail_msg("it never saw \"%s\"", objectives_next(tally)->to_see);
    }
}

static int set_up(void **state)
{
    Soak *soak = *state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* or Ctrl-C would only end a round */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0); /* for the keys' names */
    harness_open(&soak->harness);
    /* The bosses' pictures would otherwise come when they are first shown, and count as growth. */
    art_destroy(soak->harness.art);
    soak->harness.art = art_load(PROJECT_DIR "/assets", image_file_decode, &(Problems){0});
    assert_non_null(soak->harness.art);
    user_files_open(&soak->user_files, &soak->harness);
    soak->user =
        (RandomUser){.random = &soak->random, .bindings = &soak->harness.settings.bindings};
    soak->renderer = renderer_create(NULL, false, &(Problems){0});
    return !soak->renderer;
}

static int tear_down(void **state)
{
    Soak *soak = *state;
    renderer_destroy(soak->renderer);
    user_files_close(&soak->user_files);
    harness_close(&soak->harness);
    return 0;
}

int main(int count, char **words)
{
    Soak soak = {.ticks = count > 1 ? (int64_t)(strtod(words[1], NULL) * 60 * MINUTE) : 0,
                 .random = {count > 2 ? strtoull(words[2], NULL, 10) : 1}};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate_setup_teardown(
            random_play_reaches_every_scene_with_no_crash_leak_or_growth, set_up, tear_down, &soak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
