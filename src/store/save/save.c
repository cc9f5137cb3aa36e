#include "keys.h"

#include <kodama/store/save_file.h>

#include <stdlib.h>
#include <string.h>

const char *const SAVE_SECTIONS[] = {"[save]",  "[inventory]", "[stages]", "[resume]",
                                     "[input]", "[run]",       "[end]"};
const char *const SAVE_KEYS[] = {"format", "place", "played", "equipment", "stowed", "seen"};
const char *const RECORD_KEYS[] = {"stage", "cleared", "bells", "best", "best_assisted", "exit"};
const char *const RESUME_KEYS[] = {
    "stage",     "lantern",         "time",          "helps",        "abilities",
    "equipment", "start_equipment", "start_amulets", "start_hearts", "opened"};
const char *const RUN_KEYS[] = {"course", "is", "time", "retries", "helps", "split"};
const char *const COURSE_NAMES[] = {"bosses", "whole_game"};
const char *const RUN_SLOT_NAMES[] = {"under_way", "best", "best_assisted"};
const char *const NO_OR_YES[] = {"no", "yes"};

static const char *bell_name(int index)
{
    static const char *const NAMES[SAVE_MAX_BELLS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    return NAMES[index];
}

static const char *story_name(int index)
{
    static const char *const NAMES[] = {"opening", "ending", "true_ending"};
    return NAMES[index];
}

const NameSet BELL_NAMES = {bell_name, SAVE_MAX_BELLS};
const NameSet STORY_NAMES = {story_name, 3};

static StageRecord *find(const Save *save, const char *stage, Exit exit)
{
    for (int i = 0; i < save->record_count; i++) {
        if (save->records[i].exit == exit && word_equals(save->records[i].stage, stage)) {
            return &save->records[i];
        }
    }
    return NULL;
}

StageRecord save_exit_record(const Save *save, const char *stage, Exit exit)
{
    const StageRecord *record = find(save, stage, exit);
    return record ? *record : (StageRecord){0};
}

StageRecord *save_edit_exit_record(Save *save, const char *stage, Exit exit)
{
    StageRecord *record = find(save, stage, exit);
    if (record) {
        return record;
    }
    save->records = array_reserve(save->records, &save->record_capacity, save->record_count + 1,
                                  sizeof *save->records);
    record = &save->records[save->record_count++];
    snprintf(record->stage, sizeof record->stage, "%s", stage);
    record->exit = exit;
    return record;
}

StageRecord save_record(const Save *save, const char *stage)
{
    return save_exit_record(save, stage, EXIT_MAIN);
}

StageRecord *save_edit_record(Save *save, const char *stage)
{
    return save_edit_exit_record(save, stage, EXIT_MAIN);
}

int save_bell_count(const Save *save)
{
    int count = 0;
    for (int i = 0; i < save->record_count; i++) {
        count += record_bell_count(save->records[i]);
    }
    return count;
}

Start save_start(const Save *save)
{
    return save->stowed ? (Start){0}
                        : inventory_equip(&save->inventory, (Start){.equipment = save->equipment});
}

const Resume *save_resume(const Save *save, const char *stage)
{
    for (int i = 0; i < save->resume_count; i++) {
        if (word_equals(save->resumes[i].stage, stage)) {
            return &save->resumes[i];
        }
    }
    return NULL;
}

void save_put_resume(Save *save, const Resume *resume)
{
    Resume copy = *resume;
    copy.input = input_copy(&resume->input);
    copy.openings = openings_copy(&resume->openings);
    save_drop_resume(save, copy.stage);
    save->resumes = array_reserve(save->resumes, &save->resume_capacity, save->resume_count + 1,
                                  sizeof *save->resumes);
    save->resumes[save->resume_count++] = copy;
}

static void free_resume(Resume *resume)
{
    input_free(&resume->input);
    openings_free(&resume->openings);
}

void save_drop_resume(Save *save, const char *stage)
{
    const Resume *resume = save_resume(save, stage);
    if (resume) {
        int index = (int)(resume - save->resumes);
        free_resume(&save->resumes[index]);
        save->resume_count--;
        memmove(&save->resumes[index], resume + 1,
                (size_t)(save->resume_count - index) * sizeof *resume);
    }
}

static void free_lists(Save *save)
{
    for (int i = 0; i < save->resume_count; i++) {
        free_resume(&save->resumes[i]);
    }
    for (int course = 0; course < COURSE_COUNT; course++) {
        for (int slot = 0; slot < RUN_SLOT_COUNT; slot++) {
            timed_run_free(&save->runs[course][slot]);
        }
    }
    free(save->resumes);
    free(save->records);
}

static void forget_file(Save *save)
{
    if (save->known) {
        free_lists(save->known);
        free(save->known);
    }
}

void save_note_file(Save *save, const Save *file)
{
    Save *copy = memory_alloc(sizeof *copy);
    *copy = (Save){.played_ticks = file->played_ticks,
                   .equipment = file->equipment,
                   .inventory = file->inventory,
                   .stowed = file->stowed,
                   .seen = file->seen};
    memcpy(copy->place, file->place, sizeof copy->place);
    for (int i = 0; i < file->record_count; i++) {
        const StageRecord *record = &file->records[i];
        *save_edit_exit_record(copy, record->stage, record->exit) = *record;
    }
    for (int i = 0; i < file->resume_count; i++) {
        save_put_resume(copy, &file->resumes[i]);
    }
    for (int course = 0; course < COURSE_COUNT; course++) {
        for (int slot = 0; slot < RUN_SLOT_COUNT; slot++) {
            timed_run_assign(&copy->runs[course][slot], &file->runs[course][slot]);
        }
    }
    forget_file(save);
    save->known = copy;
}

void save_free(Save *save)
{
    forget_file(save);
    free_lists(save);
    *save = (Save){0};
}
