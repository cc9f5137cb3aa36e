#include "stage/reading.h"

#include <kodama/csv/csv.h>
#include <kodama/csv/csv_writer.h>
#include <kodama/csv/utf8.h>

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static Csv *open_text(const char *text, Problems *problems)
{
    Csv *csv = csv_open_memory("test.csv", text, strlen(text), problems);
    assert_non_null(csv);
    return csv;
}

/* `expected` has a | after each cell and a / after each row. */
static void assert_rows(const char *text, const char *expected)
{
    Problems problems = {0};
    Csv *csv = open_text(text, &problems);
    char found[256] = "";
    size_t length = 0;
    while (csv_next(csv)) {
        for (int column = 0; column < csv_count(csv); column++) {
            length +=
                (size_t)snprintf(found + length, sizeof found - length, "%s%c",
                                 csv_cell(csv, column), column + 1 < csv_count(csv) ? '|' : '/');
        }
    }
    assert_string_equal(found, expected);
    assert_true(csv_close(csv));
    problems_free(&problems);
}

TEST(quotes_hold_separators_quotes_and_line_breaks)
{
    assert_rows("a,\"b,c\",\"say \"\"hi\"\"\"\n", "a|b,c|say \"hi\"/");
    assert_rows("a, \"two\r\nlines\" ,b\r\nc", "a|two\nlines|b/c/");
    assert_rows("\"Boo\" it said,5\" nail,\"\"\n", "\"Boo\" it said|5\" nail/");
}

TEST(a_quote_in_a_comment_swallows_nothing)
{
    assert_rows("# one,\"two\na,b\nc,\"d\"\n", "a|b/c|d/");
    assert_rows("\"# saved, by a spreadsheet\",,\n# x,\"y\nz\"\na,b\n", "a|b/");
}

TEST(a_broken_formula_is_no_comment)
{
    assert_rows("#NAME?,1\n#NAME? is fine here\n", "#NAME?|1/");
}

TEST(the_separator_is_the_one_that_yields_the_most_words)
{
    assert_rows("a;0,5;1,5\nb;2,5;3\n", "a|0,5|1,5/b|2,5|3/");
    assert_rows("a\t\tb, c\n", "a||b, c/");
    assert_rows("# a;b;c;d;e;f\na,b\n", "a|b/");
    assert_rows("sep=|\na,b|c\n", "a,b|c/");
    assert_rows("\"sep=;\";;\na,b,c;d\n", "a,b,c|d/");
}

TEST(a_cell_is_named_by_its_row_and_reported_on_its_line)
{
    Problems problems = {0};
    Csv *csv = open_text("\"1\n2\n3\",a\n苔,苔b,c\n", &problems);
    assert_true(csv_next(csv) && csv_next(csv));
    csv_error(csv, 1, "no \"%s\"", "\033[2J\n");
    assert_string_equal(problems.items[0].excerpt, "    苔,苔b,c\n       ^~~");
    assert_false(csv_close(csv));
    char *found = take_problems(&problems);
    assert_string_equal(found, "4:2: error: cell B2: no \" [2J \"\n");
    free(found);
    assert_string_equal(csv_cell_name((CsvMark){.row = 7}, 25).text, "Z7");
    assert_string_equal(csv_cell_name((CsvMark){.row = 7}, 26).text, "AA7");
    assert_string_equal(csv_cell_name((CsvMark){.row = 7}, 702).text, "AAA7");
}

TEST(a_header_gives_columns_in_any_order)
{
    static const char *const NAMES[] = {"x", "y", "z"};
    int columns[3];
    Problems problems = {0};
    Csv *csv = open_text("A title\n\nY,notes,X\n1,,2\n", &problems);
    assert_true(csv_header(csv, NAMES, 3, 2, columns));
    assert_memory_equal(columns, ((int[]){2, 0, CSV_NO_COLUMN}), sizeof columns);
    csv_seek(csv, (CsvMark){0});
    assert_false(csv_header(csv, NAMES, 3, 3, columns));
    assert_false(csv_close(csv));
    assert_string_equal(problems.items[0].message, "the header row has no column \"z\"");
    problems_free(&problems);
}

static void assert_numbers_read(void)
{
    static const char *const TWELVES[] = {"12",    "+12",  "012", "12.0",
                                          "12,00", "１２", "12.", "1.20E+01"};
    static const char *const HALVES[] = {"0.5", "0,5", ".5", "5E-1", "50%", "０．５"};
    static const char *const NEITHER[] = {"", "-", ".", "1 2", "0x10", "nan", "inf", "1e", "1e999"};
    int64_t whole = 0;
    double number = 0;
    for (int i = 0; i < COUNT_OF(TWELVES); i++) {
        assert_true(word_integer(TWELVES[i], &whole) && whole == 12);
    }
    for (int i = 0; i < COUNT_OF(HALVES); i++) {
        assert_true(word_number(HALVES[i], &number) && number == 0.5);
        assert_false(word_integer(HALVES[i], &whole));
    }
    for (int i = 0; i < COUNT_OF(NEITHER); i++) {
        assert_false(word_number(NEITHER[i], &number) || word_integer(NEITHER[i], &whole));
    }
    assert_true(word_integer("−1", &whole) && whole == -1);
    assert_false(word_integer("1.000", &whole));
    assert_false(word_integer("2.14748E+09", &whole));
    assert_false(word_integer("99999999999999999999", &whole));

    CsvWriter writer = {0};
    csv_write_number(&writer, -0.25);
    csv_write_number(&writer, 100);
    csv_write_int(&writer, -7);
    assert_string_equal(writer.text, "-0.25,100,-7");
    csv_writer_free(&writer);
}

TEST(numbers_read_in_every_spelling)
{
    assert_numbers_read();
}

TEST(numbers_read_and_write_the_same_in_a_comma_locale)
{
    TempFolder folder = temp_folder_make();
    use_comma_locale(&folder);
    assert_numbers_read();
    setlocale(LC_NUMERIC, "C");
    temp_folder_remove(&folder);
}

TEST(written_text_stays_text_and_reads_back_the_same)
{
    static const char *const TEXTS[] = {"=1+1", "+a",   "-a",  "@SUM(A1)", "#1",
                                        "'=x",  "'tis", "a,b", "a;b;c",    "\"q\"",
                                        "1\n2", "苔",   "```", "'",        "=\"a\",b"};
    CsvWriter writer = {0};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        csv_write_text(&writer, TEXTS[i]);
        csv_write_int(&writer, i);
        csv_write_end_row(&writer);
    }
    assert_contains(writer.text, "'=1+1,0\n'+a,1\n'-a,2\n'@SUM(A1),3\n");
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "out.csv");
    Problems problems = {0};
    assert_true(csv_writer_save(&writer, path, &problems));
    Csv *csv = csv_open(path, &problems);
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_true(csv_next(csv));
        assert_string_equal(csv_cell(csv, 0), TEXTS[i]);
    }
    assert_true(csv_close(csv));
    assert_false(csv_writer_save(&writer, temp_path(&folder, "no/folder.csv"), &problems));
    assert_true(problems.file_failed);
    problems_free(&problems);
    csv_writer_free(&writer);
    temp_folder_remove(&folder);
}

TEST(every_code_point_survives_utf8_and_no_other_bytes_pass)
{
    for (uint32_t c = 1; c <= 0x10FFFF; c = c == 0xD7FF ? 0xE000 : c + 1) {
        char bytes[UTF8_MAX_BYTES + 1] = {0};
        const char *next = bytes;
        int length = utf8_put(c, bytes);
        assert_true(utf8_next(&next) == c && next == bytes + length);
    }
    static const char *const BAD[] = {"a\x80",         "a\xC0\x80",         "a\xE3\x81",
                                      "a\xED\xA0\x80", "a\xF4\x90\x80\x80", "a\xFF\x80\x80\x80"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_int_equal(utf8_valid_length(BAD[i]), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quotes_hold_separators_quotes_and_line_breaks),
        cmocka_unit_test(a_quote_in_a_comment_swallows_nothing),
        cmocka_unit_test(a_broken_formula_is_no_comment),
        cmocka_unit_test(the_separator_is_the_one_that_yields_the_most_words),
        cmocka_unit_test(a_cell_is_named_by_its_row_and_reported_on_its_line),
        cmocka_unit_test(a_header_gives_columns_in_any_order),
        cmocka_unit_test(numbers_read_in_every_spelling),
        cmocka_unit_test(numbers_read_and_write_the_same_in_a_comma_locale),
        cmocka_unit_test(written_text_stays_text_and_reads_back_the_same),
        cmocka_unit_test(every_code_point_survives_utf8_and_no_other_bytes_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
