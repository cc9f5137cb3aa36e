/* Most changes of a byte only make a file unreadable. Half of the time, this swaps one cell or
 * value for another of its sort, so that the rules and the importer get sound files to work on. */

#include <kodama/csv/words.h>
#include <kodama/sim/kind.h>
#include <kodama/sim/tile.h>

#include <stdio.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const char *const EDGES[] = {"-1",   "-17",   "0.5",        "16",         "48",       "500",
                                    "4095", "99999", "2147483651", "1073741826", "536870915"};

static unsigned roll(unsigned *seed, size_t sides)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (unsigned)((*seed >> 8) % sides);
}

static bool divides(uint8_t byte)
{
    return strchr(",\n\"=<>", byte);
}

static void choose_like(char word[WORD_SIZE], unsigned *seed)
{
    bool is_number = word_number(word, &(double){0});
    if (is_number && roll(seed, 4) > 0) {
        snprintf(word, WORD_SIZE, "%u", roll(seed, 13));
        return;
    }
    Kind kind = (Kind)(KIND_NONE + 1 + roll(seed, KIND_COUNT - 1));
    Tile tile = (Tile)roll(seed, TILE_COUNT);
    bool is_code = strlen(word) < 2;
    const char *like = is_number            ? EDGES[roll(seed, COUNT_OF(EDGES))]
                       : roll(seed, 2) == 0 ? kind_name(kind)
                       : is_code            ? tile_code(tile)
                                            : tile_name(tile);
    snprintf(word, WORD_SIZE, "%s", like);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    if (size == 0 || roll(&seed, 2) == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    size_t start = roll(&seed, size);
    size_t end = start;
    while (start > 0 && !divides(data[start - 1])) {
        start--;
    }
    while (end < size && !divides(data[end])) {
        end++;
    }
    char word[WORD_SIZE];
    snprintf(word, sizeof word, "%.*s", (int)(end - start), (const char *)data + start);
    choose_like(word, &seed);
    size_t length = strlen(word);
    if (start + length + size - end > room) {
        return LLVMFuzzerMutate(data, size, room);
    }
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, word, length); // NOLINT(bugprone-not-null-terminated-result): not a string
    return start + length + size - end;
}
