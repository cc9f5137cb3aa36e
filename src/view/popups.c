#include "popups.h"

#include <kodama/view/colors.h>

enum { POPUP_TICKS = 28, REFUSAL_TICKS = 36, FADE_TICKS = 8, ICON_GAP = 24 };
enum { MOST_COINS_SHOWN = 8, SUM_REACH = 3 * CELL_ART_PX / 2 };

static const Color WANTED_STUMP = {150, 215, 255, 255};

static Particle *lasting(Particle *popup, int ticks)
{
    popup->life = ticks;
    popup->fade_ticks = FADE_TICKS;
    return popup;
}

static Particle *rising(Particle *popup)
{
    popup->velocity.y = -1.6F;
    popup->drag = 0.2F;
    return lasting(popup, POPUP_TICKS);
}

static Particle *rising_figure(Effects *effects, const char *sign, int32_t figure, Point place)
{
    Particle *popup = rising(particles_add(&effects->particles, NULL, place));
    (void)snprintf(popup->label, sizeof popup->label, "%s%d", sign, (int)figure);
    popup->look.tint = COLOR_GOLD;
    return popup;
}

/* It takes over the count of any such figure close by, since two would blot each other out. */
static Particle *rising_coin_count(Effects *effects, int32_t coins, Point place)
{
    Particle *items = effects->particles.items;
    for (Particle *other = items; other < items + MAX_PARTICLES; other++) {
        Point at = float_point_rounded(other->place);
        if (other->coins > 0 && other->age < other->life && int_abs(at.x - place.x) < SUM_REACH &&
            int_abs(at.y - place.y) < SUM_REACH) {
            coins += other->coins;
            other->life = other->age;
        }
    }
    Particle *popup = rising_figure(effects, "+", coins, place);
    popup->coins = coins;
    return popup;
}

void popup_head(Effects *effects, int32_t count, int32_t needed, Point place)
{
    effects_spray(effects, SPRAY_EMBERS, 2 * int_min(count, FLARE_HEADS), place, 0.8F);
    /* One head is no chain as yet. */
    if (count < 2) {
        return;
    }
    bool flaring = count >= needed;
    Particle *popup = rising_figure(effects, "", count, place);
    popup->look.tint = flaring ? COLOR_FLAME : COLOR_GOLD;
    popup->look.scale_x = flaring ? 2 : 1;
}

void popup_double_coin(Effects *effects, Point place)
{
    place.y -= CELL_ART_PX; /* clear of the hero's face */
    rising_coin_count(effects, 2, place);
}

void popup_coins(Effects *effects, int32_t coins, Point place)
{
    int shown = int_min(coins, MOST_COINS_SHOWN);
    for (int i = 0; i < shown; i++) {
        Point mouth = {place.x, place.y + CELL_ART_PX / 2};
        Particle *coin = lasting(effects_play(effects, "coin.idle", mouth), POPUP_TICKS);
        coin->velocity = (FloatPoint){(float)(2 * i + 1 - shown) * 0.3F, -3.6F - (float)(i % 2)};
        coin->gravity = 0.24F;
    }
    if (coins > 1) {
        Particle *popup = rising_coin_count(effects, coins, place);
        popup->look.z++;
        lasting(popup, 2 * POPUP_TICKS);
    }
}

void popup_recharge(Effects *effects, int32_t abilities, Point middle)
{
    effects_play(effects, "fx.recharge", middle);
    /* To either side, because a pogo throws the hero up through whatever is above it. */
    if (abilities & ABILITY_PLANT) {
        rising(effects_play(effects, "hud.leaf", (Point){middle.x - ICON_GAP, middle.y}));
    }
    if (abilities & ABILITY_DASH) {
        rising(effects_play(effects, "hud.dash", (Point){middle.x + ICON_GAP, middle.y}));
    }
}

void popup_refusal(Effects *effects, Refusal reason, Point feet)
{
    Particle *stump = lasting(effects_play(effects, "fx.no_stump", feet), REFUSAL_TICKS);
    stump->look.tint = WANTED_STUMP;
    const char *why = reason == REFUSAL_SPENT ? "fx.no_leaf" : "fx.cross";
    lasting(effects_play(effects, why, (Point){feet.x, feet.y - CELL_ART_PX / 2}), REFUSAL_TICKS);
}
