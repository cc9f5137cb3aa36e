/* A stack of tea chests, between the kettle lord's boar and its gong. Only a charge breaks it. */
#include "harm.h"

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (blow.type != BLOW_RAM) {
        return blow.type == BLOW_SHIELD ? BLOW_MISSED : BLOW_BLOCKED;
    }
    step_emit_at(step, EVENT_CRASH, self, box_centre(character_box(self)), 0);
    harm_pop(step, self);
    return BLOW_LANDED;
}

const CharacterClass tea_chests_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {CELL, 2 * CELL},
    .info.poses = WORDS("idle"),
    .body = BODY_SOLID | BODY_ANCHORED,
    .hurt = hurt,
    .pose = idle_pose,
};
