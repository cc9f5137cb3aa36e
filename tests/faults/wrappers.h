#pragma once

#include <stdbool.h>

/* Whether this call is to fail. If so, errno is set. */
bool fault_strikes(const char *function, int error);
