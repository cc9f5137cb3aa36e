/* The types of room. Each is a function that builds with room.h, and a row in room_types.c.
 *
 * Every room type keeps three rules. Thorns lie only where the hero can see them before jumping.
 * From any firm ground the hero's own moves lead on, or to a burrow made with room_place_burrow. No
 * enemy starts within reach of the doorway, where a lantern may stand. */
#pragma once

#include "room.h"

extern const RoomType ENTRANCE, SHRINE;
extern const RoomType ROOM_TYPES[], SIDE_ROOM_TYPES[];
extern const int32_t ROOM_TYPE_COUNT, SIDE_ROOM_TYPE_COUNT;

enum { MAX_ROOM_TYPES = 32 };

void build_entrance(Room *room);
void build_shrine(Room *room);
void build_grotto(Room *room);
void build_pool(Room *room);
void build_pillars(Room *room);
void build_gatehouse(Room *room);

void build_thorn_field(Room *room);
void build_falls(Room *room);
void build_statue_chasm(Room *room);
void build_boar_run(Room *room);
void build_crow_crossing(Room *room);
void build_gallery(Room *room);

void build_terraces(Room *room);
void build_frog_well(Room *room);
void build_lantern_lift(Room *room);

void build_altar(Room *room);
void build_loft(Room *room);
void build_cistern(Room *room);
