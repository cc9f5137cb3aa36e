/* Warnings about what is legal but surely unmeant. Each errs toward silence. */

#include "loader.h"

#include <kodama/sim/fight.h>

#include <stdlib.h>

/* More than these tell the author nothing new. */
enum { MAX_WARNINGS_OF_A_SORT = 20 };

static bool has_floor_under_start(const Stage *stage)
{
    for (Cell cell = stage->placements[HERO_SLOT].cell; cell.y < stage->rows; cell.y++) {
        if (!tile_has(stage_tile(stage, cell), TRAIT_EMPTY | TRAIT_HURTS)) {
            return true;
        }
    }
    /* Not only bodies hold the hero up: a spring does too. */
    Box drop = character_box(&stage->start[HERO_SLOT]);
    drop.top = drop.bottom - 1;
    drop.bottom = (stage->rows + 1) * CELL;
    for (int slot = HERO_SLOT + 1; slot < stage->placement_count; slot++) {
        bool may_hold =
            !(kind_info(stage->placements[slot].kind)->roles & (ROLE_SCENERY | ROLE_UNSEEN));
        if (may_hold && box_overlaps(drop, character_box(&stage->start[slot]))) {
            return true;
        }
    }
    return false;
}

static void check_start(Loader *loader)
{
    const Stage *stage = &loader->file->stage;
    if (loader->player >= 0 && !has_floor_under_start(stage)) {
        const Member *player = &loader->members[loader->player];
        csv_report(loader->csv, SEVERITY_WARNING, player->mark, player->column,
                   "there is no floor under the start, so the hero falls out of the stage");
    }
    /* One that rests on the hero's head is as much in the way as one inside it. */
    Box hero = character_box(&stage->start[HERO_SLOT]);
    hero.top -= CELL / 2;
    for (int i = 0, warned = 0; i < loader->member_count && warned < MAX_WARNINGS_OF_A_SORT; i++) {
        const Member *member = &loader->members[i];
        Kind kind = member->placement.kind;
        if (kind_info(kind)->roles & ROLE_ENEMY &&
            box_overlaps(hero, character_box(&stage->start[member->slot]))) {
            csv_report(loader->csv, SEVERITY_WARNING, member->mark, member->column,
                       "this %s is on top of the hero's start", kind_name(kind));
            warned++;
        }
    }
}

/* The cells that anything could get to from the start. It has a row for the open sky on top. */
typedef struct {
    const Stage *stage;
    bool *reached;
    Cell *queue;
    int queued;
} Flood;

static bool *reached_at(const Flood *flood, Cell cell)
{
    const Stage *stage = flood->stage;
    bool inside = cell.x >= 0 && cell.x < stage->columns && cell.y >= -1 && cell.y < stage->rows;
    return inside ? &flood->reached[(cell.y + 1) * stage->columns + cell.x] : NULL;
}

static void flood_visit(Flood *flood, Cell cell)
{
    bool *reached = reached_at(flood, cell);
    if (reached && !*reached && !tile_is_wall(stage_tile(flood->stage, cell))) {
        *reached = true;
        flood->queue[flood->queued++] = cell;
    }
}

static void flood_from_start(Flood *flood)
{
    flood_visit(flood, flood->stage->placements[HERO_SLOT].cell);
    for (int next = 0; next < flood->queued; next++) {
        Cell cell = flood->queue[next];
        flood_visit(flood, (Cell){cell.x - 1, cell.y});
        flood_visit(flood, (Cell){cell.x + 1, cell.y});
        flood_visit(flood, (Cell){cell.x, cell.y - 1});
        flood_visit(flood, (Cell){cell.x, cell.y + 1});
    }
}

static bool flood_touches(const Flood *flood, Box box)
{
    for (int y = fixed_to_cell(box.top); y * CELL < box.bottom; y++) {
        for (int x = fixed_to_cell(box.left); x * CELL < box.right; x++) {
            const bool *reached = reached_at(flood, (Cell){x, y});
            if (reached && *reached) {
                return true;
            }
        }
    }
    return false;
}

static void warn_of_walled_goals(Loader *loader, const Flood *flood)
{
    for (int i = 0, warned = 0; i < loader->member_count && warned < MAX_WARNINGS_OF_A_SORT; i++) {
        const Member *member = &loader->members[i];
        Kind kind = member->placement.kind;
        bool travels = member->parent_member != NO_PARENT;
        if (kind_info(kind)->roles & ROLE_ENDS_STAGE && !travels &&
            !flood_touches(flood, character_box(&flood->stage->start[member->slot]))) {
            csv_report(loader->csv, SEVERITY_WARNING, member->mark, member->column,
                       "this %s is walled in: solid cells close every way to it from the start",
                       kind_name(kind));
            warned++;
        }
    }
}

static void check_goals(Loader *loader)
{
    const Stage *stage = &loader->file->stage;
    size_t cells = (size_t)stage->columns * (size_t)(stage->rows + 1);
    Flood flood = {stage, calloc(cells, sizeof(bool)), malloc(cells * sizeof(Cell)), 0};
    if (flood.reached && flood.queue) {
        flood_from_start(&flood);
        warn_of_walled_goals(loader, &flood);
    } else {
        csv_out_of_memory(loader->csv);
    }
    free(flood.reached);
    free(flood.queue);
}

static void check_bosses(Loader *loader)
{
    for (int i = 0, warned = 0; i < loader->member_count && warned < MAX_WARNINGS_OF_A_SORT; i++) {
        const Member *member = &loader->members[i];
        Kind kind = member->placement.kind;
        if (!(kind_info(kind)->roles & ROLE_BOSS)) {
            continue;
        }
        Lacks lacks = boss_lacks(&loader->file->stage, member->slot);
        for (int n = 0; n < lacks.count; n++) {
            csv_report(loader->csv, SEVERITY_WARNING, member->mark, member->column,
                       "this %s needs %s", kind_name(kind), lacks.needs[n]);
        }
        /* One without a fault counts too, since each is a look through the whole cast. */
        warned += int_max(lacks.count, 1);
    }
}

/* A child keeps its place beside its parent, and a switch stays where it is. */
static void check_children_of_switches(Loader *loader)
{
    for (int i = 0, warned = 0; i < loader->member_count && warned < MAX_WARNINGS_OF_A_SORT; i++) {
        const Member *member = &loader->members[i];
        Kind kind = member->placement.kind;
        if (member->parent_member != NO_PARENT && !(kind_info(kind)->roles & ROLE_NEEDS_PARENT) &&
            loader->members[member->parent_member].placement.kind == KIND_SWITCH) {
            csv_report(loader->csv, SEVERITY_WARNING, member->mark, member->parent_column,
                       "a switch works only a gate, so this %s is just fixed to the switch and "
                       "never moves; write -1 as its parent, and to hold it back, put a gate in "
                       "its way with the switch as the gate's parent",
                       kind_name(kind));
            warned++;
        }
    }
}

void advice_give(Loader *loader)
{
    check_start(loader);
    check_children_of_switches(loader);
    check_bosses(loader);
    if (!loader->file->stage.edge_clears) {
        check_goals(loader);
    }
}
