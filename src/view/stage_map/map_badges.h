/* A review's marks on a finished map, and their legend. */
#pragma once

#include "map_marks.h"

/* The legend is a strip under the stage, so the picture grows. */
void map_badges_paint(MapPicture map, Art *art, const StageMark *marks, int count);
