#include "boss.h"

#include "fight.h"
#include "harm.h"
#include "hero/hero.h"

enum { FLINCH_TICKS = 20 };

void boss_set_health(const Placement *placement, Character *self)
{
    self->hit_points = placement->options[BOSS_HITS];
    self->extra_hit_points = self->hit_points - class_of(self)->hit_points;
}

int32_t boss_full_health(const Character *boss)
{
    return class_of(boss)->hit_points + boss->extra_hit_points;
}

static int32_t phase_at(const Character *boss, int32_t hit_points)
{
    int32_t full = boss_full_health(boss);
    return int_min((full - hit_points) * FIGHT_PHASES / full, FIGHT_PHASES - 1);
}

int32_t boss_phase(const Character *boss)
{
    return phase_at(boss, boss->hit_points);
}

bool boss_has_just_changed_phase(const Character *self)
{
    return self->hit_points == 0 || boss_phase(self) != phase_at(self, self->hit_points + 1);
}

bool stage_ends_at(const Stage *stage, int32_t slot)
{
    const Placement *placement = &stage->placements[slot];
    int32_t roles = kind_info(placement->kind)->roles;
    if (!(roles & ROLE_BOSS)) {
        return roles & ROLE_ENDS_STAGE;
    }
    int32_t then = placement->options[BOSS_THEN];
    return then == THEN_AUTO ? !bits_has(stage->heard, slot) : then == THEN_CLEAR;
}

void boss_warn(Step *step, Character *self, int32_t attack, int32_t state, int32_t ticks)
{
    enemy_set_state(self, state, int_max(ticks, MIN_WARNING_TICKS));
    step_emit(step, EVENT_WARN, self, attack + 1);
}

void boss_attack(Step *step, const Character *self, int32_t attack)
{
    step_emit(step, EVENT_ATTACK, self, attack + 1);
}

bool boss_wound(Step *step, Character *self)
{
    /* The hero may have fallen earlier in this tick, and a fight cannot be both lost and won. */
    if (boss_fight_state(step->world, self) != FIGHT_ON ||
        step->world->run.state != STATE_PLAYING) {
        return false;
    }
    self->hit_points--;
    self->hurt_ticks = FLINCH_TICKS;
    harm_hit_stop(step);
    if (self->hit_points == 0) {
        fight_win(step, self);
    } else if (boss_has_just_changed_phase(self)) {
        step_emit(step, EVENT_PHASE, self, boss_phase(self));
    }
    return boss_has_just_changed_phase(self);
}

void boss_destroy_stump(Step *step)
{
    const Character *stump = world_find(step->world, step->world->run.hero.stump);
    if (stump) {
        enemy_destroy_stump(step, character_box(stump));
    }
}

void boss_catch_fall(Step *step)
{
    const Character *hero = world_hero(step->world);
    Fixed bottom = boss_fight(step)->arena.bottom;
    /* A hero who has won falls no farther than the arena's foot. */
    Fixed limit = bottom + (boss_fight(step)->state == FIGHT_DEFEAT ? 0 : CELL);
    if (hero->footing == FOOTING_AIR && hero->position.y >= limit &&
        cell_feet(hero_of(step)->firm_cell).y <= bottom &&
        step->world->run.state == STATE_PLAYING) {
        hero_meet_thorns(step, step_hero(step));
    }
}
