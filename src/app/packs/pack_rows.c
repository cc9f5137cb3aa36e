#include "pack_rows.h"

#include "campaign/save_summary.h"

#include <kodama/store/pack_library.h>
#include <kodama/view/cover.h>
#include <kodama/view/fitted_image.h>
#include <kodama/view/panel.h>

#include <stdlib.h>

enum {
    MARGIN = 4,
    PADDING = 11,
    PANEL_HEIGHT = 219,
    NOTE_WIDTH = COVER_WIDTH + 2 * PADDING,
    WIDEST_LIST = 170,
    HEADING_HEIGHT = 15,
    ROW_HEIGHT = 26,
    ROWS = 7,
    GAP = 6,
    LINE = TEXT_LINE_HEIGHT + 1,
};

static const struct {
    const char *name, *about;
} ACTION_ROWS[PACK_ACTION_ROWS] = {
    [PACK_ROW_NEW] = {"maker:new", "maker:new_help"},
    [PACK_ROW_OPEN_FOLDER] = {"list:open_folder", "pack:put"},
};

static void draw_title_row(App *app, PackEntry *entry, Rect row, Color color, DrawList *list)
{
    pack_entry_read(entry, &app->setup);
    menu_draw_cut(app, entry->title, (Point){row.x, row.y}, color, row.width, 1, list);
    PhraseText progress =
        phrase_fill(app->setup.art, entry->fault ? "pack:broken" : "pack:progress",
                    number_text(entry->cleared).text, number_text(entry->stages).text);
    bool is_finished = entry->stages > 0 && entry->cleared == entry->stages;
    menu_draw_cut(app, progress.text, (Point){row.x, row.y + TEXT_LINE_HEIGHT},
                  entry->fault  ? COLOR_FLAME
                  : is_finished ? COLOR_MOSS
                                : COLOR_QUIET,
                  row.width, 1, list);
}

static void draw_titles(App *app, PackCatalog *catalog, int cursor, int row_count, Rect panel,
                        int age, DrawList *list)
{
    const Art *art = app->setup.art;
    Rect row = {panel.x + PADDING + 2, panel.y + PADDING, panel.width - 2 * PADDING - 2,
                ROW_HEIGHT};
    menu_draw_text(app, "pack:title", (Point){row.x, row.y}, COLOR_MOSS, ALIGN_LEFT, list);
    if (row_count > ROWS && cursor < catalog->count) {
        char position[2 * sizeof(NumberText)];
        snprintf(position, sizeof position, "%d/%d", cursor + 1, catalog->count);
        menu_draw_text(app, position, (Point){row.x + row.width, row.y}, COLOR_QUIET, ALIGN_RIGHT,
                       list);
    }
    row.y += HEADING_HEIGHT + 3;
    int first = int_max(0, int_min(cursor - ROWS / 2, row_count - ROWS));
    for (int i = first; i < int_min(row_count, first + ROWS); i++, row.y += ROW_HEIGHT) {
        Color color = i == cursor ? COLOR_GOLD : COLOR_PAPER;
        Point middle = {row.x, row.y + TEXT_LINE_HEIGHT / 2};
        if (i == cursor) {
            draw_list_fill(list, (Rect){row.x - 3, row.y - 4, row.width + 5, ROW_HEIGHT},
                           color_faded(COLOR_DUSK, 0.3F), Z_HIGHLIGHT);
            menu_draw_cursor(app, middle, age, list);
        }
        if (i < catalog->count) {
            draw_title_row(app, catalog->entries[i], row, color, list);
        } else {
            menu_draw_cut(app, phrase(art, ACTION_ROWS[i - catalog->count].name), middle,
                          i == cursor ? color : COLOR_FROST, row.width, 1, list);
        }
    }
}

static PhraseText describe_proofs(const Art *art, const PackEntry *entry, Color *color)
{
    const PackRating *rating = &entry->rating;
    *color = COLOR_QUIET;
    if (!rating->has_proofs) {
        return phrase_fill(art, "pack:checking", "");
    }
    if (rating->broken > 0 || rating->failed > 0) {
        *color = COLOR_FLAME;
        return rating->broken > 0
                   ? phrase_fill(art, "pack:stages_broken", number_text(rating->broken).text)
                   : phrase_fill(art, "pack:proofs_fail", number_text(rating->failed).text);
    }
    *color = rating->proved == entry->stages ? COLOR_MOSS : COLOR_QUIET;
    return phrase_fill(art,
                       rating->proved == entry->stages ? "pack:proofs_hold" : "pack:proofs_some",
                       number_text(rating->proved).text, number_text(entry->stages).text);
}

static PhraseText describe_difficulty(const Art *art, const PackRating *rating)
{
    const char *key = rating->rated == 0 ? (rating->is_done ? "pack:unrated" : "pack:rating")
                      : rating->easiest == rating->hardest ? "pack:difficulty"
                                                           : "pack:difficulties";
    return phrase_fill(art, key, tenths_text(rating->easiest).text,
                       tenths_text(rating->hardest).text);
}

static void draw_figures(const App *app, const PackEntry *entry, Point at, int age, DrawList *list)
{
    const Art *art = app->setup.art;
    const PackRating *rating = &entry->rating;
    Tally tally = {entry->cleared, entry->stages, entry->bells,
                   rating->has_proofs ? rating->bells : 0};
    save_summary_draw_tally(app, tally, at, age, list);
    if (entry->version) {
        TextStyle style = menu_text_style(COLOR_QUIET, ALIGN_RIGHT);
        style.max_width = COVER_WIDTH / 3;
        style.max_lines = 1;
        text_draw(art, list, phrase_fill(art, "pack:version", entry->version).text,
                  (Point){at.x + COVER_WIDTH, at.y}, style);
    }
    if (entry->stages > 0) {
        Color color;
        PhraseText proofs = describe_proofs(art, entry, &color);
        menu_draw_cut(app, describe_difficulty(art, rating).text, (Point){at.x, at.y + LINE + 1},
                      COLOR_QUIET, COVER_WIDTH, 1, list);
        menu_draw_cut(app, proofs.text, (Point){at.x, at.y + 2 * LINE + 1}, color, COVER_WIDTH, 1,
                      list);
    }
}

static void draw_note(App *app, PackEntry *entry, Rect note, int age, DrawList *list)
{
    const Art *art = app->setup.art;
    Point at = {note.x, note.y};
    pack_entry_read(entry, &app->setup);
    if (entry->fault) {
        at.y += GAP + menu_draw_cut(app, entry->title, at, COLOR_GOLD, note.width, 2, list).height;
        menu_draw_cut(app, entry->fault, at, COLOR_FLAME, note.width, 2 * ROWS - 2, list);
        return;
    }
    draw_list_fill(list, (Rect){at.x - 1, at.y - 1, COVER_WIDTH + 2, COVER_HEIGHT + 2}, COLOR_INK,
                   Z_HIGHLIGHT);
    image_draw_centred(art_images(art), entry->cover,
                       draw_at(at.x + COVER_WIDTH / 2, at.y + COVER_HEIGHT / 2, Z_WORDS), list);
    at.y += COVER_HEIGHT + GAP;
    menu_draw_cut(app, entry->title, at, COLOR_GOLD, note.width, 1, list);
    at.y += LINE;
    if (entry->author) {
        menu_draw_cut(app, phrase_fill(art, "pack:by", entry->author).text, at, COLOR_QUIET,
                      note.width, 1, list);
    }
    menu_draw_cut(app, entry->about ? entry->about : "",
                  (Point){at.x, at.y + (entry->author ? LINE : 0)}, COLOR_PAPER, note.width,
                  entry->author ? 2 : 3, list);
    draw_figures(app, entry, (Point){at.x, at.y + 3 * LINE + 1}, age, list);
}

void pack_rows_draw(App *app, PackCatalog *catalog, int cursor, int row_count, bool chooses_more,
                    int age, DrawList *list)
{
    int width = int_min(draw_list_width(list) - 2 * MARGIN - NOTE_WIDTH - 1, WIDEST_LIST);
    Rect titles = {draw_list_middle(list) - (width + NOTE_WIDTH + 1) / 2, MARGIN, width,
                   PANEL_HEIGHT};
    Rect panel = {titles.x + width + 1, MARGIN, NOTE_WIDTH, PANEL_HEIGHT};
    Rect note = {panel.x + PADDING, panel.y + PADDING, COVER_WIDTH, PANEL_HEIGHT - 2 * PADDING};
    panel_draw(app->setup.art, list, PANEL_MENU, titles, COLOR_WHITE, Z_PANEL);
    panel_draw(app->setup.art, list, PANEL_MENU, panel, COLOR_WHITE, Z_PANEL);
    draw_titles(app, catalog, cursor, row_count, titles, age, list);
    if (cursor < catalog->count) {
        PackEntry *entry = catalog->entries[cursor];
        draw_note(app, entry, note, age, list);
        row_draw_choice(app,
                        entry->fault         ? "map:why"
                        : entry->cleared > 0 ? "title:continue"
                                             : "menu:play",
                        "pack:more", chooses_more, note, list);
        return;
    }
    char *folder = pack_library_folder(app->setup.settings_folder);
    PhraseText about =
        phrase_fill(app->setup.art,
                    cursor < row_count ? ACTION_ROWS[cursor - catalog->count].about : "pack:drop",
                    folder ? folder : "");
    menu_draw_cut(app, about.text, (Point){note.x, note.y}, COLOR_PAPER, note.width, 2 * ROWS,
                  list);
    free(folder);
}
