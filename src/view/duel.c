#include "duel.h"

#include "stance.h"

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
    CARD_MIDDLE = 212, /* over the ground, where it hides no entrance */
    CARD_HEIGHT = 44,
    CARD_DRIFT = 40,
    KEY_SIZE = 64,
    BURST_TICKS = 12,
    BURSTS_END = FIGHT_DEFEAT_TICKS / 2,
};

static const float FILL_RATE = 1.0F / BAR_TICKS;
static const float DRAIN_RATE = 1.0F / 300;

static const Character *boss_of(const Game *game)
{
    const Fight *fight = &game->world.run.fight;
    return fight->state == FIGHT_NONE ? NULL : world_find(&game->world, (Handle){fight->boss, 1});
}

static float health_of(const Character *boss)
{
    return boss ? (float)boss->hit_points / (float)boss_full_health(boss) : 0;
}

void duel_reset(Duel *duel, const Game *game)
{
    *duel = (Duel){0};
    if (game->world.run.fight.state == FIGHT_ON) {
        float health = health_of(boss_of(game));
        *duel = (Duel){ROPE_TICKS, BAR_TICKS, health, health};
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

void duel_tick(Duel *duel, const Game *game, Effects *effects)
{
    const Run *run = &game->world.run;
    const Fight *fight = &run->fight;
    const Character *boss = boss_of(game);
    bool over = fight->state == FIGHT_DEFEAT && fight->ticks > BURSTS_END;
    bool closed = fight->state != FIGHT_NONE && !over;
    duel->rope_ticks = int_approach(duel->rope_ticks, closed ? ROPE_TICKS : 0, 1);
    bool measured = closed && fight->state != FIGHT_ENTRANCE;
    duel->bar_ticks = int_approach(duel->bar_ticks, measured ? BAR_TICKS : 0, 1);
    duel->health = measured ? fminf(duel->health + FILL_RATE, health_of(boss)) : 0;
    duel->lost = fmaxf(duel->lost - DRAIN_RATE, duel->health);
    if (boss && fight->state == FIGHT_DEFEAT && run->state == STATE_PLAYING &&
        run->hit_stop_ticks == 0) {
        burst(boss, fight->ticks, effects);
    }
}

/* It drops from the top of the picture, and hangs behind the terrain so as to end in the floor. */
static void draw_rope(const Duel *duel, int x, bool on_right, const Canvas *canvas)
{
    int risen = (ROPE_TICKS - duel->rope_ticks) * (TARGET_HEIGHT + ROPE_PIECE) / ROPE_TICKS;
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
        draw.tint = color_faded(COLOR_WHITE, (float)duel->rope_ticks / ROPE_TICKS);
        animation_draw(art_animation(canvas->art, "arena.wisp"), canvas->clock, canvas->list, draw);
    }
}

void duel_draw_arena(const Duel *duel, const Game *game, const Canvas *canvas)
{
    const Fight *fight = &game->world.run.fight;
    if (duel->rope_ticks > 0 && fight->state != FIGHT_NONE) {
        draw_rope(duel, art_px(fight->arena.left) - 3, false, canvas);
        draw_rope(duel, art_px(fight->arena.right) + 3, true, canvas);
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

static void draw_card(const Character *boss, int32_t ticks, const Canvas *canvas)
{
    int age = ticks - CARD_START;
    int left = FIGHT_ENTRANCE_TICKS - ticks;
    int open = int_min(int_min(age, left), CARD_SLIDE);
    if (open <= 0) {
        return;
    }
    float opacity = (float)open / CARD_SLIDE;
    int height = CARD_HEIGHT * int_min(2 * open, CARD_SLIDE) / CARD_SLIDE;
    Rect band = {0, CARD_MIDDLE - height / 2, draw_list_width(canvas->list), height};
    DrawList *list = canvas->list;
    draw_list_fill(list, band, color_faded(COLOR_INK, 0.85F), Z_HUD);
    const int edges[] = {band.y - 2, band.y + band.height};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        draw_list_fill(list, (Rect){0, edges[i], band.width, 2}, COLOR_LACQUER, Z_HUD);
        draw_list_fill(list, (Rect){0, edges[i] + 1 - i, band.width, 1}, COLOR_GOLD, Z_HUD);
    }
    int away = (CARD_SLIDE - open) * (CARD_SLIDE - open) * CARD_DRIFT / (CARD_SLIDE * CARD_SLIDE);
    away = age < left ? away : -away;
    TextStyle style = text_style(color_faded(COLOR_GOLD, opacity), Z_HUD + 1);
    style.align = ALIGN_CENTRE;
    text_draw(canvas->art, list, title_of(canvas->art, boss, EPITHET),
              (Point){band.width / 2 - away, CARD_MIDDLE - 16}, style);
    style.color = color_faded(COLOR_PAPER, opacity);
    style.scale = 2;
    style.edge = EDGE_SHADOW;
    style.edge_color = color_faded(COLOR_LACQUER, opacity);
    text_draw(canvas->art, list, title_of(canvas->art, boss, NAME),
              (Point){band.width / 2 + away, CARD_MIDDLE - 1}, style);
}

static void draw_bar(const Duel *duel, const Character *boss, const Canvas *canvas)
{
    int sunk = int_max(BAR_TICKS / 2 - duel->bar_ticks, 0) * 2;
    Rect bar = {(draw_list_width(canvas->list) - BAR_WIDTH) / 2, TARGET_HEIGHT - BAR_BOTTOM + sunk,
                BAR_WIDTH, BAR_HEIGHT};
    DrawList *list = canvas->list;
    const Color rims[] = {COLOR_INK, COLOR_GOLD, COLOR_INK};
    for (int i = 0, rim = COUNT_OF(rims); i < COUNT_OF(rims); i++, rim--) {
        /* Two crossed rectangles make a frame with round corners. */
        Rect wide = {bar.x - rim, bar.y - rim + 1, bar.width + 2 * rim, bar.height + 2 * rim - 2};
        draw_list_fill(list, wide, rims[i], Z_HUD);
        draw_list_fill(list, (Rect){wide.x + 1, wide.y - 1, wide.width - 2, wide.height + 2},
                       rims[i], Z_HUD);
    }
    draw_list_fill(list, bar, COLOR_NIGHT, Z_HUD);
    draw_list_fill(list, (Rect){bar.x, bar.y, (int)(duel->lost * BAR_WIDTH), bar.height},
                   COLOR_PAPER, Z_HUD);
    const Color shades[BAR_HEIGHT] = {COLOR_FLAME, COLOR_RED, COLOR_RED, COLOR_RED, COLOR_LACQUER};
    for (int i = 0; i < BAR_HEIGHT; i++) {
        draw_list_fill(list, (Rect){bar.x, bar.y + i, (int)(duel->health * BAR_WIDTH), 1},
                       shades[i], Z_HUD);
    }
    for (int phase = 1; phase < FIGHT_PHASES; phase++) {
        int x = bar.x + BAR_WIDTH * phase / FIGHT_PHASES;
        draw_list_fill(list, (Rect){x - 1, bar.y, 3, bar.height}, COLOR_INK, Z_HUD);
        draw_list_fill(list, (Rect){x, bar.y - 1, 1, bar.height + 2}, COLOR_GOLD, Z_HUD);
    }
    TextStyle style = text_style(COLOR_PAPER, Z_HUD);
    style.edge = EDGE_OUTLINE;
    text_draw(canvas->art, list, title_of(canvas->art, boss, NAME),
              (Point){bar.x, bar.y - TEXT_LINE_HEIGHT - 2}, style);
}

void duel_draw_hud(const Duel *duel, const Game *game, const Canvas *canvas)
{
    const Fight *fight = &game->world.run.fight;
    const Character *boss = boss_of(game);
    if (boss && fight->state == FIGHT_ENTRANCE) {
        draw_card(boss, fight->ticks, canvas);
    } else if (boss && duel->bar_ticks > 0) {
        draw_bar(duel, boss, canvas);
    }
}
