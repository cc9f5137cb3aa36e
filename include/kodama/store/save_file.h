/* One saved game. docs/programmers/stored-files.md describes the file.
 *
 * Stages are known by their places' names, so a save outlives changes to the campaign. */
#pragma once

#include <kodama/csv/words.h>
#include <kodama/sim/bells.h>
#include <kodama/sim/openings.h>
#include <kodama/store/inventory.h>
#include <kodama/store/replay_file.h>
#include <kodama/store/timed_run.h>

enum { SAVE_FORMAT_VERSION = 3, SAVE_MAX_BELLS = MAX_NUMBERED_BELLS };

enum { SEEN_OPENING = 1 << 0, SEEN_ENDING = 1 << 1, SEEN_TRUE_ENDING = 1 << 2 };

/* A stage has one for each exit. The main one has its bells, and is cleared by either exit. */
typedef struct {
    char stage[WORD_SIZE];
    bool cleared;
    int32_t bells;               /* a bit for each, counting from the stage's left */
    int32_t best, best_assisted; /* in ticks; 0 for none */
    Exit exit;
} StageRecord;

/* A run that got as far as a lantern. A save keeps one for each stage. */
typedef struct {
    char stage[WORD_SIZE];
    Cell lantern;
    int32_t time;
    Helps helps;
    int32_t abilities, equipment; /* as they were at the lantern */
    Start start;                  /* the equipment, amulets and hearts that the run began with */
    Openings openings;
    bool lists_openings; /* a save of format 1 does not */
    Input input; /* from the stage's start, if the run can be played again; otherwise none */
} Resume;

/* A zeroed Save is a new game. */
typedef struct Save {
    char place[WORD_SIZE]; /* where the courier stands */
    int32_t played_ticks;
    int32_t equipment;
    Inventory inventory;
    bool stowed; /* stages start with no equipment, amulet or extra heart */
    int32_t seen;
    StageRecord *records;
    int record_count, record_capacity;
    Resume *resumes;
    int resume_count, resume_capacity;
    TimedRun runs[COURSE_COUNT][RUN_SLOT_COUNT];
    struct Save *known; /* what its file held when it was last read or written; NULL if nothing */
} Save;

typedef enum {
    SAVE_NONE,
    SAVE_VALID,
    SAVE_DAMAGED,
    SAVE_NEWER,
    SAVE_UNREAD, /* the machine failed, so it may be any of those */
} SaveState;

/* Unless it is valid, the save is left as a new game. A missing file is no problem. */
SaveState save_file_load(Save *save, const char *path, Problems *problems);

/* Takes in what another running game has written to the file since this save last saw it. A file
 * that is not valid changes nothing. */
SaveState save_file_catch_up(Save *save, const char *path, Problems *problems);

/* Catches up, and then replaces the file in one step. It refuses to replace one that is damaged or
 * newer. */
bool save_file_write(Save *save, const char *path, Problems *problems);

void save_free(Save *save);

/* An empty record if the stage has none. */
StageRecord save_exit_record(const Save *save, const char *stage, Exit exit);

/* Adds the record if need be. */
StageRecord *save_edit_exit_record(Save *save, const char *stage, Exit exit);

/* The same two, for the main exit. */
StageRecord save_record(const Save *save, const char *stage);
StageRecord *save_edit_record(Save *save, const char *stage);

static inline int record_bell_count(StageRecord record)
{
    return __builtin_popcount((unsigned)record.bells);
}

int save_bell_count(const Save *save);

/* What a stage is begun with. */
Start save_start(const Save *save);

/* NULL if the stage has none. It lasts until the save is next changed or written. */
const Resume *save_resume(const Save *save, const char *stage);

/* Keeps a copy, in place of any for the same stage. */
void save_put_resume(Save *save, const Resume *resume);
void save_drop_resume(Save *save, const char *stage);
