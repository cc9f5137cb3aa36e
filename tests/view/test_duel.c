/* The campaign's fights as they are seen, in both widths. With a folder as its argument, this also
 * saves pictures of them there. */
#include "support/unit.h"

#include <kodama/store/input_file.h>

#include <kodama/os/memory.h>
#include <kodama/platform/image_file.h>
#include <kodama/platform/renderer.h>
#include <kodama/view/view.h>

#include <stdlib.h>

enum { PICTURE_TICKS = 120, SETTLE_TICKS = TICKS_PER_SECOND, BAR_ROW = TARGET_HEIGHT - 10 };

typedef struct {
    const char *name;
    StageFile file;
    Art *art;
    Game *game;
    View *view;
    DrawList list;
    void *state; /* the test's own */
} Show;

static void draw(Show *show)
{
    draw_list_clear(&show->list);
    view_draw(show->view, show->game, 1, &show->list);
}

static void play_route(Show *show, void (*look)(Show *show))
{
    char *stage_path = string_format(PROJECT_DIR "/stages/%s.csv", show->name);
    char *input_path = string_format(PROJECT_DIR "/tests/stages/%s.input.csv", show->name);
    Problems problems = {0};
    Input route = {0};
    assert_true(stage_file_load(&show->file, stage_path, PROJECT_DIR "/assets", &problems));
    assert_true(input_file_load(&route, input_path, &problems));
    show->game = game_create(&show->file.stage, (Start){0});
    show->view = view_create(show->art, &show->file, &problems);
    assert_non_null(show->view);
    view_options(show->view)->shake = false;
    view_reset(show->view, show->game);
    draw(show);
    for (int32_t tick = 0; tick < input_ticks(&route); tick++) {
        game_step(show->game, input_held(&route, tick));
        view_tick(show->view, show->game);
        look(show);
    }
    assert_int_equal(show->game->world.run.state, STATE_CLEARED);
    draw_list_free(&show->list);
    view_destroy(show->view);
    game_destroy(show->game);
    input_free(&route);
    stage_file_free(&show->file);
    free(stage_path);
    free(input_path);
}

static void play_all(void (*look)(Show *show), void *state)
{
    static const char *const NAMES[] = {"1-4", "2-4", "3-4"};
    Problems problems = {0};
    Art *art = art_load(PROJECT_DIR "/assets", image_file_decode, &problems);
    assert_non_null(art);
    for (int i = 0; i < 2 * COUNT_OF(NAMES); i++) {
        Show show = {.name = NAMES[i / 2], .art = art, .list.wide = i % 2, .state = state};
        play_route(&show, look);
    }
    art_destroy(art);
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

typedef struct {
    int behind_ticks;
    int faded, solid;
} Cover;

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

static void look_through_the_bar(Show *show)
{
    Cover *cover = show->state;
    const World *world = &show->game->world;
    Point feet = view_locate(show->view, world_hero(world)->position);
    Point bar = {view_width(show->view) / 2, BAR_ROW};
    bool behind = feet.y > BAR_ROW - CELL_ART_PX / 2 && int_abs(feet.x - bar.x) < 3 * CELL_ART_PX;
    cover->behind_ticks = behind ? cover->behind_ticks + 1 : 0;
    if (world->run.fight.state != FIGHT_ON || world->run.fight.ticks < SETTLE_TICKS) {
        return;
    }
    if (cover->behind_ticks == TICKS_PER_SECOND / 6) {
        draw(show);
        assert_false(is_solid_at(&show->list, bar));
        cover->faded++;
    } else if (world->run.tick % PICTURE_TICKS == 0) {
        draw(show);
        cover->solid += is_solid_at(&show->list, bar);
    }
}

TEST(the_health_bar_fades_while_the_hero_is_behind_it)
{
    Cover cover = {0};
    play_all(look_through_the_bar, &cover);
    assert_true(cover.faded > 0 && cover.solid > cover.faded);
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
