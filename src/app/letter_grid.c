#include "letter_grid.h"

#include <kodama/csv/utf8.h>

enum { SHOWN_ROWS = 6, COMMANDS_GAP = 5 };

static const struct {
    const char *label;
    uint32_t letter;
} COMMANDS[] = {
    {"typing:space", ' '}, {"typing:erase", PICKED_ERASE}, {"typing:done", PICKED_DONE}};

/* The phrase has a space between its rows. */
LetterGrid letter_grid_make(const Art *art)
{
    const char *text = phrase(art, "typing:letters");
    LetterGrid grid = {.rows = 1};
    for (uint32_t letter = 0; (letter = utf8_next(&text)) != 0;) {
        int *length = &grid.lengths[grid.rows - 1];
        if (utf8_is_space(letter)) {
            grid.rows += *length > 0 && grid.rows < LETTER_GRID_MAX_ROWS;
        } else if (*length < LETTER_GRID_MAX_COLUMNS) {
            grid.letters[grid.rows - 1][(*length)++] = letter;
            grid.columns = int_max(grid.columns, *length);
        }
    }
    return grid;
}

static int row_length(const LetterGrid *grid, int row)
{
    return row == grid->rows ? COUNT_OF(COMMANDS) : int_max(1, grid->lengths[row]);
}

static void move_cursor(LetterGrid *grid, Actions moves)
{
    int rows = grid->rows + 1;
    int row = (grid->row + rows + !!(moves & BUTTON_DOWN) - !!(moves & BUTTON_UP)) % rows;
    int length = row_length(grid, row);
    /* To and from the commands, the cursor keeps its place across the card. */
    int column = row == grid->rows || grid->row == grid->rows
                     ? (2 * grid->column + 1) * length / (2 * row_length(grid, grid->row))
                     : int_min(grid->column, length - 1);
    grid->column = (column + length + !!(moves & BUTTON_RIGHT) - !!(moves & BUTTON_LEFT)) % length;
    grid->row = row;
}

uint32_t letter_grid_tick(App *app, LetterGrid *grid, Intent intent)
{
    Actions moves = menu_repeat(&grid->held_ticks, intent);
    if (moves) {
        move_cursor(grid, moves);
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
    if (!(intent.pressed & ACTION_CONFIRM)) {
        return 0;
    }
    return grid->row == grid->rows ? COMMANDS[grid->column].letter
                                   : grid->letters[grid->row][grid->column];
}

static void draw_key(const App *app, const char *text, Rect key, bool chosen, DrawList *list)
{
    TextStyle style = text_style(chosen ? COLOR_GOLD : COLOR_PAPER, Z_WORDS);
    style.align = ALIGN_CENTRE;
    draw_list_fill(list, key, chosen ? COLOR_LACQUER : color_faded(COLOR_DUSK, 0.2F), Z_HIGHLIGHT);
    text_draw(app->setup.art, list, text,
              (Point){key.x + key.width / 2, key.y + (key.height - TEXT_CAP_HEIGHT + 1) / 2},
              style);
}

static MenuScroll scroll_of(const LetterGrid *grid)
{
    int count = int_min(grid->rows, SHOWN_ROWS);
    return (MenuScroll){int_clamp(grid->row - count / 2, 0, grid->rows - count), count, grid->rows};
}

int letter_grid_height(const LetterGrid *grid)
{
    return (scroll_of(grid).count + 1) * MENU_ROW_HEIGHT;
}

void letter_grid_draw(const App *app, const LetterGrid *grid, int top, DrawList *list)
{
    MenuScroll scroll = scroll_of(grid);
    int width = grid->columns * LETTER_PITCH;
    Rect key = {0, top - 3, LETTER_PITCH - 1, MENU_ROW_HEIGHT - 1};
    int left = draw_list_middle(list) - width / 2;
    menu_draw_scroll_arrows(scroll, top, list);
    for (int row = scroll.first; row < scroll.first + scroll.count; row++) {
        for (int column = 0; column < grid->lengths[row]; column++) {
            char letter[UTF8_MAX_BYTES + 1] = "";
            utf8_put(grid->letters[row][column], letter);
            key.x = left + column * LETTER_PITCH;
            draw_key(app, letter, key, row == grid->row && column == grid->column, list);
        }
        key.y += MENU_ROW_HEIGHT;
    }
    key = (Rect){left, key.y + COMMANDS_GAP, width / COUNT_OF(COMMANDS) - 1, key.height};
    for (int command = 0; command < COUNT_OF(COMMANDS); command++, key.x += key.width + 1) {
        draw_key(app, phrase(app->setup.art, COMMANDS[command].label), key,
                 grid->row == grid->rows && grid->column == command, list);
    }
}
