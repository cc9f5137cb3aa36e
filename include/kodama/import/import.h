/* Makes a stage from one Tiled map, or from CSV files that hold one layer each, as Tiled and LDtk
 * export them. docs/makers/tiled.md has the rules.
 *
 *     Import import;
 *     if (import_read(&import, paths, count, "stages/mine.csv", assets, problems)) {
 *         import_save(&import, force, problems);
 *     }
 *     import_free(&import);
 *
 * Whatever is left out or changed is a warning, and a comment at the end of the stage. */
#pragma once

#include <kodama/store/outputs.h>

/* A stage can only use pictures in or under its own folder, so one from elsewhere is copied. */
typedef struct {
    char *from, *to;
    char *original; /* `from`, as seen from the stage's folder */
    Bytes bytes;
    bool is_up_to_date; /* the copy is there already */
} ImportedPicture;

typedef struct {
    const char *source, *path, *assets; /* as given; not owned. The source is the first file */
    Outputs outputs;
    Bytes old_stage; /* what is at the path now */
    Bytes text;      /* the new stage file */
    ImportedPicture pictures[STAGE_MAX_LAYERS];
    int picture_count;
    int columns, rows, character_count, layer_count;
} Import;

/* Writes nothing. `stage_path` is where the stage is to be saved; if a stage is there, its [proof]
 * is kept. `assets` is the assets folder, or NULL. import_free is safe either way. */
bool import_read(Import *import, const char *const *paths, int count, const char *stage_path,
                 const char *assets, Problems *problems);

/* Copies the pictures, checks the stage and its proof, and writes it. It changes nothing
 * unless the rules in outputs.h allow all of that. */
bool import_save(Import *import, bool force, Problems *problems);

void import_free(Import *import);
