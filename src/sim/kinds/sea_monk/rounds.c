/* The order of the sea monk's attacks. */
#include "manager.h"
#include "monk.h"

static const Fixed ALOFT = PX(240);
static const Fixed THROW_RANGE = PX(168); /* from the end that throws to where he stands */

typedef enum {
    ROUND_OVER,
    FIST,
    PINCER, /* he pours on the hero's boat, and his fist waits over the near end of the next */
    POUR,
    SCOOP,
    BOLT,
} Stroke;

enum {
    ROUNDS = 3,
    MOST_STROKES = 4,
    FIST_TICKS = 80,
    PINCER_TICKS = 125,
    FALL_TICKS = 20, /* within which a fist has landed, and has ended the round itself */
    POUR_GAP_TICKS = 85,
    SCOOP_GAP_TICKS = 140,
    BOLT_GAP_TICKS = 100,
    SMITE_TICKS = 60,
    FLIGHT_TICKS = 3 * TICKS_PER_SECOND,
};

/* After its first round, a phase takes the other two by turns. */
static const Stroke STROKES[FIGHT_PHASES][ROUNDS][MOST_STROKES] = {
    [MONK_BARE] = {{FIST}, {POUR, POUR, FIST}, {POUR, POUR, PINCER}},
    [MONK_HATTED] = {{SCOOP, FIST}, {SCOOP, POUR, PINCER}, {POUR, SCOOP, SCOOP, PINCER}},
    [MONK_TOWERING] = {{BOLT, FIST}, {SCOOP, BOLT, FIST}, {BOLT, POUR, PINCER}},
};

bool monk_has_hero_aloft(const Step *step, const Character *self)
{
    return boss_phase(self) == MONK_TOWERING &&
           self->as.monk.sea_y - world_hero(step->world)->position.y > ALOFT;
}

/* The `!` stands his own height over its event. His head may be far out of view, so this puts it
 * over the hero, toward the attack. */
void monk_warn(Step *step, const Character *self, MonkAttack attack, Fixed x)
{
    Vec hero = world_hero(step->world)->position;
    Vec sign = vec(int_approach(hero.x, x, 2 * CELL), hero.y - 3 * CELL / 2);
    step_emit_at(step, EVENT_WARN, self, vec(sign.x, sign.y + self->size.y), (int32_t)attack + 1);
}

void monk_finish_round(Character *self, bool threw_hero)
{
    self->as.monk.turn++;
    self->as.monk.stroke = 0;
    if (self->state == MONK_ATTACKING) {
        bool open = threw_hero && boss_phase(self) == MONK_BARE;
        enemy_set_state(self, open ? MONK_STARTLED : MONK_SMITING,
                        open ? FLIGHT_TICKS : SMITE_TICKS);
    }
}

/* He stands toward the middle of the arena from the end that throws, where a throw can reach. */
static void stand_off(Step *step, Character *self, const Character *skiff)
{
    Fixed middle = box_centre(monk_arena(step, self)).x;
    Fixed from = skiff->position.x + skiff->facing * SKIFF_END;
    int32_t way = skiff->position.x == middle ? skiff->facing : int_sign(middle - from);
    self->as.monk.goal_x = boss_phase(self) == MONK_TOWERING ? middle : from + way * THROW_RANGE;
}

static void raise_fist(Step *step, Character *self, bool pincer)
{
    Fixed x = world_hero(step->world)->position.x;
    Character *nearest = skiff_nearest(step, self, x, NULL);
    Character *next = pincer ? skiff_nearest(step, self, x, nearest) : NULL;
    Character *skiff = next ? next : nearest;
    if (!skiff) {
        monk_finish_round(self, false);
        return;
    }
    if (next) {
        ladle_raise(step, self, next->position.x);
    }
    bool far = int_abs(x - skiff->position.x) > skiff->size.x;
    int32_t ticks = next || far ? PINCER_TICKS : FIST_TICKS;
    fist_raise(step, self, skiff, x < skiff->position.x ? -1 : 1, ticks);
    stand_off(step, self, skiff);
    self->as.monk.skiff = handle_of(step, skiff);
    self->timer = ticks + FALL_TICKS;
}

static Stroke take_stroke(const Step *step, Character *self)
{
    if (monk_has_hero_aloft(step, self)) {
        return BOLT;
    }
    int32_t turn = self->as.monk.turn;
    const Stroke *round = STROKES[boss_phase(self)][turn == 0 ? 0 : 1 + (turn - 1) % (ROUNDS - 1)];
    return self->as.monk.stroke < MOST_STROKES ? round[self->as.monk.stroke++] : ROUND_OVER;
}

void monk_attack(Step *step, Character *self)
{
    Stroke stroke = take_stroke(step, self);
    self->state = MONK_ATTACKING;
    switch (stroke) {
    case FIST:
    case PINCER:
        raise_fist(step, self, stroke == PINCER);
        break;
    case POUR:
        ladle_raise(step, self, self->position.x);
        self->timer = POUR_GAP_TICKS;
        break;
    case SCOOP:
        ladle_dip(step, self);
        self->timer = SCOOP_GAP_TICKS;
        break;
    case BOLT:
        storm_mark(step, self, world_hero(step->world)->position);
        self->timer = BOLT_GAP_TICKS;
        break;
    case ROUND_OVER:
        monk_finish_round(self, false);
        break;
    }
}
