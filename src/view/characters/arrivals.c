#include "arrivals.h"

#include "draw_position.h"

#include <kodama/sim/signals.h>
#include <kodama/view/colors.h>

#include <math.h>

enum { FLAMES = 4, FLAME_REACH = 22, LEAP_HEIGHT = 30 };

static const float FULL_TURN = 6.2831853F;
static const float RADIANS_PER_TICK = 0.2F;

/* They circle it, so that half of them pass behind. */
static void draw_flames(const Character *character, float part, const Canvas *canvas)
{
    Point feet = art_point(character->position);
    float radius = (float)art_px(character->size.x) / 2 + FLAME_REACH * (1 - part);
    for (int i = 0; i < FLAMES; i++) {
        float angle = (float)canvas->clock * RADIANS_PER_TICK + FULL_TURN * (float)i / FLAMES;
        Point at = {feet.x + (int)lroundf(radius * cosf(angle)),
                    feet.y - (int)lroundf(part * (float)art_px(character->size.y) * 0.7F -
                                          4 * sinf(angle))};
        animation_draw(art_animation(canvas->art, "signal.foxfire"), canvas->clock + 4 * i,
                       canvas->list,
                       canvas_draw_at(canvas, at, sinf(angle) > 0 ? Z_EFFECTS : Z_CHARACTERS - 1));
    }
    animation_draw(art_animation(canvas->art, "signal.ring"), canvas->clock, canvas->list,
                   canvas_draw_at(canvas, feet, Z_CHARACTERS - 1));
}

/* A pickup leaps from its container to its place, growing as it goes. */
static void leap_from(const Character *container, const Character *character, const Canvas *canvas,
                      Draw *draw)
{
    float left = fmaxf(0, ((float)character->signal_ticks - canvas->alpha) / POP_OUT_TICKS);
    Point from = art_point(container->position);
    Point to = art_point(character->position);
    draw->at.x += (int)((float)(from.x - to.x) * left);
    draw->at.y += (int)((float)(from.y - to.y) * left - 4 * LEAP_HEIGHT * left * (1 - left));
    draw->scale_x = draw->scale_y = fminf(1, 0.5F + 2 * (1 - left));
    draw->tint = COLOR_WHITE;
}

static void draw_arrival(const Game *game, const char *theme, const Character *character,
                         const Canvas *canvas)
{
    Kind kind = (Kind)character->kind;
    float part = 1 - (float)character->signal_ticks / ARRIVAL_TICKS;
    bool is_enemy = kind_info(kind)->roles & ROLE_ENEMY;
    Draw draw = canvas_draw_at(canvas, art_point(character->position), Z_CHARACTERS);
    draw.flip_x = is_enemy && character->facing < 0;
    draw.tint = color_faded(is_enemy ? COLOR_SKY : COLOR_WHITE, is_enemy ? 2 * part : part);
    const Character *parent = world_find(&game->world, character->parent);
    if (parent && (kind_info((Kind)parent->kind)->roles & ROLE_CONTAINER) &&
        (kind_info(kind)->roles & ROLE_PICKUP)) {
        leap_from(parent, character, canvas, &draw);
    }
    animation_draw(
        art_themed(canvas->art, kind_name(kind), character_pose(&game->world, character), theme), 0,
        canvas->list, draw);
    if (is_enemy) {
        draw_flames(character, part, canvas);
    }
}

void arrivals_draw(const Game *game, const char *theme, const Canvas *canvas)
{
    FOR_EACH_WIRED (slot, game->stage) {
        if (game->world.characters[slot].body & BODY_ARRIVING) {
            draw_arrival(game, theme, &game->world.characters[slot], canvas);
        }
    }
}
