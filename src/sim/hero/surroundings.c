/* What the hero gains from what it stands on, stands in and touches. */
#include "hero/hero.h"
#include "manager.h"
#include "removable_cells.h"
#include "secrets.h"
#include "water.h"

/* Thorns that reach this far into a mount that encloses the hero wound it, on any side alike. */
static const Fixed THORN_SHELTER = PX(16);

/* How far down a stack of riders the hero's weight is followed. The limit also ends a ring of stale
 * supports. */
enum { MAX_STACK = 16 };

/* A mount does not hurt the hero for this long after a ride. A boss is never so tame. */
enum { DISMOUNT_TICKS = TICKS_PER_SECOND / 2 };

void hero_land(Step *step, Character *self, Contact contact)
{
    /* A pogo or a spring may have sent it up again already. */
    if (self->footing == FOOTING_AIR && self->velocity.y < 0) {
        return;
    }
    if (contact.other && handle_names(step->world, hero_of(step)->stump, contact.other)) {
        /* Landing on it uses up the plant, or the stump would be a free step in the air. */
        hero_of(step)->plant_spent = true;
    }
    if (contact.other && (contact.other->body & BODY_RIDEABLE)) {
        contact.other->stun_ticks = 0;
        hero_count_head(step, handle_of(step, contact.other), character_box(contact.other));
        step_emit(step, EVENT_MOUNT, self, hero_of(step)->head_count);
    } else if (contact.speed > 0) {
        step_emit(step, EVENT_LAND, self, contact.speed);
    }
}

void hero_recharge(Step *step)
{
    hero_of(step)->dash_spent = false;
    hero_of(step)->plant_spent = false;
    hero_of(step)->amulet.twin_spent = false;
    hero_of(step)->amulet.catch_spent = false;
}

static void remember_firm_ground(Step *step, const Character *self)
{
    Box box = character_box(self);
    Cell middle = cell_of_feet(self->position);
    const int32_t columns[] = {middle.x, fixed_to_cell(box.left), fixed_to_cell(box.right - 1)};
    for (int i = 0; i < COUNT_OF(columns) && box.bottom % CELL == 0; i++) {
        Cell cell = {columns[i], middle.y};
        Tile floor = terrain_tile(step->terrain, (Cell){cell.x, cell.y + 1});
        if (tile_is_firm_floor(floor)) {
            /* This tests the stage as it starts, because a crumbled cell there would come back. */
            Box there = box_on_feet(cell_feet(cell), self->size);
            /* The hero can stand clear of a wall's thorns in a cell whose middle is in them. */
            bool in_thorns = stage_has(step->stage, TRAITS_TURNED_THORNS) &&
                             terrain_these_thorns_touch(step->terrain, there, TRAITS_TURNED_THORNS);
            if (!in_thorns && !terrain_overlaps(stage_terrain(step->stage), there)) {
                hero_of(step)->firm_cell = cell;
                hero_of(step)->last_ride = (LastRide){0};
                return;
            }
        }
    }
}

/* The hero's weight reaches the ground through whatever it rides. */
static void weigh_on_ground(Step *step, const Character *self)
{
    for (int depth = 0; self && self->footing == FOOTING_CHARACTER && depth < MAX_STACK; depth++) {
        self = manager_find(step, self->support);
    }
    if (self && self->footing == FOOTING_GROUND) {
        cells_step_on(step, character_box(self));
    }
}

/* A mount that leaps with the hero inside could otherwise go from stump to stump for ever. */
static bool is_enclosed_off_the_floor(Step *step, const Character *self)
{
    const Character *mount = hero_mount(step->world);
    return mount && body_is_enclosed(step->world, self) &&
           (mount->footing == FOOTING_AIR || (mount->footing == FOOTING_CHARACTER &&
                                              handle_equals(mount->support, hero_of(step)->stump)));
}

static void stand(Step *step, Character *self)
{
    if (self->footing == FOOTING_CHARACTER && !manager_find(step, self->support)) {
        return; /* it has just gone from under the hero's feet */
    }
    weigh_on_ground(step, self);
    if (hero_is_on_stump(step->world)) {
        /* The stump recharges nothing, or planting it again and again would be an endless jump. */
        return;
    }
    if (!is_enclosed_off_the_floor(step, self)) {
        hero_recharge(step);
    }
    const Character *mount = hero_mount(step->world);
    if (!mount) {
        hero_forget_heads(hero_of(step));
    } else if (!(class_of(mount)->info.roles & ROLE_BOSS)) {
        step_edit(step, self->support.slot)->harmless_ticks = DISMOUNT_TICKS + 1;
        hero_of(step)->last_ride = (LastRide){self->support, mount->position, mount->facing};
    }
    if (self->footing == FOOTING_GROUND) {
        remember_firm_ground(step, self);
    }
}

static void update_in_water(Step *step, Character *self)
{
    Vec middle = box_centre(character_box(self));
    bool in_water = water_at(step, middle);
    if (in_water != (hero_of(step)->in_water != 0)) {
        hero_of(step)->in_water = in_water;
        water_splash(step, self, middle);
    }
}

/* A rider also takes what its mount walks through. */
static void touch_things(Step *step, const Character *self)
{
    const Character *mount = hero_mount(step->world);
    Box reach = character_box(self);
    reach.bottom += mount ? mount->size.y : 0;
    reach = mount && (mount->body & BODY_ENCLOSES_RIDER) ? character_box(mount) : reach;
    SlotList things;
    step_non_solids(step, reach, &things);
    for (int32_t i = 0; i < things.count; i++) {
        const Character *thing = &step->world->characters[things.slots[i]];
        if (character_alive(thing) && thing->stun_ticks == 0 && class_of(thing)->touch) {
            class_of(thing)->touch(step, step_edit(step, things.slots[i]));
        }
    }
}

/* The part of a rider that overhangs its mount does not count. Otherwise it would touch the thorns
 * at every ledge. */
static bool touches_thorns(const Step *step, const Character *self)
{
    const Character *mount = hero_mount(step->world);
    Box box = character_box(self);
    if (mount && (mount->body & BODY_ENCLOSES_RIDER)) {
        box = box_grown(character_box(mount), -THORN_SHELTER, -THORN_SHELTER);
    } else if (mount) {
        box.left = int_max(box.left, character_box(mount).left);
        box.right = int_min(box.right, character_box(mount).right);
    }
    return terrain_thorns_touch(step->terrain, box);
}

void hero_meet_surroundings(Step *step)
{
    Character *self = step_hero(step);
    if (step->world->run.state != STATE_PLAYING) {
        return;
    }
    secrets_discover(step);
    touch_things(step, self);
    if (step->stage->edge_clears && character_box(self).right >= step->stage->columns * CELL) {
        step_clear_stage(step);
    }
    if (step->world->run.state != STATE_PLAYING) {
        return;
    }
    if (touches_thorns(step, self)) {
        hero_meet_thorns(step, self);
    } else if (self->footing != FOOTING_AIR) {
        stand(step, self);
    }
    update_in_water(step, self);
}
