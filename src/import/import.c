#include <kodama/import/import.h>

#include "map.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK_SIZE = 3 };

#define SUFFIXES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool has_any_suffix(const char *path, const char *const *suffixes)
{
    while (*suffixes && !path_has_suffix(path, *suffixes)) {
        suffixes++;
    }
    return *suffixes;
}

static bool is_map(const char *path)
{
    return has_any_suffix(path, SUFFIXES(".tmx", ".xml"));
}

/* A map reads other files besides itself, so no file of their sorts is ever written over. */
static bool would_replace_an_input(const char *stage_path, const char *const *paths, int count)
{
    char *stage = path_resolve(stage_path);
    bool would = has_any_suffix(stage ? stage : stage_path,
                                SUFFIXES(".tmx", ".tsx", ".tx", ".xml", ".png", ".json", ".ldtk"));
    for (int i = 0; stage && !would && i < count; i++) {
        char *input = path_resolve(paths[i]);
        would = input && strcmp(input, stage) == 0;
        free(input);
    }
    free(stage);
    return would;
}

static const char *find_fault(const char *path, int count)
{
    if (has_any_suffix(path, SUFFIXES(".ldtk", ".ldtkl"))) {
        return "an LDtk project is not read; turn on the Tiled export or Super Simple Export "
               "in its settings, and import the .tmx or the .csv files";
    }
    if (has_any_suffix(path, SUFFIXES(".tmj", ".json"))) {
        return "JSON is not read; in Tiled, save the map as .tmx";
    }
    if (has_any_suffix(path, SUFFIXES(".tsx", ".tx", ".png"))) {
        return "this is not a map; import the .tmx that uses it";
    }
    return is_map(path) && count > 1 ? "a .tmx map is a whole stage; import it alone" : NULL;
}

static void check_files(Draft *draft, const char *const *paths, int count)
{
    const char *stage_path = draft->import->path;
    if (would_replace_an_input(stage_path, paths, count)) {
        draft->problems->file_failed = true;
        problems_error(draft->problems, (Place){.file = stage_path},
                       "the stage is never written over a file that is imported, or one of that "
                       "sort; give it a new name that ends in .csv");
    }
    for (int i = 0; i < count; i++) {
        const char *fault = find_fault(paths[i], count);
        if (fault) {
            problems_error(draft->problems, (Place){.file = paths[i]}, "%s", fault);
        }
    }
}

static void report_notes(const Draft *draft)
{
    for (int i = 0; i < draft->note_count; i++) {
        const Note *note = &draft->notes[i];
        if (note->times > 1) {
            problems_warn(draft->problems, note->place, "%s (%d times)", note->text, note->times);
        } else {
            problems_warn(draft->problems, note->place, "%s", note->text);
        }
    }
    draft->problems->warning_count += draft->notes_past_limit;
}

static void finish(Draft *draft, const char *source)
{
    Import *import = draft->import;
    cast_settle(draft);
    if (draft_has_failed(draft)) {
        return;
    }
    draft_write(draft, source);
    report_notes(draft);
    if (import->text.size > CSV_MAX_BYTES - BYTE_ORDER_MARK_SIZE) {
        problems_error(draft->problems, (Place){.file = source},
                       "the stage would be past the limit of 16 MB; hide some of the map's layers");
    }
    import->columns = draft->stage.columns;
    import->rows = draft->stage.rows;
    import->layer_count = draft->layer_count;
}

bool import_read(Import *import, const char *const *paths, int count, const char *stage_path,
                 const char *assets, Problems *problems)
{
    *import = (Import){.path = stage_path, .assets = assets};
    Draft draft = {.import = import, .problems = problems, .errors_before = problems->error_count};
    XmlFiles files = {0}; /* the draft's notes and settings point into these */
    check_files(&draft, paths, count);
    if (!draft_has_failed(&draft) && is_map(paths[0])) {
        map_read(&draft, &files, paths[0]);
    } else if (!draft_has_failed(&draft)) {
        exports_read(&draft, paths, count);
    }
    if (!draft_has_failed(&draft)) {
        finish(&draft, paths[0]);
    }
    bool sound = !draft_has_failed(&draft);
    draft_free(&draft);
    xml_free(&files);
    return sound;
}

bool import_save(const Import *import, Problems *problems)
{
    for (int i = 0; i < import->picture_count; i++) {
        const ImportedPicture *picture = &import->pictures[i];
        FileError error = file_write(picture->to, picture->bytes.data, picture->bytes.size);
        if (error) {
            problems_file_error(problems, picture->to, "write", error);
            return false;
        }
    }
    StageFile file;
    bool sound = stage_file_parse(&file, import->path, import->text.text, (size_t)import->text.size,
                                  import->assets, problems);
    stage_file_free(&file);
    return sound && csv_writer_save(&import->text, import->path, problems);
}

void import_free(Import *import)
{
    for (int i = 0; i < import->picture_count; i++) {
        free(import->pictures[i].from);
        free(import->pictures[i].to);
        free(import->pictures[i].bytes.data);
    }
    csv_writer_free(&import->text);
    *import = (Import){0};
}
