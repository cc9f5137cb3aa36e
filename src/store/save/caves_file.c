/* As with a saved game, anything unknown counts as damage, since writing again would lose it. */
#include "name_set.h"
#include "stored.h"
#include <kodama/csv/sections.h>

#include <kodama/csv/csv_writer.h>
#include <kodama/store/caves_file.h>
#include <kodama/store/folder_lock.h>

#include <string.h>

enum { VALUE = 1, MAX_COUNT = 1000000000 };

typedef struct {
    const char *key;
    size_t offset; /* of an int32_t in CaveRecords */
    int most;
    const NameSet *names; /* in place of a number */
} Field;

#define AT(member) offsetof(CaveRecords, member)

static const Field FIELDS[] = {
    {"best_floor", AT(best.floor), CAVES_MAX_FLOOR, NULL},
    {"best_seed", AT(best.seed), CAVES_MAX_SEED, NULL},
    {"assisted_floor", AT(best_assisted.floor), CAVES_MAX_FLOOR, NULL},
    {"assisted_seed", AT(best_assisted.seed), CAVES_MAX_SEED, NULL},
    {"daily_floor", AT(daily.floor), CAVES_MAX_FLOOR, NULL},
    {"daily_seed", AT(daily.seed), CAVES_MAX_SEED, NULL},
    {"run_floor", AT(run.at.floor), CAVES_MAX_FLOOR, NULL},
    {"run_seed", AT(run.at.seed), CAVES_MAX_SEED, NULL},
    {"run_tries", AT(run.tries), CAVES_MAX_FLOOR, NULL},
    {"run_coins", AT(run.coins), MAX_COUNT, NULL},
    {"run_ticks", AT(run.ticks), INPUT_MAX_TICKS, NULL},
    {"run_equipment", AT(run.equipment), 0, &EQUIPMENT_NAMES},
    {"run_helps", AT(run.helps), 0, &HELP_NAMES},
};

static void read_field(CaveRecords *records, Csv *csv)
{
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        const Field *field = &FIELDS[i];
        if (!word_equals(csv_cell(csv, 0), field->key)) {
            continue;
        }
        int value = 0;
        if (field->names) {
            value = name_set_read(csv, VALUE, *field->names);
        } else {
            csv_int(csv, VALUE, 0, field->most, &value);
        }
        memcpy((char *)records + field->offset, &(int32_t){value}, sizeof(int32_t));
        csv_expect_end(csv, VALUE + 1);
        return;
    }
    csv_error(csv, 0, "unknown key \"%s\"", csv_cell(csv, 0));
}

static bool next_is(Csv *csv, const char *word)
{
    return csv_next(csv) && word_equals(csv_cell(csv, 0), word);
}

/* Every version starts with these two rows, so that this one can tell a newer one from damage. */
static SaveState read_records(void *records, Csv *csv)
{
    if (!next_is(csv, "[caves]") || !next_is(csv, "format")) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN,
                   "the records of the caves start with the rows [caves] and format");
        return SAVE_DAMAGED;
    }
    section_refuse_newer_format(csv, csv_value(csv, VALUE), CAVES_FORMAT_VERSION);
    if (csv_has_given_up(csv)) {
        return SAVE_NEWER;
    }
    csv_int(csv, VALUE, 1, CAVES_FORMAT_VERSION, &(int){0});
    while (section_next(csv)) {
        read_field(records, csv);
    }
    if (!word_equals(csv_cell(csv, 0), "[end]") || csv_next(csv)) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN, "the last row is not [end]");
    }
    return csv_has_errors(csv) ? SAVE_DAMAGED : SAVE_VALID;
}

SaveState caves_file_load(CaveRecords *records, const char *path, Problems *problems)
{
    *records = (CaveRecords){0};
    SaveState state = stored_load(read_records, records, path, problems);
    if (state != SAVE_VALID) {
        *records = (CaveRecords){0};
    }
    return state;
}

static void write_records(const CaveRecords *records, CsvWriter *writer)
{
    csv_write_heading(writer, "[caves]");
    csv_write_int_row(writer, "format", CAVES_FORMAT_VERSION);
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        const Field *field = &FIELDS[i];
        int32_t value = 0;
        memcpy(&value, (const char *)records + field->offset, sizeof value);
        if (field->names) {
            name_set_write_row(writer, field->key, value, *field->names);
        } else {
            csv_write_int_row(writer, field->key, int_clamp(value, 0, field->most));
        }
    }
    csv_write_heading(writer, "[end]");
}

static Depth deeper(Depth ours, Depth theirs)
{
    return theirs.floor > ours.floor ? theirs : ours;
}

/* The seed of a daily record is its date. */
static Depth merge_daily(Depth ours, Depth known, Depth theirs)
{
    if (ours.seed == theirs.seed) {
        return deeper(ours, theirs);
    }
    return theirs.seed == known.seed || (ours.seed != known.seed && ours.seed > theirs.seed)
               ? ours
               : theirs;
}

/* The file holds one run: the one that was played last, unless that has ended. */
static CaveProgress merge_run(CaveProgress ours, CaveProgress known, CaveProgress theirs)
{
    bool we_played = memcmp(&ours, &known, sizeof ours) != 0;
    bool they_played = memcmp(&theirs, &known, sizeof theirs) != 0;
    return they_played && (!we_played || ours.at.floor == 0) ? theirs : ours;
}

SaveState caves_file_catch_up(CaveRecords *records, CaveRecords *known, const char *path,
                              Problems *problems)
{
    CaveRecords theirs;
    SaveState state = caves_file_load(&theirs, path, problems);
    if (state == SAVE_VALID) {
        records->best = deeper(records->best, theirs.best);
        records->best_assisted = deeper(records->best_assisted, theirs.best_assisted);
        records->daily = merge_daily(records->daily, known->daily, theirs.daily);
        records->run = merge_run(records->run, known->run, theirs.run);
        *known = theirs;
    }
    return state;
}

bool caves_file_write(CaveRecords *records, CaveRecords *known, const char *path,
                      Problems *problems)
{
    FileLock *lock = folder_lock_for(path);
    Problems own = {0};
    SaveState state = caves_file_catch_up(records, known, path, &own);
    CsvWriter writer = {0};
    write_records(records, &writer);
    bool written = stored_may_replace(state, &own, "file", path, problems) &&
                   csv_writer_save(&writer, path, problems);
    csv_writer_free(&writer);
    file_unlock(lock);
    if (written) {
        *known = *records;
    }
    return written;
}
