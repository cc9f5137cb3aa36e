/* A platform on a track: a path through markers, or a circle. Each tick it heads for the exact
 * place at its distance along the track, so no error adds up however long it runs. */
#include "manager.h"
#include "platform.h"
#include "wiring.h"

/* A one-way platform that has lost its rider waits this long, and then hurries back. */
enum { PATIENCE_TICKS = 90 };
static const Fixed RETURN_SPEED = PX(10);

/* A lift gives its rider this long to be sure of having boarded. */
enum { BOARDING_TICKS = 12 };

/* One that comes down on the hero backs off for this long, so that the hero can get out. */
enum { YIELDING_TICKS = 40 };

/* No tick's step along a track is longer. */
static const Fixed FASTEST = PX(20);

bool platform_has_track(const Placement *placement)
{
    const int32_t *options = placement->options;
    return options[PATH] != 0 || options[MODE] != SHUTTLE || options[RADIUS] != 0 ||
           options[PHASE] != 0;
}

static Path track_of(const Stage *stage, const Placement *placement)
{
    Path path = path_through(stage, placement, PATH);
    path.end = platform_far_end(placement, path.start);
    path.radius = placement->options[RADIUS] * CELL;
    path.loops = placement->options[MODE] == LOOP || path.radius > 0;
    return path;
}

bool platform_track(const Stage *stage, int32_t slot, Path *track)
{
    const Placement *placement = &stage->placements[slot];
    if (placement->kind != KIND_PLATFORM || !platform_has_track(placement)) {
        return false;
    }
    *track = track_of(stage, placement);
    return true;
}

static Vec place_at(const Path *track, const Character *self, Fixed distance)
{
    return path_place(track, track->radius > 0 ? distance * self->facing : distance);
}

/* A shuttle's cycle is the way out and the way back. */
static void start_in_phase(const Path *track, const Placement *placement, Character *self)
{
    Fixed length = self->as.platform.length;
    bool returns = placement->options[MODE] == SHUTTLE && !track->loops;
    Fixed distance = phase_of(returns ? 2 * length : length, placement->options[PHASE]);
    self->state = distance > length || placement->options[MODE] == LIFT ? HOMEWARD : OUTWARD;
    self->as.platform.distance = distance > length ? 2 * length - distance : distance;
    self->as.platform.last_distance = self->as.platform.distance;
    self->position = place_at(track, self, self->as.platform.distance);
}

void platform_start_on_track(const Stage *stage, const Placement *placement, Character *self)
{
    Path track = track_of(stage, placement);
    self->as.platform.length = int_max(path_length(&track), 1);
    start_in_phase(&track, placement, self);
    Box bounds = box_grown(path_bounds(&track), self->size.x / 2, 0);
    self->as.platform.bounds = box_stretched(bounds, SIDE_TOP, self->size.y);
    /* All those on one track wake together, and so stay evenly spaced. */
    self->body |= BODY_WAKES_ITSELF;
}

static bool carries_hero(const World *world, const Character *self)
{
    const Character *under = world_find(world, world_hero(world)->support);
    return under && (under == self || handle_names(world, under->support, self));
}

/* Each of these says how far along the track to go on this tick. */

static Fixed step_of_one_way(Step *step, Character *self, Fixed speed)
{
    bool carries = carries_hero(step->world, self);
    self->timer = carries ? PATIENCE_TICKS : int_max(self->timer - 1, 0);
    self->state = self->timer > 0 ? OUTWARD : HOMEWARD;
    return self->state == OUTWARD ? speed : -int_max(speed, RETURN_SPEED);
}

static Fixed step_of_switched(Step *step, Character *self, Fixed speed)
{
    self->state = signal_is_on(step, self) ? OUTWARD : HOMEWARD;
    return self->state == OUTWARD ? speed : -speed;
}

static int32_t way_to_hero(const Step *step, const Character *self, const Path *track)
{
    Vec hero = world_hero(step->world)->position;
    Vec home = place_at(track, self, 0);
    Vec end = place_at(track, self, self->as.platform.length);
    return vec_both_sides(vec_sub(end, hero)) < vec_both_sides(vec_sub(home, hero)) ? OUTWARD
                                                                                    : HOMEWARD;
}

static Fixed yield_to_hero(Step *step, Character *self, const Path *track, Fixed ahead)
{
    Fixed next = int_clamp(self->as.platform.distance + ahead, 0, self->as.platform.length);
    bool is_sinking = place_at(track, self, next).y > self->position.y;
    int32_t *ticks = &self->as.platform.yielding_ticks;
    Box below = box_beside(character_box(self), SIDE_BOTTOM, CELL / 2);
    if (*ticks > 0) {
        --*ticks;
    } else if (is_sinking && box_overlaps(below, character_box(world_hero(step->world)))) {
        *ticks = YIELDING_TICKS;
    }
    return *ticks > 0 ? -ahead : ahead;
}

/* It finishes a trip whatever its signal does, since the hero must leave the switch to board. */
static Fixed step_of_lift(Step *step, Character *self, const Path *track, Fixed speed)
{
    bool is_on = signal_is_on(step, self);
    Fixed end = self->state == OUTWARD ? self->as.platform.length : 0;
    self->as.platform.is_called |= is_on;
    if (carries_hero(step->world, self)) {
        bool is_ready = self->as.platform.is_called && !self->as.platform.has_set_off &&
                        self->as.platform.distance == end;
        self->timer = is_ready ? self->timer + 1 : 0;
        if (self->timer > BOARDING_TICKS) {
            self->state = self->state == OUTWARD ? HOMEWARD : OUTWARD;
            self->as.platform.has_set_off = true;
        }
    } else if (world_hero(step->world)->footing != FOOTING_AIR || step->world->run.hero.in_water) {
        self->timer = 0;
        self->as.platform.has_set_off = false;
        self->state = is_on ? way_to_hero(step, self, track) : self->state;
    }
    return yield_to_hero(step, self, track, self->state == OUTWARD ? speed : -speed);
}

/* It waits for what is in its way, and then hurries until it has its place among the others. */
static Fixed step_of_loop(Character *self, Fixed speed, bool held_up)
{
    Fixed *lag = &self->as.platform.lag;
    if (held_up) {
        *lag = (*lag + speed) % self->as.platform.length;
        return speed;
    }
    Fixed extra = int_min(*lag, speed / 2);
    *lag -= extra;
    return speed + extra;
}

static Fixed step_of_shuttle(Character *self, Fixed speed, bool held_up)
{
    Fixed end = self->state == OUTWARD ? self->as.platform.length : 0;
    if (self->timer > 0) {
        self->timer--;
        return 0;
    }
    if (held_up || self->as.platform.distance == end) {
        platform_turn_back(self);
        return 0;
    }
    return self->state == OUTWARD ? speed : -speed;
}

static Fixed next_distance(Step *step, Character *self, const Path *track, bool held_up)
{
    Fixed speed = character_option(step, self, SPEED) * FIXED_ONE;
    Fixed distance = self->as.platform.distance;
    int32_t mode = character_option(step, self, MODE);
    if (mode == SWITCHED) {
        distance += step_of_switched(step, self, speed);
    } else if (mode == LIFT) {
        distance += step_of_lift(step, self, track, speed);
    } else if (!signal_is_on(step, self)) {
        return distance;
    } else if (mode == ONE_WAY) {
        distance += step_of_one_way(step, self, speed);
    } else if (track->loops) {
        return (distance + step_of_loop(self, speed, held_up)) % self->as.platform.length;
    } else {
        distance += step_of_shuttle(self, speed, held_up);
    }
    return int_clamp(distance, 0, self->as.platform.length);
}

void platform_follow_track(Step *step, Character *self)
{
    Path track = track_of(step->stage, &step->stage->placements[step_slot(step, self)]);
    Fixed *distance = &self->as.platform.distance;
    Fixed *last = &self->as.platform.last_distance;
    Fixed miss = vec_longer_side(vec_sub(place_at(&track, self, *distance), self->position));
    /* One that a parent has carried off returns to the track before it goes on. */
    if (miss <= FASTEST) {
        bool held_up = miss > 0 && *distance != *last;
        *distance = held_up ? *last : *distance;
        *last = *distance;
        *distance = next_distance(step, self, &track, held_up);
    }
    Vec way = vec_sub(place_at(&track, self, *distance), self->position);
    self->velocity = vec(int_clamp(way.x, -FASTEST, FASTEST), int_clamp(way.y, -FASTEST, FASTEST));
}
