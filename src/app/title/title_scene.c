#include "title_scene.h"

#include "campaign/campaign_scenes.h"
#include "caves/caves_scene.h"
#include "leaving.h"
#include "menu.h"
#include "options/options.h"
#include "packs/packs_scene.h"
#include "stage_list/stage_list_scene.h"

#include <kodama/editor/autosave.h>

#include <stdlib.h>

enum { ITEM_START, ITEM_CAVES, ITEM_STAGES, ITEM_PACKS, ITEM_OPTIONS, ITEM_QUIT };

enum { LOGO_Y = 34, MOTTO_Y = 66, MENU_Y = 155, DIP_TICKS = 30 };
enum { SHADE_Y = 146, SHADE_BAND = 2, SHADE_RAMP = 20 };

static const float DEEPEST_SHADE = 0.65F;

typedef struct {
    Scene scene;
    LiveStage ride;
    int dip; /* how far the ride has faded, on its way round to start again */
    Menu menu;
} Title;

static void tick_ride(App *app, Scene *scene, Intent intent)
{
    (void)app;
    (void)intent;
    Title *title = (Title *)scene;
    live_stage_step(&title->ride, 0);
    bool over = title->ride.game->world.run.state != STATE_PLAYING;
    title->dip = int_approach(title->dip, over ? DIP_TICKS : 0, 1);
    if (title->dip == DIP_TICKS) {
        live_stage_restart(&title->ride, (Start){0});
    }
}

static const char *start_label(const App *app)
{
    return slot_latest(app->setup.save_folder) < 0 ? "title:start" : "title:continue";
}

static const char *stages_label(const App *app)
{
    char *unsaved = autosave_find_stage(app->setup.settings_folder);
    const char *label = unsaved ? "title:stages_unsaved" : "title:stages";
    free(unsaved);
    return label;
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Title *title = (Title *)scene;
    tick_ride(app, scene, intent);
    /* During a fade: a game may have been started or erased since it was last on show. */
    if (app->fade.darkness > 0) {
        title->menu.labels[ITEM_START] = start_label(app);
        title->menu.labels[ITEM_STAGES] = stages_label(app);
    }
    if (menu_starts(intent)) {
        intent.pressed |= ACTION_CONFIRM;
    } else if (menu_goes_back(app, intent)) {
        title->menu.cursor = ITEM_QUIT;
        return;
    }
    switch (menu_tick(app, &title->menu, intent)) {
    case ITEM_START:
        app_enter_later(app, slots_scene, int_max(0, slot_latest(app->setup.save_folder)));
        break;
    case ITEM_CAVES:
        app_enter(app, caves_scene(app));
        break;
    case ITEM_STAGES:
        app_enter(app, stage_list_scene(app));
        break;
    case ITEM_PACKS:
        app_enter(app, packs_scene(app, NULL));
        break;
    case ITEM_OPTIONS:
        app_open_card(app, options_card());
        break;
    case ITEM_QUIT:
        app_leave(app);
        break;
    default:
        break;
    }
}

/* The ground darkens toward the bottom, so that the menu stands out from its stones. */
static void draw_menu_shade(DrawList *list)
{
    for (int y = SHADE_Y; y < TARGET_HEIGHT; y += SHADE_BAND) {
        float depth = (float)int_min(y - SHADE_Y + SHADE_BAND, SHADE_RAMP) / SHADE_RAMP;
        draw_list_fill(list, (Rect){0, y, draw_list_width(list), SHADE_BAND},
                       color_faded(COLOR_INK, DEEPEST_SHADE * depth), Z_SHADE);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    Title *title = (Title *)scene;
    view_draw(title->ride.view, title->ride.game, blend, list);
    menu_dim(list, (float)title->dip / DIP_TICKS, Z_HUD);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    animation_draw(art_animation(app->setup.art, "ui.logo"), scene->age, list,
                   draw_at(draw_list_middle(list), LOGO_Y, Z_WORDS));
    menu_draw_text(app, "title:motto", (Point){draw_list_middle(list), MOTTO_Y}, COLOR_PAPER,
                   ALIGN_CENTRE, list);
    draw_menu_shade(list);
    menu_draw(app, &title->menu, MENU_Y, scene->age, list);
    menu_draw_hints(app, "menu:choose", NULL, list);
}

static void release(Scene *scene)
{
    live_stage_close(&((Title *)scene)->ride);
}

static const SceneClass TITLE = {
    .name = "title",
    .music = MUSIC_TITLE,
    .fills_picture = true,
    .is_menu = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_ride,
    .release = release,
};

Scene *title_scene(App *app, Problems *problems)
{
    Title *title = scene_create(&TITLE, sizeof *title);
    if (!live_stage_open_backdrop(&title->ride, app->setup.art, "title.csv", problems)) {
        free(title);
        return NULL;
    }
    view_options(title->ride.view)->hud = false;
    title->menu = (Menu){.labels = {start_label(app), "caves:title", stages_label(app),
                                    "pack:title", "options:title", "menu:quit"}};
    return &title->scene;
}
