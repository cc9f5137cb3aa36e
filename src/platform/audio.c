#include <kodama/platform/audio.h>

#include <kodama/os/file.h>
#include <kodama/os/memory.h>

#include <SDL.h>
#include <SDL_mixer.h>

#include <math.h>
#include <stdlib.h>

enum {
    SAMPLE_RATE = 44100,
    BUFFER_FRAMES = 512, /* 12 ms */
    VOICES_A_LAYER = 12,
    MAX_SOUND_BYTES = 32 << 20,
};

static const float CEILING = 0.85F;     /* -1.4 dBFS */
static const float RECOVERY = 0.00015F; /* a frame: the limiter lets go over about 150 ms */
static const float BACKGROUND_VOLUME = 0.8F;

struct Audio {
    float limiter_gain; /* the mixer's thread's own */
    int count;
    Mix_Chunk *sounds[]; /* NULL where one could not be loaded */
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

static Mix_Chunk *load(const char *folder, const char *name, Problems *problems)
{
    char *path = string_format("%s/%s.wav", folder, name);
    if (!path) {
        return NULL;
    }
    Bytes bytes = {0};
    FileError error = file_read(path, MAX_SOUND_BYTES, &bytes);
    Mix_Chunk *sound = NULL;
    const char *cause = error ? file_error_text(error) : "the file is empty";
    if (!error && bytes.size > 0) {
        sound = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), SDL_TRUE);
        cause = Mix_GetError();
    }
    if (!sound) {
        problems_warn(problems, (Place){.file = path}, "cannot load this sound: %s", cause);
    }
    free(bytes.data);
    free(path);
    return sound;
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

Audio *audio_open(const char *folder, const char *const *names, int count, Problems *problems)
{
    Audio *audio = calloc(1, sizeof *audio + (size_t)count * sizeof(Mix_Chunk *));
    if (!audio || !open_device(problems)) {
        free(audio);
        return NULL;
    }
    audio->limiter_gain = 1;
    audio->count = count;
    for (int i = 0; i < count; i++) {
        audio->sounds[i] = load(folder, names[i], problems);
    }
    Mix_AllocateChannels(2 * VOICES_A_LAYER);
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
    for (int i = 0; i < audio->count; i++) {
        Mix_FreeChunk(audio->sounds[i]);
    }
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio);
}

/* The more that is playing, the less a newcomer adds. */
static float background_share(void)
{
    int voices = 1;
    for (int voice = VOICES_A_LAYER; voice < 2 * VOICES_A_LAYER; voice++) {
        voices += Mix_Playing(voice);
    }
    return BACKGROUND_VOLUME / sqrtf((float)voices);
}

void audio_play(Audio *audio, Cue cue)
{
    if (!audio || !audio->sounds[cue.sound]) {
        return;
    }
    int voice = Mix_GroupAvailable((int)cue.layer);
    if (voice < 0) {
        voice = Mix_GroupOldest((int)cue.layer);
    }
    if (voice < 0) {
        return;
    }
    float volume = cue.volume * (cue.layer == SOUND_BACKGROUND ? background_share() : 1);
    /* Halting a voice forgets its panning, so that has to come first. */
    Mix_HaltChannel(voice);
    Mix_Volume(voice, (int)(MIX_MAX_VOLUME * volume));
    Mix_SetPanning(voice, (Uint8)(255 * fminf(1, 1 - cue.pan)),
                   (Uint8)(255 * fminf(1, 1 + cue.pan)));
    Mix_PlayChannel(voice, audio->sounds[cue.sound], 0);
}
