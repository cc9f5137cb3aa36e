/* A pointed stone that hangs from a roof. When the hero comes near below, it trembles and falls. It
 * beats an enemy, bursts on whatever it meets, and grows again. */
#include "collision/body.h"
#include "enemy.h"
#include "hazard.h"
#include "manager.h"
#include "wiring.h"

static const Fixed GRAVITY = PX(0.6);
static const Fixed FASTEST_FALL = PX(14);

enum { RANGE, REGROW };
enum { AT_ONCE = 0, NEVER = 0 };
enum { HANGING, TREMBLING, FALLING, GONE, GROWING };
enum { TREMBLE_TICKS = 26, GROW_TICKS = 30, SIGHT_CELLS = 5 };

static Fixed drop_to_ground(Terrain terrain, Box box, Fixed most)
{
    return terrain_sweep(terrain, box, SIDE_BOTTOM, most, PLANKS_ALL).distance;
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)placement;
    self->position.y -= CELL - self->size.y;
    Box box = character_box(self);
    Fixed drop = drop_to_ground(stage_terrain(stage), box, stage->rows * CELL);
    self->as.stone.lane = box_stretched(box, SIDE_BOTTOM, drop);
}

/* It does not fall from so high that the hero could not have seen it tremble. */
static bool is_due(const Step *step, const Character *self)
{
    int32_t range = character_option(step, self, RANGE);
    Box box = character_box(self);
    Box hero = character_box(world_hero(step->world));
    if (range == AT_ONCE) {
        return true;
    }
    return int_abs(enemy_way_to_hero(step, self).x) <= range * CELL && hero.bottom > box.bottom &&
           hero.top - box.bottom < drop_to_ground(step->terrain, box, SIGHT_CELLS * CELL);
}

static void tremble(Step *step, Character *self)
{
    enemy_set_state(self, TREMBLING, TREMBLE_TICKS);
    step_emit(step, EVENT_CRACK, self, 0);
}

static void update(Step *step, Character *self)
{
    if (self->state == HANGING) {
        if (signal_is_on(step, self) && is_due(step, self)) {
            tremble(step, self);
        }
    } else if (self->state == FALLING) {
        Fixed speed = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
        self->velocity.y = drop_to_ground(step->terrain, character_box(self), speed);
    } else if (self->timer > 0 && enemy_time_is_up(self)) {
        static const int32_t NEXT[] = {
            [TREMBLING] = FALLING, [GONE] = GROWING, [GROWING] = HANGING};
        enemy_set_state(self, NEXT[self->state], self->state == GONE ? GROW_TICKS : 0);
        if (self->state == FALLING) {
            enemy_set_body(step, self, BODY_AIRY | BODY_WAKES_ITSELF);
        }
    }
}

/* It waits unseen where it hung, or with the parent that carried it. */
static void burst(Step *step, Character *self)
{
    const Character *start = &step->stage->start[step_slot(step, self)];
    step_emit(step, EVENT_CRASH, self, 0);
    enemy_set_state(self, GONE, character_option(step, self, REGROW));
    self->velocity.y = 0;
    body_shift(step, self, vec_sub(start->position, self->position));
    enemy_set_body(step, self, start->body);
}

static bool is_there(const Character *self)
{
    return self->state < GONE;
}

static void resolve(Step *step, Character *self)
{
    Box box = character_box(self);
    if (is_there(self)) {
        hazard_hurt_hero(step, box);
    }
    if (self->state == FALLING &&
        (step_has_body(step, box, NULL) || terrain_holds(step->terrain, box) ||
         box.top >= step->stage->rows * CELL)) {
        hazard_strike_enemies(step, box, 0);
        burst(step, self);
    }
}

/* A charm shakes it loose, so that it can be dropped on an enemy from afar. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (!is_there(self)) {
        return BLOW_MISSED;
    }
    if (blow.type != BLOW_CHARM || self->state == FALLING) {
        burst(step, self);
        return BLOW_LANDED;
    }
    if (self->state == HANGING) {
        tremble(step, self);
    }
    return BLOW_BLOCKED;
}

/* One that has begun to fall must not stop in the air. */
static bool wakes(const Character *self, Box area)
{
    (void)area;
    return self->state == FALLING;
}

static Box danger(const Character *self)
{
    return self->as.stone.lane;
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    Box reach = character_box(start);
    reach.bottom = STAGE_MAX_SIDE * CELL;
    return hazard_pogo_aid(reach);
}

const CharacterClass falling_stone_class = {
    .info.roles = ROLE_SWITCHED,
    .info.size = {PX(28), PX(44)},
    .info.poses = WORDS("idle", "tremble", "fall", "gone", "grow"),
    .info.options =
        {
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 3, .min = AT_ONCE, .max = 12},
            [REGROW] = {"regrow", OPTION_NUMBER, .fallback = 150, .min = NEVER, .max = 3600},
        },
    .body = BODY_AIRY,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .wakes = wakes,
    .danger = danger,
    .pose = state_pose,
    .aid = aid,
};
