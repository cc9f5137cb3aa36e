#pragma once

#include <stdbool.h>

/* Whether this call is to fail. */
bool fault_strikes(const char *function, int error);
