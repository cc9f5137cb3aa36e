/* The design's size, settings, tiles and layers. */

#include "importer.h"

#include <kodama/csv/utf8.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Importer importer_make(Import *import, Problems *problems)
{
    return (Importer){.import = import,
                      .problems = problems,
                      .errors_before = problems->error_count,
                      .design = design_make(DESIGN_MIN_SIDE, 1)};
}

void importer_free(Importer *importer)
{
    design_free(&importer->design);
    decoration_names_free(&importer->decorations);
    for (int i = 0; i < importer->path_count; i++) {
        free(importer->paths[i]);
    }
    free(importer->paths);
    for (int i = 0; i < importer->object_count; i++) {
        free(importer->objects[i].links);
        free(importer->objects[i].points);
    }
    free(importer->objects);
    free(importer->notes);
}

bool importer_has_failed(const Importer *importer)
{
    return importer->problems->error_count > importer->errors_before;
}

bool importer_set_size(Importer *importer, Place place, int64_t columns, int64_t rows)
{
    const char *fault = NULL;
    if (columns < DESIGN_MIN_SIDE || rows < 1) {
        fault = "too small for a stage, which has at least 2 columns and a row";
    } else if (columns > STAGE_MAX_SIDE || rows > STAGE_MAX_SIDE) {
        fault = "past the limit of 4,096 columns or rows";
    } else if (columns * rows > STAGE_MAX_CELLS) {
        fault = "past the limit of 1,048,576 cells";
    }
    if (fault) {
        problems_error(importer->problems, place,
                       "at %" PRId64 " x %" PRId64 " cells, the map is %s", columns, rows, fault);
    } else {
        design_size_plane(&importer->design, PLANE_TILES, (int32_t)columns, (int32_t)rows);
    }
    return !importer_has_failed(importer);
}

/* A theme is looked for from where the stage will be. */
static ThemeSearch theme_search(const Importer *importer)
{
    return (ThemeSearch){importer->import->path, importer->import->assets};
}

static bool set_setting(Importer *importer, StageSetting setting, const char *value, char **why_not)
{
    bool is_theme = setting == STAGE_SETTING_THEME && value[0];
    char *theme = is_theme ? theme_find_name(value, theme_search(importer), why_not) : NULL;
    bool is_set = (theme || !is_theme) &&
                  design_set_setting(&importer->design, setting, theme ? theme : value, why_not);
    free(theme);
    return is_set;
}

void importer_set_setting(Importer *importer, Place place, const char *key, const char *value)
{
    int setting = stage_setting_find(key);
    char *why_not = NULL;
    if (setting < 0) {
        importer_note(importer, place, "the map property \"%s\" was left out", key);
    } else if (!set_setting(importer, (StageSetting)setting, value, &why_not)) {
        importer_note(importer, place, "the map's \"%s\" was left out: %s", key, why_not);
    }
    free(why_not);
}

static void read_decorations(Importer *importer)
{
    const char *assets = importer->import->assets;
    Problems faults = {0};
    importer->has_read_decorations = true;
    ThemeFile theme = {0};
    if (assets &&
        !(theme_file_load(&theme, design_theme(&importer->design), theme_search(importer),
                          &faults) &&
          decoration_names_load(&importer->decorations, &theme, &faults)) &&
        !problems_take_transient_error(importer->problems, &faults, assets)) {
        problems_error(importer->problems, (Place){.file = assets},
                       "the names of the decorations cannot be read: %s", faults.items[0].message);
    }
    theme_file_free(&theme);
    problems_free(&faults);
}

TextId importer_find_decoration(Importer *importer, const char *name)
{
    if (!importer->has_read_decorations) {
        read_decorations(importer);
    }
    const DecorationNames *known = &importer->decorations;
    int index = word_find(name, (const char *const *)known->names, known->count);
    return index < 0 ? 0 : design_intern(&importer->design, known->names[index]);
}

/* Ground is often drawn over a sheet of water, or under one, so a liquid gives way to any other
 * tile. Otherwise the later tile wins. */
static Tile choose_tile(Importer *importer, Place place, Cell cell, Tile tile)
{
    Tile under = (Tile)design_cell(&importer->design, PLANE_TILES, cell);
    if (under == TILE_AIR || under == tile) {
        return tile;
    }
    bool gives_way = tile == TILE_AIR || tile_has(tile, TRAIT_LIQUID);
    Tile kept = gives_way ? under : tile;
    Tile lost = gives_way ? tile : under;
    if (!importer->overlap_noted[kept][lost]) {
        importer_note(importer, place,
                      "a cell holds one tile, so %s was kept and %s was left out where they meet, "
                      "first at x = %d, y = %d",
                      tile_name(kept), tile_name(lost), cell.x, cell.y);
    }
    importer->overlap_noted[kept][lost] = true;
    return kept;
}

Meaning importer_turn_thorns(Meaning meaning, uint32_t id)
{
    Tile tile = meaning_tile(meaning);
    Cell way = tile_pointing(tile);
    way = id & LAYER_FLIP_DIAGONAL ? (Cell){way.y, way.x} : way;
    way.y = id & LAYER_FLIP_Y ? -way.y : way.y;
    return tile_has(tile, TRAITS_THORNS) ? (Meaning)tile_pointed(tile, way) : meaning;
}

void importer_paint(Importer *importer, Place place, Cell cell, Meaning meaning, bool mirrored)
{
    Kind kind = meaning_kind(meaning);
    Tile tile = meaning_tile(meaning);
    if (kind != KIND_NONE) {
        MapObject *object = importer_add_object(importer, place, kind, cell);
        if (object) {
            object->placement.listed = 0; /* what was painted in a grid stays in the grid */
            object->placement.facing *= mirrored ? -1 : 1;
        }
        return;
    }
    tile = choose_tile(importer, place, cell, mirrored ? tile_mirrored(tile) : tile);
    design_set_cell(&importer->design, PLANE_TILES, cell, (int32_t)tile);
    importer->layers_behind = importer->design.head.layer_count;
}

void importer_copy_name(char name[WORD_SIZE], const char *text)
{
    snprintf(name, WORD_SIZE, "%s", text);
    name[utf8_valid_length(name)] = '\0';
}

int importer_add_layer(Importer *importer, Place place, const char *name, LayerType type)
{
    Design *design = &importer->design;
    int plane = design_add_layer(design);
    if (plane == 0) {
        importer_note(importer, place, "the layer \"%s\" was left out: a stage has at most 16",
                      name);
        return 0;
    }
    char short_name[WORD_SIZE];
    importer_copy_name(short_name, name);
    design_layer(design, plane)->name = design_intern(design, short_name);
    design_layer(design, plane)->type = (int32_t)type;
    if (type != LAYER_PICTURE) {
        design_size_plane(design, plane, design_area(design).columns, design_area(design).rows);
    }
    return plane;
}

void importer_order_layers(Importer *importer)
{
    /* The tiles and the characters are at z = 0, which no layer gets. */
    int behind = importer->layers_behind;
    for (int i = 0; i < importer->design.head.layer_count; i++) {
        if (!importer->has_own_z[PLANE_FIRST_LAYER + i]) {
            importer->design.head.layers[i].z = i < behind ? i - behind : i - behind + 1;
        }
    }
}
