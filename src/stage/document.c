#include <kodama/stage/document.h>

#include "design/change.h"
#include "read/stage_reader.h"
#include "write/stage_writer.h"

#include <stdlib.h>

enum { NEW_COLUMNS = 40, NEW_ROWS = 14, NEW_GROUND_ROWS = 3, NEW_INSET = 2 };

typedef struct {
    Change change;
    int version; /* that it leads to */
} UndoStep;

struct Document {
    char *path, *assets;
    Texts *texts;
    Source *sources; /* every version of the file that a step leads to */
    int source_count, source_capacity;
    Design design, committed;
    UndoStep *steps; /* those that are done, then those that were undone */
    int done, step_count, step_capacity;
    int last_version;
};

/* Ground, a start and a goal: it can be played and cleared as it is. */
static Bytes new_stage(void)
{
    const int32_t floor = NEW_ROWS - NEW_GROUND_ROWS;
    Design design = design_make(NEW_COLUMNS, NEW_ROWS);
    design_set_setting(&design, STAGE_SETTING_THEME, design_theme(&design), NULL);
    design_paint_area(&design, PLANE_TILES, (Area){0, floor, NEW_COLUMNS, NEW_GROUND_ROWS},
                      TILE_SOLID);
    design_add_placement(&design, KIND_PLAYER, (Cell){NEW_INSET, floor - 1});
    design_add_placement(&design, KIND_GOAL, (Cell){NEW_COLUMNS - 1 - NEW_INSET, floor - 1});
    Bytes bytes = design_write(&design);
    design_free(&design);
    return bytes;
}

/* Reads the file through, however many errors it has. False if no stage can be made out. */
static bool read_source(const Document *document, Bytes bytes, Source *source)
{
    Problems unseen = {0};
    StageReader reader = {.csv = csv_open_memory(document->path, bytes.data, bytes.size, &unseen),
                          .path = document->path,
                          .assets = document->assets,
                          .problems = &unseen,
                          .for_editing = true};
    if (reader.csv) {
        stage_reader_start(&reader, document->texts);
        read_what_is_played(&reader);
        read_layers_and_proof(&reader);
    }
    bool is_a_stage = design_area(&reader.design).columns > 0 && !csv_has_given_up(reader.csv) &&
                      !reader.list_lacks_column;
    if (is_a_stage) {
        /* The last row of tiles is mostly ground, so it shows how the file writes its cells. */
        const SectionRows *tiles = &reader.layout.grids[PLANE_TILES].rows;
        int model_row = tiles->count > 0 ? tiles->rows[tiles->count - 1] : CSV_NO_ROW;
        *source =
            (Source){reader.design, reader.layout, csv_original_make(reader.csv, bytes, model_row)};
        reader.design = (Design){0};
        reader.layout = (FileLayout){0};
    } else {
        csv_close(reader.csv);
    }
    stage_reader_free(&reader);
    problems_free(&unseen);
    return is_a_stage;
}

bool document_replace(Document *document, Bytes bytes, Problems *problems)
{
    Source source;
    if (!read_source(document, bytes, &source)) {
        /* Loading it says why, in the usual words. */
        StageFile file;
        stage_file_parse(&file, document->path, bytes.data, bytes.size, document->assets, problems);
        stage_file_free(&file);
        return false;
    }
    source.design.head.source = document->source_count;
    design_assign(&document->design, &source.design);
    document->sources = array_reserve(document->sources, &document->source_capacity,
                                      document->source_count + 1, sizeof source);
    document->sources[document->source_count++] = source;
    return true;
}

Document *document_open(const char *path, Bytes bytes, const char *assets, Problems *problems)
{
    Document *document = memory_alloc(sizeof *document);
    document->path = string_copy(path);
    document->assets = assets ? string_copy(assets) : NULL;
    document->texts = texts_create();
    Bytes blank = bytes.size == 0 ? new_stage() : (Bytes){0};
    bool opened = document_replace(document, blank.data ? blank : bytes, problems);
    free(blank.data);
    if (!opened) {
        document_close(document);
        return NULL;
    }
    design_assign(&document->committed, &document->design);
    return document;
}

static void forget_steps_after(Document *document, int kept)
{
    while (document->step_count > kept) {
        free(document->steps[--document->step_count].change.items);
    }
}

void document_close(Document *document)
{
    if (!document) {
        return;
    }
    forget_steps_after(document, 0);
    for (int i = 0; i < document->source_count; i++) {
        source_free(&document->sources[i]);
    }
    design_free(&document->design);
    design_free(&document->committed);
    texts_release(document->texts);
    free(document->steps);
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
    design_assign(&document->design, &document->committed);
}

bool document_commit(Document *document)
{
    Change change = change_find(&document->committed, &document->design);
    if (change.count == 0) {
        return false;
    }
    design_assign(&document->committed, &document->design);
    forget_steps_after(document, document->done);
    document->steps = array_reserve(document->steps, &document->step_capacity, document->done + 1,
                                    sizeof *document->steps);
    document->steps[document->done++] = (UndoStep){change, ++document->last_version};
    document->step_count = document->done;
    return true;
}

bool document_can_undo(const Document *document)
{
    return document->done > 0;
}

bool document_can_redo(const Document *document)
{
    return document->done < document->step_count;
}

bool document_undo(Document *document)
{
    bool can = document_can_undo(document);
    if (can) {
        change_apply(&document->steps[--document->done].change, &document->committed);
    }
    document_revert(document);
    return can;
}

bool document_redo(Document *document)
{
    bool can = document_can_redo(document);
    if (can) {
        change_apply(&document->steps[document->done++].change, &document->committed);
    }
    document_revert(document);
    return can;
}

int document_version(const Document *document)
{
    return document->done > 0 ? document->steps[document->done - 1].version : 0;
}

bool document_matches(Document *document, Bytes bytes)
{
    Source read;
    if (!read_source(document, bytes, &read)) {
        return false;
    }
    bool matches = design_equals(&read.design, &document->design);
    source_free(&read);
    return matches;
}

Written document_write(Document *document, WriteCare care)
{
    const Source *source = &document->sources[document->design.head.source];
    Written written = write_stage(source, &document->design, false);
    if (care == WRITE_QUICKLY || document_matches(document, written.bytes)) {
        return written;
    }
    /* Where neither can say it, as beside a row that has errors, the smaller change is better. */
    Written full = write_stage(source, &document->design, true);
    bool is_better = document_matches(document, full.bytes);
    written_free(is_better ? &written : &full);
    return is_better ? full : written;
}

void written_free(Written *written)
{
    free(written->bytes.data);
    free(written->lines);
    *written = (Written){0};
}

Location written_locate(const Written *written, const Problem *problem)
{
    bool has_line = problem->line > 0 && problem->line <= written->line_count;
    Location location = has_line ? written->lines[problem->line - 1] : (Location){0};
    if (location.type == LOCATION_CELL) {
        location.cell.x = int_max(problem->column - 1, 0);
    }
    return location;
}
