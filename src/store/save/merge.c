/* Two running games may have one save open. Before it writes, each compares its own save (ours) and
 * the file (theirs) with the file as it last saw it (known), and keeps what either has changed. */
#include "keys.h"

#include <string.h>

/* A best time can also rise, when its stage has changed, so the faster is not always right. */
static int32_t merge_best(int32_t ours, int32_t known, int32_t theirs)
{
    if (theirs == known || theirs == 0) {
        return ours;
    }
    return ours == known || ours == 0 ? theirs : int_min(ours, theirs);
}

static void merge_records(Save *save, const Save *known, const Save *theirs)
{
    for (int i = 0; i < theirs->record_count; i++) {
        const StageRecord *other = &theirs->records[i];
        StageRecord before = save_exit_record(known, other->stage, other->exit);
        StageRecord *record = save_edit_exit_record(save, other->stage, other->exit);
        record->cleared |= other->cleared;
        record->bells |= other->bells;
        record->best = merge_best(record->best, before.best, other->best);
        record->best_assisted =
            merge_best(record->best_assisted, before.best_assisted, other->best_assisted);
    }
}

static bool is_same_resume(const Resume *a, const Resume *b)
{
    if (!a || !b) {
        return a == b;
    }
    return a->time == b->time && a->lantern.x == b->lantern.x && a->lantern.y == b->lantern.y &&
           input_equal(&a->input, &b->input);
}

/* A lantern that has been lit since `known` outlives the other game's clear of that stage. If both
 * games have lit one, ours is the later. */
static void merge_resumes(Save *save, const Save *known, const Save *theirs)
{
    for (int i = 0; i < known->resume_count; i++) {
        const Resume *before = &known->resumes[i];
        if (!save_resume(theirs, before->stage) &&
            is_same_resume(save_resume(save, before->stage), before)) {
            save_drop_resume(save, before->stage);
        }
    }
    for (int i = 0; i < theirs->resume_count; i++) {
        const Resume *other = &theirs->resumes[i];
        const Resume *before = save_resume(known, other->stage);
        const Resume *ours = save_resume(save, other->stage);
        if (!is_same_resume(other, before) && (!ours || is_same_resume(ours, before))) {
            save_put_resume(save, other);
        }
    }
}

static bool wears_the_same(const Inventory *a, const Inventory *b)
{
    return a->worn_amulets == b->worn_amulets && outfit_equal(a->outfit, b->outfit);
}

static void merge_inventory(Inventory *ours, const Inventory *known, const Inventory *theirs)
{
    int32_t coins = theirs->coins - known->coins;
    for (WareType type = 0; type < WARE_TYPE_COUNT; type++) {
        /* What both games have bought is paid for once. */
        int32_t twice = ours->bought[type] & theirs->bought[type] & ~known->bought[type];
        for (Ware ware = {type, 0}; ware.index < ware_count(type); ware.index++) {
            coins += twice >> ware.index & 1 ? ware_price(ware) : 0;
        }
        ours->bought[type] |= theirs->bought[type];
    }
    inventory_add_coins(ours, coins);
    if (wears_the_same(ours, known)) {
        ours->worn_amulets = theirs->worn_amulets;
        ours->outfit = theirs->outfit;
    }
}

static bool is_same_run(const TimedRun *a, const TimedRun *b)
{
    return a->time == b->time && a->split_count == b->split_count;
}

/* If both games have a run under way, ours is the later. */
static void merge_runs(TimedRun *ours, const TimedRun *known, const TimedRun *theirs)
{
    for (RunSlot slot = 0; slot < RUN_SLOT_COUNT; slot++) {
        if (!is_same_run(&theirs[slot], &known[slot]) &&
            (is_same_run(&ours[slot], &known[slot]) ||
             (slot != RUN_UNDER_WAY && timed_run_beats(&theirs[slot], &ours[slot])))) {
            timed_run_assign(&ours[slot], &theirs[slot]);
        }
    }
}

static int32_t merge_bits(int32_t ours, int32_t known, int32_t theirs)
{
    int32_t our_changes = ours ^ known;
    return (ours & our_changes) | (theirs & ~our_changes);
}

static void merge(Save *save, const Save *known, const Save *theirs)
{
    merge_records(save, known, theirs);
    merge_resumes(save, known, theirs);
    merge_inventory(&save->inventory, &known->inventory, &theirs->inventory);
    int32_t their_ticks = int_max(0, theirs->played_ticks - known->played_ticks);
    save->played_ticks += int_min(their_ticks, INPUT_MAX_TICKS - save->played_ticks);
    save->equipment = merge_bits(save->equipment, known->equipment, theirs->equipment);
    save->seen = merge_bits(save->seen, known->seen, theirs->seen);
    for (Course course = 0; course < COURSE_COUNT; course++) {
        merge_runs(save->runs[course], known->runs[course], theirs->runs[course]);
    }
    if (save->stowed == known->stowed) {
        save->stowed = theirs->stowed;
    }
    if (strcmp(save->place, known->place) == 0) {
        memcpy(save->place, theirs->place, sizeof save->place);
    }
}

SaveState save_file_catch_up(Save *save, const char *path, Problems *problems)
{
    Save theirs;
    SaveState state = save_file_load(&theirs, path, problems);
    if (state == SAVE_VALID) {
        merge(save, save->known ? save->known : &(Save){0}, &theirs);
        save_note_file(save, &theirs);
    }
    save_free(&theirs);
    return state;
}
