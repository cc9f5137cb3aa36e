/* The effects, as the real mixer plays them. */

#include "recording.h"

#include <support/unit.h>

#include <SDL.h>

#include <math.h>
#include <stdlib.h>

enum { HURT, CRASH, DEATH, JUMP, WARN, NAME_COUNT };
static const char *const NAMES[] = {"hurt", "crash", "death", "jump", "warn"};

static const Soundtrack BOSS = {.piece = "boss", .volume = 1};

static Match find_file(Sound heard, const char *path)
{
    Sound sound = sound_decode(path);
    Match match = sound_find(heard, sound_part(sound, 0, RATE / 10), 0, BLOCK);
    free(sound.frames);
    return match;
}

TEST(with_no_sound_driver_it_warns_and_plays_on_in_silence)
{
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    Problems problems = {0};
    Audio *audio = audio_open(ASSETS, NAMES, 1, &problems);
    assert_null(audio);
    audio_play(audio, (Cue){.volume = 1});
    audio_update_music(audio, BOSS, 1, &problems);
    audio_close(audio);
    assert_int_equal(problems.count, 1);
    assert_int_equal(problems.error_count, 0);
    problems_free(&problems);
    SDL_Quit();
}

TEST(a_missing_or_broken_sound_is_named_and_silent)
{
    const char *const names[] = {"cut", "empty", "garbled", "absent"};
    const char *const causes[] = {"cut short", "is empty", "not an Ogg file", "No such file"};
    TempFolder assets = temp_folder_make();
    Bytes whole;
    assert_int_equal(file_read(ASSETS "/sounds/jump.ogg", INT32_MAX, &whole), 0);
    temp_write_bytes(&assets, "sounds/cut.ogg", whole.data, whole.size - 100);
    free(whole.data);
    temp_write(&assets, "sounds/empty.ogg", "");
    temp_write(&assets, "sounds/garbled.ogg", "a shopping list");
    Recording recording = recording_start(assets.path, names, 4);
    assert_int_equal(recording.problems.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_non_null(strstr(recording.problems.items[i].file, names[i]));
        assert_non_null(strstr(recording.problems.items[i].message, causes[i]));
        audio_play(recording.audio, (Cue){.sound = i, .volume = 1});
    }
    Sound heard = recording_finish(&recording);
    assert_true(sound_peak(heard, LEFT) == 0);
    free(heard.frames);
    temp_folder_remove(&assets);
}

TEST(damage_that_only_decoding_finds_is_named_once)
{
    const char *const names[] = {"scratched"};
    TempFolder assets = temp_folder_make();
    Bytes file;
    assert_int_equal(file_read(ASSETS "/sounds/jump.ogg", INT32_MAX, &file), 0);
    file.data[file.size / 4] ^= 1;
    temp_write_bytes(&assets, "sounds/scratched.ogg", file.data, file.size);
    free(file.data);
    Recording recording = recording_start(assets.path, names, 1);
    for (int i = 0; i < 2; i++) {
        audio_play(recording.audio, (Cue){.volume = 1});
        recording_await_decoding(&recording);
        audio_update_music(recording.audio, (Soundtrack){0}, 0, &recording.problems);
    }
    assert_int_equal(recording.problems.count, 1);
    assert_non_null(strstr(recording.problems.items[0].file, "scratched.ogg"));
    Sound heard = recording_finish(&recording);
    assert_true(sound_peak(heard, LEFT) == 0);
    free(heard.frames);
    temp_folder_remove(&assets);
}

TEST(only_the_sounds_heard_last_stay_decoded_and_the_others_still_play)
{
    enum { TAKES = 60 };
    const char *const names[] = {"jump", "death"};
    TempFolder assets = temp_folder_make();
    Bytes file;
    assert_int_equal(file_read(ASSETS "/sounds/death.ogg", INT32_MAX, &file), 0);
    temp_write_bytes(&assets, "sounds/death.ogg", file.data, file.size);
    free(file.data);
    assert_int_equal(file_read(ASSETS "/sounds/jump.ogg", INT32_MAX, &file), 0);
    for (int i = 0; i < TAKES; i++) {
        char name[32];
        snprintf(name, sizeof name, "sounds/jump.%d.ogg", i);
        temp_write_bytes(&assets, name, file.data, file.size);
    }
    free(file.data);
    Recording recording = recording_start(assets.path, names, 2);
    assert_int_equal(audio_cache(recording.audio).bytes, 0);
    for (int i = 0; i <= TAKES; i++) {
        audio_play(recording.audio, (Cue){.sound = i == 0});
        recording_await_decoding(&recording);
        assert_between(audio_cache(recording.audio).bytes, 1, AUDIO_CACHE_BYTES);
    }
    audio_play(recording.audio, (Cue){.sound = 1, .volume = 1});
    Sound heard = recording_finish(&recording);
    assert_true(find_file(heard, ASSETS "/sounds/death.ogg").likeness > 0.99);
    free(heard.frames);
    temp_folder_remove(&assets);
}

TEST(takes_play_in_turn_and_a_source_has_its_own_sound_or_the_plain_one)
{
    const Cue cues[] = {{.sound = JUMP, .volume = 1},
                        {.sound = JUMP, .volume = 1},
                        {.sound = WARN, .source = "flyer", .volume = 1},
                        {.sound = WARN, .source = "coin", .volume = 1}};
    Recording recording = recording_start(ASSETS, NAMES, NAME_COUNT);
    for (int i = 0; i < 4; i++) {
        audio_play(recording.audio, cues[i]);
        recording_await_decoding(&recording);
        recording_wait(recording.path, 0.5F);
    }
    Sound heard = recording_finish(&recording);
    Match flyer = find_file(heard, ASSETS "/sounds/warn.flyer.ogg");
    Match plain = find_file(heard, ASSETS "/sounds/warn.ogg");
    assert_true(flyer.likeness > 0.99 && plain.likeness > 0.99 && flyer.frame < plain.frame);
    int takes_heard = (find_file(heard, ASSETS "/sounds/jump.ogg").likeness > 0.99) +
                      (find_file(heard, ASSETS "/sounds/jump.2.ogg").likeness > 0.99) +
                      (find_file(heard, ASSETS "/sounds/jump.3.ogg").likeness > 0.99) +
                      (find_file(heard, ASSETS "/sounds/jump.4.ogg").likeness > 0.99);
    assert_int_equal(takes_heard, 2);
    free(heard.frames);
}

TEST(no_number_of_sounds_clips_even_over_the_music)
{
    Recording recording = recording_start(ASSETS, NAMES, NAME_COUNT);
    audio_update_music(recording.audio, BOSS, 1, &recording.problems);
    for (int i = 0; i < 60; i++) {
        audio_play(recording.audio,
                   (Cue){.sound = i % 3, .layer = (SoundLayer)(i % 2), .volume = 1});
    }
    Sound heard = recording_finish(&recording);
    print_message("peak %.2f dBFS\n", 20 * log10f(sound_peak(heard, LEFT)));
    assert_true(sound_peak(heard, LEFT) > 0.8F && sound_peak(heard, LEFT) < 0.89F);
    free(heard.frames);
}

TEST(a_sound_comes_from_its_side_and_a_din_does_not_cut_off_the_hero)
{
    Recording recording = recording_start(ASSETS, NAMES, NAME_COUNT);
    audio_play(recording.audio, (Cue){.sound = DEATH, .volume = 1, .pan = -1});
    for (int i = 0; i < 60; i++) {
        audio_play(recording.audio, (Cue){.sound = CRASH, .layer = SOUND_BACKGROUND, .pan = 1});
    }
    Sound heard = recording_finish(&recording);
    assert_true(sound_peak(heard, LEFT) > 0.5F);
    assert_true(sound_peak(heard, RIGHT) == 0);
    free(heard.frames);
}

TEST(the_hero_is_heard_through_a_din_and_the_music)
{
    Recording recording = recording_start(ASSETS, NAMES, NAME_COUNT);
    audio_update_music(recording.audio, BOSS, 1, &recording.problems);
    for (int i = 0; i < 12; i++) {
        recording_wait(recording.path, 0.02F);
        audio_play(recording.audio, (Cue){.sound = CRASH, .layer = SOUND_BACKGROUND, .volume = 1});
        recording_await_decoding(&recording);
    }
    audio_play(recording.audio, (Cue){.sound = HURT, .volume = 1});
    Sound heard = recording_finish(&recording);
    double share = pow(find_file(heard, ASSETS "/sounds/hurt.ogg").likeness, 2);
    print_message("the hero's sound is %.0f%% of all that is heard\n", 100 * share);
    assert_true(share > 0.5);
    free(heard.frames);
}

/* The loudest sample of a jump, or of the music's first half second. */
static float peak_at(int music, int effects, bool of_music)
{
    Recording recording = recording_start(ASSETS, NAMES, NAME_COUNT);
    audio_set_volumes(recording.audio, music, effects);
    if (of_music) {
        audio_update_music(recording.audio, BOSS, 1, &recording.problems);
    } else {
        audio_play(recording.audio, (Cue){.sound = JUMP, .volume = 1});
    }
    Sound heard = recording_finish(&recording);
    float peak = sound_peak(heard, LEFT);
    free(heard.frames);
    return peak;
}

TEST(each_volume_turns_down_its_own_sounds_and_only_zero_is_silent)
{
    float share = peak_at(100, 50, false) / peak_at(0, 100, false);
    assert_true(share > 0.3F && share < 0.36F);
    assert_true(peak_at(100, 0, false) == 0);
    assert_true(peak_at(10, 0, true) > 0);
    assert_true(peak_at(0, 100, true) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_sound_driver_it_warns_and_plays_on_in_silence),
        cmocka_unit_test(a_missing_or_broken_sound_is_named_and_silent),
        cmocka_unit_test(damage_that_only_decoding_finds_is_named_once),
        cmocka_unit_test(only_the_sounds_heard_last_stay_decoded_and_the_others_still_play),
        cmocka_unit_test(takes_play_in_turn_and_a_source_has_its_own_sound_or_the_plain_one),
        cmocka_unit_test(no_number_of_sounds_clips_even_over_the_music),
        cmocka_unit_test(a_sound_comes_from_its_side_and_a_din_does_not_cut_off_the_hero),
        cmocka_unit_test(the_hero_is_heard_through_a_din_and_the_music),
        cmocka_unit_test(each_volume_turns_down_its_own_sounds_and_only_zero_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
