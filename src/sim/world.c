/* A tick, in three phases: intent, movement, consequences. */
#include "amulets/amulets.h"
#include "collision/contacts.h"
#include "drift.h"
#include "fight.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "retry.h"
#include "safe_place.h"
#include "stun.h"
#include "wake.h"
#include "wiring.h"

#include <string.h>

static bool is_checkpoint(const Stage *stage, int32_t slot)
{
    return slot > 0 && slot < stage->placement_count &&
           (class_of(&stage->start[slot])->info.roles & ROLE_CHECKPOINT);
}

void world_init(World *world, const Stage *stage, Start start)
{
    memset(world, 0, sizeof *world);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        world->characters[slot] = stage->start[slot];
        bits_add(world->live, slot);
    }
    world->run.assists = start.assists;
    world->run.amulets = start.amulets & AMULETS_ALL;
    world->run.extra_hearts = int_clamp(start.extra_hearts, 0, MAX_EXTRA_HEARTS);
    world->run.kept.abilities = stage->abilities | start.abilities;
    world->run.kept.equipment = start.equipment;
    if (is_checkpoint(stage, start.lantern)) {
        world->run.lantern = start.lantern;
        world->run.visit = safe_place_guess_visit(stage, start.lantern);
        world->characters[start.lantern].done = DONE_LATCHED;
        world->characters[start.lantern].kept = DONE_LATCHED;
        bits_add(world->touched, start.lantern);
    }
    signals_start(world, stage);
    retry_place_hero(world, stage);
}

/* The hero acts first, so that its mount knows whether the reins are held. */
static inline void for_each_awake(Step *step, void (*act)(Step *step, Character *self))
{
    const Workspace *workspace = step->workspace;
    Character *characters = step->world->characters;
    act(step, step_hero(step));
    for (int32_t i = 0, count = workspace->awake.count; i < count; i++) {
        int32_t slot = workspace->awake.slots[i];
        if (slot != HERO_SLOT && workspace->move_state[slot] != ASLEEP) {
            act(step, &characters[slot]);
        }
    }
}

static inline void state_intent(Step *step, Character *self)
{
    self->hurt_ticks -= self->hurt_ticks > 0;
    self->harmless_ticks -= self->harmless_ticks > 0;
    if ((self->body & BODY_ATTACHED) && !manager_find(step, self->parent)) {
        self->body &= ~BODY_ATTACHED;
        workspace_index(step->workspace, step->world, step_slot(step, self));
    }
    if (self->stun_ticks > 0) {
        stun_update(step, self);
    } else if (class_of(self)->update) {
        class_of(self)->update(step, self);
    }
}

static inline void resolve(Step *step, Character *self)
{
    if ((self->body & BODY_SOLID) && character_box(self).top >= step->stage->rows * CELL) {
        harm_perish(step, self);
        return;
    }
    if (self->attack_ticks > 0) {
        mount_attack_resolve(step, self);
    }
    if (self->stun_ticks == 0 && character_alive(self) && class_of(self)->resolve) {
        class_of(self)->resolve(step, self);
    }
}

static void play_tick(Step *step)
{
    if (hero_of(step)->door != 0) {
        hero_come_out_of_door(step, step_hero(step));
    }
    step->world->run.beat_ticks += step->stage->keeps_beat;
    cells_tick(step);
    fight_tick(step);
    signals_tick(step);
    wake_begin(step);
    for_each_awake(step, state_intent);
    amulets_before_moving(step);
    drift_move_all(step);
    for_each_awake(step, resolve);
    contacts_deliver(step);
    hero_meet_surroundings(step);
    amulets_end_tick(step);
    hero_try_door(step, step_hero(step));
}

void world_step(World *world, const Stage *stage, Buttons held, Workspace *workspace,
                Events *events)
{
    Run *run = &world->run;
    events->count = 0;
    if (run->state == STATE_CLEARED) {
        return;
    }
    Step step = step_make(world, stage, workspace, events);
    step.held = held;
    step.pressed = (Buttons)(run->pressed | (held & ~run->held));
    run->tick++;
    run->held = held;
    run->pressed = 0;
    if (step.pressed & BUTTON_RETRY) {
        retry_now(&step);
    } else if (run->hit_stop_ticks > 0) {
        run->hit_stop_ticks--;
        run->pressed = step.pressed;
    } else if (run->state == STATE_PLAYING) {
        play_tick(&step);
    }
}
