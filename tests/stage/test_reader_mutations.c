/* A seeded property test: whatever is done to a file, it loads or is refused with a reason. */

#include "reading.h"

#include <kodama/csv/utf8.h>
#include <kodama/sim/game.h>

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 4000, MAX_CHANGES = 4, MAX_SIZE = 4096, TICKS = 5 };

static const char *const PIECES[] = {
    ",",        ";",    "\t",       "\n",   "\r",         "\"", "#",       "[", "[tiles]\n",
    "[layer],", "-1",   "0",        "4095", "2147483647", "P",  "G",       "X", "=",
    "id=",      "\xFF", "\x82\xA0", "苔",   "```",        "'",  "sep=;\n", " ", "\xEF\xBB\xBF",
};

static size_t random_below(uint64_t *seed, size_t limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % limit;
}

static size_t mutate(char *text, size_t size, uint64_t *seed)
{
    size_t at = random_below(seed, size);
    size_t cut = random_below(seed, 8) == 0 ? random_below(seed, size - at) : random_below(seed, 2);
    const char *piece = PIECES[random_below(seed, COUNT_OF(PIECES))];
    size_t length = strlen(piece);
    memmove(text + at + length, text + at + cut, size - at - cut);
    for (size_t i = 0; i < length; i++) {
        text[at + i] = piece[i];
    }
    return size - cut + length;
}

static void assert_plays(const Stage *stage)
{
    Game *game = game_create(stage, (Start){0});
    for (int tick = 0; tick < TICKS; tick++) {
        game_step(game, BUTTON_RIGHT);
    }
    assert_null(world_validate(&game->world, stage));
    game_destroy(game);
}

TEST(a_damaged_file_plays_or_is_refused_with_a_reason)
{
    Bytes sample;
    assert_int_equal(file_read(PROJECT_DIR "/tests/stage/format1/stage.csv", MAX_SIZE / 2, &sample),
                     0);
    uint64_t seed = 1;
    int loaded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char text[MAX_SIZE];
        memcpy(text, sample.data, sample.size);
        size_t size = sample.size;
        for (int change = 0; change <= round % MAX_CHANGES; change++) {
            size = mutate(text, size, &seed);
        }
        Problems problems = {0};
        StageFile file;
        if (stage_file_parse(&file, "test.csv", text, size, ASSETS, &problems)) {
            assert_plays(&file.stage);
            stage_file_free(&file);
            loaded++;
        } else {
            assert_true(problems.error_count > 0);
        }
        char *messages = take_problems(&problems);
        assert_int_equal(utf8_valid_length(messages), strlen(messages));
        free(messages);
    }
    assert_between(loaded, ROUNDS / 20, ROUNDS - ROUNDS / 20);
    free(sample.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_file_plays_or_is_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
