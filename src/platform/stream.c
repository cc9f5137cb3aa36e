#include "stream.h"

#include <SDL.h>

#include <stdlib.h>

enum { CHUNK_FRAMES = 512, FRAME_BYTES = 2 * sizeof(float) };

static const float FULL_SCALE = 32768;

struct Stream {
    OggFile *file, *layer;
    SDL_AudioStream *resampler; /* NULL at SAMPLE_RATE */
    int64_t loop_start, loop_end;
    int64_t frame;       /* the next of the file */
    int64_t layer_frame; /* likewise; it falls behind while the layer is silent */
    StreamGains gains;
    bool has_begun, has_failed;
};

/* These are the tags that RPG Maker and SDL2_mixer read, for a piece that has an introduction. */
static void find_loop(Stream *stream)
{
    int64_t frames = ogg_file_format(stream->file).frames;
    int64_t start = ogg_file_tag(stream->file, "LOOPSTART");
    int64_t length = ogg_file_tag(stream->file, "LOOPLENGTH");
    int64_t end = ogg_file_tag(stream->file, "LOOPEND");
    start = SDL_max(start, 0);
    end = length > 0 && length <= frames - start ? start + length : end;
    end = end > 0 && end <= frames ? end : frames;
    bool is_loop = end - start >= OGG_SHORTEST_LOOP_FRAMES;
    stream->loop_start = is_loop ? start : 0;
    stream->loop_end = is_loop ? end : frames;
}

static OggFile *open_layer(const char *path, OggFormat wanted, Problems *problems)
{
    OggFile *layer = ogg_file_open(path, OGG_LOOP, problems);
    OggFormat format = layer ? ogg_file_format(layer) : wanted;
    if (format.frames == wanted.frames && format.rate == wanted.rate) {
        return layer;
    }
    problems_warn(problems, (Place){.file = path},
                  "a layer must be as long as its piece, which is %lld samples at %d Hz; this one "
                  "is %lld at %d Hz",
                  (long long)wanted.frames, wanted.rate, (long long)format.frames, format.rate);
    ogg_file_close(layer);
    return NULL;
}

Stream *stream_open(const char *path, const char *layer_path, Problems *problems)
{
    OggFile *file = ogg_file_open(path, OGG_LOOP, problems);
    if (!file) {
        return NULL;
    }
    OggFormat format = ogg_file_format(file);
    Stream *stream = memory_alloc(sizeof *stream);
    stream->file = file;
    stream->layer = layer_path ? open_layer(layer_path, format, problems) : NULL;
    find_loop(stream);
    if (format.rate != SAMPLE_RATE) {
        stream->resampler =
            SDL_NewAudioStream(AUDIO_F32SYS, 2, format.rate, AUDIO_F32SYS, 2, SAMPLE_RATE);
        if (!stream->resampler) {
            memory_exhausted();
        }
    }
    return stream;
}

void stream_close(Stream *stream)
{
    if (stream) {
        SDL_FreeAudioStream(stream->resampler);
        ogg_file_close(stream->file);
        ogg_file_close(stream->layer);
        free(stream);
    }
}

/* Adds a file's next frames, with a gain that slides, and returns how many it had. */
static int add_frames(OggFile *file, float *chunk, int frames, float from, float to)
{
    int16_t values[2 * CHUNK_FRAMES];
    int channels = ogg_file_format(file).channels;
    int count = ogg_file_read(file, values, frames);
    for (int i = 0; i < count; i++) {
        float gain = (from + (to - from) * (float)i / (float)frames) / FULL_SCALE;
        chunk[2 * i] += gain * (float)values[i * channels];
        chunk[2 * i + 1] += gain * (float)values[i * channels + channels - 1];
    }
    return count;
}

static void add_layer(Stream *stream, float *chunk, int frames, float gain)
{
    float from = stream->gains.layer;
    stream->gains.layer = gain;
    if (!stream->layer || (from <= 0 && gain <= 0)) {
        return;
    }
    bool is_there =
        stream->layer_frame == stream->frame || ogg_file_seek(stream->layer, stream->frame);
    if (is_there && add_frames(stream->layer, chunk, frames, from, gain) == frames) {
        stream->layer_frame = stream->frame + frames;
    } else {
        ogg_file_close(stream->layer);
        stream->layer = NULL;
    }
}

/* A file may hold less than it says. If that leaves too little to loop, it falls silent. */
static void go_round(Stream *stream)
{
    stream->has_failed = stream->frame - stream->loop_start < OGG_SHORTEST_LOOP_FRAMES ||
                         !ogg_file_seek(stream->file, stream->loop_start);
    stream->frame = stream->loop_start;
}

/* Adds to a chunk at the file's own rate. */
static void decode(Stream *stream, float *chunk, int frames, float layer_gain)
{
    while (frames > 0 && !stream->has_failed) {
        int wanted = (int)SDL_min(frames, stream->loop_end - stream->frame);
        int count = add_frames(stream->file, chunk, wanted, 1, 1);
        add_layer(stream, chunk, count, layer_gain);
        stream->frame += count;
        chunk += 2 * count;
        frames -= count;
        if (count < wanted || stream->frame == stream->loop_end) {
            go_round(stream);
        }
    }
}

static void resample(Stream *stream, float *chunk, int frames, float layer_gain)
{
    while (!stream->has_failed &&
           SDL_AudioStreamAvailable(stream->resampler) < frames * FRAME_BYTES) {
        float decoded[2 * CHUNK_FRAMES] = {0};
        decode(stream, decoded, CHUNK_FRAMES, layer_gain);
        stream->has_failed |= SDL_AudioStreamPut(stream->resampler, decoded, sizeof decoded) != 0;
    }
    SDL_AudioStreamGet(stream->resampler, chunk, frames * FRAME_BYTES);
}

static void mix_chunk(Stream *stream, float *mix, int frames, StreamGains gains)
{
    float from = stream->gains.whole;
    stream->gains.whole = gains.whole;
    if (from <= 0 && gains.whole <= 0) {
        return;
    }
    float chunk[2 * CHUNK_FRAMES] = {0};
    (stream->resampler ? resample : decode)(stream, chunk, frames, gains.layer);
    for (int i = 0; i < frames; i++) {
        float gain = from + (gains.whole - from) * (float)i / (float)frames;
        mix[2 * i] += gain * chunk[2 * i];
        mix[2 * i + 1] += gain * chunk[2 * i + 1];
    }
}

void stream_mix(Stream *stream, float *mix, int frames, StreamGains gains)
{
    stream->gains = stream->has_begun ? stream->gains : gains;
    stream->has_begun = true;
    for (int done = 0; done < frames; done += CHUNK_FRAMES) {
        mix_chunk(stream, mix + 2 * done, SDL_min(frames - done, CHUNK_FRAMES), gains);
    }
}
