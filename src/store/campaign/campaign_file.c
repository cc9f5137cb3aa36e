#include "tables.h"
#include <kodama/csv/sections.h>

#include <stdlib.h>
#include <string.h>

enum { SECTION_MAP, SECTION_PLACES, SECTION_SKY, SECTION_TILES, SECTION_LAYER };
static const char *const SECTIONS[] = {"[map]", "[places]", "[sky]", "[tiles]", "[layer]"};

enum { KEY_FORMAT, KEY_COLUMNS, KEY_ROWS, KEY_WRAP, KEY_COMPANION, KEY_DAWN, KEY_COUNT };
static const char *const KEYS[] = {"format", "columns", "rows", "wrap", "companion", "dawn"};

enum { VALUE = 1, WRAPS_X = 1, WRAPS_Y = 2 };
static const char *const WRAPS[] = {"none", "x", "y", "both"};

/* Notes the rows that name stages, since the places are read later. */
static void read_settings(Campaign *campaign, Csv *csv, int *format, CsvMark rows[KEY_COUNT])
{
    while (section_next(csv)) {
        int key = -1;
        int value = 0;
        csv_choice(csv, 0, KEYS, COUNT_OF(KEYS), &key);
        if (key == KEY_FORMAT) {
            section_refuse_newer_format(csv, csv_value(csv, VALUE), CAMPAIGN_FORMAT_VERSION);
            if (!csv_has_given_up(csv)) {
                csv_int(csv, VALUE, 1, CAMPAIGN_FORMAT_VERSION, format);
            }
        } else if ((key == KEY_COLUMNS || key == KEY_ROWS) && campaign->layer_count > 0) {
            csv_error(csv, 0, "the size must come before the first [layer]");
        } else if (key == KEY_COLUMNS || key == KEY_ROWS) {
            csv_int(csv, VALUE, 1, MAP_MAX_SIDE,
                    key == KEY_ROWS ? &campaign->rows : &campaign->columns);
        } else if (key == KEY_WRAP) {
            csv_choice(csv, VALUE, WRAPS, COUNT_OF(WRAPS), &value);
            campaign->wraps_x = value & WRAPS_X;
            campaign->wraps_y = value & WRAPS_Y;
        } else if (key >= 0) {
            rows[key] = csv_mark(csv);
        }
    }
}

static int read_named_stage(const Campaign *campaign, Csv *csv, CsvMark row)
{
    if (row.line == 0 || csv_has_given_up(csv)) {
        return NOT_ON_MAP;
    }
    csv_seek(csv, row);
    csv_next(csv);
    return campaign_read_stage(campaign, csv, VALUE);
}

static int16_t *add_layer(Campaign *campaign, Csv *csv)
{
    size_t size = (size_t)campaign->columns * (size_t)campaign->rows * sizeof(int16_t);
    int16_t *cells = NULL;
    if (size == 0) {
        csv_error(csv, 0, "[map] must give the columns and rows before the first [layer]");
    } else if (campaign->layer_count == MAP_MAX_LAYERS) {
        csv_error(csv, 0, "a map can have %d layers at most", MAP_MAX_LAYERS);
    } else {
        cells = memory_alloc(size);
        campaign->layers[campaign->layer_count++] = memset(cells, NOT_ON_MAP, size);
    }
    return cells;
}

/* An empty row counts, since a spreadsheet saves a row of blank cells as one. */
static void read_layer(Campaign *campaign, Csv *csv)
{
    int16_t *cells = add_layer(campaign, csv);
    if (!cells) {
        csv_give_up(csv);
        return;
    }
    for (int y = 0; section_next_any(csv);) {
        if (csv_is_comment(csv)) {
            continue;
        }
        if (y >= campaign->rows && csv_count(csv) > 0) {
            csv_error(csv, CSV_NO_COLUMN, "this row is past the map's %d rows", campaign->rows);
        } else if (csv_count(csv) > campaign->columns) {
            csv_error(csv, campaign->columns, "this cell is past the map's %d columns",
                      campaign->columns);
        } else {
            for (int x = 0; x < csv_count(csv); x++) {
                cells[y * campaign->columns + x] = (int16_t)campaign_read_tile(campaign, csv, x);
            }
        }
        y++;
    }
}

/* Format 1 knew the mouth of the caves by its name. */
static void migrate_from_format_1(Campaign *campaign)
{
    int place = campaign_find(campaign, "caves");
    if (place >= 0 && campaign->places[place].kind == PLACE_SITE) {
        campaign->places[place].kind = PLACE_CAVES;
    }
}

static void read_sections(Campaign *campaign, Csv *csv)
{
    int format = 1;
    CsvMark rows[KEY_COUNT] = {0};
    csv_next(csv);
    while (csv_count(csv) > 0 && !csv_has_given_up(csv)) {
        switch (section_identify(csv, SECTIONS, COUNT_OF(SECTIONS))) {
        case SECTION_MAP:
            read_settings(campaign, csv, &format, rows);
            break;
        case SECTION_PLACES:
            campaign_read_places(campaign, csv);
            break;
        case SECTION_SKY:
            campaign_read_skies(campaign, csv);
            break;
        case SECTION_TILES:
            campaign_read_tiles(campaign, csv);
            break;
        case SECTION_LAYER:
            read_layer(campaign, csv);
            break;
        default:
            csv_give_up(csv);
            break;
        }
    }
    campaign->companion = read_named_stage(campaign, csv, rows[KEY_COMPANION]);
    int dawn = read_named_stage(campaign, csv, rows[KEY_DAWN]);
    campaign->dawn = dawn >= 0 ? dawn : campaign_last_stage(campaign);
    if (format == 1) {
        migrate_from_format_1(campaign);
    }
}

/* Of two places in one cell, it keeps the earlier. */
static void index_places(Campaign *campaign)
{
    size_t size = (size_t)campaign->columns * (size_t)campaign->rows;
    campaign->place_cells = memset(memory_alloc(size), NOT_ON_MAP, size);
    for (int i = campaign->place_count - 1; i >= 0; i--) {
        Cell cell = campaign->places[i].cell;
        if (cell.x < campaign->columns && cell.y < campaign->rows) {
            campaign->place_cells[campaign_cell(campaign, cell)] = (int8_t)i;
        }
    }
}

/* Why the place cannot be where it is, or NULL. */
static const char *misplacement(const Campaign *campaign, int index)
{
    Cell cell = campaign->places[index].cell;
    if (cell.x >= campaign->columns || cell.y >= campaign->rows) {
        return "is outside the map";
    }
    if (campaign_place_at(campaign, cell) != index) {
        return "shares its cell with an earlier place";
    }
    return campaign_step_ticks(campaign, cell) == 0 ? "is on no path: its cell has no speed" : NULL;
}

/* Only the first place at fault is named: those after it would be cut off by it. */
static bool check_places(const Campaign *campaign, Problems *problems)
{
    bool cleared[MAP_MAX_PLACES] = {0};
    for (int i = 0; i < campaign->place_count; i++) {
        const MapPlace *place = &campaign->places[i];
        const char *fault = misplacement(campaign, i);
        int *steps = fault ? NULL : campaign_open_ways(campaign, cleared, cleared);
        if (!fault && steps[campaign_cell(campaign, place->cell)] < 0) {
            fault = "cannot be walked to once the stages listed above it are cleared";
        }
        free(steps);
        if (fault) {
            problems_error(problems, (Place){campaign->path, place->line, 0}, "\"%s\" at %d,%d %s",
                           place->id, place->cell.x, place->cell.y, fault);
            return false;
        }
        cleared[i] = place->kind == PLACE_STAGE;
    }
    return true;
}

static bool check(Campaign *campaign, Problems *problems)
{
    if (campaign->layer_count == 0 || campaign_last_stage(campaign) < 0) {
        problems_error(problems, (Place){.file = campaign->path},
                       "a campaign needs a [layer], and a stage under [places]");
        return false;
    }
    if ((campaign->skies[MAP_NIGHT].count == 0) != (campaign->skies[MAP_DAY].count == 0)) {
        problems_error(problems, (Place){.file = campaign->path},
                       "[sky] needs a row for the night and one for the day, or one for both");
        return false;
    }
    index_places(campaign);
    return check_places(campaign, problems);
}

Campaign *campaign_create(const char *path)
{
    Campaign *campaign = memory_alloc(sizeof *campaign);
    campaign->path = string_copy(path);
    campaign->companion = NOT_ON_MAP;
    return campaign;
}

void campaign_add_place(Campaign *campaign, const MapPlace *place)
{
    campaign->places = array_reserve(campaign->places, &campaign->place_capacity,
                                     campaign->place_count + 1, sizeof *place);
    campaign->places[campaign->place_count++] = *place;
}

Campaign *campaign_load(const char *path, Problems *problems)
{
    Campaign *campaign = campaign_create(path);
    Csv *csv = csv_open_asset(path, problems);
    if (csv) {
        read_sections(campaign, csv);
    }
    if (!csv_close(csv) || !check(campaign, problems)) {
        campaign_destroy(campaign);
        return NULL;
    }
    return campaign;
}

void campaign_destroy(Campaign *campaign)
{
    if (campaign) {
        for (int i = 0; i < campaign->layer_count; i++) {
            free(campaign->layers[i]);
        }
        word_map_free(&campaign->tile_codes);
        free(campaign->places);
        free(campaign->place_cells);
        free(campaign->path);
        free(campaign);
    }
}
