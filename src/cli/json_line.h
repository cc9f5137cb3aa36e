/* The results that commands print as JSON, one line each. jansson builds and writes them. */
#pragma once

#include <kodama/sim/geometry.h>

#include <jansson.h>

/* Gives jansson the one allocator, so that none of its calls fails for want of memory. */
void json_use_allocator(void);

/* A string, or null for NULL. JSON must be UTF-8, so any other byte becomes U+FFFD. */
json_t *json_of_text(const char *text);

/* A string of 16 hex digits, since many readers would round a 64-bit number. */
json_t *json_of_hash(uint64_t hash);

json_t *json_of_cell(Cell cell);

/* Prints the value on standard output and frees it. A real number must be a whole number of
 * thousandths, and is printed with three decimals. */
void json_print_line(json_t *value);
