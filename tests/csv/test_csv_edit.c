#include "support/unit.h"

#include <kodama/csv/csv_edit.h>
#include <kodama/csv/csv_writer.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

static CsvOriginal *open_original(const char *text, int model_row)
{
    Problems problems = {0};
    Csv *csv = csv_open_memory("test.csv", text, strlen(text), &problems);
    assert_non_null(csv);
    return csv_original_make(csv, (Bytes){(char *)text, strlen(text)}, model_row);
}

static CsvRow *row_of(const CsvOriginal *original, const char *first, const char *second)
{
    CsvRow *row = csv_row_read(original, CSV_NO_ROW);
    csv_row_set(row, 0, first, CSV_TEXT);
    csv_row_set(row, 1, second, CSV_TEXT);
    return row;
}

static void assert_finishes_as(CsvEdit *edit, CsvOriginal *original, const char *expected)
{
    CsvEdited edited = csv_edit_finish(edit);
    assert_string_equal(edited.bytes.data, expected);
    free(edited.bytes.data);
    free(edited.tags);
    csv_original_free(original);
}

TEST(only_the_cell_that_was_set_changes)
{
    CsvOriginal *original = open_original("a ;\"b\";c;;\r\nd;e\r\r\nf;g", CSV_NO_ROW);
    CsvEdit *edit = csv_edit_start(original);
    CsvRow *changed = csv_row_read(original, 0);
    csv_row_set(changed, 2, "=x;y", CSV_TEXT);
    csv_edit_replace(edit, 0, changed, 0);
    CsvRow *same = csv_row_read(original, 1);
    csv_row_set(same, 0, "d", CSV_TEXT);
    csv_edit_replace(edit, 1, same, 0);
    assert_finishes_as(edit, original, "a ;\"b\";\"'=x;y\";;\r\nd;e\r\r\nf;g");
}

TEST(new_rows_follow_the_model_row)
{
    static const char *const FILES[][2] = {{"\"a\",\"b\"\n", "\"a\",\"b\"\n\"c\",\"d\"\n"},
                                           {"a, b\n", "a, b\nc, d\n"},
                                           {"a\tb", "a\tb\nc\td"}};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        CsvOriginal *original = open_original(FILES[i][0], 0);
        CsvEdit *edit = csv_edit_start(original);
        csv_edit_insert(edit, (CsvGap){csv_original_end(original), 0}, row_of(original, "c", "d"),
                        0);
        assert_finishes_as(edit, original, FILES[i][1]);
    }
}

TEST(changes_apply_in_the_order_of_rows_and_ranks_and_each_line_has_its_tag)
{
    CsvOriginal *original = open_original("a,\"two\nlines\"\nb,c\nd,e\n", CSV_NO_ROW);
    CsvEdit *edit = csv_edit_start(original);
    csv_edit_replace(edit, 2, NULL, 7);
    csv_edit_drop(edit, 1);
    csv_edit_insert(edit, (CsvGap){1, 1}, row_of(original, "late", "1"), 6);
    csv_edit_insert(edit, (CsvGap){1, 0}, row_of(original, "early", "2"), 5);
    CsvEdited edited = csv_edit_finish(edit);
    assert_string_equal(edited.bytes.data, "a,\"two\nlines\"\nearly,2\nlate,1\nd,e\n");
    assert_int_equal(edited.line_count, 5);
    assert_memory_equal(edited.tags, ((const int[]){0, 0, 5, 6, 7}), 5 * sizeof(int));
    free(edited.bytes.data);
    free(edited.tags);
    csv_original_free(original);
}

TEST(text_that_a_spreadsheet_would_take_for_a_date_is_written_so_that_it_stays_text)
{
    static const char *const TEXTS[][2] = {
        {"1-1", "'1-1"},       {"12/3", "'12/3"},      {"1.2.3", "'1.2.3"}, {"2-Jan", "'2-Jan"},
        {"1月1日", "'1月1日"}, {"1-1.csv", "1-1.csv"}, {"0.1.0", "0.1.0"},  {"'1-1", "''1-1"}};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        CsvWriter writer = {0};
        csv_write_text(&writer, TEXTS[i][0]);
        assert_string_equal(writer.text, TEXTS[i][1]);
        Problems problems = {0};
        Csv *csv = csv_open_memory("test.csv", writer.text, (size_t)writer.size, &problems);
        assert_true(csv_next(csv));
        assert_string_equal(csv_cell(csv, 0), TEXTS[i][0]);
        assert_true(csv_close(csv));
        csv_writer_free(&writer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_cell_that_was_set_changes),
        cmocka_unit_test(new_rows_follow_the_model_row),
        cmocka_unit_test(changes_apply_in_the_order_of_rows_and_ranks_and_each_line_has_its_tag),
        cmocka_unit_test(
            text_that_a_spreadsheet_would_take_for_a_date_is_written_so_that_it_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
