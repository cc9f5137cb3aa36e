/* How a pad answers the events of a tick. */

#include <kodama/app/cues.h>

/* Blows to the hero and great weights use the heavy motor, and the hero's own actions the light. */
static const Rumble RUMBLES[EVENT_COUNT] = {
    [EVENT_HURT] = {70, 50, 220},     [EVENT_DEATH] = {100, 60, 420},
    [EVENT_CRASH] = {60, 20, 200},    [EVENT_ARENA] = {50, 0, 250},
    [EVENT_ENTRANCE] = {60, 20, 600}, [EVENT_PHASE] = {80, 50, 450},
    [EVENT_TRIUMPH] = {100, 80, 700}, [EVENT_BREAK] = {30, 30, 80},
    [EVENT_HIT] = {15, 50, 70},       [EVENT_BLOCK] = {0, 45, 50},
    [EVENT_POGO] = {20, 45, 70},      [EVENT_DASH] = {0, 35, 90},
    [EVENT_PLANT] = {25, 20, 70},     [EVENT_MOUNT] = {0, 25, 50},
    [EVENT_SPRING] = {25, 35, 110},   [EVENT_FLARE] = {30, 60, 300},
    [EVENT_BELL] = {0, 40, 250},      [EVENT_LANTERN] = {0, 30, 150},
    [EVENT_LEARN] = {20, 40, 300},    [EVENT_EQUIP] = {20, 40, 300},
    [EVENT_SURGE] = {90, 40, 700},    [EVENT_ROAR] = {30, 0, 450},
    [EVENT_CLEAR] = {25, 45, 350},
};

void cues_add_rumble(Cues *cues, EventType type, float nearness)
{
    Rumble *sum = &cues->rumble;
    Rumble rumble = RUMBLES[type];
    sum->heavy = int_max(sum->heavy, (int)((float)rumble.heavy * nearness));
    sum->light = int_max(sum->light, (int)((float)rumble.light * nearness));
    sum->milliseconds = int_max(sum->milliseconds, rumble.milliseconds);
}
