/* The words that files use for buttons, gear, tiles and events. */
#include <kodama/sim/buttons.h>
#include <kodama/sim/events.h>
#include <kodama/sim/gear.h>
#include <kodama/sim/world.h>

const char *button_name(int index)
{
    static const char *const NAMES[BUTTON_COUNT] = {"left",  "right",  "up",       "down",
                                                    "jump",  "attack", "throw",    "dash",
                                                    "plant", "retry",  "no_damage"};
    return NAMES[index];
}

const char *ability_name(int index)
{
    static const char *const NAMES[ABILITY_COUNT] = {"slash", "throw", "dash", "plant"};
    return NAMES[index];
}

const char *equipment_name(int index)
{
    static const char *const NAMES[EQUIPMENT_COUNT] = {"cape", "blade", "charm"};
    return NAMES[index];
}

const char *amulet_name(int index)
{
    static const char *const NAMES[AMULET_COUNT] = {"twin",  "spring", "sickle",   "swallow",
                                                    "leaf",  "quake",  "guardian", "gallop",
                                                    "ember", "fortune"};
    return NAMES[index];
}

const char *event_name(EventType type)
{
#define X(id, name) #name,
    static const char *const NAMES[] = {EVENT_LIST(X)};
#undef X
    return NAMES[type];
}

const char *assist_name(int index)
{
    static const char *const NAMES[ASSIST_COUNT] = {"no_damage"};
    return NAMES[index];
}

const char *play_state_name(PlayState state)
{
    static const char *const NAMES[] = {
        [STATE_PLAYING] = "playing", [STATE_CLEARED] = "cleared", [STATE_DEAD] = "dead"};
    return NAMES[state];
}

const char *const EXIT_NAMES[EXIT_COUNT + 1] = {[EXIT_MAIN] = "main", [EXIT_SECRET] = "secret"};
