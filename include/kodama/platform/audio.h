/* Effects and music, through SDL2_mixer. The mix is made in floating point and then limited, so
 * that no number of sounds can clip.
 *
 * Start an effect with audio_play. For music, say on each frame what should be heard, and the fades
 * follow from that. Every problem is only a warning, and what cannot be loaded is silent. */
#pragma once

#include <kodama/stage/stage_file.h>

/* Foreground sounds have voices of their own, which background sounds cannot take. The background
 * shares its loudness among however many of its sounds are playing. */
typedef enum { SOUND_FOREGROUND, SOUND_BACKGROUND } SoundLayer;

typedef struct {
    const char *source; /* who makes it, or NULL: NAME.SOURCE.ogg is preferred to NAME.ogg */
    int sound;          /* an index into the names given to audio_open */
    SoundLayer layer;
    float volume;      /* 0 to 1 */
    float pan;         /* -1 left to 1 right */
    const char *theme; /* or NULL: NAME.SOURCE.THEME.ogg is preferred to both */
} Cue;

typedef struct {
    const char *piece;   /* music/PIECE.ogg, or a path that ends in .ogg. It loops; NULL for none */
    float volume;        /* 0 to 1; at 0 the piece keeps its place */
    const char *jingle;  /* music/jingles/JINGLE.ogg, or NULL. It plays once, and the piece waits */
    const char *weather; /* weather/sounds/WEATHER.ogg, which loops as an effect; or NULL */
    float weather_volume;
    const char *ambience; /* ambience/AMBIENCE.ogg, or a path. It loops as an effect; or NULL */
    float ambience_volume;
    bool is_riding;          /* PIECE.ride.ogg, if there is one, joins in, and lingers afterwards */
    const char *pack_folder; /* whose effects and jingles replace the game's; or NULL */
} Soundtrack;

typedef struct Audio Audio;

/* Checks every file in `assets`/sounds, and warns of each name that has none. The names must
 * outlive the result. Further takes of NAME.ogg are NAME.2.ogg and so on, and play in turn. On a
 * system with no sound driver it returns NULL, which every function here takes for silence. */
Audio *audio_open(const char *assets, const char *const *names, int count, Problems *problems);
void audio_close(Audio *audio);

/* When the device in use is lost, sound moves to the system's default. While there is no device,
 * from the start or after a loss, sound starts on the next one that is added. */
void audio_follow_devices(Audio *audio, bool lost, bool added, Problems *problems);

/* The volumes are in percent, on a scale that sounds even, and start at 100. Jingles count as
 * music. */
void audio_set_volumes(Audio *audio, int music, int effects);

/* This neither allocates nor waits. A sound that is not in the cache starts once another thread has
 * decoded it. If decoding fails, the next audio_update_music reports it. */
void audio_play(Audio *audio, Cue cue);

/* Decoded sounds are kept up to this size, or beyond it while they play. */
enum { AUDIO_CACHE_BYTES = 1 << 20 };

typedef struct {
    size_t bytes;
    bool decoding; /* some sound has yet to start */
} AudioCache;

AudioCache audio_cache(const Audio *audio);

/* Moves the music `seconds` further toward what is wanted. It never waits for a fade. */
void audio_update_music(Audio *audio, Soundtrack wanted, float seconds, Problems *problems);

/* Warns if one of the stage's tracks is missing, and reports an error if one cannot be played. It
 * needs no Audio. */
void audio_check_music(const StageFile *file, const char *assets, Problems *problems);

/* Reports an error if that piece, or its ride layer, cannot be played. */
void audio_check_file(const char *path, Place place, Problems *problems);

/* Reports an error for each of the pack's effects and jingles that cannot be played, and warns of
 * each that replaces nothing. */
void audio_check_pack(const char *pack_folder, const char *assets, Problems *problems);
