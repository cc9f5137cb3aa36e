#include <kodama/app/music_table.h>

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>

#include <stdlib.h>

enum { COLUMN_USE, COLUMN_PIECE, COLUMN_COUNT };

static const char *const COLUMN_NAMES[COLUMN_COUNT] = {"use", "piece"};

static const char *const USE_NAMES[MUSIC_USE_COUNT] = {[MUSIC_UNCHANGED] = "",
#define X(id, name) [MUSIC_##id] = #name,
                                                       MUSIC_USE_LIST(X)
#undef X
};

/* NULL if the name is neither a use nor a boss. */
static char **entry_named(MusicTable *table, const char *name)
{
    int use = word_find(name, USE_NAMES, MUSIC_USE_COUNT);
    if (use > MUSIC_UNCHANGED) {
        return &table->uses[use];
    }
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if ((kind_info(kind)->roles & ROLE_BOSS) && word_equals(name, kind_name(kind))) {
            return &table->bosses[kind];
        }
    }
    return NULL;
}

static void read_row(MusicTable *table, Csv *csv, const int columns[COLUMN_COUNT])
{
    const char *use = csv_cell(csv, columns[COLUMN_USE]);
    const char *piece = csv_cell(csv, columns[COLUMN_PIECE]);
    char **entry = entry_named(table, use);
    if (!entry) {
        csv_warn(csv, columns[COLUMN_USE], "\"%s\" is neither a use of music nor a boss", use);
    } else if (*entry) {
        csv_warn(csv, columns[COLUMN_USE], "\"%s\" has a row already", use);
    } else {
        *entry = string_copy(word_equals(piece, "none") ? "" : piece);
    }
}

MusicTable music_table_load(const char *assets, Problems *problems)
{
    MusicTable table = {0};
    char *path = path_join(assets, "music/uses.csv");
    Problems own = {0};
    Csv *csv = csv_open_asset(path, &own);
    int columns[COLUMN_COUNT];
    if (csv && csv_header(csv, COLUMN_NAMES, COLUMN_COUNT, COLUMN_COUNT, columns)) {
        while (csv_next(csv)) {
            read_row(&table, csv, columns);
        }
        for (int use = MUSIC_UNCHANGED + 1; use < MUSIC_USE_COUNT; use++) {
            if (!table.uses[use]) {
                problems_warn(&own, (Place){.file = path}, "\"%s\" has no row", USE_NAMES[use]);
            }
        }
    }
    csv_close(csv);
    for (int i = 0; i < own.count; i++) {
        const Problem *item = &own.items[i];
        problems_warn(problems, (Place){item->file, item->line, item->column}, "%s", item->message);
    }
    problems_free(&own);
    free(path);
    return table;
}

void music_table_free(MusicTable *table)
{
    for (int use = 0; use < MUSIC_USE_COUNT; use++) {
        free(table->uses[use]);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        free(table->bosses[kind]);
    }
}

const char *music_for(const MusicTable *table, MusicUse use)
{
    return table->uses[use] ? table->uses[use] : "";
}

const char *music_for_boss(const MusicTable *table, Kind boss)
{
    return table->bosses[boss] ? table->bosses[boss] : music_for(table, MUSIC_BOSS);
}
