#include "keys.h"

#include <kodama/store/save_file.h>

#include <stdlib.h>

const char *const SAVE_SECTIONS[] = {"[save]", "[stages]", "[resume]", "[input]", "[end]"};
const char *const SAVE_KEYS[] = {"format", "place", "played", "equipment", "stowed", "seen"};
const char *const RECORD_KEYS[] = {"stage", "cleared", "bells", "best", "best_assisted"};
const char *const RESUME_KEYS[] = {"stage",     "lantern",   "time",           "helps",
                                   "abilities", "equipment", "start_equipment"};
const char *const NO_OR_YES[] = {"no", "yes"};

static const char *bell_name(int index)
{
    static const char *const NAMES[SAVE_MAX_BELLS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    return NAMES[index];
}

static const char *story_name(int index)
{
    return index == 0 ? "opening" : "ending";
}

const NameSet BELL_NAMES = {bell_name, SAVE_MAX_BELLS};
const NameSet STORY_NAMES = {story_name, 2};

static StageRecord *find(const Save *save, const char *stage)
{
    for (int i = 0; i < save->record_count; i++) {
        if (word_equals(save->records[i].stage, stage)) {
            return &save->records[i];
        }
    }
    return NULL;
}

StageRecord save_record(const Save *save, const char *stage)
{
    const StageRecord *record = find(save, stage);
    return record ? *record : (StageRecord){0};
}

StageRecord *save_edit_record(Save *save, const char *stage)
{
    StageRecord *record = find(save, stage);
    if (record) {
        return record;
    }
    StageRecord *records = array_reserve(save->records, &save->record_capacity,
                                         save->record_count + 1, sizeof *records);
    if (!records) {
        return NULL;
    }
    save->records = records;
    record = &records[save->record_count++];
    snprintf(record->stage, sizeof record->stage, "%s", stage);
    return record;
}

void save_drop_resume(Save *save)
{
    input_free(&save->resume.input);
    save->resume = (Resume){0};
}

void save_free(Save *save)
{
    save_drop_resume(save);
    free(save->records);
    *save = (Save){0};
}
