#include <kodama/view/cover.h>

#include <kodama/os/path.h>
#include <kodama/view/fitted_image.h>
#include <kodama/view/live_stage.h>
#include <kodama/view/painter.h>

#include <stdlib.h>

/* By then the hero has landed, and the weather has filled the sky. */
enum { SETTLE_TICKS = TICKS_PER_SECOND };

static const Point SIZE = {COVER_WIDTH, COVER_HEIGHT};

static ImageId paint_start(Images *images, LiveStage *live)
{
    view_options(live->view)->hud = false;
    for (int tick = 0; tick < SETTLE_TICKS; tick++) {
        view_tick(live->view, live->game);
    }
    DrawList list = {0};
    view_draw(live->view, live->game, 1, &list);
    draw_list_sort(&list);
    Pixel *pixels = memory_array((size_t)TARGET_WIDTH * TARGET_HEIGHT, sizeof *pixels);
    painter_paint(pixels, images, &list);
    Image whole = {.width = TARGET_WIDTH,
                   .height = TARGET_HEIGHT,
                   .pixels = memory_array((size_t)TARGET_WIDTH * TARGET_HEIGHT, sizeof(Color))};
    for (int i = 0; i < TARGET_WIDTH * TARGET_HEIGHT; i++) {
        whole.pixels[i] = pixel_to_color(pixels[i]);
    }
    ImageId cover = image_fit(images, &whole, SIZE, FIT_COVER);
    image_free(&whole);
    free(pixels);
    draw_list_free(&list);
    return cover;
}

ImageId cover_load(Art *art, const Pack *pack, Problems *problems)
{
    const char *path = pack_find(pack, pack->manifest.fields[PACK_COVER]);
    if (path && !path_has_suffix(path, ".csv")) {
        return image_load_fitted(art_images(art), path, SIZE, FIT_COVER, problems);
    }
    for (int i = 0; !path && i < pack->campaign->place_count; i++) {
        path = pack->places[i].path;
    }
    LiveStage live;
    if (!path || !live_stage_open(&live, art, path, problems)) {
        return NO_IMAGE;
    }
    ImageId cover = paint_start(art_images(art), &live);
    live_stage_close(&live);
    return cover;
}
