/* `kodama sim`: the rules with no window, as JSON. */

#include "command.h"
#include "json_line.h"

#include <kodama/sim/snapshot.h>
#include <kodama/view/camera.h>

/* What the character stands on: another's slot, "ground", or null. */
static json_t *describe_footing(const World *world, const Character *character)
{
    if (character->footing == FOOTING_CHARACTER && world_find(world, character->support)) {
        return json_integer(character->support.slot);
    }
    return character->footing == FOOTING_GROUND ? json_string("ground") : json_null();
}

static json_t *describe_character(const World *world, int32_t slot)
{
    const Character *character = &world->characters[slot];
    Box box = character_box(character);
    json_t *pixels =
        json_pack("[i,i,i,i]", fixed_to_px(box.left), fixed_to_px(box.top),
                  fixed_to_px(box.right - box.left), fixed_to_px(box.bottom - box.top));
    json_t *item = json_object();
    json_object_set_new(item, "id", json_integer(slot));
    json_object_set_new(item, "kind", json_string(kind_name((Kind)character->kind)));
    json_object_set_new(item, "box", pixels);
    json_object_set_new(item, "hp", json_integer(character->hit_points));
    json_object_set_new(item, "on", describe_footing(world, character));
    return item;
}

static void print_state(const Game *game, const Camera *camera, int32_t tick)
{
    const World *world = &game->world;
    json_t *characters = json_array();
    for (int32_t slot = world_next_live(world, 0); slot >= 0;
         slot = world_next_live(world, slot + 1)) {
        json_array_append_new(characters, describe_character(world, slot));
    }
    json_t *state = json_object();
    json_object_set_new(state, "tick", json_integer(tick));
    json_object_set_new(state, "state", json_string(play_state_name((PlayState)world->run.state)));
    if (world->run.state == STATE_CLEARED && game->stage->has_secret_exit) {
        json_object_set_new(state, "exit", json_string(EXIT_NAMES[world->run.exit]));
    }
    json_object_set_new(state, "camera", json_pack("[i,i]", camera->at.x, camera->at.y));
    json_object_set_new(state, "coins", json_integer(world->run.hero.has.coins));
    json_object_set_new(state, "hash", json_of_hash(world_hash(world, game->stage)));
    json_object_set_new(state, "characters", characters);
    json_print_line(state);
}

static void simulate(Game *game, const Playback *playback, bool trace)
{
    Camera camera;
    camera_reset(&camera, game);
    int32_t tick = 0;
    for (; tick < playback->ticks && game->world.run.state == STATE_PLAYING && !ferror(stdout);
         tick++) {
        if (trace) {
            print_state(game, &camera, tick);
        }
        game_step(game, input_held(&playback->replay.input, tick));
        camera_step(&camera, game);
    }
    print_state(game, &camera, tick);
}

static ExitCode run(const Arguments *arguments)
{
    Problems problems = {0};
    Playback playback;
    if (playback_load(&playback, arguments, arguments_text(arguments, "--input"), &problems)) {
        Game *game = game_create(&playback.file.stage, playback.start);
        simulate(game, &playback, arguments_text(arguments, "--trace"));
        game_destroy(game);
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
