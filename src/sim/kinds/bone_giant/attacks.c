/* The bone giant's attacks. Each follows the hero for the first part of its warning, and then keeps
 * its aim. */
#include "giant.h"
#include "hero/hero.h"

enum { END = -1, LONGEST_ROUND = 3 };

static const int32_t ROUNDS[FIGHT_PHASES][GIANT_ROUNDS][LONGEST_ROUND + 1] = {
    [GIANT_CROUCHED] = {{GIANT_SLAM, END},
                        {GIANT_SWEEP, GIANT_SLAM, END},
                        {GIANT_SLAM, GIANT_SWEEP, GIANT_SLAM, END}},
    [GIANT_RISEN] = {{GIANT_FROST, GIANT_SWEEP, END},
                     {GIANT_WEEP, GIANT_FROST, GIANT_SWEEP, END},
                     {GIANT_FROST, GIANT_WEEP, GIANT_SWEEP, END}},
    [GIANT_SCATTERED] = {{GIANT_WEEP, GIANT_BITE, END},
                         {GIANT_SLAM, GIANT_SWEEP, GIANT_BITE, END},
                         {GIANT_WEEP, GIANT_SLAM, GIANT_BITE, END}},
};

enum {
    WARNING_TICKS = 66,
    FROST_TICKS = 40,
    WEEPING_TICKS = 30,
    BITE_TICKS = GIANT_LUNGE_TICKS + 16,
    SNAP_TICKS = 6, /* in which the jaws hurt */
    OFFER_TICKS = 170,
    OPEN_TICKS = 240,
    PAUSE_TICKS = 12,
    TEARS_EACH_WAY = 2,
};

static const Fixed SLAM_HEIGHT = PX(200); /* above the hero's feet */
static const Fixed SLAM_SPEED = PX(18);
static const Fixed SWEEP_SPEED = PX(9);
static const Fixed FINGER_MARGIN = PX(12); /* at each end of a hand, which does not hurt */
static const Fixed TEAR_HEIGHT = PX(200);
static const Fixed TEAR_SPACING = PX(140);
static const Vec JAWS = {PX(128), PX(104)};

static int32_t next_attack(const Character *self)
{
    return ROUNDS[self->as.giant.form][giant_round(self)][self->as.giant.turn];
}

static Box hand_at_aim(const Character *self)
{
    return box_grown(box_on_feet(self->as.giant.aim, giant_hand_class.info.size), -FINGER_MARGIN,
                     0);
}

static Box jaws_at_aim(const Character *self)
{
    return box_on_feet(self->as.giant.aim, JAWS);
}

/* The x of a hand that is against the wall on this side. */
static Fixed wall_x(Box arena, int32_t side)
{
    Fixed half = giant_hand_class.info.size.x / 2;
    return side < 0 ? arena.left + half : arena.right - half;
}

static void follow_hero(Step *step, Character *self)
{
    const Character *hero = world_hero(step->world);
    Box arena = boss_fight(step)->arena;
    Vec *aim = &self->as.giant.aim;
    /* A jump does not draw his aim up, so a hero can always jump what comes. */
    Fixed level = int_min(self->as.giant.level, self->as.giant.home.y);
    if (self->as.giant.attack == GIANT_SLAM) {
        *aim = vec(int_clamp(hero->position.x, wall_x(arena, -1), wall_x(arena, 1)),
                   level - SLAM_HEIGHT);
    } else if (self->as.giant.attack == GIANT_SWEEP) {
        *aim = vec(wall_x(arena, self->as.giant.side), level);
    } else {
        *aim = vec(hero->position.x, level);
    }
}

void giant_warn(Step *step, const Character *self, GiantAttack attack, Fixed x)
{
    Vec place = vec(x, world_hero(step->world)->position.y - 2 * CELL);
    /* The `!` stands a skull's height over its event, and his skull may be far out of view. */
    step_emit_at(step, EVENT_WARN, self, vec(place.x, place.y + self->size.y), (int32_t)attack + 1);
}

static void shed_tears(Step *step, const Character *self)
{
    Box arena = boss_fight(step)->arena;
    for (int32_t i = -TEARS_EACH_WAY; i <= TEARS_EACH_WAY; i++) {
        Vec place = vec_add(world_hero(step->world)->position, vec(i * TEAR_SPACING, -TEAR_HEIGHT));
        if (place.x > arena.left && place.x < arena.right) {
            part_spawn(step, self, KIND_GIANT_TEAR, 0, place);
        }
    }
}

void giant_begin_attack(Step *step, Character *self)
{
    GiantAttack attack = (GiantAttack)next_attack(self);
    int32_t near_side = world_hero(step->world)->position.x < self->as.giant.home.x ? -1 : 1;
    self->as.giant.attack = (int32_t)attack;
    self->as.giant.side = attack == GIANT_SWEEP ? -near_side : near_side;
    self->as.giant.turn++;
    enemy_set_state(self, GIANT_WARNING, WARNING_TICKS);
    follow_hero(step, self);
    giant_warn(step, self, attack, self->as.giant.aim.x);
    if (attack == GIANT_WEEP) {
        shed_tears(step, self);
    }
}

void giant_take_aim(Step *step, Character *self)
{
    static const int32_t TICKS[GIANT_COLLAPSE] = {
        [GIANT_FROST] = FROST_TICKS, [GIANT_WEEP] = WEEPING_TICKS, [GIANT_BITE] = BITE_TICKS};
    if (self->timer > GIANT_AIMED_TICKS) {
        follow_hero(step, self);
    }
    if (enemy_time_is_up(self)) {
        enemy_set_state(self, GIANT_STRIKING, TICKS[self->as.giant.attack]);
        boss_attack(step, self, self->as.giant.attack);
    }
}

void giant_tire(Step *step, Character *self)
{
    bool offers = self->as.giant.form == GIANT_CROUCHED && self->state != GIANT_LIFTING;
    self->as.giant.aim.y = self->as.giant.home.y;
    enemy_set_state(self, offers ? GIANT_OFFERING : GIANT_OPEN, offers ? OFFER_TICKS : OPEN_TICKS);
    if (!offers) {
        step_emit_at(step, EVENT_SIGNAL, self, ember_place(self), 1);
    }
}

static void end_attack(Step *step, Character *self)
{
    if (next_attack(self) == END) {
        giant_tire(step, self);
    } else {
        enemy_set_state(self, GIANT_GLARING, PAUSE_TICKS);
    }
}

static void hurt_hero_in(Step *step, Box box)
{
    if (box_overlaps(box, character_box(world_hero(step->world)))) {
        hero_take_hit(step, box_centre(box).x);
    }
}

static void slam(Step *step, Character *self)
{
    Vec *aim = &self->as.giant.aim;
    enemy_destroy_stump(step, hand_at_aim(self));
    hurt_hero_in(step, hand_at_aim(self));
    if (aim->y == self->as.giant.home.y) {
        step_emit_at(step, EVENT_CRASH, self, *aim, 0);
        end_attack(step, self);
    } else {
        aim->y = int_approach(aim->y, self->as.giant.home.y, SLAM_SPEED);
    }
}

/* The stump jams his fingers, which ends the round at once. */
static void sweep(Step *step, Character *self)
{
    Vec *aim = &self->as.giant.aim;
    Fixed end = wall_x(boss_fight(step)->arena, -self->as.giant.side);
    if (enemy_destroy_stump(step, hand_at_aim(self))) {
        step_emit_at(step, EVENT_CRASH, self, *aim, 0);
        giant_tire(step, self);
        return;
    }
    hurt_hero_in(step, hand_at_aim(self));
    if (aim->x == end) {
        end_attack(step, self);
    } else {
        aim->x = int_approach(aim->x, end, SWEEP_SPEED);
    }
}

static void bite(Step *step, Character *self)
{
    int32_t shut_ticks = BITE_TICKS - GIANT_LUNGE_TICKS - self->timer;
    if (shut_ticks == 0) {
        step_emit_at(step, EVENT_CRASH, self, self->as.giant.aim, 0);
    }
    if (shut_ticks >= 0 && shut_ticks < SNAP_TICKS) {
        enemy_destroy_stump(step, jaws_at_aim(self));
        hurt_hero_in(step, jaws_at_aim(self));
    }
}

void giant_strike(Step *step, Character *self)
{
    if (self->as.giant.attack == GIANT_SLAM) {
        slam(step, self);
    } else if (self->as.giant.attack == GIANT_SWEEP) {
        sweep(step, self);
    } else if (enemy_time_is_up(self)) {
        end_attack(step, self);
    } else if (self->as.giant.attack == GIANT_BITE) {
        bite(step, self);
    }
}

bool giant_has_snapped(const Character *self)
{
    return giant_is_at(self, GIANT_STRIKING, GIANT_BITE) &&
           self->timer <= BITE_TICKS - GIANT_LUNGE_TICKS;
}

void giant_mark(const World *world, const Character *self, GiantFigure *figure)
{
    figure->aimed = self->state != GIANT_WARNING || self->timer <= GIANT_AIMED_TICKS;
    figure->marked = hand_at_aim(self);
    if (giant_is_at(self, GIANT_WARNING, GIANT_SLAM)) {
        figure->mark = GIANT_MARK_COLUMN;
        figure->marked.bottom = self->as.giant.home.y;
    } else if (giant_is_at(self, GIANT_WARNING, GIANT_SWEEP)) {
        figure->mark = GIANT_MARK_LANE;
        figure->marked.left = world->run.fight.arena.left;
        figure->marked.right = world->run.fight.arena.right;
    } else if (giant_is_making(self, GIANT_BITE) && !giant_has_snapped(self)) {
        figure->mark = GIANT_MARK_JAWS;
        figure->marked = jaws_at_aim(self);
    }
}
