/* From the characters that the file gives to the slots of the stage. */

#include "loader.h"

/* The stage of a file that only lists characters. */
enum { FLAT_COLUMNS = 134, FLAT_ROWS = 10 };

static bool may_be_placed(Loader *loader, Kind kind, int column)
{
    if (kind == KIND_PLAYER && loader->player >= 0) {
        const Member *first = &loader->members[loader->player];
        csv_error(loader->csv, column, "a second player; the first is at %s",
                  csv_cell_name(first->mark, first->column).text);
        return false;
    }
    if (kind != KIND_NONE && kind_info(kind)->roles & ROLE_SPAWNED_ONLY) {
        csv_error(loader->csv, column, "a %s is only made during play, and cannot be placed",
                  kind_name(kind));
        return false;
    }
    return kind != KIND_NONE;
}

Member *cast_add(Loader *loader, Kind kind, int column)
{
    bool sound = may_be_placed(loader, kind, column);
    if (sound && kind == KIND_PLAYER) {
        loader->player = loader->member_count;
    }
    if (loader->member_count - (loader->player >= 0) >= STAGE_MAX_PLACED) {
        csv_error(loader->csv, column,
                  "this character is past the limit of 4,000 that a stage may place besides the "
                  "hero");
        csv_give_up(loader->csv);
        return NULL;
    }
    Member *members = array_reserve(loader->members, &loader->member_capacity,
                                    loader->member_count + 1, sizeof *members);
    if (!members) {
        loader->player = -1;
        csv_out_of_memory(loader->csv);
        return NULL;
    }
    loader->members = members;
    members[loader->member_count] = (Member){
        .placement = kind == KIND_NONE ? (Placement){0} : placement_make(kind, (Cell){0}),
        .at_fault = !sound,
        .mark = csv_mark(loader->csv),
        .column = column,
        .parent_column = CSV_NO_COLUMN,
        .parent_member = NO_PARENT,
        .slot = -1,
    };
    return &members[loader->member_count++];
}

static int flat_columns(const Loader *loader)
{
    int last = FLAT_COLUMNS - 1;
    for (int i = 0; i < loader->member_count; i++) {
        const Placement *placement = &loader->members[i].placement;
        last = int_max(last, placement->cell.x);
        for (int option = 0; placement->kind != KIND_NONE && option < MAX_OPTIONS; option++) {
            if (kind_info(placement->kind)->options[option].type == OPTION_COLUMN) {
                last = int_max(last, placement->options[option]);
            }
        }
    }
    return int_min(last, STAGE_MAX_SIDE - 1) + 1;
}

static void make_flat_stage(Loader *loader)
{
    Stage *stage = &loader->file->stage;
    if (!stage_init(stage, flat_columns(loader), FLAT_ROWS)) {
        csv_out_of_memory(loader->csv);
        return;
    }
    for (int x = 0; x < stage->columns; x++) {
        stage_set_tile(stage, (Cell){x, FLAT_ROWS - 1}, TILE_SOLID);
    }
}

static bool check_inside(Loader *loader, const Member *member, int column, const char *name,
                         int32_t value, int32_t size)
{
    if (value >= 0 && value < size) {
        return true;
    }
    csv_report(loader->csv, SEVERITY_ERROR, member->mark, column,
               "the %s's %s of %d is outside the stage, where it runs from 0 to %d",
               kind_name(member->placement.kind), name, value, size - 1);
    return false;
}

static bool check_all_inside(Loader *loader, const Member *member)
{
    const Stage *stage = &loader->file->stage;
    const Placement *placement = &member->placement;
    bool inside =
        check_inside(loader, member, member->x_column, "x", placement->cell.x, stage->columns);
    inside &= check_inside(loader, member, member->y_column, "y", placement->cell.y, stage->rows);
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *spec = &kind_info(placement->kind)->options[i];
        bool is_place = spec->type == OPTION_COLUMN || spec->type == OPTION_ROW;
        if (is_place && placement->options[i] != OPTION_UNSET) {
            inside &= check_inside(loader, member, member->option_columns[i], spec->name,
                                   placement->options[i],
                                   spec->type == OPTION_COLUMN ? stage->columns : stage->rows);
        }
    }
    return inside;
}

static void check_fits(Loader *loader, const Member *member)
{
    const Stage *stage = &loader->file->stage;
    const Placement *placement = &member->placement;
    if (stage_fits(stage, placement)) {
        return;
    }
    const char *advice = "it is larger than one cell, so clear the cells above or beside it";
    if (tile_is_block(stage_tile(stage, placement->cell))) {
        advice = "its y is that of the cell above the floor, and the first row is y = 0";
    }
    csv_report(loader->csv, SEVERITY_ERROR, member->mark, member->column,
               "the %s at x = %d, y = %d is inside a wall or the floor; %s",
               kind_name(placement->kind), placement->cell.x, placement->cell.y, advice);
}

static void place(Loader *loader, Member *member)
{
    Stage *stage = &loader->file->stage;
    if (member->at_fault || !check_all_inside(loader, member)) {
        return;
    }
    check_fits(loader, member);
    Placement *placed = stage_place(stage, member->placement.kind, member->placement.cell);
    if (!placed) {
        csv_out_of_memory(loader->csv);
        return;
    }
    *placed = member->placement;
    member->placement.text = NULL;
    member->slot = stage->placement_count - 1;
}

static void place_default_player(Loader *loader)
{
    Stage *stage = &loader->file->stage;
    Cell start = stage_default_start(stage);
    if (!stage_place(stage, KIND_PLAYER, start)) {
        csv_out_of_memory(loader->csv);
    }
    if (csv_has_errors(loader->csv)) {
        return; /* the player may be in a cell that could not be read */
    }
    if (start.y < 0) {
        csv_report(loader->csv, SEVERITY_WARNING, (CsvMark){0}, CSV_NO_COLUMN,
                   "there is no player and nowhere to stand, so the hero starts on top of the "
                   "grid; put a P where it should start");
    } else {
        csv_report(loader->csv, SEVERITY_WARNING, (CsvMark){0}, CSV_NO_COLUMN,
                   "there is no player, so the hero starts at x = %d, y = %d; put a P where it "
                   "should start",
                   start.x, start.y);
    }
}

void cast_place(Loader *loader)
{
    Stage *stage = &loader->file->stage;
    if (!loader->sections[SECTION_TILES].present && loader->member_count > 0) {
        make_flat_stage(loader);
    }
    if (!stage->tiles || csv_has_given_up(loader->csv)) {
        return;
    }
    stage->abilities = loader->abilities;
    stage->wake_cells = loader->wake_cells;
    if (loader->player >= 0) {
        place(loader, &loader->members[loader->player]);
    } else {
        place_default_player(loader);
    }
    for (int i = 0; i < loader->member_count; i++) {
        if (i != loader->player) {
            place(loader, &loader->members[i]);
        }
    }
    for (int i = 0; i < loader->member_count; i++) {
        const Member *member = &loader->members[i];
        if (member->slot >= 0 && member->parent_member != NO_PARENT) {
            stage->placements[member->slot].parent = loader->members[member->parent_member].slot;
        }
    }
}
