#include <kodama/import/import.h>

#include "importer.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/stage/proof.h>
#include <kodama/store/fingerprint.h>

#include <stdlib.h>
#include <string.h>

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

static void finish(Importer *importer)
{
    Import *import = importer->import;
    Design *design = &importer->design;
    importer_order_layers(importer);
    place_characters(importer);
    if (importer_has_failed(importer)) {
        return;
    }
    design_add_comment(design, &design->head.comment_above, IMPORTED_FROM "%s",
                       path_name(import->source));
    importer_report_notes(importer);
    import->text = design_write(design);
    fingerprint_add(&import->text);
    fingerprint_keep_proof(&import->text, import->old_stage);
    if (import->text.size > CSV_MAX_BYTES) {
        problems_error(importer->problems, (Place){.file = import->source},
                       "the stage would be past the limit of 16 MB; hide some of the map's layers");
    }
    import->columns = design_area(design).columns;
    import->rows = design_area(design).rows;
    import->layer_count = design->head.layer_count;
}

bool import_read(Import *import, const char *const *paths, int count, const char *stage_path,
                 const char *assets, Problems *problems)
{
    *import = (Import){.source = paths[0],
                       .path = stage_path,
                       .assets = assets,
                       .outputs.assets = assets ? string_copy(assets) : NULL,
                       .old_stage = output_old_bytes(stage_path)};
    Importer importer = importer_make(import, problems);
    check_files(&importer, paths, count);
    if (!importer_has_failed(&importer) && is_map(paths[0])) {
        tiled_read(&importer, paths[0]);
    } else if (!importer_has_failed(&importer)) {
        csv_layers_read(&importer, paths, count);
    }
    if (!importer_has_failed(&importer)) {
        finish(&importer);
    }
    bool valid = !importer_has_failed(&importer);
    importer_free(&importer);
    return valid;
}

static bool check_stage(const Import *import, Problems *problems)
{
    StageFile file;
    bool valid = stage_file_parse(&file, import->path, import->text.data, import->text.size,
                                  import->assets, problems);
    if (valid) {
        proof_check(&file, NULL, problems);
    }
    stage_file_free(&file);
    return valid;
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
    list[count] =
        (Output){.path = import->path, .type = OUTPUT_STAGE, .unedited_text = import->text};
    import->outputs.force = force;
    bool saved = outputs_check(&import->outputs, list, count + 1, problems);
    for (int i = 0; saved && i < count; i++) {
        saved = !list[i].path ||
                outputs_write(&import->outputs, list[i], import->pictures[i].bytes, problems);
    }
    return saved && check_stage(import, problems) &&
           outputs_write(&import->outputs, list[count], import->text, problems);
}

void import_free(Import *import)
{
    pictures_free(import);
    outputs_free(&import->outputs);
    free(import->old_stage.data);
    free(import->text.data);
    *import = (Import){0};
}
