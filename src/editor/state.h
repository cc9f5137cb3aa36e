/* The editor's state, and what its files offer each other.
 *
 * Every change goes through the Design: a tool changes it and calls editor_touch, and calls
 * editor_commit when the gesture ends, which makes it one step to undo. A gesture that shows its
 * result as it goes, such as a rectangle, reverts and does it again on each move.
 *
 * Each file calls only those above it:
 *
 *     links.c       what can be linked, and how the design keeps it
 *     state.c       commits, messages and the preview
 *     viewport.c    zoom and scroll
 *     palette.c     the brush and the plane in use
 *     picking.c     which character is under the pointer
 *     tools.c       the pointer on the stage, and link_tool.c as it makes links
 *     fields.c      the values that can be set, field_controls.c their look, and
 *                   typing.c and text_box.c their text
 *     opening.c     opening a stage
 *     dialogs.c     saving, leaving, and what they ask
 *     playtest.c    playing the stage
 *     findings.c    the review's marks and their list, and finding_words.c what they say
 *     commands.c    what keys and buttons do
 *     guides.c      what is drawn over the stage, with link_guides.c and character_guides.c
 *     tabs.c        the side panel, with palette_page.c and link_page.c
 *     handles.c     what is dragged on the chosen character, and card.c its fields
 *     bars.c        the bars, and help.c the page of shortcuts
 *     gui_events.c  which part gets each event
 *     editor.c      the editor as its host sees it */
#pragma once

#include "checker.h"
#include "links.h"
#include "live_review.h"
#include "look_preview.h"
#include "open_file.h"
#include "pen.h"
#include "ui.h"
#include "view/editor_view.h"

#include <kodama/csv/words.h>
#include <kodama/editor/editor.h>

enum { TOP_BAR = 24, STATUS_BAR = 17, SIDE_PANEL = 156, CARD_INSET = 6, LONGEST_TYPED = 1000 };

/* A longer link is drawn only in part, until it is pointed at. */
enum { LONG_LINK_CELLS = 14 };

typedef enum {
    TOOL_SELECT,
    TOOL_PENCIL,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_ERASER,
    TOOL_PICKER,
    TOOL_LINK,
    TOOL_COUNT
} Tool;

static inline bool tool_draws(Tool tool)
{
    return tool >= TOOL_PENCIL && tool <= TOOL_FILL;
}

typedef enum { TAB_BUILD, TAB_SCENERY, TAB_LAYERS, TAB_STAGE, TAB_CHECK, TAB_COUNT } Tab;

typedef enum { EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, STAGE_EDGES } StageEdge;

typedef enum {
    GESTURE_NONE,
    GESTURE_STROKE,
    GESTURE_RECTANGLE,
    GESTURE_MARQUEE,
    GESTURE_MOVE_PLACEMENT,
    GESTURE_MOVE_SELECTION,
    GESTURE_DRAW_AREA, /* this and the next two change the chosen character */
    GESTURE_RESIZE_AREA,
    GESTURE_DESTINATION,
    GESTURE_EDGE,
    GESTURE_MINIMAP,
    GESTURE_SCROLLBAR,
    /* These go on with no button held, until the next click. */
    GESTURE_PASTE,
    GESTURE_AIM,
    GESTURE_LINK,
} GestureType;

typedef struct {
    GestureType type;
    Cell from, to;
    bool erases, keeps_tiles;
    int what;         /* the stage's edge, a bit for each edge of an area, or a LinkType */
    Area area;        /* as it was before it was resized */
    int32_t key;      /* of a link's first pick */
    bool is_backward; /* that pick is the link's end */
    bool is_held;     /* the button is still down from that pick */
} Gesture;

typedef enum {
    FIELD_NONE,
    FIELD_SETTING, /* see setting_field */
    FIELD_COLUMNS = FIELD_SETTING + STAGE_SETTING_COUNT * FLAG_SET_MAX,
    FIELD_ROWS,
    FIELD_EDGE,
    FIELD_LAYER_NAME = FIELD_EDGE + STAGE_EDGES,
    FIELD_LAYER_Z,
    FIELD_LAYER_PARALLAX,
    FIELD_LAYER_REPEAT,
    FIELD_LAYER_COLUMNS,
    FIELD_LAYER_ROWS,
    FIELD_LAYER_TILE,
    FIELD_ID,
    FIELD_FACING,
    FIELD_PARENT,
    FIELD_OPTION,
    FIELD_END = FIELD_OPTION + MAX_OPTIONS,
} FieldId;

/* A setting of flags has a field for each, from this one on. */
static inline FieldId setting_field(StageSetting setting)
{
    return (FieldId)(FIELD_SETTING + (int)setting * FLAG_SET_MAX);
}

typedef struct {
    FieldId field;
    char text[LONGEST_TYPED * 4 + 1];
    int caret;
    bool replaces; /* the next letter takes the place of all the text */
} Typing;

typedef enum {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_UNSAVED,
    DIALOG_RECOVER,
    DIALOG_CHANGED,
    DIALOG_NOT_SAVED,
} DialogType;

typedef enum { THEN_STAY, THEN_LEAVE, THEN_QUIT, THEN_OPEN } NextStep;

typedef struct {
    DialogType about;
    int cursor;
    FileError error;
    bool saves;    /* it came up on the way to saving */
    NextStep then; /* once the work is safe */
    char *next_path;
} Dialog;

/* Places are in the pixels of the list that the editor draws on. */
typedef struct {
    Point size;
    int density; /* the window's pixels to one of these, on a very large screen */
    int scale;   /* these to one of the interface's */
    Rect frame;  /* where the stage shows */
    Point origin;
    int cell_side;
    bool untouched; /* by the user, so a new window size may choose zoom and place again */
} Viewport;

struct Editor {
    EditorSetup setup;
    EditorRequests requests;
    Point window; /* its size, in pixels */
    OpenFile file;
    Checker checker;
    LiveReview review;
    int idle_ticks; /* since the last edit */
    int autosave_due_ticks;

    EditorView *view;
    PathList themes; /* the names that the field offers */
    TextId view_theme;
    Hour view_hour;
    StageFile preview;
    int32_t preview_keys[MAX_CHARACTERS];
    EditorLinks links;
    LookPreview *look_preview; /* while the Stage page shows */
    int look_version;          /* of the document, when that was made */
    bool preview_is_stale, arcs_are_stale;

    Viewport viewport;
    Point mouse;
    int still_ticks; /* of the mouse */
    Cell cursor;
    bool mouse_leads; /* the cursor, and not the arrow keys */
    bool cursor_is_on_stage, space_is_held, panning;
    Gesture gesture;

    Tool tool, drawing_tool;
    LinkType link_type;
    int plane;
    Swatch brush;               /* for the tiles */
    char decoration[WORD_SIZE]; /* for a layer of them */
    int32_t tile_id;            /* for a layer with a tileset */
    int last_layer;             /* the plane that decorations go to */
    Area selection;             /* with no columns, none */
    int32_t chosen;             /* a placement's key, or 0 */
    Clip clip;
    int32_t clip_type; /* LayerType, if it is of a layer */

    Ui ui;
    Tab tab;
    int scroll[TAB_COUNT], link_page_scroll;
    const int *scrolled; /* that of the last page laid out, and how far it could go */
    int scroll_range;
    Rect card; /* where it was last laid out */
    int32_t card_key;
    int card_scroll; /* in rows */
    int problem;     /* the last one gone to */
    uint32_t hidden_layers;
    Typing typing;
    Dialog dialog;
    PhraseText message;
    int message_ticks;
    bool message_is_bad;
    bool shows_grid, shows_arcs, shows_routes, shows_marks, searches_long;
    int escape_ticks; /* left, in which Esc leaves */

    PathTrace played, arcs[ARC_COUNT];
    Cell arcs_cell;
};

static inline Design *editor_design(const Editor *editor)
{
    return document_design(editor->file.document);
}

/* That of the plane in use; NULL for the tiles. */
static inline DesignLayer *editor_layer(const Editor *editor)
{
    return editor->plane == PLANE_TILES
               ? NULL
               : &editor_design(editor)->head.layers[editor->plane - PLANE_FIRST_LAYER];
}

static inline DesignPlacement *editor_chosen(const Editor *editor)
{
    return design_placement(editor_design(editor), editor->chosen);
}

/* The link tool's page takes the place of the palette. */
static inline bool editor_shows_links(const Editor *editor)
{
    return editor->tab == TAB_BUILD && editor->tool == TOOL_LINK;
}

static inline int *editor_scroll(Editor *editor)
{
    return editor_shows_links(editor) ? &editor->link_page_scroll : &editor->scroll[editor->tab];
}

static inline Margins margins_on(StageEdge edge, int32_t cells)
{
    return (Margins){edge == EDGE_LEFT ? cells : 0, edge == EDGE_TOP ? cells : 0,
                     edge == EDGE_RIGHT ? cells : 0, edge == EDGE_BOTTOM ? cells : 0};
}

/* state.c */
void editor_touch(Editor *editor);
void editor_commit(Editor *editor);
void editor_revert(Editor *editor);
void editor_note_step(Editor *editor); /* after the document has gone to another version */
void editor_refresh(Editor *editor);   /* brings the preview up to date */
void editor_show_message(Editor *editor, const char *text, bool is_bad);
const char *editor_name_of(const Editor *editor, int32_t key); /* its id, or else its kind */
void editor_autosave(Editor *editor);
void editor_follow_theme(Editor *editor, Problems *problems);
void editor_load_theme(Editor *editor, Problems *problems); /* even if it is the same */

/* opening.c */
bool editor_open(Editor *editor, const char *path, Problems *problems);

/* gui_events.c */
void editor_take_event(Editor *editor, GuiEvent event);
void editor_end_gesture(Editor *editor); /* and any typing; it keeps what they did */
void editor_follow_mouse(Editor *editor);

/* tools.c */
void tools_press(Editor *editor, bool erases, bool picks);
void tools_move(Editor *editor);
void tools_release(Editor *editor);
void tools_cancel(Editor *editor);
void tools_set_destination(Editor *editor, Cell cell);
Margins tools_edge_margins(const Editor *editor);
Area tools_selection(const Editor *editor); /* where it is being dragged to */
Cell tools_area_shift(const Editor *editor, Cell by);
void tools_show_paste(Editor *editor);
void tools_resize(Editor *editor, Margins margins);

/* picking.c: NULL if there is none. Of an unseen area, the first takes only its own cell. */
typedef bool (*PickTest)(const Editor *editor, const DesignPlacement *placement);
DesignPlacement *picking_character(Editor *editor, Cell cell);
DesignPlacement *picking_character_or_area(Editor *editor, Cell cell, PickTest test /* or NULL */);

/* link_tool.c */
void link_tool_begin(Editor *editor, LinkType type, int32_t key, bool is_backward);
void link_tool_press(Editor *editor, bool removes, bool with_shift);
void link_tool_release(Editor *editor, bool with_shift);
bool link_tool_is_picking(const Editor *editor); /* the next click on the stage is its own */
LinkType link_tool_type(const Editor *editor);
bool link_tool_accepts(const Editor *editor, const DesignPlacement *placement);
DesignPlacement *link_tool_target(Editor *editor);         /* what a click would pick, or NULL */
const EditorLink *link_tool_hovered(const Editor *editor); /* what it would remove, or NULL */
Curve link_curve(const Viewport *viewport, LinkType type, Point from, Point to);
bool link_curve_of(const Editor *editor, const EditorLink *link, Curve *curve); /* if it has one */

/* palette.c */
void tools_use_plane(Editor *editor, int plane);
void tools_use_brush(Editor *editor, Swatch brush);
Swatch tools_brush(const Editor *editor); /* for the plane in use; its index may be -1 */

typedef enum {
    GROUP_NONE = -1, /* it is not in the palette */
    GROUP_TILES,
    GROUP_BASICS,
    GROUP_PICKUPS,
    GROUP_SIGNALS,
    GROUP_MACHINES,
    GROUP_AREAS,
    GROUP_ENEMIES,
    GROUP_BOSSES,
    GROUP_COUNT
} PaletteGroup;

/* Each tile has a place in the palette, and then each kind. */
enum { PALETTE_PLACES = TILE_COUNT + KIND_COUNT };
Swatch palette_swatch(int place);
PaletteGroup palette_group(int place);
int palette_step(int place, int way); /* to its neighbour as they are shown, round the ends */
const char *palette_name(const Editor *editor, Swatch swatch);

/* viewport.c */
void viewport_fit_window(Editor *editor);
Point viewport_locate(const Viewport *viewport, Vec place);
Rect viewport_rect(const Viewport *viewport, Area area);
Rect viewport_box(const Viewport *viewport, Box box);
Point viewport_middle(const Viewport *viewport, Cell cell);
Rect viewport_in_ui(const Viewport *viewport, Rect rect);
Cell viewport_cell(const Viewport *viewport, Point at);
void viewport_pan(Editor *editor, Point by);
void viewport_zoom(Editor *editor, int steps, Point about);
void viewport_centre(Editor *editor, Cell cell);
void viewport_reveal(Editor *editor, Cell cell);
void viewport_show_all(Editor *editor);
void viewport_show_start(Editor *editor);

/* guides.c */
void guides_draw(Editor *editor, DrawList *list);
void guides_build_labels(Editor *editor, Rect frame); /* the rulers, and sizes while dragging */

/* link_guides.c */
Stroke link_stroke(LinkType type);
void link_guides_draw(Pen pen, Editor *editor);

/* character_guides.c */
Cell placement_destination(const DesignPlacement *placement); /* its own cell if it has none */
void character_guides_draw_way(Pen pen, const Viewport *viewport, Cell from, Cell to);
void character_guides_draw(Pen pen, const Editor *editor);
void character_guides_build_labels(Editor *editor);

/* handles.c */
void handles_build(Editor *editor);
void handles_press(Editor *editor, WidgetAction action);

/* card.c */
void card_build(Editor *editor, Rect frame);

/* palette_page.c */
enum { PALETTE_WIDTH = 144, GROUP_BAR = 19 };
void palette_page_build(Editor *editor, Rect *column);
void palette_page_build_groups(Editor *editor, Rect bar); /* a button that scrolls to each */
void palette_page_build_scenery(Editor *editor, Rect *column);
void palette_page_show_group(Editor *editor, PaletteGroup group);
PhraseText palette_page_tip(const Editor *editor, Swatch swatch);

/* link_page.c */
void link_page_build(Editor *editor, Rect *column);
const char *link_page_icon(LinkType type);
const char *link_page_hint(const Editor *editor);

/* bars.c */
void bars_build(Editor *editor);

/* tabs.c */
const char *tabs_verdict(const Editor *editor, PhraseText *buffer, Color *color);
Color problem_color(const Problem *problem);
void tabs_build(Editor *editor, Rect panel);
PhraseText tabs_layer_name(const Editor *editor, int plane);

/* dialogs.c */
void dialog_save(Editor *editor);
void dialog_save_copy(Editor *editor);
void dialog_leave(Editor *editor, NextStep then, const char *next_path);
void dialog_follow_file(Editor *editor);
void dialog_answer(Editor *editor, int answer); /* -1 for Esc */
void dialog_take_key(Editor *editor, int key);
void dialog_build(Editor *editor);

/* help.c */
void help_build(Editor *editor);

/* playtest.c */
void playtest_start(Editor *editor, bool from_cursor);

/* Shows the route, which it takes over, from `first_tick` on. Then the maker has the buttons. With
 * a bypass, the stage lacks what that does without. */
void playtest_start_replay(Editor *editor, Input route, int32_t first_tick, const Bypass *bypass);
