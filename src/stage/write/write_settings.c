/* The rows of [stage]. What each setting holds comes from the schema. */

#include "stage_writer.h"

#include <stdlib.h>

/* A row that had its key and value in one cell keeps them so. */
static void set_value(CsvRow *row, const char *key, const char *value)
{
    bool is_joined = !word_equals(csv_row_text(row, 0), key);
    for (int column = is_joined ? 1 : 2; column < csv_row_count(row); column++) {
        csv_row_set(row, column, "", CSV_TEXT);
    }
    char *joined = string_format("%s=%s", key, value);
    csv_row_set(row, is_joined ? 0 : 1, is_joined ? joined : value, CSV_TEXT);
    free(joined);
}

void write_settings(StageWriter *writer)
{
    const DesignHead *head = &writer->design->head;
    CsvGap gap = {.row = CSV_NO_ROW};
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        if (head->settings[setting] == writer->old->head.settings[setting] &&
            !(head->stated_settings & 1 << setting)) {
            continue;
        }
        const ValueSpec *spec = stage_setting_spec((StageSetting)setting);
        ValueText buffer;
        const char *value =
            design_value_text(writer->design, spec, head->settings[setting], &buffer);
        int number = writer->layout->setting_rows[setting];
        if (number != CSV_NO_ROW) {
            CsvRow *row = csv_row_read(writer->original, number);
            set_value(row, spec->key, value);
            csv_edit_replace(writer->edit, number, row, 0);
            continue;
        }
        if (gap.row == CSV_NO_ROW) {
            gap = stage_writer_open(writer, &writer->layout->settings, "[stage]");
        }
        stage_writer_add_words(writer, gap, (const char *const[]){spec->key, value}, 2);
    }
}
