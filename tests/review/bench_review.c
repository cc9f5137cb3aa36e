/* `./run bench review [STAGE...]`: how long a review takes on one core, and how soon it has its
 * first mark. With no stage, it takes those of the campaign. */
#include <kodama/os/path.h>
#include <kodama/review/review_marks.h>
#include <kodama/stage/stage_file.h>

#include <glob.h>
#include <stdlib.h>

enum { WHOLE_SECONDS = 30, FIRST_MARK_SECONDS = 2 };

static void note_first_mark(void *context, const Review *so_far)
{
    double *seconds = context;
    MarkList marks = review_marks(so_far);
    if (*seconds < 0 && marks.count > 0) {
        *seconds = so_far->seconds;
    }
    free(marks.items);
}

/* As in the editor, the solver runs first and the review is given its route. */
static bool measure(const char *path, const Stage *stage)
{
    Solution solution =
        solver_solve(stage, (Start){0}, &(SolverOptions){.max_ticks = REVIEW_TICKS});
    double first = -1;
    Review review = review_stage(
        stage,
        &(ReviewOptions){.max_ticks = REVIEW_TICKS,
                         .threads = 1,
                         .known = solution.verdict == VERDICT_SOLVED ? solution.route : (Route){0},
                         .on_progress = note_first_mark,
                         .context = &first});
    first = solution.progress.seconds + (review.verdict == VERDICT_SOLVED ? first : 0);
    bool is_quick = review.seconds <= WHOLE_SECONDS;
    bool is_prompt = first <= FIRST_MARK_SECONDS;
    bool is_whole = true;
    for (int part = 0; part < REVIEW_DONE; part++) {
        is_whole &= !review.cut_short[part];
    }
    printf("%7.1f s%c %9.2f s%c %8.1f  %-10s  %s%s\n", review.seconds, is_quick ? ' ' : '!', first,
           is_prompt ? ' ' : '!', (double)review.simulated / 1e6, verdict_name(review.verdict),
           path_name(path), is_whole ? "" : ", cut short");
    fflush(stdout);
    review_free(&review);
    solution_free(&solution);
    return is_quick && is_prompt;
}

int main(int argc, char **argv)
{
    glob_t campaign;
    if (glob(PROJECT_DIR "/stages/[0-9]-*.csv", 0, NULL, &campaign) != 0) {
        fputs("the campaign's stages were not found\n", stderr);
        return EXIT_FAILURE;
    }
    printf("On one core. A review over %d s, or a first mark after %d s, is marked with !.\n\n"
           "   review   first mark   M ticks  result      stage\n",
           WHOLE_SECONDS, FIRST_MARK_SECONDS);
    bool passes = true;
    for (char **path = argc > 1 ? argv + 1 : campaign.gl_pathv; *path; path++) {
        StageFile file;
        Problems problems = {0};
        passes &= stage_file_load(&file, *path, PROJECT_DIR "/assets", &problems) &&
                  measure(*path, &file.stage);
        problems_flush(&problems, stderr);
        stage_file_free(&file);
    }
    globfree(&campaign);
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
