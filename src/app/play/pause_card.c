/* The pause that the player asks for. */

#include "ghost_choice.h"
#include "leaving.h"
#include "menu.h"
#include "options/options.h"
#include "play_cards.h"
#include "preferences.h"

enum {
    ITEM_RESUME,
    ITEM_CARD,
    ITEM_RETRY,
    ITEM_RESTART,
    ITEM_SHOW_ME,
    ITEM_GHOST,
    ITEM_KEEP,
    ITEM_OPTIONS,
    ITEM_LEAVE
};

enum { BODY_WIDTH = 132 };

typedef struct {
    Scene scene;
    Menu menu;
} Pause;

/* These come and go while the card is open. */
static void label_items(const App *app, Pause *pause)
{
    const Playthrough *playthrough = pause->scene.playthrough;
    Menu *menu = &pause->menu;
    bool alive = playthrough_state(playthrough) == STATE_PLAYING;
    menu->labels[ITEM_SHOW_ME] =
        alive && !playthrough->mode->is_untimed && assist_allows_show_me(app, playthrough)
            ? "show:title"
            : NULL;
    menu->labels[ITEM_GHOST] = ghost_choice_label(app, ghost_offer_of(playthrough));
    ModeLabels labels = playthrough->mode->labels(playthrough);
    menu->labels[ITEM_CARD] = playthrough->mode->card_label;
    menu->labels[ITEM_RETRY] = labels.retry;
    menu->labels[ITEM_RESTART] = labels.restart;
    menu->labels[ITEM_KEEP] = labels.keep;
    if (!menu->labels[menu->cursor]) {
        menu->cursor = ITEM_RESUME;
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    /* Closing hands over to play, which pauses in the way that hides nothing from a stage's author.
     * A player would rather find the menu as it was left. */
    bool steps_aside = app->unattended && !scene->playthrough->mode->pause_stays_open;
    scene->closing = steps_aside || menu_goes_back(app, intent);
    if (scene->closing) {
        return;
    }
    Pause *pause = (Pause *)scene;
    label_items(app, pause);
    switch (menu_tick(app, &pause->menu, intent)) {
    case ITEM_RESUME:
        scene->closing = true;
        break;
    case ITEM_CARD:
        app_open_card(app, scene->playthrough->mode->card(app, scene->playthrough));
        break;
    case ITEM_RETRY:
        playthrough_step(scene->playthrough, BUTTON_RETRY, &app->cues);
        scene->closing = true;
        break;
    case ITEM_RESTART:
        scene->playthrough->mode->restart(scene->playthrough);
        cues_add(&app->cues, EVENT_RETRY);
        scene->closing = true;
        break;
    case ITEM_SHOW_ME:
        app_open_card(app, show_me_card(scene->playthrough));
        break;
    case ITEM_GHOST:
        ghost_choice_turn(app, ghost_offer_of(scene->playthrough));
        break;
    case ITEM_KEEP:
        scene->playthrough->mode->keep(scene->playthrough);
        break;
    case ITEM_OPTIONS:
        app_open_card(app, options_card());
        break;
    case ITEM_LEAVE:
        app_leave(app);
        break;
    default:
        break;
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Menu *menu = &((Pause *)scene)->menu;
    Rect body =
        menu_draw_card(app, scene, "pause:title", (Point){BODY_WIDTH, menu_height(menu)}, list);
    menu_draw(app, menu, body.y, scene->age, list);
    menu_draw_hints(app, "menu:choose", "pause:resume", list);
}

static const SceneClass PAUSE = {.name = "pause", .tick = tick, .draw = draw};

Scene *pause_card(App *app, Playthrough *playthrough)
{
    Pause *pause = scene_create(&PAUSE, sizeof *pause);
    pause->scene.playthrough = playthrough;
    pause->menu =
        (Menu){.labels = {"pause:resume", [ITEM_OPTIONS] = "options:title", app_leave_label(app)}};
    label_items(app, pause);
    cues_add(&app->cues, SOUND_MENU_PAUSE);
    return &pause->scene;
}
