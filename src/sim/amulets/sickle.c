/* The sickle: a dash strikes the enemy that it would have run into. The hero goes on through one
 * that is beaten, and vaults off one that is not, high enough to come down on its head. */
#include "amulets/amulets.h"
#include "collision/body.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

/* A tick of the dash and a tick of the fastest enemy, so that the blow comes before the touch. */
static const Fixed REACH = PX(32);
static const Fixed RECOIL_SPEED = PX(3);

enum { VAULT_TICKS = 24 };

static void vault(Step *step, Character *hero, Character *target)
{
    hero_bounce(step, hero, POGO_SPEED);
    hero->velocity.x = -hero->facing * RECOIL_SPEED;
    if (!(class_of(target)->info.roles & ROLE_BOSS)) {
        target->harmless_ticks = int_max(target->harmless_ticks, VAULT_TICKS);
    }
}

void sickle_strike(Step *step)
{
    if (hero_of(step)->dash_ticks == 0) {
        return;
    }
    Character *hero = step_hero(step);
    Box blade = box_stretched(character_box(hero), side_ahead(hero), REACH);
    blade.bottom -= STEP_UP; /* a head as low as this is stepped onto */
    SlotList met;
    step_overlaps(step, blade, &met);
    for (int32_t i = 0; i < met.count && hero_of(step)->dash_ticks > 0; i++) {
        Character *target = step_edit(step, met.slots[i]);
        Handle struck = handle_of(step, target);
        Box box = character_box(target);
        Vec point = box_centre(box_common(blade, box));
        if (!amulet_may_strike(step->world, target) ||
            harm_is_walled_off(step, character_box(hero), side_ahead(hero), box, point) ||
            hero_strike(step, target, (Blow){BLOW_SLASH, hero->facing}, point) == BLOW_MISSED) {
            continue;
        }
        harm_hit_stop(step);
        amulet_emit(step, AMULET_SICKLE, point);
        if (world_find(step->world, struck)) {
            vault(step, hero, target);
        }
    }
}
