/* A stage file that is being edited: the file's own bytes, a Design, and every earlier state of it.
 *
 *     design_paint(document_design(document), PLANE_TILES, cell, TILE_SOLID);
 *     document_commit(document);                 one step to undo
 *     Written written = document_write(document, WRITE_CAREFULLY);
 *
 * Writing compares the design with what the file said, and changes only the cells that differ, in
 * the file's own encoding, separator and codes. So with no edit it changes no byte. */
#pragma once

#include <kodama/stage/design_edit.h>
#include <kodama/stage/stage_file.h>

typedef struct Document Document;

/* A file with errors opens too, so that they can be mended; what could not be read is kept as it
 * is. NULL, with the file's problems, only if no stage can be made out. With no bytes it is a new
 * stage. `assets` is as for stage_file_load. */
Document *document_open(const char *path, Bytes bytes, const char *assets, Problems *problems);
void document_close(Document *document); /* NULL is fine */

/* An edit that puts another version of the file in place of this one. */
bool document_replace(Document *document, Bytes bytes, Problems *problems);

Design *document_design(Document *document);

/* Makes the changes since the last commit one step. False if there were none. */
bool document_commit(Document *document);

/* Drops the changes since the last commit. */
void document_revert(Document *document);

/* Each is false if there is no such step. Changes that are not committed are dropped. */
bool document_undo(Document *document);
bool document_redo(Document *document);
bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);

/* The same number whenever undo or redo comes back to the same step; 0 as it was opened. */
int document_version(const Document *document);

/* A cell of a design, to show a problem at. */
typedef struct {
    enum { LOCATION_NONE, LOCATION_CELL, LOCATION_PLACEMENT } type;
    int plane;
    Cell cell;
} Location;

typedef struct {
    Bytes bytes;
    Location *lines; /* what each line stands for; of a grid's row, only the y is known */
    int line_count;
} Written;

typedef enum {
    WRITE_QUICKLY,
    /* Reads the result back. A few edits change what the file's other rows mean, as when the last
     * -1 goes from a grid of tile ids; then its grids are written out in full. */
    WRITE_CAREFULLY,
} WriteCare;

Written document_write(Document *document, WriteCare care);
void written_free(Written *written);

/* The cell that a problem with those bytes is about. */
Location written_locate(const Written *written, const Problem *problem);

/* Whether the bytes read as the design's stage. */
bool document_matches(Document *document, Bytes bytes);
