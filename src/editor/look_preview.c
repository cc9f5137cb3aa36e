#include "look_preview.h"

#include <kodama/view/painter.h>
#include <kodama/view/view.h>

#include <stdlib.h>

struct LookPreview {
    Images *images;
    StageFile file;
    Game *game;
    View *view; /* NULL if it could not be made */
    DrawList list;
    ImageId image;
    Pixel painted[TARGET_WIDTH * TARGET_HEIGHT];
};

void look_preview_tick(LookPreview *preview)
{
    if (!preview->view) {
        return;
    }
    view_tick(preview->view, preview->game);
    draw_list_clear(&preview->list);
    preview->list.size = (Point){TARGET_WIDTH, TARGET_HEIGHT};
    view_draw(preview->view, preview->game, 1, &preview->list);
    draw_list_sort(&preview->list);
    painter_paint(preview->painted, preview->images, &preview->list);
    Color *pixels = images_edit(preview->images, preview->image)->pixels;
    for (int i = 0; i < COUNT_OF(preview->painted); i++) {
        pixels[i] = pixel_to_color(preview->painted[i]);
    }
}

LookPreview *look_preview_create(Art *art, const Design *design, const char *path)
{
    LookPreview *preview = memory_alloc(sizeof *preview);
    Problems ignored = {0}; /* the checker reports them */
    design_build(design, &preview->file, path, NULL);
    preview->images = art_images(art);
    preview->image = images_add_blank(preview->images, TARGET_WIDTH, TARGET_HEIGHT);
    preview->game = game_create(&preview->file.stage, (Start){0});
    preview->view = view_create(art, &preview->file, &ignored);
    problems_free(&ignored);
    if (preview->view) {
        *view_options(preview->view) = (ViewOptions){0};
        view_reset(preview->view, preview->game);
    }
    return preview;
}

void look_preview_destroy(LookPreview *preview)
{
    if (preview) {
        view_destroy(preview->view);
        game_destroy(preview->game);
        stage_file_free(&preview->file);
        images_remove(preview->images, preview->image);
        draw_list_free(&preview->list);
        free(preview);
    }
}

bool look_preview_picture(const LookPreview *preview, Sprite *picture)
{
    *picture = (Sprite){preview->image, {0, 0, TARGET_WIDTH, TARGET_HEIGHT}, {0, 0}};
    return preview->view != NULL;
}
