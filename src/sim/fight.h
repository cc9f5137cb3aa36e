/* The course of a fight, which world_step runs. A boss's own file uses boss.h. */
#pragma once

#include "step.h"

/* Begins a fight, or moves it on. It runs before any character acts. */
void fight_tick(Step *step);

/* Call this once the boss has no hit points left. */
void fight_win(Step *step, Character *boss);

/* From the last blow on, nothing can harm the hero or take the clear away. */
static inline bool fight_is_won(const World *world)
{
    return world->run.fight.state == FIGHT_DEFEAT;
}
