#include "parts.h"

#include <stdlib.h>
#include <string.h>

/* The planes come first. */
enum { PART_ACTORS = PLANE_COUNT, PART_HEAD, ARRAY_COUNT = PART_HEAD };

static int32_t length_of(const DesignHead *head, int part)
{
    if (part == PART_HEAD) {
        return (int32_t)(sizeof *head / sizeof(int32_t));
    }
    if (part == PART_ACTORS) {
        return head->actor_count * (int32_t)(sizeof(Actor) / sizeof(int32_t));
    }
    return head->planes[part].columns * head->planes[part].rows;
}

static const int32_t *numbers_of(const Design *design, int part)
{
    if (part == PART_HEAD) {
        return (const int32_t *)&design->head;
    }
    return part == PART_ACTORS ? (const int32_t *)design->actors : design->cells[part];
}

static bool note(Change *change, int part, int32_t index, int32_t bits)
{
    Difference *last = change->count > 0 ? &change->items[change->count - 1] : NULL;
    if (last && last->part == part && last->first + last->count == index && last->bits == bits) {
        last->count++;
        return true;
    }
    Difference *items =
        array_reserve(change->items, &change->capacity, change->count + 1, sizeof *items);
    if (items) {
        change->items = items;
        items[change->count++] = (Difference){part, index, 1, bits};
    }
    return items;
}

/* Past its end, a part counts as zeros. */
bool change_find(Change *change, const Design *a, const Design *b)
{
    for (int part = 0; part <= PART_HEAD; part++) {
        const int32_t *ours = numbers_of(a, part);
        const int32_t *theirs = numbers_of(b, part);
        int32_t our_length = length_of(&a->head, part);
        int32_t their_length = length_of(&b->head, part);
        for (int32_t i = 0; i < int_max(our_length, their_length); i++) {
            int32_t bits = (i < our_length ? ours[i] : 0) ^ (i < their_length ? theirs[i] : 0);
            if (bits && !note(change, part, i, bits)) {
                return false;
            }
        }
    }
    return true;
}

static void flip(const Change *change, int part, int32_t *numbers)
{
    for (int i = 0; i < change->count; i++) {
        const Difference *run = &change->items[i];
        for (int32_t n = 0; run->part == part && n < run->count; n++) {
            numbers[run->first + n] ^= run->bits;
        }
    }
}

/* Gives each array room for what `head` asks, with zeros after its own numbers. */
static bool make_room(Design *design, const DesignHead *head)
{
    for (int part = 0; part < ARRAY_COUNT; part++) {
        size_t had = (size_t)length_of(&design->head, part);
        size_t wanted = (size_t)length_of(head, part);
        if (wanted <= had) {
            continue;
        }
        int32_t *grown = realloc((int32_t *)numbers_of(design, part), wanted * sizeof *grown);
        if (!grown) {
            return false;
        }
        memset(grown + had, 0, (wanted - had) * sizeof *grown);
        if (part == PART_ACTORS) {
            design->actors = (Actor *)grown;
        } else {
            design->cells[part] = grown;
        }
    }
    return true;
}

bool change_apply(const Change *change, Design *design)
{
    DesignHead head = design->head;
    flip(change, PART_HEAD, (int32_t *)&head);
    if (!make_room(design, &head)) {
        return false;
    }
    design->head = head;
    for (int part = 0; part < ARRAY_COUNT; part++) {
        flip(change, part, (int32_t *)numbers_of(design, part));
    }
    return true;
}

bool design_assign(Design *design, const Design *other)
{
    if (!make_room(design, &other->head)) {
        return false;
    }
    design->head = other->head;
    design->texts = other->texts;
    design->failed = false;
    for (int part = 0; part < ARRAY_COUNT; part++) {
        size_t size = (size_t)length_of(&other->head, part) * sizeof(int32_t);
        if (size > 0) {
            memcpy((int32_t *)numbers_of(design, part), numbers_of(other, part), size);
        }
    }
    return true;
}

void design_free(Design *design)
{
    free(design->actors);
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        free(design->cells[plane]);
    }
    *design = (Design){0};
}
