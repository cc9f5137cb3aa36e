/* Loading a stage: it is read, built and checked. */

#include "build.h"
#include "check/check.h"

#include <kodama/stage/music.h>

#include <stdlib.h>

static const CsvMark WHOLE_FILE = {0};

/* Nothing needs the design's tiles afterwards, and they are four times the size of the stage's. */
static void build_and_check(StageCheck *checker, Stage *stage)
{
    Design *design = &checker->reader->design;
    int32_t keys[MAX_CHARACTERS];
    build_stage(design, stage, keys);
    design_reshape(design, PLANE_TILES, (Area){0});
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        checker->slots[keys[slot]] = slot;
    }
    check_placements(checker);
}

static void check_whole_file(const StageCheck *checker)
{
    StageReader *reader = checker->reader;
    if (csv_has_errors(reader->csv)) {
        if (reader->may_be_a_grid) {
            csv_report(reader->csv, SEVERITY_WARNING, WHOLE_FILE, CSV_NO_COLUMN,
                       "the file was read as a list of kind,x,y,parent; if it is a grid, put a "
                       "row with [tiles] above it");
        }
    } else if (!checker->stage->tiles) {
        csv_report(reader->csv, SEVERITY_ERROR, WHOLE_FILE, CSV_NO_COLUMN,
                   "there are no tiles and no characters; a stage is rows of codes such as "
                   ".,P,.,G over X,X,X,X, and a row that starts with # is only a comment");
    } else {
        give_advice(checker);
    }
}

static void finish_file(StageReader *reader, StageFile *file)
{
    build_rest(&reader->design, file, reader->path);
    file->theme_file = reader->theme;
    reader->theme = (ThemeFile){0};
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        file->settings[setting].line = reader->setting_lines[setting];
    }
    stage_find_music(file, reader->assets);
    file->proof_line = reader->sections[SECTION_PROOF].heading.line;
    for (int i = 0; i < file->layer_count; i++) {
        file->layers[i].line = reader->layer_headings[i].line;
    }
}

/* The characters are checked before the layers are read, so that a flood of errors in the scenery
 * hides none about the play. */
static bool load(StageFile *file, Csv *csv, const char *path, const char *assets,
                 Problems *problems)
{
    *file = (StageFile){0};
    if (!csv) {
        return false;
    }
    int first_problem = problems->count;
    StageReader reader = {.csv = csv, .path = path, .assets = assets, .problems = problems};
    StageCheck checker = {.reader = &reader, .stage = &file->stage};
    stage_reader_start(&reader, NULL);
    read_what_is_played(&reader);
    if (design_area(&reader.design).columns > 0 && !csv_has_given_up(csv)) {
        build_and_check(&checker, &file->stage);
    }
    read_layers_and_proof(&reader);
    check_whole_file(&checker);
    problems_sort(problems, first_problem);
    bool valid = csv_close(csv);
    if (valid) {
        finish_file(&reader, file);
    } else {
        stage_file_free(file);
    }
    stage_reader_free(&reader);
    return valid;
}

bool stage_file_load(StageFile *file, const char *path, const char *assets, Problems *problems)
{
    return load(file, csv_open(path, problems), path, assets, problems);
}

bool stage_file_parse(StageFile *file, const char *path, const char *bytes, size_t size,
                      const char *assets, Problems *problems)
{
    return load(file, csv_open_memory(path, bytes, size, problems), path, assets, problems);
}

bool design_check(const Design *design, StageFile *file, const char *path, const char *assets,
                  Problems *problems)
{
    StageFile unwanted = {0};
    Bytes bytes = design_write(design);
    bool valid =
        stage_file_parse(file ? file : &unwanted, path, bytes.data, bytes.size, assets, problems);
    stage_file_free(&unwanted);
    free(bytes.data);
    return valid;
}

void stage_file_free(StageFile *file)
{
    stage_free(&file->stage);
    free(file->path);
    free(file->name);
    theme_file_free(&file->theme_file);
    free(file->music);
    free(file->boss_music);
    free(file->ambience);
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        free(file->settings[setting].text);
    }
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
