/* A pack's stages in their order, and under them the two ways to add one. */

#include "editing/editor_scene.h"
#include "leaving.h"
#include "pack_scene.h"
#include "question.h"
#include "stage_list/free_play.h"
#include "stage_list/stage_rows.h"
#include "text_card.h"

#include <kodama/os/path.h>
#include <kodama/packing/pack_create.h>

#include <stdlib.h>

enum { ADD_NEW, ADD_OWN, ADD_COUNT };
enum { DO_EDIT, DO_PLAY, DO_MOVE, DO_TAKE_OUT, DO_NOTHING };
enum { ANSWER_NO, ANSWER_YES };
enum { NOTE_LINES = 4 };

static const struct {
    const char *label, *help;
} ADDERS[ADD_COUNT] = {
    [ADD_NEW] = {"list:new", "maker:new_stage_help"},
    [ADD_OWN] = {"maker:add_own", "maker:add_own_help"},
};

typedef struct {
    PackScene base;
    RowList rows;
    bool is_moving; /* up and down carry the chosen stage along */
} PackStages;

static bool has_map(const PackStages *stages)
{
    return campaign_has_map(stages->base.pack->campaign);
}

/* NULL on a row that adds a stage. */
static const char *chosen_path(const PackStages *stages)
{
    const Catalog *catalog = &stages->base.stages;
    return stages->rows.cursor < catalog->count ? catalog->entries[stages->rows.cursor].path : NULL;
}

static const char *chosen_name(const PackStages *stages)
{
    return pack_files_name(&stages->base.pack->files, chosen_path(stages));
}

static void reopened(App *app, PackScene *scene)
{
    (void)app;
    PackStages *stages = (PackStages *)scene;
    stages->rows.end = scene->stages.count + (scene->pack && !has_map(stages) ? ADD_COUNT : 0);
    stages->rows.cursor = int_max(0, int_min(stages->rows.cursor, stages->rows.end - 1));
    stages->is_moving &= chosen_path(stages) != NULL;
}

static void edit_chosen(App *app, PackStages *stages)
{
    Problems problems = {0};
    pack_scene_enter(app, &stages->base, editor_scene(app, chosen_path(stages), true, &problems),
                     &problems);
}

static void add_new(App *app, void *context, const char *title)
{
    PackStages *stages = context;
    Problems problems = {0};
    char *path = pack_create_stage(stages->base.folder, title, &problems);
    pack_scene_follow_change(app, &stages->base, &problems);
    if (path && stages->base.stages.count > 0) {
        stages->rows.cursor = stages->base.stages.count - 1;
        edit_chosen(app, stages);
    }
    free(path);
}

static void answer_take_out(App *app, Scene *scene, int item)
{
    PackStages *stages = (PackStages *)scene;
    Problems problems = {0};
    if (item == ANSWER_YES) {
        pack_take_out_stage(stages->base.folder, chosen_name(stages), &problems);
        pack_scene_follow_change(app, &stages->base, &problems);
    }
}

static void ask_to_take_out(App *app, PackStages *stages)
{
    const Pack *pack = stages->base.pack;
    int place = stages->base.places[stages->rows.cursor];
    int pages = 0;
    for (int i = 0; i < pack->manifest.page_count; i++) {
        pages += pack->page_places[i] == place;
    }
    PhraseText text =
        phrase_fill(app->setup.art, pages > 0 ? "maker:take_out_pages" : "maker:take_out_text",
                    pack_scene_place_name(&stages->base, place).text, number_text(pages).text);
    question_ask(app, &(Question){.title = "maker:take_out",
                                  .text = text,
                                  .menu.labels = {"save:keep", "maker:take_out"},
                                  .asker = &stages->base.scene,
                                  .answer = answer_take_out});
}

static void answer_stage(App *app, Scene *scene, int item)
{
    PackStages *stages = (PackStages *)scene;
    if (item == DO_EDIT) {
        edit_chosen(app, stages);
    } else if (item == DO_PLAY) {
        stages->base.was_left = true;
        free_play_enter(app, chosen_path(stages));
    } else if (item == DO_TAKE_OUT) {
        ask_to_take_out(app, stages);
    }
    stages->is_moving = item == DO_MOVE;
}

static void choose(App *app, PackStages *stages)
{
    PackScene *scene = &stages->base;
    int cursor = stages->rows.cursor;
    cues_add(&app->cues, SOUND_MENU_CONFIRM);
    if (cursor == scene->stages.count + ADD_NEW) {
        app_open_card(app, text_card(app, (TextRequest){.title = "list:new",
                                                        .note = "maker:stage_name_note",
                                                        .most_letters = STAGE_NAME_LETTERS,
                                                        .answer = add_new,
                                                        .context = stages}));
        return;
    }
    if (cursor == scene->stages.count + ADD_OWN) {
        pack_scene_enter(app, scene, stage_picker_scene(app, scene->folder), NULL);
        return;
    }
    bool can_move = !has_map(stages) && scene->stages.count > 1;
    PlainName name = pack_scene_place_name(scene, scene->places[cursor]);
    question_ask(
        app, &(Question){.title = "maker:stage",
                         .text = phrase_fill(app->setup.art, "{1}", name.text),
                         .menu.labels = {[DO_EDIT] = "list:edit",
                                         [DO_PLAY] = "menu:play",
                                         [DO_MOVE] = can_move ? "maker:move" : NULL,
                                         [DO_TAKE_OUT] = has_map(stages) ? NULL : "maker:take_out",
                                         [DO_NOTHING] = "menu:back"},
                         .asker = &scene->scene,
                         .answer = answer_stage});
}

static void carry(App *app, PackStages *stages, Intent intent)
{
    Actions moves = menu_repeat(&stages->rows.held_ticks, intent);
    int step = !!(moves & BUTTON_DOWN) - !!(moves & BUTTON_UP);
    int wanted = stages->rows.cursor + step;
    if (intent.pressed & (ACTION_CONFIRM | ACTION_BACK | ACTION_PAUSE)) {
        stages->is_moving = false;
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
    } else if (step != 0 && wanted >= 0 && wanted < stages->base.stages.count) {
        Problems problems = {0};
        stages->is_moving =
            pack_move_stage(stages->base.folder, chosen_name(stages), step, &problems);
        stages->rows.cursor += stages->is_moving ? step : 0;
        cues_add(&app->cues, SOUND_MENU_MOVE);
        pack_scene_follow_change(app, &stages->base, &problems);
    }
}

static void tick_backdrop(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    PackStages *stages = (PackStages *)scene;
    preview_tick(&stages->base.backdrop, app->setup.art, chosen_path(stages));
}

static void tick(App *app, Scene *scene, Intent intent)
{
    PackStages *stages = (PackStages *)scene;
    if (!pack_scene_refresh_or_leave(app, &stages->base)) {
        return;
    }
    tick_backdrop(app, scene, intent);
    if (stages->is_moving) {
        carry(app, stages, intent);
    } else if (menu_goes_back(app, intent)) {
        app_leave(app);
    } else if (stages->rows.end > 0) {
        row_list_tick(app, &stages->rows, intent);
        if (intent.pressed & ACTION_CONFIRM) {
            choose(app, stages);
        }
    }
}

static void draw_row(App *app, void *context, RowPlace row, DrawList *list)
{
    PackStages *stages = context;
    Catalog *catalog = &stages->base.stages;
    if (row.index >= catalog->count) {
        row_draw_action(app, "+", ADDERS[row.index - catalog->count].label, row, list);
    } else if (stages->is_moving && row.index == stages->rows.cursor) {
        const CatalogEntry *entry = catalog_read(catalog, row.index);
        row_draw_mark(app, "↑↓", row.picture, COLOR_GOLD, list);
        row.words.y += TEXT_LINE_HEIGHT / 2;
        menu_draw_cut(app, entry->name, row.words, row.color, ROW_WORDS_WIDTH, 1, list);
    } else {
        stage_row_draw(app, catalog_read(catalog, row.index), row, list);
    }
}

static PhraseText describe_chosen(const Art *art, PackStages *stages)
{
    Catalog *catalog = &stages->base.stages;
    int cursor = stages->rows.cursor;
    if (has_map(stages) || stages->is_moving) {
        return phrase_fill(art, has_map(stages) ? "maker:by_map_help" : "maker:move_help", "");
    }
    return cursor >= catalog->count
               ? phrase_fill(art, ADDERS[cursor - catalog->count].help, "")
               : phrase_fill(art, "maker:stage_note", number_text(cursor + 1).text,
                             number_text(catalog->count).text, catalog_read(catalog, cursor)->note);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    PackStages *stages = (PackStages *)scene;
    const Art *art = app->setup.art;
    preview_draw(&stages->base.backdrop, list);
    if (scene_is_on_top(app, scene) && stages->base.pack) {
        Rect note = row_list_draw(app, &stages->rows, phrase(art, stages->base.heading), draw_row,
                                  stages, scene->age, list);
        menu_draw_cut(app, describe_chosen(art, stages).text, (Point){note.x, note.y}, COLOR_PAPER,
                      note.width, NOTE_LINES, list);
        menu_draw_hints(app, stages->is_moving ? "typing:done" : "menu:choose",
                        stages->is_moving ? NULL : "menu:back", list);
    }
}

static const SceneClass PACK_STAGES = {
    PACK_SCENE_CLASS, .name = "pack stages",         .tick = tick,
    .draw = draw,     .tick_covered = tick_backdrop, .release = pack_scene_release};

Scene *pack_stages_scene(App *app, const char *folder)
{
    PackStages *stages = scene_create(&PACK_STAGES, sizeof *stages);
    stages->base.heading = "maker:stages";
    stages->base.reopened = reopened;
    pack_scene_start(app, &stages->base, folder);
    return &stages->base.scene;
}
