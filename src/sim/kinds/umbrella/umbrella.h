/* What the umbrella's two files share: umbrella.c is the threat, and gliding.c the ride. */
#pragma once

#include "wild.h"

#define UMBRELLA_FLOAT_DEPTH PX(24)

enum { UMBRELLA_ATTACK_TICKS = 22 };

void umbrella_ride(Step *step, Character *self, WildMode mode);
void umbrella_ride_bump(Step *step, Character *self, Contact contact);
void umbrella_attack(Step *step, Character *self, int32_t age);
void umbrella_blown(Step *step, Character *self, Side toward);
void umbrella_launched(Step *step, Character *self);
const char *umbrella_ride_pose(const World *world, const Character *self);
