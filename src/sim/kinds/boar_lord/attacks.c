/* What the great boar does to a hero on foot: the charge, the stamp, and the call to its litter. */
#include "boar.h"
#include "hero/hero.h"
#include "manager.h"
#include "walking.h"

static const Fixed STALK_SPEED = PX(3);
static const Fixed STALK_GRIP = PX(0.5);
static const Fixed CHARGE_SPEED = PX(8);
static const Fixed CHARGE_GRIP = PX(0.4);
static const Fixed SKID_GRIP = PX(0.4);
/* It keeps its snout between these distances from the hero, so that there is time to answer an
 * attack and its head is in view. */
static const Fixed NEAREST = PX(170);
static const Fixed FARTHEST = PX(220);
/* It starts to skid this far from a wall, and so stops with space left for the hero and a stump. */
static const Fixed BRAKING_DISTANCE = PX(190);
static const Fixed OVERSHOOT = PX(60);
static const Fixed BOULDER_SPACING = 3 * CELL;

enum {
    PAW_TICKS = 60,
    CHARGE_TICKS = 150,
    REAR_TICKS = 55,
    STAMP_TICKS = 24,
    CALL_TICKS = 50,
    WINDED_TICKS = 150,
    DAZED_TICKS = 190,
    QUIVER_TICKS = 50,
    BRISTLE_TICKS = 20,
    GLARE_TICKS = 60,    /* it stalks for at least this long */
    PURSUIT_TICKS = 150, /* and for at most this much longer */
    BOULDER_GAP_TICKS = 10,
    LITTER = 3,
    PIGLET_GAP_TICKS = 30,
    ROUND = 4,
};

/* Each phase opens with what is new in it. */
static const BoarAttack ROUNDS[FIGHT_PHASES][ROUND] = {
    {BOAR_CHARGE, BOAR_STAMP, BOAR_CHARGE, BOAR_STAMP},
    {BOAR_STAMP, BOAR_CHARGE, BOAR_STAMP, BOAR_CHARGE},
    {BOAR_CALL, BOAR_CHARGE, BOAR_CALL, BOAR_STAMP},
};

bool boar_is_near_wall_or_drop(Step *step, const Character *self, Side side, Fixed distance)
{
    Box box = character_box(self);
    TerrainHit wall = terrain_sweep(step->terrain, box, side, distance, PLANKS_NONE);
    Box toe = box_moved(box_beside(box, side, 1), side_vec(side, CELL));
    bool drop = self->footing == FOOTING_GROUND &&
                !terrain_sweep(step->terrain, toe, SIDE_BOTTOM, 2 * CELL, PLANKS_ALL).blocked &&
                !terrain_overlaps(step->terrain, toe);
    return (wall.blocked && !wall.slope) || drop;
}

static void announce(Step *step, Character *self)
{
    BoarAttack attack = ROUNDS[boss_phase(self)][self->as.boar.turn];
    /* The last phase has only one stamp a round, too few to shift a hero who stays on the stump. */
    if (boss_phase(self) == FIGHT_PHASES - 1 && self->as.boar.turn > 0 &&
        hero_is_on_stump(step->world)) {
        attack = BOAR_STAMP;
    }
    /* A hero at its flank leaves no space for a piglet to come out. */
    Fixed gap = int_abs(enemy_way_to_hero(step, self).x) - self->size.x / 2;
    if (attack == BOAR_CALL && gap < NEAREST / 2) {
        attack = BOAR_STAMP;
    }
    self->as.boar.turn = (self->as.boar.turn + 1) % ROUND;
    self->as.boar.momentum = 0;
    if (attack == BOAR_CHARGE) {
        boss_warn(step, self, BOAR_CHARGE, BOAR_PAWING, PAW_TICKS);
    } else if (attack == BOAR_STAMP) {
        boss_warn(step, self, BOAR_STAMP, BOAR_REARING, REAR_TICKS);
    } else {
        boss_warn(step, self, BOAR_CALL, BOAR_CALLING, CALL_TICKS + LITTER * PIGLET_GAP_TICKS);
    }
}

/* It keeps its distance from the hero until it is time to attack. In this state its timer counts
 * up. */
void boar_stalk(Step *step, Character *self)
{
    Fixed way = enemy_way_to_hero(step, self).x;
    Fixed gap = int_abs(way) - self->size.x / 2;
    if (gap > 0) {
        self->facing = int_sign(way);
    }
    int32_t heading = (gap > FARTHEST) - (gap < NEAREST);
    bool stuck = boar_is_near_wall_or_drop(step, self, side_of_x(heading * self->facing), CELL);
    boar_gather_speed(self, stuck ? 0 : heading * STALK_SPEED, STALK_GRIP);
    /* With its back to a wall, it still gives a hero at its snout the time to get away. */
    bool waits = stuck ? gap < NEAREST / 2 : heading != 0;
    if (++self->timer >= GLARE_TICKS + (waits ? PURSUIT_TICKS : 0)) {
        announce(step, self);
    }
}

void boar_paw(Step *step, Character *self)
{
    if (enemy_time_is_up(self)) {
        enemy_set_state(self, BOAR_CHARGING, CHARGE_TICKS);
        boss_attack(step, self, BOAR_CHARGE);
    }
}

void boar_charge(Step *step, Character *self)
{
    boar_gather_speed(self, CHARGE_SPEED, CHARGE_GRIP);
    bool passed = enemy_way_to_hero(step, self).x * self->facing < -(self->size.x / 2 + OVERSHOOT);
    Fixed braking_distance =
        BRAKING_DISTANCE / 2 + boar_speed(self) * (BRAKING_DISTANCE / 2 / CHARGE_SPEED);
    if (enemy_time_is_up(self) || passed ||
        boar_is_near_wall_or_drop(step, self, side_ahead(self), braking_distance)) {
        enemy_set_state(self, BOAR_SKIDDING, 0);
    }
}

void boar_charge_into(Step *step, Character *self, const Character *other)
{
    self->as.boar.momentum = 0;
    if (other && other == world_find(step->world, hero_of(step)->stump)) {
        enemy_set_state(self, BOAR_DAZED, DAZED_TICKS);
        step_emit_at(step, EVENT_CRASH, other, other->position, 0);
    } else {
        enemy_set_state(self, BOAR_WINDED, WINDED_TICKS);
    }
}

void boar_skid(Step *step, Character *self)
{
    boar_gather_speed(self, 0, walking_at_ledge(step, self) ? CHARGE_SPEED : SKID_GRIP);
    if (boar_speed(self) == 0) {
        enemy_set_state(self, BOAR_WINDED, WINDED_TICKS);
    }
}

static void loosen_boulder(Step *step, const Character *self, Fixed x, int32_t delay)
{
    Box arena = boss_fight(step)->arena;
    Character boulder = manager_prepare(step, KIND_BOULDER, vec(x, 0), 1);
    Fixed half = boulder.size.x / 2;
    if (x < arena.left || x > arena.right) {
        return;
    }
    boulder.position = vec(int_clamp(x, arena.left + half, arena.right - half),
                           int_min(character_box(self).top, world_hero(step->world)->position.y));
    boulder.position.y = int_max(boulder.position.y, arena.top + boulder.size.y);
    Box box = character_box(&boulder);
    if (!terrain_overlaps(step->terrain, box)) {
        boulder.position.y -=
            terrain_sweep(step->terrain, box, SIDE_TOP, box.top - arena.top, PLANKS_NONE).distance;
        boulder.timer = delay;
        manager_spawn(step, &boulder);
    }
}

void boar_shake_roof(Step *step, const Character *self)
{
    static const int32_t PLACES[] = {0, -1, 1, -2, 2};
    /* A rider is about to be thrown clear, and will come down behind it. */
    Fixed middle = self->state == BOAR_CRASHED ? self->position.x - self->facing * self->size.x
                                               : world_hero(step->world)->position.x;
    for (int i = 0; i < COUNT_OF(PLACES) && boss_phase(self) > 0; i++) {
        Fixed x = middle + PLACES[i] * BOULDER_SPACING;
        if (int_abs(x - self->position.x) > (self->size.x + CELL) / 2) {
            loosen_boulder(step, self, x, (i + 1) * BOULDER_GAP_TICKS);
        }
    }
}

/* Spawns a character just clear of the boar's body, if there is space for it. */
static void send_out(Step *step, const Character *self, Kind kind, int32_t way)
{
    Character sent = manager_prepare(step, kind, self->position, way);
    sent.position.x += way * (self->size.x + sent.size.x) / 2;
    Box box = character_box(&sent);
    Box arena = boss_fight(step)->arena;
    bool fits = sent.body & BODY_SOLID ? step_is_free(step, box, self)
                                       : !terrain_overlaps(step->terrain, box);
    if (fits && box.left >= arena.left && box.right <= arena.right) {
        manager_spawn(step, &sent);
    }
}

void boar_rear(Step *step, Character *self)
{
    if (!enemy_time_is_up(self)) {
        return;
    }
    enemy_set_state(self, BOAR_STAMPING, STAMP_TICKS);
    boss_attack(step, self, BOAR_STAMP);
    step_emit_at(step, EVENT_CRASH, NULL,
                 vec(self->position.x + self->facing * self->size.x / 3, self->position.y), 0);
    boss_destroy_stump(step);
    send_out(step, self, KIND_TREMOR, -1);
    send_out(step, self, KIND_TREMOR, 1);
    boar_shake_roof(step, self);
}

void boar_call(Step *step, Character *self)
{
    if (enemy_time_is_up(self)) {
        enemy_set_state(self, BOAR_WINDED, WINDED_TICKS);
    } else if (self->timer <= LITTER * PIGLET_GAP_TICKS && self->timer % PIGLET_GAP_TICKS == 0) {
        if (self->timer == LITTER * PIGLET_GAP_TICKS) {
            boss_attack(step, self, BOAR_CALL);
        }
        send_out(step, self, KIND_PIGLET, self->facing);
    }
}

void boar_start_quivering(Step *step, Character *self)
{
    self->as.boar.momentum = 0;
    boss_warn(step, self, BOAR_BRISTLE, BOAR_QUIVERING, QUIVER_TICKS);
}

/* The states that only wait, and what follows each. */
void boar_recover(Step *step, Character *self)
{
    if (!enemy_time_is_up(self)) {
        return;
    }
    if (self->state == BOAR_STAMPING) {
        enemy_set_state(self, BOAR_WINDED, WINDED_TICKS);
    } else if (self->state == BOAR_QUIVERING) {
        enemy_set_state(self, BOAR_BRISTLING, BRISTLE_TICKS);
        boss_attack(step, self, BOAR_BRISTLE);
    } else if (self->state == BOAR_BRISTLING) {
        enemy_set_state(self, BOAR_STALKING, 0);
    } else {
        boar_start_quivering(step, self);
    }
}
