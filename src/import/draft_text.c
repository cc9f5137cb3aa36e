/* Writes a importer as a stage file that a person can read and go on editing. */

#include "importer.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    Importer *importer;
    CsvWriter *csv;
    int16_t *in_grid; /* for each cell, the character that the grid shows there, or NO_OBJECT */
    WordMap names;    /* to the first character that has each */
} Writer;

/* Each takes text from malloc, and frees it. */
static void write_made(CsvWriter *csv, char *text)
{
    csv->failed |= !text;
    csv_write_text(csv, text ? text : "");
    free(text);
}

static void write_made_comment(CsvWriter *csv, char *text)
{
    csv->failed |= !text;
    csv_write_comment(csv, text ? text : "");
    free(text);
}

static bool is_plain(const MapObject *character)
{
    const Placement *placement = &character->placement;
    Placement usual = placement_make(placement->kind, placement->cell);
    return placement->facing == usual.facing && placement->parent == NO_PARENT &&
           !placement->text && !character->is_parent &&
           memcmp(placement->options, usual.options, sizeof usual.options) == 0;
}

static int16_t *cell_of(const Writer *writer, Cell cell)
{
    return &writer->in_grid[cell.y * writer->importer->stage.columns + cell.x];
}

/* Objects stay in the list, in their order, since that is the order of their slots. */
static void choose_places(Writer *writer)
{
    const Importer *importer = writer->importer;
    for (int i = 0; i < importer->stage.columns * importer->stage.rows; i++) {
        writer->in_grid[i] = NO_OBJECT;
    }
    for (int i = 0; i < importer->object_count; i++) {
        const MapObject *character = &importer->objects[i];
        Kind kind = character->placement.kind;
        Cell cell = character->placement.cell;
        if (kind != KIND_NONE && (character->painted || kind == KIND_PLAYER) &&
            is_plain(character) && stage_tile(&importer->stage, cell) == TILE_AIR &&
            *cell_of(writer, cell) == NO_OBJECT) {
            *cell_of(writer, cell) = (int16_t)i;
        }
        char word[WORD_SIZE];
        bool has_name =
            character->is_parent && *character->name && word_fold(character->name, word);
        if (has_name && !word_map_find(&writer->names, character->name)) {
            writer->csv->failed |= !word_map_put(&writer->names, character->name, i);
        }
    }
}

static void write_tiles(const Writer *writer)
{
    const Importer *importer = writer->importer;
    csv_write_heading(writer->csv, "[tiles]");
    for (Cell cell = {0, 0}; cell.y < importer->stage.rows; cell.y++) {
        for (cell.x = 0; cell.x < importer->stage.columns; cell.x++) {
            int character = *cell_of(writer, cell);
            Meaning meaning =
                character == NO_OBJECT
                    ? (Meaning)stage_tile(&importer->stage, cell)
                    : TILE_COUNT + (Meaning)importer->objects[character].placement.kind;
            const char *code = meaning_code(meaning);
            csv_write_text(writer->csv, code ? code : meaning_name(meaning));
        }
        csv_write_end_row(writer->csv);
    }
}

/* Its name in Tiled, where that will do. The other sort of id has a dot, so they never clash. */
static void write_id(const Writer *writer, const char *prefix, int index)
{
    const MapObject *character = &writer->importer->objects[index];
    const int *named = word_map_find(&writer->names, character->name);
    char word[WORD_SIZE];
    char key[WORD_SIZE];
    int64_t number = 0;
    bool usable = named && *named == index && word_fold(character->name, word) &&
                  !strpbrk(word, ".'\n") && !word_split(word, key) && !word_integer(word, &number);
    write_made(writer->csv, usable
                                ? string_format("%s%s", prefix, character->name)
                                : string_format("%s%s.%d", prefix,
                                                kind_name(character->placement.kind), index + 1));
}

static void write_option(CsvWriter *csv, const Placement *placement, int index)
{
    const OptionSpec *spec = &kind_info(placement->kind)->options[index];
    int32_t value = placement->options[index];
    if (spec->type == OPTION_TEXT ? !placement->text : value == spec->fallback) {
        return;
    }
    const char *word = spec->type == OPTION_TEXT     ? placement->text
                       : spec->type == OPTION_CHOICE ? spec->choices[value]
                       : spec->type == OPTION_MOUNT  ? kind_name((Kind)value)
                                                     : NULL;
    write_made(csv, word ? string_format("%s=%s", spec->name, word)
                         : string_format("%s=%d", spec->name, value));
}

static void write_character(const Writer *writer, int index)
{
    CsvWriter *csv = writer->csv;
    const MapObject *character = &writer->importer->objects[index];
    const Placement *placement = &character->placement;
    csv_write_text(csv, kind_name(placement->kind));
    csv_write_int(csv, placement->cell.x);
    csv_write_int(csv, placement->cell.y);
    if (placement->parent != NO_PARENT) {
        write_id(writer, "", placement->parent);
    } else if (!is_plain(character)) {
        csv_write_text(csv, "");
    }
    if (character->is_parent) {
        write_id(writer, "id=", index);
    }
    if (placement->facing != placement_make(placement->kind, placement->cell).facing) {
        csv_write_text(csv, placement->facing < 0 ? "facing=left" : "facing=right");
    }
    for (int i = 0; i < MAX_OPTIONS && kind_info(placement->kind)->options[i].name; i++) {
        write_option(csv, placement, i);
    }
    csv_write_end_row(csv);
}

static void write_characters(const Writer *writer)
{
    static const char *const HEADER[] = {"kind", "x", "y", "parent", "options"};
    const Importer *importer = writer->importer;
    bool started = false;
    for (int i = 0; i < importer->object_count; i++) {
        const Placement *placement = &importer->objects[i].placement;
        if (placement->kind == KIND_NONE || *cell_of(writer, placement->cell) == i) {
            continue;
        }
        if (!started) {
            csv_write_heading(writer->csv, "[characters]");
            for (int column = 0; column < COUNT_OF(HEADER); column++) {
                csv_write_text(writer->csv, HEADER[column]);
            }
            csv_write_end_row(writer->csv);
        }
        started = true;
        write_character(writer, i);
    }
}

static void write_pair(CsvWriter *csv, const char *key, double value, double usual)
{
    if (value != usual) {
        csv_write_text(csv, key);
        csv_write_number(csv, value);
    }
}

static void write_layer_heading(CsvWriter *csv, const DraftLayer *draft_layer, int z)
{
    const StageLayer *layer = &draft_layer->layer;
    csv_write_text(csv, "[layer]");
    if (draft_layer->name[0]) {
        write_made(csv, string_format("name=%s", draft_layer->name));
    }
    csv_write_text(csv, "z");
    csv_write_int(csv, draft_layer->has_own_z ? layer->z : z);
    if (layer->parallax_x == layer->parallax_y) {
        write_pair(csv, "parallax", layer->parallax_x, 1);
    } else {
        write_pair(csv, "parallax_x", layer->parallax_x, 1);
        write_pair(csv, "parallax_y", layer->parallax_y, 1);
    }
    if (layer->repeat_x || layer->repeat_y) {
        csv_write_text(csv, "repeat");
        csv_write_text(csv, !layer->repeat_y ? "x" : layer->repeat_x ? "both" : "y");
    }
    if (layer->image) {
        write_made(csv, string_format("image=%s", layer->image));
    }
    write_pair(csv, "tile_width", layer->tile_width, 0);
    write_pair(csv, "tile_height", layer->tile_height, 0);
    write_pair(csv, "margin", layer->margin, 0);
    write_pair(csv, "spacing", layer->spacing, 0);
    csv_write_end_row(csv);
}

static void write_layer_row(const Writer *writer, const StageLayer *layer, int y)
{
    int end = layer->columns;
    while (y > 0 && end > 1 && stage_layer_cell(layer, end - 1, y) == LAYER_EMPTY) {
        end--;
    }
    for (int x = 0; x < end; x++) {
        uint32_t cell = stage_layer_cell(layer, x, y);
        if (cell == LAYER_EMPTY) {
            csv_write_text(writer->csv, tile_code(TILE_AIR));
        } else if (layer->type == LAYER_TILESET) {
            csv_write_int(writer->csv, cell);
        } else {
            csv_write_text(writer->csv, writer->importer->decorations.names[cell]);
        }
    }
    csv_write_end_row(writer->csv);
}

static void write_layers(const Writer *writer)
{
    const Importer *importer = writer->importer;
    for (int i = 0; i < importer->layer_count; i++) {
        int z = i - importer->behind_count + (i >= importer->behind_count);
        write_layer_heading(writer->csv, &importer->layers[i], z);
        for (int y = 0; y < importer->layers[i].layer.rows; y++) {
            write_layer_row(writer, &importer->layers[i].layer, y);
        }
    }
}

static void write_notes(const Writer *writer)
{
    const Importer *importer = writer->importer;
    CsvWriter *csv = writer->csv;
    if (importer->note_count > 0) {
        csv_write_comment(csv, "What the import left out or changed:");
    }
    for (int i = 0; i < importer->note_count; i++) {
        csv_write_comment(csv, importer->notes[i].text);
    }
    for (int i = 0; i < importer->object_count; i++) {
        const MapObject *character = &importer->objects[i];
        if (character->label[0]) {
            write_made_comment(csv, string_format("%s was at x = %d, y = %d", character->label,
                                                  character->placement.cell.x,
                                                  character->placement.cell.y));
        }
    }
}

void importer_write(Importer *importer, const char *source)
{
    size_t cells = (size_t)importer->stage.columns * (size_t)importer->stage.rows;
    Writer writer = {.importer = importer, .csv = &importer->import->text};
    writer.in_grid = calloc(cells, sizeof *writer.in_grid);
    if (!writer.in_grid) {
        importer_out_of_memory(importer);
        return;
    }
    choose_places(&writer);
    write_made_comment(writer.csv, string_format(IMPORTED_FROM "%s", path_name(source)));
    if (importer->setting_count > 0) {
        csv_write_heading(writer.csv, "[stage]");
    }
    for (int i = 0; i < importer->setting_count; i++) {
        csv_write_text(writer.csv, importer->settings[i].key);
        csv_write_text(writer.csv, importer->settings[i].value);
        csv_write_end_row(writer.csv);
    }
    write_tiles(&writer);
    write_characters(&writer);
    write_layers(&writer);
    write_notes(&writer);
    if (writer.csv->failed) {
        importer_out_of_memory(importer);
    }
    word_map_free(&writer.names);
    free(writer.in_grid);
}
