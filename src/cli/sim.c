/* `kodama sim`: the rules with no window, as JSON. */

#include "command.h"
#include "json.h"

#include <kodama/sim/snapshot.h>
#include <kodama/view/camera.h>

static void write_character(Json *json, const World *world, int32_t slot)
{
    const Character *character = &world->characters[slot];
    Box box = character_box(character);
    const int32_t pixels[] = {fixed_to_px(box.left), fixed_to_px(box.top),
                              fixed_to_px(box.right - box.left), fixed_to_px(box.bottom - box.top)};
    json_open_object(json, NULL);
    json_int(json, "id", slot);
    json_string(json, "kind", kind_name((Kind)character->kind));
    json_ints(json, "box", pixels, COUNT_OF(pixels));
    json_int(json, "hp", character->hit_points);
    if (character->footing == FOOTING_CHARACTER && world_find(world, character->support)) {
        json_int(json, "on", character->support.slot);
    } else {
        json_string(json, "on", character->footing == FOOTING_GROUND ? "ground" : NULL);
    }
    json_close_object(json);
}

static void write_state(const Game *game, const Camera *camera, int32_t tick)
{
    const World *world = &game->world;
    const int32_t corner[] = {camera->at.x, camera->at.y};
    Json json = {.stream = stdout};
    json_open_object(&json, NULL);
    json_int(&json, "tick", tick);
    json_string(&json, "state", play_state_name((PlayState)world->run.state));
    json_ints(&json, "camera", corner, COUNT_OF(corner));
    json_int(&json, "coins", world->run.hero.has.coins);
    json_hash(&json, "hash", world_hash(world, game->stage));
    json_open_array(&json, "characters");
    for (int32_t slot = world_next_live(world, 0); slot >= 0;
         slot = world_next_live(world, slot + 1)) {
        write_character(&json, world, slot);
    }
    json_close_array(&json);
    json_close_object(&json);
}

static void simulate(Game *game, const Playback *playback, bool trace)
{
    Camera camera;
    camera_reset(&camera, game);
    int32_t tick = 0;
    for (; tick < playback->ticks && game->world.run.state == STATE_PLAYING && !ferror(stdout);
         tick++) {
        if (trace) {
            write_state(game, &camera, tick);
        }
        game_step(game, input_held(&playback->replay.input, tick));
        camera_step(&camera, game);
    }
    write_state(game, &camera, tick);
}

static ExitCode run(const Arguments *arguments)
{
    Problems problems = {0};
    Playback playback;
    if (playback_load(&playback, arguments, arguments_text(arguments, "--input"), &problems)) {
        Game *game = game_create(&playback.file.stage, playback.start);
        if (game) {
            simulate(game, &playback, arguments_text(arguments, "--trace"));
            game_destroy(game);
        } else {
            problems_out_of_memory(&problems, playback.file.path);
        }
    }
    playback_free(&playback);
    return command_finish(&problems);
}

const Command sim_command = {
    .name = "sim",
    .usage = "STAGE [--input FILE] [--ticks N] [--trace]",
    .summary = "Runs the rules with no window, and prints the last state as a line of JSON.",
    .min_files = 1,
    .max_files = 1,
    .flags = {PLAYBACK_FLAGS,
              {"--trace", FLAG_SWITCH, "print a line for each tick, from 0", false}},
    .run = run,
};
