/* Names that travel between players: a player's own, and that of the stage in a run. */
#pragma once

#include <kodama/csv/utf8.h>

enum {
    PLAYER_NAME_LETTERS = 12,
    STAGE_NAME_LETTERS = 32,
    PLAIN_NAME_SIZE = STAGE_NAME_LETTERS * UTF8_MAX_BYTES + 1,
};

typedef struct {
    char text[PLAIN_NAME_SIZE];
} PlainName;

/* The first `letters` letters of any bytes, up to STAGE_NAME_LETTERS, as one line that is safe to
 * draw and to print. What is not a visible letter is left out, and words have one space between. */
PlainName plain_name(const char *text, int letters);
