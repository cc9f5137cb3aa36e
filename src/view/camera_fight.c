#include "camera_fight.h"

#include "characters/draw_position.h"
#include "ease.h"

/* The lean is toward the boss, but the hero stays a margin inside the view. */
static const Vec FARTHEST_LEAN = {PX(150), PX(60)};
static const Fixed ENTRANCE_LEAN = PX(250);
static const Vec HERO_MARGIN = {PX(40), PX(30)};
enum { FRAMING_TICKS = 50, LEAN_EASE = 24 };

/* An arena that fits in the view is centred; a larger one shows a cell beyond each wall. */
static int within_arena(int at, int view_size, Fixed from, Fixed to)
{
    int first = fixed_to_px(from) - CELL_PX;
    int last = fixed_to_px(to) + CELL_PX - view_size;
    return to - from <= PX(view_size + CELL_PX / 2) || last < first ? (first + last) / 2
                                                                    : int_clamp(at, first, last);
}

static void lean_toward_boss(Camera *camera, const World *world)
{
    const Fight *fight = &world->run.fight;
    const Character *boss = world_find(world, (Handle){fight->boss, 1});
    Vec way = boss ? vec_sub(box_centre(character_box(boss)), camera->hero) : vec(0, 0);
    Fixed across = fight->state == FIGHT_ON ? FARTHEST_LEAN.x : ENTRANCE_LEAN;
    Fixed goal = int_clamp(fight->state == FIGHT_ON ? way.x / 2 : way.x, -across, across);
    camera->lean.x = ease(camera->lean.x, goal - camera->lead, LEAN_EASE);
    goal = int_clamp((way.y + 2 * CELL) / 2, -FARTHEST_LEAN.y, 0);
    camera->lean.y = ease(camera->lean.y, goal, LEAN_EASE);
}

/* In whole art pixels, as `from` is. */
static int moved_over(int from, int to, int32_t ticks)
{
    int eased = ticks * ticks * (3 * FRAMING_TICKS - 2 * ticks) / FRAMING_TICKS;
    int way = (to - from) * eased / (FRAMING_TICKS * FRAMING_TICKS);
    return from + floor_div(way, STAGE_PX_PER_ART_PX) * STAGE_PX_PER_ART_PX;
}

void camera_frame_fight(Camera *camera, const Game *game, bool at_once)
{
    const Fight *fight = &game->world.run.fight;
    Point from = camera->at;
    /* When a boss opens the way, the view leaves its arena as gently as it came. */
    int32_t goal = fight->state == FIGHT_NONE ? 0 : FRAMING_TICKS;
    camera->framing_ticks = at_once ? goal : int_approach(camera->framing_ticks, goal, 1);
    if (camera->framing_ticks == 0) {
        return;
    }
    if (fight->state != FIGHT_NONE) {
        lean_toward_boss(camera, &game->world);
        camera->arena = fight->arena;
    }
    Box arena = camera->arena;
    Point to = {
        within_arena(from.x + art_px(camera->lean.x) * STAGE_PX_PER_ART_PX, CAMERA_WIDTH,
                     arena.left, arena.right),
        within_arena(from.y + art_px(camera->lean.y) * STAGE_PX_PER_ART_PX, CAMERA_HEIGHT,
                     arena.top, arena.bottom + CELL / 2),
    };
    Box hero = box_grown(character_box(world_hero(&game->world)), HERO_MARGIN.x, HERO_MARGIN.y);
    to.x = int_clamp(to.x, fixed_to_px(hero.right) - CAMERA_WIDTH, fixed_to_px(hero.left));
    to.y = int_clamp(to.y, fixed_to_px(hero.bottom) - CAMERA_HEIGHT, fixed_to_px(hero.top));
    camera->at =
        camera_clamp(game->stage, (Point){moved_over(from.x, to.x, camera->framing_ticks),
                                          moved_over(from.y, to.y, camera->framing_ticks)});
}

int camera_widen_fight(const Camera *camera, int left, int width)
{
    if (width == TARGET_WIDTH || camera->framing_ticks == 0) {
        return left;
    }
    int from = left * STAGE_PX_PER_ART_PX;
    int to =
        within_arena(from, width * STAGE_PX_PER_ART_PX, camera->arena.left, camera->arena.right);
    return floor_div(moved_over(from, to, camera->framing_ticks), STAGE_PX_PER_ART_PX);
}
