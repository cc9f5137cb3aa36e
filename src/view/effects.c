#include "effects.h"

#include "amulet_effects.h"
#include "characters/draw_position.h"
#include "impacts.h"
#include "popups.h"

#include <kodama/csv/words.h>
#include <kodama/view/colors.h>

#include <math.h>

typedef struct {
    const char *animation;
    float speed, lift; /* outward, and upward on top of that */
    float gravity, drag, sway;
    int life; /* 0 for one pass of the animation */
} SprayRecipe;

static const SprayRecipe SPRAYS[] = {
    [SPRAY_DUST] = {"fx.dust", 1.4F, 0.3F, 0, 0.08F, 0, 0},
    [SPRAY_SPARKLES] = {"fx.sparkle", 2.6F, 0.3F, 0, 0.1F, 0, 0},
    [SPRAY_LEAVES] = {"fx.leaf", 2.2F, 1.0F, 0.045F, 0.1F, 2, 48},
    [SPRAY_EMBERS] = {"fx.ember", 2.0F, 0.2F, -0.035F, 0.08F, 1, 32},
    [SPRAY_DEBRIS] = {"fx.debris", 1.6F, 1.8F, 0.2F, 0.01F, 0, 36},
    [SPRAY_DROPS] = {NULL, 0.9F, 2.0F, 0.2F, 0, 0, 20},
};

typedef enum { AT_PLACE, AT_MIDDLE /* of the character */ } Anchor;

typedef struct {
    const char *animation; /* played once, or NULL */
    Anchor anchor;
    Spray spray;
    int count;
    int shake_ticks;
} EventEffect;

static const EventEffect EVENT_EFFECTS[EVENT_COUNT] = {
    [EVENT_JUMP] = {.animation = "fx.jump_dust"},
    [EVENT_MOUNT] = {NULL, AT_PLACE, SPRAY_DUST, 2, 0},
    [EVENT_REINS] = {NULL, AT_PLACE, SPRAY_SPARKLES, 2, 0},
    [EVENT_HURT] = {"fx.hit", AT_MIDDLE, SPRAY_EMBERS, 6, 10},
    [EVENT_RETURN] = {"fx.poof", AT_MIDDLE, SPRAY_LEAVES, 8, 0},
    [EVENT_DEATH] = {"fx.hit", AT_MIDDLE, SPRAY_EMBERS, 0, 16},
    [EVENT_RETRY] = {NULL, AT_MIDDLE, SPRAY_EMBERS, 10, 0},
    [EVENT_COIN] = {"fx.sparkle", AT_MIDDLE, SPRAY_EMBERS, 3, 0},
    [EVENT_LANTERN] = {"fx.sparkle", AT_MIDDLE, SPRAY_EMBERS, 14, 0},
    [EVENT_DEFEAT] = {NULL, AT_MIDDLE, SPRAY_DUST, 4, 4},
    [EVENT_TAME] = {NULL, AT_MIDDLE, SPRAY_SPARKLES, 6, 4},
    [EVENT_POGO] = {NULL, AT_PLACE, SPRAY_SPARKLES, 3, 0},
    [EVENT_DASH] = {NULL, AT_PLACE, SPRAY_DUST, 4, 0},
    [EVENT_PLANT] = {NULL, AT_MIDDLE, SPRAY_LEAVES, 8, 0},
    [EVENT_HIT] = {.animation = "fx.hit"},
    [EVENT_BLOCK] = {.animation = "fx.block"},
    [EVENT_POP] = {.animation = "fx.poof", .anchor = AT_MIDDLE},
    [EVENT_CRASH] = {"fx.land_dust", AT_PLACE, SPRAY_DEBRIS, 4, 12},
    [EVENT_BREAK] = {NULL, AT_PLACE, SPRAY_DUST, 5, 4},
    [EVENT_CRACK] = {NULL, AT_PLACE, SPRAY_DUST, 3, 0},
    [EVENT_SPLASH] = {"fx.splash", AT_PLACE, SPRAY_DROPS, 6, 0},
    [EVENT_SECRET] = {NULL, AT_MIDDLE, SPRAY_SPARKLES, 6, 0},
    [EVENT_OPEN] = {NULL, AT_MIDDLE, SPRAY_DUST, 4, 3},
    [EVENT_SPRING] = {NULL, AT_MIDDLE, SPRAY_DUST, 4, 0},
    [EVENT_SWITCH] = {NULL, AT_PLACE, SPRAY_DUST, 3, 0},
    [EVENT_GATE] = {NULL, AT_PLACE, SPRAY_DUST, 4, 4},
    [EVENT_EMERGE] = {"fx.land_dust", AT_PLACE, SPRAY_LEAVES, 4, 0},
    [EVENT_KEY] = {"fx.sparkle", AT_MIDDLE, SPRAY_SPARKLES, 8, 0},
    [EVENT_LOCKED] = {NULL, AT_MIDDLE, SPRAY_DUST, 2, 2},
    [EVENT_SIGNAL] = {NULL, AT_PLACE, SPRAY_SPARKLES, 4, 0},
    [EVENT_ARRIVE] = {NULL, AT_MIDDLE, SPRAY_SPARKLES, 5, 0},
    [EVENT_HEART] = {"fx.sparkle", AT_MIDDLE, SPRAY_SPARKLES, 5, 0},
    [EVENT_BELL] = {"fx.sparkle", AT_MIDDLE, SPRAY_SPARKLES, 8, 0},
    [EVENT_EQUIP] = {"fx.sparkle", AT_MIDDLE, SPRAY_SPARKLES, 8, 0},
    [EVENT_LEARN] = {"fx.sparkle", AT_MIDDLE, SPRAY_SPARKLES, 8, 0},
    [EVENT_MOUNT_ATTACK] = {NULL, AT_PLACE, SPRAY_DUST, 3, 0},
    [EVENT_STUN] = {"fx.sparkle", AT_MIDDLE, SPRAY_SPARKLES, 4, 0},
    [EVENT_WHISTLE] = {.animation = "fx.whistle"},
    [EVENT_FLARE] = {NULL, AT_MIDDLE, SPRAY_EMBERS, 24, 6},
    [EVENT_ARENA] = {.shake_ticks = 10},
    [EVENT_PHASE] = {NULL, AT_MIDDLE, SPRAY_EMBERS, 28, 24},
    [EVENT_TRIUMPH] = {NULL, AT_MIDDLE, SPRAY_SPARKLES, 28, 30},
};

static const FrameLayer DROP_LAYER = {{NO_IMAGE, {0, 0, 1, 2}, {0, 1}}, NO_TAGS, "drop"};
static const Frame DROP_FRAME = {1, 1, &DROP_LAYER};
static const Animation DROP = {true, 1, &DROP_FRAME};
static const Color DROP_COLOR = {200, 235, 255, 255};

static const float FULL_TURN = 6.2831853F;
static const float SHARD_SPREAD = 0.13F;
static const float SHARD_LIFT = 1.6F;
static const float SHARD_SPIN = 12;

enum {
    HEAD_START_TICKS = 3, /* so that a spray does not begin as one lump */
    FADE_TICKS = 10,
    TUMBLE_TICKS = 70,
    MARK_GAP = 6,
    CREST_GAP = 12, /* more, for the bristles or the crown on a boss's head */
    SHARDS_ACROSS = 3,
    ASH_COUNT = 4,
    SURGE_SHAKE_TICKS = 36,
    FELT_NEARNESS = 60,
    STRONG_SHAKE_TICKS = 6, /* with more than this left, it shakes by two pixels */
};

void effects_reset(Effects *effects, const Art *art, const Scenery *scenery)
{
    effects->art = art;
    effects->scenery = scenery;
    effects->shake_ticks = 0;
    effects->shake = effects->kick = (Point){0, 0};
    particles_clear(&effects->particles);
}

Particle *effects_play(Effects *effects, const char *animation, Point place)
{
    static const char *const BRIGHT[] = {"fx.hit",   "fx.block", "fx.sparkle",  "fx.poof",
                                         "fx.spark", "fx.cut",   "fx.recharge", "arena.burst"};
    Particle *particle =
        particles_add(&effects->particles, art_animation(effects->art, animation), place);
    particle->bright = word_find(animation, BRIGHT, COUNT_OF(BRIGHT)) >= 0;
    return particle;
}

void effects_spray(Effects *effects, Spray spray, int count, Point place, float force)
{
    const SprayRecipe *recipe = &SPRAYS[spray];
    Particles *pool = &effects->particles;
    float start = particles_random(pool, FULL_TURN);
    for (int i = 0; i < count; i++) {
        Particle *particle = recipe->animation ? effects_play(effects, recipe->animation, place)
                                               : particles_add(pool, &DROP, place);
        float angle = start + FULL_TURN * ((float)i + particles_random(pool, 0.3F)) / (float)count;
        float speed = recipe->speed * force * (1 + particles_random(pool, 0.35F));
        particle->velocity = (FloatPoint){cosf(angle) * speed, sinf(angle) * speed - recipe->lift};
        particle->place.x += particle->velocity.x * HEAD_START_TICKS;
        particle->place.y += particle->velocity.y * HEAD_START_TICKS;
        particle->look.z = spray == SPRAY_DUST ? Z_CHARACTERS - 1 : Z_EFFECTS;
        particle->gravity = recipe->gravity;
        particle->drag = recipe->drag;
        particle->sway = recipe->sway;
        particle->look.flip_x = particle->velocity.x < 0;
        particle->look.tint = recipe->animation ? COLOR_WHITE : DROP_COLOR;
        if (recipe->life > 0) {
            particle->life = (int)((float)recipe->life * (1 + particles_random(pool, 0.25F)));
            particle->fade_ticks = FADE_TICKS;
            animator_advance(&particle->animator, fabsf(particles_random(pool, FADE_TICKS)));
        }
    }
}

/* Where the event shows: on the character's picture, if it happened at its feet. */
static Point place_of(const Game *game, const Event *event, Anchor anchor)
{
    Vec place = event->position;
    if (event->slot >= 0) {
        const Character *character = &game->world.characters[event->slot];
        if (character_alive(character) && character->position.x == place.x &&
            character->position.y == place.y) {
            place = draw_position_of(game, event->slot).feet;
        }
    }
    if (anchor == AT_MIDDLE && event->kind != KIND_NONE) {
        place.y -= kind_info(event->kind)->size.y / 2;
    }
    return art_point(place);
}

static void tumble(Effects *effects, const Game *game, const Event *event)
{
    const Animation *beaten = art_animationf(effects->art, "%s.defeat", kind_name(event->kind));
    if (!beaten) {
        effects_play(effects, "fx.poof", place_of(game, event, AT_MIDDLE));
        return;
    }
    float away = event->position.x < world_hero(&game->world)->position.x ? -1 : 1;
    Particle *body = particles_add(&effects->particles, beaten, place_of(game, event, AT_PLACE));
    body->look.flip_x = event->value < 0;
    body->velocity = (FloatPoint){away * 1.4F, -3.4F};
    body->gravity = 0.22F;
    body->spin = away * 7;
    body->life = TUMBLE_TICKS;
    body->fade_ticks = FADE_TICKS;
}

static Point over_head(const Game *game, const Event *event)
{
    Point place = place_of(game, event, AT_PLACE);
    return (Point){place.x, place.y - art_px(kind_info(event->kind)->size.y) - MARK_GAP};
}

static void warn(Effects *effects, const Game *game, const Event *event)
{
    Point place = over_head(game, event);
    const Character *mount = carrier_of(game, HERO_SLOT);
    if (mount == &game->world.characters[event->slot]) {
        place.x += mount->facing * CELL_ART_PX; /* clear of the rider */
    }
    bool of_boss = kind_info(event->kind)->roles & ROLE_BOSS;
    place.y -= of_boss ? CREST_GAP : 0;
    effects_play(effects, of_boss ? "fx.alarm" : "fx.warn", place)->fade_ticks = FADE_TICKS / 2;
}

/* The block's own picture flies apart, so the pieces suit every theme. */
static void shatter(Effects *effects, const Sprite *block, Point middle)
{
    const int size = CELL_ART_PX / SHARDS_ACROSS;
    Particles *pool = &effects->particles;
    for (int i = 0; block && i < SHARDS_ACROSS * SHARDS_ACROSS; i++) {
        Point corner = {i % SHARDS_ACROSS * size, i / SHARDS_ACROSS * size};
        Point away = {corner.x + (size - CELL_ART_PX) / 2, corner.y + (size - CELL_ART_PX) / 2};
        Particle *shard = particles_add(pool, NULL, (Point){middle.x + away.x, middle.y + away.y});
        Rect part = {block->source.x + block->origin.x + corner.x,
                     block->source.y + block->origin.y + corner.y, size - 1, size - 1};
        shard->sprite =
            (Sprite){block->image, rect_overlap(part, block->source), {size / 2, size / 2}};
        shard->velocity =
            (FloatPoint){(float)away.x * SHARD_SPREAD + particles_random(pool, 0.5F),
                         (float)away.y * SHARD_SPREAD + particles_random(pool, 0.5F) - SHARD_LIFT};
        shard->look.z = Z_CHARACTERS - 1; /* a wall's worth would hide the hero */
        shard->gravity = SPRAYS[SPRAY_DEBRIS].gravity;
        shard->spin = particles_random(pool, SHARD_SPIN);
        shard->life = SPRAYS[SPRAY_DEBRIS].life;
        shard->fade_ticks = FADE_TICKS;
    }
}

/* One that is no block flies apart as a block does. */
static void open_container(Effects *effects, const Game *game, const Event *event, Point middle)
{
    const Animation *whole =
        art_themed(effects->art, kind_name(event->kind), "idle", effects->theme);
    if (whole && !(game->world.characters[event->slot].body & BODY_SOLID)) {
        Sprite block = whole->frames[0].layers[0].sprite;
        block.origin = (Point){block.origin.x - CELL_ART_PX / 2, block.origin.y - CELL_ART_PX};
        shatter(effects, &block, middle);
    }
    popup_coins(effects, event->value, over_head(game, event));
}

static void answer(Effects *effects, const Game *game, const Event *event)
{
    const EventEffect *listed = &EVENT_EFFECTS[event->type];
    Point place = place_of(game, event, listed->anchor);
    if (listed->animation) {
        effects_play(effects, listed->animation, place);
    }
    effects_spray(effects, listed->spray, listed->count, place, 1);
    effects->shake_ticks = int_max(effects->shake_ticks, listed->shake_ticks);

    if (event->type == EVENT_LAND) {
        impact_show_landing(effects, event->value, place);
    } else if (event->type == EVENT_HIT || event->type == EVENT_BLOCK) {
        impact_show_blow(effects, game, event, place);
    } else if (event->type == EVENT_DEFEAT) {
        tumble(effects, game, event);
    } else if (event->type == EVENT_HEAD) {
        /* Beside the head, since the hero may be standing on it. */
        int ahead = world_hero(&game->world)->facing * CELL_ART_PX;
        popup_head(effects, event->value, world_flare_heads(&game->world),
                   (Point){place.x + ahead, place.y - MARK_GAP});
    } else if (event->type == EVENT_RECHARGE) {
        popup_recharge(effects, event->value, place_of(game, event, AT_MIDDLE));
    } else if (event->type == EVENT_REFUSE) {
        popup_refusal(effects, (Refusal)event->value, place);
    } else if (event->type == EVENT_AMULET) {
        amulet_effects_play(effects, game, event, place);
    } else if (event->type == EVENT_COIN) {
        amulet_effects_fetch_coin(effects, game, place);
        if (game->world.run.hero.flare_ticks > 0) {
            popup_double_coin(effects, over_head(game, event));
        }
    } else if (event->type == EVENT_WARN || event->type == EVENT_ROUSE) {
        warn(effects, game, event);
    } else if (event->type == EVENT_OPEN) {
        open_container(effects, game, event, place);
    } else if (event->type == EVENT_POP && event->kind == KIND_FIRE) {
        effects_spray(effects, SPRAY_EMBERS, ASH_COUNT, place, 1);
    } else if (event->type == EVENT_BREAK) {
        shatter(effects, scenery_block(effects->scenery, (Tile)event->value), place);
    }
}

static void shake(Effects *effects)
{
    static const Point WAYS[] = {{0, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}, {1, 0}};
    int reach = effects->shake_ticks > STRONG_SHAKE_TICKS ? 2 : 1;
    Point way = WAYS[(effects->shake_ticks + 1) / 2 % COUNT_OF(WAYS)];
    Point kick = effects->kick;
    effects->shake = kick.x || kick.y ? kick : (Point){way.x * reach, way.y * reach};
    effects->kick = (Point){int_approach(kick.x, 0, 1), int_approach(kick.y, 0, 1)};
    effects->shake_ticks = int_max(effects->shake_ticks - 1, 0);
}

/* The ground shakes as a chase begins and while it is near, in view or not. */
static void feel_chase(Effects *effects, const Event *event)
{
    int ticks = event->type == EVENT_SURGE ? SURGE_SHAKE_TICKS : STRONG_SHAKE_TICKS;
    if ((event->type == EVENT_SURGE || event->type == EVENT_ROAR) &&
        event->value >= FELT_NEARNESS) {
        effects->shake_ticks = int_max(effects->shake_ticks, ticks);
    }
}

void effects_tick(Effects *effects, const Game *game, Box area)
{
    particles_tick(&effects->particles);
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.items[i];
        feel_chase(effects, event);
        /* A boss is so large that it shows when its feet are far out of view. */
        if (event->slot == HERO_SLOT || event->slot == game->world.run.fight.boss ||
            box_overlaps(area, box_on_feet(event->position, vec(CELL, CELL)))) {
            answer(effects, game, event);
        }
    }
    shake(effects);
}
