#include "archive.h"

#include "heap.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_TABLE_SIZE = 1 << 12,
    WORN_TRIES = 3, /* after these, a world in a variety seat gives way to any newcomer */
    LATEST_WORN_TRIES = 12,
    MALLOC_OVERHEAD = 32,
};

static size_t moment_bytes(const Moment *moment)
{
    return sizeof *moment + (size_t)moment->size + MALLOC_OVERHEAD;
}

static void vacate(Archive *archive, Seat *seat)
{
    if (seat->moment && --seat->moment->seats == 0) {
        archive->moment_bytes -= moment_bytes(seat->moment);
        free(seat->moment);
    }
    *seat = (Seat){0};
}

static void vacate_all(Archive *archive, Place *place)
{
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        vacate(archive, &place->seats[seat]);
    }
}

void archive_free(Archive *archive)
{
    for (int i = 0; i < archive->place_count; i++) {
        vacate_all(archive, archive_place(archive, i));
    }
    for (int i = 0; i < archive->page_count; i++) {
        free(archive->pages[i]);
    }
    free(archive->pages);
    free(archive->table);
    free(archive->trails);
    *archive = (Archive){0};
}

size_t archive_bytes(const Archive *archive)
{
    return archive->moment_bytes + (size_t)archive->place_count * sizeof(Place) +
           archive->table_size * sizeof(int32_t) + (size_t)archive->trail_capacity * sizeof(Trail);
}

/* The table's entry for the key, or the empty one where it would go. */
static int32_t *entry_for(const Archive *archive, uint64_t key)
{
    size_t at = key & (archive->table_size - 1);
    while (archive->table[at] != 0 && archive_place(archive, archive->table[at] - 1)->key != key) {
        at = (at + 1) & (archive->table_size - 1);
    }
    return &archive->table[at];
}

int32_t archive_find(const Archive *archive, uint64_t key)
{
    return archive->table ? *entry_for(archive, key) - 1 : NO_PLACE;
}

static void rebuild_table(Archive *archive, size_t size)
{
    free(archive->table);
    archive->table = memory_array(size, sizeof *archive->table);
    archive->table_size = size;
    for (int32_t i = 0; i < archive->place_count; i++) {
        *entry_for(archive, archive_place(archive, i)->key) = i + 1;
    }
}

static void add_page(Archive *archive)
{
    archive->pages = array_reserve(archive->pages, &archive->page_capacity, archive->page_count + 1,
                                   sizeof(Place *));
    archive->pages[archive->page_count++] = memory_array(PLACES_A_PAGE, sizeof(Place));
}

int32_t archive_add_place(Archive *archive, const Claim *claim)
{
    if (archive->place_count == archive->page_count * PLACES_A_PAGE) {
        add_page(archive);
    }
    if ((size_t)archive->place_count * 2 >= archive->table_size) {
        rebuild_table(archive, archive->table ? 2 * archive->table_size : FIRST_TABLE_SIZE);
    }
    *archive_place(archive, archive->place_count) = (Place){.key = claim->key, .type = claim->type};
    *entry_for(archive, claim->key) = archive->place_count + 1;
    return archive->place_count++;
}

int32_t archive_add_trail(Archive *archive, Trail trail)
{
    archive->trails = array_reserve(archive->trails, &archive->trail_capacity,
                                    archive->trail_count + 1, sizeof trail);
    archive->trails[archive->trail_count] = trail;
    return archive->trail_count++;
}

Moment *moment_create(const Record *record, int32_t trail, const uint8_t *snapshot, int32_t size)
{
    Moment *moment = memory_resize(NULL, 1, sizeof *moment + (size_t)size);
    *moment = (Moment){.record = *record, .trail = trail, .size = size};
    memcpy(moment->snapshot, snapshot, (size_t)size);
    return moment;
}

uint32_t archive_seats_won(const Archive *archive, int32_t place, const Claim *claim)
{
    if (place == NO_PLACE) {
        return (1U << MERIT_SEATS) - 1;
    }
    const Place *held = archive_place(archive, place);
    uint32_t won = 0;
    for (int seat = 0; seat < SEAT_LATEST; seat++) {
        won |= (uint32_t)(claim->merits[seat] < held->merits[seat]) << seat;
    }
    /* The other seats are only worth their memory in a place that the search has come back to. */
    if (held->seats[SEAT_CHEAPEST].tries == 0) {
        return won;
    }
    int64_t waited = claim->merits[SEAT_CHEAPEST] - held->merits[SEAT_CHEAPEST];
    bool later = claim->merits[SEAT_LATEST] < held->merits[SEAT_LATEST];
    if ((later || held->seats[SEAT_LATEST].tries >= LATEST_WORN_TRIES) && waited < PATIENCE_TICKS) {
        won |= 1U << SEAT_LATEST;
    }
    const Seat *variety = &held->seats[claim->variety_seat];
    if (!variety->moment || variety->tries >= WORN_TRIES) {
        won |= 1U << claim->variety_seat;
    }
    return won;
}

void archive_seat(Archive *archive, int32_t place, const Claim *claim, uint32_t seats,
                  Moment *moment)
{
    Place *held = archive_place(archive, place);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (seats >> seat & 1) {
            archive->moment_bytes += moment->seats++ == 0 ? moment_bytes(moment) : 0;
            vacate(archive, &held->seats[seat]);
            held->seats[seat].moment = moment;
            if (seat < MERIT_SEATS) {
                held->merits[seat] = claim->merits[seat];
            }
        }
    }
}

static void vacate_worst(Archive *archive, size_t bytes)
{
    Heap worst = {0};
    for (int32_t i = 0; i < archive->place_count; i++) {
        heap_push(&worst, -archive_place(archive, i)->merits[SEAT_CHEAPEST], i);
    }
    while (worst.count > 1 && archive->moment_bytes + (size_t)worst.count * sizeof(Place) > bytes) {
        vacate_all(archive, archive_place(archive, heap_pop(&worst).item));
    }
    heap_free(&worst);
}

void archive_thin(Archive *archive, size_t bytes)
{
    vacate_worst(archive, bytes);
    int kept = 0;
    for (int i = 0; i < archive->place_count; i++) {
        if (archive_place(archive, i)->seats[SEAT_CHEAPEST].moment) {
            *archive_place(archive, kept++) = *archive_place(archive, i);
        }
    }
    archive->place_count = kept;
    rebuild_table(archive, archive->table_size);
}
