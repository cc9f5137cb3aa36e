#include <kodama/platform/audio.h>

#include "music.h"

#include <SDL.h>

#include <math.h>
#include <stdlib.h>

enum {
    SAMPLE_RATE = 44100,
    BUFFER_FRAMES = 512, /* 12 ms */
    VOICES_A_LAYER = 12,
    JINGLE_VOICE = 2 * VOICES_A_LAYER,
    MAX_NAME_SIZE = 128,
};

static const float CEILING = 0.85F;     /* -1.4 dBFS */
static const float RECOVERY = 0.00015F; /* a frame: the limiter lets go over about 150 ms */
static const float BACKGROUND_VOLUME = 0.8F;

struct Audio {
    float limiter_gain; /* the mixer's thread's own */
    float effects_gain;
    const char *const *names;
    SoundBank sounds;
    Music music;
};

/* Turns the mix down at once where it would pass the ceiling, and slowly up again. */
static void limit(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    float *samples = (float *)(void *)stream;
    for (int i = 0; i + 1 < size / (int)sizeof(float); i += 2) {
        float peak = fmaxf(fabsf(samples[i]), fabsf(samples[i + 1]));
        float gain = audio->limiter_gain + (1 - audio->limiter_gain) * RECOVERY;
        audio->limiter_gain = peak * gain > CEILING ? CEILING / peak : gain;
        samples[i] *= audio->limiter_gain;
        samples[i + 1] *= audio->limiter_gain;
    }
}

static bool open_device(Problems *problems)
{
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    /* No changes are allowed: `limit` counts on this format, and SDL converts for the device. */
    if (started && Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0) {
        return true;
    }
    problems_warn(problems, (Place){.file = "kodama"},
                  "no sound device, so playing in silence (%s)", SDL_GetError());
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return false;
}

Audio *audio_open(const char *assets, const char *const *names, int count, Problems *problems)
{
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio || !open_device(problems)) {
        free(audio);
        return NULL;
    }
    audio->limiter_gain = audio->effects_gain = 1;
    audio->names = names;
    audio->sounds = sound_bank_load(assets, "sounds", problems);
    for (int i = 0; i < count; i++) {
        sound_bank_expect(&audio->sounds, names[i], problems);
    }
    audio->music = music_open(assets, JINGLE_VOICE, problems);
    Mix_AllocateChannels(JINGLE_VOICE + 1);
    Mix_GroupChannels(0, VOICES_A_LAYER - 1, SOUND_FOREGROUND);
    Mix_GroupChannels(VOICES_A_LAYER, 2 * VOICES_A_LAYER - 1, SOUND_BACKGROUND);
    Mix_SetPostMix(limit, audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) {
        return;
    }
    music_close(&audio->music);
    sound_bank_free(&audio->sounds);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio);
}

/* 1 for as many voices as footsteps and one enemy make, and 1 more for each beyond those. */
static int background_crowd(void)
{
    int count = 0;
    for (int voice = VOICES_A_LAYER; voice < 2 * VOICES_A_LAYER; voice++) {
        count += Mix_Playing(voice);
    }
    return SDL_max(1, count - 2);
}

/* The more that is playing, the less a newcomer adds. */
static float background_share(void)
{
    return BACKGROUND_VOLUME / sqrtf((float)background_crowd());
}

/* Makes room for a foreground sound. A few voices stay as they are; a crowd drops to a murmur. */
static void hush_background(const Audio *audio)
{
    int most = (int)(MIX_MAX_VOLUME * BACKGROUND_VOLUME * audio->effects_gain) / background_crowd();
    for (int voice = VOICES_A_LAYER; voice < 2 * VOICES_A_LAYER; voice++) {
        if (Mix_Volume(voice, -1) > most) {
            Mix_Volume(voice, most);
        }
    }
}

static Mix_Chunk *pick(Audio *audio, Cue cue)
{
    const char *name = audio->names[cue.sound];
    Mix_Chunk *own = NULL;
    if (cue.source) {
        char own_name[MAX_NAME_SIZE];
        snprintf(own_name, sizeof own_name, "%s.%s", name, cue.source);
        own = sound_bank_pick(&audio->sounds, own_name);
    }
    return own ? own : sound_bank_pick(&audio->sounds, name);
}

/* Half sounds about half as loud, and a tenth is still above the mixer's smallest step. */
static float gain_of(int percent)
{
    return powf((float)percent / 100, 1.6F);
}

void audio_set_volumes(Audio *audio, int music, int effects)
{
    if (audio) {
        audio->music.gain = gain_of(music);
        audio->effects_gain = gain_of(effects);
    }
}

void audio_play(Audio *audio, Cue cue)
{
    Mix_Chunk *chunk = audio ? pick(audio, cue) : NULL;
    if (!chunk) {
        return;
    }
    if (cue.layer == SOUND_FOREGROUND) {
        hush_background(audio);
    }
    int voice = Mix_GroupAvailable((int)cue.layer);
    if (voice < 0) {
        voice = Mix_GroupOldest((int)cue.layer);
    }
    if (voice < 0) {
        return;
    }
    float volume =
        audio->effects_gain * cue.volume * (cue.layer == SOUND_BACKGROUND ? background_share() : 1);
    /* Halting a voice forgets its panning, so that has to come first. */
    Mix_HaltChannel(voice);
    Mix_Volume(voice, (int)(MIX_MAX_VOLUME * volume));
    Mix_SetPanning(voice, (Uint8)(255 * fminf(1, 1 - cue.pan)),
                   (Uint8)(255 * fminf(1, 1 + cue.pan)));
    Mix_PlayChannel(voice, chunk, 0);
}

void audio_steer(Audio *audio, Soundtrack wanted, float seconds, Problems *problems)
{
    if (audio) {
        music_steer(&audio->music, wanted, seconds, problems);
    }
}
