/* `./run bench [FILE_OR_FOLDER...]`: how long each stage takes to solve. Processor time is given
 * beside the clock's, because other programs slow only the second. */
#include <kodama/os/team.h>
#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>
#include <kodama/store/pack_files.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SECONDS = 60, MAX_STAGES = 1000 };

typedef struct {
    double times[MAX_STAGES], rates[MAX_STAGES];
    int count, failures;
} Tally;

static const char *short_name(const char *path)
{
    static const char ROOT[] = PROJECT_DIR "/";
    return strncmp(path, ROOT, strlen(ROOT)) == 0 ? path + strlen(ROOT) : path;
}

static void measure(Tally *tally, const StageFile *file)
{
    clock_t before = clock();
    Solution alone = solver_solve(&file->stage, (Start){0}, &(SolverOptions){.seconds = SECONDS});
    double busy = (double)(clock() - before + 1) / CLOCKS_PER_SEC;
    Solution shared =
        solver_solve(&file->stage, (Start){0},
                     &(SolverOptions){.seconds = SECONDS, .threads = team_core_count()});
    double rate = (double)alone.progress.simulated / busy / 1e6;
    printf("%-42s %-10s %7.1f %10lld %7.3f %7.3f %7.3f %9.2f\n", short_name(file->path),
           verdict_name(alone.verdict), (double)alone.route.ticks / TICKS_PER_SECOND,
           (long long)alone.progress.simulated, busy, alone.progress.seconds,
           shared.progress.seconds, rate);
    fflush(stdout);
    tally->failures += alone.verdict != VERDICT_SOLVED;
    if (tally->count < MAX_STAGES) {
        tally->times[tally->count] = busy;
        tally->rates[tally->count++] = rate;
    }
    solution_free(&alone);
    solution_free(&shared);
}

static void measure_file(Tally *tally, const char *path)
{
    StageFile file;
    Problems problems = {0};
    if (stage_file_load(&file, path, NULL, &problems)) {
        measure(tally, &file);
    } else {
        problems_print(&problems, stderr);
        tally->failures++;
    }
    stage_file_free(&file);
    problems_free(&problems);
}

static void measure_path(Tally *tally, const char *path)
{
    if (!folder_exists(path)) {
        measure_file(tally, path);
        return;
    }
    PathList folders = {0};
    folder_list_tree(path, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files = {0};
        tally->failures += folder_list(folders.paths[i], ".csv", &files) != 0;
        for (int j = 0; j < files.count; j++) {
            if (pack_file_role(files.paths[j], files.paths[j] + strlen(path)) == ROLE_OF_STAGE) {
                measure_file(tally, files.paths[j]);
            }
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv)
{
    Tally tally = {0};
    printf("%-42s %-10s %7s %10s %15s %4d cores %7s\n", "", "", "route", "ticks", "one core (s)",
           team_core_count(), "M ticks");
    printf("%-42s %-10s %7s %10s %7s %7s %7s %9s\n", "stage", "answer", "(s)", "tried", "busy",
           "clock", "clock", "a second");
    for (int i = 1; i < int_max(argc, 2); i++) {
        measure_path(&tally, argc > 1 ? argv[i] : PROJECT_DIR "/stages");
    }
    if (tally.count > 0) {
        qsort(tally.times, (size_t)tally.count, sizeof(double), compare);
        qsort(tally.rates, (size_t)tally.count, sizeof(double), compare);
        printf("\n%d stages, busy on one core: median %.3f s, longest %.3f s; median %.2f M ticks "
               "a second\n",
               tally.count, tally.times[tally.count / 2], tally.times[tally.count - 1],
               tally.rates[tally.count / 2]);
    }
    return tally.failures > 0 || tally.count == 0;
}
