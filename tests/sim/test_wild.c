/* What all wild enemies share: being won, being ridden, turning wild again, and their signals. */
#include "random_stage.h"
#include "scenario.h"

#include "wild.h"

#define FOR_EACH_WILD(kind)                                      \
    for (Kind kind = KIND_PLAYER; (kind) < KIND_COUNT; (kind)++) \
        if (kind_info(kind)->roles & ROLE_WILD)

/* One of the kind in a long room, and the hero on a pillar where it is not noticed. */
static void lay_out(Scenario *s, Kind kind)
{
    STAGE(s, 60, ".", "P.", "X.", "X.", "X.", "X.", "X.", "X.", "X.", "X.", "X");
    place_undisguised(s, kind, 10, 9);
}

static void drop_hero_on(Scenario *s, const Character *enemy, int height_px)
{
    put(s, hero(s), x_of(enemy), fixed_to_px(character_box(enemy).top) - height_px);
    hero(s)->velocity = vec(0, 0);
}

SCENARIO(a_wild_enemy_hurts_from_above_until_it_is_won)
{
    FOR_EACH_WILD (kind) {
        lay_out(s, kind);
        drop_hero_on(s, the(s, kind), 2);
        HOLD_UNTIL(s, NOTHING, 10, hearts(s) == 2);

        lay_out(s, kind);
        drop_hero_on(s, won(s, the(s, kind)), 2);
        HOLD_UNTIL(s, NOTHING, 20, rides(s, kind));
        assert_int_equal(hearts(s), 3);
    }
}

SCENARIO(a_tame_enemy_does_not_hurt_from_the_side)
{
    FOR_EACH_WILD (kind) {
        lay_out(s, kind);
        const Character *enemy = won(s, the(s, kind));
        put(s, hero(s), x_of(enemy) - 100, y_of(enemy));
        HOLD_WHILE(s, RIGHT, 60, hearts(s) == 3);
        assert_int_equal(character_box(hero(s)).right, character_box(enemy).left);
    }
}

SCENARIO(a_tame_enemy_left_alone_warns_and_then_turns_wild_with_all_its_strength)
{
    FOR_EACH_WILD (kind) {
        lay_out(s, kind);
        int32_t resistance = character_resistance(the(s, kind));
        const Character *enemy = won(s, the(s, kind));
        assert_true(character_resistance(enemy) < resistance);
        HOLD_UNTIL(s, NOTHING, WILD_STUN_TICKS, s->seen[EVENT_ROUSE] == 1);
        assert_true(poses(s, enemy, "rouse"));
        HOLD_WHILE(s, NOTHING, 2 * MIN_WARNING_TICKS, !(enemy->body & BODY_HURTS_ON_TOP));
        HOLD_UNTIL(s, NOTHING, WILD_ROUSE_TICKS, enemy->body & BODY_HURTS_ON_TOP);
        assert_false(enemy->body & BODY_RIDEABLE);
        assert_int_equal(character_resistance(enemy), resistance);
    }
}

SCENARIO(a_wild_enemy_is_a_ride_for_as_long_as_the_hero_stays_on)
{
    FOR_EACH_WILD (kind) {
        STAGE(s, 30, "P.", ".", ".", ".", ".", ".", ".", "X");
        place(s, kind, 10, 6);
        drop_hero_on(s, won(s, the(s, kind)), 2);
        HOLD_UNTIL(s, NOTHING, 20, rides(s, kind));
        for (int turn = 0; turn < 40; turn++) {
            HOLD_WHILE(s, DOWN | (turn % 2 ? LEFT : RIGHT), 20, rides(s, kind) && hearts(s) == 3);
        }
        assert_int_equal(s->seen[EVENT_ROUSE], 0);
    }
}

SCENARIO(a_flurry_does_not_cost_the_ride_but_two_later_blows_defeat_it)
{
    FOR_EACH_WILD (kind) {
        lay_out(s, kind);
        const Character *enemy = won(s, the(s, kind));
        put(s, hero(s), fixed_to_px(character_box(enemy).left) - 30, y_of(enemy));
        for (int i = 0; i < 3; i++) {
            hold(s, ATTACK, 1);
            hold(s, THROW, 11);
        }
        assert_int_equal(s->seen[EVENT_HIT], 0);
        for (int blow = 1; blow <= WILD_FINISHING_BLOWS; blow++) {
            hold(s, NOTHING, 20);
            HOLD_UNTIL(s, THROW, 20, s->seen[EVENT_HIT] == blow);
        }
        assert_int_equal(count(s, kind), 0);
    }
}

SCENARIO(an_ambush_opens_for_a_hero_who_wins_its_enemy_and_stays_open_if_that_turns_wild)
{
    FOR_EACH_WILD (kind) {
        lay_out(s, kind);
        place(s, KIND_ZONE, 0, 1);
        place(s, KIND_GATE, 3, 9)->on = LINKS(s, slot_of(s, kind));
        placed(s, kind)->on = LINKS(s, slot_of(s, KIND_ZONE));
        assert_int_equal(count(s, kind), 0);
        HOLD_UNTIL(s, NOTHING, 100, count(s, kind) == 1 && (the(s, kind)->body & BODY_SOLID));
        Fixed shut = the(s, KIND_GATE)->size.y;
        HOLD_WHILE(s, NOTHING, 30, the(s, KIND_GATE)->size.y == shut);
        const Character *enemy = won(s, the(s, kind));
        hold(s, NOTHING, WILD_STUN_TICKS + 60);
        assert_true(!wild_is_tame(enemy) && the(s, KIND_GATE)->size.y < CELL);
    }
}

SCENARIO(a_retry_brings_a_won_enemy_back_wild_and_keeps_its_gate_open)
{
    FOR_EACH_WILD (kind) {
        lay_out(s, kind);
        place(s, KIND_LANTERN, 30, 9);
        place(s, KIND_GATE, 34, 9)->on = LINKS(s, slot_of(s, kind));
        won(s, the(s, kind));
        put(s, hero(s), 30 * 48 + 24, 480);
        hold(s, NOTHING, 2);
        hold(s, RETRY, 1);
        assert_true(!wild_is_tame(the(s, kind)) && the(s, KIND_GATE)->size.y < CELL);
    }
}

SCENARIO(winning_one_from_a_burrow_opens_nothing_for_the_slot_that_it_took)
{
    FOR_EACH_WILD (kind) {
        STAGE(s, 30, "P.", "X.", "X.", "X.", "X.", "X.", "X.", "X.......N.", "X");
        set_option(placed(s, KIND_BURROW), "mount", (int32_t)kind);
        HOLD_UNTIL(s, NOTHING, 60, count(s, kind) == 1);
        assert_false(wild_is_tame(the(s, kind)));
        assert_int_equal(won(s, the(s, kind))->done, 0);
    }
}

static void assert_no_bodies_overlap(const World *world, const Character *mount)
{
    for (int32_t slot = 0; slot >= 0; slot = world_next_live(world, slot + 1)) {
        const Character *other = &world->characters[slot];
        /* The hero sits inside a wheel. */
        bool is_rider = slot == HERO_SLOT && mount->kind == KIND_WHEEL;
        assert_false(other != mount && !is_rider && (other->body & mount->body & BODY_SOLID) &&
                     box_overlaps(character_box(other), character_box(mount)));
    }
}

/* Swaps the hero's start for a wild enemy, with the hero on it. False if they do not fit there. */
static bool start_on(Scenario *s, Kind kind)
{
    Cell cell = s->stage.placements[HERO_SLOT].cell;
    Box space = box_on_feet(cell_feet(cell), vec(2 * CELL, 5 * CELL));
    for (int32_t slot = 1; slot < s->stage.placement_count; slot++) {
        if (box_overlaps(space, character_box(&s->stage.start[slot]))) {
            return false;
        }
    }
    if (space.top < 0 || terrain_overlaps(stage_terrain(&s->stage), space)) {
        return false;
    }
    s->stage.placements[HERO_SLOT].cell.y -= 3;
    place(s, kind, cell.x, cell.y);
    return true;
}

/* Random play seldom wins a wild enemy and then lands on it, so this starts with that done. */
SCENARIO(a_random_ride_on_a_random_stage_keeps_every_invariant)
{
    FOR_EACH_WILD (kind) {
        Random random = {(uint64_t)kind};
        for (int ridden_ticks = 0; ridden_ticks < 6000;) {
            scenario_free(s);
            *s = (Scenario){.start.assists = ASSIST_NO_DAMAGE};
            random_stage(&s->stage, &random);
            if (!start_on(s, kind)) {
                continue;
            }
            World *world = &game(s)->world;
            const Character *mount = won(s, &world->characters[s->stage.placement_count - 1]);
            Buttons held = 0;
            for (int i = 0; i < 400 && outcome(s) == STATE_PLAYING; i++) {
                held = random_buttons(&random, held);
                hold(s, i < 30 ? NOTHING : DOWN | (held & (LEFT | RIGHT | ATTACK)), 1);
                assert_no_bodies_overlap(world, mount);
                ridden_ticks += rides(s, kind);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wild_enemy_hurts_from_above_until_it_is_won),
        cmocka_unit_test(a_tame_enemy_does_not_hurt_from_the_side),
        cmocka_unit_test(a_tame_enemy_left_alone_warns_and_then_turns_wild_with_all_its_strength),
        cmocka_unit_test(a_wild_enemy_is_a_ride_for_as_long_as_the_hero_stays_on),
        cmocka_unit_test(a_flurry_does_not_cost_the_ride_but_two_later_blows_defeat_it),
        cmocka_unit_test(
            an_ambush_opens_for_a_hero_who_wins_its_enemy_and_stays_open_if_that_turns_wild),
        cmocka_unit_test(a_retry_brings_a_won_enemy_back_wild_and_keeps_its_gate_open),
        cmocka_unit_test(winning_one_from_a_burrow_opens_nothing_for_the_slot_that_it_took),
        cmocka_unit_test(a_random_ride_on_a_random_stage_keeps_every_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
