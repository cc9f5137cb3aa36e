/* A set of bits, written in one cell as their names. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/csv/csv_writer.h>
#include <kodama/store/inventory.h>

enum { NAME_SET_MAX = 31 };

typedef struct {
    const char *(*name)(int index);
    int count;
} NameSet;

NameSet ware_names(WareType type);
extern const NameSet ABILITY_NAMES, EQUIPMENT_NAMES, ASSIST_NAMES, HELP_NAMES, AMULET_NAMES;

/* A blank cell, or the word "none", is no bits. */
int32_t name_set_read(Csv *csv, int column, NameSet set);

/* A whole row of a key and the set. */
void name_set_write_row(CsvWriter *writer, const char *key, int32_t bits, NameSet set);
