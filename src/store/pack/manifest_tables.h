/* The words of pack.csv, for its reader and its writer. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/store/manifest.h>

enum { SECTION_PACK, SECTION_STAGES, SECTION_STORY, SECTION_COUNT };
static const char *const SECTIONS[SECTION_COUNT] = {"[pack]", "[stages]", "[story]"};

static const char FORMAT_KEY[] = "format";
static const char OPEN_KEY[] = "open";
static const char *const OPENINGS[] = {"all", "in_order"};

enum { STAGE_FILE, STAGE_PLACE, STAGE_BELLS, STAGE_DIFFICULTY, STAGE_COLUMNS };
static const char *const STAGE_HEADER[STAGE_COLUMNS] = {"stage", "place", "bells", "difficulty"};

enum { PAGE_WHEN, PAGE_PLACE, PAGE_TEXT, PAGE_PICTURE, PAGE_FILE, PAGE_MUSIC, PAGE_COLUMNS };
static const char *const PAGE_HEADER[PAGE_COLUMNS] = {"when",    "place", "text",
                                                      "picture", "file",  "music"};

enum { TENTHS = 10 };

/* Into a zeroed Manifest. It also settles the reader's separator. */
void manifest_read(Manifest *manifest, Csv *csv);
