/* The slash, the pogo and the thrown charm. */
#include "amulets/amulets.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"

static const Fixed SLASH_REACH = PX(48);
static const Fixed EXTRA_REACH = PX(24); /* for the long blade, or a flare */
static const Fixed SWING_WIDTH = PX(8);  /* of a slash up or down, beyond each side of the hero */
static const Fixed AIRY_REACH = PX(24);  /* all round the hero, for what has BODY_AIRY */
static const Fixed CHARM_HEIGHT = PX(28);

enum {
    SLASH_TICKS = 12,
    WIND_UP_TICKS = 2, /* a pogo has none: the hero may be about to land */
    LAST_CUTTING_TICK = 6,
    SLASH_BUFFER_TICKS = 6,
    THROW_TICKS = 8,
};

/* In a jump from the reins, down is held for the reins and not for a pogo. */
static bool is_over_reined_mount(const World *world, const Character *self)
{
    const Character *mount = world_find(world, world->run.hero.reined_mount);
    return mount && int_abs(mount->position.x - self->position.x) <
                        (mount->size.x + self->size.x) / 2 + SWING_WIDTH;
}

static SlashAim aim_of(const Step *step, const Character *self)
{
    if ((step->held & BUTTON_DOWN) && self->footing == FOOTING_AIR &&
        !is_over_reined_mount(step->world, self)) {
        return SLASH_DOWN;
    }
    return (step->held & BUTTON_UP) && !world_steers_freely(step->world) ? SLASH_UP : SLASH_AHEAD;
}

void hero_slash(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    if (hero_pressed(step, BUTTON_ATTACK, ABILITY_SLASH)) {
        hero->slash_buffer_ticks = SLASH_BUFFER_TICKS;
    }
    if (hero->slash_buffer_ticks > 0 && hero->slash_ticks == 0) {
        hero->slash_buffer_ticks = 0;
        hero->slash_ticks = SLASH_TICKS;
        hero->slash_aim = (int32_t)aim_of(step, self);
        hero->slash_landed = false;
        step_emit(step, EVENT_SLASH, self, hero->slash_aim);
        if (hero->holds_reins) {
            mount_attack_start(step, manager_find(step, self->support));
        }
    }
}

bool hero_is_winding_up(const World *world)
{
    return world->run.hero.slash_ticks > SLASH_TICKS - WIND_UP_TICKS;
}

bool world_slash_box(const World *world, Box *box)
{
    const Hero *hero = &world->run.hero;
    const Character *self = world_hero(world);
    int32_t age = SLASH_TICKS - hero->slash_ticks;
    if (age > LAST_CUTTING_TICK || (age < WIND_UP_TICKS && hero->slash_aim != SLASH_DOWN)) {
        return false;
    }
    bool longer = (hero->has.equipment & EQUIPMENT_BLADE) || hero->flare_ticks > 0;
    Fixed reach = SLASH_REACH + (longer ? EXTRA_REACH : 0);
    if (hero->slash_aim == SLASH_AHEAD) {
        *box = box_beside(character_box(self), side_ahead(self), reach);
    } else {
        Side side = hero->slash_aim == SLASH_UP ? SIDE_TOP : SIDE_BOTTOM;
        *box = box_beside(box_grown(character_box(self), SWING_WIDTH, 0), side, reach);
    }
    return true;
}

/* The long blade is longer than a wall is thick, so it could otherwise strike through one. */
static bool is_behind_wall(Step *step, Box target, Vec point)
{
    const Character *self = step_hero(step);
    const Side sides[] = {
        [SLASH_AHEAD] = side_ahead(self), [SLASH_UP] = SIDE_TOP, [SLASH_DOWN] = SIDE_BOTTOM};
    return harm_is_walled_off(step, character_box(self), sides[hero_of(step)->slash_aim], target,
                              point);
}

/* True if the blade met anything. */
static bool strike_all(Step *step, Box blade, Blow blow)
{
    bool met = false;
    SlotList targets;
    step_overlaps(step, blade, &targets);
    for (int32_t i = 0; i < targets.count; i++) {
        Character *target = step_edit(step, targets.slots[i]);
        Vec point = box_centre(box_common(blade, character_box(target)));
        met |= !is_behind_wall(step, character_box(target), point) &&
               hero_strike(step, target, blow, point) != BLOW_MISSED;
    }
    return met;
}

/* What flies comes at the hero from any side, and fast, so it needs good timing but no aim. */
static bool strike_airy(Step *step, const Character *self, Blow blow)
{
    bool met = false;
    SlotList targets;
    step_non_solids(step, box_grown(character_box(self), AIRY_REACH, AIRY_REACH), &targets);
    for (int32_t i = 0; i < targets.count; i++) {
        const Character *target = &step->world->characters[targets.slots[i]];
        met |= (target->body & BODY_AIRY) &&
               hero_strike(step, step_edit(step, targets.slots[i]), blow,
                           box_centre(character_box(target))) != BLOW_MISSED;
    }
    return met;
}

/* The blade starts at the hero's edge, and the hero can stand in front of a pot. */
static bool strike_overlapped_containers(Step *step, const Character *self, Blow blow)
{
    bool met = false;
    SlotList targets;
    step_non_solids(step, character_box(self), &targets);
    for (int32_t i = 0; i < targets.count; i++) {
        const Character *target = &step->world->characters[targets.slots[i]];
        met |= (class_of(target)->info.roles & ROLE_CONTAINER) &&
               hero_strike(step, step_edit(step, targets.slots[i]), blow,
                           box_centre(character_box(target))) != BLOW_MISSED;
    }
    return met;
}

void hero_resolve_slash(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    Box blade;
    if (!world_slash_box(step->world, &blade) || hero->slash_landed) {
        return;
    }
    bool pogo = hero->slash_aim == SLASH_DOWN;
    Blow blow = {pogo ? BLOW_POGO : BLOW_SLASH, hero->slash_aim == SLASH_AHEAD ? self->facing : 0};
    cells_break(step, blade);
    Fixed fall_speed = self->velocity.y;
    bool met = strike_all(step, blade, blow) || strike_airy(step, self, blow);
    met |= strike_overlapped_containers(step, self, blow);
    if (!met && !(pogo && quake_meets_ground(step, blade))) {
        return;
    }
    hero->slash_landed = true;
    harm_hit_stop(step);
    /* What it has struck may have given it a leap already. */
    if (pogo && self->velocity.y == fall_speed) {
        hero_bounce(step, self, quake_pogo(step, POGO_SPEED));
        step_emit(step, EVENT_POGO, self, 0);
    }
}

static Handle *free_charm_handle(Step *step)
{
    Handle *charms = hero_of(step)->charms;
    for (int i = 0; i < MAX_CHARMS; i++) {
        if (!manager_find(step, charms[i])) {
            return &charms[i];
        }
    }
    return NULL;
}

void hero_throw(Step *step, Character *self)
{
    Handle *handle =
        hero_pressed(step, BUTTON_THROW, ABILITY_THROW) ? free_charm_handle(step) : NULL;
    if (!handle) {
        return;
    }
    Character thrown = manager_prepare(step, KIND_CHARM, self->position, self->facing);
    thrown.position.y += thrown.size.y / 2 - CHARM_HEIGHT;
    thrown.state = swallow_state_of_throw(step);
    const Character *charm = manager_spawn(step, &thrown);
    if (charm) {
        *handle = handle_of(step, charm);
        hero_of(step)->throw_ticks = THROW_TICKS;
        step_emit(step, EVENT_THROW, self, 0);
    }
}
