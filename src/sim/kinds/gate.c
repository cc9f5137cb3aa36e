/* A gate that draws up while it is on: see signals.h. As it closes it crushes, unless it is gentle,
 * and a stump props it open. One that a zone shuts slams, and is gentle: see ambush.h. */
#include "ambush.h"
#include "manager.h"
#include "wiring.h"

static const Fixed OPEN_SPEED = PX(8);
static const Fixed CLOSE_SPEED = PX(4);
static const Fixed SLAM_SPEED = PX(14);
static const Fixed OPEN_HEIGHT = PX(8);

enum { HEIGHT, MODE };
enum { HEAVY, GENTLE };
enum { CLOSING, OPENING };
/* Unless the stage says otherwise it reaches the ceiling, or higher than a jump. */
enum { TO_CEILING = 0, TALLEST_CELLS = 10, OPEN_AIR_CELLS = 4 };

static int32_t cells_to_ceiling(const Stage *stage, Cell cell)
{
    for (int32_t height = 1; height <= TALLEST_CELLS; height++) {
        Tile above = stage_tile(stage, (Cell){cell.x, cell.y - height});
        if (tile_has(above, TRAIT_BLOCK | TRAITS_SLOPE)) {
            return height;
        }
    }
    return OPEN_AIR_CELLS;
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    int32_t cells = placement->options[HEIGHT];
    self->size.y = (cells == TO_CEILING ? cells_to_ceiling(stage, placement->cell) : cells) * CELL;
    self->as.gate.closed_height = self->size.y;
    if (placement->options[MODE] == GENTLE || ambush_zone_of(stage, placement) != 0) {
        self->body &= ~BODY_PUSHES;
    }
}

static void update(Step *step, Character *self)
{
    bool slams = ambush_zone_of(step->stage, &step->stage->placements[step_slot(step, self)]) != 0;
    bool opens = signal_is_on(step, self) || (slams && ambush_gate_is_in_the_way(step, self));
    int32_t state = opens ? OPENING : CLOSING;
    if (state != self->state) {
        self->state = state;
        step_emit(step, EVENT_GATE, self, state == OPENING);
    }
    Fixed gap = self->as.gate.closed_height - self->size.y;
    if (slams && state == CLOSING && gap > 0 && gap <= SLAM_SPEED && self->velocity.y > 0) {
        step_emit(step, EVENT_CRASH, self, 0);
    }
    self->velocity.y = state == OPENING ? -int_min(OPEN_SPEED, self->size.y - OPEN_HEIGHT)
                                        : int_min(slams ? SLAM_SPEED : CLOSE_SPEED, gap);
}

/* One that is on is already open when a run or a retry begins. */
static void restore(const World *world, const Stage *stage, Character *self)
{
    if (receiver_is_on(world, stage, (int32_t)(self - world->characters))) {
        self->state = OPENING;
        self->position.y -= self->size.y - OPEN_HEIGHT;
        self->size.y = OPEN_HEIGHT;
    }
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return (Aid){.type = AID_FOOTHOLD, .area = character_box(start)};
}

const CharacterClass gate_class = {
    .info.code = "|",
    .info.roles = ROLE_NEEDS_PARENT | ROLE_SWITCHED,
    .info.size = {CELL, OPEN_AIR_CELLS *CELL},
    .info.poses = WORDS("idle"),
    .info.options = {[HEIGHT] = {"height", OPTION_NUMBER, .fallback = TO_CEILING, .min = 1,
                                 .max = TALLEST_CELLS},
                     [MODE] = {"mode", OPTION_CHOICE, .fallback = HEAVY,
                               .choices = WORDS("heavy", "gentle")}},
    .body = BODY_SOLID | BODY_PUSHES | BODY_STRETCHES,
    .setup = setup,
    .update = update,
    .restore = restore,
    .pose = idle_pose,
    .aid = aid,
};
