/* Making and removing links with the pointer. The first pick starts a GESTURE_LINK, and the second
 * ends it. A button on a character's card makes the first pick too. */

#include "state.h"

#include <kodama/sim/signals.h>

#include <math.h>

enum { GRAB_DISTANCE = 5 };

/* How far each type bows upward, as a part of its length. Characters mostly stand on one floor,
 * where straight lines would lie on each other. */
static const float BOWS[LINK_TYPE_COUNT] = {
    [LINK_ON] = 0.2F, [LINK_OFF] = 0.32F, [LINK_DOOR] = 0.12F, [LINK_PARENT] = 0.08F};

Curve link_curve(const Viewport *viewport, LinkType type, Point from, Point to)
{
    Curve curve = {from, to, {0, 0}};
    Point way = {curve.to.x - curve.from.x, curve.to.y - curve.from.y};
    float length = hypotf((float)way.x, (float)way.y);
    float bow =
        BOWS[type] * fminf(1, (float)(LONG_LINK_CELLS * viewport->cell_side) / (length + 1));
    bow *= way.x < 0 ? -1.0F : 1.0F;
    curve.bow = (Point){(int)((float)way.y * bow), (int)((float)-way.x * bow)};
    return curve;
}

bool link_curve_of(const Editor *editor, const EditorLink *link, Curve *curve)
{
    const Viewport *viewport = &editor->viewport;
    *curve = link_curve(viewport, link->type, viewport_locate(viewport, link->start),
                        viewport_locate(viewport, link->end));
    return link->from && link->to && (link->start.x != link->end.x || link->start.y != link->end.y);
}

const EditorLink *link_tool_hovered(const Editor *editor)
{
    const EditorLink *nearest = NULL;
    float least = (float)(GRAB_DISTANCE * editor->viewport.scale);
    bool looks = editor->tool == TOOL_LINK && editor->gesture.type == GESTURE_NONE &&
                 editor->cursor_is_on_stage;
    Point at =
        editor->mouse_leads ? editor->mouse : viewport_middle(&editor->viewport, editor->cursor);
    for (int i = 0; looks && i < editor->links.count; i++) {
        Curve curve;
        if (link_curve_of(editor, &editor->links.items[i], &curve) &&
            curve_distance(curve, at) < least) {
            least = curve_distance(curve, at);
            nearest = &editor->links.items[i];
        }
    }
    return nearest;
}

bool link_tool_is_picking(const Editor *editor)
{
    return editor->gesture.type == GESTURE_LINK ||
           (editor->tool == TOOL_LINK && editor->gesture.type == GESTURE_NONE);
}

LinkType link_tool_type(const Editor *editor)
{
    return editor->gesture.type == GESTURE_LINK ? (LinkType)editor->gesture.what
                                                : editor->link_type;
}

/* Why it cannot be the next pick, or NULL. */
static const char *refusal(const Editor *editor, const DesignPlacement *placement)
{
    bool is_end = editor->gesture.type == GESTURE_LINK && !editor->gesture.is_backward;
    return (is_end ? link_end_refusal : link_start_refusal)(link_tool_type(editor),
                                                            (Kind)placement->kind);
}

bool link_tool_accepts(const Editor *editor, const DesignPlacement *placement)
{
    bool is_first = editor->gesture.type == GESTURE_LINK && placement->key == editor->gesture.key;
    return !is_first && !refusal(editor, placement);
}

static bool is_fitting_content(const Editor *editor, const DesignPlacement *placement)
{
    return placement_is_inside(editor_design(editor), placement) &&
           link_tool_accepts(editor, placement);
}

DesignPlacement *link_tool_target(Editor *editor)
{
    /* A click on a pot with a key in it means the key. */
    DesignPlacement *content =
        picking_character_or_area(editor, editor->cursor, is_fitting_content);
    if (content && (link_tool_type(editor) == LINK_ON || link_tool_type(editor) == LINK_OFF)) {
        return content;
    }
    /* A wrong character is not passed over for the area that it stands in. */
    DesignPlacement *fitting = picking_character_or_area(editor, editor->cursor, link_tool_accepts);
    DesignPlacement *plain = picking_character(editor, editor->cursor);
    bool is_around = fitting && plain && kind_info((Kind)fitting->kind)->roles & ROLE_AREA &&
                     (fitting->cell.x != editor->cursor.x || fitting->cell.y != editor->cursor.y);
    return is_around ? plain
           : fitting ? fitting
                     : picking_character_or_area(editor, editor->cursor, NULL);
}

void link_tool_begin(Editor *editor, LinkType type, int32_t key, bool is_backward)
{
    editor->gesture = (Gesture){GESTURE_LINK,      editor->cursor, editor->cursor,
                                .what = (int)type, .key = key,     .is_backward = is_backward};
}

static void refuse(Editor *editor, const char *why, const DesignPlacement *placement)
{
    editor_show_message(
        editor, phrase_fill(editor->ui.art, why, kind_name((Kind)placement->kind)).text, true);
}

static void announce(Editor *editor, const char *made, int32_t from, int32_t to)
{
    PhraseText text =
        phrase_fill(editor->ui.art, made, editor_name_of(editor, from), editor_name_of(editor, to));
    editor_show_message(editor, text.text, false);
}

static void pick_first(Editor *editor, const DesignPlacement *picked)
{
    /* A door sends no signal, so whoever starts at one means to pair it. */
    bool pairs = editor->link_type == LINK_ON && refusal(editor, picked) &&
                 !link_start_refusal(LINK_DOOR, (Kind)picked->kind);
    if (!pairs && refusal(editor, picked)) {
        refuse(editor, refusal(editor, picked), picked);
        return;
    }
    editor->chosen = 0;
    link_tool_begin(editor, pairs ? LINK_DOOR : editor->link_type, picked->key, false);
    editor->gesture.is_held = true;
}

/* A path goes on until it is ended, and each point is a step to undo. */
static void add_point(Editor *editor, const DesignPlacement *picked)
{
    Design *design = editor_design(editor);
    int32_t owner = editor->gesture.key;
    if (links_path_is_full(design, owner)) {
        editor_show_message(editor, "editor:path_full", true);
    } else if (picked && link_tool_accepts(editor, picked)) {
        links_add(design, LINK_PATH, owner, picked->key);
    } else if (!links_add_point(design, owner, INT32_MAX, editor->cursor)) {
        editor_show_message(editor, "editor:no_room", true);
    }
    editor_commit(editor);
}

static void pick_second(Editor *editor, const DesignPlacement *picked, bool with_shift)
{
    static const char *const MADE[LINK_TYPE_COUNT] = {
        [LINK_ON] = "editor:linked_on",         [LINK_OFF] = "editor:linked_off",
        [LINK_DOOR] = "editor:linked_door",     [LINK_INSIDE] = "editor:linked_inside",
        [LINK_PARENT] = "editor:linked_parent",
    };
    Design *design = editor_design(editor);
    Gesture *gesture = &editor->gesture;
    LinkType type = link_tool_type(editor);
    int32_t from = gesture->is_backward ? picked->key : gesture->key;
    int32_t to = gesture->is_backward ? gesture->key : picked->key;
    const char *why_not = from == to ? NULL : refusal(editor, picked);
    why_not = why_not ? why_not : links_add(design, type, from, to);
    if (why_not) {
        refuse(editor, why_not, picked);
        return;
    }
    const char *made = MADE[type];
    if (type == LINK_DOOR && !with_shift) {
        links_add(design, type, to, from);
        made = "editor:linked_doors";
    } else if (type == LINK_ON && kind_appears((Kind)design_placement(design, to)->kind)) {
        made = "editor:linked_appears";
    }
    bool goes_on = with_shift && (type == LINK_ON || type == LINK_OFF);
    gesture->type = goes_on ? GESTURE_LINK : GESTURE_NONE;
    editor_commit(editor);
    announce(editor, made, from, to);
}

static void remove_hovered(Editor *editor)
{
    const EditorLink *link = link_tool_hovered(editor);
    if (link) {
        /* A pair of doors has one line for both ways. */
        for (int i = 0; link->type == LINK_DOOR && i < editor->links.count; i++) {
            const EditorLink *back = &editor->links.items[i];
            if (back->type == LINK_DOOR && back->from == link->to && back->to == link->from) {
                links_remove(editor_design(editor), back->stored);
            }
        }
        links_remove(editor_design(editor), link->stored);
        editor_commit(editor);
    }
    editor_show_message(editor, link ? "editor:unlinked" : "editor:no_line", !link);
}

void link_tool_press(Editor *editor, bool removes, bool with_shift)
{
    const DesignPlacement *picked = link_tool_target(editor);
    bool has_begun = editor->gesture.type == GESTURE_LINK;
    if (removes && has_begun) {
        tools_cancel(editor);
    } else if (removes) {
        remove_hovered(editor);
    } else if (has_begun && link_tool_type(editor) == LINK_PATH) {
        add_point(editor, picked);
    } else if (!picked) {
        editor_show_message(editor, "editor:link_missed", true);
    } else if (has_begun) {
        pick_second(editor, picked, with_shift);
    } else {
        pick_first(editor, picked);
    }
}

void link_tool_release(Editor *editor, bool with_shift)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->type != GESTURE_LINK || !gesture->is_held) {
        return;
    }
    gesture->is_held = false;
    const DesignPlacement *picked = link_tool_target(editor);
    bool has_moved = gesture->from.x != editor->cursor.x || gesture->from.y != editor->cursor.y;
    if (has_moved && (!picked || picked->key != gesture->key)) {
        link_tool_press(editor, false, with_shift);
    }
}
