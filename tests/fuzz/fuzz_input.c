/* The input reader: what it accepts is spans in rising order, of buttons that exist. */

#include "fuzz.h"

#include <kodama/store/input_file.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problems problems = {0};
    Input input = {0};
    bool read = input_file_parse(&input, "fuzz.csv", (const char *)data, size, &problems);
    require(read || input.count == 0, "a refused input is empty");
    int32_t start = 0;
    for (int i = 0; i < input.count; i++) {
        InputSpan span = input.spans[i];
        require(span.end_tick > start && span.end_tick <= INPUT_MAX_TICKS, "spans rise");
        require(span.held < 1 << BUTTON_COUNT, "only buttons that exist are held");
        require(input_held(&input, start) == span.held &&
                    input_held(&input, span.end_tick - 1) == span.held,
                "a span's buttons are held from its first tick to its last");
        start = span.end_tick;
    }
    require(input_ticks(&input) == start && input_held(&input, start) == 0,
            "nothing is held after the last span");
    input_free(&input);
    require_sound_report(&problems, read);
    return 0;
}
