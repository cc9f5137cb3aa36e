#include <kodama/platform/audio.h>

#include "music.h"
#include "pack_sounds.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <math.h>
#include <stdlib.h>

enum {
    BUFFER_FRAMES = 512, /* 12 ms */
    MAX_NAME_SIZE = 128,
    MAX_LOSSES = 50, /* a device that fails as soon as it is opened must not do so for ever */
};

static const float CEILING = 0.85F;     /* -1.4 dBFS */
static const float RECOVERY = 0.00015F; /* a frame: the limiter lets go over about 150 ms */
static const float WEATHER_FADE_SECONDS = 0.6F;
static const LoopType AMBIENCE = {
    .folder = "ambience", .fade_in_seconds = 1.2F, .fade_out_seconds = 0.5F};
static const float BACKGROUND_VOLUME = 0.8F;

struct Audio {
    float limiter_gain; /* the mixer's thread's own */
    float effects_gain;
    const char *const *names;
    Voices *voices;
    SoundBank sounds;
    PackSounds pack;
    Music music;
    LoopPlayer ambience;
    SoundBank weathers;
    Take *weather;       /* the loop that is playing, or NULL */
    float weather_level; /* where its fade has got to */
    bool is_open;        /* the mixer has a device */
    int losses;          /* how often a device has gone */
};

/* Turns the mix down at once where it would pass the ceiling, and slowly up again. */
static void limit(Audio *audio, float *samples, int frames)
{
    for (int i = 0; i < 2 * frames; i += 2) {
        float peak = SDL_max(fabsf(samples[i]), fabsf(samples[i + 1]));
        float gain = audio->limiter_gain + (1 - audio->limiter_gain) * RECOVERY;
        audio->limiter_gain = peak * gain > CEILING ? CEILING / peak : gain;
        samples[i] *= audio->limiter_gain;
        samples[i + 1] *= audio->limiter_gain;
    }
}

/* The stream arrives silent, since the mixer plays nothing of its own. */
static void mix(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    float *samples = (float *)(void *)stream;
    int frames = size / 2 / (int)sizeof(float);
    loop_player_mix(&audio->music.piece, samples, frames);
    loop_player_mix(&audio->ambience, samples, frames);
    voices_mix(audio->voices, samples, frames);
    limit(audio, samples, frames);
}

/* SDL may not change the format, which `mix` counts on, so it converts for the device. */
static bool open_mixer(Audio *audio)
{
    audio->is_open = Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (audio->is_open) {
        Mix_SetPostMix(mix, audio);
    }
    return audio->is_open;
}

static void close_mixer(Audio *audio)
{
    Mix_SetPostMix(NULL, NULL);
    if (audio->is_open) {
        Mix_CloseAudio();
        audio->is_open = false;
    }
}

static void warn_of_silence(Problems *problems)
{
    problems_warn(problems, (Place){.file = "kodama"},
                  "no sound device, so playing in silence (%s)", SDL_GetError());
}

Audio *audio_open(const char *assets, const char *const *names, int count, Problems *problems)
{
    Voices *voices = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? voices_create() : NULL;
    if (!voices) {
        warn_of_silence(problems);
        return NULL;
    }
    Audio *audio = memory_alloc(sizeof *audio);
    *audio = (Audio){.limiter_gain = 1, .effects_gain = 1, .voices = voices, .names = names};
    audio->sounds = sound_bank_load(assets, EFFECTS_FOLDER, problems);
    for (int i = 0; i < count; i++) {
        sound_bank_expect(&audio->sounds, names[i], problems);
    }
    audio->weathers = sound_bank_load(assets, "weather/sounds", problems);
    audio->music = music_open(assets, voices, problems);
    audio->ambience = loop_player_open(&AMBIENCE, assets);
    /* With no device, SDL's audio still stays started, so that it tells of one that arrives. */
    if (!open_mixer(audio)) {
        warn_of_silence(problems);
    }
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) {
        return;
    }
    close_mixer(audio);
    voices_destroy(audio->voices);
    music_close(&audio->music);
    sound_bank_free(&audio->sounds);
    sound_bank_free(&audio->weathers);
    pack_sounds_free(&audio->pack);
    loop_player_close(&audio->ambience);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio);
}

void audio_follow_devices(Audio *audio, bool lost, bool added, Problems *problems)
{
    if (audio && lost && audio->is_open) {
        close_mixer(audio);
        audio->losses++;
    }
    if (!audio || audio->is_open || !(lost || added)) {
        return;
    }
    bool reopened = audio->losses <= MAX_LOSSES && open_mixer(audio);
    if (lost && !reopened) {
        problems_warn(problems, (Place){.file = "kodama"},
                      "the sound device has gone, so playing in silence");
    }
}

/* Returns how crowded the background is. Up to three voices, as footsteps and one enemy make, count
 * as 1, and each further voice adds 1. */
static float background_crowd(const Audio *audio)
{
    int count = voices_count(audio->voices, SOUND_BACKGROUND);
    return (float)SDL_max(1, count - 2);
}

static Take *pick_from(SoundBank *bank, const char *name, Cue cue)
{
    Take *own = NULL;
    char own_name[MAX_NAME_SIZE];
    if (cue.source && cue.theme) {
        snprintf(own_name, sizeof own_name, "%s.%s.%s", name, cue.source, cue.theme);
        own = sound_bank_pick(bank, own_name);
    }
    if (cue.source && !own) {
        snprintf(own_name, sizeof own_name, "%s.%s", name, cue.source);
        own = sound_bank_pick(bank, own_name);
    }
    return own ? own : sound_bank_pick(bank, name);
}

/* A pack's plain sound wins even over the game's own for that kind or theme. */
static Take *pick(Audio *audio, Cue cue)
{
    const char *name = audio->names[cue.sound];
    Take *take = pick_from(&audio->pack.effects, name, cue);
    return take ? take : pick_from(&audio->sounds, name, cue);
}

/* On this curve 50% sounds about half as loud. */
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
    Take *take = audio && audio->is_open ? pick(audio, cue) : NULL;
    if (!take) {
        return;
    }
    float volume = audio->effects_gain * cue.volume;
    if (cue.layer == SOUND_FOREGROUND) {
        /* The more background voices are playing, the further they are turned down for this
         * sound. */
        voices_cap_volume(audio->voices, SOUND_BACKGROUND,
                          BACKGROUND_VOLUME * audio->effects_gain / background_crowd(audio));
    } else {
        /* Each new background sound is quieter, the more of them are playing. */
        volume *= BACKGROUND_VOLUME / sqrtf(background_crowd(audio));
    }
    voices_start(audio->voices, voices_pick(audio->voices, cue.layer), take, volume, cue.pan);
}

AudioCache audio_cache(const Audio *audio)
{
    return audio ? voices_cache(audio->voices) : (AudioCache){0};
}

/* One weather fades out before the next fades in. */
static void update_weather(Audio *audio, Soundtrack wanted, float seconds)
{
    Take *take = wanted.weather ? sound_bank_pick(&audio->weathers, wanted.weather) : NULL;
    if (audio->weather != take && audio->weather_level == 0) {
        voices_stop(audio->voices, WEATHER_VOICE);
        audio->weather = take;
    }
    float goal = take && audio->weather == take ? wanted.weather_volume : 0;
    float most = seconds / WEATHER_FADE_SECONDS;
    audio->weather_level = fade_toward(audio->weather_level, goal, most, most);
    if (audio->weather) {
        voices_loop(audio->voices, WEATHER_VOICE, audio->weather,
                    audio->weather_level * audio->effects_gain);
    }
}

static void follow_pack(Audio *audio, const char *folder, Problems *problems)
{
    if (is_same_name(audio->pack.folder, folder)) {
        return;
    }
    voices_forget(audio->voices, &audio->pack.effects);
    voices_forget(audio->voices, &audio->pack.jingles);
    pack_sounds_free(&audio->pack);
    if (folder) {
        audio->pack = pack_sounds_load(folder, problems);
    }
}

void audio_update_music(Audio *audio, Soundtrack wanted, float seconds, Problems *problems)
{
    if (audio && audio->is_open) {
        voices_report(audio->voices, problems);
        follow_pack(audio, wanted.pack_folder, problems);
        music_update(&audio->music, wanted, &audio->pack.jingles, seconds, problems);
        LoopGoal ambience = {wanted.ambience, wanted.ambience_volume, {audio->effects_gain, 0}};
        loop_player_update(&audio->ambience, ambience, seconds, problems);
        update_weather(audio, wanted, seconds);
    }
}
