/* The music, as the real mixer streams it. */

#include "ogg_writer.h"
#include "recording.h"

#include <support/sdl_events.h>
#include <support/unit.h>

#include <kodama/platform/controls.h>

#include <SDL.h>

#include <math.h>
#include <stdlib.h>

static const char FOREST[] = ASSETS "/music/forest.ogg";
static const float LONG_ENOUGH = 10; /* for any fade */

/* Holds the music as wanted while that much is recorded. */
static void play(Recording *recording, Soundtrack wanted, float seconds)
{
    audio_update_music(recording->audio, wanted, LONG_ENOUGH, &recording->problems);
    recording_await_decoding(recording);
    recording_wait(recording->path, seconds);
}

/* Where a file's tenth of a second from about `seconds` was heard. */
static Match find_moment(Sound heard, const char *path, float seconds)
{
    Sound sound = sound_decode(path);
    int first = (int)(seconds * RATE) / BLOCK * BLOCK;
    Match match = sound_find(heard, sound_part(sound, first, RATE / 10), 0, BLOCK);
    free(sound.frames);
    return match;
}

/* Gives the music that many updates of a thirtieth of a second, and records as long. */
static void steer(Recording *recording, Soundtrack wanted, int updates)
{
    for (int i = 0; i < updates; i++) {
        audio_update_music(recording->audio, wanted, 1.0F / 30, &recording->problems);
        recording_wait(recording->path, 1.0F / 30);
    }
}

/* How strongly the file is in each block of the recording, if it has played since its first sound.
 */
static double *gains_of(Sound heard, const char *path, int *count)
{
    Sound sound = sound_decode(path);
    int first = 0;
    while (sound_peak(sound_part(heard, first, BLOCK), LEFT) == 0) {
        first += BLOCK;
    }
    *count = (heard.count - first) / BLOCK;
    double *gains = memory_array((size_t)*count, sizeof *gains);
    for (int block = 0; block < *count; block++) {
        double shared = 0;
        double power = 0;
        for (int i = block * BLOCK; i < (block + 1) * BLOCK; i++) {
            float written = sound.frames[i % sound.count][LEFT];
            shared += written * heard.frames[first + i][LEFT];
            power += written * written;
        }
        gains[block] = shared / power;
    }
    free(sound.frames);
    return gains;
}

static int count_between(const double *gains, int count, double least, double most)
{
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += gains[i] > least && gains[i] < most;
    }
    return found;
}

TEST(one_piece_fades_out_over_many_frames_before_the_next_starts)
{
    TempFolder folder = temp_folder_make();
    const char *old = tone_write(&folder, "old.ogg", (Tone){RATE, 4000, .rate = RATE});
    Recording recording = recording_start(ASSETS, NULL, 0);
    play(&recording, (Soundtrack){.piece = old, .volume = 1}, 0.2F);
    steer(&recording, (Soundtrack){.piece = "map", .volume = 1}, 15);
    Sound heard = recording_finish(&recording);
    Match map = find_moment(heard, ASSETS "/music/map.ogg", 0.2F);
    int count = 0;
    double *gains = gains_of(sound_part(heard, 0, map.frame), old, &count);
    assert_true(map.likeness > 0.999 && count_between(gains, count, 0.1, 0.5) >= 15);
    free(gains);
    free(heard.frames);
    temp_folder_remove(&folder);
}

TEST(the_ride_layer_joins_in_outlasts_a_leap_and_leaves_after_the_ride)
{
    TempFolder folder = temp_folder_make();
    Soundtrack walking = {.piece = tone_write(&folder, "a.ogg", (Tone){RATE, 300, .channels = 2}),
                          .volume = 1};
    const char *layer = tone_write(&folder, "a.ride.ogg", (Tone){RATE, 4000, .channels = 1});
    Soundtrack riding = walking;
    riding.is_riding = true;
    Recording recording = recording_start(ASSETS, NULL, 0);
    play(&recording, walking, 0.2F);
    steer(&recording, riding, 16);
    for (int leap = 0; leap < 2; leap++) {
        audio_update_music(recording.audio, walking, 1.5F, &recording.problems);
        recording_wait(recording.path, 0.2F);
        steer(&recording, riding, 1);
    }
    play(&recording, walking, 0);
    Sound heard = recording_finish(&recording);
    int count = 0;
    double *gains = gains_of(heard, layer, &count);
    int rises = 0;
    for (int i = 1; i < count; i++) {
        rises += gains[i - 1] < 0.45 && gains[i] >= 0.45 && count_between(gains, i, 0.57, 1) > 0;
    }
    assert_true(fabs(gains[10]) < 0.03 && fabs(gains[count - 1]) < 0.03);
    assert_true(count_between(gains, count, 0.1, 0.5) >= 20);
    assert_true(count_between(gains, count, 0.57, 0.63) >= 35);
    assert_int_equal(rises, 0);
    free(gains);
    free(heard.frames);
    temp_folder_remove(&folder);
}

TEST(ambience_loops_as_an_effect_and_stops_with_its_stage)
{
    TempFolder assets = temp_folder_make();
    const char *path =
        tone_write(&assets, "ambience/brook.ogg", (Tone){RATE / 4, 4000, .rate = RATE});
    Recording recording = recording_start(assets.path, NULL, 0);
    audio_set_volumes(recording.audio, 0, 100);
    play(&recording, (Soundtrack){.ambience = "brook", .ambience_volume = 0.5F}, 0.7F);
    play(&recording, (Soundtrack){0}, 0);
    Sound heard = recording_finish(&recording);
    int count = 0;
    double *gains = gains_of(heard, path, &count);
    assert_true(count_between(gains, count, 0.49, 0.51) > RATE / 2 / BLOCK &&
                gains[count - 1] == 0);
    free(gains);
    free(heard.frames);
    temp_folder_remove(&assets);
}

TEST(a_ducked_piece_plays_on_more_softly)
{
    Recording recording = recording_start(ASSETS, NULL, 0);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 1}, 0.5F);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 0.5F}, 2);
    Sound heard = recording_finish(&recording);
    Match early = find_moment(heard, FOREST, 0.2F);
    Match late = find_moment(heard, FOREST, 2.2F);
    assert_between(late.frame - early.frame, 2 * RATE - BLOCK, 2 * RATE + BLOCK);
    assert_float_equal((late.gain / early.gain), 0.5, 0.02);
    free(heard.frames);
}

TEST(a_piece_gives_way_to_a_jingle_and_goes_on_from_where_it_was)
{
    Recording recording = recording_start(ASSETS, NULL, 0);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 1}, 0.5F);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 1, .jingle = "clear"}, 0.3F);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 1, .jingle = "clear"}, 0.7F);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 1}, 2);
    Sound heard = recording_finish(&recording);
    Match early = find_moment(heard, FOREST, 0.2F);
    Match late = find_moment(heard, FOREST, 2.2F);
    assert_true(find_moment(heard, ASSETS "/music/jingles/clear.ogg", 0.6F).likeness > 0.999);
    assert_true(late.likeness > 0.999 && late.frame - early.frame > 2.9 * RATE);
    Sound afterwards = sound_part(heard, early.frame, heard.count - early.frame);
    assert_true(find_moment(afterwards, FOREST, 0.1F).likeness < 0.99);
    free(heard.frames);
}

TEST(a_missing_or_broken_piece_is_named_once_and_silent)
{
    Bytes forest;
    assert_int_equal(file_read(FOREST, INT32_MAX, &forest), 0);
    TempFolder assets = temp_folder_make();
    temp_write_bytes(&assets, "music/cut.ogg", forest.data, 1000);
    temp_write(&assets, "music/empty.ogg", "");
    const char *const names[] = {"absent", "cut", "empty"};
    Recording recording = recording_start(assets.path, NULL, 0);
    for (int i = 0; i < 3; i++) {
        play(&recording, (Soundtrack){.piece = names[i], .volume = 1}, 0);
        play(&recording, (Soundtrack){.piece = names[i], .volume = 1}, 0);
        assert_int_equal(recording.problems.count, i + 1);
        assert_non_null(strstr(recording.problems.items[i].file, names[i]));
    }
    play(&recording, (Soundtrack){.piece = NULL, .volume = 1, .jingle = "absent"}, 0);
    play(&recording, (Soundtrack){.piece = NULL, .volume = 1, .jingle = "absent"}, 0);
    assert_int_equal(recording.problems.warning_count, 4);
    assert_non_null(strstr(recording.problems.items[0].message, "No such file"));
    assert_non_null(strstr(recording.problems.items[3].file, "jingles/absent.ogg"));
    Sound heard = recording_finish(&recording);
    assert_true(sound_peak(heard, LEFT) == 0);
    free(heard.frames);
    free(forest.data);
    temp_folder_remove(&assets);
}

/* sdl2-compat numbers its releases from x.y.50. */
static bool is_sdl2_compat(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

/* SDL's disk driver loses its device when a write fails. sdl2-compat never reports the loss of the
 * default device, because it moves the sound to the next one itself. There the test makes the
 * report, on a device that still works. */
static Notices await_loss(Controls *controls)
{
    enum { PATIENCE_MS = 60000 };
    if (is_sdl2_compat()) {
        send_event((SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
    }
    Notices notices = {0};
    for (int waited = 0; !notices.speaker_lost; waited++) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(1);
        notices = controls_poll(controls);
    }
    return notices;
}

TEST(when_its_device_is_lost_the_music_moves_to_the_next_that_there_is)
{
    if (!file_exists("/dev/full")) {
        skip();
    }
    Recording recording = {.folder = temp_folder_make()};
    Controls *controls = controls_create();
    recording_direct(is_sdl2_compat() ? "/dev/null" : "/dev/full");
    Audio *audio = recording.audio = audio_open(ASSETS, NULL, 0, &recording.problems);
    audio_update_music(audio, (Soundtrack){.piece = "forest", .volume = 1}, LONG_ENOUGH,
                       &recording.problems);
    audio_follow_devices(audio, await_loss(controls).speaker_lost, false, &recording.problems);
    assert_int_equal(recording.problems.count, 0);

    await_loss(controls);
    recording_direct(temp_path(&recording.folder, "no such folder/recording.raw"));
    audio_follow_devices(audio, true, false, &recording.problems);
    audio_update_music(audio, (Soundtrack){.piece = "forest", .volume = 1}, LONG_ENOUGH,
                       &recording.problems);
    assert_int_equal(recording.problems.count, 1);

    recording_direct(recording.path = temp_path(&recording.folder, "recording.raw"));
    audio_follow_devices(audio, false, true, &recording.problems);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 1}, 0.2F);
    controls_destroy(controls);
    Sound heard = recording_finish(&recording);
    assert_true(find_moment(heard, FOREST, 0.2F).likeness > 0.9);
    free(heard.frames);
}

TEST(a_device_that_arrives_after_a_silent_start_is_opened)
{
    Recording recording = {.folder = temp_folder_make()};
    recording_direct(temp_path(&recording.folder, "no such folder/recording.raw"));
    recording.audio = audio_open(ASSETS, NULL, 0, &recording.problems);
    audio_update_music(recording.audio, (Soundtrack){.piece = "forest", .volume = 1}, LONG_ENOUGH,
                       &recording.problems);
    assert_int_equal(recording.problems.count, 1);
    assert_true(SDL_WasInit(SDL_INIT_AUDIO)); /* or SDL would never tell of the arrival */

    recording_direct(recording.path = temp_path(&recording.folder, "recording.raw"));
    audio_follow_devices(recording.audio, false, true, &recording.problems);
    play(&recording, (Soundtrack){.piece = "forest", .volume = 1}, 0.2F);
    Sound heard = recording_finish(&recording);
    assert_true(find_moment(heard, FOREST, 0.2F).likeness > 0.9);
    free(heard.frames);
}

TEST(weather_goes_round_its_loop_and_stops_with_its_stage)
{
    static const char RAIN[] = ASSETS "/weather/sounds/rain.ogg";
    Recording recording = recording_start(ASSETS, NULL, 0);
    play(&recording, (Soundtrack){.weather = "rain", .weather_volume = 1}, 5.5F);
    play(&recording, (Soundtrack){0}, 0.2F);
    Sound heard = recording_finish(&recording);
    Sound rain = sound_decode(RAIN);
    Sound opening = sound_part(rain, 0, RATE / 10);
    Match first = sound_find(sound_part(heard, 0, rain.count), opening, 0, BLOCK);
    Match again = sound_find(heard, opening, first.frame + rain.count, heard.count);
    assert_true(first.likeness > 0.99 && again.likeness > 0.99);
    assert_true(sound_peak(sound_part(heard, heard.count - RATE / 10, RATE / 10), LEFT) == 0);
    free(rain.frames);
    free(heard.frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_piece_fades_out_over_many_frames_before_the_next_starts),
        cmocka_unit_test(the_ride_layer_joins_in_outlasts_a_leap_and_leaves_after_the_ride),
        cmocka_unit_test(ambience_loops_as_an_effect_and_stops_with_its_stage),
        cmocka_unit_test(a_ducked_piece_plays_on_more_softly),
        cmocka_unit_test(a_piece_gives_way_to_a_jingle_and_goes_on_from_where_it_was),
        cmocka_unit_test(a_missing_or_broken_piece_is_named_once_and_silent),
        cmocka_unit_test(when_its_device_is_lost_the_music_moves_to_the_next_that_there_is),
        cmocka_unit_test(a_device_that_arrives_after_a_silent_start_is_opened),
        cmocka_unit_test(weather_goes_round_its_loop_and_stops_with_its_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
