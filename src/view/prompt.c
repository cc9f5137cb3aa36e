#include "prompt.h"

#include "characters/draw_position.h"

#include <kodama/sim/signals.h>
#include <kodama/view/phrases.h>

enum {
    PROMPT_LIFT = 66,
    PROMPT_SIZE = 160,
};

void prompt_tick(Prompt *prompt, const Game *game)
{
    const Hero *hero = &game->world.run.hero;
    int32_t door = world_door_in_reach(&game->world, game->stage, game->workspace);
    bool enters = door != 0 && hero->door == 0 && door_is_open(&game->world, game->stage, door);
    int32_t slot = enters ? door : hero->burrow_in_reach;
    bool offers = slot != 0 && game->world.run.state == STATE_PLAYING;
    if (offers) {
        prompt->feet = art_point(game->world.characters[slot].position);
        prompt->phrase = enters ? "find:door_hint" : "find:whistle_hint";
    }
    prompt->ticks = int_approach(prompt->ticks, offers ? BUBBLE_TICKS : 0, 1);
}

void prompt_draw(const Prompt *prompt, const ButtonNames *names, Obstacles *obstacles,
                 const Canvas *canvas)
{
    if (prompt->ticks == 0) {
        return;
    }
    char text[PROMPT_SIZE];
    button_names_expand(names, phrase(canvas->art, prompt->phrase), text, sizeof text);
    bubble_draw(text, prompt->feet, PROMPT_LIFT, prompt->ticks, obstacles, canvas);
}
