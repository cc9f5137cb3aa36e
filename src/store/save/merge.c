/* Two copies of the game may have one save open. Each keeps what the other has won. */
#include <kodama/store/save_file.h>

/* A best can also rise, when its stage has changed, so the faster is not always the right one. */
static int32_t merge_best(int32_t ours, int32_t known, int32_t theirs)
{
    if (theirs == known || theirs == 0) {
        return ours;
    }
    return ours == known || ours == 0 ? theirs : int_min(ours, theirs);
}

static bool is_same_resume(const Resume *a, const Resume *b)
{
    return word_equals(a->stage, b->stage) && a->time == b->time;
}

bool save_merge(Save *save, const Save *known, const Save *theirs)
{
    for (int i = 0; i < theirs->record_count; i++) {
        const StageRecord *other = &theirs->records[i];
        StageRecord before = save_record(known, other->stage);
        StageRecord *record = save_edit_record(save, other->stage);
        if (!record) {
            return false;
        }
        record->cleared |= other->cleared;
        record->bells |= other->bells;
        record->best = merge_best(record->best, before.best, other->best);
        record->best_assisted =
            merge_best(record->best_assisted, before.best_assisted, other->best_assisted);
    }
    save->played_ticks = int_max(save->played_ticks, theirs->played_ticks);
    save->equipment |= theirs->equipment & ~known->equipment;
    save->seen |= theirs->seen;
    if (is_same_resume(&save->resume, &known->resume) &&
        !is_same_resume(&theirs->resume, &known->resume)) {
        Resume resume = theirs->resume;
        resume.input = (Input){0};
        if (!input_copy(&resume.input, &theirs->resume.input)) {
            return false;
        }
        save_drop_resume(save);
        save->resume = resume;
    }
    return true;
}
