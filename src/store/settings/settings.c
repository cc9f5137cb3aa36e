#include <kodama/store/settings.h>

#include <string.h>

#define SWITCH(word, usual)  \
    {                        \
        word, 0, 1, 1, usual \
    }

static const SettingInfo INFOS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", 0, 100, 10, 100},
    [SETTING_EFFECTS] = {"effects", 0, 100, 10, 100},
    [SETTING_RUMBLE] = SWITCH("rumble", true),
    [SETTING_TIMER] = SWITCH("timer", false),
    [SETTING_GHOST] = SWITCH("ghost", true),
    [SETTING_ROUTE_GHOST] = SWITCH("route_ghost", false),
    [SETTING_SCALE] = {"scale", AUTOMATIC_SCALE, LARGEST_SCALE, 1, AUTOMATIC_SCALE},
    [SETTING_FULLSCREEN] = SWITCH("full_screen", false),
    [SETTING_WIDE] = SWITCH("wide", false),
    [SETTING_STRETCH] = SWITCH("stretch", false),
    [SETTING_VSYNC] = SWITCH("vsync", true),
    [SETTING_SHAKE] = SWITCH("shake", true),
    [SETTING_FLASHES] = SWITCH("flashes", true),
    [SETTING_SPEED] = {"speed", 50, 100, 10, 100},
    [SETTING_NO_DAMAGE] = SWITCH("no_damage", false),
    [SETTING_REWIND] = SWITCH("rewind", false),
    [SETTING_SHOW_ME] = SWITCH("show_me", false),
};

const SettingInfo *setting_info(Setting setting)
{
    return &INFOS[setting];
}

const char *control_word(Control control)
{
    static const char *const WORDS[CONTROL_COUNT] = {"left", "right",  "up",    "down",
                                                     "jump", "attack", "plant", "throw",
                                                     "dash", "rewind", "pause"};
    return WORDS[control];
}

Settings settings_default(const KeyScheme *keys)
{
    Settings settings = {.keys = keys, .bindings = keys->usual()};
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings.values[i] = INFOS[i].usual;
    }
    return settings;
}

void settings_follow_display(Settings *settings, int width, int height)
{
    if (!settings->has_shape) {
        /* From 16:10 on, the wide view leaves less of the display empty. */
        settings->values[SETTING_WIDE] = 10 * (int64_t)width >= 16 * (int64_t)height - 10;
        settings->shape_follows_display = true;
    }
}

bool settings_equal(const Settings *a, const Settings *b)
{
    return memcmp(a->values, b->values, sizeof a->values) == 0 &&
           memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0 &&
           strcmp(a->language, b->language) == 0 && strcmp(a->player.text, b->player.text) == 0;
}
