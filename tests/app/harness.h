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
    TempFolder folder;        /* "game/" and "own/" in it hold the listed stages */
    const char *stage_folder; /* for the next launch; NULL for "game/" */
    bool (*is_closing)(void); /* for the next launch; may be NULL */
    int64_t review_ticks; /* marks come when they come and take clicks, so most tests have none */
} Harness;

/* Defines a test with a fresh `harness`. */
#define APP_TEST(name)                     \
    static void name##_(Harness *harness); \
    TEST(name)                             \
    {                                      \
        Harness harness;                   \
        harness_open(&harness);            \
        name##_(&harness);                 \
        harness_close(&harness);           \
    }                                      \
    static void name##_(Harness *harness)

void harness_open(Harness *harness);
void harness_close(Harness *harness);

/* A name is under the harness's folder. */
void harness_write(Harness *harness, const char *name,
                   const char *text); /* in place, by truncating */

void harness_start(Harness *harness, const char *name); /* NULL for the title */
void harness_launch(Harness *harness, Launch launch);   /* in place of any app that is running */
bool harness_try_launch(Harness *harness,
                        Launch launch); /* the same, but false if it does not start */

void harness_hold(Harness *harness, Actions held, int ticks);
void harness_tap(Harness *harness, Actions actions); /* and waits out any fade */

/* Holds until that scene is on top, and returns how many ticks it took. */
int harness_hold_until(Harness *harness, Actions held, const char *scene);

/* Holds until the rules are in that state, and returns how many ticks it took. */
int harness_hold_until_state(Harness *harness, Actions held, PlayState state);

AppStatus harness_status(const Harness *harness);
Vec harness_hero(const Harness *harness);
bool harness_logged(const Harness *harness, const char *text);

#define assert_scene(harness, name) assert_string_equal(harness_status(harness).scene, name)
#define assert_stage(harness, name) assert_string_equal(harness_status(harness).stage_name, name)
