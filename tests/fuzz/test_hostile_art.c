/* Themes and packs whose tables are sound in form but hostile in their values. Each must be refused
 * with a clear report, or else be drawn within a bounded amount of work.
 *
 * `test_hostile_art ROUNDS SEED` runs more of them. */
#include "fuzz.h"

#include <view/own_files.h>

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/sim/splitmix.h>
#include <kodama/view/live_stage.h>
#include <kodama/view/painter.h>

#define ASSETS PROJECT_DIR "/assets"

enum { USUAL_ROUNDS = 24, SIDE = 600, TEXT_SIZE = 65536, MAX_DRAWS = 60000, TICKS = 60 };

static const char *const BASES[] = {"forest", "caves", "summit"};
static const char STAGE[] = "[stage]\ntheme,own\nhour,%s\nback_walls,%s\ndarkness,%s\n[tiles]\n"
                            "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
                            ".,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,plank,plank,plank,.,.,ladder,.,.\n"
                            ".,P,coin,sign,walker,pot,.,slope_up,X,ladder,Z,G\n"
                            "X,X,ice,X,X,^,X,X,X,~,X,X\nX,X,X,X,X,X,X,X,X,X,X,X\n"
                            "[layer],repeat=x\n.\n.\n.\nfern,cedar,lamp\n";
static const char NARROW_STAGE[] = "[stage]\ntheme,own\nhour,%s\nback_walls,%s\ndarkness,%s\n"
                                   "[tiles]\n.,.,.\nP,.,G\nX,X,X\n";

typedef struct {
    int rounds;
    uint64_t seed;
} Plan;

typedef struct {
    uint64_t state;
    TempFolder folder;
    char text[TEXT_SIZE];
    size_t length;
} Mutator;

static uint64_t next_bits(Mutator *mutator)
{
    mutator->state = splitmix(mutator->state, 0);
    return mutator->state;
}

static int roll(Mutator *mutator, int sides)
{
    return (int)(next_bits(mutator) % (uint64_t)sides);
}

#define ONE_OF(mutator, ...) \
    ((const char *const[]){  \
        __VA_ARGS__}[roll(mutator, COUNT_OF(((const char *const[]){__VA_ARGS__})))])

PRINTF_LIKE(2, 3) static void add(Mutator *mutator, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    mutator->length += (size_t)vsnprintf(mutator->text + mutator->length,
                                         TEXT_SIZE - mutator->length, format, arguments);
    va_end(arguments);
    assert_true(mutator->length < TEXT_SIZE);
}

/* Now and then it spoils one byte too. */
static void save(Mutator *mutator, const char *name)
{
    if (roll(mutator, 40) == 0) {
        mutator->text[roll(mutator, (int)mutator->length)] =
            ONE_OF(mutator, ",", "\"", "-", "\xff")[0];
    }
    char *path = path_join(mutator->folder.path, name);
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(mutator->text, 1, mutator->length, file), mutator->length);
    assert_int_equal(fclose(file), 0);
    free(path);
    mutator->length = 0;
}

static const char *length(Mutator *mutator)
{
    return roll(mutator, 4000) == 0 ? "0" : ONE_OF(mutator, "1", "1", "2", "7", "16", "24", "300");
}

static const char *origin(Mutator *mutator, bool may_be_far)
{
    return may_be_far && roll(mutator, 3) == 0 ? ONE_OF(mutator, "8192", "-8192", "-300")
                                               : ONE_OF(mutator, "0", "-1", "12", "24");
}

/* Replaces some of the names in the first column of a table of the game's. The numbered frames of
 * decorations are passed over, since one that is too large would only get the theme refused. */
static void replace_some(Mutator *mutator, const char *table, bool is_atlas)
{
    Problems problems = {0};
    Csv *csv = csv_open(table, &problems);
    char last[WORD_SIZE] = "";
    for (csv_next(csv); csv_next(csv);) {
        const char *name = csv_cell(csv, 0);
        bool is_decoration = strstr(name, ".near") || strstr(name, ".mid") ||
                             strstr(name, ".far") || strncmp(name, "air.", strlen("air.")) == 0;
        if (is_decoration || strcmp(name, last) == 0 || roll(mutator, 6) > 0) {
            continue;
        }
        snprintf(last, sizeof last, "%s", name);
        if (is_atlas) {
            bool is_sheet = strncmp(name, "backdrop.", strlen("backdrop.")) == 0;
            const char *width = is_sheet ? ONE_OF(mutator, "16", "17", "300") : length(mutator);
            const char *height = is_sheet ? ONE_OF(mutator, "16", "300") : length(mutator);
            const char *x = origin(mutator, true);
            add(mutator, "%s,%d,%d,%s,%s,%s,%s\n", name, SIDE / 2, SIDE / 2, width, height, x,
                origin(mutator, true));
        } else {
            const char *duration = ONE_OF(mutator, "0.01", "1", "100000");
            add(mutator, "%s,%s,%s,odd\n", name, ONE_OF(mutator, "loop", "once"), duration);
        }
    }
    assert_true(csv_close(csv));
}

static void write_art(Mutator *mutator, const char *into, const char *from,
                      const char *const *tables)
{
    for (int is_atlas = 1; is_atlas >= 0; is_atlas--) {
        const char *sort = is_atlas ? "sprites" : "animations";
        add(mutator, "%s",
            is_atlas ? "sprite,x,y,width,height,origin_x,origin_y\n"
                     : "animation,play,duration,layers\n");
        if (is_atlas) {
            const char *width = length(mutator);
            add(mutator, "odd,0,0,%s,%s,%s,0\n", width, length(mutator), origin(mutator, false));
        } else {
            add(mutator, "odd,loop,0.01,odd\n");
        }
        for (const char *const *table = tables; *table; table++) {
            char *path = string_format("%s/%s/%s.csv", from, sort, *table);
            if (file_exists(path)) {
                replace_some(mutator, path, is_atlas);
            }
            free(path);
        }
        char *name = string_format("%s%s/own.csv", into, sort);
        save(mutator, name);
        free(name);
    }
}

static void write_tables(Mutator *mutator)
{
    const char *speed = ONE_OF(mutator, "-8", "0", "8");
    const char *parallax = ONE_OF(mutator, "0", "0.000001", "1", "4");
    add(mutator, "animation,spacing,parallax,speed_x,speed_y,sway\nodd,%s,%s,%s,%s,64\n",
        ONE_OF(mutator, "16", "100", "100", "1024"), parallax, speed, speed);
    save(mutator, "themes/own/air.csv");
    add(mutator, "sprite,depth,repeat,parallax_x,parallax_y,sink,drift\n");
    for (int rows = roll(mutator, 4); rows > 0; rows--) {
        const char *repeat = ONE_OF(mutator, "across", "both");
        add(mutator, "border,near,%s,%s,%s,%s,%s\n", repeat, parallax, parallax,
            ONE_OF(mutator, "0", "10000"), speed);
    }
    save(mutator, "themes/own/backdrop.csv");
    const char *habitat = ONE_OF(mutator, "ground", "ceiling", "clearing", "pool");
    add(mutator, "decoration,variants,grows,chance,light\nodd,16,%s,100,%s\nfern,1,%s,100,240\n",
        habitat, ONE_OF(mutator, "0", "1", "240"), habitat);
    save(mutator, "themes/own/decorations.csv");
}

static void write_noise(Mutator *mutator, const char *name, int side)
{
    Image image = {side, side, memory_array((size_t)side * (size_t)side, sizeof(Color)), 0, NULL};
    for (int i = 0; i < side * side; i++) {
        uint64_t bits = i % 8 == 0 || side < SIDE ? next_bits(mutator) : UINT64_MAX;
        memcpy(&image.pixels[i], &bits, sizeof(Color));
    }
    assert_true(image_file_save(&image, 1, temp_write(&mutator->folder, name, ""), &(Problems){0}));
    image_free(&image);
}

static void play(LiveStage *live, const Art *art)
{
    DrawList list = {0};
    Pixel *pixels = memory_array((size_t)TARGET_WIDTH * TARGET_HEIGHT, sizeof *pixels);
    for (int tick = 0; tick < TICKS; tick++) {
        live_stage_step(live, BUTTON_RIGHT | (tick % 8 == 0 ? BUTTON_ATTACK : 0));
        draw_list_clear(&list);
        view_draw(live->view, live->game, 1, &list);
        assert_between(list.count, 1, MAX_DRAWS);
        if (tick % (TICKS / 2) == 1) {
            painter_paint(pixels, art_images(art), &list);
        }
    }
    draw_list_free(&list);
    free(pixels);
}

static bool run_round(Mutator *mutator, Art *art, const char *path)
{
    const char *base = BASES[roll(mutator, COUNT_OF(BASES))];
    char *folder = path_join(ASSETS "/themes", base);
    add(mutator, "base,%s\ncolors,%s,#000000,#ffffff\nrecolor,#110d1f,#ffffff\n", base,
        ONE_OF(mutator, "land", "rock", "plants"));
    save(mutator, "themes/own/theme.csv");
    write_art(mutator, "themes/own/", folder,
              (const char *const[]){"things", "walls", "backdrop", NULL});
    write_art(mutator, "", ASSETS,
              (const char *const[]){"interface", "things", "effects", "enemies", "hero", NULL});
    write_tables(mutator);
    const char *hour = ONE_OF(mutator, "usual", "night");
    const char *walls = ONE_OF(mutator, "none", "rock", "room");
    const char *dark = ONE_OF(mutator, "none", "deep");
    char *text = roll(mutator, 4) == 0 ? string_format(NARROW_STAGE, hour, walls, dark)
                                       : string_format(STAGE, hour, walls, dark);
    LiveStage live;
    Problems problems = {0};
    bool is_open = live_stage_open_text(&live, art, path, (Bytes){text, strlen(text)}, &problems);
    require_sound_report(&problems, is_open);
    if (is_open) {
        play(&live, art);
        live_stage_close(&live);
    }
    free(text);
    free(folder);
    return is_open;
}

TEST(hostile_art_is_refused_or_drawn)
{
    const Plan *plan = *state;
    Art *art = art_load(ASSETS, image_file_decode, &(Problems){0});
    Mutator *mutator = memory_alloc(sizeof *mutator);
    mutator->state = plan->seed;
    mutator->folder = temp_folder_make();
    temp_write(&mutator->folder, "pack.csv", "");
    temp_write(&mutator->folder, "animations/own.csv", "");
    temp_write(&mutator->folder, "themes/own/animations/own.csv", "");
    write_noise(mutator, "sprites/own.png", SIDE);
    write_noise(mutator, "themes/own/sprites/own.png", SIDE);
    write_noise(mutator, "themes/own/stones.png", 1 + roll(mutator, 64));
    const char *path = temp_path(&mutator->folder, "a.csv");
    int drawn = 0;
    for (int round = 0; round < plan->rounds; round++) {
        drawn += run_round(mutator, art, path);
    }
    assert_between(drawn, plan->rounds / 4, plan->rounds - 1);
    temp_folder_remove(&mutator->folder);
    free(mutator);
    art_destroy(art);
}

int main(int count, char **words)
{
    Plan plan = {count > 1 ? (int)strtol(words[1], NULL, 10) : USUAL_ROUNDS,
                 count > 2 ? strtoull(words[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(hostile_art_is_refused_or_drawn, &plan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
