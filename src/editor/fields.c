#include "fields.h"

#include <kodama/sim/signals.h>
#include <kodama/stage/leg_needs.h>

#include <stdlib.h>

enum { PERCENT = PARALLAX_ONE / 100, MOST_PARALLAX = 400, PARALLAX_STEP = 5 };

static const char *const REPEATS[] = {"editor:repeat_no", "editor:repeat_x", "editor:repeat_y",
                                      "editor:repeat_both"};
static const char *const EDGES[] = {"editor:edge_left", "editor:edge_top", "editor:edge_right",
                                    "editor:edge_bottom"};

static Field number(const char *label, const char *tip, int32_t value, int32_t min, int32_t max)
{
    return (Field){CONTROL_TYPE_NUMBER, label, tip, NULL, value, min, max, .step = 1};
}

static Field choice(const char *label, const char *text, int32_t value, int32_t count)
{
    return (Field){CONTROL_TYPE_CHOICE, label, NULL, text, value, 0, count - 1, .step = 1};
}

static Field describe_size(const Design *design, FieldId id)
{
    Area size = design_area(design);
    if (id == FIELD_COLUMNS) {
        return number("editor:columns", NULL, size.columns, DESIGN_MIN_SIDE, STAGE_MAX_SIDE);
    }
    if (id == FIELD_ROWS) {
        return number("editor:rows", NULL, size.rows, DESIGN_MIN_SIDE, STAGE_MAX_SIDE);
    }
    return (Field){CONTROL_TYPE_STEPS,     EDGES[id - FIELD_EDGE], "editor:edge_tip",
                   .min = -STAGE_MAX_SIDE, .max = STAGE_MAX_SIDE,  .step = 1};
}

static Field describe_layer(const Editor *editor, const DesignLayer *layer, FieldId id)
{
    const Design *design = editor_design(editor);
    Area size = design->head.planes[editor->plane];
    bool has_cells = size.rows > 0;
    int32_t repeat = layer->repeat_x + 2 * layer->repeat_y;
    Field field = {0};
    if (id == FIELD_LAYER_NAME) {
        field = (Field){CONTROL_TYPE_TEXT, "editor:name", .text = design_text(design, layer->name)};
    } else if (id == FIELD_LAYER_Z) {
        field = number("editor:depth", "editor:depth_tip", layer->z, -LAYER_MAX_Z, LAYER_MAX_Z);
    } else if (id == FIELD_LAYER_PARALLAX) {
        field = number("editor:parallax", "editor:parallax_tip", layer->parallax_x / PERCENT, 0,
                       MOST_PARALLAX);
        field.step = PARALLAX_STEP;
    } else if (id == FIELD_LAYER_REPEAT) {
        field = choice("editor:repeat", REPEATS[repeat], repeat, COUNT_OF(REPEATS));
    } else if (id == FIELD_LAYER_COLUMNS && has_cells && layer->repeat_x) {
        field = number("editor:columns", "editor:period_tip", size.columns, 1, STAGE_MAX_SIDE);
    } else if (id == FIELD_LAYER_ROWS && has_cells && layer->repeat_y) {
        field = number("editor:rows", "editor:period_tip", size.rows, 1, STAGE_MAX_SIDE);
    } else if (id == FIELD_LAYER_TILE && layer->type == LAYER_TILESET) {
        field =
            number("editor:tile_id", "editor:tile_id_tip", editor->tile_id, 0, LAYER_INDEX_MASK);
    }
    return field;
}

/* Counts from 0 through the kinds that can be ridden. KIND_NONE past the last. */
static Kind mount_at(int32_t place)
{
    for (int kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if ((kind_info((Kind)kind)->roles & ROLE_MOUNT) && place-- == 0) {
            return (Kind)kind;
        }
    }
    return KIND_NONE;
}

/* A setting of the stage, or an option of the chosen character. The schema says what it holds. */
typedef struct {
    ValueSpec spec;
    int32_t *value; /* NULL if the field is neither */
    int flag;       /* which of a setting's flags the field is */
    Cell cell;      /* where a place that is not given starts from */
} SchemaValue;

static SchemaValue schema_value(const Editor *editor, FieldId id)
{
    if (id >= FIELD_SETTING && id < FIELD_COLUMNS) {
        int setting = ((int)id - FIELD_SETTING) / FLAG_SET_MAX;
        return (SchemaValue){*stage_setting_spec((StageSetting)setting),
                             &editor_design(editor)->head.settings[setting],
                             .flag = ((int)id - FIELD_SETTING) % FLAG_SET_MAX};
    }
    DesignPlacement *placement = editor_chosen(editor);
    int index = (int)id - FIELD_OPTION;
    if (placement && index >= 0 && index < option_count((Kind)placement->kind)) {
        return (SchemaValue){option_spec((Kind)placement->kind, index), &placement->options[index],
                             .cell = placement->cell};
    }
    return (SchemaValue){0};
}

static Field describe_mount(Kind mount)
{
    int32_t place = 0;
    int32_t count = 0;
    for (; mount_at(count) != KIND_NONE; count++) {
        place = mount_at(count) == mount ? count : place;
    }
    return choice(NULL, kind_name(mount), place, count);
}

static Field describe_place(int32_t value, int32_t unset, int32_t length)
{
    Field field = number(NULL, NULL, value != OPTION_UNSET ? value : unset, 0, length - 1);
    field.can_aim = true;
    return field;
}

static Field describe_control(const Design *design, SchemaValue own)
{
    const ValueSpec *spec = &own.spec;
    int32_t value = *own.value;
    Field field = number(NULL, NULL, value, spec->min, spec->max);
    switch (spec->type) {
    case VALUE_TEXT:
    case VALUE_IDS:
        return (Field){CONTROL_TYPE_TEXT, .text = design_text(design, value)};
    case VALUE_NUMBER:
    case VALUE_THEME:
        break;
    case VALUE_LIMIT:
        /* One step past the most is no limit. */
        field.max++;
        field.value = value < spec->no_limit ? value : field.max;
        field.text = value < spec->no_limit ? NULL : "editor:no_limit";
        break;
    case VALUE_CHOICE:
        return choice(NULL, spec->choices[value], value, value_choice_count(spec));
    case VALUE_FLAGS:
        return (Field){CONTROL_TYPE_SWITCH, spec->flags.name(own.flag),
                       .value = value >> own.flag & 1, .max = 1, .step = 1};
    case VALUE_COLUMN:
        return describe_place(value, own.cell.x, design_area(design).columns);
    case VALUE_ROW:
        return describe_place(value, own.cell.y, design_area(design).rows);
    case VALUE_MOUNT:
        return describe_mount((Kind)value);
    }
    return field;
}

const char *field_setting_label(const Editor *editor, const ValueSpec *spec)
{
    return phrase(editor->ui.art, spec->label) == spec->label ? spec->key : spec->label;
}

/* A theme that is not there has the place before the first. */
static Field describe_theme(const Editor *editor)
{
    const char *name = design_theme(editor_design(editor));
    const PathList *themes = &editor->themes;
    return choice(NULL, name, word_find(name, (const char *const *)themes->paths, themes->count),
                  int_max(1, themes->count));
}

static Field describe_setting(const Editor *editor, SchemaValue setting)
{
    Field field = setting.spec.type == VALUE_THEME
                      ? describe_theme(editor)
                      : describe_control(editor_design(editor), setting);
    if (field.control != CONTROL_TYPE_SWITCH) {
        field.label = field_setting_label(editor, &setting.spec);
        field.tip = setting.spec.tip;
    }
    field.can_aim = false;
    return field;
}

static Field describe_option(const Design *design, SchemaValue option)
{
    Field field = describe_control(design, option);
    int32_t value = *option.value;
    field.label = option.spec.key;
    field.is_prose = field.control == CONTROL_TYPE_TEXT && !value_is_leg_needs(&option.spec);
    field.tip = field.is_prose ? "editor:text_tip" : NULL;
    field.is_usual = value == option.spec.fallback;
    if (field.control == CONTROL_TYPE_NUMBER && field.is_usual &&
        (value < field.min || value > field.max)) {
        field.text = "editor:automatic";
    }
    return field;
}

/* A button that adds a link. The card lists those that there are. */
static Field describe_list(Kind kind, int option, int32_t list)
{
    Field field = {CONTROL_TYPE_AIM, option_spec(kind, option).key, .text = "editor:add_sender"};
    switch (link_type_of_option(kind, option)) {
    case LINK_ON:
        field.tip = kind_appears(kind) ? "editor:appears_tip" : "editor:on_tip";
        break;
    case LINK_OFF:
        field.tip = "editor:off_tip";
        return kind_appears(kind) && !list ? (Field){0} : field;
    case LINK_DOOR:
        field.tip = "editor:link_door_about";
        field.text = "editor:pick_door";
        break;
    default:
        field.tip = "editor:path_tip";
        field.text = "editor:add_points";
        field.value = list;
        break;
    }
    return field;
}

/* `needs` is on the card only once the character has more than one sender. */
static bool is_idle_needs(const Editor *editor, const DesignPlacement *placement, int option)
{
    int senders = 0;
    for (int i = 0; i < editor->links.count; i++) {
        const EditorLink *link = &editor->links.items[i];
        senders += link->to == placement->key && (link->type == LINK_ON || link->type == LINK_OFF);
    }
    return option == option_own_count((Kind)placement->kind) + SIGNAL_OPTION_NEEDS &&
           placement->options[option] == NEEDS_ALL && senders < 2;
}

Field field_describe(const Editor *editor, FieldId id)
{
    const Design *design = editor_design(editor);
    const DesignPlacement *placement = editor_chosen(editor);
    SchemaValue own = schema_value(editor, id);
    if (own.value && own.spec.type == VALUE_IDS) {
        return describe_list((Kind)placement->kind, (int)id - FIELD_OPTION, *own.value);
    }
    if (own.value && id >= FIELD_OPTION &&
        is_idle_needs(editor, placement, (int)id - FIELD_OPTION)) {
        return (Field){0};
    }
    if (own.value) {
        return id < FIELD_OPTION ? describe_setting(editor, own) : describe_option(design, own);
    }
    if (id >= FIELD_COLUMNS && id < FIELD_LAYER_NAME) {
        return describe_size(design, id);
    }
    if (id < FIELD_ID) {
        return editor_layer(editor) ? describe_layer(editor, editor_layer(editor), id) : (Field){0};
    }
    if (!placement || (id == FIELD_PARENT && placement->kind == KIND_PLAYER)) {
        return (Field){0};
    }
    if (id == FIELD_ID && placement->id) {
        return (Field){CONTROL_TYPE_TEXT, "id", "editor:id_tip",
                       .text = design_text(design, placement->id)};
    }
    if (id == FIELD_FACING) {
        return choice("editor:facing",
                      placement->facing < 0 ? "editor:edge_left" : "editor:edge_right",
                      placement->facing > 0, 2);
    }
    if (id == FIELD_PARENT) {
        const DesignPlacement *parent = design_placement(design, placement->parent);
        return (Field){CONTROL_TYPE_AIM, "editor:parent", "editor:parent_tip",
                       parent ? kind_name((Kind)parent->kind) : "editor:parent_none",
                       .value = placement->parent};
    }
    return (Field){0};
}

static void set_size(Editor *editor, FieldId id, int32_t value)
{
    Area size = design_area(editor_design(editor));
    if (id == FIELD_COLUMNS) {
        tools_resize(editor, margins_on(EDGE_RIGHT, value - size.columns));
    } else if (id == FIELD_ROWS) {
        tools_resize(editor, margins_on(EDGE_TOP, value - size.rows));
    } else {
        tools_resize(editor, margins_on((StageEdge)(id - FIELD_EDGE), value));
    }
}

/* From the number that its field shows. */
static void set_schema_value(SchemaValue own, int32_t shown)
{
    if (own.spec.type == VALUE_FLAGS) {
        *own.value = (*own.value & ~(1 << own.flag)) | shown << own.flag;
    } else if (own.spec.type == VALUE_MOUNT) {
        *own.value = (int32_t)mount_at(shown);
    } else {
        bool has_no_limit = own.spec.type == VALUE_LIMIT && shown > own.spec.max;
        *own.value = has_no_limit ? own.spec.no_limit : shown;
    }
}

static void set_layer(Editor *editor, DesignLayer *layer, FieldId id, int32_t value)
{
    Design *design = editor_design(editor);
    Area size = design->head.planes[editor->plane];
    if (id == FIELD_LAYER_Z) {
        layer->z = value;
    } else if (id == FIELD_LAYER_PARALLAX) {
        bool together = layer->parallax_y == layer->parallax_x;
        layer->parallax_x = value * PERCENT;
        layer->parallax_y = together ? layer->parallax_x : layer->parallax_y;
    } else if (id == FIELD_LAYER_REPEAT) {
        layer->repeat_x = value % 2;
        layer->repeat_y = value / 2;
    } else if (id == FIELD_LAYER_TILE) {
        editor->tile_id = value;
    } else {
        design_size_plane(design, editor->plane, id == FIELD_LAYER_COLUMNS ? value : size.columns,
                          id == FIELD_LAYER_ROWS ? value : size.rows);
    }
}

static void set_number(Editor *editor, FieldId id, int32_t value)
{
    DesignPlacement *placement = editor_chosen(editor);
    SchemaValue own = schema_value(editor, id);
    if (own.value && own.spec.type == VALUE_IDS) {
        links_clear_path(editor_design(editor), editor->chosen);
    } else if (own.value && own.spec.type == VALUE_THEME) {
        const char *name =
            value >= 0 && value < editor->themes.count ? editor->themes.paths[value] : "";
        *own.value =
            word_equals(name, THEME_USUAL) ? 0 : design_intern(editor_design(editor), name);
    } else if (own.value) {
        set_schema_value(own, value);
    } else if (id < FIELD_LAYER_NAME) {
        set_size(editor, id, value);
    } else if (id < FIELD_ID) {
        set_layer(editor, editor_layer(editor), id, value);
    } else if (id == FIELD_FACING) {
        placement->facing = value ? 1 : -1;
    } else {
        links_remove(editor_design(editor), (DesignLink){placement->key, .option = PARENT_OPTION});
    }
    editor_commit(editor);
}

void field_step(Editor *editor, FieldId id, int steps)
{
    Field field = field_describe(editor, id);
    if (field.control == CONTROL_TYPE_CHOICE || field.control == CONTROL_TYPE_SWITCH) {
        set_number(editor, id, (field.value + int_sign(steps) + field.max + 1) % (field.max + 1));
    } else if (field.control != CONTROL_TYPE_NONE && field.control != CONTROL_TYPE_TEXT) {
        int32_t from = int_clamp(field.value, field.min - 1, field.max);
        set_number(editor, id, int_clamp(from + steps * field.step, field.min, field.max));
    }
}

static void set_words(Editor *editor, FieldId id, const char *text)
{
    TextId words = design_intern(editor_design(editor), text);
    SchemaValue own = schema_value(editor, id);
    *(own.value ? own.value : &editor_layer(editor)->name) = words;
    editor_commit(editor);
}

/* As the file's reader would, which may refuse it. */
static void set_checked(Editor *editor, const char *key, const char *text)
{
    char *why_not = NULL;
    if (!design_set_option(editor_design(editor), editor_chosen(editor), key, text, &why_not)) {
        editor_show_message(editor, why_not, true);
    }
    free(why_not);
    editor_commit(editor);
}

void field_set_text(Editor *editor, FieldId id, const char *text)
{
    Field field = field_describe(editor, id);
    ValueSpec spec = schema_value(editor, id).spec;
    int64_t value = 0;
    if (field.control == CONTROL_TYPE_TEXT && id == FIELD_ID) {
        set_checked(editor, "id", text);
    } else if (value_is_leg_needs(&spec)) {
        set_checked(editor, spec.key, text);
    } else if (field.control == CONTROL_TYPE_TEXT) {
        set_words(editor, id, text);
    } else if (field.control != CONTROL_TYPE_NUMBER) {
        return;
    } else if (!text[0] && id >= FIELD_OPTION) {
        set_number(editor, id, spec.fallback);
    } else if (spec.type == VALUE_LIMIT && word_equals(text, "all")) {
        set_number(editor, id, field.max);
    } else if (word_integer(text, &value) && value >= field.min && value <= field.max) {
        set_number(editor, id, (int32_t)value);
    } else if (text[0]) {
        editor_show_message(editor,
                            phrase_fill(editor->ui.art, "editor:out_of_range",
                                        number_text(field.min).text, number_text(field.max).text)
                                .text,
                            true);
    }
}

void field_begin_aiming(Editor *editor, FieldId id)
{
    if (id == FIELD_PARENT) {
        link_tool_begin(editor, LINK_PARENT, editor->chosen, false);
    } else if (schema_value(editor, id).spec.type == VALUE_IDS) {
        LinkType type =
            link_type_of_option((Kind)editor_chosen(editor)->kind, (int)id - FIELD_OPTION);
        link_tool_begin(editor, type, editor->chosen, type == LINK_ON || type == LINK_OFF);
    } else {
        editor->gesture = (Gesture){.type = GESTURE_AIM};
    }
}
