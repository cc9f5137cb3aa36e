/* A stage while it is being imported. A reader (map.c or exports.c) fills it in, cast.c makes its
 * characters fit the rules, and draft_text.c writes it out. */
#pragma once

#include "labels.h"

#include <kodama/import/import.h>

enum {
    MAX_OBJECTS = 16384,
    MAX_NOTES = 1000,
    NOTE_SIZE = 400,
    MAX_SETTINGS = 8,
    NO_OBJECT = -1,
};

/* The stage's first comment starts so, and then names the map. */
#define IMPORTED_FROM "Imported from "

/* Another object, by its number or else by its name. All zero is none. */
typedef struct {
    int object;
    char name[WORD_SIZE];
} Link;

/* A character, or an object that could not be one. */
typedef struct {
    Placement placement; /* of KIND_NONE if it is left out; its parent is an index of objects */
    Place place;
    bool painted; /* in a tile layer */
    int object;   /* Tiled's number for it, or 0 */
    char name[WORD_SIZE];
    char label[WORD_SIZE]; /* what it calls itself, if that means nothing here */
    Link parent, child, route_end;
    bool is_parent, is_route_end;
} MapObject;

typedef struct {
    StageLayer layer; /* its image is as the stage names it */
    char name[WORD_SIZE];
    bool has_own_z;
} DraftLayer;

/* Something that was left out or changed. */
typedef struct {
    Place place; /* of the first time */
    int times;
    char text[NOTE_SIZE];
} Note;

typedef struct {
    const char *key, *value;
} Setting;

typedef struct {
    Import *import;
    Problems *problems;
    int errors_before;

    Stage stage;                      /* only its tiles */
    bool met[TILE_COUNT][TILE_COUNT]; /* pairs that have been noted for sharing a cell */
    Setting settings[MAX_SETTINGS];
    int setting_count;
    MapObject *objects;
    int object_count, object_capacity;
    DraftLayer layers[STAGE_MAX_LAYERS];
    int layer_count;
    int behind_count; /* of the layers, those that came before a tile or a character */
    DecorationNames decorations;
    Note *notes;
    int note_count, note_capacity, notes_past_limit;
} Importer;

/* importer.c */
bool importer_has_failed(const Importer *importer);
void importer_out_of_memory(Importer *importer);
void importer_free(Importer *importer);

/* Notes that say the same are counted, not repeated. */
void importer_note(Importer *importer, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* False, with an error, if it is past a limit. */
bool importer_set_size(Importer *importer, Place place, int64_t columns, int64_t rows);

/* The key and the value must outlive the importer. What the stage reader objects to is noted. */
void importer_set(Importer *importer, Place place, Setting setting);

/* NULL, with an error, if there is no room. The pointer lasts until the next call. */
MapObject *importer_add_object(Importer *importer, Place place, Kind kind, Cell cell);

/* Puts a tile or a character in a cell. A mirrored slope or character goes the other way. */
void importer_paint(Importer *importer, Place place, Cell cell, Meaning meaning, bool mirrored);

/* An empty layer the size of the stage. NULL, with a note, if there is no room. */
DraftLayer *importer_add_layer(Importer *importer, Place place, const char *name, LayerType type);

/* The decoration's number in a layer's cells, or -1. */
int importer_find_decoration(Importer *importer, const char *name);

/* As much of the text as fits, in whole characters. */
void importer_copy_name(char name[WORD_SIZE], const char *text);

/* pictures.c: the name that the stage is to use for the PNG file, from malloc. NULL, with the
 * reason, if it cannot. */
char *pictures_add(Importer *importer, const char *path, const char **why_not);

/* Appends a comment for each copy to the stage's text. */
void pictures_list_copies(Import *import);
void pictures_free(Import *import);

/* exports.c */
void csv_layers_read(Importer *importer, const char *const *paths, int count);

/* cast.c */
void place_characters(Importer *importer);

/* draft_text.c */
void importer_write(Importer *importer, const char *source);
