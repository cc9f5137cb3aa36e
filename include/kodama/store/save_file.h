/* One saved game. docs/programmers/stored-files.md describes the file.
 *
 * Stages are known by their places' names, so a save outlives changes to the campaign. */
#pragma once

#include <kodama/csv/words.h>
#include <kodama/sim/bells.h>
#include <kodama/store/replay_file.h>

enum { SAVE_FORMAT_VERSION = 1, SAVE_MAX_BELLS = MAX_NUMBERED_BELLS };

enum { SEEN_OPENING = 1 << 0, SEEN_ENDING = 1 << 1 };

typedef struct {
    char stage[WORD_SIZE];
    bool cleared;
    int32_t bells;               /* a bit for each, counting from the stage's left */
    int32_t best, best_assisted; /* in ticks; 0 for none */
} StageRecord;

/* A run that got as far as a lantern. */
typedef struct {
    char stage[WORD_SIZE]; /* "" if there is none */
    Cell lantern;
    int32_t time;
    Helps helps;
    int32_t abilities, equipment; /* as they were at the lantern */
    int32_t start_equipment;
    Input input; /* from the stage's start, if the run can be played again; otherwise none */
} Resume;

/* A zeroed Save is a new game. */
typedef struct {
    char place[WORD_SIZE]; /* where the courier stands */
    int32_t played_ticks;
    int32_t equipment;
    bool stowed; /* stages start without the equipment */
    int32_t seen;
    Resume resume;
    StageRecord *records;
    int record_count, record_capacity;
} Save;

typedef enum {
    SAVE_NONE,
    SAVE_SOUND,
    SAVE_DAMAGED,
    SAVE_NEWER,
    SAVE_UNREAD, /* the machine failed, so it may be any of those */
} SaveState;

/* Unless it is sound, the save is left as a new game. A missing file is no problem. */
SaveState save_file_load(Save *save, const char *path, Problems *problems);

/* Replaces the file in one step. It refuses to replace one that is damaged or newer. */
bool save_file_write(const Save *save, const char *path, Problems *problems);

/* Takes in what `theirs` has gained since both were `known`. The lantern is theirs only if this
 * save has lit none meanwhile. False if memory runs out. */
bool save_merge(Save *save, const Save *known, const Save *theirs);

void save_free(Save *save);

/* An empty record if the stage has none. */
StageRecord save_record(const Save *save, const char *stage);

/* Adds the record if need be. NULL if memory runs out. */
StageRecord *save_edit_record(Save *save, const char *stage);

void save_drop_resume(Save *save);
