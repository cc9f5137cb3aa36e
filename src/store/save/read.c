/* Anything unknown counts as damage, since writing the save again would lose it. */
#include "keys.h"
#include "stored.h"
#include <kodama/csv/sections.h>
#include <kodama/stage/input_rows.h>

#include <kodama/store/save_file.h>

#include <string.h>

enum { VALUE = 1, MAX_RECORDS = 1000 };
enum { FIRST_FORMAT_WITH_COINS = 3, COINS_FOR_AN_EARLIER_CLEAR = 50 };

static int32_t read_int(Csv *csv, int column, int min, int max)
{
    int value = 0;
    csv_int(csv, column, min, max, &value);
    return value;
}

static int32_t read_ticks(Csv *csv, int column)
{
    return *csv_cell(csv, column) ? read_int(csv, column, 0, INPUT_MAX_TICKS) : 0;
}

static bool read_flag(Csv *csv, int column)
{
    int index = 0;
    csv_choice(csv, column, NO_OR_YES, COUNT_OF(NO_OR_YES), &index);
    return index == 1;
}

static void read_name(Csv *csv, int column, char name[WORD_SIZE])
{
    if (strlen(csv_cell(csv, column)) >= WORD_SIZE) {
        csv_error(csv, column, "a name can have %d letters at most", WORD_SIZE - 1);
    }
    snprintf(name, WORD_SIZE, "%s", csv_cell(csv, column));
}

static void read_settings(Save *save, Csv *csv)
{
    while (section_next(csv)) {
        int key = -1;
        csv_choice(csv, 0, SAVE_KEYS, SAVE_KEY_COUNT, &key);
        switch (key) {
        case SAVE_FORMAT:
            read_int(csv, VALUE, 1, SAVE_FORMAT_VERSION);
            break;
        case SAVE_PLACE:
            read_name(csv, VALUE, save->place);
            break;
        case SAVE_PLAYED:
            save->played_ticks = read_ticks(csv, VALUE);
            break;
        case SAVE_EQUIPMENT:
            save->equipment = name_set_read(csv, VALUE, EQUIPMENT_NAMES);
            break;
        case SAVE_STOWED:
            save->stowed = read_flag(csv, VALUE);
            break;
        case SAVE_SEEN:
            save->seen = name_set_read(csv, VALUE, STORY_NAMES);
            break;
        default:
            break;
        }
    }
}

static void read_records(Save *save, Csv *csv)
{
    int at[RECORD_KEY_COUNT];
    if (!csv_header(csv, RECORD_KEYS, RECORD_KEY_COUNT, RECORD_EXIT, at)) {
        csv_give_up(csv);
    }
    while (section_next(csv)) {
        char stage[WORD_SIZE];
        int count = save->record_count;
        read_name(csv, at[RECORD_STAGE], stage);
        int exit = EXIT_MAIN;
        if (*csv_cell(csv, at[RECORD_EXIT])) {
            csv_choice(csv, at[RECORD_EXIT], EXIT_NAMES, EXIT_COUNT, &exit);
        }
        StageRecord *record =
            count < MAX_RECORDS ? save_edit_exit_record(save, stage, (Exit)exit) : NULL;
        if (!record) {
            csv_error(csv, CSV_NO_COLUMN, "there is no room for this stage");
        } else if (save->record_count == count) {
            csv_error(csv, at[RECORD_STAGE], "a second row for \"%s\"", stage);
        } else {
            record->cleared = read_flag(csv, at[RECORD_CLEARED]);
            record->bells = name_set_read(csv, at[RECORD_BELLS], BELL_NAMES);
            record->best = read_ticks(csv, at[RECORD_BEST]);
            record->best_assisted = read_ticks(csv, at[RECORD_ASSISTED]);
        }
    }
}

static Cell read_cell(Csv *csv)
{
    int32_t x = read_int(csv, VALUE, -STAGE_MAX_SIDE, STAGE_MAX_SIDE);
    return (Cell){x, read_int(csv, VALUE + 1, -STAGE_MAX_SIDE, STAGE_MAX_SIDE)};
}

static void read_resume_rows(Resume *resume, Csv *csv)
{
    while (section_next(csv)) {
        int key = -1;
        csv_choice(csv, 0, RESUME_KEYS, RESUME_KEY_COUNT, &key);
        switch (key) {
        case RESUME_STAGE:
            read_name(csv, VALUE, resume->stage);
            break;
        case RESUME_LANTERN:
            resume->lantern = read_cell(csv);
            break;
        case RESUME_OPENED:
            resume->lists_openings = true;
            if (*csv_cell(csv, VALUE)) {
                openings_add(&resume->openings, read_cell(csv));
            }
            break;
        case RESUME_TIME:
            resume->time = read_ticks(csv, VALUE);
            break;
        case RESUME_HELPS:
            resume->helps = name_set_read(csv, VALUE, HELP_NAMES);
            break;
        case RESUME_ABILITIES:
            resume->abilities = name_set_read(csv, VALUE, ABILITY_NAMES);
            break;
        case RESUME_EQUIPMENT:
            resume->equipment = name_set_read(csv, VALUE, EQUIPMENT_NAMES);
            break;
        case RESUME_START_EQUIPMENT:
            resume->start.equipment = name_set_read(csv, VALUE, EQUIPMENT_NAMES);
            break;
        case RESUME_START_AMULETS:
            resume->start.amulets = name_set_read(csv, VALUE, AMULET_NAMES);
            break;
        case RESUME_START_HEARTS:
            resume->start.extra_hearts = read_int(csv, VALUE, 0, ware_count(WARE_HEART));
            break;
        default:
            break;
        }
    }
}

/* Format 1 has one [resume] at most, and later formats have one for each stage. */
static void read_resume(Save *save, Csv *csv)
{
    CsvMark heading = csv_mark(csv);
    Resume resume = {0};
    read_resume_rows(&resume, csv);
    if (!*resume.stage || save_resume(save, resume.stage) || save->resume_count == MAX_RECORDS) {
        csv_report(csv, SEVERITY_ERROR, heading, CSV_NO_COLUMN,
                   "each [resume] needs a stage of its own");
    } else {
        save_put_resume(save, &resume);
    }
    openings_free(&resume.openings);
}

static void read_input(Save *save, Csv *csv)
{
    if (save->resume_count == 0) {
        csv_error(csv, 0, "an [input] belongs after its [resume]");
        csv_give_up(csv);
    } else {
        input_rows_read(&save->resumes[save->resume_count - 1].input, csv, SEVERITY_ERROR);
    }
}

static void read_split(TimedRun *run, Csv *csv)
{
    Split split = {.time = read_ticks(csv, VALUE + 1)};
    int exit = EXIT_MAIN;
    read_name(csv, VALUE, split.stage);
    csv_choice(csv, VALUE + 2, EXIT_NAMES, EXIT_COUNT, &exit);
    split.exit = (Exit)exit;
    if (run->split_count < MAX_RECORDS) {
        timed_run_add_split(run, split);
    } else {
        csv_error(csv, CSV_NO_COLUMN, "there is no room for this stage");
    }
}

static void read_run(Save *save, Csv *csv)
{
    CsvMark heading = csv_mark(csv);
    TimedRun run = {0};
    int course = -1;
    int slot = -1;
    while (section_next(csv)) {
        int key = -1;
        csv_choice(csv, 0, RUN_KEYS, RUN_KEY_COUNT, &key);
        switch (key) {
        case RUN_COURSE:
            csv_choice(csv, VALUE, COURSE_NAMES, COURSE_COUNT, &course);
            break;
        case RUN_SLOT:
            csv_choice(csv, VALUE, RUN_SLOT_NAMES, RUN_SLOT_COUNT, &slot);
            break;
        case RUN_TIME:
            run.time = read_ticks(csv, VALUE);
            break;
        case RUN_RETRIES:
            run.retries = read_int(csv, VALUE, 0, INPUT_MAX_TICKS);
            break;
        case RUN_HELPS:
            run.helps = name_set_read(csv, VALUE, HELP_NAMES);
            break;
        case RUN_SPLIT:
            read_split(&run, csv);
            break;
        default:
            break;
        }
    }
    if (course < 0 || slot < 0 || !timed_run_exists(&run) ||
        timed_run_exists(&save->runs[course][slot])) {
        csv_report(csv, SEVERITY_ERROR, heading, CSV_NO_COLUMN,
                   "each [run] needs a time, and a \"course\" and an \"is\" of its own");
    } else {
        timed_run_assign(&save->runs[course][slot], &run);
    }
    timed_run_free(&run);
}

static void read_sections(Save *save, Csv *csv)
{
    bool ended = false;
    while (csv_count(csv) > 0 && !csv_has_given_up(csv)) {
        int section = section_identify(csv, SAVE_SECTIONS, SECTION_COUNT);
        ended = section == SECTION_END;
        switch (section) {
        case SECTION_SAVE:
            read_settings(save, csv);
            break;
        case SECTION_INVENTORY:
            inventory_rows_read(&save->inventory, csv);
            break;
        case SECTION_STAGES:
            read_records(save, csv);
            break;
        case SECTION_RESUME:
            read_resume(save, csv);
            break;
        case SECTION_INPUT:
            read_input(save, csv);
            break;
        case SECTION_RUN:
            read_run(save, csv);
            break;
        case SECTION_END:
            csv_next(csv);
            break;
        default:
            csv_give_up(csv);
            break;
        }
    }
    if (!ended && !csv_has_errors(csv)) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN,
                   "the save is cut short: its last row is not [end]");
    }
}

/* Older formats kept no coins, so their clears are paid for. */
static void pay_for_clears(Save *save)
{
    for (int i = 0; i < save->record_count; i++) {
        if (save->records[i].cleared && save->records[i].exit == EXIT_MAIN) {
            inventory_add_coins(&save->inventory, COINS_FOR_AN_EARLIER_CLEAR);
        }
    }
}

/* Every version starts with these two rows, so that this one can tell a newer one from damage. */
static SaveState read_save(void *save, Csv *csv)
{
    bool headed = csv_next(csv) &&
                  section_find(csv_cell(csv, 0), SAVE_SECTIONS, SECTION_COUNT) == SECTION_SAVE;
    CsvMark heading = csv_mark(csv);
    if (!headed || !csv_next(csv) || !word_equals(csv_cell(csv, 0), SAVE_KEYS[SAVE_FORMAT])) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN,
                   "a save starts with the rows [save] and format");
        return SAVE_DAMAGED;
    }
    section_refuse_newer_format(csv, csv_value(csv, VALUE), SAVE_FORMAT_VERSION);
    if (csv_has_given_up(csv)) {
        return SAVE_NEWER;
    }
    int format = read_int(csv, VALUE, 1, SAVE_FORMAT_VERSION);
    if (csv_has_errors(csv)) {
        return SAVE_DAMAGED;
    }
    csv_seek(csv, heading);
    csv_next(csv);
    read_sections(save, csv);
    if (format < FIRST_FORMAT_WITH_COINS) {
        pay_for_clears(save);
    }
    return csv_has_errors(csv) ? SAVE_DAMAGED : SAVE_VALID;
}

SaveState save_file_load(Save *save, const char *path, Problems *problems)
{
    *save = (Save){0};
    SaveState state = stored_load(read_save, save, path, problems);
    if (state == SAVE_VALID) {
        save_note_file(save, save);
    } else {
        save_free(save);
    }
    return state;
}
