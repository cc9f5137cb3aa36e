#include "keys.h"
#include "stored.h"
#include <kodama/stage/input_rows.h>

#include <kodama/store/folder_lock.h>
#include <kodama/store/save_file.h>

static void write_settings(CsvWriter *writer, const Save *save)
{
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_SAVE]);
    csv_write_int_row(writer, SAVE_KEYS[SAVE_FORMAT], SAVE_FORMAT_VERSION);
    csv_write_text_row(writer, SAVE_KEYS[SAVE_PLACE], save->place);
    csv_write_int_row(writer, SAVE_KEYS[SAVE_PLAYED], save->played_ticks);
    name_set_write_row(writer, SAVE_KEYS[SAVE_EQUIPMENT], save->equipment, EQUIPMENT_NAMES);
    csv_write_text_row(writer, SAVE_KEYS[SAVE_STOWED], NO_OR_YES[save->stowed]);
    name_set_write_row(writer, SAVE_KEYS[SAVE_SEEN], save->seen, STORY_NAMES);
}

static bool has_secret_exit(const Save *save)
{
    for (int i = 0; i < save->record_count; i++) {
        if (save->records[i].exit == EXIT_SECRET) {
            return true;
        }
    }
    return false;
}

static void write_records(CsvWriter *writer, const Save *save)
{
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_STAGES]);
    bool names_exits = has_secret_exit(save);
    for (int i = 0; i < (names_exits ? RECORD_KEY_COUNT : RECORD_EXIT); i++) {
        csv_write_text(writer, RECORD_KEYS[i]);
    }
    csv_write_end_row(writer);
    for (int i = 0; i < save->record_count; i++) {
        const StageRecord *record = &save->records[i];
        csv_write_text(writer, record->stage);
        csv_write_text(writer, NO_OR_YES[record->cleared]);
        csv_write_names(writer, record->bells, BELL_NAMES.name, BELL_NAMES.count);
        csv_write_int(writer, record->best);
        csv_write_int(writer, record->best_assisted);
        if (names_exits) {
            csv_write_text(writer, EXIT_NAMES[record->exit]);
        }
        csv_write_end_row(writer);
    }
}

static void write_cell(CsvWriter *writer, const char *key, Cell cell)
{
    csv_write_text(writer, key);
    csv_write_int(writer, cell.x);
    csv_write_int(writer, cell.y);
    csv_write_end_row(writer);
}

static void write_resume(CsvWriter *writer, const Resume *resume)
{
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_RESUME]);
    csv_write_text_row(writer, RESUME_KEYS[RESUME_STAGE], resume->stage);
    write_cell(writer, RESUME_KEYS[RESUME_LANTERN], resume->lantern);
    csv_write_int_row(writer, RESUME_KEYS[RESUME_TIME], resume->time);
    name_set_write_row(writer, RESUME_KEYS[RESUME_HELPS], resume->helps, HELP_NAMES);
    name_set_write_row(writer, RESUME_KEYS[RESUME_ABILITIES], resume->abilities, ABILITY_NAMES);
    name_set_write_row(writer, RESUME_KEYS[RESUME_EQUIPMENT], resume->equipment, EQUIPMENT_NAMES);
    name_set_write_row(writer, RESUME_KEYS[RESUME_START_EQUIPMENT], resume->start.equipment,
                       EQUIPMENT_NAMES);
    name_set_write_row(writer, RESUME_KEYS[RESUME_START_AMULETS], resume->start.amulets,
                       AMULET_NAMES);
    csv_write_int_row(writer, RESUME_KEYS[RESUME_START_HEARTS], resume->start.extra_hearts);
    if (resume->lists_openings && resume->openings.count == 0) {
        csv_write_text_row(writer, RESUME_KEYS[RESUME_OPENED], "");
    }
    for (int i = 0; i < resume->openings.count; i++) {
        write_cell(writer, RESUME_KEYS[RESUME_OPENED], resume->openings.cells[i]);
    }
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_INPUT]);
    input_rows_write(&resume->input, writer);
}

static void write_run(CsvWriter *writer, const TimedRun *run, Course course, RunSlot slot)
{
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_RUN]);
    csv_write_text_row(writer, RUN_KEYS[RUN_COURSE], COURSE_NAMES[course]);
    csv_write_text_row(writer, RUN_KEYS[RUN_SLOT], RUN_SLOT_NAMES[slot]);
    csv_write_int_row(writer, RUN_KEYS[RUN_TIME], run->time);
    csv_write_int_row(writer, RUN_KEYS[RUN_RETRIES], run->retries);
    name_set_write_row(writer, RUN_KEYS[RUN_HELPS], run->helps, HELP_NAMES);
    for (int i = 0; i < run->split_count; i++) {
        csv_write_text(writer, RUN_KEYS[RUN_SPLIT]);
        csv_write_text(writer, run->splits[i].stage);
        csv_write_int(writer, run->splits[i].time);
        csv_write_text(writer, EXIT_NAMES[run->splits[i].exit]);
        csv_write_end_row(writer);
    }
}

static bool write_save(const Save *save, const char *path, Problems *problems)
{
    CsvWriter writer = {0};
    write_settings(&writer, save);
    csv_write_heading(&writer, SAVE_SECTIONS[SECTION_INVENTORY]);
    inventory_rows_write(&save->inventory, &writer);
    write_records(&writer, save);
    for (int i = 0; i < save->resume_count; i++) {
        write_resume(&writer, &save->resumes[i]);
    }
    for (Course course = 0; course < COURSE_COUNT; course++) {
        for (RunSlot slot = 0; slot < RUN_SLOT_COUNT; slot++) {
            if (timed_run_exists(&save->runs[course][slot])) {
                write_run(&writer, &save->runs[course][slot], course, slot);
            }
        }
    }
    csv_write_heading(&writer, SAVE_SECTIONS[SECTION_END]);
    bool written = csv_writer_save(&writer, path, problems);
    csv_writer_free(&writer);
    return written;
}

bool save_file_write(Save *save, const char *path, Problems *problems)
{
    FileLock *lock = folder_lock_for(path);
    Problems own = {0};
    SaveState state = save_file_catch_up(save, path, &own);
    bool written =
        stored_may_replace(state, &own, "save", path, problems) && write_save(save, path, problems);
    file_unlock(lock);
    if (written) {
        save_note_file(save, save);
    }
    return written;
}
