/* Checks the options that name other characters, once every row has been read. */

#include "stage_reader.h"

#include "design/id_list.h"

#include <kodama/sim/signals.h>

/* One option of one row. */
typedef struct {
    StageReader *reader;
    const DesignPlacement *placement;
    ValueSpec spec;
    CsvMark mark;
    int column;
} LinkCell;

static void report_missing(const LinkCell *cell, const char *id)
{
    Csv *csv = cell->reader->csv;
    int64_t number = 0;
    Suggestion suggestion = {.typed = id};
    suggest_an_id(cell->reader, &suggestion);
    if (word_integer(id, &number)) {
        csv_report(csv, SEVERITY_ERROR, cell->mark, cell->column,
                   "\"%s\" takes ids, and %s is a number; give that row an id with a letter in it, "
                   "and write the id here",
                   cell->spec.key, id);
    } else {
        csv_report(csv, SEVERITY_ERROR, cell->mark, cell->column,
                   "\"%s\" names \"%s\", but no row has id=%s%s", cell->spec.key, id, id,
                   suggestion.best ? suggestion_text(&suggestion)
                                   : "; add that to the row that is meant, in [characters]");
    }
}

static void check_named(const LinkCell *cell, const IdList *list)
{
    Csv *csv = cell->reader->csv;
    const ValueSpec *spec = &cell->spec;
    Kind kind = (Kind)design_placement(&cell->reader->design, list->key)->kind;
    if (kind == KIND_NONE) {
        return; /* that row has its own error */
    }
    if (!value_can_name(spec, kind) && spec->names_senders) {
        csv_report(csv, SEVERITY_ERROR, cell->mark, cell->column,
                   "\"%s\" is a %s, which sends no signal; name a switch, a zone, a lantern, an "
                   "enemy, a key or another pickup",
                   list->id, kind_name(kind));
    } else if (!value_can_name(spec, kind)) {
        csv_report(csv, SEVERITY_ERROR, cell->mark, cell->column,
                   "\"%s\" is a %s; after %s= name a %s", list->id, kind_name(kind), spec->key,
                   spec->choices[0]);
    } else if (list->key == cell->placement->key &&
               (spec->max == 1 || (spec->names_senders && kind_appears(kind)))) {
        csv_report(csv, SEVERITY_ERROR, cell->mark, cell->column,
                   "\"%s\" is this %s itself; after %s= name another row", list->id,
                   kind_name(kind), spec->key);
    }
}

static void check_list(const LinkCell *cell, const char *text)
{
    Csv *csv = cell->reader->csv;
    int count = 0;
    for (IdList list = {.ids = &cell->reader->ids, .rest = text};
         !csv_has_given_up(csv) && id_list_next(&list); count++) {
        if (list.key) {
            check_named(cell, &list);
        } else {
            report_missing(cell, list.id);
        }
    }
    if (cell->spec.max > 0 && count > cell->spec.max) {
        csv_report(csv, SEVERITY_ERROR, cell->mark, cell->column,
                   "\"%s\" names %d ids, and takes no more than %d", cell->spec.key, count,
                   cell->spec.max);
    }
}

void read_links(StageReader *reader)
{
    const Design *design = &reader->design;
    for (int i = 0; i < design->head.placement_count && !reader->for_editing; i++) {
        const DesignPlacement *placement = &design->placements[i];
        const PlacementCells *cells = cells_of(reader, placement);
        for (int option = 0, count = option_count((Kind)placement->kind); option < count;
             option++) {
            LinkCell cell = {reader, placement, option_spec((Kind)placement->kind, option),
                             cells->mark, cells->option_columns[option]};
            if (cell.spec.type == VALUE_IDS) {
                check_list(&cell, design_text(design, placement->options[option]));
            }
        }
    }
}
