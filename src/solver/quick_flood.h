/* A coarse flood through whole open cells. In most stages it reaches the target, which shows
 * cheaply that walls do not seal the target off. The exact flood without gravity is then
 * skipped. */
#pragma once

#include "task.h"

/* True only if open cells lead from the hero to a target, so that it cannot be sealed off. */
bool quick_flood_finds_target(const Task *task);
