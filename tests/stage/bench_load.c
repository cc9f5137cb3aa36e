/* How the time and the memory to load a stage grow with its size. It prints a Markdown table.
 *
 *     bench_load SCRATCH.csv
 *
 * Each stage is written to that file, and measured in a process of its own. */

#include <kodama/stage/stage_file.h>

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { RUNS = 9, FLOOR_ROWS = 4, CELLS_A_CHARACTER = 226, CELLS_A_DECORATION = 50 };

typedef struct {
    const char *name;
    int columns, rows;
} Size;

static const Size SIZES[] = {{"1×", 300, 30}, {"10×", 1500, 60}, {"100×", 3000, 300}};

static void write_stage(FILE *file, Size size)
{
    int ground = size.rows - FLOOR_ROWS;
    for (int cell = 0; cell < size.columns * size.rows; cell++) {
        fputs(cell / size.columns >= ground ? "X" : cell % 37 == 20 ? "T" : ".", file);
        fputc((cell + 1) % size.columns ? ',' : '\n', file);
    }
    fputs("[layer],z,-10,parallax,0.5\n", file);
    for (int cell = 0; cell < size.columns * size.rows; cell++) {
        fputs(cell % CELLS_A_DECORATION ? "." : "cedar", file);
        fputc((cell + 1) % size.columns ? ',' : '\n', file);
    }
    fprintf(file, "[characters]\nplayer,1,%d\ngoal,%d,%d\n", ground - 1, size.columns - 1,
            ground - 1);
    for (int i = 0; i < size.columns * size.rows / CELLS_A_CHARACTER; i++) {
        fprintf(file, "walker,%d,%d,,id=w%d\n", 5 + i * 7 % (size.columns - 5), i % ground, i);
    }
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static bool measure(const char *path, Size size)
{
    double before = peak_megabytes();
    clock_t best = 0;
    int characters = 0;
    for (int run = 0; run < RUNS; run++) {
        Problems problems = {0};
        StageFile file;
        clock_t start = clock();
        bool loaded = stage_file_load(&file, path, PROJECT_DIR "/assets", &problems);
        clock_t took = clock() - start;
        best = run == 0 || took < best ? took : best;
        characters = file.stage.placement_count;
        problems_print(&problems, stderr);
        problems_free(&problems);
        stage_file_free(&file);
        if (!loaded) {
            return false;
        }
    }
    printf("| %s | %d × %d | %d | %lld KB | %.1f ms | %.1f MB |\n", size.name, size.columns,
           size.rows, characters, (long long)file_stamp(path).size / 1024,
           (double)best * 1000 / CLOCKS_PER_SEC, peak_megabytes() - before);
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 2 || file_exists(argv[1])) {
        fputs("usage: bench_load SCRATCH.csv (a file that does not exist yet)\n", stderr);
        return EXIT_FAILURE;
    }
    puts("| Size | Cells | Characters | File | Load time | Memory |\n|---|---|---|---|---|---|");
    int status = 0;
    for (int i = 0; i < COUNT_OF(SIZES) && status == 0; i++) {
        FILE *file = fopen(argv[1], "w");
        if (!file) {
            perror(argv[1]);
            return EXIT_FAILURE;
        }
        write_stage(file, SIZES[i]);
        fclose(file);
        fflush(stdout);
        if (fork() == 0) {
            return measure(argv[1], SIZES[i]) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
        wait(&status);
    }
    remove(argv[1]);
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
