#include "ogg_file.h"

#include <SDL.h>
#include <ogg/ogg.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 32 << 20, MAX_DECODED_BYTES = 64 << 20, MAX_RATE = 384000 };

static const char PAGE_MARK[] = "OggS";
enum { FEED_BYTES = 16 << 10 };

void ogg_file_warn(const char *path, const char *cause, Problems *problems)
{
    problems_warn(problems, (Place){.file = path}, "cannot load this sound: %s", cause);
}

static void warn_damaged(const char *path, Problems *problems)
{
    ogg_file_warn(path, "it is cut short, damaged or not Vorbis", problems);
}

/* Gives libogg the next part of the file. Returns false if there is no more. */
static bool feed(ogg_sync_state *sync, Bytes *unread)
{
    size_t size = SDL_min(unread->size, (size_t)FEED_BYTES);
    char *buffer = ogg_sync_buffer(sync, FEED_BYTES);
    if (!buffer) {
        memory_exhausted();
    }
    memcpy(buffer, unread->data, size);
    ogg_sync_wrote(sync, (long)size);
    *unread = (Bytes){unread->data + size, unread->size - size};
    return size > 0;
}

/* libogg finds each page and tests its checksum. The mixer would play on past a bad one in silence.
 */
static bool has_every_page(Bytes file)
{
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    ogg_page page;
    long found = 0;
    do {
        found = ogg_sync_pageseek(&sync, &page);
    } while (found > 0 ? !ogg_page_eos(&page) : found == 0 && feed(&sync, &file));
    ogg_sync_clear(&sync);
    return found > 0;
}

bool ogg_file_read(const char *path, Bytes *bytes, Problems *problems)
{
    FileError error = file_read(path, MAX_FILE_BYTES, bytes);
    if (error) {
        ogg_file_warn(path, file_error_text(error), problems);
    } else if (bytes->size == 0) {
        ogg_file_warn(path, "the file is empty", problems);
    } else if (strncmp(bytes->data, PAGE_MARK, strlen(PAGE_MARK)) != 0) {
        ogg_file_warn(path, "it is not an Ogg file", problems);
    } else if (!has_every_page(*bytes)) {
        warn_damaged(path, problems);
    } else {
        return true;
    }
    return false;
}

static size_t stream_read(void *into, size_t size, size_t count, void *stream)
{
    return SDL_RWread(stream, into, size, count);
}

static int stream_seek(void *stream, ogg_int64_t offset, int whence)
{
    return SDL_RWseek(stream, offset, whence) < 0 ? -1 : 0;
}

static long stream_tell(void *stream)
{
    return (long)SDL_RWtell(stream);
}

static bool read_values(OggVorbis_File *vorbis, Uint8 *values, int size)
{
    for (int done = 0; done < size;) {
        long count = ov_read(vorbis, (char *)values + done, size - done,
                             SDL_BYTEORDER == SDL_BIG_ENDIAN, sizeof(int16_t), true, NULL);
        if (count <= 0) {
            return false;
        }
        done += (int)count;
    }
    return true;
}

static bool decode(OggVorbis_File *vorbis, Samples *samples)
{
    const vorbis_info *info = ov_info(vorbis, -1);
    int64_t frames = ov_pcm_total(vorbis, -1);
    Uint8 channels = info->channels == 1 ? 1 : 2;
    SDL_AudioCVT change;
    if (frames <= 0 || frames > MAX_DECODED_BYTES || info->rate > MAX_RATE ||
        SDL_BuildAudioCVT(&change, AUDIO_S16SYS, (Uint8)info->channels, (int)info->rate,
                          AUDIO_S16SYS, channels, SAMPLE_RATE) < 0) {
        return false;
    }
    int64_t size = frames * info->channels * (int64_t)sizeof(int16_t);
    if (size * change.len_mult > MAX_DECODED_BYTES) {
        return false;
    }
    change.len = (int)size;
    change.buf = memory_array((size_t)size, (size_t)change.len_mult);
    if (!read_values(vorbis, change.buf, change.len) || SDL_ConvertAudio(&change) != 0) {
        free(change.buf);
        return false;
    }
    *samples = (Samples){(int16_t *)(void *)change.buf,
                         change.len_cvt / channels / (int)sizeof(int16_t), channels};
    return true;
}

/* With no `samples`, only its headers are decoded. */
static bool open_vorbis(const char *path, Samples *samples, Problems *problems)
{
    static const ov_callbacks CALLBACKS = {stream_read, stream_seek, NULL, stream_tell};
    Bytes file = {0};
    bool decoded = false;
    if (ogg_file_read(path, &file, problems)) {
        SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.size);
        if (!stream) {
            memory_exhausted();
        }
        OggVorbis_File vorbis;
        if (ov_open_callbacks(stream, &vorbis, NULL, 0, CALLBACKS) == 0) {
            decoded = !samples || decode(&vorbis, samples);
            ov_clear(&vorbis);
        }
        SDL_RWclose(stream);
        if (!decoded) {
            warn_damaged(path, problems);
        }
    }
    free(file.data);
    return decoded;
}

bool ogg_file_check(const char *path, Problems *problems)
{
    return open_vorbis(path, NULL, problems);
}

bool ogg_file_decode(const char *path, Samples *samples, Problems *problems)
{
    return open_vorbis(path, samples, problems);
}
