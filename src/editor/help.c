/* The page of shortcuts. */

#include "commands.h"

#include <kodama/view/panel.h>

enum { COLUMNS = 2, COLUMN_WIDTH = 224, ROW = 15, KEY_WIDTH = 82, PADDING = 12 };

/* What is not a command. */
static const struct {
    const char *keys, *meaning;
} GESTURES[] = {
    {"editor:right_drag", "editor:help_erase"},
    {"editor:ctrl_click", "editor:picker"},
    {"editor:middle_drag", "editor:help_pan"},
    {"editor:wheel", "editor:help_scroll"},
    {"editor:ctrl_wheel", "editor:help_zoom"},
    {"editor:arrows", "editor:help_arrows"},
    {TEXT_KEY("Enter"), "editor:help_enter"},
    {TEXT_KEY("1") "-" TEXT_KEY("5"), "editor:help_tabs"},
};

void help_build(Editor *editor)
{
    Ui *ui = &editor->ui;
    int count = COMMAND_TAB + COUNT_OF(GESTURES);
    int rows = (count + COLUMNS - 1) / COLUMNS;
    Point size = {COLUMNS * COLUMN_WIDTH + 2 * PADDING, rows * ROW + UI_ROW + 2 * PADDING};
    Rect card = {(ui->list.size.x - size.x) / 2, (ui->list.size.y - size.y) / 2, size.x, size.y};
    panel_draw(ui->art, &ui->list, PANEL_MENU, card, COLOR_WHITE, Z_UI);
    Rect body = rect_inset(card, PADDING);
    ui_label(ui, "editor:help", cut_top(&body, UI_ROW), COLOR_GOLD, ALIGN_CENTRE);
    for (int i = 0; i < count; i++) {
        const CommandInfo *info = i < COMMAND_TAB ? command_info((EditorCommand)i) : NULL;
        Rect row = {body.x + i / rows * COLUMN_WIDTH, body.y + i % rows * ROW, COLUMN_WIDTH, ROW};
        ui_label(ui, info ? info->key_name : GESTURES[i - COMMAND_TAB].keys,
                 cut_left(&row, KEY_WIDTH), UI_BLUE, ALIGN_RIGHT);
        cut_left(&row, 2 * UI_GAP);
        ui_label(ui, info ? info->label : GESTURES[i - COMMAND_TAB].meaning, row, COLOR_PAPER,
                 ALIGN_LEFT);
    }
}
