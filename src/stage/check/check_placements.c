#include "check.h"

typedef struct {
    const char *name;
    int column;
    int32_t value, size;
} Coordinate;

static bool check_inside(const StageCheck *checker, const DesignPlacement *placement, Coordinate at)
{
    if (at.value >= 0 && at.value < at.size) {
        return true;
    }
    csv_report(checker->reader->csv, SEVERITY_ERROR, cells_of(checker->reader, placement)->mark,
               at.column, "the %s's %s of %d is outside the stage, where it runs from 0 to %d",
               kind_name((Kind)placement->kind), at.name, at.value, at.size - 1);
    return false;
}

static bool check_all_inside(const StageCheck *checker, const DesignPlacement *placement)
{
    const PlacementCells *cells = cells_of(checker->reader, placement);
    int32_t columns = checker->stage->columns;
    int32_t rows = checker->stage->rows;
    bool inside = check_inside(checker, placement,
                               (Coordinate){"x", cells->x_column, placement->cell.x, columns});
    inside &= check_inside(checker, placement,
                           (Coordinate){"y", cells->y_column, placement->cell.y, rows});
    for (int i = 0; i < option_count((Kind)placement->kind); i++) {
        ValueSpec spec = option_spec((Kind)placement->kind, i);
        bool is_place = spec.type == VALUE_COLUMN || spec.type == VALUE_ROW;
        if (is_place && placement->options[i] != OPTION_UNSET) {
            inside &=
                check_inside(checker, placement,
                             (Coordinate){spec.key, cells->option_columns[i], placement->options[i],
                                          spec.type == VALUE_COLUMN ? columns : rows});
        }
    }
    return inside;
}

static void check_placement(const StageCheck *checker, const DesignPlacement *own)
{
    const Stage *stage = checker->stage;
    const PlacementCells *cells = cells_of(checker->reader, own);
    if (cells->is_refused || !check_all_inside(checker, own) ||
        stage_fits(stage, &stage->placements[checker->slots[own->key]])) {
        return;
    }
    const char *advice = "it is larger than one cell, so clear the cells above or beside it";
    if (tile_is_block(stage_tile(stage, own->cell))) {
        advice = "its y is that of the cell above the floor, and the first row is y = 0";
    }
    csv_report(checker->reader->csv, SEVERITY_ERROR, cells->mark, cells->column,
               "the %s at x = %d, y = %d is inside a wall or the floor; %s",
               kind_name((Kind)own->kind), own->cell.x, own->cell.y, advice);
}

static void warn_of_missing_player(Csv *csv, Cell start)
{
    if (csv_has_errors(csv)) {
        return; /* the player may be in a cell that could not be read */
    }
    if (start.y < 0) {
        csv_report(csv, SEVERITY_WARNING, (CsvMark){0}, CSV_NO_COLUMN,
                   "there is no player and nowhere to stand, so the hero starts on top of the "
                   "grid; put a P where it should start");
    } else {
        csv_report(csv, SEVERITY_WARNING, (CsvMark){0}, CSV_NO_COLUMN,
                   "there is no player, so the hero starts at x = %d, y = %d; put a P where it "
                   "should start",
                   start.x, start.y);
    }
}

void check_placements(const StageCheck *checker)
{
    const StageReader *reader = checker->reader;
    /* The player comes first, so that a flood of errors cannot hide one about it. */
    const DesignPlacement *player = design_placement(&reader->design, reader->player);
    if (player) {
        check_placement(checker, player);
    } else {
        warn_of_missing_player(reader->csv, checker->stage->placements[HERO_SLOT].cell);
    }
    for (int i = 0; i < reader->design.head.placement_count; i++) {
        if (&reader->design.placements[i] != player) {
            check_placement(checker, &reader->design.placements[i]);
        }
    }
}
