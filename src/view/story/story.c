#include <kodama/view/story.h>

#include "storyboard.h"

#include <kodama/os/path.h>
#include <kodama/view/fitted_image.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <stdlib.h>

enum {
    PICTURE_TOP = 14,
    PICTURE_HEIGHT = 168,
    WORDS_MIDDLE = 204,
    LINES_UNDER_A_PICTURE = 3,
    LINES_ALONE = 12,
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
    int page;        /* its row */
    ImageId picture; /* that page's */
    int ticks;
    int turning_ticks; /* for which it has been fading out */
};

/* The part of the words that fits in so many lines, on the heap. It moves past them. */
static char *take_lines(const Art *art, const char **words, int count)
{
    const char *start = *words;
    const char *end = start;
    for (int i = 0; i < count && **words; i++) {
        TextLine line = text_first_line(art, *words, WORDS_WIDTH);
        end = line.end;
        *words = line.next;
    }
    return string_format("%.*s", (int)(end - start), start);
}

/* Words that do not fit go on over more pages, under the same picture. */
static bool add_plain_page(Story *story, const Pack *pack, const ManifestPage *page,
                           Problems *problems)
{
    StoryboardRow row = {
        .type = ROW_PAGE, .end = UNTIL_TURNED, .picture = pack_find(pack, page->picture)};
    StoryboardRow shown = {.type = ROW_SHOW, .end = UNTIL_TURNED};
    if (page->picture && !row.picture) {
        shown.animation = storyboard_find_animation(
            &story->storyboard, page->picture, story->pictures, story->art,
            (Place){pack->manifest_path, page->line, 0}, problems);
        if (!shown.animation) {
            return false;
        }
        /* Scenery hangs from its top edge, and a figure stands on its feet. */
        bool is_figure = shown.animation->frames[0].layers[0].sprite.origin.y > 0;
        shown.from = shown.to = (Point){0, is_figure ? PICTURE_HEIGHT * 2 / 3 : 0};
    }
    const char *words = page->text ? phrase_translate(story->art, page->text) : "";
    do {
        row.words =
            take_lines(story->art, &words, page->picture ? LINES_UNDER_A_PICTURE : LINES_ALONE);
        storyboard_add(&story->storyboard, row);
        if (shown.animation) {
            storyboard_add(&story->storyboard, shown);
        }
    } while (*words);
    return true;
}

/* Only the page on show has its picture in memory. `kodama check` tells of one that is damaged. */
static void show_page(Story *story, int page)
{
    Images *images = art_images(story->art);
    const char *path = page < story->storyboard.count ? story->storyboard.rows[page].picture : NULL;
    Problems unseen = {0};
    images_remove(images, story->picture);
    story->picture =
        path ? image_load_fitted(images, path, (Point){WIDE_TARGET_WIDTH, PICTURE_HEIGHT},
                                 FIT_INSIDE, &unseen)
             : NO_IMAGE;
    problems_free(&unseen);
    story->page = page;
    story->ticks = story->turning_ticks = 0;
}

Story *story_open(Art *art, const Pack *pack, const bool *chosen, Problems *problems)
{
    char *folder = path_join(art_folder(art), "story");
    Story *story = memory_alloc(sizeof *story);
    *story = (Story){.art = art, .pictures = art_create(art_images(art)), .picture = NO_IMAGE};
    bool opened = art_add_folder(story->pictures, folder, problems);
    free(folder);
    for (int i = 0; opened && i < pack->manifest.page_count; i++) {
        const ManifestPage *page = &pack->manifest.pages[i];
        if (chosen[i]) {
            opened = page->file ? storyboard_read(&story->storyboard, pack_find(pack, page->file),
                                                  story->pictures, art, problems)
                                : add_plain_page(story, pack, page, problems);
        }
    }
    if (!opened) {
        story_close(story);
        return NULL;
    }
    show_page(story, 0);
    return story;
}

void story_close(Story *story)
{
    if (story) {
        images_remove(art_images(story->art), story->picture);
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
        show_page(story, page_end(story));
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
        text_draw(story->art, list, row->words, at, words_style(opacity, Z_CAPTION));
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

    const StoryboardRow *page = &story->storyboard.rows[story->page];
    const char *words = page->words;
    bool stands_alone = !page->picture && page_end(story) == story->page + 1;
    TextStyle style =
        words_style((float)(story->ticks - WORDS_DELAY_TICKS) / FADE_TICKS, Z_CAPTION);
    int top = (stands_alone ? PICTURE_TOP + PICTURE_HEIGHT / 2 : WORDS_MIDDLE) -
              text_measure(story->art, words, style).height / 2;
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
    draw_list_fill(list, (Rect){0, PICTURE_TOP, draw_list_width(list), PICTURE_HEIGHT}, COLOR_INK,
                   Z_PICTURE - 1);
    image_draw_centred(art_images(story->art), story->picture,
                       draw_at(draw_list_middle(list), PICTURE_TOP + PICTURE_HEIGHT / 2, Z_PICTURE),
                       list);
    for (int i = story->page + 1, end = page_end(story); i < end; i++) {
        const StoryboardRow *row = &story->storyboard.rows[i];
        if (story->ticks >= row->start && story->ticks < row->end) {
            draw_row(story, row, list);
        }
    }
    draw_frame(story, list);
}
