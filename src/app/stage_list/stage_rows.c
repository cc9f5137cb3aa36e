#include "stage_rows.h"

#include <kodama/os/path.h>

static const struct {
    const char *name, *mark, *about;
} ACTION_ROWS[] = {
    [ROW_RECOVER - FIRST_ACTION_ROW] = {"list:recover", "!", "list:about_recover"},
    [ROW_NEW - FIRST_ACTION_ROW] = {"list:new", "+", "list:about_new"},
    [ROW_OPEN_FOLDER - FIRST_ACTION_ROW] = {"list:open_folder", "→", "list:put_own"},
};

void stage_row_draw(const App *app, const CatalogEntry *entry, RowPlace row, DrawList *list)
{
    if (entry->broken) {
        row_draw_mark(app, "!", row.picture, COLOR_FLAME, list);
    } else {
        thumbnail_draw(&entry->thumbnail, row.picture, Z_WORDS, list);
    }
    menu_draw_cut(app, entry->name, row.words, row.color, ROW_WORDS_WIDTH, 1, list);
    row.words.y += TEXT_LINE_HEIGHT;
    menu_draw_cut(app, entry->broken ? entry->note : path_name(entry->path), row.words,
                  entry->broken ? COLOR_FLAME : COLOR_QUIET, ROW_WORDS_WIDTH, 1, list);
}

static void draw_row(App *app, void *context, RowPlace row, DrawList *list)
{
    (void)context;
    if (row.index < 0) {
        int action = row.index - FIRST_ACTION_ROW;
        row_draw_action(app, ACTION_ROWS[action].mark, ACTION_ROWS[action].name, row, list);
    } else {
        stage_row_draw(app, catalog_read(&app->catalog, row.index), row, list);
    }
}

/* The chosen file's folder. */
static const char *heading_of(const App *app, int cursor)
{
    const Catalog *catalog = &app->catalog;
    const char *heading = phrase(app->setup.art, "list:own");
    for (int i = 0; i <= cursor && i < catalog->count; i++) {
        heading = catalog->entries[i].heading ? catalog->entries[i].heading : heading;
    }
    return heading;
}

void stage_rows_draw(App *app, StageRows *rows, int age, DrawList *list)
{
    int cursor = rows->list.cursor;
    const Art *art = app->setup.art;
    Catalog *catalog = &app->catalog;
    Rect note = row_list_draw(app, &rows->list, heading_of(app, cursor), draw_row, NULL, age, list);
    Point at = {note.x, note.y};
    if (cursor < 0) {
        PhraseText about =
            phrase_fill(art, ACTION_ROWS[cursor - FIRST_ACTION_ROW].about,
                        cursor == ROW_RECOVER ? path_name(rows->unsaved) : catalog->own_folder);
        menu_draw_cut(app, about.text, at, COLOR_PAPER, note.width, 4, list);
    } else if (cursor < catalog->count) {
        const CatalogEntry *entry = catalog_read(catalog, cursor);
        menu_draw_cut(app, entry->note, at, entry->broken ? COLOR_FLAME : COLOR_PAPER, note.width,
                      3, list);
        row_draw_choice(app, "menu:play", "list:edit", rows->edits, note, list);
    } else {
        menu_draw_cut(app, phrase(art, "list:drop_own"), at, COLOR_PAPER, note.width, 4, list);
    }
}
