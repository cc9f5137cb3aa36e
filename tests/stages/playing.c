#include "playing.h"

#include "support/unit.h"

#include <kodama/sim/game.h>
#include <kodama/store/input_file.h>

#include <stdlib.h>

static void expect_no_problems(Problems *problems)
{
    problems_print(problems, stderr);
    int count = problems->error_count + problems->warning_count;
    problems_free(problems);
    assert_int_equal(count, 0);
}

void load_stage(StageFile *file, const char *path)
{
    Problems problems = {0};
    stage_file_load(file, path, PROJECT_DIR "/assets", &problems);
    expect_no_problems(&problems);
}

void for_each_stage(const char *folder, void (*visit)(const StageFile *file, void *context),
                    void *context)
{
    PathList folders;
    assert_int_equal(folder_list_tree(folder, &folders), 0);
    int visited = 0;
    for (int i = 0; i < folders.count; i++) {
        PathList files;
        assert_int_equal(folder_list(folders.paths[i], ".csv", &files), 0);
        for (int j = 0; j < files.count; j++, visited++) {
            StageFile file;
            load_stage(&file, files.paths[j]);
            visit(&file, context);
            stage_file_free(&file);
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
    assert_true(visited > 0);
}

static void note_tick(Outcome *outcome, const Game *game)
{
    const World *world = &game->world;
    const Character *support = world_find(world, world_hero(world)->support);
    if (support) {
        outcome->ridden_ticks[support->kind]++;
        outcome->reined_ticks[support->kind] += world->run.hero.holds_reins;
    }
    outcome->ticks++;
    outcome->wounds += events_include(&game->events, EVENT_HURT);
    outcome->pogos += events_include(&game->events, EVENT_POGO);
    outcome->flares += events_include(&game->events, EVENT_FLARE);
    outcome->switches += events_include(&game->events, EVENT_SWITCH);
    outcome->bells = world->run.hero.has.bells;
    outcome->equipment = world->run.hero.has.equipment;
    outcome->cleared = world->run.state == STATE_CLEARED;
}

Outcome play(const Stage *stage, const Input *input)
{
    return play_from(stage, (Start){0}, input);
}

Outcome play_from(const Stage *stage, Start start, const Input *input)
{
    Outcome outcome = {0};
    Game *game = game_create(stage, start);
    assert_non_null(game);
    while (outcome.ticks < input_ticks(input) && game->world.run.state == STATE_PLAYING) {
        game_step(game, input_held(input, outcome.ticks));
        note_tick(&outcome, game);
    }
    game_destroy(game);
    return outcome;
}

Input load_stored(const char *name)
{
    char *path = string_format(PROJECT_DIR "/tests/stages/%s.input.csv", name);
    Input input = {0};
    Problems problems = {0};
    input_file_load(&input, path, &problems);
    free(path);
    expect_no_problems(&problems);
    return input;
}

Outcome play_stored(const Stage *stage, const char *name)
{
    Input input = load_stored(name);
    Outcome outcome = play(stage, &input);
    input_free(&input);
    return outcome;
}
