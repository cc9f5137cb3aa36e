/* A file of buttons: rows of `ticks,buttons`, alone or under an `[input]` section. */
#pragma once

#include <kodama/stage/input.h>

/* Only the buttons, of a replay too. On failure the input is left empty. */
bool input_file_load(Input *input, const char *path, Problems *problems);
bool input_file_parse(Input *input, const char *path, const char *bytes, size_t size,
                      Problems *problems);
