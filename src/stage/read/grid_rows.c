#include "grid_rows.h"

#include <kodama/csv/sections.h>

static bool has_gap(const Csv *csv)
{
    for (int column = 0; column < csv_count(csv); column++) {
        if (!csv_cell(csv, column)[0]) {
            return true;
        }
    }
    return false;
}

static bool within_limits(const Grid *grid, Csv *csv)
{
    if (grid->rows > STAGE_MAX_SIDE) {
        csv_error(csv, 0, "the grid is past the limit of 4,096 rows");
    } else if (grid->rows * grid->columns > STAGE_MAX_CELLS) {
        csv_error(csv, 0, "at %d columns by %d rows, the grid is past the limit of 1,048,576 cells",
                  grid->columns, grid->rows);
    } else {
        return true;
    }
    csv_give_up(csv);
    return false;
}

bool grid_measure(Grid *grid, Csv *csv)
{
    *grid = (Grid){0};
    int filled_rows = 0;
    int empty_rows = 0;
    while (section_next_any(csv)) {
        if (csv_is_comment(csv)) {
            /* Empty rows outside a Markdown fence are not the file's own. */
            empty_rows = csv_is_fence(csv) && filled_rows == 0 ? 0 : empty_rows;
        } else if (csv_count(csv) == 0) {
            empty_rows++;
        } else {
            grid->first = filled_rows++ == 0 ? csv_mark(csv) : grid->first;
            grid->empty_is_air = grid->empty_is_air || has_gap(csv);
            grid->columns = int_max(grid->columns, csv_count(csv));
            grid->rows = filled_rows + (grid->empty_is_air ? empty_rows : 0);
            if (!within_limits(grid, csv)) {
                return false;
            }
        }
    }
    return !csv_has_given_up(csv);
}

bool grid_next(Grid *grid, Csv *csv, GridLayout *layout)
{
    SectionRows *rows = &layout->rows;
    layout->empty_is_air = grid->empty_is_air;
    while ((!grid->started || rows->count < grid->rows) && section_next_any(csv)) {
        if (csv_is_comment(csv)) {
            rows->count = csv_is_fence(csv) && !grid->started ? 0 : rows->count;
        } else if (csv_count(csv) > 0) {
            if (grid->skipped.line > 0) {
                csv_report(csv, SEVERITY_WARNING, grid->skipped, CSV_NO_COLUMN,
                           "this empty row was skipped; for a row of air, put a . in it");
            }
            grid->skipped = (CsvMark){0};
            grid->started = true;
            grid->y = rows->count;
            section_rows_add(rows, csv_mark(csv));
            return true;
        } else if (grid->empty_is_air) {
            section_rows_add(rows, csv_mark(csv));
        } else if (grid->started && grid->skipped.line == 0) {
            grid->skipped = csv_mark(csv);
        }
    }
    return false;
}
