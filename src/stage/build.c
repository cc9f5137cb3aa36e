#include "build.h"

#include "design/design_private.h"
#include "design/id_list.h"

#include <kodama/os/path.h>
#include <kodama/stage/music.h>

#include <stdlib.h>
#include <string.h>

/* Slots go in the order of these numbers, which is the order in which a file would give them. */
typedef struct {
    int32_t cell; /* counted row by row; INT32_MAX for one in [characters] */
    int32_t index;
} SlotOrder;

static int compare_orders(const void *left, const void *right)
{
    const SlotOrder *a = left;
    const SlotOrder *b = right;
    return a->cell != b->cell ? int_sign(a->cell - b->cell) : a->index - b->index;
}

static SlotOrder *order_placements(const Design *design)
{
    size_t count = (size_t)design->head.placement_count;
    SlotOrder *order = memory_array(count, sizeof *order);
    for (size_t i = 0; i < count; i++) {
        Cell cell = design->placements[i].cell;
        bool in_grid = design_fits_a_cell(design, &design->placements[i]);
        order[i] = (SlotOrder){in_grid ? cell.y * design_area(design).columns + cell.x : INT32_MAX,
                               (int32_t)i};
    }
    qsort(order, count, sizeof *order, compare_orders);
    /* A cell has room for one code. */
    for (size_t i = count; i-- > 1;) {
        order[i].cell = order[i].cell == order[i - 1].cell ? INT32_MAX : order[i].cell;
    }
    qsort(order, count, sizeof *order, compare_orders);
    return order;
}

static bool can_be_placed(const Design *design, const DesignPlacement *placement)
{
    return area_contains(design_area(design), placement->cell) &&
           !(kind_info((Kind)placement->kind)->roles & ROLE_SPAWNED_ONLY);
}

static void give_text(Stage *stage, Placement *placement, int option, const char *text)
{
    if (kind_info(placement->kind)->options[option].type == OPTION_LABEL) {
        placement->options[option] = stage_add_label(stage, text);
    } else {
        placement->text = string_copy(text);
    }
}

static void place(const Design *design, const DesignPlacement *own, Stage *stage, int32_t *keys)
{
    Kind kind = (Kind)own->kind;
    Placement *placement = stage_place(stage, kind, own->cell);
    if (!placement) {
        return; /* the stage is full */
    }
    keys[stage->placement_count - 1] = own->key;
    placement->facing = own->facing;
    for (int i = option_own_count(kind) - 1; i >= 0; i--) {
        ValueType type = option_spec(kind, i).type;
        if (type != VALUE_TEXT && type != VALUE_IDS) {
            placement->options[i] = own->options[i];
        } else if (type == VALUE_TEXT && own->options[i]) {
            give_text(stage, placement, i, design_text(design, own->options[i]));
        }
    }
}

static void place_all(const Design *design, Stage *stage, int32_t *keys)
{
    const DesignPlacement *player = design_player(design);
    if (player && can_be_placed(design, player)) {
        place(design, player, stage, keys);
    } else {
        DesignPlacement added = design_placement_make(KIND_PLAYER, stage_default_start(stage));
        place(design, &added, stage, keys);
    }
    SlotOrder *order = order_placements(design);
    for (int i = 0; i < design->head.placement_count; i++) {
        const DesignPlacement *placement = &design->placements[order[i].index];
        if (placement->kind != KIND_PLAYER && can_be_placed(design, placement)) {
            place(design, placement, stage, keys);
        }
    }
    free(order);
}

typedef struct {
    const Design *design;
    Stage *stage;
    WordMap ids;
    int32_t *slots; /* for each of the design's placements, its slot plus 1 */
} Linker;

/* The slot of the placement with this key, or NO_PARENT. */
static int32_t slot_of(const Linker *linker, int32_t key)
{
    const DesignPlacement *own = design_placement(linker->design, key);
    return own ? linker->slots[own - linker->design->placements] - 1 : NO_PARENT;
}

/* What the reader would refuse is left out, or becomes a sender that never sends. */
static LinkList build_links(const Linker *linker, const DesignPlacement *own, int option)
{
    ValueSpec spec = option_spec((Kind)own->kind, option);
    KeyList list = id_list_keys(&linker->ids, design_text(linker->design, own->options[option]));
    int32_t count = 0;
    for (int i = 0; i < list.count; i++) {
        int32_t slot = slot_of(linker, list.keys[i]);
        bool valid =
            slot != NO_PARENT && value_can_name(&spec, linker->stage->placements[slot].kind);
        if (valid || spec.names_senders) {
            list.keys[count++] = valid ? slot : NO_SENDER;
        }
    }
    LinkList links = stage_add_links(linker->stage, list.keys, count);
    key_list_free(&list);
    return links;
}

static void link_placement(const Linker *linker, const DesignPlacement *own, Placement *placement)
{
    int own_count = option_own_count(placement->kind);
    placement->parent = slot_of(linker, own->parent);
    for (int i = 0; i < own_count; i++) {
        if (option_spec(placement->kind, i).type == VALUE_IDS) {
            placement->options[i] = build_links(linker, own, i);
        }
    }
    if (option_count(placement->kind) > own_count) {
        placement->on = build_links(linker, own, own_count + SIGNAL_OPTION_ON);
        placement->off = build_links(linker, own, own_count + SIGNAL_OPTION_OFF);
        placement->needs = (Needs)own->options[own_count + SIGNAL_OPTION_NEEDS];
    }
}

static void link_all(const Design *design, Stage *stage, const int32_t *keys)
{
    Linker linker = {design, stage, id_map_of(design),
                     memory_array((size_t)design->head.placement_count, sizeof(int32_t))};
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (keys[slot]) {
            linker.slots[design_placement(design, keys[slot]) - design->placements] = slot + 1;
        }
    }
    for (int i = 0; i < design->head.placement_count; i++) {
        if (linker.slots[i]) {
            link_placement(&linker, &design->placements[i],
                           &stage->placements[linker.slots[i] - 1]);
        }
    }
    word_map_free(&linker.ids);
    free(linker.slots);
}

void build_stage(const Design *design, Stage *stage, int32_t keys[MAX_CHARACTERS])
{
    stage_init(stage, design_area(design).columns, design_area(design).rows);
    stage->abilities = design->head.settings[STAGE_SETTING_ABILITIES];
    stage->wake_cells = design->head.settings[STAGE_SETTING_WAKE];
    for (int32_t i = 0; i < stage->columns * stage->rows; i++) {
        int32_t cell = design->cells[PLANE_TILES][i];
        stage->tiles[i] = (uint8_t)(cell == CELL_UNREAD ? TILE_AIR : cell);
    }
    place_all(design, stage, keys);
    link_all(design, stage, keys);
    stage_finish(stage);
}

static void build_settings(const Design *design, StageFile *file, const char *path)
{
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        const ValueSpec *spec = stage_setting_spec((StageSetting)setting);
        int32_t value = design->head.settings[setting];
        ValueText buffer;
        file->settings[setting] =
            (SettingValue){spec->type == VALUE_TEXT || spec->type == VALUE_THEME ? 0 : value,
                           string_copy(design_value_text(design, spec, value, &buffer)), 0};
    }
    const char *name = file->settings[STAGE_SETTING_NAME].text;
    file->path = string_copy(path);
    file->name = name[0] ? string_copy(name) : path_stem(path);
    file->author = file->settings[STAGE_SETTING_AUTHOR].text;
    file->theme = file->settings[STAGE_SETTING_THEME].text;
}

/* `numbers` has, for each text that a layer has used, its index in the file's list plus 1. */
static uint32_t decoration_index(const Design *design, StageFile *file, TextId name, int *numbers)
{
    if (name && !numbers[name]) {
        file->decorations[file->decoration_count++] = string_copy(design_text(design, name));
        numbers[name] = file->decoration_count;
    }
    return name ? (uint32_t)numbers[name] - 1 : LAYER_EMPTY;
}

static StageLayer build_layer(Design *design, StageFile *file, int plane, int *numbers)
{
    const DesignLayer *own = design_layer(design, plane);
    Area size = design->head.planes[plane];
    bool image_is_missing = own->type != LAYER_DECORATIONS && !own->image_path;
    uint32_t *cells = (uint32_t *)design->cells[plane];
    design->cells[plane] = NULL;
    for (int32_t i = 0; i < size.columns * size.rows; i++) {
        int32_t cell = image_is_missing ? 0 : (int32_t)cells[i];
        cells[i] = own->type == LAYER_TILESET ? tileset_cell_id(cell)
                                              : decoration_index(design, file, cell, numbers);
    }
    return (StageLayer){
        .type = image_is_missing ? LAYER_DECORATIONS : (LayerType)own->type,
        .z = own->z,
        .parallax_x = (double)own->parallax_x / PARALLAX_ONE,
        .parallax_y = (double)own->parallax_y / PARALLAX_ONE,
        .repeat_x = own->repeat_x,
        .repeat_y = own->repeat_y,
        .image = own->image_path ? string_copy(design_text(design, own->image_path)) : NULL,
        .tile_width = own->tile_width,
        .tile_height = own->tile_height,
        .margin = own->margin,
        .spacing = own->spacing,
        .columns = size.columns,
        .rows = size.rows,
        .cells = cells,
    };
}

void build_rest(Design *design, StageFile *file, const char *path)
{
    build_settings(design, file, path);
    size_t text_count = (size_t)texts_count(design->texts);
    int *numbers = memory_array(text_count + 1, sizeof *numbers);
    file->decorations = memory_array(text_count, sizeof *file->decorations);
    file->layer_count = design->head.layer_count;
    for (int i = 0; i < file->layer_count; i++) {
        file->layers[i] = build_layer(design, file, PLANE_FIRST_LAYER + i, numbers);
    }
    free(numbers);
    file->proof = design_proof(design);
}

void design_build(const Design *design, StageFile *file, const char *path,
                  int32_t keys[MAX_CHARACTERS])
{
    int32_t unwanted_keys[MAX_CHARACTERS];
    *file = (StageFile){0};
    build_stage(design, &file->stage, keys ? keys : unwanted_keys);
    Design lent = *design;
    for (int plane = PLANE_FIRST_LAYER; plane <= design->head.layer_count; plane++) {
        size_t size = area_cell_count(design->head.planes[plane]) * sizeof(int32_t);
        lent.cells[plane] = size > 0 ? memory_copy(design->cells[plane], size) : NULL;
    }
    build_rest(&lent, file, path);
    stage_find_music(file, NULL);
}
