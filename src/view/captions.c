#include "captions.h"

#include "text/stage_text.h"

#include <kodama/sim/leg_start.h>
#include <kodama/view/panel.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <stdlib.h>

enum {
    TEXT_SIZE = 1024, /* more than a banner can show */
    TITLE_TICKS = 150,
    PICKUP_TICKS = 270,
    SLIDE_TICKS = 14,
    BANNER_TOP = 5,
    BANNER_TEXT_WIDTH = 172, /* which leaves the HUD's corners free */
    BANNER_PAD_X = 13,
    BANNER_PAD_Y = 8,
    BUBBLE_LIFT = 56, /* clear of the hero's hat */
    TALL_PAD = 2,
};

static const Vec READING_DISTANCE = {PX(84), PX(120)};

typedef struct {
    EventType event;
    int32_t value;
    const char *title, *hint;
} PickupBanner;

static const PickupBanner PICKUP_BANNERS[] = {
    {EVENT_LEARN, ABILITY_SLASH, "find:sword", "find:sword_hint"},
    {EVENT_LEARN, ABILITY_THROW, "find:charms", "find:charms_hint"},
    {EVENT_LEARN, ABILITY_DASH, "find:dash", "find:dash_hint"},
    {EVENT_LEARN, ABILITY_PLANT, "find:kodama", "find:kodama_hint"},
    {EVENT_EQUIP, EQUIPMENT_CAPE, "find:cape", "find:cape_hint"},
    {EVENT_EQUIP, EQUIPMENT_BLADE, "find:blade", "find:blade_hint"},
    {EVENT_EQUIP, EQUIPMENT_CHARM, "find:piercing", "find:piercing_hint"},
};

void captions_reset(Captions *captions, const char *title)
{
    *captions = (Captions){.title = title, .banner_ticks = title && *title ? TITLE_TICKS : 0};
}

static void tick_banner(Captions *captions, const Events *events)
{
    if (captions->banner_ticks > 0) {
        captions->banner_ticks--;
        captions->banner_age++;
    }
    if (!captions->hint && events_include(events, EVENT_ENTRANCE)) {
        /* The stage's name makes way for the boss's. */
        captions->banner_ticks = int_min(captions->banner_ticks, SLIDE_TICKS);
    }
    for (int i = 0; i < events->count; i++) {
        for (const PickupBanner *banner = PICKUP_BANNERS;
             banner < PICKUP_BANNERS + COUNT_OF(PICKUP_BANNERS); banner++) {
            if (events->items[i].type == banner->event && events->items[i].value == banner->value) {
                captions->title = banner->title;
                captions->hint = banner->hint;
                captions->banner_ticks = PICKUP_TICKS;
                captions->banner_age = 0;
            }
        }
    }
}

static const char *text_of(const Game *game, int32_t slot)
{
    const Placement *placement = world_placement(&game->world, game->stage, slot);
    bool has_bubble = placement && !(kind_info(placement->kind)->roles & ROLE_SPEAKS) &&
                      !kind_starts_leg(placement->kind);
    return has_bubble && placement->text && *placement->text ? placement->text : NULL;
}

/* Returns HERO_SLOT if no character near the hero has a text. */
static int32_t nearest_speaker(const Game *game, const CharacterSprites *sprites)
{
    const World *world = &game->world;
    const Character *mount = world_find(world, world_hero(world)->support);
    int32_t nearest = HERO_SLOT;
    Fixed least = INT32_MAX;
    for (int32_t i = 0; i < sprites->count && world->run.state == STATE_PLAYING; i++) {
        int32_t slot = sprites->slots[i];
        Vec apart = vec_sub(world->characters[slot].position, world_hero(world)->position);
        /* A rider reads what its mount stands beside, however tall that is. */
        apart.y -=
            int_clamp(apart.y, 0, mount && (mount->body & BODY_RIDEABLE) ? mount->size.y : 0);
        Fixed distance = vec_both_sides(apart);
        if (int_abs(apart.x) < READING_DISTANCE.x && int_abs(apart.y) < READING_DISTANCE.y &&
            distance < least && text_of(game, slot)) {
            nearest = slot;
            least = distance;
        }
    }
    return nearest;
}

void captions_tick(Captions *captions, const Game *game, const CharacterSprites *sprites)
{
    tick_banner(captions, &game->events);
    int32_t speaker = nearest_speaker(game, sprites);
    if (captions->bubble_ticks == 0) {
        captions->speaker = speaker;
    }
    bool open = speaker != HERO_SLOT && speaker == captions->speaker;
    captions->bubble_ticks = int_approach(captions->bubble_ticks, open ? BUBBLE_TICKS : 0, 1);
}

void captions_draw_banner(const Captions *captions, const ButtonNames *names, Obstacles *obstacles,
                          const Canvas *canvas)
{
    if (captions->banner_ticks == 0) {
        return;
    }
    char hint[TEXT_SIZE];
    /* A pickup's banner is given as phrase keys, and a stage's as its English name. */
    const char *title = captions->hint ? phrase(canvas->art, captions->title)
                                       : phrase_translate(canvas->art, captions->title);
    button_names_expand(names, captions->hint ? phrase(canvas->art, captions->hint) : "", hint,
                        sizeof hint);
    TextStyle style = text_style(COLOR_GOLD, Z_HUD + 2);
    style.align = ALIGN_CENTRE;
    style.max_width = BANNER_TEXT_WIDTH;
    style.max_lines = 2;
    TextSize title_size = text_measure(canvas->art, title, style);
    TextSize hint_size = text_measure(canvas->art, hint, style);

    int width = int_max(title_size.width, hint_size.width) + 2 * BANNER_PAD_X;
    int pad = BANNER_PAD_Y + (title_size.tall ? TALL_PAD : 0);
    int hint_pad = hint_size.tall ? TALL_PAD : 0;
    int hint_top = pad + title_size.height + TEXT_LINE_HEIGHT - TEXT_CAP_HEIGHT + hint_pad;
    int height = 1 + (hint_size.lines > 0 ? hint_top + hint_size.height + hint_pad + BANNER_PAD_Y
                                          : title_size.height + 2 * pad);
    int away =
        SLIDE_TICKS - int_min(int_min(captions->banner_age, captions->banner_ticks), SLIDE_TICKS);
    int top = BANNER_TOP - (BANNER_TOP + height) * away * away / (SLIDE_TICKS * SLIDE_TICKS);
    Rect rect = {(draw_list_width(canvas->list) - width) / 2, top, width, height};
    /* Where it comes to rest, so that a bubble does not slide with it. */
    obstacles_add(obstacles, (Rect){rect.x, 0, width, BANNER_TOP + height + 1});
    panel_draw(canvas->art, canvas->list, PANEL_MENU, rect, COLOR_WHITE, style.z);

    Point at = {draw_list_middle(canvas->list), top + pad};
    text_draw(canvas->art, canvas->list, title, at, style);
    at.y = top + hint_top;
    style.color = COLOR_PAPER;
    text_draw(canvas->art, canvas->list, hint, at, style);
}

void captions_prepare(const Art *art, const Stage *stage)
{
    enum { MOST_TEXTS = 100, MOST_LINES = 30 }; /* a stage of thousands should still open at once */
    TextStyle style = {.max_width = BUBBLE_TEXT_WIDTH, .max_lines = MOST_LINES};
    for (int32_t slot = 0, count = 0; slot < stage->placement_count && count < MOST_TEXTS; slot++) {
        const char *text = stage->placements[slot].text;
        if (text) {
            Passage own = stage_text_translate(art, text);
            char *words = string_format("%.*s", (int)own.length, own.start);
            text_measure(art, words, style);
            free(words);
            count++;
        }
    }
}

void captions_draw_bubble(const Captions *captions, const Game *game,
                          const CharacterSprites *sprites, const ButtonNames *names,
                          Obstacles *obstacles, const Canvas *canvas)
{
    const char *written = captions->bubble_ticks > 0 ? text_of(game, captions->speaker) : NULL;
    if (!written) {
        return;
    }
    char text[TEXT_SIZE];
    stage_text_expand(names, stage_text_translate(canvas->art, written), text, sizeof text);
    Point feet = canvas_between(canvas, sprites->items[captions->speaker].track);
    bubble_draw(text, feet, BUBBLE_LIFT, captions->bubble_ticks, obstacles, canvas);
}
