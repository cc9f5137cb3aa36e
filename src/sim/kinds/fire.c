/* The fire in one cell of paper. It scorches the cell, lights the paper on each side, flares up,
 * and leaves air. One that a stage places is an ember until it is on. */
#include "fire.h"

#include "hazard.h"
#include "manager.h"
#include "removable_cells.h"
#include "water.h"
#include "wiring.h"

/* How far the flames reach out of their cell, to hurt what stands on it or leans on it. */
static const Fixed FLAME_REACH = PX(8);

enum { PACE };
enum { EMBER, SCORCHING, BURNING };
enum { USUAL_PACE_TICKS = 12, SCORCH_TICKS = 30, BURN_TICKS = 24 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.fire.pace_ticks = placement->options[PACE];
}

static bool is_alight(const Step *step, Cell cell)
{
    SlotList found;
    step_non_solids(step, cell_box(cell), &found);
    for (int32_t i = 0; i < found.count; i++) {
        const Character *other = &step->world->characters[found.slots[i]];
        if (other->kind == KIND_FIRE && other->state != EMBER) {
            return true;
        }
    }
    return false;
}

static bool can_catch(const Step *step, Cell cell)
{
    return tile_has(terrain_tile(step->terrain, cell), TRAIT_BURNS) &&
           !water_at(step, vec(cell_feet(cell).x, cell_box(cell).top - 1)) &&
           !is_alight(step, cell);
}

static void light_cell(Step *step, Cell cell, int32_t pace_ticks)
{
    if (!can_catch(step, cell)) {
        return;
    }
    Character fire = manager_prepare(step, KIND_FIRE, cell_feet(cell), 1);
    fire.state = SCORCHING;
    fire.as.fire.pace_ticks = pace_ticks;
    const Character *lit = manager_spawn(step, &fire);
    if (lit) {
        step_emit(step, EVENT_CRACK, lit, 0);
    }
}

void fire_light(Step *step, Box box)
{
    if (!stage_has(step->stage, TRAIT_BURNS)) {
        return;
    }
    CellRange range = terrain_cells(step->terrain, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            light_cell(step, (Cell){x, y}, USUAL_PACE_TICKS);
        }
    }
}

static void spread(Step *step, Cell from, int32_t pace_ticks)
{
    for (Side side = SIDE_LEFT; side <= SIDE_BOTTOM; side++) {
        Vec way = side_vec(side, 1);
        light_cell(step, (Cell){from.x + way.x, from.y + way.y}, pace_ticks);
    }
}

static void resolve(Step *step, Character *self)
{
    if (self->state == EMBER) {
        if (!signal_is_on(step, self)) {
            return;
        }
        step_emit(step, EVENT_CRACK, self, 0);
    }
    Cell cell = cell_of_feet(self->position);
    int32_t age = ++self->timer;
    self->state = age > SCORCH_TICKS ? BURNING : SCORCHING;
    if (age == self->as.fire.pace_ticks) {
        spread(step, cell, self->as.fire.pace_ticks);
    }
    if (self->state == BURNING) {
        hazard_hurt_hero(step, box_grown(character_box(self), FLAME_REACH, FLAME_REACH));
    }
    if (age == SCORCH_TICKS + BURN_TICKS) {
        cells_burn_away(step, cell);
        step_emit(step, EVENT_POP, self, 0);
        manager_remove(step, self);
    }
}

/* It burns on however far the hero runs, so that its pace can be relied on. */
static bool wakes(const Character *self, Box area)
{
    return self->state != EMBER || box_overlaps(character_box(self), area);
}

/* Its wound throws the hero, no farther than a foothold there would. */
static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return hazard_pogo_aid(character_box(start));
}

static Light light(const World *world, const Character *self)
{
    return self->state == BURNING ? (Light){.radius = 3 * CELL} : glimmer(world, self);
}

const CharacterClass fire_class = {
    .info.roles = ROLE_SWITCHED | ROLE_GHOST | ROLE_STATIONARY,
    .info.size = {CELL, CELL},
    .info.poses = WORDS([EMBER] = "ember", [SCORCHING] = "scorch", [BURNING] = "burn"),
    .info.options = {[PACE] = {"pace", OPTION_NUMBER, .fallback = USUAL_PACE_TICKS, .min = 3,
                               .max = SCORCH_TICKS + BURN_TICKS}},
    .body = BODY_WAKES_ITSELF,
    .setup = setup,
    .resolve = resolve,
    .wakes = wakes,
    .danger = character_box,
    .pose = state_pose,
    .light = light,
    .aid = aid,
};
