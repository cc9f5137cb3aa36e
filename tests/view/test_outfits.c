/* The hats and scarves, in a stage, in the shop and on the map. */
#include "art/art_set.h"
#include "own_files.h"
#include "screen.h"
#include "shipped_art.h"

#include <kodama/view/outfit_art.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/phrases.h>
#include <kodama/view/world_map.h>

/* A change of fewer pixels would not be seen. */
enum { LEAST_CHANGE = 20, LEAST_CHANGE_ON_MAP = 4, REACH = 64, ICON_SIDE = 24 };

static Color pixel_at(const Art *art, Sprite sprite, Point from_origin)
{
    Point at = {sprite.source.x + sprite.origin.x + from_origin.x,
                sprite.source.y + sprite.origin.y + from_origin.y};
    return rect_contains(sprite.source, at)
               ? image_pixel(images_get(art_images(art), sprite.image), at.x, at.y)
               : (Color){0};
}

static int count_changes(const Art *art, Sprite old, Sprite new)
{
    int changes = 0;
    for (int y = -new.origin.y; y < new.source.height - new.origin.y; y++) {
        for (int x = -new.origin.x; x < new.source.width - new.origin.x; x++) {
            Color was = pixel_at(art, old, (Point){x, y});
            Color is = pixel_at(art, new, (Point){x, y});
            /* Undyed cloth is only a shade off red, and must not count. */
            changes += int_abs(was.r - is.r) + int_abs(was.g - is.g) + int_abs(was.b - is.b) > 48;
        }
    }
    return changes;
}

static Art *dress(const Art *art, Outfit outfit)
{
    Art *worn = outfit_art_create(art, outfit, &(Problems){0});
    assert_non_null(worn);
    return worn;
}

static bool shows_the_hero(const char *animation)
{
    return strncmp(animation, "player.", strlen("player.")) == 0 ||
           strncmp(animation, "face.hero", strlen("face.hero")) == 0;
}

static void expect_every_frame_to_differ(const Art *art, Outfit first, Outfit second)
{
    Art *one = dress(art, first);
    Art *other = dress(art, second);
    int frames = 0;
    for (const NameEntry *entry = name_table_first(&art->animations); entry;
         entry = name_table_next(entry)) {
        const Animation *old = art_animation(one, entry->name);
        const Animation *new = art_animation(other, entry->name);
        for (int i = 0; shows_the_hero(entry->name) && i < old->frame_count; i++, frames++) {
            if (count_changes(art, old->frames[i].layers[0].sprite,
                              new->frames[i].layers[0].sprite) < LEAST_CHANGE) {
                fail_msg("frame %d of %s lacks the hat %s or the scarf %s; run "
                         "`assets/source/build.py outfits`",
                         i, entry->name, hat_name(second.hat), scarf_name(second.scarf));
            }
        }
    }
    assert_true(frames > 100);
    art_destroy(one);
    art_destroy(other);
}

TEST(every_frame_of_the_hero_wears_each_hat)
{
    for (int hat = 1; hat < HAT_COUNT; hat++) {
        expect_every_frame_to_differ(*state, (Outfit){0}, (Outfit){.hat = hat});
    }
}

TEST(every_frame_of_the_hero_wears_each_scarf_under_each_hat)
{
    for (int hat = 0; hat < HAT_COUNT; hat++) {
        int scarf = 1 + hat % (SCARF_COUNT - 1);
        expect_every_frame_to_differ(*state, (Outfit){hat, 0}, (Outfit){hat, scarf});
    }
}

static int count_images(const Art *art)
{
    int count = 0;
    for (ImageId id = 0; id < 1000; id++) {
        count += images_get(art_images(art), id) != NULL;
    }
    return count;
}

static Screen *field(void **state)
{
    Screen *screen = *state;
    sketch_init(&screen->sketch, 40, 15);
    sketch_fill(&screen->sketch, 'X', (Cell){0, 12}, (Cell){39, 14});
    sketch_put(&screen->sketch, 'P', 5, 11);
    screen_start(screen, "");
    return screen;
}

TEST(only_what_is_worn_is_in_memory)
{
    Screen *screen = field(state);
    int before = count_images(screen->art);
    for (int hat = 1; hat < HAT_COUNT; hat++) {
        assert_true(view_dress(screen->view, (Outfit){hat, 1}, &(Problems){0}));
        assert_int_equal(count_images(screen->art), before + 1);
    }
    assert_true(view_dress(screen->view, (Outfit){0}, &(Problems){0}));
    assert_int_equal(count_images(screen->art), before);
}

/* The hero's own pictures are the only ones that screen_count knows. */
TEST(a_dash_and_its_trail_are_dressed_even_if_the_outfit_changes_half_way)
{
    Screen *screen = field(state);
    screen->sketch.game->world.run.hero.has.equipment = EQUIPMENT_CAPE;
    screen_step(screen, BUTTON_DASH, 7);
    assert_true(screen_count(screen, "player.dash") > 1);
    for (int hat = 1; hat <= 2; hat++) {
        assert_true(view_dress(screen->view, (Outfit){hat, hat}, &(Problems){0}));
        screen_draw(screen, 1);
        assert_int_equal(screen_count(screen, "player.dash"), 0);
        screen_step(screen, 0, 60);
        assert_int_equal(screen_count(screen, "player.idle"), 0);
        screen_step(screen, BUTTON_DASH, 7);
        assert_true(screen->sketch.game->world.run.hero.dash_ticks > 0);
        assert_int_equal(screen_count(screen, "player.dash"), 0);
    }
}

TEST(a_pack_that_draws_its_own_hero_keeps_it)
{
    TempFolder pack = temp_folder_make();
    write_picture(&pack, "sprites/player.idle.0.png", 8, 8, (Color){1, 2, 3, 255});
    Art *art = art_open_pack(*state, pack.path, &(Problems){0});
    Art *worn = dress(art, (Outfit){1, 1});
    assert_ptr_equal(art_animation(worn, "player.idle"), art_animation(art, "player.idle"));
    art_destroy(worn);
    art_destroy(art);
    temp_folder_remove(&pack);
}

static void expect_in_shop(const Art *art, const char *item, const char *name)
{
    const Sprite *icon = art_spritef(art, "icon.%s.%s", item, name);
    assert_true(icon && icon->source.width <= ICON_SIDE && icon->source.height <= ICON_SIDE);
    for (int about = 0; about < 2; about++) {
        char *key = string_format("%s:%s%s", item, name, about ? "_about" : "");
        assert_string_not_equal(phrase(art, key), key);
        free(key);
    }
}

TEST(each_item_has_an_icon_a_name_and_a_description)
{
    for (int hat = 0; hat < HAT_COUNT; hat++) {
        expect_in_shop(*state, "hat", hat_name(hat));
    }
    for (int scarf = 0; scarf < SCARF_COUNT; scarf++) {
        expect_in_shop(*state, "scarf", scarf_name(scarf));
    }
}

/* The figure is a shadow, a body and a hat. */
static Sprite walker_part(const WorldMap *world_map, MapFigure figure, int part)
{
    DrawList list = {0};
    world_map_draw_figure(world_map, figure, draw_at(REACH, REACH, 0), &list);
    assert_int_equal(list.count, 3);
    Sprite sprite = list.items[part].sprite;
    draw_list_free(&list);
    return sprite;
}

static void expect_walker_to_change(const Art *art, const WorldMap *world_map, MapFigure figure)
{
    MapFigure other = figure;
    for (int hat = 1; hat < HAT_COUNT; hat++) {
        figure.outfit = (Outfit){0, 1};
        other.outfit = (Outfit){hat, 1};
        assert_true(count_changes(art, walker_part(world_map, figure, 2),
                                  walker_part(world_map, other, 2)) >= LEAST_CHANGE);
    }
    for (int scarf = 1; scarf < SCARF_COUNT; scarf++) {
        figure.outfit = (Outfit){1, 0};
        other.outfit = (Outfit){1, scarf};
        assert_true(count_changes(art, walker_part(world_map, figure, 1),
                                  walker_part(world_map, other, 1)) >= LEAST_CHANGE_ON_MAP);
    }
}

TEST(the_walker_on_the_map_wears_each_item_in_every_stride)
{
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &(Problems){0});
    WorldMap *world_map = world_map_create(*state, campaign, &(Problems){0});
    assert_non_null(world_map);
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        for (int stride = 0; stride < 4; stride++) {
            MapFigure figure = {.figure = FIGURE_COURIER, .heading = heading, .stride = stride};
            expect_walker_to_change(*state, world_map, figure);
            figure.figure = FIGURE_CAPED_COURIER;
            expect_walker_to_change(*state, world_map, figure);
        }
    }
    world_map_destroy(world_map);
    campaign_destroy(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_of_the_hero_wears_each_hat),
        cmocka_unit_test(every_frame_of_the_hero_wears_each_scarf_under_each_hat),
        ON_SCREEN(only_what_is_worn_is_in_memory),
        ON_SCREEN(a_dash_and_its_trail_are_dressed_even_if_the_outfit_changes_half_way),
        cmocka_unit_test(a_pack_that_draws_its_own_hero_keeps_it),
        cmocka_unit_test(each_item_has_an_icon_a_name_and_a_description),
        cmocka_unit_test(the_walker_on_the_map_wears_each_item_in_every_stride),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
