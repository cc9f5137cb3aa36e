/* A snapshot is a world packed into a few bytes: only what differs from the stage's start. Equal
 * worlds give equal bytes, on every system. Snapshots are for memory and not for files, because
 * unpacking trusts its input. */
#pragma once

#include <kodama/sim/world.h>

#include <stddef.h>

/* The most bytes that a world of this stage can need. */
size_t world_pack_bound(const Stage *stage);

/* Returns the number of bytes written. */
size_t world_pack(const World *world, const Stage *stage, uint8_t *bytes);

/* Overwrites a world of the same stage with the snapshot, and keeps its workspace up to date. */
void world_unpack(World *world, const Stage *stage, Workspace *workspace, const uint8_t *bytes);

/* Covers the stage's hash and the whole state of the rules. A field that is zero adds nothing, so a
 * new field changes no hash until it is used: see hash_fields. */
uint64_t world_hash(const World *world, const Stage *stage);
