#include <kodama/stage/look.h>

const char *const STAGE_HOURS[] = {"usual",    "dawn",   "noon",  "sunset", "night",
                                   "overcast", "fire",   "frost", "ghost",  "festival",
                                   "moonlit",  "starry", NULL};
const char *const STAGE_SUNS[] = {"free", "down", NULL};
const char *const STAGE_WEATHERS[] = {"clear",   "rain",   "storm",  "snow",   "blizzard",
                                      "mist",    "leaves", "petals", "embers", "spray",
                                      "bubbles", "scraps", NULL};
const char *const STAGE_DARKNESSES[] = {"none", "dim", "deep", "pitch", NULL};
const char *const STAGE_WALLS[] = {"none", "rock", "room", NULL};
const char *const STAGE_GROUNDS[] = {"rock", "tileset", NULL};

StageLook stage_look(const StageFile *file)
{
    const SettingValue *settings = file->settings;
    return (StageLook){(Hour)settings[STAGE_SETTING_HOUR].number,
                       (WeatherType)settings[STAGE_SETTING_WEATHER].number,
                       (DarkLevel)settings[STAGE_SETTING_DARKNESS].number,
                       (WallType)settings[STAGE_SETTING_BACK_WALLS].number,
                       (GroundLook)settings[STAGE_SETTING_GROUND].number,
                       (SunRule)settings[STAGE_SETTING_SUN].number};
}
