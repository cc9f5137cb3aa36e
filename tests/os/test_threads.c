#include "support/unit.h"

#include <kodama/os/clock.h>
#include <kodama/os/job.h>
#include <kodama/os/team.h>

enum { PAUSE_NS = 100000, MEMBERS = 4, TASKS = 100, ROUNDS = 300 };

static void answer(void *context, const atomic_bool *cancelled)
{
    *(int *)context = *cancelled ? -1 : 42;
}

static void answer_once_cancelled(void *context, const atomic_bool *cancelled)
{
    while (!*cancelled) {
        clock_sleep_ns(PAUSE_NS);
    }
    answer(context, cancelled);
}

TEST(a_job_that_is_done_has_left_its_result)
{
    int result = 0;
    Job *job = job_start(answer, &result);
    while (!job_is_done(job)) {
        clock_sleep_ns(PAUSE_NS);
    }
    assert_int_equal(result, 42);
    job_wait(job);
}

TEST(a_job_runs_until_it_is_cancelled_and_is_then_waited_for)
{
    int result = 0;
    Job *job = job_start(answer_once_cancelled, &result);
    assert_false(job_is_done(job));
    job_cancel(job);
    job_wait(job);
    assert_int_equal(result, -1);
}

typedef struct {
    int calls[TASKS];
    atomic_bool busy[MEMBERS];
    atomic_int clashes;
} Tally;

static void count_call(void *context, int32_t member, int32_t index)
{
    Tally *tally = context;
    tally->clashes += atomic_exchange(&tally->busy[member], true);
    tally->calls[index]++;
    tally->busy[member] = false;
}

TEST(a_team_has_done_each_task_once_when_it_returns_and_no_two_threads_share_a_number)
{
    for (int members = 1; members <= MEMBERS; members++) {
        Tally tally = {0};
        Team *team = team_create(members);
        for (int round = 1; round <= ROUNDS; round++) {
            team_run(team, count_call, &tally, TASKS);
            for (int i = 0; i < TASKS; i++) {
                assert_int_equal(tally.calls[i], round);
            }
        }
        team_destroy(team);
        assert_int_equal(tally.clashes, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_that_is_done_has_left_its_result),
        cmocka_unit_test(a_job_runs_until_it_is_cancelled_and_is_then_waited_for),
        cmocka_unit_test(
            a_team_has_done_each_task_once_when_it_returns_and_no_two_threads_share_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
