#include "boss_hud.h"

#include "characters/draw_position.h"

#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <math.h>

enum {
    ROPE_TICKS = 24,
    ROPE_PIECE = 48,
    WISP_GAP = 72,
    WISP_SWAY = 5,
    BAR_TICKS = 40,
    BAR_WIDTH = 180,
    BAR_HEIGHT = 5,
    BAR_BOTTOM = 12,
    CARD_START = 50, /* with the drum's last stroke */
    CARD_SLIDE = 14,
    CARD_MIDDLE = 23, /* at the top, clear of the floor and of every boss's head */
    CARD_HEIGHT = 38,
    CARD_PAD = 4,
    CARD_FEATHER = 28, /* over which each end fades out */
    FADE_TICKS = 10,
    FADE_MARGIN = 8,
    CARD_DRIFT = 20,
    KEY_SIZE = 64,
    BURST_TICKS = 12,
    SMOKE_LEAD_TICKS = 3,
    SMOKE_PUFFS = 18,
    BURSTS_END = FIGHT_DEFEAT_TICKS / 2,
};

static const float FILL_RATE = 1.0F / BAR_TICKS;
static const float DRAIN_RATE = 1.0F / 300;
static const float FADE_OPACITY = 0.3F;

static const Character *boss_of(const Game *game)
{
    const Fight *fight = &game->world.run.fight;
    return fight->state == FIGHT_NONE ? NULL : world_find(&game->world, (Handle){fight->boss, 1});
}

static float health_of(const Character *boss)
{
    return boss ? (float)boss->hit_points / (float)boss_full_health(boss) : 0;
}

void boss_hud_reset(BossHud *boss_hud, const Game *game)
{
    *boss_hud = (BossHud){0};
    if (game->world.run.fight.state == FIGHT_ON) {
        float health = health_of(boss_of(game));
        *boss_hud = (BossHud){
            .rope_ticks = ROPE_TICKS, .bar_ticks = BAR_TICKS, .health = health, .lost = health};
    }
}

static void burst(const Character *boss, int32_t ticks, Effects *effects)
{
    Point middle = art_point(box_centre(character_box(boss)));
    if (ticks == BURSTS_END) {
        effects_spray(effects, SPRAY_LEAVES, 36, middle, 2.2F);
        effects_spray(effects, SPRAY_SPARKLES, 24, middle, 2);
        effects->shake_ticks = 2 * BURST_TICKS;
    } else if (ticks < BURSTS_END && ticks % BURST_TICKS == 0) {
        middle.x += (int)particles_random(&effects->particles, (float)art_px(boss->size.x) / 2);
        middle.y += (int)particles_random(&effects->particles, (float)art_px(boss->size.y) / 2);
        effects_play(effects, "arena.burst", middle);
        effects_spray(effects, SPRAY_EMBERS, 6, middle, 1.3F);
        effects->shake_ticks = BURST_TICKS / 2;
    }
}

/* Smoke covers a boss that is about to go, so that it does not merely blink out. */
static void vanish(const Character *boss, Effects *effects)
{
    static const float GOLDEN_ANGLE = 2.4F; /* which spreads them evenly over an oval */
    Point middle = art_point(box_centre(character_box(boss)));
    for (int i = 0; i < SMOKE_PUFFS; i++) {
        float out = sqrtf((float)i / SMOKE_PUFFS) / 2;
        FloatPoint way = {out * cosf(GOLDEN_ANGLE * (float)i), out * sinf(GOLDEN_ANGLE * (float)i)};
        Point at = {middle.x + (int)(way.x * (float)art_px(boss->size.x)),
                    middle.y + (int)(way.y * (float)art_px(boss->size.y))};
        effects_play(effects, "fx.poof", at)->velocity = (FloatPoint){2 * way.x, 2 * way.y - 0.5F};
    }
    effects_spray(effects, SPRAY_LEAVES, 24, middle, 2);
}

/* Whether the bar, with the name over it, or the card is in front of the hero. */
static bool covers_hero(const Game *game, Point feet, int footer)
{
    Vec size = world_hero(&game->world)->size;
    if (int_abs(feet.x) > (BAR_WIDTH + art_px(size.x)) / 2 + FADE_MARGIN) {
        return false;
    }
    return game->world.run.fight.state == FIGHT_ENTRANCE
               ? feet.y - art_px(size.y) < CARD_MIDDLE + CARD_HEIGHT / 2
               : feet.y > TARGET_HEIGHT - footer - BAR_BOTTOM - TEXT_LINE_HEIGHT;
}

void boss_hud_tick(BossHud *boss_hud, const Game *game, Point hero, int footer, Effects *effects)
{
    const Run *run = &game->world.run;
    const Fight *fight = &run->fight;
    const Character *boss = boss_of(game);
    bool over = fight->state == FIGHT_DEFEAT && fight->ticks > BURSTS_END;
    bool closed = fight->state != FIGHT_NONE && !over;
    boss_hud->rope_ticks = int_approach(boss_hud->rope_ticks, closed ? ROPE_TICKS : 0, 1);
    bool measured = closed && fight->state != FIGHT_ENTRANCE;
    boss_hud->bar_ticks = int_approach(boss_hud->bar_ticks, measured ? BAR_TICKS : 0, 1);
    boss_hud->health = measured ? fminf(boss_hud->health + FILL_RATE, health_of(boss)) : 0;
    boss_hud->lost = fmaxf(boss_hud->lost - DRAIN_RATE, boss_hud->health);
    boss_hud->fade_ticks =
        int_approach(boss_hud->fade_ticks, covers_hero(game, hero, footer) ? FADE_TICKS : 0, 1);
    if (boss && fight->state == FIGHT_DEFEAT && run->state == STATE_PLAYING &&
        run->hit_stop_ticks == 0) {
        burst(boss, fight->ticks, effects);
        if (fight->ticks == FIGHT_OPENING_TICKS - SMOKE_LEAD_TICKS &&
            !stage_ends_at(game->stage, fight->boss)) {
            vanish(boss, effects);
        }
    }
}

/* The rope drops from the top of the picture, and hangs behind the terrain so that it ends in the
 * floor. */
static void draw_rope(const BossHud *boss_hud, int x, bool on_right, const Canvas *canvas)
{
    int risen = (ROPE_TICKS - boss_hud->rope_ticks) * (TARGET_HEIGHT + ROPE_PIECE) / ROPE_TICKS;
    int first = floor_div(canvas->camera.y, ROPE_PIECE) * ROPE_PIECE - risen;
    for (int y = first; y <= first + TARGET_HEIGHT; y += ROPE_PIECE) {
        Draw draw = canvas_draw_at(canvas, (Point){x, y}, Z_PROPS);
        draw.flip_x = !on_right;
        animation_draw(art_animation(canvas->art, "arena.rope"), canvas->clock, canvas->list, draw);
    }
    int top = canvas->camera.y - WISP_GAP;
    int lift = canvas->clock / 2;
    for (int i = floor_div(top + lift, WISP_GAP); i * WISP_GAP - lift < top + 2 * TARGET_HEIGHT;
         i++) {
        int y = i * WISP_GAP - lift;
        Point at = {x + (int)(WISP_SWAY * sinf((float)y / 9)), y};
        Draw draw = canvas_draw_at(canvas, at, Z_PROPS);
        draw.tint = color_faded(COLOR_WHITE, (float)boss_hud->rope_ticks / ROPE_TICKS);
        animation_draw(art_animation(canvas->art, "arena.wisp"), canvas->clock, canvas->list, draw);
    }
}

void boss_hud_draw_arena(const BossHud *boss_hud, const Game *game, const Canvas *canvas)
{
    const Fight *fight = &game->world.run.fight;
    if (boss_hud->rope_ticks > 0 && fight->state != FIGHT_NONE) {
        draw_rope(boss_hud, art_px(fight->arena.left) - 3, false, canvas);
        draw_rope(boss_hud, art_px(fight->arena.right) + 3, true, canvas);
    }
}

enum { NAME, EPITHET };

static const char *title_of(const Art *art, const Character *boss, int part)
{
    char key[KEY_SIZE];
    const char *kind = kind_name((Kind)boss->kind);
    (void)snprintf(key, sizeof key, part == NAME ? "boss:name_%s" : "boss:epithet_%s", kind);
    const char *words = phrase(art, key);
    if (words != key) {
        return words;
    }
    return part == NAME ? kind : "";
}

/* A strip of the card, which fades out at both ends. */
static void draw_strip(DrawList *list, Rect strip, Color color, float opacity)
{
    enum { STEP = 4 };
    draw_list_fill(list, strip, color_faded(color, opacity), Z_HUD);
    for (int out = 0; out < CARD_FEATHER; out += STEP) {
        Color faint =
            color_faded(color, opacity * (float)(CARD_FEATHER - out) / (CARD_FEATHER + STEP));
        draw_list_fill(list, (Rect){strip.x - out - STEP, strip.y, STEP, strip.height}, faint,
                       Z_HUD);
        draw_list_fill(list, (Rect){strip.x + strip.width + out, strip.y, STEP, strip.height},
                       faint, Z_HUD);
    }
}

static void draw_card(const Character *boss, int32_t ticks, float opacity, const Canvas *canvas)
{
    int age = ticks - CARD_START;
    int left = FIGHT_ENTRANCE_TICKS - ticks;
    int open = int_min(int_min(age, left), CARD_SLIDE);
    if (open <= 0) {
        return;
    }
    const char *name = title_of(canvas->art, boss, NAME);
    const char *epithet = title_of(canvas->art, boss, EPITHET);
    float text_opacity = opacity * (float)open / CARD_SLIDE;
    TextStyle small = text_style(color_faded(COLOR_GOLD, text_opacity), Z_HUD + 1);
    small.align = ALIGN_CENTRE;
    TextStyle large = small;
    large.color = color_faded(COLOR_PAPER, text_opacity);
    large.scale = 2;
    large.edge = EDGE_SHADOW;
    large.edge_color = color_faded(COLOR_LACQUER, text_opacity);

    DrawList *list = canvas->list;
    int middle = draw_list_middle(list);
    TextSize name_size = text_measure(canvas->art, name, large);
    int width = int_max(name_size.width, text_measure(canvas->art, epithet, small).width);
    int height = CARD_HEIGHT * int_min(2 * open, CARD_SLIDE) / CARD_SLIDE;
    Rect band = {middle - width / 2 - CARD_PAD, CARD_MIDDLE - height / 2, width + 2 * CARD_PAD,
                 height};
    draw_strip(list, band, COLOR_INK, 0.85F * opacity);
    const int edges[] = {band.y - 2, band.y + band.height};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        draw_strip(list, (Rect){band.x, edges[i] + i, band.width, 1}, COLOR_LACQUER, opacity);
        draw_strip(list, (Rect){band.x, edges[i] + 1 - i, band.width, 1}, COLOR_GOLD, opacity);
    }
    int away = (CARD_SLIDE - open) * (CARD_SLIDE - open) * CARD_DRIFT / (CARD_SLIDE * CARD_SLIDE);
    away = age < left ? away : -away;
    text_draw(canvas->art, list, epithet, (Point){middle - away, CARD_MIDDLE - 15}, small);
    text_draw(canvas->art, list, name, (Point){middle + away, CARD_MIDDLE - 2}, large);
}

/* A line round the rectangle, this far out, with round corners. No pixel is drawn twice, so that
 * it fades evenly. */
static void draw_rim(DrawList *list, Rect inside, int out, Color color)
{
    Rect rim = {inside.x - out, inside.y - out, inside.width + 2 * out, inside.height + 2 * out};
    for (int far = 0; far <= 1; far++) {
        draw_list_fill(list, (Rect){rim.x + 1, rim.y + far * (rim.height - 1), rim.width - 2, 1},
                       color, Z_HUD);
        draw_list_fill(list, (Rect){rim.x + far * (rim.width - 1), rim.y + 1, 1, rim.height - 2},
                       color, Z_HUD);
    }
}

static void draw_bar(const BossHud *boss_hud, const Character *boss, int footer, float opacity,
                     const Canvas *canvas)
{
    DrawList *list = canvas->list;
    int sunk = int_max(BAR_TICKS / 2 - boss_hud->bar_ticks, 0) * 2;
    Rect bar = {draw_list_middle(list) - BAR_WIDTH / 2, TARGET_HEIGHT - footer - BAR_BOTTOM + sunk,
                BAR_WIDTH, BAR_HEIGHT};
    Color ink = color_faded(COLOR_INK, opacity);
    Color gold = color_faded(COLOR_GOLD, opacity);
    Color paper = color_faded(COLOR_PAPER, opacity);
    draw_rim(list, bar, 1, ink);
    draw_rim(list, bar, 2, gold);
    draw_rim(list, bar, 3, ink);
    int full = (int)(boss_hud->health * BAR_WIDTH);
    int lost = (int)(boss_hud->lost * BAR_WIDTH);
    const Color shades[BAR_HEIGHT] = {COLOR_FLAME, COLOR_RED, COLOR_RED, COLOR_RED, COLOR_LACQUER};
    for (int i = 0; i < BAR_HEIGHT; i++) {
        draw_list_fill(list, (Rect){bar.x, bar.y + i, full, 1}, color_faded(shades[i], opacity),
                       Z_HUD);
    }
    draw_list_fill(list, (Rect){bar.x + full, bar.y, lost - full, bar.height}, paper, Z_HUD);
    draw_list_fill(list, (Rect){bar.x + lost, bar.y, bar.width - lost, bar.height},
                   color_faded(COLOR_NIGHT, opacity), Z_HUD);
    for (int phase = 1; phase < FIGHT_PHASES; phase++) {
        int x = bar.x + BAR_WIDTH * phase / FIGHT_PHASES;
        draw_list_fill(list, (Rect){x - 1, bar.y, 3, bar.height}, ink, Z_HUD);
        draw_list_fill(list, (Rect){x, bar.y - 1, 1, bar.height + 2}, gold, Z_HUD);
    }
    TextStyle style = text_style(paper, Z_HUD);
    style.edge = opacity < 1 ? EDGE_NONE : EDGE_OUTLINE;
    text_draw(canvas->art, list, title_of(canvas->art, boss, NAME),
              (Point){bar.x, bar.y - TEXT_LINE_HEIGHT - 2}, style);
}

Rect boss_hud_extent(const BossHud *boss_hud, const Game *game, int footer)
{
    enum { RIM = 3, BAR_AND_NAME = BAR_BOTTOM + TEXT_LINE_HEIGHT + 2 + RIM };
    if (game->world.run.fight.state == FIGHT_ENTRANCE) {
        return (Rect){0, CARD_MIDDLE - CARD_HEIGHT / 2 - RIM, WIDE_TARGET_WIDTH,
                      CARD_HEIGHT + 2 * RIM};
    }
    return (Rect){0, TARGET_HEIGHT - footer - BAR_AND_NAME, WIDE_TARGET_WIDTH,
                  boss_hud->bar_ticks > 0 ? BAR_AND_NAME : 0};
}

void boss_hud_draw(const BossHud *boss_hud, const Game *game, int footer, const Canvas *canvas)
{
    const Fight *fight = &game->world.run.fight;
    const Character *boss = boss_of(game);
    float opacity = 1 - (1 - FADE_OPACITY) * (float)boss_hud->fade_ticks / FADE_TICKS;
    if (boss && fight->state == FIGHT_ENTRANCE) {
        draw_card(boss, fight->ticks, opacity, canvas);
    } else if (boss && boss_hud->bar_ticks > 0) {
        draw_bar(boss_hud, boss, footer, opacity, canvas);
    }
}
