#include "gate_links.h"

#include "draw_position.h"

#include <kodama/sim/signals.h>
#include <kodama/view/colors.h>

#include <math.h>

enum {
    SPARK_SPACING = 12,
    SHUT_TICKS_A_PIXEL = 4,
    MARK_RADIUS = 3,
    MARK_LIFT = 12,             /* over the parent, which clears the thorns round a switch */
    ARCH_SHARE = 10,            /* the string arches by this part of its width */
    LONGEST = 64 * CELL_ART_PX, /* a longer one would lead a player nowhere */
    Z_LINK = Z_FRONT_TILES + 1,
};

static void draw_diamond(const Canvas *canvas, Point place, int radius, Color color, int z)
{
    Point at = canvas_draw_at(canvas, place, z).at;
    for (int y = -radius; y <= radius; y++) {
        int half = radius - int_abs(y);
        draw_list_fill(canvas->list, (Rect){at.x - half, at.y + y, 2 * half + 1, 1}, color, z);
    }
}

static void draw_spark(const Canvas *canvas, Point place, int radius, Color color)
{
    draw_diamond(canvas, place, radius + 1, COLOR_INK, Z_LINK);
    draw_diamond(canvas, place, radius, color, Z_LINK + 1);
}

/* The middle of a character's top, where its picture is if it has one. */
static Point top_of(const CharacterSprites *sprites, const Game *game, const Character *character,
                    const Canvas *canvas)
{
    int32_t slot = (int32_t)(character - game->world.characters);
    const CharacterSprite *sprite = &sprites->items[slot];
    Point feet = sprite->seen_at == sprites->clock ? canvas_between(canvas, sprite->track)
                                                   : art_point(character->position);
    return (Point){feet.x, feet.y - art_px(character->size.y)};
}

/* The sparks drift toward a shut gate, and race to an open one in gold. */
static void draw_link(const Canvas *canvas, Point from, Point to, bool open)
{
    float across = (float)(to.x - from.x);
    float down = (float)(to.y - from.y);
    float length = hypotf(across, down);
    if (length > LONGEST) {
        return;
    }
    Color color = open ? COLOR_GOLD : COLOR_FROST;
    int drift = open ? canvas->clock : canvas->clock / SHUT_TICKS_A_PIXEL;
    for (int along = drift % SPARK_SPACING; (float)along < length; along += SPARK_SPACING) {
        float part = (float)along / length;
        float arch = 4 * part * (1 - part) * fabsf(across) / ARCH_SHARE;
        Point place = {from.x + (int)lroundf(across * part),
                       from.y + (int)lroundf(down * part - arch)};
        draw_spark(canvas, place, 1, color);
    }
    draw_spark(canvas, from, MARK_RADIUS, color);
    draw_spark(canvas, to, MARK_RADIUS, color);
}

void gate_links_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    const World *world = &game->world;
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        const Placement *placement = &game->stage->placements[slot];
        if (!(kind_info(placement->kind)->roles & ROLE_NEEDS_PARENT) ||
            !world_placement(world, game->stage, slot)) {
            continue;
        }
        const Character *gate = &world->characters[slot];
        const Character *parent = world_find(world, gate->parent);
        if (parent) {
            Point from = top_of(sprites, game, parent, canvas);
            Point to = top_of(sprites, game, gate, canvas);
            int gate_foot = to.y + art_px(gate->size.y);
            from.y -= MARK_LIFT;
            /* The link ends low on the gate, since a tall gate's top may be out of view. */
            to.y = int_max(gate_foot - 2 * CELL_ART_PX, (to.y + gate_foot) / 2);
            draw_link(canvas, from, to, receiver_is_on(world, game->stage, slot));
        }
    }
}
