/* Reading stages from text, for tests. */
#pragma once

#include "support/program.h"
#include "support/unit.h"

#include <kodama/stage/stage_file.h>

#define ASSETS PROJECT_DIR "/assets"

/* Fails the test if the stage has errors. Its warnings, as printed, are from malloc. */
StageFile read_stage(const char *text);
StageFile read_stage_bytes(const char *bytes, size_t size, char **warnings);

/* Each problem as `LINE:COLUMN: severity: message` and a line end, from malloc. Frees the list. */
char *take_problems(Problems *problems);

/* Fails the test unless the stage has just one problem, and it holds the expected text. */
void assert_only_problem(const char *text, const char *expected);

/* The text in another encoding, from malloc. */
Bytes encode(const char *text, const char *encoding);

/* With every `from` replaced, from malloc. Fails the test if there is none. */
char *replace_all(const char *text, const char *from, const char *to);
