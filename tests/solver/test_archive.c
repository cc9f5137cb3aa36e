/* The search's memory. */
#include "solver/archive.h"
#include "support/unit.h"

static void seat_moment(Archive *archive, int32_t rank)
{
    static const uint8_t SNAPSHOT[1000] = {0};
    Claim claim = {.key = mix(0, rank), .merits = {rank}};
    Moment *moment = moment_create(&(Record){.cost = rank}, NO_TRAIL, SNAPSHOT, sizeof SNAPSHOT);
    archive_seat(archive, archive_add_place(archive, &claim), &claim,
                 archive_seats_won(archive, NO_PLACE, &claim), moment);
}

TEST(a_full_archive_keeps_its_most_promising_places)
{
    enum { PLACES = 5000, BYTES = 1000000 };
    Archive archive = {0};
    for (int32_t rank = PLACES - 1; rank >= 0; rank--) {
        seat_moment(&archive, rank);
    }
    archive_thin(&archive, BYTES);
    assert_between(archive.moment_bytes, BYTES / 2, BYTES);
    for (int32_t rank = 0; rank < PLACES; rank++) {
        int32_t place = archive_find(&archive, mix(0, rank));
        assert_int_equal(place != NO_PLACE, rank < archive.place_count);
        assert_true(place == NO_PLACE ||
                    archive_place(&archive, place)->seats[SEAT_CHEAPEST].moment->record.cost ==
                        rank);
    }
    archive_free(&archive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_archive_keeps_its_most_promising_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
