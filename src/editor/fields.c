#include "fields.h"

enum { PERCENT = PARALLAX_ONE / 100, MOST_PARALLAX = 400, PARALLAX_STEP = 5, WIDEST_WAKE = 200 };

static const char *const REPEATS[] = {"editor:repeat_no", "editor:repeat_x", "editor:repeat_y",
                                      "editor:repeat_both"};
static const char *const EDGES[] = {"editor:edge_left", "editor:edge_top", "editor:edge_right",
                                    "editor:edge_bottom"};

static Field number(const char *label, const char *tip, int32_t value, int32_t min, int32_t max)
{
    return (Field){SORT_NUMBER, label, tip, NULL, value, min, max, 1, false, false};
}

static Field choice(const char *label, const char *text, int32_t value, int32_t count)
{
    return (Field){SORT_CHOICE, label, NULL, text, value, 0, count - 1, 1, false, false};
}

static Field describe_stage(const Design *design, FieldId id)
{
    const DesignHead *head = &design->head;
    const char *theme = design_text(design, head->theme);
    Area size = design_area(design);
    if (id >= FIELD_ABILITY) {
        int index = (int)id - FIELD_ABILITY;
        return (Field){SORT_SWITCH, ability_name(index), .value = head->abilities >> index & 1,
                       .max = 1, .step = 1};
    }
    if (id >= FIELD_EDGE) {
        return (Field){SORT_STEPS,
                       EDGES[id - FIELD_EDGE],
                       "editor:edge_tip",
                       .min = -STAGE_MAX_SIDE,
                       .max = STAGE_MAX_SIDE,
                       .step = 1};
    }
    Field wake = number("editor:wake", "editor:wake_tip",
                        int_min(head->wake_cells, WIDEST_WAKE + 1), 0, WIDEST_WAKE + 1);
    wake.value = head->wake_cells < WAKE_ALL ? head->wake_cells : wake.value;
    wake.text = head->wake_cells < WAKE_ALL ? NULL : "editor:wake_all";
    switch (id) {
    case FIELD_NAME:
        return (Field){SORT_TEXT, "editor:name", .text = design_text(design, head->name)};
    case FIELD_AUTHOR:
        return (Field){SORT_TEXT, "editor:author", .text = design_text(design, head->author)};
    case FIELD_THEME:
        return choice("editor:theme", theme, word_find(theme, STAGE_THEMES, STAGE_THEME_COUNT),
                      STAGE_THEME_COUNT);
    case FIELD_COLUMNS:
        return number("editor:columns", NULL, size.columns, DESIGN_MIN_SIDE, STAGE_MAX_SIDE);
    case FIELD_ROWS:
        return number("editor:rows", NULL, size.rows, DESIGN_MIN_SIDE, STAGE_MAX_SIDE);
    default:
        return wake;
    }
}

static Field describe_layer(const Editor *editor, const DesignLayer *layer, FieldId id)
{
    const Design *design = editor_design(editor);
    Area size = design->head.planes[editor->plane];
    bool has_cells = size.rows > 0;
    int32_t repeat = layer->repeat_x + 2 * layer->repeat_y;
    Field field = {0};
    if (id == FIELD_LAYER_NAME) {
        field = (Field){SORT_TEXT, "editor:name", .text = design_text(design, layer->name)};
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

static Field describe_option(const Design *design, const Actor *actor, int index)
{
    const OptionSpec *spec = &kind_info((Kind)actor->kind)->options[index];
    int32_t value = actor->options[index];
    Field field = number(spec->name, NULL, value, spec->min, spec->max);
    int32_t count = 0;
    if (!spec->name) {
        return (Field){0};
    }
    if (spec->type == OPTION_TEXT) {
        return (Field){SORT_TEXT, spec->name, "editor:text_tip",
                       .text = design_text(design, actor->text)};
    }
    if (spec->type == OPTION_CHOICE) {
        while (spec->choices[count]) {
            count++;
        }
        field = choice(spec->name, spec->choices[value], value, count);
    } else if (spec->type == OPTION_MOUNT) {
        int32_t place = 0;
        for (; mount_at(count) != KIND_NONE; count++) {
            place = mount_at(count) == (Kind)value ? count : place;
        }
        field = choice(spec->name, kind_name((Kind)value), place, count);
    } else if (spec->type != OPTION_NUMBER) {
        bool across = spec->type == OPTION_COLUMN;
        field.min = 0;
        field.max = (across ? design_area(design).columns : design_area(design).rows) - 1;
        field.value = value != OPTION_UNSET ? value : across ? actor->cell.x : actor->cell.y;
        field.can_aim = true;
    }
    field.is_usual = value == spec->fallback;
    if (field.sort == SORT_NUMBER && field.is_usual && (value < field.min || value > field.max)) {
        field.text = "editor:automatic";
    }
    return field;
}

Field field_describe(const Editor *editor, FieldId id)
{
    const Design *design = editor_design(editor);
    const Actor *actor = editor_chosen(editor);
    if (id < FIELD_LAYER_NAME) {
        return describe_stage(design, id);
    }
    if (id < FIELD_FACING) {
        return editor_layer(editor) ? describe_layer(editor, editor_layer(editor), id) : (Field){0};
    }
    if (!actor || (id == FIELD_PARENT && actor->kind == KIND_PLAYER)) {
        return (Field){0};
    }
    if (id == FIELD_FACING) {
        return choice("editor:facing", actor->facing < 0 ? "editor:edge_left" : "editor:edge_right",
                      actor->facing > 0, 2);
    }
    if (id == FIELD_PARENT) {
        const Actor *parent = design_actor(design, actor->parent);
        return (Field){SORT_AIM, "editor:parent", "editor:parent_tip",
                       parent ? kind_name((Kind)parent->kind) : "editor:parent_none",
                       .value = actor->parent};
    }
    return describe_option(design, actor, (int)id - FIELD_OPTION);
}

static void set_stage(Editor *editor, FieldId id, int32_t value)
{
    Design *design = editor_design(editor);
    Area size = design_area(design);
    if (id >= FIELD_ABILITY) {
        design->head.abilities ^= 1 << (id - FIELD_ABILITY);
    } else if (id >= FIELD_EDGE) {
        tools_resize(editor, margins_on((StageEdge)(id - FIELD_EDGE), value));
    } else if (id == FIELD_COLUMNS) {
        tools_resize(editor, margins_on(EDGE_RIGHT, value - size.columns));
    } else if (id == FIELD_ROWS) {
        tools_resize(editor, margins_on(EDGE_TOP, value - size.rows));
    } else if (id == FIELD_THEME) {
        design->head.theme = design_intern(design, STAGE_THEMES[value]);
    } else {
        design->head.wake_cells = value > WIDEST_WAKE ? WAKE_ALL : value;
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
        design_size_layer(design, editor->plane, id == FIELD_LAYER_COLUMNS ? value : size.columns,
                          id == FIELD_LAYER_ROWS ? value : size.rows);
    }
}

static void set_number(Editor *editor, FieldId id, int32_t value)
{
    Actor *actor = editor_chosen(editor);
    if (id < FIELD_LAYER_NAME) {
        set_stage(editor, id, value);
    } else if (id < FIELD_FACING) {
        set_layer(editor, editor_layer(editor), id, value);
    } else if (id == FIELD_FACING) {
        actor->facing = value ? 1 : -1;
    } else if (id == FIELD_PARENT) {
        actor->parent = 0;
    } else {
        bool is_mount =
            kind_info((Kind)actor->kind)->options[id - FIELD_OPTION].type == OPTION_MOUNT;
        actor->options[id - FIELD_OPTION] = is_mount ? (int32_t)mount_at(value) : value;
    }
    editor_commit(editor);
}

void field_step(Editor *editor, FieldId id, int steps)
{
    Field field = field_describe(editor, id);
    if (field.sort == SORT_CHOICE || field.sort == SORT_SWITCH) {
        set_number(editor, id, (field.value + int_sign(steps) + field.max + 1) % (field.max + 1));
    } else if (field.sort != SORT_NONE && field.sort != SORT_TEXT) {
        int32_t from = int_clamp(field.value, field.min - 1, field.max);
        set_number(editor, id, int_clamp(from + steps * field.step, field.min, field.max));
    }
}

static void set_words(Editor *editor, FieldId id, const char *text)
{
    Design *design = editor_design(editor);
    TextId *target = id == FIELD_NAME         ? &design->head.name
                     : id == FIELD_AUTHOR     ? &design->head.author
                     : id == FIELD_LAYER_NAME ? &editor_layer(editor)->name
                                              : &editor_chosen(editor)->text;
    *target = design_intern(design, text);
    editor_commit(editor);
}

void field_set_text(Editor *editor, FieldId id, const char *text)
{
    Field field = field_describe(editor, id);
    int64_t value = 0;
    if (field.sort == SORT_TEXT) {
        set_words(editor, id, text);
    } else if (field.sort != SORT_NUMBER) {
        return;
    } else if (!text[0] && id >= FIELD_OPTION) {
        Kind kind = (Kind)editor_chosen(editor)->kind;
        set_number(editor, id, kind_info(kind)->options[id - FIELD_OPTION].fallback);
    } else if (id == FIELD_WAKE && word_equals(text, "all")) {
        set_number(editor, id, WAKE_ALL);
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

void field_aim(Editor *editor, FieldId id, Cell cell)
{
    Design *design = editor_design(editor);
    Actor *actor = editor_chosen(editor);
    if (actor && id == FIELD_PARENT) {
        const Actor *parent = tools_actor_at(editor, cell);
        if (!parent || !design_set_parent(design, actor->key, parent->key)) {
            editor_show_message(editor, parent ? "editor:parent_circle" : "editor:parent_missed",
                                true);
        }
    }
    for (int i = 0; actor && id != FIELD_PARENT && i < MAX_OPTIONS; i++) {
        OptionType type = kind_info((Kind)actor->kind)->options[i].type;
        if (type == OPTION_COLUMN) {
            actor->options[i] = int_clamp(cell.x, 0, design_area(design).columns - 1);
        } else if (type == OPTION_ROW) {
            actor->options[i] = int_clamp(cell.y, 0, design_area(design).rows - 1);
        }
    }
    editor_commit(editor);
}
