#include <kodama/stage/input.h>

#include <stdlib.h>

bool input_append(Input *input, Buttons held, int32_t ticks)
{
    int32_t start = input_ticks(input);
    if (ticks <= 0 || ticks > INPUT_MAX_TICKS - start) {
        return ticks == 0;
    }
    if (input->count == 0 || input->spans[input->count - 1].held != held) {
        input->spans =
            array_reserve(input->spans, &input->capacity, input->count + 1, sizeof *input->spans);
        input->count++;
    }
    input->spans[input->count - 1] = (InputSpan){start + ticks, held};
    return true;
}

Input input_from_ticks(const Buttons *held, int32_t ticks)
{
    Input input = {0};
    for (int32_t i = 0; i < ticks; i++) {
        input_append(&input, held[i], 1);
    }
    return input;
}

Buttons *input_to_ticks(const Input *input, int32_t ticks)
{
    Buttons *held = memory_array((size_t)ticks, sizeof *held);
    for (int32_t tick = 0; tick < ticks; tick++) {
        held[tick] = input_held(input, tick);
    }
    return held;
}

Input input_copy(const Input *input)
{
    Input copy = {0};
    for (int i = 0; i < input->count; i++) {
        input_append(&copy, input->spans[i].held, input->spans[i].end_tick - input_ticks(&copy));
    }
    return copy;
}

bool input_equal(const Input *a, const Input *b)
{
    bool equal = a->count == b->count;
    for (int i = 0; equal && i < a->count; i++) {
        equal =
            a->spans[i].end_tick == b->spans[i].end_tick && a->spans[i].held == b->spans[i].held;
    }
    return equal;
}

void input_cut(Input *input, int32_t ticks)
{
    while (input_ticks(input) > ticks) {
        int32_t start = input->count > 1 ? input->spans[input->count - 2].end_tick : 0;
        input->spans[input->count - 1].end_tick = ticks;
        input->count -= start >= ticks;
    }
}

int32_t input_ticks(const Input *input)
{
    return input->count > 0 ? input->spans[input->count - 1].end_tick : 0;
}

Buttons input_held(const Input *input, int32_t tick)
{
    int low = 0;
    int high = input->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (input->spans[middle].end_tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < input->count ? input->spans[low].held : 0;
}

void input_free(Input *input)
{
    free(input->spans);
    *input = (Input){0};
}
