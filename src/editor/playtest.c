/* Playing the stage that is being edited, as it would be saved. */

#include "state.h"

#include <stdlib.h>

struct Playtest {
    Editor *editor;
    LiveStage live;
    bool from_cursor;
    Cell cursor;
    int ended_ticks; /* since the hero died or cleared the stage */
    bool has_ended;
};

/* From the cursor, the hero has the abilities that the solver's hero had there. */
static bool begin_run(Playtest *playtest)
{
    const PathTrace *route = &playtest->editor->checker.report.trace;
    Game *game = playtest->live.game;
    game_restart(game, (Start){.abilities = playtest->from_cursor
                                                ? path_trace_abilities_near(route, playtest->cursor)
                                                : 0});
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
    bool retries = run->state == STATE_DEAD && playtest->ended_ticks >= VIEW_DEATH_TICKS;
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
    playtest->ended_ticks = retries ? 0 : playtest->ended_ticks;
    live_stage_step(live, retries ? BUTTON_RETRY : held);
    if (was_playing) {
        path_trace_follow(&playtest->editor->played, live->game);
    }
    return true;
}

void playtest_destroy(Playtest *playtest)
{
    live_stage_close(&playtest->live);
    free(playtest);
}

void playtest_start(Editor *editor, bool from_cursor)
{
    Playtest *playtest = memory_alloc(sizeof *playtest);
    *playtest = (Playtest){editor, .from_cursor = from_cursor, .cursor = editor->cursor};
    Problems problems = {0};
    Written written = document_write(editor->file.document, WRITE_CAREFULLY);
    if (!live_stage_open_text(&playtest->live, editor->setup.art, editor->file.path, written.bytes,
                              &problems)) {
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
