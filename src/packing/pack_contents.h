/* Which files a pack uses, beyond its stages. Each function adds their paths to a list. */
#pragma once

#include <kodama/store/pack.h>

/* The maker's own pieces that pack.csv names. It warns of a name that is no piece. */
void pack_list_music(const Pack *pack, const char *assets, PathList *list, Problems *problems);

/* Those, and its map, cover, story, art, words and sounds, and its notes and licences. */
void pack_list_own_files(const Pack *pack, const char *assets, PathList *list);

/* Those of the stage's routes that play. It warns of the others. */
void pack_list_routes(const Pack *pack, int place, const Stage *stage, PathList *list,
                      Problems *problems);

/* The name that a file which the stage uses has in the pack's zip, on the heap. */
char *pack_name_in_zip(const Pack *pack, const char *stage_path, const char *path);

/* The same for a pack that would be made of `folder`, though the file may lie outside that. */
char *pack_name_under(const char *folder, const char *stage_path, const char *path);
