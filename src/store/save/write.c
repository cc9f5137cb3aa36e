#include "keys.h"
#include "stored.h"
#include <kodama/stage/input_rows.h>

#include <kodama/store/folder_lock.h>
#include <kodama/store/save_file.h>

static void write_text(CsvWriter *writer, const char *key, const char *text)
{
    csv_write_text(writer, key);
    csv_write_text(writer, text);
    csv_write_end_row(writer);
}

static void write_int(CsvWriter *writer, const char *key, int32_t value)
{
    csv_write_text(writer, key);
    csv_write_int(writer, value);
    csv_write_end_row(writer);
}

static void write_set(CsvWriter *writer, const char *key, int32_t bits, NameSet set)
{
    csv_write_text(writer, key);
    csv_write_names(writer, bits, set.name, set.count);
    csv_write_end_row(writer);
}

static void write_settings(CsvWriter *writer, const Save *save)
{
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_SAVE]);
    write_int(writer, SAVE_KEYS[SAVE_FORMAT], SAVE_FORMAT_VERSION);
    write_text(writer, SAVE_KEYS[SAVE_PLACE], save->place);
    write_int(writer, SAVE_KEYS[SAVE_PLAYED], save->played_ticks);
    write_set(writer, SAVE_KEYS[SAVE_EQUIPMENT], save->equipment, EQUIPMENT_NAMES);
    write_text(writer, SAVE_KEYS[SAVE_STOWED], NO_OR_YES[save->stowed]);
    write_set(writer, SAVE_KEYS[SAVE_SEEN], save->seen, STORY_NAMES);
}

static void write_records(CsvWriter *writer, const Save *save)
{
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_STAGES]);
    for (int i = 0; i < RECORD_KEY_COUNT; i++) {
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
    write_text(writer, RESUME_KEYS[RESUME_STAGE], resume->stage);
    write_cell(writer, RESUME_KEYS[RESUME_LANTERN], resume->lantern);
    write_int(writer, RESUME_KEYS[RESUME_TIME], resume->time);
    write_set(writer, RESUME_KEYS[RESUME_HELPS], resume->helps, HELP_NAMES);
    write_set(writer, RESUME_KEYS[RESUME_ABILITIES], resume->abilities, ABILITY_NAMES);
    write_set(writer, RESUME_KEYS[RESUME_EQUIPMENT], resume->equipment, EQUIPMENT_NAMES);
    write_set(writer, RESUME_KEYS[RESUME_START_EQUIPMENT], resume->start_equipment,
              EQUIPMENT_NAMES);
    if (resume->lists_openings && resume->openings.count == 0) {
        write_text(writer, RESUME_KEYS[RESUME_OPENED], "");
    }
    for (int i = 0; i < resume->openings.count; i++) {
        write_cell(writer, RESUME_KEYS[RESUME_OPENED], resume->openings.cells[i]);
    }
    csv_write_heading(writer, SAVE_SECTIONS[SECTION_INPUT]);
    input_rows_write(&resume->input, writer);
}

static bool write_save(const Save *save, const char *path, Problems *problems)
{
    CsvWriter writer = {0};
    write_settings(&writer, save);
    write_records(&writer, save);
    for (int i = 0; i < save->resume_count; i++) {
        write_resume(&writer, &save->resumes[i]);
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
