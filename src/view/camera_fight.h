/* During a fight with a boss, the camera frames the arena and does not only follow the hero. */
#pragma once

#include <kodama/view/camera.h>

/* Keeps `at` as `unframed`, and moves it toward a view of the arena and the boss. */
void camera_frame_fight(Camera *camera, const Game *game, bool at_once);

/* Returns where the left edge of a wider view goes, so that it keeps to the arena too. Lengths are
 * in art pixels. */
int camera_widen_fight(const Camera *camera, int left, int width);
