#include "zip_entries.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/path.h>

#include <stdlib.h>

/* These are from the zip format's own description, APPNOTE.TXT. */
enum { ENCRYPTED_FLAG = 1, STORED = 0, UNIX_TYPE_SHIFT = 28, UNIX_LINK = 0xA };
enum { FIELD_HEAD_BYTES = 4, UNICODE_NAME_FIELD = 0x7075, UNICODE_NAME_OFFSET = 5 };
enum { MAX_EXTRA_BYTES = 2048 };

typedef struct {
    const char *path;
    unzFile file;
    ZipEntries entries;
    Problems *problems;
} Zip;

bool zip_is_named(const char *path)
{
    return path_has_suffix(path, ".kodama") || path_has_suffix(path, ".zip");
}

static voidpf open_stream(voidpf stream, const void *path, int mode)
{
    (void)path;
    (void)mode;
    return stream;
}

static bool refuse(const Zip *zip, const char *format, ...) PRINTF_LIKE(2, 3);

static bool refuse(const Zip *zip, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add(zip->problems, SEVERITY_ERROR, (Place){.file = zip->path}, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_damage(const Zip *zip)
{
    return refuse(zip, "this is not a zip file, or it is cut short or damaged; get it again");
}

static bool open_zip(Zip *zip)
{
    if (file_stamp(zip->path).size > PACK_MAX_ZIP_BYTES) {
        return refuse(zip, "a pack's zip can be %d MB at most", PACK_MAX_ZIP_BYTES >> 20);
    }
    zlib_filefunc64_def functions;
    fill_fopen64_filefunc(&functions);
    functions.zopen64_file = open_stream;
    functions.opaque = file_open_stream(zip->path);
    if (!functions.opaque) {
        problems_file_error(zip->problems, zip->path, "open", errno);
        return false;
    }
    zip->file = unzOpen2_64(zip->path, &functions);
    return zip->file || refuse_damage(zip);
}

/* 7-Zip and WinRAR give a name in the system's code page, and again in UTF-8 in an extra field. */
static char *find_unicode_name(const uint8_t *extra, size_t size)
{
    for (size_t at = 0, length = 0; at + FIELD_HEAD_BYTES <= size; at += length) {
        int field = extra[at] | extra[at + 1] << 8;
        length = (size_t)(extra[at + 2] | extra[at + 3] << 8);
        at += FIELD_HEAD_BYTES;
        if (field == UNICODE_NAME_FIELD && length > UNICODE_NAME_OFFSET && at + length <= size &&
            length - UNICODE_NAME_OFFSET <= PACK_MAX_NAME_BYTES) {
            return string_format("%.*s", (int)(length - UNICODE_NAME_OFFSET),
                                 (const char *)extra + at + UNICODE_NAME_OFFSET);
        }
    }
    return NULL;
}

static bool read_entry(Zip *zip)
{
    unz_file_info64 info;
    char name[PACK_MAX_NAME_BYTES + 1] = "";
    uint8_t extra[MAX_EXTRA_BYTES] = {0};
    ZipEntry *entry = &zip->entries.items[zip->entries.count];
    if (unzGetCurrentFileInfo64(zip->file, &info, name, PACK_MAX_NAME_BYTES, extra, sizeof extra,
                                NULL, 0) != UNZ_OK ||
        unzGetFilePos64(zip->file, &entry->position) != UNZ_OK) {
        return refuse_damage(zip);
    }
    if (info.size_filename > PACK_MAX_NAME_BYTES) {
        return refuse(zip, "a name in a pack can be %d bytes at most", PACK_MAX_NAME_BYTES);
    }
    entry->name = find_unicode_name(
        extra, info.size_file_extra < sizeof extra ? info.size_file_extra : sizeof extra);
    entry->name = entry->name ? entry->name : string_copy(name);
    entry->size = info.uncompressed_size;
    entry->is_link = info.external_fa >> UNIX_TYPE_SHIFT == UNIX_LINK;
    entry->is_encrypted = info.flag & ENCRYPTED_FLAG;
    entry->is_readable = info.compression_method == STORED || info.compression_method == Z_DEFLATED;
    zip->entries.count++;
    return true;
}

static bool read_entries(Zip *zip)
{
    unz_global_info64 info;
    if (unzGetGlobalInfo64(zip->file, &info) != UNZ_OK) {
        return refuse_damage(zip);
    }
    if (info.number_entry > PACK_MAX_ENTRIES) {
        return refuse(zip, "a pack can have %d files and folders at most", PACK_MAX_ENTRIES);
    }
    zip->entries.items = memory_array(info.number_entry, sizeof(ZipEntry));
    for (uint64_t i = 0; i < info.number_entry; i++) {
        if ((i == 0 ? unzGoToFirstFile(zip->file) : unzGoToNextFile(zip->file)) != UNZ_OK) {
            return refuse_damage(zip);
        }
        if (!read_entry(zip)) {
            return false;
        }
    }
    zip_entries_decode(&zip->entries);
    return true;
}

/* Why the entry cannot be in a pack, or NULL. */
static const char *find_fault(const ZipEntry *entry)
{
    if (zip_name_is_unsafe(entry->name)) {
        return "is not a plain name inside the pack";
    }
    if (zip_name_is_ignored(entry->name)) {
        return NULL;
    }
    return entry->is_link        ? "is a link, which a pack cannot hold; put the file itself there"
           : entry->is_encrypted ? "has a password; zip it without one"
           : !entry->is_readable ? "is compressed in a way that Kodama cannot read; use Deflate"
                                 : NULL;
}

static bool check_entries(const Zip *zip)
{
    for (int i = 0; i < zip->entries.count; i++) {
        const ZipEntry *entry = &zip->entries.items[i];
        const char *fault = find_fault(entry);
        if (fault) {
            return refuse(zip, "\"%s\" %s", entry->name, fault);
        }
        if (entry->size > PACK_MAX_FILE_BYTES && !zip_name_is_ignored(entry->name)) {
            return refuse(zip, "\"%s\" is past the %d MB that one file of a pack can be",
                          entry->name, PACK_MAX_FILE_BYTES >> 20);
        }
    }
    return true;
}

/* minizip compares the checksum once the whole entry has been read. */
static FileError read_file(void *context, const MountedFile *file, char *bytes, size_t size)
{
    const Zip *zip = context;
    const ZipEntry *entry = file->entry;
    if (unzGoToFilePos64(zip->file, &entry->position) != UNZ_OK ||
        unzOpenCurrentFile(zip->file) != UNZ_OK) {
        return EBADMSG;
    }
    int count = unzReadCurrentFile(zip->file, bytes, (unsigned)size);
    return unzCloseCurrentFile(zip->file) == UNZ_OK && count == (int)size ? 0 : EBADMSG;
}

static void close_zip(void *context)
{
    Zip *zip = context;
    if (zip->file) {
        unzClose(zip->file);
    }
    for (int i = 0; i < zip->entries.count; i++) {
        free(zip->entries.items[i].name);
    }
    free(zip->entries.items);
    free(zip);
}

static Mount *mount_folder(Zip *zip, const char *root)
{
    MountedFile *files = memory_array((size_t)zip->entries.count, sizeof *files);
    int count = 0;
    for (int i = 0; i < zip->entries.count; i++) {
        ZipEntry *entry = &zip->entries.items[i];
        if (!zip_name_is_ignored(entry->name) && strncmp(entry->name, root, strlen(root)) == 0) {
            files[count++] =
                (MountedFile){string_copy(entry->name + strlen(root)), entry->size, entry};
        }
    }
    return mount_add(zip->path, files, count, (MountSource){zip, read_file, close_zip});
}

Mount *zip_mount(const char *path, char **folder_name, Problems *problems)
{
    Zip *zip = memory_copy(&(Zip){.path = path, .problems = problems}, sizeof *zip);
    bool is_sound = file_is_regular_or_report(path, problems) && open_zip(zip) &&
                    read_entries(zip) && check_entries(zip);
    char *root = is_sound ? zip_entries_find_root(&zip->entries, path, problems) : NULL;
    *folder_name = NULL;
    if (!root) {
        close_zip(zip);
        return NULL;
    }
    Mount *mount = mount_folder(zip, root);
    if (*root) {
        *folder_name = string_format("%.*s", (int)strcspn(root, "/"), root);
    }
    free(root);
    return mount;
}
