/* One saved game on its way up the campaign. It lives in memory, so play goes on when the disk
 * refuses it, and the next write that works makes up for those that did not. */
#pragma once

#include "slots.h"

#include <kodama/app/app.h>
#include <kodama/store/campaign_file.h>

/* What the map says of a stage, as its file last was. */
typedef struct {
    char *path;
    FileStamp stamp;
    char *name; /* NULL if it is missing or has errors */
    uint64_t hash;
    int bell_count;
} StageFacts;

typedef struct {
    const AppSetup *setup;
    Campaign *campaign;
    StageFacts stages[MAP_MAX_PLACES]; /* by place */
    int slot;
    Save save;
    char *failure; /* why the last write failed, or NULL */
} Journey;

typedef struct {
    int cleared, stages;
    int bells, all_bells;
} Tally;

/* With no save yet. NULL if the campaign cannot be read; a stage that cannot be is no failure. */
Journey *journey_create(const AppSetup *setup, Problems *problems);
void journey_destroy(Journey *journey); /* NULL is fine */

/* False unless the slot is empty or its save is sound. */
bool journey_open_slot(Journey *journey, int slot, Problems *problems);

/* Takes in what another copy of the game has saved in the slot. */
void journey_catch_up(Journey *journey);

/* Catches up first. False if the save could not be written. The cause is logged, and kept in
 * `failure`. */
bool journey_write(Journey *journey);
bool journey_try_write(Journey *journey, Problems *problems); /* the same, but it logs nothing */

void journey_count_tick(Journey *journey);

/* Reads the stage's file again if it has changed. */
void journey_refresh_stage(Journey *journey, int place);

StageRecord journey_record(const Journey *journey, int place);
bool journey_has_cleared(const Journey *journey, int place);     /* NOT_ON_MAP is fine */
const Resume *journey_resume(const Journey *journey, int place); /* NULL if no lantern is lit */
Tally journey_tally(const Journey *journey, const Save *save);

/* The replay of the faster of the stage's best times. False if there is none that still plays.
 * Free it either way. */
bool journey_load_best(Journey *journey, int place, Replay *replay);

/* Whether the stage or the rules have so changed that the run no longer clears in its time. */
bool journey_best_is_outdated(Journey *journey, int place, bool assisted);

/* Whether the faster best is the assisted one. */
static inline bool record_leads_assisted(StageRecord record)
{
    return record.best_assisted > 0 && (record.best == 0 || record.best_assisted < record.best);
}
