/* Every boss's arena holds the hero in, and starts afresh on a retry. */
#include "boss_trials.h"
#include "support/unit.h"

static void retry_in_the_fight(Trial *trial)
{
    const Run *run = &trial->game->world.run;
    trial_enter_phase(trial, 1);
    Box arena = run->fight.arena;
    Vec inside = world_hero(&trial->game->world)->position;
    trial_step(trial, BUTTON_RETRY);
    assert_int_not_equal(run->lantern, 0);
    assert_int_equal(run->fight.state, FIGHT_NONE);

    inside.x = arena.left + 2 * CELL;
    for (inside.y = arena.bottom; !game_move_hero(trial->game, inside); inside.y -= CELL) {
        assert_true(inside.y > arena.top);
    }
    trial_step(trial, 0);
    assert_int_equal(run->fight.state, FIGHT_ON);
    assert_int_equal(trial_boss(trial)->hit_points, boss_full_health(trial_boss(trial)));
}

TEST(a_retry_restores_the_boss_and_skips_its_entrance)
{
    trial_each_boss(retry_in_the_fight);
}

static void run_at_the_walls(Trial *trial)
{
    const World *world = &trial->game->world;
    const Buttons ways[] = {BUTTON_LEFT, BUTTON_RIGHT};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        trial_enter_phase(trial, 0);
        Box arena = world->run.fight.arena;
        for (int tick = 0; tick < TRY_TICKS / 3 && trial_is_playing(trial); tick++) {
            trial_step(trial, ways[i] | (tick % 40 < 30 ? BUTTON_JUMP : 0));
            Box hero = character_box(world_hero(world));
            assert_true(hero.left >= arena.left && hero.right <= arena.right);
        }
    }
}

TEST(the_hero_cannot_leave_a_closed_arena)
{
    trial_each_boss(run_at_the_walls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retry_restores_the_boss_and_skips_its_entrance),
        cmocka_unit_test(the_hero_cannot_leave_a_closed_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
