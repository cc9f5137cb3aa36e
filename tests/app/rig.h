/* The app with no window: real art, real stage files in a folder of the test's own, and a player
 * who presses what the test says. A hold is drawn now and then, and always at its end. A failure
 * fails the test. */
#pragma once

#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/app/app.h>

/* A floor with a start and a goal, a start over a pit, and a file with an error on line 2. */
#define EASY_STAGE(name) "[stage]\nname," name "\n[tiles]\n.,.,.,.,.\n.,P,O,.,G\nX,X,X,X,X\n"
#define DEADLY_STAGE "[tiles]\n.,.,.,.\nP,.,.,G\n.,.,X,X\n"
#define BROKEN_STAGE "[tiles]\nP,wlaker,G\nX,X,X\n"

typedef struct {
    Art *art;
    Controls *controls;
    Settings settings; /* read from the folder at each launch */
    App *app;
    DrawList list;
    FILE *log;
    Actions held;
    bool heard[SOUND_COUNT];
    TempFolder folder; /* "game/" and "own/" in it hold the listed stages */
    const char *stage_folder,
        *campaign_path;       /* for the next launch; NULL for "game/", and the game's own */
    bool (*is_closing)(void); /* for the next launch; may be NULL */
} Rig;

/* Defines a test with a fresh `rig`. */
#define RIG_TEST(name)             \
    static void name##_(Rig *rig); \
    TEST(name)                     \
    {                              \
        Rig rig;                   \
        rig_open(&rig);            \
        name##_(&rig);             \
        rig_close(&rig);           \
    }                              \
    static void name##_(Rig *rig)

void rig_open(Rig *rig);
void rig_close(Rig *rig);

/* A name is under the rig's folder. */
void rig_write(Rig *rig, const char *name, const char *text); /* in place, by truncating */

void rig_start(Rig *rig, const char *name);   /* NULL for the title */
void rig_launch(Rig *rig, Launch launch);     /* in place of any app that is running */
bool rig_try_launch(Rig *rig, Launch launch); /* the same, but false if it does not start */

void rig_hold(Rig *rig, Actions held, int ticks);
void rig_tap(Rig *rig, Actions actions); /* and waits out any fade */

/* Holds until that scene is on top, and returns how many ticks it took. */
int rig_hold_until(Rig *rig, Actions held, const char *scene);

AppStatus rig_status(const Rig *rig);
Vec rig_hero(const Rig *rig);
bool rig_logged(const Rig *rig, const char *text);

#define assert_scene(rig, name) assert_string_equal(rig_status(rig).scene, name)
#define assert_stage(rig, name) assert_string_equal(rig_status(rig).stage_name, name)
