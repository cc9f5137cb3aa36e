/* Hearts, knockback, thorns and death. */
#include "amulets/amulets.h"
#include "collision/body.h"
#include "collision/sweep.h"
#include "fight.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "safe_place.h"

static const Vec KNOCKBACK = {PX(4), PX(7)};

enum {
    KNOCKBACK_TICKS = 14,
    RETURN_TICKS = 20, /* time to let go of the direction that led into the thorns */
    RETURN_CELLS = 3,  /* how far from the firm ground it may land, if that is taken */
    LONG_RIDE_CELLS = 16,
    REMOUNT_TICKS = 3 * TICKS_PER_SECOND,
};

void hero_die(Step *step, Character *self)
{
    if (step->world->run.state == STATE_DEAD) {
        return;
    }
    hero_of(step)->slash_ticks = 0;
    self->hurt_ticks = 0;
    self->velocity = vec(0, 0);
    self->body = 0;
    workspace_index(step->workspace, step->world, HERO_SLOT);
    body_leave_footing(self);
    if (fight_is_won(step->world) && stage_ends_at(step->stage, step->world->run.fight.boss)) {
        step_clear_stage(step);
        return;
    }
    step->world->run.state = STATE_DEAD;
    self->hit_points = 0;
    step_emit(step, EVENT_DEATH, self, 0);
}

static void wound(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    if (hero->has.equipment & EQUIPMENT_CAPE) {
        hero->has.equipment &= ~EQUIPMENT_CAPE;
    } else if (!(step->world->run.assists & ASSIST_NO_DAMAGE) && !(step->held & BUTTON_NO_DAMAGE)) {
        self->hit_points--;
    }
    self->hurt_ticks = HERO_SAFE_TICKS;
    step_emit(step, EVENT_HURT, self, 0);
    if (self->hit_points == 0) {
        hero_die(step, self);
    }
}

void hero_lose_control(Step *step, Character *self, Vec velocity, int32_t ticks)
{
    Hero *hero = hero_of(step);
    hero_bounce(step, self, -velocity.y);
    self->velocity.x = velocity.x;
    hero_lose_momentum(step);
    hero->slash_ticks = 0;
    hero->stun_ticks = ticks;
}

static void knock_back(Step *step, Character *self, Fixed from_x)
{
    int32_t away = int_sign(self->position.x - from_x);
    away = away ? away : -self->facing;
    hero_lose_control(step, self, vec(away * KNOCKBACK.x, -KNOCKBACK.y), KNOCKBACK_TICKS);
}

void hero_meet_enemy(Step *step, Character *self, Contact contact)
{
    bool on_top = contact.side == SIDE_BOTTOM;
    bool harmful = contact.other->body & (on_top ? BODY_HURTS_ON_TOP : BODY_HURTS_AT_SIDES);
    /* Clipping the top edge of a mount is a near miss of a landing, and does not count as a blow
     * from the side. */
    bool stubbed = (contact.other->body & BODY_RIDEABLE) &&
                   self->position.y - character_box(contact.other).top <= STEP_UP;
    bool bounced_off = on_top && self->velocity.y < 0;
    bool behind =
        (contact.other->body & BODY_HARMLESS_BEHIND) && contact.side == side_ahead(contact.other);
    bool safe =
        self->hurt_ticks > 0 || contact.other->harmless_ticks > 0 || fight_is_won(step->world);
    /* Spines throw the hero off even while it cannot be hurt, so they can never be ridden. */
    if (!harmful || stubbed || behind || bounced_off || (safe && !on_top)) {
        return;
    }
    if (safe ? guardian_holds_rider(step->world) : guardian_takes_hit(step, self)) {
        return;
    }
    knock_back(step, self, contact.other->position.x);
    if (!safe) {
        wound(step, self);
    }
}

bool hero_take_hit(Step *step, Fixed from_x)
{
    Character *self = step_hero(step);
    if (self->hurt_ticks > 0 || step->world->run.state != STATE_PLAYING ||
        fight_is_won(step->world)) {
        return false;
    }
    if (!guardian_takes_hit(step, self)) {
        knock_back(step, self, from_x);
        wound(step, self);
    }
    return true;
}

static void put_at(Step *step, Character *self, Vec feet)
{
    body_shift(step, self, vec_sub(feet, self->position));
    body_leave_footing(self);
    self->velocity = self->drift = vec(0, 0);
    hero_of(step)->adrift = hero_of(step)->climbing = false;
    if (terrain_holds(step->terrain, character_box(self))) {
        self->footing = FOOTING_GROUND;
    }
}

bool hero_try_place(Step *step, Vec feet)
{
    Character *self = step_hero(step);
    Box box = box_on_feet(feet, self->size);
    if (!step_is_free(step, box, self) || terrain_thorns_touch(step->terrain, box)) {
        return false;
    }
    put_at(step, self, feet);
    return true;
}

/* Whether a hero let go here comes down on something, and not into thorns. */
static bool is_over_safety(Step *step, const Character *self, Box box)
{
    Hit below = sweep(step, self, box, SIDE_BOTTOM, RETURN_CELLS * CELL);
    box.bottom += below.distance;
    return below.blocked && !terrain_thorns_touch(step->terrain, box);
}

/* Whether a character that passes the test overlaps the box, and does not overlap `except`. */
static bool meets(Step *step, Box box, Box except, bool (*test)(const Character *character))
{
    SlotList met;
    step_overlaps(step, box, &met);
    for (int32_t i = 0; i < met.count; i++) {
        const Character *other = &step->world->characters[met.slots[i]];
        if (test(other) && !box_overlaps(character_box(other), except)) {
            return true;
        }
    }
    return false;
}

/* Puts the hero this far from the firm ground, if no wall or gate is between and it is safe. */
static bool try_return(Step *step, const Character *self, Vec firm, Side side, Fixed distance)
{
    Box box = box_on_feet(firm, self->size);
    Vec way = side_vec(side, distance);
    Box there = box_moved(box, way);
    return terrain_sweep(step->terrain, box, side, distance, PLANKS_NONE).distance == distance &&
           !meets(step, box_around(box, there), box, character_is_barrier) &&
           !meets(step, there, (Box){0}, character_is_threat) &&
           is_over_safety(step, self, there) && hero_try_place(step, vec_add(firm, way));
}

/* Puts the hero on its last firm ground, or above or beside it if something has taken the place.
 * False if the hero has touched none yet and what it started on has gone, or if nowhere is free. */
static bool return_to_firm_ground(Step *step, Character *self)
{
    Vec firm = cell_feet(hero_of(step)->firm_cell);
    const Side sides[] = {SIDE_TOP, side_opposite(side_ahead(self)), side_ahead(self)};
    for (Fixed distance = 0; distance <= RETURN_CELLS * CELL; distance += CELL) {
        for (int i = 0; i < COUNT_OF(sides); i++) {
            if (try_return(step, self, firm, sides[i], distance)) {
                return true;
            }
        }
    }
    Box box = box_on_feet(firm, self->size);
    if (!terrain_holds(step->terrain, box) || terrain_thorns_touch(step->terrain, box)) {
        return false;
    }
    Cell place;
    bool found =
        safe_place_along_ground(step->world, step->stage, -self->facing, &place) ||
        (step->world->run.lantern != 0 && safe_place_for_retry(step->world, step->stage, &place));
    return found && hero_try_place(step, safe_place_feet(step->terrain, place));
}

/* After a long ride the firm ground is too far back to be fair. So the hero and its mount go back
 * to where they parted, which skips nothing. A hero who meets thorns again soon goes to the firm
 * ground after all, so a ride that leads nowhere is no trap. */
static bool return_to_mount(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    LastRide ride = hero->last_ride;
    Character *mount = manager_find(step, ride.mount);
    if (!mount || hero->remount_ticks > 0 ||
        (mount->body & (BODY_RIDEABLE | BODY_ATTACHED)) != BODY_RIDEABLE ||
        vec_longer_side(vec_sub(ride.feet, cell_feet(hero->firm_cell))) <= LONG_RIDE_CELLS * CELL) {
        return false;
    }
    Box below = box_on_feet(ride.feet, mount->size);
    Vec saddle = vec(ride.feet.x, below.top);
    Box above = box_on_feet(saddle, self->size);
    SlotList met;
    step_bodies(step, box_around(below, above), &met);
    for (int32_t i = 0; i < met.count; i++) {
        if (met.slots[i] != HERO_SLOT && met.slots[i] != ride.mount.slot) {
            return false;
        }
    }
    if (terrain_overlaps(step->terrain, below) || terrain_overlaps(step->terrain, above) ||
        terrain_thorns_touch(step->terrain, above)) {
        return false;
    }
    put_at(step, mount, ride.feet);
    mount->facing = self->facing = ride.facing;
    put_at(step, self, saddle);
    hero->remount_ticks = REMOUNT_TICKS;
    return true;
}

void hero_meet_thorns(Step *step, Character *self)
{
    if (self->hurt_ticks == 0 && !fight_is_won(step->world)) {
        wound(step, self);
    }
    if (step->world->run.state != STATE_PLAYING) {
        return;
    }
    bool ridden_in = hero_mount(step->world) != NULL;
    hero_lose_control(step, self, vec(0, 0), RETURN_TICKS);
    if ((!ridden_in && return_to_mount(step, self)) || return_to_firm_ground(step, self)) {
        step_emit(step, EVENT_RETURN, self, 0);
    } else {
        hero_die(step, self);
    }
}
