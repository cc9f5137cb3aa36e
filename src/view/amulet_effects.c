#include "amulet_effects.h"

#include "characters/draw_position.h"

#include <math.h>

enum {
    CHEST_HEIGHT = 22,
    OVER_HEAD = 54,
    EDGE_AHEAD = 22, /* of the hero's middle */
    WARD_GAP = 7,
    COIN_FLIGHT_TICKS = 9,
    POINTING_SPARKS = 3,
    SHOCK_SHAKE_TICKS = 6,
};

static const float POINTING_SPEED = 1.3F;

static Point chest_of(const Game *game)
{
    Point feet = draw_position_of(game, HERO_SLOT).pixel;
    return (Point){feet.x, feet.y - CHEST_HEIGHT};
}

/* The chime shows the way, and not the place, which is the player's to find. */
static void point_the_way(Effects *effects, const Game *game, Point place)
{
    Point chest = chest_of(game);
    effects_play(effects, "fx.amulet.fortune",
                 (Point){chest.x, chest.y + CHEST_HEIGHT - OVER_HEAD});
    float angle = atan2f((float)(place.y - chest.y), (float)(place.x - chest.x));
    for (int i = 1; i <= POINTING_SPARKS; i++) {
        Particle *spark = effects_play(effects, "fx.sparkle", chest);
        float speed = POINTING_SPEED * (float)i;
        spark->velocity = (FloatPoint){cosf(angle) * speed, sinf(angle) * speed};
    }
}

void amulet_effects_play(Effects *effects, const Game *game, const Event *event, Point place)
{
    switch (event->value) {
    case AMULET_TWIN:
        effects_play(effects, "fx.amulet.twin", (Point){place.x, place.y - CELL_ART_PX / 2});
        break;
    case AMULET_SPRING:
        effects_play(effects, "fx.amulet.spring", place)->look.z = Z_HERO - 2;
        effects_spray(effects, SPRAY_LEAVES, 5, place, 1);
        break;
    case AMULET_LEAF:
        effects_spray(effects, SPRAY_LEAVES, 3, (Point){place.x, place.y - OVER_HEAD}, 0.8F);
        break;
    case AMULET_QUAKE:
        effects_spray(effects, SPRAY_DEBRIS, 5, place, 1);
        effects->shake_ticks = int_max(effects->shake_ticks, SHOCK_SHAKE_TICKS);
        break;
    case AMULET_GUARDIAN:
        effects_play(effects, "fx.amulet.guardian", chest_of(game))->bright = true;
        effects_spray(effects, SPRAY_SPARKLES, 6, place, 1.2F);
        break;
    case AMULET_GALLOP:
        effects_spray(effects, SPRAY_DUST, 6, place, 1.4F);
        break;
    case AMULET_EMBER:
        effects_spray(effects, SPRAY_EMBERS, 12, chest_of(game), 1.4F);
        break;
    case AMULET_FORTUNE:
        point_the_way(effects, game, place);
        break;
    default:
        effects_spray(effects, SPRAY_SPARKLES, 3, place, 0.8F);
        break;
    }
}

void amulet_effects_fetch_coin(Effects *effects, const Game *game, Point place)
{
    Point chest = chest_of(game);
    if (!world_wears(&game->world, AMULET_FORTUNE) ||
        int_max(int_abs(place.x - chest.x), int_abs(place.y - chest.y)) < CELL_ART_PX) {
        return;
    }
    chest.x += art_px(world_hero(&game->world)->velocity.x * COIN_FLIGHT_TICKS);
    particle_throw(effects_play(effects, "hud.coin", place), chest, COIN_FLIGHT_TICKS, 0);
}

static void draw(const Canvas *canvas, const char *name, Point place, int32_t facing, int z)
{
    Draw look = canvas_draw_at(canvas, place, z);
    look.flip_x = facing < 0;
    animation_draw(art_animationf(canvas->art, "fx.amulet.%s", name), canvas->clock, canvas->list,
                   look);
}

/* A mount moves as one with its rider, so its place is taken from the rider's picture. */
static void draw_on_mount(const World *world, Point feet, const Canvas *canvas)
{
    const Character *hero = world_hero(world);
    const Character *mount = world_find(world, hero->support);
    if (!mount) {
        return;
    }
    Point middle = {feet.x + art_px(mount->position.x - hero->position.x),
                    feet.y + art_px(mount->size.y) / 2};
    int half = art_px(mount->size.x) / 2;
    if (world->run.hero.amulet.gallop_ticks > 0) {
        Point front = {middle.x + mount->facing * (half + EDGE_AHEAD / 2), middle.y};
        draw(canvas, "gallop", front, mount->facing, Z_EFFECTS);
    }
    if (world_guardian(world)) {
        Point flank = {middle.x - mount->facing * (half + WARD_GAP), feet.y};
        draw(canvas, "ward", flank, 1, Z_HERO + 1);
    }
}

void amulet_effects_draw(const World *world, Point feet, const Canvas *canvas)
{
    const Hero *hero = &world->run.hero;
    int32_t facing = world_hero(world)->facing;
    if (world->run.amulets == 0 || world->run.state != STATE_PLAYING) {
        return;
    }
    if (hero->amulet.leaf == LEAF_OPEN) {
        draw(canvas, "leaf", feet, facing, Z_HERO - 1);
    }
    if (world_wears(world, AMULET_SICKLE) && hero->dash_ticks > 0) {
        Point edge = {feet.x + facing * EDGE_AHEAD, feet.y - CHEST_HEIGHT};
        draw(canvas, "sickle", edge, facing, Z_EFFECTS);
    }
    for (int i = 0; i < SHOCK_COUNT; i++) {
        const Shock *shock = &hero->amulet.shocks[i];
        if (shock->ticks > 0) {
            draw(canvas, "shock", art_point(shock->front), shock_heading(i), Z_EFFECTS);
        }
    }
    draw_on_mount(world, feet, canvas);
}
