/* What the reader and the writer of a save file share. */
#pragma once

#include "name_set.h"

#include <kodama/store/save_file.h>

enum {
    SECTION_SAVE,
    SECTION_INVENTORY,
    SECTION_STAGES,
    SECTION_RESUME,
    SECTION_INPUT,
    SECTION_RUN,
    SECTION_END,
    SECTION_COUNT
};
enum {
    SAVE_FORMAT,
    SAVE_PLACE,
    SAVE_PLAYED,
    SAVE_EQUIPMENT,
    SAVE_STOWED,
    SAVE_SEEN,
    SAVE_KEY_COUNT
};
enum {
    RECORD_STAGE,
    RECORD_CLEARED,
    RECORD_BELLS,
    RECORD_BEST,
    RECORD_ASSISTED,
    RECORD_EXIT,
    RECORD_KEY_COUNT
};
enum {
    RESUME_STAGE,
    RESUME_LANTERN,
    RESUME_TIME,
    RESUME_HELPS,
    RESUME_ABILITIES,
    RESUME_EQUIPMENT,
    RESUME_START_EQUIPMENT,
    RESUME_START_AMULETS,
    RESUME_START_HEARTS,
    RESUME_OPENED,
    RESUME_KEY_COUNT
};
enum { RUN_COURSE, RUN_SLOT, RUN_TIME, RUN_RETRIES, RUN_HELPS, RUN_SPLIT, RUN_KEY_COUNT };

extern const char *const SAVE_SECTIONS[SECTION_COUNT];
extern const char *const SAVE_KEYS[SAVE_KEY_COUNT];
extern const char *const RECORD_KEYS[RECORD_KEY_COUNT];
extern const char *const RESUME_KEYS[RESUME_KEY_COUNT];
extern const char *const RUN_KEYS[RUN_KEY_COUNT];
extern const char *const COURSE_NAMES[COURSE_COUNT];
extern const char *const RUN_SLOT_NAMES[RUN_SLOT_COUNT];
extern const char *const NO_OR_YES[2];
extern const NameSet BELL_NAMES, STORY_NAMES;

void inventory_rows_read(Inventory *inventory, Csv *csv);
void inventory_rows_write(const Inventory *inventory, CsvWriter *writer);

/* Keeps a copy of what the file holds now, as the base of the next merge. */
void save_note_file(Save *save, const Save *file);
