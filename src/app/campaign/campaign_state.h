/* A pack, and one saved game's progress in it. It lives in memory, so play goes on when the
 * disk refuses it, and the next write that works makes up for those that did not. */
#pragma once

#include <kodama/store/slots.h>

#include <kodama/app/app.h>
#include <kodama/store/pack.h>
#include <kodama/view/thumbnail.h>

/* What the map says of a stage, as its file last was. */
typedef struct {
    const char *path; /* NULL for a site */
    FileStamp stamp;
    char *name; /* NULL if it is missing or has errors */
    uint64_t hash;
    int bell_count;
    bool has_boss;
    MedalTimes medals;
    int32_t route_time;   /* of its best route; 0 if it has none that is current */
    int32_t old_best;     /* the open save's best time, if that is outdated; otherwise 0 */
    Thumbnail *thumbnail; /* NULL until it is asked for */
} StageSummary;

typedef struct {
    const AppSetup *setup;
    Pack *pack;
    const Campaign *campaign; /* the pack's */
    Art *art;                 /* likewise */
    StageSummary *stages;     /* by place */
    char *save_folder;        /* NULL if the system names none */
    bool is_games_own;
    int slot;
    Save save;
    char *failure; /* why the last write failed, or NULL */
} CampaignState;

typedef struct {
    int cleared, stages;
    int bells, all_bells;
} Tally;

/* With no save yet. `path` is a pack's, or NULL for the game's own. NULL if the pack cannot be
 * read; a stage that cannot be is no failure. */
CampaignState *campaign_state_create(const AppSetup *setup, const char *path, Problems *problems);
void campaign_state_destroy(CampaignState *state); /* NULL is fine */

/* False unless the slot is empty or its save is valid. */
bool campaign_state_open_slot(CampaignState *state, int slot, Problems *problems);

/* Takes in what another copy of the game has saved in the slot. */
void campaign_state_catch_up(CampaignState *state);

/* Catches up first. False if the save could not be written. The cause is logged, and kept in
 * `failure`. */
bool campaign_state_write(CampaignState *state);
bool campaign_state_try_write(CampaignState *state,
                              Problems *problems); /* the same, but it logs nothing */

void campaign_state_count_tick(CampaignState *state);

/* Reads the stage's file again if it has changed. */
void campaign_state_refresh_stage(CampaignState *state, int place);

/* NULL if the stage is missing or has errors. */
const Thumbnail *campaign_state_thumbnail(CampaignState *state, int place);

StageRecord campaign_state_record(const CampaignState *state, int place);
StageRecord campaign_state_exit_record(const CampaignState *state, int place, Exit exit);
bool campaign_state_has_cleared(const CampaignState *state, int place); /* NOT_ON_MAP is fine */
const Resume *campaign_state_resume(const CampaignState *state,
                                    int place); /* NULL if no lantern is lit */
Tally campaign_state_tally(const CampaignState *state, const Save *save);

/* How many more bells the save needs to enter the place. */
int campaign_state_bells_lacking(const CampaignState *state, int place);

/* Whether the game is won: on a map by its last stage, and otherwise by all that need no bells. */
bool campaign_state_is_won(const CampaignState *state);

/* Whether it is won, and every bell has been found. */
bool campaign_state_is_complete(const CampaignState *state);

/* The replay of the faster of the stage's best times by its main exit. False if there is none that
 * still plays. Free it either way. */
bool campaign_state_load_best(CampaignState *state, int place, Replay *replay);

/* Whether the stage has so changed that a best run of that slot no longer clears in its time. A
 * change to the rules alone takes no time away. */
bool campaign_state_best_is_outdated(CampaignState *state, int slot, int place,
                                     const StageRecord *record, bool assisted);

/* Brings the stage's `old_best` up to date. */
void campaign_state_judge_best(CampaignState *state, int place);

/* Whether the faster best is the assisted one. */
static inline bool record_leads_assisted(StageRecord record)
{
    return record.best_assisted > 0 && (record.best == 0 || record.best_assisted < record.best);
}
