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
    MAX_FIELD_BYTES = 2 + 5,
    MAX_WORD_BYTES = 3 + 10,
};

_Static_assert(_Alignof(Run) == FIELD_SIZE && _Alignof(Character) == FIELD_SIZE,
               "snapshots treat these as rows of int32_t");

typedef struct {
    uint8_t *bytes; /* NULL to hash instead */
    uint64_t hash;
} Writer;

static inline void write_number(Writer *writer, uint64_t number)
{
    uint8_t *bytes = writer->bytes;
    if (!bytes) {
        writer->hash = hash_add(writer->hash, number);
        return;
    }
    for (; number >= 0x80; number >>= 7) {
        *bytes++ = (uint8_t)(number | 0x80);
    }
    *bytes++ = (uint8_t)number;
    writer->bytes = bytes;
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

static void write_changes(Writer *shared, const void *fields, const void *base, int32_t count)
{
    /* A copy, which the bytes written cannot alias, stays in registers. */
    Writer own = *shared;
    Writer *writer = &own;
    int32_t last = -1;
    for (int32_t i = 0; i < count; i++) {
        uint32_t change = field_of(fields, i) - field_of(base, i);
        if (change != 0) {
            write_number(writer, (uint64_t)(i - last));
            /* The sign goes to the lowest bit, so that small changes either way are short. */
            write_number(writer, (change << 1) ^ (0U - (change >> 31)));
            last = i;
        }
    }
    write_number(writer, 0);
    *shared = own;
}

static void read_changes(const uint8_t **bytes, void *fields)
{
    int32_t index = -1;
    for (uint64_t skip = read_number(bytes); skip != 0; skip = read_number(bytes)) {
        index += (int32_t)skip;
        uint32_t folded = (uint32_t)read_number(bytes);
        uint32_t field = field_of(fields, index) + ((folded >> 1) ^ (0U - (folded & 1)));
        memcpy((uint8_t *)fields + index * FIELD_SIZE, &field, FIELD_SIZE);
    }
}

/* Most changed slots are collected coins, so a vacant one is written as the little that it keeps.
 */
static void write_slot(Writer *writer, int32_t slot, const Character *now, const Character *start)
{
    uint64_t mark = 2 * ((uint64_t)slot + 1);
    if (character_alive(now)) {
        if (memcmp(now, start, sizeof *start) != 0) {
            write_number(writer, mark);
            write_changes(writer, now, start, CHARACTER_FIELDS);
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

static void write_world(Writer *writer, const World *world, const Stage *stage)
{
    static const Run BLANK = {0};
    int32_t unused = (MAX_CRUMBLING - world->run.crumble_count) * (int32_t)sizeof(Crumble);
    write_changes(writer, &world->run, &BLANK, RUN_FIELDS - unused / FIELD_SIZE);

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
    size_t character = 3 + CHARACTER_FIELDS * MAX_FIELD_BYTES;
    size_t cells = (size_t)cells_summary_words(stage) * 64 * MAX_WORD_BYTES;
    return RUN_FIELDS * MAX_FIELD_BYTES + MAX_CHARACTERS * character + cells + 3;
}

size_t world_pack(const World *world, const Stage *stage, uint8_t *bytes)
{
    Writer writer = {.bytes = bytes};
    write_world(&writer, world, stage);
    return (size_t)(writer.bytes - bytes);
}

uint64_t world_hash(const World *world, const Stage *stage)
{
    Writer writer = {.hash = stage->hash};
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
