#include "screen.h"

#include <kodama/csv/utf8.h>

#include <stdlib.h>

int screen_set_up(void **state)
{
    Screen *screen = calloc(1, sizeof *screen);
    if (!screen) {
        return -1;
    }
    screen->art = *state;
    *state = screen;
    return 0;
}

int screen_tear_down(void **state)
{
    Screen *screen = *state;
    draw_list_free(&screen->list);
    view_destroy(screen->view);
    sketch_free(&screen->sketch);
    free(screen);
    return 0;
}

void screen_draw(Screen *screen, float alpha)
{
    draw_list_clear(&screen->list);
    view_draw(screen->view, screen->sketch.game, alpha, &screen->list);
}

void screen_start(Screen *screen, const char *sections)
{
    Problems problems = {0};
    sketch_start(&screen->sketch, sections);
    screen->view = view_create(screen->art, &screen->sketch.file, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    assert_non_null(screen->view);
    view_reset(screen->view, screen->sketch.game);
    screen_draw(screen, 1);
}

void screen_step(Screen *screen, Buttons held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(screen->sketch.game, held);
        view_tick(screen->view, screen->sketch.game);
    }
    screen_draw(screen, 1);
}

static bool is_part_of(Sprite part, Sprite whole)
{
    Rect a = part.source;
    Rect b = whole.source;
    return part.image == whole.image && a.width > 0 && a.height > 0 && a.x >= b.x && a.y >= b.y &&
           a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
}

static bool shows(const Screen *screen, const DrawItem *item, const char *name)
{
    const Animation *animation = art_animation(screen->art, name);
    assert_non_null(animation);
    for (int i = 0; i < animation->frame_count; i++) {
        if (is_part_of(item->sprite, animation->frames[i].layers[0].sprite)) {
            return true;
        }
    }
    return false;
}

const DrawItem *screen_find(const Screen *screen, const char *animation)
{
    for (int i = 0; i < screen->list.count; i++) {
        if (shows(screen, &screen->list.items[i], animation)) {
            return &screen->list.items[i];
        }
    }
    return NULL;
}

int screen_count(const Screen *screen, const char *animation)
{
    int count = 0;
    for (int i = 0; i < screen->list.count; i++) {
        count += shows(screen, &screen->list.items[i], animation);
    }
    return count;
}

void screen_step_until(Screen *screen, Buttons held, EventType event)
{
    for (int i = 0; i < 600; i++) {
        screen_step(screen, held, 1);
        if (events_include(&screen->sketch.game->events, event)) {
            return;
        }
    }
    fail_msg("no %s happened", event_name(event));
}

const DrawItem *screen_hero(const Screen *screen)
{
    for (int i = 0; i < screen->list.count; i++) {
        if (screen->list.items[i].draw.z == Z_HERO) {
            return &screen->list.items[i];
        }
    }
    fail_msg("the hero is not in the frame");
    return NULL;
}

static bool is_glyph(const Screen *screen, int index, uint32_t letter)
{
    const Sprite *glyph = art_spritef(screen->art, "font.%lu", (unsigned long)letter);
    return glyph && index < screen->list.count &&
           is_part_of(screen->list.items[index].sprite, *glyph);
}

static bool says_from(const Screen *screen, int index, const char *text)
{
    while (*text) {
        uint32_t letter = utf8_next(&text);
        while (is_glyph(screen, index, ' ')) {
            index++;
        }
        if (letter != ' ' && !is_glyph(screen, index++, letter)) {
            return false;
        }
    }
    return true;
}

bool screen_says(const Screen *screen, const char *text)
{
    for (int i = 0; i < screen->list.count; i++) {
        if (says_from(screen, i, text)) {
            return true;
        }
    }
    return false;
}
