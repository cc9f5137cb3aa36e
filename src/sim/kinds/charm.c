/* A thrown paper charm. It flies straight until it meets a wall or a body. */
#include "amulets/amulets.h"
#include "harm.h"
#include "hero/hero.h"

/* This is less than its own length, so it cannot skip over anything. */
static const Fixed SPEED = PX(12);

enum { FLIGHT_TICKS = 40 };

static bool pierces(const World *world)
{
    return world->run.hero.has.equipment & EQUIPMENT_CHARM;
}

static void end_flight(Step *step, Character *self)
{
    if (!swallow_turn_back(step, self)) {
        harm_pop(step, self);
    }
}

static void update(Step *step, Character *self)
{
    if (swallow_is_coming_back(self)) {
        swallow_fly_back(step, self);
        return;
    }
    self->velocity.x = self->facing * SPEED;
    if (++self->timer > FLIGHT_TICKS) {
        end_flight(step, self);
    }
}

/* A boss stops a charm even if it is not solid. */
static bool stops_charms(const Character *other)
{
    return (other->body & (BODY_SOLID | BODY_AIRY)) ||
           (character_alive(other) && (class_of(other)->info.roles & ROLE_BOSS));
}

/* A mount that leaps would rise into the charm that its rider has just thrown. */
static bool is_spared(const World *world, const Character *other)
{
    return hero_spares(world, other) ||
           (other == hero_mount(world) && !(class_of(other)->info.roles & ROLE_BOSS));
}

/* Strikes one body. True if the charm is used up. */
static bool strike(Step *step, const Character *self, Character *target)
{
    bool enemy = class_of(target)->info.roles & ROLE_ENEMY;
    bool can_dodge = target->body & BODY_AIRY;
    Blow blow = {BLOW_CHARM, self->facing};
    BlowResult result = hero_strike(step, target, blow, box_centre(character_box(self)));
    if (result == BLOW_LANDED) {
        harm_hit_stop(step);
    }
    if (can_dodge && result == BLOW_MISSED) {
        return false;
    }
    return !(enemy && result != BLOW_BLOCKED && pierces(step->world));
}

static void resolve(Step *step, Character *self)
{
    if (swallow_is_coming_back(self)) {
        swallow_resolve(step, self);
        return;
    }
    bool used_up = false;
    SlotList met;
    step_overlaps(step, character_box(self), &met);
    for (int32_t i = 0; i < met.count; i++) {
        const Character *other = &step->world->characters[met.slots[i]];
        if (met.slots[i] != HERO_SLOT && stops_charms(other) && !is_spared(step->world, other)) {
            used_up |= strike(step, self, step_edit(step, met.slots[i]));
        }
    }
    if (used_up) {
        end_flight(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    (void)contact;
    end_flight(step, self);
}

static const char *pose(const World *world, const Character *self)
{
    if (swallow_is_coming_back(self)) {
        return "swallow";
    }
    return pierces(world) ? "pierce" : "fly";
}

const CharacterClass charm_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(20), PX(12)},
    .info.poses = WORDS("fly", "pierce", "swallow"),
    .body = BODY_SHOT,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .pose = pose,
};
