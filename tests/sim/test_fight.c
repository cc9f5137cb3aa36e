/* The course of a fight, whichever boss it is with, and what a boss needs of its stage. */
#include "boss.h"
#include "hero/hero.h"
#include "random_stage.h"
#include "scenario.h"

#include <kodama/sim/openings.h>

#include <string.h>

static const Kind BOSSES[] = {KIND_BOAR_LORD, KIND_CATFISH, KIND_TENGU_LORD};

static const Fight *fight(Scenario *s)
{
    return &game(s)->world.run.fight;
}

static Character *foe(Scenario *s)
{
    return &game(s)->world.characters[fight(s)->boss];
}

/* Flat and dry, with the hero at 1,8. */
static void draw_field(Scenario *s)
{
    STAGE(s, 40, ".", ".", ".", ".", ".", ".", ".", ".", ".P.", "X", "X", "X");
    s->start.abilities = ABILITIES_DEFAULT;
}

static void meet(Scenario *s, Kind boss)
{
    draw_field(s);
    place(s, boss, 6, 8);
    HOLD_UNTIL(s, NOTHING, FIGHT_ENTRANCE_TICKS + 2, fight(s)->state == FIGHT_ON);
}

static Step step_of(Scenario *s)
{
    return step_make(&game(s)->world, &s->stage, game(s)->workspace, &game(s)->events);
}

SCENARIO(where_arenas_overlap_the_nearer_boss_fights_whatever_its_slot)
{
    for (int nearer_first = 0; nearer_first <= 1; nearer_first++) {
        draw_field(s);
        place(s, KIND_TENGU_LORD, nearer_first ? 5 : 8, 8);
        place(s, KIND_TENGU_LORD, nearer_first ? 8 : 5, 8);
        hold(s, NOTHING, 1);
        assert_int_equal(s->stage.placements[fight(s)->boss].cell.x, 5);
    }
}

SCENARIO(an_arenas_walls_keep_out_what_presses_on_them)
{
    for (int side = -1; side <= 1; side += 2) {
        STAGE(s, 60, ".", ".", ".", ".", ".", ".", ".", ".", "..............................P.",
              "X", "X", "X");
        set_option(place(s, KIND_TENGU_LORD, 30, 8), "width", 24);
        place(s, KIND_FLOATER, 1, 7);
        s->start.assists = ASSIST_NO_DAMAGE;
        hold(s, NOTHING, 1);
        Fixed wall = side < 0 ? fight(s)->arena.left : fight(s)->arena.right;
        Character *floater = the(s, KIND_FLOATER);
        int touching = fixed_to_px(wall + side * floater->size.x / 2);
        put(s, floater, touching + side * 10, y_of(floater));
        /* Its home, which it drifts to. */
        floater->as.floater.home.x = wall - side * 2 * CELL;
        hold(s, NOTHING, 60);
        assert_int_equal(x_of(floater), touching);
    }
}

SCENARIO(a_hero_who_falls_just_before_the_last_blow_has_lost)
{
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        meet(s, BOSSES[i]);
        foe(s)->hit_points = hero(s)->hit_points = 1;
        Step step = step_of(s);
        assert_true(hero_take_hit(&step, 0));
        assert_false(boss_wound(&step, foe(s)));
        assert_int_equal(outcome(s), STATE_DEAD);
        assert_int_equal(fight(s)->state, FIGHT_ON);
    }
}

SCENARIO(a_hero_who_is_struck_just_after_the_last_blow_has_won)
{
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        meet(s, BOSSES[i]);
        foe(s)->hit_points = hero(s)->hit_points = 1;
        Step step = step_of(s);
        assert_true(boss_wound(&step, foe(s)));
        assert_false(hero_take_hit(&step, 0));
        HOLD_UNTIL(s, NOTHING, 2 * FIGHT_DEFEAT_TICKS, outcome(s) == STATE_CLEARED);
    }
}

SCENARIO(a_retry_in_any_state_of_a_fight_brings_the_boss_back_whole)
{
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        for (int32_t state = FIGHT_ENTRANCE; state <= FIGHT_DEFEAT; state++) {
            draw_field(s);
            place(s, BOSSES[i], 6, 8);
            HOLD_UNTIL(s, NOTHING, FIGHT_ENTRANCE_TICKS + 2,
                       fight(s)->state == int_min(state, FIGHT_ON));
            Step step = step_of(s);
            while (state == FIGHT_DEFEAT && foe(s)->hit_points > 0) {
                boss_wound(&step, foe(s));
            }
            hold(s, NOTHING, TICKS_PER_SECOND);
            hold(s, RETRY, 2);
            assert_int_equal(fight(s)->state, FIGHT_ON);
            assert_int_equal(foe(s)->hit_points, boss_full_health(foe(s)));
            HOLD_UNTIL(s, NOTHING, 5 * TICKS_PER_SECOND,
                       events_include(&game(s)->events, EVENT_WARN));
        }
    }
}

SCENARIO(a_boss_takes_its_hits_and_passes_through_every_phase)
{
    static const int32_t HITS[] = {3, 4, 5, 20, 60};
    for (int i = 0; i < COUNT_OF(BOSSES) * COUNT_OF(HITS); i++) {
        int32_t hits = HITS[i % COUNT_OF(HITS)];
        draw_field(s);
        s->start.assists = ASSIST_NO_DAMAGE;
        set_option(place(s, BOSSES[i / COUNT_OF(HITS)], 6, 8), "hits", hits);
        HOLD_UNTIL(s, NOTHING, FIGHT_ENTRANCE_TICKS + 2, fight(s)->state == FIGHT_ON);
        int32_t wounds[FIGHT_PHASES] = {0};
        for (int32_t hit = 0; hit < hits; hit++) {
            assert_int_equal(fight(s)->state, FIGHT_ON);
            wounds[boss_phase(foe(s))]++;
            Step step = step_of(s);
            boss_wound(&step, foe(s));
            hold(s, NOTHING, 10);
        }
        assert_int_equal(fight(s)->state, FIGHT_DEFEAT);
        for (int phase = 0; phase < FIGHT_PHASES; phase++) {
            assert_true(wounds[phase] >= hits / FIGHT_PHASES);
        }
    }
}

static void win(Scenario *s)
{
    HOLD_UNTIL(s, NOTHING, FIGHT_ENTRANCE_TICKS + 2, fight(s)->state == FIGHT_ON);
    Step step = step_of(s);
    while (foe(s)->hit_points > 0) {
        boss_wound(&step, foe(s));
    }
    HOLD_UNTIL(s, NOTHING, 2 * FIGHT_DEFEAT_TICKS,
               fight(s)->state == FIGHT_NONE || outcome(s) == STATE_CLEARED);
}

SCENARIO(a_boss_that_a_gate_waits_for_opens_the_way_and_stays_beaten_after_the_next_lantern)
{
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        draw_field(s);
        s->start.assists = ASSIST_NO_DAMAGE;
        place(s, BOSSES[i], 6, 8);
        LinkList boss = LINKS(s, slot_of(s, BOSSES[i]));
        place(s, KIND_GATE, 22, 8)->on = boss;
        place(s, KIND_LANTERN, 25, 8);
        win(s);
        hold(s, RETRY, 2);
        assert_int_equal(count(s, BOSSES[i]), 1);
        win(s);
        assert_true(outcome(s) == STATE_PLAYING && fight(s)->met == 0);
        HOLD_UNTIL(s, RIGHT, 400, game(s)->world.run.lantern != 0);
        hold(s, RETRY, 2);
        assert_int_equal(count(s, BOSSES[i]), 0);

        Openings openings = openings_of(game(s));
        game_restart(game(s), (Start){.lantern = game(s)->world.run.lantern});
        openings_apply(&openings, game(s));
        openings_free(&openings);
        HOLD_WHILE(s, LEFT, 200, fight(s)->state == FIGHT_NONE && count(s, BOSSES[i]) == 0);
        HOLD_UNTIL(s, RIGHT, 600, outcome(s) == STATE_CLEARED);
    }
}

SCENARIO(then_overrules_whether_a_boss_ends_its_stage)
{
    for (int32_t then = THEN_CLEAR; then <= THEN_CONTINUE; then++) {
        draw_field(s);
        set_option(place(s, KIND_BOAR_LORD, 6, 8), "then", then);
        LinkList boss = then == THEN_CLEAR ? LINKS(s, slot_of(s, KIND_BOAR_LORD)) : 0;
        place(s, KIND_GATE, 22, 8)->on = boss;
        win(s);
        assert_int_equal(outcome(s), then == THEN_CLEAR ? STATE_CLEARED : STATE_PLAYING);
    }
}

SCENARIO(a_hero_who_wins_over_a_pit_is_put_on_firm_ground_when_the_way_opens)
{
    STAGE(s, 40, ".", ".", ".", ".", ".", ".", ".", ".", ".P.", "XXX..................X",
          "XXX..................X", "XXX..................X");
    set_option(place(s, KIND_TENGU_LORD, 8, 8), "then", THEN_CONTINUE);
    HOLD_UNTIL(s, NOTHING, FIGHT_ENTRANCE_TICKS + 2, fight(s)->state == FIGHT_ON);
    put(s, hero(s), 9 * CELL_PX, 5 * CELL_PX);
    win(s);
    HOLD_WHILE(s, NOTHING, 120, outcome(s) == STATE_PLAYING && hearts(s) == HERO_HEARTS);
    assert_true(grounded(s) && count(s, KIND_WHITE_CROW) == 0);
}

static void ride_in(Scenario *s, Kind mount, Kind boss)
{
    draw_field(s);
    s->start.assists = ASSIST_NO_DAMAGE;
    place(s, boss, 24, 8);
    place(s, mount, 11, 8);
    put(s, hero(s), x_of(the(s, mount)), 6 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, TICKS_PER_SECOND, rides(s, mount));
    HOLD_UNTIL(s, RIGHT | DOWN, 10 * TICKS_PER_SECOND, fight(s)->state != FIGHT_NONE);
}

SCENARIO(a_mount_ridden_into_an_arena_wounds_no_boss_and_breaks_no_rule)
{
    enum { LAP_TICKS = 3 * TICKS_PER_SECOND };
    const Kind mounts[] = {KIND_WALKER, KIND_CHARGER, KIND_HOPPER, KIND_FLOATER, KIND_GUARD};
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        for (int m = 0; m < COUNT_OF(mounts); m++) {
            ride_in(s, mounts[m], BOSSES[i]);
            /* A rider who has changed mounts may wound the boar. */
            for (int t = 0; t < 4 * LAP_TICKS && !rides(s, BOSSES[i]); t++) {
                hold(s, (t / LAP_TICKS % 2 ? LEFT : RIGHT) | DOWN, 1);
            }
            assert_int_equal(foe(s)->hit_points, boss_full_health(foe(s)));
        }
    }
}

SCENARIO(in_a_heap_of_tiles_at_the_stages_edge_no_boss_breaks_a_rule)
{
    enum { ARENAS = 30, COLUMNS = 12, ROWS = 9, HEAP = 14 };
    int fights = 0;
    for (int arena = 0; arena < ARENAS; arena++) {
        Random random = {(uint64_t)arena + 1};
        STAGE(s, COLUMNS, ".", ".", ".", ".", ".", ".", ".", "P.", arena % 2 ? "X" : "XX.");
        s->start = (Start){.abilities = ABILITIES_DEFAULT, .assists = ASSIST_NO_DAMAGE};
        Placement boss = placement_make(BOSSES[arena % COUNT_OF(BOSSES)], (Cell){5, 7});
        place(s, boss.kind, boss.cell.x, boss.cell.y);
        for (int i = 0; i < HEAP; i++) {
            Cell cell = {random_range(&random, 1, COLUMNS - 1), random_range(&random, 0, ROWS - 1)};
            Tile before = stage_tile(&s->stage, cell);
            stage_set_tile(&s->stage, cell, (Tile)random_range(&random, 0, TILE_COUNT - 1));
            if (!stage_fits(&s->stage, &boss)) {
                stage_set_tile(&s->stage, cell, before);
            }
        }
        hold(s, NOTHING, 1);
        fights += fight(s)->state != FIGHT_NONE;
        foe(s)->hit_points -= arena / 2 % FIGHT_PHASES * foe(s)->hit_points / FIGHT_PHASES;
        Buttons held = 0;
        for (int i = 0; i < 20 * TICKS_PER_SECOND; i++) {
            held = random_buttons(&random, held);
            hold(s, outcome(s) == STATE_DEAD ? (i % 2) * RETRY : held & ~RETRY, 1);
        }
    }
    assert_int_equal(fights, ARENAS);
}

/* ---- What a boss needs ---- */

static void draw_site(Scenario *s, Kind boss)
{
    if (boss == KIND_BOAR_LORD) {
        STAGE(s, 16, ".", ".", ".", ".", ".", ".", "P.......%.", "X");
    } else if (boss == KIND_CATFISH) {
        STAGE(s, 14, ".", ".", ".", ".", ".", ".", ".", "P......<.", "X~", "X~", "X");
    } else {
        STAGE(s, 17, ".", ".", ".", ".", ".", ".", "P.......>.", "XX.............XX", ".", ".");
    }
    s->stage.abilities = ABILITIES_DEFAULT;
}

static const char *need_of(Scenario *s, Kind boss, int index)
{
    return boss_unmet_need(&s->stage, (int32_t)(the(s, boss) - game(s)->world.characters), index);
}

SCENARIO(the_smallest_site_that_the_manual_gives_is_enough)
{
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        draw_site(s, BOSSES[i]);
        assert_null(need_of(s, BOSSES[i], 0));
    }
}

SCENARIO(a_boss_names_what_its_stage_lacks)
{
    static const struct {
        Kind boss;
        Cell cell;
        Tile tile;
        int32_t without;
        const char *need;
    } CASES[] = {
        {KIND_BOAR_LORD, {14, 7}, TILE_AIR, 0, "flat floor"},
        {KIND_BOAR_LORD, {3, 0}, TILE_SOLID, 0, "flat floor"},
        {KIND_BOAR_LORD, {0, 0}, TILE_AIR, ABILITY_PLANT, "plant"},
        {KIND_CATFISH, {13, 9}, TILE_SOLID, 0, "pool"},
        {KIND_CATFISH, {4, 0}, TILE_SOLID, 0, "whiskers"},
        {KIND_CATFISH, {0, 0}, TILE_AIR, ABILITY_PLANT | ABILITY_THROW, "plant"},
        {KIND_CATFISH, {0, 0}, TILE_AIR, ABILITY_SLASH | ABILITY_THROW, "slash or throw"},
        {KIND_TENGU_LORD, {8, 9}, TILE_SOLID, 0, "open air"},
        {KIND_TENGU_LORD, {0, 0}, TILE_AIR, ABILITY_THROW, "slash and throw"},
        {KIND_TENGU_LORD, {0, 0}, TILE_AIR, ABILITY_DASH, "dash"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        draw_site(s, CASES[i].boss);
        stage_set_tile(&s->stage, CASES[i].cell, CASES[i].tile);
        s->stage.abilities &= ~CASES[i].without;
        const char *need = need_of(s, CASES[i].boss, 0);
        assert_true(need && strstr(need, CASES[i].need));
        assert_null(need_of(s, CASES[i].boss, 1));
    }
}

SCENARIO(an_ability_that_a_scroll_teaches_is_not_lacking)
{
    draw_site(s, KIND_BOAR_LORD);
    s->stage.abilities = 0;
    set_option(place(s, KIND_SCROLL, 1, 6), "grants", 3);
    assert_null(need_of(s, KIND_BOAR_LORD, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boss_takes_its_hits_and_passes_through_every_phase),
        cmocka_unit_test(
            a_boss_that_a_gate_waits_for_opens_the_way_and_stays_beaten_after_the_next_lantern),
        cmocka_unit_test(then_overrules_whether_a_boss_ends_its_stage),
        cmocka_unit_test(a_hero_who_wins_over_a_pit_is_put_on_firm_ground_when_the_way_opens),
        cmocka_unit_test(where_arenas_overlap_the_nearer_boss_fights_whatever_its_slot),
        cmocka_unit_test(an_arenas_walls_keep_out_what_presses_on_them),
        cmocka_unit_test(a_hero_who_falls_just_before_the_last_blow_has_lost),
        cmocka_unit_test(a_hero_who_is_struck_just_after_the_last_blow_has_won),
        cmocka_unit_test(a_retry_in_any_state_of_a_fight_brings_the_boss_back_whole),
        cmocka_unit_test(a_mount_ridden_into_an_arena_wounds_no_boss_and_breaks_no_rule),
        cmocka_unit_test(in_a_heap_of_tiles_at_the_stages_edge_no_boss_breaks_a_rule),
        cmocka_unit_test(the_smallest_site_that_the_manual_gives_is_enough),
        cmocka_unit_test(a_boss_names_what_its_stage_lacks),
        cmocka_unit_test(an_ability_that_a_scroll_teaches_is_not_lacking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
