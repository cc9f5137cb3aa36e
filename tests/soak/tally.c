#include "tally.h"

#include <support/unit.h>

#include <stdio.h>
#include <string.h>

static int find(const Tally *tally, const char *name)
{
    int index = 0;
    while (index < tally->count && strcmp(tally->entries[index].name, name) != 0) {
        index++;
    }
    return index;
}

void tally_note(Tally *tally, const char *name, bool is_seen)
{
    if (!is_seen) {
        return;
    }
    int index = find(tally, name);
    assert_true(index < MAX_ENTRIES);
    tally->count += index == tally->count;
    TallyEntry *entry = &tally->entries[index];
    entry->name = name;
    entry->times += entry->ticks == 0 || entry->last_tick < tally->tick - 1;
    entry->ticks++;
    entry->last_tick = tally->tick;
}

bool tally_has(const Tally *tally, const char *name)
{
    return find(tally, name) < tally->count;
}

void tally_print(const Tally *tally)
{
    printf("%-20s %8s %9s\n", "", "times", "ticks");
    for (int i = 0; i < tally->count; i++) {
        const TallyEntry *entry = &tally->entries[i];
        printf("%-20s %8lld %9lld\n", entry->name, (long long)entry->times,
               (long long)entry->ticks);
    }
}
