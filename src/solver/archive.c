#include "archive.h"

#include "heap.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_TABLE_SIZE = 1 << 12,
    WORN_TRIES = 3, /* after these, a world in a variety entry gives way to any other */
    LATEST_WORN_TRIES = 12,
    MALLOC_OVERHEAD = 32,
};

static size_t state_bytes(const SavedState *saved)
{
    return sizeof *saved + (size_t)saved->size + MALLOC_OVERHEAD;
}

static void clear_entry(Archive *archive, Entry *entry)
{
    if (entry->saved && --entry->saved->entries == 0) {
        archive->state_bytes -= state_bytes(entry->saved);
        free(entry->saved);
    }
    *entry = (Entry){0};
}

static void clear_node(Archive *archive, Node *node)
{
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        clear_entry(archive, &node->entries[entry]);
    }
}

void archive_free(Archive *archive)
{
    for (int i = 0; i < archive->node_count; i++) {
        clear_node(archive, archive_node(archive, i));
    }
    for (int i = 0; i < archive->page_count; i++) {
        free(archive->pages[i]);
    }
    free(archive->pages);
    free(archive->table);
    free(archive->segments);
    *archive = (Archive){0};
}

size_t archive_bytes(const Archive *archive)
{
    return archive->state_bytes + (size_t)archive->node_count * sizeof(Node) +
           archive->table_size * sizeof(int32_t) +
           (size_t)archive->segment_capacity * sizeof(Segment);
}

/* Returns the table's slot for the key, or the empty one where the key would go. */
static int32_t *table_slot_for(const Archive *archive, uint64_t key)
{
    size_t at = key & (archive->table_size - 1);
    while (archive->table[at] != 0 && archive_node(archive, archive->table[at] - 1)->key != key) {
        at = (at + 1) & (archive->table_size - 1);
    }
    return &archive->table[at];
}

int32_t archive_find(const Archive *archive, uint64_t key)
{
    return archive->table ? *table_slot_for(archive, key) - 1 : NO_NODE;
}

static void rebuild_table(Archive *archive, size_t size)
{
    free(archive->table);
    archive->table = memory_array(size, sizeof *archive->table);
    archive->table_size = size;
    for (int32_t i = 0; i < archive->node_count; i++) {
        *table_slot_for(archive, archive_node(archive, i)->key) = i + 1;
    }
}

static void add_page(Archive *archive)
{
    archive->pages = array_reserve(archive->pages, &archive->page_capacity, archive->page_count + 1,
                                   sizeof(Node *));
    archive->pages[archive->page_count++] = memory_array(NODES_A_PAGE, sizeof(Node));
}

int32_t archive_add_node(Archive *archive, const Candidate *candidate)
{
    if (archive->node_count == archive->page_count * NODES_A_PAGE) {
        add_page(archive);
    }
    if ((size_t)archive->node_count * 2 >= archive->table_size) {
        rebuild_table(archive, archive->table ? 2 * archive->table_size : FIRST_TABLE_SIZE);
    }
    *archive_node(archive, archive->node_count) =
        (Node){.key = candidate->key, .type = candidate->type};
    *table_slot_for(archive, candidate->key) = archive->node_count + 1;
    return archive->node_count++;
}

int32_t archive_add_segment(Archive *archive, Segment segment)
{
    archive->segments = array_reserve(archive->segments, &archive->segment_capacity,
                                      archive->segment_count + 1, sizeof segment);
    archive->segments[archive->segment_count] = segment;
    return archive->segment_count++;
}

SavedState *saved_state_create(const RunStats *stats, int32_t segment, const uint8_t *snapshot,
                               int32_t size)
{
    SavedState *saved = memory_resize(NULL, 1, sizeof *saved + (size_t)size);
    *saved = (SavedState){.stats = *stats, .segment = segment, .size = size};
    memcpy(saved->snapshot, snapshot, (size_t)size);
    return saved;
}

uint32_t archive_entries_won(const Archive *archive, int32_t node, const Candidate *candidate)
{
    if (node == NO_NODE) {
        return (1U << SCORE_ENTRIES) - 1;
    }
    const Node *held = archive_node(archive, node);
    uint32_t won = 0;
    for (int entry = 0; entry < ENTRY_LATEST; entry++) {
        won |= (uint32_t)(candidate->scores[entry] < held->scores[entry]) << entry;
    }
    /* The other entries are only worth their memory in a node that the search has come back to. */
    if (held->entries[ENTRY_CHEAPEST].tries == 0) {
        return won;
    }
    int64_t waited = candidate->scores[ENTRY_CHEAPEST] - held->scores[ENTRY_CHEAPEST];
    bool later = candidate->scores[ENTRY_LATEST] < held->scores[ENTRY_LATEST];
    if ((later || held->entries[ENTRY_LATEST].tries >= LATEST_WORN_TRIES) &&
        waited < PATIENCE_TICKS) {
        won |= 1U << ENTRY_LATEST;
    }
    const Entry *variety = &held->entries[candidate->variety_entry];
    if (!variety->saved || variety->tries >= WORN_TRIES) {
        won |= 1U << candidate->variety_entry;
    }
    return won;
}

void archive_store(Archive *archive, int32_t node, const Candidate *candidate, uint32_t entries,
                   SavedState *saved)
{
    Node *held = archive_node(archive, node);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (entries >> entry & 1) {
            archive->state_bytes += saved->entries++ == 0 ? state_bytes(saved) : 0;
            clear_entry(archive, &held->entries[entry]);
            held->entries[entry].saved = saved;
            if (entry < SCORE_ENTRIES) {
                held->scores[entry] = candidate->scores[entry];
            }
        }
    }
}

static void clear_worst_nodes(Archive *archive, size_t bytes)
{
    Heap worst = {0};
    for (int32_t i = 0; i < archive->node_count; i++) {
        heap_push(&worst, -archive_node(archive, i)->scores[ENTRY_CHEAPEST], i);
    }
    while (worst.count > 1 && archive->state_bytes + (size_t)worst.count * sizeof(Node) > bytes) {
        clear_node(archive, archive_node(archive, heap_pop(&worst).item));
    }
    heap_free(&worst);
}

void archive_thin(Archive *archive, size_t bytes)
{
    clear_worst_nodes(archive, bytes);
    int kept = 0;
    for (int i = 0; i < archive->node_count; i++) {
        if (archive_node(archive, i)->entries[ENTRY_CHEAPEST].saved) {
            *archive_node(archive, kept++) = *archive_node(archive, i);
        }
    }
    archive->node_count = kept;
    rebuild_table(archive, archive->table_size);
}
