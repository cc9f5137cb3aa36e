/* The great boar, the first boss. No blow gets through its hide: only a wall wounds it, and only a
 * rider can make it run into one. Its attacks and its ride are in boar_lord/. */
#include "boar.h"
#include "harm.h"
#include "hero/hero.h"
#include "removable_cells.h"
#include "walking.h"

/* The bodies that it has. Whenever its sides do no harm, the hero can come close. */
enum {
    HARMLESS = BODY_SOLID | BODY_LOOSE,
    OPEN = HARMLESS | BODY_RIDEABLE,
    RUSHING = OPEN | BODY_HURTS_AT_SIDES,
    BRISTLED = HARMLESS | BODY_HURTS_AT_SIDES | BODY_HURTS_ON_TOP,
};

static const Fixed RUNNING_SPEED = PX(3);
static const Fixed BRISTLE_REACH = PX(6);

enum { PATIENCE_TICKS = 6 * TICKS_PER_SECOND, WOUNDS = 6 };

static const struct {
    const char *pose;
    int32_t body;
    void (*act)(Step *step, Character *self);
} STATES[BOAR_STATE_COUNT] = {
    [BOAR_SLEEPING] = {"sleep", HARMLESS, NULL},
    [BOAR_WAKING] = {"wake", HARMLESS, boar_shed_rider},
    [BOAR_STALKING] = {"glare", BRISTLED, boar_stalk},
    [BOAR_PAWING] = {"paw", BRISTLED, boar_paw},
    [BOAR_CHARGING] = {"charge", RUSHING, boar_charge},
    [BOAR_SKIDDING] = {"skid", RUSHING, boar_skid},
    [BOAR_REARING] = {"rear", BRISTLED, boar_rear},
    [BOAR_STAMPING] = {"stamp", BRISTLED, boar_recover},
    [BOAR_CALLING] = {"call", BRISTLED, boar_call},
    [BOAR_WINDED] = {"winded", OPEN, boar_recover},
    [BOAR_DAZED] = {"dazed", OPEN, boar_recover},
    [BOAR_QUIVERING] = {"quiver", OPEN, boar_recover},
    [BOAR_BRISTLING] = {"bristle", BRISTLED, boar_recover},
    [BOAR_RIDDEN] = {"trot", OPEN, boar_bear_rider},
    [BOAR_CROUCHING] = {"crouch", OPEN, boar_crouch},
    [BOAR_BUCKING] = {"buck", OPEN, boar_buck},
    [BOAR_TOSSING] = {"toss", HARMLESS, boar_shed_rider},
    [BOAR_CRASHED] = {"crash", HARMLESS, boar_shed_rider},
    [BOAR_RAGING] = {"rage", HARMLESS, boar_shed_rider},
    [BOAR_BEATEN] = {"beaten", BODY_SHOT, boar_reel},
};

static void follow_the_fight(Step *step, Character *self)
{
    FightState fight = boss_fight_state(step->world, self);
    if (fight == FIGHT_DEFEAT) {
        enemy_set_state(self, BOAR_BEATEN, 0);
    } else if (fight != FIGHT_NONE && self->state == BOAR_SLEEPING) {
        bool entrance = fight == FIGHT_ENTRANCE;
        enemy_set_state(self, entrance ? BOAR_WAKING : BOAR_STALKING,
                        entrance ? FIGHT_ENTRANCE_TICKS + 1 : 0);
    }
}

static bool accepts_rider(const Step *step, const Character *self)
{
    return self->state < BOAR_RIDDEN && self->as.boar.patience_ticks > 0 &&
           enemy_is_ridden(step->world, self);
}

static void update(Step *step, Character *self)
{
    follow_the_fight(step, self);
    if (self->state == BOAR_STALKING) {
        self->as.boar.patience_ticks = PATIENCE_TICKS;
        self->as.boar.bucks = 0;
    } else if (accepts_rider(step, self)) {
        boar_start_ride(self);
    }
    if (STATES[self->state].act) {
        STATES[self->state].act(step, self);
    }
    enemy_set_body(step, self, STATES[self->state].body);
    self->velocity.x = self->as.boar.momentum;
    walking_fall(step, self);
}

/* Breaks or rams whatever would block it or its rider on the next tick. The stump stops a charge,
 * and is destroyed by any other move. */
static void trample(Step *step, Character *self)
{
    Fixed momentum = self->as.boar.momentum;
    if (momentum == 0 || self->state == BOAR_BEATEN) {
        return;
    }
    Box box = character_box(self);
    if (enemy_is_ridden(step->world, self)) {
        box.top = character_box(world_hero(step->world)).top;
    }
    Box path = box_beside(box, side_of_x(momentum), int_abs(momentum) + PX(2));
    cells_break(step, path);
    bool charges = self->state == BOAR_CHARGING || self->state == BOAR_SKIDDING;
    SlotList met;
    step_overlaps(step, path, &met);
    for (int32_t i = 0; i < met.count; i++) {
        Character *other = step_edit(step, met.slots[i]);
        if (other != world_find(step->world, hero_of(step)->stump)) {
            if (other != self && (other->body & BODY_SOLID)) {
                Blow blow = {BLOW_RAM, int_sign(momentum)};
                harm_strike(step, other, blow, box_centre(character_box(other)));
            }
        } else if (!charges) {
            harm_pop(step, other);
        }
    }
}

/* Its raised bristles prick a hero who stands against its flank, even if neither moves. They have
 * been up for a moment by then. */
static void prick(Step *step, const Character *self)
{
    bool just_raised = self->state == BOAR_STALKING && self->timer < MIN_WARNING_TICKS;
    Box bristles = box_grown(character_box(self), BRISTLE_REACH, 0);
    if (self->body == BRISTLED && !just_raised &&
        box_overlaps(bristles, character_box(world_hero(step->world)))) {
        hero_take_hit(step, self->position.x);
    }
}

static void resolve(Step *step, Character *self)
{
    trample(step, self);
    prick(step, self);
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.side != side_ahead(self) || boar_speed(self) <= 0 || !contact.moving) {
        return;
    }
    if (self->state == BOAR_CHARGING || self->state == BOAR_SKIDDING) {
        boar_charge_into(step, self, contact.other);
    } else if (self->state >= BOAR_RIDDEN && !contact.other &&
               terrain_sweep(step->terrain, character_box(self), contact.side, 0, PLANKS_NONE)
                   .blocked) {
        boar_meet_wall(step, self);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    (void)step;
    return blow.type == BLOW_SHIELD || self->state == BOAR_BEATEN ? BLOW_MISSED : BLOW_BLOCKED;
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    Fixed speed = boar_speed(self);
    if (self->state == BOAR_STALKING && speed != 0) {
        return speed > 0 ? "stalk" : "back";
    }
    if (self->state != BOAR_RIDDEN) {
        return STATES[self->state].pose;
    }
    if (speed >= RUNNING_SPEED) {
        return speed >= BOAR_RAMMING_SPEED ? "ram" : "gallop";
    }
    return speed > 0 ? "trot" : speed < 0 ? "skid" : "balk";
}

/* For the solver, each wound takes these steps: an attack, the opening after it, mounting, each
 * buck, and the run at the wall. */
static int32_t resistance(const Character *self)
{
    enum { MOUNTED = 3, STEPS = MOUNTED + FIGHT_PHASES + 1 };
    int32_t done = 0;
    if (self->state >= BOAR_RIDDEN && self->state <= BOAR_BUCKING) {
        done = MOUNTED + self->as.boar.bucks + (boar_speed(self) >= BOAR_RAMMING_SPEED);
    } else if (self->state >= BOAR_PAWING && self->state <= BOAR_DAZED) {
        done = STATES[self->state].body == BRISTLED ? 1 : 2;
    }
    return self->hit_points * STEPS - done;
}

enum { RUNWAY_COLUMNS = 16, RUNWAY_ROWS = 7 };

static bool is_runway(const BossSite *site, Cell cell)
{
    return site_has_floor(site, cell) && site_is_open(site, cell, RUNWAY_ROWS);
}

static void check_site(BossSite *site)
{
    site_require(site, site_span(site, is_runway) >= RUNWAY_COLUMNS,
                 "to stand on a flat floor 16 cells wide, with 7 cells of air above");
    site_require(site, site->abilities & ABILITY_PLANT, "the ability plant, to get onto its back");
}

const CharacterClass boar_lord_class = {
    .info.code = "%",
    .info.roles = ROLES_OF_A_BOSS,
    /* Too tall for a jump from the floor, and low enough for one from a stump or a piglet. */
    .info.size = {PX(216), PX(172)},
    .info.poses = WORDS("sleep", "wake", "glare", "stalk", "back", "paw", "charge", "skid", "rear",
                        "stamp", "call", "winded", "dazed", "quiver", "bristle", "balk", "trot",
                        "gallop", "ram", "crouch", "buck", "toss", "crash", "rage", "beaten"),
    .info.attacks = WORDS("boar_charge", "boar_stamp", "boar_call", "boar_buck", "boar_bristle"),
    .info.options = {BOSS_OPTIONS(20, 8, 0, WOUNDS)},
    .body = HARMLESS,
    .hit_points = WOUNDS,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .pose = pose,
    .check_site = check_site,
    .resistance = resistance,
};
