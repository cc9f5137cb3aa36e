/* Asks for each part of a pad in turn. The pad itself steers the card: once they are known, its
 * south button skips a part and its east button goes back one, and holding anything cancels. An
 * input counts when it is let go, so that a hold changes nothing and no press outlasts the card. */

#include "pad_setup.h"

#include "menu.h"
#include "pad_picture.h"
#include "preferences.h"

enum {
    /* A pad that opened the card by mistake may have no other way out of its first question. */
    CHOOSE_TICKS = 15 * TICKS_PER_SECOND,
    CANCEL_SHOWS_AFTER = TICKS_PER_SECOND,
    CANCEL_TICKS = 3 * TICKS_PER_SECOND,
    BLINK_TICKS = 20,
    BODY_WIDTH = 248,
    PICTURE_Y = 15,
    PROMPT_Y = PICTURE_Y + PAD_PICTURE_HEIGHT + 9,
    NOTE_Y = PROMPT_Y + 15,
    PROGRESS_Y = NOTE_Y + 2 * TEXT_LINE_HEIGHT + 6,
    PROGRESS_STEP = 8,
    PROGRESS_HEIGHT = 3,
    FOOT_Y = TARGET_HEIGHT - 13,
};

static const char *const PROMPTS[PART_COUNT + 1] = {
    [PART_SOUTH] = "pad:south",
    [PART_UP] = "pad:up",
    [PART_DOWN] = "pad:down",
    [PART_LEFT] = "pad:left",
    [PART_RIGHT] = "pad:right",
    [PART_EAST] = "pad:east",
    [PART_WEST] = "pad:west",
    [PART_NORTH] = "pad:north",
    [PART_START] = "pad:start",
    [PART_SELECT] = "pad:select",
    [PART_LEFT_SHOULDER] = "pad:left_shoulder",
    [PART_RIGHT_SHOULDER] = "pad:right_shoulder",
    [PART_LEFT_TRIGGER] = "pad:left_trigger",
    [PART_RIGHT_TRIGGER] = "pad:right_trigger",
    [PART_STICK_RIGHT] = "pad:stick_right",
    [PART_STICK_DOWN] = "pad:stick_down",
    [PART_COUNT] = "pad:done",
};

typedef struct {
    Scene scene;
    int joystick_id;
    PadPart part; /* the one being asked for; PART_COUNT once all have been */
    PadMapping mapping;
    const char *refusal; /* why the last input was not taken, or NULL */
} PadSetup;

/* With these parts alone, a pad can work every menu. */
static bool is_required(PadPart part)
{
    return part <= PART_RIGHT;
}

/* An input that was already down when the card opened is not meant for it. */
static bool is_new_input(const PadSetup *setup, const Joystick *joystick)
{
    return joystick->input.type != RAW_NONE && joystick->held_ticks < setup->scene.age;
}

static void refuse(App *app, PadSetup *setup, const char *refusal)
{
    setup->refusal = refusal;
    cues_add(&app->cues, SOUND_MENU_ERROR);
}

static void advance(App *app, PadSetup *setup, RawInput input)
{
    setup->mapping.inputs[setup->part++] = input;
    setup->refusal = NULL;
    cues_add(&app->cues, input.type == RAW_NONE ? SOUND_MENU_MOVE : SOUND_MENU_CONFIRM);
}

static void go_back(App *app, PadSetup *setup)
{
    if (setup->part > 0) {
        setup->mapping.inputs[--setup->part] = (RawInput){0};
        setup->refusal = NULL;
        cues_add(&app->cues, SOUND_MENU_BACK);
    }
}

/* A stage that the card interrupted waits for a press before it goes on. */
static void close_card(App *app, PadSetup *setup, int sound)
{
    setup->scene.closing = true;
    app->unattended |= app->scenes[app->depth - 2]->class->is_played;
    cues_add(&app->cues, sound);
}

/* If saving fails, the card stays open to say so, until the next press. */
static void keep(App *app, PadSetup *setup, const Joystick *joystick)
{
    Problems problems = {0};
    bool was_told = setup->refusal != NULL;
    if (controls_map_joystick(app->setup.controls, joystick, &setup->mapping,
                              app->setup.settings_folder, &problems) ||
        was_told) {
        close_card(app, setup, SOUND_MENU_CONFIRM);
    } else {
        refuse(app, setup, "pad:unsaved");
    }
    problems_flush(&problems, app->setup.log);
}

static void skip_or_keep(App *app, PadSetup *setup, const Joystick *joystick)
{
    if (setup->part == PART_COUNT) {
        keep(app, setup, joystick);
    } else if (is_required(setup->part)) {
        refuse(app, setup, "pad:required");
    } else {
        advance(app, setup, (RawInput){0});
    }
}

/* A stick takes both directions of its axis, so neither may be in use. */
static bool is_taken(const PadSetup *setup, RawInput input)
{
    bool whole_axis = setup->part >= PART_STICK_RIGHT;
    for (PadPart part = 0; part < setup->part; part++) {
        RawInput used = setup->mapping.inputs[part];
        used.direction = whole_axis ? input.direction : used.direction;
        if (raw_input_equal(used, input)) {
            return true;
        }
    }
    return false;
}

static void take_input(App *app, PadSetup *setup, const Joystick *joystick)
{
    RawInput input = joystick->input;
    if (raw_input_equal(input, setup->mapping.inputs[PART_SOUTH])) {
        skip_or_keep(app, setup, joystick);
    } else if (raw_input_equal(input, setup->mapping.inputs[PART_EAST])) {
        go_back(app, setup);
    } else if (setup->part == PART_COUNT) {
        return;
    } else if (is_taken(setup, input)) {
        refuse(app, setup, "pad:taken");
    } else if (setup->part >= PART_STICK_RIGHT && input.type != RAW_AXIS) {
        refuse(app, setup, "pad:no_stick");
    } else {
        advance(app, setup, input);
    }
}

static void choose_joystick(App *app, PadSetup *setup, const Joysticks *joysticks)
{
    for (int i = 0; i < joysticks_count(joysticks); i++) {
        const Joystick *joystick = joysticks_at(joysticks, i);
        if (joystick->released && joystick->input.type == RAW_BUTTON &&
            is_new_input(setup, joystick)) {
            setup->joystick_id = joystick->id;
            cues_add(&app->cues, SOUND_MENU_CONFIRM);
            return;
        }
    }
    if (setup->scene.age >= CHOOSE_TICKS) {
        close_card(app, setup, SOUND_MENU_BACK);
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    PadSetup *setup = (PadSetup *)scene;
    const Joysticks *joysticks = controls_joysticks(app->setup.controls);
    const Joystick *joystick = joysticks_find(joysticks, setup->joystick_id);
    /* A pad's old mapping may be the very thing that is wrong, so only keys count as actions. */
    Actions keys = controls_device(app->setup.controls) == DEVICE_KEYBOARD ? intent.pressed : 0;
    bool is_unplugged = !joystick && setup->joystick_id != ANY_JOYSTICK;
    bool has_input = joystick && is_new_input(setup, joystick);

    if ((keys & (ACTION_BACK | ACTION_PAUSE)) || is_unplugged ||
        (has_input && joystick->held_ticks >= CANCEL_TICKS)) {
        close_card(app, setup, SOUND_MENU_BACK);
    } else if (!joystick) {
        choose_joystick(app, setup, joysticks);
    } else if (keys & (ACTION_CONFIRM | BUTTON_RIGHT)) {
        skip_or_keep(app, setup, joystick);
    } else if (keys & BUTTON_LEFT) {
        go_back(app, setup);
    } else if (has_input && joystick->released) {
        take_input(app, setup, joystick);
    }
}

static void draw_text(const App *app, const char *text, int y, Color color, int lines,
                      DrawList *list)
{
    TextStyle style = menu_text_style(color, ALIGN_CENTRE);
    style.max_width = BODY_WIDTH;
    style.max_lines = lines;
    text_draw(app->setup.art, list, text, (Point){draw_list_middle(list), y}, style);
}

static Color color_of(const App *app, const PadSetup *setup, const Joystick *joystick, PadPart part)
{
    if (!joystick) {
        return COLOR_DUSK;
    }
    RawInput input = setup->mapping.inputs[part];
    if (input.type != RAW_NONE) {
        return raw_input_equal(input, joystick->input) ? COLOR_PAPER : COLOR_MOSS;
    }
    bool dims = app_setting(app, SETTING_FLASHES) && setup->scene.age / BLINK_TICKS % 2 == 1;
    return part != setup->part ? COLOR_DUSK : dims ? COLOR_FLAME : COLOR_GOLD;
}

static const char *note_of(const PadSetup *setup)
{
    if (setup->refusal) {
        return setup->refusal;
    }
    if (setup->part == PART_SOUTH) {
        return "pad:south_note";
    }
    if (is_required(setup->part)) {
        return "pad:direction_note";
    }
    if (setup->part == PART_COUNT) {
        return "pad:done_note";
    }
    return setup->mapping.inputs[PART_EAST].type == RAW_NONE ? "pad:skip_note" : "pad:undo_note";
}

static void draw_question(const App *app, const PadSetup *setup, const Joystick *joystick, int top,
                          DrawList *list)
{
    const Art *art = app->setup.art;
    int held_ticks = is_new_input(setup, joystick) ? joystick->held_ticks : 0;
    draw_text(app, joystick->name, top, COLOR_QUIET, 1, list);
    if (held_ticks >= CANCEL_SHOWS_AFTER) {
        NumberText seconds = number_text((CANCEL_TICKS - held_ticks - 1) / TICKS_PER_SECOND + 1);
        draw_text(app, phrase(art, "pad:let_go"), top + PROMPT_Y, COLOR_GOLD, 1, list);
        draw_text(app, phrase_fill(art, "pad:cancelling", seconds.text).text, top + NOTE_Y,
                  COLOR_FLAME, 2, list);
    } else {
        draw_text(app, phrase(art, PROMPTS[setup->part]), top + PROMPT_Y, COLOR_GOLD, 1, list);
        draw_text(app, phrase(art, note_of(setup)), top + NOTE_Y,
                  setup->refusal ? COLOR_FLAME : COLOR_QUIET, 2, list);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Art *art = app->setup.art;
    const PadSetup *setup = (PadSetup *)scene;
    const Joysticks *joysticks = controls_joysticks(app->setup.controls);
    const Joystick *joystick = joysticks_find(joysticks, setup->joystick_id);
    Point size = {BODY_WIDTH, PROGRESS_Y + PROGRESS_HEIGHT};
    int top = menu_draw_card(app, scene, "pad:setup", size, list).y;
    int middle = draw_list_middle(list);

    Color colors[PART_COUNT];
    for (PadPart part = 0; part < PART_COUNT; part++) {
        colors[part] = color_of(app, setup, joystick, part);
        Rect step = {middle + ((int)part - PART_COUNT / 2) * PROGRESS_STEP + 1, top + PROGRESS_Y,
                     PROGRESS_STEP - 2, PROGRESS_HEIGHT};
        draw_list_fill(list, step, colors[part], Z_HIGHLIGHT);
    }
    pad_picture_draw((Point){middle - PAD_PICTURE_WIDTH / 2, top + PICTURE_Y}, colors, list);
    if (joystick) {
        draw_question(app, setup, joystick, top, list);
    } else {
        const char *prompt = joysticks_count(joysticks) > 0 ? "pad:choose" : "pad:none";
        draw_text(app, phrase(art, prompt), top + PROMPT_Y, COLOR_GOLD, 2, list);
    }
    PhraseText foot = phrase_fill(art,
                                  !joystick                   ? "pad:choose_keys"
                                  : setup->part == PART_COUNT ? "pad:done_keys"
                                                              : "pad:keys",
                                  TEXT_KEY("Esc"), TEXT_KEY("←"), TEXT_KEY("Enter"));
    menu_draw_text(app, foot.text, (Point){middle, FOOT_Y}, COLOR_QUIET, ALIGN_CENTRE, list);
}

static const SceneClass PAD_SETUP = {.name = "pad setup", .tick = tick, .draw = draw};

Scene *pad_setup_card(int joystick_id)
{
    PadSetup *setup = scene_create(&PAD_SETUP, sizeof *setup);
    setup->joystick_id = joystick_id;
    return &setup->scene;
}

bool scene_is_pad_setup(const Scene *scene)
{
    return scene->class == &PAD_SETUP;
}
