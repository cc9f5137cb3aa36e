/* Playing the stage that is being edited, as it would be saved. */

#include "state.h"

#include <stdlib.h>

struct Playtest {
    Editor *editor;
    LiveStage live;
    bool from_cursor;
    Cell cursor;
    Start start;
    Input replay;             /* its buttons are pressed before the maker's */
    int32_t first_tick, tick; /* of the replay */
    int ended_ticks;          /* since the hero died or cleared the stage */
    bool has_ended;
};

/* From the cursor, the hero has the abilities that the solver's hero had there. */
static bool begin_run(Playtest *playtest)
{
    const PathTrace *route = &playtest->editor->checker.report.trace;
    Game *game = playtest->live.game;
    if (playtest->from_cursor) {
        playtest->start.abilities = path_trace_abilities_near(route, playtest->cursor);
    }
    game_restart(game, playtest->start);
    for (playtest->tick = 0; playtest->tick < playtest->first_tick; playtest->tick++) {
        game_step(game, input_held(&playtest->replay, playtest->tick));
    }
    bool placed = !playtest->from_cursor || path_trace_place_hero(game, playtest->cursor);
    view_reset(playtest->live.view, game);
    playtest->ended_ticks = 0;
    return placed;
}

void playtest_restart(Playtest *playtest)
{
    playtest->editor->played.count = 0;
    begin_run(playtest);
}

const LiveStage *playtest_stage(const Playtest *playtest)
{
    return &playtest->live;
}

/* The editor shows where the hero was, if that is not in view already. */
void playtest_end(Playtest *playtest)
{
    Editor *editor = playtest->editor;
    const World *world = &playtest->live.game->world;
    if (playtest->has_ended) {
        return;
    }
    if (world->run.state == STATE_CLEARED) {
        editor_show_message(editor, "editor:cleared", false);
    } else {
        viewport_reveal(editor, cell_of_feet(world_hero(world)->position));
    }
    editor->shows_routes = true;
    playtest->has_ended = true;
}

bool playtest_has_ended(const Playtest *playtest)
{
    return playtest->has_ended;
}

bool playtest_tick(Playtest *playtest, Buttons held, bool paused)
{
    LiveStage *live = &playtest->live;
    const Run *run = &live->game->world.run;
    checker_tick(&playtest->editor->checker);
    bool was_playing = run->state == STATE_PLAYING;
    playtest->ended_ticks += !was_playing;
    bool replays = playtest->tick < input_ticks(&playtest->replay);
    bool retries =
        !replays && run->state == STATE_DEAD && playtest->ended_ticks >= VIEW_DEATH_TICKS;
    if (playtest->has_ended || playtest->ended_ticks >= VIEW_VICTORY_TICKS) {
        playtest_end(playtest);
        return false;
    }
    if (retries && !run->lantern) {
        begin_run(playtest);
        return false;
    }
    if (paused) {
        return false;
    }
    held = replays ? input_held(&playtest->replay, playtest->tick++) : held;
    playtest->ended_ticks = retries || replays ? 0 : playtest->ended_ticks;
    live_stage_step(live, retries ? BUTTON_RETRY : held);
    if (was_playing) {
        path_trace_follow(&playtest->editor->played, live->game);
    }
    return true;
}

void playtest_destroy(Playtest *playtest)
{
    live_stage_close(&playtest->live);
    input_free(&playtest->replay);
    free(playtest);
}

static bool open_stage(Playtest *playtest, Bytes text, const Bypass *bypass, Problems *problems)
{
    const Editor *editor = playtest->editor;
    Art *art = editor->setup.art;
    StageFile *file = memory_alloc(sizeof *file);
    bool is_read =
        stage_file_parse(file, editor->file.path, text.data, text.size, art_folder(art), problems);
    if (is_read && bypass) {
        playtest->start = bypass_prepare(bypass, &file->stage);
    }
    playtest->live.file = file;
    return live_stage_start(&playtest->live, art, is_read, problems);
}

static void launch(Playtest plan, const Bypass *bypass)
{
    Editor *editor = plan.editor;
    Playtest *playtest = memory_alloc(sizeof *playtest);
    *playtest = plan;
    Problems problems = {0};
    Written written = document_write(editor->file.document, WRITE_CAREFULLY);
    if (!open_stage(playtest, written.bytes, bypass, &problems)) {
        const Problem *error = problems_find_error(&problems, 0);
        PhraseText text =
            phrase_fill(editor->setup.art, "editor:cannot_play", problem_words(error));
        editor->tab = TAB_CHECK;
        editor_show_message(editor, text.text, true);
        playtest_destroy(playtest);
    } else if (!begin_run(playtest)) {
        editor_show_message(editor, "editor:no_room", true);
        playtest_destroy(playtest);
    } else {
        editor_autosave(editor);
        editor->played.count = 0;
        editor->requests.playtest = playtest;
    }
    written_free(&written);
    problems_free(&problems);
}

void playtest_start(Editor *editor, bool from_cursor)
{
    launch((Playtest){editor, .from_cursor = from_cursor, .cursor = editor->cursor}, NULL);
}

void playtest_start_replay(Editor *editor, Input route, int32_t first_tick, const Bypass *bypass)
{
    launch((Playtest){editor, .replay = route, .first_tick = first_tick}, bypass);
}
