#include <kodama/platform/renderer.h>

#include <kodama/os/memory.h>
#include <kodama/platform/image_file.h>
#include <kodama/sim/geometry.h>
#include <kodama/view/colors.h>

#include <SDL.h>

#include <stdlib.h>

typedef struct {
    SDL_Texture *texture;
    int width, height;
    uint32_t revision;
} Upload;

struct Renderer {
    SDL_Renderer *sdl;
    SDL_Surface *surface; /* stands in for a window */
    SDL_Texture *target;
    int width;       /* the target's */
    Upload enlarged; /* the target at a whole scale, on its way to being stretched */
    bool vsync;
    Upload white;    /* one pixel, for plain rectangles */
    Upload *uploads; /* by ImageId */
    int upload_capacity;
};

static SDL_Renderer *open_output(Renderer *renderer, SDL_Window *window, bool vsync)
{
    if (!window) {
        renderer->surface = SDL_CreateRGBSurfaceWithFormat(0, TARGET_WIDTH, TARGET_HEIGHT, 32,
                                                           SDL_PIXELFORMAT_RGB888);
        return renderer->surface ? SDL_CreateSoftwareRenderer(renderer->surface) : NULL;
    }
    /* SDL turns batching off when the player forces a driver, unless it is asked for. */
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    Uint32 flags = SDL_RENDERER_TARGETTEXTURE;
    SDL_Renderer *synced =
        vsync ? SDL_CreateRenderer(window, -1, flags | SDL_RENDERER_PRESENTVSYNC) : NULL;
    return synced ? synced : SDL_CreateRenderer(window, -1, flags);
}

static SDL_Texture *create_texture(Renderer *renderer, int access, int width, int height)
{
    Uint32 format =
        access == SDL_TEXTUREACCESS_TARGET ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGBA32;
    SDL_Texture *texture = SDL_CreateTexture(renderer->sdl, format, access, width, height);
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    return texture;
}

static bool aim_at_target(Renderer *renderer)
{
    if (!renderer->target) {
        renderer->target =
            create_texture(renderer, SDL_TEXTUREACCESS_TARGET, renderer->width, TARGET_HEIGHT);
    }
    return renderer->target && SDL_SetRenderTarget(renderer->sdl, renderer->target) == 0;
}

Renderer *renderer_create(SDL_Window *window, bool vsync, Problems *problems)
{
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer) {
        renderer->width = TARGET_WIDTH;
        renderer->vsync = vsync;
        renderer->sdl = open_output(renderer, window, vsync);
    }
    if (!renderer || !renderer->sdl || !aim_at_target(renderer)) {
        problems_error(problems, (Place){0}, "cannot start drawing: %s",
                       renderer ? SDL_GetError() : "out of memory");
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

static void drop_texture(SDL_Texture **texture)
{
    if (*texture) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

void renderer_recover(Renderer *renderer)
{
    drop_texture(&renderer->target);
    drop_texture(&renderer->white.texture);
    drop_texture(&renderer->enlarged.texture);
    for (int i = 0; i < renderer->upload_capacity; i++) {
        drop_texture(&renderer->uploads[i].texture);
    }
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer) {
        return;
    }
    renderer_recover(renderer);
    if (renderer->sdl) {
        SDL_DestroyRenderer(renderer->sdl);
    }
    SDL_FreeSurface(renderer->surface);
    free(renderer->uploads);
    free(renderer);
}

static SDL_Texture *refresh(Renderer *renderer, Upload *upload, const Image *image)
{
    if (upload->width != image->width || upload->height != image->height) {
        drop_texture(&upload->texture);
    }
    if (upload->texture && upload->revision == image->revision) {
        return upload->texture;
    }
    SDL_Texture *texture = upload->texture;
    if (!texture) {
        texture = create_texture(renderer, SDL_TEXTUREACCESS_STATIC, image->width, image->height);
    }
    if (texture) {
        SDL_UpdateTexture(texture, NULL, image->pixels, image->width * (int)sizeof(Color));
    }
    *upload = (Upload){texture, image->width, image->height, image->revision};
    return texture;
}

static SDL_Texture *texture_of(Renderer *renderer, const Images *images, ImageId id)
{
    if (id == NO_IMAGE) {
        return refresh(renderer, &renderer->white, &(Image){1, 1, (Color[]){COLOR_WHITE}, 0});
    }
    const Image *image = images_get(images, id);
    Upload *uploads = image ? array_reserve(renderer->uploads, &renderer->upload_capacity, id + 1,
                                            sizeof *uploads)
                            : NULL;
    if (!uploads) {
        return NULL;
    }
    renderer->uploads = uploads;
    return refresh(renderer, &uploads[id], image);
}

static SDL_Rect sdl_rect(Rect rect)
{
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static void draw_item(Renderer *renderer, const Images *images, const DrawItem *item)
{
    const Draw *draw = &item->draw;
    const Color tint = draw->tint;
    SDL_BlendMode blend = draw->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    SDL_Rect to = sdl_rect(draw_bounds(item->sprite, *draw));
    bool plain = item->sprite.image == NO_IMAGE;
    if (plain && draw->rotation == 0) {
        SDL_SetRenderDrawBlendMode(renderer->sdl, blend);
        SDL_SetRenderDrawColor(renderer->sdl, tint.r, tint.g, tint.b, tint.a);
        SDL_RenderFillRect(renderer->sdl, &to);
        return;
    }
    SDL_Texture *texture = texture_of(renderer, images, item->sprite.image);
    if (!texture) {
        return;
    }
    SDL_SetTextureBlendMode(texture, blend);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_Rect from = plain ? (SDL_Rect){0, 0, 1, 1} : sdl_rect(item->sprite.source);
    SDL_Point pivot = {draw->at.x - to.x, draw->at.y - to.y};
    int flip = (draw->flip_x ? SDL_FLIP_HORIZONTAL : 0) | (draw->flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyEx(renderer->sdl, texture, &from, &to, draw->rotation, &pivot,
                     (SDL_RendererFlip)flip);
}

static void clear(Renderer *renderer)
{
    SDL_SetRenderDrawColor(renderer->sdl, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer->sdl);
}

void renderer_draw(Renderer *renderer, const Images *images, DrawList *list)
{
    if (renderer->width != draw_list_width(list)) {
        renderer->width = draw_list_width(list);
        drop_texture(&renderer->target);
    }
    if (!aim_at_target(renderer)) {
        return;
    }
    for (ImageId id = 0; id < renderer->upload_capacity; id++) {
        if (!images_get(images, id)) {
            drop_texture(&renderer->uploads[id].texture);
        }
    }
    clear(renderer);
    draw_list_sort(list);
    for (int i = 0; i < list->count; i++) {
        draw_item(renderer, images, &list->items[i]);
    }
}

Rect renderer_letterbox(int picture_width, int width, int height)
{
    int scale = int_max(1, int_min(width / picture_width, height / TARGET_HEIGHT));
    int shown_width = picture_width * scale;
    int shown_height = TARGET_HEIGHT * scale;
    return (Rect){(width - shown_width) / 2, (height - shown_height) / 2, shown_width,
                  shown_height};
}

void renderer_set_vsync(Renderer *renderer, bool vsync)
{
    if (vsync != renderer->vsync) {
        renderer->vsync = vsync;
        SDL_RenderSetVSync(renderer->sdl, vsync);
    }
}

/* A copy of the target at that size, which blends as it is scaled; NULL if none can be had. */
static SDL_Texture *enlarge(Renderer *renderer, Rect size)
{
    Upload *copy = &renderer->enlarged;
    if (!copy->texture || copy->width != size.width || copy->height != size.height) {
        drop_texture(&copy->texture);
        *copy =
            (Upload){create_texture(renderer, SDL_TEXTUREACCESS_TARGET, size.width, size.height),
                     size.width, size.height, 0};
    }
    if (!copy->texture || SDL_SetRenderTarget(renderer->sdl, copy->texture) != 0) {
        return NULL;
    }
    SDL_SetTextureScaleMode(copy->texture, SDL_ScaleModeLinear);
    SDL_RenderCopy(renderer->sdl, renderer->target, NULL, NULL);
    SDL_SetRenderTarget(renderer->sdl, NULL);
    return copy->texture;
}

static void show_target(Renderer *renderer, int width, int height, bool stretch)
{
    Rect whole = renderer_letterbox(renderer->width, width, height);
    Rect full = {.width = int_min(width, height * renderer->width / TARGET_HEIGHT),
                 .height = int_min(height, width * TARGET_HEIGHT / renderer->width)};
    full.x = (width - full.width) / 2;
    full.y = (height - full.height) / 2;
    SDL_Texture *enlarged = stretch && full.height > whole.height ? enlarge(renderer, whole) : NULL;
    SDL_Rect to = sdl_rect(enlarged ? full : whole);
    clear(renderer);
    SDL_RenderCopy(renderer->sdl, enlarged ? enlarged : renderer->target, NULL, &to);
}

void renderer_present(Renderer *renderer, bool stretch)
{
    SDL_SetRenderTarget(renderer->sdl, NULL);
    /* In pixels, which on a dense screen are more than the window's size says. */
    int width = 0;
    int height = 0;
    if (renderer->target && SDL_GetRendererOutputSize(renderer->sdl, &width, &height) == 0) {
        show_target(renderer, width, height, stretch);
    } else {
        clear(renderer);
    }
    SDL_RenderPresent(renderer->sdl);
}

bool renderer_read(Renderer *renderer, Image *image, Problems *problems)
{
    Color *pixels = malloc(sizeof *pixels * (size_t)renderer->width * TARGET_HEIGHT);
    if (!pixels || !aim_at_target(renderer) ||
        SDL_RenderReadPixels(renderer->sdl, NULL, SDL_PIXELFORMAT_RGBA32, pixels,
                             renderer->width * (int)sizeof *pixels) != 0) {
        problems_error(problems, (Place){0}, "cannot read the picture back: %s",
                       pixels ? SDL_GetError() : "out of memory");
        free(pixels);
        return false;
    }
    /* Blending rounds the target's alpha down, but nothing is behind it. */
    for (int i = 0; i < renderer->width * TARGET_HEIGHT; i++) {
        pixels[i].a = SDL_ALPHA_OPAQUE;
    }
    *image = (Image){renderer->width, TARGET_HEIGHT, pixels, 0};
    return true;
}

bool renderer_save(Renderer *renderer, const char *path, Problems *problems)
{
    Image image = {0};
    bool ok = renderer_read(renderer, &image, problems) &&
              image_file_save(&image, STAGE_PX_PER_ART_PX, path, problems);
    free(image.pixels);
    return ok;
}
