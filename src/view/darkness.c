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
    Z_GLOW = Z_BEHIND_TERRAIN - 3,
    GROWTH = 4, /* art pixels a tick */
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

/* At these shares of its radius, in percent, a light gives its own hue to the background. */
static const int GLOW_RADII[] = {56, 38};
static const Color GLOWS[GLOW_COUNT] = {
    [GLOW_WARM] = {255, 146, 52, 84}, [GLOW_COLD] = {110, 210, 255, 70}};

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

static void add_shining_items(const DrawList *list, int first, Lights *lights)
{
    for (const DrawItem *item = list->items + first; item < list->items + list->count; item++) {
        if (item->draw.shines) {
            Rect box = draw_bounds(item->sprite, item->draw);
            lights_add(lights,
                       (LightPool){rect_middle(box), int_max(box.width, box.height), GLOW_PLAIN});
        }
    }
}

static void fill_span(Color *row, int from, int to, Color color)
{
    for (int x = int_max(from, 0); x < int_min(to, WIDE_TARGET_WIDTH); x++) {
        row[x] = color;
    }
}

static int half_width(int radius, int down)
{
    int grain = (down & 1) * GRAIN + hash_place(down, 0, SEED_GRAIN, GRAIN);
    return (int)sqrt(radius * radius - down * down) + grain - GRAIN;
}

static void paint_ring(Color *pixels, Point middle, int radius, Color color)
{
    for (int y = int_max(middle.y - radius, 0); y < int_min(middle.y + radius, TARGET_HEIGHT);
         y++) {
        int half = half_width(radius, y - middle.y);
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
            paint_ring(pixels, pool->at, pool->radius * RINGS[ring].radius / 100, shade);
        }
    }
}

/* Where glows meet, the earlier has the pixels, so that a crowd of lights does not burn white. */
static void draw_glow_row(const Lights *lights, int percent, int y, DrawList *list)
{
    struct {
        int left, right;
    } done[MAX_LIGHTS];
    int count = 0;
    for (const LightPool *pool = lights->pools; pool < lights->pools + lights->count; pool++) {
        int radius = pool->radius * percent / 100;
        if (pool->glow == GLOW_PLAIN || int_abs(y - pool->at.y) >= radius) {
            continue;
        }
        int half = half_width(radius, y - pool->at.y);
        for (int left = pool->at.x - half, right = 0; left < pool->at.x + half; left = right) {
            bool is_taken = false;
            right = pool->at.x + half;
            for (int i = 0; i < count; i++) {
                is_taken |= done[i].left <= left && left < done[i].right;
                int edge = left < done[i].left ? done[i].left : done[i].right;
                right = edge > left ? int_min(right, edge) : right;
            }
            Draw draw = draw_at(left, y, Z_GLOW);
            draw.tint = GLOWS[is_taken ? GLOW_PLAIN : pool->glow];
            draw.recolors = true;
            draw_list_add(list, (Sprite){NO_IMAGE, {0, 0, right - left, 1}, {0, 0}}, draw);
        }
        done[count].left = pool->at.x - half;
        done[count++].right = pool->at.x + half;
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
            Point middle = rect_middle(draw_bounds(item->sprite, item->draw));
            Color dark = image_pixel(picture, int_clamp(middle.x, 0, picture->width - 1),
                                     int_clamp(middle.y, 0, picture->height - 1));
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
    add_shining_items(canvas->list, first, &all);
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
    for (int i = 0; i < COUNT_OF(GLOW_RADII); i++) {
        for (int y = 0; y < TARGET_HEIGHT; y++) {
            draw_glow_row(&all, GLOW_RADII[i], y, canvas->list);
        }
    }
}
