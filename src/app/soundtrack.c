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

static const char *piece_in_play(const App *app, const LiveStage *live)
{
    int32_t boss = live->game->world.run.fight.met;
    if (!boss) {
        return live->file->music;
    }
    return live->file->boss_music
               ? live->file->boss_music
               : music_for_boss(&app->music, live->file->stage.placements[boss].kind);
}

/* "" is silence, and NULL leaves the choice to the scene below. */
static const char *piece_of(const App *app, const Scene *scene)
{
    if (scene->music) {
        return scene->music;
    }
    if (scene->class->music != MUSIC_UNCHANGED) {
        return music_for(&app->music, scene->class->music);
    }
    return stage_of(scene) ? piece_in_play(app, stage_of(scene)) : NULL;
}

static bool is_riding(const World *world)
{
    const Character *hero = world_hero(world);
    const Character *under =
        hero->footing == FOOTING_CHARACTER ? world_find(world, hero->support) : NULL;
    return world->run.state == STATE_PLAYING && under &&
           (kind_info((Kind)under->kind)->roles & ROLE_MOUNT);
}

static void add_stage(Soundtrack *track, const LiveStage *live)
{
    track->is_riding = is_riding(&live->game->world);
    track->pack_folder = track->pack_folder ? track->pack_folder : live->pack_folder;
    track->ambience = *live->file->ambience ? live->file->ambience : NULL;
    track->ambience_volume = track->volume;
    WeatherType weather = stage_look(live->file).weather;
    track->weather = weather == WEATHER_CLEAR ? NULL : STAGE_WEATHERS[weather];
    track->weather_volume = track->volume * (view_sounds(live->view).sheltered ? UNDER_A_ROOF : 1);
}

static const char *jingle_of(const App *app, const Playthrough *playthrough)
{
    if (!play_is_over(playthrough)) {
        return NULL;
    }
    bool is_cleared = playthrough_state(playthrough) == STATE_CLEARED;
    const char *jingle = music_for(&app->music, is_cleared ? MUSIC_CLEARED : MUSIC_GAME_OVER);
    return jingle[0] ? jingle : NULL;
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
        Soundtrack track = {
            .piece = piece_of(app, scene), .volume = 1, .pack_folder = scene->pack_folder};
        if (!track.piece) {
            continue;
        }
        if (scene->playthrough) {
            track.jingle = jingle_of(app, scene->playthrough);
            track.volume = scene_is_on_top(app, scene) || app->scenes[app->depth - 1]->hears_music
                               ? 1
                               : UNDER_A_CARD;
        }
        if (app->fade.leaving || (scene->playthrough && boss_is_falling(scene->playthrough))) {
            track.volume = 0;
        }
        if (stage_of(scene)) {
            add_stage(&track, stage_of(scene));
        }
        track.piece = track.piece[0] ? track.piece : NULL;
        return track;
    }
    return (Soundtrack){0};
}
