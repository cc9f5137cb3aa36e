/* A character's `key=value` options. Which there are comes from its kind. */
#pragma once

#include "loader.h"
#include <kodama/csv/cells.h>

/* `given` is a set of bits that starts at 0 for each row, and catches a key written twice. */
void option_read(Loader *loader, Member *member, const char *key, CsvValue value, unsigned *given);

bool option_exists_for_any_kind(const char *key);
void option_offer_keys(Suggestion *suggestion, Kind kind);

/* Whether the member's text was read from this column. */
bool option_is_text_at(const Member *member, int column);
