#include "kodama.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Outcome kodama_run(int code, Program program)
{
    Outcome outcome = program_run(program);
    if (outcome.code != code) {
        fail_msg("exit code %d, not %d:\n%.2000s", outcome.code, code, outcome.err);
    }
    return outcome;
}

const char *json_at(const char *text, const char *key)
{
    char quoted[64];
    snprintf(quoted, sizeof quoted, "\"%s\":", key);
    assert_contains(text, quoted);
    return strstr(text, quoted) + strlen(quoted);
}

int json_number(const char *text, const char *key, int index)
{
    const char *at = json_at(text, key);
    at += *at == '[';
    for (; index > 0; index--) {
        at += strcspn(at, ",") + 1;
    }
    char *end = NULL;
    long number = strtol(at, &end, 10);
    assert_true(end > at);
    return (int)number;
}

void assert_json(const char *text, const char *key, const char *expected)
{
    const char *at = json_at(text, key);
    if (strncmp(at, expected, strlen(expected)) != 0) {
        fail_msg("%s should be %s, but is %.80s", key, expected, at);
    }
}

void assert_says(Outcome outcome, const char *out, const char *err)
{
    assert_contains(outcome.out, out);
    assert_contains(outcome.err, err);
    outcome_free(&outcome);
}
