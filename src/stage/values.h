/* Settings and options, from the words of a file. Each function reports what is wrong with a value,
 * and then leaves the old one. */
#pragma once

#include "read/legend.h"

#include <kodama/stage/design.h>

typedef struct {
    Csv *csv; /* at the value's row */
    Design *design;
    const Legend *legend;
} ValueReader;

/* Flags go on in the rest of the row. */
bool value_read(const ValueReader *reader, const ValueSpec *spec, CsvValue value, int32_t *result);

/* The keys that a kind takes: those that all have, then its own options. */
enum { KEY_FACING, KEY_ID, FIRST_OWN_KEY, MAX_KEYS = FIRST_OWN_KEY + MAX_OPTIONS };

typedef struct {
    const char *names[MAX_KEYS];
    int count;
} OptionKeys;

OptionKeys option_keys(Kind kind);

/* Its index among those, or -1. */
int option_key_read(Csv *csv, Kind kind, const char *key, int column);

/* For any key but KEY_ID. */
bool option_read(const ValueReader *reader, DesignPlacement *placement, int key, CsvValue value);

/* The id that the text gives, whether or not another has it; 0 if it cannot be one. */
TextId id_read(const ValueReader *reader, CsvValue value);
