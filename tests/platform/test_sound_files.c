/* The committed files, as the game decodes them. Run by itself, it prints the figures. */

#include "recording.h"

#include <support/unit.h>

#include <kodama/os/path.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MEGABYTE = 1000 * 1000, TENTH = RATE / 10, PIECE_LUFS = -18 };

static PathList list(const char *folder)
{
    PathList files = {0};
    assert_int_equal(folder_list(folder, ".ogg", &files), 0);
    assert_true(files.count > 0);
    return files;
}

static double peak_db(Sound sound)
{
    return 20 * log10f(fmaxf(sound_peak(sound, LEFT), sound_peak(sound, RIGHT)));
}

/* ITU-R BS.1770's weighting at 44.1 kHz, a shelf and a high-pass: b0, b1, b2, a1, a2. */
static void weight_as_heard(Sound sound)
{
    static const double STAGES[2][5] = {
        {1.530841230, -2.650979995, 1.169079080, -1.663655113, 0.712595428},
        {1, -2, 1, -1.989169674, 0.989199036},
    };
    for (int pass = 0; pass < 4; pass++) {
        const double *stage = STAGES[pass / 2];
        double first = 0;
        double second = 0;
        for (int i = 0; i < sound.count; i++) {
            double in = sound.frames[i][pass % 2];
            double out = stage[0] * in + first;
            first = stage[1] * in - stage[3] * out + second;
            second = stage[2] * in - stage[4] * out;
            sound.frames[i][pass % 2] = (float)out;
        }
    }
}

static double mean_power_above(Sound sound, double gate)
{
    double sum = 0;
    int count = 0;
    for (int first = 0; first + 4 * TENTH <= sound.count; first += TENTH) {
        Sound window = sound_part(sound, first, 4 * TENTH);
        double power = sound_power(window, LEFT) + sound_power(window, RIGHT);
        sum += power > gate ? power : 0;
        count += power > gate;
    }
    return sum / count;
}

/* In LUFS. It spoils the sound. */
static double loudness(Sound sound)
{
    weight_as_heard(sound);
    return 10 * log10(mean_power_above(sound, mean_power_above(sound, 1e-7) / 10)) - 0.691;
}

static float bend_at(Sound loop, int frame, Ear ear)
{
    int at = loop.count + frame;
    return fabsf(loop.frames[(at - 1) % loop.count][ear] - 2 * loop.frames[at % loop.count][ear] +
                 loop.frames[(at + 1) % loop.count][ear]);
}

/* A click is a kink in the waveform. A seam may have none that is loud, and none that stands out
 * from the 20 ms on either side. */
typedef struct {
    double decibels, over_neighbours;
} Kink;

static Kink seam_kink(Sound loop)
{
    double seam = 0;
    double around = 0;
    for (int frame = -RATE / 50; frame < RATE / 50; frame++) {
        double *sharpest = frame == -1 || frame == 0 ? &seam : &around;
        *sharpest = fmax(*sharpest, fmaxf(bend_at(loop, frame, LEFT), bend_at(loop, frame, RIGHT)));
    }
    return (Kink){20 * log10(seam), 20 * log10(seam / around)};
}

static bool clicks(Kink kink)
{
    return kink.decibels > -30 || kink.over_neighbours > 0;
}

TEST(the_meters_read_a_known_tone_and_hear_a_bad_seam)
{
    Sound tone = {calloc(RATE, sizeof *tone.frames), RATE};
    for (int i = 0; i < RATE; i++) {
        tone.frames[i][LEFT] = (float)sin(2 * acos(-1) * 997 * i / RATE);
    }
    assert_false(clicks(seam_kink(tone)));
    assert_true(clicks(seam_kink(sound_part(tone, 0, RATE - 1))));
    assert_float_equal(loudness(tone), -3.01, 0.05); /* the standard's own example */
    free(tone.frames);
}

typedef struct {
    double seconds, lufs;
} Loop;

/* Fails at a click or a high peak. It frees the sound. */
static Loop check_loop(const char *path, Sound sound)
{
    double peak = peak_db(sound);
    Kink kink = seam_kink(sound);
    Loop loop = {(double)sound.count / RATE, loudness(sound)};
    print_message("%-18s %.1f s, %.1f LUFS, peak %.1f dBFS, seam %.0f dBFS (%.0f dB)\n",
                  path_name(path), loop.seconds, loop.lufs, peak, kink.decibels,
                  kink.over_neighbours);
    assert_true(peak <= -1);
    assert_false(clicks(kink));
    free(sound.frames);
    return loop;
}

TEST(every_piece_is_a_clean_loop_of_a_minute_as_loud_as_the_others)
{
    PathList files = list(ASSETS "/music");
    for (int i = 0; i < files.count; i++) {
        if (!path_has_suffix(files.paths[i], ".ride.ogg")) {
            Loop piece = check_loop(files.paths[i], sound_decode(files.paths[i]));
            assert_true(piece.seconds >= 60);
            assert_float_equal(piece.lufs, PIECE_LUFS, 0.5);
        }
    }
    path_list_free(&files);
}

static void check_layer(const char *world, const char *ending)
{
    char *piece_path = string_format(ASSETS "/music/%s%s.ogg", world, ending);
    char *layer_path = string_format(ASSETS "/music/%s%s.ride.ogg", world, ending);
    Sound both = sound_decode(piece_path);
    Sound layer = sound_decode(layer_path);
    assert_int_equal(layer.count, both.count);
    for (int i = 0; i < both.count; i++) {
        both.frames[i][LEFT] += layer.frames[i][LEFT];
        both.frames[i][RIGHT] += layer.frames[i][RIGHT];
    }
    assert_float_equal(check_loop(layer_path, both).lufs, (PIECE_LUFS + 1.5), 0.5);
    free(layer.frames);
    free(layer_path);
    free(piece_path);
}

TEST(each_worlds_pieces_have_a_riding_layer_that_fits_and_lifts_them_without_clipping)
{
    const char *const worlds[] = {"forest", "caves", "summit", "town", "coast", "castle"};
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++) {
        check_layer(worlds[i], "");
        check_layer(worlds[i], "_2");
        check_layer(worlds[i], "_3");
    }
}

TEST(every_ambience_is_a_clean_loop_well_under_the_music)
{
    PathList files = list(ASSETS "/ambience");
    for (int i = 0; i < files.count; i++) {
        Loop ambience = check_loop(files.paths[i], sound_decode(files.paths[i]));
        assert_true(ambience.seconds >= 12 && ambience.seconds <= 20);
        assert_true(ambience.lufs >= PIECE_LUFS - 20 && ambience.lufs <= PIECE_LUFS - 13);
    }
    path_list_free(&files);
}

TEST(the_example_packs_tune_is_a_small_clean_loop_as_loud_as_the_games)
{
    const char *path = PROJECT_DIR "/stages/examples/lantern-road/tune.ogg";
    assert_float_equal(check_loop(path, sound_decode(path)).lufs, PIECE_LUFS, 0.5);
    assert_between(file_stamp(path).size, 1, MEGABYTE / 4);
}

static void check_short_sounds(const char *folder)
{
    PathList files = list(folder);
    double highest = -INFINITY;
    for (int i = 0; i < files.count; i++) {
        Sound sound = sound_decode(files.paths[i]);
        double peak = peak_db(sound);
        double end = peak_db(sound_part(sound, sound.count - 1, 1));
        if (peak > -1 || peak < -30 || end > -50) {
            fail_msg("%s peaks at %.1f dBFS and ends at %.1f", files.paths[i], peak, end);
        }
        highest = fmax(highest, peak);
        free(sound.frames);
    }
    print_message("%d %s, highest peak %.1f dBFS\n", files.count, path_name(folder), highest);
    path_list_free(&files);
}

TEST(every_effect_and_jingle_is_audible_leaves_headroom_and_ends_in_silence)
{
    check_short_sounds(ASSETS "/sounds");
    check_short_sounds(ASSETS "/music/jingles");
}

static int64_t tree_bytes(const char *root)
{
    PathList folders = {0};
    folder_list_tree(root, &folders);
    int64_t bytes = 0;
    for (int i = 0; i < folders.count; i++) {
        PathList files = {0};
        if (strcmp(path_name(folders.paths[i]), "__pycache__") != 0) {
            assert_int_equal(folder_list(folders.paths[i], "", &files), 0);
        }
        for (int file = 0; file < files.count; file++) {
            bytes += file_stamp(files.paths[file]).size;
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
    print_message("%s: %.2f MB\n", path_name(root), (double)bytes / MEGABYTE);
    return bytes;
}

TEST(the_assets_are_under_33_megabytes_and_the_music_and_ambience_under_16)
{
    int64_t music = tree_bytes(ASSETS "/music") + tree_bytes(ASSETS "/ambience");
    assert_between(music, 1, 16 * MEGABYTE);
    assert_between(tree_bytes(ASSETS), music + 1, 33 * MEGABYTE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meters_read_a_known_tone_and_hear_a_bad_seam),
        cmocka_unit_test(every_piece_is_a_clean_loop_of_a_minute_as_loud_as_the_others),
        cmocka_unit_test(
            each_worlds_pieces_have_a_riding_layer_that_fits_and_lifts_them_without_clipping),
        cmocka_unit_test(every_ambience_is_a_clean_loop_well_under_the_music),
        cmocka_unit_test(the_example_packs_tune_is_a_small_clean_loop_as_loud_as_the_games),
        cmocka_unit_test(every_effect_and_jingle_is_audible_leaves_headroom_and_ends_in_silence),
        cmocka_unit_test(the_assets_are_under_33_megabytes_and_the_music_and_ambience_under_16),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
