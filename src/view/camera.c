#include <kodama/view/camera.h>

#include "camera_fight.h"
#include "camera_zones.h"
#include "characters/draw_position.h"
#include "ease.h"

/* A little under the limit, to leave room for rounding to art pixels. */
static const Fixed LEAD = PX(CAMERA_MAX_LEAD - 4);

/* Heights of the hero's feet in the view: at rest, and the most that they may stray. */
static const Fixed FEET_AT_REST = PX(320);
static const Fixed FEET_HIGHEST = PX(108);
static const Fixed FEET_LOWEST = PX(440);

static const Fixed JUMP_MARGIN = PX(176); /* a plain jump stays within it */
static const Fixed LOOK_DOWN = PX(132);
static const Fixed LOOK_DOWN_RATE = PX(3);
static const Fixed TALL_MOUNT = PX(72);
static const Fixed PEEK = PX(120);

enum { LEAD_EASE = 14, SLACK_EASE = 5, HEIGHT_EASE = 6 };

enum {
    LAG_TICKS = 2 * (HEIGHT_EASE - 1), /* how far two eases trail a steady movement */
    PEEK_DELAY_TICKS = 30,
};

Point camera_clamp(const Stage *stage, Point at)
{
    int spare_x = stage->columns * CELL_PX - CAMERA_WIDTH;
    int spare_y = stage->rows * CELL_PX - CAMERA_HEIGHT;
    return (Point){spare_x < 0 ? spare_x / 2 : int_clamp(at.x, 0, spare_x),
                   spare_y < 0 ? spare_y : int_clamp(at.y, 0, spare_y)};
}

static Fixed clamp_top(const Stage *stage, Fixed top)
{
    Fixed lowest = stage->rows * CELL - PX(CAMERA_HEIGHT);
    return int_min(int_max(top, 0), lowest);
}

/* This is counted from the hero's own pixel, so that the hero holds still in the view. */
static int left_for(const Camera *camera, const Stage *stage, DrawPosition hero)
{
    int left = (hero.pixel.x + art_px(camera->lead)) * STAGE_PX_PER_ART_PX - CAMERA_WIDTH / 2;
    return camera_clamp(stage, (Point){left, 0}).x;
}

static void frame(Camera *camera, const Game *game, bool at_once)
{
    camera->unframed = camera->at;
    camera_frame_zones(camera, game, at_once);
    camera_frame_fight(camera, game, at_once);
}

void camera_reset(Camera *camera, const Game *game)
{
    DrawPosition hero = draw_position_of(game, HERO_SLOT);
    Fixed top = clamp_top(game->stage, hero.feet.y - FEET_AT_REST);
    *camera = (Camera){.hero = hero.feet, .rest = hero.feet.y, .aim = top, .top = top};
    camera->at = (Point){left_for(camera, game->stage, hero), art_px(top) * STAGE_PX_PER_ART_PX};
    frame(camera, game, true);
}

/* The lead grows only while the hero moves, so the view never drifts once the hero has stopped. */
static void follow_across(Camera *camera, const Game *game, DrawPosition hero, Vec moved)
{
    if (game->world.run.hero.stun_ticks == 0) {
        Fixed eased = ease(camera->lead, int_sign(moved.x) * LEAD, LEAD_EASE);
        camera->lead = int_approach(camera->lead, eased, int_abs(moved.x) / 3);
    }
    camera->slack = ease(camera->slack, 0, SLACK_EASE);
    camera->at.x =
        left_for(camera, game->stage, hero) + art_px(camera->slack) * STAGE_PX_PER_ART_PX;
}

static Fixed peek(Camera *camera, const Game *game, Vec moved)
{
    int32_t held = game->world.run.held & ~BUTTON_NO_DAMAGE;
    bool still = world_hero(&game->world)->footing != FOOTING_AIR && moved.x == 0 && moved.y == 0 &&
                 !game->world.run.hero.holds_reins;
    bool peeking = still && (held == BUTTON_UP || held == BUTTON_DOWN);
    camera->peek_ticks = peeking ? int_min(camera->peek_ticks + 1, PEEK_DELAY_TICKS) : 0;
    if (camera->peek_ticks < PEEK_DELAY_TICKS) {
        return 0;
    }
    return held == BUTTON_UP ? -PEEK : PEEK;
}

/* The camera looks no lower than where the hero will land, so that it need not come back up. */
static Fixed descent_goal(const Camera *camera, const Game *game, Vec feet, Vec moved)
{
    Fixed reach = camera->look_down + moved.y * LAG_TICKS;
    Fixed goal = int_min(feet.y + reach,
                         ground_below(game, vec(feet.x + moved.x * LAG_TICKS, feet.y), reach));
    const Character *hero = world_hero(&game->world);
    const Character *mount = carrier_of(game, HERO_SLOT);
    bool on_slope = (mount ? mount : hero)->footing == FOOTING_GROUND;
    if (on_slope) {
        return int_min(goal, feet.y + moved.y * LAG_TICKS);
    }
    return int_min(goal, ground_below(game, feet, reach));
}

/* Whether a ladder, an updraft or a flood holds the hero, who needs to see as far up as on the
 * ground. */
static bool is_borne_up(const Game *game)
{
    const Hero *hero = &game->world.run.hero;
    return hero->climbing || world_hero(&game->world)->drift.y < 0 ||
           (hero->in_water && game->stage->first_flood != 0);
}

/* The height that should come to rest where the hero's feet usually are. */
static Fixed height_goal(Camera *camera, const Game *game, Vec feet, Vec moved)
{
    bool standing = world_hero(&game->world)->footing != FOOTING_AIR || is_borne_up(game);
    camera->rest = standing ? feet.y : int_clamp(camera->rest, feet.y, feet.y + JUMP_MARGIN);

    /* The tick of a landing is no descent. */
    bool descending = moved.y > 0 && camera->rest == feet.y && standing == camera->standing;
    camera->standing = standing;
    camera->look_down = descending ? int_approach(camera->look_down, LOOK_DOWN, LOOK_DOWN_RATE) : 0;
    Fixed peeked = peek(camera, game, moved);
    if (descending) {
        return descent_goal(camera, game, feet, moved);
    }
    bool soaring = moved.y < 0 && camera->rest == feet.y + JUMP_MARGIN;
    return camera->rest + (soaring ? moved.y * LAG_TICKS : peeked);
}

/* How much lower the camera looks for the rider of a tall mount, who must still see the floor. */
static Fixed mount_allowance(const Game *game)
{
    const Character *mount = carrier_of(game, HERO_SLOT);
    bool is_mount = mount && (kind_info((Kind)mount->kind)->roles & ROLE_MOUNT);
    bool lifts_rider = is_mount && !(mount->body & BODY_ENCLOSES_RIDER);
    return lifts_rider ? int_max(0, mount->size.y - TALL_MOUNT) : 0;
}

static void follow_height(Camera *camera, const Game *game, DrawPosition hero, Vec moved)
{
    Fixed height = height_goal(camera, game, hero.feet, moved) + mount_allowance(game);
    Fixed goal = clamp_top(game->stage, height - FEET_AT_REST);
    Fixed before = camera->top;
    camera->aim = ease(camera->aim, goal, HEIGHT_EASE);
    Fixed top = ease(before, camera->aim, HEIGHT_EASE);
    Fixed in_sight = int_clamp(top, hero.feet.y - FEET_LOWEST, hero.feet.y - FEET_HIGHEST);
    camera->top = clamp_top(game->stage, int_approach(top, in_sight, int_abs(moved.y)));

    /* This is counted from the hero's pixel too, but rounding alone never moves the camera or turns
     * it back. */
    int y = (hero.pixel.y - art_px(hero.feet.y - camera->top)) * STAGE_PX_PER_ART_PX;
    if (int_sign(y - camera->at.y) == int_sign(camera->top - before)) {
        camera->at.y = y;
    }
}

static bool shows_hero(const Camera *camera, const Game *game)
{
    Point at = camera->at;
    Box view = {PX(at.x), PX(at.y), PX(at.x + CAMERA_WIDTH), PX(at.y + CAMERA_HEIGHT)};
    return box_overlaps(view, character_box(world_hero(&game->world)));
}

void camera_step(Camera *camera, const Game *game)
{
    if (events_include(&game->events, EVENT_RETRY) || events_include(&game->events, EVENT_DOOR) ||
        (events_include(&game->events, EVENT_RETURN) && !shows_hero(camera, game))) {
        camera_reset(camera, game);
        camera->has_cut = true;
        return;
    }
    camera->has_cut = false;
    DrawPosition hero = draw_position_of(game, HERO_SLOT);
    Vec moved = vec_sub(hero.feet, camera->hero);
    camera->hero = hero.feet;
    if (events_include(&game->events, EVENT_RETURN)) {
        moved = vec(0, 0);
        camera->slack = PX(camera->unframed.x - left_for(camera, game->stage, hero));
        camera->rest = hero.feet.y;
    } else if (game->world.run.hit_stop_ticks > 0 && moved.x == 0 && moved.y == 0) {
        return;
    }
    camera->at = camera->unframed;
    follow_across(camera, game, hero, moved);
    follow_height(camera, game, hero, moved);
    camera->at = camera_clamp(game->stage, camera->at);
    frame(camera, game, false);
}
