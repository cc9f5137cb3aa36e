/* What must travel with a stage. */
#pragma once

#include <kodama/stage/stage_file.h>

/* Adds the path of each file that the stage needs and the game does not ship, unless the list has
 * it: its layers' images, its music, and the files of its own theme and of that theme's bases, even
 * of one that was added to `assets`. The stage itself is left out, and so are its pack's sprites/,
 * animations/, text/ and sounds/, which every stage of the pack shares. `file` is from
 * stage_file_load. */
void stage_list_files(const StageFile *file, const char *assets, PathList *list);
