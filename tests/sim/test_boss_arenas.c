/* Every boss's arena holds the hero in, and starts afresh on a retry. */
#include "boss_test.h"
#include "support/unit.h"

static void retry_in_the_fight(BossTest *test)
{
    const Run *run = &test->game->world.run;
    boss_test_enter_phase(test, 1);
    Box arena = run->fight.arena;
    Vec inside = world_hero(&test->game->world)->position;
    boss_test_step(test, BUTTON_RETRY);
    assert_int_not_equal(run->lantern, 0);
    assert_int_equal(run->fight.state, FIGHT_NONE);

    inside.x = arena.left + 2 * CELL;
    for (inside.y = arena.bottom; !game_move_hero(test->game, inside); inside.y -= CELL) {
        assert_true(inside.y > arena.top);
    }
    boss_test_step(test, 0);
    assert_int_equal(run->fight.state, FIGHT_ON);
    assert_int_equal(boss_test_boss(test)->hit_points, boss_full_health(boss_test_boss(test)));
}

TEST(a_retry_restores_the_boss_and_skips_its_entrance)
{
    boss_test_each(retry_in_the_fight);
}

static void run_at_the_walls(BossTest *test)
{
    const World *world = &test->game->world;
    const Buttons ways[] = {BUTTON_LEFT, BUTTON_RIGHT};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        boss_test_enter_phase(test, 0);
        Box arena = world->run.fight.arena;
        for (int tick = 0; tick < TRY_TICKS / 3 && boss_test_is_playing(test); tick++) {
            boss_test_step(test, ways[i] | (tick % 40 < 30 ? BUTTON_JUMP : 0));
            Box hero = character_box(world_hero(world));
            assert_true(hero.left >= arena.left && hero.right <= arena.right);
        }
    }
}

TEST(the_hero_cannot_leave_a_closed_arena)
{
    boss_test_each(run_at_the_walls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retry_restores_the_boss_and_skips_its_entrance),
        cmocka_unit_test(the_hero_cannot_leave_a_closed_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
