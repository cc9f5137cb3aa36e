/* From the number or id in each parent's cell to that parent's key. */

#include "stage_reader.h"

#include <kodama/csv/dates.h>

/* A suggestion compares with every id, so a file with many errors gets only so many. */
enum { MAX_SUGGESTIONS = 10 };

static int32_t find_by_number(StageReader *reader, const PlacementCells *cells, int64_t number)
{
    int listed = reader->layout.list.count;
    if (number >= 1 && number <= listed) {
        return reader->grid_placement_count + (int32_t)number;
    }
    csv_report(reader->csv, SEVERITY_ERROR, cells->mark, cells->parent_column,
               "the parent %s is missing: the list's rows count from 1 to %d, and no parent is -1",
               cells->parent, listed);
    return PARENT_LOST;
}

/* A spreadsheet may have made a date of an id such as 1-2. That does no harm if only one fits. */
static const int *find_by_date(const WordMap *ids, const char *text)
{
    char origins[2][WORD_SIZE];
    int count = date_origins(text, origins);
    const int *first = count > 0 ? word_map_find(ids, origins[0]) : NULL;
    const int *second = count > 1 ? word_map_find(ids, origins[1]) : NULL;
    return !first ? second : !second ? first : NULL;
}

void suggest_an_id(const StageReader *reader, Suggestion *suggestion)
{
    for (const NameEntry *id = name_table_first(&reader->ids.words);
         id && reader->problems->error_count < MAX_SUGGESTIONS; id = name_table_next(id)) {
        suggestion_offer(suggestion, id->name);
    }
}

static int32_t find_by_id(StageReader *reader, const PlacementCells *cells)
{
    const WordMap *ids = &reader->ids;
    const int *found = word_map_find(ids, cells->parent);
    found = found ? found : find_by_date(ids, cells->parent);
    if (found) {
        return *found;
    }
    Suggestion suggestion = {.typed = cells->parent};
    suggest_an_id(reader, &suggestion);
    csv_report(reader->csv, SEVERITY_ERROR, cells->mark, cells->parent_column,
               "the parent \"%s\" is missing: no row has id=%s%s", cells->parent, cells->parent,
               suggestion_text(&suggestion));
    return PARENT_LOST;
}

static bool has_senders(const DesignPlacement *placement)
{
    const int32_t *signal_options = &placement->options[option_own_count((Kind)placement->kind)];
    return signal_options[SIGNAL_OPTION_ON] || signal_options[SIGNAL_OPTION_OFF];
}

static void find_parent(StageReader *reader, DesignPlacement *placement)
{
    const PlacementCells *cells = cells_of(reader, placement);
    Kind kind = (Kind)placement->kind;
    int64_t number = 0;
    if (!cells->parent[0]) {
        if (kind != KIND_NONE && kind_info(kind)->roles & ROLE_NEEDS_PARENT &&
            !has_senders(placement)) {
            csv_report(reader->csv, SEVERITY_WARNING, cells->mark, cells->column,
                       "this %s has no parent, so nothing will ever work it; link a sender "
                       "to it in the editor, or list it in [characters] with the id of another "
                       "row as its parent or after on=",
                       kind_name(kind));
        }
    } else if (kind == KIND_PLAYER) {
        csv_report(reader->csv, SEVERITY_ERROR, cells->mark, cells->parent_column,
                   "the player cannot have a parent; write -1, or leave the cell empty");
        placement->parent = PARENT_LOST;
    } else if (word_integer(cells->parent, &number)) {
        placement->parent = find_by_number(reader, cells, number);
    } else {
        placement->parent = find_by_id(reader, cells);
    }
}

/* Those with lower keys are in no circle by now, since each circle is cut where it is reported. */
static void cut_circle(StageReader *reader, DesignPlacement *placement)
{
    const Design *design = &reader->design;
    int32_t ancestor = placement->parent;
    for (int steps = 0; ancestor > placement->key && steps < design->head.placement_count;
         steps++) {
        ancestor = design->placements[ancestor - 1].parent; /* no key has been dropped yet */
    }
    if (ancestor == placement->key) {
        const PlacementCells *cells = cells_of(reader, placement);
        csv_report(reader->csv, SEVERITY_ERROR, cells->mark, cells->parent_column,
                   "the parent is circular: %s",
                   placement->parent == placement->key ? "it is this row itself"
                                                       : "its own parents lead back to this row");
        placement->parent = PARENT_LOST;
    }
}

void read_parents(StageReader *reader)
{
    Design *design = &reader->design;
    for (int i = 0; i < design->head.placement_count && !csv_has_given_up(reader->csv); i++) {
        find_parent(reader, &design->placements[i]);
    }
    for (int i = 0; i < design->head.placement_count; i++) {
        cut_circle(reader, &design->placements[i]);
    }
}
