/* A mushroom that walks until it bumps into something, sinks gently off ledges, and floats. Its
 * rider can make it puff spores that stun, and spur it over what lies stunned. */
#include "drift.h"
#include "enemy.h"
#include "hero/hero.h"
#include "mount_attack.h"
#include "walking.h"
#include "water.h"

static const Fixed WALK_SPEED = PX(2);
static const Fixed SPURRED_SPEED = PX(7);
static const Fixed SINK_SPEED = PX(4);
static const Fixed FLOAT_DEPTH = PX(20);
static const Fixed SPORES_AHEAD = 2 * CELL;
static const Fixed SPORES_BEHIND = CELL / 2;
static const Fixed SPORES_ABOVE = CELL;

enum { DRY, AFLOAT };
enum { FIRST_SPORE_TICK = 2, LAST_SPORE_TICK = 16, PUFF_TICKS = 28 };

static void update(Step *step, Character *self)
{
    walking_go(step, self, reins_speed(enemy_obey_reins(step, self), SPURRED_SPEED, WALK_SPEED));
    /* Only a spring sends it up; from the top of that it sinks as it always does. */
    self->velocity.y = self->velocity.y < 0 ? self->velocity.y + GRAVITY : SINK_SPEED;
    bool afloat = water_float(step, self, FLOAT_DEPTH);
    if (afloat && self->state == DRY) {
        water_splash(step, self, vec(self->position.x, self->position.y - FLOAT_DEPTH));
    }
    self->state = afloat ? AFLOAT : DRY;
}

static void puff(Step *step, Character *self, int32_t age)
{
    if (age < FIRST_SPORE_TICK || age > LAST_SPORE_TICK) {
        return;
    }
    Box cloud = box_stretched(character_box(self), side_ahead(self), SPORES_AHEAD);
    cloud = box_stretched(cloud, side_opposite(side_ahead(self)), SPORES_BEHIND);
    mount_attack_stun(step, self, box_stretched(cloud, SIDE_TOP, SPORES_ABOVE), vec(0, 0));
}

/* Under the reins it bowls over a stunned enemy, which would otherwise stand in its way. A wild one
 * takes only a blow, since it is worth more won than gone. */
static void trample(Step *step, Character *self)
{
    if (!enemy_is_reined(step->world, self)) {
        return;
    }
    Box toe = box_beside(character_box(self), side_ahead(self), PX(1));
    SlotList met;
    step_bodies(step, toe, &met);
    for (int32_t i = 0; i < met.count; i++) {
        Character *other = step_edit(step, met.slots[i]);
        if (other->stun_ticks > 0) {
            bool wild = class_of(other)->info.roles & ROLE_WILD;
            hero_strike(step, other, (Blow){wild ? BLOW_MOUNT : BLOW_RAM, self->facing},
                        box_centre(toe));
        }
    }
}

static const char *pose(const World *world, const Character *self)
{
    if (self->attack_ticks > 0) {
        return "puff";
    }
    if (self->state == AFLOAT) {
        return "swim";
    }
    if (self->footing == FOOTING_AIR) {
        return "glide";
    }
    if (enemy_is_ridden(world, self)) {
        return enemy_is_reined(world, self) ? "spurred" : "ridden";
    }
    return self->velocity.x != 0 ? "walk" : "stand";
}

const CharacterClass walker_class = {
    .info.code = "W",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(40), PX(40)},
    .info.poses = WORDS("walk", "stand", "glide", "swim", "ridden", "spurred", "puff"),
    .body = BODY_MOUNT | BODY_LOOSE,
    .hit_points = 1,
    .drifting = &DRIFTING_GLIDES,
    .attack_ticks = PUFF_TICKS,
    .update = update,
    .resolve = trample,
    .bump = enemy_turn_at_bump,
    .hurt = enemy_take_hit,
    .attack = puff,
    .pose = pose,
    .aid = plain_walking_aid,
};
