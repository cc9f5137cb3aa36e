/* What the endless caves remember: the best depths, and the run that is under way.
 * docs/programmers/stored-files.md describes the file. */
#pragma once

#include <kodama/store/save_file.h>

enum { CAVES_FORMAT_VERSION = 1 };

/* As it stands at the top of a floor. */
typedef struct {
    Depth at;
    int32_t tries;
    int32_t coins;
    int32_t ticks;
    int32_t equipment;
    Helps helps;
} CaveProgress;

/* All zero before the first run. */
typedef struct {
    Depth best, best_assisted;
    Depth daily; /* in the last cave of the day that was played, whose seed is its date */
    CaveProgress run;
} CaveRecords;

/* Unless the file is valid, the records are left empty. A missing file is no problem. */
SaveState caves_file_load(CaveRecords *records, const char *path, Problems *problems);

/* Takes in what another running game has written to the file. `known` is what the file held when
 * these records last saw it, and is brought up to date. */
SaveState caves_file_catch_up(CaveRecords *records, CaveRecords *known, const char *path,
                              Problems *problems);

/* Catches up, and then replaces the file in one step. It refuses to replace one that is damaged or
 * newer. */
bool caves_file_write(CaveRecords *records, CaveRecords *known, const char *path,
                      Problems *problems);
