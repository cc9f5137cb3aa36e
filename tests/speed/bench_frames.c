/* What a frame costs, from the view's tick to SDL's software renderer scaling it into a 640x480
 * window that is shown nowhere. Times are the processor's, and each frame's is its least in a few
 * rounds. */
#include "scenery/backdrop.h"

#include <kodama/os/memory.h>
#include <kodama/platform/renderer.h>
#include <kodama/view/colors.h>
#include <kodama/view/image_file.h>
#include <kodama/view/view.h>

#include <SDL.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 4, FRAMES = 300, SHORT_COLUMNS = 100, WINDOW_WIDTH = 640, WINDOW_HEIGHT = 480 };

/* Each row repeats along the stage. The hero runs through coins, between ledges full of walkers. */
static const char *const BUSY_ROWS[] = {
    "O,.", "W,W,O,W,S,.", "T,T,T,T,X", "O,O,.", ".", ".", "O", "T,T,T,X", "W,W,W,O,W,S,.", "X", "X",
};
enum { HERO_ROW = 6 };

typedef enum { WHOLE_FRAME, BACKDROP_ONLY, BACKDROP_BY_SDL } OpenFile;

typedef struct {
    Art *art;
    SDL_Window *window;
    Renderer *renderer;
    DrawList list;
    SDL_Texture *target, *atlas; /* for BACKDROP_BY_SDL */
    int most_sprites;
} Bench;

typedef struct {
    clock_t least[FRAMES + 1];
    int rounds;
} Times;

static void need(bool done, Problems *problems)
{
    if (!done) {
        problems_print(problems, stderr);
        fprintf(stderr, "bench_frames: cannot go on. %s\n", SDL_GetError());
        exit(2);
    }
}

static void write_row(FILE *file, const char *pattern, int columns, bool has_hero)
{
    size_t period = (strlen(pattern) + 1) / 2;
    for (int x = 0; x < columns; x++) {
        bool is_end = has_hero && (x == 6 || x == columns - 1);
        fputc(!is_end ? pattern[(size_t)x % period * 2] : x == 6 ? 'P' : 'G', file);
        fputc(x + 1 < columns ? ',' : '\n', file);
    }
}

static void load_stage(StageFile *stage, const char *theme, int columns)
{
    Problems problems = {0};
    FILE *file = fopen(SCRATCH_STAGE, "w");
    need(file, &problems);
    fprintf(file, "[stage]\ntheme,%s\n[tiles]\n", theme);
    for (int y = 0; y < COUNT_OF(BUSY_ROWS); y++) {
        write_row(file, BUSY_ROWS[y], columns, y == HERO_ROW);
    }
    need(fclose(file) == 0 &&
             stage_file_load(stage, SCRATCH_STAGE, PROJECT_DIR "/assets", &problems),
         &problems);
    problems_free(&problems);
}

static void keep_backdrop(DrawList *list)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].draw.z == Z_BACKDROP) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

static SDL_Texture *upload(SDL_Renderer *sdl, const Image *image)
{
    SDL_Texture *texture = SDL_CreateTexture(sdl, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, image->width, image->height);
    uint32_t *pixels = malloc(sizeof *pixels * (size_t)image->width * (size_t)image->height);
    need(texture && pixels, &(Problems){0});
    for (int i = 0; i < image->width * image->height; i++) {
        Color color = image_pixel(image, i % image->width, i / image->width);
        pixels[i] = (uint32_t)color.a << 24 | color.r << 16 | color.g << 8 | color.b;
    }
    SDL_UpdateTexture(texture, NULL, pixels, image->width * (int)sizeof *pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    free(pixels);
    return texture;
}

/* The usual way: a texture in the format that SDL blends fastest, copied to a small target. */
static void draw_by_sdl(Bench *bench)
{
    SDL_Renderer *sdl = SDL_GetRenderer(bench->window);
    SDL_SetRenderTarget(sdl, bench->target);
    for (int i = 0; i < bench->list.count; i++) {
        const DrawItem *item = &bench->list.items[i];
        Rect from = item->sprite.source;
        Rect box = draw_bounds(item->sprite, item->draw);
        SDL_Rect to = {box.x, box.y, box.width, box.height};
        if (item->sprite.image == NO_IMAGE) {
            Color color = item->draw.tint;
            SDL_SetRenderDrawColor(sdl, color.r, color.g, color.b, color.a);
            SDL_RenderFillRect(sdl, &to);
            continue;
        }
        if (!bench->atlas) {
            bench->atlas = upload(sdl, images_get(art_images(bench->art), item->sprite.image));
        }
        SDL_RenderCopy(sdl, bench->atlas, &(SDL_Rect){from.x, from.y, from.width, from.height},
                       &to);
    }
    SDL_SetRenderTarget(sdl, NULL);
    SDL_RenderCopy(sdl, bench->target, NULL, NULL);
    SDL_RenderPresent(sdl);
}

static void show(Bench *bench, int frame)
{
    /* A frame like the last would be skipped. */
    draw_list_fill(&bench->list, (Rect){frame % 2, 0, 1, 1}, COLOR_INK, Z_OVERLAY);
    renderer_draw(bench->renderer, art_images(bench->art), &bench->list);
    need(renderer_present(bench->renderer, false), &(Problems){0});
}

/* The hero runs and slashes. The first frame, which fills the caches, is not counted. */
static void time_run(Bench *bench, const StageFile *file, OpenFile work, Times *times)
{
    Problems problems = {0};
    Game *game = game_create(&file->stage, (Start){0});
    View *view = view_create(bench->art, file, &problems);
    need(game && view, &problems);
    view_reset(view, game);
    for (int frame = 0; frame <= FRAMES; frame++) {
        game_step(game, BUTTON_RIGHT | BUTTON_NO_DAMAGE | (frame % 20 == 0 ? BUTTON_ATTACK : 0));
        clock_t began = clock();
        view_tick(view, game);
        draw_list_clear(&bench->list);
        view_draw(view, game, 1, &bench->list);
        bench->most_sprites = int_max(bench->most_sprites, bench->list.count);
        if (work != WHOLE_FRAME) {
            keep_backdrop(&bench->list);
            began = clock();
        }
        if (work == BACKDROP_BY_SDL) {
            draw_by_sdl(bench);
        } else {
            show(bench, frame);
        }
        clock_t spent = clock() - began;
        times->least[frame] =
            times->rounds > 0 && times->least[frame] < spent ? times->least[frame] : spent;
    }
    if (bench->atlas) {
        SDL_DestroyTexture(bench->atlas);
        bench->atlas = NULL;
    }
    view_destroy(view);
    game_destroy(game);
    times->rounds++;
}

static double mean_ms(const Times *times)
{
    clock_t sum = 0;
    for (int frame = 1; frame <= FRAMES; frame++) {
        sum += times->least[frame];
    }
    return 1000.0 * (double)sum / CLOCKS_PER_SEC / FRAMES;
}

static void print_row(const char *name, const Times *times, const Times *beside, double reach)
{
    double ours = mean_ms(times);
    double baseline = mean_ms(beside);
    double ratio = ours / baseline;
    printf("%-38s%10.3f ms %10.3f ms %8.2fx   %gx: %s\n", name, ours, baseline, ratio, reach,
           ratio <= reach ? "met" : "NOT MET");
}

static void compare(Bench *bench, const char *theme)
{
    static StageFile brief;
    static StageFile lengthy;
    load_stage(&brief, theme, SHORT_COLUMNS);
    load_stage(&lengthy, theme, 10 * SHORT_COLUMNS);
    Times busy = {0};
    Times far = {0};
    Times backdrop = {0};
    Times by_sdl = {0};
    bench->most_sprites = 0;
    for (int round = 0; round < ROUNDS; round++) {
        time_run(bench, &brief, WHOLE_FRAME, &busy);
        time_run(bench, &lengthy, WHOLE_FRAME, &far);
        time_run(bench, &brief, BACKDROP_ONLY, &backdrop);
        time_run(bench, &brief, BACKDROP_BY_SDL, &by_sdl);
    }
    printf("%s, with up to %d sprites\n", theme, bench->most_sprites);
    print_row("  10x as long / the short stage", &far, &busy, 1.2);
    print_row("  busy / the backdrop alone, by SDL", &busy, &by_sdl, 2);
    print_row("  busy / the backdrop alone, by ours", &busy, &backdrop, 2);
    stage_file_free(&brief);
    stage_file_free(&lengthy);
}

int main(void)
{
    Problems problems = {0};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    need(SDL_Init(SDL_INIT_VIDEO) == 0, &problems);
    Bench bench = {.art = art_load(PROJECT_DIR "/assets", image_file_decode, &problems),
                   .window = SDL_CreateWindow("", 0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, 0)};
    need(bench.art && bench.window, &problems);
    bench.renderer = renderer_create(bench.window, false, &problems);
    bench.target = SDL_CreateTexture(SDL_GetRenderer(bench.window), SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_TARGET, TARGET_WIDTH, TARGET_HEIGHT);
    need(bench.renderer && bench.target, &problems);

    printf("%-38s%10s%14s%13s   reach\n", "A frame", "", "beside", "ratio");
    compare(&bench, "forest");
    compare(&bench, "caves");
    compare(&bench, "summit");

    draw_list_free(&bench.list);
    renderer_destroy(bench.renderer);
    art_destroy(bench.art);
    SDL_Quit();
    return 0;
}
