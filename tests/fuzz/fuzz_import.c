/* The importer: whatever it accepts becomes a stage with no errors. An input that starts with `<`
 * is a map, its tileset and a template; any other is up to three layers. */

#include "fuzz.h"
#include "support/temp_folder.h"

#include <kodama/import/import.h>

enum { PARTS = 3 };

static const char *const MAP_NAMES[PARTS] = {"map.tmx", "tiles.tsx", "thing.tx"};
static const char *const LAYER_NAMES[PARTS] = {"a_terrain.csv", "a_player.csv", "a_other.csv"};

/* Made once, since libFuzzer gives a target no other place to keep it. */
static TempFolder folder;
static const char *map_paths[PARTS], *layer_paths[PARTS], *stage_path;

static void remove_folder(void)
{
    temp_folder_remove(&folder);
}

static void make_folder(void)
{
    folder = temp_folder_make();
    atexit(remove_folder);
    for (int i = 0; i < PARTS; i++) {
        map_paths[i] = temp_path(&folder, MAP_NAMES[i]);
        layer_paths[i] = temp_path(&folder, LAYER_NAMES[i]);
    }
    stage_path = temp_path(&folder, "stage.csv");
    temp_write(&folder, "tiles.png", "\x89PNG\r\n\x1A\n...");
}

/* Not with file_write, which waits for the disk. */
static void write_part(const char *path, Span part)
{
    remove(path);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(part.bytes, 1, part.size, file) == part.size && fclose(file) == 0,
            "a part can be written");
}

static void require_a_stage(const Import *import)
{
    Problems problems = {0};
    StageFile file;
    bool read = stage_file_parse(&file, stage_path, import->text.data, import->text.size, ASSETS,
                                 &problems);
    if (!read) {
        problems_print(&problems, stderr);
    }
    require(read && is_utf8(import->text.data), "an imported stage has no errors");
    require(file.stage.columns == import->columns && file.stage.rows == import->rows &&
                file.stage.placement_count == import->character_count &&
                file.layer_count == import->layer_count,
            "the stage holds what the importer says it does");
    stage_file_free(&file);
    problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!stage_path) {
        make_folder();
    }
    bool is_map = size > 0 && data[0] == '<';
    const char *const *paths = is_map ? map_paths : layer_paths;
    Span rest = {(const char *)data, size};
    int count = 1;
    for (int i = 0; i < PARTS; i++) {
        Span part = take_part(&rest);
        write_part(paths[i], part);
        count = !is_map && part.size > 0 ? i + 1 : count;
    }
    Problems problems = {0};
    Import import;
    bool read = import_read(&import, paths, count, stage_path, ASSETS, &problems);
    if (read && import.picture_count == 0) {
        require_a_stage(&import);
    }
    import_free(&import);
    require_sound_report(&problems, read);
    return 0;
}
