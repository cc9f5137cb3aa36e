#include <kodama/packing/pack_export.h>

#include "pack_contents.h"

#include <kodama/csv/csv.h>
#include <kodama/packing/pack_check.h>
#include <kodama/packing/pack_rating.h>
#include <kodama/stage/music.h>
#include <kodama/stage/pack_folder.h>
#include <kodama/stage/proof.h>
#include <kodama/stage/stage_files.h>

#include <kodama/os/path.h>

#include <stdlib.h>

typedef struct {
    const Pack *pack;
    const ExportOptions *options;
    Problems *problems;
    Export result;
    ZipWriter *zip;
    NameTable names;       /* folded, of what the zip has */
    ManifestStage *stages; /* for the zip's pack.csv; they borrow their texts */
    int stage_count;
} Exporter;

static bool has_name(const Exporter *exporter, const char *name)
{
    char *key = path_fold(name);
    bool found = name_table_find(&exporter->names, key);
    free(key);
    return found;
}

static void add_bytes(Exporter *exporter, const char *name, Bytes bytes)
{
    char *key = path_fold(name);
    name_table_add(&exporter->names, key, 1);
    zip_writer_add(exporter->zip, name, bytes);
    free(key);
}

static void add_file(Exporter *exporter, const char *name, const char *path)
{
    Bytes bytes = {0};
    if (has_name(exporter, name)) {
        return;
    }
    FileError error = file_read(path, PACK_MAX_FILE_BYTES, &bytes);
    if (error) {
        problems_file_error(exporter->problems, path, "open", error);
    } else {
        add_bytes(exporter, name, bytes);
        path_list_add(&exporter->result.used, path);
    }
    free(bytes.data);
}

/* It frees the list. */
static void add_files(Exporter *exporter, const char *stage_path, PathList *files)
{
    for (int i = 0; i < files->count; i++) {
        char *name = pack_name_in_zip(exporter->pack, stage_path, files->paths[i]);
        add_file(exporter, name, files->paths[i]);
        free(name);
    }
    path_list_free(files);
}

static void add_with_proof(Exporter *exporter, const char *name, const char *path, Route route)
{
    Input proof = input_from_ticks(route.held, route.ticks);
    Bytes bytes;
    if (!has_name(exporter, name) && proof_add(path, &proof, NULL, &bytes, exporter->problems)) {
        add_bytes(exporter, name, bytes);
        path_list_add(&exporter->result.used, path);
        free(bytes.data);
    }
    input_free(&proof);
}

static void report_unproved(Exporter *exporter, const char *path, Verdict verdict)
{
    bool is_impossible = verdict == VERDICT_IMPOSSIBLE;
    problems_error(exporter->problems, (Place){.file = path}, "%s",
                   is_impossible ? "this stage cannot be beaten"
                                 : "no way through was found; if there is one, clear the stage "
                                   "yourself and keep the run as its proof");
    if (exporter->result.state != EXPORT_HAS_ERRORS) {
        exporter->result.state = is_impossible ? EXPORT_HAS_ERRORS : EXPORT_UNPROVED;
    }
}

static void add_files_of_stage(Exporter *exporter, const StageFile *file)
{
    PathList files = {0};
    stage_list_files(file, exporter->options->assets, &files);
    add_files(exporter, file->path, &files);
}

static void add_routes(Exporter *exporter, const StageFile *file, int place)
{
    PathList files = {0};
    Problems told_on_checking = {0};
    pack_list_routes(exporter->pack, place, &file->stage, &files, &told_on_checking);
    problems_free(&told_on_checking);
    add_files(exporter, file->path, &files);
}

static void add_stage(Exporter *exporter, const StageFile *file, int place)
{
    const Pack *pack = exporter->pack;
    const ExportOptions *options = exporter->options;
    const char *name = pack_files_name(&pack->files, pack->places[place].path);
    Solution solution = {.verdict = VERDICT_SOLVED,
                         .route = route_of_proof(file, options->search.cancel)};
    ExportedStage stage = {file,      exporter->stage_count, pack_stage_count(pack),
                           &solution, solution.route.held,   NOT_RATED};
    if (!stage.had_proof) {
        solution = solver_solve(&file->stage, (Start){0}, &options->search);
    }
    if (solution.verdict != VERDICT_SOLVED) {
        report_unproved(exporter, file->path, solution.verdict);
    } else if (exporter->result.state == EXPORT_DONE) {
        stage.difficulty = stage_rate(&file->stage, solution.route, options->search.threads,
                                      options->search.cancel);
        if (stage.had_proof) {
            add_file(exporter, name, file->path);
        } else {
            add_with_proof(exporter, name, file->path, solution.route);
        }
        add_files_of_stage(exporter, file);
        add_routes(exporter, file, place);
    }
    if (options->on_stage) {
        options->on_stage(options->context, &stage);
    }
    MapPlace *at = &pack->campaign->places[place];
    exporter->stages[exporter->stage_count++] =
        (ManifestStage){.file = (char *)name,
                        .place = strcmp(at->id, name) != 0 ? at->id : NULL,
                        .bells = at->bells,
                        .difficulty = stage.difficulty};
    solution_free(&solution);
}

static void check_stage(Exporter *exporter, const StageFile *file, int place)
{
    (void)place;
    stage_check_files(file, exporter->options->assets, exporter->problems);
}

/* One at a time, so that a large pack needs no more memory than its largest stage. A stage's own
 * problems are told only if `is_first`. */
static void visit_stages(Exporter *exporter, void (*visit)(Exporter *, const StageFile *, int),
                         bool is_first)
{
    const Pack *pack = exporter->pack;
    const char *assets = exporter->options->assets;
    for (int i = 0;
         i < pack->campaign->place_count && !is_cancelled(exporter->options->search.cancel); i++) {
        const char *path = pack->places[i].path;
        Problems again = {0};
        StageFile file;
        if (path && stage_file_load(&file, path, assets, is_first ? exporter->problems : &again)) {
            visit(exporter, &file, i);
            stage_file_free(&file);
        } else if (again.error_count > 0) {
            problems_error(exporter->problems, (Place){.file = path},
                           "this stage changed during the export");
        }
        problems_free(&again);
    }
}

/* The zip's pack.csv spells out all that was left to names, so it holds under any other name. */
static void add_manifest(Exporter *exporter)
{
    const Pack *pack = exporter->pack;
    Manifest manifest = pack->manifest;
    manifest.fields[PACK_TITLE] = pack->title;
    manifest.fields[PACK_ID] = pack->id;
    manifest.stages = exporter->stages;
    manifest.stage_count = exporter->stage_count;
    CsvWriter writer = {0};
    manifest_write(&manifest, &writer);
    add_bytes(exporter, PACK_FILE_NAME, (Bytes){writer.text, (size_t)writer.size});
    csv_writer_free(&writer);
    if (pack->manifest_path) {
        path_list_add(&exporter->result.used, pack->manifest_path);
    }
}

static void add_village(Exporter *exporter)
{
    const Pack *pack = exporter->pack;
    Problems told_on_checking = {0};
    StageFile file;
    if (pack->village_path &&
        stage_file_load(&file, pack->village_path, exporter->options->assets, &told_on_checking)) {
        add_file(exporter, pack_files_name(&pack->files, pack->village_path), pack->village_path);
        add_files_of_stage(exporter, &file);
        stage_file_free(&file);
    }
    problems_free(&told_on_checking);
}

static void add_all_but_stages(Exporter *exporter)
{
    const Pack *pack = exporter->pack;
    add_manifest(exporter);
    add_village(exporter);
    PathList files = {0};
    pack_list_own_files(pack, exporter->options->assets, &files);
    add_files(exporter, pack->path, &files);
    for (int i = 0; i < pack->files.list.count; i++) {
        const char *name = pack_files_name(&pack->files, pack->files.list.paths[i]);
        if (!has_name(exporter, name) && !zip_is_named(name)) {
            path_list_add(&exporter->result.left_out, name);
        }
    }
}

Export pack_export(const Pack *pack, const ExportOptions *options, Problems *problems)
{
    int errors_before = problems->error_count;
    Exporter exporter = {.pack = pack,
                         .options = options,
                         .problems = problems,
                         .zip = zip_writer_create(),
                         .stages = memory_array(PACK_MAX_STAGES, sizeof(ManifestStage))};
    Export *result = &exporter.result;
    if (pack_expect_stages(pack, problems) && pack_verify(pack, problems)) {
        pack_check(pack, options->assets, problems);
        visit_stages(&exporter, check_stage, true);
    }
    if (problems->error_count == errors_before) {
        visit_stages(&exporter, add_stage, false);
    }
    if (problems->error_count == errors_before) {
        add_all_but_stages(&exporter);
    }
    result->zip = zip_writer_finish(exporter.zip);
    if (result->zip.size > PACK_MAX_ZIP_BYTES) {
        problems_error(problems, (Place){.file = pack->path}, "a pack's zip can be %d MB at most",
                       PACK_MAX_ZIP_BYTES >> 20);
    }
    if (is_cancelled(options->search.cancel)) {
        problems_error(problems, (Place){.file = pack->path}, "the export was interrupted");
        result->state = EXPORT_UNPROVED;
    } else if (problems->error_count > errors_before && result->state == EXPORT_DONE) {
        result->state = EXPORT_HAS_ERRORS;
    }
    if (result->state != EXPORT_DONE) {
        free(result->zip.data);
        result->zip = (Bytes){0};
    }
    name_table_free(&exporter.names, free);
    free(exporter.stages);
    return *result;
}

void export_free(Export *export)
{
    free(export->zip.data);
    path_list_free(&export->used);
    path_list_free(&export->left_out);
    *export = (Export){0};
}
