#include "recording.h"

#include <support/unit.h>

#include <SDL.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <math.h>
#include <stdlib.h>

enum { FRAME_BYTES = 2 * sizeof(float), PATIENCE_MS = 60000, NAP_MS = 5 };

void recording_direct(const char *path)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
}

Recording recording_start(const char *assets, const char *const *names, int count)
{
    Recording recording = {.folder = temp_folder_make()};
    recording.path = temp_path(&recording.folder, "recording.raw");
    recording_direct(recording.path);
    recording.audio = audio_open(assets, names, count, &recording.problems);
    assert_non_null(recording.audio);
    return recording;
}

void recording_wait(const char *path, float seconds)
{
    int64_t enough = file_stamp(path).size + (int64_t)(seconds * RATE) * FRAME_BYTES;
    for (int waited = 0; file_stamp(path).size < enough; waited += NAP_MS) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(NAP_MS);
    }
}

void recording_await_decoding(const Recording *recording)
{
    for (int waited = 0; audio_cache(recording->audio).decoding; waited++) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(1);
    }
}

Sound recording_finish(Recording *recording)
{
    recording_await_decoding(recording);
    recording_wait(recording->path, 0.5F);
    audio_close(recording->audio);
    SDL_Quit();
    Sound sound = sound_read(recording->path);
    problems_free(&recording->problems);
    temp_folder_remove(&recording->folder);
    return sound;
}

Sound sound_read(const char *recording_path)
{
    Bytes bytes;
    assert_int_equal(file_read(recording_path, INT32_MAX, &bytes), 0);
    return (Sound){(void *)bytes.data, (int)(bytes.size / FRAME_BYTES)};
}

Sound sound_decode(const char *path)
{
    OggVorbis_File vorbis;
    if (ov_fopen(path, &vorbis) != 0) {
        fail_msg("%s is not Ogg Vorbis", path);
    }
    const vorbis_info *info = ov_info(&vorbis, 0);
    assert_int_equal(info->rate, RATE);
    Sound sound = {.count = (int)ov_pcm_total(&vorbis, 0)};
    sound.frames = memory_array((size_t)sound.count, FRAME_BYTES);
    for (int done = 0; done < sound.count;) {
        float **channels = NULL;
        long count = ov_read_float(&vorbis, &channels, sound.count - done, NULL);
        assert_true(count > 0);
        for (int i = 0; i < count; i++, done++) {
            sound.frames[done][LEFT] = channels[0][i];
            sound.frames[done][RIGHT] = channels[info->channels - 1][i];
        }
    }
    ov_clear(&vorbis);
    return sound;
}

Sound sound_part(Sound sound, int first, int count)
{
    assert_true(first >= 0 && first + count <= sound.count);
    return (Sound){sound.frames + first, count};
}

float sound_peak(Sound sound, Ear ear)
{
    float peak = 0;
    for (int i = 0; i < sound.count; i++) {
        peak = fmaxf(peak, fabsf(sound.frames[i][ear]));
    }
    return peak;
}

static double mean_product(Sound a, Sound b, Ear ear)
{
    double sum = 0;
    for (int i = 0; i < b.count; i++) {
        sum += a.frames[i][ear] * b.frames[i][ear];
    }
    return sum / b.count;
}

double sound_power(Sound sound, Ear ear)
{
    return mean_product(sound, sound, ear);
}

Match sound_find(Sound sound, Sound part, int first, int step)
{
    Match best = {0};
    double power = sound_power(part, LEFT);
    for (int frame = first; frame + part.count <= sound.count; frame += step) {
        Sound here = sound_part(sound, frame, part.count);
        double shared = mean_product(here, part, LEFT);
        double likeness = shared > 0 ? shared / sqrt(power * sound_power(here, LEFT)) : 0;
        if (likeness > best.likeness) {
            best = (Match){frame, likeness, shared / power};
        }
    }
    return best;
}
