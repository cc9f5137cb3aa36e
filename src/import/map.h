/* The state of reading one Tiled map, and the parts of that work. */
#pragma once

#include "draft.h"
#include "xml.h"

enum { MAX_TILESETS = 256 };

/* What a tileset says of one of its tiles. */
typedef struct {
    uint32_t id;
    const XmlNode *node;
    Meaning meaning;   /* by its name or class, in any layer that moves with the terrain */
    Meaning behaviour; /* by its flags or its shape, unless its layer is all of some other tile */
    const char *word;  /* that gave it either */
    int decoration;    /* or -1 */
    bool is_named;     /* as in Kodama's own tilesets, which outweighs the name of its layer */
    bool upside_down;  /* its shape is a slope of the ceiling */
    bool used;         /* and so, what it loses has been noted */
} TileInfo;

typedef struct {
    const XmlNode *node; /* the reference to it, if its file is missing */
    bool missing;
    double tile_width, tile_height, offset_x, offset_y;
    TileInfo *tiles; /* by rising id */
    int tile_count, tile_capacity;
} Tileset;

typedef struct {
    uint32_t first_gid;
    Tileset *tileset;
} TileRange;

/* What a number in a layer or an object stands for. */
typedef struct {
    Tileset *tileset;
    uint32_t id;
    TileInfo *info; /* NULL if the tileset says nothing of it */
} TileRef;

/* A layer, with what it takes from the groups that it is in. */
typedef struct {
    const XmlNode *node;
    const char *name;
    double offset_x, offset_y, parallax_x, parallax_y;
    bool hidden, tinted;
    bool inert;      /* nothing in it is for the rules */
    Meaning meaning; /* of all that is in it; negative for none */
} MapLayer;

typedef struct {
    Draft *draft;
    XmlFiles *files;
    const XmlNode *node;
    double tile_width, tile_height;
    Cell origin; /* the map's cell that is the stage's top left */
    Tileset tilesets[MAX_TILESETS];
    TileRange ranges[MAX_TILESETS];
    int tileset_count, range_count, described_tiles;
    int64_t spent_cells;
} Map;

/* map.c */
void map_read(Draft *draft, XmlFiles *files, const char *path);

/* map_values.c */
double map_number(Map *map, const XmlNode *node, const char *attribute, double fallback);
int32_t map_integer(Map *map, const XmlNode *node, const char *attribute, int32_t fallback);
uint32_t map_gid(Map *map, const XmlNode *node, const char *attribute);
const char *map_class(const XmlNode *node);

/* The nearest whole number, held far inside the range of its type. */
int32_t map_round(double value);

/* Counts work, of which a small file could ask no end. False, with an error, past the limit. */
bool map_spend_cells(Map *map, const XmlNode *node, int64_t cells);

const XmlNode *map_first_property(const XmlNode *node);
const XmlNode *map_find_property(const XmlNode *node, const char *name);
const char *map_property_value(const XmlNode *property);

/* Notes each property that has a value and is not among those that were read. */
void map_note_properties(Map *map, const XmlNode *node, const char *const *read, int read_count);

/* The file that an attribute names, seen from the node's own file. From malloc. */
char *map_path(Map *map, const XmlNode *node, const char *attribute);

/* The tileset or template that an attribute names. NULL if it is missing, or with an error. */
const XmlNode *map_load_linked(Map *map, const XmlNode *node, const char *attribute,
                               const char *name);

/* tilesets.c */
void tilesets_read(Map *map);
void tilesets_free(Map *map);

/* For a <tileset> element of the map or of a template. NULL after an error. */
Tileset *tilesets_open(Map *map, const XmlNode *reference);
TileRef tileset_tile(Tileset *tileset, uint32_t id);

/* With no tileset, and an error, if none holds the number. */
TileRef tilesets_find(Map *map, const XmlNode *user, uint32_t gid);

/* tile_data.c: calls `visit` for each filled cell of a tile layer, in the map's own cells. */
typedef void (*TileVisit)(void *context, Cell cell, uint32_t gid);
void tile_data_visit(Map *map, const XmlNode *layer, TileVisit visit, void *context);

/* Counts the layer's size against the limits, and unpacks nothing. It comes before any visit. */
void tile_data_measure(Map *map, const XmlNode *layer);

/* map_layers.c */
void map_read_tile_layer(Map *map, const MapLayer *layer);
void map_read_image_layer(Map *map, const MapLayer *layer);

/* The layer's offset, in whole cells. */
Cell map_layer_shift(const Map *map, const MapLayer *layer);

/* objects.c */
void objects_read(Map *map, const MapLayer *layer);

/* The cell that an object stands in, in the map's own cells. */
Cell object_cell(Map *map, const MapLayer *layer, const XmlNode *node);

/* object_options.c: takes the node's properties, over any that the actor has taken before. */
void object_read_options(Map *map, Actor *actor, const XmlNode *node);
void object_set_option(Map *map, Actor *actor, const char *key, const char *value);
