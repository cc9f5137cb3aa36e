/* The files of the three saved games, in one folder: slot-N.csv, and its best runs under slot-N/.
 * Slots count from 0 here, and from 1 for the player. With a NULL folder nothing can be kept. */
#pragma once

#include <kodama/store/save_file.h>

enum { SLOT_COUNT = 3 };

SaveState slot_load(Save *save, const char *folder, int slot, Problems *problems);
void slot_catch_up(Save *save, const char *folder, int slot); /* the next write tells of faults */
bool slot_write(Save *save, const char *folder, int slot, Problems *problems);

/* The one that was written last, or -1 if there is none. */
int slot_latest(const char *folder);

/* A valid save is removed, with its best runs. Any other is kept under another name. */
bool slot_erase(const char *folder, int slot, Problems *problems);

/* On the heap; NULL with no folder. The time is in the name, so a new best run is written beside
 * the old one, and whichever save survives a crash has its own. */
char *slot_replay_path(const char *folder, int slot, const StageRecord *record, int32_t time,
                       bool assisted);
