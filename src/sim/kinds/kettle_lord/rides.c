/* The kettle lord as a ride. Each form answers the reins as the real one does. Without them he only
 * preens, so nobody wounds him by standing still. */
#include "collision/body.h"
#include "kettle.h"

static const Fixed HOVER_HEIGHT = PX(60); /* his lid is then too high for a plain jump */

static const Fixed MUSHROOM_SPEED = PX(6);
static const Fixed MUSHROOM_SINK = PX(4);
static const Vec FROG_LEAP = {PX(5), PX(15.5)};
static const Fixed BOAR_SPEED = PX(10);
static const Fixed BOAR_GRIP = PX(0.4);
static const Fixed RAMMING_SPEED = PX(5);
static const Vec CROW_SPEED = {PX(6), PX(0.5)};
static const Vec LANTERN_SPEED = {PX(3), PX(2)};
static const Fixed GLIDE_SPEED = PX(7);
static const Fixed GLIDE_GRIP = PX(0.35);
static const Fixed HOVERING_SINK = PX(1);
static const Fixed STEAM_LIFT = PX(9);
static const Fixed STEAM_GRIP = PX(2);
static const Fixed LIFT_LOSS = PX(0.375);
static const Fixed WADDLE_SPEED = PX(3);

enum {
    CROUCH_TICKS = 10,
    SPEED_A_SINK = 5, /* the umbrella sinks 1 faster for this much speed */
    /* The geyser's beat, which starts as the hero gets on. */
    RATTLE_TICK = 30,
    SPOUT_TICK = RATTLE_TICK + 36,
    SINK_TICK = SPOUT_TICK + GEYSER_STEPS + 16,
    GEYSER_TICKS = SINK_TICK + GEYSER_STEPS,
};

bool kettle_bears_hero(const World *world, const Character *self)
{
    if (enemy_is_ridden(world, self) || enemy_keeps_pace(world, self)) {
        return true;
    }
    Box hero = character_box(world_hero(world));
    Box box = character_box(self);
    return self->as.kettle.bears_hero && world_hero(world)->footing == FOOTING_AIR &&
           hero.bottom <= box.top && hero.right > box.left && hero.left < box.right;
}

static void run_as_mushroom(Character *self, Reins reins)
{
    self->velocity = vec(self->facing * reins_speed(reins, MUSHROOM_SPEED, 0), MUSHROOM_SINK);
}

static void leap_as_frog(Step *step, Character *self, Reins reins)
{
    int32_t *crouch_ticks = &self->as.kettle.beat_ticks;
    kettle_fall(self);
    if (!kettle_is_grounded(step, self)) {
        self->velocity.x = reins.direction * FROG_LEAP.x;
        return;
    }
    self->velocity.x = 0;
    *crouch_ticks = reins.held ? *crouch_ticks + 1 : 0;
    if (*crouch_ticks == CROUCH_TICKS) {
        *crouch_ticks = 0;
        self->velocity.y = -FROG_LEAP.y;
        step_emit(step, EVENT_JUMP, self, 0);
    }
}

static void charge_as_boar(Step *step, Character *self, Reins reins)
{
    Fixed wanted = self->facing * reins_speed(reins, BOAR_SPEED, 0);
    self->velocity.x = int_approach(self->velocity.x, wanted, BOAR_GRIP);
    kettle_fall(self);
    if (reins.held && int_abs(self->velocity.x) >= RAMMING_SPEED) {
        enemy_ram_ahead(step, self);
    }
}

static void glide_as_umbrella(Step *step, Character *self, Reins reins)
{
    self->velocity.x = int_approach(self->velocity.x, reins.direction * GLIDE_SPEED, GLIDE_GRIP);
    Fixed sink = HOVERING_SINK + int_abs(self->velocity.x) / SPEED_A_SINK;
    self->velocity.y = plume_blows_on(step, character_box(self))
                           ? int_approach(self->velocity.y, -STEAM_LIFT, STEAM_GRIP)
                           : int_approach(self->velocity.y, sink, LIFT_LOSS);
}

/* A column of water cannot be steered. */
static void waddle_as_kettle(Step *step, Character *self, Reins reins)
{
    int32_t *beat = &self->as.kettle.beat_ticks;
    *beat = *beat > 0 || self->as.kettle.bears_hero ? (*beat + 1) % GEYSER_TICKS : 0;
    self->velocity.x = *beat < SPOUT_TICK ? reins.direction * WADDLE_SPEED : 0;
    kettle_fall(self);
    if (*beat == RATTLE_TICK || *beat == SPOUT_TICK) {
        step_emit(step, *beat == RATTLE_TICK ? EVENT_SWELL : EVENT_SPRING, self, 0);
    }
}

void kettle_move_as_ride(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    if (form_flies(self->as.kettle.form) && !self->as.kettle.bears_hero) {
        self->velocity.x = 0;
        kettle_hover(self, HOVER_HEIGHT);
        return;
    }
    switch (self->as.kettle.form) {
    case FORM_MUSHROOM:
        run_as_mushroom(self, reins);
        break;
    case FORM_FROG:
        leap_as_frog(step, self, reins);
        break;
    case FORM_BOAR:
        charge_as_boar(step, self, reins);
        break;
    case FORM_CROW:
        self->velocity =
            vec(self->facing * reins_speed(reins, CROW_SPEED.x, 0), reins.held * CROW_SPEED.y);
        break;
    case FORM_LANTERN:
        self->velocity = vec(reins.direction * LANTERN_SPEED.x, -LANTERN_SPEED.y);
        break;
    case FORM_UMBRELLA:
        glide_as_umbrella(step, self, reins);
        break;
    default:
        waddle_as_kettle(step, self, reins);
        break;
    }
}

bool kettle_lid_rattles(const Character *self)
{
    int32_t beat = self->as.kettle.beat_ticks;
    return self->as.kettle.form == FORM_KETTLE && beat >= RATTLE_TICK && beat < SPOUT_TICK;
}

/* Makes room for one more step of the geyser, if it can. */
static bool clear_above(Step *step, const Character *self)
{
    Box strip = box_beside(character_box(self), SIDE_TOP, GEYSER_STEP);
    enemy_destroy_stump(step, strip);
    Character *hero = step_hero(step);
    Box rider = character_box(hero);
    if (box_overlaps(strip, rider)) {
        Vec lift = vec(0, strip.top - rider.bottom);
        if (!step_is_free(step, box_moved(rider, lift), hero)) {
            return false;
        }
        body_shift(step, hero, lift);
    }
    return step_is_free(step, strip, self);
}

void kettle_lift_lid(Step *step, Character *self)
{
    int32_t beat = self->as.kettle.beat_ticks;
    bool spouts = self->as.kettle.form == FORM_KETTLE && beat >= SPOUT_TICK && beat < SINK_TICK;
    Fixed wanted = KETTLE_HEIGHT + spouts * GEYSER_STEPS * GEYSER_STEP;
    if (wanted == self->size.y || (spouts && !clear_above(step, self))) {
        return;
    }
    self->size.y = int_approach(self->size.y, wanted, GEYSER_STEP);
    workspace_index(step->workspace, step->world, step_slot(step, self));
}
