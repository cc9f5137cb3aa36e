/* The swallow: where a charm would have vanished, it turns and flies back to the hero through
 * anything. It strikes once more on the way, and so from behind. To catch it gives back the dash,
 * once until the next landing or blow. A throw with up held is a plain one. */
#include "amulets/amulets.h"
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

#include <kodama/sim/path.h>

/* This is faster than a dash, and less than the charm's length. */
static const Fixed RETURN_SPEED = PX(18);

enum {
    TURNING_TICKS = 4, /* in which it gets clear of what turned it */
    LONGEST_RETURN_TICKS = 2 * TICKS_PER_SECOND,
};

int32_t swallow_state_of_throw(const Step *step)
{
    bool returns = world_wears(step->world, AMULET_SWALLOW) && !(step->held & BUTTON_UP);
    return returns ? CHARM_OUTWARD : CHARM_PLAIN;
}

bool swallow_turn_back(Step *step, Character *charm)
{
    if (charm->state != CHARM_OUTWARD) {
        return swallow_is_coming_back(charm); /* a wall and a body may stop it on the same tick */
    }
    charm->state = CHARM_RETURNING;
    charm->timer = 0;
    charm->velocity = vec(0, 0);
    enemy_set_body(step, charm, charm->body & ~BODY_SHOT);
    amulet_emit(step, AMULET_SWALLOW, box_centre(character_box(charm)));
    return true;
}

void swallow_fly_back(Step *step, Character *charm)
{
    Vec way = enemy_aim_at_hero(step, charm);
    int64_t length = int_max(vec_length(way), RETURN_SPEED);
    charm->velocity = vec((Fixed)((int64_t)way.x * RETURN_SPEED / length),
                          (Fixed)((int64_t)way.y * RETURN_SPEED / length));
    charm->facing = way.x != 0 ? int_sign(way.x) : charm->facing;
    if (++charm->timer > LONGEST_RETURN_TICKS) {
        harm_pop(step, charm);
    }
}

static void strike_on_the_way(Step *step, Character *charm)
{
    Box box = character_box(charm);
    SlotList met;
    step_overlaps(step, box, &met);
    for (int32_t i = 0; i < met.count && charm->state == CHARM_RETURNING; i++) {
        Character *target = step_edit(step, met.slots[i]);
        if (amulet_may_strike(step->world, target) &&
            hero_strike(step, target, (Blow){BLOW_CHARM, charm->facing}, box_centre(box)) !=
                BLOW_MISSED) {
            charm->state = CHARM_SPENT;
        }
    }
}

static void catch_charm(Step *step, Character *charm)
{
    Hero *hero = hero_of(step);
    if (hero->dash_spent && !hero->amulet.catch_spent) {
        hero->dash_spent = false;
        hero->amulet.catch_spent = true;
        step_emit(step, EVENT_RECHARGE, world_hero(step->world), ABILITY_DASH);
    }
    manager_remove(step, charm);
}

void swallow_resolve(Step *step, Character *charm)
{
    if (charm->timer <= TURNING_TICKS) {
        return;
    }
    strike_on_the_way(step, charm);
    if (box_overlaps(character_box(charm), character_box(world_hero(step->world)))) {
        catch_charm(step, charm);
    }
}
