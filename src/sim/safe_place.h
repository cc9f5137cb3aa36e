/* Where the hero can be put after a retry, or after thorns.
 *
 * A place is a cell. It is safe if the hero fits there and stands on ground that does not crumble,
 * clear of thorns, bodies, enemies and whatever would soon crush or throw it. */
#pragma once

#include "collision/terrain.h"

/* The safe place that is nearest to the run's lantern, on the hero's side of any wall or shut gate.
 * False if there is none near the lantern, nor near the last firm ground before it. */
bool safe_place_for_retry(const World *world, const Stage *stage, Cell *place);

/* The nearest safe place that the hero could walk to from its last firm ground, were no enemy in
 * the way. It tries the direction `way` first. */
bool safe_place_along_ground(const World *world, const Stage *stage, int32_t way, Cell *place);

/* Where the hero's feet rest at a safe place. On a slope that is a little below the cell. */
Vec safe_place_feet(Terrain terrain, Cell place);

/* Stands in for the hero's visit, in a run that starts at a lantern. */
LanternVisit safe_place_guess_visit(const Stage *stage, int32_t lantern);

/* Whether it is a gate, a platform or the like: solid, and neither an enemy nor made in play. */
bool character_is_barrier(const Character *character);

/* Whether it harms the hero. One that is drawn behind the action harms only by its attacks. */
bool character_is_threat(const Character *character);
