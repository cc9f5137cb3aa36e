/* A length of the floor that floats on the catfish's pool, until the catfish wrecks it. */
#include "catfish.h"
#include "collision/body.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "water.h"

enum { FLOATING, SHAKING };

void raft_lay(Step *step, Vec surface)
{
    Character raft = manager_prepare(step, KIND_CATFISH_RAFT, surface, 1);
    /* Its deck is low enough to walk onto from a bank. */
    raft.position.y += raft.size.y - STEP_UP;
    Fixed from_hero = int_abs(world_hero(step->world)->position.x - surface.x);
    bool over_swimmer = hero_of(step)->in_water && from_hero < LANE_WIDTH;
    if (water_at(step, surface) && !over_swimmer &&
        step_is_free(step, character_box(&raft), NULL) && manager_spawn(step, &raft) &&
        step->world->run.fight.state != FIGHT_NONE) {
        water_splash(step, NULL, surface);
    }
}

static void for_each_raft(Step *step, Box box, void (*act)(Step *step, Character *raft))
{
    SlotList met;
    step_overlaps(step, box, &met);
    for (int32_t i = 0; i < met.count; i++) {
        if (step->world->characters[met.slots[i]].kind == KIND_CATFISH_RAFT) {
            act(step, step_edit(step, met.slots[i]));
        }
    }
}

static void shake(Step *step, Character *self)
{
    (void)step;
    self->state = SHAKING;
}

void rafts_shake(Step *step, Box box)
{
    for_each_raft(step, box, shake);
}

void rafts_wreck(Step *step, Box box)
{
    for_each_raft(step, box, harm_defeat);
}

const CharacterClass catfish_raft_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(96), PX(28)},
    .info.poses = WORDS([FLOATING] = "float", [SHAKING] = "shake"),
    .body = BODY_SOLID | BODY_ANCHORED,
    .pose = state_pose,
};
