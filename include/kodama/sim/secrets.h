/* Secrets: patches of cells that look like rock and are not.
 *
 * A patch is a connected group of tiles with TRAIT_HIDES. It also covers the planks, ladders and
 * thorns that it encloses, and the cells that characters take up in it, which are air. */
#pragma once

#include <kodama/sim/world.h>

/* A patch is known by one more than the index of its first cell. */
typedef int32_t Secret;
enum { NO_SECRET = 0 };

static inline Secret stage_secret_at(const Stage *stage, Cell cell)
{
    return stage->secrets && stage_contains(stage, cell)
               ? stage->secrets[cell.y * stage->columns + cell.x]
               : NO_SECRET;
}

/* The patch that the hero is behind. */
Secret world_secret_entered(const World *world, const Stage *stage);

bool world_has_found(const World *world, Secret secret);
