#include <kodama/sim/cell_set.h>

void cell_set_put(CellSet *set, const Stage *stage, Cell cell, bool is_member)
{
    int32_t index = cell.y * stage->columns + cell.x;
    if (is_member) {
        bits_add(set->words, index);
        bits_add(set->used, index / 64);
        return;
    }
    bits_remove(set->words, index);
    if (set->words[index / 64] == 0) {
        bits_remove(set->used, index / 64);
    }
}

void cell_set_clear(CellSet *set, const Stage *stage)
{
    FOR_EACH_BIT (word, set->used, cell_set_used_words(stage)) {
        set->words[word] = 0;
        bits_remove(set->used, word);
    }
}

void cell_set_copy(CellSet *to, const CellSet *from, const Stage *stage)
{
    cell_set_clear(to, stage);
    FOR_EACH_BIT (word, from->used, cell_set_used_words(stage)) {
        to->words[word] = from->words[word];
        bits_add(to->used, word);
    }
}

bool cell_set_next(const CellSet *set, const Stage *stage, int32_t *cursor, Cell *cell)
{
    int32_t index = bits_next(set->words, (stage->columns * stage->rows + 63) / 64, *cursor);
    *cursor = index + 1;
    *cell = (Cell){index % stage->columns, index / stage->columns};
    return index >= 0;
}
