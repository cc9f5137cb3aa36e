/* An export: each stage as it is proved, and then the file, or what stands in the way. The job
 * reads the asker's pack, which stays as it is under a card. */

#include "editing/editor_scene.h"
#include "errors.h"
#include "pack_scene.h"
#include "problems_card.h"
#include "stage_list/free_play.h"

#include <kodama/os/job.h>
#include <kodama/os/path.h>
#include <kodama/os/team.h>
#include <kodama/packing/pack_release.h>

#include <stdlib.h>

enum { SEARCH_SECONDS = 30, MOST_THREADS = 4 };
enum { ITEM_FOLDER, ITEM_PLAY, ITEM_EDIT, ITEM_ERRORS, ITEM_CLOSE };

enum {
    BODY_WIDTH = 256,
    STATE_WIDTH = 100,
    ROWS = 6,
    ROWS_AFTERWARDS = 3,
    ROW_HEIGHT = 13,
    TEXT_LINES = 5,
    GAP = 12,
    DOT_TICKS = 20,
};

typedef struct {
    Scene scene;
    PackScene *asker;
    const AppSetup *setup;
    Job *job;        /* NULL once it has ended */
    atomic_int done; /* how many stages have their verdict */
    Verdict verdicts[PACK_MAX_STAGES];
    /* The job's own until it has ended. */
    char *path;
    Problems problems;

    int culprit; /* the stage that the text is about, or -1 */
    const char *title;
    PhraseText text;
    Menu menu;
} ExportCard;

static void note_stage(void *context, const ExportedStage *stage)
{
    ExportCard *card = context;
    card->verdicts[stage->number] = stage->solution->verdict;
    card->done = stage->number + 1;
}

static void run(void *context, const atomic_bool *cancelled)
{
    ExportCard *card = context;
    /* One core is left to the game. */
    ExportOptions options = {
        .assets = art_folder(card->setup->art),
        .search = {.seconds = SEARCH_SECONDS,
                   .threads = int_clamp(team_core_count() - 1, 1, MOST_THREADS),
                   .cancel = cancelled},
        .on_stage = note_stage,
        .context = card};
    card->path =
        pack_release(card->asker->pack, card->setup->settings_folder, &options, &card->problems);
}

static void explain_failure(const Art *art, ExportCard *card)
{
    Catalog *stages = &card->asker->stages;
    const Problem *error = problems_find_error(&card->problems, 0);
    for (int i = 0; error->file && i < stages->count; i++) {
        card->culprit = strcmp(stages->entries[i].path, error->file) == 0 ? i : card->culprit;
    }
    int culprit = card->culprit;
    Verdict verdict =
        culprit >= 0 && culprit < card->done ? card->verdicts[culprit] : VERDICT_SOLVED;
    PlainName name =
        culprit >= 0 ? pack_scene_place_name(card->asker, card->asker->places[culprit])
                     : plain_name(error->file ? path_name(error->file) : "", STAGE_NAME_LETTERS);
    char *cause = errors_describe(art, &card->problems, 0);
    const char *key = stages->count == 0           ? "maker:nothing_to_export"
                      : verdict == VERDICT_SOLVED  ? "maker:has_error"
                      : verdict == VERDICT_UNKNOWN ? "maker:unproved_text"
                                                   : "maker:impossible_text";
    card->text = phrase_fill(art, key, name.text, cause, phrase(art, "badge:keep_run"));
    free(cause);
    const char **labels = card->menu.labels;
    labels[ITEM_PLAY] = verdict == VERDICT_UNKNOWN ? "maker:play_it" : NULL;
    labels[ITEM_EDIT] = culprit >= 0 ? "maker:edit_it" : NULL;
    labels[ITEM_ERRORS] = verdict == VERDICT_SOLVED && stages->count > 0 ? "maker:errors" : NULL;
}

static void finish(App *app, ExportCard *card)
{
    const Art *art = app->setup.art;
    job_wait(card->job);
    card->job = NULL;
    card->asker->was_left = true;
    card->title = card->path ? "maker:exported" : "maker:not_exported";
    card->menu = (Menu){.labels[ITEM_CLOSE] = "menu:back"};
    cues_add(&app->cues, card->path ? SOUND_MENU_CONFIRM : SOUND_MENU_ERROR);
    if (card->path) {
        char *version = pack_next_version(card->asker->pack->manifest.fields[PACK_VERSION]);
        card->text = phrase_fill(art, "maker:exported_text", path_name(card->path), version);
        card->menu.labels[ITEM_FOLDER] = "menu:show_folder";
        free(version);
    } else {
        explain_failure(art, card);
    }
    while (!card->menu.labels[card->menu.cursor]) {
        card->menu.cursor++;
    }
}

static void show_folder(App *app, ExportCard *card)
{
    Problems problems = {0};
    char *folder = path_folder(card->path);
    if (!app->setup.show_folder(folder, &problems)) {
        cues_add(&app->cues, SOUND_MENU_ERROR);
        card->text = phrase_fill(app->setup.art, "menu:folder_not_shown", folder);
    }
    problems_flush(&problems, app->setup.log);
    card->menu.cursor = ITEM_CLOSE;
    free(folder);
}

/* The card is gone before what it leads to opens. */
static void lead_on(App *app, ExportCard *card, int item)
{
    PackScene *asker = card->asker;
    const char *path = card->culprit >= 0 ? asker->stages.entries[card->culprit].path : NULL;
    Problems problems = {0};
    if (item == ITEM_ERRORS) {
        problems = card->problems;
        card->problems = (Problems){0};
    }
    app_close_cards(app);
    if (item == ITEM_PLAY) {
        free_play_enter(app, path);
    } else if (item == ITEM_EDIT) {
        pack_scene_enter(app, asker, editor_scene(app, path, true, &problems), &problems);
    } else if (item == ITEM_ERRORS) {
        app_show_problems(app, &problems);
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    ExportCard *card = (ExportCard *)scene;
    if (card->job && job_is_done(card->job)) {
        finish(app, card);
        return;
    }
    int item = menu_goes_back(app, intent) ? ITEM_CLOSE
               : card->job                 ? NOTHING_CHOSEN
                                           : menu_tick(app, &card->menu, intent);
    if (item == ITEM_FOLDER) {
        show_folder(app, card);
    } else if (item != NOTHING_CHOSEN) {
        lead_on(app, card, item);
    }
}

static void draw_stage(const App *app, ExportCard *card, int stage, Point at, DrawList *list)
{
    static const char *const STATES[] = {[VERDICT_UNKNOWN] = "maker:unproved",
                                         [VERDICT_SOLVED] = "maker:proved",
                                         [VERDICT_IMPOSSIBLE] = "badge:impossible"};
    static const char *const DOTS[] = {".", "..", "..."};
    int done = card->done;
    Point right = {at.x + BODY_WIDTH, at.y};
    bool is_at_work = card->job && stage == done;
    menu_draw_cut(app, catalog_read(&card->asker->stages, stage)->name, at,
                  is_at_work     ? COLOR_GOLD
                  : stage < done ? COLOR_PAPER
                                 : COLOR_QUIET,
                  BODY_WIDTH - STATE_WIDTH, 1, list);
    if (stage < done) {
        Verdict verdict = card->verdicts[stage];
        menu_draw_text(app, STATES[verdict], right,
                       verdict == VERDICT_SOLVED ? COLOR_MOSS : COLOR_FLAME, ALIGN_RIGHT, list);
    } else if (is_at_work) {
        right.x -= GAP;
        menu_draw_text(app, "maker:proving", right, COLOR_GOLD, ALIGN_RIGHT, list);
        menu_draw_text(app, DOTS[card->scene.age / DOT_TICKS % COUNT_OF(DOTS)],
                       (Point){right.x + 1, right.y}, COLOR_GOLD, ALIGN_LEFT, list);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    ExportCard *card = (ExportCard *)scene;
    int count = card->asker->stages.count;
    int rows = int_min(count, card->job ? ROWS : card->done > 0 ? ROWS_AFTERWARDS : 0);
    int first =
        int_clamp((card->culprit >= 0 ? card->culprit : card->done) - rows / 2, 0, count - rows);
    TextStyle style = menu_text_style(card->job ? COLOR_QUIET : COLOR_PAPER, ALIGN_CENTRE);
    style.max_width = BODY_WIDTH;
    style.max_lines = TEXT_LINES;
    if (card->job) {
        card->text = phrase_fill(app->setup.art, "maker:progress", number_text(card->done).text,
                                 number_text(count).text);
    }
    int text_y = rows * ROW_HEIGHT + (rows > 0 ? GAP / 2 : 0);
    int text_end = text_y + text_measure(app->setup.art, card->text.text, style).height;
    Point size = {BODY_WIDTH, text_end + (card->job ? 0 : GAP + menu_height(&card->menu))};
    Rect body = menu_draw_card(app, scene, card->title, size, list);
    for (int row = 0; row < rows; row++) {
        draw_stage(app, card, first + row, (Point){body.x, body.y + row * ROW_HEIGHT}, list);
    }
    text_draw(app->setup.art, list, card->text.text,
              (Point){draw_list_middle(list), body.y + text_y}, style);
    if (!card->job) {
        menu_draw(app, &card->menu, body.y + text_end + GAP, scene->age, list);
    }
    menu_draw_hints(app, card->job ? NULL : "menu:choose", card->job ? "maker:cancel" : "menu:back",
                    list);
}

static void report(const Scene *scene, AppStatus *status)
{
    const ExportCard *card = (const ExportCard *)scene;
    status->subject = phrase(card->setup->art, card->title);
}

static void release(Scene *scene)
{
    ExportCard *card = (ExportCard *)scene;
    if (card->job) {
        job_cancel(card->job);
        job_wait(card->job);
    }
    problems_free(&card->problems);
    free(card->path);
}

static const SceneClass EXPORT = {.name = "pack export",
                                  .closes_for_stage = true,
                                  .tick = tick,
                                  .draw = draw,
                                  .report = report,
                                  .release = release};

Scene *pack_export_card(App *app, PackScene *asker)
{
    ExportCard *card = scene_create(&EXPORT, sizeof *card);
    card->asker = asker;
    card->setup = &app->setup;
    card->culprit = -1;
    card->title = "maker:export";
    card->job = job_start(run, card);
    return &card->scene;
}
