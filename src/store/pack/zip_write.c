#include <kodama/store/zip.h>

#include <minizip/zip.h>

#include <stdlib.h>

/* "Made on Unix" keeps unzip from taking the UTF-8 names for a DOS code page. */
enum { UTF8_NAMES_FLAG = 1 << 11, MADE_ON_UNIX = 3 << 8, FIRST_ZIP_YEAR = 1980 };
static const uLong ORDINARY_FILE = 0100644UL << 16;

struct ZipWriter {
    zipFile file;
    char *bytes;
    int size, capacity, position;
};

static voidpf open_memory(voidpf writer, const void *path, int mode)
{
    (void)path;
    (void)mode;
    return writer;
}

static uLong write_memory(voidpf context, voidpf stream, const void *bytes, uLong size)
{
    (void)stream;
    ZipWriter *writer = context;
    int end = writer->position + (int)size;
    writer->bytes = array_reserve(writer->bytes, &writer->capacity, end + 1, 1);
    memcpy(writer->bytes + writer->position, bytes, size);
    writer->position = end;
    writer->size = end > writer->size ? end : writer->size;
    return size;
}

static ZPOS64_T tell_memory(voidpf context, voidpf stream)
{
    (void)stream;
    return (ZPOS64_T)((ZipWriter *)context)->position;
}

static long seek_memory(voidpf context, voidpf stream, ZPOS64_T offset, int origin)
{
    (void)stream;
    ZipWriter *writer = context;
    writer->position = (int)offset + (origin == ZLIB_FILEFUNC_SEEK_END   ? writer->size
                                      : origin == ZLIB_FILEFUNC_SEEK_CUR ? writer->position
                                                                         : 0);
    return 0;
}

static int never_fails(voidpf context, voidpf stream)
{
    (void)context;
    (void)stream;
    return 0;
}

/* In memory, minizip can fail only for want of it. */
static void expect(bool worked)
{
    if (!worked) {
        memory_exhausted();
    }
}

ZipWriter *zip_writer_create(void)
{
    ZipWriter *writer = memory_alloc(sizeof *writer);
    zlib_filefunc64_def functions = {.zopen64_file = open_memory,
                                     .zwrite_file = write_memory,
                                     .ztell64_file = tell_memory,
                                     .zseek64_file = seek_memory,
                                     .zclose_file = never_fails,
                                     .zerror_file = never_fails,
                                     .opaque = writer};
    writer->file = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &functions);
    expect(writer->file);
    return writer;
}

void zip_writer_add(ZipWriter *writer, const char *name, Bytes bytes)
{
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = FIRST_ZIP_YEAR},
                         .external_fa = ORDINARY_FILE};
    expect(zipOpenNewFileInZip4(writer->file, name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_DEFAULT_COMPRESSION, false, -MAX_WBITS, DEF_MEM_LEVEL,
                                Z_DEFAULT_STRATEGY, NULL, 0, MADE_ON_UNIX,
                                UTF8_NAMES_FLAG) == ZIP_OK);
    expect(bytes.size == 0 ||
           zipWriteInFileInZip(writer->file, bytes.data, (unsigned)bytes.size) == ZIP_OK);
    expect(zipCloseFileInZip(writer->file) == ZIP_OK);
}

Bytes zip_writer_finish(ZipWriter *writer)
{
    expect(zipClose(writer->file, NULL) == ZIP_OK);
    Bytes bytes = {writer->bytes, (size_t)writer->size};
    free(writer);
    return bytes;
}
