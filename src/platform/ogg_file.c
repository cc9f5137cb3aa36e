#include "ogg_file.h"

#include <SDL.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 32 << 20, MAX_DECODED_BYTES = 64 << 20, MAX_RATE = 384000 };

/* A page is a header, which ends in a table of lengths, and then that many bytes. */
static const char PAGE_MARK[] = "OggS";
enum { PAGE_FLAGS_AT = 5, PAGE_CHECKSUM_AT = 22, PAGE_TABLE_AT = 27, PAGE_IS_LAST = 4 };
static const uint32_t CHECKSUM_POLYNOMIAL = 0x04C11DB7;

void ogg_file_warn(const char *path, const char *cause, Problems *problems)
{
    problems_warn(problems, (Place){.file = path}, "cannot load this sound: %s", cause);
}

void ogg_file_warn_damaged(const char *path, Problems *problems)
{
    ogg_file_warn(path, "it is cut short, damaged or not Vorbis", problems);
}

/* 0 unless a whole page starts there. */
static size_t page_size(const uint8_t *page, size_t left)
{
    if (left < PAGE_TABLE_AT || memcmp(page, PAGE_MARK, strlen(PAGE_MARK)) != 0) {
        return 0;
    }
    size_t table_end = PAGE_TABLE_AT + (size_t)page[PAGE_TABLE_AT - 1];
    size_t size = table_end;
    for (size_t i = PAGE_TABLE_AT; i < table_end && i < left; i++) {
        size += page[i];
    }
    return size <= left ? size : 0;
}

static bool has_every_page(Bytes file)
{
    const uint8_t *page = (const uint8_t *)file.data;
    const uint8_t *end = page + file.size;
    for (size_t size; (size = page_size(page, (size_t)(end - page))) > 0; page += size) {
        if (page[PAGE_FLAGS_AT] & PAGE_IS_LAST) {
            return true;
        }
    }
    return false;
}

bool ogg_file_adds_up(Bytes file)
{
    uint32_t table[UINT8_MAX + 1];
    for (uint32_t byte = 0; byte <= UINT8_MAX; byte++) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; bit++) {
            table[byte] = table[byte] << 1 ^ (table[byte] >> 31 ? CHECKSUM_POLYNOMIAL : 0);
        }
    }
    const uint8_t *page = (const uint8_t *)file.data;
    const uint8_t *end = page + file.size;
    for (size_t size; (size = page_size(page, (size_t)(end - page))) > 0; page += size) {
        uint32_t stated = 0;
        uint32_t sum = 0;
        memcpy(&stated, page + PAGE_CHECKSUM_AT, sizeof stated);
        for (size_t i = 0; i < size; i++) {
            bool is_checksum = i - PAGE_CHECKSUM_AT < sizeof stated;
            sum = sum << 8 ^ table[sum >> 24 ^ (is_checksum ? 0 : page[i])];
        }
        if (sum != SDL_SwapLE32(stated)) {
            return false;
        }
    }
    return true;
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
        ogg_file_warn_damaged(path, problems);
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
    change.buf = malloc((size_t)(size * change.len_mult));
    if (!change.buf || !read_values(vorbis, change.buf, change.len) ||
        SDL_ConvertAudio(&change) != 0) {
        free(change.buf);
        return false;
    }
    *samples = (Samples){(int16_t *)(void *)change.buf,
                         change.len_cvt / channels / (int)sizeof(int16_t), channels};
    return true;
}

bool ogg_file_decode(const char *path, Samples *samples, Problems *problems)
{
    static const ov_callbacks CALLBACKS = {stream_read, stream_seek, NULL, stream_tell};
    Bytes file = {0};
    bool decoded = false;
    if (ogg_file_read(path, &file, problems)) {
        SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.size);
        OggVorbis_File vorbis;
        if (stream && ov_open_callbacks(stream, &vorbis, NULL, 0, CALLBACKS) == 0) {
            decoded = decode(&vorbis, samples);
            ov_clear(&vorbis);
        }
        if (stream) {
            SDL_RWclose(stream);
        }
        if (!decoded) {
            ogg_file_warn_damaged(path, problems);
        }
    }
    free(file.data);
    return decoded;
}
