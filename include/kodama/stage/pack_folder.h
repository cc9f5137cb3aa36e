/* Which pack a stage belongs to. Its themes, music, sprites, sounds and translations are there. */
#pragma once

#include <stdbool.h>

#define PACK_FILE_NAME "pack.csv"

/* How many folders down from its pack's root a stage may lie. */
enum { PACK_MAX_DEPTH = 3 };

/* The root of the stage's zip; or else the nearest folder, from the stage's own upward, that has a
 * pack.csv; or else the stage's own. On the heap. */
char *pack_folder_of(const char *stage_path);

/* Whether the stage is in a zip, or under a pack.csv. */
bool stage_is_in_pack(const char *stage_path);

/* False for a generated stage, which has only a name for a path. It takes nothing from whatever
 * folder the game was started in. */
bool stage_has_folder(const char *path);
