/* These listen to the real mixer, through SDL's driver that writes to a file. */

#include <support/unit.h>

#include <kodama/os/file.h>
#include <kodama/platform/audio.h>

#include <SDL.h>

#include <math.h>
#include <stdlib.h>

static const char SOUNDS[] = PROJECT_DIR "/assets/sounds";
static const char RECORDING[] = "audio-recording.raw";
static const char *const LOUD[] = {"hurt", "crash", "death"};

enum { HALF_A_SECOND_BYTES = 44100 * sizeof(float) };

typedef struct {
    float left, right;
} Peaks;

static Audio *start_recording(const char *folder, const char *const *names, int count,
                              Problems *problems)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    Audio *audio = audio_open(folder, names, count, problems);
    assert_non_null(audio);
    return audio;
}

static Peaks finish_recording(Audio *audio)
{
    int64_t enough = file_stamp(RECORDING).size + HALF_A_SECOND_BYTES;
    while (file_stamp(RECORDING).size < enough) {
        SDL_Delay(10);
    }
    audio_close(audio);
    SDL_Quit();

    Bytes bytes;
    assert_int_equal(file_read(RECORDING, INT32_MAX, &bytes), 0);
    const float *samples = (const float *)(void *)bytes.data;
    Peaks peaks = {0};
    for (size_t i = 0; i + 1 < bytes.size / sizeof *samples; i += 2) {
        peaks.left = fmaxf(peaks.left, fabsf(samples[i]));
        peaks.right = fmaxf(peaks.right, fabsf(samples[i + 1]));
    }
    free(bytes.data);
    remove(RECORDING);
    return peaks;
}

TEST(with_no_sound_device_it_warns_and_plays_on_in_silence)
{
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    Problems problems = {0};
    Audio *audio = audio_open(SOUNDS, LOUD, 1, &problems);
    assert_null(audio);
    assert_int_equal(problems.count, 1);
    assert_int_equal(problems.error_count, 0);
    audio_play(audio, (Cue){.volume = 1});
    audio_close(audio);
    problems_free(&problems);
    SDL_Quit();
}

TEST(a_missing_or_broken_sound_is_named_and_silent)
{
    const char *const names[] = {"absent", "garbled", "empty"};
    assert_int_equal(file_write("garbled.wav", "RIFF but no more of one", 23), 0);
    assert_int_equal(file_write("empty.wav", "", 0), 0);
    Problems problems = {0};
    Audio *audio = start_recording(".", names, 3, &problems);
    assert_int_equal(problems.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_non_null(strstr(problems.items[i].file, names[i]));
        audio_play(audio, (Cue){.sound = i, .volume = 1});
    }
    assert_non_null(strstr(problems.items[0].message, "No such file"));
    assert_true(finish_recording(audio).left == 0);
    problems_free(&problems);
}

TEST(no_number_of_sounds_clips)
{
    Problems problems = {0};
    Audio *audio = start_recording(SOUNDS, LOUD, 3, &problems);
    for (int i = 0; i < 60; i++) {
        audio_play(audio, (Cue){.sound = i % 3, .layer = (SoundLayer)(i % 2), .volume = 1});
    }
    Peaks peaks = finish_recording(audio);
    assert_true(peaks.left > 0.8F && peaks.left < 0.89F);
    problems_free(&problems);
}

TEST(a_sound_comes_from_its_side_and_a_din_does_not_cut_off_the_hero)
{
    Problems problems = {0};
    Audio *audio = start_recording(SOUNDS, LOUD, 3, &problems);
    audio_play(audio, (Cue){.sound = 2, .layer = SOUND_FOREGROUND, .volume = 1, .pan = -1});
    for (int i = 0; i < 60; i++) {
        audio_play(audio, (Cue){.sound = 1, .layer = SOUND_BACKGROUND, .volume = 0, .pan = 1});
    }
    Peaks peaks = finish_recording(audio);
    assert_true(peaks.left > 0.5F);
    assert_true(peaks.right == 0);
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_sound_device_it_warns_and_plays_on_in_silence),
        cmocka_unit_test(a_missing_or_broken_sound_is_named_and_silent),
        cmocka_unit_test(no_number_of_sounds_clips),
        cmocka_unit_test(a_sound_comes_from_its_side_and_a_din_does_not_cut_off_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
