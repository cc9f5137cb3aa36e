/* One page of a pack's story, as a player will see it, under a small menu that changes it. */

#include "errors.h"
#include "leaving.h"
#include "question.h"
#include "story_pages.h"

#include <kodama/view/pack_art.h>
#include <kodama/view/panel.h>
#include <kodama/view/story.h>

#include <stdlib.h>

enum { ITEM_WHEN, ITEM_PICTURE, ITEM_WORDS, ITEM_ORDER, ITEM_DELETE, ITEM_COUNT };
enum { ANSWER_NO, ANSWER_YES };

enum {
    SHOWN_TICKS = TICKS_PER_SECOND, /* by then its words have faded in */
    MARGIN = 4,
    PADDING = 12,
    PANEL_WIDTH = 168,
    ARROW_WIDTH = 11,
    FAULT_LINES = 6,
};

typedef struct {
    PackScene base;
    int index; /* in the manifest */
    Menu menu;
    int held_ticks;
    PathList pictures;
    Art *art;     /* the pack's */
    Story *story; /* of this page alone */
    char *fault;  /* why that is NULL */
} StoryPage;

/* NULL if it has gone. */
static const ManifestPage *page_of(const StoryPage *scene)
{
    const Pack *pack = scene->base.pack;
    return pack && scene->index < pack->manifest.page_count ? &pack->manifest.pages[scene->index]
                                                            : NULL;
}

/* How many of the pages before this one in the manifest are told together with the scene's. */
static int count_together(const StoryPage *scene, int end)
{
    int count = 0;
    for (int i = 0; i < end; i++) {
        count += pack_tells_together(scene->base.pack, i, scene->index);
    }
    return count;
}

static void close_story(StoryPage *scene)
{
    story_close(scene->story);
    art_destroy(scene->art);
    path_list_free(&scene->pictures);
    free(scene->fault);
    scene->story = NULL;
    scene->art = NULL;
    scene->fault = NULL;
}

static void reopened(App *app, PackScene *base)
{
    StoryPage *scene = (StoryPage *)base;
    const ManifestPage *page = page_of(scene);
    close_story(scene);
    if (!page) {
        return;
    }
    bool chosen[PACK_MAX_PAGES] = {0};
    chosen[scene->index] = true;
    Problems problems = {0};
    scene->pictures = story_list_pictures(app->setup.art, base->pack);
    scene->art = art_open_pack(app->setup.art, base->folder, &problems);
    scene->story = scene->art ? story_open(scene->art, base->pack, chosen, &problems) : NULL;
    scene->fault = errors_describe(app->setup.art, &problems, 0);
    problems_free(&problems);
    for (int tick = 0; scene->story && tick < SHOWN_TICKS; tick++) {
        story_tick(scene->story);
    }
    Menu *menu = &scene->menu;
    bool is_alone = count_together(scene, base->pack->manifest.page_count) == 1;
    menu->labels[ITEM_WHEN] = "{1}";
    menu->labels[ITEM_PICTURE] = page->file      ? NULL
                                 : page->picture ? "maker:picture"
                                                 : "maker:no_picture";
    menu->labels[ITEM_WORDS] = page->file ? NULL : "maker:change_words";
    menu->labels[ITEM_ORDER] = is_alone ? NULL : "maker:page_order";
    menu->labels[ITEM_DELETE] = "maker:delete_page";
    menu->cursor = menu->labels[menu->cursor] ? menu->cursor : ITEM_WHEN;
}

/* `index` is where the page now is, or -1 if the change failed. */
static void follow_change(App *app, StoryPage *scene, int index, Problems *problems)
{
    scene->index = index >= 0 ? index : scene->index;
    pack_scene_follow_change(app, &scene->base, problems);
}

static void put_page(App *app, StoryPage *scene, const ManifestPage *page)
{
    Problems problems = {0};
    follow_change(app, scene, pack_put_page(scene->base.folder, page_of(scene), page, &problems),
                  &problems);
}

static void set_words(App *app, void *context, const char *words)
{
    ManifestPage page = *page_of(context);
    page.text = (char *)words;
    put_page(app, context, &page);
}

/* From 1; or 0 if it has none, or one that is not on offer. */
static int picture_number(const StoryPage *scene)
{
    int number = scene->pictures.count;
    while (number > 0 &&
           !manifest_same_text(scene->pictures.paths[number - 1], page_of(scene)->picture)) {
        number--;
    }
    return number;
}

static void turn(App *app, StoryPage *scene, int step)
{
    const Pack *pack = scene->base.pack;
    ManifestPage page = *page_of(scene);
    if (scene->menu.cursor == ITEM_ORDER) {
        Problems problems = {0};
        follow_change(app, scene, pack_move_page(pack->path, &page, step, &problems), &problems);
        return;
    }
    if (scene->menu.cursor == ITEM_WHEN) {
        int moment = story_moment_of(pack, scene->index);
        do {
            moment = (moment + step + story_moment_count(pack)) % story_moment_count(pack);
        } while (!story_set_moment(pack, moment, &page));
    } else if (scene->pictures.count > 0) {
        int count = scene->pictures.count + 1;
        int number = picture_number(scene);
        do {
            number = (number + step + count) % count;
        } while (number == 0 && !page.text);
        page.picture = number > 0 ? scene->pictures.paths[number - 1] : NULL;
    }
    put_page(app, scene, &page);
}

static void answer_delete(App *app, Scene *asker, int item)
{
    StoryPage *scene = (StoryPage *)asker;
    Problems problems = {0};
    if (item == ANSWER_YES &&
        pack_put_page(scene->base.folder, page_of(scene), NULL, &problems) >= 0) {
        app_leave(app);
        problems_free(&problems);
    } else {
        pack_scene_follow_change(app, &scene->base, &problems);
    }
}

static bool is_turned(int item)
{
    return item != ITEM_WORDS && item != ITEM_DELETE;
}

static void tick(App *app, Scene *base, Intent intent)
{
    StoryPage *scene = (StoryPage *)base;
    pack_scene_refresh(app, &scene->base);
    if (!page_of(scene) || menu_goes_back(app, intent)) {
        app_leave(app);
        return;
    }
    Actions moves = menu_repeat(&scene->held_ticks, intent);
    int step = !!(moves & BUTTON_RIGHT) - !!(moves & BUTTON_LEFT);
    int item = menu_tick(app, &scene->menu, intent);
    if (item == ITEM_WORDS) {
        story_ask_for_words(app, page_of(scene), set_words, scene);
    } else if (item == ITEM_DELETE) {
        question_ask(app, &(Question){.title = "maker:delete_page",
                                      .menu.labels = {"save:keep", "maker:delete_page"},
                                      .asker = base,
                                      .answer = answer_delete});
    } else if (item != NOTHING_CHOSEN) {
        turn(app, scene, 1);
    } else if (step != 0 && is_turned(scene->menu.cursor)) {
        cues_add(&app->cues, SOUND_MENU_MOVE);
        turn(app, scene, step);
    }
}

static PhraseText label_of(const Art *art, StoryPage *scene, int item)
{
    if (item == ITEM_WHEN) {
        return story_describe_moment(&scene->base, scene->index);
    }
    if (item == ITEM_PICTURE && page_of(scene)->picture && picture_number(scene) == 0) {
        return phrase_fill(art, "{1}", page_of(scene)->picture);
    }
    bool is_order = item == ITEM_ORDER;
    int number = is_order ? count_together(scene, scene->index) + 1 : picture_number(scene);
    int count = is_order ? count_together(scene, scene->base.pack->manifest.page_count)
                         : scene->pictures.count;
    return phrase_fill(art, scene->menu.labels[item], number_text(number).text,
                       number_text(count).text);
}

static void draw_menu(const App *app, StoryPage *scene, DrawList *list)
{
    Rect panel = {MARGIN, MARGIN, PANEL_WIDTH, menu_height(&scene->menu) + 2 * PADDING};
    Rect row = {panel.x + PADDING, panel.y + PADDING, PANEL_WIDTH - 2 * PADDING, 0};
    panel_draw(app->setup.art, list, PANEL_MENU, panel, COLOR_WHITE, Z_PANEL);
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (!scene->menu.labels[item]) {
            continue;
        }
        bool chosen = item == scene->menu.cursor;
        Color color = chosen ? COLOR_GOLD : COLOR_PAPER;
        TextStyle style = menu_text_style(color, ALIGN_CENTRE);
        style.max_width = row.width - 2 * ARROW_WIDTH;
        style.max_lines = 1;
        text_draw(app->setup.art, list, label_of(app->setup.art, scene, item).text,
                  (Point){row.x + row.width / 2, row.y}, style);
        if (chosen) {
            menu_draw_band((Rect){row.x - 2, row.y, row.width + 4, 0}, list);
        }
        if (is_turned(item)) {
            color = chosen ? COLOR_GOLD : COLOR_DUSK;
            menu_draw_text(app, "←", (Point){row.x, row.y}, color, ALIGN_LEFT, list);
            menu_draw_text(app, "→", (Point){row.x + row.width, row.y}, color, ALIGN_RIGHT, list);
        }
        row.y += MENU_ROW_HEIGHT;
    }
}

static void draw(App *app, Scene *base, float blend, DrawList *list)
{
    (void)blend;
    StoryPage *scene = (StoryPage *)base;
    if (scene->story) {
        story_draw(scene->story, list);
    } else if (scene->fault) {
        menu_draw_cut(app, scene->fault, (Point){PADDING, TARGET_HEIGHT / 2}, COLOR_FLAME,
                      draw_list_width(list) - 2 * PADDING, FAULT_LINES, list);
    }
    if (scene_is_on_top(app, base) && page_of(scene)) {
        draw_menu(app, scene, list);
        menu_draw_hints(app, is_turned(scene->menu.cursor) ? NULL : "menu:choose", "menu:back",
                        list);
    }
}

static void release(Scene *scene)
{
    close_story((StoryPage *)scene);
    pack_scene_release(scene);
}

static const SceneClass STORY_PAGE = {PACK_SCENE_CLASS, .name = "story page", .tick = tick,
                                      .draw = draw, .release = release};

Scene *story_page_scene(App *app, const char *folder, int page)
{
    StoryPage *scene = scene_create(&STORY_PAGE, sizeof *scene);
    scene->base.heading = "maker:page";
    scene->base.reopened = reopened;
    scene->index = page;
    pack_scene_start(app, &scene->base, folder);
    return &scene->base.scene;
}
