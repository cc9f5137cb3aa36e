#include "hero_flame.h"

#include <kodama/view/colors.h>
#include <kodama/view/view.h>

enum { EMBER_TICKS = 3, SMOKE_TICKS = 8, LAST_PUFFS = 5 };

static const Point PACK = {-10, -22}; /* from the feet of a hero who faces right */
static const Color GLOW = {200, 210, 30, 255};
static const Color SMOKE = {120, 110, 135, 255};

/* From 0, shut in the pack, to FLARE_HEADS. */
static int size_of(const Hero *hero)
{
    if (hero->flare_ticks > VIEW_FLARE_LOW_TICKS) {
        return FLARE_HEADS;
    }
    int dying =
        (hero->flare_ticks * (FLARE_HEADS - 1) + VIEW_FLARE_LOW_TICKS - 1) / VIEW_FLARE_LOW_TICKS;
    return int_max(dying, int_min(hero->head_count, FLARE_HEADS - 1));
}

bool hero_flame_is_full(const Hero *hero)
{
    return size_of(hero) == FLARE_HEADS;
}

static Point root_of(const World *world, Point feet)
{
    return (Point){feet.x + PACK.x * world_hero(world)->facing, feet.y + PACK.y};
}

static void smoke(Effects *effects, Point root, float spread)
{
    Particle *puff = effects_play(effects, "fx.dust", (Point){root.x, root.y - 12});
    puff->velocity = (FloatPoint){particles_random(&effects->particles, spread), -0.7F};
    puff->look.tint = SMOKE;
}

void hero_flame_tick(const World *world, Point feet, Effects *effects)
{
    const Hero *hero = &world->run.hero;
    Point root = root_of(world, feet);
    if (hero_flame_is_full(hero) && world->run.tick % EMBER_TICKS == 0) {
        effects_spray(effects, SPRAY_EMBERS, 1, root, 0.5F);
    } else if (hero->flare_ticks == 1) {
        for (int i = 0; i < LAST_PUFFS; i++) {
            smoke(effects, root, 1.2F);
        }
    } else if (!hero_flame_is_full(hero) && hero->flare_ticks % SMOKE_TICKS == 1) {
        smoke(effects, root, 0.3F);
    }
}

void hero_flame_draw(const World *world, Point feet, const Canvas *canvas)
{
    int size = size_of(&world->run.hero);
    if (size == 0 || world->run.state == STATE_DEAD) {
        return;
    }
    Point root = root_of(world, feet);
    canvas_glow(canvas, root, color_faded(GLOW, (float)size / FLARE_HEADS));
    if (size < FLARE_HEADS) {
        Draw draw = canvas_draw_at(canvas, root, Z_HERO + 1);
        draw.flip_x = world_hero(world)->facing < 0;
        animation_draw(art_animationf(canvas->art, "fx.flame.%d", size), canvas->clock,
                       canvas->list, draw);
    }
}
