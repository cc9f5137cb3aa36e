/* Which pack a stage belongs to. Its themes, music, sprites, sounds and translations are there. */
#pragma once

#define PACK_FILE_NAME "pack.csv"

/* How many folders down from its pack's root a stage may lie. */
enum { PACK_MAX_DEPTH = 3 };

/* The root of the stage's zip; or else the nearest folder, from the stage's own upward, that has a
 * pack.csv; or else the stage's own. On the heap. */
char *pack_folder_of(const char *stage_path);
