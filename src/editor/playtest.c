/* Playing the stage that is being edited, as it would be saved. It lies over the editor, and
 * leaves its trail there. */

#include "editor.h"
#include "errors.h"
#include "menu.h"
#include "play/live_stage.h"
#include "preferences.h"

#include <stdlib.h>

enum { HINT_INSET = 6, HINT_Y = TARGET_HEIGHT - 14, HINT_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Scene scene;
    Editor *editor;
    LiveStage live;
    bool from_cursor;
    Cell cursor;
    int ended_ticks;
} Playtest;

/* From the cursor, the hero knows what the solver's hero knew there. */
static bool begin_run(Playtest *playtest)
{
    const PathTrace *route = &playtest->editor->checker.report.trace;
    Game *game = playtest->live.game;
    game_restart(game, (Start){.abilities = playtest->from_cursor
                                                ? path_trace_abilities_near(route, playtest->cursor)
                                                : 0});
    bool placed = !playtest->from_cursor || path_trace_place_hero(game, playtest->cursor);
    view_reset(playtest->live.view, game);
    playtest->ended_ticks = 0;
    return placed;
}

/* The editor shows where the hero was, if that is not in view already. */
static void end_playtest(Playtest *playtest)
{
    Editor *editor = playtest->editor;
    const World *world = &playtest->live.game->world;
    if (!playtest->scene.closing && world->run.state == STATE_CLEARED) {
        editor_show_message(editor, "editor:cleared", false);
    } else if (!playtest->scene.closing) {
        viewport_reveal(editor, cell_of_feet(world_hero(world)->position));
    }
    editor->shows_routes = true;
    playtest->scene.closing = true;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Playtest *playtest = (Playtest *)scene;
    LiveStage *live = &playtest->live;
    const Run *run = &live->game->world.run;
    checker_tick(&playtest->editor->checker);
    bool was_playing = run->state == STATE_PLAYING;
    playtest->ended_ticks += !was_playing;
    if ((intent.pressed & ACTION_PAUSE) || playtest->ended_ticks >= VIEW_VICTORY_TICKS) {
        end_playtest(playtest);
    } else if (intent.pressed & ACTION_REWIND) {
        playtest->editor->played.count = 0;
        begin_run(playtest);
        cues_add(&app->cues, EVENT_RETRY);
    } else if (run->state == STATE_DEAD && playtest->ended_ticks >= VIEW_DEATH_TICKS &&
               !run->lantern) {
        begin_run(playtest);
    } else if (!app->unattended) {
        bool retries = run->state == STATE_DEAD && playtest->ended_ticks >= VIEW_DEATH_TICKS;
        playtest->ended_ticks = retries ? 0 : playtest->ended_ticks;
        live_stage_step(live,
                        retries ? BUTTON_RETRY : (Buttons)(intent.held & ACTIONS_OF_THE_RULES));
        cues_add_game(&app->cues, live->game, live->view, live->file->theme);
        if (was_playing) {
            path_trace_follow(&playtest->editor->played, live->game);
        }
    }
    scene->music = run->fight.met ? MUSIC_BOSS : live->file->theme;
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    LiveStage *live = &((Playtest *)scene)->live;
    menu_name_buttons(app, live->view);
    preferences_apply_to_view(app, live->view);
    view_options(live->view)->boxes = app->debugging;
    view_draw(live->view, live->game, app->unattended ? 1 : blend, list);
    if (scene->age < HINT_TICKS || app->unattended) {
        char restart[CONTROL_NAME_SIZE];
        PhraseText hint = phrase_fill(app->setup.art, "editor:come_back", TEXT_KEY("Tab"),
                                      menu_control_name(app, ACTION_REWIND, restart));
        menu_draw_text(app, hint.text, (Point){HINT_INSET, HINT_Y}, COLOR_PAPER, ALIGN_LEFT, list);
    }
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    Playtest *playtest = (Playtest *)scene;
    const Bindings *bindings = &app->setup.settings->bindings;
    bool tab_is_free = bindings_control_of(bindings, DEVICE_KEYBOARD,
                                           key_of_word(DEVICE_KEYBOARD, "tab")) == CONTROL_COUNT;
    for (int i = 0; i < notices.gui_count; i++) {
        GuiEvent event = notices.gui[i];
        if (event.type == GUI_KEY && event.key == GUI_TAB && tab_is_free && !event.repeated &&
            !(event.with & WITH_ALT)) {
            end_playtest(playtest);
        }
    }
    if (!notices.quit && !notices.dropped_file) {
        return true;
    }
    end_playtest(playtest);
    notices.gui_count = 0;
    return playtest->editor->scene.class->notice(app, &playtest->editor->scene, notices);
}

static void report(const Scene *scene, AppStatus *status)
{
    const Playtest *playtest = (const Playtest *)scene;
    playtest->editor->scene.class->report(&playtest->editor->scene, status);
    status->playing = true;
    status->game = playtest->live.game;
}

static void release(Scene *scene)
{
    live_stage_close(&((Playtest *)scene)->live);
}

static const SceneClass PLAYTEST = {
    .name = "trial",
    .fills_picture = true,
    .is_played = true,
    .tick = tick,
    .draw = draw,
    .release = release,
    .notice = notice,
    .report = report,
};

static bool load(Playtest *playtest, Problems *problems)
{
    Editor *editor = playtest->editor;
    Art *art = editor->app->setup.art;
    LiveStage *live = &playtest->live;
    Written written = document_write(editor->file.document, WRITE_CAREFULLY);
    live->file = calloc(1, sizeof *live->file);
    if (live->file && written.bytes.data &&
        stage_file_parse(live->file, editor->file.path, written.bytes.data, written.bytes.size,
                         art_folder(art), problems)) {
        live->game = game_create(&live->file->stage, (Start){0});
        live->view = live->game ? view_create(art, live->file, problems) : NULL;
    }
    written_free(&written);
    return live->view;
}

void playtest_start(Editor *editor, bool from_cursor)
{
    Playtest *playtest = scene_create(&PLAYTEST, sizeof *playtest);
    if (!playtest) {
        return;
    }
    *playtest =
        (Playtest){playtest->scene, editor, .from_cursor = from_cursor, .cursor = editor->cursor};
    Problems problems = {0};
    if (!load(playtest, &problems)) {
        const Problem *error = errors_find(&problems, 0);
        editor->tab = TAB_CHECK;
        editor_show_message(
            editor,
            phrase_fill(editor->ui.art, "editor:cannot_play", error ? problem_words(error) : "")
                .text,
            true);
        scene_destroy(&playtest->scene);
    } else if (!begin_run(playtest)) {
        editor_show_message(editor, "editor:no_room", true);
        scene_destroy(&playtest->scene);
    } else {
        editor_autosave(editor);
        editor->played.count = 0;
        editor->app->unattended = false;
        playtest->scene.music = playtest->live.file->theme;
        app_open_card(editor->app, &playtest->scene);
    }
    problems_free(&problems);
}
