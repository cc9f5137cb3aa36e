/* A snapshot is a row of numbers: the run, the crumbling cells, each character that differs from
 * its start, and the words of the two sets of cells. A struct is written as pairs: how many fields
 * to skip, and by how much the next one differs. Every list ends with 0. */
#include <kodama/sim/snapshot.h>

#include "manager.h"

#include <string.h>

enum {
    FIELD_SIZE = sizeof(int32_t),
    RUN_FIELDS = sizeof(Run) / FIELD_SIZE,
    CRUMBLE_FIELDS = sizeof(Crumble) / FIELD_SIZE,
    CHARACTER_FIELDS = sizeof(Character) / FIELD_SIZE,
    MASK_FIELDS = 32, /* are compared at a time */
    LENGTH_BITS = 2,
    LONGEST_SKIP = 0xff >> LENGTH_BITS,
    MAX_FIELD_BYTES = 1 + FIELD_SIZE,
    MAX_WORD_BYTES = 3 + 10,
};

_Static_assert(_Alignof(Run) == FIELD_SIZE && _Alignof(Character) == FIELD_SIZE,
               "snapshots and hashes treat these as rows of int32_t");

/* Each writer returns where the next byte goes. */
static inline uint8_t *write_number(uint8_t *bytes, uint64_t number)
{
    for (; number >= 0x80; number >>= 7) {
        *bytes++ = (uint8_t)(number | 0x80);
    }
    *bytes++ = (uint8_t)number;
    return bytes;
}

/* The first byte says how many fields to skip and how many bytes follow. All four are stored
 * whatever the length, because that is faster than a branch. */
static inline uint8_t *write_change(uint8_t *bytes, uint32_t skip, uint32_t change)
{
    for (; skip > LONGEST_SKIP; skip -= LONGEST_SKIP) {
        *bytes++ = LONGEST_SKIP << LENGTH_BITS;
        *bytes++ = 0;
    }
    uint32_t extra = (uint32_t)(31 - __builtin_clz(change)) / 8;
    bytes[0] = (uint8_t)(skip << LENGTH_BITS | extra);
    bytes[1] = (uint8_t)change;
    bytes[2] = (uint8_t)(change >> 8);
    bytes[3] = (uint8_t)(change >> 16);
    bytes[4] = (uint8_t)(change >> 24);
    return bytes + 2 + extra;
}

static uint64_t read_number(const uint8_t **bytes)
{
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *(*bytes)++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

static uint32_t field_of(const void *fields, int32_t index)
{
    uint32_t field;
    memcpy(&field, (const uint8_t *)fields + index * FIELD_SIZE, FIELD_SIZE);
    return field;
}

typedef uint32_t FourFields __attribute__((vector_size(4 * FIELD_SIZE)));

/* A bit for each field that differs, of at most 32 from `first` on. */
static inline uint32_t changes_in(const void *fields, const void *base, int32_t first,
                                  int32_t count)
{
    FourFields bits = {1, 2, 4, 8};
    FourFields found = {0};
    for (int32_t i = 0; i + 4 <= count; i += 4, bits <<= 4) {
        FourFields now;
        FourFields then;
        memcpy(&now, (const uint8_t *)fields + (first + i) * FIELD_SIZE, sizeof now);
        memcpy(&then, (const uint8_t *)base + (first + i) * FIELD_SIZE, sizeof then);
        found |= ~(FourFields)(now == then) & bits;
    }
    uint32_t changes = found[0] | found[1] | found[2] | found[3];
    for (int32_t i = count - count % 4; i < count; i++) {
        changes |= (uint32_t)(field_of(fields, first + i) != field_of(base, first + i)) << i;
    }
    return changes;
}

/* Writes the changes among at most MASK_FIELDS fields. `last` is the last field written so far. */
static inline uint8_t *write_some_changes(uint8_t *bytes, const void *fields, const void *base,
                                          int32_t first, int32_t count, int32_t *last)
{
    uint32_t changes = changes_in(fields, base, first, count);
    for (; changes != 0; changes &= changes - 1) {
        int32_t i = first + __builtin_ctz(changes);
        uint32_t change = field_of(fields, i) - field_of(base, i);
        /* The sign goes to the lowest bit, so that small changes either way are short. */
        bytes = write_change(bytes, (uint32_t)(i - *last), (change << 1) ^ (0U - (change >> 31)));
        *last = i;
    }
    return bytes;
}

/* Writes nothing if the first `count` fields are the same as the base's. */
static inline uint8_t *write_changes(uint8_t *bytes, const void *fields, const void *base,
                                     int32_t count)
{
    int32_t last = -1;
    int32_t rest = count % MASK_FIELDS;
    for (int32_t first = 0; first < count - rest; first += MASK_FIELDS) {
        bytes = write_some_changes(bytes, fields, base, first, MASK_FIELDS, &last);
    }
    return write_some_changes(bytes, fields, base, count - rest, rest, &last);
}

static void read_changes(const uint8_t **bytes, void *fields)
{
    int32_t index = -1;
    for (uint8_t head = *(*bytes)++; head != 0; head = *(*bytes)++) {
        index += head >> LENGTH_BITS;
        uint32_t folded = 0;
        for (int i = 0; i <= head % (1 << LENGTH_BITS); i++) {
            uint32_t byte = *(*bytes)++;
            folded |= byte << 8 * i;
        }
        uint32_t field = field_of(fields, index) + ((folded >> 1) ^ (0U - (folded & 1)));
        memcpy((uint8_t *)fields + index * FIELD_SIZE, &field, FIELD_SIZE);
    }
}

/* Most changed slots are collected coins, so a vacant one is written as a single number. */
static inline uint8_t *write_slot(uint8_t *bytes, int32_t slot, const Character *now,
                                  const Character *start)
{
    uint64_t mark = 2 * ((uint64_t)slot + 1);
    if (character_alive(now)) {
        uint8_t *changes = write_number(bytes, mark);
        uint8_t *end = write_changes(changes, now, start, CHARACTER_FIELDS);
        return end == changes ? bytes : write_number(end, 0);
    }
    if (now->generation == 0 && start->generation == 0) {
        return bytes;
    }
    uint64_t flags = (uint64_t)now->kept << DONE_BITS | (uint64_t)now->done;
    bytes = write_number(bytes, mark + 1);
    return write_number(bytes, (uint64_t)now->generation << 2 * DONE_BITS | flags);
}

static Character read_slot(const uint8_t **bytes, bool vacant, const Character *start)
{
    if (vacant) {
        uint64_t number = read_number(bytes);
        return (Character){.generation = (int32_t)(number >> 2 * DONE_BITS),
                           .kept = (int32_t)((number >> DONE_BITS) % (1 << DONE_BITS)),
                           .done = (int32_t)(number % (1 << DONE_BITS))};
    }
    Character character = *start;
    read_changes(bytes, &character);
    return character;
}

static uint8_t *write_cells(uint8_t *bytes, const CellSet *set, const Stage *stage)
{
    FOR_EACH_BIT (word, set->used, cell_set_used_words(stage)) {
        bytes = write_number(bytes, (uint64_t)word + 1);
        bytes = write_number(bytes, set->words[word]);
    }
    return write_number(bytes, 0);
}

static void read_cells(const uint8_t **bytes, CellSet *set, const Stage *stage)
{
    cell_set_clear(set, stage);
    for (uint64_t mark = read_number(bytes); mark != 0; mark = read_number(bytes)) {
        set->words[mark - 1] = read_number(bytes);
        bits_add(set->used, (int32_t)mark - 1);
    }
}

size_t world_pack_bound(const Stage *stage)
{
    enum { LISTS = 5 };
    size_t fields = RUN_FIELDS + sizeof(Crumbling) / FIELD_SIZE;
    size_t character = 4 + CHARACTER_FIELDS * MAX_FIELD_BYTES;
    size_t cells = (size_t)cell_set_used_words(stage) * 64 * MAX_WORD_BYTES;
    return fields * MAX_FIELD_BYTES + MAX_CHARACTERS * character + 2 * cells + LISTS;
}

/* It is flattened so that each struct is compared by code that knows its size. */
__attribute__((flatten)) size_t world_pack(const World *world, const Stage *stage, uint8_t *bytes)
{
    static const Run NO_RUN = {0};
    static const Crumbling NO_CRUMBLING = {0};
    uint8_t *end = write_changes(bytes, &world->run, &NO_RUN, RUN_FIELDS);
    end = write_number(end, 0);
    end = write_changes(end, &world->crumbling, &NO_CRUMBLING,
                        1 + world->crumbling.count * CRUMBLE_FIELDS);
    end = write_number(end, 0);
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        end = write_slot(end, slot, &world->characters[slot], manager_start_of(stage, slot));
    }
    end = write_number(end, 0);
    end = write_cells(end, &world->gone, stage);
    end = write_cells(end, &world->kept_gone, stage);
    return (size_t)(end - bytes);
}

static void read_characters(World *world, const Stage *stage, Workspace *workspace,
                            const uint8_t **bytes)
{
    uint64_t stale[SLOT_WORDS];
    memcpy(stale, world->touched, sizeof stale);
    for (uint64_t mark = read_number(bytes); mark != 0; mark = read_number(bytes)) {
        int32_t slot = (int32_t)(mark / 2) - 1;
        Character character = read_slot(bytes, mark % 2, manager_start_of(stage, slot));
        manager_replace(world, workspace, slot, &character);
        bits_remove(stale, slot);
    }
    FOR_EACH_BIT (slot, stale, SLOT_WORDS) {
        manager_replace(world, workspace, slot, manager_start_of(stage, slot));
        bits_remove(world->touched, slot);
    }
}

void world_unpack(World *world, const Stage *stage, Workspace *workspace, const uint8_t *bytes)
{
    world->run = (Run){0};
    read_changes(&bytes, &world->run);
    world->crumbling = (Crumbling){0};
    read_changes(&bytes, &world->crumbling);
    read_characters(world, stage, workspace, &bytes);
    read_cells(&bytes, &world->gone, stage);
    read_cells(&bytes, &world->kept_gone, stage);
}
