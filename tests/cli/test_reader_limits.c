/* Files at and past each limit, under a cap on memory. */

#include "kodama.h"

#include <stdio.h>
#include <string.h>

enum { MEGABYTE = 1024 * 1024, MAX_BYTES = 16 * MEGABYTE, MAX_REPORT = 200 * 1024 };

/* The sanitizers reserve terabytes of address space. */
#ifdef SANITIZED
static const size_t MEMORY_CAP = 0;
#else
static const size_t MEMORY_CAP = (size_t)256 * MEGABYTE;
#endif

/* A file is its parts in order, each written so many times. A part with no text ends them. */
typedef struct {
    const char *text;
    int times;
} Part;

#define PARTS(...) ((const Part[]){__VA_ARGS__, {NULL, 0}})

static void assert_checked(const Part *parts, int code, const char *expected)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "big.csv");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (; parts->text; parts++) {
        for (int i = 0; i < parts->times; i++) {
            fputs(parts->text, file);
        }
    }
    assert_int_equal(fclose(file), 0);
    Outcome outcome = kodama_run(
        code, (Program){.words = WORDS(KODAMA, "check", path), .memory_limit = MEMORY_CAP});
    assert_contains(code == 0 ? outcome.out : outcome.err, expected);
    assert_true(strlen(outcome.err) < MAX_REPORT);
    outcome_free(&outcome);
    temp_folder_remove(&folder);
}

TEST(a_file_may_have_16_megabytes)
{
    assert_checked(PARTS({"X,X\n#", 1}, {"-", MAX_BYTES - 5}), 0, "2 x 1");
    assert_checked(PARTS({"X,X\n#", 1}, {"-", MAX_BYTES - 4}), 1, "limit of 16 MB");
    assert_checked(PARTS({"X,X\n[stage]\nname,", 1}, {"\x80", MAX_BYTES - 20}), 0, "2 x 1");
}

TEST(a_grid_may_have_4096_columns_and_any_padding)
{
    assert_checked(PARTS({"X,", 4096}, {",", 20000}), 0, "4096 x 1");
    assert_checked(PARTS({"X,", 4097}), 1, "limit of 4,096 columns");
}

TEST(a_grid_may_have_4096_rows_and_any_empty_ones_after)
{
    assert_checked(PARTS({",X\n", 4096}, {"\n", 20000}), 0, "2 x 4096");
    assert_checked(PARTS({"X,X\n", 4097}), 1, "limit of 4,096 rows");
    assert_checked(PARTS({"\n", 4096}, {",X\n", 1}), 1, "limit of 4,096 rows");
}

TEST(a_grid_may_have_1048576_cells)
{
    assert_checked(PARTS({"X,", 4096}, {"\nX", 255}), 0, "4096 x 256");
    assert_checked(PARTS({"X,", 4096}, {"\nX", 256}), 1, "limit of 1,048,576 cells");
    assert_checked(PARTS({"X,X\n[layer]\n", 1}, {".,", 4096}, {"\n.", 256}), 1, "1,048,576");
}

TEST(a_stage_may_place_4000_characters_besides_the_hero)
{
    assert_checked(PARTS({"coin,5,5\n", 4000}, {"0,1,8\n", 1}), 0, "4001 characters");
    assert_checked(PARTS({"O,", 4000}, {"\n", 1}), 0, "4001 characters");
    assert_checked(PARTS({"0,1,8\n", 1}, {"coin,5,5\n", 4001}), 1, "limit of 4,000");
    assert_checked(PARTS({"O,", 4000}, {"\n[characters]\ncoin,1,0", 1}), 1, "limit of 4,000");
}

TEST(a_stage_may_have_16_layers_of_the_largest_size)
{
    enum { LAYERS = 16, PARTS_A_LAYER = 4 };
    Part parts[(LAYERS + 1) * PARTS_A_LAYER + 1] = {{NULL, 0}};
    for (int i = 0; i <= LAYERS; i++) {
        parts[i * PARTS_A_LAYER] = (Part){i < LAYERS ? "\n[layer]\n" : "\n[tiles]\n", 1};
        parts[i * PARTS_A_LAYER + 1] = (Part){",", 4095};
        parts[i * PARTS_A_LAYER + 2] = (Part){".", 1};
        parts[i * PARTS_A_LAYER + 3] = (Part){"\n.", 255};
    }
    assert_checked(parts, 0, "4096 x 256");
    assert_checked(PARTS({"X,X\n", 1}, {"[layer]\n", 17}), 1, "limit of 16 layers");
}

TEST(a_legend_may_have_65536_rows)
{
    assert_checked(PARTS({"X,X\n[legend]\ncode,name\n", 1}, {"7,T\n", 65536}), 0, "2 x 1");
    assert_checked(PARTS({"X,X\n[legend]\n", 1}, {"7,T\n", 65537}), 1, "limit of 65,536 rows");
}

TEST(a_flood_of_problems_gives_a_short_report)
{
    assert_checked(PARTS({"[nothing]\n", 1000000}), 1, "more, not listed");
    assert_checked(PARTS({"X,X\n[stage]\n", 1}, {"key\n", 1000000}), 1, "too many warnings");
    assert_checked(PARTS({"X,X\n[stage]\nabilities,", 1}, {"a ", 1000000}), 1, "unknown ability");
    assert_checked(PARTS({"X,", 1}, {"long", 1000000}), 1, "unknown code");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_may_have_16_megabytes),
        cmocka_unit_test(a_grid_may_have_4096_columns_and_any_padding),
        cmocka_unit_test(a_grid_may_have_4096_rows_and_any_empty_ones_after),
        cmocka_unit_test(a_grid_may_have_1048576_cells),
        cmocka_unit_test(a_stage_may_place_4000_characters_besides_the_hero),
        cmocka_unit_test(a_stage_may_have_16_layers_of_the_largest_size),
        cmocka_unit_test(a_legend_may_have_65536_rows),
        cmocka_unit_test(a_flood_of_problems_gives_a_short_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
