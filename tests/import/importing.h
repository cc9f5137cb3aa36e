/* Importing files from a temporary folder, for tests. */
#pragma once

#include "stage/reading.h"

/* A map of 4 x 3 cells of 16 pixels. */
#define MAP_WITH(attributes, body)                                       \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='16' " \
    "tileheight='16' " attributes ">\n" body "</map>"
#define MAP(body) MAP_WITH("", body)
#define PLAIN_TILESET \
    "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='t.png'/></tileset>\n"
#define LAYER(attributes, cells) \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>\n"
#define FLOOR LAYER("name='ground'", "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define OBJECTS(objects) MAP(PLAIN_TILESET FLOOR "<objectgroup>" objects "</objectgroup>")
#define PROPERTIES(properties) "<properties>" properties "</properties>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define LINK(name, object) "<property name='" name "' type='object' value='" object "'/>"

/* The importer looks no farther into a picture than this. */
#define PNG "\x89PNG\r\n\x1A\n."

typedef struct {
    TempFolder folder;
    StageFile file; /* the saved stage, loaded again; zeroed if there is none */
    Bytes text;
    char *problems;
} ImportTest;

/* With a picture t.png in its folder. */
ImportTest import_test_start(void);
void import_test_end(ImportTest *test);

/* Imports the paths, which end with NULL, as stage.csv in the folder. */
bool import_files(ImportTest *test, const char *const *paths);

/* Each fails the test if the map is not imported, or is. */
void import_map(ImportTest *test, const char *map);
void assert_map_refused(const char *map, const char *expected);

/* The codes of the tiles, with a space between rows. */
void assert_tiles(const ImportTest *test, const char *expected);

/* Fails the test unless a character of that kind is in the cell. */
const Placement *placed_at(const ImportTest *test, Kind kind, int x, int y);
