#include <sim/random_stage.h>
#include <support/unit.h>

#include <kodama/app/history.h>
#include <kodama/sim/snapshot.h>

enum { STAGES = 60, RUN_TICKS = 400, REWINDS = 6 };

typedef struct {
    Stage stage;
    Game *game;
    History history;
} Session;

static void begin(Session *session)
{
    session->game = game_create(&session->stage, (Start){0});
    assert_non_null(session->game);
    history_begin(&session->history, session->game, (Start){0});
}

static void end(Session *session)
{
    history_free(&session->history);
    game_destroy(session->game);
    stage_free(&session->stage);
}

static uint64_t hash_now(const Session *session)
{
    return world_hash(&session->game->world, &session->stage);
}

static void assert_is_its_own_replay(const Session *session)
{
    ReplayReport report;
    replay_verify(&(Replay){.input = session->history.input}, &session->stage, NULL, &report);
    assert_int_equal(report.hash, hash_now(session));
    assert_int_equal(report.result.time, session->history.result.time);
}

TEST(rewinding_and_pressing_the_same_buttons_again_gives_the_same_hashes)
{
    int out_of_death = 0;
    for (uint64_t seed = 1; seed <= STAGES; seed++) {
        Random random = {seed};
        Session session = {0};
        History *history = &session.history;
        random_stage(&session.stage, &random);
        random_wiring(&session.stage, &random);
        begin(&session);
        Buttons held[RUN_TICKS];
        uint64_t hashes[RUN_TICKS + 1] = {hash_now(&session)};
        for (int tick = 0; tick < RUN_TICKS; tick++) {
            held[tick] = random_buttons(&random, tick > 0 ? held[tick - 1] : 0);
            history_step(history, session.game, held[tick]);
            hashes[tick + 1] = hash_now(&session);
        }
        int32_t last = history->result.ticks;
        for (int i = 0; i < REWINDS; i++) {
            int32_t back = random_range(&random, 1, i % 2 ? last : KEYFRAME_TICKS);
            out_of_death += history->result.state == STATE_DEAD;
            assert_true(history_rewind(history, session.game, back));
            assert_between(history->result.ticks, 0, int_max(last - back, 0));
            assert_int_equal(session.game->world.run.state, STATE_PLAYING);
            assert_int_equal(hash_now(&session), hashes[history->result.ticks]);
            assert_is_its_own_replay(&session);
            for (int32_t tick = history->result.ticks; tick < last; tick++) {
                history_step(history, session.game, held[tick]);
                assert_int_equal(hash_now(&session), hashes[tick + 1]);
            }
        }
        end(&session);
    }
    assert_true(out_of_death > 0);
}

TEST(a_run_that_is_rewound_and_goes_another_way_is_still_a_replay)
{
    for (uint64_t seed = 1; seed <= STAGES; seed++) {
        Random random = {seed};
        Session session = {0};
        random_stage(&session.stage, &random);
        begin(&session);
        Buttons held = 0;
        for (int tick = 0; tick < RUN_TICKS; tick++) {
            held = random_buttons(&random, held);
            history_step(&session.history, session.game, held);
            if (random_range(&random, 0, 30) == 0) {
                history_rewind(&session.history, session.game, random_range(&random, 1, 25));
            }
        }
        assert_is_its_own_replay(&session);
        end(&session);
    }
}

TEST(however_long_the_run_it_can_go_back_two_minutes_and_then_stops)
{
    Session session = {0};
    assert_true(stage_init(&session.stage, 3, 3));
    stage_set_tile(&session.stage, (Cell){0, 2}, TILE_SOLID);
    stage_place(&session.stage, KIND_PLAYER, (Cell){0, 1});
    stage_finish(&session.stage);
    begin(&session);
    assert_false(history_rewind(&session.history, session.game, 1));
    const int32_t length = 3 * REWIND_TICKS + 1;
    for (int32_t tick = 0; tick < length; tick++) {
        history_step(&session.history, session.game, tick % 50 < 9 ? BUTTON_JUMP : 0);
    }
    assert_true(history_rewind(&session.history, session.game, length));
    assert_between(length - session.history.result.ticks, 2 * 60 * TICKS_PER_SECOND,
                   REWIND_TICKS + KEYFRAME_TICKS);
    assert_false(history_rewind(&session.history, session.game, 1));
    assert_is_its_own_replay(&session);
    end(&session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_and_pressing_the_same_buttons_again_gives_the_same_hashes),
        cmocka_unit_test(a_run_that_is_rewound_and_goes_another_way_is_still_a_replay),
        cmocka_unit_test(however_long_the_run_it_can_go_back_two_minutes_and_then_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
