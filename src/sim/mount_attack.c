#include "mount_attack.h"

#include "harm.h"
#include "hero/hero.h"
#include "stun.h"
#include "wild.h"

void mount_attack_start(Step *step, Character *mount)
{
    if (class_of(mount)->attack && mount->attack_ticks == 0 && mount->stun_ticks == 0) {
        mount->attack_ticks = class_of(mount)->attack_ticks;
        step_emit(step, EVENT_MOUNT_ATTACK, mount, mount->facing);
    }
}

void mount_attack_resolve(Step *step, Character *mount)
{
    int32_t age = mount_attack_age(mount);
    mount->attack_ticks--;
    class_of(mount)->attack(step, mount, age);
}

static Vec point_of_impact(Box blow, const Character *target)
{
    return box_centre(box_common(blow, character_box(target)));
}

void mount_attack_targets(Step *step, const Character *mount, Box box, SlotList *targets)
{
    Box from = character_box(mount);
    step_overlaps(step, box, targets);
    int32_t kept = 0;
    for (int32_t i = 0; i < targets->count; i++) {
        int32_t slot = targets->slots[i];
        const Character *target = &step->world->characters[slot];
        Vec point = point_of_impact(box, target);
        bool beside = point.x < from.left || point.x >= from.right;
        Side upright = point.y < from.top ? SIDE_TOP : SIDE_BOTTOM;
        Side side = beside ? side_of_x(point.x - mount->position.x) : upright;
        if (slot != HERO_SLOT && target != mount &&
            !harm_is_walled_off(step, from, side, character_box(target), point)) {
            targets->slots[kept++] = slot;
        }
    }
    targets->count = kept;
}

bool mount_attack_can_stun(const Character *mount, const Character *enemy)
{
    return !wild_is_tame(enemy) && enemy->stun_ticks < STUN_TICKS - mount_attack_age(mount);
}

void mount_attack_stun(Step *step, const Character *mount, Box box, Vec velocity)
{
    SlotList targets;
    mount_attack_targets(step, mount, box, &targets);
    for (int32_t i = 0; i < targets.count; i++) {
        Character *target = step_edit(step, targets.slots[i]);
        if (!stun_affects(target)) {
            harm_strike(step, target, (Blow){BLOW_SHIELD, mount->facing},
                        point_of_impact(box, target));
        } else if (mount_attack_can_stun(mount, target)) {
            stun_by_hero(step, target, velocity);
        }
    }
}

BlowResult mount_attack_strike(Step *step, const Character *mount, Box box, int32_t direction)
{
    BlowResult best = BLOW_MISSED;
    SlotList targets;
    mount_attack_targets(step, mount, box, &targets);
    for (int32_t i = 0; i < targets.count; i++) {
        Character *target = step_edit(step, targets.slots[i]);
        BlowResult result =
            hero_strike(step, target, (Blow){BLOW_MOUNT, direction}, point_of_impact(box, target));
        best = result == BLOW_MISSED || best == BLOW_LANDED ? best : result;
    }
    if (best == BLOW_LANDED) {
        harm_hit_stop(step);
    }
    return best;
}
