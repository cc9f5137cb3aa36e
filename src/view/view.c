#include <kodama/view/view.h>

#include "amulet_effects.h"
#include "boss_hud.h"
#include "camera_fight.h"
#include "camera_zones.h"
#include "captions.h"
#include "characters/arrivals.h"
#include "characters/boxes.h"
#include "characters/carried_keys.h"
#include "characters/companion.h"
#include "characters/draw_position.h"
#include "characters/ghost_draw.h"
#include "characters/giant_body.h"
#include "characters/hero_sprite.h"
#include "characters/signal_links.h"
#include "characters/tracks.h"
#include "chase_wall.h"
#include "darkness.h"
#include "glance.h"
#include "hud.h"
#include "iris.h"
#include "lightning_bolts.h"
#include "prompt.h"
#include "speech.h"

#include <kodama/view/camera.h>
#include <kodama/view/kind_art.h>
#include <kodama/view/outfit_art.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/scenery.h>

#include <math.h>
#include <stdlib.h>

/* A sprite may be larger than its box, as a gate's is, so it comes into view before the box
 * does. */
static const Fixed VIEW_MARGIN = 3 * CELL;

/* If the hero is farther than this from its sprite, a retry or thorns have moved it. */
static const Fixed LEAP = 2 * CELL;

struct View {
    Art *art;  /* that of the stage's pack */
    Art *worn; /* over it, with the hero's outfit */
    ArtHold kinds;
    const StageFile *file;
    ViewOptions options;
    ButtonNames button_names;
    int clock;
    int width; /* of the last frame, and so most likely of the next */
    Camera camera;
    Track pan;      /* the camera, in art pixels */
    int iris_ticks; /* left since the camera cut */
    Scenery *scenery;
    Darkness darkness;
    CharacterSprites sprites;
    HeroSprite hero;
    Companion companion;
    CarriedKeys keys;
    SignalLinks links;
    Prompt prompt;
    const Ghost *ghost;
    int32_t ghost_from, ghost_to;
    Effects effects;
    BossHud boss_hud;
    Hud hud;
    Captions captions;
    Speech speech;
    Glance glance;
};

View *view_create(Art *art, const StageFile *file, Problems *problems)
{
    art = art_open_for_stage(art, file->path, problems);
    if (!art) {
        return NULL;
    }
    View *view = memory_alloc(sizeof *view);
    view->art = art;
    view->worn = outfit_art_create(art, (Outfit){0}, problems);
    view->file = file;
    glance_prepare(&view->glance, art);
    view->width = TARGET_WIDTH;
    view->options =
        (ViewOptions){.hud = true, .shake = true, .flashes = true, .unasked_speech = true};
    darkness_init(&view->darkness, stage_look(file).darkness, art_images(art));
    button_names_init(&view->button_names);
    if (art_hold_stage(art, &view->kinds, &file->stage, problems)) {
        view->scenery = scenery_create(art_images(art), art_folder(art), file, problems);
    }
    if (!view->scenery) {
        view_destroy(view);
        return NULL;
    }
    view->sprites.theme = view->glance.theme = view->effects.theme = scenery_style(view->scenery);
    return view;
}

void view_destroy(View *view)
{
    if (view) {
        glance_free(&view->glance);
        darkness_free(&view->darkness);
        scenery_destroy(view->scenery);
        art_destroy(view->worn);
        art_release(view->art, &view->kinds);
        art_destroy(view->art);
        free(view);
    }
}

const Art *view_art(const View *view)
{
    return view->art;
}

ViewOptions *view_options(View *view)
{
    return &view->options;
}

bool view_dress(View *view, Outfit outfit, Problems *problems)
{
    Art *worn = outfit_art_create(view->art, outfit, problems);
    if (!worn) {
        return false;
    }
    /* The hero and its afterimages point into the pictures that are about to be freed. */
    view->hero.body = animator_start(art_animation(worn, "player.idle"));
    particles_clear(&view->effects.particles);
    art_destroy(view->worn);
    view->worn = worn;
    return true;
}

void view_prepare_texts(const View *view)
{
    captions_prepare(view->art, &view->file->stage);
}

void view_name_button(View *view, Buttons button, const char *name)
{
    button_names_set(&view->button_names, button, name);
}

static Point to_art(Point stage_pixels)
{
    return (Point){floor_div(stage_pixels.x, STAGE_PX_PER_ART_PX),
                   floor_div(stage_pixels.y, STAGE_PX_PER_ART_PX)};
}

/* The camera frames the 4:3 view. A wider one has the same middle, until it meets the end of the
 * stage, a room or an arena. Both corners are in art pixels. */
static Point widened(const View *view, Point corner, Point shake)
{
    int spare = view->file->stage.columns * CELL_ART_PX - view->width;
    int left = corner.x - (view->width - TARGET_WIDTH) / 2;
    left = camera_widen_zones(&view->camera, &view->file->stage, left - shake.x, view->width);
    left = camera_widen_fight(&view->camera, left, view->width) + shake.x;
    return (Point){spare < 0 ? spare / 2 : int_clamp(left, 0, spare), corner.y};
}

static Box area_in_view(const View *view)
{
    Point at = view->camera.at;
    at.x = widened(view, to_art(at), (Point){0, 0}).x * STAGE_PX_PER_ART_PX;
    return (Box){PX(at.x), PX(at.y), PX(at.x + view->width * STAGE_PX_PER_ART_PX),
                 PX(at.y + CAMERA_HEIGHT)};
}

static void tick_character_sprites(View *view, const Game *game)
{
    Box area = box_grown(area_in_view(view), VIEW_MARGIN, VIEW_MARGIN);
    character_sprites_tick(&view->sprites, view->art, game, area);
}

static void tick_sprites(View *view, const Game *game)
{
    tick_character_sprites(view, game);
    hero_sprite_tick(&view->hero, view->worn, game, &view->effects);
    view->hero.sink = character_sprites_give(&view->sprites, game);
    companion_tick(&view->companion, game, &view->hero, &view->effects);
    carried_keys_tick(&view->keys, game, view->hero.track, &view->effects);
    signal_links_tick(&view->links, &view->sprites, game, &view->effects);
    prompt_tick(&view->prompt, game);
}

static void start_again(View *view, const Game *game, const char *title)
{
    camera_reset(&view->camera, game);
    track_move(&view->pan, to_art(view->camera.at), true);
    character_sprites_reset(&view->sprites);
    hero_sprite_reset(&view->hero, game);
    view->companion = (Companion){0};
    view->prompt = (Prompt){0};
    view->keys = (CarriedKeys){0};
    signal_links_reset(&view->links, game);
    scenery_follow(view->scenery, &game->world, true);
    effects_reset(&view->effects, view->art, view->scenery);
    boss_hud_reset(&view->boss_hud, game);
    hud_reset(&view->hud, game);
    darkness_tick(&view->darkness, game, area_in_view(view), true);
    glance_close(&view->glance, !events_include(&game->events, EVENT_DOOR));
    captions_reset(&view->captions, title);
}

void view_reset(View *view, const Game *game)
{
    view->clock = view->iris_ticks = 0;
    speech_reset(&view->speech, game);
    start_again(view, game, game->world.run.tick == 0 ? view->file->name : NULL);
    tick_sprites(view, game);
}

static Canvas canvas_of(const View *view, float alpha, DrawList *list)
{
    return (Canvas){.art = view->art,
                    .list = list,
                    .alpha = fminf(fmaxf(alpha, 0), 1),
                    .clock = view->clock,
                    .no_flashes = !view->options.flashes,
                    .bells = &view->hud.bells,
                    .known_bells = view->options.known_bells};
}

static SpeechContext speech_context(View *view, const Game *game)
{
    return (SpeechContext){view->art, &view->button_names, game, &view->sprites,
                           view->options.unasked_speech};
}

/* All that moves with the game, whichever way time runs. */
static void tick_picture(View *view, const Game *game)
{
    view->clock++;
    if (events_include(&game->events, EVENT_RETRY) || events_include(&game->events, EVENT_DOOR)) {
        start_again(view, game, NULL);
    }
    camera_step(&view->camera, game);
    track_move(&view->pan, to_art(view->camera.at), view->camera.has_cut);
    view->iris_ticks = view->camera.has_cut ? IRIS_TICKS : int_max(view->iris_ticks - 1, 0);
    if (game->world.run.hero.door != 0) {
        /* The iris closes on one door, and opens on the other. */
        view->iris_ticks =
            int_clamp(DOOR_ENTER_TICKS - game->world.run.hit_stop_ticks, 1, IRIS_TICKS);
    }
    scenery_tick(view->scenery);
    darkness_tick(&view->darkness, game, area_in_view(view), view->camera.has_cut);
    scenery_follow(view->scenery, &game->world, view->camera.has_cut);

    effects_tick(&view->effects, game, box_grown(area_in_view(view), CELL, CELL));
    tick_sprites(view, game);
    Point hero = view_locate(view, world_hero(&game->world)->position);
    boss_hud_tick(&view->boss_hud, game, (Point){hero.x - view->width / 2, hero.y},
                  view->options.footer, &view->effects);
    hud_tick(&view->hud, game);
    captions_tick(&view->captions, game, &view->sprites);
}

void view_tick(View *view, const Game *game)
{
    tick_picture(view, game);
    if (events_include(&game->events, EVENT_RETRY)) {
        speech_interrupt(&view->speech);
    }
    glance_tick(&view->glance, view->scenery, game, area_in_view(view), canvas_of(view, 1, NULL));
    speech_tick(&view->speech, speech_context(view, game));
}

bool view_is_speaking(const View *view)
{
    return view->speech.speaker != 0;
}

int32_t view_speaker(const View *view)
{
    return view->speech.speaker;
}

void view_read(View *view, const Game *game, Buttons pressed)
{
    view->clock++;
    scenery_tick(view->scenery);
    hero_sprite_listen(&view->hero, view->worn);
    particles_tick(&view->effects.particles);
    view->effects.shake = (Point){0, 0};
    speech_read(&view->speech, speech_context(view, game), pressed);
}

void view_tick_back(View *view, const Game *game)
{
    Vec leap = vec_sub(world_hero(&game->world)->position, view->camera.hero);
    if (vec_longer_side(leap) > LEAP) {
        start_again(view, game, NULL);
    } else if (view->hero.ending_ticks > 0) {
        hero_sprite_reset(&view->hero, game);
    }
    tick_picture(view, game);
    speech_interrupt(&view->speech);
    glance_close(&view->glance, false);
    /* Particles cannot run backward, so they are dropped. */
    effects_reset(&view->effects, view->art, view->scenery);
}

void view_show_ghost(View *view, const Ghost *ghost, int32_t from_time, int32_t to_time)
{
    view->ghost = ghost;
    view->ghost_from = from_time;
    view->ghost_to = to_time;
}

static Point shaken(const View *view, const Stage *stage, Point camera)
{
    Point shake = view->options.shake ? view->effects.shake : (Point){0, 0};
    Point at = {(camera.x + shake.x) * STAGE_PX_PER_ART_PX,
                (camera.y + shake.y) * STAGE_PX_PER_ART_PX};
    return widened(view, to_art(camera_clamp(stage, at)), shake);
}

/* Where the hero's mount is on the target; empty if there is none. */
static Rect mount_extent(const View *view, const Game *game, const Canvas *canvas)
{
    const World *world = &game->world;
    const Character *mount = world_find(world, world_hero(world)->support);
    if (!mount || !(kind_info((Kind)mount->kind)->roles & ROLE_ENEMY)) {
        return (Rect){0};
    }
    int32_t slot = world_hero(world)->support.slot;
    Point feet = character_sprites_feet(&view->sprites, world, slot, canvas);
    Point at = canvas_draw_at(canvas, feet, 0).at;
    Point size = {art_px(mount->size.x), art_px(mount->size.y)};
    return (Rect){at.x - size.x / 2, at.y - size.y, size.x, size.y};
}

/* Cards come first, so that bubbles can keep clear of them. A speech has the screen to itself. */
static void draw_interface(View *view, const Game *game, const Canvas *canvas)
{
    const ButtonNames *names = &view->button_names;
    int footer = view->options.footer;
    Point hero = canvas_between(canvas, view->hero.track);
    Obstacles obstacles = obstacles_with_hero(canvas_draw_at(canvas, hero, 0).at);
    hud_draw(&view->hud, game, view->options.earlier_coins, canvas);
    boss_hud_draw(&view->boss_hud, game, footer, canvas);
    if (view_is_speaking(view)) {
        speech_draw(&view->speech, view->worn, names, footer, obstacles.rects[0], canvas);
        return;
    }
    obstacles_add(&obstacles, boss_hud_extent(&view->boss_hud, game, footer));
    obstacles_add(&obstacles, mount_extent(view, game, canvas));
    captions_draw_banner(&view->captions, names, &obstacles, canvas);
    glance_draw(&view->glance, &obstacles, canvas);
    captions_draw_bubble(&view->captions, game, &view->sprites, names, &obstacles, canvas);
    prompt_draw(&view->prompt, names, &obstacles, canvas);
    speech_draw_prompt(&view->speech, names, game, &obstacles, canvas);
}

void view_draw(View *view, const Game *game, float alpha, DrawList *list)
{
    if (view->width != draw_list_width(list)) {
        /* A paused game has no tick, so the characters that now show at the sides are found
         * here. */
        view->width = draw_list_width(list);
        tick_character_sprites(view, game);
    }
    Canvas canvas = canvas_of(view, alpha, list);
    canvas_aim(&canvas, view->pan, view->hero.track);
    canvas.camera = shaken(view, game->stage, canvas.camera);

    glance_paint(&view->glance, view->scenery, game);
    int first_item = list->count;
    scenery_allow_flashes(view->scenery, view->options.flashes);
    scenery_draw(view->scenery, &game->world, canvas.camera, list);
    boss_hud_draw_arena(&view->boss_hud, game, &canvas);
    int first_character = list->count;
    tracks_draw(&view->sprites, game, &canvas);
    chase_walls_draw(game, view->sprites.theme, &canvas);
    giant_bodies_draw(&view->sprites, game, &canvas);
    character_sprites_draw(&view->sprites, game, &canvas);
    lightning_bolts_draw(game, &canvas);
    arrivals_draw(game, view->sprites.theme, &canvas);
    signal_links_draw(&view->sprites, game, &canvas);
    scenery_hide_secrets(view->scenery, canvas.camera, list, first_character);
    carried_keys_draw(&view->keys, &canvas);
    companion_draw(&view->companion, &canvas);
    if (view->ghost) {
        ghost_draw(view->ghost, view->ghost_from, view->ghost_to, view->hero.track.to, &canvas);
    }
    hero_sprite_draw(&view->hero, game, &canvas);
    amulet_effects_draw(&game->world, canvas_between(&canvas, view->hero.track), &canvas);
    particles_draw(&view->effects.particles, &canvas);
    darkness_draw(&view->darkness, game, scenery_lights(view->scenery), view->hero.track, &canvas,
                  first_item);
    Point feet = view->hero.track.to;
    iris_draw(&canvas, (Point){feet.x, feet.y - CELL_ART_PX}, view->iris_ticks);
    if (view->options.boxes) {
        boxes_draw(game, &view->sprites, &canvas);
    }
    if (view->options.hud) {
        draw_interface(view, game, &canvas);
    }
}

Point view_locate(const View *view, Vec place)
{
    Point pixel = art_point(place);
    Point corner = widened(view, view->pan.to, (Point){0, 0});
    return (Point){pixel.x - corner.x, pixel.y - corner.y};
}

bool view_hero_slammed(const View *view)
{
    return view->hero.pose.slammed;
}

int view_width(const View *view)
{
    return view->width;
}

ViewSounds view_sounds(const View *view)
{
    return (ViewSounds){.voice = view->speech.blips ? view->speech.face : NULL,
                        .thunder = scenery_thunders(view->scenery),
                        .sheltered =
                            scenery_shelters(view->scenery, cell_of_feet(view->camera.hero))};
}
