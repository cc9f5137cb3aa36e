#include "name_set.h"

#include <kodama/store/replay_file.h>

const NameSet ABILITY_NAMES = {ability_name, ABILITY_COUNT};
const NameSet EQUIPMENT_NAMES = {equipment_name, EQUIPMENT_COUNT};
const NameSet ASSIST_NAMES = {assist_name, ASSIST_COUNT};
const NameSet AMULET_NAMES = {amulet_name, AMULET_COUNT};
const NameSet HELP_NAMES = {help_name, HELP_COUNT};

_Static_assert((int)ABILITY_COUNT <= NAME_SET_MAX && (int)EQUIPMENT_COUNT <= NAME_SET_MAX &&
                   (int)ASSIST_COUNT <= NAME_SET_MAX && (int)HELP_COUNT <= NAME_SET_MAX &&
                   (int)AMULET_COUNT <= NAME_SET_MAX,
               "a set's names must fit");

int32_t name_set_read(Csv *csv, int column, NameSet set)
{
    const char *names[NAME_SET_MAX + 1] = {0};
    for (int i = 0; i < set.count; i++) {
        names[i] = set.name(i);
    }
    names[set.count] = "none";
    int32_t bits = 0;
    const char *list = csv_cell(csv, column);
    char word[WORD_SIZE];
    while (!csv_has_given_up(csv) && word_next(&list, word)) {
        int index = word_find(word, names, set.count + 1);
        Suggestion suggestion = {.typed = word};
        if (index < 0) {
            csv_error(csv, column, "unknown name \"%s\"%s", word,
                      suggestion_among(&suggestion, names, set.count + 1));
        } else if (index < set.count) {
            bits |= 1 << index;
        }
    }
    return bits;
}

void name_set_write_row(CsvWriter *writer, const char *key, int32_t bits, NameSet set)
{
    csv_write_text(writer, key);
    csv_write_names(writer, bits, set.name, set.count);
    csv_write_end_row(writer);
}
