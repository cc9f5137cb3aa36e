/* A ghost flame. Once it has seen the hero it follows through walls, keeps up with any mount, and
 * lunges. A blow wins it for good: it then trails the hero, lights the dark and kindles braziers.
 */
#include "brazier.h"
#include "enemy.h"
#include "manager.h"

#include <kodama/sim/path.h>

static const Fixed CREEP_SPEED = PX(1.5);
static const Fixed LUNGE_SPEED = PX(6);
static const Fixed DART_SPEED = PX(9);
static const Fixed FASTEST = 4 * CELL; /* after a door or a retry, it may have far to come */
static const Fixed HARMLESS_MARGIN = PX(8);
static const Fixed LUNGE_DISTANCE = 2 * CELL + CELL / 2;
static const Fixed FARTHEST_BEHIND = 6 * CELL;
static const Vec TRAIL = {PX(72), PX(56)}; /* behind the hero's middle, and above it */
static const Fixed ORBIT_RADIUS = PX(28);
static const Fixed WILD_LIGHT_RADIUS = CELL + CELL / 2;
static const Fixed WON_LIGHT_RADIUS = 6 * CELL;

enum { RANGE };
enum { LURKING, FOLLOWING, WARNING, LUNGING, GUTTERING, TRAILING, KINDLING };
enum { WARN_TICKS = 30, LUNGE_TICKS = 32, GUTTER_TICKS = 45, ORBIT_TICKS = 128, FLINCH_TICKS = 10 };
/* It makes up a gap in about this many ticks. */
enum { CATCH_UP_TICKS = 10 };

static bool is_won(const Character *self)
{
    return self->done & DONE_LATCHED;
}

/* Each starts at another angle of its orbit, so that several do not hide one another. */
static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.wisp.angle = (placement->cell.x + placement->cell.y) * 2 % 5 * (ANGLE_TURN / 5);
}

static Vec way_to(const Character *self, Vec point)
{
    return vec_sub(point, box_centre(character_box(self)));
}

static Vec hero_middle(const Step *step)
{
    return box_centre(character_box(world_hero(step->world)));
}

/* The velocity that goes this way at this speed, and stops at the end of it. */
static Vec along(Vec way, Fixed speed)
{
    Fixed length = vec_length(way);
    if (length <= speed) {
        return way;
    }
    return vec((Fixed)((int64_t)way.x * speed / length), (Fixed)((int64_t)way.y * speed / length));
}

static void face(Character *self, Fixed way)
{
    self->facing = int_abs(way) > PX(4) ? int_sign(way) : self->facing;
}

/* The pace of a mount that takes the hero away from it. */
static Fixed pace_to_keep(const Step *step, const Character *self)
{
    Fixed pace = enemy_riders_pace(step->world);
    return pace * self->facing > 0 ? pace : 0;
}

static void follow(Step *step, Character *self, Vec way)
{
    Fixed distance = vec_length(way);
    Fixed haste = int_clamp((distance - FARTHEST_BEHIND) / (4 * CATCH_UP_TICKS), 0, FASTEST);
    face(self, way.x);
    self->velocity = along(way, CREEP_SPEED + haste);
    self->velocity.x += pace_to_keep(step, self);
    if (distance <= LUNGE_DISTANCE) {
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

static void wind_up(Step *step, Character *self, Vec way)
{
    face(self, way.x);
    self->velocity = vec(pace_to_keep(step, self), 0);
    if (enemy_time_is_up(self)) {
        self->velocity = vec_add(self->velocity, along(way, LUNGE_SPEED));
        enemy_set_state(self, LUNGING, LUNGE_TICKS);
        step_emit(step, EVENT_ATTACK, self, 0);
    }
}

static void hunt(Step *step, Character *self)
{
    Vec way = way_to(self, hero_middle(step));
    if (self->state == LURKING) {
        if (vec_longer_side(way) <= character_option(step, self, RANGE) * CELL) {
            enemy_set_state(self, FOLLOWING, 0);
            step_emit(step, EVENT_ROUSE, self, 0);
        }
    } else if (self->state == FOLLOWING) {
        follow(step, self, way);
    } else if (self->state == WARNING) {
        wind_up(step, self, way);
    } else if (enemy_time_is_up(self)) {
        self->velocity = vec(0, 0);
        enemy_set_state(self, self->state == LUNGING ? GUTTERING : FOLLOWING, GUTTER_TICKS);
    }
}

static void trail(Step *step, Character *self)
{
    const Character *hero = world_hero(step->world);
    self->as.wisp.angle = (self->as.wisp.angle + ANGLE_TURN / ORBIT_TICKS) % ANGLE_TURN;
    Vec place = vec_sub(hero_middle(step), vec(hero->facing * TRAIL.x, TRAIL.y));
    place = vec_add(place, vec_at_angle(self->as.wisp.angle, ORBIT_RADIUS));
    Vec way = way_to(self, place);
    self->velocity = along(vec(way.x / CATCH_UP_TICKS, way.y / CATCH_UP_TICKS), FASTEST);
    face(self, hero->position.x - self->position.x);
    self->state = TRAILING;
    const Character *brazier = brazier_find_cold(step);
    if (brazier && vec_longer_side(way) < FARTHEST_BEHIND) {
        self->as.wisp.brazier = handle_of(step, brazier);
    }
}

static void kindle(Step *step, Character *self, Character *brazier)
{
    Vec way = way_to(self, brazier_bowl(brazier));
    self->velocity = along(way, DART_SPEED);
    face(self, way.x);
    self->state = KINDLING;
    if (vec_longer_side(way) <= 2 * DART_SPEED) {
        brazier_light(step, brazier);
        self->as.wisp.brazier = (Handle){0};
    }
}

static void update(Step *step, Character *self)
{
    Character *brazier = manager_find(step, self->as.wisp.brazier);
    if (!is_won(self)) {
        hunt(step, self);
        return;
    }
    enemy_set_body(step, self, self->body & ~(BODY_AIRY | BODY_ATTACHED));
    if (brazier) {
        kindle(step, self, brazier);
    } else {
        trail(step, self);
    }
}

static void touch(Step *step, Character *self)
{
    if (!is_won(self)) {
        enemy_hurt_by_touch(step, self, HARMLESS_MARGIN);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (is_won(self) || blow.type == BLOW_SHIELD) {
        return BLOW_MISSED;
    }
    self->done |= DONE_LATCHED;
    self->hurt_ticks = FLINCH_TICKS;
    self->stun_ticks = 0;
    enemy_count_as_beaten(step, self);
    enemy_set_state(self, TRAILING, 0);
    /* Its malice is what is beaten, and thrown off. */
    step_emit(step, EVENT_DEFEAT, self, self->facing);
    step_emit(step, EVENT_TAME, self, 0);
    return BLOW_LANDED;
}

static bool wakes(const Character *self, Box area)
{
    (void)area;
    return self->state != LURKING || is_won(self);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return class_of(self)->info.poses[is_won(self) ? int_max(self->state, TRAILING) : self->state];
}

static Light light(const World *world, const Character *self)
{
    (void)world;
    return (Light){.radius = is_won(self) ? WON_LIGHT_RADIUS : WILD_LIGHT_RADIUS, .cold = true};
}

static int32_t resistance(const Character *self)
{
    return !is_won(self);
}

const CharacterClass wisp_class = {
    .info.roles = ROLE_ENEMY | ROLE_GHOST,
    .info.size = {PX(36), PX(36)},
    .info.poses =
        WORDS([LURKING] = "lurk", [FOLLOWING] = "follow", [WARNING] = "warn", [LUNGING] = "lunge",
              [GUTTERING] = "gutter", [TRAILING] = "trail", [KINDLING] = "kindle"),
    .info.options = {[RANGE] = {"range", OPTION_NUMBER, .fallback = 6, .min = 1, .max = 16}},
    .body = BODY_AIRY | BODY_WAKES_ITSELF,
    .hit_points = 1,
    .setup = setup,
    .update = update,
    .touch = touch,
    .hurt = hurt,
    .wakes = wakes,
    .signal = is_won,
    /* A saved game must keep a wisp that was won, since a brazier ahead may need it. */
    .latches = always_latches,
    .pose = pose,
    .light = light,
    /* A pogo bounces off it wherever it has come, and it comes through walls. */
    .aid = wall_passing_aid,
    .resistance = resistance,
};
