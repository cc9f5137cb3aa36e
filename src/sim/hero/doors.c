/* Going through a door. The world stands still while the hero steps in, and the hero alone comes
 * out at the other: a mount stays behind, and the stump stays where it is planted. */
#include "arrival.h"
#include "hero/hero.h"
#include "manager.h"
#include "safe_place.h"
#include "wiring.h"

/* The hero cannot see what waits on the other side, so it comes out safe if a threat is this near.
 */
static const Fixed THREAT_DISTANCE = 4 * CELL;

enum { ARRIVAL_SAFE_TICKS = 40 };

int32_t world_door_in_reach(const World *world, const Stage *stage, const Workspace *workspace)
{
    const Character *hero = world_hero(world);
    if (world->run.state != STATE_PLAYING ||
        (hero->footing == FOOTING_AIR && !world->run.hero.in_water)) {
        return 0;
    }
    const Character *mount = hero_mount(world);
    Box reach = character_box(hero);
    reach.top = reach.bottom - CELL;
    reach.bottom += mount ? mount->size.y : 0;
    SlotList near;
    near.count = workspace_non_solids(workspace, reach, near.slots);
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < near.count; i++) {
        const Character *door = &world->characters[near.slots[i]];
        Vec way = vec_sub(door->position, hero->position);
        /* Of two that are as near, the left one is taken. */
        int64_t distance = 2 * (int64_t)vec_both_sides(way) + (way.x > 0);
        if ((class_of(door)->info.roles & ROLE_DOOR) && distance < least &&
            world_placement(world, stage, near.slots[i])) {
            nearest = near.slots[i];
            least = distance;
        }
    }
    return nearest;
}

static const Character *far_door(const World *world, const Stage *stage, int32_t door)
{
    int32_t slot = stage_destination(stage, door);
    const Character *far = slot != 0 ? world_find(world, (Handle){slot, 1}) : NULL;
    return far && !(far->body & BODY_ARRIVING) ? far : NULL;
}

bool door_is_open(const World *world, const Stage *stage, int32_t door)
{
    /* There is no way out of an arena. */
    return world->run.fight.state == FIGHT_NONE && far_door(world, stage, door) &&
           receiver_is_on(world, stage, door);
}

/* In the doorway; or, if something stands there, beside it or on top of that. */
static bool find_way_out(Step *step, const Character *self, const Character *door, Vec *feet)
{
    Box box = box_on_feet(door->position, self->size);
    bool is_taken = step_has_body(step, box, self);
    if (is_taken && arrival_find_place_aside(step, box, door->facing, feet)) {
        return true;
    }
    for (Fixed rise = 0; rise <= ASIDE_CELLS * CELL; rise += CELL / 2) {
        Box there = box_moved(box, vec(0, -rise));
        if (terrain_overlaps(step->terrain, there)) {
            return false;
        }
        if (!step_has_body(step, there, self) && !terrain_thorns_touch(step->terrain, there)) {
            *feet = vec(door->position.x, there.bottom);
            return true;
        }
    }
    return false;
}

/* Up must be pressed afresh, or held while standing still. Up with attack is a slash overhead. */
static bool wants_door(Step *step)
{
    Hero *hero = hero_of(step);
    hero->door_spent = hero->door_spent && (step->held & BUTTON_UP);
    bool asks = (step->pressed & BUTTON_UP) ||
                ((step->held & BUTTON_UP) && !hero->door_spent && step_direction(step) == 0);
    return asks && hero->stun_ticks == 0 && hero->slash_ticks == 0;
}

void hero_try_door(Step *step, Character *self)
{
    int32_t slot =
        wants_door(step) ? world_door_in_reach(step->world, step->stage, step->workspace) : 0;
    if (slot == 0) {
        return;
    }
    const Character *door = &step->world->characters[slot];
    Vec feet;
    hero_of(step)->door_spent = true;
    if (!door_is_open(step->world, step->stage, slot) ||
        !find_way_out(step, self, far_door(step->world, step->stage, slot), &feet)) {
        step_emit(step, EVENT_LOCKED, door, 0);
        return;
    }
    hero_of(step)->door = slot;
    step->world->run.hit_stop_ticks = DOOR_ENTER_TICKS;
    step_emit(step, EVENT_ENTER, door, 0);
}

static bool has_threat_near(const Step *step, const Character *self)
{
    SlotList near;
    step_overlaps(step, box_grown(character_box(self), THREAT_DISTANCE, THREAT_DISTANCE), &near);
    for (int32_t i = 0; i < near.count; i++) {
        if (character_is_threat(&step->world->characters[near.slots[i]])) {
            return true;
        }
    }
    return false;
}

void hero_come_out_of_door(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    const Character *door = far_door(step->world, step->stage, hero->door);
    Vec feet;
    hero->door = 0;
    /* What was pressed on the way in was not meant for this side. */
    step->pressed = 0;
    if (door && find_way_out(step, self, door, &feet) && hero_try_place(step, feet)) {
        hero_lose_momentum(step);
        hero->holds_reins = false;
        hero->jump_buffer_ticks = 0;
        self->facing = door->facing;
        if (has_threat_near(step, self)) {
            self->hurt_ticks = int_max(self->hurt_ticks, ARRIVAL_SAFE_TICKS);
        }
        step_emit(step, EVENT_DOOR, door, 0);
    }
}
