#include <kodama/stage/document.h>

#include "parts.h"
#include "patches.h"
#include "texts.h"
#include <kodama/stage/input_rows.h>

#include <stdlib.h>
#include <string.h>

enum { NEW_COLUMNS = 40, NEW_ROWS = 14, NEW_GROUND_ROWS = 3, NEW_INSET = 2 };

typedef struct {
    Change change;
    int version; /* that it leads to */
} Edit;

struct Document {
    char *path, *assets;
    Texts texts;
    Source **sources;
    int source_count, source_capacity;
    Design design, committed;
    Edit *edits; /* those that are done, then those that were undone */
    int done, edit_count, edit_capacity;
    int last_version;
};

/* Ground, a start and a goal: it can be played and cleared as it is. */
static Buffer new_stage(void)
{
    Buffer text = {0};
    buffer_add_text(&text, "[stage]\ntheme,forest\n[tiles]\n");
    int floor = NEW_ROWS - NEW_GROUND_ROWS;
    for (int y = 0; y < NEW_ROWS; y++) {
        for (int x = 0; x < NEW_COLUMNS; x++) {
            Kind kind = x == NEW_INSET                     ? KIND_PLAYER
                        : x == NEW_COLUMNS - 1 - NEW_INSET ? KIND_GOAL
                                                           : KIND_NONE;
            buffer_add_text(&text, y == floor - 1 && kind != KIND_NONE
                                       ? kind_info(kind)->code
                                       : tile_code(y < floor ? TILE_AIR : TILE_SOLID));
            buffer_add_text(&text, x < NEW_COLUMNS - 1 ? "," : "\n");
        }
    }
    return text;
}

bool document_replace(Document *document, Bytes bytes, Problems *problems)
{
    Source *source =
        source_read(document->path, bytes, document->assets, &document->texts, problems);
    if (!source) {
        return false;
    }
    Source **sources = array_reserve(document->sources, &document->source_capacity,
                                     document->source_count + 1, sizeof(Source *));
    document->sources = sources ? sources : document->sources;
    source->design.head.source = document->source_count;
    if (!sources || !design_assign(&document->design, &source->design)) {
        problems_out_of_memory(problems, document->path);
        source_free(source);
        return false;
    }
    sources[document->source_count++] = source;
    return true;
}

Document *document_open(const char *path, Bytes bytes, const char *assets, Problems *problems)
{
    int errors = problems->error_count;
    Buffer blank = bytes.size == 0 ? new_stage() : (Buffer){0};
    bytes = bytes.size == 0 ? (Bytes){blank.text, (size_t)blank.size} : bytes;
    Document *document = calloc(1, sizeof *document);
    if (document) {
        document->path = string_copy(path);
        document->assets = assets ? string_copy(assets) : NULL;
    }
    bool opened = document && document->path && (document->assets || !assets) && !blank.failed &&
                  document_replace(document, bytes, problems) &&
                  design_assign(&document->committed, &document->design);
    free(blank.text);
    if (!opened) {
        if (problems->error_count == errors) {
            problems_out_of_memory(problems, path);
        }
        document_close(document);
        return NULL;
    }
    return document;
}

static void forget_edits_after(Document *document, int kept)
{
    while (document->edit_count > kept) {
        free(document->edits[--document->edit_count].change.items);
    }
}

void document_close(Document *document)
{
    if (!document) {
        return;
    }
    forget_edits_after(document, 0);
    for (int i = 0; i < document->source_count; i++) {
        source_free(document->sources[i]);
    }
    design_free(&document->design);
    design_free(&document->committed);
    texts_free(&document->texts);
    free(document->edits);
    free(document->sources);
    free(document->path);
    free(document->assets);
    free(document);
}

Design *document_design(Document *document)
{
    return &document->design;
}

void document_revert(Document *document)
{
    document->design.failed = !design_assign(&document->design, &document->committed);
}

bool document_commit(Document *document)
{
    Change change = {0};
    Edit *edits =
        array_reserve(document->edits, &document->edit_capacity, document->done + 1, sizeof *edits);
    document->edits = edits ? edits : document->edits;
    if (!edits || document->design.failed ||
        !change_find(&change, &document->committed, &document->design) || change.count == 0 ||
        !design_assign(&document->committed, &document->design)) {
        free(change.items);
        document_revert(document);
        return false;
    }
    forget_edits_after(document, document->done);
    edits[document->done++] = (Edit){change, ++document->last_version};
    document->edit_count = document->done;
    return true;
}

bool document_can_undo(const Document *document)
{
    return document->done > 0;
}

bool document_can_redo(const Document *document)
{
    return document->done < document->edit_count;
}

bool document_undo(Document *document)
{
    bool undone = document_can_undo(document) &&
                  change_apply(&document->edits[document->done - 1].change, &document->committed);
    document->done -= undone;
    document_revert(document);
    return undone;
}

bool document_redo(Document *document)
{
    bool redone = document_can_redo(document) &&
                  change_apply(&document->edits[document->done].change, &document->committed);
    document->done += redone;
    document_revert(document);
    return redone;
}

int document_version(const Document *document)
{
    return document->done > 0 ? document->edits[document->done - 1].version : 0;
}

void document_set_proof(Document *document, const Input *proof)
{
    CsvWriter rows = {0};
    input_rows_write(proof, &rows);
    document->design.failed |= rows.failed;
    if (!rows.failed) {
        rows.text[rows.size - 1] = '\0'; /* the last row's line end is the file's to add */
        document->design.head.proof = design_intern(&document->design, rows.text);
    }
    csv_writer_free(&rows);
}

/* Sets the flag if the machine failed, so that the answer is not known. */
static bool reads_back(Document *document, Bytes bytes, bool *unknown)
{
    Problems ignored = {0};
    Source *read = source_read(document->path, bytes, document->assets, &document->texts, &ignored);
    bool matches = read && design_says_the_same(&read->design, &document->design, unknown);
    *unknown |= !read && ignored.machine_error;
    source_free(read);
    problems_free(&ignored);
    return matches;
}

bool document_matches(Document *document, Bytes bytes)
{
    return reads_back(document, bytes, &(bool){false});
}

Written document_write(Document *document, WriteCare care)
{
    /* After a want of memory the design may be half of one step and half of another. */
    if (document->design.failed) {
        document_revert(document);
    }
    if (document->design.failed) {
        return (Written){0};
    }
    const Source *source = document->sources[document->design.head.source];
    Written written = write_design(source, &document->design, false);
    bool unknown = false;
    if (care == WRITE_CAREFULLY && written.bytes.data &&
        !reads_back(document, written.bytes, &unknown)) {
        Written full = write_design(source, &document->design, true);
        /* Where neither can say it, as beside a row that has errors, the smaller change is better.
         */
        unknown |= !full.bytes.data;
        if (!unknown && reads_back(document, full.bytes, &unknown)) {
            written_free(&written);
            return full;
        }
        written_free(&full);
    }
    if (unknown) {
        written_free(&written);
    }
    return written;
}

void written_free(Written *written)
{
    free(written->bytes.data);
    free(written->lines);
    *written = (Written){0};
}

Spot written_locate(const Written *written, const Problem *problem)
{
    bool has_line = problem->line > 0 && problem->line <= written->line_count;
    Spot spot = has_line ? written->lines[problem->line - 1] : (Spot){0};
    if (spot.type == SPOT_GRID_ROW) {
        spot.cell.x = int_max(problem->column - 1, 0);
    }
    return spot;
}
