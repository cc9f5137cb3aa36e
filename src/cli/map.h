/* Saving a map, for `map` and for `solve --map`. */
#pragma once

#include <kodama/store/outputs.h>
#include <kodama/view/stage_map.h>

bool map_save(const StageFile *file, MapMarks marks, const Outputs *outputs, const char *path,
              Problems *problems);
