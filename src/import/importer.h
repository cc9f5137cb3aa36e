/* The part of an import that is the same for every format. A format's reader (tiled/ or
 * csv_layers.c) gives the map's size, and then paints tiles and adds objects and layers, all of
 * which go into a Design. place_characters then turns the objects into characters that obey the
 * rules of a stage. Whatever is left out or changed on the way is a note. */
#pragma once

#include "labels.h"

#include <kodama/import/import.h>

enum {
    MAX_OBJECTS = 16384,
    MAX_NOTES = 1000,
    NOTE_SIZE = 400,
};

/* The stage's first comment starts so, and then names the map. */
#define IMPORTED_FROM "Imported from "

/* Another object, by its number or else by its name. All zero is none. */
typedef struct {
    int number;
    char name[WORD_SIZE];
} Link;

static inline bool link_is_set(const Link *link)
{
    return link->number != 0 || link->name[0];
}

/* One more for an option that lists ids. Those that are given as names stay in the option's text.
 */
typedef struct {
    int option;
    Link link;
} OptionLink;

/* Something in the map that may become a character. Links can name objects that come later, and
 * walls can be painted later, so objects go into the design only when all has been read. */
typedef struct {
    DesignPlacement placement; /* of KIND_NONE if it is left out; it has a key once it is placed */
    Place place;
    int number; /* the map's own, or 0 */
    char name[WORD_SIZE];
    char label[WORD_SIZE]; /* what the map calls it, if no kind has that name */
    Link parent, child, route_end;
    bool is_route_end;
    OptionLink *links;
    int link_count, link_capacity;
    Cell *points; /* of its line, if it is one */
    int point_count, point_capacity;
} MapObject;

typedef struct {
    Place place; /* of the first time */
    int times;
    char text[NOTE_SIZE];
} Note;

typedef struct {
    Import *import;
    Problems *problems;
    int errors_before;

    Design design;
    Cell origin; /* the map's cell that is the stage's top left */
    bool overlap_noted[TILE_COUNT][TILE_COUNT];
    MapObject *objects;
    int object_count, object_capacity;
    bool has_own_z[PLANE_COUNT];
    int layers_behind; /* how many layers came before the last tile or character */
    DecorationNames decorations;
    bool has_read_decorations;
    char **paths; /* for the places of notes and objects */
    int path_count, path_capacity;
    Note *notes;
    int note_count, note_capacity, notes_past_limit;
} Importer;

/* importer.c */
Importer importer_make(Import *import, Problems *problems);
void importer_free(Importer *importer);
bool importer_has_failed(const Importer *importer);

/* False, with an error, if it is past a limit. Only settings may come before it. */
bool importer_set_size(Importer *importer, Place place, int64_t columns, int64_t rows);

/* Sets a row of [stage]. A key or a value that a stage cannot have is noted. */
void importer_set_setting(Importer *importer, Place place, const char *key, const char *value);

/* Puts a tile or a character in a cell. A mirrored slope or character goes the other way. */
void importer_paint(Importer *importer, Place place, Cell cell, Meaning meaning, bool mirrored);

/* Turns thorns as the diagonal and vertical flips of a tile's id say. The other flip mirrors. */
Meaning importer_turn_thorns(Meaning meaning, uint32_t id);

/* Returns the plane of a new, empty layer; or 0, with a note, if there is no room. */
int importer_add_layer(Importer *importer, Place place, const char *name, LayerType type);

/* Gives a z to each layer that has none of its own, in the order that they were added. */
void importer_order_layers(Importer *importer);

/* The value of a layer's cell that shows the decoration, or 0 if none has that name. */
TextId importer_find_decoration(Importer *importer, const char *name);

/* As much of the text as fits, in whole characters. */
void importer_copy_name(char name[WORD_SIZE], const char *text);

/* notes.c: notes that say the same are counted, not repeated. */
void importer_note(Importer *importer, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same place, with a path that lasts after its reader has finished. */
Place importer_keep_place(Importer *importer, Place place);

/* Makes each note a warning, and ends the stage with comments that list the notes, the unknown
 * objects and the copies of pictures. */
void importer_report_notes(Importer *importer);

/* map_objects.c: NULL, with an error, if there is no room. The pointer lasts until the next call.
 */
MapObject *importer_add_object(Importer *importer, Place place, Kind kind, Cell cell);

/* Sets one of a character's options, or its facing. What it cannot take is noted. */
void importer_set_option(Importer *importer, MapObject *object, const char *key, const char *value);

/* object_links.c */
MapObject *importer_find_linked(const Importer *importer, const Link *link); /* or NULL */
int path_option_of(Kind kind); /* -1 if it follows no path */
void object_add_link(MapObject *object, int option, Link link);

/* A platform's `path` may name a plain point, which is then the far end of its route. */
void object_find_route_end(const Importer *importer, MapObject *object);

/* Fills in the object's lists, once every object has been placed. */
void object_resolve_links(Importer *importer, MapObject *object);

/* place_characters.c */
void place_characters(Importer *importer);

/* pictures.c: the name that the stage is to use for the PNG file, on the heap. NULL, with the
 * reason, if it cannot use the file. */
char *pictures_add(Importer *importer, const char *path, const char **why_not);

/* The comment by which a later import knows the copy, on the heap. */
char *picture_comment(const ImportedPicture *copy);
void pictures_free(Import *import);

/* The readers. */
void tiled_read(Importer *importer, const char *path);
void csv_layers_read(Importer *importer, const char *const *paths, int count);
