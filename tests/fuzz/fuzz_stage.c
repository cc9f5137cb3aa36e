/* The stage loader, and then 100 ticks of the rules. An input's second part is the buttons. */

#include "fuzz.h"

#include <kodama/sim/game.h>
#include <kodama/stage/stage_file.h>

enum { TICKS = 100, TICKS_A_CHANGE = 4 };

static Buttons buttons_at(Span buttons, int tick)
{
    if (buttons.size < 2) {
        return 0;
    }
    size_t pair = (size_t)(tick / TICKS_A_CHANGE) % (buttons.size / 2);
    const uint8_t *bytes = (const uint8_t *)buttons.bytes + 2 * pair;
    return (Buttons)((bytes[0] | bytes[1] << 8) & ((1 << BUTTON_COUNT) - 1));
}

static void play(const Stage *stage, Span buttons)
{
    Game *game = game_create(stage, (Start){0});
    require(game, "there is memory for a game");
    for (int tick = 0; tick <= TICKS; tick++) {
        const char *broken = world_validate(&game->world, stage);
        require(!broken, broken);
        if (tick < TICKS) {
            game_step(game, buttons_at(buttons, tick));
        }
    }
    game_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span rest = {(const char *)data, size};
    Span text = take_part(&rest);
    Problems problems = {0};
    StageFile file;
    bool read =
        stage_file_parse(&file, ASSETS "/fuzz.csv", text.bytes, text.size, ASSETS, &problems);
    if (read) {
        require(is_utf8(file.name) && is_utf8(file.author), "names are UTF-8");
        play(&file.stage, rest);
    }
    stage_file_free(&file);
    require_sound_report(&problems, read);
    return 0;
}
