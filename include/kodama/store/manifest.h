/* pack.csv, as it is written: no file that it names has been looked for. docs/makers/pack-file.md
 * describes it. Every text is on the heap, and is NULL if it is not given. A zeroed Manifest is
 * that of a pack with no such file. */
#pragma once

#include <kodama/csv/csv_writer.h>

enum {
    MANIFEST_FORMAT_VERSION = 1,
    PACK_MAX_STAGES = 500,
    PACK_MAX_PAGES = 2000,
    PACK_MAX_TEXT_BYTES = 1000,
    NOT_RATED = -1,
};

/* The rows of [pack] that hold a text. */
typedef enum {
    PACK_TITLE,
    PACK_AUTHOR,
    PACK_ABOUT,
    PACK_VERSION,
    PACK_ID,
    PACK_COVER,
    PACK_MAP,
    PACK_MUSIC,
    PACK_FIELD_COUNT
} PackField;

typedef struct {
    char *file;
    char *place;    /* what saves call it, if that is not its file */
    int bells;      /* how many open it */
    int difficulty; /* in tenths, or NOT_RATED */
    int line;
} ManifestStage;

typedef enum {
    TOLD_AT_START,
    TOLD_BEFORE, /* a stage that has yet to be cleared */
    TOLD_AFTER,  /* a stage's first clear */
    TOLD_AT_END,
    TOLD_ON_VISIT,       /* to a site of the map */
    TOLD_WITH_ALL_BELLS, /* after the end */
    STORY_TIME_COUNT
} StoryTime;

static inline bool story_time_has_place(StoryTime when)
{
    return when == TOLD_BEFORE || when == TOLD_AFTER || when == TOLD_ON_VISIT;
}

/* One page of words over a picture; or, with `file`, all the pages of that storyboard. */
typedef struct {
    StoryTime when;
    char *place, *text, *picture, *file, *music;
    int line;
} ManifestPage;

typedef struct {
    char *fields[PACK_FIELD_COUNT];
    int field_lines[PACK_FIELD_COUNT];
    bool in_order;         /* with no map, each stage opens the next */
    bool has_stage_header; /* then a table with no row means no stage, and not every file */
    ManifestStage *stages;
    ManifestPage *pages;
    int stage_count, stage_capacity, page_count, page_capacity;
} Manifest;

extern const char *const PACK_FIELD_NAMES[PACK_FIELD_COUNT];
extern const char *const STORY_TIME_NAMES[STORY_TIME_COUNT];

/* Reports all of the file's problems, and is true if none is an error. Free it either way. */
bool manifest_load(Manifest *manifest, const char *path, Problems *problems);
void manifest_free(Manifest *manifest);

void manifest_write(const Manifest *manifest, CsvWriter *writer);

/* Writes a manifest that was loaded from this file, and has been changed since, and alters only the
 * rows that differ. A stage or a page is known by its `line`, which is 0 for a new one. `stamp` is
 * the file's from before it was loaded: one that has been saved since is left alone. */
bool manifest_save(const Manifest *manifest, const char *path, FileStamp stamp, Problems *problems);

/* Below, at or above 0, as strcmp, with 1.10 after 1.9. NULL is before any version. */
int manifest_compare_versions(const char *version, const char *other);

/* Either may be NULL. */
static inline bool manifest_same_text(const char *text, const char *other)
{
    return strcmp(text ? text : "", other ? other : "") == 0;
}
