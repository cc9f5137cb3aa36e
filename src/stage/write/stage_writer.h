/* The one writer of stage files. It compares a design with the source that it was read from, and
 * changes only the rows and cells that differ. A new file is a design written over an empty source.
 */
#pragma once

#include "design/design_private.h"
#include "file_layout.h"

#include <kodama/stage/document.h>

/* The order of what goes above one row of the source. */
enum { RANK_HEADING, RANK_OLD_SECTION, RANK_NEW_SECTION };

typedef struct {
    const Design *design;
    const Design *old; /* the source's */
    const FileLayout *layout;
    const CsvOriginal *original;
    bool in_full; /* the grids take no spelling from the source */
    CsvEdit *edit;
    bool adds_section;
    Location *locations; /* by tag; the first is for none */
    int location_count, location_capacity;
} StageWriter;

Written write_stage(const Source *source, const Design *design, bool in_full);

/* A tag for the row that stands for this. */
int stage_writer_tag(StageWriter *writer, Location location);

/* Where a section's next row goes. It starts the section if the source has none. */
CsvGap stage_writer_open(StageWriter *writer, const SectionRows *section, const char *heading);

/* Where a new section goes. */
CsvGap stage_writer_end(StageWriter *writer);

void stage_writer_add_words(StageWriter *writer, CsvGap gap, const char *const *words, int count);
void stage_writer_drop_rows(StageWriter *writer, const SectionRows *section);

/* How the source spells something in its tiles. */
const char *stage_writer_code(const StageWriter *writer, Meaning meaning);

/* One grid. For the tiles, the cells are Meanings. */
typedef struct {
    int plane;
    const int32_t *cells;
    int old_plane; /* -1 for a new layer */
    const int32_t *old_cells;
    CsvGap gap; /* for new rows at its end */
} GridChange;

/* Each has a file of its name. `in_grid` says for each placement whether the grid holds it. */
void write_settings(StageWriter *writer);
void write_grid(StageWriter *writer, GridChange change);
void write_list(StageWriter *writer, const bool *in_grid);
void write_layers(StageWriter *writer);
