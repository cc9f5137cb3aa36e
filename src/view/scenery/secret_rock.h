/* The rock of a stage that has secrets. It is painted as if they were solid, so that nothing gives
 * them away but a glint. While the hero is behind one, that picture fades into a second, in which
 * the patch is a cave. */
#pragma once

#include "back_walls.h"
#include "terrain_art.h"

#include <kodama/sim/secrets.h>

/* A zeroed SecretRock can be freed. */
typedef struct SecretRock {
    const StageFile *file;
    const Stage *shown;
    Stage covered;  /* with every secret as rock */
    Stage painted;  /* likewise, without the rock that a tileset stands in for */
    Stage opened;   /* as `painted`, but for `secret` */
    Stage contents; /* with the secret tiles as air, and what they enclose as it is */
    TerrainArt opened_art;
    const Animation *tell;
    Secret secret;  /* the one that is open, or was last */
    int open_ticks; /* from 0, shut, to the length of the fade */
} SecretRock;

/* `shown` must outlive it. With no secrets there, `covered` and `contents` are just that stage. */
void secret_rock_init(SecretRock *rock, const StageFile *file, const Stage *shown);
bool secret_rock_load(SecretRock *rock, const Theme *theme, Problems *problems);
void secret_rock_free(SecretRock *rock);

void secret_rock_tick(SecretRock *rock, const World *world, bool at_once);

/* Draws the terrain with `covered_art`, and the open patch if there is one. The frame's stage is
 * `covered`. */
void secret_rock_draw(SecretRock *rock, TerrainArt *covered_art, const BackWalls *walls,
                      const SceneryFrame *frame);

/* Fades what covers this cell, if its patch is open. `rock` may be NULL. */
void secret_rock_fade(const SecretRock *rock, Cell cell, Draw *draw);

/* Moves behind the rock those of the list's items, from `first` on, that reach into a shut patch.
 */
void secret_rock_hide(const SecretRock *rock, Point camera, DrawList *list, int first);
