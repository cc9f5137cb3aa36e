/* Every control, by the names on the player's own keyboard and pad, as a grid in which each can be
 * given another key. The row above the grid chooses a preset. */

#include "menu.h"
#include "options.h"
#include "preferences.h"

enum {
    LABEL_WIDTH = 72,
    CELL_WIDTH = 50,
    COLUMNS = DEVICE_COUNT * KEYS_A_CONTROL,
    ROW_HEIGHT = 13,
    RULE_ROOM = 5,
    PRESET_ROW = -1,
    ROWS = CONTROL_COUNT + 1,
    FOOT_Y = TARGET_HEIGHT - 13,
    /* It gives up by itself, for one who asked for a button and has no pad. */
    LISTEN_TICKS = 6 * TICKS_PER_SECOND,
    REFUSAL_TICKS = 3 * TICKS_PER_SECOND,
};

static const char *const LABELS[CONTROL_COUNT] = {
    "controls:left", "controls:right",  "controls:up",    "controls:down",
    "controls:jump", "controls:attack", "controls:plant", "controls:throw",
    "controls:dash", "controls:rewind", "controls:pause",
};

typedef struct {
    Scene scene;
    int row, column;
    int held_ticks;
    int listen_ticks; /* that are left */
    const char *refusal;
    Control needy; /* the control that the refusal is about */
    int refusal_ticks;
} Grid;

static Device device_at(int column)
{
    return (Device)(column / KEYS_A_CONTROL);
}

static Binding place_at(int row, int column)
{
    return (Binding){device_at(column), (Control)row, column % KEYS_A_CONTROL};
}

static void refuse(App *app, Grid *grid, const char *refusal, Control needy)
{
    grid->refusal = refusal;
    grid->needy = needy;
    grid->refusal_ticks = REFUSAL_TICKS;
    cues_add(&app->cues, SOUND_MENU_ERROR);
}

static void await_key(App *app, Grid *grid)
{
    Bindings *bindings = &app->setup.settings->bindings;
    Binding place = place_at(grid->row, grid->column);
    Key key = NO_KEY;
    bool heard = controls_heard(app->setup.controls, &key);
    if (!heard && --grid->listen_ticks > 0 && !app->unattended) {
        return;
    }
    grid->listen_ticks = 0;
    controls_stop_listening(app->setup.controls);
    if (key == NO_KEY) {
        cues_add(&app->cues, SOUND_MENU_BACK);
    } else if (bindings_assign(bindings, place, key)) {
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
        preferences_apply(app);
    } else {
        refuse(app, grid, "controls:needed", bindings_control_of(bindings, place.device, key));
    }
}

static void choose(App *app, Grid *grid)
{
    Bindings *bindings = &app->setup.settings->bindings;
    Device device = device_at(grid->column);
    grid->refusal_ticks = 0;
    if (grid->row == PRESET_ROW) {
        Preset next = bindings_preset(bindings, device) + 1;
        bindings_use_preset(bindings, device, next < PRESET_COUNT ? next : PRESET_ARROWS);
        preferences_apply(app);
    } else if (binding_is_fixed(place_at(grid->row, grid->column))) {
        refuse(app, grid, "controls:fixed", CONTROL_PAUSE);
        return;
    } else {
        grid->listen_ticks = LISTEN_TICKS;
        controls_listen(app->setup.controls, device);
    }
    cues_add(&app->cues, SOUND_MENU_CONFIRM);
}

static void move_cursor(App *app, Grid *grid, Intent intent)
{
    Actions moves = menu_repeat(&grid->held_ticks, intent);
    int down = !!(moves & BUTTON_DOWN) - !!(moves & BUTTON_UP);
    int right = !!(moves & BUTTON_RIGHT) - !!(moves & BUTTON_LEFT);
    right *= grid->row == PRESET_ROW ? KEYS_A_CONTROL : 1;
    grid->row = (grid->row - PRESET_ROW + down + ROWS) % ROWS + PRESET_ROW;
    grid->column = (grid->column + right + COLUMNS) % COLUMNS;
    if (down != 0 || right != 0) {
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Grid *grid = (Grid *)scene;
    grid->refusal_ticks = int_max(0, grid->refusal_ticks - 1);
    if (scene->age == 1) {
        grid->column = (int)controls_device(app->setup.controls) * KEYS_A_CONTROL;
    }
    if (grid->listen_ticks > 0) {
        await_key(app, grid);
    } else if (app->unattended || menu_goes_back(app, intent)) {
        scene->closing = true;
    } else if (intent.pressed & ACTION_CONFIRM) {
        choose(app, grid);
    } else {
        move_cursor(app, grid, intent);
    }
}

static void draw_preset(const App *app, Device device, Point middle, bool chosen, DrawList *list)
{
    static const char *const NAMES[DEVICE_COUNT][PRESET_COUNT + 1] = {
        {"controls:arrows", "controls:wasd", "controls:hjkl", "controls:own"},
        {"controls:standard", [PRESET_COUNT] = "controls:own"},
    };
    const Art *art = app->setup.art;
    const char *name = NAMES[device][bindings_preset(&app->setup.settings->bindings, device)];
    PhraseText text = phrase_fill(art, device == DEVICE_PAD ? "controls:pad" : "controls:keyboard",
                                  phrase(art, name));
    menu_draw_text(app, text.text, middle, chosen ? COLOR_GOLD : COLOR_PAPER, ALIGN_CENTRE, list);
}

static void draw_key(const App *app, Binding place, Point middle, DrawList *list)
{
    char picture[CONTROL_NAME_SIZE];
    Key key = app->setup.settings->bindings.keys[place.device][place.control][place.choice];
    menu_key_picture(app, place.device, key, picture);
    menu_draw_text(app, key == NO_KEY ? "-" : picture, middle,
                   key == NO_KEY ? COLOR_DUSK : COLOR_PAPER, ALIGN_CENTRE, list);
}

static void draw_row(const App *app, const Grid *grid, int row, Point at, DrawList *list)
{
    int span = row == PRESET_ROW ? KEYS_A_CONTROL : 1;
    menu_draw_text(app, row == PRESET_ROW ? "controls:preset" : LABELS[row], at,
                   row == grid->row ? COLOR_GOLD : COLOR_PAPER, ALIGN_LEFT, list);
    for (int column = 0; column < COLUMNS; column += span) {
        Rect cell = {at.x + LABEL_WIDTH + column * CELL_WIDTH, at.y, span * CELL_WIDTH, 0};
        Point middle = {cell.x + cell.width / 2, at.y};
        bool chosen = row == grid->row && column / span == grid->column / span;
        if (chosen) {
            menu_draw_band(cell, list);
            menu_draw_cursor(app, (Point){cell.x + 3, at.y}, grid->scene.age, list);
        }
        if (row == PRESET_ROW) {
            draw_preset(app, device_at(column), middle, chosen, list);
        } else if (chosen && grid->listen_ticks > 0) {
            int seconds = (grid->listen_ticks - 1) / TICKS_PER_SECOND + 1;
            menu_draw_text(app, number_text(seconds).text, middle, COLOR_GOLD, ALIGN_CENTRE, list);
        } else {
            draw_key(app, place_at(row, column), middle, list);
        }
    }
}

static void draw_foot(const App *app, const Grid *grid, DrawList *list)
{
    const Art *art = app->setup.art;
    Point at = {draw_list_middle(list), FOOT_Y + 1};
    if (grid->listen_ticks > 0) {
        Device device = device_at(grid->column);
        char cancel[CONTROL_NAME_SIZE];
        PhraseText prompt =
            phrase_fill(art, device == DEVICE_PAD ? "controls:press_button" : "controls:press_key",
                        menu_control_name(app, ACTION_PAUSE, cancel));
        menu_draw_text(app, prompt.text, at, COLOR_GOLD, ALIGN_CENTRE, list);
    } else if (grid->refusal_ticks > 0) {
        PhraseText refusal = phrase_fill(art, grid->refusal, phrase(art, LABELS[grid->needy]));
        menu_draw_text(app, refusal.text, at, COLOR_FLAME, ALIGN_CENTRE, list);
    } else {
        menu_draw_hints(app, "options:change", "menu:back", list);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Grid *grid = (Grid *)scene;
    Point size = {LABEL_WIDTH + COLUMNS * CELL_WIDTH,
                  CONTROL_COUNT * ROW_HEIGHT + RULE_ROOM + TEXT_CAP_HEIGHT};
    Rect body = menu_draw_card(app, scene, "controls:title", size, list);
    draw_row(app, grid, PRESET_ROW, (Point){body.x, body.y}, list);
    draw_list_fill(list, (Rect){body.x, body.y + ROW_HEIGHT - 1, body.width, 1}, COLOR_DUSK,
                   Z_HIGHLIGHT);
    for (int row = 0; row < CONTROL_COUNT; row++) {
        draw_row(app, grid, row, (Point){body.x, body.y + RULE_ROOM + (row + 1) * ROW_HEIGHT},
                 list);
    }
    draw_foot(app, grid, list);
}

static const SceneClass CONTROLS = {.name = "controls", .tick = tick, .draw = draw};

Scene *controls_card(void)
{
    return scene_create(&CONTROLS, sizeof(Grid));
}
