/* In a fight, the camera leaves the place from which it would follow the hero. */
#pragma once

#include <kodama/view/camera.h>

/* Keeps `at` as `unframed`, and moves it toward a view of the arena and the boss. */
void camera_frame_fight(Camera *camera, const Game *game, bool at_once);

/* Keeps a wider view to the arena too: where its left edge goes. All in art pixels. */
int camera_widen_fight(const Camera *camera, int left, int width);
