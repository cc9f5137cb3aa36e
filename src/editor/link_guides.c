/* How links are drawn over the stage. Those of the character that is chosen or pointed at stand
 * out and the rest then fade, and a long one shows only its two ends until it stands out. */

#include "state.h"

#include <kodama/sim/hints.h>

#include <math.h>

enum { STUB_CELLS = 2 };

static const Stroke STROKES[LINK_TYPE_COUNT] = {
    [LINK_ON] = {{248, 216, 120, 255}, 0, 0, 1},    [LINK_OFF] = {{255, 96, 96, 255}, 5, 4, 1},
    [LINK_DOOR] = {{226, 150, 255, 255}, 12, 4, 1}, [LINK_INSIDE] = {{255, 165, 90, 255}, 2, 3, 1},
    [LINK_PATH] = {{120, 232, 224, 255}, 0, 0, 1},  [LINK_PARENT] = {{255, 245, 220, 255}, 1, 3, 1},
};

Stroke link_stroke(LinkType type)
{
    return STROKES[type];
}

typedef enum { EMPHASIS_FADED, EMPHASIS_PLAIN, EMPHASIS_STRONG } Emphasis;

static void draw_link(Pen pen, const Editor *editor, Curve curve, LinkType type, Emphasis emphasis)
{
    Stroke stroke = STROKES[type];
    stroke.width += emphasis == EMPHASIS_STRONG;
    stroke.color = color_faded(stroke.color, emphasis == EMPHASIS_FADED ? 0.3F : 1);
    float cell = (float)editor->viewport.cell_side / fmaxf(1, curve_length(curve));
    float margin = fminf(cell / 3, 0.25F);
    bool is_cut = emphasis != EMPHASIS_STRONG && type != LINK_PATH && editor->tool != TOOL_LINK &&
                  cell * LONG_LINK_CELLS < 1;
    if (is_cut) {
        pen_curve(pen, curve, 0, STUB_CELLS * cell, stroke);
        pen_arrowhead(pen, curve, STUB_CELLS * cell, stroke.color);
    }
    pen_curve(pen, curve, is_cut ? 1 - STUB_CELLS * cell : 0, 1 - margin, stroke);
    pen_dot(pen, curve.from, 3, stroke.color);
    pen_arrowhead(pen, curve, 1 - margin, stroke.color);
}

static bool touches(const EditorLink *link, int32_t key)
{
    return key && (link->from == key || link->to == key || link->stored.owner == key);
}

/* The key of the character whose links stand out, or 0 if it has none. */
static int32_t find_focus(Editor *editor)
{
    const DesignPlacement *pointed =
        editor->cursor_is_on_stage ? picking_character(editor, editor->cursor) : NULL;
    const int32_t keys[] = {editor->gesture.type == GESTURE_LINK ? editor->gesture.key : 0,
                            pointed ? pointed->key : 0, editor->chosen};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        for (int link = 0; link < editor->links.count; link++) {
            if (touches(&editor->links.items[link], keys[i])) {
                return keys[i];
            }
        }
    }
    return 0;
}

static void draw_made(Pen pen, Editor *editor)
{
    int32_t focus = find_focus(editor);
    const EditorLink *hovered = focus ? NULL : link_tool_hovered(editor);
    for (Emphasis pass = EMPHASIS_FADED; pass <= EMPHASIS_STRONG; pass++) {
        for (int i = 0; i < editor->links.count; i++) {
            const EditorLink *link = &editor->links.items[i];
            Emphasis emphasis = link == hovered || touches(link, focus) ? EMPHASIS_STRONG
                                : focus                                 ? EMPHASIS_FADED
                                                                        : EMPHASIS_PLAIN;
            Curve curve;
            if (emphasis == pass && link_curve_of(editor, link, &curve)) {
                draw_link(pen, editor, curve, link->type, emphasis);
            }
        }
    }
}

/* Where the link that is being made starts. For a path, that is its last point. */
static const DesignPlacement *find_loose_end(const Editor *editor)
{
    int32_t key = editor->gesture.key;
    for (int i = 0; link_tool_type(editor) == LINK_PATH && i < editor->links.count; i++) {
        const EditorLink *link = &editor->links.items[i];
        bool is_own = link->type == LINK_PATH && link->stored.owner == editor->gesture.key;
        key = is_own && link->to ? link->to : key;
    }
    return design_placement(editor_design(editor), key);
}

static Point anchor_of(const Editor *editor, const DesignPlacement *placement, LinkType type)
{
    const Stage *stage = &editor->preview.stage;
    for (int slot = 0; type != LINK_PATH && slot < stage->placement_count; slot++) {
        if (editor->preview_keys[slot] == placement->key) {
            return viewport_locate(&editor->viewport, box_centre(stage_place_box(stage, slot)));
        }
    }
    return viewport_middle(&editor->viewport, placement->cell);
}

/* Frames all that the next click can pick, and draws the link that it would make. */
static void draw_picking(Pen pen, Editor *editor)
{
    const Design *design = editor_design(editor);
    LinkType type = link_tool_type(editor);
    const DesignPlacement *target = editor->cursor_is_on_stage ? link_tool_target(editor) : NULL;
    target = target && link_tool_accepts(editor, target) ? target : NULL;
    for (int slot = 0; slot < editor->preview.stage.placement_count; slot++) {
        const DesignPlacement *placement = design_placement(design, editor->preview_keys[slot]);
        if (placement && link_tool_accepts(editor, placement)) {
            Box place = stage_place_box(&editor->preview.stage, slot);
            Rect box = rect_inset(viewport_box(&editor->viewport, place), -2 * pen.scale);
            pen_frame(pen, box, placement == target ? COLOR_WHITE : STROKES[type].color);
            pen_fill(pen, box,
                     color_faded(STROKES[type].color, placement == target ? 0.25F : 0.1F));
        }
    }
    const DesignPlacement *loose =
        editor->gesture.type == GESTURE_LINK ? find_loose_end(editor) : NULL;
    if (loose) {
        Point ends[] = {anchor_of(editor, loose, type),
                        target ? anchor_of(editor, target, type)
                               : viewport_middle(&editor->viewport, editor->cursor)};
        bool is_backward = editor->gesture.is_backward;
        draw_link(pen, editor,
                  link_curve(&editor->viewport, type, ends[is_backward], ends[!is_backward]), type,
                  EMPHASIS_STRONG);
    }
}

void link_guides_draw(Pen pen, Editor *editor)
{
    draw_made(pen, editor);
    if (link_tool_is_picking(editor)) {
        draw_picking(pen, editor);
    }
}
