/* The rows of [characters]. */

#include "parts.h"
#include "patches.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Patches *patches;
    const Design *design;
    const ListLayout *layout;
    int parent_column; /* the header's, or a free one if it has none */
    bool used_parent_column;
    int *numbers;  /* for each actor, the number that its row will have */
    int row_count; /* that the list will have */
} ListWriter;

/* The column that holds an option, or else the one to put it in. */
static int option_column(const ListWriter *list, const Row *row, const char *key)
{
    int named = CSV_NO_COLUMN;
    int empty = CSV_NO_COLUMN;
    for (int column = 0; column < CSV_MAX_COLUMNS; column++) {
        const ListColumn *about = &list->layout->columns[column];
        const char *text = row_text(row, column);
        char found[WORD_SIZE];
        bool takes_pairs = about->use == USE_OPTIONS || column == list->parent_column;
        if (takes_pairs && word_split(text, found) && word_equals(found, key)) {
            return column;
        }
        named = about->use == USE_ONE_OPTION && word_equals(about->name, key) ? column : named;
        if (about->use == USE_OPTIONS && !text[0] && column != list->parent_column) {
            empty = empty == CSV_NO_COLUMN ? column : empty;
            if (column >= row->count && column >= list->layout->count) {
                break;
            }
        }
    }
    return named != CSV_NO_COLUMN ? named : int_max(empty, 0);
}

/* With "", it takes the option out. */
static void set_option(const ListWriter *list, Row *row, const char *key, const char *value)
{
    int column = option_column(list, row, key);
    bool bare = !value[0] || list->layout->columns[column].use == USE_ONE_OPTION;
    char *text = bare ? string_copy(value) : string_format("%s=%s", key, value);
    row->failed |= !text;
    row_set(row, column, text ? text : "", AS_TEXT);
    free(text);
}

static void write_option(const ListWriter *list, Row *row, const Actor *actor, int index)
{
    const OptionSpec *spec = &kind_info((Kind)actor->kind)->options[index];
    int32_t value = actor->options[index];
    char number[WORD_SIZE];
    snprintf(number, sizeof number, "%d", value);
    const char *text = spec->type == OPTION_CHOICE  ? spec->choices[value]
                       : spec->type == OPTION_MOUNT ? kind_name((Kind)value)
                                                    : number;
    text = value == spec->fallback ? "" : text;
    set_option(list, row, spec->name,
               spec->type == OPTION_TEXT ? design_text(list->design, actor->text) : text);
}

/* The source's actor is still in the design if its key is, and has not been given to a new one. */
static const Actor *successor(const Design *design, const Actor *old)
{
    const Actor *actor = design_actor(design, old->key);
    return actor && actor->listed == old->listed ? actor : NULL;
}

/* A parent that could not be read must not turn into another as rows come and go: its number
 * follows its row, or stays past the last. */
static int32_t lost_number(const ListWriter *list, int32_t number)
{
    const Source *source = list->patches->source;
    if (number > source->list.count) {
        return int_max(number, list->row_count + 1);
    }
    int32_t dropped = 0;
    for (int i = 0; i < source->design.head.actor_count; i++) {
        const Actor *old = &source->design.actors[i];
        dropped += old->listed && old->listed < number && !successor(list->design, old);
    }
    return number - dropped;
}

static void keep_lost_parent(const ListWriter *list, Row *row)
{
    int64_t number = 0;
    if (word_integer(row_text(row, list->parent_column), &number) && number > 0 &&
        number < INT32_MAX && lost_number(list, (int32_t)number) != number) {
        row_set_number(row, list->parent_column, lost_number(list, (int32_t)number));
    }
}

/* By its id if it has one, unless the row names it in a way that still holds. */
static void write_parent(ListWriter *list, Row *row, const Actor *actor, const Actor *old)
{
    const Actor *parent = design_actor(list->design, actor->parent);
    const char *written = row_text(row, list->parent_column);
    const char *id = parent ? design_text(list->design, parent->id) : "";
    int number = parent ? list->numbers[parent - list->design->actors] : 0;
    int64_t written_number = 0;
    bool by_number = word_integer(written, &written_number);
    bool holds = !parent     ? actor->parent == old->parent
                 : by_number ? written_number == number
                             : id[0] && word_equals(written, id);
    if (holds && actor->parent == PARENT_LOST) {
        keep_lost_parent(list, row);
    }
    if (holds) {
        return;
    }
    /* With no parent to give, a row may have had an option in its place. */
    char key[WORD_SIZE];
    const char *value = word_split(written, key);
    char *displaced = value ? string_copy(value) : NULL;
    if (parent && !id[0]) {
        row_set_number(row, list->parent_column, number);
    } else {
        row_set(row, list->parent_column, id, AS_TEXT);
    }
    list->used_parent_column |= parent != NULL;
    if (displaced) {
        set_option(list, row, key, displaced);
    }
    free(displaced);
}

/* An id that is a number must be its row's own. */
static bool id_is_stale(const ListWriter *list, const Row *row, const Actor *actor)
{
    char key[WORD_SIZE];
    const char *text = row_text(row, option_column(list, row, "id"));
    const char *value = word_split(text, key);
    int64_t number = 0;
    return actor->listed != list->numbers[actor - list->design->actors] &&
           word_integer(value ? value : text, &number);
}

static void write_actor(ListWriter *list, const Actor *actor, const Actor *old, Opening place)
{
    const int *fields = list->layout->fields;
    Row row = row_of(list->patches->source, old ? place.row : NO_ROW);
    Actor usual = actor_make((Kind)actor->kind, (Cell){-1, -1});
    if (!old) {
        row_set(&row, fields[FIELD_KIND], kind_name((Kind)actor->kind), AS_TEXT);
        old = &usual;
    }
    if (actor->cell.x != old->cell.x) {
        row_set_number(&row, fields[FIELD_X], actor->cell.x);
    }
    if (actor->cell.y != old->cell.y) {
        row_set_number(&row, fields[FIELD_Y], actor->cell.y);
    }
    write_parent(list, &row, actor, old);
    if (actor->facing != old->facing) {
        const char *way = actor->facing < 0 ? "left" : "right";
        set_option(list, &row, "facing", actor->facing == usual.facing ? "" : way);
    }
    if (actor->id != old->id || id_is_stale(list, &row, actor)) {
        set_option(list, &row, "id", design_text(list->design, actor->id));
    }
    for (int i = 0; i < MAX_OPTIONS; i++) {
        bool is_text = kind_info((Kind)actor->kind)->options[i].type == OPTION_TEXT;
        if (is_text ? actor->text != old->text : actor->options[i] != old->options[i]) {
            write_option(list, &row, actor, i);
        }
    }
    patches_add_row(list->patches, place.type, place.row, &row,
                    (Spot){SPOT_ACTOR, PLANE_TILES, actor->cell});
}

static void number_rows(ListWriter *list, const bool *in_grid)
{
    const Source *source = list->patches->source;
    int dropped = 0;
    for (int i = 0; i < source->design.head.actor_count; i++) {
        const Actor *old = &source->design.actors[i];
        const Actor *actor = successor(list->design, old);
        if (old->listed && actor) {
            list->numbers[actor - list->design->actors] = old->listed - dropped;
        }
        dropped += old->listed && !actor;
    }
    int last = source->list.count - dropped;
    for (int i = 0; i < list->design->head.actor_count; i++) {
        if (!in_grid[i] && !list->design->actors[i].listed) {
            list->numbers[i] = ++last;
        }
    }
    list->row_count = last;
}

static int choose_parent_column(const Source *source)
{
    int column = source->layout->fields[FIELD_PARENT];
    if (column != CSV_NO_COLUMN) {
        return column;
    }
    column = source->layout->count;
    for (int i = 0; i < source->list.count; i++) {
        column = int_max(column, source->rows[source->list.rows[i]].count);
    }
    return column;
}

static void write_new_rows(ListWriter *list, const bool *in_grid)
{
    static const char *const HEADER[] = {"kind", "x", "y", "parent", "options", NULL};
    const Source *source = list->patches->source;
    Opening opening = {.row = NO_ROW};
    for (int i = 0; i < list->design->head.actor_count; i++) {
        if (in_grid[i] || list->design->actors[i].listed) {
            continue;
        }
        if (opening.row == NO_ROW) {
            opening = patches_open(list->patches, &source->list, "[characters]");
            if (source->list.count == 0 && source->list_header == NO_ROW) {
                patches_add_words(list->patches, opening.type, opening.row, HEADER);
            }
        }
        write_actor(list, &list->design->actors[i], NULL, opening);
    }
}

void write_list(Patches *patches, const bool *in_grid)
{
    const Source *source = patches->source;
    ListWriter list = {
        .patches = patches,
        .design = patches->design,
        .layout = source->layout,
        .parent_column = choose_parent_column(source),
        .numbers = calloc((size_t)patches->design->head.actor_count + 1, sizeof(int)),
    };
    if (!list.numbers) {
        patches->texts.failed = true;
        return;
    }
    number_rows(&list, in_grid);
    for (int i = 0; i < source->design.head.actor_count; i++) {
        const Actor *old = &source->design.actors[i];
        const Actor *actor = successor(list.design, old);
        int row = old->listed ? source->list.rows[old->listed - 1] : NO_ROW;
        if (old->listed && actor) {
            write_actor(&list, actor, old, (Opening){PATCH_REPLACE, row});
        } else if (old->listed) {
            patches_add(patches, PATCH_DROP, row, (Spot){0});
        }
    }
    write_new_rows(&list, in_grid);
    if (list.used_parent_column && source->layout->fields[FIELD_PARENT] == CSV_NO_COLUMN) {
        Row header = row_of(source, source->list_header);
        row_set(&header, list.parent_column, "parent", AS_TEXT);
        patches_add_row(patches, PATCH_REPLACE, source->list_header, &header, (Spot){0});
    }
    free(list.numbers);
}
