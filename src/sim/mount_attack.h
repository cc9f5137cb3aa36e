/* The attack that a mount makes when its rider attacks with the reins held. A kind gives its class
 * an `attack` and `attack_ticks`, and shows a pose of its own while `self->attack_ticks > 0`. */
#pragma once

#include "step.h"

/* Starts the attack, if the mount has one and is free to make it. */
void mount_attack_start(Step *step, Character *mount);

/* Plays one tick of an attack that has started. */
void mount_attack_resolve(Step *step, Character *mount);

/* The ticks of its attack that have been played. */
static inline int32_t mount_attack_age(const Character *mount)
{
    return class_of(mount)->attack_ticks - mount->attack_ticks;
}

/* The characters in the box that no wall parts from the mount, other than it and the hero. */
void mount_attack_targets(Step *step, const Character *mount, Box box, SlotList *targets);

/* False for an enemy that this attack has stunned already, or that has been won. */
bool mount_attack_can_stun(const Character *mount, const Character *enemy);

/* Stuns each such enemy among the targets, and sends it off at this velocity. Shots burst. */
void mount_attack_stun(Step *step, const Character *mount, Box box, Vec velocity);

/* Strikes each target with BLOW_MOUNT, as a blow of the hero's. The answer is BLOW_LANDED if any
 * blow landed, and otherwise BLOW_BLOCKED if any was turned. */
BlowResult mount_attack_strike(Step *step, const Character *mount, Box box, int32_t direction);
