/* A pack's story pages, in the order that a player comes to them. */

#include "leaving.h"
#include "story_pages.h"

enum { NOTE_LINES = 4 };

typedef struct {
    PackScene base;
    RowList rows;              /* the last is "New page" */
    int pages[PACK_MAX_PAGES]; /* for each other row, its index in the manifest */
} PackStory;

static void reopened(App *app, PackScene *scene)
{
    (void)app;
    PackStory *story = (PackStory *)scene;
    const Pack *pack = scene->pack;
    int count = 0;
    for (int moment = 0; pack && moment < story_moment_count(pack); moment++) {
        for (int page = 0; page < pack->manifest.page_count; page++) {
            if (story_moment_of(pack, page) == moment) {
                story->pages[count++] = page;
            }
        }
    }
    story->rows.end = count + 1;
    story->rows.cursor = int_min(story->rows.cursor, count);
}

/* NULL for the last row. */
static const ManifestPage *page_in(const PackStory *story, int row)
{
    return row < story->rows.end - 1 ? &story->base.pack->manifest.pages[story->pages[row]] : NULL;
}

/* It goes on from the page above it, or is the story's first. */
static void add_page(App *app, void *context, const char *words)
{
    PackStory *story = context;
    PackScene *scene = &story->base;
    PathList pictures = story_list_pictures(app->setup.art, scene->pack);
    ManifestPage page = {.text = (char *)words,
                         .picture = pictures.count > 0 ? pictures.paths[0] : NULL};
    if (story->rows.end > 1) {
        const ManifestPage *last = page_in(story, story->rows.end - 2);
        page.when = last->when;
        page.place = last->place;
    }
    Problems problems = {0};
    int index = pack_put_page(scene->folder, NULL, &page, &problems);
    path_list_free(&pictures);
    pack_scene_follow_change(app, scene, &problems);
    if (index >= 0) {
        pack_scene_enter(app, scene, story_page_scene(app, scene->folder, index), NULL);
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    PackStory *story = (PackStory *)scene;
    if (!pack_scene_refresh_or_leave(app, &story->base)) {
        return;
    }
    pack_scene_tick_backdrop(app, scene, intent);
    row_list_tick(app, &story->rows, intent);
    if (menu_goes_back(app, intent)) {
        app_leave(app);
    } else if (intent.pressed & ACTION_CONFIRM) {
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
        if (page_in(story, story->rows.cursor)) {
            Scene *page =
                story_page_scene(app, story->base.folder, story->pages[story->rows.cursor]);
            pack_scene_enter(app, &story->base, page, NULL);
        } else {
            story_ask_for_words(app, &(ManifestPage){0}, add_page, story);
        }
    }
}

static const char *summary_of(const ManifestPage *page)
{
    return page->text ? page->text : page->file ? page->file : page->picture;
}

static void draw_row(App *app, void *context, RowPlace row, DrawList *list)
{
    PackStory *story = context;
    const ManifestPage *page = page_in(story, row.index);
    if (!page) {
        row_draw_action(app, "+", "maker:new_page", row, list);
        return;
    }
    row_draw_mark(app, number_text(row.index + 1).text, row.picture, COLOR_QUIET, list);
    menu_draw_cut(app, story_describe_moment(&story->base, story->pages[row.index]).text, row.words,
                  row.color, ROW_WORDS_WIDTH, 1, list);
    row.words.y += TEXT_LINE_HEIGHT;
    menu_draw_cut(app, summary_of(page), row.words, COLOR_QUIET, ROW_WORDS_WIDTH, 1, list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    PackStory *story = (PackStory *)scene;
    const Art *art = app->setup.art;
    preview_draw(&story->base.backdrop, list);
    if (scene_is_on_top(app, scene) && story->base.pack) {
        const ManifestPage *page = page_in(story, story->rows.cursor);
        Rect note = row_list_draw(app, &story->rows, phrase(art, story->base.heading), draw_row,
                                  story, scene->age, list);
        menu_draw_cut(app, page ? summary_of(page) : phrase(art, "maker:new_page_help"),
                      (Point){note.x, note.y}, COLOR_PAPER, note.width, NOTE_LINES, list);
        menu_draw_hints(app, "menu:choose", "menu:back", list);
    }
}

static const SceneClass PACK_STORY = {PACK_SCENE_CLASS,
                                      .name = "pack story",
                                      .tick = tick,
                                      .draw = draw,
                                      .tick_covered = pack_scene_tick_backdrop,
                                      .release = pack_scene_release};

Scene *pack_story_scene(App *app, const char *folder)
{
    PackStory *story = scene_create(&PACK_STORY, sizeof *story);
    story->base.heading = "maker:story";
    story->base.reopened = reopened;
    pack_scene_start(app, &story->base, folder);
    return &story->base.scene;
}
