#include "patches.h"

#include <kodama/csv/utf8.h>
#include <stdlib.h>
#include <string.h>

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

void patches_add(Patches *patches, PatchType type, int row, Spot spot)
{
    Patch *items =
        array_reserve(patches->items, &patches->capacity, patches->count + 1, sizeof *items);
    patches->texts.failed |= !items;
    if (items) {
        int at = patches->texts_taken;
        items[patches->count] =
            (Patch){type, row, patches->count, at, patches->texts.size - at, spot};
        patches->items = items;
        patches->count++;
    }
    patches->texts_taken = patches->texts.size;
}

void patches_add_row(Patches *patches, PatchType type, int row, Row *cells, Spot spot)
{
    type = type == PATCH_REPLACE && !cells->changed ? PATCH_KEEP : type;
    for (int i = 0; type != PATCH_KEEP && i < cells->count; i++) {
        buffer_add(&patches->texts, &patches->source->separator, i > 0);
        buffer_add_text(&patches->texts, cells->cells[i].raw ? cells->cells[i].raw : "");
    }
    patches->texts.failed |= cells->failed;
    patches_add(patches, type, row, spot);
    row_free(cells);
}

void patches_add_words(Patches *patches, PatchType type, int row, const char *const *words)
{
    Row cells = row_of(patches->source, NO_ROW);
    for (int i = 0; words[i]; i++) {
        row_set(&cells, i, words[i], AS_TEXT);
    }
    patches_add_row(patches, type, row, &cells, (Spot){0});
}

Opening patches_open(Patches *patches, const SourceRows *section, const char *heading)
{
    if (section->end != NO_ROW) {
        return (Opening){PATCH_INSERT, section->end};
    }
    patches_add_words(patches, PATCH_SECTION, patches->source->end,
                      (const char *const[]){heading, NULL});
    return (Opening){PATCH_SECTION, patches->source->end};
}

static int compare_patches(const void *left, const void *right)
{
    const Patch *a = left;
    const Patch *b = right;
    if (a->row != b->row) {
        return a->row - b->row;
    }
    return a->type != b->type ? (int)a->type - (int)b->type : a->order - b->order;
}

typedef struct {
    const Source *source;
    bool as_utf8; /* whatever the source is in */
    Buffer bytes;
    Buffer text; /* what the bytes should read as */
    bool unspellable;
    Written written;
    int line_capacity;
} Output;

static void encode(Output *output, const char *text, size_t size)
{
    const char *encoding = output->source->encoding;
    if (output->as_utf8 || strcmp(encoding, "UTF-8") == 0) {
        buffer_add(&output->bytes, text, size);
        return;
    }
    Bytes encoded = encode_text(text, size, encoding);
    output->unspellable |= !encoded.data;
    buffer_add(&output->bytes, encoded.data ? encoded.data : "", encoded.size);
    free(encoded.data);
}

static void encode_lines(Output *output, const char *text, size_t size)
{
    for (const char *end = text + size; text < end;) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        encode(output, text, (size_t)((line_end ? line_end : end) - text));
        if (line_end) {
            encode(output, output->source->line_end, strlen(output->source->line_end));
        }
        text = line_end ? line_end + 1 : end;
    }
}

static void end_line(Output *output)
{
    if (output->text.size > 0 && output->text.text[output->text.size - 1] != '\n') {
        buffer_add_text(&output->text, "\n");
        encode_lines(output, "\n", 1);
    }
}

static void note_row(Output *output, const char *text, size_t size, Spot spot)
{
    Written *written = &output->written;
    int lines = 1;
    for (size_t i = 0; i + 1 < size; i++) {
        lines += text[i] == '\n';
    }
    Spot *spots = array_reserve(written->lines, &output->line_capacity, written->line_count + lines,
                                sizeof *spots);
    output->bytes.failed |= !spots;
    if (spots) {
        spots[written->line_count] = spot;
        written->lines = spots;
        written->line_count += lines;
    }
    buffer_add(&output->text, text, size);
}

static void keep_row(Output *output, int number, Spot spot)
{
    const Source *source = output->source;
    const SourceRow *row = &source->rows[number];
    end_line(output);
    note_row(output, source->text + row->text_at, row[1].text_at - row->text_at, spot);
    if (output->as_utf8) {
        encode_lines(output, source->text + row->text_at, row[1].text_at - row->text_at);
    } else {
        buffer_add(&output->bytes, source->bytes.data + row->byte_at,
                   row[1].byte_at - row->byte_at);
    }
}

static void put_rows(Output *output, const Patches *patches)
{
    const Source *source = output->source;
    int next = 0;
    for (int i = 0; i < patches->count; i++) {
        const Patch *patch = &patches->items[i];
        for (; next < patch->row; next++) {
            keep_row(output, next, (Spot){0});
        }
        if (patch->type == PATCH_KEEP) {
            keep_row(output, patch->row, patch->spot);
        } else if (patch->type != PATCH_DROP) {
            const char *text = patches->texts.text + patch->text_at;
            end_line(output);
            note_row(output, text, (size_t)patch->text_size, patch->spot);
            encode_lines(output, text, (size_t)patch->text_size);
        }
        next = patch->type >= PATCH_KEEP ? patch->row + 1 : next;
    }
    for (; next < source->row_count; next++) {
        keep_row(output, next, (Spot){0});
    }
    if (source->text[source->rows[source->row_count].text_at - 1] == '\n') {
        end_line(output);
    }
}

static Output put_file(const Patches *patches, bool as_utf8)
{
    const Source *source = patches->source;
    Output output = {.source = source, .as_utf8 = as_utf8};
    buffer_add(&output.bytes, as_utf8 ? UTF8_MARK : source->bytes.data,
               as_utf8 ? strlen(UTF8_MARK) : source->mark_bytes);
    put_rows(&output, patches);
    size_t end = source->rows[source->row_count].byte_at;
    buffer_add(&output.bytes, source->bytes.data + end, as_utf8 ? 0 : source->bytes.size - end);
    return output;
}

/* An encoding with no mark is only ever guessed, and an edit can change the guess. Excel needs the
 * mark to read UTF-8 at all. */
static bool needs_utf8(const Output *output)
{
    const Source *source = output->source;
    if (output->unspellable || source->mark_bytes > 0 || output->bytes.failed) {
        return output->unspellable;
    }
    if (strcmp(source->encoding, "UTF-8") == 0) {
        return utf8_is_ascii(source->text) && !utf8_is_ascii(output->text.text);
    }
    Problems ignored = {0};
    char *read = decode_text("", output->bytes.text, (size_t)output->bytes.size, &ignored);
    bool differs = !read || !output->text.text || strcmp(read, output->text.text) != 0;
    free(read);
    problems_free(&ignored);
    return differs;
}

static void output_free(Output *output)
{
    free(output->bytes.text);
    free(output->text.text);
    free(output->written.lines);
}

Written patches_apply(Patches *patches)
{
    Written written = {0};
    buffer_add_text(&patches->texts, "");
    if (!patches->texts.failed) {
        if (patches->count > 0) {
            qsort(patches->items, (size_t)patches->count, sizeof *patches->items, compare_patches);
        }
        Output output = put_file(patches, false);
        if (needs_utf8(&output)) {
            output_free(&output);
            output = put_file(patches, true);
        }
        if (!output.bytes.failed && !output.text.failed) {
            written = output.written;
            written.bytes = (Bytes){output.bytes.text, (size_t)output.bytes.size};
            output.bytes.text = NULL;
            output.written.lines = NULL;
        }
        output_free(&output);
    }
    free(patches->items);
    free(patches->texts.text);
    return written;
}
