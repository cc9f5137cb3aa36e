#include "ogg_file.h"

#include "ogg_guard.h"

#include <kodama/csv/words.h>

#include <SDL.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <stdlib.h>

enum { LOWEST_RATE = 8000, HIGHEST_RATE = 96000, LONGEST_SHORT_SECONDS = 20 };

static const int MAX_MEGABYTES[] = {[OGG_SHORT] = 4, [OGG_LOOP] = 32};

struct OggFile {
    Bytes bytes;
    SDL_RWops *source;
    OggVorbis_File vorbis;
    OggFormat format;
};

void ogg_file_warn(const char *path, const char *cause, Problems *problems)
{
    problems_warn(problems, (Place){.file = path}, "cannot load this sound: %s", cause);
}

/* The caller frees `bytes` either way. */
static bool read_pages(const char *path, OggUse use, Bytes *bytes, Problems *problems)
{
    if (file_is_special(path)) {
        ogg_file_warn(path, "it is a pipe or a device", problems);
        return false;
    }
    FileError error = file_read(path, (size_t)MAX_MEGABYTES[use] << 20, bytes);
    char *too_large = string_format("it is over %d MB", MAX_MEGABYTES[use]);
    const char *fault = error == EFBIG ? too_large
                        : error        ? file_error_text(error)
                                       : ogg_guard_pages(bytes);
    bool is_whole = !fault;
    if (fault) {
        ogg_file_warn(path, fault, problems);
    }
    free(too_large);
    return is_whole;
}

bool ogg_file_check_pages(const char *path, Problems *problems)
{
    Bytes bytes = {0};
    bool is_whole = read_pages(path, OGG_SHORT, &bytes, problems);
    free(bytes.data);
    return is_whole;
}

static size_t source_read(void *into, size_t size, size_t count, void *source)
{
    return SDL_RWread(source, into, size, count);
}

static int source_seek(void *source, ogg_int64_t offset, int whence)
{
    return SDL_RWseek(source, offset, whence) < 0 ? -1 : 0;
}

static long source_tell(void *source)
{
    return (long)SDL_RWtell(source);
}

/* Returns why the file is refused, or NULL. */
static const char *open_vorbis(OggFile *file, OggUse use)
{
    static const ov_callbacks CALLBACKS = {source_read, source_seek, NULL, source_tell};
    const char *fault = ogg_guard_headers(file->bytes);
    if (fault) {
        return fault;
    }
    file->source = SDL_RWFromConstMem(file->bytes.data, (int)file->bytes.size);
    if (!file->source) {
        memory_exhausted();
    }
    if (ov_open_callbacks(file->source, &file->vorbis, NULL, 0, CALLBACKS) != 0 ||
        ov_streams(&file->vorbis) != 1) {
        return OGG_DAMAGED;
    }
    const vorbis_info *info = ov_info(&file->vorbis, 0);
    int64_t frames = ov_pcm_total(&file->vorbis, 0);
    if (info->channels > 2) {
        return "it has over two channels; export it as mono or stereo";
    }
    if (info->rate < LOWEST_RATE || info->rate > HIGHEST_RATE) {
        return "its sample rate is not from 8 to 96 kHz";
    }
    if (frames < (use == OGG_LOOP ? OGG_SHORTEST_LOOP_FRAMES : 1)) {
        return frames > 0 ? "it is too short to loop" : "it has no length";
    }
    if (use == OGG_SHORT && frames > (int64_t)LONGEST_SHORT_SECONDS * info->rate) {
        return "it is over 20 seconds long";
    }
    file->format = (OggFormat){frames, (int)info->rate, info->channels};
    return NULL;
}

OggFile *ogg_file_open(const char *path, OggUse use, Problems *problems)
{
    OggFile *file = memory_alloc(sizeof *file);
    if (read_pages(path, use, &file->bytes, problems)) {
        const char *fault = open_vorbis(file, use);
        if (!fault) {
            return file;
        }
        ogg_file_warn(path, fault, problems);
    }
    ogg_file_close(file);
    return NULL;
}

void ogg_file_close(OggFile *file)
{
    if (!file) {
        return;
    }
    if (file->source) {
        ov_clear(&file->vorbis);
        SDL_RWclose(file->source);
    }
    free(file->bytes.data);
    free(file);
}

OggFormat ogg_file_format(const OggFile *file)
{
    return file->format;
}

int64_t ogg_file_tag(OggFile *file, const char *name)
{
    const char *text = vorbis_comment_query(ov_comment(&file->vorbis, 0), name, 0);
    int64_t value = 0;
    return text && word_integer(text, &value) && value >= 0 ? value : -1;
}

int ogg_file_read(OggFile *file, int16_t *values, int frames)
{
    int frame_bytes = file->format.channels * (int)sizeof *values;
    int done = 0;
    for (long count = 1;
         count > 0 && done<frames; done += count> 0 ? (int)count / frame_bytes : 0) {
        count = ov_read(&file->vorbis, (char *)values + done * frame_bytes,
                        (frames - done) * frame_bytes, SDL_BYTEORDER == SDL_BIG_ENDIAN,
                        sizeof *values, true, NULL);
    }
    return done;
}

bool ogg_file_seek(OggFile *file, int64_t frame)
{
    return ov_pcm_seek(&file->vorbis, frame) == 0;
}

static bool decode(OggFile *file, Samples *samples)
{
    int frames = (int)file->format.frames;
    Uint8 channels = (Uint8)file->format.channels;
    int frame_bytes = channels * (int)sizeof *samples->values;
    SDL_AudioCVT change;
    if (SDL_BuildAudioCVT(&change, AUDIO_S16SYS, channels, file->format.rate, AUDIO_S16SYS,
                          channels, SAMPLE_RATE) < 0) {
        return false;
    }
    change.len = frames * frame_bytes;
    int16_t *values = memory_array((size_t)change.len, (size_t)change.len_mult);
    change.buf = (Uint8 *)values;
    if (ogg_file_read(file, values, frames) < frames || SDL_ConvertAudio(&change) != 0 ||
        change.len_cvt < frame_bytes) {
        free(values);
        return false;
    }
    *samples = (Samples){memory_resize(values, (size_t)change.len_cvt, 1),
                         change.len_cvt / frame_bytes, channels};
    return true;
}

bool ogg_file_decode(const char *path, Samples *samples, Problems *problems)
{
    OggFile *file = ogg_file_open(path, OGG_SHORT, problems);
    bool decoded = file && decode(file, samples);
    if (file && !decoded) {
        ogg_file_warn(path, OGG_DAMAGED, problems);
    }
    ogg_file_close(file);
    return decoded;
}
