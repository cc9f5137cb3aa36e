/* The sea monk's ladle. It pours on the hero and swamps the boat below, or skims the sea to fill
 * itself. */
#include "hero/hero.h"
#include "manager.h"
#include "monk.h"

static const Fixed LOWEST_POUR = PX(200); /* above the sea */
static const Fixed HIGHEST_POUR = PX(440);
static const Fixed HEADROOM = PX(120); /* over the hero's feet */
static const Fixed STREAM_WIDTH = PX(72);
static const Fixed STREAM_SPEED = PX(30);
static const Fixed LEAVING_SPEED = PX(16);
static const Fixed SKIM_RUN_UP = 5 * CELL;
static const Fixed SKIM_DEPTH = PX(8); /* a diver is under it */
static const Fixed SKIM_SPEED = PX(7);

enum { RAISED, POURING, EMPTIED, DIPPED, SKIMMING, FILLED };
enum { WARN_TICKS = 60, POUR_TICKS = 36, SKIM_TICKS = 70, LEAVING_TICKS = 36, RISE_EASE = 6 };

static void send(Step *step, Character *monk, Vec goal, int32_t facing, MonkAttack attack)
{
    Vec in_sea = vec(goal.x, monk->as.monk.sea_y + 3 * CELL);
    Character *ladle = monk_send(step, monk, KIND_MONK_LADLE, in_sea, facing);
    if (ladle) {
        ladle->as.monk_part.goal_y = goal.y;
        enemy_set_state(ladle, attack == MONK_POUR ? RAISED : DIPPED, WARN_TICKS);
        monk_warn(step, monk, attack, goal.x);
    }
}

void ladle_raise(Step *step, Character *monk, Fixed clear_x)
{
    Vec hero = world_hero(step->world)->position;
    Fixed sea = monk->as.monk.sea_y;
    Fixed y = int_clamp(hero.y - HEADROOM, sea - HIGHEST_POUR, sea - LOWEST_POUR);
    send(step, monk, vec(hero.x, y), hero.x < clear_x ? 1 : -1, MONK_POUR);
}

void ladle_dip(Step *step, Character *monk)
{
    /* It starts on the side of the hero that has more sea. */
    Fixed hero_x = world_hero(step->world)->position.x;
    int32_t side = hero_x < box_centre(monk_arena(step, monk)).x ? 1 : -1;
    Fixed x = hero_x + side * SKIM_RUN_UP;
    send(step, monk, vec(x, monk->as.monk.sea_y + SKIM_DEPTH), -side, MONK_SCOOP);
}

static void update(Step *step, Character *self)
{
    const Character *monk = world_find(step->world, self->parent);
    bool over = enemy_time_is_up(self);
    if (!monk || (over && (self->state == EMPTIED || self->state == FILLED))) {
        manager_remove(step, self);
        return;
    }
    if (over && (self->state == RAISED || self->state == DIPPED)) {
        bool pours = self->state == RAISED;
        boss_attack(step, monk, pours ? MONK_POUR : MONK_SCOOP);
        enemy_set_state(self, self->state + 1, pours ? POUR_TICKS : SKIM_TICKS);
    } else if (over) {
        enemy_set_state(self, self->state + 1, LEAVING_TICKS);
    }
    bool leaves = self->state == EMPTIED || self->state == FILLED;
    self->velocity =
        vec(self->state == SKIMMING ? self->facing * SKIM_SPEED : 0,
            leaves ? LEAVING_SPEED : (self->as.monk_part.goal_y - self->position.y) / RISE_EASE);
}

/* The stream harms down to the sea's bed. */
static Box pour(Step *step, const Character *self, const Character *monk)
{
    Box stream = box_on_feet(self->position, vec(STREAM_WIDTH, 0));
    stream.bottom += (POUR_TICKS - self->timer) * STREAM_SPEED;
    Character *skiff = skiff_nearest(step, monk, self->position.x, NULL);
    if (skiff && box_overlaps(stream, character_box(skiff))) {
        skiff_swamp(step, skiff);
    }
    return stream;
}

static void resolve(Step *step, Character *self)
{
    const Character *monk = world_find(step->world, self->parent);
    if (!monk || (self->state != POURING && self->state != SKIMMING)) {
        return;
    }
    Box harm = self->state == POURING ? pour(step, self, monk) : character_box(self);
    enemy_destroy_stump(step, harm);
    if (box_overlaps(harm, character_box(world_hero(step->world)))) {
        hero_take_hit(step, self->position.x);
    }
}

const CharacterClass monk_ladle_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY | ROLE_SCENERY,
    .info.size = {PX(64), PX(80)},
    .info.poses = WORDS([RAISED] = "raised", [POURING] = "pour", [EMPTIED] = "emptied",
                        [DIPPED] = "dipped", [SKIMMING] = "skim", [FILLED] = "filled"),
    .update = update,
    .resolve = resolve,
    .pose = state_pose,
};
