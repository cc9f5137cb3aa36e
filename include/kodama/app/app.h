/* The game as a player meets it: a stack of scenes that turns intents into pictures and sound
 * cues. It touches no window and no clock, so tests drive it just as desktop.h does:
 *
 *     each frame:  app_notice(app, notices);
 *     each tick:   app_tick(app, intent); then play app_cues(app)
 *     each frame:  steer the music toward app_soundtrack(app)
 *     each frame:  app_draw(app, blend, &list); */
#pragma once

#include <kodama/app/cues.h>
#include <kodama/platform/controls.h>
#include <kodama/sim/game.h>
#include <kodama/store/replay_file.h>
#include <kodama/store/settings.h>
#include <kodama/view/art.h>

/* All of it must outlive the app. */
typedef struct {
    Art *art;
    Controls *controls;           /* to bind, to name and to rumble; the app does not poll them */
    const char *stage_folder;     /* the game's own pack */
    const char *own_stage_folder; /* the player's; NULL if the system names none */
    FILE *log;                    /* for problems that come up during play */
    const char *replay_folder;    /* for best runs; with NULL none are kept */
    const char *run_folder;       /* for exported runs; NULL if the system names none */
    Settings *settings;           /* the app changes them, and saves any change, its own or not */
    const char *settings_folder;  /* NULL if the system names none */
    int system_language;          /* for while the settings name none */
    const char *save_folder;      /* NULL if the system names none */
    bool (*show_folder)(const char *folder, Problems *problems); /* on the desktop */
    /* Asked during a long wait: whether a notice to quit is on its way. May be NULL. */
    bool (*is_closing)(void);
    int64_t review_ticks; /* for the editor: see EditorSetup */
} AppSetup;

/* Where the app starts: all zero is the title. It must outlive the app. */
typedef struct {
    const char *stage_path;  /* or a pack's */
    const char *record_path; /* to save that stage's run in; may be NULL */
    bool force;              /* the recording may replace a file that is not a replay */
    const Replay *replay;    /* to watch in that stage; may be NULL */
    const Replay *rival;     /* to race in that stage, and verified for it; may be NULL */
    const char *run_path;    /* in place of a stage: a run to race, wherever its stage is */
    bool edits;              /* the stage opens in the editor */
} Launch;

typedef struct App App;

/* NULL on failure. */
App *app_create(AppSetup setup, Launch launch, Problems *problems);
void app_destroy(App *app); /* NULL is fine */

void app_notice(App *app, Notices notices);
void app_tick(App *app, Intent intent);

/* The options offer no larger window than this. */
void app_limit_scale(App *app, int largest);

/* In pixels, for the scenes that fill it. It starts as 640x480. */
void app_set_window(App *app, Point size);

/* `blend` runs from 0, the tick before the last, to 1, the last. */
void app_draw(App *app, float blend, DrawList *list);

/* The last tick's sounds. */
const Cues *app_cues(const App *app);

/* What should be playing now. Its names last until the next tick or notice. */
Soundtrack app_soundtrack(const App *app);

typedef struct {
    const char *scene;   /* the name of the one on top; NULL once the player has quit */
    bool playing;        /* that scene is play itself */
    int speed;           /* in percent: how fast ticks should come */
    int ticks_a_frame;   /* the fewest between two frames; 0 unless a menu is left alone */
    bool debugging;      /* boxes and timings are on show */
    const char *subject; /* for the window's title, if no stage is in play; may be NULL */
    /* Of the stage in play, or NULL. These last until the next tick or notice. */
    const char *stage_name;
    const Game *game;
    bool stage_has_errors; /* as last saved, so an earlier version is in play */
    const char *badge;     /* what it says, or NULL */
    int32_t time,
        best_time;         /* in ticks; the best is from before this run, and 0 if there is none */
    bool is_autoplaying;   /* "Show me" is playing */
    bool recording_failed; /* the last run could not be saved where the launch asked */
    bool editing;          /* the scene on top fills the window, and uses the mouse */
    bool unsaved;          /* the stage has edits that its file lacks */
} AppStatus;

AppStatus app_status(const App *app);
