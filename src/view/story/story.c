#include <kodama/view/story.h>

#include "storyboard.h"

#include <kodama/os/memory.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <stdlib.h>

enum {
    PICTURE_TOP = 14,
    PICTURE_HEIGHT = 168,
    WORDS_MIDDLE = 204,
    WORDS_WIDTH = 296,
    TURN_TICKS = 20,
    WORDS_DELAY_TICKS = 20,
    FADE_TICKS = 40,
    Z_PICTURE = Z_HUD,
    Z_FRAME,
    Z_CAPTION,
    Z_TURN,
};

struct Story {
    Art *art;
    Art *pictures;
    Storyboard storyboard;
    int page; /* its row */
    int ticks;
    int turning_ticks; /* for which it has been fading out */
};

Story *story_open(Art *art, const char *name, Problems *problems)
{
    char *folder = string_format("%s/story", art_folder(art));
    char *path = string_format("%s/%s.csv", folder, name);
    Story *story = memory_alloc(sizeof *story);
    story->art = art;
    story->pictures = art_create(art_images(art));
    if (!art_add_folder(story->pictures, folder, problems) ||
        !storyboard_read(&story->storyboard, path, story->pictures, art, problems)) {
        story_close(story);
        story = NULL;
    }
    free(folder);
    free(path);
    return story;
}

void story_close(Story *story)
{
    if (story) {
        storyboard_free(&story->storyboard, story->art);
        art_destroy(story->pictures);
        free(story);
    }
}

bool story_is_over(const Story *story)
{
    return story->page == story->storyboard.count;
}

static int page_end(const Story *story)
{
    int row = story->page + 1;
    while (row < story->storyboard.count && story->storyboard.rows[row].type != ROW_PAGE) {
        row++;
    }
    return row;
}

void story_turn_page(Story *story)
{
    story->turning_ticks = int_max(story->turning_ticks, 1);
}

void story_tick(Story *story)
{
    if (story_is_over(story)) {
        return;
    }
    story->ticks++;
    if (story->turning_ticks > 0 ||
        story->ticks >= story->storyboard.rows[story->page].end - TURN_TICKS) {
        story->turning_ticks++;
    }
    if (story->turning_ticks >= TURN_TICKS) {
        story->page = page_end(story);
        story->ticks = story->turning_ticks = 0;
    }
}

static TextStyle words_style(float opacity, int z)
{
    TextStyle style = text_style(color_faded(COLOR_PAPER, opacity), z);
    style.align = ALIGN_CENTRE;
    style.max_width = WORDS_WIDTH;
    style.edge = EDGE_OUTLINE;
    return style;
}

static void draw_row(const Story *story, const StoryboardRow *row, DrawList *list)
{
    int age = story->ticks - row->start;
    int length = row->end - row->start;
    Point at = {draw_list_width(list) / 2 + row->from.x + (row->to.x - row->from.x) * age / length,
                PICTURE_TOP + row->from.y + (row->to.y - row->from.y) * age / length};
    int fade_ticks = row->look & EFFECT_DISSOLVE ? length * 2 / 3 + 1 : FADE_TICKS;
    float opacity =
        row->look & (EFFECT_FADE | EFFECT_DISSOLVE) ? (float)age / (float)fade_ticks : 1;
    if (row->type == ROW_SAY) {
        text_draw(story->art, list, phrase(story->art, row->key), at,
                  words_style(opacity, Z_CAPTION));
        return;
    }
    Draw draw = draw_at(at.x, at.y, Z_PICTURE);
    draw.flip_x = row->look & EFFECT_FLIP;
    draw.additive = row->look & EFFECT_GLOW;
    draw.tint = color_faded(row->look & EFFECT_SHADOW ? COLOR_INK : COLOR_WHITE, opacity);
    animation_draw(row->animation, age, list, draw);
}

static void draw_frame(const Story *story, DrawList *list)
{
    const int bottom = PICTURE_TOP + PICTURE_HEIGHT;
    draw_list_fill(list, (Rect){0, 0, draw_list_width(list), PICTURE_TOP}, COLOR_INK, Z_FRAME);
    draw_list_fill(list, (Rect){0, bottom, draw_list_width(list), TARGET_HEIGHT}, COLOR_INK,
                   Z_FRAME);
    draw_list_fill(list, (Rect){0, PICTURE_TOP - 2, draw_list_width(list), 1}, COLOR_LACQUER,
                   Z_FRAME);
    draw_list_fill(list, (Rect){0, bottom + 1, draw_list_width(list), 1}, COLOR_LACQUER, Z_FRAME);

    const char *words = phrase(story->art, story->storyboard.rows[story->page].key);
    TextStyle style =
        words_style((float)(story->ticks - WORDS_DELAY_TICKS) / FADE_TICKS, Z_CAPTION);
    int top = WORDS_MIDDLE - text_measure(story->art, words, style).height / 2;
    text_draw(story->art, list, words, (Point){draw_list_width(list) / 2, top}, style);
}

void story_draw(const Story *story, DrawList *list)
{
    int darkness = int_max(TURN_TICKS - story->ticks, story->turning_ticks);
    draw_list_fill(list, (Rect){0, 0, draw_list_width(list), TARGET_HEIGHT},
                   color_faded(COLOR_INK, (float)darkness / TURN_TICKS), Z_TURN);
    if (story_is_over(story)) {
        return;
    }
    for (int i = story->page + 1, end = page_end(story); i < end; i++) {
        const StoryboardRow *row = &story->storyboard.rows[i];
        if (story->ticks >= row->start && story->ticks < row->end) {
            draw_row(story, row, list);
        }
    }
    draw_frame(story, list);
}
