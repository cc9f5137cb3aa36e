#include "ogg_guard.h"

#include <kodama/os/memory.h>

#include <ogg/ogg.h>

#include <math.h>

enum {
    FEED_BYTES = 16 << 10,
    MAX_STREAMS = 8, /* side by side, as a cover picture lies beside the sound */
    MAX_COMMENTS = 1000,
    MAX_CODEBOOK_VALUES = 1 << 19, /* eight times what libvorbis writes at any quality */
};

static const char VORBIS_MARK[] = "\001vorbis";
enum { MARK_BYTES = sizeof VORBIS_MARK - 1 };

const char OGG_DAMAGED[] = "it is cut short, damaged or not Vorbis";

typedef struct {
    ogg_sync_state sync;
    Bytes unread;
    size_t offset; /* of the end of the last page */
} PageReader;

static bool feed(PageReader *reader)
{
    size_t size = reader->unread.size < FEED_BYTES ? reader->unread.size : FEED_BYTES;
    char *buffer = ogg_sync_buffer(&reader->sync, FEED_BYTES);
    if (!buffer) {
        memory_exhausted();
    }
    memcpy(buffer, reader->unread.data, size);
    ogg_sync_wrote(&reader->sync, (long)size);
    reader->unread = (Bytes){reader->unread.data + size, reader->unread.size - size};
    return size > 0;
}

/* libogg finds the page and tests its checksum. False at the end, and at a page that fails. */
static bool next_page(PageReader *reader, ogg_page *page)
{
    long size = 0;
    while ((size = ogg_sync_pageseek(&reader->sync, page)) == 0 && feed(reader)) {
    }
    reader->offset += size > 0 ? (size_t)size : 0;
    return size > 0;
}

static const char *find_last_page(PageReader *reader)
{
    static const char CHAINED[] = "it holds several sounds in a row; export it as one";
    ogg_page page;
    int begun = 0;
    int ended = 0;
    for (int pages = 0; next_page(reader, &page); pages++) {
        if (ogg_page_bos(&page) && (begun++ < pages || begun > MAX_STREAMS)) {
            return ended > 0 ? CHAINED : OGG_DAMAGED;
        }
        ended += ogg_page_eos(&page) != 0;
        if (begun > 0 && ended == begun) {
            size_t end = reader->offset;
            bool has_more = next_page(reader, &page) && ogg_page_bos(&page);
            reader->offset = end;
            return has_more ? CHAINED : NULL;
        }
    }
    return OGG_DAMAGED;
}

const char *ogg_guard_pages(Bytes *file)
{
    if (file->size == 0) {
        return "the file is empty";
    }
    if (strncmp(file->data, "OggS", 4) != 0) {
        return "it is not an Ogg file";
    }
    PageReader reader = {.unread = *file};
    ogg_sync_init(&reader.sync);
    const char *fault = find_last_page(&reader);
    ogg_sync_clear(&reader.sync);
    file->size = reader.offset;
    return fault;
}

static bool skip_bits(oggpack_buffer *bits, int64_t count)
{
    bool fits = count >= 0 && count <= 8 * (int64_t)bits->storage - oggpack_bits(bits);
    oggpack_adv(bits, fits ? (int)count : 0);
    return fits;
}

/* The layout of this header and the next is that of the Vorbis I specification, 5.2 and 3.2. */
static bool has_few_comments(oggpack_buffer *bits)
{
    return skip_bits(bits, 8 * (int64_t)oggpack_read(bits, 32)) &&
           (unsigned long)oggpack_read(bits, 32) <= MAX_COMMENTS;
}

static int bits_to_hold(long number)
{
    int count = 0;
    for (; number > 0; number >>= 1) {
        count++;
    }
    return count;
}

static bool skip_code_lengths(oggpack_buffer *bits, long entries)
{
    bool is_ordered = oggpack_read(bits, 1) == 1;
    bool is_sparse = oggpack_read(bits, is_ordered ? 5 : 1) == 1;
    long read = 0;
    for (long done = 0; done < entries && read >= 0; done += is_ordered ? read : 1) {
        if (is_ordered) {
            read = oggpack_read(bits, bits_to_hold(entries - done));
        } else {
            read = is_sparse ? oggpack_read(bits, 1) : 1;
            read = read == 1 ? oggpack_read(bits, 5) : read;
        }
    }
    return read >= 0;
}

static bool skip_lookup_table(oggpack_buffer *bits, long entries, long dimensions)
{
    enum { NO_TABLE, LATTICE, RANGE_BITS = 64 };
    long type = oggpack_read(bits, 4);
    if (type == NO_TABLE) {
        return true;
    }
    long value_bits = skip_bits(bits, RANGE_BITS) ? oggpack_read(bits, 4) + 1 : -1;
    /* The half keeps an exact root from being rounded down. */
    int64_t values = type == LATTICE ? (int64_t)pow((double)entries + 0.5, 1 / (double)dimensions)
                                     : (int64_t)entries * dimensions;
    return value_bits > 0 && skip_bits(bits, 1 + values * value_bits);
}

static bool has_small_codebooks(oggpack_buffer *bits)
{
    enum { CODEBOOK_MARK = 0x564342 };
    int64_t values = 0;
    for (long left = oggpack_read(bits, 8); left >= 0; left--) {
        bool is_marked = oggpack_read(bits, 24) == CODEBOOK_MARK;
        long dimensions = oggpack_read(bits, 16);
        long entries = oggpack_read(bits, 24);
        values += (int64_t)entries * dimensions;
        if (!is_marked || dimensions < 1 || entries < 0 || values > MAX_CODEBOOK_VALUES ||
            !skip_code_lengths(bits, entries) || !skip_lookup_table(bits, entries, dimensions)) {
            return false;
        }
    }
    return true;
}

/* Each packet starts with its type, which is what libvorbis goes by. */
static bool is_modest(const ogg_packet *packet)
{
    enum { COMMENT_HEADER = 3, SETUP_HEADER = 5 };
    oggpack_buffer bits;
    oggpack_readinit(&bits, packet->packet, (int)packet->bytes);
    long type = oggpack_read(&bits, 8);
    return skip_bits(&bits, 8 * (MARK_BYTES - 1)) &&
           (type != COMMENT_HEADER || has_few_comments(&bits)) &&
           (type != SETUP_HEADER || has_small_codebooks(&bits));
}

static bool has_modest_headers(PageReader *reader, ogg_page *page)
{
    enum { HEADER_COUNT = 3 };
    ogg_stream_state stream;
    if (ogg_stream_init(&stream, ogg_page_serialno(page)) != 0) {
        memory_exhausted();
    }
    int headers = 0;
    bool is_fine = true;
    do {
        ogg_stream_pagein(&stream, page); /* which passes over another stream's page */
        ogg_packet packet;
        for (int found = 0; is_fine && headers < HEADER_COUNT &&
                            (found = ogg_stream_packetout(&stream, &packet)) != 0;
             headers++) {
            is_fine = found > 0 && is_modest(&packet);
        }
    } while (is_fine && headers < HEADER_COUNT && next_page(reader, page));
    ogg_stream_clear(&stream);
    return is_fine && headers == HEADER_COUNT;
}

const char *ogg_guard_headers(Bytes file)
{
    PageReader reader = {.unread = file};
    ogg_sync_init(&reader.sync);
    ogg_page page;
    bool is_vorbis = false;
    while (!is_vorbis && next_page(&reader, &page) && ogg_page_bos(&page)) {
        is_vorbis = page.body_len >= MARK_BYTES && memcmp(page.body, VORBIS_MARK, MARK_BYTES) == 0;
    }
    bool is_fine = is_vorbis && has_modest_headers(&reader, &page);
    ogg_sync_clear(&reader.sync);
    return is_fine ? NULL : OGG_DAMAGED;
}
