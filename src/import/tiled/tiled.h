/* The state of reading one Tiled map, and the parts of that work. */
#pragma once

#include "importer.h"
#include "xml.h"

enum { MAX_TILESETS = 256 };

/* What a tileset says of one of its tiles. */
typedef struct {
    uint32_t id;
    const XmlNode *node;
    Meaning meaning;   /* by its name or class, in any layer that moves with the terrain */
    Meaning behaviour; /* by its flags or its shape, unless its layer is all of some other tile */
    const char *word;  /* the name, class or property that gave it either */
    TextId decoration; /* or 0 */
    bool is_named;     /* as Kodama's own tiles are, which overrides its layer's name */
    bool upside_down;  /* its shape is a slope of the ceiling */
    bool used;         /* a layer uses it, and what is left out of it has been noted */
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
    bool inert;      /* it has parallax or says that it is not solid, so all of it is scenery */
    Meaning meaning; /* of all that is in it; negative for none */
} TiledLayer;

typedef struct {
    Importer *importer;
    XmlFiles *files;
    const XmlNode *node;
    double tile_width, tile_height;
    Tileset tilesets[MAX_TILESETS];
    TileRange ranges[MAX_TILESETS];
    int tileset_count, range_count, described_tiles;
    int64_t counted_cells;
} TiledMap;

/* attributes.c */
double tiled_number(TiledMap *map, const XmlNode *node, const char *attribute, double fallback);
int32_t tiled_integer(TiledMap *map, const XmlNode *node, const char *attribute, int32_t fallback);
uint32_t tiled_gid(TiledMap *map, const XmlNode *node, const char *attribute);
const char *tiled_class(const XmlNode *node);

/* The nearest whole number, held far inside the range of its type. */
int32_t tiled_round(double value);

/* A small file can ask for any number of cells, so they are counted. False, with an error, past the
 * limit. */
bool tiled_count_cells(TiledMap *map, const XmlNode *node, int64_t cells);

const XmlNode *tiled_first_property(const XmlNode *node);
const XmlNode *tiled_find_property(const XmlNode *node, const char *name);
const char *tiled_property_value(const XmlNode *property);

/* Notes each property that has a value and is not among those that were read. */
void tiled_note_properties(TiledMap *map, const XmlNode *node, const char *const *read,
                           int read_count);

/* The file that an attribute names, seen from the node's own file. On the heap. */
char *tiled_path(const XmlNode *node, const char *attribute);

/* The tileset or template that an attribute names. NULL if it is missing, or with an error. */
const XmlNode *tiled_load_linked(TiledMap *map, const XmlNode *node, const char *attribute,
                                 const char *name);

/* tilesets.c */
void tilesets_read(TiledMap *map);
void tilesets_free(TiledMap *map);

/* For a <tileset> element of the map or of a template. NULL after an error. */
Tileset *tilesets_open(TiledMap *map, const XmlNode *reference);
TileRef tileset_tile(Tileset *tileset, uint32_t id);

/* With no tileset, and an error, if none holds the number. */
TileRef tilesets_find(TiledMap *map, const XmlNode *user, uint32_t gid);

/* tile_data.c: calls `visit` for each filled cell of a tile layer, in the map's own cells. */
typedef void (*TileVisit)(void *context, Cell cell, uint32_t gid);
void tile_data_visit(TiledMap *map, const XmlNode *layer, TileVisit visit, void *context);

/* Counts the layer's size against the limits, and unpacks nothing. It comes before any visit. */
void tile_data_measure(TiledMap *map, const XmlNode *layer);

/* tile_layers.c */
void tiled_read_tile_layer(TiledMap *map, const TiledLayer *layer);
void tiled_read_image_layer(TiledMap *map, const TiledLayer *layer);

/* The layer's offset, in whole cells. */
Cell tiled_layer_shift(const TiledMap *map, const TiledLayer *layer);

/* objects.c */
void objects_read(TiledMap *map, const TiledLayer *layer);

/* The cell that an object stands in, in the map's own cells. */
Cell object_cell(TiledMap *map, const TiledLayer *layer, const XmlNode *node);

/* object_options.c: takes the node's properties, over any that the character has taken before. */
void object_read_options(TiledMap *map, MapObject *character, const XmlNode *node);
