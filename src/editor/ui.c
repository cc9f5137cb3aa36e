#include "ui.h"

enum { ICON_WIDTH = 17, TIP_WIDTH = 190, TIP_PADDING = 5 };

void ui_begin(Ui *ui, Point size, Point mouse)
{
    draw_list_clear(&ui->list);
    ui->list.size = size;
    ui->mouse = mouse;
    ui->count = 0;
    ui->tip.text[0] = '\0';
}

const Widget *ui_find(const Ui *ui, Point at)
{
    for (int i = ui->count - 1; i >= 0; i--) {
        if (rect_contains(ui->widgets[i].rect, at)) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

bool ui_hit_area(Ui *ui, Rect rect, WidgetAction action, const char *tip)
{
    if (ui->count < MAX_WIDGETS && rect.y + rect.height > 0 && rect.y < ui->list.size.y) {
        ui->widgets[ui->count++] = (Widget){rect, action};
    }
    bool hovered = !ui->ignores_mouse && rect_contains(rect, ui->mouse);
    if (hovered) {
        snprintf(ui->tip.text, sizeof ui->tip.text, "%s", tip ? phrase(ui->art, tip) : "");
        ui->tip_for = rect;
    }
    return hovered;
}

void ui_fill(Ui *ui, Rect rect, Color color)
{
    draw_list_fill(&ui->list, rect, color, Z_UI);
}

void ui_outline(Ui *ui, Rect rect, Color color)
{
    ui_fill(ui, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, color);
    ui_fill(ui, (Rect){rect.x + 1, rect.y + rect.height - 1, rect.width - 2, 1}, color);
    ui_fill(ui, (Rect){rect.x, rect.y + 1, 1, rect.height - 2}, color);
    ui_fill(ui, (Rect){rect.x + rect.width - 1, rect.y + 1, 1, rect.height - 2}, color);
}

void ui_plate(Ui *ui, Rect rect, Color color)
{
    ui_outline(ui, rect, color);
    ui_fill(ui, rect_inset(rect, 1), color);
}

void ui_card(Ui *ui, Rect rect)
{
    ui_plate(ui, rect_inset(rect, -1), COLOR_INK);
    ui_plate(ui, rect, UI_BACK);
    ui_outline(ui, rect, UI_HOVER);
    ui_hit_area(ui, rect, (WidgetAction){0}, NULL);
}

void ui_icon(Ui *ui, const char *name, Rect within, Color color)
{
    const Sprite *sprite = art_spritef(ui->art, "editor.%s", name);
    Draw draw = draw_at(within.x + within.width / 2, within.y + within.height / 2, Z_UI);
    draw.tint = color;
    if (sprite) {
        draw_list_add(&ui->list, *sprite, draw);
    }
}

int ui_label(Ui *ui, const char *text, Rect within, Color color, TextAlign align)
{
    TextStyle style = text_style(color, Z_UI);
    style.align = align;
    style.max_width = within.width;
    style.max_lines = 1;
    int indent = align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? within.width : within.width / 2;
    Point at = {within.x + indent, within.y + (within.height - TEXT_CAP_HEIGHT) / 2};
    return within.width > UI_ROW / 2
               ? text_draw(ui->art, &ui->list, phrase(ui->art, text), at, style).width
               : 0;
}

int ui_label_width(const Ui *ui, const char *text)
{
    return text_measure(ui->art, phrase(ui->art, text), text_style(COLOR_PAPER, Z_UI)).width;
}

int ui_paragraph(Ui *ui, const char *text, Point at, int width, Color color)
{
    TextStyle style = text_style(color, Z_UI);
    style.max_width = width;
    return text_draw(ui->art, &ui->list, phrase(ui->art, text), at, style).height;
}

int ui_paragraph_height(const Ui *ui, const char *text, int width)
{
    TextStyle style = text_style(COLOR_PAPER, Z_UI);
    style.max_width = width;
    return text_measure(ui->art, phrase(ui->art, text), style).height;
}

void ui_button(Ui *ui, Rect rect, UiButton button)
{
    bool hovered =
        ui_hit_area(ui, rect, button.disabled ? (WidgetAction){0} : button.action, button.tip) &&
        !button.disabled;
    if (button.chosen || hovered || button.raised) {
        ui_plate(ui, rect, button.chosen ? COLOR_LACQUER : hovered ? UI_HOVER : UI_LINE);
    }
    Color color = button.disabled ? UI_OFF : button.chosen ? COLOR_GOLD : COLOR_PAPER;
    if (button.icon && button.label) {
        int width = ICON_WIDTH + ui_label_width(ui, button.label);
        cut_left(&rect, int_max(0, (rect.width - width) / 2 - 1));
        ui_icon(ui, button.icon, cut_left(&rect, ICON_WIDTH), color);
        ui_label(ui, button.label, rect, color, ALIGN_LEFT);
    } else if (button.icon) {
        ui_icon(ui, button.icon, rect, color);
    } else if (button.label) {
        ui_label(ui, button.label, rect, color, ALIGN_CENTRE);
    }
}

void ui_draw_tip(Ui *ui)
{
    if (!ui->tip.text[0]) {
        return;
    }
    TextStyle style = text_style(COLOR_NIGHT, Z_UI);
    style.max_width = TIP_WIDTH;
    TextSize size = text_measure(ui->art, ui->tip.text, style);
    int padding = TIP_PADDING + (size.tall ? 1 : 0);
    Rect box = {ui->tip_for.x, ui->tip_for.y + ui->tip_for.height + UI_GAP,
                size.width + 2 * TIP_PADDING, size.height + 2 * padding};
    box.x = int_max(1, int_min(box.x, ui->list.size.x - box.width - 2));
    if (box.y + box.height > ui->list.size.y) {
        box.y = ui->tip_for.y - box.height - UI_GAP;
    }
    ui_plate(ui, rect_inset(box, -1), COLOR_INK);
    ui_plate(ui, box, COLOR_PAPER);
    text_draw(ui->art, &ui->list, ui->tip.text, (Point){box.x + TIP_PADDING, box.y + padding},
              style);
}

void ui_heading(Ui *ui, Rect *column, const char *text)
{
    ui_label(ui, text, cut_top(column, UI_ROW + 2), COLOR_GOLD, ALIGN_LEFT);
}

void ui_note(Ui *ui, Rect *column, const char *text, Color color)
{
    Point at = {column->x, column->y + UI_GAP};
    cut_top(column, ui_paragraph(ui, text, at, column->width, color) + 2 * UI_GAP + 2);
}

void ui_outlined_label(Ui *ui, const char *text, Point at, Color color, TextAlign align)
{
    TextStyle style = text_style(color, Z_UI);
    style.edge = EDGE_OUTLINE;
    style.align = align;
    text_draw(ui->art, &ui->list, phrase(ui->art, text), at, style);
}
