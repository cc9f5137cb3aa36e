/* What the tengu lord does to the sky: he holds down the sun. */
#include "tengu_lord.h"

enum {
    NIGHTFALL_TICK = 50, /* of the entrance, as his wings open */
    NIGHTFALL_SPEED = 4,
};

/* Night falls as he enters. It lifts as the last phase begins, and more with each wound in it. */
void tengu_move_sun(Fight *fight, const Character *self)
{
    if (boss_phase(self) != TENGU_CROWNED) {
        bool begun = fight->state != FIGHT_ENTRANCE || fight->ticks >= NIGHTFALL_TICK;
        fight->daylight = int_approach(fight->daylight, -FULL_DAYLIGHT, begun * NIGHTFALL_SPEED);
        return;
    }
    int32_t stages = boss_full_health(self) / FIGHT_PHASES + 1;
    int32_t goal = FULL_DAYLIGHT - 2 * FULL_DAYLIGHT * self->hit_points / stages;
    fight->daylight = int_approach(fight->daylight, goal, 1);
}
