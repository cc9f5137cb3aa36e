/* The campaign's fights as they are seen, in both widths. With a folder as its argument, this also
 * saves pictures of them there. */
#include "stages/shipped.h"
#include "support/unit.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/platform/renderer.h>
#include <kodama/view/image_file.h>
#include <kodama/view/view.h>

#include <stdlib.h>
#include <string.h>

enum { PICTURE_TICKS = 120, SETTLE_TICKS = TICKS_PER_SECOND, BAR_ROW = TARGET_HEIGHT - 10 };

typedef struct Show {
    const char *name;
    Art *art;
    Game *game;
    View *view;
    DrawList list;
    void (*look)(struct Show *show); /* after each tick */
    void *state;                     /* the test's own */
} Show;

static void draw(Show *show)
{
    draw_list_clear(&show->list);
    view_draw(show->view, show->game, 1, &show->list);
}

static void play(Show *show, const StageFile *file, Start start, const Input *input)
{
    Problems problems = {0};
    show->game = game_create(&file->stage, start);
    show->view = view_create(show->art, file, &problems);
    assert_non_null(show->view);
    view_options(show->view)->shake = false;
    view_reset(show->view, show->game);
    draw(show);
    for (int32_t tick = 0; tick < input_ticks(input); tick++) {
        game_step(show->game, input_held(input, tick));
        view_tick(show->view, show->game);
        show->look(show);
    }
    draw_list_free(&show->list);
    view_destroy(show->view);
    game_destroy(show->game);
}

static Show show_open(void (*look)(Show *show), void *state)
{
    Problems problems = {0};
    Art *art = art_load(PROJECT_DIR "/assets", image_file_decode, &problems);
    assert_non_null(art);
    return (Show){.art = art, .look = look, .state = state};
}

static void play_in_both_widths(const Shipped *shipped, void *context)
{
    Show *show = context;
    Input route = shipped_route(shipped->name);
    show->name = path_name(shipped->name);
    for (int wide = 0; wide <= 1; wide++) {
        show->list = (DrawList){.wide = wide};
        play(show, &shipped->file, (Start){0}, &route);
    }
    input_free(&route);
}

static void play_all(void (*look)(Show *show), void *state)
{
    Show show = show_open(look, state);
    shipped_for_each(shipped_has_boss, play_in_both_widths, &show);
    art_destroy(show.art);
}

static void save_picture(Show *show, const char *folder)
{
    Problems problems = {0};
    char *path = string_format("%s/%s-%d-%04d.png", folder, show->name, view_width(show->view),
                               show->game->world.run.tick);
    Renderer *renderer = renderer_create(NULL, false, &problems);
    assert_non_null(renderer);
    draw(show);
    renderer_draw(renderer, art_images(show->art), &show->list);
    assert_true(renderer_save(renderer, path, &problems));
    renderer_destroy(renderer);
    free(path);
}

static void expect_in_view(const Show *show, const Character *character)
{
    Point at = view_locate(show->view, box_centre(character_box(character)));
    int reach = fixed_to_px(character->size.x) / STAGE_PX_PER_ART_PX / 4;
    if (at.x < -reach || at.x > view_width(show->view) + reach || at.y < 0 ||
        at.y > TARGET_HEIGHT) {
        fail_msg("%s, tick %d: the %s is out of view, at %d,%d", show->name,
                 show->game->world.run.tick, kind_name((Kind)character->kind), at.x, at.y);
    }
}

static void look_for_the_foes(Show *show)
{
    const World *world = &show->game->world;
    const Events *events = &show->game->events;
    if (world->run.fight.state != FIGHT_NONE) {
        expect_in_view(show, world_hero(world));
    }
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type == EVENT_WARN &&
            (event->kind == KIND_BONE_GIANT || event->kind == KIND_SEA_MONK)) {
            /* Each is taller than the view, so he puts his `!` where the attack will come. */
            Vec mark = vec(event->position.x, event->position.y - kind_info(event->kind)->size.y);
            expect_in_view(show, &(Character){.kind = event->kind, .position = mark});
        } else if (event->type == EVENT_WARN &&
                   (event->slot == world->run.fight.boss || event->kind == KIND_CATFISH_IDOL)) {
            expect_in_view(show, &world->characters[event->slot]);
        }
    }
    if (show->state && world->run.fight.state != FIGHT_NONE &&
        world->run.tick % PICTURE_TICKS == 0) {
        save_picture(show, show->state);
    }
}

static void the_hero_is_always_in_view_and_so_is_whoever_warns(void **state)
{
    play_all(look_for_the_foes, *state);
}

static void look_at_the_walls(Show *show)
{
    const Fight *fight = &show->game->world.run.fight;
    int left = view_locate(show->view, vec(fight->arena.left, 0)).x;
    int right = view_locate(show->view, vec(fight->arena.right, 0)).x;
    if (show->list.wide && fight->state == FIGHT_ON && right - left <= view_width(show->view)) {
        assert_true(left >= 0 && right <= view_width(show->view));
        ++*(int *)show->state;
    }
}

TEST(an_arena_that_fits_in_the_wide_view_is_wholly_in_it)
{
    int ticks = 0;
    play_all(look_at_the_walls, &ticks);
    assert_true(ticks > 0);
}

static bool is_solid_at(const DrawList *list, Point at)
{
    for (int i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        Rect rect = draw_bounds(item->sprite, item->draw);
        if (item->draw.z >= Z_HUD && item->draw.tint.a > UINT8_MAX / 2 && at.x >= rect.x &&
            at.x < rect.x + rect.width && at.y >= rect.y && at.y < rect.y + rect.height) {
            return true;
        }
    }
    return false;
}

/* A boar's room, with a well in the middle of its floor. */
static const char WELL_STAGE[] = "[tiles]\n.\n.\n.\n.\n.\n.\n.\n.\n"
                                 ".,.,.,.,.,.,P,.,.,.,.,.,.,.,.,boar_lord,.,.,.,.\n"
                                 "X,X,X,X,X,X,X,X,X,.,X,X,X,X,X,X,X,X,X,X\n"
                                 "X,X,X,X,X,X,X,X,X,.,X,X,X,X,X,X,X,X,X,X\n"
                                 "X,X,X,X,X,X,X,X,X,.,X,X,X,X,X,X,X,X,X,X\n"
                                 "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n";

/* Once the bar has come up, the hero is put in the well, which is at the bottom of the view. */
static void look_through_the_bar(Show *show)
{
    const Fight *fight = &show->game->world.run.fight;
    if (fight->state != FIGHT_ON ||
        (fight->ticks != SETTLE_TICKS && fight->ticks != 2 * SETTLE_TICKS)) {
        return;
    }
    bool is_in_well = fight->ticks > SETTLE_TICKS;
    draw(show);
    Point bar = {view_width(show->view) / 2, BAR_ROW};
    assert_int_equal(is_solid_at(&show->list, bar), !is_in_well);
    assert_true(game_move_hero(show->game, cell_feet((Cell){9, 11})));
    ++*(int *)show->state;
}

TEST(the_health_bar_fades_while_the_hero_is_behind_it)
{
    int looks = 0;
    Show show = show_open(look_through_the_bar, &looks);
    StageFile file;
    Problems problems = {0};
    assert_true(
        stage_file_parse(&file, "well.csv", WELL_STAGE, strlen(WELL_STAGE), NULL, &problems));
    Input idle = {0};
    input_append(&idle, 0, FIGHT_ENTRANCE_TICKS + 3 * SETTLE_TICKS);
    play(&show, &file, (Start){.assists = ASSIST_NO_DAMAGE}, &idle);
    assert_int_equal(looks, 2);
    input_free(&idle);
    problems_free(&problems);
    stage_file_free(&file);
    art_destroy(show.art);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_hero_is_always_in_view_and_so_is_whoever_warns,
                                  argc > 1 ? argv[1] : NULL),
        cmocka_unit_test(an_arena_that_fits_in_the_wide_view_is_wholly_in_it),
        cmocka_unit_test(the_health_bar_fades_while_the_hero_is_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
