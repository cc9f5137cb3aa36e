#include "wild.h"

#include "harm.h"
#include "hero/hero.h"

static const int32_t POINTS = BODY_HURTS_AT_SIDES | BODY_HURTS_ON_TOP;
static const Fixed SEATING_SPEED = PX(2);

void wild_win(Step *step, Character *self)
{
    self->tame_ticks = WILD_STUN_TICKS;
    self->stun_ticks = 0;
    self->hit_points = WILD_FINISHING_BLOWS;
    enemy_count_as_beaten(step, self);
    enemy_set_state(self, 0, 0);
    enemy_set_body(step, self, (self->body & ~POINTS) | BODY_RIDEABLE);
    step_emit(step, EVENT_TAME, self, 0);
}

static void turn_wild(Step *step, Character *self)
{
    self->hit_points = class_of(self)->hit_points;
    enemy_set_state(self, 0, 0);
    enemy_set_body(step, self, (self->body & ~BODY_RIDEABLE) | POINTS);
}

WildMode wild_update(Step *step, Character *self)
{
    if (!wild_is_tame(self)) {
        return WILD_HUNTING;
    }
    if (enemy_is_ridden(step->world, self) || enemy_keeps_pace(step->world, self)) {
        self->tame_ticks = WILD_STUN_TICKS;
        return WILD_RIDDEN;
    }
    if (--self->tame_ticks == 0) {
        turn_wild(step, self);
        return WILD_HUNTING;
    }
    if (self->tame_ticks == WILD_ROUSE_TICKS) {
        step_emit(step, EVENT_ROUSE, self, 0);
    }
    return WILD_STUNNED;
}

void wild_seat_rider(Step *step, const Character *self)
{
    if (enemy_is_reined(step->world, self)) {
        Character *rider = step_hero(step);
        rider->velocity.x = int_approach(0, self->position.x - rider->position.x, SEATING_SPEED);
    }
}

bool wild_is_spared(const Character *self, Blow blow)
{
    bool heros = blow.type == BLOW_SLASH || blow.type == BLOW_POGO || blow.type == BLOW_CHARM ||
                 blow.type == BLOW_MOUNT;
    return heros && self->tame_ticks > WILD_STUN_TICKS - WILD_SPARED_TICKS;
}

BlowResult wild_take_hit(Step *step, Character *self, Blow blow)
{
    if (wild_is_spared(self, blow)) {
        return BLOW_MISSED;
    }
    if (wild_is_tame(self) || blow.type == BLOW_RAM || self->hit_points > 1) {
        return enemy_take_hit(step, self, blow);
    }
    /* The spare hit point lets it take the blow as any enemy does, and live. */
    self->hit_points++;
    BlowResult result = enemy_take_hit(step, self, blow);
    self->hit_points = 1;
    if (result == BLOW_LANDED) {
        wild_win(step, self);
    }
    return result;
}

static bool strike(Step *step, const Character *self, Box box, bool sideways)
{
    bool met = false;
    SlotList found;
    step_overlaps(step, box, &found);
    for (int32_t i = 0; i < found.count; i++) {
        Character *target = step_edit(step, found.slots[i]);
        bool ally = target->kind == self->kind && !wild_is_tame(target);
        if (found.slots[i] == HERO_SLOT) {
            met |= hero_take_hit(step, self->position.x);
        } else if (!ally) {
            Blow blow = {BLOW_CLAW, sideways ? int_sign(target->position.x - self->position.x) : 0};
            Vec point = box_centre(box_common(box, character_box(target)));
            met |= harm_strike(step, target, blow, point) != BLOW_MISSED;
        }
    }
    return met;
}

bool wild_strike(Step *step, const Character *self, Box box)
{
    return strike(step, self, box, true);
}

void wild_strike_from_below(Step *step, const Character *self, Box box)
{
    strike(step, self, box, false);
}

const char *wild_pose(const World *world, const Character *self)
{
    if (!wild_is_tame(self)) {
        return NULL;
    }
    if (enemy_is_reined(world, self) || enemy_keeps_pace(world, self)) {
        return "reined";
    }
    if (enemy_is_ridden(world, self)) {
        return "ridden";
    }
    return wild_is_rousing(self) ? "rouse" : "stunned";
}

int32_t wild_resistance(const Character *self)
{
    return wild_is_tame(self) ? 0 : self->hit_points;
}
