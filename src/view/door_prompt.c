#include "door_prompt.h"

#include "characters/draw_position.h"

#include <kodama/sim/signals.h>
#include <kodama/view/colors.h>
#include <kodama/view/panel.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

enum {
    PROMPT_TICKS = 6,
    PROMPT_LIFT = 66,
    PROMPT_PAD = 5,
    PROMPT_SIZE = 160,
};

void door_prompt_tick(DoorPrompt *prompt, const Game *game)
{
    int32_t door = world_door_in_reach(&game->world, game->stage, game->workspace);
    bool offers = door != 0 && game->world.run.hero.door == 0 &&
                  door_is_open(&game->world, game->stage, door);
    if (offers) {
        prompt->door = art_point(game->world.characters[door].position);
    }
    prompt->ticks = int_approach(prompt->ticks, offers ? PROMPT_TICKS : 0, 1);
}

void door_prompt_draw(const DoorPrompt *prompt, const ButtonNames *names, const Canvas *canvas)
{
    if (prompt->ticks == 0) {
        return;
    }
    char text[PROMPT_SIZE];
    button_names_expand(names, phrase(canvas->art, "find:door_hint"), text, sizeof text);
    float opacity = (float)prompt->ticks / PROMPT_TICKS;
    TextStyle style = text_style(color_faded(COLOR_NIGHT, opacity), Z_HUD + 1);
    TextSize size = text_measure(canvas->art, text, style);
    Point feet = canvas_draw_at(canvas, prompt->door, 0).at;
    Rect rect = {.width = size.width + 2 * PROMPT_PAD, .height = size.height + 2 * PROMPT_PAD};
    rect.x = int_clamp(feet.x - rect.width / 2, 0, draw_list_width(canvas->list) - rect.width);
    rect.y = int_max(feet.y - PROMPT_LIFT - rect.height + PROMPT_TICKS - prompt->ticks, 0);
    panel_draw(canvas->art, canvas->list, PANEL_BUBBLE, rect, color_faded(COLOR_WHITE, opacity),
               style.z);
    text_draw(canvas->art, canvas->list, text,
              (Point){rect.x + PROMPT_PAD, rect.y + PROMPT_PAD - !size.tall}, style);
}
