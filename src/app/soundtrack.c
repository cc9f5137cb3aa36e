/* The music is a function of the stack of scenes, so no scene starts or stops anything, and a retry
 * or a reload, which changes nothing here, cannot restart it. */

#include "play/play_mode.h"

#include <kodama/stage/look.h>

static const float UNDER_A_CARD = 0.35F;
static const float UNDER_A_ROOF = 0.4F;

/* NULL if it shows none. */
static const LiveStage *stage_of(const Scene *scene)
{
    return scene->class->fills_picture && scene->playthrough ? &scene->playthrough->live
                                                             : scene->live;
}

/* "" is silence, and NULL leaves the choice to the scene below. */
static const char *piece_of(const Scene *scene)
{
    const LiveStage *live = stage_of(scene);
    if (scene->class->music || !live) {
        return scene->class->music;
    }
    return live->game->world.run.fight.met ? MUSIC_BOSS : live->file->music;
}

static void add_weather(Soundtrack *track, const LiveStage *live)
{
    WeatherType weather = stage_look(live->file).weather;
    track->weather = weather == WEATHER_CLEAR ? NULL : STAGE_WEATHERS[weather];
    track->weather_volume = track->volume * (view_sounds(live->view).sheltered ? UNDER_A_ROOF : 1);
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
        if (stage_of(scene)) {
            add_weather(&track, stage_of(scene));
        }
        track.piece = track.piece[0] ? track.piece : NULL;
        return track;
    }
    return (Soundtrack){0};
}
