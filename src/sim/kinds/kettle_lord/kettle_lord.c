/* The kettle lord, a tanuki with an iron tea kettle for a body, who turns into the hero's rides. No
 * blow dents him: only a gong wounds him, and only a rider can take him to one. */
#include "hero/hero.h"
#include "kettle.h"

/* He is solid only as a ride, so that he never pins the hero. */
enum { GHOSTLY = BODY_SHOT, RIDEABLE = BODY_SOLID | BODY_RIDEABLE };
enum { RAGE_TICKS = 100, WOUNDS = 9 };

static const Fixed TOUCH_MARGIN = PX(16);

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.kettle.floor_y = self->position.y;
}

static void rest(Step *step, Character *self)
{
    (void)step;
    self->velocity.x = 0;
    kettle_fall(self);
}

static void recover(Step *step, Character *self)
{
    rest(step, self);
    if (!enemy_time_is_up(self)) {
        return;
    }
    if (self->state == KETTLE_DAZED && boss_has_just_changed_phase(self)) {
        enemy_face_hero(step, self);
        enemy_set_state(self, KETTLE_RAGING, RAGE_TICKS);
        step_emit(step, EVENT_ROUSE, self, 0);
    } else {
        kettle_start_casting(step, self);
    }
}

static void (*const ACTS[KETTLE_STATE_COUNT])(Step *step, Character *self) = {
    [KETTLE_ENTERING] = recover,
    [KETTLE_CASTING] = kettle_cast,
    [KETTLE_SMOKE] = kettle_drift_as_smoke,
    [KETTLE_WARNING] = kettle_warn,
    [KETTLE_ATTACKING] = kettle_attack,
    [KETTLE_OPEN] = kettle_stay_open,
    [KETTLE_SWAPPING] = kettle_stay_open,
    [KETTLE_SIMMERING] = kettle_stay_open,
    [KETTLE_BOILING] = kettle_boil_over,
    [KETTLE_DAZED] = recover,
    [KETTLE_RAGING] = recover,
    [KETTLE_BEATEN] = rest,
};

static void follow_the_fight(Step *step, Character *self)
{
    FightState fight = boss_fight_state(step->world, self);
    if (fight == FIGHT_DEFEAT) {
        enemy_set_state(self, KETTLE_BEATEN, 0);
    } else if (fight != FIGHT_NONE && self->state == KETTLE_HIDING) {
        enemy_set_state(self, KETTLE_ENTERING, fight == FIGHT_ENTRANCE ? FIGHT_ENTRANCE_TICKS : 0);
    }
}

/* The stump never holds him up, so it cannot keep a rider from the gong. He turns solid once the
 * hero has stepped out of him. */
static int32_t make_way(Step *step, const Character *self)
{
    if (!kettle_is_open(self)) {
        return GHOSTLY;
    }
    Box box = character_box(self);
    enemy_destroy_stump(step, box_around(box, box_moved(box, self->velocity)));
    return self->body == RIDEABLE || step_is_free(step, box, self) ? RIDEABLE : GHOSTLY;
}

static void update(Step *step, Character *self)
{
    follow_the_fight(step, self);
    if (self->state != KETTLE_HIDING) {
        ACTS[self->state](step, self);
        kettle_keep_in_arena(step, self);
        enemy_set_body(step, self, make_way(step, self));
    }
}

static void resolve(Step *step, Character *self)
{
    if (kettle_is_open(self)) {
        kettle_lift_lid(step, self);
        kettle_hear_gong(step, self);
    }
}

static void touch(Step *step, Character *self)
{
    if (kettle_is_scalding(self)) {
        enemy_hurt_by_touch(step, self, TOUCH_MARGIN);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    (void)step;
    bool is_there = self->state != KETTLE_SMOKE && self->state != KETTLE_BEATEN;
    return is_there && blow.type != BLOW_SHIELD ? BLOW_BLOCKED : BLOW_MISSED;
}

/* For the solver, each wound takes these steps: the states before the opening, twice over with a
 * decoy, and then for each gong mounting him and each stretch of the way to it. */
static int32_t resistance(const Character *self)
{
    enum {
        LEAD_STEPS = KETTLE_OPEN - KETTLE_ENTERING,
        STRETCHES = 4,
        STRETCH = 2 * CELL,
        GONG_STEPS = STRETCHES + 2,
        STEPS = 2 * LEAD_STEPS + MOST_GONGS * GONG_STEPS + 1,
    };
    int32_t done = self->as.kettle.decoy_is_over * LEAD_STEPS;
    done += self->as.kettle.gongs_rung * GONG_STEPS;
    if (self->state <= KETTLE_ATTACKING) {
        done += self->state;
    } else if (kettle_is_open(self)) {
        done += LEAD_STEPS + 1;
    }
    if (kettle_is_open(self) && self->as.kettle.bears_hero) {
        Vec way = vec_sub(self->as.kettle.goal, self->position);
        bool is_on_course = self->state != KETTLE_SWAPPING;
        done += 1 + is_on_course * int_max(STRETCHES - int_abs(way.x) / STRETCH, 0);
    }
    return self->hit_points * STEPS - done;
}

enum { HALL_COLUMNS = 16, HALL_ROWS = 8 };

static bool is_hall(const BossSite *site, Cell cell)
{
    return site_has_floor(site, cell) && site_is_open(site, cell, HALL_ROWS) &&
           cell.y - HALL_ROWS + 1 >= site->arena.first.y;
}

static void check_site(BossSite *site)
{
    site_require(site, site_span(site, is_hall) >= HALL_COLUMNS,
                 "to stand on a flat floor 16 cells wide, with 8 cells of air above");
    site_require(site, site->abilities & ABILITY_PLANT,
                 "the ability plant, to get onto him when he flies");
}

const CharacterClass kettle_lord_class = {
    .info.roles = ROLES_OF_A_BOSS,
    .info.size = {PX(156), KETTLE_HEIGHT},
    .info.poses = KETTLE_POSES,
    .info.attacks = WORDS("kettle_spores", "kettle_leap", "kettle_charge", "kettle_swoop",
                          "kettle_drip", "kettle_twirl", "kettle_whistle", "kettle_boil"),
    .info.options = {BOSS_OPTIONS(HALL_COLUMNS, HALL_ROWS, 0, WOUNDS)},
    .body = GHOSTLY,
    .hit_points = WOUNDS,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .touch = touch,
    .hurt = hurt,
    .pose = kettle_pose,
    .check_site = check_site,
    .resistance = resistance,
};
