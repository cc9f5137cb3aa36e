/* The most forgiving way to make one move: which approach, which manoeuvre, and how wide its window
 * is. */
#pragma once

#include "moves.h"
#include "timing_window.h"

typedef struct {
    Approach approach;
    Aim aim;
    Window window; /* of no ticks if no way was found */
    Stops stops;
} TakeOff;

/* For a move of the way. `origin` is the world at `move_origin_tick`. */
TakeOff take_off_for_move(Reviewer *reviewer, const Origin *origin, const Move *move, Aim aim);
int32_t move_origin_tick(const Move *move);

/* From any world in which the hero stands, to the aim. */
TakeOff take_off_toward(Reviewer *reviewer, const Origin *origin, Aim aim);

/* Plays it from the middle of its window, to where it lands. */
Origin take_off_play(Reviewer *reviewer, const TakeOff *take_off);

void take_off_free(TakeOff *take_off);
