#include "writing.h"

#include "room.h"

enum { LINE_SIZE = 128 };

static void write_row(CsvWriter *writer, const char *const *cells)
{
    for (; *cells; cells++) {
        csv_write_text(writer, *cells);
    }
    csv_write_end_row(writer);
}

#define ROW(...) ((const char *const[]){__VA_ARGS__, NULL})

static void write_heading(const CaveOrder *order, CsvWriter *writer)
{
    char rooms[LINE_SIZE / 4] = "";
    char line[LINE_SIZE];
    if (order->rooms) {
        snprintf(rooms, sizeof rooms, " --rooms %d", order->rooms);
    }
    snprintf(line, sizeof line, "From version %d of: kodama generate --seed %d --floor %d%s%s%s",
             CAVES_VERSION, order->seed, order->floor, rooms, order->shape ? " --shape " : "",
             order->shape ? cave_shape_name(order->shape) : "");
    csv_write_comment(writer, line);
    snprintf(line, sizeof line, "Cave %d, floor %d", order->seed, order->floor);
    csv_write_heading(writer, "[stage]");
    write_row(writer, ROW("name", line));
    write_row(writer, ROW("theme", "caves"));
}

/* Coins go in the grid, where they are easier to see and to move. */
static const char *code_at(const Cavern *cavern, Cell cell)
{
    Tile tile = cavern_tile(cavern, cell);
    bool has_coin = tile == TILE_AIR && cavern_find_near(cavern, KIND_COIN, cell, 0);
    return has_coin ? kind_info(KIND_COIN)->code : tile_code(tile);
}

static void write_grid(const Cavern *cavern, CaveArea area, bool decorations, CsvWriter *writer)
{
    for (int32_t y = area.top; y <= area.bottom; y++) {
        int32_t right = area.right;
        while (decorations && right > area.left && cavern->decorations[y][right] == DECOR_NONE) {
            right--;
        }
        for (int32_t x = area.left; x <= right; x++) {
            csv_write_text(writer, decorations
                                       ? decoration_name((Decoration)cavern->decorations[y][x])
                                       : code_at(cavern, (Cell){x, y}));
        }
        csv_write_end_row(writer);
    }
}

static void write_options(const Thing *thing, CsvWriter *writer)
{
    const OptionSpec *specs = kind_info(thing->kind)->options;
    Placement usual = placement_make(thing->kind, thing->cell);
    char cell[LINE_SIZE];
    if (thing->facing != usual.facing) {
        csv_write_text(writer, thing->facing < 0 ? "facing=left" : "facing=right");
    }
    for (int i = 0; i < MAX_OPTIONS && specs[i].name; i++) {
        if (specs[i].type == OPTION_TEXT) {
            snprintf(cell, sizeof cell, "%s=%s", specs[i].name, thing->text);
        } else if (thing->options[i] == usual.options[i]) {
            continue;
        } else if (specs[i].type == OPTION_MOUNT) {
            snprintf(cell, sizeof cell, "%s=%s", specs[i].name, kind_name((Kind)thing->options[i]));
        } else {
            snprintf(cell, sizeof cell, "%s=%d", specs[i].name, thing->options[i]);
        }
        csv_write_text(writer, cell);
    }
}

static void write_thing(const Cavern *cavern, int32_t index, CaveArea area, CsvWriter *writer)
{
    const Thing *thing = &cavern->things[index];
    char id[LINE_SIZE] = "";
    csv_write_text(writer, kind_name(thing->kind));
    csv_write_int(writer, thing->cell.x - area.left);
    csv_write_int(writer, thing->cell.y - area.top);
    if (thing->parent != NO_PARENT) {
        snprintf(id, sizeof id, "key%d", thing->parent);
    }
    csv_write_text(writer, id);
    write_options(thing, writer);
    for (int32_t i = 0; i < cavern->thing_count; i++) {
        if (cavern->things[i].parent == index) {
            snprintf(id, sizeof id, "id=key%d", index);
            csv_write_text(writer, id);
            break;
        }
    }
    csv_write_end_row(writer);
}

static void write_characters(const Cavern *cavern, CaveArea area, CsvWriter *writer)
{
    write_row(writer, ROW("kind", "x", "y", "parent", "options"));
    for (int32_t piece = 1; piece <= cavern->newest; piece++) {
        if (cavern->pieces[piece].theme) {
            csv_write_comment(writer, cavern->pieces[piece].theme->name);
        }
        for (int32_t i = 0; i < cavern->thing_count; i++) {
            const Thing *thing = &cavern->things[i];
            if (cavern_owner(cavern, thing->cell) == piece &&
                (thing->kind != KIND_COIN || cavern_tile(cavern, thing->cell) == TILE_WATER)) {
                write_thing(cavern, i, area, writer);
            }
        }
    }
}

void writing_write(const Cavern *cavern, CsvWriter *writer)
{
    CaveArea area = cavern_area(cavern);
    write_heading(&cavern->order, writer);
    csv_write_heading(writer, "[tiles]");
    write_grid(cavern, area, false, writer);
    csv_write_heading(writer, "[characters]");
    write_characters(cavern, area, writer);
    write_row(writer, ROW("[layer]", "name", "wayside", "z", "-1"));
    write_grid(cavern, area, true, writer);
}
