/* The first scene of the pack editor: what can be changed, and beside it how the pack will look in
 * a friend's list. */

#include "pack_editor.h"

#include "leaving.h"
#include "pack_scene.h"
#include "problems_card.h"
#include "text_card.h"

#include <kodama/os/path.h>
#include <kodama/view/cover.h>
#include <kodama/view/fitted_image.h>
#include <kodama/view/panel.h>

#include <stdlib.h>

enum {
    ITEM_STAGES,
    ITEM_STORY,
    ITEM_TITLE,
    ITEM_AUTHOR,
    ITEM_ABOUT,
    ITEM_COVER,
    ITEM_ORDER,
    ITEM_FOLDER,
    ITEM_EXPORT,
    ITEM_COUNT
};

enum { AUTHOR_LETTERS = 40, ABOUT_LETTERS = 120 };

enum {
    MARGIN = 4,
    PADDING = 11,
    PANEL_HEIGHT = 219,
    NOTE_WIDTH = COVER_WIDTH + 2 * PADDING,
    WIDEST_MENU = 170,
    ROW_HEIGHT = 20,
    LINE = TEXT_LINE_HEIGHT + 1,
    GAP = 6,
    HELP_LINES = 4,
    FAULT_LINES = 12,
};

static const struct {
    const char *label, *help;
} ITEMS[ITEM_COUNT] = {
    [ITEM_STAGES] = {"maker:stages", "maker:stages_help"},
    [ITEM_STORY] = {"maker:story", "maker:story_help"},
    [ITEM_TITLE] = {"maker:title", "maker:title_help"},
    [ITEM_AUTHOR] = {"maker:author", "maker:author_help"},
    [ITEM_ABOUT] = {"maker:about", "maker:about_help"},
    [ITEM_COVER] = {"maker:cover", "maker:cover_help"},
    [ITEM_ORDER] = {"maker:all_open", "maker:all_open_help"},
    [ITEM_FOLDER] = {"maker:folder", "maker:folder_help"},
    [ITEM_EXPORT] = {"maker:export", "maker:export_help"},
};

typedef struct {
    PackScene base;
    Menu menu;
    Images *images;
    ImageId cover;
    PackField asked; /* by the card that is open */
} PackEditor;

static void reopened(App *app, PackScene *scene)
{
    PackEditor *editor = (PackEditor *)scene;
    const Pack *pack = scene->pack;
    Problems told_on_export = {0};
    images_remove(editor->images, editor->cover);
    editor->cover = pack ? cover_load(app->setup.art, pack, &told_on_export) : NO_IMAGE;
    problems_free(&told_on_export);
    for (int i = 0; i < ITEM_COUNT; i++) {
        editor->menu.labels[i] = pack || i == ITEM_FOLDER ? ITEMS[i].label : NULL;
    }
    if (!pack) {
        editor->menu.cursor = ITEM_FOLDER;
    } else if (campaign_has_map(pack->campaign)) {
        editor->menu.labels[ITEM_ORDER] = "maker:by_map";
    } else if (pack->manifest.in_order) {
        editor->menu.labels[ITEM_ORDER] = "maker:in_order";
    }
}

static void set_field(App *app, void *context, const char *text)
{
    PackEditor *editor = context;
    Problems problems = {0};
    pack_set_field(editor->base.folder, editor->asked, text, &problems);
    pack_scene_follow_change(app, &editor->base, &problems);
}

void pack_editor_ask_title(App *app, const char *heading, const char *title, TextAnswer *answer,
                           void *context)
{
    app_open_card(app, text_card(app, (TextRequest){.title = heading,
                                                    .note = "maker:title_note",
                                                    .text = title,
                                                    .most_letters = TITLE_LETTERS,
                                                    .answer = answer,
                                                    .context = context}));
}

static void ask_for_field(App *app, PackEditor *editor, PackField field)
{
    const Pack *pack = editor->base.pack;
    bool is_about = field == PACK_ABOUT;
    editor->asked = field;
    if (field == PACK_TITLE) {
        pack_editor_ask_title(app, "maker:title", pack->title, set_field, editor);
        return;
    }
    TextRequest request = {.title = ITEMS[editor->menu.cursor].label,
                           .text = pack->manifest.fields[field],
                           .most_letters = is_about ? ABOUT_LETTERS : AUTHOR_LETTERS,
                           .may_be_empty = true,
                           .answer = set_field,
                           .context = editor};
    app_open_card(app, text_card(app, request));
}

/* Among the stages, and the pictures at the top of the folder. */
static void turn_cover(App *app, PackEditor *editor, int step)
{
    const Pack *pack = editor->base.pack;
    const char *cover = pack_find(pack, pack->manifest.fields[PACK_COVER]);
    PathList names = {0};
    int chosen = 0;
    for (int i = 0; i < editor->base.stages.count + pack->files.list.count; i++) {
        int file = i - editor->base.stages.count;
        const char *path =
            file < 0 ? editor->base.stages.entries[i].path : pack->files.list.paths[file];
        const char *name = pack_files_name(&pack->files, path);
        bool is_cover = cover && strcmp(path, cover) == 0;
        if (file < 0 ? file_exists(path)
                     : path_has_suffix(name, ".png") && (is_cover || name == path_name(path))) {
            chosen = is_cover ? names.count : chosen;
            path_list_add(&names, name);
        }
    }
    if (names.count > 0) {
        editor->asked = PACK_COVER;
        set_field(app, editor, names.paths[(chosen + step + names.count) % names.count]);
    }
    path_list_free(&names);
}

static void choose(App *app, PackEditor *editor, int step)
{
    PackScene *scene = &editor->base;
    Problems problems = {0};
    switch (editor->menu.cursor) {
    case ITEM_STAGES:
        pack_scene_enter(app, scene, pack_stages_scene(app, scene->folder), NULL);
        break;
    case ITEM_STORY:
        pack_scene_enter(app, scene, pack_story_scene(app, scene->folder), NULL);
        break;
    case ITEM_TITLE:
        ask_for_field(app, editor, PACK_TITLE);
        break;
    case ITEM_AUTHOR:
        ask_for_field(app, editor, PACK_AUTHOR);
        break;
    case ITEM_ABOUT:
        ask_for_field(app, editor, PACK_ABOUT);
        break;
    case ITEM_COVER:
        turn_cover(app, editor, step);
        break;
    case ITEM_ORDER:
        if (!campaign_has_map(scene->pack->campaign)) {
            pack_set_in_order(scene->folder, !scene->pack->manifest.in_order, &problems);
            pack_scene_follow_change(app, scene, &problems);
        }
        break;
    case ITEM_FOLDER:
        app->setup.show_folder(scene->folder, &problems);
        pack_scene_follow_change(app, scene, &problems);
        break;
    default:
        app_open_card(app, pack_export_card(app, scene));
        break;
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    PackEditor *editor = (PackEditor *)scene;
    pack_scene_refresh(app, &editor->base);
    pack_scene_tick_backdrop(app, scene, intent);
    int step = !!(intent.pressed & BUTTON_RIGHT) - !!(intent.pressed & BUTTON_LEFT);
    if (menu_goes_back(app, intent)) {
        app_leave(app);
    } else if (menu_tick(app, &editor->menu, intent) != NOTHING_CHOSEN) {
        choose(app, editor, 1);
    } else if (step && (editor->menu.cursor == ITEM_COVER || editor->menu.cursor == ITEM_ORDER)) {
        cues_add(&app->cues, SOUND_MENU_MOVE);
        choose(app, editor, step);
    }
}

static void draw_menu(const App *app, const PackEditor *editor, Rect panel, DrawList *list)
{
    const Pack *pack = editor->base.pack;
    Rect row = {panel.x + PADDING + 2, panel.y + PADDING, panel.width - 2 * PADDING - 2, 0};
    menu_draw_text(app, editor->base.heading, (Point){row.x, row.y}, COLOR_MOSS, ALIGN_LEFT, list);
    for (int i = 0; i < ITEM_COUNT; i++) {
        if (!editor->menu.labels[i]) {
            continue;
        }
        row.y += ROW_HEIGHT;
        Point at = {row.x, row.y};
        bool chosen = i == editor->menu.cursor;
        if (chosen) {
            menu_draw_band((Rect){row.x - 3, row.y, row.width + 5, 0}, list);
            menu_draw_cursor(app, at, editor->base.scene.age, list);
        }
        Color color = chosen ? COLOR_GOLD : i >= ITEM_FOLDER ? COLOR_FROST : COLOR_PAPER;
        menu_draw_text(app, editor->menu.labels[i], at, color, ALIGN_LEFT, list);
        if (pack && (i == ITEM_STAGES || i == ITEM_STORY)) {
            int count = i == ITEM_STAGES ? editor->base.stages.count : pack->manifest.page_count;
            menu_draw_text(app, number_text(count).text, (Point){row.x + row.width, row.y},
                           COLOR_QUIET, ALIGN_RIGHT, list);
        }
    }
}

static const char *help_key(const PackEditor *editor)
{
    const Pack *pack = editor->base.pack;
    int item = editor->menu.cursor;
    if (item == ITEM_ORDER && campaign_has_map(pack->campaign)) {
        return "maker:by_map_help";
    }
    return item == ITEM_ORDER && pack->manifest.in_order ? "maker:in_order_help" : ITEMS[item].help;
}

static void draw_note(const App *app, const PackEditor *editor, Point at, DrawList *list)
{
    const Art *art = app->setup.art;
    const Pack *pack = editor->base.pack;
    char *const *fields = pack->manifest.fields;
    Point middle = {at.x + COVER_WIDTH / 2, at.y + COVER_HEIGHT / 2};
    draw_list_fill(list, (Rect){at.x - 1, at.y - 1, COVER_WIDTH + 2, COVER_HEIGHT + 2}, COLOR_INK,
                   Z_HIGHLIGHT);
    image_draw_centred(editor->images, editor->cover, draw_at(middle.x, middle.y, Z_WORDS), list);
    if (editor->base.stages.count == 0 && !fields[PACK_COVER]) {
        menu_draw_text(app, "maker:no_stage", middle, COLOR_DUSK, ALIGN_CENTRE, list);
    }
    at.y += COVER_HEIGHT + GAP;
    menu_draw_cut(app, pack->title, at, COLOR_GOLD, COVER_WIDTH, 1, list);
    int about_lines = fields[PACK_AUTHOR] ? 2 : 3;
    if (fields[PACK_AUTHOR]) {
        menu_draw_cut(app, phrase_fill(art, "pack:by", fields[PACK_AUTHOR]).text,
                      (Point){at.x, at.y + LINE}, COLOR_QUIET, COVER_WIDTH, 1, list);
    }
    at.y += 4 * LINE;
    menu_draw_cut(app, fields[PACK_ABOUT] ? fields[PACK_ABOUT] : "",
                  (Point){at.x, at.y - about_lines * LINE}, COLOR_PAPER, COVER_WIDTH, about_lines,
                  list);
    draw_list_fill(list, (Rect){at.x, at.y, COVER_WIDTH, 1}, COLOR_DUSK, Z_HIGHLIGHT);
    at.y += GAP + 1;
    menu_draw_cut(app, phrase(art, help_key(editor)), at, COLOR_QUIET, COVER_WIDTH, HELP_LINES,
                  list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const PackEditor *editor = (PackEditor *)scene;
    preview_draw(&editor->base.backdrop, list);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    int width = int_min(draw_list_width(list) - 2 * MARGIN - NOTE_WIDTH - 1, WIDEST_MENU);
    Rect menu = {draw_list_middle(list) - (width + NOTE_WIDTH + 1) / 2, MARGIN, width,
                 PANEL_HEIGHT};
    Rect note = {menu.x + width + 1, MARGIN, NOTE_WIDTH, PANEL_HEIGHT};
    Point at = {note.x + PADDING, note.y + PADDING};
    panel_draw(app->setup.art, list, PANEL_MENU, menu, COLOR_WHITE, Z_PANEL);
    panel_draw(app->setup.art, list, PANEL_MENU, note, COLOR_WHITE, Z_PANEL);
    draw_menu(app, editor, menu, list);
    if (editor->base.pack) {
        draw_note(app, editor, at, list);
    } else {
        at.y += LINE + menu_draw_cut(app, phrase(app->setup.art, "maker:fault"), at, COLOR_PAPER,
                                     COVER_WIDTH, HELP_LINES, list)
                           .height;
        menu_draw_cut(app, editor->base.fault, at, COLOR_FLAME, COVER_WIDTH, FAULT_LINES, list);
    }
    menu_draw_hints(app, "menu:choose", "menu:back", list);
}

static void release(Scene *scene)
{
    images_remove(((PackEditor *)scene)->images, ((PackEditor *)scene)->cover);
    pack_scene_release(scene);
}

static const SceneClass PACK_EDITOR = {PACK_SCENE_CLASS,
                                       .name = "pack editor",
                                       .tick = tick,
                                       .draw = draw,
                                       .tick_covered = pack_scene_tick_backdrop,
                                       .release = release};

Scene *pack_editor_scene(App *app, const char *folder)
{
    PackEditor *editor = scene_create(&PACK_EDITOR, sizeof *editor);
    editor->base.heading = "maker:heading";
    editor->base.reopened = reopened;
    editor->images = art_images(app->setup.art);
    editor->cover = NO_IMAGE;
    pack_scene_start(app, &editor->base, folder);
    return &editor->base.scene;
}
