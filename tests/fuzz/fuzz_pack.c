/* The pack reader: whatever it accepts has paths only inside the pack, and writes a pack.csv that
 * reads again. An input that starts with PK is a zip. Any other is parts in turn a file's name and
 * its contents, which are zipped so that their checksums hold. */

#include "fuzz.h"
#include "support/temp_folder.h"

#include <kodama/os/path.h>
#include <kodama/store/pack.h>

/* Made once, since libFuzzer gives a target no other place to keep it. */
static TempFolder folder;
static const char *zip_path, *manifest_path;

static void remove_folder(void)
{
    temp_folder_remove(&folder);
}

/* Not with file_write, which waits for the disk. */
static void write_whole(const char *path, const void *bytes, size_t size)
{
    remove(path);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
            "a file can be written");
}

static void write_parts(Span rest)
{
    ZipWriter *writer = zip_writer_create();
    while (rest.size > 0) {
        Span name = take_part(&rest);
        Span contents = take_part(&rest);
        char *text = string_format("%.*s", (int)name.size, name.bytes);
        zip_writer_add(writer, text, (Bytes){(char *)contents.bytes, contents.size});
        free(text);
    }
    Bytes zip = zip_writer_finish(writer);
    write_whole(zip_path, zip.data, zip.size);
    free(zip.data);
}

static void require_it_reads_again(const Manifest *manifest)
{
    CsvWriter writer = {0};
    manifest_write(manifest, &writer);
    write_whole(manifest_path, writer.text, (size_t)writer.size);
    Manifest again;
    Problems problems = {0};
    require(manifest_load(&again, manifest_path, &problems) &&
                again.stage_count == manifest->stage_count &&
                again.page_count == manifest->page_count,
            "a pack.csv that was written reads again");
    manifest_free(&again);
    problems_free(&problems);
    csv_writer_free(&writer);
}

static void require_a_sound_pack(const Pack *pack)
{
    char *saves = pack_save_folder(pack, "");
    require(is_utf8(pack->title) && !strpbrk(saves + strlen("/packs/"), "./\\"),
            "its saves have a plain name");
    free(saves);
    for (int i = 0; i < pack->campaign->place_count; i++) {
        const char *path = pack->places[i].path;
        require(!path || !file_exists(path) || path_is_inside(path, zip_path),
                "a stage is inside its pack");
        require(!strpbrk(pack->campaign->places[i].id, "/\\"), "a place names no folder");
    }
    for (int i = 0; i < pack->files.list.count; i++) {
        require(file_is_regular(pack->files.list.paths[i]), "a file that is listed is there");
    }
    require_it_reads_again(&pack->manifest);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!zip_path) {
        folder = temp_folder_make();
        atexit(remove_folder);
        zip_path = temp_path(&folder, "a.kodama");
        manifest_path = temp_path(&folder, "written.csv");
    }
    if (size >= 2 && memcmp(data, "PK", 2) == 0) {
        write_whole(zip_path, data, size);
    } else {
        write_parts((Span){(const char *)data, size});
    }
    Problems problems = {0};
    Pack *pack = pack_open(zip_path, &problems);
    bool is_sound = pack && pack_verify(pack, &problems);
    if (is_sound) {
        require_a_sound_pack(pack);
    }
    pack_close(pack);
    require_sound_report(&problems, is_sound);
    return 0;
}
