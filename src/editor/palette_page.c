/* The side panel's pages of things to draw with. */

#include "state.h"

#include <string.h>

enum { SLOT = 28, SLOT_PITCH = 29, SLOTS_ACROSS = 5, HEADING = UI_ROW + 2 };

static const struct {
    const char *icon, *label;
} GROUPS[GROUP_COUNT] = {
    [GROUP_TILES] = {"build", "editor:tiles"},
    [GROUP_BASICS] = {"basics", "editor:things"},
    [GROUP_PICKUPS] = {"pickups", "editor:pickups"},
    [GROUP_SIGNALS] = {"key", "editor:signals"},
    [GROUP_MACHINES] = {"machines", "editor:machines"},
    [GROUP_AREAS] = {"areas", "editor:areas"},
    [GROUP_ENEMIES] = {"enemies", "editor:enemies"},
    [GROUP_BOSSES] = {"bosses", "editor:bosses"},
};

/* One may have the name of a kind. */
static bool is_plain_scenery(const Editor *editor, Swatch swatch)
{
    return swatch.type == SWATCH_DECORATION &&
           !editor_view_is_back_wall(editor->view, swatch.index);
}

/* Its name and code, and a line about it if the language has one. */
PhraseText palette_page_tip(const Editor *editor, Swatch swatch)
{
    const char *name = palette_name(editor, swatch);
    const char *code = swatch.type == SWATCH_TILE   ? tile_code((Tile)swatch.index)
                       : swatch.type == SWATCH_KIND ? kind_info((Kind)swatch.index)->code
                                                    : NULL;
    char key[2 * WORD_SIZE];
    snprintf(key, sizeof key, "editor:about_%s", name);
    const char *about = is_plain_scenery(editor, swatch) ? key : phrase(editor->ui.art, key);
    /* A code that is a bracket would be lost between two more. */
    bool bracketed = code && !strpbrk(code, "()");
    PhraseText text;
    snprintf(text.text, sizeof text.text, "%s%s%s%s%s%s", name,
             bracketed ? "  ("
             : code    ? "  "
                       : "",
             code ? code : "", bracketed ? ")" : "", about == key ? "" : "\n",
             about == key ? "" : about);
    return text;
}

/* `count` is how many the group has had; the column moves on as each row starts. */
static void slot(Editor *editor, Rect *column, int count, Swatch swatch, WidgetAction action)
{
    Ui *ui = &editor->ui;
    if (count % SLOTS_ACROSS == 0) {
        cut_top(column, SLOT_PITCH);
    }
    Rect box = {column->x + count % SLOTS_ACROSS * SLOT_PITCH, column->y - SLOT_PITCH, SLOT, SLOT};
    if (box.y + SLOT < 0 || box.y > ui->list.size.y) {
        return;
    }
    Swatch brush = tools_brush(editor);
    bool chosen = brush.type == swatch.type && brush.index == swatch.index;
    bool hovered =
        ui_hit_area(ui, box, action,
                    rect_contains(box, ui->mouse) ? palette_page_tip(editor, swatch).text : NULL);
    /* Scenery is dark, being made for a pale sky. */
    bool is_pale = swatch.type == SWATCH_DECORATION;
    ui_plate(ui, box,
             hovered || chosen ? (is_pale ? UI_QUIET : UI_OFF)
             : is_pale         ? COLOR_DUSK
                               : UI_LINE);
    if (!editor_view_draw_swatch(editor->view, swatch, rect_inset(box, 1), Z_UI, &ui->list)) {
        ui_icon(ui, "eraser", box, UI_QUIET);
    }
    if (chosen) {
        ui_outline(ui, box, COLOR_GOLD);
        ui_outline(ui, rect_inset(box, -1), COLOR_GOLD);
    }
}

void palette_page_build(Editor *editor, Rect *column)
{
    cut_top(column, GROUP_BAR);
    for (PaletteGroup group = 0; group < GROUP_COUNT; group++) {
        ui_heading(&editor->ui, column, GROUPS[group].label);
        for (int place = 0, count = 0; place < PALETTE_PLACES; place++) {
            if (palette_group(place) == group) {
                slot(editor, column, count++, palette_swatch(place),
                     (WidgetAction){VERB_BRUSH, place, 0});
            }
        }
    }
}

/* How far down the page its heading is. */
static int top_of(PaletteGroup group)
{
    int counts[GROUP_COUNT] = {0};
    for (int place = 0; place < PALETTE_PLACES; place++) {
        if (palette_group(place) != GROUP_NONE) {
            counts[palette_group(place)]++;
        }
    }
    int top = 0;
    for (PaletteGroup above = 0; above < group; above++) {
        top += HEADING + (counts[above] + SLOTS_ACROSS - 1) / SLOTS_ACROSS * SLOT_PITCH;
    }
    return top;
}

void palette_page_show_group(Editor *editor, PaletteGroup group)
{
    editor->scroll[TAB_BUILD] = top_of(group);
}

void palette_page_build_groups(Editor *editor, Rect bar)
{
    Ui *ui = &editor->ui;
    int top = editor->scroll[TAB_BUILD];
    int bottom = top + editor->viewport.frame.height / editor->viewport.scale - 2 * GROUP_BAR;
    ui_fill(ui, bar, UI_RAISED);
    ui_hit_area(ui, bar, (WidgetAction){0}, NULL);
    bar = rect_inset(bar, 1);
    for (PaletteGroup group = 0; group < GROUP_COUNT; group++) {
        Rect place = cut_left(&bar, bar.width / (GROUP_COUNT - group));
        ui_button(ui, place,
                  (UiButton){GROUPS[group].icon, .tip = GROUPS[group].label,
                             .action = {VERB_GROUP, group, 0}});
        if (top_of(group + 1) > top + HEADING && top_of(group) + HEADING < bottom) {
            ui_fill(ui, (Rect){place.x, place.y + place.height, place.width, 1}, COLOR_GOLD);
        }
    }
}

void palette_page_build_scenery(Editor *editor, Rect *column)
{
    int count = 0;
    editor_view_decorations(editor->view, &count);
    for (int walls = 1; walls >= 0; walls--) {
        ui_heading(&editor->ui, column, walls ? "editor:back_walls" : "editor:tab_scenery");
        for (int i = 0, shown = 0; i < count; i++) {
            if (editor_view_is_back_wall(editor->view, i) == walls) {
                slot(editor, column, shown++, (Swatch){SWATCH_DECORATION, i},
                     (WidgetAction){VERB_DECORATION, i, 0});
            }
        }
    }
}
