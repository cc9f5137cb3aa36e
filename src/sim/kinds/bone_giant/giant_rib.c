/* A rib of the risen giant's. They are a stair, left and right by turns, that moves as he breathes.
 * When he shivers, frost grows on those of one side. */
#include "giant.h"
#include "harm.h"
#include "hero/hero.h"

#include <kodama/sim/path.h>

enum { RISING, BEARING, SHIVERING, FROZEN };
enum { BREATH_TICKS = 200, LAG_TICKS = 22 /* of each rib behind the one below */ };

static const Fixed FROM_SPINE = PX(136);
static const Fixed BREATH = PX(32);
static const Fixed FROST_HEIGHT = PX(20);

enum { BREATH_FLATNESS = 4 };

static int32_t side_of(int32_t index)
{
    return index % 2 ? 1 : -1;
}

static Vec place_of(const Character *giant, int32_t index)
{
    int32_t ticks = (giant->as.giant.clock + (GIANT_RIBS - index) * LAG_TICKS) % BREATH_TICKS;
    Fixed swell = vec_at_angle(ticks * ANGLE_TURN / BREATH_TICKS, BREATH).x;
    Fixed below_chin = GIANT_RISEN_CHIN - (index + 1) * GIANT_STOREY + giant_rib_class.info.size.y;
    return vec_add(giant->position, vec(side_of(index) * (FROM_SPINE + swell),
                                        below_chin - swell / BREATH_FLATNESS));
}

void ribs_spawn(Step *step, const Character *giant)
{
    for (int32_t i = 0; i < GIANT_RIBS; i++) {
        part_spawn(step, giant, KIND_GIANT_RIB, i, place_of(giant, i));
    }
}

static void update(Step *step, Character *self)
{
    const Character *giant = part_owner(step, self);
    if (!giant) {
        return;
    }
    if (giant->as.giant.form != GIANT_RISEN) {
        harm_pop(step, self);
        return;
    }
    self->facing = side_of(self->as.giant_part.index);
    if (giant_is_making(giant, GIANT_FROST) && giant->as.giant.side == self->facing) {
        self->state = giant->state == GIANT_WARNING ? SHIVERING : FROZEN;
    } else {
        bool moves = giant->state == GIANT_CHANGING || giant->state == GIANT_BEATEN;
        self->state = moves ? RISING : BEARING;
    }
    self->velocity = vec_sub(place_of(giant, self->as.giant_part.index), self->position);
    part_bear(step, self, self->state != RISING);
}

/* Only the feet meet the frost, so the hero can still jump up past it. */
static void resolve(Step *step, Character *self)
{
    Box frost = box_beside(character_box(self), SIDE_TOP, FROST_HEIGHT);
    Box feet = character_box(world_hero(step->world));
    feet.top = feet.bottom - 1;
    if (self->state == FROZEN && world_hero(step->world)->velocity.y >= 0 &&
        box_overlaps(frost, feet)) {
        /* It is thrown toward the spine, and so toward the next rib. */
        hero_take_hit(step, feet.left + self->facing * CELL);
    }
}

const CharacterClass giant_rib_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(168), PX(20)},
    .info.poses =
        WORDS([RISING] = "rise", [BEARING] = "idle", [SHIVERING] = "shiver", [FROZEN] = "frost"),
    .update = update,
    .resolve = resolve,
    .pose = state_pose,
};
