/* A snapshot is a row of numbers: the run, then each character that differs from its start, then
 * each word of gone cells. A struct is written as pairs (how many fields to skip, by how much the
 * next differs), and every list ends with 0. Packing stores the numbers; hashing only mixes them.
 */
#include <kodama/sim/snapshot.h>

#include "cells.h"
#include "manager.h"

#include <kodama/sim/hash.h>

#include <string.h>

enum {
    FIELD_SIZE = sizeof(int32_t),
    RUN_FIELDS = sizeof(Run) / FIELD_SIZE,
    CHARACTER_FIELDS = sizeof(Character) / FIELD_SIZE,
    MASK_FIELDS = 32,
    LENGTH_BITS = 2,
    LONGEST_SKIP = 0xff >> LENGTH_BITS,
    MAX_FIELD_BYTES = 1 + FIELD_SIZE,
    MAX_WORD_BYTES = 3 + 10,
};

_Static_assert(_Alignof(Run) == FIELD_SIZE && _Alignof(Character) == FIELD_SIZE,
               "snapshots treat these as rows of int32_t");

_Static_assert(CHARACTER_FIELDS <= MASK_FIELDS, "a character's changes are one mask");

typedef struct {
    bool hashes;
    uint8_t *bytes;
    uint64_t hash;
} Writer;

static inline void write_number(Writer *writer, uint64_t number)
{
    uint8_t *bytes = writer->bytes;
    if (writer->hashes) {
        writer->hash = hash_add(writer->hash, number);
        return;
    }
    for (; number >= 0x80; number >>= 7) {
        *bytes++ = (uint8_t)(number | 0x80);
    }
    *bytes++ = (uint8_t)number;
    writer->bytes = bytes;
}

/* Packed, a byte says how many fields to skip and how many bytes follow. That takes no branch. */
static inline void write_change(Writer *writer, uint32_t skip, uint32_t change)
{
    if (writer->hashes) {
        writer->hash = hash_add(hash_add(writer->hash, skip), change);
        return;
    }
    uint8_t *bytes = writer->bytes;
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
    writer->bytes = bytes + 2 + extra;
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

/* Returns the last field written; `last` is the one before these. */
static inline int32_t write_changes(Writer *writer, const void *fields, const void *base,
                                    int32_t first, uint32_t changes, int32_t last)
{
    for (; changes != 0; changes &= changes - 1) {
        int32_t i = first + __builtin_ctz(changes);
        uint32_t change = field_of(fields, i) - field_of(base, i);
        /* The sign goes to the lowest bit, so that small changes either way are short. */
        write_change(writer, (uint32_t)(i - last), (change << 1) ^ (0U - (change >> 31)));
        last = i;
    }
    return last;
}

static inline void write_run(Writer *writer, const Run *run)
{
    static const Run BLANK = {0};
    int32_t unused = (MAX_CRUMBLING - run->crumble_count) * (int32_t)sizeof(Crumble) / FIELD_SIZE;
    int32_t count = RUN_FIELDS - unused;
    int32_t last = -1;
    for (int32_t first = 0; first < count; first += MASK_FIELDS) {
        uint32_t changes = changes_in(run, &BLANK, first, int_min(count - first, MASK_FIELDS));
        last = write_changes(writer, run, &BLANK, first, changes, last);
    }
    write_number(writer, 0);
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

/* Most changed slots are collected coins, so a vacant one is written as the little that it keeps.
 */
static inline void write_slot(Writer *writer, int32_t slot, const Character *now,
                              const Character *start)
{
    uint64_t mark = 2 * ((uint64_t)slot + 1);
    if (character_alive(now)) {
        uint32_t changes = changes_in(now, start, 0, CHARACTER_FIELDS);
        if (changes != 0) {
            write_number(writer, mark);
            write_changes(writer, now, start, 0, changes, -1);
            write_number(writer, 0);
        }
    } else if (now->generation != 0) {
        write_number(writer, mark + 1);
        write_number(writer, (uint64_t)now->generation * CLAIM_COUNT + (uint64_t)now->claim);
    }
}

static Character read_slot(const uint8_t **bytes, bool vacant, const Character *start)
{
    if (vacant) {
        uint64_t kept = read_number(bytes);
        return (Character){.generation = (int32_t)(kept / CLAIM_COUNT),
                           .claim = (int32_t)(kept % CLAIM_COUNT)};
    }
    Character character = *start;
    read_changes(bytes, &character);
    return character;
}

static inline void write_world(Writer *writer, const World *world, const Stage *stage)
{
    write_run(writer, &world->run);
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        write_slot(writer, slot, &world->characters[slot], manager_start_of(stage, slot));
    }
    write_number(writer, 0);

    FOR_EACH_BIT (word, world->gone_words, cells_summary_words(stage)) {
        write_number(writer, (uint64_t)word + 1);
        write_number(writer, world->gone[word]);
    }
    write_number(writer, 0);
}

size_t world_pack_bound(const Stage *stage)
{
    size_t character = 4 + CHARACTER_FIELDS * MAX_FIELD_BYTES;
    size_t cells = (size_t)cells_summary_words(stage) * 64 * MAX_WORD_BYTES;
    return RUN_FIELDS * MAX_FIELD_BYTES + MAX_CHARACTERS * character + cells + 3;
}

/* Flattened, it has a copy of the writer that never asks whether it hashes. */
__attribute__((flatten)) size_t world_pack(const World *world, const Stage *stage, uint8_t *bytes)
{
    Writer writer = {.bytes = bytes};
    write_world(&writer, world, stage);
    return (size_t)(writer.bytes - bytes);
}

uint64_t world_hash(const World *world, const Stage *stage)
{
    Writer writer = {.hashes = true, .hash = stage->hash};
    write_world(&writer, world, stage);
    return writer.hash;
}

static void read_characters(World *world, const Stage *stage, Scratch *scratch,
                            const uint8_t **bytes)
{
    uint64_t stale[SLOT_WORDS];
    memcpy(stale, world->touched, sizeof stale);
    for (uint64_t mark = read_number(bytes); mark != 0; mark = read_number(bytes)) {
        int32_t slot = (int32_t)(mark / 2) - 1;
        Character character = read_slot(bytes, mark % 2, manager_start_of(stage, slot));
        manager_replace(world, scratch, slot, &character);
        bits_remove(stale, slot);
    }
    FOR_EACH_BIT (slot, stale, SLOT_WORDS) {
        manager_replace(world, scratch, slot, manager_start_of(stage, slot));
        bits_remove(world->touched, slot);
    }
}

void world_unpack(World *world, const Stage *stage, Scratch *scratch, const uint8_t *bytes)
{
    world->run = (Run){0};
    read_changes(&bytes, &world->run);
    read_characters(world, stage, scratch, &bytes);
    cells_restore_all(world, stage);
    for (uint64_t mark = read_number(&bytes); mark != 0; mark = read_number(&bytes)) {
        world->gone[mark - 1] = read_number(&bytes);
        bits_add(world->gone_words, (int32_t)mark - 1);
    }
}
