#include "screen.h"
#include "shipped_art.h"

#include <kodama/view/colors.h>

#include <string.h>

/* A stage that fills the view, with the hero on its floor. */
static Screen *room(void **state)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 13, 10);
    sketch_put(&screen->sketch, 'P', 2, 8);
    return screen;
}

TEST(the_hero_is_mirrored_to_face_the_way_it_last_moved)
{
    Screen *screen = room(state);
    screen_start(screen, "");
    screen_step(screen, BUTTON_RIGHT, 10);
    assert_false(screen_find(screen, "player.run")->draw.flip_x);
    screen_step(screen, BUTTON_LEFT, 15);
    screen_step(screen, 0, 15);
    assert_true(screen_find(screen, "player.idle")->draw.flip_x);
}

TEST(feet_meet_a_slope_at_their_middle)
{
    Screen *screen = room(state);
    for (int i = 0; i < 4; i++) {
        sketch_put(&screen->sketch, '/', 4 + i, 8 - i);
        sketch_fill(&screen->sketch, 'X', (Cell){5 + i, 8 - i}, (Cell){12, 8 - i});
    }
    screen_start(screen, "");
    for (int tick = 0; tick < 70; tick++) {
        screen_step(screen, BUTTON_RIGHT, 1);
        Vec feet = sketch_hero(&screen->sketch)->position;
        feet.y = 9 * CELL - int_clamp(feet.x - 4 * CELL, 0, 4 * CELL);
        assert_int_equal(screen_hero(screen)->draw.at.y, view_locate(screen->view, feet).y);
    }
    assert_int_equal(sketch_hero(&screen->sketch)->position.y, 5 * CELL);
}

TEST(a_platform_is_built_of_pieces_to_its_width)
{
    Screen *screen = room(state);
    screen_start(screen, "[characters]\nplatform,6,3,,width=5\nplatform,6,1,,width=1\n");
    assert_int_equal(screen_count(screen, "platform.idle.first"), 2);
    assert_int_equal(screen_count(screen, "platform.idle.middle"), 3);
    assert_int_equal(screen_count(screen, "platform.idle.last"), 2);
}

TEST(a_hurt_hero_loses_a_heart_and_blinks_at_most_three_times_a_second)
{
    Screen *screen = room(state);
    sketch_put(&screen->sketch, 'W', 5, 8);
    screen_start(screen, "");
    assert_int_equal(screen_count(screen, "hud.heart"), 3);
    screen_step_until(screen, 0, EVENT_HURT);
    assert_int_equal(screen_count(screen, "hud.heart"), 2);
    assert_int_equal(screen_count(screen, "hud.heart_empty"), 1);
    int blinks = 0;
    bool was_dim = false;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        screen_step(screen, 0, 1);
        bool dim = screen_hero(screen)->draw.tint.a < UINT8_MAX;
        blinks += dim && !was_dim;
        was_dim = dim;
    }
    assert_between(blinks, 1, 3);
}

TEST(a_beaten_enemy_tumbles_off_and_is_gone)
{
    Screen *screen = room(state);
    sketch_put(&screen->sketch, 'W', 3, 8);
    screen_start(screen, "");
    screen_step_until(screen, BUTTON_ATTACK, EVENT_DEFEAT);
    assert_non_null(screen_find(screen, "fx.slash"));
    assert_non_null(screen_find(screen, "walker.defeat"));
    assert_null(screen_find(screen, "walker.walk"));
    screen_step(screen, 0, 100);
    assert_null(screen_find(screen, "fx.slash"));
    assert_null(screen_find(screen, "walker.defeat"));
}

TEST(the_kodama_and_the_leaf_show_whether_it_can_plant)
{
    Screen *screen = room(state);
    screen_start(screen, "");
    assert_non_null(screen_find(screen, "kodama.idle"));
    screen_step(screen, 0, 2);
    screen_step(screen, BUTTON_JUMP, 20);
    screen_step(screen, BUTTON_PLANT, 40);
    assert_non_null(screen_find(screen, "kodama.burdened"));
    assert_null(screen_find(screen, "kodama.spent"));
    assert_non_null(screen_find(screen, "hud.leaf_empty"));
    screen_step(screen, BUTTON_RIGHT, 30);
    screen_step(screen, 0, 90);
    assert_non_null(screen_find(screen, "stump.idle"));
    assert_non_null(screen_find(screen, "hud.leaf"));
    Point kodama = screen_find(screen, "kodama.idle")->draw.at;
    assert_between(screen_hero(screen)->draw.at.x - kodama.x, 10, 30);
}

TEST(an_enemy_shows_that_it_is_near_the_hero_or_hurt)
{
    Screen *screen = room(state);
    screen_start(screen, "[characters]\nkind,x,y,parent,options\nspiky,8,8,-1,facing=left\n");
    assert_null(screen_find(screen, "spiky.walk.alert"));
    for (int i = 0; i < 600 && !screen_find(screen, "spiky.walk.alert"); i++) {
        screen_step(screen, 0, 1);
    }
    assert_int_equal(sketch_hero(&screen->sketch)->hit_points, HERO_HEARTS);
    for (int i = 0; i < 20 && !screen_find(screen, "fx.hit"); i++) {
        screen_step(screen, 0, 11);
        screen_step(screen, BUTTON_ATTACK, 4);
    }
    assert_non_null(screen_find(screen, "spiky.hurt"));
}

TEST(the_hud_shows_every_heart_and_the_amulets_that_are_worn)
{
    Screen *screen = room(state);
    screen_start(screen, "");
    for (int worn = 0; worn < AMULET_COUNT; worn++) {
        game_restart(screen->sketch.game, (Start){.amulets = 1 << worn, .extra_hearts = 1});
        screen->sketch.game->world.characters[HERO_SLOT].hit_points = HERO_HEARTS;
        screen_step(screen, 0, 1);
        assert_non_null(screen_find(screen, "hud.heart_empty"));
        for (int i = 0; i < AMULET_COUNT; i++) {
            char name[32];
            snprintf(name, sizeof name, "amulet_small.%s", amulet_name(i));
            assert_int_equal(screen_find(screen, name) != NULL, i == worn);
        }
        assert_non_null(art_animationf(screen->art, "amulet.%s", amulet_name(worn)));
    }
}

TEST(a_statue_looks_up_at_its_rider)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 13, 10);
    sketch_put(&screen->sketch, 'P', 2, 6);
    sketch_put(&screen->sketch, 'A', 2, 8);
    screen_start(screen, "");
    assert_null(screen_find(screen, "spitter.idle.ridden"));
    screen_step_until(screen, 0, EVENT_MOUNT);
    screen_step_until(screen, 0, EVENT_ATTACK);
    screen_step(screen, 0, 30);
    assert_non_null(screen_find(screen, "spitter.idle.ridden"));
}

TEST(the_kodama_dozes_off_while_the_hero_waits)
{
    Screen *screen = room(state);
    screen_start(screen, "");
    screen_step(screen, 0, 10 * TICKS_PER_SECOND);
    assert_non_null(screen_find(screen, "kodama.asleep"));
    screen_step(screen, BUTTON_RIGHT, 10);
    assert_null(screen_find(screen, "kodama.asleep"));
}

TEST(without_the_ability_there_is_no_kodama)
{
    Screen *screen = room(state);
    screen_start(screen, "[stage]\nabilities,slash\n");
    assert_null(screen_find(screen, "kodama.idle"));
    assert_null(screen_find(screen, "hud.leaf"));
}

TEST(a_sign_speaks_only_nearby_and_names_the_players_keys)
{
    Screen *screen = room(state);
    screen_start(screen, "[characters]\nsign,6,8,,text={Jump} or {attack} {x} 100%s {\n");
    view_name_button(screen->view, BUTTON_JUMP, "Space");
    view_name_button(screen->view, BUTTON_ATTACK, "Z");
    screen_step(screen, 0, 10);
    assert_false(screen_says(screen, "Space"));
    screen_step(screen, BUTTON_RIGHT, 35);
    assert_true(screen_says(screen, "Space or Z {x} 100%s {"));
    screen_step(screen, BUTTON_RIGHT, 30);
    assert_false(screen_says(screen, "Space"));
}

TEST(the_stage_is_named_at_the_start_but_not_on_a_retry)
{
    Screen *screen = room(state);
    screen_start(screen, "[stage]\nname,Grüne Stufen\n");
    screen_step(screen, 0, 30);
    assert_true(screen_says(screen, "Grüne Stufen"));
    screen_step(screen, BUTTON_RETRY, 30);
    assert_false(screen_says(screen, "Grüne Stufen"));
}

TEST(a_victory_in_the_air_comes_down_to_the_ground)
{
    Screen *screen = room(state);
    sketch_put(&screen->sketch, 'G', 2, 5);
    screen_start(screen, "");
    int floor = screen_hero(screen)->draw.at.y;
    screen_step(screen, 0, 2);
    screen_step_until(screen, BUTTON_JUMP, EVENT_CLEAR);
    screen_step(screen, 0, VIEW_VICTORY_TICKS);
    assert_int_equal(screen_find(screen, "player.victory")->draw.at.y, floor);
    assert_non_null(screen_find(screen, "kodama.cheer"));
}

TEST(a_death_plays_out_and_a_retry_wipes_it_away)
{
    Screen *screen = room(state);
    sketch_put(&screen->sketch, '^', 5, 8);
    screen_start(screen, "");
    screen_step_until(screen, BUTTON_RIGHT, EVENT_DEATH);
    screen_step(screen, 0, VIEW_DEATH_TICKS);
    assert_non_null(screen_find(screen, "player.dead"));
    assert_int_equal(screen_count(screen, "hud.heart"), 0);
    screen_step(screen, BUTTON_RETRY, 2);
    assert_non_null(screen_find(screen, "player.idle"));
    assert_int_equal(screen_count(screen, "hud.heart"), 3);
}

TEST(the_hud_and_the_boxes_can_be_switched)
{
    Screen *screen = room(state);
    screen_start(screen, "");
    view_options(screen->view)->hud = false;
    screen_draw(screen, 1);
    assert_null(screen_find(screen, "hud.heart"));
    int plain = screen->list.count;
    view_options(screen->view)->boxes = true;
    screen_draw(screen, 1);
    assert_true(screen->list.count > plain);
}

/* The plain fills of one colour among the characters, in the cell's column. */
static int count_sparks(const Screen *screen, int column, Color color)
{
    int left = view_locate(screen->view, vec(column * CELL, 0)).x;
    int count = 0;
    for (int i = 0; i < screen->list.count; i++) {
        const DrawItem *item = &screen->list.items[i];
        count += item->sprite.image == NO_IMAGE && item->draw.z > Z_FRONT_TILES &&
                 item->draw.z < Z_EFFECTS && item->draw.at.x >= left &&
                 item->draw.at.x < left + CELL_ART_PX &&
                 memcmp(&item->draw.tint, &color, sizeof color) == 0;
    }
    return count;
}

TEST(sparks_run_from_a_keeper_to_its_gate_and_turn_gold_while_it_is_open)
{
    Screen *screen = room(state);
    screen_start(screen, "[characters]\nswitch,4,8,,id=a,mode=latch\ngate,10,8,a\n");
    for (int column = 0; column < 13; column++) {
        assert_int_equal(count_sparks(screen, column, COLOR_FROST) > 0,
                         column >= 4 && column <= 10);
    }
    assert_int_equal(count_sparks(screen, 7, COLOR_GOLD), 0);
    screen_step_until(screen, BUTTON_RIGHT, EVENT_GATE);
    assert_int_equal(count_sparks(screen, 7, COLOR_FROST), 0);
    assert_true(count_sparks(screen, 7, COLOR_GOLD) > 0);
}

TEST(a_beaten_keeper_leaves_no_sparks)
{
    Screen *screen = room(state);
    screen_start(screen, "[characters]\nwalker,3,8,,id=a\ngate,10,8,a\n");
    assert_true(count_sparks(screen, 7, COLOR_FROST) > 0);
    screen_step_until(screen, BUTTON_ATTACK, EVENT_DEFEAT);
    screen_step(screen, 0, 10);
    assert_int_equal(count_sparks(screen, 7, COLOR_FROST) + count_sparks(screen, 7, COLOR_GOLD), 0);
}

TEST(water_hides_less_than_a_fifth_of_what_is_in_it)
{
    Screen *screen = room(state);
    sketch_fill(&screen->sketch, '~', (Cell){5, 5}, (Cell){9, 8});
    screen_start(screen, "[characters]\nswitch,7,8\n");
    assert_non_null(screen_find(screen, "switch.up"));
    Point middle = view_locate(screen->view, vec(7 * CELL + CELL / 2, 7 * CELL + CELL / 2));
    int cover = 0;
    for (int i = 0; i < screen->list.count; i++) {
        const DrawItem *item = &screen->list.items[i];
        Rect bounds = draw_bounds(item->sprite, item->draw);
        bool over = middle.x >= bounds.x && middle.x < bounds.x + bounds.width &&
                    middle.y >= bounds.y && middle.y < bounds.y + bounds.height;
        if (over && item->draw.z >= Z_CHARACTERS && item->draw.z <= Z_FRONT_TILES) {
            cover += item->draw.tint.a;
        }
    }
    assert_between(cover, 1, UINT8_MAX / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(the_hero_is_mirrored_to_face_the_way_it_last_moved),
        ON_SCREEN(feet_meet_a_slope_at_their_middle),
        ON_SCREEN(a_platform_is_built_of_pieces_to_its_width),
        ON_SCREEN(a_hurt_hero_loses_a_heart_and_blinks_at_most_three_times_a_second),
        ON_SCREEN(a_beaten_enemy_tumbles_off_and_is_gone),
        ON_SCREEN(the_kodama_and_the_leaf_show_whether_it_can_plant),
        ON_SCREEN(an_enemy_shows_that_it_is_near_the_hero_or_hurt),
        ON_SCREEN(the_hud_shows_every_heart_and_the_amulets_that_are_worn),
        ON_SCREEN(a_statue_looks_up_at_its_rider),
        ON_SCREEN(the_kodama_dozes_off_while_the_hero_waits),
        ON_SCREEN(without_the_ability_there_is_no_kodama),
        ON_SCREEN(a_sign_speaks_only_nearby_and_names_the_players_keys),
        ON_SCREEN(the_stage_is_named_at_the_start_but_not_on_a_retry),
        ON_SCREEN(a_victory_in_the_air_comes_down_to_the_ground),
        ON_SCREEN(a_death_plays_out_and_a_retry_wipes_it_away),
        ON_SCREEN(the_hud_and_the_boxes_can_be_switched),
        ON_SCREEN(sparks_run_from_a_keeper_to_its_gate_and_turn_gold_while_it_is_open),
        ON_SCREEN(a_beaten_keeper_leaves_no_sparks),
        ON_SCREEN(water_hides_less_than_a_fifth_of_what_is_in_it),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
