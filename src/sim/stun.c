#include "stun.h"

#include "enemy.h"
#include "hero/hero.h"
#include "manager.h"
#include "walking.h"
#include "water.h"

static const Fixed FRICTION = PX(0.5);
static const Fixed WATER_DRAG = PX(2);

bool stun_affects(const Character *character)
{
    int32_t roles = character_alive(character) ? class_of(character)->info.roles : 0;
    return (roles & (ROLE_ENEMY | ROLE_BOSS | ROLE_SPAWNED_ONLY | ROLE_SCENERY)) == ROLE_ENEMY &&
           class_of(character)->hurt && (character->body & (BODY_SOLID | BODY_AIRY));
}

void stun_start(Character *self, int32_t ticks)
{
    self->stun_ticks = ticks;
    /* It may wake in the middle of an attack, which the hero needs time to see. */
    self->harmless_ticks = ticks + MIN_WARNING_TICKS;
    self->attack_ticks = 0;
    self->velocity = vec(0, 0);
}

void stun_by_hero(Step *step, Character *enemy, Vec velocity)
{
    /* A stolen mount would stray while nobody steers it. */
    Character *mount = manager_find(step, enemy->support);
    if (mount && enemy_thief(step->world, mount) == enemy) {
        stun_start(mount, STUN_TICKS);
    }
    stun_start(enemy, STUN_TICKS);
    enemy->velocity = velocity;
    step_emit(step, EVENT_STUN, enemy, 0);
    hero_reward_blow(step, handle_of(step, enemy), character_box(enemy));
}

void stun_update(Step *step, Character *self)
{
    self->stun_ticks--;
    bool falls = self->body & BODY_LOOSE;
    bool in_water = water_at(step, vec(self->position.x, self->position.y - 1));
    if (!falls || in_water || self->footing != FOOTING_AIR) {
        self->velocity.x = int_approach(self->velocity.x, 0, FRICTION);
    }
    if (falls && !in_water) {
        walking_fall(step, self);
    } else {
        self->velocity.y = int_approach(self->velocity.y, 0, in_water ? WATER_DRAG : FRICTION);
    }
}

void stun_bump(Step *step, Character *self, Contact contact)
{
    bool sent_flying =
        contact.moving && contact.side != SIDE_BOTTOM && self->footing != FOOTING_CHARACTER;
    if (sent_flying && contact.other && stun_affects(contact.other)) {
        Blow blow = {BLOW_MOUNT, side_is_level(contact.side) ? side_sign(contact.side) : 0};
        Vec point = box_centre(box_beside(character_box(self), contact.side, 0));
        hero_strike(step, contact.other, blow, point);
    }
}
