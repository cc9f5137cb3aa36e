#include "hero_sprite.h"

#include "character_sprites.h"
#include "draw_position.h"
#include "hero_flame.h"
#include "impacts.h"

#include <kodama/view/colors.h>

#include <math.h>
#include <string.h>

enum {
    CHEST_HEIGHT = 24,
    RECOIL = 3,
    BLINK_TICKS = 22, /* under three flashes a second */
    STRIDE_TICKS = 12,
    AFTERIMAGE_TICKS = 12,
    DEATH_PAUSE_TICKS = 8,
    VICTORY_SHOWER_TICKS = 72,
    VICTORY_BURST_TICKS = 12,
};

static const float JUMP_STRETCH = 0.16F;
static const float LAND_SQUASH = 0.2F; /* from the fastest fall */
static const float BLOW_STRETCH = 0.08F;
static const float DASH_SQUASH = 0.12F;
static const float STRETCH_KEPT = 0.78F; /* each tick */
static const float LEAST_STRETCH = 0.03F;
static const float BLINK_OPACITY = 0.45F;

static const Fixed FASTEST_FALL = PX(14);
static const Fixed PLAIN_RUN_SPEED = PX(6);
static const Fixed DUSTY_SPEED = PX(4);
static const Fixed ENDING_GRAVITY = PX(0.5);
static const Vec DEATH_LEAP = {PX(2), PX(-6)};

static const Color DASH_TRAIL_COLOR = {70, 150, 255, 190};
static const Color FLARE_TRAIL_COLOR = {200, 170, 20, 130};

static Tags tags_of(const Hero *hero)
{
    return hero->has.equipment | (hero_flame_is_full(hero) ? TAG_FLARE : NO_TAGS);
}

static Point chest_of(Point feet)
{
    return (Point){feet.x, feet.y - CHEST_HEIGHT};
}

void hero_sprite_reset(HeroSprite *sprite, const Game *game)
{
    DrawPosition position = draw_position_of(game, HERO_SLOT);
    *sprite = (HeroSprite){.track = {position.pixel, position.pixel}, .feet = position.feet};
}

static void answer_events(HeroSprite *sprite, const Events *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->slot != HERO_SLOT) {
            continue;
        }
        if (event->type == EVENT_JUMP || event->type == EVENT_POGO) {
            sprite->stretch = JUMP_STRETCH;
        } else if (event->type == EVENT_LAND && event->value >= FIRM_FALL) {
            sprite->stretch =
                -LAND_SQUASH * (float)int_min(event->value, FASTEST_FALL) / (float)FASTEST_FALL;
        } else if (event->type == EVENT_DASH || event->type == EVENT_MOUNT) {
            sprite->stretch = -DASH_SQUASH;
        } else if (event->type == EVENT_SLASH || event->type == EVENT_THROW) {
            bool upright = event->type == EVENT_SLASH && event->value != SLASH_AHEAD;
            sprite->stretch = upright ? BLOW_STRETCH : -BLOW_STRETCH;
            sprite->body = animator_start(NULL); /* one straight after another starts again */
        }
    }
}

static void swing_blade(HeroSprite *sprite, const Art *art, const World *world)
{
    static const char *const AIMS[] = {
        [SLASH_AHEAD] = "", [SLASH_UP] = "_up", [SLASH_DOWN] = "_down"};
    const Hero *hero = &world->run.hero;
    Box blade;
    bool cutting = world->run.state == STATE_PLAYING && world_slash_box(world, &blade);
    if (cutting && !sprite->cutting) {
        bool is_long = (hero->has.equipment & EQUIPMENT_BLADE) || hero->flare_ticks > 0;
        sprite->arc = animator_start(
            art_animationf(art, "fx.slash%s%s", AIMS[hero->slash_aim], is_long ? "_long" : ""));
    } else if (world->run.hit_stop_ticks == 0) {
        animator_advance(&sprite->arc, 1);
    }
    if (cutting) {
        sprite->arc_flipped = world_hero(world)->facing < 0;
    }
    /* A hit-stop must hold the cut, and not the wind-up before it. */
    if (cutting && world->run.hit_stop_ticks > 0 && animator_frame(&sprite->body) == 0) {
        animator_start_from(&sprite->body, 1);
    }
    sprite->cutting = cutting;
}

static void leave_afterimage(const HeroSprite *sprite, const World *world, Color color,
                             Effects *effects)
{
    Particle *afterimage =
        particles_add(&effects->particles, sprite->body.animation, sprite->track.from);
    animator_hold(&afterimage->animator, animator_frame(&sprite->body));
    afterimage->tags = world->run.hero.has.equipment;
    afterimage->look.z = Z_HERO - 1;
    afterimage->look.flip_x = world_hero(world)->facing < 0;
    afterimage->look.tint = color;
    afterimage->look.additive = true;
    afterimage->life = afterimage->fade_ticks = AFTERIMAGE_TICKS;
}

static void leave_wake(HeroSprite *sprite, const World *world, const char *pose, Effects *effects)
{
    const Run *run = &world->run;
    const Character *body = world_hero(world);
    Point feet = sprite->track.to;
    if (run->hero.dash_ticks > 0 && run->tick % 3 == 0) {
        leave_afterimage(sprite, world, DASH_TRAIL_COLOR, effects);
    }
    if (run->hero.flare_ticks > 0 && int_abs(body->velocity.x) > PLAIN_RUN_SPEED &&
        run->hero.dash_ticks == 0 && run->tick % 4 == 0) {
        leave_afterimage(sprite, world, FLARE_TRAIL_COLOR, effects);
    }
    hero_flame_tick(world, feet, effects);
    const Character *mount = run->hero.holds_reins ? world_find(world, body->support) : NULL;
    const Character *runner = mount ? mount : body;
    bool skids = strcmp(pose, "turn") == 0 || strcmp(pose, "skid") == 0;
    bool runs = runner->footing == FOOTING_GROUND && !run->hero.in_water &&
                (skids || int_abs(runner->velocity.x) >= DUSTY_SPEED);
    if (!runs) {
        sprite->stride_ticks = 0;
    } else if (sprite->stride_ticks++ % (skids || mount ? STRIDE_TICKS / 3 : STRIDE_TICKS) == 0) {
        Point heel = {feet.x - runner->facing * 4,
                      feet.y + art_px(runner->position.y - body->position.y) - 2};
        Particle *dust = effects_play(effects, "fx.dust", heel);
        dust->velocity = (FloatPoint){(float)runner->facing * -0.2F, -0.2F};
        dust->look.z = Z_CHARACTERS - 1;
    }
}

/* A blade that meets something throws the picture back until the hit-stop is over. */
static void shift(HeroSprite *sprite, const Game *game)
{
    const Run *run = &game->world.run;
    if (run->hit_stop_ticks > 0 && run->hero.slash_ticks > 0 && run->hero.slash_landed) {
        Point way = impact_way(&game->world);
        sprite->shift = (Point){-way.x * RECOIL, way.y > 0 ? -RECOIL : 0};
    } else {
        sprite->shift = (Point){int_approach(sprite->shift.x, -sprite->pose.overhang, 1),
                                int_approach(sprite->shift.y, 0, 1)};
    }
}

static const char *play(HeroSprite *sprite, const Game *game, Effects *effects)
{
    const World *world = &game->world;
    const char *pose = hero_pose_tick(&sprite->pose, game);
    DrawPosition position = draw_position_of(game, HERO_SLOT);
    sprite->feet = position.feet;
    track_move(&sprite->track, position.pixel, events_include(&game->events, EVENT_RETURN));
    if (world->run.hit_stop_ticks == 0) {
        leave_wake(sprite, world, pose, effects);
    }
    if (sprite->pose.slammed) {
        impact_show_slam(effects, position.pixel);
    }
    shift(sprite, game);
    return pose;
}

/* The rules would leave the hero hanging in the air, so its picture falls on its own. */
static void fall(HeroSprite *sprite, const Game *game)
{
    Vec *feet = &sprite->feet;
    Vec *velocity = &sprite->velocity;
    Vec ahead = vec(feet->x + int_sign(velocity->x) * CELL / 2, feet->y - CELL / 2);
    Cell beside = cell_of_feet(ahead);
    Tile tile = world_tile(&game->world, game->stage, beside);
    if (tile_has(tile, TRAIT_BLOCK | TRAITS_SLOPE) || !stage_contains(game->stage, beside)) {
        velocity->x = 0;
    }
    velocity->y = int_min(velocity->y + ENDING_GRAVITY, FASTEST_FALL);
    feet->x += velocity->x;
    Fixed floor = velocity->y > 0 ? ground_below(game, *feet, velocity->y) : NO_GROUND;
    feet->y = int_min(feet->y + velocity->y, floor);
    sprite->settled = floor != NO_GROUND || feet->y > (game->stage->rows + 4) * CELL;
}

static const char *die(HeroSprite *sprite, const Game *game, Effects *effects)
{
    /* After a fall out of the stage, the flame still scatters where it can be seen. */
    Point chest = chest_of(sprite->track.to);
    chest.y = int_min(chest.y, art_px(game->stage->rows * CELL) - CHEST_HEIGHT / 2);
    if (sprite->ending_ticks < DEATH_PAUSE_TICKS) {
        return "hurt";
    }
    if (sprite->ending_ticks == DEATH_PAUSE_TICKS) {
        bool in_pit = sprite->feet.y > game->stage->rows * CELL;
        sprite->velocity = vec(-world_hero(&game->world)->facing * DEATH_LEAP.x, DEATH_LEAP.y);
        sprite->settled = in_pit;
        effects_spray(effects, SPRAY_EMBERS, 16, chest, 2);
        effects_spray(effects, SPRAY_EMBERS, 10, chest, 1);
        effects_spray(effects, SPRAY_SPARKLES, 8, chest, 1.5F);
    }
    if (!sprite->settled) {
        fall(sprite, game);
        if (sprite->settled) {
            effects_play(effects, "fx.land_dust", art_point(sprite->feet));
        }
    }
    return "dead";
}

static const char *triumph(HeroSprite *sprite, const Game *game, Effects *effects)
{
    if (sprite->ending_ticks == 0) {
        sprite->settled = world_hero(&game->world)->footing != FOOTING_AIR ||
                          ground_below(game, sprite->feet, 6 * CELL) == NO_GROUND;
    }
    if (sprite->ending_ticks < VICTORY_SHOWER_TICKS &&
        sprite->ending_ticks % VICTORY_BURST_TICKS == 0) {
        Point place = chest_of(sprite->track.to);
        place.x += (int)particles_random(&effects->particles, 44);
        place.y += (int)particles_random(&effects->particles, 14) - 40;
        effects_spray(effects, SPRAY_SPARKLES, 6, place, 1.3F);
        effects_spray(effects, SPRAY_LEAVES, 6, place, 1.2F);
    }
    if (!sprite->settled) {
        fall(sprite, game);
    }
    return sprite->settled ? "victory" : "fall";
}

static const char *play_ending(HeroSprite *sprite, const Game *game, Effects *effects)
{
    Vec start = sprite->feet;
    Point pixel = sprite->track.to;
    if (sprite->ending_ticks == 0) {
        DrawPosition position = draw_position_of(game, HERO_SLOT);
        start = sprite->feet = position.feet;
        pixel = position.pixel;
        sprite->pose = (HeroPose){0};
        sprite->shift = (Point){0, 0};
    }
    bool dead = game->world.run.state == STATE_DEAD;
    const char *pose = dead ? die(sprite, game, effects) : triumph(sprite, game, effects);
    bool moved = sprite->feet.x != start.x || sprite->feet.y != start.y;
    track_move(&sprite->track, moved ? art_point(sprite->feet) : pixel, false);
    sprite->ending_ticks = int_min(sprite->ending_ticks + 1, VICTORY_SHOWER_TICKS);
    return pose;
}

void hero_sprite_tick(HeroSprite *sprite, const Art *worn, const Game *game, Effects *effects)
{
    const World *world = &game->world;
    bool playing = world->run.state == STATE_PLAYING;
    sprite->stretch = fabsf(sprite->stretch) > LEAST_STRETCH ? sprite->stretch * STRETCH_KEPT : 0;
    answer_events(sprite, &game->events);

    const char *pose = playing ? play(sprite, game, effects) : play_ending(sprite, game, effects);
    animate_pose(&sprite->body, pose, world_hero(world), &world->run);
    animator_play(&sprite->body, art_animationf(worn, "player.%s", pose));
    swing_blade(sprite, effects->art, world);
}

void hero_sprite_listen(HeroSprite *sprite, const Art *worn)
{
    sprite->stretch = 0;
    animator_play(&sprite->body, art_animation(worn, "player.idle"));
    animator_advance(&sprite->body, 1);
    animator_advance(&sprite->arc, 1);
}

void hero_sprite_draw(const HeroSprite *sprite, const Game *game, const Canvas *canvas)
{
    const Run *run = &game->world.run;
    const Character *body = world_hero(&game->world);
    Point feet = canvas_between(canvas, sprite->track);
    feet = (Point){feet.x + sprite->shift.x, feet.y + sprite->shift.y + sprite->sink};
    Draw draw = canvas_draw_at(canvas, feet, Z_HERO);
    draw.flip_x = body->facing < 0;
    draw.scale_x = 1 - sprite->stretch;
    draw.scale_y = 1 + sprite->stretch;
    bool faint = canvas->no_flashes ? body->hurt_ticks > 0
                                    : body->hurt_ticks % BLINK_TICKS >= BLINK_TICKS / 2;
    if (run->state == STATE_PLAYING && faint) {
        draw.tint = color_faded(COLOR_WHITE, BLINK_OPACITY);
    }
    Tags tags = run->state == STATE_DEAD ? run->hero.has.equipment : tags_of(&run->hero);
    animator_draw(&sprite->body, canvas->list, draw, tags);

    hero_flame_draw(&game->world, feet, canvas);
    if (!animator_ended(&sprite->arc)) {
        Draw arc = canvas_draw_at(canvas, feet, Z_EFFECTS);
        arc.flip_x = sprite->arc_flipped;
        animator_draw(&sprite->arc, canvas->list, canvas_soften(canvas, arc), NO_TAGS);
    }
}
