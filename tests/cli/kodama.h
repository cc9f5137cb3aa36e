/* Running `kodama`, and picking values out of the JSON that it prints. */
#pragma once

#include "support/program.h"
#include "support/unit.h"

/* Fails the test unless it exits with the code. */
Outcome kodama_run(int code, Program program);
#define RUN(code, ...) kodama_run(code, (Program){.words = WORDS(KODAMA, __VA_ARGS__)})

/* Fails the test unless each stream holds its part. It frees the outcome. */
void assert_says(Outcome outcome, const char *out, const char *err);

/* What follows the first `"key":` in the text. Fails the test if there is none. */
const char *json_at(const char *text, const char *key);

/* The number there, or with an array there its item at the index. */
int json_number(const char *text, const char *key, int index);

/* Fails the test unless the value starts with the expected text. */
void assert_json(const char *text, const char *key, const char *expected);
