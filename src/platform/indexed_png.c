#include "indexed_png.h"

#define ZLIB_CONST
#include <zlib.h>

#include <stdlib.h>
#include <string.h>

/* A chunk is its data's length, a name, the data, and a checksum of those two. */
enum { SIGNATURE_SIZE = 8, NAME_AT = 4, NAME_SIZE = 4, DATA_AT = 8, CHUNK_WRAPPING = 12 };

/* After the width and height: 8 bits, a palette, the usual compression and filters, no interlace.
 */
static const uint8_t OUR_KIND[] = {8, 3, 0, 0, 0};
enum { KIND_AT = 8, HEADER_SIZE = KIND_AT + sizeof OUR_KIND };

/* zlib is far faster with room to work in than a row at a time. */
enum { BAND_ROWS = 64, NO_FILTER = 0 };

typedef struct {
    const uint8_t *name, *data;
    uint32_t size;
} Chunk;

typedef struct {
    int width, height;
    Color palette[PALETTE_SIZE];
    bool has_palette, has_alpha;
    z_stream stream;
    uint8_t *band; /* rows, each with its filter's number in front */
    PackedImage *packed;
} Reader;

static uint32_t number_at(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool next_chunk(Bytes png, size_t *at, Chunk *chunk)
{
    const uint8_t *start = (const uint8_t *)png.data + *at;
    size_t left = png.size - *at;
    if (left < CHUNK_WRAPPING || number_at(start) > left - CHUNK_WRAPPING) {
        return false;
    }
    *chunk = (Chunk){start + NAME_AT, start + DATA_AT, number_at(start)};
    *at += chunk->size + CHUNK_WRAPPING;
    return true;
}

static bool is_intact(Chunk chunk)
{
    return crc32(0, chunk.name, NAME_SIZE + chunk.size) == number_at(chunk.data + chunk.size);
}

static bool is_named(Chunk chunk, const char *name)
{
    return memcmp(chunk.name, name, NAME_SIZE) == 0;
}

bool png_has_its_end(Bytes png)
{
    Chunk chunk;
    for (size_t at = SIGNATURE_SIZE; next_chunk(png, &at, &chunk);) {
        if (is_named(chunk, "IEND")) {
            return true;
        }
    }
    return false;
}

static void read_colors(Reader *reader, Chunk chunk)
{
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        if (is_named(chunk, "PLTE") && i < chunk.size / 3) {
            const uint8_t *rgb = &chunk.data[3 * i];
            reader->palette[i] = (Color){rgb[0], rgb[1], rgb[2], UINT8_MAX};
            reader->has_palette = true;
        } else if (is_named(chunk, "tRNS") && i < chunk.size) {
            reader->palette[i].a = chunk.data[i];
            reader->has_alpha |= chunk.data[i] != UINT8_MAX;
        }
    }
}

static bool begin_pixels(Reader *reader)
{
    if (!reader->has_alpha) {
        reader->palette[0].a = 0;
    }
    reader->band = malloc((size_t)BAND_ROWS * (size_t)(reader->width + 1));
    reader->packed = packed_image_create(reader->width, reader->height, reader->palette);
    if (!reader->has_palette || !reader->band || !reader->packed ||
        inflateInit(&reader->stream) != Z_OK) {
        return false;
    }
    inflateValidate(&reader->stream, false); /* each chunk's own checksum is enough */
    return true;
}

static bool read_pixels(Reader *reader, Chunk chunk)
{
    z_stream *stream = &reader->stream;
    PackedImage *packed = reader->packed;
    int pitch = reader->width + 1;
    stream->next_in = chunk.data;
    stream->avail_in = chunk.size;
    while (packed->rows < reader->height) {
        int rows = reader->height - packed->rows;
        rows = rows < BAND_ROWS ? rows : BAND_ROWS;
        if (stream->avail_out == 0) {
            stream->next_out = reader->band;
            stream->avail_out = (uInt)(rows * pitch);
        }
        int result = inflate(stream, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) {
            return false;
        }
        if (stream->avail_out > 0) {
            break; /* the rest is in the next chunk */
        }
        for (const uint8_t *row = reader->band; row < stream->next_out; row += pitch) {
            if (*row != NO_FILTER) {
                return false;
            }
            packed_image_add_row(packed, row + 1);
        }
    }
    return true;
}

static bool read_chunks(Reader *reader, Bytes png)
{
    size_t at = SIGNATURE_SIZE;
    Chunk chunk;
    if (!next_chunk(png, &at, &chunk) || !is_intact(chunk) || !is_named(chunk, "IHDR") ||
        chunk.size != HEADER_SIZE || memcmp(chunk.data + KIND_AT, OUR_KIND, sizeof OUR_KIND) != 0) {
        return false;
    }
    reader->width = (int)number_at(chunk.data);
    reader->height = (int)number_at(chunk.data + sizeof(uint32_t));
    while (reader->width > 0 && reader->height > 0 && next_chunk(png, &at, &chunk) &&
           is_intact(chunk)) {
        if (is_named(chunk, "IEND")) {
            return reader->packed && reader->packed->rows == reader->height;
        }
        if (!is_named(chunk, "IDAT")) {
            read_colors(reader, chunk);
        } else if (!(reader->packed || begin_pixels(reader)) || !read_pixels(reader, chunk)) {
            break;
        }
    }
    return false;
}

bool indexed_png_decode(Bytes png, Image *image)
{
    Reader reader = {0};
    bool decoded = read_chunks(&reader, png);
    inflateEnd(&reader.stream);
    free(reader.band);
    if (decoded) {
        *image = (Image){.width = reader.width, .height = reader.height, .packed = reader.packed};
    } else {
        packed_image_destroy(reader.packed);
    }
    return decoded;
}
