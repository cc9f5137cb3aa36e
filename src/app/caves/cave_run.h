/* The endless caves: a run down floor after floor, and the records that it leaves. They live in
 * memory, so play goes on when the disk refuses them. */
#pragma once

#include "cave_job.h"
#include "play/playthrough.h"

enum { FIRST_TRIES = 3, MOST_TRIES = 9, COINS_A_TRY = 100 };

struct Expedition {
    const AppSetup *setup;
    int32_t today; /* the seed of the cave of the day */
    CaveRecords records;
    CaveRecords known;  /* what their file held when it was last read or written */
    bool unsaved;       /* the file could not be read, or the last write failed */
    int32_t best_floor; /* before this run, for a run with no assist and for one with */
    int32_t best_assisted_floor;
    CaveRun top; /* the run as it entered the floor in play */
    CaveRun now; /* what has come of that so far: no tries left, or the top of the next floor */
    Cave cave;   /* the floor in play */
    bool kept;   /* it is in My stages */
    Dig *dig;    /* the floor to come */
};

/* False if the records could not be read just now: going on would write new ones over them. */
bool expedition_open(Expedition *expedition, const AppSetup *setup, Problems *problems);
void expedition_close(Expedition *expedition);

/* Takes in the records and the run of another running game. */
void expedition_catch_up(Expedition *expedition);

/* Writes the records if the file lacks any of them. */
bool expedition_save(Expedition *expedition, Problems *problems);

/* Today's date in UTC, as YYYYMMDD. */
int32_t expedition_daily_seed(void);

/* Each starts digging the floor that the run is to enter. */
void expedition_begin(Expedition *expedition, int32_t seed);
void expedition_resume(Expedition *expedition);

static inline bool expedition_can_resume(const Expedition *expedition)
{
    return expedition->records.run.at.floor > 0 && expedition->records.run.tries > 0;
}

/* Makes sure that the floor to enter is being dug. True once it waits for expedition_enter. */
bool expedition_is_ready(Expedition *expedition);

/* Opens that floor as the playthrough, and starts digging the one below. */
bool expedition_enter(Expedition *expedition, Playthrough *playthrough, Problems *problems);

/* After each change to the playthrough. It saves whatever must outlast a crash. */
void expedition_follow(Expedition *expedition, Playthrough *playthrough);

/* The depth to beat, from before this run: the assisted one if the run is. */
int32_t expedition_best_before(const Expedition *expedition);

/* The menu item for the next, or NULL if there is nothing to do. */
const char *expedition_keep_label(const Expedition *expedition);

/* Copies the floor in play to the player's own stages, over no other file. */
void expedition_keep_floor(Expedition *expedition, Playthrough *playthrough);
