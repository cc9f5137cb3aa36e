/* The bone giant, the last boss, whose every bone is a platform. In each form he makes a round of
 * attacks and then tires, and the hero crosses his bones to the ember: on his hand, up his ribs,
 * and through the whirl that he flies apart into. */
#include "giant.h"
#include "hero/hero.h"
#include "manager.h"

#include <kodama/sim/path.h>

enum {
    WOUNDS = FIGHT_PHASES * GIANT_ROUNDS,
    CHANGE_TICKS = 180,
    RIBS_TICKS = 30,     /* left of that when he has risen, and his ribs come forward */
    SCATTER_TICKS = 220, /* the hero has first to fall from the top of the ribs */
    FIRST_GLARE_TICKS = 50,
    GLARE_TICKS = 24,
    LIFT_TICKS = 45,
    REEL_TICKS = 60,
    ROAR_TICK = 70, /* of the entrance */
    SWAY_TICKS = 200,
    CLOCK_TICKS = 3 * SWAY_TICKS,
};

/* Of his chin, above the floor. */
static const Fixed SLEEPING_CHIN = PX(-96);
static const Fixed CROUCHED_CHIN = PX(104);
static const Fixed BEATEN_CHIN = PX(16);
static const Vec PERCHES[GIANT_ROUNDS] = {{PX(130), PX(350)}, {PX(-130), PX(470)}, {0, PX(550)}};

static const Fixed SWAY = PX(6);
static const Fixed SKULL_SPEED = PX(9);
static const Fixed LUNGE_SPEED = PX(48);
enum { SKULL_EASE = 12, LUNGE_EASE = 3 };

/* How far the whirl turns in a tick, in each round. */
static const int32_t SPINS[GIANT_ROUNDS] = {ANGLE_TURN / 600, -ANGLE_TURN / 520, ANGLE_TURN / 440};
enum { SPIN_GAIN = 4 };

/* For the solver: how near the hero is to the ember counts in this many steps. */
enum { NEARNESS_STEPS = 6 };
static const Fixed NEARNESS_STEP = PX(100);

int32_t giant_round(const Character *giant)
{
    int32_t full = boss_full_health(giant);
    return int_min((full - giant->hit_points) * WOUNDS / full, WOUNDS - 1) % GIANT_ROUNDS;
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.giant.home = self->position;
    self->facing = 1;
}

static Vec skull_place(const Character *self)
{
    if (self->state == GIANT_SLEEPING || self->state == GIANT_BEATEN) {
        return giant_place(self, 0, self->state == GIANT_BEATEN ? BEATEN_CHIN : SLEEPING_CHIN);
    }
    if (self->as.giant.form == GIANT_RISEN) {
        return giant_place(self, 0, GIANT_RISEN_CHIN);
    }
    Vec perch =
        self->as.giant.form == GIANT_CROUCHED ? vec(0, CROUCHED_CHIN) : PERCHES[giant_round(self)];
    Vec sway = vec_at_angle(self->as.giant.clock % SWAY_TICKS * ANGLE_TURN / SWAY_TICKS, SWAY);
    return vec_add(giant_place(self, perch.x, perch.y), sway);
}

static void update(Step *step, Character *self)
{
    (void)step;
    if (giant_is_at(self, GIANT_STRIKING, GIANT_BITE)) {
        part_head_for(self, self->as.giant.aim, LUNGE_EASE, LUNGE_SPEED);
    } else {
        part_head_for(self, skull_place(self),
                      self->state == GIANT_WAKING ? 2 * SKULL_EASE : SKULL_EASE, SKULL_SPEED);
    }
}

static void assemble(Step *step, Character *self)
{
    self->as.giant.is_assembled = true;
    floor_lay(step, self, 0);
    part_spawn(step, self, KIND_GIANT_HAND, 0, giant_place(self, 0, SLEEPING_CHIN));
    part_spawn(step, self, KIND_GIANT_HAND, 1, giant_place(self, 0, SLEEPING_CHIN));
    part_spawn(step, self, KIND_GIANT_EMBER, 0, ember_place(self));
}

static void change_form(Step *step, Character *self)
{
    self->as.giant.form = boss_phase(self);
    if (self->as.giant.form == GIANT_SCATTERED) {
        enemy_set_state(self, GIANT_CHANGING, SCATTER_TICKS);
        whirl_spawn(step, self);
    } else {
        enemy_set_state(self, GIANT_CHANGING, CHANGE_TICKS);
    }
}

static void begin_round(Character *self, int32_t glare_ticks)
{
    self->as.giant.turn = 0;
    enemy_set_state(self, GIANT_GLARING, glare_ticks);
}

static void change(Step *step, Character *self)
{
    bool drops_floor = self->as.giant.form == GIANT_SCATTERED;
    if (drops_floor && self->timer == GIANT_SHAKING_TICKS) {
        giant_warn(step, self, GIANT_COLLAPSE, self->as.giant.home.x);
    } else if (!drops_floor && self->timer == RIBS_TICKS) {
        ribs_spawn(step, self);
    }
    if (enemy_time_is_up(self)) {
        if (drops_floor) {
            boss_attack(step, self, GIANT_COLLAPSE);
        }
        begin_round(self, FIRST_GLARE_TICKS);
    }
}

void giant_wound(Step *step, Character *giant)
{
    boss_wound(step, giant);
    enemy_set_state(giant, GIANT_REELING, REEL_TICKS);
}

static void follow_the_fight(Step *step, Character *self)
{
    FightState fight = boss_fight_state(step->world, self);
    if (fight == FIGHT_DEFEAT && self->state != GIANT_BEATEN) {
        if (self->as.giant.form == GIANT_SCATTERED) {
            floor_lay(step, self, 4 * CELL);
        }
        enemy_set_state(self, GIANT_BEATEN, 0);
        ember_set_free(step, self);
    } else if (fight == FIGHT_ENTRANCE && self->state == GIANT_SLEEPING) {
        enemy_set_state(self, GIANT_WAKING, FIGHT_ENTRANCE_TICKS);
    } else if (fight == FIGHT_ON && self->state <= GIANT_WAKING) {
        begin_round(self, FIRST_GLARE_TICKS);
    }
    if (fight == FIGHT_ON && self->as.giant.form != boss_phase(self)) {
        change_form(step, self);
    }
}

static void watch_hero(Step *step, Character *self)
{
    const Character *hero = world_hero(step->world);
    /* A fall of more than a storey counts at once, or he would aim at where the hero had been. */
    if (hero->footing != FOOTING_AIR || hero->position.y > self->as.giant.level + GIANT_STOREY ||
        self->state == GIANT_SLEEPING) {
        self->as.giant.level = hero->position.y;
    }
    Vec goal = self->state == GIANT_OFFERING ? self->as.giant.aim : ember_place(self);
    Vec way = vec_sub(goal, vec(hero->position.x, self->as.giant.level - CELL));
    bool counts = self->as.giant.form == GIANT_CROUCHED
                      ? self->state >= GIANT_OFFERING && self->state <= GIANT_OPEN
                      : self->state >= GIANT_GLARING && self->state <= GIANT_OPEN;
    self->as.giant.nearness =
        counts ? int_max(NEARNESS_STEPS - vec_longer_side(way) / NEARNESS_STEP, 0) : 0;
}

static bool holds_hero(const Step *step)
{
    const Character *support = world_find(step->world, world_hero(step->world)->support);
    return support && support->kind == KIND_GIANT_HAND;
}

static void act(Step *step, Character *self)
{
    if (self->state == GIANT_CHANGING) {
        change(step, self);
    } else if (self->state == GIANT_WARNING) {
        giant_take_aim(step, self);
    } else if (self->state == GIANT_STRIKING) {
        giant_strike(step, self);
    } else if (self->state == GIANT_OFFERING && holds_hero(step)) {
        enemy_set_state(self, GIANT_LIFTING, LIFT_TICKS);
        step_emit(step, EVENT_EMERGE, self, 0);
    } else if (!enemy_time_is_up(self)) {
        return;
    } else if (self->state == GIANT_GLARING) {
        giant_begin_attack(step, self);
    } else if (self->state == GIANT_LIFTING) {
        giant_tire(step, self);
    } else if (self->state >= GIANT_OFFERING && self->state <= GIANT_REELING) {
        begin_round(self, GLARE_TICKS);
    }
}

static void resolve(Step *step, Character *self)
{
    if (!self->as.giant.is_assembled) {
        assemble(step, self);
    }
    follow_the_fight(step, self);
    watch_hero(step, self);
    if (self->state == GIANT_SLEEPING) {
        return;
    }
    self->as.giant.clock = (self->as.giant.clock + 1) % CLOCK_TICKS;
    if (self->as.giant.form == GIANT_SCATTERED) {
        int32_t *spin = &self->as.giant.spin;
        *spin = int_approach(*spin, SPINS[giant_round(self)], SPIN_GAIN);
        self->as.giant.angle = (self->as.giant.angle + *spin + ANGLE_TURN) % ANGLE_TURN;
    }
    act(step, self);
    if (boss_fight_state(step->world, self) != FIGHT_NONE) {
        boss_catch_fall(step);
    }
}

/* The blade passes in front of the skull, but a charm stops at any boss, and should be seen to. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    (void)step;
    (void)self;
    return blow.type == BLOW_CHARM ? BLOW_BLOCKED : BLOW_MISSED;
}

static const char *attack_pose(const Character *self)
{
    if (self->as.giant.attack == GIANT_BITE) {
        return giant_has_snapped(self) ? "snap" : "gape";
    }
    if (self->as.giant.attack == GIANT_WEEP) {
        return "weep";
    }
    return self->as.giant.attack == GIANT_FROST ? "shiver" : "glare";
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    static const char *const POSES[] = {
        [GIANT_SLEEPING] = "sleep", [GIANT_WAKING] = "wail",   [GIANT_CHANGING] = "wail",
        [GIANT_GLARING] = "idle",   [GIANT_OFFERING] = "idle", [GIANT_LIFTING] = "wonder",
        [GIANT_OPEN] = "gasp",      [GIANT_REELING] = "reel",  [GIANT_BEATEN] = "beaten"};
    if (self->state == GIANT_WAKING && FIGHT_ENTRANCE_TICKS - self->timer < ROAR_TICK) {
        return "shiver";
    }
    if (self->state == GIANT_OPEN && self->as.giant.form == GIANT_CROUCHED) {
        return "wonder";
    }
    return POSES[self->state] ? POSES[self->state] : attack_pose(self);
}

bool giant_in_slot(const World *world, int32_t slot, GiantFigure *figure)
{
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_BONE_GIANT) {
        return false;
    }
    *figure = (GiantFigure){
        .form = (GiantForm)self->as.giant.form,
        .home = self->as.giant.home,
        .stares =
            self->state != GIANT_SLEEPING && self->state < GIANT_REELING && self->hurt_ticks == 0,
    };
    if (figure->form == GIANT_SCATTERED) {
        int32_t ticks = SCATTER_TICKS - (self->state == GIANT_CHANGING ? self->timer : 0);
        figure->scattering = int_min(ticks, GIANT_WHOLLY);
    }
    FOR_EACH_BIT (part, world->live, SLOT_WORDS) {
        const Character *hand = &world->characters[part];
        if (hand->kind == KIND_GIANT_HAND && handle_names(world, hand->parent, self)) {
            figure->hands[hand->as.giant_part.index] = part;
        }
    }
    giant_mark(world, self, figure);
    return true;
}

/* For the solver, each wound takes these steps: the wait, the warning and the stroke of each
 * attack, the opening, and the way to the ember. */
static int32_t resistance(const Character *self)
{
    enum { WAITED = 4, ATTACKED = WAITED + 8, STEPS = ATTACKED + 3 * NEARNESS_STEPS + 2 };
    int32_t done = 0;
    if (self->state == GIANT_CHANGING || self->state == GIANT_REELING) {
        done = WAITED - 1 - self->timer / TICKS_PER_SECOND;
    } else if (self->state >= GIANT_GLARING && self->state <= GIANT_STRIKING) {
        done = WAITED + 2 * self->as.giant.turn - (self->state == GIANT_WARNING);
    } else if (self->state >= GIANT_OFFERING && self->state <= GIANT_OPEN) {
        done = ATTACKED + (self->state - GIANT_OFFERING) * NEARNESS_STEPS / 2;
    }
    return self->hit_points * STEPS - done - self->as.giant.nearness;
}

enum { HALL_COLUMNS = 13, HALL_ROWS = 26, LEDGE_DISTANCE = 5 };

static bool is_hall(const BossSite *site, Cell cell)
{
    return site_is_open(site, cell, HALL_ROWS);
}

static bool is_ledge(const BossSite *site, int32_t side)
{
    return site_has_floor(site, (Cell){site->cell.x + side * LEDGE_DISTANCE, site->cell.y});
}

static void check_site(BossSite *site)
{
    site_require(site, site_span(site, is_hall) >= HALL_COLUMNS,
                 "open air 13 cells wide and 26 high");
    site_require(site, is_ledge(site, -1) && is_ledge(site, 1),
                 "a floor 5 cells to each side, level with its feet");
    site_require(site, site->abilities & ABILITY_SLASH, "the ability slash, to wound it");
}

const CharacterClass bone_giant_class = {
    .info.roles = ROLES_OF_A_BOSS | ROLE_SCENERY,
    .info.size = {PX(200), PX(232)},
    .info.poses = WORDS("idle", "sleep", "wail", "glare", "shiver", "weep", "gape", "snap",
                        "wonder", "gasp", "reel", "beaten"),
    .info.attacks = WORDS("giant_slam", "giant_sweep", "giant_frost", "giant_weep", "giant_bite",
                          "giant_collapse"),
    .info.options = {BOSS_OPTIONS(HALL_COLUMNS, HALL_ROWS, 0, WOUNDS)},
    .hit_points = WOUNDS,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .pose = pose,
    .check_site = check_site,
    .resistance = resistance,
};
