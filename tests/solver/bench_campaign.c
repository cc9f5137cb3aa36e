/* `./run bench campaign [--ticks N] [STAGE...]`: how each stage of the campaign, and the whole of
 * it, measures up to its aims. docs/programmers/performance.md gives the method. */
#include "campaign_aims.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TICKS = REVIEW_TICKS / 2, NAME_WIDTH = 5, EXIT_USAGE = 2 };

static const int WIDTHS[AIM_COUNT] = {12, 7, 12, 15, 12, 6, 15, 10};
static const char *const UNITS[AIM_COUNT] = {"routes, D, B", "window",      "fair route",
                                             "legs",         "wait, empty", "kinds",
                                             "needs weapon", "difficulty"};

typedef struct {
    const char *name;
    const Standard *standard; /* NULL for a stage with a boss */
    bool is_named;            /* on the command line */
} Entry;

/* World by world, in the order of measures.csv, with each world's boss last. */
static int list_entries(const Standards *standards, const PathList *names, Entry *entries)
{
    int count = 0;
    for (int world = '0'; world <= '9'; world++) {
        for (const Standard *row = standards->rows; row < standards->rows + standards->count;
             row++) {
            if (row->name[0] == world) {
                entries[count++] = (Entry){.name = row->name, .standard = row};
            }
        }
        for (int i = 0; i < names->count; i++) {
            if (names->paths[i][0] == world && !standards_find(standards, names->paths[i])) {
                entries[count++] = (Entry){.name = names->paths[i]};
            }
        }
    }
    return count;
}

/* Marks the stages that are named. Returns how many, or -1 after saying what is wrong. */
static int read_arguments(int argc, char **argv, Entry *entries, int count, int64_t *max_ticks)
{
    int named = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--ticks") == 0) {
            if (++i == argc || !word_integer(argv[i], max_ticks) || *max_ticks < 1 ||
                *max_ticks > INT32_MAX) {
                fprintf(stderr, "--ticks needs a number from 1 to %d\n", INT32_MAX);
                return -1;
            }
            continue;
        }
        int row = 0;
        while (row < count && !word_equals(argv[i], entries[row].name)) {
            row++;
        }
        if (row == count) {
            fprintf(stderr, "\"%s\" is neither --ticks nor a stage of the campaign\n", argv[i]);
            return -1;
        }
        entries[row].is_named = true;
        named++;
    }
    return named;
}

static void print_heading(int64_t max_ticks)
{
    printf("Each search may try %g million ticks, and a review twice as many. ! marks a miss.\n"
           "D and B count dead ends and blind spots.\n\n%-*s",
           (double)max_ticks / 1e6, NAME_WIDTH, "Stage");
    for (Aim aim = AIM_WHOLE; aim < AIM_COUNT; aim++) {
        printf(" %*s ", WIDTHS[aim], aim_name(aim));
    }
    printf("\n%*s", NAME_WIDTH, "");
    for (Aim aim = AIM_WHOLE; aim < AIM_COUNT; aim++) {
        printf(" %*s ", WIDTHS[aim], UNITS[aim]);
    }
    putchar('\n');
}

static void print_row(const Figures *stage)
{
    Grades grades = grade_stage(stage);
    printf("%-*s", NAME_WIDTH, stage->standard.name);
    for (Aim aim = AIM_WHOLE; aim < AIM_COUNT; aim++) {
        printf(" %*s%c", WIDTHS[aim], grades.figures[aim] ? grades.figures[aim] : "-",
               grades.misses[aim] ? '!' : ' ');
    }
    puts(stage->is_cut_short ? " (the review was cut short)" : "");
    grades_free(&grades);
}

/* Returns how many aims are missed. */
static int print_misses(const char *subject, const Grades *grades)
{
    int missed = 0;
    for (Aim aim = AIM_WHOLE; aim < AIM_COUNT; aim++) {
        missed += grades->misses[aim] != NULL;
        for (const char *line = grades->misses[aim]; line && *line;) {
            int length = (int)strcspn(line, "\n");
            printf("! %s, %s: %.*s\n", subject, aim_name(aim), length, line);
            line += length + (line[length] == '\n');
        }
    }
    return missed;
}

/* A few stages say nothing of the whole, so then its aims are left out. */
static int print_summary(const Figures *stages, int count, bool is_whole)
{
    Grades whole = is_whole ? grade_campaign(stages, count) : (Grades){0};
    putchar('\n');
    for (Aim aim = AIM_WHOLE; aim < AIM_COUNT; aim++) {
        if (whole.figures[aim]) {
            printf("%-15s %s%s\n", aim_name(aim), whole.figures[aim],
                   whole.misses[aim] ? " !" : "");
        }
    }
    puts(is_whole ? ""
                  : "Mixed, An action game and A curve are judged only with no stage named.\n");
    int missed = 0;
    for (int i = 0; i < count; i++) {
        Grades grades = grade_stage(&stages[i]);
        missed += print_misses(stages[i].standard.name, &grades);
        grades_free(&grades);
    }
    missed += print_misses("the campaign", &whole);
    printf("Aims missed: %d\n", missed);
    grades_free(&whole);
    return missed;
}

static int measure(int argc, char **argv, Entry *entries, int count)
{
    int64_t max_ticks = DEFAULT_TICKS;
    int named = read_arguments(argc, argv, entries, count, &max_ticks);
    if (named < 0) {
        return EXIT_USAGE;
    }
    print_heading(max_ticks);
    Figures *stages = memory_array((size_t)count, sizeof *stages);
    int measured = 0;
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (named == 0 || entry->is_named) {
            stages[measured] = figures_take(entry->name, entry->standard, max_ticks);
            print_row(&stages[measured++]);
        }
    }
    int missed = print_summary(stages, measured, named == 0);
    free(stages);
    return missed > 0;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    Standards standards;
    Problems problems = {0};
    bool loaded = standards_load(&standards, &problems);
    problems_flush(&problems, stderr);
    if (!loaded) {
        return EXIT_USAGE;
    }
    PathList names = shipped_names(STAGES);
    Entry *entries = memory_array((size_t)standards.count + (size_t)names.count, sizeof *entries);
    int code = measure(argc, argv, entries, list_entries(&standards, &names, entries));
    free(entries);
    path_list_free(&names);
    return code;
}
