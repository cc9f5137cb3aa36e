/* The sea monk, who stands higher out of the sea in each phase. First a boat throws the hero onto
 * his crown; then it throws the stump at his hat; last it throws the hero into his beads, and the
 * stump on his crown draws the lightning. */
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "monk.h"
#include "water.h"

/* Of his crown, above the sea. */
static const Fixed HEIGHTS[FIGHT_PHASES] = {PX(216), PX(300), PX(624)};
static const Fixed LURKING_HEIGHT = -3 * CELL;
static const Fixed DAZED_HEIGHT = PX(150);
static const Fixed BEATEN_HEIGHT = PX(190);

static const Vec FASTEST_GLIDE = {PX(5), PX(4)};
static const Fixed SLUMP_SPEED = PX(7);
static const Fixed DIVE_SPEED = 2 * CELL;
static const Fixed REBOUND_SPEED = PX(15);
static const Vec SOFT_SPOT = {PX(144), PX(32)};

enum {
    WOUNDS = 9,
    GLIDE_EASE = 10,
    RISE_TICKS = 120,
    HAT_TICKS = 45, /* to put it on again */
    REST_TICKS = 30,
    DAZE_TICKS = 4 * TICKS_PER_SECOND,
    REEL_TICKS = 70,
    SHOCK_TICKS = 110, /* by when the hero has fallen to the sea */
    WASH_TICKS = 12,
};

Character *monk_send(Step *step, const Character *self, Kind kind, Vec feet, int32_t facing)
{
    Character part = manager_prepare(step, kind, feet, facing);
    part.parent = handle_of(step, self);
    return manager_spawn(step, &part);
}

Character *monk_next_part(Step *step, const Character *self, Kind kind, int32_t *slot)
{
    const World *world = step->world;
    for (int32_t at = world_next_live(world, *slot); at >= 0; at = world_next_live(world, at + 1)) {
        const Character *part = &world->characters[at];
        if (part->kind == (int32_t)kind && handle_names(world, part->parent, self)) {
            *slot = at + 1;
            return step_edit(step, at);
        }
    }
    return NULL;
}

static void call_off_attacks(Step *step, Character *self)
{
    static const Kind HANDS[] = {KIND_MONK_FIST, KIND_MONK_LADLE};
    for (int i = 0; i < COUNT_OF(HANDS); i++) {
        int32_t slot = 0;
        for (Character *hand = monk_next_part(step, self, HANDS[i], &slot); hand;
             hand = monk_next_part(step, self, HANDS[i], &slot)) {
            harm_pop(step, hand);
        }
    }
    self->as.monk.stroke = 0;
}

void monk_take_wound(Step *step, Character *self)
{
    MonkState state = boss_phase(self) == MONK_TOWERING ? MONK_SHOCKED : MONK_REELING;
    int32_t before = self->hit_points;
    if (boss_wound(step, self)) {
        self->as.monk.turn = 0;
    }
    if (self->hit_points < before) {
        call_off_attacks(step, self);
        enemy_set_state(self, (int32_t)state, state == MONK_SHOCKED ? SHOCK_TICKS : REEL_TICKS);
    }
}

void monk_lose_hat(Step *step, Character *self)
{
    if (monk_is_steady(self) && boss_phase(self) == MONK_HATTED) {
        call_off_attacks(step, self);
        enemy_set_state(self, MONK_DAZED, DAZE_TICKS);
        step_emit_at(step, EVENT_CRASH, self, monk_crown(self), 0);
    }
}

static bool is_open(const Character *self)
{
    return self->state == MONK_STARTLED || self->state == MONK_DAZED;
}

static void rise(Step *step, Character *self)
{
    enemy_set_state(self, MONK_RISING, RISE_TICKS);
    self->as.monk.goal_x = box_centre(monk_arena(step, self)).x;
    step_emit_at(step, EVENT_EMERGE, self, vec(self->position.x, self->as.monk.sea_y), 0);
    if (boss_phase(self) == MONK_TOWERING) {
        beads_string(step, self);
    }
}

static void lurk(Step *step, Character *self)
{
    if (!self->as.monk.has_launched) {
        self->as.monk.has_launched = true;
        skiffs_launch(step, self);
        monk_send(step, self, KIND_MONK_CROWN, monk_crown(self), 1);
    } else if (boss_fight_state(step->world, self) != FIGHT_NONE && self->velocity.y <= 0) {
        rise(step, self);
    }
}

/* A throw is over once the hero is down again. */
static bool hero_is_flying(Step *step)
{
    return world_hero(step->world)->footing == FOOTING_AIR && !hero_of(step)->in_water;
}

static void go_on(Step *step, Character *self)
{
    if (self->hit_points == 0) {
        enemy_set_state(self, MONK_SINKING, 0);
        step_emit(step, EVENT_DROP, self, 0);
    } else if (self->state == MONK_WATCHING || self->state == MONK_ATTACKING) {
        monk_attack(step, self);
    } else if (self->state >= MONK_REELING && self->as.monk.turn == 0) {
        rise(step, self);
    } else if (self->state >= MONK_DAZED && boss_phase(self) == MONK_HATTED) {
        enemy_set_state(self, MONK_RISING, HAT_TICKS);
    } else if (boss_fight_state(step->world, self) == FIGHT_ON) {
        enemy_set_state(self, MONK_WATCHING, REST_TICKS);
    }
}

static Fixed wanted_height(const Character *self)
{
    switch (self->state) {
    case MONK_LURKING:
        return LURKING_HEIGHT;
    case MONK_DAZED:
        return DAZED_HEIGHT;
    case MONK_REELING:
    case MONK_SHOCKED:
        return self->as.monk.sea_y - monk_crown(self).y;
    case MONK_SINKING:
        return BEATEN_HEIGHT;
    default:
        return HEIGHTS[boss_phase(self)];
    }
}

static Fixed eased(Fixed way, Fixed fastest)
{
    return int_approach(0, way, int_clamp(int_abs(way) / GLIDE_EASE, PX(0.5), fastest));
}

static void glide(Step *step, Character *self)
{
    Vec goal = vec(self->as.monk.goal_x, self->as.monk.sea_y - wanted_height(self));
    Vec way = vec_sub(goal, monk_crown(self));
    if (self->state == MONK_LURKING) {
        self->velocity = vec(0, int_approach(0, way.y, DIVE_SPEED));
        return;
    }
    self->velocity =
        vec(eased(way.x, FASTEST_GLIDE.x), eased(way.y, way.y > 0 ? SLUMP_SPEED : FASTEST_GLIDE.y));
    if (vec_longer_side(self->velocity) > PX(2) && step->world->run.fight.ticks % WASH_TICKS == 0) {
        for (int32_t side = -1; side <= 1; side += 2) {
            water_splash(step, NULL,
                         vec(self->position.x + side * self->size.x / 2, self->as.monk.sea_y));
        }
    }
}

/* For the solver: the attacks of a round, being ready for the fist, the opening, and the climb. */
enum { AIMED = 4, READY, OPENED, CLIMB_STEPS = 4, ROD = OPENED + CLIMB_STEPS + 1, STEPS };

static int32_t progress(Step *step, const Character *self)
{
    const Character *hero = world_hero(step->world);
    if (self->state == MONK_DREADING) {
        return ROD;
    }
    if (is_open(self)) {
        return OPENED + (int_abs(hero->position.x - self->position.x) < 2 * CELL);
    }
    if (!monk_is_steady(self)) {
        return 0;
    }
    if (monk_has_hero_aloft(step, self)) {
        Fixed below = int_max(hero->position.y - monk_crown(self).y, 0);
        bool stands = hero->footing != FOOTING_AIR && !hero_is_on_stump(step->world);
        return OPENED + stands * int_max(CLIMB_STEPS - (below + 2 * CELL - 1) / (2 * CELL), 0);
    }
    if (self->state == MONK_SMITING) {
        int32_t slot = 0;
        return monk_next_part(step, self, KIND_FLUNG_STUMP, &slot) ? READY : 0;
    }
    const Character *skiff = world_find(step->world, self->as.monk.skiff);
    if (skiff && skiff->state == SKIFF_AIMED_FOR_STUMP) {
        return AIMED + stump_is_loaded(step, skiff);
    }
    if (skiff && skiff->state == SKIFF_AIMED) {
        return AIMED + box_overlaps(skiff_throwing_end(skiff), character_box(hero));
    }
    return int_min(self->as.monk.stroke, AIMED - 1);
}

static int32_t resistance(const Character *self)
{
    return self->hit_points * STEPS - self->as.monk.progress;
}

static void update(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    if (self->state == MONK_LURKING) {
        lurk(step, self);
    } else if (self->state == MONK_STARTLED ? over || !hero_is_flying(step)
                                            : over && self->state != MONK_SINKING) {
        go_on(step, self);
    }
    Fixed to_hero = enemy_way_to_hero(step, self).x;
    if (self->state <= MONK_STARTLED && int_abs(to_hero) > CELL) {
        self->facing = int_sign(to_hero);
    }
    storm_update(step, self);
    glide(step, self);
}

static void resolve(Step *step, Character *self)
{
    const Character *under = world_find(step->world, world_hero(step->world)->support);
    if (is_open(self) && under && under->kind == KIND_MONK_CROWN &&
        handle_names(step->world, under->parent, self)) {
        step_emit_at(step, EVENT_HIT, self, world_hero(step->world)->position, 0);
        monk_take_wound(step, self);
        hero_bounce(step, step_hero(step), REBOUND_SPEED);
    }
    self->as.monk.progress = progress(step, self);
}

/* A blade passes in front of him, or bouncing on him would be a way up. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    Box spot = box_on_feet(vec_add(monk_crown(self), vec(0, SOFT_SPOT.y)), SOFT_SPOT);
    Box blade;
    if (is_open(self) && (blow.type == BLOW_SLASH || blow.type == BLOW_POGO) &&
        world_slash_box(step->world, &blade) && box_overlaps(blade, spot)) {
        monk_take_wound(step, self);
        return BLOW_LANDED;
    }
    return blow.type == BLOW_CHARM ? BLOW_BLOCKED : BLOW_MISSED;
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.monk.sea_y = self->position.y;
    self->as.monk.goal_x = self->position.x;
}

/* His feet are far under the sea, so he goes by the place where he meets it. */
static bool wakes(const Character *self, Box area)
{
    return box_overlaps(box_on_feet(vec(self->position.x, self->as.monk.sea_y), self->size), area);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    /* A state with one pose has it in every phase. */
    static const char *const POSES[MONK_STATE_COUNT][FIGHT_PHASES] = {
        [MONK_LURKING] = {"lurk"},
        [MONK_RISING] = {"rise", "hat_rise", "storm_rise"},
        [MONK_WATCHING] = {"watch", "hat_watch", "storm_watch"},
        [MONK_ATTACKING] = {"frown", "hat_frown", "storm_frown"},
        [MONK_SMITING] = {"smite", "hat_smite", "storm_smite"},
        [MONK_STARTLED] = {"startled"},
        [MONK_DAZED] = {"dazed"},
        [MONK_DREADING] = {"dread"},
        [MONK_REELING] = {"reel"},
        [MONK_SHOCKED] = {"shocked"},
        [MONK_SINKING] = {"beaten"},
    };
    const char *dressed = POSES[self->state][boss_phase(self)];
    return dressed ? dressed : POSES[self->state][0];
}

enum { SEA_COLUMNS = 17, SEA_ROWS = 2, SKY_ROWS = 16 };

static bool is_open_sea(const BossSite *site, Cell cell)
{
    for (int32_t depth = 0; depth <= SEA_ROWS; depth++) {
        bool wet = tile_has(stage_tile(site->stage, (Cell){cell.x, cell.y + depth}), TRAIT_LIQUID);
        if (wet != (depth > 0)) {
            return false;
        }
    }
    return site_is_open(site, cell, SKY_ROWS);
}

static void check_site(BossSite *site)
{
    site_require(site, site_span(site, is_open_sea) >= SEA_COLUMNS,
                 "to be just above water 17 cells wide and 2 deep, with 16 cells of air above");
    site_require(site, site->abilities & ABILITY_PLANT,
                 "the ability plant, to knock off his hat and to draw the lightning");
}

const CharacterClass sea_monk_class = {
    .info.roles = ROLES_OF_A_BOSS | ROLE_SCENERY,
    .info.size = {PX(288), PX(480)},
    .info.poses = WORDS("watch", "frown", "smite", "rise", "hat_watch", "hat_frown", "hat_smite",
                        "hat_rise", "storm_watch", "storm_frown", "storm_smite", "storm_rise",
                        "lurk", "startled", "dazed", "dread", "reel", "shocked", "beaten"),
    .info.attacks = WORDS([MONK_FIST] = "monk_fist", [MONK_POUR] = "monk_pour",
                          [MONK_SCOOP] = "monk_scoop", [MONK_BOLT] = "monk_bolt"),
    .info.options = {BOSS_OPTIONS(SEA_COLUMNS, SKY_ROWS, SEA_ROWS, WOUNDS)},
    .body = BODY_WAKES_ITSELF,
    .hit_points = WOUNDS,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .wakes = wakes,
    .pose = pose,
    .check_site = check_site,
    .resistance = resistance,
};
