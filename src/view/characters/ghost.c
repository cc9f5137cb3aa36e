#include "ghost_draw.h"

#include "draw_position.h"

#include <kodama/view/colors.h>

#include <stdlib.h>
#include <string.h>

enum {
    FADE_OUT_TICKS = TICKS_PER_SECOND,
    NEAR_PX = 20,              /* nearer the hero than this it pales, so as never to hide it */
    LEAP_PX = 3 * CELL_ART_PX, /* farther in one frame, it was put there */
    STAR_PX = 44,              /* above its feet */
    Z_GHOST = Z_CHARACTERS - 2,
};

typedef struct {
    Color body, glow;
} GhostColors;

static const GhostColors OF_A_PLAYER = {{130, 200, 255, 120}, {70, 150, 255, 120}};
static const GhostColors OF_A_ROUTE = {{220, 215, 80, 90}, {190, 200, 50, 115}};
static const float PALEST = 0.2F;
static const float MOUNT_OPACITY = 0.7F;

typedef struct {
    const char *pose; /* NULL if there is nobody */
    Kind kind;
    int32_t pose_ticks;
    Point feet;
    bool flipped;
} GhostPose;

typedef struct {
    GhostPose hero, mount;
} GhostTick;

struct Ghost {
    GhostTick *ticks;
    int count, capacity;
    bool is_route;
};

static GhostPose pose_of(const Game *game, int32_t slot, GhostPose before)
{
    const Character *character = &game->world.characters[slot];
    const char *pose = character_pose(&game->world, character);
    bool same = before.pose && strcmp(before.pose, pose) == 0;
    return (GhostPose){pose, (Kind)character->kind, same ? before.pose_ticks + 1 : 0,
                       draw_position_of(game, slot).pixel, character->facing < 0};
}

static void add_tick(Ghost *ghost, const Game *game)
{
    ghost->ticks =
        array_reserve(ghost->ticks, &ghost->capacity, ghost->count + 1, sizeof *ghost->ticks);
    GhostTick before = ghost->count > 0 ? ghost->ticks[ghost->count - 1] : (GhostTick){0};
    GhostTick now = {.hero = pose_of(game, HERO_SLOT, before.hero)};
    const Character *hero = world_hero(&game->world);
    const Character *under =
        hero->footing == FOOTING_CHARACTER ? world_find(&game->world, hero->support) : NULL;
    if (under && (kind_info((Kind)under->kind)->roles & (ROLE_MOUNT | ROLE_SPAWNED_ONLY))) {
        now.mount = pose_of(game, hero->support.slot, before.mount);
    }
    ghost->ticks[ghost->count++] = now;
}

Ghost *ghost_create(const Stage *stage, Start start, const Input *run, const atomic_bool *cancelled)
{
    if (input_ticks(run) == 0) {
        return NULL;
    }
    Game *game = game_create(stage, start);
    Ghost *ghost = memory_alloc(sizeof *ghost);
    add_tick(ghost, game);
    for (int32_t tick = 0; tick < input_ticks(run) && !is_cancelled(cancelled); tick++) {
        bool clock_runs = game->world.run.state == STATE_PLAYING;
        game_step(game, input_held(run, tick));
        if (clock_runs) {
            add_tick(ghost, game);
        }
    }
    game_destroy(game);
    return ghost;
}

void ghost_mark_as_route(Ghost *ghost)
{
    ghost->is_route = true;
}

void ghost_destroy(Ghost *ghost)
{
    if (ghost) {
        free(ghost->ticks);
        free(ghost);
    }
}

static int distance(Point a, Point b)
{
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

static Point feet_between(GhostPose before, GhostPose now, const Canvas *canvas)
{
    bool leaps = !before.pose || distance(before.feet, now.feet) > LEAP_PX;
    return canvas_between(canvas, (Track){leaps ? now.feet : before.feet, now.feet});
}

static void draw_pose(GhostPose before, GhostPose now, GhostColors colors, float opacity,
                      const Canvas *canvas)
{
    if (!now.pose) {
        return;
    }
    Point feet = feet_between(before, now, canvas);
    const Animation *animation =
        art_animationf(canvas->art, "%s.%s", kind_name(now.kind), now.pose);
    Draw draw = canvas_draw_at(canvas, feet, Z_GHOST);
    draw.flip_x = now.flipped;
    draw.tint = color_faded(colors.body, opacity);
    animation_draw(animation, now.pose_ticks, canvas->list, draw);
    draw.tint = color_faded(colors.glow, opacity);
    draw.additive = true;
    animation_draw(animation, now.pose_ticks, canvas->list, draw);
}

void ghost_draw(const Ghost *ghost, int32_t from, int32_t to, Point hero, const Canvas *canvas)
{
    int last = ghost->count - 1;
    const GhostTick *before = &ghost->ticks[int_clamp(from, 0, last)];
    const GhostTick *now = &ghost->ticks[int_clamp(to, 0, last)];
    float apart = (float)int_min(distance(now->hero.feet, hero), NEAR_PX) / NEAR_PX;
    float left = 1 - (float)int_max(to - last, 0) / FADE_OUT_TICKS;
    float opacity = (PALEST + (1 - PALEST) * apart) * left;
    GhostColors colors = ghost->is_route ? OF_A_ROUTE : OF_A_PLAYER;
    draw_pose(before->mount, now->mount, colors, opacity * MOUNT_OPACITY, canvas);
    draw_pose(before->hero, now->hero, colors, opacity, canvas);
    if (ghost->is_route) {
        Draw star = canvas_draw_at(canvas, feet_between(before->hero, now->hero, canvas), Z_GHOST);
        star.at.y -= STAR_PX;
        star.tint = color_faded(COLOR_WHITE, opacity);
        animation_draw(art_animation(canvas->art, "medal.route"), to, canvas->list, star);
    }
}
