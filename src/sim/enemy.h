/* What enemies have in common: being ridden, seeing the hero, and being hit. */
#pragma once

#include "step.h"

/* A body that is a threat from the side and a ride from above. */
#define BODY_MOUNT (BODY_SOLID | BODY_RIDEABLE | BODY_HURTS_AT_SIDES)

/* Every attack shows itself at least this long ahead. */
enum { MIN_WARNING_TICKS = 20 };

bool enemy_is_ridden(const World *world, const Character *self);

/* Whether the hero stands on it and holds down. */
bool enemy_is_reined(const World *world, const Character *self);

/* Whether the hero has leapt off it at a gallop, and may come down on it again. */
bool enemy_keeps_pace(const World *world, const Character *self);

/* The enemy that has stolen it and still stands on it, or NULL. */
const Character *enemy_thief(const World *world, const Character *self);

/* How fast the hero's mount takes it sideways, or 0 on foot. A hunter keeps up by this. */
Fixed enemy_riders_pace(const World *world);

/* Faces the way that the hero steers, if it does, and says what the hero asks. */
Reins enemy_obey_reins(Step *step, Character *self);

/* Slows a mount under the reins, so that it stops where a wall would scrape its rider off. Call it
 * last in `update`. */
void enemy_keep_rider(const Step *step, Character *self);

/* The speed that a mount should have: `otherwise` with no reins, and else `spurred`. A flare adds a
 * quarter, and it goes faster if it must to keep under a leaping rider. */
static inline Fixed reins_speed(Reins reins, Fixed spurred, Fixed otherwise)
{
    return reins.held ? int_max(spurred + reins.flaring * spurred / 4, reins.pace) : otherwise;
}

/* Whether the hero is steering it. A steered mount does not turn by itself. */
bool enemy_is_steered(const Step *step, const Character *self);

/* The vector from its feet to the hero's. */
Vec enemy_way_to_hero(const Step *step, const Character *self);

/* The same from its middle to the hero's. */
Vec enemy_aim_at_hero(const Step *step, const Character *self);

/* Whether the hero is in front of it within this many cells, at about its level. */
bool enemy_sees_hero(const Step *step, const Character *self, int32_t cells);

/* Whether the hero is within this many cells on either side, at its level or riding just above it,
 * with no wall between. */
bool enemy_notices_hero(const Step *step, const Character *self, int32_t cells);

void enemy_face_hero(const Step *step, Character *self);

/* Its box, raised to the head of its rider if it has one. */
Box enemy_box_with_rider(const World *world, const Character *self);

/* The strip beside it that an attack of this reach covers, which ends at a wall. */
Box enemy_reach(const Step *step, const Character *self, Side side, Fixed reach);

/* Whether the contact blocks one that heads this way. A slope that it can climb does not. */
bool enemy_is_stopped(const Step *step, const Character *self, Contact contact, int32_t heading);

/* Rams, as blows of the hero's, whatever it or its rider would meet at its present velocity. Call
 * it in `update`, so that it does not lose a tick against each, and a rider who overhangs it is
 * safe. */
void enemy_ram_ahead(Step *step, const Character *self);

/* Enters one of the kind's states, for this many ticks. */
static inline void enemy_set_state(Character *self, int32_t state, int32_t ticks)
{
    self->state = state;
    self->timer = ticks;
}

/* Counts the state's ticks down. True once they are over. */
static inline bool enemy_time_is_up(Character *self)
{
    self->timer -= self->timer > 0;
    return self->timer == 0;
}

/* Enters the state that announces an attack. */
void enemy_warn(Step *step, Character *self, int32_t state, int32_t ticks);

/* The usual `hurt`. A blow takes one hit point, and a charging boar takes them all. */
BlowResult enemy_take_hit(Step *step, Character *self, Blow blow);

/* The `hurt` of a shot that any blow bursts. */
BlowResult enemy_burst(Step *step, Character *self, Blow blow);

/* The `touch` of one that is not solid: it wounds a hero that reaches this far into its box, and
 * says whether it did. A slash that has just started is let finish. */
bool enemy_hurt_by_touch(Step *step, const Character *self, Fixed margin);

/* Sets DONE_REMOVED, and so sends its signal, for one that lives on after it is beaten. */
void enemy_count_as_beaten(Step *step, Character *self);

/* Changes its BODY_ flags in mid-play. */
void enemy_set_body(Step *step, Character *self, int32_t body);

/* Destroys the hero's stump if it is in the box, and says whether it was. */
bool enemy_destroy_stump(Step *step, Box box);

/* The usual `bump` of one that walks: it turns at whatever is ahead. */
void enemy_turn_at_bump(Step *step, Character *self, Contact contact);
