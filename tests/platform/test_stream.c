/* Loops and their layers, sample for sample, with no device and no clock. */
#include "ogg_writer.h"
#include "recording.h"

#include "ogg_guard.h"
#include "stream.h"

#include <support/unit.h>

#include <kodama/sim/splitmix.h>

#include <stdlib.h>

enum { FRAMES = 10007, BLOCKS = 120 };

static const float EXACT = 0.0001F;

static Stream *open_stream(const char *path, const char *layer)
{
    Problems problems = {0};
    Stream *stream = stream_open(path, layer, &problems);
    problems_print(&problems, stderr);
    assert_true(stream && problems.count == 0);
    return stream;
}

typedef struct {
    float frames[BLOCK][2];
} Block;

static Block next_block(Stream *stream, StreamGains gains)
{
    Block block = {0};
    stream_mix(stream, &block.frames[0][0], BLOCK, gains);
    return block;
}

/* The layer is heard for 9 blocks in 30, and the whole pauses for 3 in 17. */
static StreamGains gains_at(int block)
{
    return (StreamGains){block % 17 < 14 ? 1 : 0, block % 30 > 20 ? 1 : 0};
}

TEST(a_layer_keeps_exact_step_through_loops_pauses_and_its_own_silences)
{
    TempFolder folder = temp_folder_make();
    const char *path = tone_write(&folder, "a.ogg", (Tone){FRAMES, 300, .channels = 2});
    const char *layer_path = tone_write(&folder, "b.ogg", (Tone){FRAMES, 1100, .channels = 1});
    Sound piece = sound_decode(path);
    Sound layer = sound_decode(layer_path);
    Stream *stream = open_stream(path, layer_path);
    StreamGains before = gains_at(0);
    for (int i = 0, frame = 0; i < BLOCKS; before = gains_at(i++)) {
        StreamGains now = gains_at(i);
        Block block = next_block(stream, now);
        bool is_steady = before.whole == now.whole && before.layer == now.layer;
        for (int j = 0; is_steady && j < BLOCK; j++) {
            int at = (frame + j) % FRAMES;
            float wanted = piece.frames[at][RIGHT] + now.layer * layer.frames[at][RIGHT];
            assert_float_equal(block.frames[j][RIGHT], (now.whole * wanted), EXACT);
        }
        frame += before.whole + now.whole > 0 ? BLOCK : 0;
    }
    stream_close(stream);
    free(piece.frames);
    free(layer.frames);
    temp_folder_remove(&folder);
}

TEST(at_another_rate_the_pitch_is_kept_and_a_late_layer_is_still_in_step)
{
    static const int RATES[] = {8000, 22050, 48000, 96000};
    TempFolder folder = temp_folder_make();
    Sound usual =
        sound_decode(tone_write(&folder, "usual.ogg", (Tone){RATE / 2, 300, .rate = RATE}));
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        const char *path =
            tone_write(&folder, "a.ogg", (Tone){RATES[i] / 2 + 97, 300, .rate = RATES[i]});
        Stream *alone = open_stream(path, NULL);
        Stream *doubled = open_stream(path, path);
        for (int n = 0; n < BLOCKS; n++) {
            Block one = next_block(alone, (StreamGains){1, 0});
            Block two = next_block(doubled, (StreamGains){1, n > 50 ? 1 : 0});
            if (n == 4) {
                assert_true(sound_find(usual, (Sound){one.frames, BLOCK}, 0, 1).likeness > 0.98);
            }
            for (int j = 0; n > 80 && j < BLOCK; j++) {
                assert_float_equal(two.frames[j][LEFT], (2 * one.frames[j][LEFT]), EXACT);
            }
        }
        stream_close(alone);
        stream_close(doubled);
    }
    free(usual.frames);
    temp_folder_remove(&folder);
}

TEST(an_introduction_is_played_once_if_a_tag_says_where_the_loop_is)
{
    static const struct {
        const char *comment;
        int start, end;
    } CASES[] = {
        {"LOOPSTART=3000", 3000, FRAMES},
        {"LoopLength=5000", 0, 5000},
        {"LOOPEND=6000", 0, 6000},
        {"LOOPSTART=10006", 0, FRAMES},
        {"LOOPLENGTH=99999999999", 0, FRAMES},
        {"LOOPSTART=-5", 0, FRAMES},
    };
    TempFolder folder = temp_folder_make();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *path =
            tone_write(&folder, "a.ogg", (Tone){FRAMES, 300, .comment = CASES[i].comment});
        Sound piece = sound_decode(path);
        Stream *stream = open_stream(path, NULL);
        for (int n = 0, frame = 0; n < BLOCKS; n++) {
            Block block = next_block(stream, (StreamGains){1, 0});
            for (int j = 0; j < BLOCK; j++) {
                assert_float_equal(block.frames[j][LEFT], piece.frames[frame][LEFT], EXACT);
                frame = frame + 1 == CASES[i].end ? CASES[i].start : frame + 1;
            }
        }
        stream_close(stream);
        free(piece.frames);
    }
    temp_folder_remove(&folder);
}

TEST(every_loop_of_the_games_opens_and_every_layer_fits_its_piece)
{
    static const char *const FOLDERS[] = {ASSETS "/music", ASSETS "/ambience"};
    int count = 0;
    Problems problems = {0};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        PathList files = {0};
        folder_list(FOLDERS[i], ".ogg", &files);
        for (int j = 0; j < files.count; j++, count++) {
            audio_check_file(files.paths[j], (Place){.file = "test"}, &problems);
        }
        path_list_free(&files);
    }
    problems_print(&problems, stderr);
    assert_true(count > 0 && problems.count == 0);
}

static void assert_refused(const char *path, OggUse use, const char *cause)
{
    Problems problems = {0};
    assert_null(ogg_file_open(path, use, &problems));
    assert_int_equal(problems.count, 1);
    if (!strstr(problems.items[0].message, cause)) {
        fail_msg("\"%s\" does not say \"%s\"", problems.items[0].message, cause);
    }
    problems_free(&problems);
}

/* Makes the setup header one well-formed codebook of eight million entries, all of one length. */
static void swell_codebook(ogg_packet *packet)
{
    static const unsigned char BOOK[] = {0,    'B',  'C',  'V',  1,    0,    0xFF,
                                         0xFF, 0x7F, 0xED, 0xFF, 0xFF, 0x1F, 0};
    if (packet->packetno == 2) {
        memcpy(packet->packet + sizeof "5vorbis" - 1, BOOK, sizeof BOOK);
    }
}

/* The count follows the vendor's name. */
static void swell_comments(ogg_packet *packet)
{
    if (packet->packetno == 1) {
        packet->packet[11 + packet->packet[7] + 2] = 1;
    }
}

TEST(headers_that_ask_for_much_memory_never_reach_the_decoder)
{
    static const Tone TONES[] = {{200, 300, .spoil = NULL},
                                 {200, 300, .spoil = swell_codebook},
                                 {200, 300, .spoil = swell_comments}};
    for (int i = 0; i < COUNT_OF(TONES); i++) {
        Bytes file = tone_encode(TONES[i]);
        assert_ptr_equal(ogg_guard_headers(file), TONES[i].spoil ? OGG_DAMAGED : NULL);
        free(file.data);
    }
}

static void claim_a_year(ogg_packet *packet)
{
    packet->granulepos += packet->e_o_s ? (int64_t)365 * 24 * 60 * 60 * RATE : 0;
}

TEST(a_file_past_a_limit_is_refused_with_its_cause)
{
    static const struct {
        Tone tone;
        OggUse use;
        const char *cause;
    } CASES[] = {
        {{FRAMES, 300, .channels = 3}, OGG_LOOP, "mono or stereo"},
        {{FRAMES, 300, .rate = 192000}, OGG_SHORT, "sample rate"},
        {{FRAMES, 300, .rate = 4000}, OGG_LOOP, "sample rate"},
        {{0, 300, .rate = RATE}, OGG_SHORT, "no length"},
        {{100, 300, .rate = RATE}, OGG_LOOP, "too short"},
        {{21 * 8000, 300, .rate = 8000}, OGG_SHORT, "20 seconds"},
        {{FRAMES, 300, .spoil = claim_a_year}, OGG_SHORT, "20 seconds"},
    };
    TempFolder folder = temp_folder_make();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(tone_write(&folder, "a.ogg", CASES[i].tone), CASES[i].use, CASES[i].cause);
    }
    enum { LARGE = 5 << 20 };
    char *large = memory_alloc(LARGE);
    assert_refused(temp_write_bytes(&folder, "a.ogg", large, LARGE), OGG_SHORT, "over 4 MB");
    free(large);
    temp_folder_remove(&folder);
}

static const char *write_joined(TempFolder *folder, Bytes first, const char *more, size_t size)
{
    char *joined = memory_resize(memory_copy(first.data, first.size), first.size + size, 1);
    memcpy(joined + first.size, more, size);
    const char *path = temp_write_bytes(folder, "joined.ogg", joined, first.size + size);
    free(joined);
    return path;
}

TEST(a_chained_file_is_refused_and_a_tag_at_the_end_is_not)
{
    TempFolder folder = temp_folder_make();
    Bytes first = tone_encode((Tone){FRAMES, 300, .serial = 1});
    Bytes second = tone_encode((Tone){FRAMES, 300, .channels = 2, .serial = 2});
    assert_refused(write_joined(&folder, first, second.data, second.size), OGG_LOOP, "in a row");
    stream_close(open_stream(write_joined(&folder, first, "TAG a title", 11), NULL));
    free(first.data);
    free(second.data);
    temp_folder_remove(&folder);
}

/* In place and with no sync, which hundreds of files would wait for. */
static void overwrite(const char *path, Bytes file)
{
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    assert_int_equal(fwrite(file.data, 1, file.size, out), file.size);
    assert_int_equal(fclose(out), 0);
}

TEST(whatever_libvorbis_writes_is_within_the_limits_on_headers)
{
    static const int RATES[] = {8000, 11025, 16000, 22050, 32000, 44100, 96000};
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "a.ogg");
    for (int i = 0; i < 2 * COUNT_OF(RATES); i++) {
        for (int quality = -1; quality <= 10; quality += 1 + (i % 2 == 0)) {
            Bytes file = tone_encode(
                (Tone){200, 300, RATES[i / 2], 1 + i % 2, .quality = (float)quality / 10});
            overwrite(path, file);
            Problems problems = {0};
            OggFile *opened = ogg_file_open(path, OGG_SHORT, &problems);
            assert_non_null(opened);
            ogg_file_close(opened);
            free(file.data);
        }
    }
    temp_folder_remove(&folder);
}

TEST(a_loop_that_holds_less_than_it_claims_goes_round_what_it_has)
{
    TempFolder folder = temp_folder_make();
    Stream *stream =
        open_stream(tone_write(&folder, "a.ogg", (Tone){FRAMES, 300, .spoil = claim_a_year}), NULL);
    Block block = {0};
    for (int n = 0; n < BLOCKS; n++) {
        block = next_block(stream, (StreamGains){1, 0});
    }
    assert_true(sound_peak((Sound){block.frames, BLOCK}, LEFT) > 0.1);
    stream_close(stream);
    temp_folder_remove(&folder);
}

/* Changes a byte and mends its page's checksum, as only a file made on purpose would have it. */
static void mutate(Bytes file, uint64_t bits)
{
    enum { HEADER_BYTES = 27 };
    size_t at = (size_t)(bits >> 8) % file.size;
    for (size_t start = 0; start <= at;) {
        unsigned char *header = (unsigned char *)file.data + start;
        ogg_page page = {header, HEADER_BYTES + header[HEADER_BYTES - 1], NULL, 0};
        page.body = header + page.header_len;
        for (long i = HEADER_BYTES; i < page.header_len; i++) {
            page.body_len += header[i];
        }
        start += (size_t)(page.header_len + page.body_len);
        if (start > at) {
            file.data[at] = (char)bits;
            ogg_page_checksum_set(&page);
        }
    }
}

TEST(a_changed_file_is_refused_with_a_warning_or_plays_within_full_scale)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "a.ogg");
    Bytes whole = tone_encode((Tone){FRAMES, 300, .channels = 2});
    int opened = 0;
    for (int seed = 0; seed < 300; seed++) {
        Bytes file = {memory_copy(whole.data, whole.size), whole.size};
        mutate(file, splitmix(1, seed));
        overwrite(path, file);
        Problems problems = {0};
        Stream *stream = stream_open(path, path, &problems);
        assert_int_equal(problems.count, stream ? 0 : 1);
        for (int n = 0; stream && n < 25; n++) {
            Block block = next_block(stream, (StreamGains){0.5F, n > 5 ? 1 : 0});
            assert_true(sound_power((Sound){block.frames, BLOCK}, LEFT) <= 1.5);
        }
        opened += stream != NULL;
        stream_close(stream);
        problems_free(&problems);
        free(file.data);
    }
    assert_between(opened, 10, 290);
    free(whole.data);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_keeps_exact_step_through_loops_pauses_and_its_own_silences),
        cmocka_unit_test(at_another_rate_the_pitch_is_kept_and_a_late_layer_is_still_in_step),
        cmocka_unit_test(an_introduction_is_played_once_if_a_tag_says_where_the_loop_is),
        cmocka_unit_test(every_loop_of_the_games_opens_and_every_layer_fits_its_piece),
        cmocka_unit_test(headers_that_ask_for_much_memory_never_reach_the_decoder),
        cmocka_unit_test(a_file_past_a_limit_is_refused_with_its_cause),
        cmocka_unit_test(a_chained_file_is_refused_and_a_tag_at_the_end_is_not),
        cmocka_unit_test(whatever_libvorbis_writes_is_within_the_limits_on_headers),
        cmocka_unit_test(a_loop_that_holds_less_than_it_claims_goes_round_what_it_has),
        cmocka_unit_test(a_changed_file_is_refused_with_a_warning_or_plays_within_full_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
