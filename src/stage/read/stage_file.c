#include <kodama/stage/stage_file.h>

#include "codes.h"
#include <kodama/csv/quotes.h>
#include <kodama/csv/reader.h>
#include <kodama/stage/input_rows.h>

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

char *loader_copy_text(Loader *loader, const char *text)
{
    char *copy = string_copy(text);
    if (!copy) {
        csv_out_of_memory(loader->csv);
    }
    return copy;
}

static void read_proof(Loader *loader)
{
    if (outline_enter(loader, SECTION_PROOF) &&
        !input_rows_read(&loader->file->proof, loader->csv, SEVERITY_WARNING)) {
        input_free(&loader->file->proof);
    }
}

static void note_source(Loader *loader)
{
    StageSource *source = &loader->file->source;
    source->separator = loader->csv->separator;
    source->proof_line = loader->sections[SECTION_PROOF].heading.line;
    if (loader->bare_list && outline_enter(loader, SECTION_CHARACTERS) && csv_next(loader->csv)) {
        source->bare_list_line = csv_mark(loader->csv).line;
    }
}

static void fill_in_names(Loader *loader)
{
    StageFile *file = loader->file;
    file->path = string_copy(loader->path);
    file->name = file->name ? file->name : path_stem(loader->path);
    file->author = file->author ? file->author : string_copy("");
    if (!file->path || !file->name || !file->author) {
        csv_out_of_memory(loader->csv);
    }
}

static void read_sections(Loader *loader)
{
    codes_add_built_in(loader);
    csv_expect_words(loader->csv, outline_knows_word, loader);
    outline_find_sections(loader);
    settings_read(loader);
    codes_read_legend(loader);
    quotes_warn_of_swallowed_rows(loader->csv, outline_knows_word, loader);
    outline_place_loose_rows(loader);
    tiles_read(loader);
    characters_read(loader);
    parents_resolve(loader);
    cast_place(loader);
    layers_read(loader);
    read_proof(loader);
    note_source(loader);
    fill_in_names(loader);
}

static void finish(Loader *loader)
{
    const CsvMark whole_file = {0};
    if (csv_has_errors(loader->csv)) {
        if (loader->may_be_a_grid) {
            csv_report(loader->csv, SEVERITY_WARNING, whole_file, CSV_NO_COLUMN,
                       "the file was read as a list of kind,x,y,parent; if it is a grid, put a "
                       "row with [tiles] above it");
        }
    } else if (!loader->file->stage.tiles) {
        csv_report(loader->csv, SEVERITY_ERROR, whole_file, CSV_NO_COLUMN,
                   "there are no tiles and no characters; a stage is rows of codes such as "
                   ".,P,.,G over X,X,X,X, and a row that starts with # is only a comment");
    } else if (!stage_finish(&loader->file->stage)) {
        csv_out_of_memory(loader->csv);
    } else {
        advice_give(loader);
    }
}

static void loader_free(Loader *loader)
{
    for (int i = 0; i < loader->member_count; i++) {
        free(loader->members[i].placement.text);
    }
    free(loader->members);
    word_map_free(&loader->codes);
    word_map_free(&loader->tile_ids);
    word_map_free(&loader->decorations);
    word_map_free(&loader->unknown);
    word_map_free(&loader->member_ids);
}

static bool read_and_close(Loader loader)
{
    *loader.file = (StageFile){0};
    if (!loader.csv) {
        return false;
    }
    int first_problem = loader.problems->count;
    loader.player = -1;
    read_sections(&loader);
    finish(&loader);
    problems_sort(loader.problems, first_problem);
    loader_free(&loader);
    bool sound = csv_close(loader.csv);
    if (!sound) {
        stage_file_free(loader.file);
    }
    return sound;
}

bool loader_inspect(const char *path, Bytes bytes, const char *assets,
                    bool (*inspect)(Loader *loader, void *context), void *context,
                    Problems *problems)
{
    Problems ignored = {0};
    StageFile file = {0};
    Loader loader = {.csv = csv_open_memory(path, bytes.data, bytes.size, &ignored),
                     .file = &file,
                     .path = path,
                     .assets = assets,
                     .problems = &ignored,
                     .player = -1};
    bool readable = false;
    if (loader.csv) {
        loader.csv->bears_floods = true;
        read_sections(&loader);
        readable = !csv_has_given_up(loader.csv) && file.stage.tiles && inspect(&loader, context);
    }
    loader_free(&loader);
    csv_close(loader.csv);
    stage_file_free(&file);
    readable = !problems_take_machine_error(problems, &ignored, path) && readable;
    problems_free(&ignored);
    return readable;
}

bool stage_file_load(StageFile *file, const char *path, const char *assets, Problems *problems)
{
    return read_and_close((Loader){.csv = csv_open(path, problems),
                                   .file = file,
                                   .path = path,
                                   .assets = assets,
                                   .problems = problems});
}

bool stage_file_parse(StageFile *file, const char *path, const char *bytes, size_t size,
                      const char *assets, Problems *problems)
{
    return read_and_close((Loader){.csv = csv_open_memory(path, bytes, size, problems),
                                   .file = file,
                                   .path = path,
                                   .assets = assets,
                                   .problems = problems});
}

void stage_file_free(StageFile *file)
{
    stage_free(&file->stage);
    free(file->path);
    free(file->name);
    free(file->author);
    for (int i = 0; i < file->layer_count; i++) {
        free(file->layers[i].image);
        free(file->layers[i].cells);
    }
    for (int i = 0; i < file->decoration_count; i++) {
        free(file->decorations[i]);
    }
    free(file->decorations);
    input_free(&file->proof);
    *file = (StageFile){0};
}
