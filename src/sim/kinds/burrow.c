/* Sends out a new mount when its last one is gone, so that no stage can be left unwinnable. It sees
 * to it that nobody waits: it has a mount out as the hero arrives, takes back one that has strayed
 * or is trapped, and answers a whistle at once. */
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "wiring.h"

enum { MOUNT, RANGE };
enum { WAITING, STIRRING };
enum { NEVER_CAME, IS_HERE, HAS_LEFT };
enum {
    STIR_TICKS = 45,
    PATIENCE_TICKS = 3 * TICKS_PER_SECOND - STIR_TICKS,
    HARMLESS_TICKS = 30, /* of a new mount, which may come up right beside the hero */
    HOME_CELLS = 2,      /* a mount this near need not be called */
    CALLING_CELLS = 4,
    ARRIVING_CELLS = 5,
    IN_VIEW_CELLS = 7,
};

static const Fixed FALLEN_DEPTH = PX(12);

static bool within(Vec way, int32_t cells)
{
    return vec_longer_side(way) <= cells * CELL;
}

/* Whether it is below the burrow and the hero, and getting to no new ground, as in a hole. One that
 * is on its way somewhere may be needed there. */
static bool is_stuck(const Step *step, Character *self, const Character *mount)
{
    Fixed x = mount->position.x;
    bool on_old_ground = x >= self->as.burrow.left_end && x <= self->as.burrow.right_end;
    self->as.burrow.left_end = int_min(self->as.burrow.left_end, x);
    self->as.burrow.right_end = int_max(self->as.burrow.right_end, x);
    Fixed level = int_max(self->position.y, world_hero(step->world)->position.y);
    return on_old_ground && mount->position.y > level + FALLEN_DEPTH &&
           !enemy_is_ridden(step->world, mount);
}

/* Whether the hero is at the burrow while the mount is far away, or has long been stuck. */
static bool is_lost(const Step *step, Character *self, const Character *mount)
{
    bool calling = within(enemy_way_to_hero(step, self), CALLING_CELLS);
    bool stuck = is_stuck(step, self, mount);
    self->as.burrow.waited_ticks = calling && stuck ? self->as.burrow.waited_ticks + 1 : 0;
    return self->as.burrow.waited_ticks >= PATIENCE_TICKS ||
           (calling &&
            !within(enemy_way_to_hero(step, mount), character_option(step, self, RANGE)));
}

/* The hero arrives when it first comes near on foot, and whenever thorns put it back here. Merely
 * passing by again does not count, since it may have left the mount where it needs it. */
static bool hero_arrives(Step *step, Character *self)
{
    int32_t *visit = &self->as.burrow.visit;
    if (!within(enemy_way_to_hero(step, self), ARRIVING_CELLS) || hero_mount(step->world)) {
        *visit = *visit == NEVER_CAME ? NEVER_CAME : HAS_LEFT;
        return false;
    }
    bool put_back = hero_of(step)->stun_ticks > 0 && world_hero(step->world)->velocity.x == 0;
    bool arrives = *visit == NEVER_CAME || (*visit == HAS_LEFT && put_back);
    *visit = IS_HERE;
    return arrives;
}

static bool hears_whistle(Step *step, const Character *self, const Character *mount)
{
    Hero *hero = hero_of(step);
    bool stands = world_hero(step->world)->footing != FOOTING_AIR || hero->in_water;
    if (!stands || hero_mount(step->world) ||
        !within(enemy_way_to_hero(step, self), CALLING_CELLS) ||
        (mount && within(vec_sub(mount->position, self->position), HOME_CELLS))) {
        return false;
    }
    hero->burrow_in_reach = step_slot(step, self);
    /* Up with the attack button is a slash overhead. */
    return (step->pressed & BUTTON_UP) && !(step->held & BUTTON_ATTACK);
}

/* A mount that is whistled for comes up under a hero who is in its way. */
static void lift_hero(Step *step, const Character *newcomer)
{
    Box box = character_box(newcomer);
    const Character *hero = world_hero(step->world);
    if ((newcomer->body & BODY_RIDEABLE) && box_overlaps(box, character_box(hero)) &&
        !step_has_body(step, box, hero)) {
        hero_try_place(step, vec(newcomer->position.x, box.top));
    }
}

static void try_send(Step *step, Character *self, bool whistled)
{
    /* A burrow with a body on it gets here on every tick, and this check is quicker than preparing
     * a mount. */
    if (!whistled && step_has_body(step, box_on_feet(self->position, vec(2, 1)), NULL)) {
        return;
    }
    Kind kind = (Kind)character_option(step, self, MOUNT);
    Character newcomer = manager_prepare(step, kind, self->position, self->facing);
    newcomer.harmless_ticks = HARMLESS_TICKS;
    if (!terrain_move_out_of_wall(step->terrain, &newcomer)) {
        return;
    }
    if (whistled) {
        lift_hero(step, &newcomer);
    }
    const Character *mount =
        step_has_body(step, character_box(&newcomer), NULL) ? NULL : manager_spawn(step, &newcomer);
    if (mount) {
        self->as.burrow.mount = handle_of(step, mount);
        self->as.burrow.left_end = self->as.burrow.right_end = mount->position.x;
        self->as.burrow.waited_ticks = 0;
        self->state = WAITING;
        step_emit(step, EVENT_EMERGE, mount, 0);
    }
}

static void resolve(Step *step, Character *self)
{
    if (!signal_is_on(step, self)) {
        self->state = WAITING;
        return;
    }
    Character *mount = manager_find(step, self->as.burrow.mount);
    bool whistled = hears_whistle(step, self, mount);
    bool awaited = hero_arrives(step, self) &&
                   !(mount && within(enemy_way_to_hero(step, mount), IN_VIEW_CELLS));
    if (whistled) {
        step_emit(step, EVENT_WHISTLE, step_hero(step), 0);
    }
    if (mount && (whistled || awaited || is_lost(step, self, mount))) {
        harm_pop(step, mount);
        mount = NULL;
    }
    if (mount) {
        return;
    }
    if (whistled || awaited) {
        enemy_set_state(self, STIRRING, 0);
    } else if (self->state == WAITING) {
        enemy_set_state(self, STIRRING, STIR_TICKS + 1);
    }
    if (enemy_time_is_up(self)) {
        try_send(step, self, whistled);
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
