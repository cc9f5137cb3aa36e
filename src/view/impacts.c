#include "impacts.h"

#include <math.h>

enum { SPARK_COUNT = 6, SLAM_KICK = 4, BLOW_KICK = 3 };

static const float DEGREES_PER_RADIAN = 57.29578F;
static const float SPARK_FAN = 0.9F; /* radians to either side */
static const float SPARK_SPEED = 4.5F;
static const float SPARK_DRAG = 0.14F;
static const Fixed DUSTY_FALL = PX(8);
static const Fixed FALL_PER_PUFF = PX(3);

Point impact_way(const World *world)
{
    const Hero *hero = &world->run.hero;
    if (hero->slash_ticks > 0 && hero->slash_aim != SLASH_AHEAD) {
        return (Point){0, hero->slash_aim == SLASH_UP ? -1 : 1};
    }
    return (Point){world_hero(world)->facing, 0};
}

static void throw_sparks(Effects *effects, Point place, Point way)
{
    Particles *pool = &effects->particles;
    for (int i = 0; i < SPARK_COUNT; i++) {
        float angle = atan2f((float)way.y, (float)way.x) + particles_random(pool, 0.15F) +
                      SPARK_FAN * (2 * (float)i / (SPARK_COUNT - 1) - 1);
        float speed = SPARK_SPEED * (1 + particles_random(pool, 0.35F));
        Particle *spark = effects_play(effects, "fx.spark", place);
        spark->velocity = (FloatPoint){cosf(angle) * speed, sinf(angle) * speed};
        spark->drag = SPARK_DRAG;
        spark->look.rotation = angle * DEGREES_PER_RADIAN;
    }
}

void impact_show_blow(Effects *effects, const Game *game, const Event *event, Point place)
{
    const World *world = &game->world;
    Box blade;
    bool by_blade = world_slash_box(world, &blade);
    Point way = by_blade ? impact_way(world)
                         : (Point){event->position.x < world_hero(world)->position.x ? -1 : 1, 0};
    /* A blow that is turned throws its sparks back. */
    int onward = event->type == EVENT_BLOCK ? -1 : 1;
    throw_sparks(effects, place, (Point){way.x * onward, way.y * onward});
    if (by_blade) {
        effects->kick = (Point){way.x * onward * BLOW_KICK, way.y * onward * BLOW_KICK};
    }
    if (by_blade && event->type == EVENT_HIT) {
        Particle *cut = effects_play(effects, "fx.cut", place);
        cut->look.flip_x = world_hero(world)->facing < 0;
        cut->look.rotation = way.y != 0 ? 90 : 0;
    }
}

void impact_show_landing(Effects *effects, Fixed speed, Point place)
{
    if (speed >= DUSTY_FALL) {
        effects_play(effects, "fx.land_dust", place);
    }
    /* The faster the fall, the more pairs of puffs, and the farther they roll. */
    for (int pair = 0; pair < int_min(speed / FALL_PER_PUFF, 6) / 2; pair++) {
        for (int way = -1; way <= 1; way += 2) {
            Particle *puff = effects_play(effects, "fx.dust", (Point){place.x + way * 5, place.y});
            puff->velocity.x = (float)way * (0.5F + (float)pair * 1.1F);
            puff->drag = 0.08F;
            puff->look.z = Z_CHARACTERS - 1;
        }
    }
}

void impact_show_slam(Effects *effects, Point place)
{
    effects_play(effects, "fx.slam_dust", place);
    for (int way = -1; way <= 1; way += 2) {
        Point side = {place.x + way * CELL_ART_PX, place.y - 4}; /* clear of the hero's face */
        effects_spray(effects, SPRAY_DEBRIS, 2, side, 0.4F);
    }
    effects->kick = (Point){0, SLAM_KICK};
}
