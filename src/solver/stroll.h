/* A quick look, a whole cell at a time, that spares most stages the flood without gravity. */
#pragma once

#include "task.h"

/* True only if open cells lead from the hero to a target, so that it cannot be sealed off. */
bool stroll_finds_target(const Task *task);
