/* The queue that distances are spread with. */
#include "solver/bucket_queue.h"
#include "solver/rng.h"
#include "support/unit.h"

TEST(items_come_out_nearest_first_however_often_the_ring_turns)
{
    enum { ITEMS = 20000 };
    static int32_t distances[ITEMS];
    static bool taken[ITEMS];
    BucketQueue *queue = bucket_queue_create();
    Rng rng = {1};
    int32_t added = 0;
    int32_t last = 0;
    for (int32_t count = 0; count < ITEMS; count++) {
        for (int32_t more = rng_between(&rng, added == count, 2); more > 0 && added < ITEMS;
             more--) {
            int32_t longest = rng_chance(&rng, 50) ? 3 : BUCKET_QUEUE_SPAN - 1;
            distances[added] = last + rng_between(&rng, 0, longest);
            bucket_queue_add(queue, distances[added], added);
            added++;
        }
        int32_t item = bucket_queue_take(queue);
        assert_between(item, 0, added - 1);
        assert_false(taken[item]);
        assert_true(distances[item] >= last);
        assert_int_equal(queue->distance, distances[item]);
        taken[item] = true;
        last = distances[item];
    }
    assert_true(last > 3 * BUCKET_QUEUE_SPAN);
    assert_int_equal(bucket_queue_take(queue), BUCKET_QUEUE_END);
    bucket_queue_destroy(queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_come_out_nearest_first_however_often_the_ring_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
