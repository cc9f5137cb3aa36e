#pragma once

#include <stdbool.h>

/* Whether this call is to fail. */
bool faults_should_fail(const char *function, int error);
