#include "tally.h"

#include <support/unit.h>

#include <stdio.h>
#include <string.h>

static int find(const Tally *tally, const char *name)
{
    int index = 0;
    while (index < tally->count && strcmp(tally->sights[index].name, name) != 0) {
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
    assert_true(index < MAX_SIGHTS);
    tally->count += index == tally->count;
    Sight *sight = &tally->sights[index];
    sight->name = name;
    sight->times += sight->ticks == 0 || sight->last_tick < tally->tick - 1;
    sight->ticks++;
    sight->last_tick = tally->tick;
}

bool tally_has(const Tally *tally, const char *name)
{
    return find(tally, name) < tally->count;
}

void tally_print(const Tally *tally)
{
    printf("%-20s %8s %9s\n", "", "times", "ticks");
    for (int i = 0; i < tally->count; i++) {
        const Sight *sight = &tally->sights[i];
        printf("%-20s %8lld %9lld\n", sight->name, (long long)sight->times,
               (long long)sight->ticks);
    }
}
