#include "door_prompt.h"

#include "characters/draw_position.h"

#include <kodama/sim/signals.h>
#include <kodama/view/phrases.h>

enum {
    PROMPT_LIFT = 66,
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
    prompt->ticks = int_approach(prompt->ticks, offers ? BUBBLE_TICKS : 0, 1);
}

void door_prompt_draw(const DoorPrompt *prompt, const ButtonNames *names, Obstacles *obstacles,
                      const Canvas *canvas)
{
    if (prompt->ticks == 0) {
        return;
    }
    char text[PROMPT_SIZE];
    button_names_expand(names, phrase(canvas->art, "find:door_hint"), text, sizeof text);
    bubble_draw(text, prompt->door, PROMPT_LIFT, prompt->ticks, obstacles, canvas);
}
