#include "voices.h"

#include <SDL.h>

#include <math.h>
#include <stdlib.h>

static const float FULL_SCALE = 32768;

typedef struct {
    Take *take; /* NULL while it is free */
    int frame;
    float volume, left, right;
    float fading; /* how much volume it loses in a frame */
    int64_t started;
    bool loops;
} Voice;

struct Voices {
    SDL_mutex *lock; /* on all below; never held while decoding */
    SDL_cond *wake, *done;
    SDL_Thread *decoder;
    bool closing;
    Voice voices[VOICE_COUNT];
    int64_t starts;
    const Take *decoding;
    Take *decoded; /* a list */
    size_t decoded_bytes;
    Problems warnings;
};

static size_t bytes_of(Samples samples)
{
    return sizeof *samples.values * (size_t)samples.frames * (size_t)samples.channels;
}

static Take *awaited_take(const Voices *voices)
{
    for (int i = 0; i < VOICE_COUNT; i++) {
        Take *take = voices->voices[i].take;
        if (take && !take->cache.samples.values && !take->cache.failed) {
            return take;
        }
    }
    return NULL;
}

static bool is_in_use(const Voices *voices, const Take *take)
{
    for (int i = 0; i < VOICE_COUNT; i++) {
        if (voices->voices[i].take == take) {
            return true;
        }
    }
    return false;
}

static void evict(Voices *voices, Take **link)
{
    Take *take = *link;
    *link = take->cache.next;
    voices->decoded_bytes -= bytes_of(take->cache.samples);
    free(take->cache.samples.values);
    take->cache.samples = (Samples){0};
}

static void trim_cache(Voices *voices)
{
    while (voices->decoded_bytes > AUDIO_CACHE_BYTES) {
        Take **oldest = NULL;
        for (Take **link = &voices->decoded; *link; link = &(*link)->cache.next) {
            if ((!oldest || (*link)->cache.used < (*oldest)->cache.used) &&
                !is_in_use(voices, *link)) {
                oldest = link;
            }
        }
        if (!oldest) {
            return;
        }
        evict(voices, oldest);
    }
}

static void move_warnings(Problems *from, Problems *to)
{
    for (int i = 0; i < from->count; i++) {
        problems_warn(to, (Place){.file = from->items[i].file}, "%s", from->items[i].message);
    }
    problems_free(from);
}

static int decode_takes(void *context)
{
    Voices *voices = context;
    SDL_LockMutex(voices->lock);
    while (!voices->closing) {
        Take *take = awaited_take(voices);
        if (!take) {
            SDL_CondWait(voices->wake, voices->lock);
            continue;
        }
        voices->decoding = take;
        SDL_UnlockMutex(voices->lock);
        Samples samples = {0};
        Problems warnings = {0};
        bool decoded = ogg_file_decode(take->path, &samples, &warnings);
        SDL_LockMutex(voices->lock);
        move_warnings(&warnings, &voices->warnings);
        take->cache.failed = !decoded;
        take->cache.samples = samples;
        take->cache.next = voices->decoded;
        voices->decoded = take;
        voices->decoded_bytes += bytes_of(samples);
        trim_cache(voices);
        voices->decoding = NULL;
        SDL_CondSignal(voices->done);
    }
    SDL_UnlockMutex(voices->lock);
    return 0;
}

Voices *voices_create(void)
{
    Voices *voices = memory_alloc(sizeof *voices);
    voices->lock = SDL_CreateMutex();
    voices->wake = SDL_CreateCond();
    voices->done = SDL_CreateCond();
    if (voices->lock && voices->wake && voices->done) {
        voices->decoder = SDL_CreateThread(decode_takes, "decoder", voices);
    }
    if (!voices->decoder) {
        voices_destroy(voices);
        return NULL;
    }
    return voices;
}

void voices_destroy(Voices *voices)
{
    if (!voices) {
        return;
    }
    if (voices->decoder) {
        SDL_LockMutex(voices->lock);
        voices->closing = true;
        SDL_CondSignal(voices->wake);
        SDL_UnlockMutex(voices->lock);
        SDL_WaitThread(voices->decoder, NULL);
    }
    while (voices->decoded) {
        evict(voices, &voices->decoded);
    }
    problems_free(&voices->warnings);
    SDL_DestroyCond(voices->wake);
    SDL_DestroyCond(voices->done);
    SDL_DestroyMutex(voices->lock);
    free(voices);
}

void voices_start(Voices *voices, int voice, Take *take, float volume, float pan)
{
    SDL_LockMutex(voices->lock);
    take->cache.used = ++voices->starts;
    voices->voices[voice] = (Voice){.take = take,
                                    .volume = volume,
                                    .left = fminf(1, 1 - pan),
                                    .right = fminf(1, 1 + pan),
                                    .started = voices->starts};
    if (!take->cache.samples.values) {
        SDL_CondSignal(voices->wake);
    }
    SDL_UnlockMutex(voices->lock);
}

void voices_loop(Voices *voices, int voice, Take *take, float volume)
{
    SDL_LockMutex(voices->lock); /* which one thread may take twice */
    Voice *own = &voices->voices[voice];
    if (own->take != take && !take->cache.failed) {
        voices_start(voices, voice, take, volume, 0);
    }
    own->loops = true;
    own->volume = volume;
    SDL_UnlockMutex(voices->lock);
}

void voices_stop(Voices *voices, int voice)
{
    SDL_LockMutex(voices->lock);
    voices->voices[voice] = (Voice){0};
    SDL_UnlockMutex(voices->lock);
}

void voices_fade_out(Voices *voices, int voice, float seconds)
{
    SDL_LockMutex(voices->lock);
    voices->voices[voice].fading = voices->voices[voice].volume / (seconds * SAMPLE_RATE);
    SDL_UnlockMutex(voices->lock);
}

bool voices_is_playing(Voices *voices, int voice)
{
    SDL_LockMutex(voices->lock);
    bool playing = voices->voices[voice].take != NULL;
    SDL_UnlockMutex(voices->lock);
    return playing;
}

static bool is_of(const SoundBank *bank, const Take *take)
{
    for (int i = 0; i < bank->count; i++) {
        if (take == &bank->takes[i]) {
            return true;
        }
    }
    return false;
}

void voices_forget(Voices *voices, const SoundBank *bank)
{
    SDL_LockMutex(voices->lock);
    for (int i = 0; i < VOICE_COUNT; i++) {
        if (is_of(bank, voices->voices[i].take)) {
            voices->voices[i] = (Voice){0};
        }
    }
    while (is_of(bank, voices->decoding)) {
        SDL_CondWait(voices->done, voices->lock);
    }
    for (Take **link = &voices->decoded; *link;) {
        if (is_of(bank, *link)) {
            evict(voices, link);
        } else {
            link = &(*link)->cache.next;
        }
    }
    SDL_UnlockMutex(voices->lock);
}

static Voice *layer_of(Voices *voices, SoundLayer layer)
{
    return &voices->voices[layer == SOUND_FOREGROUND ? 0 : VOICES_A_LAYER];
}

int voices_count(Voices *voices, SoundLayer layer)
{
    int count = 0;
    SDL_LockMutex(voices->lock);
    for (int i = 0; i < VOICES_A_LAYER; i++) {
        count += layer_of(voices, layer)[i].take != NULL;
    }
    SDL_UnlockMutex(voices->lock);
    return count;
}

int voices_pick(Voices *voices, SoundLayer layer)
{
    Voice *own = layer_of(voices, layer);
    Voice *oldest = own;
    SDL_LockMutex(voices->lock);
    for (int i = 1; i < VOICES_A_LAYER; i++) {
        oldest = own[i].started < oldest->started ? &own[i] : oldest;
    }
    SDL_UnlockMutex(voices->lock);
    return (int)(oldest - voices->voices);
}

void voices_cap_volume(Voices *voices, SoundLayer layer, float most)
{
    Voice *own = layer_of(voices, layer);
    SDL_LockMutex(voices->lock);
    for (int i = 0; i < VOICES_A_LAYER; i++) {
        own[i].volume = fminf(own[i].volume, most);
    }
    SDL_UnlockMutex(voices->lock);
}

/* Returns false once the sound is over. A voice waits at its start until its take has been
 * decoded. */
static bool mix_voice(Voice *voice, float *mix, int frames)
{
    Samples samples = voice->take->cache.samples;
    if (!samples.values) {
        return !voice->take->cache.failed;
    }
    int count = voice->loops ? frames : SDL_min(frames, samples.frames - voice->frame);
    for (int i = 0; i < count; i++, mix += 2) {
        const int16_t *values = &samples.values[(ptrdiff_t)voice->frame++ * samples.channels];
        voice->frame = voice->loops && voice->frame == samples.frames ? 0 : voice->frame;
        float volume = voice->volume - (float)i * voice->fading;
        float gain = SDL_max(volume, 0) / FULL_SCALE;
        mix[0] += gain * voice->left * (float)values[0];
        mix[1] += gain * voice->right * (float)values[samples.channels - 1];
    }
    voice->volume -= (float)count * voice->fading;
    return voice->frame < samples.frames && voice->volume >= 0;
}

void voices_mix(Voices *voices, float *mix, int frames)
{
    SDL_LockMutex(voices->lock);
    for (int i = 0; i < VOICE_COUNT; i++) {
        Voice *voice = &voices->voices[i];
        if (voice->take && !mix_voice(voice, mix, frames)) {
            *voice = (Voice){0};
        }
    }
    SDL_UnlockMutex(voices->lock);
}

void voices_report(Voices *voices, Problems *problems)
{
    SDL_LockMutex(voices->lock);
    move_warnings(&voices->warnings, problems);
    SDL_UnlockMutex(voices->lock);
}

AudioCache voices_cache(Voices *voices)
{
    SDL_LockMutex(voices->lock);
    AudioCache cache = {voices->decoded_bytes, awaited_take(voices) != NULL};
    SDL_UnlockMutex(voices->lock);
    return cache;
}
