/* `kodama shot`: the picture after some ticks, or a contact sheet of the ticks on the way. */
#include "command.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>
#include <kodama/platform/renderer.h>
#include <kodama/platform/system_fonts.h>
#include <kodama/view/text.h>
#include <kodama/view/view.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FRAMES = 200,
    MIN_CROP = 48,
    SHEET_WIDTH = 1290, /* at most; four whole frames fit in a row */
    SHEET_GAP = 2,
    LABEL_INSET = 2,
};

/* What it takes to play a stage and draw it with no window. */
typedef struct {
    Playback playback;
    Outputs outputs;
    Art *art;
    Game *game;
    View *view;
    Renderer *renderer;
    DrawList list;
    int32_t tick;
} Shot;

typedef struct {
    int32_t from, every, frame_count;
    int width, height; /* of a frame, in the target's pixels */
    int columns, scale;
} SheetPlan;

static bool shot_open(Shot *shot, const Arguments *arguments, Problems *problems)
{
    shot->art = command_load_art(problems);
    shot->view = shot->art ? view_create(shot->art, &shot->playback.file, problems) : NULL;
    shot->renderer = shot->view ? renderer_create(NULL, false, problems) : NULL;
    if (!shot->renderer) {
        return false;
    }
    art_borrow_glyphs(shot->art, system_fonts_open());
    shot->game = game_create(&shot->playback.file.stage, shot->playback.start);
    view_options(shot->view)->boxes = arguments_text(arguments, "--boxes") != NULL;
    view_options(shot->view)->hud = arguments_text(arguments, "--no-hud") == NULL;
    view_reset(shot->view, shot->game);
    return true;
}

static void shot_close(Shot *shot)
{
    draw_list_free(&shot->list);
    renderer_destroy(shot->renderer);
    view_destroy(shot->view);
    game_destroy(shot->game);
    art_destroy(shot->art);
    playback_free(&shot->playback);
    outputs_free(&shot->outputs);
}

/* Plays on to the tick, and leaves its picture in the list. */
static void shot_play_to(Shot *shot, int32_t tick)
{
    for (; shot->tick < tick; shot->tick++) {
        game_step(shot->game, input_held(&shot->playback.replay.input, shot->tick));
        view_tick(shot->view, shot->game);
    }
    draw_list_clear(&shot->list);
    view_draw(shot->view, shot->game, 1, &shot->list);
}

static void save_picture(Shot *shot, int32_t tick, const char *path, Problems *problems)
{
    shot_play_to(shot, tick);
    renderer_draw(shot->renderer, art_images(shot->art), &shot->list);
    Image image = renderer_read(shot->renderer);
    command_save_picture(&shot->outputs, path, &image, STAGE_PX_PER_ART_PX, problems);
    free(image.pixels);
}

/* What is wrong with the flags, or NULL. */
static const char *plan_sheet(SheetPlan *plan, const Arguments *arguments, int32_t ticks)
{
    plan->from = arguments_count(arguments, "--from", 0);
    plan->every = arguments_count(arguments, "--every", 0);
    int32_t crop = arguments_count(arguments, "--crop", INT32_MAX);
    if (plan->every == 0) {
        return "a contact sheet or --frames needs --every, with 1 or more";
    }
    if (plan->from > ticks) {
        return "--from is past the last tick; raise --ticks";
    }
    if ((ticks - plan->from) / plan->every >= MAX_FRAMES &&
        !arguments_text(arguments, "--frames")) {
        return "a contact sheet holds at most 200 frames; raise --every or --from";
    }
    if (arguments_text(arguments, "--frames") && arguments_text(arguments, "--crop")) {
        return "--frames are whole, and cannot have --crop";
    }
    if (crop < MIN_CROP) {
        return "--crop needs 48 or more";
    }
    plan->frame_count = (ticks - plan->from) / plan->every + 1;
    plan->width = int_min(crop / STAGE_PX_PER_ART_PX, TARGET_WIDTH);
    plan->height = int_min(crop / STAGE_PX_PER_ART_PX, TARGET_HEIGHT);
    plan->scale = plan->width < TARGET_WIDTH ? STAGE_PX_PER_ART_PX : 1;
    plan->columns =
        int_min(SHEET_WIDTH / plan->scale / (plan->width + SHEET_GAP), plan->frame_count);
    return NULL;
}

static Point crop_corner(const Shot *shot, const SheetPlan *plan)
{
    Point hero = view_locate(shot->view, box_centre(character_box(world_hero(&shot->game->world))));
    return (Point){int_clamp(hero.x - plan->width / 2, 0, TARGET_WIDTH - plan->width),
                   int_clamp(hero.y - plan->height / 2, 0, TARGET_HEIGHT - plan->height)};
}

static void label_frame(Shot *shot, Point bottom_left)
{
    char label[16];
    (void)snprintf(label, sizeof label, "%d", (int)shot->tick);
    TextStyle style = text_style(COLOR_PAPER, Z_OVERLAY);
    style.edge = EDGE_OUTLINE;
    Point at = {bottom_left.x + LABEL_INSET, bottom_left.y - TEXT_CAP_HEIGHT - LABEL_INSET};
    text_draw(shot->art, &shot->list, label, at, style);
}

static int32_t frame_tick(const SheetPlan *plan, int index)
{
    return plan->from + index * plan->every;
}

static void add_frame(Shot *shot, const SheetPlan *plan, int index, Image *sheet)
{
    shot_play_to(shot, frame_tick(plan, index));
    Point from = crop_corner(shot, plan);
    label_frame(shot, (Point){from.x, from.y + plan->height});
    renderer_draw(shot->renderer, art_images(shot->art), &shot->list);
    Image frame = renderer_read(shot->renderer);
    Point to = {index % plan->columns * (plan->width + SHEET_GAP),
                index / plan->columns * (plan->height + SHEET_GAP)};
    for (int y = 0; y < plan->height; y++) {
        memcpy(&sheet->pixels[(to.y + y) * sheet->width + to.x],
               &frame.pixels[(from.y + y) * frame.width + from.x],
               (size_t)plan->width * sizeof(Color));
    }
    free(frame.pixels);
}

static void save_sheet(Shot *shot, const SheetPlan *plan, const char *path, Problems *problems)
{
    int rows = (plan->frame_count + plan->columns - 1) / plan->columns;
    Images *images = art_images(shot->art);
    Image *sheet = images_edit(
        images, images_add_blank(images, plan->columns * (plan->width + SHEET_GAP) - SHEET_GAP,
                                 rows * (plan->height + SHEET_GAP) - SHEET_GAP));
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        sheet->pixels[i] = COLOR_INK;
    }
    for (int i = 0; i < plan->frame_count; i++) {
        add_frame(shot, plan, i, sheet);
    }
    command_save_picture(&shot->outputs, path, sheet, plan->scale, problems);
}

/* A frame is named for its tick, with zeros in front so that the names sort. */
static char *frame_path(const SheetPlan *plan, const char *folder, int index)
{
    return string_format("%s/%07d.png", folder, (int)frame_tick(plan, index));
}

static bool check_frames(const Shot *shot, const SheetPlan *plan, const char *folder,
                         Problems *problems)
{
    bool allowed = true;
    for (int i = 0; allowed && i < plan->frame_count && folder_exists(folder); i++) {
        char *path = frame_path(plan, folder, i);
        Output output = {.path = path, .type = OUTPUT_PICTURE};
        allowed = outputs_check(&shot->outputs, &output, 1, problems);
        free(path);
    }
    return allowed;
}

static void save_frames(Shot *shot, const SheetPlan *plan, const char *folder, Problems *problems)
{
    FileError error = folder_make(folder);
    if (error) {
        problems_file_error(problems, folder, "create", error);
    }
    for (int i = 0; i < plan->frame_count && problems->error_count == 0; i++) {
        char *path = frame_path(plan, folder, i);
        save_picture(shot, frame_tick(plan, i), path, problems);
        free(path);
    }
}

/* Returns what is wrong with the flags, or NULL. */
static const char *save_all(Shot *shot, const Arguments *arguments, Problems *problems)
{
    Output output = {.path = arguments_text(arguments, "-o"), .type = OUTPUT_PICTURE};
    bool as_frames = arguments_text(arguments, "--frames");
    bool is_series = as_frames || arguments_text(arguments, "--every") ||
                     arguments_text(arguments, "--from") || arguments_text(arguments, "--crop");
    bool loaded =
        playback_load(&shot->playback, arguments, arguments_text(arguments, "--input"), problems);
    playback_protect(&shot->playback, &shot->outputs);
    SheetPlan plan = {0};
    const char *misuse =
        loaded && is_series ? plan_sheet(&plan, arguments, shot->playback.ticks) : NULL;
    if (misuse) {
        return misuse;
    }
    bool allowed = as_frames ? check_frames(shot, &plan, output.path, problems)
                             : outputs_check(&shot->outputs, &output, 1, problems);
    if (!loaded || !allowed || !shot_open(shot, arguments, problems)) {
        return NULL;
    }
    if (as_frames) {
        save_frames(shot, &plan, output.path, problems);
    } else if (is_series) {
        save_sheet(shot, &plan, output.path, problems);
    } else {
        save_picture(shot, shot->playback.ticks, output.path, problems);
    }
    return NULL;
}

static ExitCode run(const Arguments *arguments)
{
    Problems problems = {0};
    Shot shot = {.outputs = command_outputs(arguments)};
    const char *misuse = save_all(&shot, arguments, &problems);
    if (misuse) {
        problems_error(&problems, (Place){0}, "%s", misuse);
    }
    shot_close(&shot);
    ExitCode code = command_finish(&problems);
    return misuse ? EXIT_TROUBLE : code;
}

const Command shot_command = {
    .name = "shot",
    .usage = "STAGE [--input FILE] [--ticks N] -o FILE.png [--force]",
    .summary = "Saves the picture that a player would see, from the game's own renderer.",
    .min_files = 1,
    .max_files = 1,
    .flags =
        {
            PLAYBACK_FLAGS,
            {"-o", FLAG_FILE, "the PNG file to write", true},
            {"--every", FLAG_COUNT, "makes a contact sheet, with a frame every N ticks", false},
            {"--from", FLAG_COUNT, "the tick of the sheet's first frame (default: 0)", false},
            {"--crop", FLAG_COUNT, "cuts the sheet's frames to N by N pixels round the hero",
             false},
            {"--frames", FLAG_SWITCH, "saves the sheet's frames one by one, in the folder -o",
             false},
            {"--boxes", FLAG_SWITCH, "shows the boxes that the rules use", false},
            {"--no-hud", FLAG_SWITCH, "leaves out the HUD, banners and signs' bubbles", false},
            FORCE_FLAG,
        },
    .run = run,
};
