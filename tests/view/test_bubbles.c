/* No bubble or speech box covers the hero, and no card covers a bubble, at either width. */
#include "screen.h"
#include "shipped_art.h"

#include "bubble.h"

#include <kodama/view/panel.h>

#define LONG_TEXT                                                                                 \
    "The road climbs past the old shrine and over the thorns; take the mushroom and hold {down} " \
    "to hurry it along; then leap from its cap at the last moment and plant the kodama in the air"

static bool is_of_panel(const Screen *screen, const DrawItem *item, const char *panel)
{
    for (int i = 0; i < 9; i++) {
        const Sprite *piece = art_spritef(screen->art, "%s.%d", panel, i);
        Rect source = item->sprite.source;
        if (item->sprite.image == piece->image &&
            rect_contains(piece->source, (Point){source.x, source.y})) {
            return true;
        }
    }
    return false;
}

/* How many pieces of that panel lie over the rectangle. */
static int pieces_over(const Screen *screen, const char *panel, Rect rect)
{
    ImageId image = art_spritef(screen->art, "%s.0", panel)->image;
    int count = 0;
    for (const DrawItem *item = screen->list.items; item < screen->list.items + screen->list.count;
         item++) {
        count += item->draw.z >= Z_HUD - 1 && item->sprite.image == image &&
                 rects_meet(draw_bounds(item->sprite, item->draw), rect) &&
                 is_of_panel(screen, item, panel);
    }
    return count;
}

static Rect hero_rect(const Screen *screen)
{
    enum { HAT = 4 };
    Box box = character_box(sketch_hero(&screen->sketch));
    Point first = view_locate(screen->view, vec(box.left, box.top));
    Point last = view_locate(screen->view, vec(box.right, box.bottom));
    return (Rect){first.x - HAT, first.y - HAT, last.x - first.x + 2 * HAT, last.y - first.y + HAT};
}

static const Rect WHOLE = {0, 0, WIDE_TARGET_WIDTH, TARGET_HEIGHT};

static void assert_nothing_is_covered(const Screen *screen)
{
    assert_int_equal(pieces_over(screen, PANEL_BUBBLE, hero_rect(screen)), 0);
    if (view_is_speaking(screen->view)) {
        assert_int_equal(pieces_over(screen, PANEL_MENU, hero_rect(screen)), 0);
    }
    for (int i = 0; i < screen->list.count; i++) {
        const DrawItem *item = &screen->list.items[i];
        Rect rect = draw_bounds(item->sprite, item->draw);
        /* A boss's card is made of wide, plain strips. */
        bool is_card = item->draw.z >= Z_HUD &&
                       ((item->sprite.image == NO_IMAGE && rect.width > 2 * CELL_ART_PX) ||
                        is_of_panel(screen, item, PANEL_MENU));
        assert_false(is_card && pieces_over(screen, PANEL_BUBBLE, rect) > 0);
    }
}

/* In how many frames each showed. */
typedef struct {
    int bubbles, speeches;
} Shown;

/* Runs and jumps about, at both widths. */
static Shown roam(Screen *screen, const char *sections)
{
    static const Buttons MOVES[] = {0,
                                    BUTTON_UP,
                                    BUTTON_LEFT,
                                    BUTTON_RIGHT,
                                    BUTTON_JUMP,
                                    BUTTON_JUMP | BUTTON_LEFT,
                                    BUTTON_JUMP | BUTTON_RIGHT,
                                    BUTTON_PLANT};
    Shown shown = {0};
    screen_start(screen, sections);
    for (uint32_t run = 0; run < 4; run++) {
        screen->list.wide = run % 2;
        game_restart(screen->sketch.game, (Start){0});
        view_reset(screen->view, screen->sketch.game);
        screen_step(screen, 0, 1);
        screen_step(screen, BUTTON_UP, 1);
        for (uint32_t tick = 0; tick < 300; tick += 3) {
            uint32_t choice = (tick / 13 + 1 + run * 100) * UINT32_C(2654435761) >> 29;
            screen_step(screen, MOVES[choice], 3);
            assert_nothing_is_covered(screen);
            shown.bubbles += pieces_over(screen, PANEL_BUBBLE, WHOLE) > 0;
            shown.speeches += view_is_speaking(screen->view);
        }
    }
    return shown;
}

/* A narrow stage whose floor is so near its top that the stage's name hangs over the hero. */
static void sketch_attic(Screen *screen)
{
    sketch_init(&screen->sketch, 7, 12);
    sketch_fill(&screen->sketch, 'X', (Cell){0, 0}, (Cell){5, 0});
    sketch_fill(&screen->sketch, 'X', (Cell){5, 0}, (Cell){5, 4});
    sketch_fill(&screen->sketch, 'X', (Cell){0, 5}, (Cell){6, 11});
    sketch_put(&screen->sketch, 'P', 2, 4);
}

TEST(a_signs_bubble_keeps_off_the_hero_and_the_stages_name)
{
    Screen *screen = *state;
    sketch_attic(screen);
    assert_true(roam(screen, "[characters]\nsign,2,4,,text=" LONG_TEXT "\n").bubbles > 100);
}

TEST(a_speakers_prompt_and_box_keep_off_the_hero)
{
    Screen *screen = *state;
    sketch_attic(screen);
    assert_true(roam(screen, "[characters]\nspeaker,2,4,,text=" LONG_TEXT "\n").speeches > 100);
}

TEST(a_bosss_name_card_covers_no_bubble)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 24, 10);
    sketch_put(&screen->sketch, 'P', 8, 8);
    assert_true(
        roam(screen, "[characters]\nboar_lord,14,8\nsign,8,8,,text=Beware the boar\n").bubbles >
        100);
    assert_true(screen->sketch.game->world.run.fight.met);
}

TEST(the_longest_bubble_finds_room_wherever_the_hero_is)
{
    Screen *screen = *state;
    sketch_attic(screen);
    screen_start(screen, "");
    Canvas canvas = {.art = screen->art, .list = &screen->list};
    for (int i = 0; i < 2 * 9 * 7; i++) {
        screen->list.wide = i % 2;
        Point feet = {draw_list_width(&screen->list) * (i / 2 % 9) / 8,
                      TARGET_HEIGHT * (i / 18) / 6};
        Obstacles obstacles = obstacles_with_hero(feet);
        draw_list_clear(&screen->list);
        bubble_draw(LONG_TEXT LONG_TEXT LONG_TEXT, feet, 56, BUBBLE_TICKS, &obstacles, &canvas);
        assert_true(pieces_over(screen, PANEL_BUBBLE, WHOLE) > 0);
        assert_int_equal(pieces_over(screen, PANEL_BUBBLE, obstacles.rects[0]), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_signs_bubble_keeps_off_the_hero_and_the_stages_name),
        ON_SCREEN(a_speakers_prompt_and_box_keep_off_the_hero),
        ON_SCREEN(a_bosss_name_card_covers_no_bubble),
        ON_SCREEN(the_longest_bubble_finds_room_wherever_the_hero_is),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
