/* The stage maker's reference, docs/makers/kinds.md and stages/examples/, leaves nothing out. */
#include "shipped.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 256, PAGE_LIMIT = 1 << 20 };

static int read_page(void **state)
{
    Bytes page = {0};
    FileError error = file_read(PROJECT_DIR "/docs/makers/kinds.md", PAGE_LIMIT, &page);
    *state = page.data;
    return error;
}

static int free_page(void **state)
{
    free(*state);
    return 0;
}

PRINTF_LIKE(2, 3) static void expect_on_page(const char *page, const char *format, ...)
{
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!strstr(page, text)) {
        fail_msg("docs/makers/kinds.md lacks: %s", text);
    }
}

static void the_page_has_every_tile_with_its_code(void **state)
{
    for (Tile tile = TILE_AIR; tile < TILE_COUNT; tile++) {
        expect_on_page(*state, "| `%s` | `%s` |", tile_name(tile), tile_code(tile));
    }
}

static void the_page_has_every_kind_with_its_code_and_size(void **state)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        const KindInfo *info = kind_info(kind);
        char code[LINE_SIZE] = "";
        if (info->code) {
            /* A bare bar would end the table's cell. */
            snprintf(code, sizeof code, "`%s%s` ", *info->code == '|' ? "\\" : "", info->code);
        }
        expect_on_page(*state, "| `%s` | %s| %d×%d |", kind_name(kind), code,
                       info->size.x / FIXED_ONE, info->size.y / FIXED_ONE);
    }
}

static void expect_option(const char *page, const char *kind, const OptionSpec *option)
{
    expect_on_page(page, "| `%s` | `%s` |", kind, option->name);
    if (option->type == OPTION_NUMBER) {
        expect_on_page(page, "| `%s` | `%s` | %d to %d ", kind, option->name, option->min,
                       option->max);
    }
    if (option->type == OPTION_NUMBER && option->fallback >= option->min) {
        expect_on_page(page, "| `%s` | `%s` | %d to %d | %d |", kind, option->name, option->min,
                       option->max, option->fallback);
    }
    for (int i = 0; option->choices && option->choices[i]; i++) {
        expect_on_page(page, "`%s`", option->choices[i]);
    }
}

static void the_page_has_every_option_with_its_range_and_default(void **state)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        const OptionSpec *options = kind_info(kind)->options;
        for (int i = 0; i < MAX_OPTIONS && options[i].name; i++) {
            expect_option(*state, kind_name(kind), &options[i]);
        }
    }
}

typedef struct {
    bool tiles[TILE_COUNT], kinds[KIND_COUNT], options[KIND_COUNT][MAX_OPTIONS];
} Shown;

static void note_placement(Shown *shown, const Placement *placement)
{
    shown->kinds[placement->kind] = true;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *option = &kind_info(placement->kind)->options[i];
        if (option->type == OPTION_MOUNT) {
            shown->kinds[placement->options[i]] = true;
        }
        bool given = option->type == OPTION_TEXT ? placement->text != NULL
                                                 : placement->options[i] != option->fallback;
        shown->options[placement->kind][i] |= given;
    }
}

static void note_stage(const Shipped *shipped, void *context)
{
    Shown *shown = context;
    const Stage *stage = &shipped->file.stage;
    for (int i = 0; i < stage->columns * stage->rows; i++) {
        shown->tiles[stage->tiles[i]] = true;
    }
    for (int i = 0; i < stage->placement_count; i++) {
        note_placement(shown, &stage->placements[i]);
    }
}

static void expect_kind_shown(const Shown *shown, Kind kind)
{
    const KindInfo *info = kind_info(kind);
    if (info->roles & ROLE_BOSS) {
        return; /* its example is its campaign stage */
    }
    if (!shown->kinds[kind] && !(info->roles & ROLE_SPAWNED_ONLY)) {
        fail_msg("no example has a %s", kind_name(kind));
    }
    for (int i = 0; i < MAX_OPTIONS && info->options[i].name; i++) {
        if (!shown->options[kind][i]) {
            fail_msg("no example sets a %s's %s", kind_name(kind), info->options[i].name);
        }
    }
}

TEST(the_examples_show_every_tile_kind_and_option)
{
    Shown shown = {0};
    shipped_for_each(shipped_is_example, note_stage, &shown);
    /* Some options mean something only in a village, and the game's own is their example. */
    Shipped village = shipped_open("village");
    note_stage(&village, &shown);
    shipped_close(&village);
    for (Tile tile = TILE_AIR; tile < TILE_COUNT; tile++) {
        if (!shown.tiles[tile]) {
            fail_msg("no example has a tile of %s", tile_name(tile));
        }
    }
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        expect_kind_shown(&shown, kind);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_has_every_tile_with_its_code),
        cmocka_unit_test(the_page_has_every_kind_with_its_code_and_size),
        cmocka_unit_test(the_page_has_every_option_with_its_range_and_default),
        cmocka_unit_test(the_examples_show_every_tile_kind_and_option),
    };
    return cmocka_run_group_tests(tests, read_page, free_page);
}
