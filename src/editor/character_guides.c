/* What is drawn over the characters, for all that their pictures do not show: an area's extent, a
 * trap's reach, where a platform goes, and who is not there at the start. */

#include "state.h"

#include <kodama/sim/fight.h>
#include <kodama/sim/hints.h>
#include <kodama/sim/signals.h>

enum { LEAST_LABEL_SIDE = 12 };

static Rect character_rect(const Editor *editor, int slot)
{
    return viewport_box(&editor->viewport, stage_place_box(&editor->preview.stage, slot));
}

/* An area that sends a signal, one that a signal can work, and any other. */
static Color area_color(Kind kind)
{
    return kind_sends_signal(kind)       ? (Color){150, 230, 170, 255}
           : kind_receives_signals(kind) ? UI_BLUE
                                         : (Color){240, 170, 210, 255};
}

static void draw_unseen(Pen pen, const Editor *editor, int slot)
{
    const Placement *placement = &editor->preview.stage.placements[slot];
    Rect box = character_rect(editor, slot);
    Rect cell =
        viewport_rect(&editor->viewport, (Area){placement->cell.x, placement->cell.y, 1, 1});
    if (kind_info(placement->kind)->roles & ROLE_AREA) {
        pen_fill(pen, box, color_faded(area_color(placement->kind), 0.1F));
        pen_dashed_frame(pen, box, area_color(placement->kind));
    }
    editor_view_draw_brush(editor->view, (Swatch){SWATCH_KIND, (int)placement->kind}, cell,
                           Z_GUIDES, pen.list);
}

/* What follows a path has that to show where it goes. */
static bool has_a_line(Kind kind)
{
    return !link_start_refusal(LINK_PATH, kind);
}

static void draw_reach(Pen pen, const Editor *editor, int slot, bool is_chosen)
{
    const Stage *stage = &editor->preview.stage;
    Box reach;
    if (kind_info(stage->placements[slot].kind)->roles & ROLE_BOSS) {
        pen_outline(pen, viewport_box(&editor->viewport, fight_arena(stage, slot)),
                    color_faded(COLOR_FLAME, 0.7F));
        pen_outline(pen, character_rect(editor, slot), color_faded(UI_BLUE, 0.6F));
    } else if (stage_danger(stage, slot, &reach) &&
               (is_chosen || !has_a_line(stage->placements[slot].kind))) {
        Rect rect = viewport_box(&editor->viewport, reach);
        pen_fill(pen, rect, color_faded(COLOR_FLAME, is_chosen ? 0.2F : 0.1F));
        pen_outline(pen, rect, color_faded(COLOR_FLAME, is_chosen ? 1 : 0.6F));
    }
}

Cell placement_destination(const DesignPlacement *placement)
{
    Cell goal = placement->cell;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        OptionType type = kind_info((Kind)placement->kind)->options[i].type;
        bool given = placement->options[i] != OPTION_UNSET;
        goal.x = given && type == OPTION_COLUMN ? placement->options[i] : goal.x;
        goal.y = given && type == OPTION_ROW ? placement->options[i] : goal.y;
    }
    return goal;
}

void character_guides_draw_way(Pen pen, const Viewport *viewport, Cell from, Cell to)
{
    if (from.x != to.x || from.y != to.y) {
        Curve way = {viewport_middle(viewport, from), viewport_middle(viewport, to), {0, 0}};
        pen_curve(pen, way, 0, 1, link_stroke(LINK_PATH));
        pen_arrowhead(pen, way, 1, link_stroke(LINK_PATH).color);
    }
}

static bool is_in_view(const Editor *editor, int slot)
{
    return rects_meet(character_rect(editor, slot), editor->viewport.frame);
}

static bool is_awaited(const Editor *editor, int slot)
{
    return bits_has(editor->preview.stage.appearing, slot);
}

void character_guides_draw(Pen pen, const Editor *editor)
{
    const Design *design = editor_design(editor);
    const Stage *stage = &editor->preview.stage;
    for (int i = 0; i < design->head.placement_count; i++) {
        const DesignPlacement *placement = &design->placements[i];
        character_guides_draw_way(pen, &editor->viewport, placement->cell,
                                  placement_destination(placement));
    }
    for (int slot = 0; slot < stage->placement_count; slot++) {
        bool is_chosen = editor->chosen && editor->preview_keys[slot] == editor->chosen;
        Rect box = character_rect(editor, slot);
        int32_t roles = kind_info(stage->placements[slot].kind)->roles;
        draw_reach(pen, editor, slot, is_chosen);
        if (roles & ROLE_UNSEEN && is_in_view(editor, slot)) {
            draw_unseen(pen, editor, slot);
        }
        /* A gate that starts open, or a block that starts gone, has little to see. */
        if ((roles & (ROLE_NEEDS_PARENT | ROLE_AREA)) && !(roles & ROLE_UNSEEN)) {
            pen_outline(pen, box, color_faded(COLOR_PAPER, 0.45F));
        }
        if (is_awaited(editor, slot)) {
            pen_dashed_frame(pen, rect_inset(box, -pen.scale), COLOR_PAPER);
        }
        if (is_chosen) {
            pen_frame(pen, rect_inset(box, -2 * pen.scale), COLOR_GOLD);
        }
    }
}

/* Whether the receiver has a choice between all of its senders and any. */
static bool has_several_senders(const Stage *stage, int slot)
{
    return kind_receives_signals(stage->placements[slot].kind) &&
           (signal_sender_count(stage, slot, SENDERS_ON) > 1 ||
            signal_sender_count(stage, slot, SENDERS_OFF) > 1);
}

void character_guides_build_labels(Editor *editor)
{
    Ui *ui = &editor->ui;
    const Viewport *viewport = &editor->viewport;
    const Stage *stage = &editor->preview.stage;
    bool is_legible = viewport->cell_side >= LEAST_LABEL_SIDE * viewport->scale;
    for (int slot = 0; is_legible && slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        int32_t roles = kind_info(placement->kind)->roles;
        Rect box = viewport_in_ui(viewport, character_rect(editor, slot));
        if (!is_in_view(editor, slot)) {
            continue;
        }
        if (roles & ROLE_AREA && roles & ROLE_UNSEEN && placement->options[AREA_HEIGHT] > 1) {
            PhraseText name =
                phrase_fill(ui->art, " {1}", editor_name_of(editor, editor->preview_keys[slot]));
            /* It stays in view, clear of the rulers. */
            Rect seen =
                rect_overlap(box, rect_inset(viewport_in_ui(viewport, viewport->frame), UI_ROW));
            ui_label(ui, name.text,
                     (Rect){seen.x, seen.y, seen.height > 0 ? seen.width : 0, UI_ROW},
                     area_color(placement->kind), ALIGN_LEFT);
        }
        if (is_awaited(editor, slot)) {
            Rect badge = {box.x + box.width - 3, box.y - 7, 9, 9};
            ui_plate(ui, badge, COLOR_INK);
            ui_icon(ui, "appears", badge, COLOR_PAPER);
        }
        if (has_several_senders(stage, slot)) {
            ui_outlined_label(ui, placement->needs == NEEDS_ANY ? "any" : "all",
                              (Point){box.x + box.width / 2, box.y + box.height + 3}, COLOR_GOLD,
                              ALIGN_CENTRE);
        }
    }
}
