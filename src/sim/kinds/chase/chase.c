/* A wall of fire, water, snow or steam that follows a path once it is on. Its front costs a heart.
 *
 * It paces itself by the hero, and never by the camera: it hurries when it is far behind, and eases
 * at the hero's heels. Whenever it has caught the hero, or the hero has been put somewhere else, it
 * falls back and gives a moment's grace. So the hero is never inside it for more than that moment,
 * and no retry, door or bed of thorns needs to know of it. */
#include "chase_course.h"
#include "enemy.h"
#include "hazard.h"
#include "hero/hero.h"
#include "manager.h"
#include "wiring.h"

static const Fixed FASTEST = PX(16);
static const Fixed HEELS = 3 * CELL / 2;
static const Fixed GRAZE = PX(8);
static const Fixed UPWARD_TOSS = PX(13);

/* Its distances behind the hero. */
static const Fixed FAIR_GAP = 5 * CELL;
static const Fixed GAP_AFTER_A_CATCH = 3 * CELL;
static const Fixed WIDEST_GAP_AT_START = 10 * CELL;
static const Fixed EARSHOT = 16 * CELL;

/* No move of the hero's own covers this much in a tick. */
static const Fixed LEAP = CELL;

enum { PATH, SPEED, LEAD, WIDTH, END, OF };
enum { FADES, STAYS };
enum {
    WAITING, /* for its signal, or for good */
    PAUSING, /* to give the hero grace; it is harmless meanwhile */
    RUNNING,
    STANDING, /* as a wall, at its end or while it is off */
    FADING,
};
enum {
    GRACE_TICKS = 60,
    SWELL_TICKS = 20,
    FADE_TICKS = 90,
    ROAR_TICKS = 30,
    HURRY_TICKS = 32,    /* it would make up its arrears in this long */
    CLIMB_SLOWNESS = 3,  /* a hero climbs about this many times slower than it runs */
    FALL_BACK_SHARE = 6, /* of the way that is left, on each tick */
};

static Course course_of(const Stage *stage, int32_t slot)
{
    const Placement *placement = &stage->placements[slot];
    return course_make(stage, placement, PATH, placement->options[WIDTH] * CELL);
}

static Fixed gap_of(const Character *self)
{
    return self->as.chase.hero_distance - self->as.chase.distance;
}

static int32_t nearness_of(const Character *self)
{
    bool threatens = self->state == PAUSING || self->state == RUNNING;
    return threatens ? CHASE_FULL - int_clamp(gap_of(self), 0, EARSHOT) * CHASE_FULL / EARSHOT : 0;
}

/* It stays at least this far behind the hero for a moment. */
static void fall_back(Character *self, Fixed gap)
{
    enemy_set_state(self, PAUSING, GRACE_TICKS);
    self->as.chase.halt_distance =
        int_min(self->as.chase.distance, self->as.chase.hero_distance - gap);
}

static void fall_back_at_once(Character *self)
{
    fall_back(self, FAIR_GAP);
    self->as.chase.distance = self->as.chase.halt_distance;
}

/* It starts from its own cell if the hero is near that, and otherwise at the edge of the view. */
static void begin(Character *self, Fixed length)
{
    Fixed hero = self->as.chase.hero_distance;
    self->as.chase.distance =
        hero > WIDEST_GAP_AT_START ? int_min(hero - FAIR_GAP - CELL, length) : 0;
    self->as.chase.age_ticks = 0;
    fall_back_at_once(self);
}

static Fixed pace(const Step *step, const Character *self, Side heading)
{
    int32_t slowness = heading == SIDE_TOP ? CLIMB_SLOWNESS : 1;
    Fixed speed = character_option(step, self, SPEED) * FIXED_ONE / slowness;
    Fixed lead = character_option(step, self, LEAD) * CELL;
    if (gap_of(self) < HEELS) {
        return speed * 3 / 4;
    }
    return int_min(speed + int_max(gap_of(self) - lead, 0) / (HURRY_TICKS * slowness), FASTEST);
}

static void come_to_rest(Step *step, Character *self)
{
    bool fades = character_option(step, self, END) == FADES;
    enemy_set_state(self, fades ? FADING : STANDING, fades ? FADE_TICKS : 0);
}

static void run(Step *step, Character *self, const Course *course, bool hero_in_way)
{
    Fixed *distance = &self->as.chase.distance;
    Fixed length = course_length(course);
    /* It must not close the way back from a side room, unless the hero left near its end. */
    Fixed limit = self->as.chase.hero_distance - FAIR_GAP;
    limit = hero_in_way || limit + 2 * FAIR_GAP >= length ? length : int_max(limit, *distance);
    *distance =
        int_min(*distance + pace(step, self, course_front(course, *distance).heading), limit);
    if (*distance == length) {
        self->done |= DONE_LATCHED;
        come_to_rest(step, self);
    }
}

static void wait_behind(Character *self)
{
    Fixed *distance = &self->as.chase.distance;
    Fixed goal = self->as.chase.halt_distance;
    *distance = int_approach(*distance, goal, PX(1) + (*distance - goal) / FALL_BACK_SHARE);
    if (enemy_time_is_up(self)) {
        self->state = RUNNING;
    }
}

static void advance(Step *step, Character *self, const Course *course, bool hero_in_way)
{
    bool is_on = signal_is_on(step, self);
    bool is_spent = (self->done & DONE_LATCHED) && character_option(step, self, END) == FADES;
    if (self->state == WAITING && is_on && hero_in_way && !is_spent) {
        begin(self, course_length(course));
    } else if (self->state == PAUSING) {
        wait_behind(self);
    } else if (self->state == RUNNING && is_on) {
        run(step, self, course, hero_in_way);
    } else if (self->state == RUNNING) {
        come_to_rest(step, self);
    } else if (self->state == STANDING && is_on &&
               self->as.chase.distance < course_length(course)) {
        fall_back(self, 0);
        self->as.chase.age_ticks = SWELL_TICKS;
    } else if (self->state == FADING && enemy_time_is_up(self)) {
        self->state = WAITING;
    }
}

static void catch_hero(Step *step, Character *self, Side heading)
{
    Character *hero = step_hero(step);
    Fixed from_x = hero->position.x - side_vec(heading, CELL).x;
    if (hero_take_hit(step, from_x) && heading == SIDE_TOP && hero->hit_points > 0) {
        hero_lose_control(step, hero, vec(0, -UPWARD_TOSS), 0);
    }
    fall_back(self, GAP_AFTER_A_CATCH);
}

static void keep_behind_hero(Step *step, Character *self, const Course *course, bool was_moved)
{
    Fixed hero = self->as.chase.hero_distance;
    if (was_moved && (self->state != STANDING || gap_of(self) < 0)) {
        fall_back_at_once(self);
    } else if (self->state != PAUSING && gap_of(self) < -GRAZE) {
        catch_hero(step, self, course_front(course, hero).heading);
    } else if (self->state == PAUSING && hero < self->as.chase.halt_distance) {
        fall_back(self, HEELS);
    }
}

/* The character itself keeps to the point of the front that is nearest to the hero, so that its
 * sound and its light come from there. */
static void follow_front(Step *step, Character *self, Box line)
{
    Vec hero = world_hero(step->world)->position;
    Vec feet =
        vec(int_clamp(hero.x, line.left, line.right), int_clamp(hero.y, line.top, line.bottom));
    feet = vec(int_clamp(feet.x, 0, step->stage->columns * CELL),
               int_clamp(feet.y, 0, step->stage->rows * CELL));
    self->velocity = vec_sub(feet, self->position);
    if (self->as.chase.age_ticks == 0) {
        step_emit_at(step, EVENT_SURGE, self, feet, CHASE_FULL);
    } else if (self->as.chase.age_ticks % ROAR_TICKS == 0 && nearness_of(self) > 0) {
        step_emit_at(step, EVENT_ROAR, self, feet, nearness_of(self));
    }
    self->as.chase.age_ticks++;
}

static void update(Step *step, Character *self)
{
    self->velocity = vec(0, 0);
    if (self->state == WAITING && !signal_is_on(step, self)) {
        return;
    }
    const Character *hero = world_hero(step->world);
    Course course = course_of(step->stage, step_slot(step, self));
    bool in_way = course_distance_to(&course, character_box(hero), &self->as.chase.hero_distance);
    bool was_moved = vec_longer_side(vec_sub(hero->position, self->as.chase.hero_feet)) > LEAP;
    self->as.chase.hero_feet = hero->position;
    if (in_way && self->state != WAITING && self->state != FADING) {
        keep_behind_hero(step, self, &course, was_moved);
    }
    advance(step, self, &course, in_way);
    if (self->state != WAITING) {
        follow_front(step, self, course_front(&course, self->as.chase.distance).line);
    }
}

static bool wakes(const Character *self, Box area)
{
    (void)area;
    return self->state != WAITING || !(self->done & DONE_LATCHED);
}

static bool has_reached_its_end(const Character *self)
{
    return self->done & DONE_LATCHED;
}

/* Until it first begins, a warning post stands in its cell. */
static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->as.chase.age_ticks == 0 ? "idle" : "gone";
}

static Light light(const World *world, const Character *self)
{
    (void)world;
    return (Light){.radius = self->state == WAITING ? 0 : 6 * CELL};
}

static int32_t strength_of(const Character *self)
{
    if (self->state == WAITING || self->state == FADING) {
        return self->timer * CHASE_FULL / FADE_TICKS;
    }
    return int_min(self->as.chase.age_ticks, SWELL_TICKS) * CHASE_FULL / SWELL_TICKS;
}

bool chase_in_slot(const World *world, const Stage *stage, int32_t slot, Chase *chase)
{
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_CHASE) {
        return false;
    }
    Course course = course_of(stage, slot);
    int32_t element = stage->placements[slot].options[OF];
    *chase = (Chase){element > 0 ? chase_class.info.options[OF].choices[element] : NULL,
                     strength_of(self), nearness_of(self),
                     step_toward(course_front(&course, self->as.chase.distance).heading)};
    return true;
}

void chase_visit_legs(const World *world, const Stage *stage, int32_t slot,
                      void (*visit)(void *context, ChaseLeg leg), void *context)
{
    Course course = course_of(stage, slot);
    course_visit_covered(&course, world->characters[slot].as.chase.distance, visit, context);
}

const CharacterClass chase_class = {
    .info.roles = ROLE_SWITCHED | ROLE_MARKER | ROLE_SCENERY,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle", "gone"),
    .info.options =
        {
            [PATH] = PATH_OPTION,
            [SPEED] = {"speed", OPTION_NUMBER, .fallback = 4, .min = 1, .max = 12},
            [LEAD] = {"lead", OPTION_NUMBER, .fallback = 3, .min = 2, .max = 500},
            [WIDTH] = {"width", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 500},
            [END] = {"end", OPTION_CHOICE, .fallback = FADES, .choices = WORDS("fade", "stay")},
            [OF] = {"of", OPTION_CHOICE,
                    .choices = WORDS("theme", "fire", "water", "snow", "wave", "steam")},
        },
    .body = BODY_WAKES_ITSELF,
    .update = update,
    .wakes = wakes,
    .signal = has_reached_its_end,
    .latches = always_latches,
    .pose = pose,
    .light = light,
    /* Its blow throws the hero, in mid-air too, and it reaches through any wall. */
    .aid = wall_passing_aid,
};
