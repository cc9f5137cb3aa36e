/* Sends out a new mount when its last one is gone, so that no stage can be left unwinnable. A mount
 * that has strayed or is trapped counts as gone once the hero comes back to the burrow. */
#include "enemy.h"
#include "harm.h"
#include "manager.h"
#include "wiring.h"

enum { MOUNT, RANGE };
enum { WAITING, STIRRING };
enum { STIR_TICKS = 45, CALLING_CELLS = 4, PATIENCE_TICKS = 6 * TICKS_PER_SECOND };

static const Fixed FALLEN_DEPTH = PX(12);

static bool within(Vec way, int32_t cells)
{
    return vec_longer_side(way) <= cells * CELL;
}

/* Whether the hero is at the burrow while the mount is far away, or has long been stuck in a
 * hole. */
static bool is_lost(const Step *step, Character *self, const Character *mount)
{
    bool calling = within(enemy_way_to_hero(step, self), CALLING_CELLS);
    bool fallen =
        mount->position.y > self->position.y + FALLEN_DEPTH && !enemy_is_ridden(step->world, mount);
    self->as.burrow.waited_ticks = calling && fallen ? self->as.burrow.waited_ticks + 1 : 0;
    return self->as.burrow.waited_ticks > PATIENCE_TICKS ||
           (calling &&
            !within(enemy_way_to_hero(step, mount), character_option(step, self, RANGE)));
}

static bool has_mount(Step *step, Character *self)
{
    Character *mount = manager_find(step, self->as.burrow.mount);
    if (mount && is_lost(step, self, mount)) {
        harm_pop(step, mount);
        self->as.burrow.waited_ticks = 0;
        return false;
    }
    return mount != NULL;
}

static void try_send(Step *step, Character *self)
{
    /* A burrow with a body on it gets here on every tick, and this check is quicker than preparing
     * a mount. */
    if (step_has_body(step, box_on_feet(self->position, vec(2, 1)), NULL)) {
        return;
    }
    Kind kind = (Kind)character_option(step, self, MOUNT);
    Character newcomer = manager_prepare(step, kind, self->position, self->facing);
    if (!terrain_move_out_of_wall(step->terrain, &newcomer) ||
        step_has_body(step, character_box(&newcomer), NULL)) {
        return;
    }
    const Character *mount = manager_spawn(step, &newcomer);
    if (mount) {
        self->as.burrow.mount = handle_of(step, mount);
        self->state = WAITING;
        step_emit(step, EVENT_EMERGE, mount, 0);
    }
}

static void resolve(Step *step, Character *self)
{
    if (!signal_is_on(step, self)) {
        self->state = WAITING;
    } else if (self->state == WAITING && !has_mount(step, self)) {
        enemy_set_state(self, STIRRING, STIR_TICKS);
    } else if (self->state == STIRRING && enemy_time_is_up(self)) {
        try_send(step, self);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->state == STIRRING ? "stir" : "idle";
}

/* It helps as its mount does. */
static Aid aid(const Placement *placement, const Character *start)
{
    Placement mount = placement_make((Kind)placement->options[MOUNT], placement->cell);
    const CharacterClass *class = KIND_CLASSES[mount.kind];
    AidType type = class->aid ? class->aid(&mount, start).type : AID_UNKNOWN;
    /* A mount that is taller than the burrow starts above it. */
    return (Aid){.type = type == AID_WALKS ? AID_ROAMS : type};
}

const CharacterClass burrow_class = {
    .info.code = "N",
    .info.roles = ROLE_SCENERY | ROLE_SWITCHED,
    .info.size = {PX(48), PX(24)},
    .info.poses = WORDS("idle", "stir"),
    .info.options =
        {
            [MOUNT] = {"mount", OPTION_MOUNT, .fallback = KIND_WALKER},
            [RANGE] = {"range", OPTION_NUMBER, .fallback = 12, .min = 8, .max = STAGE_MAX_SIDE},
        },
    .resolve = resolve,
    .pose = pose,
    .aid = aid,
};
