/* A pool of light is a few flat rings, whose edges have the level grain of a woodblock print. So
 * the picture is painted in spans, from the outer rings in, with no work for each pixel. */

#include "darkness.h"

#include "characters/draw_position.h"
#include "scenery/scenery_frame.h"

#include <kodama/sim/light.h>
#include <kodama/view/colors.h>

#include <math.h>

enum {
    Z_DARKNESS = Z_CHARACTERS - 5, /* under thorns too */
    GROWTH = 4,                    /* art pixels a tick */
    GRAIN = 2,
    FLICKER_TICKS = 9,
    DIMMEST_CHARACTER = 150, /* of 255 */
    SEED_GRAIN = 100,
    SEED_FLICKER,
};

static const Fixed FLAME_RADIUS = 7 * CELL / 2;
static const Fixed FLARE_RADIUS = 6 * CELL;
static const Fixed LARGEST_RADIUS = 8 * CELL;

/* In percent: each ring's radius, and how much of the dark is left in it. */
static const struct {
    int radius, dark;
} RINGS[] = {{100, 80}, {86, 54}, {70, 26}, {52, 0}};

static const Color GLOWS[GLOW_COUNT] = {
    [GLOW_WARM] = {255, 168, 32, 16}, [GLOW_COLD] = {90, 210, 255, 22}};

static Color darkness_color(DarkLevel level)
{
    static const uint8_t ALPHAS[DARK_COUNT] = {0, 120, 190, 232};
    return (Color){4, 4, 16, ALPHAS[level]};
}

void darkness_init(Darkness *darkness, DarkLevel level, Images *images)
{
    darkness->level = level;
    if (level != DARK_NONE) {
        darkness->images = images;
        darkness->picture = images_add_blank(images, WIDE_TARGET_WIDTH, TARGET_HEIGHT);
    }
}

void darkness_free(Darkness *darkness)
{
    if (darkness->images) {
        images_remove(darkness->images, darkness->picture);
    }
}

static Light light_of(const World *world, int32_t slot)
{
    if (slot == HERO_SLOT) {
        return (Light){.radius = world->run.hero.flare_ticks > 0 ? FLARE_RADIUS : FLAME_RADIUS};
    }
    const Character *character = &world->characters[slot];
    return character_alive(character) ? character_light(world, character) : (Light){0};
}

static void follow_light(Darkness *darkness, const World *world, int32_t slot, bool at_once)
{
    int goal = art_px(int_min(light_of(world, slot).radius, LARGEST_RADIUS));
    darkness->radii[slot] =
        (int16_t)(at_once ? goal : int_approach(darkness->radii[slot], goal, GROWTH));
}

void darkness_tick(Darkness *darkness, const Game *game, Box area, bool at_once)
{
    if (darkness->level == DARK_NONE) {
        return;
    }
    Box reach = box_grown(area, LARGEST_RADIUS, LARGEST_RADIUS);
    int32_t found = workspace_query(game->workspace, reach, darkness->slots);
    follow_light(darkness, &game->world, HERO_SLOT, at_once);
    darkness->count = 0;
    for (int32_t i = 0; i < found; i++) {
        int32_t slot = darkness->slots[i];
        if (slot != HERO_SLOT) {
            follow_light(darkness, &game->world, slot, at_once);
            darkness->slots[darkness->count] = slot;
            darkness->count += darkness->radii[slot] > 0;
        }
    }
}

static void add_light(const Darkness *darkness, const Game *game, int32_t slot, Point feet,
                      const Canvas *canvas, Lights *lights)
{
    Point at = canvas_draw_at(canvas, feet, 0).at;
    at.y -= int_min(art_px(game->world.characters[slot].size.y) / 2, CELL_ART_PX);
    int flicker =
        canvas->no_flashes ? 0 : hash_place(slot, canvas->clock / FLICKER_TICKS, SEED_FLICKER, 3);
    int radius = darkness->radii[slot] + flicker;
    if (at.x + radius > 0 && at.x - radius < draw_list_width(canvas->list) && at.y + radius > 0 &&
        at.y - radius < TARGET_HEIGHT) {
        bool cold = light_of(&game->world, slot).cold;
        lights_add(lights, (LightPool){at, radius, cold ? GLOW_COLD : GLOW_WARM});
    }
}

static void fill_span(Color *row, int from, int to, Color color)
{
    for (int x = int_max(from, 0); x < int_min(to, WIDE_TARGET_WIDTH); x++) {
        row[x] = color;
    }
}

static void paint_ring(Color *pixels, Point middle, int radius, Color color)
{
    for (int y = int_max(middle.y - radius, 0); y < int_min(middle.y + radius, TARGET_HEIGHT);
         y++) {
        int down = y - middle.y;
        int grain = (down & 1) * GRAIN + hash_place(down, 0, SEED_GRAIN, GRAIN);
        int half = (int)sqrt(radius * radius - down * down) + grain - GRAIN;
        fill_span(&pixels[(ptrdiff_t)y * WIDE_TARGET_WIDTH], middle.x - half, middle.x + half,
                  color);
    }
}

static void paint(const Darkness *darkness, const Lights *lights)
{
    Color *pixels = images_edit(darkness->images, darkness->picture)->pixels;
    Color dark = darkness_color(darkness->level);
    for (int i = 0; i < WIDE_TARGET_WIDTH * TARGET_HEIGHT; i++) {
        pixels[i] = dark;
    }
    for (int ring = 0; ring < COUNT_OF(RINGS); ring++) {
        Color shade = color_faded(dark, (float)RINGS[ring].dark / 100);
        for (const LightPool *pool = lights->pools; pool < lights->pools + lights->count; pool++) {
            paint_ring(pixels, pool->at, pool->radius * RINGS[ring].radius / 100,
                       RINGS[ring].dark > 0 ? shade : GLOWS[pool->glow]);
        }
    }
}

static void dim(Draw *draw, int brightness)
{
    Color tint = draw->tint;
    draw->tint = (Color){
        (uint8_t)(tint.r * brightness / UINT8_MAX), (uint8_t)(tint.g * brightness / UINT8_MAX),
        (uint8_t)(tint.b * int_min(brightness * 5 / 4, UINT8_MAX) / UINT8_MAX), tint.a};
}

/* What is in front of the dark is dimmed as a whole, by the dark behind its middle. */
static void dim_items(const Darkness *darkness, DrawList *list, int first)
{
    const Image *picture = images_get(darkness->images, darkness->picture);
    for (DrawItem *item = list->items + first; item < list->items + list->count; item++) {
        int z = item->draw.z;
        bool is_character = z >= Z_CHARACTERS && z < Z_HERO - 1;
        if (is_character || (z >= Z_WEATHER && z < Z_HUD)) {
            Rect box = draw_bounds(item->sprite, item->draw);
            Color dark =
                image_pixel(picture, int_clamp(box.x + box.width / 2, 0, picture->width - 1),
                            int_clamp(box.y + box.height / 2, 0, picture->height - 1));
            int most = is_character ? UINT8_MAX - DIMMEST_CHARACTER : UINT8_MAX;
            dim(&item->draw, UINT8_MAX - dark.a * most / UINT8_MAX);
        }
    }
}

void darkness_draw(Darkness *darkness, const Game *game, const Lights *lights, Track hero,
                   const Canvas *canvas, int first)
{
    if (darkness->level == DARK_NONE) {
        return;
    }
    Lights all = {0};
    add_light(darkness, game, HERO_SLOT, canvas_between(canvas, hero), canvas, &all);
    for (int32_t i = 0; i < darkness->count; i++) {
        int32_t slot = darkness->slots[i];
        add_light(darkness, game, slot, draw_position_of(game, slot).pixel, canvas, &all);
    }
    for (int i = 0; i < lights->count; i++) {
        lights_add(&all, lights->pools[i]);
    }
    paint(darkness, &all);
    dim_items(darkness, canvas->list, first);
    Sprite whole = {darkness->picture, {0, 0, WIDE_TARGET_WIDTH, TARGET_HEIGHT}, {0, 0}};
    draw_list_add(canvas->list, whole, draw_at(0, 0, Z_DARKNESS));
}
