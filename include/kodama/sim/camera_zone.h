/* The options of a kind with ROLE_CAMERA, for the view and the checker. */
#pragma once

#include <kodama/sim/kind.h>

enum { CAMERA_MODE = FIRST_OPTION_AFTER_AREA, CAMERA_PATH };
enum { CAMERA_HOLDS, CAMERA_SCROLLS };

/* The largest room that the 4:3 view shows whole, with some of its walls and floor. */
enum { HELD_COLUMNS = 13, HELD_ROWS = 9 };
