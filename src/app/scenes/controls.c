/* Every control, by the names on the player's own keyboard and pad. */

#include "menu.h"

enum { BODY_WIDTH = 244, ROW_HEIGHT = 13, KEYS_X = 76, PAD_X = 177, RULE_ROOM = 4 };

/* Those with no action are the same everywhere. */
static const struct {
    const char *label;
    Actions action;
    const char *keys, *pad;
} ROWS[] = {
    {"Move", 0, TEXT_KEY("←") TEXT_KEY("→") " or numpad", TEXT_PAD("←") TEXT_PAD("→") " or stick"},
    {"controls:jump", BUTTON_JUMP, NULL, NULL},
    {"controls:attack", BUTTON_ATTACK, NULL, NULL},
    {"controls:plant", BUTTON_PLANT, NULL, NULL},
    {"controls:throw", BUTTON_THROW, NULL, NULL},
    {"controls:dash", BUTTON_DASH, NULL, NULL},
    {"Take the reins", 0, "Hold " TEXT_KEY("↓"), "Hold " TEXT_PAD("↓")},
    {"controls:rewind", ACTION_REWIND, NULL, NULL},
    {"controls:pause", ACTION_PAUSE, NULL, NULL},
    {"Full screen", 0, TEXT_KEY("F4") " " TEXT_KEY("Alt") "+" TEXT_KEY("Enter"), ""},
    {"Window size", 0, TEXT_KEY("F5"), ""},
};

static void tick(App *app, Scene *scene, Intent intent)
{
    intent.pressed |= (intent.pressed & ACTION_CONFIRM) ? ACTION_BACK : 0;
    scene->closing = app->unattended || menu_goes_back(app, intent);
}

static void draw_names(const App *app, Device device, Actions action, Point at, DrawList *list)
{
    char first[CONTROL_NAME_SIZE];
    char second[CONTROL_NAME_SIZE];
    char both[2 * CONTROL_NAME_SIZE + 2];
    menu_control_picture(app, device, action, 0, first);
    menu_control_picture(app, device, action, 1, second);
    snprintf(both, sizeof both, "%s %s", first, second);
    menu_draw_text(app, both, at, COLOR_QUIET, ALIGN_LEFT, list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    Point size = {BODY_WIDTH, COUNT_OF(ROWS) * ROW_HEIGHT + RULE_ROOM + TEXT_CAP_HEIGHT};
    Rect body = menu_draw_card(app, scene, "controls:title", size, list);
    Point keys = {body.x + KEYS_X, body.y};
    Point pad = {body.x + PAD_X, body.y};
    menu_draw_text(app, "controls:keyboard", keys, COLOR_QUIET, ALIGN_LEFT, list);
    menu_draw_text(app, "controls:pad", pad, COLOR_QUIET, ALIGN_LEFT, list);
    draw_list_fill(list, (Rect){body.x, body.y + ROW_HEIGHT - 3, body.width, 1}, COLOR_DUSK,
                   Z_HIGHLIGHT);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        keys.y = pad.y = body.y + RULE_ROOM + (i + 1) * ROW_HEIGHT;
        menu_draw_text(app, ROWS[i].label, (Point){body.x, keys.y}, COLOR_PAPER, ALIGN_LEFT, list);
        if (ROWS[i].action) {
            draw_names(app, DEVICE_KEYBOARD, ROWS[i].action, keys, list);
            draw_names(app, DEVICE_PAD, ROWS[i].action, pad, list);
        } else {
            menu_draw_text(app, ROWS[i].keys, keys, COLOR_QUIET, ALIGN_LEFT, list);
            menu_draw_text(app, ROWS[i].pad, pad, COLOR_QUIET, ALIGN_LEFT, list);
        }
    }
    menu_draw_hints(app, NULL, "menu:back", list);
}

static const SceneClass CONTROLS = {.name = "controls", .tick = tick, .draw = draw};

Scene *controls_scene(void)
{
    return scene_create(&CONTROLS, sizeof(Scene));
}
