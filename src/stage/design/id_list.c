#include "id_list.h"
#include "design_private.h"

#include <stdlib.h>
#include <string.h>

void key_list_add(KeyList *list, int32_t key)
{
    list->keys = array_reserve(list->keys, &list->capacity, list->count + 1, sizeof key);
    list->keys[list->count++] = key;
}

void key_list_free(KeyList *list)
{
    free(list->keys);
    *list = (KeyList){0};
}

WordMap id_map_of(const Design *design)
{
    WordMap ids = {0};
    for (int i = 0; i < design->head.placement_count; i++) {
        word_map_put(&ids, design_text(design, design->placements[i].id),
                     design->placements[i].key);
    }
    return ids;
}

/* An id may hold spaces, so the longest run of words that is an id is taken for one. */
bool id_list_next(IdList *list)
{
    if (!word_next(&list->rest, list->id)) {
        return false;
    }
    char run[2 * WORD_SIZE + 1];
    char word[WORD_SIZE] = "";
    size_t length = (size_t)snprintf(run, sizeof run, "%s", list->id);
    list->key = 0;
    for (const char *end = list->rest; length < WORD_SIZE;) {
        const int *key = word_map_find(list->ids, run);
        if (key) {
            list->key = *key;
            list->rest = end;
            word_fold(run, list->id);
        }
        if (!word_next(&end, word)) {
            break;
        }
        length += (size_t)snprintf(run + length, sizeof run - length, " %s", word);
    }
    return true;
}

KeyList id_list_keys(const WordMap *ids, const char *text)
{
    KeyList keys = {0};
    for (IdList list = {.ids = ids, .rest = text}; id_list_next(&list);) {
        key_list_add(&keys, list.key);
    }
    return keys;
}

KeyList design_links(const Design *design, const DesignPlacement *placement, int option)
{
    if (!placement->options[option]) {
        return (KeyList){0};
    }
    WordMap ids = id_map_of(design);
    KeyList keys = id_list_keys(&ids, design_text(design, placement->options[option]));
    word_map_free(&ids);
    return keys;
}

static void add_link(DesignLink **links, int *count, int *capacity, DesignLink link)
{
    *links = array_reserve(*links, capacity, *count + 1, sizeof link);
    (*links)[(*count)++] = link;
}

DesignLink *design_all_links(const Design *design, int *count)
{
    WordMap ids = id_map_of(design);
    DesignLink *links = NULL;
    int capacity = 0;
    *count = 0;
    for (int i = 0; i < design->head.placement_count; i++) {
        const DesignPlacement *owner = &design->placements[i];
        if (owner->parent > 0) {
            add_link(&links, count, &capacity,
                     (DesignLink){owner->key, owner->parent, PARENT_OPTION, 0});
        }
        for (int option = 0, options = option_count((Kind)owner->kind); option < options;
             option++) {
            bool is_list = option_spec((Kind)owner->kind, option).type == VALUE_IDS;
            IdList list = {.ids = &ids,
                           .rest = is_list ? design_text(design, owner->options[option]) : ""};
            for (int place = 0; id_list_next(&list); place++) {
                add_link(&links, count, &capacity,
                         (DesignLink){owner->key, list.key, option, place});
            }
        }
    }
    word_map_free(&ids);
    return links;
}

/* The text of a list, as it is put together. */
typedef struct {
    char *text;
    int length, capacity;
} ListText;

static void add_id(ListText *list, const char *id)
{
    int size = (int)strlen(id) + 2;
    list->text = array_reserve(list->text, &list->capacity, list->length + size, 1);
    list->length += snprintf(list->text + list->length, (size_t)size, "%s%s", id, id[0] ? " " : "");
}

static TextId finish_list(Design *design, ListText *list)
{
    TextId text = design_intern(design, list->text ? list->text : "");
    free(list->text);
    return text;
}

/* The id with an underscore wherever a list would take it for two. It is 0 if that is taken. */
static TextId as_one_word(Design *design, TextId id)
{
    const char *rest = design_text(design, id);
    char joined[2 * WORD_SIZE] = "";
    char word[WORD_SIZE];
    for (size_t length = 0; length < WORD_SIZE && word_next(&rest, word); length = strlen(joined)) {
        snprintf(joined + length, sizeof joined - length, "%s%s", length > 0 ? "_" : "", word);
    }
    if (word_equals(joined, design_text(design, id))) {
        return id;
    }
    return design_find_id(design, joined) ? 0 : design_intern(design, joined);
}

static TextId listable_id(Design *design, const DesignPlacement *placement, TextId wanted)
{
    TextId id = as_one_word(design, wanted);
    return id ? id : design_unused_id(design, placement);
}

void design_set_links(Design *design, DesignPlacement *placement, int option, const KeyList *list)
{
    ListText text = {0};
    for (int i = 0; i < list->count; i++) {
        DesignPlacement *named = design_placement(design, list->keys[i]);
        if (named) {
            design_rename(design, named, listable_id(design, named, named->id));
            add_id(&text, design_text(design, named->id));
        }
    }
    placement->options[option] = finish_list(design, &text);
}

/* Gives `renamed` the id in the list, and is false if the list does not name it. */
static bool rename_in(Design *design, const WordMap *ids, TextId *list, int32_t renamed, TextId id)
{
    ListText text = {0};
    bool named = false;
    for (IdList each = {.ids = ids, .rest = design_text(design, *list)}; id_list_next(&each);) {
        named |= each.key == renamed;
        add_id(&text, each.key == renamed ? design_text(design, id) : each.id);
    }
    if (named) {
        *list = finish_list(design, &text);
    } else {
        free(text.text);
    }
    return named;
}

void design_rename(Design *design, DesignPlacement *placement, TextId id)
{
    if (placement->id && id != placement->id) {
        TextId listed = id ? listable_id(design, placement, id) : 0;
        WordMap ids = id_map_of(design);
        for (int i = 0; i < design->head.placement_count; i++) {
            DesignPlacement *other = &design->placements[i];
            for (int option = option_count((Kind)other->kind) - 1; option >= 0; option--) {
                if (other->options[option] &&
                    option_spec((Kind)other->kind, option).type == VALUE_IDS &&
                    rename_in(design, &ids, &other->options[option], placement->key, listed)) {
                    id = listed;
                }
            }
        }
        word_map_free(&ids);
    }
    placement->id = id;
}
