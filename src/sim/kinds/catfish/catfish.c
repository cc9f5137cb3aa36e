/* The catfish rears out of a pool, behind the action, so only its attacks harm. After each it spits
 * out its fry and pants, and only then can it be wounded. */
#include "catfish.h"

#include "water.h"

static const Fixed THRASH_REACH = PX(1); /* for each tick that is left of it */

static const Fixed LAST_STAIR_AHEAD = PX(70);
static const Vec LEAPER_PLACE = {PX(100), PX(20)};
static const Vec DRIFTER_PLACE = {PX(220), PX(40)};

enum {
    RISE_TICKS = 110,
    ROAR_TICKS = 70,
    RETURN_TICKS = 45,
    SPIT_TICKS = 36,
    PANT_TICKS = 8 * TICKS_PER_SECOND,
    SPLASH_TICKS = 36,
    THRASH_TICKS = 20,
    DRIFTER_GAP_TICKS = 55,
    DRIFTER_LIFE_TICKS = 240,
    STEPS_A_WOUND = 8,
};

static const struct {
    const char *pose;
    Fixed depth;   /* of its feet under the waterline */
    int32_t steps; /* that the hero is from dealing the next wound */
} STATES[] = {
    [CATFISH_WAITING] = {"rise", PX(380), 7},   [CATFISH_RISING] = {"rise", 0, 7},
    [CATFISH_ROARING] = {"roar", 0, 7},         [CATFISH_SWIMMING] = {"swim", PX(70), 6},
    [CATFISH_REARING] = {"rear", PX(-24), 5},   [CATFISH_POUNDING] = {"pound", PX(50), 4},
    [CATFISH_COILING] = {"coil", PX(30), 5},    [CATFISH_SLAPPING] = {"slap", PX(30), 4},
    [CATFISH_STALKING] = {"stalk", PX(144), 5}, [CATFISH_AIMING] = {"aim", PX(144), 5},
    [CATFISH_GULPING] = {"gulp", 0, 4},         [CATFISH_RETURNING] = {"swim", 0, 3},
    [CATFISH_SPITTING] = {"spit", 0, 2},        [CATFISH_PANTING] = {"pant", 0, 2},
    [CATFISH_REELING] = {"hurt", PX(20), 7},    [CATFISH_SINKING] = {"defeat", PX(96), 0},
};

/* Lays the rafts: all of them in the first phase, the two at the ends in the second, and none in
 * the third. */
static void lay_floor(Step *step, const Character *self)
{
    Box arena = catfish_arena(step, self);
    int32_t phase = boss_phase(self);
    for (int32_t lane = 0, last = lane_count(arena) - 1; lane <= last; lane++) {
        if (phase == 0 || (phase == 1 && (lane == 0 || lane == last))) {
            raft_lay(step, vec(lane_middle(arena, lane), catfish_waterline(step, self)));
        }
    }
}

static void return_to_middle(Step *step, Character *self)
{
    if (boss_phase(self) > 0 || catfish_attack(self) != CATFISH_QUAKE) {
        lay_floor(step, self);
    }
    self->as.catfish.goal_x = box_centre(catfish_arena(step, self)).x;
    enemy_set_state(self, CATFISH_RETURNING, RETURN_TICKS);
}

static void spit_drifter(Step *step, const Character *self, int32_t ticks_left)
{
    Vec place = vec_sub(self->position, vec(self->facing * DRIFTER_PLACE.x, DRIFTER_PLACE.y));
    fry_spit(step, self, (FryOrder){FRY_DRIFTS, place, int_min(DRIFTER_LIFE_TICKS, ticks_left)});
}

/* The knot is on the side away from the hero, so that the fry lead across to it. */
static void spit(Step *step, Character *self)
{
    const int32_t life = SPIT_TICKS + PANT_TICKS;
    self->facing = enemy_way_to_hero(step, self).x < 0 ? 1 : -1;
    self->as.catfish.carried = CARRIED_NOT;
    enemy_set_state(self, CATFISH_SPITTING, SPIT_TICKS);
    step_emit(step, EVENT_EMERGE, self, 0);
    if (boss_phase(self) == 0) {
        fry_spit_stairs(step, self, self->position.x + self->facing * LAST_STAIR_AHEAD, life);
    } else if (boss_phase(self) == 1) {
        for (int32_t side = -1; side <= 1; side += 2) {
            Vec place = vec_sub(self->position, vec(side * LEAPER_PLACE.x, LEAPER_PLACE.y));
            fry_spit(step, self, (FryOrder){FRY_LEAPS, place, life});
        }
    } else {
        spit_drifter(step, self, life);
    }
}

static void pant(Step *step, Character *self, bool time_is_up)
{
    if (time_is_up) {
        self->as.catfish.turn++;
        catfish_begin_attack(step, self);
    } else if (boss_phase(self) == FIGHT_PHASES - 1 && self->timer > 2 * DRIFTER_GAP_TICKS &&
               (SPIT_TICKS + PANT_TICKS - self->timer) % DRIFTER_GAP_TICKS == 0) {
        spit_drifter(step, self, self->timer);
    }
}

static void roar(Step *step, Character *self)
{
    enemy_set_state(self, CATFISH_ROARING, ROAR_TICKS);
    step_emit(step, EVENT_CRASH, self, 0);
}

static void wait_for_hero(Step *step, Character *self)
{
    if (self->as.catfish.turn < 0) {
        self->as.catfish.turn = 0;
        self->as.catfish.goal_x = box_centre(catfish_arena(step, self)).x;
        lay_floor(step, self);
    }
    FightState fight = boss_fight_state(step->world, self);
    if (fight == FIGHT_ENTRANCE) {
        enemy_set_state(self, CATFISH_RISING, RISE_TICKS);
    } else if (fight == FIGHT_ON) {
        catfish_begin_attack(step, self);
    }
}

static void recover(Step *step, Character *self)
{
    if (self->hit_points == 0) {
        enemy_set_state(self, CATFISH_SINKING, FIGHT_DEFEAT_TICKS / 2);
        step_emit(step, EVENT_DROP, self, 0);
    } else if (self->as.catfish.turn == 0) {
        roar(step, self);
    } else {
        catfish_begin_attack(step, self);
    }
}

static void thrash(Step *step, Character *self)
{
    if (self->timer % THRASH_TICKS == 0) {
        self->facing = -self->facing;
        self->as.catfish.goal_x =
            box_centre(catfish_arena(step, self)).x + self->facing * self->timer * THRASH_REACH;
        step_emit(step, EVENT_CRASH, self, 0);
        water_splash(step, self, vec(self->as.catfish.goal_x, catfish_waterline(step, self)));
    }
}

static void act(Step *step, Character *self, bool time_is_up)
{
    if (self->state == CATFISH_WAITING) {
        wait_for_hero(step, self);
    } else if (self->state >= CATFISH_SWIMMING && self->state <= CATFISH_GULPING) {
        if (catfish_continue_attack(step, self, time_is_up)) {
            return_to_middle(step, self);
        }
    } else if (self->state == CATFISH_PANTING) {
        pant(step, self, time_is_up);
    } else if (self->state == CATFISH_REELING && self->hit_points == 0 && !time_is_up) {
        thrash(step, self);
    } else if (!time_is_up) {
        return;
    } else if (self->state == CATFISH_RISING) {
        roar(step, self);
    } else if (self->state == CATFISH_ROARING && boss_fight_state(step->world, self) == FIGHT_ON) {
        catfish_begin_attack(step, self);
    } else if (self->state == CATFISH_RETURNING) {
        spit(step, self);
    } else if (self->state == CATFISH_SPITTING) {
        enemy_set_state(self, CATFISH_PANTING, PANT_TICKS);
    } else if (self->state == CATFISH_REELING) {
        recover(step, self);
    }
}

/* It slows to a stop at its goal just as the state's time is up, except in the sudden states. */
static void glide(Step *step, Character *self)
{
    enum { SUDDEN_TICKS = 6 };
    Fixed waterline = catfish_waterline(step, self);
    Vec goal = vec(self->as.catfish.goal_x, waterline + STATES[self->state].depth);
    Vec way = vec_sub(goal, self->position);
    bool sudden = self->state == CATFISH_GULPING || self->state == CATFISH_POUNDING ||
                  self->state == CATFISH_REELING;
    int32_t parts = int_max(sudden ? SUDDEN_TICKS : self->timer + 1, 2);
    self->velocity = vec(way.x / parts * 2, way.y / parts * 2);
}

static void update(Step *step, Character *self)
{
    act(step, self, enemy_time_is_up(self));
    glide(step, self);
    if (self->state != CATFISH_WAITING && int_abs(self->velocity.y) > PX(1) &&
        self->timer % SPLASH_TICKS == 0) {
        for (int32_t side = -1; side <= 1; side += 2) {
            Fixed x = self->position.x + side * self->size.x / 2;
            water_splash(step, self, vec(x, catfish_waterline(step, self)));
        }
    }
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.catfish.turn = -1; /* its floor is not laid yet */
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return catfish_is_bare(self) ? "bare" : STATES[self->state].pose;
}

static int32_t resistance(const Character *self)
{
    int32_t steps =
        STATES[self->state].steps - (catfish_is_open(self) ? self->as.catfish.carried : 0);
    return self->hit_points > 0 ? (self->hit_points - 1) * STEPS_A_WOUND + steps + 1 : 0;
}

enum { POOL_COLUMNS = 13, POOL_ROWS = 2, WHISKER_COLUMNS = 9, WHISKER_ROWS = 8 };

static bool is_over_pool(const BossSite *site, Cell cell)
{
    for (int32_t depth = 0; depth <= POOL_ROWS; depth++) {
        bool wet = tile_has(stage_tile(site->stage, (Cell){cell.x, cell.y + depth}), TRAIT_LIQUID);
        if (wet != (depth > 0)) {
            return false;
        }
    }
    return true;
}

static bool clears_whiskers(const BossSite *site, Cell cell)
{
    return int_abs(cell.x - site->cell.x) <= WHISKER_COLUMNS / 2 &&
           site_is_open(site, cell, WHISKER_ROWS);
}

static void check_site(BossSite *site)
{
    site_require(site, site_span(site, is_over_pool) >= POOL_COLUMNS,
                 "to be just above a pool of water 13 cells wide and 2 deep");
    site_require(site, site_span(site, clears_whiskers) == WHISKER_COLUMNS,
                 "air 8 cells up and 4 to each side, for its whiskers");
    site_require(site, site->abilities & ABILITY_PLANT, "the ability plant, to break its wave");
    site_require(site, site->abilities & (ABILITY_SLASH | ABILITY_THROW),
                 "the ability slash or throw, to wound it");
}

enum { WOUNDS = 9 };

const CharacterClass catfish_class = {
    .info.code = "<",
    .info.roles = ROLES_OF_A_BOSS | ROLE_SCENERY,
    .info.size = {PX(240), PX(200)},
    .info.poses = WORDS("rise", "roar", "swim", "rear", "pound", "coil", "slap", "stalk", "aim",
                        "gulp", "spit", "pant", "bare", "hurt", "defeat"),
    .info.attacks = WORDS([CATFISH_QUAKE] = "catfish_quake", [CATFISH_WAVE] = "catfish_wave",
                          [CATFISH_GULP] = "catfish_gulp"),
    .info.options = {BOSS_OPTIONS(13, 8, 2, WOUNDS)},
    .hit_points = WOUNDS,
    .setup = setup,
    .update = update,
    .resolve = catfish_resolve_blows,
    .hurt = catfish_hurt,
    .pose = pose,
    .check_site = check_site,
    .resistance = resistance,
};
