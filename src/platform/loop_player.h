/* One loop at a time, of music or of ambience. The old one fades out before the next starts. */
#pragma once

#include "stream.h"

#include <SDL_mutex.h>

typedef struct {
    const char *folder; /* of the game's own, among the assets */
    float fade_in_seconds, fade_out_seconds;
    bool is_music; /* it may have a ride layer, and opens on a downbeat that a fade would blunt */
} LoopType;

typedef struct {
    const LoopType *type;
    char *folder;
    char *name;      /* the last one started, whether or not it loaded */
    float level;     /* where its fade has got to, from 0 to 1 */
    SDL_mutex *lock; /* on the two below, which the mixer's thread reads */
    Stream *stream;  /* NULL for silence */
    StreamGains gains;
} LoopPlayer;

LoopPlayer loop_player_open(const LoopType *type, const char *assets);
void loop_player_close(LoopPlayer *player);

typedef struct {
    const char *name;  /* one of the game's, the path of an .ogg file, or NULL */
    float level;       /* to fade toward; at 0 the loop keeps its place */
    StreamGains gains; /* at the full level */
} LoopGoal;

void loop_player_update(LoopPlayer *player, LoopGoal goal, float seconds, Problems *problems);

/* The mixer's thread calls this to add the next frames to a stereo mix. */
void loop_player_mix(LoopPlayer *player, float *mix, int frames);

/* Moves a level toward its goal, at one speed up and another down. */
float fade_toward(float level, float goal, float most_up, float most_down);

/* Either may be NULL. */
bool is_same_name(const char *a, const char *b);
