#include "enemy.h"

#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "walking.h"

/* This is longer than a piercing charm takes to pass through, and shorter than a slash. */
enum { FLINCH_TICKS = 10 };

/* Nothing comes toward a mount faster than this. */
static const Fixed ONCOMING_SPEED = PX(16);

/* How far above its head an enemy notices the hero's feet. */
static const Fixed NOTICED_HEIGHT = 2 * CELL + CELL / 2;

bool enemy_is_ridden(const World *world, const Character *self)
{
    return handle_names(world, world_hero(world)->support, self) && (self->body & BODY_RIDEABLE);
}

bool enemy_is_reined(const World *world, const Character *self)
{
    return world->run.hero.holds_reins && enemy_is_ridden(world, self);
}

bool enemy_keeps_pace(const World *world, const Character *self)
{
    return handle_names(world, world->run.hero.leapt_from, self);
}

bool enemy_is_steered(const Step *step, const Character *self)
{
    return enemy_is_reined(step->world, self) && step_direction(step) != 0;
}

const Character *enemy_thief(const World *world, const Character *self)
{
    const Character *thief = self->thief.generation != 0 ? world_find(world, self->thief) : NULL;
    return thief && handle_names(world, thief->support, self) ? thief : NULL;
}

Fixed enemy_riders_pace(const World *world)
{
    const Character *mount = hero_mount(world);
    mount = mount ? mount : world_find(world, world->run.hero.leapt_from);
    return mount ? mount->velocity.x : 0;
}

Reins enemy_obey_reins(Step *step, Character *self)
{
    const Character *thief = enemy_thief(step->world, self);
    if (thief && (thief->body & BODY_SPURS) && thief->stun_ticks == 0) {
        return (Reins){.held = true, .direction = self->facing};
    }
    if (enemy_keeps_pace(step->world, self)) {
        return (Reins){.held = true,
                       .direction = self->facing,
                       .pace = int_abs(world_hero(step->world)->velocity.x)};
    }
    if (!enemy_is_reined(step->world, self)) {
        return (Reins){0};
    }
    int32_t direction = step_direction(step);
    self->facing = direction ? direction : self->facing;
    return (Reins){.held = true,
                   .direction = direction,
                   .flaring = hero_of(step)->flare_ticks > 0,
                   .vertical = step_vertical_direction(step)};
}

void enemy_keep_rider(const Step *step, Character *self)
{
    const Character *rider = world_hero(step->world);
    Fixed way = self->velocity.x + self->drift.x;
    if (way == 0 || !enemy_is_reined(step->world, self)) {
        return;
    }
    /* Bodies move up or down first, so the rider meets the wall at its next height. */
    Box now = character_box(rider);
    Box next = box_moved(now, vec(0, self->velocity.y + self->drift.y));
    TerrainHit hit =
        terrain_sweep(step->terrain, terrain_overlaps(step->terrain, next) ? now : next,
                      side_of_x(way), int_abs(way), PLANKS_NONE);
    if (!hit.slope) {
        self->velocity.x = int_sign(way) * hit.distance - self->drift.x;
    }
}

Vec enemy_aim_at_hero(const Step *step, const Character *self)
{
    return vec_sub(box_centre(character_box(world_hero(step->world))),
                   box_centre(character_box(self)));
}

Vec enemy_way_to_hero(const Step *step, const Character *self)
{
    return vec_sub(world_hero(step->world)->position, self->position);
}

/* Whether no wall is in the way of the box for this far. */
static bool has_clear_view(const Step *step, Box box, Side side, Fixed distance)
{
    TerrainHit hit = terrain_sweep(step->terrain, box, side, distance, PLANKS_NONE);
    return hit.distance == distance || hit.slope;
}

bool enemy_sees_hero(const Step *step, const Character *self, int32_t cells)
{
    Vec way = enemy_way_to_hero(step, self);
    Fixed ahead = way.x * self->facing;
    if (ahead <= 0 || ahead > cells * CELL || int_abs(way.y) >= CELL) {
        return false;
    }
    Fixed between = int_max(0, ahead - self->size.x / 2);
    return has_clear_view(step, character_box(self), side_ahead(self), between);
}

bool enemy_notices_hero(const Step *step, const Character *self, int32_t cells)
{
    Vec way = enemy_way_to_hero(step, self);
    if (int_abs(way.x) > cells * CELL || way.y >= CELL || -way.y > self->size.y + NOTICED_HEIGHT) {
        return false;
    }
    Fixed between = int_max(0, int_abs(way.x) - self->size.x / 2);
    return has_clear_view(step, character_box(self), side_of_x(way.x), between);
}

void enemy_face_hero(const Step *step, Character *self)
{
    int32_t toward = int_sign(enemy_way_to_hero(step, self).x);
    self->facing = toward ? toward : self->facing;
}

Box enemy_box_with_rider(const World *world, const Character *self)
{
    Box box = character_box(self);
    box.top = enemy_is_ridden(world, self) ? character_box(world_hero(world)).top : box.top;
    return box;
}

Box enemy_reach(const Step *step, const Character *self, Side side, Fixed reach)
{
    Box box = character_box(self);
    TerrainHit hit = terrain_sweep(step->terrain, box, side, reach, PLANKS_NONE);
    return box_beside(box, side, hit.slope ? reach : hit.distance);
}

bool enemy_is_stopped(const Step *step, const Character *self, Contact contact, int32_t heading)
{
    if (heading == 0 || contact.side != side_of_x(heading)) {
        return false;
    }
    return contact.other || !has_clear_view(step, character_box(self), contact.side, 1);
}

void enemy_ram_ahead(Step *step, const Character *self)
{
    Side side = side_of_x(self->velocity.x);
    Box box = character_box(self);
    Fixed overhang = 0;
    if (enemy_is_ridden(step->world, self)) {
        Box rider = character_box(world_hero(step->world));
        overhang = int_max(0, side == SIDE_LEFT ? box.left - rider.left : rider.right - box.right);
    }
    Box ahead =
        enemy_reach(step, self, side, overhang + int_abs(self->velocity.x) + ONCOMING_SPEED);
    SlotList found;
    step_overlaps(step, ahead, &found);
    for (int32_t i = 0; i < found.count; i++) {
        Character *other = step_edit(step, found.slots[i]);
        Vec point = box_centre(box_common(ahead, character_box(other)));
        if (other != self) {
            hero_strike(step, other, (Blow){BLOW_RAM, side_sign(side)}, point);
        }
    }
}

void enemy_warn(Step *step, Character *self, int32_t state, int32_t ticks)
{
    enemy_set_state(self, state, int_max(ticks, MIN_WARNING_TICKS));
    step_emit(step, EVENT_WARN, self, 0);
}

BlowResult enemy_take_hit(Step *step, Character *self, Blow blow)
{
    if (blow.type == BLOW_SHIELD) {
        return BLOW_MISSED;
    }
    if (self->hurt_ticks > 0 && blow.type != BLOW_RAM) {
        /* A pogo bounces off it all the same. */
        return blow.type == BLOW_POGO ? BLOW_BLOCKED : BLOW_MISSED;
    }
    self->hit_points = blow.type == BLOW_RAM ? 0 : self->hit_points - 1;
    self->hurt_ticks = FLINCH_TICKS;
    if (self->hit_points == 0) {
        self->facing = blow.direction ? -blow.direction : self->facing;
        harm_defeat(step, self);
    }
    return BLOW_LANDED;
}

BlowResult enemy_burst(Step *step, Character *self, Blow blow)
{
    (void)blow;
    harm_pop(step, self);
    return BLOW_LANDED;
}

bool enemy_hurt_by_touch(Step *step, const Character *self, Fixed margin)
{
    Box core = box_grown(character_box(self), -margin, -margin);
    return self->harmless_ticks == 0 && !hero_is_winding_up(step->world) &&
           box_overlaps(core, character_box(world_hero(step->world))) &&
           hero_take_hit(step, self->position.x);
}

void enemy_count_as_beaten(Step *step, Character *self)
{
    /* One that a burrow sent out must leave the flags of its slot's first owner alone. */
    if (world_placement(step->world, step->stage, step_slot(step, self))) {
        self->done |= DONE_REMOVED;
    }
}

void enemy_set_body(Step *step, Character *self, int32_t body)
{
    if (self->body != body) {
        self->body = body;
        workspace_index(step->workspace, step->world, step_slot(step, self));
    }
}

bool enemy_destroy_stump(Step *step, Box box)
{
    Character *stump = manager_find(step, hero_of(step)->stump);
    if (!stump || !box_overlaps(box, character_box(stump))) {
        return false;
    }
    harm_pop(step, stump);
    return true;
}

void enemy_turn_at_bump(Step *step, Character *self, Contact contact)
{
    if (contact.side == side_ahead(self) && !enemy_is_steered(step, self)) {
        walking_turn(step, self, false);
    }
}
