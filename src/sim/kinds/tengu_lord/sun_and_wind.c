/* What the tengu lord does to the sky: he holds down the sun, and keeps a wind under the arena. */
#include "hero/hero.h"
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

/* The wind under the arena throws a falling hero back, as thorns do. */
void tengu_catch_fall(Step *step)
{
    const Character *hero = world_hero(step->world);
    Fixed bottom = boss_fight(step)->arena.bottom;
    /* A hero who has won falls no farther than the arena's foot. */
    Fixed limit = bottom + (boss_fight(step)->state == FIGHT_DEFEAT ? 0 : CELL);
    if (hero->footing == FOOTING_AIR && hero->position.y >= limit &&
        cell_feet(hero_of(step)->firm_cell).y <= bottom &&
        step->world->run.state == STATE_PLAYING) {
        hero_meet_thorns(step, step_hero(step));
    }
}
