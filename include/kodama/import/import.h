/* Makes a stage from one Tiled map, or from CSV files that hold one layer each, as Tiled and LDtk
 * export them. docs/makers/tiled.md has the rules.
 *
 *     Import import;
 *     if (import_read(&import, paths, count, "stages/mine.csv", assets, problems)) {
 *         import_save(&import, problems);
 *     }
 *     import_free(&import);
 *
 * Whatever is left out or changed is a warning, and a comment at the end of the stage. */
#pragma once

#include <kodama/csv/csv_writer.h>
#include <kodama/stage/stage_file.h>

/* A stage can only use pictures in or under its own folder, so one from elsewhere is copied. */
typedef struct {
    char *from, *to;
    Bytes bytes;
} ImportedPicture;

typedef struct {
    const char *path, *assets; /* as given; not owned */
    CsvWriter text;
    ImportedPicture pictures[STAGE_MAX_LAYERS];
    int picture_count;
    int columns, rows, character_count, layer_count;
} Import;

/* Writes nothing. `stage_path` is where the stage is to be saved, and is refused if it is one of
 * the files. `assets` is the assets folder, or NULL. import_free is safe either way. */
bool import_read(Import *import, const char *const *paths, int count, const char *stage_path,
                 const char *assets, Problems *problems);

/* Copies the pictures, checks the stage as `kodama check` does, and replaces its file in one step.
 */
bool import_save(const Import *import, Problems *problems);

void import_free(Import *import);
