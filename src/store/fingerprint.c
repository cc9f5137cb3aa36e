#include <kodama/store/fingerprint.h>

#include <kodama/csv/csv_writer.h>
#include <kodama/csv/sections.h>
#include <kodama/csv/utf8.h>
#include <kodama/sim/hash.h>
#include <kodama/stage/document.h>

#include <inttypes.h>
#include <stdlib.h>

/* Stored stages hold these hashes, so neither the prefix nor the way of hashing may change. */
#define PREFIX "Fingerprint "
static const char EXPLANATION[] = "lets import and generate see whether this file has been edited";
static const char *const PROOF_HEADING[] = {"[proof]"};

/* Goes through a stage's rows, and knows which of them are under [proof]. */
typedef struct {
    Problems ignored;
    Csv *csv;
    bool in_proof;
} Rows;

static void rows_open(Rows *rows, Bytes stage)
{
    *rows = (Rows){0};
    rows->csv = stage.size > 0 ? csv_open_memory("", stage.data, stage.size, &rows->ignored) : NULL;
}

static bool rows_next(Rows *rows)
{
    if (!rows->csv || !csv_next_any(rows->csv)) {
        return false;
    }
    const char *first = csv_cell(rows->csv, 0);
    if (section_is_heading(first)) {
        rows->in_proof = section_find(first, PROOF_HEADING, 1) == 0;
    }
    return true;
}

/* False if the file is not valid CSV. */
static bool rows_close(Rows *rows)
{
    bool valid = csv_close(rows->csv);
    problems_free(&rows->ignored);
    return valid;
}

/* A spreadsheet spells numbers in its own way, so a number counts by its value. */
static uint64_t hash_cell(uint64_t hash, const char *text)
{
    const double millionths = 1e6;
    const double largest = 1e12;
    double number = 0;
    if (word_number(text, &number) && number > -largest && number < largest) {
        return hash_add(hash, (uint64_t)(int64_t)(number * millionths + (number < 0 ? -0.5 : 0.5)));
    }
    for (; *text; text++) {
        hash = hash_add(hash, (unsigned char)*text);
    }
    return hash_add(hash, UINT64_MAX);
}

static uint64_t hash_row(uint64_t hash, const Csv *csv)
{
    hash = hash_add(hash, (uint64_t)csv_count(csv));
    for (int column = 0; column < csv_count(csv); column++) {
        hash = hash_cell(hash, csv_cell(csv, column));
    }
    return hash;
}

typedef struct {
    bool is_sound;
    uint64_t actual;
    uint64_t stated; /* 0 if the file has no fingerprint */
} Hashes;

static Hashes read_hashes(Bytes stage)
{
    static const char START[] = "# " PREFIX;
    Hashes hashes = {.actual = HASH_SEED};
    Rows rows;
    rows_open(&rows, stage);
    uint64_t blank_rows = 0;
    while (rows_next(&rows)) {
        const char *first = csv_cell(rows.csv, 0);
        if (csv_count(rows.csv) == 0) {
            blank_rows++;
        } else if (csv_count(rows.csv) == 1 && strncmp(first, START, strlen(START)) == 0) {
            hashes.stated = strtoull(first + strlen(START), NULL, 16);
        } else if (!rows.in_proof) {
            /* A blank row is a row of air in a grid, but means nothing before a heading. */
            hashes.actual = hash_add(hashes.actual, section_is_heading(first) ? 0 : blank_rows);
            hashes.actual = hash_row(hashes.actual, rows.csv);
            blank_rows = 0;
        }
    }
    hashes.is_sound = rows_close(&rows);
    return hashes;
}

/* It frees the rows. Excel needs a byte order mark in a file that goes beyond ASCII. */
static void append_rows(Bytes *stage, CsvWriter *rows)
{
    bool needs_mark = !utf8_is_ascii(rows->text) && utf8_is_ascii(stage->data);
    char *longer = string_format("%s%s%s", needs_mark ? "\xEF\xBB\xBF" : "", stage->data,
                                 rows->text ? rows->text : "");
    free(stage->data);
    *stage = (Bytes){longer, strlen(longer)};
    csv_writer_free(rows);
}

void fingerprint_add(Bytes *stage)
{
    char *comment =
        string_format(PREFIX "%016" PRIx64 " %s", read_hashes(*stage).actual, EXPLANATION);
    CsvWriter row = {0};
    csv_write_comment(&row, comment);
    append_rows(stage, &row);
    free(comment);
}

FingerprintState fingerprint_verify(Bytes stage)
{
    Hashes hashes = read_hashes(stage);
    if (hashes.stated == 0) {
        return FINGERPRINT_NONE;
    }
    return hashes.is_sound && hashes.stated == hashes.actual ? FINGERPRINT_MATCHES
                                                             : FINGERPRINT_DIFFERS;
}

static bool next_comment(Rows *rows)
{
    bool more = rows_next(rows);
    while (more && (rows->in_proof || !csv_is_comment(rows->csv))) {
        more = rows_next(rows);
    }
    return more;
}

/* Whether the other has each of the old stage's comments, in the same order. */
static bool keeps_comments(Bytes old, Bytes other)
{
    Rows wanted;
    Rows offered;
    rows_open(&wanted, old);
    rows_open(&offered, other);
    bool is_wanted = next_comment(&wanted);
    while (is_wanted && next_comment(&offered)) {
        if (hash_row(HASH_SEED, wanted.csv) == hash_row(HASH_SEED, offered.csv)) {
            is_wanted = next_comment(&wanted);
        }
    }
    rows_close(&wanted);
    rows_close(&offered);
    return !is_wanted;
}

/* A stage as today's writer spells it, with no proof. */
typedef struct {
    Bytes text;        /* empty if the file has errors */
    int warning_count; /* a row that the reader ignores shows only here */
} Respelled;

static Respelled respell(const char *path, Bytes stage)
{
    Respelled respelled = {0};
    Problems problems = {0};
    StageFile file;
    if (stage_file_parse(&file, path, stage.data, stage.size, NULL, &problems)) {
        respelled.warning_count = problems.warning_count;
        Document *document = document_open(path, stage, NULL, &problems);
        design_set_proof(document_design(document), &(Input){0});
        respelled.text = design_write(document_design(document));
        document_close(document);
    }
    stage_file_free(&file);
    problems_free(&problems);
    return respelled;
}

bool fingerprint_same_stage(const char *path, Bytes old, Bytes other)
{
    if (other.size == 0 || !keeps_comments(old, other)) {
        return false;
    }
    Respelled first = respell(path, old);
    Respelled second = respell(path, other);
    bool same = first.text.size > 0 && bytes_equal(first.text, second.text) &&
                first.warning_count == second.warning_count;
    free(first.text.data);
    free(second.text.data);
    return same;
}

static void copy_row(CsvWriter *writer, const Csv *csv)
{
    if (csv_is_comment(csv)) {
        /* A comment that was typed with commas in it is read as several cells. */
        const char *first = csv_cell(csv, 0);
        char *comment = string_copy(first + strspn(first, "# "));
        for (int column = 1; column < csv_count(csv); column++) {
            char *longer = string_format("%s, %s", comment, csv_cell(csv, column));
            free(comment);
            comment = longer;
        }
        csv_write_comment(writer, comment);
        free(comment);
        return;
    }
    for (int column = 0; column < csv_count(csv); column++) {
        csv_write_text(writer, csv_cell(csv, column));
    }
    csv_write_end_row(writer);
}

void fingerprint_keep_proof(Bytes *stage, Bytes old)
{
    CsvWriter proof = {0};
    Rows rows;
    rows_open(&rows, old);
    while (rows_next(&rows)) {
        if (rows.in_proof && csv_count(rows.csv) > 0 && !csv_is_fence(rows.csv)) {
            copy_row(&proof, rows.csv);
        }
    }
    rows_close(&rows);
    append_rows(stage, &proof);
}
