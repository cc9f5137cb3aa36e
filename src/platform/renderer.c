#include <kodama/platform/renderer.h>

#include <kodama/view/image_file.h>
#include <kodama/view/painter.h>

#include <SDL.h>

#include <stdlib.h>

typedef struct {
    SDL_Texture *texture;
    int width, height;
} SizedTexture;

/* All that decides what the window shows. */
typedef struct {
    uint64_t fingerprint;
    int width, height; /* the window's */
    bool stretch;
    bool valid;
} ShownFrame;

struct Renderer {
    SDL_Renderer *sdl; /* NULL with no window */
    bool vsync;
    SizedTexture picture;  /* a copy of the target */
    SizedTexture enlarged; /* that at a whole scale, on its way to being stretched */
    ShownFrame shown;
    int width, height;    /* the target's */
    uint64_t fingerprint; /* of what is on it */
    Pixel *target;
};

static SDL_Renderer *open_output(SDL_Window *window, bool vsync)
{
    /* SDL turns batching off when the player forces a driver, unless it is asked for. */
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Renderer *synced = vsync ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    return synced ? synced : SDL_CreateRenderer(window, -1, 0);
}

Renderer *renderer_create(SDL_Window *window, bool vsync, Problems *problems)
{
    SDL_Renderer *sdl = window ? open_output(window, vsync) : NULL;
    if (window && !sdl) {
        problems_error(problems, (Place){.file = "kodama"}, "cannot start drawing: %s",
                       SDL_GetError());
        return NULL;
    }
    Renderer *renderer = memory_alloc(sizeof *renderer);
    *renderer =
        (Renderer){.sdl = sdl,
                   .vsync = vsync,
                   .width = TARGET_WIDTH,
                   .height = TARGET_HEIGHT,
                   .target = memory_array((size_t)TARGET_WIDTH * TARGET_HEIGHT, sizeof(Pixel))};
    return renderer;
}

static void drop_texture(SizedTexture *sized)
{
    if (sized->texture) {
        SDL_DestroyTexture(sized->texture);
    }
    *sized = (SizedTexture){0};
}

void renderer_recover(Renderer *renderer)
{
    drop_texture(&renderer->picture);
    drop_texture(&renderer->enlarged);
    renderer->shown.valid = false;
}

void renderer_destroy(Renderer *renderer)
{
    if (renderer && renderer->sdl) {
        renderer_recover(renderer);
        SDL_DestroyRenderer(renderer->sdl);
    }
    free(renderer ? renderer->target : NULL);
    free(renderer);
}

static void size_target(Renderer *renderer, int width, int height)
{
    if (width != renderer->width || height != renderer->height) {
        renderer->target =
            memory_resize(renderer->target, (size_t)width * (size_t)height, sizeof(Pixel));
        renderer->width = width;
        renderer->height = height;
    }
}

void renderer_draw(Renderer *renderer, const Images *images, DrawList *list)
{
    draw_list_sort(list);
    uint64_t fingerprint = painter_fingerprint(images, list);
    if (fingerprint != renderer->fingerprint) {
        size_target(renderer, draw_list_width(list), draw_list_height(list));
        renderer->fingerprint = fingerprint;
        painter_paint(renderer->target, images, list);
    }
}

static Rect letterbox(Point picture, int width, int height)
{
    int scale = int_max(1, int_min(width / picture.x, height / picture.y));
    int shown_width = picture.x * scale;
    int shown_height = picture.y * scale;
    return (Rect){(width - shown_width) / 2, (height - shown_height) / 2, shown_width,
                  shown_height};
}

Rect renderer_letterbox(int picture_width, int width, int height)
{
    return letterbox((Point){picture_width, TARGET_HEIGHT}, width, height);
}

Point renderer_window_size(const Renderer *renderer)
{
    Point size = {0, 0};
    if (renderer->sdl) {
        SDL_GetRendererOutputSize(renderer->sdl, &size.x, &size.y);
    }
    return size;
}

void renderer_set_vsync(Renderer *renderer, bool vsync)
{
    if (vsync != renderer->vsync) {
        renderer->vsync = vsync;
        SDL_RenderSetVSync(renderer->sdl, vsync);
    }
}

static bool size_texture(Renderer *renderer, SizedTexture *sized, SDL_TextureAccess access,
                         int width, int height)
{
    if (!sized->texture || sized->width != width || sized->height != height) {
        drop_texture(sized);
        *sized = (SizedTexture){
            SDL_CreateTexture(renderer->sdl, SDL_PIXELFORMAT_RGB888, (int)access, width, height),
            width, height};
    }
    return sized->texture != NULL;
}

static bool upload(Renderer *renderer)
{
    SizedTexture *sized = &renderer->picture;
    return size_texture(renderer, sized, SDL_TEXTUREACCESS_STREAMING, renderer->width,
                        renderer->height) &&
           SDL_SetTextureScaleMode(sized->texture, SDL_ScaleModeNearest) == 0 &&
           SDL_UpdateTexture(sized->texture, NULL, renderer->target,
                             renderer->width * (int)sizeof(Pixel)) == 0;
}

/* Returns a copy of the picture at that size, which blends as it is scaled, or NULL on failure. */
static SDL_Texture *enlarge(Renderer *renderer, Rect size)
{
    SizedTexture *copy = &renderer->enlarged;
    if (!size_texture(renderer, copy, SDL_TEXTUREACCESS_TARGET, size.width, size.height) ||
        SDL_SetRenderTarget(renderer->sdl, copy->texture) != 0) {
        return NULL;
    }
    SDL_SetTextureScaleMode(copy->texture, SDL_ScaleModeLinear);
    SDL_RenderCopy(renderer->sdl, renderer->picture.texture, NULL, NULL);
    SDL_SetRenderTarget(renderer->sdl, NULL);
    return copy->texture;
}

static bool show_picture(Renderer *renderer, int width, int height, bool stretch)
{
    Rect whole = letterbox((Point){renderer->width, renderer->height}, width, height);
    Rect full = {.width = int_min(width, height * renderer->width / renderer->height),
                 .height = int_min(height, width * renderer->height / renderer->width)};
    full.x = (width - full.width) / 2;
    full.y = (height - full.height) / 2;
    SDL_Texture *enlarged = stretch && full.height > whole.height ? enlarge(renderer, whole) : NULL;
    Rect to = enlarged ? full : whole;
    if (to.width < width || to.height < height) {
        SDL_SetRenderDrawColor(renderer->sdl, 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer->sdl);
    }
    return SDL_RenderCopy(renderer->sdl, enlarged ? enlarged : renderer->picture.texture, NULL,
                          &(SDL_Rect){to.x, to.y, to.width, to.height}) == 0;
}

bool renderer_present(Renderer *renderer, bool stretch)
{
    ShownFrame now = {.fingerprint = renderer->fingerprint, .stretch = stretch};
    const ShownFrame *shown = &renderer->shown;
    /* This size is in pixels, of which a dense screen has more than the window's size says. */
    if (!renderer->sdl || SDL_GetRendererOutputSize(renderer->sdl, &now.width, &now.height) != 0) {
        return false;
    }
    if (shown->valid && shown->fingerprint == now.fingerprint && shown->width == now.width &&
        shown->height == now.height && shown->stretch == stretch) {
        return false;
    }
    now.valid = upload(renderer) && show_picture(renderer, now.width, now.height, stretch);
    renderer->shown = now;
    SDL_RenderPresent(renderer->sdl);
    return now.valid;
}

Image renderer_read(const Renderer *renderer)
{
    int count = renderer->width * renderer->height;
    Color *pixels = memory_array((size_t)count, sizeof *pixels);
    for (int i = 0; i < count; i++) {
        pixels[i] = pixel_to_color(renderer->target[i]);
    }
    return (Image){.width = renderer->width, .height = renderer->height, .pixels = pixels};
}

bool renderer_save(const Renderer *renderer, const char *path, Problems *problems)
{
    Image image = renderer_read(renderer);
    bool saved = image_file_save(&image, STAGE_PX_PER_ART_PX, path, problems);
    image_free(&image);
    return saved;
}
