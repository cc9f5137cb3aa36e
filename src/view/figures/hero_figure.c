#include "hero_figure.h"

#include "cast.h"
#include "stance.h"

#include <kodama/view/colors.h>

#include <math.h>
#include <string.h>

enum {
    CHEST_HEIGHT = 24,
    LAND_TICKS = 7,
    BLINK_TICKS = 22, /* under three flashes a second */
    STRIDE_TICKS = 12,
    GHOST_TICKS = 12,
    FLARE_FADE_TICKS = TICKS_PER_SECOND,
    DEATH_PAUSE_TICKS = 8,
    VICTORY_SHOWER_TICKS = 72,
    VICTORY_BURST_TICKS = 12,
};

static const float JUMP_STRETCH = 0.16F;
static const float LAND_SQUASH = 0.2F; /* from the fastest fall */
static const float DASH_SQUASH = 0.12F;
static const float STRETCH_KEPT = 0.78F; /* each tick */
static const float LEAST_STRETCH = 0.03F;
static const float BLINK_OPACITY = 0.45F;

static const Fixed FASTEST_FALL = PX(14);
static const Fixed HARD_FALL = PX(5);
static const Fixed DUSTY_SPEED = PX(4);
static const Fixed ENDING_GRAVITY = PX(0.5);
static const Vec DEATH_LEAP = {PX(2), PX(-6)};

static const Color GHOST_COLOR = {70, 150, 255, 190};
static const Color FLARE_GLOW = {200, 210, 30, 255};

static Tags tags_of(const Hero *hero)
{
    return hero->has.equipment | (hero->flare_ticks > 0 ? TAG_FLARE : NO_TAGS);
}

static Point chest_of(Point feet)
{
    return (Point){feet.x, feet.y - CHEST_HEIGHT};
}

void hero_figure_reset(HeroFigure *figure, const Game *game)
{
    Stance stance = stance_of(game, HERO_SLOT);
    *figure = (HeroFigure){.track = {stance.pixel, stance.pixel}, .feet = stance.feet};
}

static void answer_events(HeroFigure *figure, const Events *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->slot != HERO_SLOT) {
            continue;
        }
        if (event->type == EVENT_JUMP || event->type == EVENT_POGO) {
            figure->stretch = JUMP_STRETCH;
        } else if (event->type == EVENT_LAND && event->value >= HARD_FALL) {
            figure->stretch =
                -LAND_SQUASH * (float)int_min(event->value, FASTEST_FALL) / (float)FASTEST_FALL;
            figure->land_ticks = LAND_TICKS;
        } else if (event->type == EVENT_DASH || event->type == EVENT_MOUNT) {
            figure->stretch = -DASH_SQUASH;
        } else if (event->type == EVENT_SLASH || event->type == EVENT_THROW) {
            figure->body = animator_start(NULL); /* one straight after another starts again */
        }
    }
}

static void swing_blade(HeroFigure *figure, const Art *art, const World *world)
{
    static const char *const AIMS[] = {
        [SLASH_AHEAD] = "", [SLASH_UP] = "_up", [SLASH_DOWN] = "_down"};
    const Hero *hero = &world->run.hero;
    Box blade;
    bool cutting = world->run.state == STATE_PLAYING && world_slash_box(world, &blade);
    if (cutting && !figure->cutting) {
        bool is_long = tags_of(hero) & (EQUIPMENT_BLADE | TAG_FLARE);
        figure->arc = animator_start(
            art_animationf(art, "fx.slash%s%s", AIMS[hero->slash_aim], is_long ? "_long" : ""));
    } else if (world->run.hit_stop_ticks == 0) {
        animator_advance(&figure->arc, 1);
    }
    if (cutting) {
        figure->arc_flipped = world_hero(world)->facing < 0;
    }
    figure->cutting = cutting;
}

static void leave_ghost(const HeroFigure *figure, const World *world, Effects *effects)
{
    Particle *ghost =
        particles_add(&effects->particles, figure->body.animation, figure->track.from);
    animator_hold(&ghost->animator, animator_frame(&figure->body));
    ghost->tags = world->run.hero.has.equipment;
    ghost->look.z = Z_HERO - 1;
    ghost->look.flip_x = world_hero(world)->facing < 0;
    ghost->look.tint = GHOST_COLOR;
    ghost->look.additive = true;
    ghost->life = ghost->fade_ticks = GHOST_TICKS;
}

static void leave_wake(HeroFigure *figure, const World *world, const char *pose, Effects *effects)
{
    const Run *run = &world->run;
    const Character *body = world_hero(world);
    Point feet = figure->track.to;
    if (run->hero.dash_ticks > 0 && run->tick % 3 == 0) {
        leave_ghost(figure, world, effects);
    }
    if (run->hero.flare_ticks > 0 && run->tick % 3 == 0) {
        effects_spray(effects, SPRAY_EMBERS, 1, chest_of(feet), 0.5F);
    }
    const Character *mount = run->hero.holds_reins ? world_find(world, body->support) : NULL;
    const Character *runner = mount ? mount : body;
    bool skids = strcmp(pose, "turn") == 0;
    bool runs = runner->footing == FOOTING_GROUND && !run->hero.in_water &&
                (skids || int_abs(runner->velocity.x) >= DUSTY_SPEED);
    if (!runs) {
        figure->stride_ticks = 0;
    } else if (figure->stride_ticks++ % (skids || mount ? STRIDE_TICKS / 3 : STRIDE_TICKS) == 0) {
        Point heel = {feet.x - runner->facing * 4,
                      feet.y + (mount ? art_px(mount->size.y) : 0) - 2};
        Particle *dust = effects_play(effects, "fx.dust", heel);
        dust->velocity = (Pair){(float)runner->facing * -0.2F, -0.2F};
        dust->look.z = Z_CHARACTERS - 1;
    }
}

static const char *play(HeroFigure *figure, const Game *game, Effects *effects)
{
    const World *world = &game->world;
    const char *pose = character_pose(world, world_hero(world));
    Stance stance = stance_of(game, HERO_SLOT);
    figure->feet = stance.feet;
    track_move(&figure->track, stance.pixel, events_include(&game->events, EVENT_RETURN));
    if (world->run.hit_stop_ticks == 0) {
        leave_wake(figure, world, pose, effects);
    }
    return figure->land_ticks > 0 && strcmp(pose, "idle") == 0 ? "land" : pose;
}

/* The rules would leave the hero hanging in the air, so its picture falls on its own. */
static void fall(HeroFigure *figure, const Game *game)
{
    Vec *feet = &figure->feet;
    Vec *velocity = &figure->velocity;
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
    figure->settled = floor != NO_GROUND || feet->y > (game->stage->rows + 4) * CELL;
}

static const char *die(HeroFigure *figure, const Game *game, Effects *effects)
{
    /* After a fall out of the stage, the flame still scatters where it can be seen. */
    Point chest = chest_of(figure->track.to);
    chest.y = int_min(chest.y, art_px(game->stage->rows * CELL) - CHEST_HEIGHT / 2);
    if (figure->ending_ticks < DEATH_PAUSE_TICKS) {
        return "hurt";
    }
    if (figure->ending_ticks == DEATH_PAUSE_TICKS) {
        bool in_pit = figure->feet.y > game->stage->rows * CELL;
        figure->velocity = vec(-world_hero(&game->world)->facing * DEATH_LEAP.x, DEATH_LEAP.y);
        figure->settled = in_pit;
        effects_spray(effects, SPRAY_EMBERS, 16, chest, 2);
        effects_spray(effects, SPRAY_EMBERS, 10, chest, 1);
        effects_spray(effects, SPRAY_SPARKLES, 8, chest, 1.5F);
    }
    if (!figure->settled) {
        fall(figure, game);
        if (figure->settled) {
            effects_play(effects, "fx.land_dust", art_point(figure->feet));
        }
    }
    return "dead";
}

static const char *triumph(HeroFigure *figure, const Game *game, Effects *effects)
{
    if (figure->ending_ticks == 0) {
        figure->settled = world_hero(&game->world)->footing != FOOTING_AIR ||
                          ground_below(game, figure->feet, 6 * CELL) == NO_GROUND;
    }
    if (figure->ending_ticks < VICTORY_SHOWER_TICKS &&
        figure->ending_ticks % VICTORY_BURST_TICKS == 0) {
        Point place = chest_of(figure->track.to);
        place.x += (int)particles_random(&effects->particles, 44);
        place.y += (int)particles_random(&effects->particles, 14) - 40;
        effects_spray(effects, SPRAY_SPARKLES, 6, place, 1.3F);
        effects_spray(effects, SPRAY_LEAVES, 6, place, 1.2F);
    }
    if (!figure->settled) {
        fall(figure, game);
    }
    return figure->settled ? "victory" : "fall";
}

static const char *play_ending(HeroFigure *figure, const Game *game, Effects *effects)
{
    Vec start = figure->feet;
    Point pixel = figure->track.to;
    if (figure->ending_ticks == 0) {
        Stance stance = stance_of(game, HERO_SLOT);
        start = figure->feet = stance.feet;
        pixel = stance.pixel;
    }
    bool dead = game->world.run.state == STATE_DEAD;
    const char *pose = dead ? die(figure, game, effects) : triumph(figure, game, effects);
    bool moved = figure->feet.x != start.x || figure->feet.y != start.y;
    track_move(&figure->track, moved ? art_point(figure->feet) : pixel, false);
    figure->ending_ticks = int_min(figure->ending_ticks + 1, VICTORY_SHOWER_TICKS);
    return pose;
}

void hero_figure_tick(HeroFigure *figure, const Game *game, Effects *effects)
{
    const World *world = &game->world;
    bool playing = world->run.state == STATE_PLAYING;
    figure->stretch = fabsf(figure->stretch) > LEAST_STRETCH ? figure->stretch * STRETCH_KEPT : 0;
    figure->land_ticks = int_max(figure->land_ticks - 1, 0);
    answer_events(figure, &game->events);

    const char *pose = playing ? play(figure, game, effects) : play_ending(figure, game, effects);
    cast_animate(&figure->body, pose, world_hero(world), &world->run);
    animator_play(&figure->body, art_animationf(effects->art, "player.%s", pose));
    swing_blade(figure, effects->art, world);
}

void hero_figure_draw(const HeroFigure *figure, const Game *game, const Canvas *canvas)
{
    const Run *run = &game->world.run;
    const Character *body = world_hero(&game->world);
    Point feet = canvas_between(canvas, figure->track);
    Draw draw = canvas_draw_at(canvas, feet, Z_HERO);
    draw.flip_x = body->facing < 0;
    draw.scale_x = 1 - figure->stretch;
    draw.scale_y = 1 + figure->stretch;
    bool faint =
        canvas->calm ? body->hurt_ticks > 0 : body->hurt_ticks % BLINK_TICKS >= BLINK_TICKS / 2;
    if (run->state == STATE_PLAYING && faint) {
        draw.tint = color_faded(COLOR_WHITE, BLINK_OPACITY);
    }
    Tags tags = run->state == STATE_DEAD ? run->hero.has.equipment : tags_of(&run->hero);
    animator_draw(&figure->body, canvas->list, draw, tags);

    if (tags & TAG_FLARE) {
        float left = (float)run->hero.flare_ticks / FLARE_FADE_TICKS;
        canvas_glow(canvas, chest_of(feet), color_faded(FLARE_GLOW, left));
    }
    if (!animator_ended(&figure->arc)) {
        Draw arc = canvas_draw_at(canvas, feet, Z_EFFECTS);
        arc.flip_x = figure->arc_flipped;
        animator_draw(&figure->arc, canvas->list, canvas_soften(canvas, arc), NO_TAGS);
    }
}
