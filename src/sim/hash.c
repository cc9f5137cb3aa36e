#include <kodama/sim/hash.h>

#include "manager.h"

#include <kodama/sim/snapshot.h>

#include <string.h>

uint64_t hash_fields(uint64_t hash, const void *fields, size_t size)
{
    for (size_t offset = 0; offset < size; offset += sizeof(uint32_t)) {
        uint32_t field;
        memcpy(&field, (const uint8_t *)fields + offset, sizeof field);
        if (field != 0) {
            hash = hash_add(hash, field);
        }
    }
    /* No field adds a zero, so this marks the struct's end. */
    return hash_add(hash, 0);
}

static uint64_t hash_cells(uint64_t hash, const CellSet *set, const Stage *stage)
{
    FOR_EACH_BIT (word, set->used, cell_set_used_words(stage)) {
        hash = hash_add(hash_add(hash, (uint64_t)word + 1), set->words[word]);
    }
    return hash_add(hash, 0);
}

uint64_t world_hash(const World *world, const Stage *stage)
{
    uint64_t hash = hash_fields(stage->hash, &world->run, sizeof world->run);
    hash = hash_fields(hash, &world->crumbling, sizeof world->crumbling);
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        const Character *character = &world->characters[slot];
        if (!character_equals(character, manager_start_of(stage, slot))) {
            hash = hash_fields(hash_add(hash, (uint64_t)slot + 1), character, sizeof *character);
        }
    }
    hash = hash_cells(hash_add(hash, 0), &world->gone, stage);
    return hash_cells(hash, &world->kept_gone, stage);
}
