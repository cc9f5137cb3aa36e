/* Buttons over time, as a stage's proof and a replay hold them. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/sim/buttons.h>

/* Over 190 days of play. */
enum { INPUT_MAX_TICKS = 1000000000 };

typedef struct {
    int32_t end_tick; /* the buttons are held until this many ticks have run */
    Buttons held;
} InputSpan;

/* A zeroed Input is empty. */
typedef struct {
    InputSpan *spans;
    int count, capacity;
} Input;

/* False if the input would pass INPUT_MAX_TICKS. */
bool input_append(Input *input, Buttons held, int32_t ticks);

/* From a list of what is held on each tick. */
Input input_from_ticks(const Buttons *held, int32_t ticks);

/* The reverse, for its first ticks. On the heap. */
Buttons *input_to_ticks(const Input *input, int32_t ticks);

Input input_copy(const Input *input);
bool input_equal(const Input *a, const Input *b);

/* Drops all but the first `ticks` ticks. */
void input_cut(Input *input, int32_t ticks);

int32_t input_ticks(const Input *input);

/* What is held on the step after `tick` ticks have run; nothing after the last row. */
Buttons input_held(const Input *input, int32_t tick);

void input_free(Input *input);
