#include "companion.h"

#include "draw_position.h"

#include <kodama/view/colors.h>

#include <math.h>

enum {
    HEIGHT = 14,
    DIVE_TICKS = 6,
    INSIDE_TICKS = 12,
    REFUSE_TICKS = 16,
    STARTLED_TICKS = 40,
    DROWSY_TICKS = 8 * TICKS_PER_SECOND,
    LOST_DISTANCE = TARGET_WIDTH, /* from farther than this it does not fly back, but appears */
};

/* From the hero's feet, when it faces right. */
static const FloatPoint SHOULDER = {-20, -34};
static const FloatPoint CLEAR_OF_FLAME = {-34, -44};

static const float SPRING = 0.035F;
static const float DAMPING = 0.26F;
static const float CLIMB_SHARED = 0.6F;
static const float FLYING_SPEED = 1.2F;
static const float BOB_HEIGHT = 2;
static const float BOB_RADIANS_PER_TICK = 0.07F;
static const float SPENT_OPACITY = 0.75F;

static Point middle_of(const Companion *companion)
{
    return float_point_rounded(
        (FloatPoint){companion->place.x, companion->place.y - HEIGHT / 2.0F});
}

static FloatPoint perch_of(const Companion *companion, const Game *game, Point hero)
{
    FloatPoint base = float_point_of(hero);
    FloatPoint offset = game->world.run.hero.flare_ticks > 0 ? CLEAR_OF_FLAME : SHOULDER;
    /* It does not follow the hero down a pit. */
    base.y = fminf(base.y, (float)(game->stage->rows * CELL_ART_PX));
    float bob = BOB_HEIGHT * sinf((float)companion->clock * BOB_RADIANS_PER_TICK);
    if (companion->habit) {
        offset = float_point_of(companion->habit->perch);
        bob = 0;
    }
    return (FloatPoint){base.x + offset.x * (float)world_hero(&game->world)->facing,
                        base.y + offset.y + bob};
}

static void spring_toward(Companion *companion, FloatPoint perch)
{
    FloatPoint *velocity = &companion->velocity;
    velocity->x += (perch.x - companion->place.x) * SPRING - velocity->x * DAMPING;
    velocity->y += (perch.y - companion->place.y) * SPRING - velocity->y * DAMPING;
    companion->place.x += velocity->x;
    companion->place.y += velocity->y;
}

static void dive(Companion *companion, const Character *stump)
{
    FloatPoint heart = float_point_of(art_point(box_centre(character_box(stump))));
    float ticks_left = (float)int_max(companion->plant_ticks - INSIDE_TICKS, 1);
    companion->place.x += (heart.x - companion->place.x) / ticks_left;
    companion->place.y += (heart.y + HEIGHT / 2.0F - companion->place.y) / ticks_left;
    companion->velocity = (FloatPoint){0, -2}; /* with which it will pop out */
}

static bool is_lodged(const Companion *companion)
{
    return companion->plant_ticks > 0 && companion->plant_ticks <= INSIDE_TICKS;
}

static const char *mood_of(const Companion *companion, const World *world)
{
    const Character *hero = world_hero(world);
    if (hero->hurt_ticks > HERO_SAFE_TICKS - STARTLED_TICKS) {
        return "startled";
    }
    if (world->run.hero.flare_ticks > 0) {
        return "fierce";
    }
    if (companion->habit) {
        return companion->habit->kodama_pose;
    }
    if (hero->hit_points == 1) {
        return "worried";
    }
    if (fabsf(companion->velocity.x) > FLYING_SPEED) {
        return "fly";
    }
    return companion->still_ticks == DROWSY_TICKS ? "asleep" : "idle";
}

static const char *pose_of(const Companion *companion, const Game *game, const Character *stump)
{
    const Run *run = &game->world.run;
    if (is_lodged(companion)) {
        return carrier_of(game, HERO_SLOT) == stump ? "burdened" : "lodged";
    }
    if (run->state != STATE_PLAYING) {
        return run->state == STATE_CLEARED ? "cheer" : "spent";
    }
    if (companion->plant_ticks > 0) {
        return "fly";
    }
    return companion->spent ? "spent" : mood_of(companion, &game->world);
}

static void keep_time(Companion *companion, const Game *game, const Character *stump,
                      Effects *effects)
{
    const Run *run = &game->world.run;
    bool was_ready = !companion->spent && companion->plant_ticks == 0;
    companion->clock++;
    companion->spent = run->hero.plant_spent && run->state == STATE_PLAYING;
    /* It stays in its stump for as long as it cannot plant, and goes back if the hero does. */
    bool belongs_inside = companion->spent && stump;
    if (events_include(&game->events, EVENT_PLANT) ||
        (belongs_inside && companion->plant_ticks == 0)) {
        companion->plant_ticks = DIVE_TICKS + INSIDE_TICKS;
    } else {
        companion->plant_ticks = int_max(companion->plant_ticks - 1, belongs_inside);
    }
    companion->refuse_ticks = events_include(&game->events, EVENT_REFUSE)
                                  ? REFUSE_TICKS
                                  : int_max(companion->refuse_ticks - 1, 0);
    if (!was_ready && !companion->spent && companion->plant_ticks == 0) {
        effects_spray(effects, SPRAY_SPARKLES, 3, middle_of(companion), 1);
    }
}

/* While the kodama keeps pace, its place is rounded from the hero's pixel, so that it does not
 * jitter. */
static Point pixel_of(const Companion *companion, Track hero)
{
    Point pixel = float_point_rounded(companion->place);
    int paced = companion->track.to.x + hero.to.x - hero.from.x;
    bool moving = hero.to.x != hero.from.x && fabsf(companion->velocity.x) > 0.25F;
    if (moving && fabsf((float)paced - companion->place.x) < 1.5F) {
        pixel.x = paced;
    }
    return pixel;
}

void companion_tick(Companion *companion, const Game *game, const HeroSprite *sprite,
                    Effects *effects)
{
    Track hero = sprite->track;
    const Habit *habit = sprite->pose.habit;
    companion->habit = habit && habit->kodama_pose ? habit : NULL;
    const World *world = &game->world;
    if (!(world->run.hero.has.abilities & ABILITY_PLANT)) {
        companion->present = false;
        return;
    }
    const Character *stump = world_find(world, world->run.hero.stump);
    keep_time(companion, game, stump, effects);
    bool still =
        hero.from.x == hero.to.x && hero.from.y == hero.to.y && companion->plant_ticks == 0;
    companion->still_ticks = still ? int_min(companion->still_ticks + 1, DROWSY_TICKS) : 0;
    FloatPoint perch = perch_of(companion, game, hero.to);
    bool appears = !companion->present || hypotf(perch.x - companion->place.x,
                                                 perch.y - companion->place.y) > LOST_DISTANCE;
    if (stump && companion->plant_ticks > 0) {
        dive(companion, stump);
    } else {
        companion->plant_ticks = 0;
        companion->place = appears ? perch : companion->place;
        /* Without this, a jump would leave the kodama hidden behind the hero's back. */
        companion->place.y += fminf((float)(hero.to.y - hero.from.y), 0) * CLIMB_SHARED;
        spring_toward(companion, perch);
    }
    companion->present = true;
    if (is_lodged(companion)) {
        track_move(&companion->track, draw_position_of(game, world->run.hero.stump.slot).pixel,
                   companion->plant_ticks == INSIDE_TICKS);
    } else {
        track_move(&companion->track, pixel_of(companion, hero), appears);
    }

    bool flying = fabsf(companion->velocity.x) > FLYING_SPEED;
    float heading = flying ? companion->velocity.x : (float)hero.to.x - companion->place.x;
    companion->facing = heading < 0 ? -1 : 1;
    animator_advance(&companion->animator, 1);
    animator_play(&companion->animator,
                  art_animationf(effects->art, "kodama.%s", pose_of(companion, game, stump)));
}

void companion_draw(const Companion *companion, const Canvas *canvas)
{
    if (!companion->present) {
        return;
    }
    Draw draw = canvas_draw_at(canvas, canvas_between(canvas, companion->track),
                               companion->habit ? Z_HERO + 1 : Z_HERO - 1);
    draw.flip_x = companion->facing < 0 && !is_lodged(companion);
    if (companion->refuse_ticks > 0) {
        draw.at.x += companion->refuse_ticks / 2 % 2 ? 2 : -2;
    }
    if (companion->spent && companion->plant_ticks == 0) {
        draw.tint = color_faded(COLOR_WHITE, SPENT_OPACITY);
    }
    animator_draw(&companion->animator, canvas->list, draw, NO_TAGS);
}
