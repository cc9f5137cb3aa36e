#include "raw_zip.h"

#include <zlib.h>

#include <stdlib.h>

enum { LOCAL_MARK = 0x04034B50, CENTRAL_MARK = 0x02014B50, END_MARK = 0x06054B50 };
enum { VERSION = 20, UNICODE_FIELD = 0x7075, UNICODE_HEAD = 5, FIELD_HEAD = 4 };

static void put(FILE *out, size_t value, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> (8 * i) & 0xFF), out);
    }
}

static uLong checksum(const char *text)
{
    return crc32(0, (const Bytef *)text, (uInt)strlen(text));
}

static void put_shared(FILE *out, const RawEntry *entry)
{
    put(out, VERSION, 2);
    put(out, entry->flags, 2);
    put(out, entry->method, 2);
    put(out, 0, 4);
    put(out, checksum(entry->text), 4);
    put(out, strlen(entry->text), 4);
    put(out, entry->claimed_size ? entry->claimed_size : strlen(entry->text), 4);
    put(out, strlen(entry->name), 2);
}

static void put_central(FILE *out, const RawEntry *entry, long offset)
{
    size_t field = entry->unicode_name ? UNICODE_HEAD + strlen(entry->unicode_name) : 0;
    put(out, CENTRAL_MARK, 4);
    put(out, VERSION, 2);
    put_shared(out, entry);
    put(out, field ? FIELD_HEAD + field : 0, 2);
    put(out, 0, 6);
    put(out, entry->attributes, 4);
    put(out, (size_t)offset, 4);
    fputs(entry->name, out);
    if (field) {
        put(out, UNICODE_FIELD, 2);
        put(out, field, 2);
        put(out, 1, 1);
        put(out, checksum(entry->name), 4);
        fputs(entry->unicode_name, out);
    }
}

const char *raw_zip_write(TempFolder *folder, const char *name, const RawEntry *entries)
{
    Bytes zip = {0};
    Bytes list = {0};
    FILE *out = open_memstream(&zip.data, &zip.size);
    FILE *central = open_memstream(&list.data, &list.size);
    size_t count = 0;
    for (; entries[count].name; count++) {
        put_central(central, &entries[count], ftell(out));
        put(out, LOCAL_MARK, 4);
        put_shared(out, &entries[count]);
        put(out, 0, 2);
        fprintf(out, "%s%s", entries[count].name, entries[count].text);
    }
    fclose(central);
    size_t start = (size_t)ftell(out);
    fwrite(list.data, 1, list.size, out);
    put(out, END_MARK, 8);
    put(out, count, 2);
    put(out, count, 2);
    put(out, list.size, 4);
    put(out, start, 6);
    fclose(out);
    const char *path = temp_write_bytes(folder, name, zip.data, zip.size);
    free(zip.data);
    free(list.data);
    return path;
}
