/* The results that commands print as JSON, one line each. jansson builds and writes them. */
#pragma once

#include <kodama/sim/geometry.h>

#include <jansson.h>

/* A string, or null for NULL. JSON must be UTF-8, so any other byte becomes U+FFFD. */
json_t *json_of_text(const char *text);

/* A string of 16 hex digits, since many readers would round a 64-bit number. */
json_t *json_of_hash(uint64_t hash);

json_t *json_of_cell(Cell cell);

/* Prints the value on standard output and frees it. A real number gets three decimals, and must
 * be 0 or at least 0.001. */
void json_print_line(json_t *value);
