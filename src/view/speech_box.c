/* The box that a speech is read in. It has one size, so a page is the same at both widths. */

#include "speech.h"

#include "characters/draw_position.h"

#include <kodama/sim/speaker.h>
#include <kodama/view/panel.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <stdio.h>

enum {
    BOX_WIDTH = 312,
    BOX_HEIGHT = 68,
    BOX_MARGIN = 2,
    FACE_INSET = 10,
    TEXT_LEFT = 66,
    NAME_TOP = 10,
    TEXT_TOP = 24,
    LINE_PITCH = 14,
    ARROW_TICKS = 20,
    PROMPT_LIFT = 56,
    Z_SPEECH = Z_HUD + 3,
};

/* At the foot of the view, unless the hero is there. */
static Rect place_box(const Canvas *canvas, int footer, Rect hero)
{
    Rect box = {draw_list_middle(canvas->list) - BOX_WIDTH / 2,
                TARGET_HEIGHT - footer - BOX_MARGIN - BOX_HEIGHT, BOX_WIDTH, BOX_HEIGHT};
    box.y = rects_meet(box, hero) ? BOX_MARGIN : box.y;
    return box;
}

/* Only the letters that start within `revealed` pixels are kept. */
static void draw_line(const Canvas *canvas, const char *text, TextLine line, Point at, int revealed)
{
    DrawList *list = canvas->list;
    char words[PAGE_TEXT_SIZE];
    (void)snprintf(words, sizeof words, "%.*s", (int)(line.end - text), text);
    int kept = list->count;
    text_draw(canvas->art, list, words, at, text_style(COLOR_PAPER, Z_SPEECH));
    for (int i = kept; i < list->count; i++) {
        if (list->items[i].draw.at.x < at.x + revealed) {
            list->items[kept] = list->items[i];
            list->items[kept].order = kept;
            kept++;
        }
    }
    list->count = kept;
}

static void draw_lines(const Speech *speech, const Canvas *canvas, Point at)
{
    const char *text = speech->top;
    int revealed = speech_revealed(speech);
    for (int i = 0; i < SPEECH_LINES && *text && revealed > 0; i++) {
        TextLine line = text_first_line(canvas->art, text, SPEECH_TEXT_WIDTH);
        draw_line(canvas, text, line, (Point){at.x, at.y + i * LINE_PITCH}, revealed);
        revealed -= line.width;
        text = line.next;
    }
}

static void draw_heading(const Speech *speech, const ButtonNames *names, const Canvas *canvas,
                         Rect box)
{
    char text[PHRASE_SIZE];
    (void)snprintf(text, sizeof text, "speech:who_%s", speech->face);
    TextStyle style = text_style(COLOR_GOLD, Z_SPEECH);
    text_draw(canvas->art, canvas->list, phrase(canvas->art, text),
              (Point){box.x + TEXT_LEFT, box.y + NAME_TOP}, style);
    button_names_expand(names,
                        phrase(canvas->art, speech->is_last ? "speech:close" : "speech:next"), text,
                        sizeof text);
    style.color = COLOR_DUSK;
    style.align = ALIGN_RIGHT;
    text_draw(canvas->art, canvas->list, text,
              (Point){box.x + TEXT_LEFT + SPEECH_TEXT_WIDTH, box.y + NAME_TOP}, style);
}

void speech_draw(const Speech *speech, const Art *faces, const ButtonNames *names, int footer,
                 Rect hero, const Canvas *canvas)
{
    if (!speech->speaker) {
        return;
    }
    Rect box = place_box(canvas, footer, hero);
    int first = canvas->list->count;
    bool talks = speech_revealed(speech) < speech->length;
    panel_draw(canvas->art, canvas->list, PANEL_MENU, box, COLOR_WHITE, Z_SPEECH);
    animation_draw(art_animationf(faces, "face.%s%s", speech->face, talks ? ".talk" : ""),
                   speech->age, canvas->list,
                   draw_at(box.x + FACE_INSET, box.y + FACE_INSET, Z_SPEECH));
    draw_heading(speech, names, canvas, box);
    draw_lines(speech, canvas, (Point){box.x + TEXT_LEFT, box.y + TEXT_TOP});
    if (!talks && !speech->is_last) {
        art_draw(canvas->art, "face.more", canvas->list,
                 draw_at(box.x + box.width - FACE_INSET,
                         box.y + box.height - FACE_INSET + speech->age / ARROW_TICKS % 2,
                         Z_SPEECH));
    }
    /* It unrolls from its middle. */
    int height = BOX_HEIGHT * int_min(speech->age + 1, SPEECH_OPEN_TICKS) / SPEECH_OPEN_TICKS;
    draw_list_clip(canvas->list, first,
                   (Rect){box.x, box.y + (BOX_HEIGHT - height) / 2, box.width, height});
}

void speech_draw_prompt(const Speech *speech, const ButtonNames *names, const Game *game,
                        Obstacles *obstacles, const Canvas *canvas)
{
    if (speech->prompt_ticks > 0) {
        char text[PHRASE_SIZE];
        const Placement *speaker = &game->stage->placements[speech->near];
        bool sells = speaker->kind == KIND_SPEAKER && speaker->options[SPEAKER_SELLS] != STALL_NONE;
        button_names_expand(names, phrase(canvas->art, sells ? "speech:shop" : "speech:talk"), text,
                            sizeof text);
        bubble_draw(text, draw_position_of(game, speech->near).pixel, PROMPT_LIFT,
                    speech->prompt_ticks, obstacles, canvas);
    }
}
