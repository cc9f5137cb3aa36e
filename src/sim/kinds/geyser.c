/* A column of water that rises from a well on a beat or a signal. It hurts nobody. The character is
 * its crest: a wooden lid that lifts its riders and tosses them at the top, or else bare water,
 * which throws whatever is in the column. */
#include "hero/hero.h"
#include "jet.h"
#include "manager.h"
#include "removable_cells.h"
#include "walking.h"

static const Fixed ACCELERATION = PX(1);
static const Fixed RISE_SPEED = PX(11);
static const Fixed SINK_SPEED = PX(6);
static const Fixed THICKNESS = PX(16);

enum { HEIGHT = FIRST_OPTION_AFTER_JET_BEAT, THROW, LID };
enum { WITH_LID, BARE };
enum { PINNED_TICKS = 12 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    self->position = vec_add(self->position, vec(CELL / 2, THICKNESS - CELL));
    Fixed height = placement->options[HEIGHT] * CELL;
    Box box = character_box(self);
    Fixed rise = terrain_sweep(stage_terrain(stage), box, SIDE_TOP, height, PLANKS_NONE).distance;
    self->as.geyser.lane = (Box){box.left, box.top - rise, box.right, box.top + CELL};
    if (placement->options[LID] == BARE) {
        self->body &= ~BODY_SOLID;
    }
}

static Fixed height_of(const Character *self)
{
    return self->as.geyser.lane.bottom - CELL - character_box(self).top;
}

static Fixed way_to_top(const Character *self)
{
    return character_box(self).top - self->as.geyser.lane.top;
}

/* Blocks cap it only until one of them is broken. It then blows off the other, and rises on. */
static void burst_cap(Step *step, Character *self)
{
    Box *lane = &self->as.geyser.lane;
    Fixed unspent = character_option(step, self, HEIGHT) * CELL - height_of(self);
    if (unspent == 0) {
        return;
    }
    Tile left = terrain_tile_at(step->terrain, vec(lane->left, lane->top - 1));
    Tile right = terrain_tile_at(step->terrain, vec(lane->right - 1, lane->top - 1));
    if (left == TILE_AIR || right == TILE_AIR) {
        cells_smash(step, box_beside(*lane, SIDE_TOP, 1));
        lane->top -= terrain_sweep(step->terrain, *lane, SIDE_TOP, unspent, PLANKS_NONE).distance;
    }
}

static void update(Step *step, Character *self)
{
    jet_keep_beat(step, self);
    bool blows = self->state == JET_BLOWING;
    if (blows && way_to_top(self) == 0) {
        burst_cap(step, self);
    }
    Fixed speed = int_approach(self->velocity.y, blows ? -RISE_SPEED : SINK_SPEED, ACCELERATION);
    self->velocity.y = int_clamp(speed, -way_to_top(self), height_of(self));
    self->as.geyser.is_spent &= blows;
}

/* Throws the loose bodies in the box to `throw` cells above the top of the column. */
static void throw_all(Step *step, const Character *self, Box box)
{
    Fixed apex = self->as.geyser.lane.top - character_option(step, self, THROW) * CELL;
    SlotList bodies;
    step_bodies(step, box, &bodies);
    for (int32_t i = 0; i < bodies.count; i++) {
        Character *body = step_edit(step, bodies.slots[i]);
        /* A rider goes up with its mount. */
        const Character *support = world_find(step->world, body->support);
        bool rides = support && (support->body & BODY_LOOSE);
        if ((body->body & (BODY_LOOSE | BODY_ATTACHED)) == BODY_LOOSE && body->velocity.y >= 0 &&
            !rides) {
            walking_launch(step, body, apex);
            step_emit_at(step, EVENT_SPRING, self, body->position, 0);
        }
    }
}

/* A lid that has come down on the hero would shut it in the well, so the hero climbs out. */
static void free_hero(Step *step, Character *self)
{
    Box lid = character_box(self);
    const Character *hero = world_hero(step->world);
    bool pinned = self->state != JET_BLOWING && height_of(self) > 0 &&
                  box_overlaps(box_beside(lid, SIDE_BOTTOM, 1), character_box(hero));
    self->as.geyser.pinned_ticks = pinned ? self->as.geyser.pinned_ticks + 1 : 0;
    if (self->as.geyser.pinned_ticks >= PINNED_TICKS &&
        hero_try_place(step, vec(hero->position.x, lid.top))) {
        step_emit(step, EVENT_SPLASH, hero, 0);
    }
}

static void resolve(Step *step, Character *self)
{
    Box column = self->as.geyser.lane;
    column.top = character_box(self).top;
    if (!(self->body & BODY_SOLID)) {
        if (self->state == JET_BLOWING) {
            throw_all(step, self, column);
        }
        return;
    }
    if (self->state == JET_BLOWING && way_to_top(self) == 0 && !self->as.geyser.is_spent) {
        self->as.geyser.is_spent = true;
        if (character_option(step, self, THROW) > 0) {
            throw_all(step, self, box_beside(column, SIDE_TOP, 1));
        }
    }
    free_hero(step, self);
}

static Box danger(const Character *self)
{
    return self->as.geyser.lane;
}

static bool wakes(const Character *self, Box area)
{
    return box_overlaps(self->as.geyser.lane, area);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    bool stirs = self->state == JET_WARNING;
    if (!(self->body & BODY_SOLID)) {
        return height_of(self) > 0 ? "crest" : stirs ? "boil" : "pool";
    }
    return height_of(self) > 0 ? "aloft" : stirs ? "rattle" : "idle";
}

/* Its column can be entered at any height, as an updraft can, and its roof may be broken. */
static Aid aid(const Placement *placement, const Character *start)
{
    Box area = start->as.geyser.lane;
    area.top = area.bottom - (1 + placement->options[HEIGHT] + placement->options[THROW]) * CELL;
    return (Aid){.type = AID_ROAMS, .area = area};
}

bool geyser_well(const World *world, int32_t slot, Box *column)
{
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_GEYSER) {
        return false;
    }
    *column = self->as.geyser.lane;
    column->top = character_box(self).top;
    return true;
}

const CharacterClass geyser_class = {
    .info.roles = ROLE_SWITCHED,
    .info.size = {2 * CELL, PX(16)},
    .info.poses = WORDS("idle", "rattle", "aloft", "pool", "boil", "crest"),
    .info.options =
        {
            JET_BEAT_OPTIONS(220, 90),
            [HEIGHT] = {"height", OPTION_NUMBER, .fallback = 5, .min = 1, .max = 16},
            [THROW] = {"throw", OPTION_NUMBER, .fallback = 2, .min = 0, .max = 6},
            [LID] = {"lid", OPTION_CHOICE, .fallback = WITH_LID, .choices = WORDS("yes", "no")},
        },
    .body = BODY_SOLID | BODY_ANCHORED | BODY_WAKES_ITSELF,
    .keeps_beat = true,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .wakes = wakes,
    .danger = danger,
    .pose = pose,
    .aid = aid,
};
