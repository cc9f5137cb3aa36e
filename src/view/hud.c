#include "hud.h"

#include <kodama/view/colors.h>
#include <kodama/view/view.h>

enum {
    MARGIN = 11, /* to the middle of the first icon */
    ICON_STEP = 12,
    SECOND_ROW = MARGIN + 14,
    THIRD_ROW = SECOND_ROW + 14,
    AMULET_STEP = 10,
    DIGIT_STEP = 6,
    DIGIT_TOP = MARGIN - 4,
    BAR_WIDTH = 34,
    BAR_HEIGHT = 6,
    HEARTBEAT_TICKS = 48,
};

static const int HOP[] = {0, 0, 1, 0, -1, -2, -3, -3, -3, -2}; /* by the ticks left */

static void gauge_set(Gauge *gauge, int32_t value)
{
    gauge->hop_ticks = int_max(gauge->hop_ticks - 1, 0);
    if (value != gauge->value) {
        *gauge = (Gauge){value, int_min(value, gauge->value), COUNT_OF(HOP) - 1};
    }
}

static void tick_amulets(Hud *hud, const Events *events)
{
    int32_t acting = 0;
    for (int i = 0; i < events->count; i++) {
        acting |= events->items[i].type == EVENT_AMULET ? events->items[i].value : 0;
    }
    for (int i = 0; i < AMULET_COUNT; i++) {
        int *ticks = &hud->amulet_hop_ticks[i];
        *ticks = acting >> i & 1 ? COUNT_OF(HOP) - 1 : int_max(*ticks - 1, 0);
    }
}

void hud_tick(Hud *hud, const Game *game)
{
    const Run *run = &game->world.run;
    gauge_set(&hud->hearts, run->state == STATE_DEAD ? 0 : world_hero(&game->world)->hit_points);
    gauge_set(&hud->charge, !run->hero.plant_spent + world_has_twin_plant(&game->world));
    tick_amulets(hud, &game->events);
    gauge_set(&hud->dash, !run->hero.dash_spent);
    gauge_set(&hud->heads, int_min(run->hero.head_count, FLARE_HEADS));
    gauge_set(&hud->coins, run->hero.has.coins);
    int32_t taken = bells_taken(&hud->bells, &game->world);
    hud->taken.hop_ticks = int_max(hud->taken.hop_ticks - 1, 0);
    if (taken != hud->taken.value) {
        hud->taken = (Gauge){taken, taken ^ hud->taken.value, COUNT_OF(HOP) - 1};
    }
}

void hud_reset(Hud *hud, const Game *game)
{
    *hud = (Hud){.bells = bells_of(game->stage)};
    hud_tick(hud, game);
    hud->hearts.hop_ticks = hud->charge.hop_ticks = hud->coins.hop_ticks = hud->taken.hop_ticks = 0;
    hud->dash.hop_ticks = hud->heads.hop_ticks = 0;
}

static void draw_icon(const Canvas *canvas, const char *name, bool full, Point at)
{
    const Animation *icon = art_animationf(canvas->art, "hud.%s%s", name, full ? "" : "_empty");
    animation_draw(icon, canvas->clock, canvas->list, draw_at(at.x, at.y, Z_HUD));
}

static void draw_icons(const Canvas *canvas, const char *name, Gauge gauge, int count, Point at)
{
    for (int i = 0; i < count; i++) {
        int hop = i == gauge.changed ? HOP[gauge.hop_ticks] : 0;
        draw_icon(canvas, name, i < gauge.value, (Point){at.x + i * ICON_STEP, at.y + hop});
    }
}

static void draw_coins(const Canvas *canvas, Gauge coins, bool doubled)
{
    char digits[16];
    int count = snprintf(digits, sizeof digits, "%03d", (int)coins.value);
    int left = draw_list_width(canvas->list) - MARGIN + 3 - count * DIGIT_STEP;
    draw_icon(canvas, "coin", true, (Point){left - 7, MARGIN + HOP[coins.hop_ticks]});
    if (doubled) {
        draw_icon(canvas, "double", true, (Point){left - 7 - ICON_STEP - 2, MARGIN});
    }
    for (int i = 0; i < count; i++) {
        const Sprite *digit = art_spritef(canvas->art, "hud.digit.%c", digits[i]);
        if (digit) {
            draw_list_add(canvas->list, *digit, draw_at(left + i * DIGIT_STEP, DIGIT_TOP, Z_HUD));
        }
    }
}

/* Each icon is one bell, in the stage's order, so a gap tells where to look. */
static void draw_bells(const Hud *hud, const Canvas *canvas)
{
    int left = draw_list_width(canvas->list) - MARGIN - 1 - (hud->bells.count - 1) * ICON_STEP;
    for (int i = 0; i < hud->bells.count; i++) {
        int hop = hud->taken.changed >> i & 1 ? HOP[hud->taken.hop_ticks] : 0;
        draw_icon(canvas, "bell", (hud->taken.value | canvas->known_bells) >> i & 1,
                  (Point){left + i * ICON_STEP, SECOND_ROW + hop});
    }
}

static void draw_flare(const Canvas *canvas, int32_t ticks_left, Point at)
{
    bool low = ticks_left <= VIEW_FLARE_LOW_TICKS;
    draw_icon(canvas, low ? "pip" : "flame", true, at);
    DrawList *list = canvas->list;
    Rect inside = {at.x + 9, at.y - BAR_HEIGHT / 2 + 1, BAR_WIDTH - 2, BAR_HEIGHT - 2};
    Color frame = low ? COLOR_RED : COLOR_INK;
    /* Two crossed rectangles make a frame with round corners. */
    draw_list_fill(list, (Rect){inside.x - 1, inside.y, BAR_WIDTH, inside.height}, frame, Z_HUD);
    draw_list_fill(list, (Rect){inside.x, inside.y - 1, inside.width, BAR_HEIGHT}, frame, Z_HUD);
    draw_list_fill(list, inside, COLOR_NIGHT, Z_HUD);
    inside.width =
        (inside.width * int_min(ticks_left, FLARE_TICKS) + FLARE_TICKS - 1) / FLARE_TICKS;
    const Color shades[] = {COLOR_GOLD, COLOR_FLAME, COLOR_FLAME, COLOR_RED};
    for (int i = 0; i < COUNT_OF(shades); i++) {
        draw_list_fill(list, (Rect){inside.x, inside.y + i, inside.width, 1}, shades[i], Z_HUD);
    }
}

/* They follow the hearts, or have a row of their own if there are more than would fit there. */
static void draw_amulets(const Hud *hud, const World *world, const Canvas *canvas)
{
    bool fit = __builtin_popcount((unsigned)world->run.amulets) <= MAX_WORN_AMULETS;
    Point at = fit ? (Point){MARGIN + world_full_hearts(world) * ICON_STEP + 1, MARGIN}
                   : (Point){MARGIN, THIRD_ROW};
    for (int i = 0; i < AMULET_COUNT; i++) {
        if (world_wears(world, 1 << i)) {
            animation_draw(art_animationf(canvas->art, "amulet_small.%s", amulet_name(i)), 0,
                           canvas->list,
                           draw_at(at.x, at.y + HOP[hud->amulet_hop_ticks[i]], Z_HUD));
            at.x += AMULET_STEP;
        }
    }
}

void hud_draw(const Hud *hud, const Game *game, int32_t earlier_coins, const Canvas *canvas)
{
    const Hero *hero = &game->world.run.hero;
    Gauge hearts = hud->hearts;
    if (hearts.value == 1 && hearts.hop_ticks == 0) {
        int beat = HEARTBEAT_TICKS - 1 - canvas->clock % HEARTBEAT_TICKS;
        hearts = (Gauge){1, 0, beat < COUNT_OF(HOP) ? beat : 0};
    }
    draw_icons(canvas, "heart", hearts, world_full_hearts(&game->world), (Point){MARGIN, MARGIN});
    draw_amulets(hud, &game->world, canvas);

    Point next = {MARGIN, SECOND_ROW};
    if (hero->has.abilities & ABILITY_PLANT) {
        int plants = 1 + world_wears(&game->world, AMULET_TWIN);
        draw_icons(canvas, "leaf", hud->charge, plants, next);
        next.x += plants * ICON_STEP;
    }
    if (hero->has.abilities & ABILITY_DASH) {
        draw_icons(canvas, "dash", hud->dash, 1, next);
        next.x += ICON_STEP;
    }
    if (hero->flare_ticks > 0) {
        draw_flare(canvas, hero->flare_ticks, next);
    } else if (hud->heads.value > 0) {
        draw_icons(canvas, "pip", hud->heads, world_flare_heads(&game->world), next);
    }
    Gauge coins = hud->coins;
    coins.value += earlier_coins;
    draw_coins(canvas, coins, hero->flare_ticks > 0);
    draw_bells(hud, canvas);
}
