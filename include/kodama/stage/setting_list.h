/* Every setting under [stage]. A row names the constant `STAGE_SETTING_<ID>` and the key in the
 * file, and then fills in a ValueSpec (schema.h). From that alone the setting is read, checked,
 * written, given a field in the editor and handed to the game in StageFile.settings.
 * docs/programmers/adding-a-setting.md walks through one. */
#pragma once

#define STAGE_SETTING_LIST(X)                                                                      \
    X(NAME, name, .type = VALUE_TEXT)                                                              \
    X(AUTHOR, author, .type = VALUE_TEXT)                                                          \
    X(THEME, theme, .type = VALUE_THEME)                                                           \
    X(ABILITIES, abilities, .type = VALUE_FLAGS, .fallback = ABILITIES_DEFAULT,                    \
      .flags = {ABILITY_COUNT, ability_name, "ability",                                            \
                "no abilities are named, so the hero has all of them"})                            \
    X(WAKE, wake, .type = VALUE_LIMIT, .fallback = WAKE_DEFAULT, .max = 200, .no_limit = WAKE_ALL) \
    X(HOUR, hour, .type = VALUE_CHOICE, .choices = STAGE_HOURS, .is_lenient = true)                \
    X(SUN, sun, .type = VALUE_CHOICE, .choices = STAGE_SUNS, .is_lenient = true)                   \
    X(WEATHER, weather, .type = VALUE_CHOICE, .choices = STAGE_WEATHERS, .is_lenient = true)       \
    X(DARKNESS, darkness, .type = VALUE_CHOICE, .choices = STAGE_DARKNESSES, .is_lenient = true)   \
    X(BACK_WALLS, back_walls, .type = VALUE_CHOICE, .choices = STAGE_WALLS, .is_lenient = true)    \
    X(GROUND, ground, .type = VALUE_CHOICE, .choices = STAGE_GROUNDS, .is_lenient = true)          \
    X(MUSIC, music, .type = VALUE_TEXT, .is_lenient = true)                                        \
    X(BOSS_MUSIC, boss_music, .type = VALUE_TEXT, .is_lenient = true)                              \
    X(AMBIENCE, ambience, .type = VALUE_TEXT, .is_lenient = true)
