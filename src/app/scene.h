/* Scenes, and what they share.
 *
 * Scenes lie in a stack: title, map, play, pause, options. The top one gets the player's
 * intents. A scene fills the picture, or is a card that lies over the nearest one that does; what
 * is further down waits until it is uncovered.
 *
 * A scene is a struct that starts with a Scene, a SceneClass, and a function that makes it. */
#pragma once

#include "play/playthrough.h"
#include "stage_list/catalog.h"

#include <kodama/app/app.h>
#include <kodama/app/music_table.h>

#include <stddef.h>

typedef struct Scene Scene;

typedef struct {
    const char *name;
    MusicUse music; /* of one that fills the picture */
    bool fills_picture;
    bool is_played;        /* keys mean what they are bound to, and not what they mean in menus */
    bool closes_for_stage; /* a card that closes when another stage is asked for */
    bool fills_window;     /* it is drawn at the window's own size, and uses the mouse */
    bool is_menu; /* of one that fills the picture: left alone, it may be drawn less often */
    void (*tick)(App *app, Scene *scene, Intent intent);
    void (*draw)(App *app, Scene *scene, float blend, DrawList *list);
    /* The rest may be NULL. Under a card, a scene that fills the picture is still drawn, and has
     * this in place of `tick`. */
    void (*tick_covered)(App *app, Scene *scene, Intent intent);
    /* Writes whatever would be lost with the scene. False, with the cause, if it cannot. */
    bool (*save)(Scene *scene, Problems *problems);
    void (*release)(Scene *scene); /* frees what it owns, but not itself */
    /* For the one on top. True if it has dealt with the notices, a wish to quit among them. */
    bool (*notice)(App *app, Scene *scene, Notices notices);
    void (*report)(const Scene *scene, AppStatus *status);
} SceneClass;

struct Scene {
    const SceneClass *class;
    const LiveStage *live;    /* the stage that it plays, if it has no playthrough */
    int age;                  /* ticks spent on top */
    bool closing;             /* it goes at the end of this tick */
    bool hears_music;         /* a card that the music is not turned down for */
    Playthrough *playthrough; /* the stage in play, for the play scene and its cards */
    /* These two may be NULL, and must last as long as the scene. */
    const char *music;       /* a track (stage/music.h), which is played in place of the class's */
    const char *pack_folder; /* whose sounds replace the game's; a stage in play finds its own */
};

enum { MAX_SCENES = 12 };

typedef Scene *(*SceneOpener)(App *app, int choice, Problems *problems);

/* A change of scene behind a short fade to black. */
typedef struct {
    bool leaving;
    int darkness;     /* in ticks */
    int kept;         /* how many scenes stay */
    Scene *next;      /* goes on top of those; may be NULL */
    SceneOpener open; /* makes `next`, if that has been put off */
    int choice;
} Fade;

/* The banner that offers to set up a joystick with no mapping. */
typedef struct {
    int joystick_id;
    int ticks_left;
    int first_unseen_id; /* joysticks with lower ids have had their banner */
} PadOffer;

struct App {
    AppSetup setup;
    Catalog catalog;
    Scene *scenes[MAX_SCENES];
    int depth;
    Fade fade;
    Cues cues;
    MusicTable music;
    PadOffer pad_offer;
    Recorder recorder;
    Settings saved_settings; /* as last loaded or saved */
    Settings tried_settings; /* as at the last try to save them, which may have failed */
    bool settings_unsaved;
    int largest_scale;
    Point window;    /* its size, in pixels */
    int quiet_ticks; /* since the last key, sound or fade */
    bool debugging;
    bool unattended; /* focus or the pad was lost, and nothing has been pressed since */
};

/* `size` is that of the whole struct, which starts zeroed. */
void *scene_create(const SceneClass *class, size_t size);
void scene_destroy(Scene *scene);

bool scene_is_on_top(const App *app, const Scene *scene);

/* These take the scene over. It may be NULL, and then nothing opens. */
void app_open_card(App *app, Scene *card);
void app_enter(App *app, Scene *scene);   /* with a fade */
void app_replace(App *app, Scene *scene); /* the same, in place of the scene on show */

void app_close_cards(App *app);

/* For a scene that is slow to make: that is done once the picture is dark, where no stall shows. If
 * it fails, the scene that asked comes back with the cause. */
void app_enter_later(App *app, SceneOpener open, int choice);
void app_replace_later(App *app, SceneOpener open, int choice);
