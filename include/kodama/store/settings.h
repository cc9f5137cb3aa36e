/* What the player has chosen under Options, and the file that keeps it. docs/players/options.md
 * describes both.
 *
 * A file that is damaged, or is from a newer Kodama, is never written over: the settings go under
 * the next name, settings-2.csv and so on. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/store/key_bindings.h>
#include <kodama/store/plain_name.h>

/* Format 2 adds only the player's name and the choice of the best route's ghost, so a file with
 * neither is written as format 1. */
enum { SETTINGS_FORMAT_VERSION = 2, LANGUAGE_CODE_SIZE = 32 };

/* The window's size, in multiples of the picture. The largest is the height of an 8K screen. */
enum { AUTOMATIC_SCALE = 0, LARGEST_SCALE = 18 };

typedef enum {
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_RUMBLE,
    SETTING_TIMER,
    SETTING_GHOST,
    SETTING_ROUTE_GHOST, /* the ghost is the best route, where a stage has one */
    SETTING_SCALE,
    SETTING_FULLSCREEN,
    SETTING_WIDE,
    SETTING_STRETCH,
    SETTING_VSYNC,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_SPEED,
    SETTING_NO_DAMAGE,
    SETTING_REWIND,
    SETTING_SHOW_ME,
    SETTING_COUNT
} Setting;

typedef struct {
    const char *word; /* in the file */
    int least, most, step, usual;
} SettingInfo;

/* One whose `most` is 1 is a switch. */
const SettingInfo *setting_info(Setting setting);

typedef struct {
    int values[SETTING_COUNT];
    char language[LANGUAGE_CODE_SIZE]; /* "" for the system's */
    PlainName player;                  /* "" until it has been asked for */
    bool has_shape;                    /* SETTING_WIDE is from the file, and not only a default */
    bool shape_follows_display;
    Bindings bindings;
    const KeyScheme *keys;
} Settings;

Settings settings_default(const KeyScheme *keys);
bool settings_equal(const Settings *a, const Settings *b);

/* Unless the player has chosen a shape, the view takes the display's. That is not saved, so it is
 * right on the next display too. */
void settings_follow_display(Settings *settings, int width, int height);

/* Files that were passed over are warnings. With no valid one, or no folder, the defaults. */
Settings settings_load(const KeyScheme *keys, const char *folder, Problems *problems);

/* Writes what differs between `settings` and `saved`, which are these settings as they were last
 * loaded or saved. The rest of the file stays as it is, since another running game may have changed
 * it. After false, the file is as it was. */
bool settings_save(const Settings *settings, const Settings *saved, const char *folder,
                   Problems *problems);
