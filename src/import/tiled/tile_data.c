/* The cells of a tile layer, in each of the ways that Tiled stores them. */

#include "tiled.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    GID_BYTES = 4,
    ZLIB_OR_GZIP = 32, /* added to the window's bits, it lets the header choose */
};

static const char SPACES[] = " \t\r\n";

/* A whole layer, or one chunk of an infinite map. */
typedef struct {
    TiledMap *map;
    const XmlNode *node;
    Cell corner;
    int columns, rows;
    int count; /* of the cells read so far */
    TileVisit visit;
    void *context;
} Block;

static bool fail(const Block *block, int line, const char *why)
{
    problems_error(block->map->importer->problems, (Place){block->node->file, line, 0}, "%s", why);
    return false;
}

static void add_cell(Block *block, uint32_t gid)
{
    int index = block->count++;
    if ((gid & LAYER_INDEX_MASK) != 0 && index < block->columns * block->rows) {
        Cell cell = {block->corner.x + index % block->columns,
                     block->corner.y + index / block->columns};
        block->visit(block->context, cell, gid);
    }
}

static bool read_elements(Block *block)
{
    for (const XmlNode *tile = xml_child(block->node, "tile"); tile;
         tile = xml_next(tile, "tile")) {
        add_cell(block, tiled_gid(block->map, tile, "gid"));
    }
    return true;
}

static const char *skip_spaces(const char *text, int *line)
{
    for (const char *end = text + strspn(text, SPACES); text < end; text++) {
        *line += *text == '\n';
    }
    return text;
}

static bool read_csv(Block *block)
{
    int line = block->node->line;
    for (const char *text = skip_spaces(xml_text(block->node), &line); *text;) {
        char word[WORD_SIZE];
        size_t length = strcspn(text, ", \t\r\n");
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        uint32_t gid = 0;
        if (length >= WORD_SIZE || !tile_id_read(word, &gid)) {
            problems_error(block->map->importer->problems, (Place){block->node->file, line, 0},
                           "\"%s\" is not a tile's number", word);
            return false;
        }
        add_cell(block, gid);
        text = skip_spaces(text + length, &line);
        text = skip_spaces(text + (*text == ','), &line);
    }
    return true;
}

/* `bytes` has room for as many as the text has letters. */
static bool decode_base64(const char *text, uint8_t *bytes, size_t *size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (text += strspn(text, SPACES); *text && *text != '=';
         text += 1 + strspn(text + 1, SPACES)) {
        const char *digit = strchr(DIGITS, *text);
        if (!digit) {
            return false;
        }
        bits = (bits & 0xFF) << 6 | (uint32_t)(digit - DIGITS);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return !text[strspn(text, "= \t\r\n")];
}

static bool read_bytes(Block *block, const uint8_t *bytes, size_t size)
{
    if (size % GID_BYTES != 0) {
        return fail(block, block->node->line, "the layer's data ends in the middle of a cell");
    }
    for (const uint8_t *gid = bytes; gid < bytes + size; gid += GID_BYTES) {
        add_cell(block,
                 gid[0] | (uint32_t)gid[1] << 8 | (uint32_t)gid[2] << 16 | (uint32_t)gid[3] << 24);
    }
    return true;
}

/* It unpacks no more than the layer can hold, however much the data would expand. */
static bool read_compressed(Block *block, const uint8_t *packed, size_t size)
{
    uInt capacity = (uInt)(block->columns * block->rows + 1) * GID_BYTES;
    uint8_t *bytes = memory_alloc(capacity);
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = bytes, .avail_out = capacity};
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) {
        memory_exhausted();
    }
    bool read = false;
    if (inflate(&stream, Z_FINISH) == Z_STREAM_END) {
        read = read_bytes(block, bytes, stream.total_out);
    } else {
        fail(block, block->node->line,
             stream.avail_out == 0 ? "the layer's data holds more cells than its size"
                                   : "the layer's compressed data is damaged or cut short");
    }
    inflateEnd(&stream);
    free(bytes);
    return read;
}

static bool read_base64(Block *block, bool compressed)
{
    uint8_t *bytes = memory_alloc((size_t)block->node->text_size);
    size_t size = 0;
    bool read = false;
    if (!decode_base64(xml_text(block->node), bytes, &size)) {
        fail(block, block->node->line, "the layer's data is not base64");
    } else {
        read = compressed ? read_compressed(block, bytes, size) : read_bytes(block, bytes, size);
    }
    free(bytes);
    return read;
}

static bool decode(Block *block, const XmlNode *data)
{
    const char *encoding = xml_attribute(data, "encoding");
    const char *compression = xml_attribute(data, "compression");
    bool zipped = strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0;
    if (!encoding[0]) {
        return read_elements(block);
    }
    if (strcmp(encoding, "csv") == 0) {
        return read_csv(block);
    }
    bool is_base64 = strcmp(encoding, "base64") == 0;
    if (is_base64 && (zipped || !compression[0])) {
        return read_base64(block, zipped);
    }
    problems_error(
        block->map->importer->problems, xml_place(data),
        "layers stored as \"%s\" are not read; in Tiled, set Map > Map Properties > Tile "
        "Layer Format to CSV or zlib, and save",
        is_base64 ? compression : encoding);
    return false;
}

/* `frame` is the element that gives the place and size: the layer, or the chunk. */
static void read_frame(Block *block, const XmlNode *frame)
{
    TiledMap *map = block->map;
    block->corner = (Cell){tiled_integer(map, frame, "x", 0), tiled_integer(map, frame, "y", 0)};
    block->columns = tiled_integer(map, frame, "width", tiled_integer(map, map->node, "width", 0));
    block->rows = tiled_integer(map, frame, "height", tiled_integer(map, map->node, "height", 0));
}

static void read_block(Block block, const XmlNode *data, const XmlNode *frame)
{
    read_frame(&block, frame);
    int64_t cells = (int64_t)block.columns * block.rows;
    if (block.columns < 0 || block.rows < 0 || cells > STAGE_MAX_CELLS) {
        fail(&block, frame->line, "its size is negative, or past the limit of 1,048,576 cells");
    } else if (!block.visit) {
        tiled_count_cells(block.map, frame, cells);
    } else if (decode(&block, data) && block.count != cells) {
        problems_error(block.map->importer->problems, xml_place(block.node),
                       "the data holds %d cells, but its size is %d x %d", block.count,
                       block.columns, block.rows);
    }
}

void tile_data_visit(TiledMap *map, const XmlNode *layer, TileVisit visit, void *context)
{
    const XmlNode *data = xml_child(layer, "data");
    const XmlNode *chunk = xml_child(data, "chunk");
    Block block = {.map = map, .node = data, .visit = visit, .context = context};
    bool infinite = tiled_integer(map, map->node, "infinite", 0);
    bool empty = !xml_child(data, "tile") && !xml_text(data)[strspn(xml_text(data), SPACES)];
    if (!data) {
        problems_error(map->importer->problems, xml_place(layer), "this <layer> has no <data>");
    } else if (!chunk && !(infinite && empty)) {
        read_block(block, data, layer);
    }
    for (; chunk && !importer_has_failed(map->importer); chunk = xml_next(chunk, "chunk")) {
        block.node = chunk;
        read_block(block, data, chunk);
    }
}

void tile_data_measure(TiledMap *map, const XmlNode *layer)
{
    tile_data_visit(map, layer, NULL, NULL);
}
