/* The changes to a file's rows, and the file that they make. */

#include "decode.h"
#include "original.h"

#include <kodama/csv/utf8.h>

#include <stdlib.h>
#include <string.h>

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

/* Those for one row apply in this order. */
typedef enum { PATCH_INSERT, PATCH_KEEP, PATCH_REPLACE, PATCH_DROP } PatchType;

typedef struct {
    PatchType type;
    int row, rank, order;
    int text_at, text_size; /* in CsvEdit.texts */
    int tag;
} TextPatch;

struct CsvEdit {
    const CsvOriginal *original;
    TextPatch *patches;
    int count, capacity;
    Buffer texts;
    int texts_taken; /* what has been added since is the text of the next patch */
};

CsvEdit *csv_edit_start(const CsvOriginal *original)
{
    CsvEdit *edit = memory_alloc(sizeof *edit);
    edit->original = original;
    buffer_add_text(&edit->texts, "");
    return edit;
}

static void add_patch(CsvEdit *edit, PatchType type, CsvGap gap, int tag)
{
    edit->patches =
        array_reserve(edit->patches, &edit->capacity, edit->count + 1, sizeof *edit->patches);
    int at = edit->texts_taken;
    edit->patches[edit->count] =
        (TextPatch){type, gap.row, gap.rank, edit->count, at, edit->texts.size - at, tag};
    edit->count++;
    edit->texts_taken = edit->texts.size;
}

void csv_edit_replace(CsvEdit *edit, int row, CsvRow *cells, int tag)
{
    bool stays = !cells || csv_row_is_unchanged(cells);
    if (!stays) {
        buffer_add_row(&edit->texts, cells);
    }
    add_patch(edit, stays ? PATCH_KEEP : PATCH_REPLACE, (CsvGap){.row = row}, tag);
    if (cells) {
        csv_row_free(cells);
    }
}

void csv_edit_drop(CsvEdit *edit, int row)
{
    add_patch(edit, PATCH_DROP, (CsvGap){.row = row}, 0);
}

void csv_edit_insert(CsvEdit *edit, CsvGap gap, CsvRow *cells, int tag)
{
    buffer_add_row(&edit->texts, cells);
    add_patch(edit, PATCH_INSERT, gap, tag);
    csv_row_free(cells);
}

void csv_edit_insert_rows(CsvEdit *edit, CsvGap gap, const char *rows)
{
    for (; *rows; rows++) {
        buffer_add(&edit->texts, *rows == ',' ? &edit->original->csv->separator : rows, 1);
    }
    add_patch(edit, PATCH_INSERT, gap, 0);
}

void csv_edit_insert_comment(CsvEdit *edit, CsvGap gap, const char *text)
{
    while (*text) {
        int length = (int)strcspn(text, "\n");
        char *comment = string_format("# %.*s", length, text);
        comment[utf8_valid_length(comment)] = '\0';
        buffer_add_cell(&edit->texts, edit->original, 0, comment, false);
        add_patch(edit, PATCH_INSERT, gap, 0);
        free(comment);
        text += length + (text[length] == '\n');
    }
}

static int compare_patches(const void *left, const void *right)
{
    const TextPatch *a = left;
    const TextPatch *b = right;
    if (a->row != b->row) {
        return a->row - b->row;
    }
    if (a->type != b->type) {
        return (int)a->type - (int)b->type;
    }
    return a->rank != b->rank ? a->rank - b->rank : a->order - b->order;
}

/* The new file. */
typedef struct {
    const CsvOriginal *original;
    bool as_utf8; /* whatever the original is in */
    Buffer bytes;
    Buffer text; /* what the bytes should read as */
    bool lacks_a_letter;
    int *tags;
    int line_count, tag_capacity;
} EditedFile;

static void encode(EditedFile *output, const char *text, size_t size)
{
    const char *encoding = output->original->encoding;
    if (output->as_utf8 || strcmp(encoding, "UTF-8") == 0) {
        buffer_add(&output->bytes, text, size);
        return;
    }
    Bytes encoded = encode_text(text, size, encoding);
    output->lacks_a_letter |= !encoded.data;
    buffer_add(&output->bytes, encoded.data ? encoded.data : "", encoded.size);
    free(encoded.data);
}

static void encode_lines(EditedFile *output, const char *text, size_t size)
{
    for (const char *end = text + size; text < end;) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        encode(output, text, (size_t)((line_end ? line_end : end) - text));
        if (line_end) {
            encode(output, output->original->line_end, strlen(output->original->line_end));
        }
        text = line_end ? line_end + 1 : end;
    }
}

static void end_line(EditedFile *output)
{
    if (output->text.size > 0 && output->text.text[output->text.size - 1] != '\n') {
        buffer_add_text(&output->text, "\n");
        encode_lines(output, "\n", 1);
    }
}

/* Does all but add the row's bytes. */
static void start_row(EditedFile *output, const char *text, size_t size, int tag)
{
    end_line(output);
    int lines = 1;
    for (size_t i = 0; i + 1 < size; i++) {
        lines += text[i] == '\n';
    }
    output->tags = array_reserve(output->tags, &output->tag_capacity, output->line_count + lines,
                                 sizeof *output->tags);
    output->tags[output->line_count] = tag;
    output->line_count += lines;
    buffer_add(&output->text, text, size);
}

static void keep_row(EditedFile *output, int number, int tag)
{
    const CsvOriginal *original = output->original;
    const OriginalRow *row = &original->rows[number];
    const char *text = original->csv->text + row->text_at;
    start_row(output, text, row[1].text_at - row->text_at, tag);
    if (output->as_utf8) {
        encode_lines(output, text, row[1].text_at - row->text_at);
    } else {
        buffer_add(&output->bytes, original->bytes.data + row->byte_at,
                   row[1].byte_at - row->byte_at);
    }
}

static void put_rows(EditedFile *output, const CsvEdit *edit)
{
    int next = 0;
    for (int i = 0; i < edit->count; i++) {
        const TextPatch *patch = &edit->patches[i];
        for (; next < patch->row; next++) {
            keep_row(output, next, 0);
        }
        if (patch->type == PATCH_KEEP) {
            keep_row(output, patch->row, patch->tag);
        } else if (patch->type != PATCH_DROP) {
            const char *text = edit->texts.text + patch->text_at;
            start_row(output, text, (size_t)patch->text_size, patch->tag);
            encode_lines(output, text, (size_t)patch->text_size);
        }
        next = patch->type == PATCH_INSERT ? next : patch->row + 1;
    }
    for (; next < edit->original->row_count; next++) {
        keep_row(output, next, 0);
    }
    const Csv *csv = edit->original->csv;
    if (csv->length == 0 || csv->text[csv->length - 1] == '\n') {
        end_line(output);
    }
}

static EditedFile put_file(const CsvEdit *edit, bool as_utf8)
{
    const CsvOriginal *original = edit->original;
    EditedFile output = {.original = original, .as_utf8 = as_utf8};
    buffer_add_text(&output.text, "");
    buffer_add(&output.bytes, as_utf8 ? UTF8_MARK : original->bytes.data,
               as_utf8 ? strlen(UTF8_MARK) : original->mark_bytes);
    put_rows(&output, edit);
    size_t end = original->rows[original->row_count].byte_at;
    buffer_add(&output.bytes, original->bytes.data + end, as_utf8 ? 0 : original->bytes.size - end);
    return output;
}

/* An encoding with no mark is only ever guessed, and an edit can change the guess. Excel needs the
 * mark to read UTF-8 at all. */
static bool needs_utf8(const EditedFile *output)
{
    const CsvOriginal *original = output->original;
    if (output->lacks_a_letter || original->mark_bytes > 0) {
        return output->lacks_a_letter;
    }
    if (strcmp(original->encoding, "UTF-8") == 0) {
        return utf8_is_ascii(original->csv->text) && !utf8_is_ascii(output->text.text);
    }
    Problems ignored = {0};
    char *read = decode_text("", output->bytes.text, (size_t)output->bytes.size, &ignored);
    bool differs = !read || strcmp(read, output->text.text) != 0;
    free(read);
    problems_free(&ignored);
    return differs;
}

CsvEdited csv_edit_finish(CsvEdit *edit)
{
    if (edit->count > 0) {
        qsort(edit->patches, (size_t)edit->count, sizeof *edit->patches, compare_patches);
    }
    EditedFile output = put_file(edit, false);
    if (needs_utf8(&output)) {
        free(output.bytes.text);
        free(output.text.text);
        free(output.tags);
        output = put_file(edit, true);
    }
    free(output.text.text);
    free(edit->patches);
    free(edit->texts.text);
    free(edit);
    return (CsvEdited){
        {output.bytes.text, (size_t)output.bytes.size}, output.tags, output.line_count};
}
