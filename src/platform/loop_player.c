#include "loop_player.h"

#include <kodama/os/path.h>
#include <kodama/stage/music.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

LoopPlayer loop_player_open(const LoopType *type, const char *assets)
{
    LoopPlayer player = {
        .type = type, .folder = path_join(assets, type->folder), .lock = SDL_CreateMutex()};
    if (!player.lock) {
        memory_exhausted();
    }
    return player;
}

void loop_player_close(LoopPlayer *player)
{
    stream_close(player->stream);
    SDL_DestroyMutex(player->lock);
    free(player->name);
    free(player->folder);
}

float fade_toward(float level, float goal, float most_up, float most_down)
{
    return fmaxf(level - most_down, fminf(goal, level + most_up));
}

bool is_same_name(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static Stream *open_named(const LoopPlayer *player, const char *name, Problems *problems)
{
    char *path = music_is_own_file(name) ? string_copy(name)
                                         : string_format("%s/%s.ogg", player->folder, name);
    char *layer = player->type->is_music ? music_ride_layer(path) : NULL;
    Stream *stream = stream_open(path, layer, problems);
    free(layer);
    free(path);
    return stream;
}

/* Files are read and freed outside the lock, so that the mixer never waits for them. */
static void publish(LoopPlayer *player, Stream *stream, StreamGains gains)
{
    SDL_LockMutex(player->lock);
    Stream *old = player->stream;
    player->stream = stream;
    player->gains = (StreamGains){gains.whole * player->level, gains.layer};
    SDL_UnlockMutex(player->lock);
    if (old != stream) {
        stream_close(old);
    }
}

void loop_player_update(LoopPlayer *player, LoopGoal goal, float seconds, Problems *problems)
{
    const LoopType *type = player->type;
    bool is_wanted = is_same_name(player->name, goal.name);
    Stream *stream = player->stream;
    if (!is_wanted && (player->level <= 0 || !stream)) {
        publish(player, NULL, goal.gains);
        free(player->name);
        player->name = goal.name ? string_copy(goal.name) : NULL;
        player->level = type->is_music ? goal.level : 0;
        stream = goal.name ? open_named(player, goal.name, problems) : NULL;
        is_wanted = true;
    }
    player->level = fade_toward(player->level, is_wanted ? goal.level : 0,
                                seconds / type->fade_in_seconds, seconds / type->fade_out_seconds);
    publish(player, stream, goal.gains);
}

void loop_player_mix(LoopPlayer *player, float *mix, int frames)
{
    SDL_LockMutex(player->lock);
    if (player->stream) {
        stream_mix(player->stream, mix, frames, player->gains);
    }
    SDL_UnlockMutex(player->lock);
}
