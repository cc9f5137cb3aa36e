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
} Trial;

/* From the cursor, the hero knows what the solver's hero knew there. */
static bool begin_run(Trial *trial)
{
    const Footsteps *route = &trial->editor->checker.outlook.trail;
    Game *game = trial->live.game;
    game_restart(game, (Start){.abilities = trial->from_cursor
                                                ? footsteps_abilities_near(route, trial->cursor)
                                                : 0});
    bool placed = !trial->from_cursor || footsteps_place_hero(game, trial->cursor);
    view_reset(trial->live.view, game);
    trial->ended_ticks = 0;
    return placed;
}

/* The editor shows where the hero was, if that is not in view already. */
static void end_trial(Trial *trial)
{
    Editor *editor = trial->editor;
    const World *world = &trial->live.game->world;
    if (!trial->scene.closing && world->run.state == STATE_CLEARED) {
        editor_say(editor, "editor:cleared", false);
    } else if (!trial->scene.closing) {
        viewport_reveal(editor, cell_of_feet(world_hero(world)->position));
    }
    editor->shows_routes = true;
    trial->scene.closing = true;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Trial *trial = (Trial *)scene;
    LiveStage *live = &trial->live;
    const Run *run = &live->game->world.run;
    checker_tick(&trial->editor->checker);
    bool was_playing = run->state == STATE_PLAYING;
    trial->ended_ticks += !was_playing;
    if ((intent.pressed & ACTION_PAUSE) || trial->ended_ticks >= VIEW_VICTORY_TICKS) {
        end_trial(trial);
    } else if (run->state == STATE_DEAD && trial->ended_ticks >= VIEW_DEATH_TICKS &&
               !run->lantern) {
        begin_run(trial);
    } else if (!app->unattended) {
        bool retries = run->state == STATE_DEAD && trial->ended_ticks >= VIEW_DEATH_TICKS;
        trial->ended_ticks = retries ? 0 : trial->ended_ticks;
        live_stage_step(live,
                        retries ? BUTTON_RETRY : (Buttons)(intent.held & ACTIONS_OF_THE_RULES));
        cues_add_game(&app->cues, live->game, live->view, live->file->theme);
        if (was_playing) {
            footsteps_follow(&trial->editor->played, live->game);
        }
    }
    scene->music = run->fight.met ? MUSIC_BOSS : live->file->theme;
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    LiveStage *live = &((Trial *)scene)->live;
    menu_name_buttons(app, live->view);
    preferences_dress_view(app, live->view);
    view_options(live->view)->boxes = app->debugging;
    view_draw(live->view, live->game, app->unattended ? 1 : blend, list);
    if (scene->age < HINT_TICKS || app->unattended) {
        PhraseText hint = phrase_fill(app->setup.art, "editor:come_back", TEXT_KEY("Tab"));
        menu_draw_text(app, hint.text, (Point){HINT_INSET, HINT_Y}, COLOR_PAPER, ALIGN_LEFT, list);
    }
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    Trial *trial = (Trial *)scene;
    const Bindings *bindings = &app->setup.settings->bindings;
    bool tab_is_free = bindings_control_of(bindings, DEVICE_KEYBOARD,
                                           key_of_word(DEVICE_KEYBOARD, "tab")) == CONTROL_COUNT;
    for (int i = 0; i < notices.gui_count; i++) {
        GuiEvent event = notices.gui[i];
        if (event.type == GUI_KEY && event.key == GUI_TAB && tab_is_free && !event.repeated &&
            !(event.with & WITH_ALT)) {
            end_trial(trial);
        }
    }
    if (!notices.quit && !notices.dropped_file) {
        return true;
    }
    end_trial(trial);
    notices.gui_count = 0;
    return trial->editor->scene.class->notice(app, &trial->editor->scene, notices);
}

static void report(const Scene *scene, AppStatus *status)
{
    const Trial *trial = (const Trial *)scene;
    trial->editor->scene.class->report(&trial->editor->scene, status);
    status->playing = true;
    status->game = trial->live.game;
}

static void release(Scene *scene)
{
    live_stage_close(&((Trial *)scene)->live);
}

static const SceneClass TRIAL = {
    .name = "trial",
    .fills_picture = true,
    .is_played = true,
    .tick = tick,
    .draw = draw,
    .release = release,
    .notice = notice,
    .report = report,
};

static bool load(Trial *trial, Problems *problems)
{
    Editor *editor = trial->editor;
    Art *art = editor->app->setup.art;
    LiveStage *live = &trial->live;
    Written written = document_write(editor->work.document, WRITE_CAREFULLY);
    live->file = calloc(1, sizeof *live->file);
    if (live->file && written.bytes.data &&
        stage_file_parse(live->file, editor->work.path, written.bytes.data, written.bytes.size,
                         art_folder(art), problems)) {
        live->game = game_create(&live->file->stage, (Start){0});
        live->view = live->game ? view_create(art, live->file, problems) : NULL;
    }
    written_free(&written);
    return live->view;
}

void trial_start(Editor *editor, bool from_cursor)
{
    Trial *trial = scene_create(&TRIAL, sizeof *trial);
    if (!trial) {
        return;
    }
    *trial = (Trial){trial->scene, editor, .from_cursor = from_cursor, .cursor = editor->cursor};
    Problems problems = {0};
    if (!load(trial, &problems)) {
        const Problem *error = errors_find(&problems, 0);
        editor->tab = TAB_CHECK;
        editor_say(
            editor,
            phrase_fill(editor->ui.art, "editor:cannot_play", error ? problem_words(error) : "")
                .text,
            true);
        scene_destroy(&trial->scene);
    } else if (!begin_run(trial)) {
        editor_say(editor, "editor:no_room", true);
        scene_destroy(&trial->scene);
    } else {
        editor_spare(editor);
        editor->played.count = 0;
        editor->app->unattended = false;
        trial->scene.music = trial->live.file->theme;
        app_open_card(editor->app, &trial->scene);
    }
    problems_free(&problems);
}
