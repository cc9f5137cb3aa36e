/* A pack's own effects and jingles, as the real mix has them, and as `check` reports them. */
#include "ogg_writer.h"
#include "recording.h"

#include <support/unit.h>

#include <kodama/os/path.h>

#include <stdlib.h>
#include <unistd.h>

static const char *const NAMES[] = {"step", "coin"};
enum { STEP, COIN };

static Tone beep(float hertz)
{
    return (Tone){RATE / 10, hertz, .rate = RATE};
}

static void sound_in(Recording *recording, const char *pack, Cue cue)
{
    audio_update_music(recording->audio, (Soundtrack){.pack_folder = pack}, 1,
                       &recording->problems);
    cue.volume = 1;
    audio_play(recording->audio, cue);
    recording_await_decoding(recording);
    recording_wait(recording->path, 0.2F);
}

/* The frame at which the file was heard, or -1. */
static int heard_at(Sound heard, const char *path)
{
    Sound sound = sound_decode(path);
    Match match = sound_find(heard, sound_part(sound, 0, RATE / 20), 0, BLOCK);
    free(sound.frames);
    return match.likeness > 0.99 ? match.frame : -1;
}

TEST(a_packs_sounds_are_heard_in_that_pack_alone)
{
    TempFolder root = temp_folder_make();
    const char *games_step = tone_write(&root, "game/sounds/step.caves.ogg", beep(300));
    tone_write(&root, "game/sounds/step.ogg", beep(400));
    const char *games_coin = tone_write(&root, "game/sounds/coin.ogg", beep(500));
    const char *games_jingle = tone_write(&root, "game/music/jingles/clear.ogg", beep(600));
    const char *step = tone_write(&root, "pack/sounds/Step.OGG", beep(700));
    const char *second_step = tone_write(&root, "pack/sounds/step.2.ogg", beep(800));
    const char *jingle = tone_write(&root, "pack/music/jingles/clear.ogg", beep(900));
    temp_write(&root, "pack/sounds/coin.ogg", "broken");
    const char *pack = temp_path(&root, "pack");

    Recording recording = recording_start(temp_path(&root, "game"), NAMES, COUNT_OF(NAMES));
    sound_in(&recording, pack, (Cue){.sound = STEP, .source = "caves"});
    sound_in(&recording, pack, (Cue){.sound = STEP, .source = "caves"});
    sound_in(&recording, pack, (Cue){.sound = COIN});
    audio_update_music(recording.audio, (Soundtrack){.jingle = "clear", .pack_folder = pack}, 1,
                       &recording.problems);
    recording_await_decoding(&recording);
    recording_wait(recording.path, 0.2F);
    sound_in(&recording, NULL, (Cue){.sound = STEP, .source = "caves"});
    assert_int_equal(recording.problems.count, 1);
    Sound heard = recording_finish(&recording);

    int coin_frame = heard_at(heard, games_coin);
    assert_between(heard_at(heard, step), 0, coin_frame);
    assert_between(heard_at(heard, second_step), 0, coin_frame);
    assert_between(heard_at(heard, jingle), coin_frame, heard_at(heard, games_step));
    assert_int_equal(heard_at(heard, games_jingle), -1);
    free(heard.frames);
    temp_folder_remove(&root);
}

TEST(a_pack_can_be_left_while_its_sounds_are_decoding_or_playing)
{
    TempFolder pack = temp_folder_make();
    tone_write(&pack, "sounds/step.ogg", (Tone){3 * RATE, 300, .rate = RATE});
    Recording recording = recording_start(ASSETS, NAMES, COUNT_OF(NAMES));
    for (int i = 0; i < 40; i++) {
        audio_update_music(recording.audio, (Soundtrack){.pack_folder = pack.path}, 1,
                           &recording.problems);
        audio_play(recording.audio, (Cue){.sound = STEP, .volume = 1});
        recording_wait(recording.path, i % 2 == 0 ? 0 : 0.01F);
        audio_update_music(recording.audio, (Soundtrack){0}, 1, &recording.problems);
        assert_int_equal(audio_cache(recording.audio).bytes, 0);
    }
    Sound heard = recording_finish(&recording);
    assert_true(sound_peak(sound_part(heard, heard.count - RATE / 4, RATE / 4), LEFT) == 0);
    free(heard.frames);
    temp_folder_remove(&pack);
}

static void assert_reported(const Problems *problems, const char *name, Severity severity,
                            const char *words)
{
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        if (strcmp(path_name(problem->file), name) == 0 && problem->severity == severity &&
            strstr(problem->message, words)) {
            return;
        }
    }
    problems_print(problems, stderr);
    fail_msg("nothing says \"%s\" of %s", words, name);
}

TEST(a_check_names_each_sound_that_is_bad_or_replaces_nothing)
{
    static const char *const GOOD[] = {
        "jump",         "Jump.2",          "jump.walker",        "step.dunes",
        "voice.monk.3", "warn.boar_stamp", "crash.crusher.caves"};
    TempFolder pack = temp_folder_make();
    temp_write(&pack, "themes/dunes/theme.csv", "");
    for (int i = 0; i < COUNT_OF(GOOD); i++) {
        char *name = string_format("sounds/%s.ogg", GOOD[i]);
        tone_write(&pack, name, beep(300));
        free(name);
    }
    tone_write(&pack, "sounds/jmup.ogg", beep(300));
    tone_write(&pack, "sounds/defeat.wlaker.ogg", beep(300));
    tone_write(&pack, "music/jingles/win.ogg", beep(300));
    temp_write(&pack, "sounds/coin.ogg", "RIFF");
    temp_write(&pack, "sounds/hurt.wav", "RIFF");
    Problems problems = {0};
    audio_check_pack(pack.path, ASSETS, &problems);
    assert_reported(&problems, "jmup.ogg", SEVERITY_WARNING, "did you mean \"jump\"");
    assert_reported(&problems, "defeat.wlaker.ogg", SEVERITY_WARNING, "never played");
    assert_reported(&problems, "win.ogg", SEVERITY_WARNING, "no sound \"win\"");
    assert_reported(&problems, "coin.ogg", SEVERITY_ERROR, "not an Ogg file");
    assert_reported(&problems, "hurt.wav", SEVERITY_WARNING, "only Ogg Vorbis");
    assert_int_equal(problems.count, 5);
    problems_free(&problems);
    temp_folder_remove(&pack);
}

TEST(a_sound_that_leads_out_of_its_pack_or_past_its_allowance_is_not_read)
{
    TempFolder root = temp_folder_make();
    const char *outside = tone_write(&root, "outside.ogg", beep(300));
    const char *large = temp_write(&root, "pack/sounds/coin.ogg", "");
    assert_int_equal(symlink(outside, temp_path(&root, "pack/sounds/bell.ogg")), 0);
    assert_int_equal(truncate(large, 33 << 20), 0);
    Problems problems = {0};
    audio_check_pack(temp_path(&root, "pack"), ASSETS, &problems);
    assert_reported(&problems, "bell.ogg", SEVERITY_ERROR, "out of the pack");
    assert_reported(&problems, "coin.ogg", SEVERITY_ERROR, "32 MB in all");
    problems_free(&problems);
    temp_folder_remove(&root);
}

TEST(a_layer_of_another_length_is_an_error_of_the_check)
{
    TempFolder pack = temp_folder_make();
    const char *piece = tone_write(&pack, "tune.ogg", (Tone){9000, 300, .rate = RATE});
    tone_write(&pack, "tune.ride.ogg", (Tone){9001, 300, .rate = RATE});
    Problems problems = {0};
    audio_check_file(piece, (Place){.file = "a.csv"}, &problems);
    assert_reported(&problems, "a.csv", SEVERITY_ERROR,
                    "\"tune.ride.ogg\": a layer must be as long");
    problems_free(&problems);
    temp_folder_remove(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packs_sounds_are_heard_in_that_pack_alone),
        cmocka_unit_test(a_pack_can_be_left_while_its_sounds_are_decoding_or_playing),
        cmocka_unit_test(a_check_names_each_sound_that_is_bad_or_replaces_nothing),
        cmocka_unit_test(a_sound_that_leads_out_of_its_pack_or_past_its_allowance_is_not_read),
        cmocka_unit_test(a_layer_of_another_length_is_an_error_of_the_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
