#include <kodama/import/import.h>

#include "tiled/tiled.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/stage/proof.h>
#include <kodama/store/fingerprint.h>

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

static const char *why_unreadable(const char *path, int count)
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

static void check_files(Importer *importer, const char *const *paths, int count)
{
    for (int i = 0; i < count; i++) {
        outputs_protect(&importer->import->outputs, paths[i]);
        const char *fault = why_unreadable(paths[i], count);
        if (fault) {
            problems_error(importer->problems, (Place){.file = paths[i]}, "%s", fault);
        }
    }
}

static void report_notes(const Importer *importer)
{
    for (int i = 0; i < importer->note_count; i++) {
        const Note *note = &importer->notes[i];
        if (note->times > 1) {
            problems_warn(importer->problems, note->place, "%s (%d times)", note->text,
                          note->times);
        } else {
            problems_warn(importer->problems, note->place, "%s", note->text);
        }
    }
    importer->problems->warning_count += importer->notes_past_limit;
}

static void finish(Importer *importer, const char *source)
{
    Import *import = importer->import;
    place_characters(importer);
    if (importer_has_failed(importer)) {
        return;
    }
    importer_write(importer, source);
    import->map_text_size = import->text.size;
    pictures_list_copies(import);
    fingerprint_add(&import->text);
    fingerprint_keep_proof(&import->text, import->old_stage);
    report_notes(importer);
    if (import->text.size > CSV_MAX_BYTES - BYTE_ORDER_MARK_SIZE) {
        problems_error(importer->problems, (Place){.file = source},
                       "the stage would be past the limit of 16 MB; hide some of the map's layers");
    }
    import->columns = importer->stage.columns;
    import->rows = importer->stage.rows;
    import->layer_count = importer->layer_count;
}

bool import_read(Import *import, const char *const *paths, int count, const char *stage_path,
                 const char *assets, Problems *problems)
{
    *import = (Import){.source = paths[0],
                       .path = stage_path,
                       .assets = assets,
                       .outputs.assets = assets ? string_copy(assets) : NULL,
                       .old_stage = output_old_bytes(stage_path)};
    Importer importer = {
        .import = import, .problems = problems, .errors_before = problems->error_count};
    XmlFiles files = {0}; /* the importer's notes and settings point into these */
    check_files(&importer, paths, count);
    if (!importer_has_failed(&importer) && is_map(paths[0])) {
        tiled_read(&importer, &files, paths[0]);
    } else if (!importer_has_failed(&importer)) {
        csv_layers_read(&importer, paths, count);
    }
    if (!importer_has_failed(&importer)) {
        finish(&importer, paths[0]);
    }
    bool sound = !importer_has_failed(&importer);
    importer_free(&importer);
    xml_free(&files);
    return sound;
}

static bool check_stage(const Import *import, Problems *problems)
{
    StageFile file;
    bool sound = stage_file_parse(&file, import->path, import->text.text, (size_t)import->text.size,
                                  import->assets, problems);
    if (sound) {
        proof_check(&file, NULL, problems);
    }
    stage_file_free(&file);
    return sound;
}

bool import_save(Import *import, bool force, Problems *problems)
{
    int count = import->picture_count;
    Output list[STAGE_MAX_LAYERS + 1];
    for (int i = 0; i < count; i++) {
        const ImportedPicture *copy = &import->pictures[i];
        list[i] = (Output){.path = copy->is_up_to_date ? NULL : copy->to, .type = OUTPUT_PICTURE};
        outputs_protect(&import->outputs, copy->is_up_to_date ? copy->to : NULL);
    }
    list[count] = (Output){.path = import->path,
                           .type = OUTPUT_STAGE,
                           .unedited_text = {import->text.text, (size_t)import->map_text_size}};
    import->outputs.force = force;
    bool saved = outputs_check(&import->outputs, list, count + 1, problems);
    for (int i = 0; saved && i < count; i++) {
        saved = !list[i].path ||
                outputs_write(&import->outputs, list[i], import->pictures[i].bytes, problems);
    }
    return saved && check_stage(import, problems) &&
           outputs_write_csv(&import->outputs, list[count], &import->text, problems);
}

void import_free(Import *import)
{
    pictures_free(import);
    outputs_free(&import->outputs);
    free(import->old_stage.data);
    csv_writer_free(&import->text);
    *import = (Import){0};
}
