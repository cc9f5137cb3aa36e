/* The music is a function of the stack of scenes, so no scene starts or stops anything, and a retry
 * or a reload, which changes nothing here, cannot restart it. */

#include "play/play_mode.h"

static const float UNDER_A_CARD = 0.35F;

static const char *piece_of(const Scene *scene)
{
    if (scene->music || scene->class->music) {
        return scene->music ? scene->music : scene->class->music;
    }
    bool shows_stage = scene->class->fills_picture && scene->playthrough;
    if (!shows_stage) {
        return NULL;
    }
    const LiveStage *live = &scene->playthrough->live;
    return live->game->world.run.fight.met ? MUSIC_BOSS : live->file->theme;
}

static const char *jingle_of(const Playthrough *playthrough)
{
    if (!play_is_over(playthrough)) {
        return NULL;
    }
    return playthrough_state(playthrough) == STATE_CLEARED ? JINGLE_CLEAR : JINGLE_GAME_OVER;
}

static bool boss_is_falling(const Playthrough *playthrough)
{
    return playthrough->live.game->world.run.fight.state == FIGHT_DEFEAT &&
           playthrough_state(playthrough) == STATE_PLAYING;
}

Soundtrack app_soundtrack(const App *app)
{
    for (int level = app->depth - 1; level >= 0; level--) {
        const Scene *scene = app->scenes[level];
        Soundtrack track = {.piece = piece_of(scene), .volume = 1};
        if (!track.piece) {
            continue;
        }
        if (scene->playthrough) {
            track.jingle = jingle_of(scene->playthrough);
            track.volume = scene_is_on_top(app, scene) || app->scenes[app->depth - 1]->hears_music
                               ? 1
                               : UNDER_A_CARD;
        }
        if (app->fade.leaving || (scene->playthrough && boss_is_falling(scene->playthrough))) {
            track.volume = 0;
        }
        return track;
    }
    return (Soundtrack){0};
}
