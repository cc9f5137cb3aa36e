/* The giant's weak point: the stolen ember. At first only its light shows, through a crack in his
 * brow. Then it is in his ribs, and last between his teeth. */
#include "giant.h"
#include "manager.h"

enum { CRACK, CRACK_OPEN, SHUT, OPEN, FREE };
enum { EASE = 8, FREE_EASE = 30 };

static const Fixed FASTEST = PX(24);
static const Fixed BROW = PX(160); /* above the chin */
static const Fixed OVER_HERO = PX(110);

/* Above the floor, in each round of the climb. */
static const Fixed HEIGHTS[GIANT_ROUNDS] = {PX(400), PX(760), PX(1020)};

Vec ember_place(const Character *giant)
{
    Fixed up = GIANT_MOUTH - giant_ember_class.info.size.y / 2;
    if (giant->as.giant.form != GIANT_SCATTERED) {
        up = giant->as.giant.form == GIANT_RISEN ? HEIGHTS[giant_round(giant)] - GIANT_RISEN_CHIN
                                                 : BROW;
    }
    return vec(giant->position.x, giant->position.y - up);
}

/* Winning the fight took away the one that could be struck. */
void ember_set_free(Step *step, const Character *giant)
{
    part_spawn(step, giant, KIND_GIANT_EMBER, 0, ember_place(giant));
}

static void update(Step *step, Character *self)
{
    const Character *giant = part_owner(step, self);
    if (!giant) {
        return;
    }
    if (giant->state == GIANT_BEATEN) {
        self->state = FREE;
        part_head_for(self, vec_sub(world_hero(step->world)->position, vec(0, OVER_HERO)),
                      FREE_EASE, FASTEST);
        return;
    }
    self->state =
        (giant->as.giant.form == GIANT_CROUCHED ? CRACK : SHUT) + (giant->state == GIANT_OPEN);
    /* It is seen to flee up the spine. Otherwise it is fixed to the skull. */
    bool flees = giant->as.giant.form == GIANT_RISEN || giant->state == GIANT_CHANGING;
    part_head_for(self, ember_place(giant), flees ? EASE : 1, flees ? FASTEST : 2 * CELL);
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    Character *giant = manager_find(step, self->parent);
    if (!giant || blow.type == BLOW_SHIELD || giant->state == GIANT_BEATEN ||
        giant->state == GIANT_REELING || giant->state == GIANT_CHANGING) {
        return BLOW_MISSED;
    }
    bool meets_teeth = giant->as.giant.form == GIANT_SCATTERED && blow.type != BLOW_SLASH;
    if (giant->state != GIANT_OPEN || meets_teeth) {
        return BLOW_BLOCKED;
    }
    giant_wound(step, giant);
    return BLOW_LANDED;
}

static Light light(const World *world, const Character *self)
{
    (void)world;
    (void)self;
    return (Light){.radius = 4 * CELL};
}

const CharacterClass giant_ember_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(56), PX(56)},
    .info.poses = WORDS([CRACK] = "crack", [CRACK_OPEN] = "crack_open", [SHUT] = "shut",
                        [OPEN] = "open", [FREE] = "free"),
    .body = BODY_AIRY,
    .update = update,
    .hurt = hurt,
    .pose = state_pose,
    .light = light,
};
