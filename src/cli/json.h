/* Writes one line of JSON, and puts the commas in. Start with {.stream = stdout}. `key` is NULL
 * for an item of an array, and for the outermost object. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    int depth;
    bool needs_comma;
} Json;

void json_open_object(Json *json, const char *key);
void json_close_object(Json *json); /* the outermost one ends the line */
void json_open_array(Json *json, const char *key);
void json_close_array(Json *json);

/* A NULL text is written as null, and bytes that are not UTF-8 as U+FFFD. */
void json_string(Json *json, const char *key, const char *text);
void json_int(Json *json, const char *key, int64_t value);
void json_decimal(Json *json, const char *key, double value); /* from 0, to three places */
void json_ints(Json *json, const char *key, const int32_t *values, int count);
void json_hash(Json *json, const char *key, uint64_t hash); /* as 16 hex digits */
void json_null(Json *json, const char *key);
