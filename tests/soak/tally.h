/* What the soak has seen: for each scene or happening, how often it began and for how many ticks.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_ENTRIES = 64 };

typedef struct {
    const char *name;
    int64_t times, ticks, last_tick;
} TallyEntry;

typedef struct {
    TallyEntry entries[MAX_ENTRIES];
    int count;
    int64_t tick;
} Tally;

/* The name must last. */
void tally_note(Tally *tally, const char *name, bool is_seen);

bool tally_has(const Tally *tally, const char *name);
void tally_print(const Tally *tally);
