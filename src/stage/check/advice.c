/* Warnings about what is legal but surely unmeant. Each errs toward silence. */

#include "check.h"

#include <kodama/sim/camera_zone.h>
#include <kodama/sim/fight.h>
#include <kodama/sim/hazards.h>
#include <kodama/sim/hints.h>
#include <kodama/sim/signals.h>
#include <kodama/stage/script.h>

#include <stdlib.h>

/* More than these tell the author nothing new. */
enum { MAX_WARNINGS_OF_A_SORT = 20, TRACK_SAMPLES = 256 };

static bool has_floor_under_start(const Stage *stage)
{
    for (Cell cell = stage->placements[HERO_SLOT].cell; cell.y < stage->rows; cell.y++) {
        if (!tile_has(stage_tile(stage, cell), TRAIT_EMPTY | TRAITS_THORNS)) {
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

/* The cells that anything could get to from the start. It has a row for the open sky on top. */
typedef struct {
    const Stage *stage;
    bool *reached;
    Cell *queue;
    int queued;
} FloodFill;

static bool *reached_at(const FloodFill *fill, Cell cell)
{
    const Stage *stage = fill->stage;
    bool inside = cell.x >= 0 && cell.x < stage->columns && cell.y >= -1 && cell.y < stage->rows;
    return inside ? &fill->reached[(cell.y + 1) * stage->columns + cell.x] : NULL;
}

static void fill_visit(FloodFill *fill, Cell cell)
{
    bool *reached = reached_at(fill, cell);
    if (reached && !*reached && !tile_is_wall(stage_tile(fill->stage, cell))) {
        *reached = true;
        fill->queue[fill->queued++] = cell;
    }
}

static void fill_from_start(FloodFill *fill)
{
    fill_visit(fill, fill->stage->placements[HERO_SLOT].cell);
    /* Any door may be the way in. */
    for (int32_t slot = 0; slot < fill->stage->placement_count; slot++) {
        fill_visit(fill, fill->stage->placements[stage_destination(fill->stage, slot)].cell);
    }
    for (int next = 0; next < fill->queued; next++) {
        Cell cell = fill->queue[next];
        fill_visit(fill, (Cell){cell.x - 1, cell.y});
        fill_visit(fill, (Cell){cell.x + 1, cell.y});
        fill_visit(fill, (Cell){cell.x, cell.y - 1});
        fill_visit(fill, (Cell){cell.x, cell.y + 1});
    }
}

static bool fill_touches(const FloodFill *fill, Box box)
{
    for (int y = fixed_to_cell(box.top); y * CELL < box.bottom; y++) {
        for (int x = fixed_to_cell(box.left); x * CELL < box.right; x++) {
            const bool *reached = reached_at(fill, (Cell){x, y});
            if (reached && *reached) {
                return true;
            }
        }
    }
    return false;
}

/* A placed character, as each piece of advice sees it. */
typedef struct {
    Csv *csv;
    const Stage *stage;
    const FloodFill *fill;
    const PlacementCells *cells;
    int32_t slot;
    Kind kind;
    int32_t roles, parent_slot;
} Subject;

/* Each of these returns how much it counts toward MAX_WARNINGS_OF_A_SORT. */
typedef int (*Advice)(const Subject *subject);

static int advise_on_floor(const Subject *subject)
{
    if (subject->slot != HERO_SLOT || has_floor_under_start(subject->stage)) {
        return 0;
    }
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
               "there is no floor under the start, so the hero falls out of the stage");
    return 1;
}

static int advise_on_enemy_at_start(const Subject *subject)
{
    /* One that rests on the hero's head is as much in the way as one inside it. */
    Box hero = character_box(&subject->stage->start[HERO_SLOT]);
    hero.top -= CELL / 2;
    if (!(subject->roles & ROLE_ENEMY) || bits_has(subject->stage->appearing, subject->slot) ||
        !box_overlaps(hero, character_box(&subject->stage->start[subject->slot]))) {
        return 0;
    }
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
               "this %s is on top of the hero's start", kind_name(subject->kind));
    return 1;
}

/* A child keeps its place beside its parent, and a switch stays where it is. */
static int advise_on_child_of_switch(const Subject *subject)
{
    if (subject->parent_slot == NO_PARENT || subject->roles & ROLE_NEEDS_PARENT ||
        subject->stage->placements[subject->parent_slot].kind != KIND_SWITCH) {
        return 0;
    }
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->parent_column,
               "a switch works only a gate, so this %s is just fixed to the switch and "
               "never moves; write -1 as its parent, and to run it by a signal, write on= "
               "and the switch's id",
               kind_name(subject->kind));
    return 1;
}

static int advise_on_lone_door(const Subject *subject)
{
    const Stage *stage = subject->stage;
    if (!(subject->roles & ROLE_DOOR) || stage_destination(stage, subject->slot) != 0) {
        return 0;
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (stage_destination(stage, slot) == subject->slot) {
            return 0;
        }
    }
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
               "this %s leads nowhere, and no other leads to it; pair it with another, by the "
               "editor's Pair doors link or by that one's id after to=",
               kind_name(subject->kind));
    return 1;
}

static bool find_wall(const Stage *stage, Box box, Cell *wall)
{
    for (wall->y = fixed_to_cell(box.top); wall->y * CELL < box.bottom; wall->y++) {
        for (wall->x = fixed_to_cell(box.left); wall->x * CELL < box.right; wall->x++) {
            if (tile_is_wall(stage_tile(stage, *wall))) {
                return true;
            }
        }
    }
    return false;
}

static int advise_on_walled_track(const Subject *subject)
{
    Path track;
    if (!platform_track(subject->stage, subject->slot, &track)) {
        return 0;
    }
    Fixed length = path_length(&track);
    Fixed stride = int_max(CELL / 8, length / TRACK_SAMPLES);
    for (Fixed along = 0; along <= length; along += stride) {
        Box box = box_on_feet(path_place(&track, along), subject->stage->start[subject->slot].size);
        Cell wall;
        if (find_wall(subject->stage, box, &wall)) {
            csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
                       "this %s's track runs into the wall at x = %d, y = %d, so it never gets "
                       "past that",
                       kind_name(subject->kind), wall.x, wall.y);
            return 1;
        }
    }
    return 0;
}

static int advise_on_boss(const Subject *subject)
{
    if (!(subject->roles & ROLE_BOSS)) {
        return 0;
    }
    int count = 0;
    for (const char *need; (need = boss_unmet_need(subject->stage, subject->slot, count));
         count++) {
        csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
                   "this %s needs %s", kind_name(subject->kind), need);
    }
    /* A boss that lacks nothing counts too, since each takes a look at every other character. */
    return int_max(count, 1);
}

static int advise_on_walled_goal(const Subject *subject)
{
    bool travels = subject->parent_slot != NO_PARENT;
    /* Where the edge clears the stage, no boss ends it, and nothing has been filled. */
    if (!(subject->roles & ROLE_ENDS_STAGE) || travels || subject->stage->edge_clears ||
        fill_touches(subject->fill, character_box(&subject->stage->start[subject->slot]))) {
        return 0;
    }
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
               "this %s is walled in: solid cells close every way to it from the start",
               kind_name(subject->kind));
    return 1;
}

static int advise_on_large_room(const Subject *subject)
{
    const int32_t *options = subject->stage->placements[subject->slot].options;
    if (!(subject->roles & ROLE_CAMERA) || options[CAMERA_MODE] != CAMERA_HOLDS ||
        stage_links(subject->stage, options[CAMERA_PATH]).count > 0 ||
        (options[AREA_WIDTH] <= HELD_COLUMNS && options[AREA_HEIGHT] <= HELD_ROWS)) {
        return 0;
    }
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
               "this room is %d by %d cells, but the 4:3 view holds only %d by %d, so the camera "
               "scrolls in it; make it smaller, or write mode=scroll",
               options[AREA_WIDTH], options[AREA_HEIGHT], HELD_COLUMNS, HELD_ROWS);
    return 1;
}

static void warn_of_unknown_face(const Subject *subject, Passage who)
{
    char *name = string_format("%.*s", (int)who.length, who.start);
    ValueSpec faces = {.choices = script_faces()};
    Suggestion suggestion = {.typed = name, .however_far = true};
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
               "a page of this %s's text is given to \"%s\", who has no face%s",
               kind_name(subject->kind), name,
               suggestion_among(&suggestion, faces.choices, value_choice_count(&faces)));
    free(name);
}

static int advise_on_speech(const Subject *subject)
{
    const Placement *speaker = &subject->stage->placements[subject->slot];
    if (!(subject->roles & ROLE_SPEAKS)) {
        return 0;
    }
    const char *text = speaker->text ? speaker->text : "";
    bool has_pages = false;
    Passage passage;
    while (script_take_language(&text, &passage)) {
        for (ScriptPage page; script_take_page(&passage, &page); has_pages = true) {
            if (!script_face(speaker, page)) {
                warn_of_unknown_face(subject, page.who);
                return 1;
            }
        }
    }
    /* Someone may just stand there, but a voice is nothing else. */
    if (has_pages || !(subject->roles & ROLE_UNSEEN)) {
        return 0;
    }
    csv_report(subject->csv, SEVERITY_WARNING, subject->cells->mark, subject->cells->column,
               "this %s has nothing to say; give it text=", kind_name(subject->kind));
    return 1;
}

static const Advice ALL_ADVICE[] = {advise_on_large_room,      advise_on_speech,
                                    advise_on_floor,           advise_on_enemy_at_start,
                                    advise_on_child_of_switch, advise_on_lone_door,
                                    advise_on_walled_track,    advise_on_boss,
                                    advise_on_walled_goal};

static Subject subject_of(const StageCheck *checker, const FloodFill *fill,
                          const DesignPlacement *own)
{
    int32_t slot = checker->slots[own->key];
    const Placement *placement = &checker->stage->placements[slot];
    return (Subject){checker->reader->csv,
                     checker->stage,
                     fill,
                     cells_of(checker->reader, own),
                     slot,
                     placement->kind,
                     kind_info(placement->kind)->roles,
                     placement->parent};
}

void give_advice(const StageCheck *checker)
{
    const Stage *stage = checker->stage;
    const Design *design = &checker->reader->design;
    size_t cells = (size_t)stage->columns * (size_t)(stage->rows + 1);
    FloodFill fill = {stage, memory_array(cells, sizeof(bool)), memory_array(cells, sizeof(Cell)),
                      0};
    if (!stage->edge_clears) {
        fill_from_start(&fill);
    }
    for (int sort = 0; sort < COUNT_OF(ALL_ADVICE); sort++) {
        int warned = 0;
        for (int i = 0; i < design->head.placement_count && warned < MAX_WARNINGS_OF_A_SORT; i++) {
            Subject subject = subject_of(checker, &fill, &design->placements[i]);
            warned += ALL_ADVICE[sort](&subject);
        }
    }
    free(fill.reached);
    free(fill.queue);
}
