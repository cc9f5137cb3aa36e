/* The tengu lord's four attacks, and the order in which each phase makes them. */
#include "tengu_lord.h"

enum { TURNS = 4 };

static const TenguAttack ORDER[FIGHT_PHASES][TURNS] = {
    [TENGU_BARE] = {TENGU_FEATHERS, TENGU_GUST, TENGU_FEATHERS, TENGU_GUST},
    [TENGU_WARDED] = {TENGU_DIVE, TENGU_FEATHERS, TENGU_DIVE, TENGU_GUST},
    [TENGU_CROWNED] = {TENGU_RAIN, TENGU_GUST, TENGU_FEATHERS, TENGU_GUST},
};

static const struct {
    int32_t warning_ticks, ticks;
} TIMES[] = {
    [TENGU_FEATHERS] = {55, 55},
    [TENGU_GUST] = {50, 60},
    [TENGU_DIVE] = {70, 100},
    [TENGU_RAIN] = {60, 45},
};

/* Where his feathers appear, measured from his feet as he faces right. The first phase has only the
 * first three. */
static const Vec FEATHER_PLACES[] = {
    {PX(88), PX(-30)}, {PX(104), PX(-64)},  {PX(112), PX(-98)},
    {PX(66), PX(-2)},  {PX(116), PX(-132)},
};

static const Fixed RAIN_HEIGHT = 5 * CELL + CELL / 2;
static const Fixed RAIN_SPACING = PX(36);

/* These are heights from the deck. His gust destroys a stump beyond them, because no attack could
 * reach a hero who stood on it. */
static const Fixed HIGHEST_STUMP = 4 * CELL;
static const Fixed LOWEST_STUMP = 2 * CELL;

enum { FIRST_PHASE_FEATHERS = 3, RAIN_EACH_SIDE = 2 };

TenguAttack tengu_next_attack(const Character *self)
{
    return ORDER[boss_phase(self)][self->as.tengu.turn % TURNS];
}

bool tengu_is_diving(const Character *self)
{
    return self->state == TENGU_ATTACKING && tengu_next_attack(self) == TENGU_DIVE;
}

static void poise_feathers(Step *step, const Character *self)
{
    int count = boss_phase(self) == TENGU_BARE ? FIRST_PHASE_FEATHERS : COUNT_OF(FEATHER_PLACES);
    for (int i = 0; i < count; i++) {
        Vec offset = vec(self->facing * FEATHER_PLACES[i].x, FEATHER_PLACES[i].y);
        feather_poise(step, vec_add(self->position, offset), self->facing, self->timer);
    }
}

static void hang_rain(Step *step, const Character *self)
{
    Box arena = boss_fight(step)->arena;
    for (int32_t i = -RAIN_EACH_SIDE; i <= RAIN_EACH_SIDE; i++) {
        Fixed x = world_hero(step->world)->position.x + i * RAIN_SPACING;
        if (x > arena.left && x < arena.right) {
            feather_hang(step, vec(x, tengu_deck(step) - RAIN_HEIGHT), self->timer);
        }
    }
}

void tengu_warn(Step *step, Character *self)
{
    TenguAttack attack = tengu_next_attack(self);
    boss_warn(step, self, (int32_t)attack, TENGU_WARNING, TIMES[attack].warning_ticks);
    if (attack == TENGU_FEATHERS) {
        poise_feathers(step, self);
    } else if (attack == TENGU_RAIN) {
        hang_rain(step, self);
    }
}

static void fan(Step *step, const Character *self)
{
    whirlwind_raise(step, self, boss_phase(self) == TENGU_CROWNED);
    const Character *stump = world_find(step->world, step->world->run.hero.stump);
    Fixed height = stump ? tengu_deck(step) - character_box(stump).top : 0;
    if (height > HIGHEST_STUMP || height < -LOWEST_STUMP) {
        boss_destroy_stump(step);
    }
}

void tengu_attack(Step *step, Character *self)
{
    TenguAttack attack = tengu_next_attack(self);
    boss_attack(step, self, (int32_t)attack);
    enemy_set_state(self, TENGU_ATTACKING, TIMES[attack].ticks);
    if (attack == TENGU_GUST) {
        fan(step, self);
    }
}
