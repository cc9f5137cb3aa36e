/* A design is a few arrays of numbers, its parts, so it is copied and compared without a look at
 * what they mean. */

#include "change.h"

#include "design_private.h"

#include <string.h>

/* The planes come first. */
enum { PART_PLACEMENTS = PLANE_COUNT, PART_PROOF, PART_HEAD, ARRAY_COUNT = PART_HEAD };

static int32_t length_of(const DesignHead *head, int part)
{
    switch (part) {
    case PART_HEAD:
        return (int32_t)(sizeof *head / sizeof(int32_t));
    case PART_PROOF:
        return head->proof_count * 2;
    case PART_PLACEMENTS:
        return head->placement_count * (int32_t)(sizeof(DesignPlacement) / sizeof(int32_t));
    default:
        return head->planes[part].columns * head->planes[part].rows;
    }
}

static int32_t *array_of(const Design *design, int part)
{
    if (part == PART_PLACEMENTS) {
        return (int32_t *)design->placements;
    }
    return part == PART_PROOF ? design->proof : design->cells[part];
}

static const int32_t *numbers_of(const Design *design, int part)
{
    return part == PART_HEAD ? (const int32_t *)&design->head : array_of(design, part);
}

static void add_difference(Change *change, int part, int32_t index, int32_t bits)
{
    Difference *last = change->count > 0 ? &change->items[change->count - 1] : NULL;
    if (last && last->part == part && last->first + last->count == index && last->bits == bits) {
        last->count++;
        return;
    }
    change->items =
        array_reserve(change->items, &change->capacity, change->count + 1, sizeof *change->items);
    change->items[change->count++] = (Difference){part, index, 1, bits};
}

/* Past its end, a part counts as zeros. */
Change change_find(const Design *a, const Design *b)
{
    Change change = {0};
    for (int part = 0; part <= PART_HEAD; part++) {
        const int32_t *ours = numbers_of(a, part);
        const int32_t *theirs = numbers_of(b, part);
        int32_t our_length = length_of(&a->head, part);
        int32_t their_length = length_of(&b->head, part);
        for (int32_t i = 0; i < int_max(our_length, their_length); i++) {
            int32_t bits = (i < our_length ? ours[i] : 0) ^ (i < their_length ? theirs[i] : 0);
            if (bits) {
                add_difference(&change, part, i, bits);
            }
        }
    }
    return change;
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

/* Gives each array room for what the head asks, with zeros after its own numbers. */
static void set_head(Design *design, const DesignHead *head)
{
    for (int part = 0; part < ARRAY_COUNT; part++) {
        size_t had = (size_t)length_of(&design->head, part);
        size_t wanted = (size_t)length_of(head, part);
        if (wanted <= had) {
            continue;
        }
        int32_t *grown = memory_resize(array_of(design, part), wanted, sizeof *grown);
        memset(grown + had, 0, (wanted - had) * sizeof *grown);
        if (part == PART_PLACEMENTS) {
            design->placements = (DesignPlacement *)grown;
        } else {
            *(part == PART_PROOF ? &design->proof : &design->cells[part]) = grown;
        }
    }
    design->head = *head;
}

void change_apply(const Change *change, Design *design)
{
    DesignHead head = design->head;
    flip(change, PART_HEAD, (int32_t *)&head);
    set_head(design, &head);
    for (int part = 0; part < ARRAY_COUNT; part++) {
        flip(change, part, array_of(design, part));
    }
}

void design_assign(Design *design, const Design *other)
{
    design->texts = design->texts ? design->texts : texts_share(other->texts);
    set_head(design, &other->head);
    for (int part = 0; part < ARRAY_COUNT; part++) {
        size_t size = (size_t)length_of(&other->head, part) * sizeof(int32_t);
        if (size > 0) {
            memcpy(array_of(design, part), array_of(other, part), size);
        }
    }
}
