#include "hazard.h"

#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"

/* The longest blade meets its target from nearer than this. */
static const Fixed POGO_REACH = 2 * CELL;

static bool is_bouncing(const World *world)
{
    const Hero *hero = &world->run.hero;
    return hero->slash_ticks > 0 && hero->slash_aim == SLASH_DOWN && hero->slash_landed;
}

void hazard_hurt_hero(Step *step, Box box)
{
    if (box_overlaps(box, character_box(world_hero(step->world))) && !is_bouncing(step->world)) {
        hero_take_hit(step, box_centre(box).x);
    }
}

void hazard_strike_enemies(Step *step, Box box, int32_t direction)
{
    if (!step_has_body(step, box, NULL)) {
        return;
    }
    SlotList bodies;
    step_bodies(step, box, &bodies);
    for (int32_t i = 0; i < bodies.count; i++) {
        Character *target = step_edit(step, bodies.slots[i]);
        if (character_alive(target) &&
            (class_of(target)->info.roles & (ROLE_ENEMY | ROLE_BOSS)) == ROLE_ENEMY &&
            !enemy_is_ridden(step->world, target) && !enemy_keeps_pace(step->world, target)) {
            harm_strike(step, target, (Blow){BLOW_RAM, direction},
                        box_centre(box_common(box, character_box(target))));
        }
    }
}

bool hazard_meets_stump(const World *world, Box box)
{
    const Character *stump = world_find(world, world->run.hero.stump);
    return stump && box_overlaps(box, character_box(stump));
}

Aid hazard_pogo_aid(Box reach)
{
    return (Aid){.type = AID_FOOTHOLD, .area = box_grown(reach, POGO_REACH, POGO_REACH)};
}
